"""The two forms of the check, matched item by item. Every figure in them is invented.

Answers are stored by an item's place and an option's mistake. So reword freely, but give other
numbers or another order a new form's name.
"""

from collections.abc import Mapping
from types import MappingProxyType

from nase_edu.support.language import by_language, tr
from nase_edu.teaching.checks.form_item import FormItem

from . import form_kinds as kinds
from .form_kinds import Story

_KINDS = (
    kinds.from_counts,
    kinds.rare_thing,
    kinds.empty_silence,
    kinds.same_clue_twice,
    kinds.passed_over,
    kinds.by_size,
    kinds.average_cost,
    kinds.vain_search,
    kinds.at_least_one,
    kinds.in_symbols,
)


def _form_a() -> tuple[Story, ...]:
    return (
        Story(
            tr("The band"),
            tr(
                "A school band has {a} pupils, and {b} of them can read music. Of the school’s "
                "other {c} pupils, {d} can read music.\n\nA pupil is picked at random from those "
                "who can read music. What is the chance that this pupil is in the band?"
            ),
            (40, 30, 160, 20),
            tr("the pupil is in the band"),
            tr("the pupil can read music"),
        ),
        Story(
            tr("At the gate"),
            tr(
                "At a concert, {a}% of the tickets are fake. The gate buzzes for {b}% of fake "
                "tickets, and for {c}% of real ones.\n\nThe gate buzzes. What is the chance that "
                "the ticket is fake?"
            ),
            (4, 80, 5),
            tr("the ticket is fake"),
            tr("the gate buzzes"),
        ),
        Story(
            tr("The red folder"),
            tr(
                "Mr Okoro has set a quiz in {a} lessons, and no quiz in {b}. He brought a red "
                "folder to {c} of the lessons with a quiz, and to {d} of the others.\n\nToday he "
                "has no folder. Going by those lessons, what is the chance of a quiz?"
            ),
            (30, 20, 24, 16),
            tr("there is a quiz"),
            tr("he has no folder"),
            (
                tr("A missing folder is less likely with a quiz, as most quizzes have it."),
                tr("A missing folder is just as likely with a quiz as without one."),
                tr("Nothing was seen, and it takes something seen to change a chance."),
                tr("A quiz is just as likely as no quiz, as there are two outcomes."),
            ),
        ),
        Story(
            tr("The twins"),
            tr(
                "One of two twins is shooting hoops, and it is as likely to be Ana as Bea. Ana "
                "scores with {a}% of her shots and Bea with {b}%. No shot affects the "
                "next.\n\nYou watch two shots, and both go in. What is the chance that it is Ana?"
            ),
            (60, 20),
            tr("it is Ana"),
            tr("both shots go in"),
        ),
        Story(
            tr("Ravi’s lunch"),
            tr(
                "Ravi’s lunch is an apple and one other thing: a pear or a cake, equally often. "
                "With a pear, he is as likely to start with either. With a cake, he starts with "
                "the cake {a} times in {b}.\n\nToday he starts with the apple. What is the "
                "chance that he has a cake?"
            ),
            (5, 6),
            tr("he has a cake"),
            tr("he starts with the apple"),
            (
                tr("Having an apple is just as likely with a cake as with a pear."),
                tr("He likes cake best, so if he had a cake he would have started with it."),
                tr("Starting with the apple is less likely with a cake than with a pear."),
                tr("The chance of a cake equals that of an apple start on a cake day."),
            ),
        ),
        Story(
            tr("On the lake"),
            tr(
                "On a lake there are {a} small boats with {b} people in each, and {c} large "
                "boats with {d} people in each.\n\nOne of these people is picked at random. What "
                "is the chance that this person is in a large boat?"
            ),
            (6, 10, 2, 45),
            tr("the boat is large"),
            tr("the one who is picked is aboard"),
        ),
        Story(
            tr("A used scooter"),
            tr(
                "Of the used scooters in a shop, {a}% have a worn motor. A steep hill can be "
                "climbed by {b}% of those, and by {c}% of the others. A worn motor costs £{d} to "
                "mend.\n\nYours climbs the hill. For scooters that do so, what is the average "
                "cost of mending?"
            ),
            (40, 30, 80, 120),
            tr("the motor is worn"),
            tr("the scooter climbs the hill"),
        ),
        Story(
            tr("The bus pass"),
            tr(
                "There is an {a}% chance that your bus pass is in your bag. If not, it is at "
                "home. When it is in the bag, a quick look finds it {b}% of the time.\n\nYou "
                "take a quick look, and do not find it. What is the chance that it is in the bag?"
            ),
            (80, 70),
            tr("the pass is in the bag"),
            tr("the look finds nothing"),
            (
                tr("Finding nothing is less likely if it is in the bag than if not."),
                tr("It is just as likely to be in the bag as a look is to miss it there."),
                tr("Nothing was seen, and it takes something seen to change a chance."),
                tr("A look mostly finds it, so it would have turned up in the bag."),
            ),
        ),
        Story(
            tr("Two packs of cards"),
            tr(
                "Each pack of cards has a {a}% chance of holding a foil card, whatever other "
                "packs hold. You put two packs on a scanner, which lights up if there is any "
                "foil.\n\nIt lights up, so at least one pack has a foil card. What is the chance "
                "that both do?"
            ),
            (40,),
            tr("both packs have one"),
            tr("the scanner lights up"),
        ),
        Story(
            tr("Guitars and singers"),
            tr(
                "A member of a music club is picked at random. G means “plays the guitar”, and S "
                "means “sings”.\n\nP(G) = {a}%, P(S) = {b}% and P(S|G) = {c}%.\n\nWhat is P(G|S)?"
            ),
            (30, 40, 60),
            tr("G is true"),
            tr("S is true"),
        ),
    )


def _form_b() -> tuple[Story, ...]:
    return (
        Story(
            tr("The dogs’ home"),
            tr(
                "A dogs’ home has {a} puppies, and {b} of them chew shoes. Of the home’s other "
                "{c} dogs, {d} chew shoes.\n\nA dog is picked at random from those that chew "
                "shoes. What is the chance that this dog is a puppy?"
            ),
            (30, 24, 120, 36),
            tr("the dog is a puppy"),
            tr("the dog chews shoes"),
        ),
        Story(
            tr("Online chess"),
            tr(
                "On a chess site, {a}% of the players cheat. A program flags {b}% of cheats, and "
                "{c}% of honest players.\n\nA player is flagged. What is the chance that this "
                "player cheats?"
            ),
            (4, 90, 15),
            tr("the player cheats"),
            tr("the player is flagged"),
        ),
        Story(
            tr("The lucky scarf"),
            tr(
                "Your team has had a win in {a} matches, and no win in {b}. The coach wore a "
                "scarf at {c} of the matches with a win, and at {d} of the others.\n\nToday she "
                "has no scarf. Going by those matches, what is the chance of a win?"
            ),
            (35, 15, 28, 12),
            tr("there is a win"),
            tr("she has no scarf"),
            (
                tr("A missing scarf is less likely with a win, as most wins have it."),
                tr("A missing scarf is just as likely with a win as without one."),
                tr("Nothing was seen, and it takes something seen to change a chance."),
                tr("A win is just as likely as no win, as there are two outcomes."),
            ),
        ),
        Story(
            tr("Two claw machines"),
            tr(
                "Of two claw machines, yours is as likely to be the kind one as the mean one. "
                "The kind one gives a prize on {a}% of goes and the mean one on {b}%. No go "
                "affects the next.\n\nYou have two goes, and both win. What is the chance that "
                "yours is the kind one?"
            ),
            (60, 30),
            tr("yours is the kind one"),
            tr("both goes win"),
        ),
        Story(
            tr("Zoe’s homework"),
            tr(
                "Zoe’s homework is maths and one other subject: French or art, equally often. "
                "With French, she is as likely to start with either. With art, she starts with "
                "the art {a} times in {b}.\n\nToday she starts with maths. What is the chance "
                "that she has art?"
            ),
            (7, 8),
            tr("she has art"),
            tr("she starts with maths"),
            (
                tr("Having maths is just as likely with art as it is with French."),
                tr("She likes art best, so if she had art she would have started with it."),
                tr("Starting with maths is less likely with art than with French."),
                tr("The chance of art equals that of a maths start on an art day."),
            ),
        ),
        Story(
            tr("The away match"),
            tr(
                "Fans go to a match in {a} cars with {b} fans in each, and {c} coaches with {d} "
                "fans in each.\n\nOne of these fans is picked at random. What is the chance that "
                "this fan came by coach?"
            ),
            (8, 3, 2, 28),
            tr("the journey was by coach"),
            tr("the one who is picked is aboard"),
        ),
        Story(
            tr("A used laptop"),
            tr(
                "Of the used laptops in a shop, {a}% have a worn battery. A whole film can be "
                "played by {b}% of those, and by {c}% of the others. A worn battery costs £{d} "
                "to mend.\n\nYours plays the film. For laptops that do so, what is the average "
                "cost of mending?"
            ),
            (20, 40, 90, 140),
            tr("the battery is worn"),
            tr("the laptop plays the film"),
        ),
        Story(
            tr("The lost tortoise"),
            tr(
                "There is a {a}% chance that your tortoise is in the shed. If not, it is next "
                "door. When it is in the shed, a quick look finds it {b}% of the time.\n\nYou "
                "take a quick look, and do not find it. What is the chance that it is in the "
                "shed?"
            ),
            (70, 60),
            tr("the tortoise is in the shed"),
            tr("the look finds nothing"),
            (
                tr("Finding nothing is less likely if it is in the shed than if not."),
                tr("It is just as likely to be in the shed as a look is to miss it there."),
                tr("Nothing was seen, and it takes something seen to change a chance."),
                tr("A look mostly finds it, so it would have turned up in the shed."),
            ),
        ),
        Story(
            tr("Two windows"),
            tr(
                "Each window has a {a}% chance of being left open, whatever happens to other "
                "windows. A room has two windows, and an alarm that rings if any is open.\n\nIt "
                "rings, so at least one window is open. What is the chance that both are?"
            ),
            (20,),
            tr("both windows are open"),
            tr("the alarm rings"),
        ),
        Story(
            tr("Climbers and runners"),
            tr(
                "A member of a sports club is picked at random. C means “climbs”, and R means "
                "“runs”.\n\nP(C) = {a}%, P(R) = {b}% and P(R|C) = {c}%.\n\nWhat is P(C|R)?"
            ),
            (20, 40, 70),
            tr("C is true"),
            tr("R is true"),
        ),
    )


@by_language
def forms() -> Mapping[str, tuple[FormItem, ...]]:
    return MappingProxyType(
        {
            name: tuple(
                kind(number, story)
                for number, (kind, story) in enumerate(zip(_KINDS, stories, strict=True), 1)
            )
            for name, stories in (("A", _form_a()), ("B", _form_b()))
        }
    )
