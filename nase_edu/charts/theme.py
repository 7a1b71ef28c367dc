"""How our charts look. Ink is `currentColor`, which suits light pages, dark pages and paper."""

from collections.abc import Iterable, Mapping
from typing import Any

import altair as alt

from nase_edu.charts.palette import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, RED
from nase_edu.support import Json

Chart = alt.TopLevelMixin

WIDTH = 330  # of a whole chart, axes included: it fits a phone, and a wide page scales it up
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"  # one width on every system

# These three name no ink, so that in another's page they take that page's.
TITLE: Json = {"fontSize": 13, "subtitleFontSize": 11, "offset": 8}
TITLE |= {"anchor": "start", "frame": "bounds"}
LEGEND: Json = {"labelFontSize": 11, "titleFontSize": 11, "orient": "top", "title": None}
AXIS: Json = {"labelFontSize": 11, "titleFontSize": 11, "titleFontWeight": "normal"}
AXIS |= {"domain": False, "ticks": False, "labelPadding": 5, "gridColor": GREY, "gridOpacity": 0.25}

_INKED = {"labelColor": INK, "titleColor": INK}
THEME: Json = {
    "background": "transparent",
    "font": FONT,
    "aria": False,  # a chart is read out by its description, not mark by mark
    "padding": 3,
    "view": {"stroke": None},
    "title": TITLE | {"color": INK, "subtitleColor": INK},
    "axis": AXIS | _INKED,
    "legend": LEGEND | _INKED,
    "text": {"color": INK, "fontSize": 11},
    "rule": {"color": INK},
    "range": {"category": [BLUE, ORANGE, GREEN, PURPLE, RED, GREY]},
    "mark": {"color": BLUE, "aria": False},
}
_FRAMED = {"theme": "nase"}


class Themed:
    """Marks a class of charts as ours."""


def is_ours(chart: Any) -> bool:
    """With anything layered on it, a chart of ours is still ours. Beside another's, it is not."""
    if isinstance(chart, Themed) or getattr(chart, "usermeta", None) == _FRAMED:
        return True
    if isinstance(chart, alt.LayerChart):
        return any(map(is_ours, chart.layer))
    parts = (getattr(chart, key, None) for key in ("hconcat", "vconcat", "concat"))
    return any(isinstance(each, list) and all(map(is_ours, each)) for each in parts)


def base(rows: Iterable[Mapping[str, Any]]) -> alt.Chart:
    """A chart over a few rows, given as dictionaries."""
    return alt.Chart({"values": list(rows)})


def framed(chart: Any, title: str, description: str, height: int, subtitle: str = "") -> Chart:
    """Give a chart our width, a title, and the words that stand in for it on a screen reader."""
    finished: Chart = chart.properties(
        width=WIDTH,
        height=height,
        autosize={"type": "fit-x", "contains": "padding"},
        title={"text": title} | ({"subtitle": subtitle.split("\n")} if subtitle else {}),
        description=description,
        usermeta=_FRAMED,
    )
    return finished


def colours(palette: Mapping[str, str]) -> alt.Scale:
    return alt.Scale(domain=list(palette), range=list(palette.values()))
