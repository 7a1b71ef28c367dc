"""A tree has counts at its forks. An exam's probability tree has chances along its branches."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.counting.sketch import at, sketch
from nase_edu.figures.pieces import chip, join, tag
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr
from nase_edu.support.words import numeral

# Those of a probability tree. Each has a start, an end, and the event that it is.
BRANCHES = (
    ((1, 50), (27, 25), 0),
    ((1, 50), (27, 75), 1),
    ((48, 25), (80, 10), 2),
    ((48, 25), (80, 40), 3),
    ((48, 75), (80, 60), 2),
    ((48, 75), (80, 90), 3),
)


def fork(box: Markup, *branches: Markup) -> Markup:
    return tag("li", tag("div", box), tag("ul", *branches) if branches else None)


def tree_from(root: Markup, clues: Sequence[Markup] = ()) -> Markup:
    """Each of the `clues` stands above the forks that it makes."""
    return tag("div", tag("p", *clues), tag("ul", root), class_="nase-tree", data_clues=len(clues))


@checked
def tree(
    deck: Deck, totals: Mapping[str, int], matching: Mapping[str, int], seen: str, unseen: str
) -> Markup:
    """Cases split by what is true, then by whether the evidence (`seen`) turned up."""

    def box(number: int, label: object, gold: bool = False) -> Markup:
        kind = "nase-counted nase-marked" if gold else "nase-counted"
        return tag("span", tag("b", numeral(number, ",")), " ", label, class_=kind)

    stories = (
        fork(
            box(total, chip(deck, name)),
            fork(box(matching[name], seen, gold=True)),
            fork(box(total - matching[name], unseen)),
        )
        for name, total in totals.items()
    )
    return tree_from(fork(box(sum(totals.values()), tr("rounds", context="counted")), *stories))


def probability_tree(boxes: list[Markup], names: list[Markup]) -> Markup:
    lines, parts = [], []
    for box, ((x, y), (to_x, to_y), event) in zip(boxes, BRANCHES, strict=True):
        lines.append(tag("line", x1=x, y1=y, x2=to_x, y2=to_y))
        place = at(x + 0.55 * (to_x - x), y + 0.66 * (to_y - y), box)
        parts.append(join([place, at(to_x + 10, to_y, names[event], "nase-event")]))
    return tag("div", sketch(*lines), *parts, class_="nase-exam-tree")
