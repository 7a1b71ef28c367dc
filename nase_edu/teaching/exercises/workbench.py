"""The count that a pupil builds, step by step, and how each step is marked."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from nase_edu.teaching.exercises.cases import imagine
from nase_edu.teaching.exercises.exercise import Exercise, Problem, Verdict
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import percent
from nase_edu.teaching.marking.slips import Mistake, Slip

Step = Literal["pick", "split", "mark", "keep", "fraction"]
BOTTOM = "The bottom needs every pile in which {}."
FIRST_MARK = 2  # its place among the steps; a second clue's comes next
MOST_STORIES, MOST_CASES = 4, 1_000_000
RIGHT = Verdict("right", "That’s right.")


@dataclass(frozen=True)
class Count:
    """Whole numbers of cases. The question asks about the first story.

    A class stores these, so a field is never renamed.
    """

    stories: tuple[str, ...]
    clues: tuple[str, ...]  # what was seen
    levels: tuple[tuple[int, ...], ...]  # each story's cases: at the start, and after each clue
    groundwork: tuple[str, ...] = ()  # where the chances come from
    moral: str = ""
    noun: str = ""  # as in `Cases`
    tallied: bool = False

    @property
    def opening(self) -> str:
        return imagine(self.total, self.noun, self.tallied)

    @property
    def things(self) -> str:
        """What is counted, to follow a number."""
        return self.noun or "times"

    @property
    def steps(self) -> tuple[Step, ...]:
        marks: list[Step] = ["mark" for _ in self.clues]
        return "pick", "split", *marks, "keep", "fraction"

    @property
    def total(self) -> int:
        return sum(self.levels[0])

    @property
    def kept(self) -> tuple[int, ...]:
        return self.levels[-1]

    @property
    def answer(self) -> Fraction:
        return Fraction(self.kept[0], sum(self.kept))

    @property
    def seen(self) -> str:
        return " and ".join(self.clues)

    @property
    def cards(self) -> list[str]:
        """To be sorted in the first step. Their order gives nothing away."""
        return sorted({*self.stories, *self.clues})

    @property
    def numbers(self) -> dict[str, int]:
        """By name. Of story 0's cases, "in-1-0" are still in after clue 1, and "out-1-0" go out."""
        named = {"all": self.total}
        for level, row in enumerate(self.levels):
            named |= {f"in-{level}-{story}": n for story, n in enumerate(row)}
            if level:
                gone = [was - n for was, n in zip(self.levels[level - 1], row, strict=True)]
                named |= {f"out-{level}-{story}": n for story, n in enumerate(gone)}
                named |= {f"in-{level}": sum(row), f"out-{level}": sum(gone)}
        return named

    @property
    def ruled_out(self) -> set[str]:
        """The piles to cross out."""
        return {
            f"out-{level}-{story}"
            for level in range(1, len(self.levels))
            for story in range(len(self.stories))
        }

    def chance(self, level: int, story: int) -> Fraction:
        return Fraction(self.levels[level][story], self.levels[level - 1][story] or 1)


def count_of(problem: Problem) -> Count | None:
    """None if it is not solved by counting cases, or is too big to lay out."""
    cases = problem.cases
    if not cases or len(cases.stories) > MOST_STORIES or cases.total > MOST_CASES:
        return None
    levels, clues = [tuple(cases.groups)], cases.clues or (cases,)
    for clue in clues:
        levels.append(tuple(int(n * c) for n, c in zip(levels[-1], clue.chances, strict=True)))
    moral = "" if problem.solution[-1] in cases.steps else problem.solution[-1]
    seen = tuple(clue.seen for clue in clues)
    return Count(
        cases.stories, seen, tuple(levels), cases.groundwork, moral, cases.noun, cases.tallied
    )


def in_words(chance: Fraction) -> str:
    return percent(chance) if (chance * 1000).denominator == 1 else str(chance)


def _slipped(slip: Slip, reply: str) -> Verdict:
    return Verdict("wrong", reply, Mistake(slip, "", reply))


def mark_pick(count: Count, seen: Collection[str]) -> Verdict:
    if not seen:
        return Verdict("unclear", "Tap the card that says what was seen.")
    if story := next((each for each in seen if each not in count.clues), None):
        return _slipped(slips.REVERSED, f"We do not know that {story}. It only might be true.")
    if set(seen) != set(count.clues):
        return _slipped(slips.ONE_STEP, "We saw that, and one more thing too.")
    return RIGHT


def mark_split(count: Count, given: list[int]) -> Verdict:
    """`given` has every group but the last, which takes the rest."""
    groups, total = list(count.levels[0]), count.total
    split = [*given, total - sum(given)]
    if split == groups:
        return RIGHT
    if not any(given):
        return Verdict("unclear", "Drag across the dots to share them out, or type a number.")
    if split[-1] < 0:
        return Verdict("unclear", f"There are only {total:,} to share out.")
    if max(split) - min(split) <= 1 and len(set(groups)) > 1:
        return _slipped(slips.BASE_RATE, "The groups are not the same size. How common is each?")
    if sorted(split) == sorted(groups):
        return _slipped(slips.WRONG_STORY, "Those are the right sizes, but for the wrong groups.")
    if split[0] == count.chance(1, 0) * total:
        return _slipped(
            slips.REVERSED,
            f"That is how often {count.clues[0]} when {count.stories[0]}. We need it later. "
            "First, how big is each group?",
        )
    story = next(place for place, n in enumerate(split) if n != groups[place])
    if count.tallied:
        return Verdict("wrong", f"Read it again. How many are there where {count.stories[story]}?")
    share = in_words(Fraction(groups[story], total))
    return Verdict(
        "wrong",
        f"At the start, the chance that {count.stories[story]} is {share}. "
        f"What is {share} of {total:,}?",
    )


def mark_matches(count: Count, level: int, given: list[int]) -> Verdict:
    wanted, clue = count.levels[level], count.clues[level - 1]
    if tuple(given) == wanted:
        return RIGHT
    if not any(given):
        return Verdict("unclear", "Drag across the dots to mark them, or type a number.")
    place = next(place for place, n in enumerate(given) if n != wanted[place])
    story, marked, group = count.stories[place], given[place], count.levels[level - 1][place]
    chance, look = count.chance(level, place), f"Look at the {group:,} where {story}."
    others = {count.chance(level, other) for other in range(len(given)) if other != place}
    if marked == 0:
        return _slipped(slips.MISSED_CASES, f"{look} In some of these, too, {clue}.")
    if level > 1 and marked == chance * count.levels[0][place]:
        return _slipped(slips.AFRESH, f"{look} Only these are left after the first clue.")
    if marked == chance * count.total:
        return _slipped(
            slips.ALL_CASES, f"{look} Take the share of these, and not of all {count.total:,}."
        )
    if marked == group - wanted[place]:
        return _slipped(slips.BACKWARDS, f"{look} You marked the others. Mark those where {clue}.")
    if marked == group:
        return _slipped(slips.CERTAIN, f"{look} Only in some of them is it true that {clue}.")
    if group and Fraction(marked, group) in others:
        return _slipped(slips.WRONG_STORY, f"{look} You used the share of another group.")
    if count.tallied:
        return Verdict("wrong", f"{look} In how many of them is it true that {clue}?")
    share = in_words(chance)
    return Verdict("wrong", f"{look} In {share} of them, {clue}. What is {share} of {group:,}?")


def mark_keep(count: Count, crossed: Collection[str]) -> Verdict:
    numbers, last = count.numbers, len(count.clues)
    gone, wanted = ({name for name in each if numbers[name]} for each in (crossed, count.ruled_out))
    if gone == wanted:
        return RIGHT
    if not gone:
        return Verdict("unclear", "Tap each pile that does not match what was seen.")
    if all(not name.endswith("-0") for name in gone) and gone - wanted:
        return _slipped(
            slips.REVERSED,
            f"You kept those where {count.stories[0]}. But what we know is that {count.seen}.",
        )
    if not gone & wanted:
        return _slipped(slips.BACKWARDS, f"You crossed out those where {count.seen}. Keep them.")
    for place, story in enumerate(count.stories):
        if f"in-{last}-{place}" in gone:
            return _slipped(
                slips.MISSED_CASES,
                f"It can also happen that {count.seen} when {story}. Keep those.",
            )
    return _slipped(slips.ALL_CASES, "You still have a pile that does not match what was seen.")


def name_fraction(count: Count, top: int, bottom: int) -> Verdict:
    """For a wrong fraction that its exercise has no name for."""
    mine, kept, story = count.kept[0], sum(count.kept), count.stories[0]
    if (top, bottom) == (mine, kept - mine):
        return _slipped(slips.ODDS, f"{BOTTOM.format(count.seen)} That includes the one on top.")
    if (top, bottom) == (kept - mine, kept):
        return _slipped(slips.OPPOSITE, f"We want the chance that {story}.")
    if bottom == kept:
        return _slipped(
            slips.WRONG_TOP, f"Of those that you kept, only those where {story} go on top."
        )
    if (top, bottom) == (mine, count.levels[0][0]):
        return _slipped(slips.REVERSED, BOTTOM.format(count.seen))
    if bottom == count.total:
        return _slipped(slips.ALL_CASES, f"Only those where {count.seen} still count.")
    return _slipped(slips.WRONG_BOTTOM, f"{BOTTOM.format(count.seen)} Use each just once.")


def mark_fraction(item: Exercise, count: Count, top: int, bottom: int) -> tuple[Verdict, str]:
    """Exactly. With the verdict comes the answer to store, which will be marked again as typed.

    There is none if that would differ: typed, 28/100 is a fair rounding of 8/28.
    """
    value, typed = Fraction(top, bottom), f"{top}/{bottom}"
    if value == count.answer:
        return RIGHT, str(value)
    named = (Verdict("wrong", it.reply, it) for it in item.mistakes if it.value == value)
    verdict = next(named, name_fraction(count, top, bottom))
    return verdict, typed if item.mark(typed).status == "wrong" else ""


class CountingExercise(Exercise):
    """A typed answer has its slip named as on the workbench, though no option offers that slip."""

    def mark(self, typed: str, any_words: bool = False) -> Verdict:
        verdict = super().mark(typed, any_words)
        if verdict.right or verdict.mistake or not (count := count_of(self)):
            return verdict
        mine, kept = count.kept[0], sum(count.kept)
        usual = (
            (mine, kept - mine),
            (kept - mine, kept),
            (mine, count.total),
            (mine, count.levels[0][0]),
        )
        mistakes = tuple(
            replace(mistake, value=Fraction(top, bottom))
            for top, bottom in usual
            if bottom and Fraction(top, bottom) not in (self.answer, 1)  # “100%” means certainty
            if (mistake := name_fraction(count, top, bottom).mistake)
        )
        named = Exercise.mark(replace(self, mistakes=mistakes), typed, any_words)
        # It may be the answer too, rounded hard: then the pupil is asked, and not told off.
        return named if named.mistake and not verdict.too_coarse else verdict
