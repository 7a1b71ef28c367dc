"""A recipe writes one exercise: with chosen numbers for draw 0, and new ones for any other."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from random import Random
from typing import Any, TypeVar

from nase_edu.teaching.exercise import Exercise, Givens, Problem

T = TypeVar("T")

ATTEMPTS = 100_000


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

    def exercise(self, lesson: int, draw: int) -> Exercise:
        draw = draw if self.fresh else 0
        flags = {flag: getattr(self, flag) for flag in ("core", "outside", "fresh", "in_check")}
        facts: dict[str, Any] = vars(self._problem(draw)) | flags
        return Exercise(id=self.id, lesson=lesson, title=self.title, draw=draw, **facts)

    def _problem(self, draw: int) -> Problem:
        curated = self.write(Draw())
        if draw == 0:
            return curated
        source = Draw(Random(f"{self.id}/{draw}"))
        for _ in range(ATTEMPTS):
            try:
                problem = self.write(source)
            except Unsuitable:
                continue
            # A problem with no table has few versions. Odd and even draws take different halves
            # of them, so that asking for new numbers always gives new numbers.
            its_turn = (
                problem.table or sha256(problem.question.encode()).digest()[0] % 2 == draw % 2
            )
            if its_turn and problem != curated and problem.fair:
                return problem
        raise RuntimeError(f"No suitable numbers for {self.id}, draw {draw}.")


def recipe(id: str, title: str, **flags: bool) -> Callable[[Writer], Recipe]:
    return lambda write: Recipe(id, title, write, **flags)


def table(caption: str, header: Iterable[object], rows: Iterable[Iterable[object]]) -> Givens:
    return Givens(caption, tuple(map(str, header)), tuple(tuple(map(str, row)) for row in rows))


def added(numbers: Iterable[Fraction | int]) -> str:
    """A sum, written out with its total."""
    terms = list(numbers)
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"
