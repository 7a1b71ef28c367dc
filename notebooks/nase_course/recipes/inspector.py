"""Lesson 2: the chance of a clue, given the card."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.rules import ROLLED
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import Survey, which_way
from .scenes import DOUBLING, RAFFLE, Scene, noun, scene


def _one_each(turn: Scene) -> Mistake:
    reply = tr(
        "There are {dice} dice, but some have more tickets than others. Count the tickets.",
        dice=ROLLED,
    )
    return Mistake(slips.EQUALLY_LIKELY, Fraction(1, len(turn.roll)), reply)


def _odds(turn: Scene, card: str) -> Mistake:
    reply = tr(
        "Nearly! {clue:The}’s own tickets are in the hat too. Divide by all the tickets.",
        clue=noun(turn.clue),
    )
    return Mistake(slips.ODDS, turn.held(card) / (turn.total(card) - turn.held(card)), reply)


@recipe("tickets-for-a-fit", english("Tickets for a good fit"))
def tickets_for_a_fit(draw: Draw) -> Problem:
    turn = scene(draw, "rabbit", "paw, leaf, bowl, sun, anchor")
    (card,), fit = turn.cards, turn.fit(turn.cards[0])
    ladder = [
        tr("fit {step} gets {tickets}", step=step, tickets=BY_HAND.sharpness**step)
        for step in range(fit + 1)
    ]
    return Problem(
        question=tr(
            "Your secret card is {card:the}. {doubling}\n\n"
            "You roll {clue:the}, which has fit {fit}. How many tickets does it get?",
            card=noun(card),
            doubling=tr(DOUBLING),
            clue=noun(turn.clue),
            fit=fit,
        ),
        kind="number",
        answer=turn.held(card),
        hint=tr("Start with 1 ticket, and double it {fit} times.", fit=fit),
        solution=(
            tr("Double at each step: {steps}.", steps=", ".join(ladder)),
            tr("So {clue:the} gets {held} tickets.", clue=noun(turn.clue), held=turn.held(card)),
        ),
        mistakes=(
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(fit),
                tr("That is the fit. It says how many times to double, starting from 1 ticket."),
            ),
            Mistake(
                slips.TIMES_FOR_POWER,
                BY_HAND.sharpness * fit,
                tr(
                    "That is {sharpness} × {fit}. Start from 1 ticket and double it {fit} times "
                    "over.",
                    sharpness=BY_HAND.sharpness,
                    fit=fit,
                ),
            ),
        ),
    )


@recipe("tickets-in-the-hat", english("Fill the hat"))
def tickets_in_the_hat(draw: Draw) -> Problem:
    turn = scene(draw, "dog", "ball, shoe, moon, key, fire")
    (card,) = turn.cards
    fits, hat = [turn.fit(card, symbol) for symbol in turn.roll], turn.hats[card]
    tickets = ", ".join(f"{noun(symbol)} {n}" for symbol, n in hat.items())
    return Problem(
        question=tr(
            "Your secret card is {card:the}. {doubling}\n\n"
            "All the tickets for this roll go into one hat. How many tickets are in the hat?",
            card=noun(card),
            doubling=tr(DOUBLING),
        ),
        table=turn.fits_table,
        kind="number",
        answer=turn.total(card),
        hint=tr("Turn each fit into tickets first, and then add. No die is left with none."),
        solution=(
            tr("The tickets are: {tickets}.", tickets=tickets),
            tr("Together that is {sum}.", sum=added(hat.values())),
        ),
        mistakes=(
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(sum(fits)),
                tr("You added the fits. Turn each fit into tickets before you add."),
            ),
            Mistake(
                slips.FORGOT_ZERO,
                turn.total(card) - fits.count(0),
                tr("Nearly! Even a die with fit 0 gets 1 ticket, so any die might be chosen."),
            ),
        ),
    )


@recipe("chance-of-the-clue", english("The chance of a clue"))
def chance_of_the_clue(draw: Draw) -> Problem:
    turn = scene(draw, "cat", "ball, milk, sun, key, fire")
    (card,) = turn.cards
    need(turn.total(card) <= 25)
    return Problem(
        question=tr(
            "{raffle}\n\n"
            "The secret card is {card:the}. What is the chance that the Inspector chooses "
            "{clue:the}?",
            raffle=tr(RAFFLE),
            card=noun(card),
            clue=noun(turn.clue),
        ),
        table=replace(turn.tickets_table, form="hat"),
        answer=turn.chance(card),
        hint=tr(
            "Every ticket is as likely as any other. What share of them belong to {clue:the}?",
            clue=noun(turn.clue),
        ),
        solution=(
            tr("The hat holds {sum} tickets.", sum=added(turn.hats[card].values())),
            tr(
                "{clue:The} has {held} of them: {share}.",
                clue=noun(turn.clue),
                held=turn.held(card),
                share=share(turn.held(card), turn.total(card)),
            ),
        ),
        mistakes=(
            _one_each(turn),
            Mistake(
                slips.OPPOSITE,
                1 - turn.chance(card),
                tr(
                    "That is the chance of some other die. We want {clue:the}’s share.",
                    clue=noun(turn.clue),
                ),
            ),
            _odds(turn, card),
        ),
    )


@recipe("school-raffle", english("The school raffle"), outside=True)
def school_raffle(draw: Draw) -> Problem:
    names = draw.any_of(
        (
            tr("Asha", context="first name"),
            tr("Ben", context="first name"),
            tr("Chloe", context="first name"),
        ),
        (
            tr("Omar", context="first name"),
            tr("Pia", context="first name"),
            tr("Ravi", context="first name"),
        ),
        (
            tr("Lena", context="first name"),
            tr("Max", context="first name"),
            tr("Noor", context="first name"),
        ),
    )
    bought = [draw.pick(curated, range(2, 13)) for curated in (3, 5, 12)]
    mine, total = bought[0], sum(bought)
    need(total in (10, 12, 15, 16, 20, 24, 25, 30))
    return Problem(
        question=tr(
            "In a raffle, {first} has {mine} tickets, {second} has {seconds} and {third} has "
            "{thirds}. Nobody else has any. One ticket is drawn.\n\n"
            "What is the chance that {first} wins?",
            first=names[0],
            mine=mine,
            second=names[1],
            seconds=bought[1],
            third=names[2],
            thirds=bought[2],
        ),
        answer=Fraction(mine, total),
        hint=tr("How many tickets are there altogether?"),
        solution=(
            tr("There are {sum} tickets.", sum=added(bought)),
            tr(
                "{first} has {mine} of them: {share}.",
                first=names[0],
                mine=mine,
                share=share(mine, total),
            ),
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, len(names)),
                tr("That would be right if they all had the same number of tickets."),
            ),
            Mistake(
                slips.ODDS,
                Fraction(mine, total - mine),
                tr(
                    "Nearly! {first}’s own tickets are in the draw too. Divide by all the tickets.",
                    first=names[0],
                ),
            ),
            Mistake(
                slips.OPPOSITE,
                1 - Fraction(mine, total),
                tr("That is the chance that somebody else wins."),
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
        question=tr(
            "{raffle}\n\n"
            "The secret card is {card:the}, and {clue:the} fits it best. What is the chance that "
            "the Inspector chooses some other die?",
            raffle=tr(RAFFLE),
            card=noun(card),
            clue=noun(turn.clue),
        ),
        table=turn.tickets_table,
        answer=1 - turn.chance(card),
        hint=tr("Count the tickets that do not belong to {clue:the}.", clue=noun(turn.clue)),
        solution=(
            tr("The hat holds {sum} tickets.", sum=added(turn.hats[card].values())),
            tr(
                "The other dice have {total} − {best} = {rest} of them: {share}.",
                total=total,
                best=best,
                rest=total - best,
                share=share(total - best, total),
            ),
        ),
        mistakes=(
            Mistake(
                slips.BEST_ALWAYS,
                Fraction(0),
                tr(
                    "The best fit has the most tickets, but not all of them. Any ticket can come "
                    "out."
                ),
            ),
            Mistake(
                slips.OPPOSITE,
                turn.chance(card),
                tr(
                    "That is the chance of {clue:the}. We want the chance of anything else.",
                    clue=noun(turn.clue),
                ),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(ROLLED - 1, ROLLED),
                tr("You counted dice, but some dice have more tickets than others."),
            ),
        ),
    )


@recipe("another-target", english("The same dice, another card"))
def another_target(draw: Draw) -> Problem:
    turn = scene(draw, "cow, cheese", "meat, knife, bread, key, bed")
    other, card = turn.cards
    need(turn.total(card) <= 30)
    return Problem(
        question=tr(
            "{doubling} {raffle}\n\n"
            "Suppose the secret card is {card:the}, not {other:the}. What is the chance that the "
            "Inspector chooses {clue:the}?",
            doubling=tr(DOUBLING),
            raffle=tr(RAFFLE),
            card=noun(card),
            other=noun(other),
            clue=noun(turn.clue),
        ),
        table=turn.fits_table,
        answer=turn.chance(card),
        hint=tr(
            "Each card has its own hat. Use only the column for {card:the}, and turn fits into "
            "tickets.",
            card=noun(card),
        ),
        solution=(
            tr(
                "For {card:the}, the fits give {sum} tickets.",
                card=noun(card),
                sum=added(turn.hats[card].values()),
            ),
            tr(
                "{clue:The} has {held} of them: {share}.",
                clue=noun(turn.clue),
                held=turn.held(card),
                share=share(turn.held(card), turn.total(card)),
            ),
        ),
        mistakes=(
            Mistake(
                slips.WRONG_CARD,
                turn.chance(other),
                tr(
                    "That is the hat for {other:the}. Fill a new one from the column for "
                    "{card:the}.",
                    other=noun(other),
                    card=noun(card),
                ),
            ),
            Mistake(
                slips.FIT_AS_TICKETS,
                Fraction(turn.fit(card), sum(turn.fit(card, each) for each in turn.roll)),
                tr("Turn each fit into tickets first."),
            ),
            Mistake(
                slips.REVERSED,
                turn.face_value(card),
                tr(
                    "You went along a row, comparing cards. We know the card, so go down its "
                    "column."
                ),
            ),
        ),
    )


@recipe("music-and-choir", english("Two ways to read a table"), outside=True)
def music_and_choir(draw: Draw) -> Problem:
    survey = draw.any_of(
        Survey(
            tr("pupils", context="counted"),
            tr("sings in the choir", context="after “one who”"),
            tr("plays the piano", context="after “one who”"),
            (
                tr("In the choir", context="in a table"),
                tr("Not in the choir", context="in a table"),
            ),
            (tr("Piano", context="in a table"), tr("No piano", context="in a table")),
        ),
        Survey(
            tr("pupils", context="counted"),
            tr("is on the swimming team", context="after “one who”"),
            tr("cycles to school", context="after “one who”"),
            (tr("On the team", context="in a table"), tr("Not on the team", context="in a table")),
            (tr("Cycles", context="in a table"), tr("Does not cycle", context="in a table")),
        ),
        Survey(
            tr("visitors", context="counted"),
            tr("has a dog", context="after “one who”"),
            tr("wears boots", context="after “one who”"),
            (tr("Dog", context="in a table"), tr("No dog", context="in a table")),
            (tr("Boots", context="in a table"), tr("No boots", context="in a table")),
        ),
    )
    return which_way(draw, survey, (15, 5, 35, 45))
