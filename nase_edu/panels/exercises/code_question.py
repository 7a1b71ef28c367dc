"""A lesson's Python task, with the verdict on the reader's function."""

import inspect
import textwrap
from typing import Any

from markupsafe import Markup

from nase_edu.figures.pieces import join, note, prose, tag
from nase_edu.panels.exercises.sheet import Sheet, hint
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.teaching.courses.courses import OWN
from nase_edu.teaching.exercises.code_check import CodeTask
from nase_edu.teaching.learners.progress_store import ProgressStore


class CodeQuestion(Sheet):
    """Where the reader cannot edit code, it shows the function as it stands, and checks nothing."""

    def __init__(
        self, store: ProgressStore, task: CodeTask, function: object, editable: bool
    ) -> None:
        self.task, self.function, self._editable = task, function, editable
        self.store = store
        super().__init__(store)
        if editable:
            self._verdict = verdict = task.check(function)
            store.update(lambda progress: progress.tried(task.id, verdict))
            self._show()

    def _view(self) -> Json:
        task = self.task
        where = note(tr("Write it in the cell above, and run that cell and this one."))
        if not self._editable:
            ours = "nase lessons my-lessons --open marimo"
            command = tag("code", "marimo edit" if task.id.startswith(OWN) else ours)
            how = note(tr("To write code and have it checked: {command}", command=command))
            where = join([code(source_of(self.function)), how])
        worked = tag("details", tag("summary", tr("A solution")), code(task.solution))
        return {
            "key": task.id,
            "kicker": tr("Optional Python"),
            "title": task.title,
            "html": join([prose(task.task), where]),
            "hint": join([hint(task.hint), worked if task.solution else None]),
        }


def code(source: str) -> Markup:
    return tag("pre", tag("code", source), tabindex=0)


def source_of(function: Any) -> str:
    return textwrap.dedent(inspect.getsource(function)).strip()
