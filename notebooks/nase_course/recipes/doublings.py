"""Lesson 6's core: doubling a chance, and halving a doubt. No logarithm is needed."""

from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake

# Each as a row of the table names it, and as a question does.
PLACES = (
    (english("The bag", context="hiding place"), english("the bag", context="after “Is it in”")),
    (english("The coat", context="hiding place"), english("the coat", context="after “Is it in”")),
    (english("The car", context="hiding place"), english("the car", context="after “Is it in”")),
    (
        english("The kitchen", context="hiding place"),
        english("the kitchen", context="after “Is it in”"),
    ),
    (
        english("The garden", context="hiding place"),
        english("the garden", context="after “Is it in”"),
    ),
    (
        english("The bedroom", context="hiding place"),
        english("the bedroom", context="after “Is it in”"),
    ),
)
# Four chances; then which places are asked about by the best question, and by a lopsided one.
SEARCHES = (
    ((40, 35, 15, 10), (0, 3), (0, 1)),
    ((50, 30, 15, 5), (0,), (0, 1)),
    ((45, 30, 20, 5), (1, 2), (2, 3)),
    ((50, 25, 15, 10), (0,), (2, 3)),
    ((35, 35, 15, 15), (0, 2), (0, 1)),
    ((50, 20, 20, 10), (0,), (1, 3)),
)


@recipe("count-the-doublings", english("Count the doublings"))
def count_the_doublings(draw: Draw) -> Problem:
    gain = draw.any_of(3, 2, 1, -1, -2)
    before = Fraction(draw.any_of(10, 5, 12, 15, 20, 25, 30, 40, 60, 80), 100)
    times, way = Fraction(2) ** gain, Fraction(2 if gain > 0 else 0.5)
    after = before * times
    need(after < 1 and (100 * after).denominator == 1)
    path = " → ".join(percent(before * way**step) for step in range(abs(gain) + 1))
    return Problem(
        question=tr(
            "A clue takes the secret card’s chance from {before} to {after}.\n\n"
            "How many doublings is that? Count each halving as minus one.",
            before=percent(before),
            after=percent(after),
        ),
        kind="number",
        answer=Fraction(gain),
        hint=tr(
            "Start at {before}. Keep doubling, or halving, and count your steps.",
            before=percent(before),
        ),
        solution=(
            tr("Count the steps: {path}.", path=path),
            tr("So the number of doublings is {gain}.", gain=about(Fraction(gain))),
        ),
        mistakes=(
            Mistake(
                slips.ADDED,
                100 * (after - before),
                tr("That is the difference between the percentages. Count the doublings instead."),
            ),
            Mistake(
                slips.ONE_STEP,
                times,
                tr(
                    "The chance was multiplied by {times}. How many doublings, or halvings, is "
                    "that?",
                    times=about(times),
                ),
            ),
            Mistake(
                slips.BACKWARDS,
                Fraction(-gain),
                tr("The sign is wrong. A doubling counts as plus one, and a halving as minus one."),
            ),
        ),
    )


@recipe("best-question", english("Where is the phone?"), outside=True)
def best_question(draw: Draw) -> Problem:
    chances, best, lopsided = draw.any_of(*SEARCHES)
    places = draw.rng.sample(PLACES, len(chances)) if draw.rng else PLACES

    def question(group: tuple[int, ...]) -> str:
        place, *other = (tr(places[each][1], context="after “Is it in”") for each in group)
        if other:
            return tr("Is it in {place} or {other}?", place=place, other=other[0])
        return tr("Is it in {place}?", place=place)

    def yes(group: tuple[int, ...]) -> str:
        return percent(Fraction(sum(chances[place] for place in group), 100))

    order = sorted(range(len(chances)), key=places.__getitem__)
    rows = [[tr(places[each][0], context="hiding place"), yes((each,))] for each in order]
    return Problem(
        question=tr(
            "Your sister has hidden your phone. She will answer just one question, with yes "
            "or no.\n\nWhich question will tell you most, on average?"
        ),
        table=table(
            tr("Where you think it is"), [tr("Place", context="hiding place"), tr("Chance")], rows
        ),
        kind="choice",
        answer=question(best),
        hint=tr("Find the chance of “yes” for each question. Which answer is hardest to guess?"),
        solution=(
            tr(
                "“{question}” gets a “yes” {chance} of the time.",
                question=question(best),
                chance=yes(best),
            ),
            tr(
                "So either answer rules out half of the chance, which is 1 bit. On average, no "
                "yes-or-no question can tell you more."
            ),
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                question(lopsided),
                tr(
                    "That is half of the places, but {chance} of the chance. Try to split the "
                    "chance in half.",
                    chance=yes(lopsided),
                ),
            ),
            Mistake(
                slips.ACTUAL_GAIN,
                question((3,)),
                tr(
                    "A “yes” would tell you a lot, but it comes only {chance} of the time.",
                    chance=yes((3,)),
                ),
            ),
        ),
    )
