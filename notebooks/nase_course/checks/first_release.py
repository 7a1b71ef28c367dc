"""The first release's checks, kept so that their results and ids still work. See `forms.py`."""

from fractions import Fraction
from typing import Any

from nase_edu.support.errors import check_choice
from nase_edu.support.language import by_language, english, tr
from nase_edu.support.words import capital
from nase_edu.teaching.exercises.exercise import CHECKS, Exercise, Problem
from nase_edu.teaching.exercises.recipe import Draw, Recipe, table
from nase_edu.teaching.exercises.shapes import from_silence
from nase_edu.teaching.marking.rounding import percent

from ..shapes import Survey, either, halving, rare, two_signs, unlucky, which_way, why_silence


def _chances(*percents: int) -> list[Fraction]:
    return [Fraction(each, 100) for each in percents]


def _umbrellas(draw: Draw) -> Problem:
    rows, columns = (
        (tr("Hat", context="worn by a shopper"), tr("No hat", context="worn by a shopper")),
        (tr("Umbrella", context="heads a column"), tr("No umbrella")),
    )
    survey = Survey(
        tr("shoppers", context="counted"),
        tr("wears a hat", context="after “one who”"),
        tr("carries an umbrella", context="after “one who”"),
        rows,
        columns,
    )
    return which_way(draw, survey, (20, 5, 30, 45))


def _campers(draw: Draw) -> Problem:
    rows, columns = (
        (tr("Has a map"), tr("No map")),
        (tr("Compass", context="heads a column"), tr("No compass")),
    )
    survey = Survey(
        tr("campers", context="counted"),
        tr("has a map", context="after “one who”"),
        tr("has a compass", context="after “one who”"),
        rows,
        columns,
    )
    return which_way(draw, survey, (30, 10, 20, 40))


def _junk_mail(draw: Draw) -> Problem:
    prior, scam, honest = _chances(10, 80, 10)
    return rare(
        tr(
            "Of the messages sent to a phone, {prior} are scams. An app flags {scam} of "
            "scams, and also {honest} of honest messages.\n\nA message is flagged. What is "
            "the chance that it is a scam?",
            prior=percent(prior),
            scam=percent(scam),
            honest=percent(honest),
        ),
        either(
            (tr("it is a scam"), tr("it is honest")),
            tr("the message is flagged"),
            prior,
            (scam, honest),
        ),
        moral=tr("Honest messages are so common that they earn most of the flags."),
    )


def _cracked_eggs(draw: Draw) -> Problem:
    prior, cracked, sound = _chances(10, 90, 20)
    return rare(
        tr(
            "Of the eggs on a farm, {prior} are cracked. A machine rejects {cracked} of "
            "cracked eggs, and also {sound} of good ones.\n\nAn egg is rejected. What is the "
            "chance that it is cracked?",
            prior=percent(prior),
            cracked=percent(cracked),
            sound=percent(sound),
        ),
        either(
            (tr("it is cracked", context="of an egg"), tr("it is good", context="of an egg")),
            tr("the egg is rejected"),
            prior,
            (cracked, sound),
        ),
        moral=tr("Good eggs are so common that they make up most of the rejects."),
    )


def _no_message(draw: Draw) -> Problem:
    prior, won, lost = _chances(40, 70, 20)
    stories = (tr("her team has won"), tr("her team has lost"))
    return from_silence(
        tr(
            "Your cousin’s team wins {prior} of its matches, and loses the rest. She rings "
            "you after {won} of wins and {lost} of losses.\n\nAfter today’s match she does "
            "not ring. What is the chance that her team has won?",
            prior=percent(prior),
            won=percent(won),
            lost=percent(lost),
        ),
        either(stories, tr("she does not ring"), prior, (1 - won, 1 - lost)),
        tr("she rings"),
    )


def _no_light(draw: Draw) -> Problem:
    prior, home, out = _chances(70, 80, 20)
    stories = (tr("he is at home"), tr("he is out", context="of a neighbour"))
    return from_silence(
        tr(
            "Your neighbour is at home on {prior} of evenings, and out on the rest. His lamp "
            "is on for {home} of evenings at home and {out} of evenings out.\n\nTonight the "
            "lamp is not on. What is the chance that he is at home?",
            prior=percent(prior),
            home=percent(home),
            out=percent(out),
        ),
        either(stories, tr("the lamp is not on"), prior, (1 - home, 1 - out)),
        tr("the lamp is on"),
    )


def _quiet_hens(draw: Draw) -> Problem:
    fox, no_fox = _chances(90, 20)
    question = tr(
        "The hens squawk on {fox} of nights when a fox comes, and on {no_fox} of other "
        "nights.\n\nLast night they were quiet. Is that evidence about a fox, and why?",
        fox=percent(fox),
        no_fox=percent(no_fox),
    )
    return why_silence(
        question, tr("a quiet night"), tr("a fox comes", context="after “when”"), fox, no_fox
    )


def _no_queue(draw: Draw) -> Problem:
    pizza, no_pizza = _chances(80, 30)
    question = tr(
        "There is a queue at the canteen on {pizza} of days when lunch is pizza, and on "
        "{no_pizza} of other days.\n\nToday there is no queue. Is that evidence about "
        "lunch, and why?",
        pizza=percent(pizza),
        no_pizza=percent(no_pizza),
    )
    return why_silence(
        question,
        tr("a day with no queue"),
        tr("lunch is pizza", context="after “when”"),
        pizza,
        no_pizza,
    )


def _two_clues(
    question: str, stories: tuple[str, str], signs: dict[str, list[Fraction]]
) -> Problem:
    first, second = (
        either(stories, seen, Fraction(1, 2), (a, b)) for seen, (a, b) in signs.items()
    )
    rows = [
        [tr("If {story}", context="heads a row of suspects", story=story), percent(a), percent(b)]
        for story, a, b in zip(stories, first.chances, second.chances, strict=True)
    ]
    header = [tr("Who", context="heads the suspects"), *map(capital, signs)]
    return two_signs(question, first, second, table(tr("The chance of each sign"), header, rows))


def _night_visitor(draw: Draw) -> Problem:
    return _two_clues(
        tr(
            "A fox or a badger came in the night. They are equally likely. Whoever it was, "
            "neither sign affects the other.\n\nYou find that the bin is open and the gate "
            "is muddy. What is the chance that it was the fox?"
        ),
        (tr("it was the fox"), tr("it was the badger")),
        {tr("the bin is open"): _chances(80, 20), tr("the gate is muddy"): _chances(60, 30)},
    )


def _mystery_baker(draw: Draw) -> Problem:
    return _two_clues(
        tr(
            "Gran or Grandad baked a cake. They are equally likely. Whoever it was, neither "
            "sign affects the other.\n\nYou find that the cake is iced and the kitchen is "
            "tidy. What is the chance that it was Gran?"
        ),
        (tr("it was Gran"), tr("it was Grandad")),
        {tr("the cake is iced"): _chances(90, 30), tr("the kitchen is tidy"): _chances(40, 20)},
    )


def _lockers(draw: Draw) -> Problem:
    count = 32
    return halving(tr("A prize is in one of {count} numbered lockers.", count=count), count)


def _squares(draw: Draw) -> Problem:
    count = 64
    return halving(
        tr("I am thinking of one of the {count} squares of a chessboard.", count=count), count
    )


def _late_train(draw: Draw) -> Problem:
    train, bus = _chances(10, 30)
    setting = tr(
        "Ali cares only about being on time. The train is late on {train} of days and "
        "the bus on {bus}. Ali takes the train. Today the train is late, and the bus is "
        "not.",
        train=percent(train),
        bus=percent(bus),
    )
    return unlucky(setting, tr("Ali"), train, bus)


def _wet_picnic(draw: Draw) -> Problem:
    saturday, sunday = _chances(20, 40)
    setting = tr(
        "Eva cares only about a dry picnic. The chance of rain is {saturday} on Saturday "
        "and {sunday} on Sunday. Eva picks Saturday. It rains on Saturday, and Sunday is "
        "dry.",
        saturday=percent(saturday),
        sunday=percent(sunday),
    )
    return unlucky(setting, tr("Eva"), saturday, sunday)


_SKILLS = (  # the lesson that teaches it, a name, and the item before and after
    (
        2,
        "table",
        (english("Hats and umbrellas"), _umbrellas),
        (english("Maps and compasses"), _campers),
    ),
    (
        3,
        "rare",
        (english("A flagged message"), _junk_mail),
        (english("A rejected egg"), _cracked_eggs),
    ),
    (
        4,
        "silence",
        (english("After the match"), _no_message),
        (english("The house next door"), _no_light),
    ),
    (4, "why", (english("The quiet hens"), _quiet_hens), (english("No queue"), _no_queue)),
    (
        5,
        "two-clues",
        (english("A night visitor"), _night_visitor),
        (english("Who baked it?"), _mystery_baker),
    ),
    (
        6,
        "questions",
        (english("The prize locker"), _lockers),
        (english("The secret square"), _squares),
    ),
    (7, "outcome", (english("Train or bus"), _late_train), (english("The picnic"), _wet_picnic)),
)


@by_language
def check_recipes(check: str) -> tuple[Recipe, ...]:
    """Everyone gets the same numbers, so that scores can be compared."""
    check_choice("check", check, CHECKS)
    fixed: dict[str, Any] = {"outside": True, "fresh": False, "in_check": True}
    return tuple(
        Recipe(f"{check}-{skill}", tr(title), write, taught_in=lesson, **fixed)
        for lesson, skill, *items in _SKILLS
        for title, write in [items[CHECKS.index(check)]]
    )


@by_language
def check_items(check: str) -> tuple[Exercise, ...]:
    return tuple(recipe.exercise() for recipe in check_recipes(check))
