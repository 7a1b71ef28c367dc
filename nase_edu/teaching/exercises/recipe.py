"""A recipe writes one exercise: with chosen numbers for draw 0, and new ones for any other."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from nase_edu.support.errors import BadInput
from nase_edu.support.language import by_language
from nase_edu.teaching.exercises.exercise import Exercise, Pictures, Problem
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.workbench import CountingExercise
from nase_edu.teaching.marking.rounding import percent
from nase_edu.upgrades.draws import passed_over

T = TypeVar("T")

ATTEMPTS, LOOK_AHEAD = 100_000, 60


class Unsuitable(Exception):
    """These numbers would make a poor exercise."""


def need(condition: object) -> None:
    if not condition:
        raise Unsuitable


@dataclass(frozen=True)
class Draw:
    """Where a recipe gets its numbers. Draw 0 has no randomness, and takes the curated ones."""

    rng: Random | None = None

    def pick(self, curated: T, others: Sequence[T]) -> T:
        return self.rng.choice(others) if self.rng else curated

    def any_of(self, *choices: T) -> T:
        """The first is the curated one."""
        return self.pick(choices[0], choices)

    def percent(self, curated: int, least: int, most: int, step: int = 10) -> Fraction:
        return Fraction(self.pick(curated, range(least, most + 1, step)), 100)


Writer = Callable[[Draw], Problem]


@dataclass(frozen=True)
class Recipe:
    id: str
    title: str
    write: Writer
    core: bool = False
    outside: bool = False
    fresh: bool = True  # other draws have other numbers
    one_answer: bool = False  # whatever its numbers
    in_check: bool = False
    taught_in: int = 0
    authored: str = ""  # its kind, if it was written as data: then any of its draws will do
    pictures: Pictures = ()

    def exercise(self, draw: int = 0) -> Exercise:
        """Draw 0 is the curated version. An exercise that is not `fresh` has no other."""
        if not isinstance(draw, int) or isinstance(draw, bool) or draw < 0:
            raise BadInput(f"A draw is a whole number from 0, not {draw!r}.")
        return _remembered(self, draw if self.fresh else 0)

    def _drawn(self, draw: int) -> Exercise:
        own = ("write", "authored", "one_answer")
        about = {key: value for key, value in vars(self).items() if key not in own}
        facts: dict[str, Any] = vars(self._problem(draw)) | about
        return (CountingExercise if facts["cases"] else Exercise)(draw=draw, **facts)

    @property
    def answer_varies(self) -> bool:
        """Do other draws have another answer? Ours say so, since their draws are slow to make."""
        if self.authored:
            return self.draw_unlike(0) is not None
        return self.fresh and not self.one_answer

    def draw_after(self, draw: int) -> int:
        """The next with another answer or, if it has only one, simply the next."""
        other = self.draw_unlike(draw)
        return draw + 1 if other is None else other

    def draw_unlike(self, draw: int, seen: Iterable[int] = ()) -> int | None:
        """The next whose answer is neither this draw's, nor that of any draw in `seen`.

        No later draw repeats the curated numbers, so in the end it goes back to 0.
        """
        if not self.fresh or self.one_answer:
            return None
        known = list(map(self.exercise, {draw, *seen}))
        later = map(self.exercise, [*range(draw + 1, draw + 1 + LOOK_AHEAD), 0])
        return next((it.draw for it in later if not any(gives_away(k, it) for k in known)), None)

    def _problem(self, draw: int) -> Problem:
        curated = self.write(Draw())
        if draw == 0:
            return curated
        source, first = Draw(Random(f"{self.id}/{draw}")), passed_over(self.id, draw)
        for attempt in range(ATTEMPTS):
            with suppress(Unsuitable):
                problem = self.write(source)
                if attempt >= first and problem != curated and (self.authored or problem.fair):
                    return problem
        raise RuntimeError(f"No suitable numbers for {self.id}, draw {draw}.")


_remembered = by_language(Recipe._drawn)  # a page asks again with each move


def gives_away(known: Exercise, item: Exercise) -> bool:
    """Would the answer that is `known` pass for this one's, exactly or as a solution rounds it?"""
    if isinstance(known.answer, str) or isinstance(item.answer, str):
        return known.answer == item.answer
    rounded = percent(Fraction(known.answer)) if known.kind == "probability" else known.answer_text
    return known.answer == item.answer or item.mark(rounded).right


def recipe(id: str, title: str, **flags: Any) -> Callable[[Writer], Recipe]:
    return lambda write: Recipe(id, title, write, **flags)


def table(caption: str, header: Iterable[object], rows: Iterable[Iterable[object]]) -> Givens:
    return Givens(caption, tuple(map(str, header)), tuple(tuple(map(str, row)) for row in rows))
