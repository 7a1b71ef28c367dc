"""How far a learner has come, and their progress as a file."""

from collections.abc import Mapping

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.panels.panel import Panel, uploaded
from nase_edu.panels.questions import PROGRESS_FILE
from nase_edu.support import Json
from nase_edu.support.words import plural
from nase_edu.teaching.courses import Course
from nase_edu.teaching.lesson import Lesson
from nase_edu.teaching.progress import Progress, Score
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.recipes.checks import CHECKS

NOT_KEPT = (
    "Progress is not kept here, since visitors cannot be told apart. The nase command keeps it."
)


class Journey(Panel):
    scripts = ("journey.js",)

    def __init__(
        self, store: ProgressStore, course: Course, links: Mapping[str, str | None]
    ) -> None:
        self._store, self._course, self._links = store, course, links
        super().__init__(view=self._view())

    def summary(self) -> str:
        return "The lessons, and how far you have come in each."

    def still(self) -> Markup:
        steps = self.shown["view"]["steps"]
        return tag("ul", *(tag("li", f"{step['title']}: {step['state']}") for step in steps))

    def act(self, kind: str, move: Json) -> None:
        told = ""
        if kind == "download":
            self.download(PROGRESS_FILE, self._store.export())
        elif kind == "load":
            content, name = uploaded(move)
            before = self._store.read()
            after = self._store.load(content, name)
            solved = plural(after.solved(self._course.recipes), "exercise")
            news = "It held nothing new." if after == before else f"You have now solved {solved}."
            told = f"Loaded {name}. {news}"
        self.show(view=self._view(told))

    def _view(self, told: str = "") -> Json:
        progress, kept = self._store.read(), self._store.storage.lasting
        steps = [
            self._standing(progress, page)
            | {"title": page.label, "link": self._links.get(page.name)}
            for page in self._course.route
        ]
        return {
            "steps": steps,
            "kept": kept,
            "told": told,
            "warning": self._store.warning if kept else NOT_KEPT,
        }

    def _standing(self, progress: Progress, page: Lesson) -> Json:
        if check := next((id for id in page.asked if id in CHECKS), None):
            score = progress.score(check)
            about = f"{score.total} quick questions, {check} the course."
            return {"about": about, "state": _state(score), "done": score.answered / score.total}
        about = page.outcome and f"{page.outcome[0].upper()}{page.outcome[1:]}."
        if ids := [each.id for each in self._course.asked_in(page)]:
            solved = progress.solved(ids)
            return {
                "about": about,
                "state": f"{solved} of {len(ids)} solved",
                "done": solved / len(ids),
            }
        steps, place = [step.id for step in page.steps], progress.places.get(page.name)
        reached = steps.index(place) + 1 if place in steps else 0
        state = f"At step {reached} of {len(steps)}" if reached else "Not yet begun"
        return {"about": about, "state": state, "done": reached / len(steps)}


def _state(score: Score) -> str:
    if score.finished:
        return f"Scored {score.right} of {score.total}"
    return f"{score.answered} of {score.total} answered" if score.answered else "Not yet taken"
