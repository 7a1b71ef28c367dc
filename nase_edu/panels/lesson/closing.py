"""The last step of a lesson's core, in which the Inspector closes the case and gives a reward."""

from typing import TypedDict

from markupsafe import Markup

from nase_edu.figures.lesson.speech import speech
from nase_edu.figures.pieces import tag
from nase_edu.figures.rewards import REWARDS, reward_art
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import check_choice
from nase_edu.support.language import english, tr
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson, Step
from nase_edu.teaching.learners import road
from nase_edu.teaching.learners.progress_store import ProgressStore

SKIPPED = english(
    "You skipped most of this case, and my nose notices such things. Never mind! "
    "I shall keep your reward safe until you have had a go."
)


class ClosingView(TypedDict):
    stamp: str
    art: str
    reward: str
    says: Markup
    skipped: str | None  # the id of the step to go back to, while the case is open


class Closing(Panel):
    """With no `lesson`, as in a notebook, there are no steps to skip, and the case is closed."""

    script = ("games", "closing")

    def __init__(
        self, store: ProgressStore, course: Course, lesson: Lesson | None, reward: str, words: str
    ) -> None:
        check_choice("reward", reward, REWARDS)
        self._store, self._course, self._lesson = store, course, lesson
        self._reward, self._words = reward, words
        super().__init__()
        self._show()

    def summary(self) -> str:
        return f"{tr('Case closed.')} {self._words}"

    def still(self) -> Markup:
        view = self.shown["view"]
        art = tag("img", src=view["art"], alt=view["reward"], width=128)
        return tag("div", tag("h2", view["stamp"]), art, view["says"])

    def act(self, kind: str, move: Json) -> None:
        """The one move is to arrive, since every step is drawn before the first is played."""
        if (lesson := self._lesson) and not self._skipped():
            self._store.update(lambda progress: road.with_closed(progress, lesson))
        self._show()

    def _skipped(self) -> Step | None:
        progress = self._store.read()
        if self._lesson is None or road.is_closed(progress, self._course, self._lesson):
            return None
        return road.still_to_do(progress, self._course, self._lesson)

    def _show(self) -> None:
        skipped = self._skipped()
        view = ClosingView(
            stamp=tr("Still open") if skipped else tr("Case closed"),
            art=reward_art(self._reward),
            reward=tr(REWARDS[self._reward]),
            says=speech(tr(SKIPPED), "thinking") if skipped else speech(self._words, "delighted"),
            skipped=skipped.id if skipped else None,
        )
        self.show(view=view, done=not skipped)
