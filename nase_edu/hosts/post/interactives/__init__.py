"""Things to play with. Each has data for its script, and a still for a reader without scripts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from nase_edu.analysis.candidates import Candidate
from nase_edu.deck import Deck
from nase_edu.figures.pieces import chip, tag
from nase_edu.hosts.post.openers import look_for
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Picture, Symbol
from nase_edu.support import Json


@dataclass(frozen=True)
class Figure:
    kind: str  # the function in web/ that brings it to life
    data: Json
    still: Markup


def search(
    deck: Deck, inspector: Inspector, wanted: Callable[[Candidate], float], count: int
) -> list[Candidate]:
    """Deals that make a point. A deck with too few of them gets ordinary ones as well."""
    found = look_for(wanted, deck, inspector, count)
    if len(found) < count:
        rounds = {each.round for each in found}
        found += [e for e in look_for("any", deck, inspector, count) if e.round not in rounds]
    return found[:count]


def still_table(
    deck: Deck, cards: Sequence[Picture], roll: Sequence[Symbol], clue: Symbol | None
) -> Markup:
    def row(title: str, names: Sequence[str], kind: str) -> Markup:
        chips = tag("div", *(chip(deck, name) for name in names))
        return tag("div", tag("b", title), chips, class_=f"still-{kind}")

    others = [symbol for symbol in roll if symbol != clue]
    return tag(
        "div",
        row("Cards", cards, "cards"),
        row("Clue", [clue], "clue") if clue else None,
        row("Not chosen" if clue else "Rolled", others, "dice"),
        class_="still-table",
    )
