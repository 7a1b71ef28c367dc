"""The table at which a deck is played while it is being made."""

from dataclasses import replace

from nase_edu.deck import Deck, built_in_deck
from nase_edu.games.referee import Setup
from nase_edu.panels.saved import SavedDeckGame
from nase_edu.panels.table.table import Table
from nase_edu.rules import ROW
from nase_edu.support import Json
from nase_edu.support.language import tr_n
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.progress_store import ProgressStore


class DeckTable(Table):
    """It plays the deck that it is told to follow, and loads no other."""

    _saved: SavedDeckGame

    def __init__(self, deck: Deck, setup: Setup, saved: SavedDeckGame) -> None:
        self._missing = 0
        first = deck if len(deck.box.cards) >= ROW else built_in_deck()
        saved.move_to(first)
        super().__init__(first, setup, None, saved, ProgressStore(MemoryStorage()))

    def follow(self, deck: Deck) -> None:
        """Play on if this deck plays as the last did, or deal anew, or say what it still lacks."""
        self._missing = max(ROW - len(deck.box.cards), 0)
        if not self._missing:
            self._home_deck = deck = replace(deck, warnings=())  # they show above
            self._saved.move_to(deck)
            if kept := self._saved.fetch_game(None):
                self._referee = kept
            else:
                self._start(deck, self._referee.setup)
            return self._show()
        prompt = tr_n(
            "Add {n} more picture, and we can play.",
            "Add {n} more pictures, and we can play.",
            self._missing,
        )
        bare = dict.fromkeys(["roll", "earlier", "score", "pick", "banner", "actions"])
        bare |= dict.fromkeys(["debrief", "remark", "ask"])
        self.show(view=self.shown["view"] | bare | {"prompt": prompt, "cards": [], "finished": 0})
        self._show_debrief(0)

    def act(self, kind: str, move: Json) -> None:
        if not self._missing and kind != "deck":
            super().act(kind, move)

    def _box(self) -> Json:
        return super()._box() | {"fixedDeck": True}
