"""The deck explorer: look into a deck, change it or make one, and play it."""

import re
from collections import deque
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import traitlets

from nase_edu.deck import Deck, deck_bytes, empty_deck, load_deck, with_fit, without_picture
from nase_edu.deck.edit import own_reasons
from nase_edu.deck.model import Link
from nase_edu.deck.read import read_with_notes
from nase_edu.figures.deck_trial import Trial, deal_trial, trial_beliefs
from nase_edu.inspectors import Inspector
from nase_edu.records import Json
from nase_edu.referee import Setup
from nase_edu.rules import ROW
from nase_edu.view.art import art_for, data_uri
from nase_edu.widgets import deck_views as views
from nase_edu.widgets import picker
from nase_edu.widgets.base import Widget, script, style, uploaded
from nase_edu.widgets.deck_desk import Desk, added, renamed, suggested_art, titled
from nase_edu.widgets.deck_table import DeckTable
from nase_edu.widgets.drawer import Drawer
from nase_edu.widgets.learner import current_learner

UNDOS = 50


class DeckExplorer(Widget):
    """Made by `explore_deck`. Its `table` is a game that always uses its `deck`."""

    _esm = script("picker.js", "deck_parts.js", "deck_explorer.js")
    _css = style("picker.css", "deck_explorer.css")

    box = traitlets.Dict().tag(sync=True)
    tiles = traitlets.Dict().tag(sync=True)
    suggested = traitlets.List[list[str]]().tag(sync=True)
    heat = traitlets.Dict().tag(sync=True)
    check = traitlets.Dict().tag(sync=True)

    def __init__(self, deck: Deck, setup: Setup, drawer: Drawer, rng: Random) -> None:
        self._home_deck, self._drawer, self._rng = deck, drawer, rng
        self._inspector = Inspector(setup.inspector, setup.sharpness)
        self._desk = drawer.fetch(Desk.from_dict) or Desk(deck)
        self._earlier: deque[Desk] = deque(maxlen=UNDOS)
        self._tab, self._search, self._page, self._edition = "pictures", "", 0, 0
        self._symbol = self._picture = ""
        self._trial: Trial | None = None
        self._before = deck  # the deck as it was when the trial was dealt
        self._notes: list[str] = []
        self.table = DeckTable(setup)
        super().__init__()
        self._show()
        self._catch_up()

    @property
    def deck(self) -> Deck:
        """As it stands now."""
        return self._desk.deck

    def _summary(self) -> str:
        return "A deck to look into and change: its pictures, its symbols and their fits."

    def _displayed(self) -> None:
        self._catch_up()

    def _act(self, kind: str, move: Json) -> None:
        if moved_on := self._drawer.fetch(Desk.from_dict):  # in another tab
            self._earlier.clear()
            self._take(moved_on)
            self._show()
        value = move.get("value")
        match kind:
            case "suggest":
                found = suggested_art(str(value)).items()
                self.suggested = [[emoji, name, data_uri(code)] for emoji, (name, code) in found]
                return
            case "download":
                name = re.sub(r'[\\/:*?"<>|]', "-", self.deck.name)
                return self._download(f"{name}.{value}", deck_bytes(self.deck, str(value)))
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
                self._drawer.keep(self._desk.to_dict())
            case _ if (desk := self._changed(kind, move)) != self._desk:
                self._earlier.append(self._desk)
                self._take(desk, keep_trial=kind in ("fit", "tick"))
                self._drawer.keep(desk.to_dict())
        self._show()

    def _changed(self, kind: str, move: Json) -> Desk:
        desk, deck = self._desk, self.deck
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
                deck = added(deck, name, emoji)
                self._picture, self._search, self.suggested = deck.pictures[-1], "", []
            case "rename":
                deck = renamed(deck, picture, name, emoji)
                self._picture, self.suggested = deck.pictures[-1], []
            case "remove":
                deck = without_picture(deck, picture)
            case "title":
                deck = titled(deck, name)
            case "empty":
                return self._replaced(empty_deck())
            case "home-deck":
                return self._replaced(self._home_deck)
            case "swap" if desk.aside:
                return self._replaced(desk.aside)
            case "deck":
                deck, notes = read_with_notes(*uploaded(move))
                return self._replaced(deck, *map(str, notes))
        return replace(desk, deck=deck)

    def _replaced(self, deck: Deck, *notes: str) -> Desk:
        """Another deck on the desk. The one that was there is set aside, if it holds any work."""
        old, home, aside = self.deck, self._home_deck, self._desk.aside
        untouched = (old.name, old.fingerprint, old.reasons) == (
            home.name,
            home.fingerprint,
            home.reasons,
        )
        self._search, self._page, self._notes = "", 0, list(notes)
        if old.pictures and not untouched:
            return Desk(deck, old)
        return Desk(deck, None if aside is deck else aside)

    def _take(self, desk: Desk, keep_trial: bool = False) -> None:
        self._desk, self._edition = desk, self._edition + 1
        self._trial = self._trial if keep_trial else None

    def _try(self, link: Link) -> None:
        """See that the trial has this symbol as its clue, and this picture among its cards."""
        trial, (symbol, picture) = self._trial, link
        if not (trial and trial.roll[0] == symbol and picture in trial.cards):
            enough = len(self.deck.box.cards) >= ROW
            self._trial = deal_trial(self.deck, symbol, picture, self._rng) if enough else None
            self._before = self.deck

    def _show(self) -> None:
        deck, aside = self.deck, self._desk.aside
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
        with self.hold_sync():
            self.box, self.tiles = picker.dice(deck), tiles
            self.view = {
                "tab": self._tab,
                "edition": self._edition,
                "title": deck.name,
                "count": len(deck.pictures),
                "chosen": views.links_view(deck, name, links),
                "trial": self._trial and self._trial_view(self._trial),
                "undo": bool(self._earlier),
                "home": self._home_deck.name,
                "aside": aside and f"“{aside.name}” ({len(aside.pictures):,} pictures)",
                "reasons": bool(own_reasons(deck)),
                "warnings": list(filter(None, [self._drawer.problem])),
            }
        if self._tab == "heat" and self.heat.get("of") != [self._edition, self._page]:
            self.heat = views.heat_view(deck, self._page) | {"of": [self._edition, self._page]}

    def _trial_view(self, trial: Trial) -> Json:
        html, effect = trial_beliefs(trial, self._before, self.deck, self._inspector)
        return {
            "cards": trial.cards,
            "roll": trial.roll,
            "fits": [
                [self.deck.fit(symbol, card) for card in trial.cards] for symbol in trial.roll
            ],
            "art": art_for(self.deck, trial.cards),
            "html": str(html),
            "effect": effect,
        }

    def _catch_up(self) -> None:
        """What is slow, and so waits for a pause in the clicking: the table and the check."""
        if self.check.get("edition") != self._edition:
            self.table.follow(self.deck)
            self.check = views.check_view(self.deck, self._notes) | {"edition": self._edition}


def explore_deck(deck: Deck | str | Path | None = None) -> DeckExplorer:
    """A deck to look into and change. The changes are kept, and its file is never touched."""
    learner = current_learner()
    loaded = load_deck(learner.flags.get("deck") if deck is None else deck)
    names = {field.name for field in fields(Setup)}
    setup = Setup(**{name: value for name, value in learner.flags.items() if name in names})
    return DeckExplorer(loaded, setup, Drawer(learner.folder, "deck-explorer", loaded), Random())
