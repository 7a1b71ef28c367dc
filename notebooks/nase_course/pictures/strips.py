"""A belief as one strip, cut into a piece for each card; and a share of a share."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS
from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import chip, tag
from nase_edu.support.language import tr
from nase_edu.support.words import percent

SHADES = tuple(COLOURS[f"pale-{name}"] for name in ("red", "orange", "green", "purple", "blue"))
ROOMY, NARROW = 0.2, 0.09  # a piece this wide has room for its number, and for its picture
_STRIP = (
    "display:flex;height:2em;border-radius:6px;overflow:hidden;"
    "color:var(--nase-ink);font-weight:700"
)
_PIECE = (
    "display:flex;gap:2px;align-items:center;justify-content:center;box-shadow:inset -1px 0 #0007"
)
_GAP = "repeating-linear-gradient(45deg,#8886 0 3px,#0000 3px 8px)"


def strips(
    deck: Deck, cards: Sequence[str], rows: Mapping[str, Iterable[float]], title: str
) -> Markup:
    """A strip for each named belief. Where one adds up to less than 1, the rest is hatched."""
    key = [
        tag("span", chip(deck, card), style=f"border-bottom:5px solid {shade};padding-bottom:2px")
        for card, shade in zip(cards, SHADES, strict=False)
    ]
    return tag(
        "figure",
        tag("figcaption", title),
        tag("div", *key, style="display:flex;flex-wrap:wrap;gap:.3em .5em;font-size:.85em"),
        *(
            _strip(name, dict(zip(map(deck.label, cards), map(float, belief), strict=True)))
            for name, belief in rows.items()
        ),
        style=shared_art(deck, cards),
    )


def shared_art(deck: Deck, cards: Sequence[str]) -> str:
    """A style that holds each card's picture once, for `art_of` to use many times."""
    return ";".join(f'--art{n}:url("{data_uri(deck.art[card])}")' for n, card in enumerate(cards))


def art_of(number: int) -> str:
    return f"aspect-ratio:1;background:var(--art{number}) center/contain no-repeat"


def _strip(name: str, belief: Mapping[str, float]) -> Markup:
    pieces = [
        tag(
            "span",
            chance >= NARROW and tag("span", style=f"width:1.5em;{art_of(number)}"),
            chance >= ROOMY and percent(chance),
            style=f"{_PIECE};width:{chance:.2%};background:{SHADES[number]}",
        )
        for number, chance in enumerate(belief.values())
        if chance
    ]
    told = ", ".join(f"{card} {percent(chance)}" for card, chance in belief.items() if chance)
    strip = tag("div", *pieces, style=f"{_STRIP};background:{_GAP}", role="img", aria_label=told)
    return tag("div", name, strip, style="margin-top:.35em;font-size:.9em")


def share_of_a_share(first: int, second: int, title: object) -> Markup:
    """100 rounds: `first` columns in ten get the first clue, and `second` rows the second."""

    def case(row: int, column: int) -> Markup:
        both = column < first and row < second
        shade = SHADES[1] if both else SHADES[4] if column < first else "#8883"
        look = (
            f"aspect-ratio:1;border-radius:25%;background:{shade};display:grid;place-items:center"
        )
        return tag("span", "★" if both else "•" * (column < first), style=look)

    told = tr(
        "Of 100 rounds, {first} get the first clue, and {both} get both.",
        first=10 * first,
        both=first * second,
    )
    square = tag(
        "div",
        *(case(row, column) for row in range(10) for column in range(10)),
        role="img",
        aria_label=told,
        style="display:grid;grid-template-columns:repeat(10,1fr);gap:2px;max-width:240px;"
        "margin:auto;color:var(--nase-ink);line-height:1",
    )
    product = tr("{a} × {b}", a=f"{first}/10", b=f"{second}/10")
    caption = tag("figcaption", title, f" {product} = {first * second}/100")
    return tag("figure", caption, square, style="text-align:center")
