"""A few mixed problems that have come due."""

from nase_edu.panels.panel import Panel
from nase_edu.teaching.courses import Course
from nase_edu.teaching.progress_store import ProgressStore


class Review(Panel):
    scripts = ("questions.js",)

    def __init__(self, store: ProgressStore, course: Course) -> None:
        self._store, self._course = store, course
        super().__init__()
