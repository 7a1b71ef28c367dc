"""Lesson 7's core: what a move is worth, and a score as par, mistakes and luck."""

from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake


@recipe("worth-a-shot", english("Worth a shot"), outside=True)
def worth_a_shot(draw: Draw) -> Problem:
    shot, points = draw.any_of(
        (
            english(
                "Mia’s long shot at basketball works {chance} of the time, and then scores "
                "{points} points."
            ),
            3,
        ),
        (
            english(
                "Idris’s kick at the rugby posts works {chance} of the time, and then scores "
                "{points} points."
            ),
            2,
        ),
        (
            english(
                "Yuki’s throw at the far hoop at a fair works {chance} of the time, and then "
                "scores {points} points."
            ),
            5,
        ),
        (
            english(
                "Sam’s arrow at the middle of the board works {chance} of the time, and then "
                "scores {points} points."
            ),
            10,
        ),
    )
    chance = draw.percent(40, 10, 90)
    hits, setting = 100 * chance, tr(shot, chance=percent(chance), points=points)
    return Problem(
        question=tr(
            "{setting} A miss scores nothing. Today it worked!\n\n"
            "What is the expected value of one try: its average points?",
            setting=setting,
        ),
        kind="number",
        answer=points * chance,
        hint=tr(
            "Imagine 100 tries. How many points do they score in all? Share those among the 100."
        ),
        solution=(
            tr(
                "Of 100 tries, {hits} work. They score {hits} × {points} = {total} points.",
                hits=hits,
                points=points,
                total=hits * points,
            ),
            tr(
                "So one try is worth {total} ÷ 100 = {worth}, whatever happened today.",
                total=hits * points,
                worth=about(points * chance),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(points),
                tr("That is what it scored today. The average counts the misses too."),
            ),
            Mistake(
                slips.ONE_STEP,
                chance,
                tr("That is the chance that it works. Now bring in the points."),
            ),
            Mistake(
                slips.OPPOSITE,
                points * (1 - chance),
                tr("You used the chance of a miss. Only the tries that work score."),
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
        question=tr(
            "Par for a game was {par}. A team’s mistakes cost {mistakes}, and it scored {score}. "
            "“Bad dice!” they say.\n\n"
            "How many points of luck did they really have? (Bad luck is negative.)",
            par=par,
            mistakes=mistakes,
            score=score,
        ),
        kind="number",
        answer=Fraction(luck),
        hint=tr(
            "Take the mistakes off par. That is what their play was worth. Did they score more?"
        ),
        solution=(
            tr(
                "Their play was worth {par} − {mistakes} = {earned}.",
                par=par,
                mistakes=mistakes,
                earned=earned,
            ),
            tr(
                "They scored {score}, so their luck was {score} − {earned} = {luck}.",
                score=score,
                earned=earned,
                luck=about(Fraction(luck)),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(score - par),
                tr("That blames the dice for the whole gap to par. Take off the mistakes first."),
            ),
            Mistake(
                slips.ONE_STEP,
                Fraction(earned),
                tr("That is what their play was worth. Now compare it with the score."),
            ),
            Mistake(
                slips.BACKWARDS,
                Fraction(-luck),
                tr(
                    "The size is right, but the sign is wrong. "
                    "To score more than your play was worth is good luck."
                ),
            ),
        ),
    )
