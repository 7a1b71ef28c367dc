"""Exercises that check an answer and name the slip."""

import inspect
import textwrap
from functools import cache
from typing import Any

from markupsafe import Markup

from nase_edu.figures.exercise import question, solution
from nase_edu.figures.pieces import join, note, prose, tag, text
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.teaching.code_check import CodeTask
from nase_edu.teaching.courses import OWN
from nase_edu.teaching.exercise import Exercise, Verdict
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.recipe import Recipe

PROGRESS_FILE = "nase-progress.json"
FORMS = {
    "probability": "A fraction, decimal or percentage",
    "percentage": "A percentage",
    "bits": "A number of bits",
    "number": "A number",
}


class Sheet(Panel):
    """Some text, perhaps a place to answer, a verdict and some buttons."""

    scripts = ("questions.js",)

    def __init__(self, store: ProgressStore) -> None:
        self._store = store
        self._verdict: Verdict | None = None
        self._typed = ""  # the answer that the verdict is about
        super().__init__()
        self._show()

    def _view(self) -> Json:
        raise NotImplementedError

    def _take(self, kind: str, move: Json) -> None:
        """Any move but a download."""

    def act(self, kind: str, move: Json) -> None:
        if kind == "download":
            self.download(PROGRESS_FILE, self._store.export())
        else:
            self._take(kind, move)
        self._show()

    def _show(self) -> None:
        view: Json = {"verdict": None, "warning": self._store.warning, "done": True} | self._view()
        if verdict := self._verdict:
            slip = verdict.mistake and verdict.mistake.name
            told = {"reply": text(verdict.reply), "slip": text(slip or ""), "of": self._typed}
            view["verdict"] = told | {"status": verdict.status}
        if self._store.problem:  # in a notebook, what is unsaved lives only in this kernel
            view["buttons"] = view.get("buttons", {}) | {"download": "Download my progress"}
        self.show(done=view.pop("done"), view=view | {"heading": text(view["title"])})

    def still(self) -> Markup:
        view = self.shown["view"]
        labels = (view.get("answer") or {}).get("labels")
        return join(
            [
                tag("h3", view["heading"]),
                view["html"],
                labels and tag("ul", *(tag("li", label) for label in labels)),
                view["verdict"] and tag("p", self._typed, " ", view["verdict"]["reply"]),
            ]
        )

    def summary(self) -> str:
        return "{kicker}: {title}.".format_map(self.shown["view"])


def key_of(item: Exercise) -> str:
    return f"{item.id} {item.draw}"


def asking(item: Exercise) -> Json:
    answer: Json = {"form": FORMS.get(item.kind)}
    if item.kind == "choice":
        options = [option.label for option in item.options]
        answer = {"options": options, "labels": list(map(text, options))}
    return {"key": key_of(item), "html": question(item), "answer": answer}


def _hint(words: str) -> Markup:
    return tag("details", tag("summary", "Hint"), tag("p", text(words))) if words else Markup()


class Question(Sheet):
    def __init__(self, store: ProgressStore, recipe: Recipe, help: str | None = None) -> None:
        self._help = help
        self._recipe, self._drawn, self._solution = recipe, cache(recipe.exercise), False
        super().__init__(store)

    @property
    def _exercise(self) -> Exercise:
        return self._drawn(self._store.read().work(self._recipe.id).draw)

    def _take(self, kind: str, move: Json) -> None:
        item = self._exercise
        if move.get("key") != key_of(item):  # a click on numbers that have been replaced
            self._verdict = None
        elif kind == "answer":
            typed = str(move["value"])
            self._typed, self._verdict = typed, item.mark(typed)
            self._store.update(lambda progress: progress.answered(item, typed))
        elif kind == "solution":
            self._solution = True
            self._store.update(lambda progress: progress.saw_solution(item.id))
        elif kind == "fresh" and item.fresh:
            self._verdict, self._solution = None, False
            draw = self._recipe.draw_after(item.draw)
            self._store.update(lambda progress: progress.redrawn(item.id, draw))

    def _view(self) -> Json:
        item, progress = self._exercise, self._store.read()
        work, typed = progress.work(item.id), progress.last_answer(item)
        if typed and not self._verdict:
            self._typed, self._verdict = typed, item.mark(typed)
        # No answer shows before the reader has committed to one.
        buttons = {"solution": "Show the solution"} if work.typed and not self._solution else {}
        worked = self._solution and join([tag("strong", "Worked solution"), solution(item)])
        kicker = "Beyond the game" if item.outside else "Your turn"
        return asking(item) | {
            "kicker": kicker + " · ✓ solved" * work.solved,
            "title": item.title,
            "typed": typed,
            "done": work.solved or work.solution_seen,
            "hint": _hint(item.hint),
            "after": worked or "",
            "buttons": buttons | ({"fresh": "New numbers"} if item.fresh else {}),
        }


class CodeQuestion(Sheet):
    """Where the reader cannot edit code, it shows the function as it stands, and checks nothing."""

    def __init__(
        self, store: ProgressStore, task: CodeTask, function: object, editable: bool
    ) -> None:
        self._task, self._function, self._editable = task, function, editable
        super().__init__(store)
        if editable:
            self._verdict = verdict = task.check(function)
            store.update(lambda progress: progress.tried(task.id, verdict))
            self._show()

    def _view(self) -> Json:
        task = self._task
        where = note("Write it in the cell above, and run that cell and this one.")
        if not self._editable:
            ours = "nase lessons my-lessons --open marimo"
            command = tag("code", "marimo edit" if task.id.startswith(OWN) else ours)
            how = note("To write code and have it checked: ", command)
            where = join([code(source_of(self._function)), how])
        worked = tag("details", tag("summary", "A solution"), code(task.solution))
        return {
            "key": task.id,
            "kicker": "Optional Python",
            "title": task.title,
            "html": join([prose(task.task), where]),
            "hint": join([_hint(task.hint), worked if task.solution else None]),
        }


def code(source: str) -> Markup:
    return tag("pre", tag("code", source), tabindex=0)


def source_of(function: Any) -> str:
    return textwrap.dedent(inspect.getsource(function)).strip()
