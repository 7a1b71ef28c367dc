"""Things to play with. Each has data for its script, and a still for a reader without scripts."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.pieces import chip, tag
from nase_edu.rules import Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import tr


@dataclass(frozen=True)
class Figure:
    kind: str  # the function in web/ that brings it to life
    data: Json
    still: Markup


def still_table(
    deck: Deck, cards: Sequence[Picture], roll: Sequence[Symbol], clue: Symbol | None
) -> Markup:
    def row(title: str, names: Sequence[str], kind: str) -> Markup:
        chips = tag("div", *(chip(deck, name) for name in names))
        return tag("div", tag("b", title), chips, class_=f"still-{kind}")

    others = [symbol for symbol in roll if symbol != clue]
    return tag(
        "div",
        row(tr("Cards"), cards, "cards"),
        row(tr("Clue"), [clue], "clue") if clue else None,
        row(tr("Unchosen dice") if clue else tr("Rolled"), others, "dice"),
        class_="still-table",
    )
