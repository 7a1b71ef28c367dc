"""Shapes of problem from outside the game, which lessons and checks tell with their own words."""

from dataclasses import dataclass, replace
from fractions import Fraction

from nase_edu.support.language import tr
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
    """In the reader's language. `given` and `asked` are each the clause after “one who”."""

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
    who = {"given": survey.given, "asked": survey.asked, "people": survey.people}
    return Problem(
        question=tr(
            "The table counts {total} {people}. You pick at random one who {given}.\n\n"
            "What is the chance that this one {asked}?",
            total=total,
            **who,
        ),
        table=table(tr("Number of {people}", **who), [tr("Group"), *survey.columns], rows),
        answer=Fraction(both, given),
        hint=tr("You know that this one {given}. Cover the row that is ruled out.", **who),
        solution=(
            tr(
                "Only the row “{row}” counts: {sum} {people}.",
                row=survey.rows[0],
                sum=added([both, only_given]),
                **who,
            ),
            tr(
                "Of these, {both} are under “{column}”: {share}.",
                both=both,
                column=survey.columns[0],
                share=share(both, given),
            ),
        ),
        mistakes=(
            Mistake(
                slips.REVERSED,
                Fraction(both, both + only_asked),
                tr("That is the chance that one who {asked} also {given}.", **who),
            ),
            Mistake(
                slips.ALL_CASES,
                Fraction(both, total),
                tr(
                    "You counted out of all {total}. But you know that this one {given}.",
                    total=total,
                    **who,
                ),
            ),
            Mistake(
                slips.NO_UPDATE,
                Fraction(both + only_asked, total),
                tr(
                    "That is the chance for anyone at all. Use what you know: this one {given}.",
                    **who,
                ),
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
    """The reason, in words. The missing sign has chance `usual` in the `story`, else `other`.

    The `silence` is a subject, and the `story` is the clause after “when”.
    """
    told = {"silence": silence, "story": story}
    return Problem(
        question=question,
        kind="choice",
        answer=tr("Yes: {silence} is rarer when {story}.", **told),
        hint=tr("How often do you get {silence} when {story}? And how often otherwise?", **told),
        solution=(
            tr(
                "When {story}, the chance of {silence} is 100% − {usual} = {rest}. "
                "Otherwise it is 100% − {other} = {other_rest}.",
                usual=percent(usual),
                rest=percent(1 - usual),
                other=percent(other),
                other_rest=percent(1 - other),
                **told,
            ),
            tr(
                "Anything is evidence if it is likelier one way than the other, even something "
                "that did not happen."
            ),
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                tr("No: nothing happened, so there is no news."),
                tr(
                    "Something could have happened, and did not. Is {silence} as likely when "
                    "{story} as at other times?",
                    **told,
                ),
            ),
            Mistake(
                slips.CERTAIN,
                tr("Yes: {silence} is impossible when {story}.", **told),
                tr(
                    "It is evidence, but not proof. When {story}, you still get {silence} "
                    "{chance} of the time.",
                    chance=percent(1 - usual),
                    **told,
                ),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                tr("No: {silence} can happen either way.", **told),
                tr(
                    "It can happen either way, but not equally often. The difference is the "
                    "evidence."
                ),
            ),
        ),
    )


def two_signs(question: str, first: Cases, second: Cases, table: Givens | None = None) -> Problem:
    """Two pieces of evidence, each given as if it were the only one."""
    both = replace(first.then(second), seen=tr("both things happen"))
    at_once = replace(both, clues=())
    products = [
        tr(
            "If {story}, the chance of both is {a} × {b} = {both}.",
            story=story,
            a=a,
            b=b,
            both=a * b,
        )
        for story, a, b in zip(first.stories, first.chances, second.chances, strict=True)
    ]
    need(at_once.friendly)
    return Problem(
        question=question,
        table=table,
        answer=both.answer,
        hint=tr(
            "For each possibility, multiply to find the chance that both things happen. Then "
            "count as usual."
        ),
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
        question=tr(
            "{setting} You may ask any questions with a yes or no answer.\n\n"
            "With the best plan, how many questions do you need to be sure of knowing which it is?",
            setting=setting,
        ),
        kind="number",
        answer=Fraction(questions),
        hint=tr("Ask a question that rules out half, whatever the answer. Then do it again."),
        solution=(
            tr("Halve what is left each time: {left}.", left=left),
            tr("That takes {n} questions, so the doubt was {n} bits.", n=questions),
        ),
        mistakes=(
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(count - 1),
                tr("That is asking about them one at a time. One question can rule out many."),
            ),
            Mistake(
                slips.HALVED_ONCE,
                Fraction(count, 2),
                tr(
                    "That is how many are left after one good question. Keep halving, and count "
                    "the questions."
                ),
            ),
        ),
    )


def unlucky(setting: str, chooser: str, risk: Fraction, other_risk: Fraction) -> Problem:
    """The safer choice went wrong. The `chooser` is a subject."""
    return Problem(
        question=tr(
            "{setting}\n\nWhat should we say of the choice that {chooser} made?",
            setting=setting,
            chooser=chooser,
        ),
        kind="choice",
        answer=tr("A good choice: it had the smaller risk."),
        hint=tr(
            "Think only of what {chooser} could know at the time. What would happen over many "
            "such choices?",
            chooser=chooser,
        ),
        solution=(
            tr(
                "In 100 such choices, this one goes wrong about {risk} times, and the other "
                "about {other} times.",
                risk=100 * risk,
                other=100 * other_risk,
            ),
            tr(
                "This time was one of the {risk}. It was a good choice with bad luck.",
                risk=100 * risk,
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                tr("A bad choice: it went wrong in the end."),
                tr(
                    "It did go wrong, but nobody could know that. Judge a choice by what was known "
                    "when it was made."
                ),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                tr("Neither good nor bad: both had some risk."),
                tr("Both could go wrong, but not equally often. Compare the two risks."),
            ),
        ),
    )
