"""Bayes' rule by counting cases, with the usual ways of getting it wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm

from nase_edu.model.inference import update
from nase_edu.support.words import listed
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, share
from nase_edu.teaching.marking.slips import Mistake

ROUND_NUMBERS = (100, 200, 300, 400, 500, 1000, 2000)


def imagine(total: int, noun: str, tallied: bool) -> str:
    """How a count begins."""
    if tallied:
        return f"Start with all {total:,} {noun or 'times'}."
    return f"Imagine {total:,} {noun}." if noun else f"Imagine it {total:,} times."


def split_up(groups: Iterable[int], stories: Iterable[str]) -> str:
    parts = [f"{n:,} where {story}" for n, story in zip(groups, stories, strict=True)]
    return f"There are {listed(parts)}."


@dataclass(frozen=True)
class Cases:
    """Rival stories, and something seen. We ask how likely the first story is now."""

    stories: tuple[str, ...]  # clauses: "the secret card is the rabbit"
    seen: str  # a clause: "the clue is the leaf"
    priors: tuple[Fraction, ...]
    chances: tuple[Fraction, ...]  # of what was seen, under each story
    clues: tuple["Cases", ...] = ()  # if two things were seen: each, as if it were the only one
    groundwork: tuple[str, ...] = ()  # the steps that find the chances
    imagined: int = 0  # how many cases, if not the usual number
    noun: str = ""  # what a pupil is told that they are, such as "rounds", if not just times
    tallied: bool = False  # the question gives them as counts, and not as chances

    def then(self, second: "Cases") -> "Cases":
        """After a second clue, which within each story does not depend on the first."""
        chances = tuple(a * b for a, b in zip(self.chances, second.chances, strict=True))
        seen = f"{self.seen} and {second.seen}"
        return replace(self, seen=seen, chances=chances, clues=(self, second))

    @property
    def says_nothing(self) -> bool:
        return len(set(self.chances)) == 1

    @property
    def beliefs(self) -> tuple[Fraction, ...]:
        return tuple(update(self.priors, self.chances)[0])

    @property
    def answer(self) -> Fraction:
        return self.beliefs[0]

    @property
    def joint(self) -> list[Fraction]:
        return [prior * chance for prior, chance in zip(self.priors, self.chances, strict=True)]

    @cached_property
    def total(self) -> int:
        """How many cases to imagine so that every count is whole: a round number if possible."""
        if self.imagined:
            return self.imagined
        halfway = self.clues[0].joint if self.clues else []
        least = lcm(*(part.denominator for part in [*self.priors, *halfway, *self.joint]))
        return next((total for total in ROUND_NUMBERS if total % least == 0), least)

    @property
    def groups(self) -> list[int]:
        return [int(prior * self.total) for prior in self.priors]

    @property
    def matches(self) -> list[int]:
        return [int(part * self.total) for part in self.joint]

    @property
    def friendly(self) -> bool:
        """Countable on paper: nobody should have to imagine 1,638 cases."""
        return (self.total in ROUND_NUMBERS or self.total <= 200) and sum(self.matches) <= 300

    @property
    def opening(self) -> str:
        return imagine(self.total, self.noun, self.tallied)

    @property
    def hint(self) -> str:
        return (
            f"{self.opening} Keep only those where {self.seen}. In how many of those is it true "
            f"that {self.stories[0]}?"
        )

    @property
    def steps(self) -> tuple[str, ...]:
        counts = [
            f"Of the {group} where {story}, there are "
            f"{'' if self.tallied else f'{group} × {chance} = '}{group * chance} where {self.seen}."
            for group, story, chance in zip(self.groups, self.stories, self.chances, strict=True)
        ]
        if self.clues:
            first, second = self.clues
            counts = [
                f"Of the {group} where {story}, there are {group} × {a} = {group * a} where "
                f"{first.seen}. Of those, there are {group * a} × {b} = {group * a * b} where "
                f"{second.seen}."
                for group, story, a, b in zip(
                    self.groups, self.stories, first.chances, second.chances, strict=True
                )
            ]
        return (
            f"{self.opening} {split_up(self.groups, self.stories)}",
            *counts,
            f"Keep only those where {self.seen}: {added(self.matches)}.",
            f"In {self.matches[0]} of them, {self.stories[0]}. "
            f"That is {share(self.matches[0], sum(self.matches))}.",
        )

    @property
    def reversed(self) -> Mistake:
        return Mistake(
            slips.REVERSED,
            self.chances[0],
            f"We do not know that {self.stories[0]}. We know that {self.seen}, so start there.",
        )

    @property
    def base_rate(self) -> Mistake:
        return Mistake(
            slips.BASE_RATE,
            self.chances[0] / sum(self.chances),
            f"Before any clue, {self.stories[0]} {self.groups[0]:,} times in {self.total:,}, and "
            "that still counts.",
        )

    @property
    def all_cases(self) -> Mistake:
        return Mistake(
            slips.ALL_CASES,
            self.joint[0],
            f"Only those where {self.seen} are still possible.",
        )

    @property
    def no_update(self) -> Mistake:
        return Mistake(
            slips.NO_UPDATE,
            self.priors[0],
            f"That was the chance before we knew that {self.seen}.",
        )

    @property
    def opposite(self) -> Mistake:
        return Mistake(
            slips.OPPOSITE,
            1 - self.answer,
            f"You counted well, but we want the chance that {self.stories[0]}.",
        )

    @property
    def _two_clue_mistakes(self) -> tuple[Mistake, ...]:
        first, second = self.clues
        sums = tuple(a + b for a, b in zip(first.chances, second.chances, strict=True))
        return (
            Mistake(
                slips.AFRESH,
                second.answer,
                f"That uses only the second clue. We also know that {first.seen}, and that still "
                "counts.",
            ),
            Mistake(
                slips.ONE_STEP,
                first.answer,
                f"That is right after the first clue. But we also know that {second.seen}.",
            ),
            Mistake(
                slips.ADDED,
                replace(first, chances=sums).answer,
                "To find the chance of one thing and then another, multiply their chances.",
            ),
        )

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The usual four. From an even start, there is no base rate to ignore."""
        if self.clues:
            return *self._two_clue_mistakes, self.reversed
        last = self.opposite if len(set(self.priors)) == 1 else self.base_rate
        return self.reversed, self.no_update, self.all_cases, last
