"""A recipe writes one exercise: with chosen numbers for draw 0, and new ones for any other."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from nase_edu.support.errors import BadInput
from nase_edu.teaching import released
from nase_edu.teaching.exercise import Exercise, Givens, Problem
from nase_edu.teaching.rounding import added as added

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
    fresh: bool = True
    in_check: bool = False
    taught_in: int = 0
    authored: str = ""  # its kind, if it was written as data: then any of its draws will do

    def exercise(self, draw: int = 0) -> Exercise:
        """Draw 0 is the curated version. An exercise that is not `fresh` has no other."""
        if not isinstance(draw, int) or isinstance(draw, bool) or draw < 0:
            raise BadInput(f"A draw is a whole number from 0, not {draw!r}.")
        draw = draw if self.fresh else 0
        about = {
            key: value for key, value in vars(self).items() if key not in ("write", "authored")
        }
        facts: dict[str, Any] = vars(self._problem(draw)) | about
        return Exercise(draw=draw, **facts)

    def draw_after(self, draw: int) -> int:
        """The next with other numbers: two draws can come out alike.

        With only two sets of numbers, every draw after the first is alike, so it goes back to 0.
        """
        old = self._problem(draw)
        later = range(draw + 1, draw + 1 + LOOK_AHEAD)
        return next((new for new in later if self._problem(new) != old), 0)

    def _problem(self, draw: int) -> Problem:
        curated = self.write(Draw())
        if draw == 0:
            return curated
        source, first = Draw(Random(f"{self.id}/{draw}")), released.passed_over(self.id, draw)
        for attempt in range(ATTEMPTS):
            with suppress(Unsuitable):
                problem = self.write(source)
                if attempt >= first and problem != curated and (self.authored or problem.fair):
                    return problem
        raise RuntimeError(f"No suitable numbers for {self.id}, draw {draw}.")


def recipe(id: str, title: str, **flags: Any) -> Callable[[Writer], Recipe]:
    return lambda write: Recipe(id, title, write, **flags)


def table(caption: str, header: Iterable[object], rows: Iterable[Iterable[object]]) -> Givens:
    return Givens(caption, tuple(map(str, header)), tuple(tuple(map(str, row)) for row in rows))
