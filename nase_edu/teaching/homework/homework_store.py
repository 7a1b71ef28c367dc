"""One pupil's work at one homework. It is a progress file, so two tabs' answers merge."""

import secrets
from collections.abc import Iterable
from dataclasses import asdict, replace
from hashlib import sha256
from time import time

from nase_edu.games.choices import Choice
from nase_edu.support.files import fold
from nase_edu.support.language import tr
from nase_edu.teaching.checks.forms import FORMS, OTHER_FORM
from nase_edu.teaching.checks.sittings import Sitting, begin, in_order
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.homework.hand_in import (
    TRIES_KEPT,
    Answer,
    HandIn,
    clue_from,
    clue_to_json,
    hand_in_from,
)
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.learners.goes import Go
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.people import Person
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.upgrades.named_work import SharedHomework

FIRST_DRAW, DRAWS = 2_000_000, 1_000_000  # beyond those of lessons, worksheets and practice


class HomeworkStore:
    """`work` has the homework's own numbers and answers. A check lies in `progress`, the pupil's
    progress in the course, beside any other that they have taken."""

    def __init__(self, learner: Learner, course: Course, homework: Homework) -> None:
        self._learner, self._course, self.homework = learner, course, homework
        self.progress = learner.progress(course)
        self.work = learner.progress(course, f"homework/{homework.code}-work.json")
        self.id = next(iter(self.work.read().goes), "") or self._begin()
        self.work.update(self._dealt)
        if homework.check:
            self.progress.update(self._seated)

    @property
    def person(self) -> Person:
        assert self._learner.person
        return self._learner.person

    @property
    def warning(self) -> str:
        problem = self.work.problem or self.progress.problem or self._learner.people.problem
        if problem or not self._learner.device.lasting:
            return f"{problem} {tr('Download your file before you close this page.')}".strip()
        return ""

    @property
    def sitting(self) -> Sitting:
        return self.progress.read().sittings.get(self.id, Sitting())

    @property
    def hand_in(self) -> HandIn:
        person, sitting = self.person, self.sitting
        return HandIn(
            self.homework,
            self._course.title,
            self.id,
            person.name,
            person.login * self.homework.asks_login,
            answers=tuple(self._answers(self.work.read()).values()),
            form=sitting.form,
            picks=sitting.answers,
            pupil=person.id,
            clues=self.clues,
        )

    @property
    def clues(self) -> tuple[Choice, ...]:
        """The latest for each position. The course may since have been given another deck."""
        stored = sorted(self._go(self.work.read()).clues.items())
        latest = {(clue := clue_from(each)).position: clue for _, each in stored}
        return tuple(latest.values())[-self.homework.total :]

    def note_clue(self, choice: Choice) -> None:
        def noted(progress: Progress) -> Progress:
            go = self._go(progress)
            clues = go.clues | {_key_after(go.clues): clue_to_json(choice)}
            return progress.noted(replace(go, clues=clues))

        self.work.update(noted)

    @property
    def filed(self) -> bool:
        """The file that was last downloaded has all of it."""
        return self._go(self.work.read()).filed == _digest(self.hand_in)

    def note_filed(self) -> None:
        digest = _digest(self.hand_in)
        self.work.update(lambda now: now.noted(replace(self._go(now), filed=digest)))

    def note(self, answer: Answer) -> None:
        def noted(progress: Progress) -> Progress:
            answers = self._answers(progress)
            answers[_key_after(answers)] = answer
            kept = {key: each.to_json() for key, each in answers.items()}
            return progress.noted(replace(self._go(progress), answers=kept))

        self.work.update(noted)

    def _go(self, progress: Progress) -> Go:
        return progress.goes.get(self.id, Go(self.id))

    def _answers(self, progress: Progress) -> dict[str, Answer]:
        """In order. Of very many at one question, the first stay, and the last."""
        stored = sorted(self._go(progress).answers.items())
        answers = {key: _answer(each) for key, each in stored}
        for id in self.homework.exercises:
            tries = [key for key, each in answers.items() if each.exercise == id]
            for key in tries[TRIES_KEPT - 1 : -1]:
                del answers[key]
        return answers

    def _begin(self) -> str:
        """Returns the hand-in's id, which two tabs that begin at once agree on."""
        shared = shared_homework(self._learner, self._course, self.homework)
        if not (found := shared.go_of(self.person.name, self.person.login)):
            return sha256(f"{self.person.id}/{self.homework.code}".encode()).hexdigest()[:12]
        go, progress = Go(**found[0]), ProgressStore(self._learner.device, found[1]).read()
        self.work.update(lambda now: now.merged(progress).noted(go))
        return go.id

    def _dealt(self, progress: Progress) -> Progress:
        """With this pupil's own numbers."""
        work = {
            each.id: Work(draw=(FIRST_DRAW + _lot(self.id, each.id) % DRAWS) * each.fresh)
            for each in self.homework.recipes(self._course)
        }
        dealt = replace(progress, exercises=work | dict(progress.exercises))
        return dealt.noted(self._go(progress))

    def _seated(self, progress: Progress) -> Progress:
        """With their sitting of the check."""
        if self.id in progress.sittings:
            return progress
        earlier = in_order(progress.sittings)
        new = replace(begin(self.homework.check, earlier, time()), form=self._form(earlier))
        sitting = self.work.read().sittings.get(self.id, new)  # `_begin` may have found it
        return progress.noted(replace(sitting, id=self.id, begun=new.begun))

    def _form(self, earlier: list[Sitting]) -> str:
        """The check after has the other form. On a new device, only their name can tell which."""
        pupil = (self.homework.asks_login and self.person.login) or self.person.name
        by_name = list(FORMS)[_lot(fold(pupil)) % len(FORMS)]
        before = next((each.form for each in earlier if each.check == "before"), by_name)
        return before if self.homework.check == "before" else OTHER_FORM[before]


def shared_homework(learner: Learner, course: Course, homework: Homework) -> SharedHomework:
    return SharedHomework(
        learner.device, course.id, homework.code, lambda data: hand_in_from(data).to_json()
    )


def _key_after(keys: Iterable[str]) -> str:
    """Keys sort by age, and two tabs never make the same."""
    number = int(max(keys, default="0").partition("-")[0]) + 1
    return f"{number:06}-{secrets.token_hex(3)}"


def _answer(stored: dict[str, object]) -> Answer:
    return Answer(**{key: stored.get(key, usual) for key, usual in asdict(Answer()).items()})  # type: ignore[arg-type]


def _digest(hand_in: HandIn) -> str:
    return sha256(hand_in.to_bytes()).hexdigest()[:12]


def _lot(*words: str) -> int:
    return int.from_bytes(sha256("/".join(words).encode()).digest()[:8])
