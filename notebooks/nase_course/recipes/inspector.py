"""Lesson 2: the chance of a clue, given the card."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.rules import ROLLED
from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import Survey, which_way
from .scenes import DOUBLING, RAFFLE, Scene, scene


def _one_each(turn: Scene) -> Mistake:
    reply = f"There are {ROLLED} dice, but some have more tickets than others. Count the tickets."
    return Mistake(slips.EQUALLY_LIKELY, Fraction(1, len(turn.roll)), reply)


def _odds(turn: Scene, card: str) -> Mistake:
    reply = f"Nearly! The {turn.clue}’s own tickets are in the hat too. Divide by all the tickets."
    return Mistake(slips.ODDS, turn.held(card) / (turn.total(card) - turn.held(card)), reply)


@recipe("tickets-for-a-fit", english("Tickets for a good fit"))
def tickets_for_a_fit(draw: Draw) -> Problem:
    turn = scene(draw, "rabbit", "paw, leaf, bowl, sun, anchor")
    (card,), fit = turn.cards, turn.fit(turn.cards[0])
    ladder = [f"fit {step} gets {BY_HAND.sharpness**step}" for step in range(fit + 1)]
    return Problem(
        question=f"Your secret card is the {card}. {DOUBLING}\n\n"
        f"You roll the {turn.clue}, which has fit {fit}. How many tickets does it get?",
        kind="number",
        answer=turn.held(card),
        hint=f"Start with 1 ticket, and double it {fit} times.",
        solution=(
            f"Double at each step: {', '.join(ladder)}.",
            f"So the {turn.clue} gets {turn.held(card)} tickets.",
        ),
        mistakes=(
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(fit),
                "That is the fit. It says how many times to double, starting from 1 ticket.",
            ),
            Mistake(
                slips.TIMES_FOR_POWER,
                BY_HAND.sharpness * fit,
                f"That is {BY_HAND.sharpness} × {fit}. Start from 1 ticket and double it {fit} "
                "times over.",
            ),
        ),
    )


@recipe("tickets-in-the-hat", english("Fill the hat"))
def tickets_in_the_hat(draw: Draw) -> Problem:
    turn = scene(draw, "dog", "ball, shoe, moon, key, fire")
    (card,) = turn.cards
    fits, hat = [turn.fit(card, symbol) for symbol in turn.roll], turn.hats[card]
    return Problem(
        question=f"Your secret card is the {card}. {DOUBLING}\n\n"
        "All the tickets for this roll go into one hat. How many tickets are in the hat?",
        table=turn.fits_table,
        kind="number",
        answer=turn.total(card),
        hint="Turn each fit into tickets first, and then add. No die is left with none.",
        solution=(
            f"The tickets are: {', '.join(f'{symbol} {n}' for symbol, n in hat.items())}.",
            f"Together that is {added(hat.values())}.",
        ),
        mistakes=(
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(sum(fits)),
                "You added the fits. Turn each fit into tickets before you add.",
            ),
            Mistake(
                slips.FORGOT_ZERO,
                turn.total(card) - fits.count(0),
                "Nearly! Even a die with fit 0 gets 1 ticket, so any die might be chosen.",
            ),
        ),
    )


@recipe("chance-of-the-clue", english("The chance of a clue"))
def chance_of_the_clue(draw: Draw) -> Problem:
    turn = scene(draw, "cat", "ball, milk, sun, key, fire")
    (card,) = turn.cards
    need(turn.total(card) <= 25)
    return Problem(
        question=f"{RAFFLE}\n\nThe secret card is the {card}. "
        f"What is the chance that the Inspector chooses the {turn.clue}?",
        table=replace(turn.tickets_table, form="hat"),
        answer=turn.chance(card),
        hint="Every ticket is as likely as any other. What share of them belong to the "
        f"{turn.clue}?",
        solution=(
            f"The hat holds {added(turn.hats[card].values())} tickets.",
            f"The {turn.clue} has {turn.held(card)} of them: "
            f"{share(turn.held(card), turn.total(card))}.",
        ),
        mistakes=(
            _one_each(turn),
            Mistake(
                slips.OPPOSITE,
                1 - turn.chance(card),
                f"That is the chance of some other die. We want the {turn.clue}’s share.",
            ),
            _odds(turn, card),
        ),
    )


@recipe("school-raffle", english("The school raffle"), outside=True)
def school_raffle(draw: Draw) -> Problem:
    names = draw.any_of(("Asha", "Ben", "Chloe"), ("Omar", "Pia", "Ravi"), ("Lena", "Max", "Noor"))
    bought = [draw.pick(curated, range(2, 13)) for curated in (3, 5, 12)]
    mine, total = bought[0], sum(bought)
    need(total in (10, 12, 15, 16, 20, 24, 25, 30))
    return Problem(
        question=f"In a raffle, {names[0]} has {mine} tickets, {names[1]} has {bought[1]} and "
        f"{names[2]} has {bought[2]}. Nobody else has any. One ticket is drawn.\n\n"
        f"What is the chance that {names[0]} wins?",
        answer=Fraction(mine, total),
        hint="How many tickets are there altogether?",
        solution=(
            f"There are {added(bought)} tickets.",
            f"{names[0]} has {mine} of them: {share(mine, total)}.",
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, len(names)),
                "That would be right if they all had the same number of tickets.",
            ),
            Mistake(
                slips.ODDS,
                Fraction(mine, total - mine),
                f"Nearly! {names[0]}’s own tickets are in the draw too. Divide by all the tickets.",
            ),
            Mistake(
                slips.OPPOSITE,
                1 - Fraction(mine, total),
                "That is the chance that somebody else wins.",
            ),
        ),
    )


@recipe("second-best-clue", english("Some other die"))
def second_best_clue(draw: Draw) -> Problem:
    turn = scene(draw, "snowman", "snow, sun, tree, fire, key")
    (card,) = turn.cards
    best, total = turn.held(card), turn.total(card)
    need(best > turn.hats[card][turn.rival(card)] and total <= 30)
    return Problem(
        question=f"{RAFFLE}\n\nThe secret card is the {card}, and the {turn.clue} fits it best. "
        "What is the chance that the Inspector chooses some other die?",
        table=turn.tickets_table,
        answer=1 - turn.chance(card),
        hint=f"Count the tickets that do not belong to the {turn.clue}.",
        solution=(
            f"The hat holds {added(turn.hats[card].values())} tickets.",
            f"The other dice have {total} − {best} = {total - best} of them: "
            f"{share(total - best, total)}.",
        ),
        mistakes=(
            Mistake(
                slips.BEST_ALWAYS,
                Fraction(0),
                "The best fit has the most tickets, but not all of them. Any ticket can come out.",
            ),
            Mistake(
                slips.OPPOSITE,
                turn.chance(card),
                f"That is the chance of the {turn.clue}. We want the chance of anything else.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(ROLLED - 1, ROLLED),
                "You counted dice, but some dice have more tickets than others.",
            ),
        ),
    )


@recipe("another-target", english("The same dice, another card"))
def another_target(draw: Draw) -> Problem:
    turn = scene(draw, "cow, cheese", "meat, knife, bread, key, bed")
    other, card = turn.cards
    need(turn.total(card) <= 30)
    return Problem(
        question=f"{DOUBLING} {RAFFLE}\n\nSuppose the secret card is the {card}, not the {other}. "
        f"What is the chance that the Inspector chooses the {turn.clue}?",
        table=turn.fits_table,
        answer=turn.chance(card),
        hint=f"Each card has its own hat. Use only the column for the {card}, and turn fits into "
        "tickets.",
        solution=(
            f"For the {card}, the fits give {added(turn.hats[card].values())} tickets.",
            f"The {turn.clue} has {turn.held(card)} of them: "
            f"{share(turn.held(card), turn.total(card))}.",
        ),
        mistakes=(
            Mistake(
                slips.WRONG_CARD,
                turn.chance(other),
                f"That is the hat for the {other}. Fill a new one from the column for the {card}.",
            ),
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(turn.fit(card), sum(turn.fit(card, each) for each in turn.roll)),
                "Turn each fit into tickets first.",
            ),
            Mistake(
                slips.REVERSED,
                turn.face_value(card),
                "You went along a row, comparing cards. We know the card, so go down its column.",
            ),
        ),
    )


@recipe("music-and-choir", english("Two ways to read a table"), outside=True)
def music_and_choir(draw: Draw) -> Problem:
    survey = draw.any_of(
        Survey(
            "pupils",
            "sings in the choir",
            "plays the piano",
            ("In the choir", "Not in the choir"),
            ("Piano", "No piano"),
        ),
        Survey(
            "pupils",
            "is on the swimming team",
            "cycles to school",
            ("On the team", "Not on the team"),
            ("Cycles", "Does not cycle"),
        ),
        Survey("visitors", "has a dog", "wears boots", ("Dog", "No dog"), ("Boots", "No boots")),
    )
    return which_way(draw, survey, (15, 5, 35, 45))
