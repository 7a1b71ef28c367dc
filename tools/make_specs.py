"""Write the debrief's charts as Vega-Lite, into `charts/specs`: `python tools/make_specs.py`."""

import json
from typing import Any

from nase_edu.charts.debrief import CHARTS
from nase_edu.charts.drawing import spec_of
from nase_edu.charts.prebuilt import SPECS

# The first names Altair's version. The others are filled in when a chart is shown.
LEFT_OUT = ("$schema", "description", "height")


def specs() -> dict[str, dict[str, Any]]:
    """By file name."""
    return {
        f"{chart.__name__}.json": {
            key: value for key, value in spec_of(chart()).items() if key not in LEFT_OUT
        }
        for chart in CHARTS
    }


if __name__ == "__main__":
    for name, spec in specs().items():
        text = json.dumps(spec, ensure_ascii=False, sort_keys=True)
        (SPECS / name).write_text(f"{text}\n", "utf-8", newline="\n")
