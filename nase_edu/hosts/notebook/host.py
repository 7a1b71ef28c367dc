"""Whose notebook this is, which course it lies in, and how it links to the next."""

import sys
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from nase_edu.hosts.folders import FolderStorage
from nase_edu.panels.panel import Panel
from nase_edu.support.files import home
from nase_edu.support.language import speak_by_default, spoken
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import course_around, language_around
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.package import PACKAGE
from nase_edu.teaching.learners.learner import Learner


class NotebookHost:
    panels_can_link = False  # a link inside a widget cannot open a notebook
    class_link: str | None = None
    package = PACKAGE
    lesson = None

    def __init__(self) -> None:
        marimo = sys.modules.get("marimo")
        self._marimo = marimo if marimo and marimo.running_in_notebook() else None
        self._served = bool(self._marimo and self._marimo.app_meta().mode == "run")
        self._folder = (self._marimo and self._marimo.notebook_dir()) or Path.cwd()
        speak_by_default(language_around(self._folder))

    @cached_property
    def learner(self) -> Learner:
        # `marimo run` cannot tell its visitors apart.
        if self._served:
            return Learner(MemoryStorage(), sole=True)
        return _learner(home() / "learners" / "notebook")

    @cached_property
    def course(self) -> Course:
        return course_around(self._folder, spoken())

    @property
    def prefix(self) -> str:
        return self.course.prefix

    def link(self, page: str) -> str | None:
        return None if self._served else f"?file={page}.py" if self._marimo else f"{page}.ipynb"

    def present(self, panel: Panel) -> Any:
        from nase_edu.hosts.notebook.widget import as_widget  # anywidget is slow to import

        return as_widget(panel)


@cache
def _learner(folder: Path) -> Learner:
    return Learner(FolderStorage(folder), sees_code=True)
