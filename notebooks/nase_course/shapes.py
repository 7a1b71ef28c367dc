"""Shapes of problem from outside the game, which lessons and checks tell with their own words."""

from dataclasses import dataclass, replace
from fractions import Fraction

from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.recipe import Draw, need, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, percent, share
from nase_edu.teaching.marking.slips import Mistake


def either(
    stories: tuple[str, str], seen: str, prior: Fraction, chances: tuple[Fraction, Fraction]
) -> Cases:
    """Two stories, of which the first has this prior."""
    return Cases(stories, seen, (prior, 1 - prior), chances)


@dataclass(frozen=True)
class Survey:
    people: str
    given: str  # "sings in the choir"
    asked: str
    rows: tuple[str, str]
    columns: tuple[str, str]


def which_way(draw: Draw, survey: Survey, curated: tuple[int, int, int, int]) -> Problem:
    """A chance given a row of a two-way table."""
    both, only_given, only_asked, neither = (draw.pick(n, range(5, 61, 5)) for n in curated)
    given, total = both + only_given, both + only_given + only_asked + neither
    need(total % 50 == 0)
    rows = [[survey.rows[0], both, only_given], [survey.rows[1], only_asked, neither]]
    return Problem(
        question=f"The table counts {total} {survey.people}. You pick at random one who "
        f"{survey.given}.\n\nWhat is the chance that this one {survey.asked}?",
        table=table(f"Number of {survey.people}", ["Group", *survey.columns], rows),
        answer=Fraction(both, given),
        hint=f"You know that this one {survey.given}. Cover the row that is ruled out.",
        solution=(
            f"Only the row “{survey.rows[0]}” counts: {added([both, only_given])} {survey.people}.",
            f"Of these, {both} are under “{survey.columns[0]}”: {share(both, given)}.",
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(both, both + only_asked),
                f"That is the chance that one who {survey.asked} also {survey.given}.",
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(both, total),
                f"You counted out of all {total}. But you know that this one {survey.given}.",
            ),
            Mistake(
                slips.NO_UPDATE,
                Fraction(both + only_asked, total),
                "That is the chance for anyone at all. Use what you know: this one "
                f"{survey.given}.",
            ),
        ),
    )


def rare(question: str, cases: Cases, moral: str) -> Problem:
    """A good test for something rare."""
    need(cases.friendly)
    mistakes = (cases.reversed, cases.base_rate, cases.no_update)
    return by_counting(question, cases, mistakes=mistakes, moral=moral)


def why_silence(
    question: str, silence: str, story: str, usual: Fraction, other: Fraction
) -> Problem:
    """The reason, in words. The missing sign has chance `usual` in the `story`, else `other`."""
    return Problem(
        question=question,
        kind="choice",
        answer=f"Yes: {silence} is rarer when {story}.",
        hint=f"How often do you get {silence} when {story}? And how often otherwise?",
        solution=(
            f"When {story}, the chance of {silence} is 100% − {percent(usual)} = "
            f"{percent(1 - usual)}. Otherwise it is 100% − {percent(other)} = "
            f"{percent(1 - other)}.",
            "Anything is evidence if it is likelier one way than the other, even something that "
            "did not happen.",
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                "No: nothing happened, so there is no news.",
                f"Something could have happened, and did not. Is {silence} as likely when {story} "
                "as at other times?",
            ),
            Mistake(
                slips.CERTAIN,
                f"Yes: {silence} is impossible when {story}.",
                f"It is evidence, but not proof. When {story}, you still get {silence} "
                f"{percent(1 - usual)} of the time.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                f"No: {silence} can happen either way.",
                "It can happen either way, but not equally often. The difference is the evidence.",
            ),
        ),
    )


def two_signs(question: str, first: Cases, second: Cases, table: Givens | None = None) -> Problem:
    """Two pieces of evidence, each given as if it were the only one."""
    both = replace(first.then(second), seen="both things happen")
    at_once = replace(both, clues=())
    products = [
        f"If {story}, the chance of both is {a} × {b} = {a * b}."
        for story, a, b in zip(first.stories, first.chances, second.chances, strict=True)
    ]
    need(at_once.friendly)
    return Problem(
        question=question,
        table=table,
        answer=both.answer,
        hint="For each possibility, multiply to find the chance that both things happen. Then "
        "count as usual.",
        solution=(*products, *at_once.steps),
        mistakes=both.mistakes,
        cases=first.then(second)
        if both.total == at_once.total
        else replace(at_once, groundwork=tuple(products)),
    )


def halving(setting: str, count: int) -> Problem:
    """How many yes-or-no questions find one thing among `count`, a power of two."""
    questions = count.bit_length() - 1
    left = " → ".join(str(count >> step) for step in range(questions + 1))
    return Problem(
        question=f"{setting} You may ask any questions with a yes or no answer.\n\n"
        "With the best plan, how many questions do you need to be sure of knowing which it is?",
        kind="number",
        answer=Fraction(questions),
        hint="Ask a question that rules out half, whatever the answer. Then do it again.",
        solution=(
            f"Halve what is left each time: {left}.",
            f"That takes {questions} questions, so the doubt was {questions} bits.",
        ),
        mistakes=(
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(count - 1),
                "That is asking about them one at a time. One question can rule out many.",
            ),
            Mistake(
                slips.HALVED_ONCE,
                Fraction(count, 2),
                "That is how many are left after one good question. Keep halving, and count the "
                "questions.",
            ),
        ),
    )


def unlucky(setting: str, chooser: str, risk: Fraction, other_risk: Fraction) -> Problem:
    """The safer choice went wrong."""
    return Problem(
        question=f"{setting}\n\nWhat should we say of the choice that {chooser} made?",
        kind="choice",
        answer="A good choice: it had the smaller risk.",
        hint=f"Think only of what {chooser} could know at the time. What would happen over many "
        "such choices?",
        solution=(
            f"In 100 such choices, this one goes wrong about {100 * risk} times, and the other "
            f"about {100 * other_risk} times.",
            f"This time was one of the {100 * risk}. It was a good choice with bad luck.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                "A bad choice: it went wrong in the end.",
                "It did go wrong, but nobody could know that. Judge a choice by what was known "
                "when it was made.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                "Neither good nor bad: both had some risk.",
                "Both could go wrong, but not equally often. Compare the two risks.",
            ),
        ),
    )
