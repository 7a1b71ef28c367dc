"""Charts that Altair made beforehand, and that only lack their numbers. This needs no Altair."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from nase_edu.support import Json
from nase_edu.support.language import ENGLISH, by_language, spoken, tr

SPECS = Path(__file__).with_name("specs")
ROW_HEIGHT = 17


def live(
    name: str, told: str, height: int, data: Mapping[str, Sequence[Json]], **params: object
) -> Markup:
    """The chart in `specs/<name>.json`, given its named data, and the values that it refers to."""
    values = [{"name": key, "value": value} for key, value in params.items()]
    spec = _spec(name) | {"description": told, "height": height, "datasets": data, "params": values}
    return element(json.dumps(spec, separators=(",", ":"), ensure_ascii=False), told)


def element(spec: str, told: str, classes: str = "nase-chart") -> Markup:
    """Holds a spec, for `panels/web/chart.js` to draw."""
    place = Markup('<div class="{}" data-told="{}" data-chart="{}"></div>')
    return place.format(classes, told, spec)


def number_signs() -> Json:
    """For a spec's config, so that axes and tooltips write numbers as the language does."""
    if (language := spoken()) is ENGLISH:
        return {}
    signs = {"decimal": language.decimal, "thousands": language.thousands, "grouping": [3]}
    sign = language.percent.format("")  # Vega can put it only after the number
    return {"locale": {"number": signs | {"percent": sign, "currency": ["", ""]}}}


@by_language
def _spec(name: str) -> Json:
    spec: Json = _translated(json.loads((SPECS / f"{name}.json").read_text("utf-8")))
    return spec | {"config": spec["config"] | number_signs()}


def _translated(part: Any, key: str = "") -> Any:
    if isinstance(part, dict):
        return {key: _translated(value, key) for key, value in part.items()}
    if isinstance(part, list):
        return [_translated(each, key) for each in part]
    return tr(part) if isinstance(part, str) and key in ("title", "subtitle", "text") else part
