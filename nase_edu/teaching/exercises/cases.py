"""Bayes' rule by counting cases, with the usual ways of getting it wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm

from nase_edu.model.inference import update
from nase_edu.support.language import tr
from nase_edu.support.words import listed
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, share
from nase_edu.teaching.marking.slips import Mistake

ROUND_NUMBERS = (100, 200, 300, 400, 500, 1000, 2000)


def imagine(total: int, noun: str, tallied: bool) -> str:
    """How a count begins."""
    if tallied:
        return tr("Start with all {total:,} {things}.", total=total, things=counted(noun))
    if noun:
        return tr("Imagine {total:,} {things}.", total=total, things=noun)
    return tr("Imagine it {total:,} times.", total=total)


def counted(noun: str) -> str:
    """What is counted, to follow a number."""
    return noun or tr("times", context="counted")


def split_up(groups: Iterable[int], stories: Iterable[str]) -> str:
    pairs = zip(groups, stories, strict=True)
    parts = [tr("{n:,} where {story}", n=n, story=story) for n, story in pairs]
    return tr("There are {groups}.", groups=listed(parts))


def both_seen(first: str, second: str) -> str:
    return tr("{first} and {second}", context="two clauses", first=first, second=second)


def _product(cases: Fraction | int, chance: Fraction) -> str:
    return f"{tr('{a} × {b}', a=cases, b=chance)} = {cases * chance}"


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
        seen = both_seen(self.seen, second.seen)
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
        ask = tr(
            "Keep only those where {seen}. In how many of those is it true that {story}?",
            seen=self.seen,
            story=self.stories[0],
        )
        return f"{self.opening} {ask}"

    @property
    def steps(self) -> tuple[str, ...]:
        mine = self.matches[0]
        return (
            f"{self.opening} {split_up(self.groups, self.stories)}",
            *map(self._count_within, range(len(self.stories))),
            tr("Keep only those where {seen}: {sum}.", seen=self.seen, sum=added(self.matches)),
            tr(
                "In {n} of them, {story}. That is {share}.",
                n=mine,
                story=self.stories[0],
                share=share(mine, sum(self.matches)),
            ),
        )

    def _count_within(self, place: int) -> str:
        """How many of one story's cases match what was seen."""
        group, (first, *later) = self.groups[place], self.clues or (self,)
        left = group * first.chances[place]
        said = tr(
            "Of the {group} where {story}, there are {count} where {seen}.",
            group=group,
            story=self.stories[place],
            count=left if self.tallied else _product(group, first.chances[place]),
            seen=first.seen,
        )
        for clue in later:
            count = _product(left, clue.chances[place])
            then = tr("Of those, there are {count} where {seen}.", count=count, seen=clue.seen)
            said = f"{said} {then}"
        return said

    @property
    def reversed(self) -> Mistake:
        reply = tr(
            "We do not know that {story}. We know that {seen}, so start there.",
            story=self.stories[0],
            seen=self.seen,
        )
        return Mistake(slips.REVERSED, self.chances[0], reply)

    @property
    def base_rate(self) -> Mistake:
        reply = tr(
            "Before any clue, {story} {n:,} times in {total:,}, and that still counts.",
            story=self.stories[0],
            n=self.groups[0],
            total=self.total,
        )
        return Mistake(slips.BASE_RATE, self.chances[0] / sum(self.chances), reply)

    @property
    def all_cases(self) -> Mistake:
        reply = tr("Only those where {seen} are still possible.", seen=self.seen)
        return Mistake(slips.ALL_CASES, self.joint[0], reply)

    @property
    def no_update(self) -> Mistake:
        reply = tr("That was the chance before we knew that {seen}.", seen=self.seen)
        return Mistake(slips.NO_UPDATE, self.priors[0], reply)

    @property
    def opposite(self) -> Mistake:
        reply = tr("You counted well, but we want the chance that {story}.", story=self.stories[0])
        return Mistake(slips.OPPOSITE, 1 - self.answer, reply)

    @property
    def _two_clue_mistakes(self) -> tuple[Mistake, ...]:
        first, second = self.clues
        sums = tuple(a + b for a, b in zip(first.chances, second.chances, strict=True))
        return (
            Mistake(
                slips.AFRESH,
                second.answer,
                tr(
                    "That uses only the second clue. We also know that {seen}, and that still "
                    "counts.",
                    seen=first.seen,
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                first.answer,
                tr(
                    "That is right after the first clue. But we also know that {seen}.",
                    seen=second.seen,
                ),
            ),
            Mistake(
                slips.ADDED,
                replace(first, chances=sums).answer,
                tr("To find the chance of one thing and then another, multiply their chances."),
            ),
        )

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The usual four. From an even start, there is no base rate to ignore."""
        if self.clues:
            return *self._two_clue_mistakes, self.reversed
        last = self.opposite if len(set(self.priors)) == 1 else self.base_rate
        return self.reversed, self.no_update, self.all_cases, last
