"""Any Altair chart as SVG, and as a spec for a page to bring to life. Nothing is fetched."""

import re
from typing import Any

import altair as alt
import msgspec
import narwhals.stable.v1 as nw
import vl_convert
from markupsafe import Markup, escape

from nase_edu.charts.plain import THEME
from nase_edu.charts.prebuilt import element, number_signs
from nase_edu.charts.theme import is_ours
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr

UNDESCRIBED = english("A chart")
JUPYTER_VEGA = "application/vnd.vega.v5+json"


def to_svg(chart: Any) -> Markup:
    return svg_of(_json(spec_of(chart)))


def to_live(chart: Any) -> Markup:
    """An element that holds the spec, for `panels/web/chart.js` to draw."""
    spec = spec_of(chart)
    text = _json(spec)
    classes = "nase-chart" if is_ours(chart) else "nase-chart nase-own-chart"
    if re.search(r'"type":"interval"|"nearest":true', text):  # Vega measures in unscaled pixels
        classes += " nase-unscaled"
    return element(text, spec.get("description") or tr(UNDESCRIBED), classes)


def for_jupyter(chart: Any, picture: bool = True) -> tuple[Json, Json]:
    """An output and its metadata: live by JupyterLab's own Vega, and a picture anywhere else.

    JupyterLab's Vega-Lite is much older than Altair's, so it is given what ours compiles.
    """
    spec = spec_of(chart)
    text = _json(spec)
    # The picture comes first, since it says why a chart cannot be drawn.
    output: Json = {"image/svg+xml": str(svg_of(text, True))} if picture else {}
    output[JUPYTER_VEGA] = vl_convert.vegalite_to_vega(text)
    options = {"embed_options": {"renderer": "svg", "actions": False}}
    return output | {"text/plain": spec.get("description", tr(UNDESCRIBED))}, {
        JUPYTER_VEGA: options
    }


def svg_of(text: str, on_white: bool = False) -> Markup:
    """Draw a spec. An image cannot take its page's ink, and so needs to be `on_white`."""
    spec = msgspec.json.decode(text)
    if on_white:
        spec.setdefault("background", "white")
    try:
        svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    except ValueError as error:
        cause = " ".join(str(error).splitlines()[:2])
        raise BadInput(f"This chart cannot be drawn, and may fetch nothing. {cause}") from None
    svg = re.sub(r' (xlink:)?href="(?!data:)[^"]*"', "", svg)
    label = escape(spec.get("description") or tr(UNDESCRIBED))
    return Markup(svg.replace("<svg ", f'<svg role="img" aria-label="{label}" ', 1))


def spec_of(chart: Any) -> Json:
    plain = _with_rows(chart)
    spec: Json = plain.to_dict(validate=False)
    spec.pop("usermeta", None)  # it could name files for the page to fetch
    if is_ours(chart):  # what its user configured counts, but not what Altair's theme did
        own = plain.config if plain.config is not alt.Undefined else {}
        own = (alt.Config(**own) if isinstance(own, dict) else own).to_dict(validate=False)
        spec["config"] = (
            THEME
            | number_signs()
            | {
                key: THEME[key] | value if isinstance(THEME.get(key), dict) else value
                for key, value in own.items()
            }
        )
    return spec


def _json(spec: Json) -> str:
    return msgspec.json.encode(spec).decode()  # NaN becomes null, which a browser can read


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
            chart[key] = typed = type(part)()  # filled afterwards, since checking is slow
            for name, value in part.to_dict(validate=False, context={"data": frame}).items():
                typed[name] = value
    for key in ("layer", "hconcat", "vconcat", "concat"):
        if isinstance(parts := getattr(chart, key, None), list):
            chart[key] = [_with_rows(each, frame) for each in parts]
    if isinstance(getattr(chart, "spec", None), alt.SchemaBase):
        chart.spec = _with_rows(chart.spec, frame)
    return chart
