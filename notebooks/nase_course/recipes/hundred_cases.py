"""Lesson 3: the chance of a card, given the clue, by counting cases."""

from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, percent
from nase_edu.teaching.marking.slips import Mistake

from .scenes import RAFFLE, Scene, noun, scene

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
        question=tr(
            "Imagine {total} rounds with the same roll. In {group} the secret card is "
            "{card:the}, and in the rest it is {other:the}.\n\n"
            "In how many rounds would you expect that the secret card is {card:the} and the "
            "Inspector chooses {clue:the}?",
            total=HUNDRED,
            group=group,
            card=noun(card),
            other=noun(turn.cards[1]),
            clue=noun(turn.clue),
        ),
        table=turn.chances_table,
        kind="number",
        answer=Fraction(matches),
        out_of=HUNDRED,
        hint=tr(
            "Look only at the {group} rounds where the secret card is {card:the}.",
            group=group,
            card=noun(card),
        ),
        solution=(
            tr("The secret card is {card:the} in {group} rounds.", card=noun(card), group=group),
            tr(
                "{clue:The} is chosen in {chance} of those: {group} × {chance} = {matches}.",
                clue=noun(turn.clue),
                chance=turn.counted(card),
                group=group,
                matches=matches,
            ),
        ),
        mistakes=(
            Mistake(
                slips.ALL_CASES,
                HUNDRED * turn.chance(card),
                tr(
                    "You took that share of all {total} rounds. The secret card is {card:the} in "
                    "only {group}.",
                    total=HUNDRED,
                    card=noun(card),
                    group=group,
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                Fraction(group),
                tr(
                    "Those are all the rounds with {card:the}. Only some of them have {clue:the} "
                    "as their clue.",
                    card=noun(card),
                    clue=noun(turn.clue),
                ),
            ),
            Mistake(
                slips.WRONG_CARD,
                Fraction(cases.matches[1]),
                tr(
                    "That is the count for {other:the}. Use the other row.",
                    other=noun(turn.cards[1]),
                ),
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
        question=tr(
            "The cards left are {cards}. The table shows how {total} rounds with the same roll "
            "would go.\n\n"
            "{ask}",
            cards=turn.named,
            total=HUNDRED,
            ask=turn.ask,
        ),
        table=table(
            tr("Number of rounds with each clue"),
            [tr("Secret card"), turn.clue, tr("Another clue")],
            rows,
        ),
        answer=cases.answer,
        hint=tr("You saw the clue, so one whole column is ruled out. Cover it with your hand."),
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
        question=tr(
            "The cards left are {cards}. Earlier clues give {card:the} a chance of {prior}. The "
            "dice are rolled, and the Inspector is still thinking.\n\n"
            "What is the chance that the Inspector will choose {clue:the}?",
            cards=turn.named,
            card=noun(turn.cards[0]),
            prior=percent(prior),
            clue=noun(turn.clue),
        ),
        table=turn.chances_table,
        answer=Fraction(sum(cases.matches), HUNDRED),
        hint=tr(
            "Imagine {total} rounds. There are two ways to get this clue: count both.",
            total=HUNDRED,
        ),
        solution=(
            *cases.steps[:-2],
            tr(
                "Together that is {sum} of the {total} rounds, or {chance}.",
                sum=added(cases.matches),
                total=HUNDRED,
                chance=percent(sum(cases.joint, Fraction(0))),
            ),
        ),
        mistakes=(
            Mistake(
                slips.BASE_RATE,
                Fraction(sum(cases.chances), len(cases.chances)),
                tr("You averaged the two chances as equals. One card has more of the rounds."),
            ),
            Mistake(
                slips.MISSED_CASES,
                cases.joint[0],
                tr(
                    "Those are the rounds with {card:the}. {clue:The} can be chosen for "
                    "{other:the} too.",
                    card=noun(turn.cards[0]),
                    clue=noun(turn.clue),
                    other=noun(turn.cards[1]),
                ),
            ),
            Mistake(
                slips.ADDED,
                sum(cases.chances, Fraction(0)),
                tr(
                    "Those chances are shares of different groups, so they cannot be added. Turn "
                    "each into a count first."
                ),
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
        tr(
            "Earlier clues give {first:the} a chance of {prior}, and {second:the} {rest}. No "
            "other card is left.\n\n"
            "{ask}",
            first=noun(first),
            prior=percent(prior),
            second=noun(second),
            rest=percent(1 - prior),
            ask=turn.ask,
        ),
        turn.cases(prior, 1 - prior),
        table=turn.chances_table,
        moral=tr(
            "The clue helps {first:the}, but where you started still matters.", first=noun(first)
        ),
    )


@recipe("three-suspects", english("Three suspects"))
def three_suspects(draw: Draw) -> Problem:
    turn = scene(draw, "rose, clown, tea", "flower, bell, candy, hand, light")
    cases = turn.cases()
    need(cases.total <= 300 and len(set(cases.chances)) == len(turn.cards))
    forgot = Mistake(
        slips.MISSED_CASES,
        cases.chances[0] / sum(cases.chances[:2]),
        tr(
            "Remember {card:the}. Its rounds can end with {clue:the} too.",
            card=noun(turn.cards[2]),
            clue=noun(turn.clue),
        ),
    )
    return by_counting(
        f"{turn.even_start} {tr(RAFFLE)}\n\n{turn.ask}",
        cases,
        table=turn.tickets_table,
        first=turn.hat_steps,
        mistakes=(cases.reversed, cases.no_update, cases.all_cases, forgot),
    )
