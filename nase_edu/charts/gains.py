"""Bits per clue, with a row for each source: for one round, and on average over many."""

from nase_edu.charts.palette import INK, SOURCE_COLOURS
from nase_edu.charts.plain import mark, name, number
from nase_edu.support import Json
from nase_edu.support.language import tr

BY_SOURCE = name(
    "source", scale={"domain": [*SOURCE_COLOURS], "range": [*SOURCE_COLOURS.values()]}, legend=None
)


def headed_rows(order: object) -> Json:
    """A y axis. A `row` is two digits, then its label. A second digit of 0 makes it a heading."""
    bold = {"expr": "datum.value[1] == '0' ? 'bold' : 'normal'"}
    axis: Json = {"title": None, "labelExpr": "slice(datum.value, 2)", "labelFontWeight": bold}
    axis |= {"labelAlign": "left", "labelPadding": 92, "labelLimit": 92}
    return name("row", scale={"domain": order, "paddingInner": 0.18}, axis=axis)


def gains(order: object, span: object, unit: str, *tips: Json) -> list[Json]:
    """Each datum has a `row`, a `source`, its `bits`, their `label`, and those `expected`."""
    axis = {"title": unit, "tickCount": 4, "grid": False, "ticks": True}
    x, y = number("bits", scale={"domain": span, "nice": False}, axis=axis), headed_rows(order)
    tooltip = [name("step", title=tr("source")), name("label", title=unit), *tips]
    diamond = {"shape": "diamond", "size": 55, "stroke": INK, "strokeWidth": 1.4, "opacity": 1}
    step = {"calculate": "slice(datum.row, 2)", "as": "step"}
    return [
        mark("bar", {"x": x, "y": y, "color": BY_SOURCE, "tooltip": tooltip}, step, cornerRadius=2),
        mark("rule", {"x": {"datum": 0, "type": "quantitative"}}, {"sample": 1}, opacity=0.6),
        mark("point", {"x": number("expected"), "y": y}, **diamond),
        mark("text", {"text": name("label"), "y": y}, align="right", x="width"),
    ]
