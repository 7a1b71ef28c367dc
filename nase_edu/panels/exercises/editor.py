"""A Python task to write in the page. It is only for a host that runs on the learner's device."""

import io
from contextlib import redirect_stdout, suppress
from typing import Any

from markupsafe import Markup

from nase_edu.figures.pieces import prose, tag, text
from nase_edu.panels.exercises.code_question import CodeQuestion, code, source_of
from nase_edu.panels.exercises.sheet import kicker
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.teaching.exercises.code_check import CodeTask
from nase_edu.teaching.exercises.exercise import Verdict
from nase_edu.teaching.learners.progress_store import ProgressStore

MOST_LETTERS, MOST_PRINTED = 20_000, 2_000


class Editor(Panel):
    """Code is kept before it is run, and is run only when asked: it may have to be stopped."""

    script = ("questions", "editor")

    def __init__(self, store: ProgressStore, task: CodeTask, starter: Any) -> None:
        self._store, self._task, self._starter = store, task, starter
        self._file = f"code/{task.id}.py"
        super().__init__()
        self._show()

    @classmethod
    def in_place_of(cls, question: CodeQuestion) -> "Editor":
        return cls(question.store, question.task, question.function)

    def summary(self) -> str:
        return f"{tr('Optional Python')}: {self._task.title}."

    def act(self, kind: str, move: Json) -> None:
        source, task, printed = str(move.get("value", "")), self._task, io.StringIO()
        if len(source) > MOST_LETTERS:
            raise BadInput(tr("That is more than {most:,} characters of code.", most=MOST_LETTERS))
        with suppress(BadInput):
            self._store.storage.write(self._file, source.encode(errors="replace"))
        with redirect_stdout(printed):
            verdict = task.check_source(source, self._starter.__globals__)
        self._store.update(lambda progress: progress.tried(task.id, verdict))
        self._show(verdict, printed.getvalue())

    def _show(self, verdict: Verdict | None = None, printed: str = "") -> None:
        task, starter = self._task, source_of(self._starter)
        kept = self._store.storage.read(self._file, 4 * MOST_LETTERS)
        helps = {tr("Hint"): task.hint and tag("p", text(task.hint))}
        helps[tr("A solution")] = task.solution and code(task.solution)
        view = {
            "key": task.id,
            "kicker": kicker(tr("Optional Python"), self._store.read().work(task.id).solved),
            "heading": text(task.title),
            "html": prose(task.task),
            "starter": starter,
            "code": kept.decode(errors="replace") if kept else starter,
            "verdict": verdict and {"status": verdict.status, "reply": verdict.reply},
            "printed": printed[:MOST_PRINTED] + "…" * (len(printed) > MOST_PRINTED),
            "helps": Markup().join(
                tag("details", tag("summary", name), body) for name, body in helps.items() if body
            ),
        }
        self.show(view=view)
