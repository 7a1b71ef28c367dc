"""A deck's fits as a heat map."""

from collections.abc import Sequence

import altair as alt

from nase_edu.charts.palette import COLOURS, INK
from nase_edu.charts.theme import Chart, framed
from nase_edu.deck import TOP_FIT, Deck
from nase_edu.rules import Picture, Symbol

# By fit.
SHADES = ["#88888822", *(COLOURS[n] for n in ("straw", "pale-orange", "amber", "deep-orange"))]
ROW_HEIGHT = 15


def heat_map(
    deck: Deck, symbols: Sequence[Symbol], pictures: Sequence[Picture], title: str
) -> Chart:
    """A row for each symbol and a column for each picture. Up to 18 columns stay legible."""
    # A number before each name keeps the deck's order, and keeps Vega from reading the name.
    cells = [
        {"row": f"{row:04}{symbol}", "column": f"{column:04}{picture}", "fit": fit}
        for row, symbol in enumerate(symbols)
        for column, picture in enumerate(pictures)
        for fit in [deck.fit(symbol, picture)]
    ]
    name = "slice(datum.value, 4)"
    top = alt.Axis(title=None, labelExpr=name, labelLimit=80, orient="top", labelAngle=-90)
    side = alt.Axis(title=None, labelExpr=name, labelLimit=65)
    gaps = alt.Scale(paddingInner=0.08)
    chart = alt.Chart().encode(
        x=alt.X("column:N", axis=top, scale=gaps), y=alt.Y("row:N", axis=side, scale=gaps)
    )

    def by_fit(colours: list[str]) -> alt.Scale:
        return alt.Scale(domain=list(range(TOP_FIT + 1)), range=colours)

    ink = by_fit([INK, *["#000"] * (TOP_FIT - 1), "#fff"])
    layers = alt.layer(
        chart.mark_rect().encode(color=alt.Color("fit:O", scale=by_fit(SHADES), legend=None)),
        chart.transform_filter("datum.fit > 0")
        .mark_text(fontSize=10)
        .encode(text="fit:O", color=alt.Color("fit:O", scale=ink, legend=None)),
    ).resolve_scale(color="independent")
    links = sum(cell["fit"] != 0 for cell in cells)
    description = (
        f"Heat map. {title}: {links} links between {len(symbols)} symbols and {len(pictures)} "
        "pictures. Pick a picture or a symbol to have its links listed."
    )
    finished = framed(layers, title, description, ROW_HEIGHT * len(symbols))
    finished.data = {"values": cells}  # last, or Altair copies and checks each cell at every step
    return finished
