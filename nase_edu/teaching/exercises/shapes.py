"""The shapes of a Bayes problem: something was seen, or something did not happen."""

from dataclasses import replace

from nase_edu.support.language import tr
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import percent
from nase_edu.teaching.marking.slips import Mistake


def by_counting(
    question: str,
    cases: Cases,
    *,
    table: Givens | None = None,
    mistakes: tuple[Mistake, ...] = (),
    first: tuple[str, ...] = (),
    moral: str = "",
) -> Problem:
    """A Bayes problem, solved by counting cases after any `first` steps."""
    return Problem(
        question=question,
        table=table,
        answer=cases.answer,
        hint=cases.hint,
        solution=(*first, *cases.steps, *([moral] if moral else [])),
        mistakes=mistakes or cases.mistakes,
        cases=replace(cases, groundwork=first),
    )


def from_silence(question: str, cases: Cases, expected: str) -> Problem:
    """Something `expected` did not happen. `cases` has the chances of its not happening."""
    if cases.says_nothing:  # then it is no mistake to stay at the start
        mistakes = (cases.base_rate, cases.reversed, cases.all_cases)
        return by_counting(question, cases, first=turned_round(cases), mistakes=mistakes)
    happened = Cases(cases.stories, expected, cases.priors, tuple(1 - c for c in cases.chances))
    backwards = Mistake(
        slips.BACKWARDS,
        happened.answer if any(happened.joint) else cases.answer,
        tr(
            "You counted those where {expected}. Count those where {seen}.",
            expected=expected,
            seen=cases.seen,
        ),
    )
    return by_counting(
        question,
        cases,
        first=turned_round(cases),
        mistakes=(
            replace(cases.no_update, slip=slips.UNCHOSEN),
            backwards,
            cases.reversed,
            cases.all_cases,
        ),
        moral=tr("What did not happen was a clue too.") if cases.answer != cases.priors[0] else "",
    )


def turned_round(cases: Cases) -> tuple[str, ...]:
    """From the chances that something happens to those of its not happening."""
    if cases.tallied:
        return tuple(
            tr(
                "When {story}, {seen} {n} times, because {sum}.",
                story=story,
                seen=cases.seen,
                n=n,
                sum=f"{group} − {group - n} = {n}",
            )
            for story, group, n in zip(cases.stories, cases.groups, cases.matches, strict=True)
        )
    return tuple(
        tr(
            "If {story}, the chance that {seen} is 100% − {other} = {chance}.",
            story=story,
            seen=cases.seen,
            other=percent(1 - chance),
            chance=percent(chance),
        )
        for story, chance in zip(cases.stories, cases.chances, strict=True)
    )
