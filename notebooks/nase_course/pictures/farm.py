"""A farm small enough to count by eye."""

from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import tag

_PEN = "display:grid;grid-template-columns:repeat(5,1fr);gap:4px;max-width:17em;margin:auto"
_ANIMAL = "width:100%;padding:2px;border-radius:20%;background:var(--nase-cream)"


def animals(deck: Deck, farm: Mapping[str, int], told: str, faded: str = "") -> Markup:
    """Every animal, with those of one kind `faded`. A screen reader is `told` the numbers."""
    drawn = (
        tag(
            "img",
            src=data_uri(deck.art[kind]),
            alt="",
            style=_ANIMAL + ";opacity:.2" * (kind == faded),
        )
        * number
        for kind, number in farm.items()
    )
    return tag("div", *drawn, role="img", aria_label=told, style=_PEN)
