"""The work at one homework, of each pupil who shares this browser."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from hashlib import sha256

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, fold
from nase_edu.support.storage import SavedFile, Storage
from nase_edu.teaching.courses import Course
from nase_edu.teaching.forms import FORMS, OTHER_FORM
from nase_edu.teaching.hand_in import TRIES_KEPT, Answer, HandIn, hand_in_from
from nase_edu.teaching.homework import Homework
from nase_edu.teaching.progress import Progress, Work
from nase_edu.teaching.progress_store import ProgressStore
from nase_edu.teaching.sittings import Sitting

FIRST_DRAW, DRAWS = 2_000_000, 1_000_000  # beyond those of lessons, worksheets and practice


class HomeworkStore:
    """One file has everybody's hand-in so far. Each pupil has progress of their own beside it."""

    def __init__(self, storage: Storage, course: Course, homework: Homework) -> None:
        self._storage, self._course, self.homework = storage, course, homework
        self._stem = f"courses/{course.id}/" * bool(course.id) + f"homework/{homework.code}"
        self._file = SavedFile(storage, f"{self._stem}.json", "homework", 5 * MEGABYTE)
        self._hand_ins: dict[str, HandIn] = {}

    @property
    def warning(self) -> str:
        if self._file.problem or not self._storage.lasting:
            return f"{self._file.problem} Download your file before you close this page.".strip()
        return ""

    def read(self) -> dict[str, HandIn]:
        saved = self._file.fetch(lambda data: list(map(hand_in_from, data["hand-ins"])))
        self._hand_ins |= {each.id: each for each in saved or []}
        return self._hand_ins

    def update(self, id: str, change: Callable[[HandIn], HandIn]) -> HandIn:
        with ExitStack() as stack:
            with suppress(BadInput):  # then the write fails too, and says why
                stack.enter_context(self._storage.locked(self._file.name))
            self._hand_ins[id] = change(self.read()[id])
            self._file.save({"hand-ins": [each.to_json() for each in self._hand_ins.values()]})
        return self._hand_ins[id]

    def begin(self, name: str, login: str) -> HandIn:
        """Or carry on, if this pupil has begun here."""
        for each in self.read().values():
            if (fold(each.name), fold(each.login)) == (fold(name), fold(login)):
                return each
        form = _form(self.homework.check, login or name) if self.homework.check else ""
        new = HandIn(
            self.homework, self._course.title, secrets.token_hex(6), name, login, form=form
        )
        self._hand_ins[new.id] = new
        return self.update(new.id, lambda same: same)

    def note(self, id: str, answer: Answer) -> None:
        def noted(hand_in: HandIn) -> HandIn:
            answers = list(hand_in.answers)
            places = [at for at, each in enumerate(answers) if each.exercise == answer.exercise]
            if len(places) >= TRIES_KEPT:  # the first tries stay, and the last
                del answers[places[-1]]
            return replace(hand_in, answers=(*answers, answer), saved="")

        self.update(id, noted)

    def progress(self, hand_in: HandIn) -> ProgressStore:
        """With this pupil's own numbers, or their form of the check."""

        def dealt(progress: Progress) -> Progress:
            check = self.homework.check
            if check and not progress.sittings:
                return progress.noted(Sitting(hand_in.id, check, hand_in.form))
            work = {
                each.id: Work(draw=(FIRST_DRAW + _lot(hand_in.id, each.id) % DRAWS) * each.fresh)
                for each in self.homework.recipes(self._course)
            }
            return replace(progress, exercises=work | dict(progress.exercises))

        store = ProgressStore(self._storage, f"{self._stem}-{hand_in.id}.json")
        store.update(dealt)
        return store


def _form(check: str, pupil: str) -> str:
    """By the name, so that on any device the check after is the form that they have not seen."""
    form = list(FORMS)[_lot(fold(pupil)) % len(FORMS)]
    return form if check == "before" else OTHER_FORM[form]


def _lot(*words: str) -> int:
    return int.from_bytes(sha256("/".join(words).encode()).digest()[:8])
