"""Generate notebooks/jupyter/ from the marimo notebooks: `python tools/make_ipynb.py [NAME…]`."""

import json
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def to_ipynb(notebook: Path) -> str:
    # Its command line, run in this process: starting it afresh for each notebook takes minutes.
    marimo = entry_points(group="console_scripts")["marimo"].load()
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "exported.ipynb"
        export = ["export", "ipynb", "--sort", "top-down", str(notebook), "-o", str(output)]
        marimo(export, standalone_mode=False)
        cells = json.loads(output.read_text("utf-8"))["cells"]
    document = {
        "cells": [_plain(number, cell) for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _plain(number: int, cell: dict[str, Any]) -> dict[str, Any]:
    """Without what changes from one marimo version to the next. Hidden code stays folded."""
    config = cell["metadata"].get("marimo", {}).get("config", {})
    folded = cell["cell_type"] == "code" and config.get("hide_code")
    metadata = {"jupyter": {"source_hidden": True}} if folded else {}
    return cell | {"id": f"cell-{number}", "metadata": metadata}


if __name__ == "__main__":
    (NOTEBOOKS / "jupyter").mkdir(exist_ok=True)
    for source in [NOTEBOOKS / f"{name}.py" for name in sys.argv[1:]] or NOTEBOOKS.glob("*.py"):
        target = NOTEBOOKS / "jupyter" / f"{source.stem}.ipynb"
        target.write_text(to_ipynb(source), "utf-8", newline="\n")
