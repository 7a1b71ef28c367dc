"""Lesson 7: judge the choice, not the outcome."""

from fractions import Fraction

from nase_edu.rules import ROW, TURNS
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import unlucky
from .scenes import beliefs, beliefs_table, noun

RISK = english("A move’s risk is the chance that the eliminated card is the secret card.")


@recipe("risk-of-a-move", english("How safe was that?"))
def risk_of_a_move(draw: Draw) -> Problem:
    belief = beliefs(draw, "whale, tent, cookie, robot", 40, 10, 30, 20)
    card, risk = next(iter(belief.items()))
    return Problem(
        question=tr(
            "The table shows the chances after a clue. A team eliminates {card:the}, and gets "
            "away with it.\n\n"
            "Before the card was turned, what was the chance that this move would be safe?",
            card=noun(card),
        ),
        table=beliefs_table(belief),
        answer=1 - risk,
        hint=tr("The move is safe whenever the secret card is one of the other cards."),
        solution=(
            tr(
                "The risk was the chance of {card:the}: {risk}.",
                card=noun(card),
                risk=percent(risk),
            ),
            tr(
                "So the move was safe with chance 100% − {risk} = {safe}.",
                risk=percent(risk),
                safe=percent(1 - risk),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(1),
                tr("It turned out safe, but nobody knew that yet. Use the chances in the table."),
            ),
            Mistake(
                slips.OPPOSITE, risk, tr("That is the risk. We want the chance of being safe.")
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                1 - Fraction(1, len(belief)),
                tr(
                    "That would be right for a blind guess. After the clue, the cards are not "
                    "level."
                ),
            ),
        ),
    )


@recipe("good-move-lost", english("Judge the move"), one_answer=True)
def good_move_lost(draw: Draw) -> Problem:
    belief = beliefs(draw, "penguin, guitar", 20, 80)
    (card, risk), (other, other_risk) = belief.items()
    need(risk <= Fraction(1, 3))
    return unlucky(
        tr(
            "The clues give {card:the} a chance of {risk} of being the secret card, and "
            "{other:the} {other_risk}. The team eliminates {card:the}. Oh no! That was the secret "
            "card.",
            card=noun(card),
            risk=percent(risk),
            other=noun(other),
            other_risk=percent(other_risk),
        ),
        tr("the team", context="subject"),
        risk,
        other_risk,
    )


@recipe("cost-of-a-move", english("What a move cost"))
def cost_of_a_move(draw: Draw) -> Problem:
    belief = beliefs(draw, "lion, cake, sled, mirror", 35, 10, 40, 15)
    card, best = next(iter(belief)), min(belief, key=belief.__getitem__)
    risk, least = belief[card], belief[best]
    return Problem(
        question=tr(
            "{meaning} Its cost is the extra risk it takes, beyond that of the safest move.\n\n"
            "A team eliminates {card:the}, and it is safe. What was the cost of that move, as a "
            "chance?",
            meaning=tr(RISK),
            card=noun(card),
        ),
        table=beliefs_table(belief),
        answer=risk - least,
        hint=tr("Which card was the safest? Compare the two risks."),
        solution=(
            tr(
                "{card:The} had a risk of {risk}. The safest card, {best:the}, had {least}.",
                card=noun(card),
                risk=percent(risk),
                best=noun(best),
                least=percent(least),
            ),
            tr(
                "The cost is {risk} − {least} = {cost}, however it turned out.",
                risk=percent(risk),
                least=percent(least),
                cost=percent(risk - least),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(0),
                tr("They got away with it, but that was luck. Was there a safer card?"),
            ),
            Mistake(
                slips.RISK_FOR_COST,
                risk,
                tr("That is the whole risk. Even the safest move had some, so take that away."),
            ),
            Mistake(
                slips.ONE_STEP,
                least,
                tr("That is the risk of the safest move. How much more did the team take?"),
            ),
        ),
    )


@recipe("lucky-guessers", english("At the games fair"))
def lucky_guessers(draw: Draw) -> Problem:
    teams = draw.pick(40, range(20, 501, 20))
    perfect = Fraction(teams, ROW)
    return Problem(
        question=tr(
            "At a games fair, {teams} teams each play one round by pure guessing. A guessing team "
            "is equally likely to score any whole number from 0 to {top}.\n\n"
            "How many teams would you expect to score a perfect {top}?",
            teams=teams,
            top=TURNS,
        ),
        kind="number",
        answer=perfect,
        out_of=teams,
        hint=tr("How many different scores are there? Remember 0."),
        solution=(
            tr(
                "There are {scores} equally likely scores, and {teams} ÷ {scores} = {perfect}.",
                scores=ROW,
                teams=teams,
                perfect=perfect,
            ),
            tr("Those teams will look brilliant. One round cannot tell skill from luck."),
        ),
        mistakes=(
            Mistake(
                slips.LUCK_ALONE,
                Fraction(0),
                tr(
                    "A perfect round takes no skill if you are lucky, and with many teams somebody "
                    "will be."
                ),
            ),
            Mistake(
                slips.FORGOT_ZERO,
                Fraction(teams, TURNS),
                tr(
                    "Nearly! A team can also score 0, so there are {scores} possible scores.",
                    scores=ROW,
                ),
            ),
            Mistake(
                slips.OPPOSITE,
                teams - perfect,
                tr("That is how many fall short of a perfect round."),
            ),
        ),
    )


@recipe("rain-forecast", english("An honest forecast"), outside=True)
def rain_forecast(draw: Draw) -> Problem:
    said, days = draw.percent(70, 60, 90), draw.pick(40, range(20, 201, 10))
    return Problem(
        question=tr(
            "A forecaster is well calibrated if things happen as often as she says they will. On "
            "{days} days she said, “The chance of rain is {said}.”\n\n"
            "If she is well calibrated, on about how many of those days did it stay dry?",
            days=days,
            said=percent(said),
        ),
        kind="number",
        answer=days * (1 - said),
        out_of=days,
        hint=tr("It should rain on {said} of those days. What about the rest?", said=percent(said)),
        solution=(
            tr(
                "It should stay dry on {rest} of {days} days, which is {dry}.",
                rest=percent(1 - said),
                days=days,
                dry=days * (1 - said),
            ),
            tr("Those dry days are not mistakes. They are part of what she forecast."),
        ),
        mistakes=(
            Mistake(
                slips.EXPECTED_PERFECT,
                Fraction(0),
                tr(
                    "If it rained every time, she should have said 100%, not {said}.",
                    said=percent(said),
                ),
            ),
            Mistake(
                slips.OPPOSITE, days * said, tr("Those are the rainy days. We want the dry ones.")
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(days, 2),
                tr("Rain and dry are not equally likely on those days. Use her forecast."),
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
        [
            turn,
            percent(risk),
            tr("Safe", context="what happened on a turn")
            if turn <= score
            else tr("Hit the secret card"),
        ]
        for turn, risk in enumerate(risks, 1)
    ]
    return Problem(
        question=tr(
            "A safe move scores 1 point, so on average a move is worth 1 minus its risk. Luck is "
            "the points you scored, minus the points your moves were worth.\n\n"
            "How many points of luck did this team have? (Bad luck is negative.)"
        ),
        table=table(
            tr("One round"),
            [tr("Turn", context="heading of a column"), tr("Risk"), tr("What happened")],
            rows,
        ),
        kind="number",
        answer=score - expected,
        hint=tr(
            "The first move was worth 1 − {risk} = {worth}. Add up all {top}.",
            risk=about(risks[0]),
            worth=about(1 - risks[0]),
            top=TURNS,
        ),
        solution=(
            tr(
                "The moves were worth {terms} = {expected}.",
                terms=" + ".join(about(1 - risk) for risk in risks),
                expected=about(expected),
            ),
            tr(
                "The team scored {score}, so its luck was {score} − {expected} = {luck}.",
                score=score,
                expected=about(expected),
                luck=about(score - expected),
            ),
        ),
        mistakes=(
            Mistake(
                slips.OUTCOME,
                Fraction(score),
                tr("That is the whole score. Most of it was earned by choosing safe cards."),
            ),
            Mistake(
                slips.ONE_STEP,
                expected,
                tr("That is what the moves were worth. Now compare it with the score."),
            ),
            Mistake(
                slips.BACKWARDS,
                expected - score,
                tr(
                    "The size is right, but the sign is wrong. "
                    "Start from the points scored, and take away what the "
                    "moves were worth."
                ),
            ),
        ),
    )


@recipe("how-many-games", english("How many games?"))
def how_many_games(draw: Draw) -> Problem:
    spread, margin = draw.any_of(4, 3, 5, 6), Fraction(1, draw.any_of(2, 1, 4, 5))
    root = 2 * spread / margin
    return Problem(
        question=tr(
            "Two teams are compared. From game to game, luck swings the gap between their scores "
            "by about {spread} points. So the margin of the average gap is 2 × {spread} ÷ "
            "√games.\n\n"
            "How many games does it take to bring that margin down to {margin}?",
            spread=spread,
            margin=about(margin),
        ),
        kind="number",
        answer=root**2,
        hint=tr(
            "What must you divide {twice} by, to get {margin}? That is √games.",
            twice=2 * spread,
            margin=about(margin),
        ),
        solution=(
            tr(
                "We need {twice} ÷ √games = {margin}, so √games = {root}.",
                twice=2 * spread,
                margin=about(margin),
                root=root,
            ),
            tr("That takes {root} × {root} = {games} games.", root=root, games=root**2),
        ),
        mistakes=(
            Mistake(slips.NO_SQUARE, root, tr("That is √games. Now multiply it by itself.")),
            Mistake(
                slips.SMALL_SAMPLE,
                (root / 2) ** 2,
                tr("That many games leaves twice the margin we want. Did you leave out the 2?"),
            ),
        ),
    )
