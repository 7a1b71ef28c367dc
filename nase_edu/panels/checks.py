"""The checks before and after the course. They measure, so nothing is marked on the way."""

import time
from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from nase_edu.figures.pieces import join, tag
from nase_edu.figures.sittings import asked, result, retired_result
from nase_edu.panels.panel import Panel
from nase_edu.panels.sheet import PROGRESS_FILE
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.files import tidy
from nase_edu.support.words import plural
from nase_edu.teaching.form_item import DONT_KNOW, FormItem, Part
from nase_edu.teaching.progress import Progress
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.recipes.checks import CHECKS
from nase_edu.teaching.sittings import Sitting, begin, in_order, person_called

NAME_LIMIT = 40
ABOUT = "Ten questions, in about 15 minutes. You can pause, and change answers until you hand in."


def check_standing(progress: Progress, check: str) -> tuple[str, float]:
    """For the home page: a check's state in a few words, and the fraction done.

    It gives no score of a sitting, since the next person at this browser would see it.
    """
    if own := [each for each in in_order(progress.sittings, "") if each.check == check]:
        if any(each.handed_in for each in own):
            return "Handed in", 1
        answered, total = own[-1].answered, len(own[-1].items)
        return f"{answered} of {total} answered", answered / (total + 1)  # and the handing in
    if named := [each for each in in_order(progress.sittings) if each.check == check]:
        done = any(each.handed_in for each in named)
        return "Handed in under a name" if done else "Begun under a name", int(done)
    retired = progress.score(check)
    if retired.finished:
        return f"Scored {retired.right} of {retired.total}", 1
    return "Not yet taken", 0


class CheckSheet(Panel):
    """It opens on a cover, which shows nobody's answers or score."""

    scripts = ("checks.js",)
    styles = ("checks.css",)

    def __init__(self, store: ProgressStore, name: str) -> None:
        check_choice("check", name, CHECKS)
        self._store, self._check = store, name
        self._name: str | None = None  # of whoever is past the cover
        self._at = 0  # the item in hand; one past the last is the list of answers
        super().__init__()
        self.show(view=self._view())

    def summary(self) -> str:
        return f"The check {self._check} the course."

    def act(self, kind: str, move: Json) -> None:
        try:
            if kind == "download":
                self.download(PROGRESS_FILE, self._store.export())
            elif move.get("key") == self._view()["key"]:  # or it was made on a page now gone
                self._take(kind, move)
        finally:
            self.show(view=self._view())

    def _take(self, kind: str, move: Json) -> None:
        sitting = self._sitting(self._store.read())
        if sitting and self._at < len(sitting.items) and "picks" in move:
            given = _given(sitting.items[self._at], move["picks"])
            self._change(lambda it: it.with_answers(given))
        if kind == "enter" and self._name is None:
            self._enter(tidy(str(move.get("name", ""))))
        elif kind == "begin" and self._name is not None:
            self._begin()
        elif kind == "leave":
            self._name = None
        elif kind == "go" and sitting and move.get("to") in range(len(sitting.items) + 1):
            self._at = int(move["to"])
        elif kind == "hand-in" and sitting and self._at == len(sitting.items):
            self._change(lambda it: replace(it, handed_in=True))

    def _enter(self, name: str) -> None:
        if len(name) > NAME_LIMIT:
            raise BadInput(f"A name has at most {NAME_LIMIT} letters.")
        self._name = name
        if sitting := self._sitting(self._store.read()):
            gaps = (at for at, item in enumerate(sitting.items) if item.waiting(sitting.answers))
            self._at = next(gaps, len(sitting.items))
        elif not name:
            self._begin()

    def _begin(self) -> None:
        def begun(progress: Progress) -> Progress:
            if (sitting := self._sitting(progress)) and not self._may_retake(progress, sitting):
                return progress
            person = person_called(self._name or "")
            return progress.noted(begin(self._check, person, self._own(progress), time.time()))

        self._at = 0
        self._store.update(begun)

    def _change(self, change: Callable[[Sitting], Sitting]) -> None:
        self._store.update(lambda now: now.noted(change(it)) if (it := self._sitting(now)) else now)

    def _own(self, progress: Progress) -> list[Sitting]:
        return in_order(progress.sittings, person_called(self._name or ""))

    def _latest(self, progress: Progress) -> Sitting | None:
        return next((it for it in reversed(self._own(progress)) if it.check == self._check), None)

    def _sitting(self, progress: Progress) -> Sitting | None:
        return None if self._name is None else self._latest(progress)

    def _may_retake(self, progress: Progress, sitting: Sitting) -> bool:
        """Once the check after has begun, it is too late for another check before."""
        return sitting.handed_in and (self._check == "after" or self._own(progress)[-1] == sitting)

    def _view(self) -> Json:
        progress = self._store.read()
        if self._name is None:
            view = self._cover(progress)
        elif not (sitting := self._sitting(progress)):
            view = self._welcome(progress)
        elif sitting.handed_in:
            view = self._result(progress, sitting)
        elif self._at < len(sitting.items):
            view = _question(sitting, self._at)
        else:
            view = _answers(sitting)
        if self._store.problem:  # in a notebook, what is unsaved lives only in this kernel
            view["buttons"].append(_button("Download my progress", "download"))
        return view | {"who": self._name or "", "warning": self._store.warning}

    def _cover(self, progress: Progress) -> Json:
        title, told, label = "Ready?", ABOUT, "Start"
        if (own := self._latest(progress)) and own.handed_in:
            title, told, label = "Handed in", "This check has been taken here.", "See my result"
        elif own:
            title, label = "Paused", "Carry on"
            told = f"{own.answered} of {len(own.items)} answered. Nothing is lost."
        other = "Someone else? Use your own name" if own else "Sharing this browser?"
        shared = any(each.person for each in in_order(progress.sittings))
        return {
            "key": "cover",
            "title": title,
            "html": tag("p", told),
            "buttons": [_button(label, "enter", primary=True)],
            "naming": {"label": other, "open": shared, "limit": NAME_LIMIT},
            "foot": retired_result(progress, self._check),
        }

    def _welcome(self, progress: Progress) -> Json:
        new = "That name is new in this browser. If you have been here, go back and check it."
        known = "This name has been used here, so your two checks will be set side by side."
        return {
            "key": "welcome",
            "title": "Ready?",
            "html": join([tag("p", known if self._own(progress) else new), tag("p", ABOUT)]),
            "buttons": [_button("Start", "begin", primary=True), _button("Back", "leave")],
        }

    def _result(self, progress: Progress, sitting: Sitting) -> Json:
        own = self._own(progress)
        earlier = [each for each in own[: own.index(sitting)] if each.handed_in]
        again = [_button("Take it again", "begin")] * self._may_retake(progress, sitting)
        return {
            "key": f"{sitting.id} result",
            "title": "Your result",
            "html": result(sitting, earlier),
            "buttons": [_button("Put my result away", "leave"), *again],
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
            raise BadInput("That is not one of the options.")
    return given


def _question(sitting: Sitting, at: int) -> Json:
    def shown(part: Part) -> Json:
        pick = part.picked(sitting.answers)
        options = [option.label for option in part.offered]
        return {"html": asked(part), "options": options, "pick": pick and part.offered.index(pick)}

    item, total = sitting.items[at], len(sitting.items)
    # The reasons wait for an answer, so that they do not suggest one.
    committed = item.parts[0].picked(sitting.answers) not in (None, DONT_KNOW)
    last = at + 1 == total
    buttons = [_button("Look over my answers" if last else "Next", "go", True, to=at + 1)]
    buttons += [_button("Back", "go", to=at - 1)] * (at > 0)
    buttons += [_button("All questions", "go", to=total)] * (not last)
    return {
        "key": f"{sitting.id} {at}",
        "kicker": f"Question {at + 1} of {total}",
        "title": item.title,
        "html": Markup(),
        "parts": [shown(part) for part in item.parts[: None if committed else 1]],
        "buttons": [*buttons, _button("Pause", "leave")],
    }


def _answers(sitting: Sitting) -> Json:
    def line(at: int, item: FormItem) -> Json:
        pick, waiting = item.parts[0].picked(sitting.answers), bool(item.waiting(sitting.answers))
        told = f"{pick.label}{', no reason yet' * waiting}" if pick else "Not answered"
        return _button(f"{at + 1}. {item.title}", "go", to=at) | {"told": told, "open": waiting}

    told = "Tap a question to change its answer. Once you hand in, nothing can be changed."
    left = len(sitting.items) - sitting.answered
    return {
        "key": f"{sitting.id} answers",
        "title": "Your answers",
        "html": tag(
            "p", tag("strong", f"{plural(left, 'question')} to go. ") if left else None, told
        ),
        "lines": [line(at, item) for at, item in enumerate(sitting.items)],
        "buttons": [_button("Hand in", "hand-in", primary=not left), _button("Pause", "leave")],
    }
