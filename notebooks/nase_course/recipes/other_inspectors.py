"""Lesson 8: what evidence means depends on how it was chosen."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from nase_edu.model.chooser import Chooser
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import ROLLED
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, fixed, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import either
from .scenes import RAFFLE, Scene, noun, scene

THOUGHTFUL = replace(BY_HAND, rule="thoughtful")
LEAD = english(
    "The thoughtful Inspector wants a clue that tells the cards apart. A die’s lead is its fit "
    "to the secret card, minus its fit to the other card."
)


def _leads(turn: Scene) -> dict[str, int]:
    target, other = turn.cards
    return {symbol: turn.fit(target, symbol) - turn.fit(other, symbol) for symbol in turn.roll}


def _leads_step(turn: Scene) -> str:
    leads = ", ".join(f"{noun(each)} {fixed(n, 0)}" for each, n in _leads(turn).items())
    return tr("The leads are: {leads}.", leads=leads)


def _lined_up(turn: Scene) -> Scene:
    """Each card and die moved along its row, so that a clue means the same in any language."""
    places = [sorted(turn.roll).index(each) for each in turn.position.deck.in_name_order(turn.roll)]
    cards, roll = (tuple(row[place] for place in places) for row in (turn.cards, turn.roll))
    return replace(turn, cards=cards, roll=roll)


def _names(symbols: Iterable[str]) -> str:
    return ", ".join(str(noun(each)) for each in symbols)


def _option(id: str) -> str:
    return tr("{name:The}", context="subject", name=noun(id))


def _switching(doors: int, knows: bool) -> Cases:
    """The host leaves the last door shut, and shows only goats."""
    others = range(2, doors + 1)
    # His tickets are for the door to leave shut. One who knows never opens the car's.
    host = Chooser(
        {car: {car: 1} if knows and car > 1 else dict.fromkeys(others, 1) for car in (1, *others)}
    )
    chance, one = host.read(doors).likelihood, Fraction(1, doors)
    stories = (
        tr("the car is behind door {doors}", doors=doors),
        tr("the car is behind door 1"),
        tr("the car is elsewhere"),
    )
    chances = (Fraction(chance[doors]), Fraction(chance[1]), Fraction(0))
    seen = tr("he leaves door {doors} shut with no car shown", doors=doors)
    return Cases(
        stories, seen, (one, one, 1 - 2 * one), chances, noun=tr("shows", context="counted")
    )


def _game_show(doors: int, host: str) -> str:
    opened = tr("The host must open all the other doors but one.")
    if doors == 3:
        opened = tr("The host must open one of the other two.")
    return tr(
        "A game show has {doors} doors, with a car behind one and goats behind the rest. You pick "
        "door 1. {opened} {host}\n\n"
        "He leaves door {doors} shut, and no car appears. What is the chance that the car is "
        "behind door {doors}?",
        doors=doors,
        opened=opened,
        host=host,
    )


@recipe("code-inspector", english("The secret code"))
def code_inspector(draw: Draw) -> Problem:
    turn = scene(draw, "cow, owl, snowman, kite, boat", "moon, sun, anchor, key, ball")
    turn = replace(_lined_up(turn), inspector=replace(BY_HAND, rule="code"))
    target, place = max(turn.cards, key=turn.chance), turn.roll.index(turn.clue)
    *_, second, fittest = sorted(turn.cards, key=turn.fit)
    need(turn.fit(fittest) > turn.fit(second))
    number = turn.cards.index(target) + 1
    return Problem(
        question=tr(
            "The code Inspector ignores meaning. He sorts the rolled symbols from A to Z, and "
            "chooses the first for card 1, the second for card 2, and so on.\n\n"
            "The roll is {roll}. He chooses {clue:the}. Which card is the secret card?",
            roll=_names(turn.roll),
            clue=noun(turn.clue),
        ),
        table=table(
            tr("The cards in their row"),
            [tr("Number", context="of a card in its row"), tr("Card")],
            enumerate(turn.cards, 1),
        ),
        kind="choice",
        answer=_option(target),
        hint=tr("Put the five names in alphabetical order. Where does the clue come?"),
        solution=(
            tr("From A to Z: {roll}.", roll=_names(turn.position.deck.in_name_order(turn.roll))),
            tr(
                "{clue:The} is number {number}, so the secret card is card {number}, "
                "{target:the}. Knowing the rule, you can be certain.",
                clue=noun(turn.clue),
                number=number,
                target=noun(target),
            ),
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                _option(fittest),
                tr(
                    "{clue:The} does fit that card best. But this Inspector never thinks about "
                    "meaning.",
                    clue=noun(turn.clue),
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                _option(turn.cards[place]),
                tr("That is the clue’s place in the roll as it fell. Sort the symbols first."),
            ),
        ),
    )


@recipe("thoughtful-choice", english("Think like this Inspector"))
def thoughtful_choice(draw: Draw) -> Problem:
    turn = scene(draw, "dog, cat", "paw, wood, milk, anchor, snow")
    (target, other), leads = turn.cards, _leads(turn)
    worst, *_, second, best = sorted(turn.roll, key=leads.__getitem__)
    need(leads[best] > leads[second] and leads[worst] < 0 and len({best, worst, turn.clue}) == 3)
    need(turn.fit(target) > turn.fit(target, turn.rival(target)))
    return Problem(
        question=tr(
            "{lead} The bigger the lead, the more tickets.\n\n"
            "The secret card is {target:the}. Which die is this Inspector most likely to choose?",
            lead=tr(LEAD),
            target=noun(target),
        ),
        table=turn.fits_table,
        kind="choice",
        answer=_option(best),
        hint=tr(
            "In each row, take the fit to {other:the} away from the fit to {target:the}.",
            other=noun(other),
            target=noun(target),
        ),
        solution=(
            _leads_step(turn),
            tr(
                "{best:The} leads by most. {clue:The} fits better, but fits {other:the} too.",
                best=noun(best),
                clue=noun(turn.clue),
                other=noun(other),
            ),
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                _option(turn.clue),
                tr(
                    "That is the best fit, but it fits {other:the} too. This Inspector goes by "
                    "the lead.",
                    other=noun(other),
                ),
            ),
            Mistake(
                slips.WRONG_CARD,
                _option(worst),
                tr(
                    "That would point to {other:the}. Subtract the other way round.",
                    other=noun(other),
                ),
            ),
        ),
    )


@recipe("thoughtful-tickets", english("The thoughtful Inspector’s hat"))
def thoughtful_tickets(draw: Draw) -> Problem:
    plain = scene(draw, "dog, cat", "paw, wood, bowl, anchor, sun")
    turn, card = replace(plain, inspector=THOUGHTFUL), plain.cards[0]
    need(min(_leads(turn).values()) >= 0 and turn.fit(turn.cards[1]) >= 2)
    return Problem(
        question=tr(
            "{lead} A lead of 0 gets 1 ticket, and each step up doubles the tickets. One ticket "
            "is drawn.\n\n"
            "The secret card is {card:the}. What is the chance that this Inspector chooses "
            "{clue:the}?",
            lead=tr(LEAD),
            card=noun(card),
            clue=noun(turn.clue),
        ),
        table=turn.fits_table,
        answer=turn.chance(card),
        hint=tr("Find each die’s lead, turn the leads into tickets, and count the hat."),
        solution=(
            _leads_step(turn),
            tr("So the tickets are {sum}.", sum=added(turn.hats[card].values())),
            tr(
                "{clue:The} has {held} of them: {share}.",
                clue=noun(turn.clue),
                held=turn.held(card),
                share=share(turn.held(card), turn.total(card)),
            ),
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                plain.chance(card),
                tr("That is for the ordinary Inspector, who goes by fit. This one goes by lead."),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, ROLLED),
                tr("Some dice have more tickets than others. Turn each lead into tickets."),
            ),
            Mistake(
                slips.OPPOSITE, 1 - turn.chance(card), tr("That is the chance of some other die.")
            ),
        ),
    )


@recipe("sharp-or-sleepy", english("Awake or sleepy?"))
def sharp_or_sleepy(draw: Draw) -> Problem:
    turn = scene(draw, "snowman", "snow, sun, tree, fire, key")
    (card,), sleepy = turn.cards, replace(turn, inspector=Inspector(sharpness=Fraction(1)))
    stories = (tr("the Inspector is awake"), tr("the Inspector is sleepy"))
    cases = either(
        stories,
        tr("the clue is {clue:the}", clue=noun(turn.clue)),
        Fraction(1, 2),
        (turn.chance(card), sleepy.chance(card)),
    )
    need(cases.friendly)
    rows = [[each, turn.hats[card][each], sleepy.hats[card][each]] for each in turn.roll]
    return by_counting(
        tr(
            "Today the Inspector is equally likely to be awake or sleepy. When he is sleepy, "
            "every die gets the same number of tickets. {raffle}\n\n"
            "The Inspector chose {clue:the}, and you later learn that the secret card was "
            "{card:the}. What is the chance now that the Inspector is awake?",
            raffle=tr(RAFFLE),
            clue=noun(turn.clue),
            card=noun(card),
        ),
        cases,
        table=table(
            tr("Tickets, when the secret card is {card:the}", card=noun(card)),
            [tr("Rolled"), tr("Awake"), tr("Sleepy")],
            rows,
        ),
        first=(
            tr(
                "The chance of {clue:the} is {awake} if awake, and {sleepy} if sleepy.",
                clue=noun(turn.clue),
                awake=turn.counted(card),
                sleepy=sleepy.counted(card),
            ),
        ),
        moral=tr("Clues teach you about the Inspector, as well as the cards."),
    )


@recipe("monty-hall", english("Monty Hall"), outside=True)
def monty_hall(draw: Draw) -> Problem:
    doors = draw.pick(3, range(3, 13))
    cases = _switching(doors, knows=True)
    each = 10 * (doors - 1)
    switch, stay, _ = (each * chance for chance in cases.chances)
    return Problem(
        question=_game_show(
            doors,
            tr(
                "He knows where the car is and never shows it. If he has a choice, he chooses at "
                "random."
            ),
        ),
        answer=cases.answer,
        cases=replace(cases, imagined=each * doors),
        hint=tr(
            "Imagine {each} shows for each place that the car might be. In how many of them does "
            "he leave door {doors} shut?",
            each=each,
            doors=doors,
        ),
        solution=(
            tr("Imagine {each} shows for each place that the car might be.", each=each),
            tr(
                "With the car behind door {doors}, he must leave that door shut: all {switch} "
                "match.",
                doors=doors,
                switch=switch,
            ),
            tr(
                "With the car behind door 1, he has {others} doors to choose from, so {stay} "
                "match. No other show does.",
                others=doors - 1,
                stay=stay,
            ),
            tr(
                "So the chance of door {doors} is {share}. Switch!",
                doors=doors,
                share=share(switch, switch + stay),
            ),
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                Fraction(1, 2),
                tr(
                    "Two doors are left, but they are not equally likely. "
                    "The host could have opened that door, "
                    "and he passed it over."
                ),
            ),
            Mistake(
                slips.NO_UPDATE,
                cases.priors[0],
                tr(
                    "That was its chance at the start, and it is still the chance of your own "
                    "door. Where has the rest gone?"
                ),
            ),
            Mistake(
                slips.CERTAIN,
                Fraction(1),
                tr("It is not certain. Your first pick may have been right all along."),
            ),
        ),
    )


@recipe("random-host", english("The host who does not know"), outside=True, one_answer=True)
def random_host(draw: Draw) -> Problem:
    doors = draw.pick(3, range(3, 13))
    cases = _switching(doors, knows=False)
    luck = cases.chances[0]
    return Problem(
        question=_game_show(
            doors,
            tr(
                "He has no idea where the car is, and chooses at random, so he might show it by "
                "accident."
            ),
        ),
        answer=cases.answer,
        cases=replace(cases, imagined=10 * (doors - 1) * doors),
        hint=tr("Does where the car is make any difference to which door this host leaves shut?"),
        solution=(
            tr(
                "Whether the car is behind door 1 or door {doors}, he leaves door {doors} shut "
                "with chance {luck}.",
                doors=doors,
                luck=luck,
            ),
            tr("The two doors started level, and stay level: {answer} each.", answer=cases.answer),
            tr(
                "A host who knows would show you the very same goats, and the answer would "
                "differ. How evidence was chosen matters."
            ),
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                _switching(doors, knows=True).answer,
                tr(
                    "That is right for a host who knows and avoids the car. This host passed over "
                    "that door by pure luck."
                ),
            ),
            Mistake(
                slips.NO_UPDATE,
                cases.priors[0],
                tr(
                    "That was its chance at the start. Now only two doors are left to share all "
                    "the chance."
                ),
            ),
        ),
    )
