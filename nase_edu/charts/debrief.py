"""The debrief's charts, without their numbers. After a change, run `python tools/make_specs.py`.

Each reads the data named `rows`, in the `order` given, and some a `span` for their x axis.
`prebuilt.live` fills those in, and translates the titles.
"""

import altair as alt

from nase_edu.charts.gains import BY_SOURCE, gains, headed_rows
from nase_edu.charts.layers import as_chart
from nase_edu.charts.palette import GREY, PURPLE
from nase_edu.charts.theme import Chart, colours, framed
from nase_edu.support.language import english


def bits() -> Chart:
    """Information gain per clue, in its three parts, beside what was to be expected."""
    marks = gains({"expr": "order"}, {"expr": "span"}, english("bits"))
    layers = alt.LayerChart(data=alt.NamedData("rows"), layer=list(map(as_chart, marks)))
    diamond = english("◇ the gain to expect from these dice, on average")
    subtitle = diamond + "\n" + english("Left of the line: it left you less sure")
    return _framed(layers, english("Doubt removed by each step"), subtitle)


def beliefs() -> Chart:
    """Belief in each card across the round. The data named `cards` heads the columns."""
    x = alt.X("left:Q", scale=_span(), axis=None)
    card = alt.Tooltip("card:N", title=english("card"))
    chart = _rows().encode(tooltip=[card, alt.Tooltip("label:N", title=english("chance"))])
    layers = alt.layer(
        chart.mark_bar(color=GREY, opacity=0.13).encode(x=x, x2="end:Q"),
        chart.mark_bar(opacity=0.6).encode(x=x, x2="right:Q", color=BY_SOURCE),
        chart.mark_text().encode(x="middle:Q", text="label:N"),
        alt.Chart(alt.NamedData("cards"))
        .mark_text(
            fontWeight="bold",
            limit=92,
            y=0,
            dy={"expr": "datum.lift"},
            align={"expr": "datum.align"},
        )
        .encode(x="middle:Q", text="name:N"),
    )
    return _framed(layers, english("Each card’s chance (★ the secret card)"))


def risks() -> Chart:
    """Each move's risk beside the best."""
    axis = alt.Axis(title=english("chance that it was the secret card"), format="%", tickCount=4)
    chart = _rows().encode(x=alt.X("risk:Q", scale=_span(), axis=axis))
    colour = alt.Color("kind:N", scale=colours({"move": PURPLE, "best": GREY}), legend=None)
    bars = chart.mark_bar(cornerRadius=2).encode(color=colour)
    labels = chart.mark_text(align="left", dx=4).encode(text="label:N")
    return _framed(bars + labels, english("The risk of each move"))


CHARTS = (bits, beliefs, risks)


def _rows() -> alt.Chart:
    return alt.Chart(alt.NamedData("rows")).encode(y=headed_rows({"expr": "order"}))


def _span() -> alt.Scale:
    return alt.Scale(domain=alt.ExprRef("span"), nice=False)


def _framed(chart: Chart, title: str, subtitle: str = "") -> Chart:
    return framed(chart, title, description="", height=0, subtitle=subtitle)
