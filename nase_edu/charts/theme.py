"""How every chart looks, and how it becomes SVG.

Charts are drawn to SVG in Python: Altair's own output fetches Vega from the internet. Ink is
`currentColor`, so one drawing suits light pages, dark pages and paper.
"""

import html
from collections.abc import Iterable, Mapping
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from nase_edu.charts.palette import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, RED

Chart = alt.TopLevelMixin

WIDTH = 330  # of a whole chart, axes included: it fits a phone, and a wide page scales it up

_LABELS = {"labelColor": INK, "titleColor": INK, "labelFontSize": 11, "titleFontSize": 11}
THEME = {
    "background": "transparent",
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",  # one width on every system
    "aria": False,  # a chart is read out by its description, not mark by mark
    "padding": 3,
    "view": {"stroke": None},
    "title": {"color": INK, "subtitleColor": INK, "fontSize": 13, "subtitleFontSize": 11}
    | {"anchor": "start", "frame": "bounds", "offset": 8},
    "axis": _LABELS
    | {"titleFontWeight": "normal", "domain": False, "ticks": False, "labelPadding": 5}
    | {"gridColor": INK, "gridOpacity": 0.12},
    "legend": _LABELS | {"orient": "top", "title": None},
    "text": {"color": INK, "fontSize": 11},
    "rule": {"color": INK},
    "range": {"category": [BLUE, ORANGE, GREEN, PURPLE, RED, GREY]},
    "mark": {"color": BLUE, "aria": False},
}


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
    )
    return finished


def colours(palette: Mapping[str, str]) -> alt.Scale:
    return alt.Scale(domain=list(palette), range=list(palette.values()))


def to_svg(chart: Chart) -> Markup:
    with alt.data_transformers.enable("default", max_rows=None):  # marimo sets its own
        spec = chart.to_dict(validate=False)
    own = {} if "autosize" in spec else spec.get("config", {})
    spec["config"] = THEME | own | {"view": THEME["view"]}
    svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    label = html.escape(spec.get("description") or "A chart")
    return Markup(svg.replace("<svg ", f'<svg role="img" aria-label="{label}" ', 1))
