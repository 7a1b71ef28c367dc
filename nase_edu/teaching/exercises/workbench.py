"""The count that a pupil builds, step by step, and how each step is marked."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from typing import Literal

from nase_edu.support.language import tr
from nase_edu.teaching.exercises.cases import both_seen, counted, imagine
from nase_edu.teaching.exercises.exercise import Exercise, Problem, Verdict
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import percent
from nase_edu.teaching.marking.slips import Mistake, Slip

Step = Literal["pick", "split", "mark", "keep", "fraction"]
FIRST_MARK = 2  # its place among the steps; a second clue's comes next
MOST_STORIES, MOST_CASES = 4, 1_000_000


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
        return counted(self.noun)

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
        return reduce(both_seen, self.clues)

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


def _right() -> Verdict:
    return Verdict("right", tr("That’s right."))


def _slipped(slip: Slip, reply: str) -> Verdict:
    return Verdict("wrong", reply, Mistake(slip, "", reply))


def mark_pick(count: Count, seen: Collection[str]) -> Verdict:
    if not seen:
        return Verdict("unclear", tr("Tap the card that says what was seen."))
    if story := next((each for each in seen if each not in count.clues), None):
        return _slipped(
            slips.REVERSED, tr("We do not know that {story}. It only might be true.", story=story)
        )
    if set(seen) != set(count.clues):
        return _slipped(slips.ONE_STEP, tr("We saw that, and one more thing too."))
    return _right()


def mark_split(count: Count, given: list[int]) -> Verdict:
    """`given` has every group but the last, which takes the rest."""
    groups, total = list(count.levels[0]), count.total
    split = [*given, total - sum(given)]
    if split == groups:
        return _right()
    if not any(given):
        return Verdict("unclear", tr("Drag across the dots to share them out, or type a number."))
    if split[-1] < 0:
        return Verdict("unclear", tr("There are only {total:,} to share out.", total=total))
    if max(split) - min(split) <= 1 and len(set(groups)) > 1:
        return _slipped(
            slips.BASE_RATE, tr("The groups are not the same size. How common is each?")
        )
    if sorted(split) == sorted(groups):
        return _slipped(
            slips.WRONG_STORY, tr("Those are the right sizes, but for the wrong groups.")
        )
    if split[0] == count.chance(1, 0) * total:
        return _slipped(
            slips.REVERSED,
            tr(
                "That is how often {seen} when {story}. We need it later. "
                "First, how big is each group?",
                seen=count.clues[0],
                story=count.stories[0],
            ),
        )
    story = next(place for place, n in enumerate(split) if n != groups[place])
    if count.tallied:
        return Verdict(
            "wrong",
            tr("Read it again. How many are there where {story}?", story=count.stories[story]),
        )
    share = in_words(Fraction(groups[story], total))
    return Verdict(
        "wrong",
        tr(
            "At the start, the chance that {story} is {share}. What is {share} of {total:,}?",
            story=count.stories[story],
            share=share,
            total=total,
        ),
    )


def mark_matches(count: Count, level: int, given: list[int]) -> Verdict:
    wanted, clue = count.levels[level], count.clues[level - 1]
    if tuple(given) == wanted:
        return _right()
    if not any(given):
        return Verdict("unclear", tr("Drag across the dots to mark them, or type a number."))
    place = next(place for place, n in enumerate(given) if n != wanted[place])
    story, marked, group = count.stories[place], given[place], count.levels[level - 1][place]
    chance = count.chance(level, place)
    others = {count.chance(level, other) for other in range(len(given)) if other != place}
    look = tr("Look at the {group:,} where {story}.", group=group, story=story)

    def slipped(slip: Slip, reply: str) -> Verdict:
        return _slipped(slip, f"{look} {reply}")

    if marked == 0:
        return slipped(slips.MISSED_CASES, tr("In some of these, too, {seen}.", seen=clue))
    if level > 1 and marked == chance * count.levels[0][place]:
        return slipped(slips.AFRESH, tr("Only these are left after the first clue."))
    if marked == chance * count.total:
        reply = tr("Take the share of these, and not of all {total:,}.", total=count.total)
        return slipped(slips.ALL_CASES, reply)
    if marked == group - wanted[place]:
        reply = tr("You marked the others. Mark those where {seen}.", seen=clue)
        return slipped(slips.BACKWARDS, reply)
    if marked == group:
        return slipped(slips.CERTAIN, tr("Only in some of them is it true that {seen}.", seen=clue))
    if group and Fraction(marked, group) in others:
        return slipped(slips.WRONG_STORY, tr("You used the share of another group."))
    if count.tallied:
        ask = tr("In how many of them is it true that {seen}?", seen=clue)
    else:
        ask = tr(
            "In {share} of them, {seen}. What is {share} of {group:,}?",
            share=in_words(chance),
            seen=clue,
            group=group,
        )
    return Verdict("wrong", f"{look} {ask}")


def mark_keep(count: Count, crossed: Collection[str]) -> Verdict:
    numbers, last = count.numbers, len(count.clues)
    gone, wanted = ({name for name in each if numbers[name]} for each in (crossed, count.ruled_out))
    if gone == wanted:
        return _right()
    if not gone:
        return Verdict("unclear", tr("Tap each pile that does not match what was seen."))
    if all(not name.endswith("-0") for name in gone) and gone - wanted:
        return _slipped(
            slips.REVERSED,
            tr(
                "You kept those where {story}. But what we know is that {seen}.",
                story=count.stories[0],
                seen=count.seen,
            ),
        )
    if not gone & wanted:
        return _slipped(
            slips.BACKWARDS, tr("You crossed out those where {seen}. Keep them.", seen=count.seen)
        )
    for place, story in enumerate(count.stories):
        if f"in-{last}-{place}" in gone:
            return _slipped(
                slips.MISSED_CASES,
                tr(
                    "It can also happen that {seen} when {story}. Keep those.",
                    seen=count.seen,
                    story=story,
                ),
            )
    return _slipped(slips.ALL_CASES, tr("You still have a pile that does not match what was seen."))


def name_fraction(count: Count, top: int, bottom: int) -> Verdict:
    """For a wrong fraction that its exercise has no name for."""
    mine, kept, story = count.kept[0], sum(count.kept), count.stories[0]
    needs = tr("The bottom needs every pile in which {seen}.", seen=count.seen)
    if (top, bottom) == (mine, kept - mine):
        return _slipped(slips.ODDS, f"{needs} {tr('That includes the one on top.')}")
    if (top, bottom) == (kept - mine, kept):
        return _slipped(slips.OPPOSITE, tr("We want the chance that {story}.", story=story))
    if bottom == kept:
        return _slipped(
            slips.WRONG_TOP,
            tr("Of those that you kept, only those where {story} go on top.", story=story),
        )
    if (top, bottom) == (mine, count.levels[0][0]):
        return _slipped(slips.REVERSED, needs)
    if bottom == count.total:
        return _slipped(
            slips.ALL_CASES, tr("Only those where {seen} still count.", seen=count.seen)
        )
    return _slipped(slips.WRONG_BOTTOM, f"{needs} {tr('Use each just once.')}")


def mark_fraction(item: Exercise, count: Count, top: int, bottom: int) -> tuple[Verdict, str]:
    """Exactly. With the verdict comes the answer to store, which will be marked again as typed.

    There is none if that would differ: typed, 28/100 is a fair rounding of 8/28.
    """
    value, typed = Fraction(top, bottom), f"{top}/{bottom}"
    if value == count.answer:
        return _right(), str(value)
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
