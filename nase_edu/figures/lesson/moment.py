"""One moment at the table, for a lesson that the Inspector tells himself."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from typing import Literal

import numpy as np

from nase_edu.deck import Deck, built_in_deck
from nase_edu.figures.art import art_for
from nase_edu.figures.cast import NASE, Mood, portrait
from nase_edu.figures.lesson.output import to_html
from nase_edu.figures.table.table import cards_view, dice_view
from nase_edu.games.records import CHIPS
from nase_edu.support import Json


@dataclass(frozen=True)
class Moment:
    """What he says, what lies on the table, and what the reader may tap.

    `pick` is "card", "die", "turn" (an unchosen die, quickly and often) or "chips". `ask` says what
    to do, above the cards. `marks` makes a card "out", "safe", "secret", "found" or "lost", and
    `stamps` labels it. The `chips` on a card with one of the last three marks are shown as won.
    `notes` go under the dice, a `picture` on the felt, and `below` under the table. A button in
    the picture can be tapped if it has `data-tap="its name"`. The step is finished once it is
    `done`. His `mood` is "calm", "thinking", "smug", "caught" or "delighted".
    """

    says: str
    cards: Sequence[str] = ()
    roll: Sequence[str] = ()
    clue: str | None = None
    pick: Literal["card", "die", "turn", "chips"] | None = None
    buttons: Sequence[str] = ()
    belief: Mapping[str, float] | None = None
    chips: Mapping[str, int] | None = None
    marks: Mapping[str, str] = field(default_factory=dict)
    stamps: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)
    below: object = None
    done: bool = False
    deck: Deck = field(default_factory=built_in_deck, repr=False)
    mood: Mood = "calm"
    speaker: str = NASE
    ask: str = ""
    picture: object = None

    @cached_property
    def _picture(self) -> str:
        return to_html(self.picture)

    @property
    def labels(self) -> list[str]:
        """Of its buttons, and then of those in its picture."""
        return [*self.buttons, *map(unescape, re.findall(r'data-tap="([^"]*)"', self._picture))]

    @property
    def choices(self) -> list[str]:
        cards = [card for card in self.cards if card not in self.marks]
        unchosen = [die for die in self.roll if die != self.clue]
        pickable = {"card": cards, "chips": cards, "die": self.roll, "turn": unchosen}
        return [*pickable.get(self.pick or "", ()), *self.labels]

    def view(self) -> Json:
        belief = np.array([self.belief[card] for card in self.cards]) if self.belief else None
        cards = cards_view(self.deck, self.cards, (), belief)
        for card in cards:
            name = card["name"]
            card |= {"state": self.marks.get(name, "up"), "stamp": self.stamps.get(name)}
            card["chips"] = self.chips.get(name, 0) if self.chips else None
        dice = dice_view(self.deck, self.roll, self.clue)
        for die in dice if self.notes else ():
            die["note"] = self.notes.get(die["symbol"], "")
        return {
            "prompt": self.says,
            "mood": self.mood,
            "portrait": portrait(self.speaker, self.mood),
            "ask": self.ask,
            "picture": self._picture,
            "cards": cards,
            "roll": {"key": str([die["die"] for die in dice]), "dice": dice} if dice else None,
            "pick": self.pick,
            "chips": CHIPS,
            "actions": [
                {"kind": "button", "value": label, "label": label, "quiet": len(self.buttons) > 3}
                for label in self.buttons
            ],
            "art": art_for(self.deck, [*self.cards, *self.roll]),
        }
