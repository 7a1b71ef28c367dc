"""Whose notebook this is, and so where their progress and games are kept."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from nase_edu.support.files import home
from nase_edu.teaching.progress import Progress
from nase_edu.teaching.progress_store import ProgressStore


class _Unkept(ProgressStore):
    def __init__(self) -> None:
        self.problem, self._latest = None, Progress()

    def read(self) -> Progress:
        return self._latest

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        self._latest = change(self._latest)
        return self._latest


@cache
def _store_in(folder: Path) -> ProgressStore:
    """One for all of a learner's widgets, so that they share what could not be saved."""
    return ProgressStore(folder)


@dataclass(frozen=True)
class Learner:
    folder: Path | None  # None where visitors cannot be told apart, so nothing is kept
    place: Literal["app", "marimo run", "marimo edit", "jupyter"] = "jupyter"
    flags: Mapping[str, Any] = field(default_factory=dict)  # those given to `nase`

    def store(self) -> ProgressStore:
        return _store_in(self.folder) if self.folder else _Unkept()

    def take_over(self, other: "Learner") -> None:
        """They are one person: merge the progress, and move over any game or deck we lack."""
        if not (self.folder and other.folder and other.folder.is_dir()):
            return
        theirs = other.store().read()
        self.store().update(lambda progress: progress.merged(theirs))
        for path in list(other.folder.glob("*/**/*.*")):
            if not (ours := self.folder / path.relative_to(other.folder)).exists():
                with suppress(OSError):  # then it stays where it was
                    ours.parent.mkdir(parents=True, exist_ok=True)
                    path.rename(ours)

    @property
    def sees_code(self) -> bool:
        return self.place in ("marimo edit", "jupyter")


_VISITOR: ContextVar[Learner | None] = ContextVar("visitor", default=None)


def learner_folder(name: str) -> Path:
    return home() / "learners" / name


@contextmanager
def visiting(learner: Learner) -> Iterator[None]:
    """The app says whose page it is making."""
    token = _VISITOR.set(learner)
    try:
        yield
    finally:
        _VISITOR.reset(token)


def current_learner() -> Learner:
    """Whoever is reading this notebook."""
    if visitor := _VISITOR.get():
        return visitor
    marimo = sys.modules.get("marimo")
    if not (marimo and marimo.running_in_notebook()):
        return Learner(learner_folder("notebook"))
    if marimo.app_meta().mode == "run":
        return Learner(None, "marimo run")
    return Learner(learner_folder("notebook"), "marimo edit")
