"""Lesson 7's core: what a move is worth, and a score as par, mistakes and luck."""

from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake


@recipe("worth-a-shot", english("Worth a shot"), outside=True)
def worth_a_shot(draw: Draw) -> Problem:
    name, shot, points = draw.any_of(
        ("Mia", "long shot at basketball", 3),
        ("Idris", "kick at the rugby posts", 2),
        ("Yuki", "throw at the far hoop at a fair", 5),
        ("Sam", "arrow at the middle of the board", 10),
    )
    chance = draw.percent(40, 10, 90)
    hits = 100 * chance
    return Problem(
        question=f"{name}’s {shot} works {percent(chance)} of the time, and then scores {points} "
        "points. A miss scores nothing. Today it worked!\n\nWhat is the expected value of one "
        "try: its average points?",
        kind="number",
        answer=points * chance,
        hint="Imagine 100 tries. How many points do they score in all? Share those among the 100.",
        solution=(
            f"Of 100 tries, {hits} work. They score {hits} × {points} = {hits * points} points.",
            f"So one try is worth {hits * points} ÷ 100 = {about(points * chance)}, whatever "
            "happened today.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(points),
                "That is what it scored today. The average counts the misses too.",
            ),
            Mistake(
                slips.ONE_STEP, chance, "That is the chance that it works. Now bring in the points."
            ),
            Mistake(
                slips.OPPOSITE,
                points * (1 - chance),
                "You used the chance of a miss. Only the tries that work score.",
            ),
        ),
    )


@recipe("mistakes-or-luck", english("Blame the dice?"))
def mistakes_or_luck(draw: Draw) -> Problem:
    par, mistakes = draw.any_of(18, 17), draw.pick(5, range(1, 10))
    score = draw.pick(15, range(6, 20))
    earned = par - mistakes
    luck = score - earned
    need(0 < abs(luck) <= 5 and score < par)
    return Problem(
        question=f"Par for a game was {par}. A team’s mistakes cost {mistakes}, and it scored "
        f"{score}. “Bad dice!” they say.\n\nHow many points of luck did they really have? (Bad "
        "luck is negative.)",
        kind="number",
        answer=Fraction(luck),
        hint="Take the mistakes off par. That is what their play was worth. Did they score more?",
        solution=(
            f"Their play was worth {par} − {mistakes} = {earned}.",
            f"They scored {score}, so their luck was {score} − {earned} = {about(Fraction(luck))}.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(score - par),
                "That blames the dice for the whole gap to par. Take off the mistakes first.",
            ),
            Mistake(
                slips.ONE_STEP,
                Fraction(earned),
                "That is what their play was worth. Now compare it with the score.",
            ),
            Mistake(
                slips.BACKWARDS,
                Fraction(-luck),
                "The size is right, but the sign is wrong. "
                "To score more than your play was worth is good luck.",
            ),
        ),
    )
