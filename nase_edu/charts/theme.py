"""Gives an Altair chart our look."""

from collections.abc import Iterable, Mapping
from typing import Any

import altair as alt

from nase_edu.charts.plain import frame

Chart = alt.TopLevelMixin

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
        **frame(title, description, height, subtitle), usermeta=_FRAMED
    )
    return finished


def colours(palette: Mapping[str, str]) -> alt.Scale:
    return alt.Scale(domain=list(palette), range=list(palette.values()))
