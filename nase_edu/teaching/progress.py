"""What one learner has done. A value: each change returns new progress."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from nase_edu.support.errors import BadInput, check_choice
from nase_edu.teaching.bank import CHECKS, LESSONS, Lesson, exercise, exercise_ids
from nase_edu.teaching.exercise import Exercise, Verdict
from nase_edu.teaching.typed import LENGTH_LIMIT

Unknown = Mapping[str, Any]  # keys from a later release, kept as they came


@dataclass(frozen=True)
class Work:
    """On one exercise, over all its draws."""

    tries: int = 0
    first_try: bool = False  # right at once, with the solution unseen
    solved: bool = False
    solution_seen: bool = False
    typed: str = ""  # the last answer to this draw
    draw: int = 0
    unknown: Unknown = field(default_factory=dict)

    def merged(self, other: "Work") -> "Work":
        # Tries are not added: one is usually an older copy of the other.
        latest = max(self, other, key=lambda work: (work.draw, work.tries))
        return replace(
            latest,
            tries=max(self.tries, other.tries),
            first_try=self.first_try or other.first_try,
            solved=self.solved or other.solved,
            solution_seen=self.solution_seen or other.solution_seen,
            unknown={**other.unknown, **self.unknown},
        )


@dataclass(frozen=True)
class CheckAnswer:
    typed: str = ""  # empty if the item was skipped
    right: bool = False
    unknown: Unknown = field(default_factory=dict)


@dataclass(frozen=True)
class Score:
    right: int
    answered: int
    total: int

    @property
    def finished(self) -> bool:
        return self.answered == self.total


@dataclass(frozen=True)
class Summary:
    lesson: Lesson
    total: int
    tried: int
    solved: int
    first_try: int


@dataclass(frozen=True)
class Progress:
    exercises: Mapping[str, Work] = field(default_factory=dict)
    predictions: Mapping[str, str] = field(default_factory=dict)
    checks: Mapping[str, CheckAnswer] = field(default_factory=dict)  # by the item's id
    unknown: Unknown = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, mapping in vars(self).items():
            object.__setattr__(self, name, MappingProxyType(dict(mapping)))

    def work(self, id: str) -> Work:
        return self.exercises.get(id, Work())

    def answered(self, item: Exercise, typed: str) -> "Progress":
        """After an answer to an exercise or to an item of a check. An unclear one is no try."""
        verdict, typed = item.mark(typed), typed[:LENGTH_LIMIT]
        if not verdict.counts:
            return self
        if item.in_check:
            return self._with_answer(item.id, typed, verdict.right)
        return self.tried(item.id, verdict)._with(item.id, typed=typed, draw=item.draw)

    def skipped(self, item: Exercise) -> "Progress":
        """After "I don't know" to an item of a check."""
        if not item.in_check:
            raise BadInput(f"Only an item of a check can be skipped, not {item.id!r}.")
        return self._with_answer(item.id, "", False)

    def tried(self, id: str, verdict: Verdict) -> "Progress":
        """After a verdict with nothing typed, as on a Python task."""
        if not verdict.counts:
            return self
        work = self.work(id)
        at_once = verdict.right and not work.tries and not work.solution_seen
        return self._with(
            id,
            tries=work.tries + 1,
            first_try=work.first_try or at_once,
            solved=work.solved or verdict.right,
        )

    def saw_solution(self, id: str) -> "Progress":
        return self._with(id, solution_seen=True)

    def redrawn(self, id: str) -> "Progress":
        """After asking for new numbers. `work(id).draw` says which."""
        return self._with(id, draw=self.work(id).draw + 1, typed="")

    def predicted(self, key: str, choice: str) -> "Progress":
        if not (isinstance(key, str) and isinstance(choice, str)):
            raise BadInput(f"A prediction's key and choice are text, not {key!r} and {choice!r}.")
        return replace(self, predictions={**self.predictions, key: choice})

    def got_right(self, id: str) -> bool:
        """An item of a check is marked again, since an earlier release may have misread it."""
        answer = self.checks[id]
        return answer.right or exercise(id).mark(answer.typed).right

    def score(self, check: str) -> Score:
        check_choice("check", check, CHECKS)
        ids = exercise_ids(check)
        marks = [self.got_right(id) for id in ids if id in self.checks]
        return Score(sum(marks), len(marks), len(ids))

    def summary(self) -> list[Summary]:
        return [self._summary(lesson) for lesson in LESSONS]

    def merged(self, other: "Progress") -> "Progress":
        """Everything done in either. Of two answers to one prediction, ours stands."""
        work = {id: self.work(id).merged(theirs) for id, theirs in other.exercises.items()}
        checks = {**other.checks, **self.checks}
        for check in CHECKS:
            # A check is one sitting. The one that got further stands, and the other fills gaps.
            if other._headway(check) > self._headway(check):
                checks |= {id: other.checks[id] for id in exercise_ids(check) if id in other.checks}
        return Progress(
            {**self.exercises, **work},
            {**other.predictions, **self.predictions},
            checks,
            {**other.unknown, **self.unknown},
        )

    def _headway(self, check: str) -> tuple[int, int]:
        """How many items were seen, and how many of those not skipped."""
        seen = [self.checks[id] for id in exercise_ids(check) if id in self.checks]
        return len(seen), sum(bool(answer.typed) for answer in seen)

    def _summary(self, lesson: Lesson) -> Summary:
        work = [self.work(id) for id in exercise_ids(lesson.number)]
        return Summary(
            lesson,
            total=len(work),
            tried=sum(each.tries > 0 for each in work),
            solved=sum(each.solved for each in work),
            first_try=sum(each.first_try for each in work),
        )

    def _with(self, id: str, **changes: Any) -> "Progress":
        return replace(self, exercises={**self.exercises, id: replace(self.work(id), **changes)})

    def _with_answer(self, id: str, typed: str, right: bool) -> "Progress":
        answer = replace(self.checks.get(id, CheckAnswer()), typed=typed, right=right)
        return replace(self, checks={**self.checks, id: answer})
