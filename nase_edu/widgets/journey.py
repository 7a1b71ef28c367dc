"""How far a learner has come, and their progress as a file."""

from nase_edu.exercises import CHECKS
from nase_edu.records import Json
from nase_edu.widgets.base import Widget, script, style, uploaded
from nase_edu.widgets.learner import current_learner
from nase_edu.widgets.links import COURSE, link_to
from nase_edu.widgets.questions import trouble


class Journey(Widget):
    _esm = script("journey.js")
    _css = style()

    def __init__(self) -> None:
        learner = current_learner()
        self._store = learner.store()
        # Elsewhere a link inside a widget cannot open a notebook; `onward` has those.
        self._links = {page: link_to(page) for page in COURSE if learner.place == "app"}
        super().__init__(view=self._view())

    def _summary(self) -> str:
        return "The eight lessons, and how far you have come in each."

    def _act(self, kind: str, move: Json) -> None:
        if kind == "download":
            self._download("nase-progress.json", self._store.export())
        elif kind == "load":
            self._store.load(*uploaded(move))
        self.view = self._view()

    def _view(self) -> Json:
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
            state = f"Scored {score.right} of {score.total}" if score.finished else "Not yet taken"
            about = f"{score.total} quick questions, {check} the course."
            facts[f"check_{check}"] = (about, state, score.answered / score.total)
        steps = [
            dict(zip(("about", "state", "done"), facts[page], strict=True))
            | {"title": title, "link": self._links.get(page)}
            for page, title in COURSE.items()
        ]
        return {"steps": steps, "warning": trouble(self._store)}


def journey() -> Journey:
    """The course, with the learner's progress through it."""
    return Journey()
