"""A few mixed problems that have come due, or as many as it takes to earn one skill."""

from time import time
from urllib.parse import unquote

from markupsafe import Markup

from nase_edu.figures.pieces import text
from nase_edu.panels.exercises.questions import Question
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.language import tr, tr_n
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.learners import practice
from nase_edu.teaching.learners.drills import Drill
from nase_edu.teaching.learners.mastery import Standing, standing, standings
from nase_edu.teaching.learners.practice import (
    PROBLEMS,
    REVIEW,
    PracticeStore,
    open_drill,
    practice_id,
)
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.teaching.learners.stars import why_no_star


class Review(Panel):
    """Its part "view" is the open question's, and "frame" is what stands around that."""

    script = ("questions", "review")

    def __init__(self, store: ProgressStore, course: Course, practice: bool = False) -> None:
        self._store, self._course, self._practice = store, course, practice
        self._skills = {skill.id: skill for skill in course.skills}
        self._picked: Skill | None = None
        self._open: tuple[Drill, Question] | None = None
        self._finished = False  # here and now: a later visit says nothing of it
        super().__init__(frame={})
        if not practice:
            self._begin()
        self._show()

    def act(self, kind: str, move: Json) -> None:
        if kind == "pick" and self._practice:
            self._picked = self._skills.get(unquote(str(move.get("value"))))
            if self._picked and not self._drill(self._store.read()):
                self._store.update(self._advanced)
        elif kind in ("next", "skip"):
            self._store.update(lambda progress: self._left(progress, kind, move.get("of")))
            self._finished = kind == "next"
        elif self._open:
            self._open[1].act(kind, move)
        self._show()

    def _begin(self) -> None:
        def opened(progress: Progress) -> Progress:
            return practice.review_opened(progress, self._course, int(time()))

        if opened(progress := self._store.read()) != progress:  # a mere look writes nothing
            self._store.update(opened)

    def _drill(self, progress: Progress) -> Drill | None:
        if not self._practice:
            return open_drill(progress, self._course, REVIEW)
        picked = self._picked
        return open_drill(progress, self._course, practice_id(picked)) if picked else None

    def _left(self, progress: Progress, kind: str, of: object) -> Progress:
        if not (drill := self._drill(progress)):
            return progress
        if kind == "skip" and not self._practice:
            return practice.review_closed(progress)
        # A second tap, or another tab, may have moved on already.
        ready = kind == "next" and of == drill.number and practice.answered(progress, drill)
        return self._advanced(progress) if ready else progress

    def _advanced(self, progress: Progress) -> Progress:
        if self._picked:
            return practice.practice_advanced(progress, self._course, self._picked, int(time()))
        return practice.review_advanced(progress, self._course, int(time()))

    def _show(self) -> None:
        progress = self._store.read()
        if not (drill := self._drill(progress)):
            self._open = None
            return self.show(view={}, frame=self._idle(progress))
        if not self._open or self._open[0] != drill:
            recipe, help = self._course.recipes[drill.exercise], None if self._picked else "bare"
            self._open = drill, Question(PracticeStore(self._store), recipe, help)
            self._open[1].connect(lambda _: None, self.tell)
        view = self._open[1].shown["view"]
        title = (
            self._picked.name
            if self._picked
            else tr("Problem {number} of {total}", number=drill.number, total=PROBLEMS)
        )
        spent = ("fresh", "bench", "diagram") if self._open[1].shown["done"] else ("fresh",)
        view = view | {
            "kicker": tr("Practice") if self._picked else tr("A quick review"),
            "title": title,
            "heading": text(title),
            "buttons": {
                kind: label for kind, label in view["buttons"].items() if kind not in spent
            },
        }
        self.show(view=view, frame=self._around(progress, drill))

    def _around(self, progress: Progress, drill: Drill) -> Json:
        now = standing(progress, self._course, self._skills[drill.skill])
        answered = practice.answered(progress, drill)
        last = not self._practice and drill.number >= PROBLEMS
        return {
            "practice": self._practice,
            "of": drill.number,
            # In a review, the skill's name would give the method away.
            "standing": _told(now) if answered or self._practice else None,
            "noStar": self._no_star(drill),
            "next": answered and (tr("Finish", context="a review") if last else tr("Next problem")),
            "ready": self._open and self._open[1].shown["done"],
        }

    def _no_star(self, drill: Drill) -> str:
        verdict = self._open and self._open[1].shown["view"]["verdict"]
        if not (verdict and verdict["status"] == "right"):
            return ""
        progress = PracticeStore(self._store).read()
        return why_no_star(progress, self._course, self._skills[drill.skill], drill.exercise)

    def _idle(self, progress: Progress) -> Json:
        if self._practice:
            every = list(map(_told, standings(progress, self._course)))
            if not every:
                return {"note": tr("This course has no skills to practise.")}
            return {"practice": True, "skills": every}
        if not self._finished:
            return {}
        days = practice.days_to_review(progress, self._course, int(time())) or 0
        when = tr_n("The next one is tomorrow.", "The next one is in {n} days.", days)
        return {"note": tr("You have finished today’s review.") + f" {when}" * bool(days)}

    def still(self) -> Markup:
        return super().still() if self.shown["frame"] else Markup()

    def summary(self) -> str:
        if self._practice:
            return tr("Practice: pick a skill.")
        return (
            tr("A review of {total} problems.", total=PROBLEMS)
            if self.shown["frame"]
            else tr("No review is due.")
        )


def _told(now: Standing) -> Json:
    return {"id": now.skill.id, "name": now.skill.name, "marks": now.marks, "words": now.words}
