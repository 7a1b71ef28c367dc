"""The table at which a deck is played while it is being made."""

from nase_edu.deck import Deck, built_in_deck
from nase_edu.games.referee import Setup
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.table import Table
from nase_edu.rules import ROW
from nase_edu.support import Json
from nase_edu.support.storage import MemoryStorage
from nase_edu.support.words import plural
from nase_edu.teaching.progress_store import ProgressStore


class DeckTable(Table):
    def __init__(self, setup: Setup) -> None:
        self._missing = 0
        deck, scrap = built_in_deck(), MemoryStorage()
        super().__init__(deck, setup, None, SavedGame(scrap, "", deck, setup), ProgressStore(scrap))

    def follow(self, deck: Deck) -> None:
        """Deal a new game on this deck, or say why it cannot be played yet."""
        self._missing = max(ROW - len(deck.box.cards), 0)
        if not self._missing:
            self._home_deck = deck
            self._start(deck, self._referee.setup)
            return self._show()
        prompt = f"Add {plural(self._missing, 'more picture')}, and we can play."
        bare = dict.fromkeys(["roll", "earlier", "score", "pick", "banner", "actions"])
        bare |= dict.fromkeys(["confession", "remark", "nerve"])
        self.show(view=self.shown["view"] | bare | {"prompt": prompt, "cards": [], "finished": 0})
        self._show_debrief(0)

    def act(self, kind: str, move: Json) -> None:
        if not self._missing:
            super().act(kind, move)
