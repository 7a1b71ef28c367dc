"""Our look, and pieces of Vega-Lite as plain dictionaries. A browser's Python has no Altair."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from nase_edu.charts.palette import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, RED
from nase_edu.charts.prebuilt import element, number_signs
from nase_edu.support import Json

WIDTH = 330  # of a whole chart, axes included: it fits a phone, and a wide page scales it up
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"  # one width on every system

# These three name no ink, so that in another's page they take that page's.
TITLE: Json = {"fontSize": 13, "subtitleFontSize": 11, "offset": 8}
TITLE |= {"anchor": "start", "frame": "bounds"}
LEGEND: Json = {"labelFontSize": 11, "titleFontSize": 11, "orient": "top", "title": None}
AXIS: Json = {"labelFontSize": 11, "titleFontSize": 11, "titleFontWeight": "normal"}
AXIS |= {"domain": False, "ticks": False, "labelPadding": 5, "gridColor": GREY, "gridOpacity": 0.25}

# Ink is `currentColor`, which suits light pages, dark pages and paper.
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


def number(field: str, **options: Any) -> Json:
    return {"field": field, "type": "quantitative"} | options


def name(field: str, **options: Any) -> Json:
    return {"field": field, "type": "nominal"} | options


def axis(title: str | None, **options: Any) -> Json:
    return AXIS | {"title": title, "labelFont": FONT, "titleFont": FONT} | options


def mark(kind: str, encoding: Json, *transform: Json, **looks: Any) -> Json:
    """One layer."""
    drawn = {"type": kind, "aria": False} | ({"font": FONT} if kind == "text" else {}) | looks
    return {"mark": drawn, "encoding": encoding} | (
        {"transform": [*transform]} if transform else {}
    )


def frame(title: str, description: str, height: int, subtitle: str = "") -> Json:
    """Our width, a title, and the words that stand in for a chart on a screen reader."""
    return {
        "width": WIDTH,
        "height": height,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "title": {"text": title} | ({"subtitle": subtitle.split("\n")} if subtitle else {}),
        "description": description,
    }


def shown(rows: Sequence[Json], layers: Sequence[Json], framed: Json, **more: Json) -> Markup:
    spec = (
        {"data": {"values": rows}, "layer": layers, "config": THEME | number_signs()}
        | framed
        | more
    )
    text = json.dumps(spec, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    return element(text, framed["description"])
