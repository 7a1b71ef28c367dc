"""Exercises that check an answer and name the slip, and the checks before and after."""

from markupsafe import Markup

from nase_edu.figures.exercise import question, solution
from nase_edu.figures.pieces import join, note, prose, tag
from nase_edu.panels.base import Widget, script, style
from nase_edu.panels.learner import current_learner
from nase_edu.support import Json
from nase_edu.support.errors import check_choice
from nase_edu.teaching.bank import CHECKS, exercise, exercises
from nase_edu.teaching.exercise import Exercise, Verdict
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.recipes.code import code_exercise

PROGRESS_FILE = "nase-progress.json"
FORMS = {
    "probability": "A fraction, decimal or percentage",
    "bits": "A number of bits",
    "number": "A number",
}


class Sheet(Widget):
    """Some text, perhaps a place to answer, a verdict and some buttons."""

    _esm = script("questions.js")
    _css = style()

    def __init__(self) -> None:
        self._store = current_learner().store()
        self._verdict: Verdict | None = None
        self._typed = ""  # the answer that the verdict is about
        super().__init__()
        self._show()

    def _view(self) -> Json:
        raise NotImplementedError

    def _take(self, kind: str, move: Json) -> None:
        """Any move but a download."""

    def _act(self, kind: str, move: Json) -> None:
        if kind == "download":
            self._download(PROGRESS_FILE, self._store.export())
        else:
            self._take(kind, move)
        self._show()

    def _show(self) -> None:
        view, verdict = self._view(), self._verdict
        slip = verdict and verdict.mistake and verdict.mistake.name
        if self._store.problem:  # in a notebook, what is unsaved lives only in this kernel
            view["buttons"] = view.get("buttons", {}) | {"download": "Download my progress"}
        self.view = view | {
            "verdict": verdict
            and {"status": verdict.status, "reply": verdict.reply, "slip": slip, "of": self._typed},
            "warning": trouble(self._store),
        }

    def still(self) -> Markup:
        view = self.view
        options = (view.get("answer") or {}).get("options")
        return join(
            [
                tag("h3", view["title"]),
                Markup(view["html"]),
                options and tag("ul", *(tag("li", option) for option in options)),
                view["verdict"] and tag("p", f"{self._typed} {view['verdict']['reply']}"),
            ]
        )

    def _summary(self) -> str:
        return f"{self.view.get('kicker')}: {self.view.get('title')}."


def trouble(store: ProgressStore) -> str:
    left = "The file was left as it is, and your progress is not being saved."
    return f"{store.problem} {left}" if store.problem else ""


def _asking(item: Exercise) -> Json:
    options = [option.label for option in item.options] if item.kind == "choice" else None
    answer = {"options": options, "form": FORMS.get(item.kind)}
    return {"key": f"{item.id} {item.draw}", "html": str(question(item)), "answer": answer}


def _hint(text: str) -> Markup:
    return tag("details", tag("summary", "Hint"), tag("p", text))


class Question(Sheet):
    def __init__(self, id: str) -> None:
        self._id, self._solution = id, False
        super().__init__()

    @property
    def _exercise(self) -> Exercise:
        return exercise(self._id, self._store.read().work(self._id).draw)

    def _take(self, kind: str, move: Json) -> None:
        item = self._exercise
        if move.get("key") != _asking(item)["key"]:  # a click on numbers that have been replaced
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
            self._store.update(lambda progress: progress.redrawn(item.id))

    def _view(self) -> Json:
        item, work = self._exercise, self._store.read().work(self._id)
        if work.typed and not self._verdict:
            self._typed, self._verdict = work.typed, item.mark(work.typed)
        # No answer shows before the reader has committed to one.
        buttons = {"solution": "Show the solution"} if work.typed and not self._solution else {}
        worked = self._solution and join([tag("strong", "Worked solution"), solution(item)])
        kicker = "Beyond the game" if item.outside else "Your turn"
        return _asking(item) | {
            "kicker": kicker + " · ✓ solved" * work.solved,
            "title": item.title,
            "typed": work.typed,
            "hint": str(_hint(item.hint)),
            "after": str(worked or ""),
            "buttons": buttons | ({"fresh": "New numbers"} if item.fresh else {}),
        }


class CodeQuestion(Sheet):
    def __init__(self, lesson: int, function: object) -> None:
        self._task, self._editable = code_exercise(lesson), current_learner().sees_code
        super().__init__()
        if self._editable:
            self._verdict = verdict = self._task.check(function)
            self._store.update(lambda progress: progress.tried(self._task.id, verdict))
            self._show()

    def _view(self) -> Json:
        task = self._task
        where = note("Write it in the cell above, and run that cell and this one.")
        if not self._editable:
            command = tag("code", "nase lessons my-lessons --open marimo")
            where = join(
                [_code(task.starter), note("To write code and have it checked: ", command)]
            )
        worked = tag("details", tag("summary", "A solution"), _code(task.solution))
        return {
            "key": task.id,
            "kicker": "Optional Python",
            "title": task.title,
            "html": str(join([prose(task.task), where])),
            "hint": str(join([_hint(task.hint), worked])),
        }


def _code(text: str) -> Markup:
    return tag("pre", tag("code", text), tabindex=0)


class Check(Sheet):
    """One item at a time, with no verdicts on the way: it measures, and does not teach."""

    def __init__(self, name: str) -> None:
        check_choice("check", name, CHECKS)
        self._name, self._items = name, exercises(name)
        super().__init__()

    def _waiting(self) -> list[Exercise]:
        answered = self._store.read().checks
        return [item for item in self._items if item.id not in answered]

    def _take(self, kind: str, move: Json) -> None:
        self._verdict = None
        item, typed = next(iter(self._waiting()), None), str(move.get("value", ""))
        if item and move.get("key") == _asking(item)["key"]:
            if kind == "skip":
                self._store.update(lambda progress: progress.skipped(item))
            elif (verdict := item.mark(typed)).counts:
                self._store.update(lambda progress: progress.answered(item, typed))
            else:
                self._typed, self._verdict = typed, verdict

    def _view(self) -> Json:
        if not (waiting := self._waiting()):
            return {
                "key": "done",
                "kicker": "Finished",
                "title": "Your result",
                "html": self._result(),
            }
        number = len(self._items) - len(waiting) + 1
        return _asking(waiting[0]) | {
            "kicker": f"Question {number} of {len(self._items)}",
            "title": waiting[0].title,
            "submit": "Next",
            "buttons": {"skip": "I don’t know"},
        }

    def _result(self) -> str:
        progress = self._store.read()
        before, now = progress.score("before"), progress.score(self._name)
        told = f"You got {now.right} of {now.total}."
        if self._name == "before":
            return str(tag("p", f"{told} That is only your starting line. The course comes next."))
        if before.finished:
            told += f" Before the course you got {before.right}."
        reviews = [
            tag(
                "details",
                tag("summary", f"{'✓' if progress.got_right(item.id) else '✗'} {item.title}"),
                question(item),
                tag("p", f"Your answer: {progress.checks[item.id].typed or 'none'}."),
                solution(item),
                note(f"Lesson {item.lesson} teaches this."),
            )
            for item in self._items
        ]
        return str(join([tag("p", tag("strong", told)), *reviews]))


def ask(id: str) -> Sheet:
    """The exercise with this id, or the whole check "before" or "after"."""
    return Check(id) if id in CHECKS else Question(id)


def check_code(lesson: int, function: object) -> Sheet:
    """A lesson's Python task, with the verdict on the reader's function."""
    return CodeQuestion(lesson, function)
