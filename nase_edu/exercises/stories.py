"""Shapes of problem from outside the game, which lessons and checks tell with their own words."""

from dataclasses import dataclass
from fractions import Fraction

from nase_edu.exercises import slips
from nase_edu.exercises.cases import Cases
from nase_edu.exercises.model import Mistake, Problem, Table
from nase_edu.exercises.recipes import Draw, added, need, table
from nase_edu.exercises.rounding import share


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
                f"That is the chance that one who {survey.asked} also {survey.given}. We want the "
                "reverse.",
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


def by_counting(
    question: str,
    cases: Cases,
    *,
    table: Table | None = None,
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
    )


def rare(question: str, cases: Cases, moral: str) -> Problem:
    """A good test for something rare."""
    need(cases.friendly)
    mistakes = (cases.reversed, cases.base_rate, cases.no_update)
    return by_counting(question, cases, mistakes=mistakes, moral=moral)


def from_silence(question: str, cases: Cases, expected: str) -> Problem:
    """Something `expected` did not happen. `cases` has the chances of its not happening."""
    happened = Cases(cases.stories, expected, cases.priors, tuple(1 - c for c in cases.chances))
    return by_counting(
        question,
        cases,
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                cases.priors[0],
                f"That was the chance at the start. But “{cases.seen}” is news too: it is likelier "
                "one way than the other.",
            ),
            Mistake(
                slips.BACKWARDS,
                happened.answer,
                f"That would be the answer if we knew that {expected}. Count the cases where "
                f"{cases.seen}.",
            ),
            cases.reversed,
            cases.all_cases,
        ),
        moral="What did not happen was evidence.",
    )
