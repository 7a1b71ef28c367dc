"""How every chart looks, and how it becomes SVG.

Charts are drawn to SVG in Python: Altair's own output fetches Vega from the internet. Ink is
`currentColor`, so one drawing suits light pages, dark pages and paper.
"""

import html
from collections.abc import Iterable, Mapping
from typing import Any

import altair as alt
import narwhals.stable.v1 as nw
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


def _with_rows(chart: Any, frame: Any = None) -> Any:
    """A copy that holds plain rows in place of frames.

    Altair would pass a frame to its data transformer. That is the user's, or marimo's, and is one
    for all threads, so we neither use nor change it.
    """
    chart = chart.copy(deep=False)
    if isinstance(own := nw.from_native(chart.data, pass_through=True), nw.DataFrame):
        frame, chart.data = own, alt.to_values(own)
    for key in ("encoding", "facet"):  # while the frame can still say what its columns hold
        if frame is not None and isinstance(part := getattr(chart, key, None), alt.SchemaBase):
            chart[key] = type(part)(**part.to_dict(validate=False, context={"data": frame}))
    for key in ("layer", "hconcat", "vconcat", "concat"):
        if isinstance(parts := getattr(chart, key, None), list):
            chart[key] = [_with_rows(each, frame) for each in parts]
    if isinstance(getattr(chart, "spec", None), alt.SchemaBase):
        chart.spec = _with_rows(chart.spec, frame)
    return chart


def to_svg(chart: Chart) -> Markup:
    spec = _with_rows(chart).to_dict(validate=False)
    own = {} if "autosize" in spec else spec.get("config", {})
    spec["config"] = THEME | own | {"view": THEME["view"]}
    svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    label = html.escape(spec.get("description") or "A chart")
    return Markup(svg.replace("<svg ", f'<svg role="img" aria-label="{label}" ', 1))
