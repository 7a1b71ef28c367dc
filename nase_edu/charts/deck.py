"""A deck's fits as a heat map."""

from collections.abc import Sequence

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS, INK
from nase_edu.charts.plain import frame, mark, name, shown
from nase_edu.deck import TOP_FIT, Deck
from nase_edu.rules import Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import tr

# By fit.
SHADES = ["#88888822", *(COLOURS[n] for n in ("straw", "pale-orange", "amber", "deep-orange"))]
ROW_HEIGHT = 15


def heat_map(
    deck: Deck, symbols: Sequence[Symbol], pictures: Sequence[Picture], title: str
) -> Markup:
    """A row for each symbol and a column for each picture. Up to 18 columns stay legible."""
    # A number before each name keeps the deck's order, and keeps Vega from reading the name.
    cells = [
        {
            "row": f"{row:04}{deck.label(symbol)}",
            "column": f"{column:04}{deck.label(picture)}",
            "fit": fit,
        }
        for row, symbol in enumerate(symbols)
        for column, picture in enumerate(pictures)
        for fit in [deck.fit(symbol, picture)]
    ]
    side = {"title": None, "labelExpr": "slice(datum.value, 4)", "labelLimit": 65}
    top = side | {"labelLimit": 80, "orient": "top", "labelAngle": -90}
    gaps = {"paddingInner": 0.08}
    place = {"x": name("column", axis=top, scale=gaps), "y": name("row", axis=side, scale=gaps)}
    fit = {"field": "fit", "type": "ordinal"}

    def by_fit(colours: list[str]) -> Json:
        scale = {"domain": list(range(TOP_FIT + 1)), "range": colours}
        return {"color": fit | {"scale": scale, "legend": None}}

    ink = by_fit([INK, *["#000"] * (TOP_FIT - 1), "#fff"])
    layers = [
        mark("rect", place | by_fit(SHADES)),
        mark("text", place | ink | {"text": fit}, {"filter": "datum.fit > 0"}, fontSize=10),
    ]
    links = sum(cell["fit"] != 0 for cell in cells)
    description = tr(
        "Heat map. {title}: {links} links between {symbols} symbols and {pictures} "
        "pictures. Pick a picture or a symbol to have its links listed.",
        title=title,
        links=links,
        symbols=len(symbols),
        pictures=len(pictures),
    )
    framed = frame(title, description, ROW_HEIGHT * len(symbols))
    return shown(cells, layers, framed, resolve={"scale": {"color": "independent"}})
