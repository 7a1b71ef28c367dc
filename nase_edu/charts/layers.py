"""Charts that their user goes on editing, and the pieces that they are built from.

Altair will not layer a chart that has a `config`, so each piece carries its own look. Encodings
are dictionaries: Altair's builders check every piece, too slowly for a slider.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import altair as alt

from nase_edu.charts.palette import GOLD
from nase_edu.charts.plain import FONT, LEGEND, TITLE, mark, name
from nase_edu.charts.theme import Themed
from nase_edu.support import Json

PLOT_WIDTH = 220  # with its labels, a chart fits a phone


class Offline:
    """Altair's own output loads Vega from the internet. JupyterLab has a Vega, so we use that."""

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        from nase_edu.charts.drawing import for_jupyter

        publish_display_data(*for_jupyter(self))  # type: ignore[no-untyped-call]

    def __or__(self: Any, other: Any) -> Any:
        return Beside(hconcat=[self, other]).resolve_scale(color="independent")

    def __and__(self: Any, other: Any) -> Any:
        return Above(vconcat=[self, other]).resolve_scale(color="independent")


class Layers(Offline, Themed, alt.LayerChart):
    """A LayerChart of ours."""


class Beside(Offline, alt.HConcatChart):
    """`ours | another`"""


class Above(Offline, alt.VConcatChart):
    """`ours & another`"""


def layered(
    frame: Any, *layers: alt.Chart, title: str, subtitle: str, description: str, height: int
) -> alt.LayerChart:
    heading: Any = TITLE | {"text": title, "subtitle": subtitle.split("\n"), "font": FONT}
    view: Any = {"stroke": None}
    return Layers(
        data=frame,
        layer=layers,
        title=heading | {"subtitleFont": FONT},
        description=description,
        width=PLOT_WIDTH,
        height=height,
        view=view,
    )


def layer(kind: str, encoding: Json, *transform: Any, **looks: Any) -> alt.Chart:
    return as_chart(mark(kind, encoding, *transform, **looks))


def as_chart(plain: Json) -> alt.Chart:
    channels = alt.FacetedEncoding()
    for channel, definition in plain["encoding"].items():
        channels[channel] = definition
    return alt.Chart(**{**plain, "encoding": channels})


def coloured(field: str, colours: Mapping[str, str], labels: Mapping[str, str]) -> Json:
    """Colours by `field`, with a legend that spells its values out."""
    legend = LEGEND | {"labelExpr": f"{dict(labels)}[datum.value]", "labelFont": FONT}
    legend |= {"columnPadding": 6, "labelOffset": 2, "offset": 6}
    scale = {"domain": list(colours), "range": list(colours.values())}
    return name(field, scale=scale, legend=legend)


@cache
def picked(*fields: str) -> alt.Parameter:
    """A click picks the rows that share these fields. Charts side by side share a selection."""
    return alt.selection_point("_".join(["picked", *fields]), fields=list(fields))


def lit(selection: alt.Parameter, strength: float = 1) -> Json:
    """An opacity: once something is picked, the rest fades."""
    return {"condition": {"param": selection.name, "value": strength}, "value": strength * 0.3}


def band(y: Json, *fields: str) -> alt.Chart:
    """Behind each row: something wide to click on, which lights up when it is picked."""
    glow = {"param": picked(*fields).name, "empty": False, "value": 0.3}
    encoding = {"y": y, "opacity": {"condition": glow, "value": 0}}
    once = {"aggregate": [], "groupby": [y["field"], *fields]}
    return layer("rect", encoding, once, color=GOLD, cursor="pointer").add_params(picked(*fields))
