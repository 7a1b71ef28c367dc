"""The ten kinds of item. Each works out its options and its solution from its numbers.

The wrong options are picked so that the right one is now the least, now the greatest, and often
between: a pupil can learn nothing from its place.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from nase_edu.support.language import english, filled, tr
from nase_edu.teaching.checks.form_item import Facts, FormItem, Part, Pick
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import decimal, fixed, percent, with_percent_sign
from nase_edu.teaching.marking.slips import Slip

ANY_SILENCE = Slip("any-silence", english("You took any silence for evidence"))
THAT_ONE = Slip("that-one", english("You took “at least one” for a particular one"))
INSIDE = Slip("inside", english("You took one group to lie inside the other"))

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Story:
    """An item's words. The question's gaps, {a} to {d}, take its numbers in order."""

    title: str
    question: str
    numbers: tuple[int, ...]
    asked: str  # finishes "those where …"
    seen: str  # the same
    reasons: tuple[str, ...] = ()

    @property
    def shares(self) -> list[Fraction]:
        return [Fraction(number, 100) for number in self.numbers]


def from_counts(number: int, story: Story) -> FormItem:
    ours, ours_seen, others, others_seen = story.numbers
    facts = _counted(ours, ours_seen, others, others_seen)
    wrong = _usual(facts, slips.ALL_CASES, slips.NO_UPDATE, slips.REVERSED, slips.BASE_RATE)
    return _item(number, "count", story, facts, wrong, ours + others)


def rare_thing(number: int, story: Story) -> FormItem:
    facts = _two(*story.shares)
    wrong = _usual(facts, slips.NO_UPDATE, slips.OPPOSITE, slips.REVERSED, slips.BASE_RATE)
    return _item(number, "base-rate", story, facts, wrong, 1000)


def empty_silence(number: int, story: Story) -> FormItem:
    """The sign is missing equally often under both stories."""
    ours, others, ours_seen, others_seen = story.numbers
    facts = replace(_counted(ours, ours - ours_seen, others, others - others_seen), absent=True)
    wrong = _usual(facts, slips.ALL_CASES, slips.REVERSED, slips.BASE_RATE)
    wrong[ANY_SILENCE] = _two(facts.priors[0], facts.likelihoods[0], Fraction(1)).posterior
    why = ANY_SILENCE, None, slips.UNCHOSEN, slips.BASE_RATE
    moral = tr("That is where you began. A silence that is equally likely either way says nothing.")
    return _item(number, "silence", story, facts, wrong, ours + others, why, moral)


def same_clue_twice(number: int, story: Story) -> FormItem:
    once = _two(HALF, *story.shares)
    facts = replace(once, clues=once.clues * 2)
    wrong = _usual(facts, slips.ALL_CASES, slips.NO_UPDATE, slips.REVERSED)
    return _item(number, "carry", story, facts, wrong | {slips.AFRESH: once.posterior}, 200)


def passed_over(number: int, story: Story) -> FormItem:
    """The chooser took the thing that is always there, and would seldom do so beside one rival."""
    times, out_of = story.numbers
    facts = replace(_two(HALF, 1 - Fraction(times, out_of), HALF), absent=True)
    wrong = _usual(facts, slips.ALL_CASES, slips.REVERSED)
    wrong |= {slips.UNCHOSEN: HALF, slips.CERTAIN: Fraction(0)}
    why = slips.UNCHOSEN, slips.CERTAIN, None, slips.REVERSED
    moral = tr("What was passed over is evidence, but it is not proof.")
    return _item(number, "chooser", story, facts, wrong, 4 * out_of, why, moral)


def by_size(number: int, story: Story) -> FormItem:
    """A person is picked, so a group is picked in proportion to its size."""
    small, few, large, many = story.numbers
    people = small * few + large * many
    facts = _two(Fraction(large, small + large), Fraction(many, people), Fraction(few, people))
    wrong = _usual(facts, slips.BASE_RATE) | {
        slips.HOW_CHOSEN: facts.priors[0],
        slips.MISSED_CASES: facts.likelihoods[0],
        slips.EQUALLY_LIKELY: HALF,
    }
    steps = (
        tr(
            "A person was picked, so count people: {small} × {few} + {large} × {many} = {people}.",
            small=small,
            few=few,
            large=large,
            many=many,
            people=people,
        ),
        tr(
            "For {large} × {many} = {kept} of them, {asked}.",
            large=large,
            many=many,
            kept=large * many,
            asked=story.asked,
        ),
        _conclusion(large * many, people),
    )
    return replace(_item(number, "selection", story, facts, wrong, people), solution=steps)


def average_cost(number: int, story: Story) -> FormItem:
    facts = replace(_two(*story.shares[:3]), stake=story.numbers[3])
    wrong = _usual(facts, slips.NO_UPDATE, slips.REVERSED, slips.BASE_RATE)
    cost = decimal(facts.posterior * facts.stake)
    moral = tr(
        "The average cost is {chance} of £{stake}, which is £{cost}.",
        chance=percent(facts.posterior),
        stake=facts.stake,
        cost=cost,
    )
    wrong[slips.ACTUAL_GAIN] = Fraction(1)
    return _item(number, "risk", story, facts, wrong, 100, moral=moral)


def vain_search(number: int, story: Story) -> FormItem:
    """A silence that counts: a search fails more often where there is nothing to find."""
    prior, found = story.shares
    facts = replace(_two(prior, 1 - found, Fraction(1)), absent=True)
    wrong = _usual(facts, slips.ALL_CASES, slips.REVERSED)
    wrong |= {slips.UNCHOSEN: prior, slips.CERTAIN: Fraction(0)}
    why = None, slips.REVERSED, slips.UNCHOSEN, slips.CERTAIN
    moral = tr("Finding nothing lowers the chance, but not to zero.")
    return _item(number, "silence", story, facts, wrong, 100, why, moral)


def at_least_one(number: int, story: Story) -> FormItem:
    """The stories are both, just one, and neither."""
    (each,) = story.shares
    priors = each**2, 2 * each * (1 - each), (1 - each) ** 2
    facts = Facts(priors, ((Fraction(1), Fraction(1), Fraction(0)),))
    wrong = _usual(facts, slips.ALL_CASES, slips.BASE_RATE)
    wrong |= {THAT_ONE: each, slips.EQUALLY_LIKELY: Fraction(1, 3)}
    both, one, neither = (prior * 100 for prior in priors)
    steps = (
        tr(
            "Imagine it 100 times. It is both in {both}, just one in {one}, and neither in "
            "{neither}.",
            both=both,
            one=one,
            neither=neither,
        ),
        tr("Keep the {kept} where {seen}.", kept=both + one, seen=story.seen),
        _conclusion(both, both + one),
    )
    return replace(_item(number, "count", story, facts, wrong, 100), solution=steps)


def in_symbols(number: int, story: Story) -> FormItem:
    first, second, given = story.shares
    facts = _two(first, given, (second - first * given) / (1 - first))
    wrong = _usual(facts, slips.ALL_CASES, slips.NO_UPDATE, slips.REVERSED)
    return _item(number, "notation", story, facts, wrong | {INSIDE: first / second}, 100)


def _two(prior: Fraction, ours: Fraction, theirs: Fraction) -> Facts:
    return Facts((prior, 1 - prior), ((ours, theirs),))


def _counted(ours: int, ours_seen: int, others: int, others_seen: int) -> Facts:
    prior = Fraction(ours, ours + others)
    return _two(prior, Fraction(ours_seen, ours), Fraction(others_seen, others))


def _usual(facts: Facts, *wanted: Slip) -> dict[Slip, Fraction]:
    values = {
        slips.ALL_CASES: facts.joints[0],
        slips.NO_UPDATE: facts.priors[0],
        slips.REVERSED: facts.likelihoods[0],
        slips.BASE_RATE: facts.likelihoods[0] / sum(facts.likelihoods),
        slips.OPPOSITE: 1 - facts.posterior,
    }
    return {slip: values[slip] for slip in wanted}


def _conclusion(kept: Fraction | int, total: Fraction | int) -> str:
    chance = Fraction(kept, total)
    return tr(
        "So the chance is {kept}/{total}, or {chance}.",
        kept=kept,
        total=total,
        chance=percent(chance),
    )


def _item(
    number: int,
    skill: str,
    story: Story,
    facts: Facts,
    wrong: Mapping[Slip, Fraction],
    cases: int,
    why: Sequence[Slip | None] = (),
    moral: str = "",
) -> FormItem:
    def label(chance: Fraction) -> str:
        if facts.stake:
            return tr("£{amount}", amount=fixed(chance * facts.stake, 0))
        return with_percent_sign(fixed(chance * 100, 0))

    values = sorted([(None, facts.posterior), *wrong.items()], key=lambda each: each[1])
    options = tuple(Pick(label(value), slip) for slip, value in values)
    gaps: dict[str, object] = dict(zip("abcd", story.numbers, strict=False))
    parts = [Part(str(number), filled(story.question, **gaps), options)]
    if why:
        reasons = tuple(Pick(*each) for each in zip(story.reasons, why, strict=True))
        parts.append(
            Part(
                f"{number}-reason",
                tr("Which of these is the best reason for your answer?"),
                reasons,
            )
        )
    ours, kept, all_kept = (
        cases * x for x in (facts.priors[0], facts.joints[0], sum(facts.joints))
    )
    steps = (
        tr(
            "Imagine it {cases} times. There are {ours} where {asked}, and {others} others.",
            cases=cases,
            ours=ours,
            asked=story.asked,
            others=cases - ours,
        ),
        tr(
            "Keep those where {seen}: {kept} of the {ours}, and {rest} of the rest.",
            seen=story.seen,
            kept=kept,
            ours=ours,
            rest=all_kept - kept,
        ),
        _conclusion(kept, all_kept),
        *[moral] * bool(moral),
    )
    return FormItem(number, skill, story.title, facts, tuple(parts), steps)
