"""What exercises and checks share: a question, a place to answer, and a verdict."""

from markupsafe import Markup

from nase_edu.figures.cast import Mood, portrait
from nase_edu.figures.lesson.exercise import question
from nase_edu.figures.pieces import join, tag, text
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Exercise, Verdict
from nase_edu.teaching.learners.progress_store import ProgressStore

PROGRESS_FILE = english("nase-progress.json")
MOODS: dict[str, Mood] = {"right": "delighted", "wrong": "thinking"}
FORMS = {
    "probability": english("A fraction, decimal or percentage"),
    "percentage": english("A percentage"),
    "bits": english("A number of bits"),
    "number": english("A number"),
}


class Sheet(Panel):
    """Some text, perhaps a place to answer, a verdict and some buttons."""

    script = ("questions", "questions")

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
            self.download(tr(PROGRESS_FILE), self._store.export())
        else:
            self._take(kind, move)
        self._show()

    def _show(self) -> None:
        view: Json = {"verdict": None, "warning": self._store.warning, "done": True} | self._view()
        if verdict := self._verdict:
            view["verdict"] = told(verdict) | {"of": self._typed}
        if self._store.problem:  # in a notebook, what is unsaved lives only in this kernel
            view["buttons"] = view.get("buttons", {}) | {"download": tr("Download my progress")}
        view |= {"heading": text(view["title"]), "face": portrait(mood=_mood(view))}
        self.show(done=view.pop("done"), view=view)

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


def _mood(view: Json) -> Mood:
    """The Inspector's, on the latest thing that he has judged."""
    parts = view.get("bench"), view.get("diagram"), view
    verdict: Json = next((part["verdict"] for part in parts if part and part.get("verdict")), {})
    return MOODS.get(verdict.get("status", ""), "calm")


def told(verdict: Verdict) -> Json:
    slip = verdict.mistake.name if verdict.mistake else ""
    return {"status": verdict.status, "slip": text(slip), "reply": text(verdict.reply)}


def kicker(words: str, solved: bool) -> str:
    return tr("{kicker} · ✓ solved", kicker=words) if solved else words


def key_of(item: Exercise) -> str:
    return f"{item.id} {item.draw}"


def asking(item: Exercise) -> Json:
    answer: Json = {"form": tr(FORMS[item.kind]) if item.kind in FORMS else None}
    if item.kind == "choice":
        options = [option.label for option in item.options]
        answer = {"options": options, "labels": list(map(text, options))}
    return {"key": key_of(item), "html": question(item), "answer": answer}


def hint(words: str) -> Markup:
    return tag("details", tag("summary", tr("Hint")), tag("p", text(words))) if words else Markup()
