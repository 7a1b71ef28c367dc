"""Lesson 6's core: doubling a chance, and halving a doubt. No logarithm is needed."""

from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake

PLACES = ("bag", "coat", "car", "kitchen", "garden", "bedroom")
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
        question=f"A clue takes the secret card’s chance from {percent(before)} to "
        f"{percent(after)}.\n\nHow many doublings is that? Count each halving as minus one.",
        kind="number",
        answer=Fraction(gain),
        hint=f"Start at {percent(before)}. Keep doubling, or halving, and count your steps.",
        solution=(
            f"Count the steps: {path}.",
            f"So the number of doublings is {about(Fraction(gain))}.",
        ),
        mistakes=(
            Mistake(
                slips.ADDED,
                100 * (after - before),
                "That is the difference between the percentages. Count the doublings instead.",
            ),
            Mistake(
                slips.ONE_STEP,
                times,
                f"The chance was multiplied by {about(times)}. How many doublings, or halvings, "
                "is that?",
            ),
            Mistake(
                slips.BACKWARDS,
                Fraction(-gain),
                "The sign is wrong. A doubling counts as plus one, and a halving as minus one.",
            ),
        ),
    )


@recipe("best-question", english("Where is the phone?"), outside=True)
def best_question(draw: Draw) -> Problem:
    chances, best, lopsided = draw.any_of(*SEARCHES)
    places = draw.rng.sample(PLACES, len(chances)) if draw.rng else PLACES

    def question(group: tuple[int, ...]) -> str:
        return f"Is it in the {' or the '.join(places[place] for place in group)}?"

    def yes(group: tuple[int, ...]) -> str:
        return f"{sum(chances[place] for place in group)}%"

    rows = sorted([f"The {place}", f"{n}%"] for place, n in zip(places, chances, strict=False))
    return Problem(
        question="Your sister has hidden your phone. She will answer just one question, with yes "
        "or no.\n\nWhich question will tell you most, on average?",
        table=table("Where you think it is", ["Place", "Chance"], rows),
        kind="choice",
        answer=question(best),
        hint="Find the chance of “yes” for each question. Which answer is hardest to guess?",
        solution=(
            f"“{question(best)}” gets a “yes” {yes(best)} of the time.",
            "So either answer rules out half of the chance, which is 1 bit. On average, no "
            "yes-or-no question can tell you more.",
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                question(lopsided),
                f"That is half of the places, but {yes(lopsided)} of the chance. "
                "Try to split the chance in half.",
            ),
            Mistake(
                slips.ACTUAL_GAIN,
                question((3,)),
                f"A “yes” would tell you a lot, but it comes only {yes((3,))} of the time.",
            ),
        ),
    )
