"""Charts that Altair made beforehand, and that only lack their numbers. This needs no Altair."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from markupsafe import Markup

from nase_edu.support import Json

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


@cache
def _spec(name: str) -> Json:
    spec: Json = json.loads((SPECS / f"{name}.json").read_text("utf-8"))
    return spec
