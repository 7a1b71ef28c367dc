"""Whose notebook this is, and so where their progress and games are kept."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nase_edu.files import home


@dataclass(frozen=True)
class Learner:
    folder: Path | None  # None where visitors cannot be told apart, so nothing is kept
    in_app: bool = False
    flags: Mapping[str, Any] = field(default_factory=dict)  # those given to `nase`


def current_learner() -> Learner:
    marimo = sys.modules.get("marimo")
    if marimo and marimo.running_in_notebook():
        meta = marimo.app_meta()
        if meta.request and (visit := meta.request.meta.get("nase")):
            return Learner(home() / "learners" / visit["learner"], True, visit["flags"])
        if meta.mode == "run":
            return Learner(None)
    return Learner(home() / "learners" / "notebook")
