"""How far a learner has come, and their progress as a file."""

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.panels.base import Widget, script, style, uploaded
from nase_edu.panels.learner import current_learner
from nase_edu.panels.links import COURSE, link_to
from nase_edu.panels.questions import PROGRESS_FILE, trouble
from nase_edu.support import Json
from nase_edu.support.words import plural
from nase_edu.teaching.bank import CHECKS
from nase_edu.teaching.progress import Score

NOT_KEPT = (
    "Progress is not kept here, since visitors cannot be told apart. The nase command keeps it."
)


class Journey(Widget):
    _esm = script("journey.js")
    _css = style()

    def __init__(self) -> None:
        learner = current_learner()
        self._store, self._kept = learner.store(), bool(learner.folder)
        # Elsewhere a link inside a widget cannot open a notebook; `onward` has those.
        self._links = {page: link_to(page) for page in COURSE if learner.place == "app"}
        super().__init__(view=self._view())

    def _summary(self) -> str:
        return "The eight lessons, and how far you have come in each."

    def still(self) -> Markup:
        steps = self.view["steps"]
        return tag("ul", *(tag("li", f"{step['title']}: {step['state']}") for step in steps))

    def _act(self, kind: str, move: Json) -> None:
        told = ""
        if kind == "download":
            self._download(PROGRESS_FILE, self._store.export())
        elif kind == "load":
            content, name = uploaded(move)
            before = self._store.read()
            after = self._store.load(content, name)
            solved = plural(sum(each.solved for each in after.summary()), "exercise")
            news = "It held nothing new." if after == before else f"You have now solved {solved}."
            told = f"Loaded {name}. {news}"
        self.view = self._view(told)

    def _view(self, told: str = "") -> Json:
        progress = self._store.read()
        facts = {
            each.lesson.slug: (
                f"{each.lesson.outcome.capitalize()}.",
                f"{each.solved} of {each.total} solved",
                each.solved / each.total,
            )
            for each in progress.summary()
        }
        for check in CHECKS:
            score = progress.score(check)
            about = f"{score.total} quick questions, {check} the course."
            facts[f"check_{check}"] = (about, _state(score), score.answered / score.total)
        steps = [
            dict(zip(("about", "state", "done"), facts[page], strict=True))
            | {"title": title, "link": self._links.get(page)}
            for page, title in COURSE.items()
        ]
        warning = trouble(self._store) if self._kept else NOT_KEPT
        return {"steps": steps, "kept": self._kept, "told": told, "warning": warning}


def _state(score: Score) -> str:
    if score.finished:
        return f"Scored {score.right} of {score.total}"
    return f"{score.answered} of {score.total} answered" if score.answered else "Not yet taken"


def journey() -> Journey:
    """The course, with the learner's progress through it."""
    return Journey()
