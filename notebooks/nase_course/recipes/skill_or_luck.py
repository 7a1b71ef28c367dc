"""Lesson 7: judge the choice, not the outcome."""

from fractions import Fraction

from nase_edu.rules import ROW, TURNS
from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import unlucky
from .scenes import beliefs, beliefs_table

RISK = "A move’s risk is the chance that the eliminated card is the secret card."


@recipe("risk-of-a-move", english("How safe was that?"))
def risk_of_a_move(draw: Draw) -> Problem:
    belief = beliefs(draw, "whale, tent, cookie, robot", 40, 10, 30, 20)
    card, risk = next(iter(belief.items()))
    return Problem(
        question=f"The table shows the chances after a clue. A team eliminates the {card}, and "
        "gets away with it.\n\n"
        "Before the card was turned, what was the chance that this move would be safe?",
        table=beliefs_table(belief),
        answer=1 - risk,
        hint="The move is safe whenever the secret card is one of the other cards.",
        solution=(
            f"The risk was the chance of the {card}: {percent(risk)}.",
            f"So the move was safe with chance 100% − {percent(risk)} = {percent(1 - risk)}.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(1),
                "It turned out safe, but nobody knew that yet. Use the chances in the table.",
            ),
            Mistake(slips.OPPOSITE, risk, "That is the risk. We want the chance of being safe."),
            Mistake(
                slips.EQUALLY_LIKELY,
                1 - Fraction(1, len(belief)),
                "That would be right for a blind guess. After the clue, the cards are not level.",
            ),
        ),
    )


@recipe("good-move-lost", english("Judge the move"), one_answer=True)
def good_move_lost(draw: Draw) -> Problem:
    belief = beliefs(draw, "penguin, guitar", 20, 80)
    (card, risk), (other, other_risk) = belief.items()
    need(risk <= Fraction(1, 3))
    return unlucky(
        f"The clues give the {card} a chance of {percent(risk)} of being the secret card, and the "
        f"{other} {percent(other_risk)}. The team eliminates the {card}. Oh no! That was the "
        "secret card.",
        "the team",
        risk,
        other_risk,
    )


@recipe("cost-of-a-move", english("What a move cost"))
def cost_of_a_move(draw: Draw) -> Problem:
    belief = beliefs(draw, "lion, cake, sled, mirror", 35, 10, 40, 15)
    card, best = next(iter(belief)), min(belief, key=belief.__getitem__)
    risk, least = belief[card], belief[best]
    return Problem(
        question=f"{RISK} Its cost is the extra risk it takes, beyond that of the safest move.\n\n"
        f"A team eliminates the {card}, and it is safe. What was the cost of that move, as a "
        "chance?",
        table=beliefs_table(belief),
        answer=risk - least,
        hint="Which card was the safest? Compare the two risks.",
        solution=(
            f"The {card} had a risk of {percent(risk)}. The safest card, the {best}, had "
            f"{percent(least)}.",
            f"The cost is {percent(risk)} − {percent(least)} = {percent(risk - least)}, however it "
            "turned out.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                "They got away with it, but that was luck. Was there a safer card?",
            ),
            Mistake(
                slips.RISK_FOR_COST,
                risk,
                "That is the whole risk. Even the safest move had some, so take that away.",
            ),
            Mistake(
                slips.ONE_STEP,
                least,
                "That is the risk of the safest move. How much more did the team take?",
            ),
        ),
    )


@recipe("lucky-guessers", english("At the games fair"))
def lucky_guessers(draw: Draw) -> Problem:
    teams = draw.pick(40, range(20, 501, 20))
    perfect = Fraction(teams, ROW)
    return Problem(
        question=f"At a games fair, {teams} teams each play one round by pure guessing. A guessing "
        f"team is equally likely to score any whole number from 0 to {TURNS}.\n\nHow many teams "
        f"would you expect to score a perfect {TURNS}?",
        kind="number",
        answer=perfect,
        out_of=teams,
        hint="How many different scores are there? Remember 0.",
        solution=(
            f"There are {ROW} equally likely scores, and {teams} ÷ {ROW} = {perfect}.",
            "Those teams will look brilliant. One round cannot tell skill from luck.",
        ),
        mistakes=(
            Mistake(
                slips.LUCK_ALONE,
                Fraction(0),
                "A perfect round takes no skill if you are lucky, and with many teams somebody "
                "will be.",
            ),
            Mistake(
                slips.FORGOT_ZERO,
                Fraction(teams, TURNS),
                f"Nearly! A team can also score 0, so there are {ROW} possible scores.",
            ),
            Mistake(
                slips.OPPOSITE, teams - perfect, "That is how many fall short of a perfect round."
            ),
        ),
    )


@recipe("rain-forecast", english("An honest forecast"), outside=True)
def rain_forecast(draw: Draw) -> Problem:
    said, days = draw.percent(70, 60, 90), draw.pick(40, range(20, 201, 10))
    return Problem(
        question="A forecaster is well calibrated if things happen as often as she says they "
        f"will. On {days} days she said, “The chance of rain is {percent(said)}.”\n\nIf she is "
        "well calibrated, on about how many of those days did it stay dry?",
        kind="number",
        answer=days * (1 - said),
        out_of=days,
        hint=f"It should rain on {percent(said)} of those days. What about the rest?",
        solution=(
            f"It should stay dry on {percent(1 - said)} of {days} days, which is "
            f"{days * (1 - said)}.",
            "Those dry days are not mistakes. They are part of what she forecast.",
        ),
        mistakes=(
            Mistake(
                slips.EXPECTED_PERFECT,
                Fraction(0),
                f"If it rained every time, she should have said 100%, not {percent(said)}.",
            ),
            Mistake(slips.OPPOSITE, days * said, "Those are the rainy days. We want the dry ones."),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(days, 2),
                "Rain and dry are not equally likely on those days. Use her forecast.",
            ),
        ),
    )


@recipe("luck-in-a-round", english("Measure the luck"))
def luck_in_a_round(draw: Draw) -> Problem:
    most = [100 // left // 5 * 5 for left in range(ROW, 1, -1)]  # the safest card has no more
    risks = [draw.percent(n, 5, top, 5) for n, top in zip((5, 10, 20, 25), most, strict=True)]
    score = draw.any_of(TURNS, TURNS - 1)
    expected = sum((1 - risk for risk in risks), Fraction(0))
    rows = [
        [turn, percent(risk), "Safe" if turn <= score else "Hit the secret card"]
        for turn, risk in enumerate(risks, 1)
    ]
    return Problem(
        question="A safe move scores 1 point, so on average a move is worth 1 minus its risk. Luck "
        "is the points you scored, minus the points your moves were worth.\n\nHow many points of "
        "luck did this team have? (Bad luck is negative.)",
        table=table("One round", ["Turn", "Risk", "What happened"], rows),
        kind="number",
        answer=score - expected,
        hint=f"The first move was worth 1 − {about(risks[0])} = {about(1 - risks[0])}. Add up all "
        f"{TURNS}.",
        solution=(
            f"The moves were worth {' + '.join(about(1 - risk) for risk in risks)} = "
            f"{about(expected)}.",
            f"The team scored {score}, so its luck was {score} − {about(expected)} = "
            f"{about(score - expected)}.",
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(score),
                "That is the whole score. Most of it was earned by choosing safe cards.",
            ),
            Mistake(
                slips.ONE_STEP,
                expected,
                "That is what the moves were worth. Now compare it with the score.",
            ),
            Mistake(
                slips.BACKWARDS,
                expected - score,
                "The size is right, but the sign is wrong. "
                "Start from the points scored, and take away what the "
                "moves were worth.",
            ),
        ),
    )


@recipe("how-many-games", english("How many games?"))
def how_many_games(draw: Draw) -> Problem:
    spread, margin = draw.any_of(4, 3, 5, 6), Fraction(1, draw.any_of(2, 1, 4, 5))
    root = 2 * spread / margin
    return Problem(
        question="Two teams are compared. From game to game, luck swings the gap between their "
        f"scores by about {spread} points. So the margin of the average gap is 2 × {spread} ÷ "
        "√games.\n\n"
        f"How many games does it take to bring that margin down to {about(margin)}?",
        kind="number",
        answer=root**2,
        hint=f"What must you divide {2 * spread} by, to get {about(margin)}? That is √games.",
        solution=(
            f"We need {2 * spread} ÷ √games = {about(margin)}, so √games = {root}.",
            f"That takes {root} × {root} = {root**2} games.",
        ),
        mistakes=(
            Mistake(slips.NO_SQUARE, root, "That is √games. Now multiply it by itself."),
            Mistake(
                slips.SMALL_SAMPLE,
                (root / 2) ** 2,
                "That many games leaves twice the margin we want. Did you leave out the 2?",
            ),
        ),
    )
