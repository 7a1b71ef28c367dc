"""Lesson 3: the chance of a card, given the clue, by counting cases."""

from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, percent
from nase_edu.teaching.marking.slips import Mistake

from .scenes import RAFFLE, Scene, scene

HUNDRED = 100


def _two_cards(draw: Draw, cards: str, roll: str, *priors: Fraction) -> Scene:
    """Two cards for which a hundred cases divide evenly."""
    turn = scene(draw, cards, roll)
    need(turn.fit(turn.cards[0]) != turn.fit(turn.cards[1]))
    need(turn.cases(*priors).total == HUNDRED)
    return turn


@recipe("from-chance-to-cases", english("From a chance to a count"))
def from_chance_to_cases(draw: Draw) -> Problem:
    turn = _two_cards(draw, "shark, duck", "fish, star, balloon, house, ball")
    card, cases = turn.cards[0], turn.cases()
    group, matches = cases.groups[0], cases.matches[0]
    return Problem(
        question=f"Imagine {HUNDRED} rounds with the same roll. In {group} the secret card is the "
        f"{card}, and in the rest it is the {turn.cards[1]}.\n\nIn how many rounds would you "
        "expect "
        f"that the secret card is the {card} and the Inspector chooses the {turn.clue}?",
        table=turn.chances_table,
        kind="number",
        answer=Fraction(matches),
        out_of=HUNDRED,
        hint=f"Look only at the {group} rounds where the secret card is the {card}.",
        solution=(
            f"The secret card is the {card} in {group} rounds.",
            f"The {turn.clue} is chosen in {turn.counted(card)} of those: {group} × "
            f"{turn.counted(card)} = {matches}.",
        ),
        mistakes=(
            Mistake(
                slips.ALL_CASES,
                HUNDRED * turn.chance(card),
                f"You took that share of all {HUNDRED} rounds. "
                f"The secret card is the {card} in only "
                f"{group}.",
            ),
            Mistake(
                slips.ONE_STEP,
                Fraction(group),
                f"Those are all the rounds with the {card}. Only some of them have the "
                f"{turn.clue} as their clue.",
            ),
            Mistake(
                slips.WRONG_CARD,
                Fraction(cases.matches[1]),
                f"That is the count for the {turn.cards[1]}. Use the other row.",
            ),
        ),
    )


@recipe("keep-the-matches", english("Keep the rounds that match"))
def keep_the_matches(draw: Draw) -> Problem:
    turn = _two_cards(draw, "salad, tea", "leaf, eye, shirt, milk, plug")
    cases = turn.cases()
    rows = [
        [card, n, group - n]
        for card, n, group in zip(turn.cards, cases.matches, cases.groups, strict=True)
    ]
    return Problem(
        question=f"The cards left are {turn.named}. The table shows how {HUNDRED} rounds with the "
        f"same roll would go.\n\n{turn.ask}",
        table=table(
            "Number of rounds with each clue", ["Secret card", turn.clue, "Another clue"], rows
        ),
        answer=cases.answer,
        hint="You saw the clue, so one whole column is ruled out. Cover it with your hand.",
        solution=cases.steps[-2:],
        mistakes=cases.mistakes,
        cases=cases,
    )


@recipe("count-a-hundred", english("Count a hundred rounds"))
def count_a_hundred(draw: Draw) -> Problem:
    turn = _two_cards(draw, "needle, mirror", "eye, egg, road, shoe, clock")
    return by_counting(f"{turn.even_start}\n\n{turn.ask}", turn.cases(), table=turn.chances_table)


@recipe("how-often-this-clue", english("How often is this the clue?"))
def how_often_this_clue(draw: Draw) -> Problem:
    prior = draw.percent(70, 20, 80, 5)
    turn = _two_cards(draw, "tent, robot", "moon, meat, snow, feather, music", prior, 1 - prior)
    cases = turn.cases(prior, 1 - prior)
    return Problem(
        question=f"The cards left are {turn.named}. Earlier clues give the {turn.cards[0]} a "
        f"chance of {percent(prior)}. The dice are rolled, and the Inspector is still thinking.\n\n"
        f"What is the chance that the Inspector will choose the {turn.clue}?",
        table=turn.chances_table,
        answer=Fraction(sum(cases.matches), HUNDRED),
        hint=f"Imagine {HUNDRED} rounds. There are two ways to get this clue: count both.",
        solution=(
            *cases.steps[:-2],
            f"Together that is {added(cases.matches)} of the {HUNDRED} rounds, or "
            f"{percent(sum(cases.joint, Fraction(0)))}.",
        ),
        mistakes=(
            Mistake(
                slips.BASE_RATE,
                Fraction(sum(cases.chances), len(cases.chances)),
                "You averaged the two chances as equals. One card has more of the rounds.",
            ),
            Mistake(
                slips.MISSED_CASES,
                cases.joint[0],
                f"Those are the rounds with the {turn.cards[0]}. The {turn.clue} can be chosen for "
                f"the {turn.cards[1]} too.",
            ),
            Mistake(
                slips.ADDED,
                sum(cases.chances, Fraction(0)),
                "Those chances are shares of different groups, so they cannot be added. Turn each "
                "into a count first.",
            ),
        ),
    )


@recipe("head-start", english("One card has a head start"))
def head_start(draw: Draw) -> Problem:
    prior = draw.percent(30, 10, 40, 5)
    turn = _two_cards(draw, "cat, turtle", "fish, music, wood, wheel, wind", prior, 1 - prior)
    first, second = turn.cards
    need(turn.chance(first) > turn.chance(second))
    return by_counting(
        f"Earlier clues give the {first} a chance of {percent(prior)}, and the {second} "
        f"{percent(1 - prior)}. No other card is left.\n\n{turn.ask}",
        turn.cases(prior, 1 - prior),
        table=turn.chances_table,
        moral=f"The clue helps the {first}, but where you started still matters.",
    )


@recipe("three-suspects", english("Three suspects"))
def three_suspects(draw: Draw) -> Problem:
    turn = scene(draw, "rose, clown, tea", "flower, bell, candy, hand, light")
    cases = turn.cases()
    need(cases.total <= 300 and len(set(cases.chances)) == len(turn.cards))
    forgot = Mistake(
        slips.MISSED_CASES,
        cases.chances[0] / sum(cases.chances[:2]),
        f"Remember the {turn.cards[2]}. Its rounds can end with the {turn.clue} too.",
    )
    return by_counting(
        f"{turn.even_start} {RAFFLE}\n\n{turn.ask}",
        cases,
        table=turn.tickets_table,
        first=turn.hat_steps,
        mistakes=(cases.reversed, cases.no_update, cases.all_cases, forgot),
    )
