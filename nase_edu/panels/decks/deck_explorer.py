"""The deck explorer: look into a deck, change it or make one, and play it."""

import re
from collections import deque
from dataclasses import fields, replace
from pathlib import Path
from random import Random

from nase_edu.deck import (
    Deck,
    deck_bytes,
    empty_deck,
    load_deck,
    title_of,
    with_fit,
    with_picture,
    without_picture,
)
from nase_edu.deck.art_words import art_offered
from nase_edu.deck.deck import Link
from nase_edu.deck.edit import with_name
from nase_edu.deck.names import emoji_of
from nase_edu.deck.read import MOST_WARNINGS, read_with_notes
from nase_edu.figures.art import data_uri
from nase_edu.games.referee import Setup
from nase_edu.model.inspectors import Inspector
from nase_edu.panels.decks import deck_views as views
from nase_edu.panels.decks import picker
from nase_edu.panels.decks.deck_collection import DeckCollection, is_copy, label
from nase_edu.panels.decks.deck_table import DeckTable
from nase_edu.panels.decks.deck_trial import Trial, deal_trial, trial_beliefs
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.panels.saved import SavedDeckGame, SavedWork
from nase_edu.rules import ROW
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import tr, tr_n
from nase_edu.teaching.learners.learner import Learner

UNDOS = 50


class DeckExplorer(Panel):
    """Made by `explore_deck`. Its `table` is a game that always uses its `deck`."""

    script = ("tools", "deck_explorer")
    offers = ("deck", "table")

    def __init__(self, deck: Deck, settings: Json, saved: SavedWork, rng: Random) -> None:
        self._home_deck, self._saved, self._rng = deck, saved, rng
        asked = Setup(**settings)
        self._inspector = Inspector(asked.inspector, asked.sharpness)
        self._decks = saved.fetch(DeckCollection.from_dict) or DeckCollection(deck)
        self._earlier: deque[DeckCollection] = deque(maxlen=UNDOS)
        self._tab, self._search, self._page, self._edition = "pictures", "", 0, 0
        self._symbol = self._picture = ""
        self._trial: Trial | None = None
        self._before = deck  # the deck as it was when the trial was dealt
        self._notes: dict[str, list[str]] = {}  # on what was passed over, by the deck's name
        # A kept game is filed under what was asked for, since what is usual may change.
        self.table = DeckTable(self.deck, Setup.usual(**settings), SavedDeckGame(saved, asked))
        super().__init__(box={}, tiles={}, suggested=[], heat={}, check={})
        self._show()
        self._catch_up()

    @property
    def deck(self) -> Deck:
        """As it stands now."""
        return self._decks.deck

    def summary(self) -> str:
        return tr("A deck to look into and change: its pictures, its symbols and their fits.")

    def seen(self) -> None:
        self._catch_up()

    def act(self, kind: str, move: Json) -> None:
        self._follow_other_tabs()
        value = move.get("value")
        match kind:
            case "suggest":
                found = art_offered(str(value)).items()
                return self.show(
                    suggested=[[emoji_of(code), name, data_uri(code)] for code, name in found]
                )
            case "download":
                name = re.sub(r'[\\/:*?"<>|]', "-", title_of(self.deck))
                return self.download(f"{name}.{value}", deck_bytes(self.deck, str(value)))
            case "find":
                self._search = str(value)
            case "tab":
                self._tab, self._trial = str(value), None
            case "picture":
                self._picture, self._trial = str(value), None
            case "symbol":
                self._symbol, self._trial = str(value), None
            case "page":
                self._page = int(str(value))
            case "deal":
                self._trial = None
            case "undo" if self._earlier:
                self._take(self._earlier.pop())
                self._saved.save(self._decks.to_dict())
            case _ if (collection := self._changed(kind, move)) != self._decks:
                self._earlier.append(self._decks)
                self._take(collection, keep_trial=kind in ("fit", "tick"))
                self._saved.save(collection.to_dict())
        self._show()

    def _follow_other_tabs(self) -> None:
        """Take up their work. A move that was meant for another deck or picture is refused."""
        if not (collection := self._saved.fetch(DeckCollection.from_dict)):
            return
        same_deck = collection.others.by_name.keys() == self._decks.others.by_name.keys() and (
            self._picture in collection.deck.box.card_of or not self._picture
        )
        self._earlier.clear()
        self._take(collection)
        self._show()
        if not same_deck:
            raise BadInput(
                tr("Your decks were changed in another tab, and now show as they do there.")
            )

    def _changed(self, kind: str, move: Json) -> DeckCollection:
        collection, deck = self._decks, self.deck
        symbol, picture = str(move.get("symbol")), str(move.get("picture", self._picture))
        name, emoji = str(move.get("name", "")), str(move.get("emoji", ""))
        match kind:
            case "fit" | "tick":
                fit = move.get("fit", deck.fit(symbol, picture))
                fit = 0 if kind == "tick" and fit == deck.fit(symbol, picture) else fit
                deck = with_fit(deck, symbol, picture, fit, move.get("reason"))
                if not (move.get("trial") and self._trial):
                    self._try((symbol, picture))
            case "add":
                deck = with_picture(deck, label(name, emoji))
                self._picture, self._search = deck.pictures[-1], ""
                self.show(suggested=[])
            case "rename":
                deck = with_name(deck, picture, label(name, emoji))
                place = self.deck.pictures.index(self.deck.spell_picture(picture))
                self._picture = deck.pictures[place]
                self.show(suggested=[])
            case "remove":
                deck = without_picture(deck, picture)
            case "checked":
                deck = replace(deck, warnings=())
            case "title":
                return collection.titled(name)
            case "empty":
                return self._opening(empty_deck())
            case "home-deck":
                return self._opening(self._home_deck)
            case "swap" if collection.others.decks:
                chosen = str(move.get("value", collection.others.decks[0].name))
                return self._opening(collection.others.by_name.get(chosen, deck))
            case "delete" if name == deck.name:
                self._search, self._page = "", 0
                return collection.without_open(self._home_deck)
            case "deck":
                deck, notes = read_with_notes(*uploaded(move), fewest=0)
                collection = self._opening(deck)
                untold = notes[min(len(deck.warnings), MOST_WARNINGS) :]  # its warnings come first
                self._notes[collection.deck.name] = list(map(str, untold))
                return collection
        return collection.changed(deck)

    def _opening(self, deck: Deck) -> DeckCollection:
        self._search, self._page = "", 0
        return self._decks.opening(deck, self._home_deck)

    def _take(self, collection: DeckCollection, keep_trial: bool = False) -> None:
        self._decks, self._edition = collection, self._edition + 1
        self._trial = self._trial if keep_trial else None

    def _try(self, link: Link) -> None:
        """See that the trial has this symbol as its clue, and this picture among its cards."""
        trial, (symbol, picture) = self._trial, link
        if not (trial and trial.roll[0] == symbol and picture in trial.cards):
            enough = len(self.deck.box.cards) >= ROW
            self._trial = deal_trial(self.deck, symbol, picture, self._rng) if enough else None
            self._before = self.deck

    def _show(self) -> None:
        deck = self.deck
        tiles = picker.tiles(deck, self._search)
        if self._picture not in deck.box.card_of:
            self._picture = next(iter(tiles["names"] or deck.pictures), "")
        if self._symbol not in deck.box.die_of:
            self._symbol = deck.symbols[0]
        if self._tab == "symbols":
            name, links = self._symbol, views.symbol_links(deck, self._symbol)
        else:
            name, links = self._picture, views.picture_links(deck, self._picture)
        if not self._trial and self._picture:
            self._try(links[0] if links else (self._symbol, self._picture))
        view = {
            "tab": self._tab,
            "edition": self._edition,
            "name": deck.name,
            "title": title_of(deck),
            "count": len(deck.pictures),
            "chosen": views.links_view(deck, name, links),
            "trial": self._trial and self._trial_view(self._trial),
            "undo": bool(self._earlier),
            "home": None if is_copy(deck, self._home_deck) else title_of(self._home_deck),
            "decks": [
                [each.name, _listed(each)]
                for each in sorted([deck, *self._decks.others.decks], key=lambda d: fold(d.name))
            ],
            "doubts": deck.warnings,
            "warnings": list(filter(None, [self._saved.problem])),
        }
        self.show(box=picker.dice(deck), tiles=tiles, view=view)
        if self._tab == "heat" and self.shown["heat"].get("of") != [self._edition, self._page]:
            self.show(heat=views.heat_view(deck, self._page) | {"of": [self._edition, self._page]})

    def _trial_view(self, trial: Trial) -> Json:
        html, effect = trial_beliefs(trial, self._before, self.deck, self._inspector)
        return {
            "cards": trial.cards,
            "roll": trial.roll,
            "fits": [
                [self.deck.fit(symbol, card) for card in trial.cards] for symbol in trial.roll
            ],
            "html": str(html),
            "effect": effect,
        } | picker.looks(self.deck, trial.cards)

    def _catch_up(self) -> None:
        """What is slow, and so waits for a pause in the clicking: the table and the check."""
        if self.shown["check"].get("edition") != self._edition:
            self.table.follow(self.deck)
            notes = self._notes.get(self.deck.name, [])
            self.show(check=views.check_view(self.deck, notes) | {"edition": self._edition})


def _listed(deck: Deck) -> str:
    many = len(deck.pictures)
    return tr_n("{deck} ({n:,} picture)", "{deck} ({n:,} pictures)", many, deck=title_of(deck))


def open_deck_explorer(learner: Learner, deck: Deck | str | Path | None) -> DeckExplorer:
    loaded = load_deck(learner.flags.get("deck") if deck is None else deck)
    names = {field.name for field in fields(Setup)}
    settings = {name: value for name, value in learner.flags.items() if name in names}
    saved = SavedWork(learner.storage, "deck-explorer", loaded, version=2)
    return DeckExplorer(loaded, settings, saved, Random())
