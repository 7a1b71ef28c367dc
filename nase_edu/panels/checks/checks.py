"""The checks before and after the course. They measure, so nothing is marked on the way."""

import time
from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.figures.results.sittings import asked, result, retired_result
from nase_edu.panels.exercises.sheet import PROGRESS_FILE
from nase_edu.panels.panel import Panel
from nase_edu.panels.people.door import Door
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.language import english, tr, tr_n
from nase_edu.teaching.checks.form_item import FormItem, Part, dont_know
from nase_edu.teaching.checks.forms import check_items
from nase_edu.teaching.checks.sittings import Sitting, begin, in_order
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.upgrades.first_checks import Score

ABOUT = english(
    "There are ten questions, which take about 15 minutes. You can pause, and you can change your "
    "answers until you hand them in."
)
HANDED_IN = english("You have handed it in.")
PRIVATE = english(
    "Your answers are private. To see them again you must type the same name, so remember it."
)
TITLES = {
    "before": english("The check before the course"),
    "after": english("The check after the course"),
}


def check_standing(progress: Progress, check: str) -> str:
    """For the home page. It gives no score, since the next person at this browser would see it."""
    if own := [each for each in in_order(progress.sittings) if each.check == check]:
        if any(each.handed_in for each in own):
            return tr(HANDED_IN)
        return tr(
            "You have answered {answered} of the {total} questions.",
            answered=own[-1].answered,
            total=len(own[-1].items),
        )
    if named := [
        each for each in progress.sittings.values() if each.person and each.check == check
    ]:
        if any(each.handed_in for each in named):
            return tr("Somebody has handed it in under their name.")
        return tr("Somebody has begun it under their name.")
    if Score.of(progress.checks, check_items(check)).finished:
        return tr(HANDED_IN)
    return tr("You have not taken this check yet.")


class CheckSheet(Panel):
    """A check, behind a door. It shows nobody's answers or score until their name is typed."""

    script = ("questions", "checks")

    def __init__(self, learner: Learner, course: Course, name: str) -> None:
        check_choice("check", name, CHECKS)
        self._course, self._check, self._door = course, name, Door(learner, course, self.tell)
        self._paper: CheckPaper | None = None
        super().__init__(view=self._view())

    def summary(self) -> str:
        return f"{tr(TITLES[self._check])}."

    def act(self, kind: str, move: Json) -> None:
        try:
            if not self._paper:
                self._door.act(move)
            elif kind == "download":
                self.download(tr(PROGRESS_FILE), self._paper.store.export())
            else:
                self._paper.act(kind, move)
                if kind == "leave":
                    self._door.close()
        finally:
            self.show(view=self._view())

    def _view(self) -> Json:
        if not (learner := self._door.inside):
            self._paper, door = None, self._door.view(tr(PRIVATE))
            return {"key": "door", "title": tr("Who is working?"), "door": door, "buttons": []}
        self._paper = self._paper or CheckPaper(learner.progress(self._course), self._check)
        view, store = self._paper.view, self._paper.store
        if "leave" in view and not learner.sole:
            view["buttons"].append(_button(view["leave"], "leave"))
        if store.problem:  # in a notebook, what is unsaved lives only in this kernel
            view["buttons"].append(_button(tr("Download my progress"), "download"))
        return view | {"who": learner.person and learner.person.name, "warning": store.warning}


class CheckPaper:
    """One person's latest sitting of a check. A homework gives the `id` of its own sitting."""

    def __init__(self, store: ProgressStore, check: str, id: str = "") -> None:
        self.store, self._check, self._id = store, check, id
        self._at = 0  # the item in hand; one past the last is the list of answers
        if sitting := self._sitting(store.read()):
            gaps = (at for at, item in enumerate(sitting.items) if item.waiting(sitting.answers))
            self._at = next(gaps, len(sitting.items))

    def act(self, kind: str, move: Json) -> None:
        if move.get("key") != self.view["key"]:  # it was made on a page now gone
            return
        sitting = self._sitting(self.store.read())
        if sitting and self._at < len(sitting.items) and "picks" in move:
            given = _given(sitting.items[self._at], move["picks"])
            self._change(lambda it: it.with_answers(given))
        if kind == "begin":
            self._at = 0
            self.store.update(self._begun)
        elif kind == "go" and sitting and move.get("to") in range(len(sitting.items) + 1):
            self._at = int(move["to"])
        elif kind == "hand-in" and sitting and self._at == len(sitting.items):
            self._change(lambda it: replace(it, handed_in=True))

    @property
    def view(self) -> Json:
        progress = self.store.read()
        if not (sitting := self._sitting(progress)):
            start = _button(tr("Start"), "begin", primary=True)
            view = {
                "key": "ready",
                "title": tr("Ready?"),
                "html": tag("p", tr(ABOUT)),
                "buttons": [start],
            }
            return view | {"foot": retired_result(progress, self._check)}
        if sitting.handed_in:
            return self._result(progress, sitting)
        return _question(sitting, self._at) if self._at < len(sitting.items) else _answers(sitting)

    def _begun(self, progress: Progress) -> Progress:
        if (sitting := self._sitting(progress)) and not self._may_retake(progress, sitting):
            return progress
        return progress.noted(begin(self._check, in_order(progress.sittings), time.time()))

    def _change(self, change: Callable[[Sitting], Sitting]) -> None:
        self.store.update(lambda now: now.noted(change(it)) if (it := self._sitting(now)) else now)

    def _sitting(self, progress: Progress) -> Sitting | None:
        own = reversed(in_order(progress.sittings))
        return next((it for it in own if it.check == self._check and self._id in ("", it.id)), None)

    def _may_retake(self, progress: Progress, sitting: Sitting) -> bool:
        """Once the check after has begun, it is too late for another check before."""
        in_time = self._check == "after" or in_order(progress.sittings)[-1] == sitting
        return sitting.handed_in and in_time and not self._id

    def _result(self, progress: Progress, sitting: Sitting) -> Json:
        own = in_order(progress.sittings)
        earlier = [each for each in own[: own.index(sitting)] if each.handed_in]
        return {
            "key": f"{sitting.id} result",
            "title": tr("Your result"),
            "html": result(sitting, earlier),
            "buttons": [_button(tr("Take it again"), "begin")]
            * self._may_retake(progress, sitting),
            "leave": tr("Put my result away"),
            "foot": retired_result(progress, self._check),
        }


def _button(label: str, kind: str, primary: bool = False, **move: object) -> Json:
    return {"label": label, "primary": primary, "move": {"kind": kind, **move}}


def _given(item: FormItem, picks: object) -> dict[str, str]:
    """The page knows an option only by its place: its id would give it away."""
    given = {}
    for part, pick in zip(item.parts, picks if isinstance(picks, list) else [], strict=False):
        if type(pick) is int and 0 <= pick < len(part.offered):
            given[part.id] = part.offered[pick].id
        elif pick is not None:
            raise BadInput(tr("That is not one of the options."))
    return given


def _question(sitting: Sitting, at: int) -> Json:
    def shown(part: Part) -> Json:
        pick = part.picked(sitting.answers)
        options = [option.label for option in part.offered]
        return {"html": asked(part), "options": options, "pick": pick and part.offered.index(pick)}

    item, total = sitting.items[at], len(sitting.items)
    # The reasons wait for an answer, so that they do not suggest one.
    committed = item.parts[0].picked(sitting.answers) not in (None, dont_know())
    last = at + 1 == total
    buttons = [_button(tr("Look over my answers") if last else tr("Next"), "go", True, to=at + 1)]
    buttons += [_button(tr("Back"), "go", to=at - 1)] * (at > 0)
    buttons += [_button(tr("All questions"), "go", to=total)] * (not last)
    return {
        "key": f"{sitting.id} {at}",
        "kicker": tr("Question {number} of {total}", number=at + 1, total=total),
        "title": item.title,
        "html": Markup(),
        "parts": [shown(part) for part in item.parts[: None if committed else 1]],
        "buttons": buttons,
        "leave": tr("Pause", context="check"),
    }


def _answers(sitting: Sitting) -> Json:
    def line(at: int, item: FormItem) -> Json:
        pick, waiting = item.parts[0].picked(sitting.answers), bool(item.waiting(sitting.answers))
        told = pick.label if pick else tr("Not answered")
        if pick and waiting:
            told = tr("{answer} (you have not given a reason yet)", answer=told)
        return _button(f"{at + 1}. {item.title}", "go", to=at) | {"told": told, "open": waiting}

    told = tr("Tap a question to change its answer. Once you hand in, nothing can be changed.")
    left = len(sitting.items) - sitting.answered
    still = tr_n(
        "You still have {n} question to answer.", "You still have {n} questions to answer.", left
    )
    return {
        "key": f"{sitting.id} answers",
        "title": tr("Your answers"),
        "html": tag("p", tag("strong", still, " ") if left else None, told),
        "lines": [line(at, item) for at, item in enumerate(sitting.items)],
        "buttons": [_button(tr("Hand in"), "hand-in", primary=not left)],
        "leave": tr("Pause", context="check"),
    }
