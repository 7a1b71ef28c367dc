"""Lesson 8: what evidence means depends on how it was chosen."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.model.chooser import Chooser
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import ROLLED
from nase_edu.support.language import english
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, fixed, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import either
from .scenes import RAFFLE, Scene, scene

THOUGHTFUL = replace(BY_HAND, rule="thoughtful")
LEAD = (
    "The thoughtful Inspector wants a clue that tells the cards apart. A die’s lead is its fit "
    "to the secret card, minus its fit to the other card."
)


def _leads(turn: Scene) -> dict[str, int]:
    target, other = turn.cards
    return {symbol: turn.fit(target, symbol) - turn.fit(other, symbol) for symbol in turn.roll}


def _leads_step(turn: Scene) -> str:
    return (
        f"The leads are: {', '.join(f'{each} {fixed(n, 0)}' for each, n in _leads(turn).items())}."
    )


def _switching(doors: int, knows: bool) -> Cases:
    """The host leaves the last door shut, and shows only goats."""
    others = range(2, doors + 1)
    # His tickets are for the door to leave shut. One who knows never opens the car's.
    host = Chooser(
        {car: {car: 1} if knows and car > 1 else dict.fromkeys(others, 1) for car in (1, *others)}
    )
    chance, one = host.read(doors).likelihood, Fraction(1, doors)
    stories = (
        f"the car is behind door {doors}",
        "the car is behind door 1",
        "the car is elsewhere",
    )
    chances = (Fraction(chance[doors]), Fraction(chance[1]), Fraction(0))
    seen = f"he leaves door {doors} shut with no car shown"
    return Cases(stories, seen, (one, one, 1 - 2 * one), chances, noun="shows")


def _game_show(doors: int, host: str) -> str:
    opened = "one of the other two" if doors == 3 else "all the other doors but one"
    return (
        f"A game show has {doors} doors, with a car behind one and goats behind the rest. You pick "
        f"door 1. The host must open {opened}. {host}\n\n"
        f"He leaves door {doors} shut, and no car appears. What is the chance that the car is "
        f"behind door {doors}?"
    )


@recipe("code-inspector", english("The secret code"))
def code_inspector(draw: Draw) -> Problem:
    turn = scene(draw, "cow, owl, snowman, kite, boat", "moon, sun, anchor, key, ball")
    turn = replace(turn, inspector=replace(BY_HAND, rule="code"))
    target, place = max(turn.cards, key=turn.chance), turn.roll.index(turn.clue)
    *_, second, fittest = sorted(turn.cards, key=turn.fit)
    need(turn.fit(fittest) > turn.fit(second))
    number = turn.cards.index(target) + 1
    return Problem(
        question="The code Inspector ignores meaning. He sorts the rolled symbols from A to Z, and "
        "chooses the first for card 1, the second for card 2, and so on.\n\nThe roll is "
        f"{', '.join(turn.roll)}. He chooses the {turn.clue}. Which card is the secret card?",
        table=table("The cards in their row", ["Number", "Card"], enumerate(turn.cards, 1)),
        kind="choice",
        answer=f"The {target}",
        hint="Put the five names in alphabetical order. Where does the clue come?",
        solution=(
            f"From A to Z: {', '.join(sorted(turn.roll))}.",
            f"The {turn.clue} is number {number}, so the secret card is card {number}, the "
            f"{target}. "
            "Knowing the rule, you can be certain.",
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                f"The {fittest}",
                f"The {turn.clue} does fit that card best. But this Inspector never thinks about "
                "meaning.",
            ),
            Mistake(
                slips.ONE_STEP,
                f"The {turn.cards[place]}",
                "That is the clue’s place in the roll as it fell. Sort the symbols first.",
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
        question=f"{LEAD} The bigger the lead, the more tickets.\n\nThe secret card is the "
        f"{target}. "
        "Which die is this Inspector most likely to choose?",
        table=turn.fits_table,
        kind="choice",
        answer=f"The {best}",
        hint=f"In each row, take the fit to the {other} away from the fit to the {target}.",
        solution=(
            _leads_step(turn),
            f"The {best} leads by most. The {turn.clue} fits better, but fits the {other} too.",
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                f"The {turn.clue}",
                f"That is the best fit, but it fits the {other} too. This Inspector goes by the "
                "lead.",
            ),
            Mistake(
                slips.WRONG_CARD,
                f"The {worst}",
                f"That would point to the {other}. Subtract the other way round.",
            ),
        ),
    )


@recipe("thoughtful-tickets", english("The thoughtful Inspector’s hat"))
def thoughtful_tickets(draw: Draw) -> Problem:
    plain = scene(draw, "dog, cat", "paw, wood, bowl, anchor, sun")
    turn, card = replace(plain, inspector=THOUGHTFUL), plain.cards[0]
    need(min(_leads(turn).values()) >= 0 and turn.fit(turn.cards[1]) >= 2)
    return Problem(
        question=f"{LEAD} A lead of 0 gets 1 ticket, and each step up doubles the tickets. One "
        "ticket is drawn.\n\n"
        f"The secret card is the {card}. "
        f"What is the chance that this Inspector chooses the {turn.clue}?",
        table=turn.fits_table,
        answer=turn.chance(card),
        hint="Find each die’s lead, turn the leads into tickets, and count the hat.",
        solution=(
            _leads_step(turn),
            f"So the tickets are {added(turn.hats[card].values())}.",
            f"The {turn.clue} has {turn.held(card)} of them: "
            f"{share(turn.held(card), turn.total(card))}.",
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                plain.chance(card),
                "That is for the ordinary Inspector, who goes by fit. This one goes by lead.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, ROLLED),
                "Some dice have more tickets than others. Turn each lead into tickets.",
            ),
            Mistake(slips.OPPOSITE, 1 - turn.chance(card), "That is the chance of some other die."),
        ),
    )


@recipe("sharp-or-sleepy", english("Awake or sleepy?"))
def sharp_or_sleepy(draw: Draw) -> Problem:
    turn = scene(draw, "snowman", "snow, sun, tree, fire, key")
    (card,), sleepy = turn.cards, replace(turn, inspector=Inspector(sharpness=Fraction(1)))
    stories = ("the Inspector is awake", "the Inspector is sleepy")
    cases = either(
        stories,
        f"the clue is the {turn.clue}",
        Fraction(1, 2),
        (turn.chance(card), sleepy.chance(card)),
    )
    need(cases.friendly)
    rows = [[each, turn.hats[card][each], sleepy.hats[card][each]] for each in turn.roll]
    return by_counting(
        f"Today the Inspector is equally likely to be awake or sleepy. When he is sleepy, every "
        f"die gets the same number of tickets. {RAFFLE}\n\nThe Inspector chose the "
        f"{turn.clue}, and you later learn that the secret card was the {card}. "
        "What is the chance now "
        "that the Inspector is awake?",
        cases,
        table=table(
            f"Tickets, when the secret card is the {card}", ["Rolled", "Awake", "Sleepy"], rows
        ),
        first=(
            f"The chance of the {turn.clue} is {turn.counted(card)} if awake, and "
            f"{sleepy.counted(card)} if sleepy.",
        ),
        moral="Clues teach you about the Inspector, as well as the cards.",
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
            "He knows where the car is and never shows it. If he has a choice, he chooses at "
            "random.",
        ),
        answer=cases.answer,
        cases=replace(cases, imagined=each * doors),
        hint=f"Imagine {each} shows for each place that the car might be. In how many of them does "
        f"he leave door {doors} shut?",
        solution=(
            f"Imagine {each} shows for each place that the car might be.",
            f"With the car behind door {doors}, he must leave that door shut: all {switch} match.",
            f"With the car behind door 1, he has {doors - 1} doors to choose from, so {stay} "
            "match. No other show does.",
            f"So the chance of door {doors} is {share(switch, switch + stay)}. Switch!",
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                Fraction(1, 2),
                "Two doors are left, but they are not equally likely. "
                "The host could have opened that door, "
                "and he passed it over.",
            ),
            Mistake(
                slips.NO_UPDATE,
                cases.priors[0],
                "That was its chance at the start, and it is still the chance of your own door. "
                "Where has the rest gone?",
            ),
            Mistake(
                slips.CERTAIN,
                Fraction(1),
                "It is not certain. Your first pick may have been right all along.",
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
            "He has no idea where the car is, and chooses at random, so he might show it by "
            "accident.",
        ),
        answer=cases.answer,
        cases=replace(cases, imagined=10 * (doors - 1) * doors),
        hint="Does where the car is make any difference to which door this host leaves shut?",
        solution=(
            f"Whether the car is behind door 1 or door {doors}, he leaves door {doors} shut with "
            f"chance {luck}.",
            f"The two doors started level, and stay level: {cases.answer} each.",
            "A host who knows would show you the very same goats, and the answer would differ. How "
            "evidence was chosen matters.",
        ),
        mistakes=(
            Mistake(
                slips.HOW_CHOSEN,
                _switching(doors, knows=True).answer,
                "That is right for a host who knows and avoids the car. This host passed over that "
                "door by pure luck.",
            ),
            Mistake(
                slips.NO_UPDATE,
                cases.priors[0],
                "That was its chance at the start. Now only two doors are left to share all the "
                "chance.",
            ),
        ),
    )
