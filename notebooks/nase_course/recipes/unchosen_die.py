"""Lesson 4: what was passed over is evidence too."""

from fractions import Fraction

from nase_edu.model.chooser import Chooser
from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake
from nase_edu.teaching.published import published_counts

from ..shapes import either
from .scenes import RAFFLE, Scene, rabbit_and_carrot, scene


def _level(turn: Scene) -> Scene:
    """The clue fits both cards alike, but a better symbol for the first was passed over."""
    first, second = turn.cards
    need(turn.fit(first) == turn.fit(second) < turn.fit(first, turn.rival(first)))
    need(turn.fit(second, turn.rival(second)) <= turn.fit(second))
    need(turn.total(first) >= Fraction(3, 2) * turn.total(second))
    return turn


def _face_value(turn: Scene, value: Fraction) -> Mistake:
    card = max(turn.cards, key=turn.total)
    return Mistake(
        slips.UNCHOSEN,
        value,
        f"That uses only the {turn.clue}’s own tickets. "
        "Look at the other dice too: if the secret card "
        f"is the {card}, why was the {turn.rival(card)} passed over? Count all the tickets in "
        "each hat.",
    )


def _from_all_dice(turn: Scene, opening: str, moral: str) -> Problem:
    cases = turn.cases()
    need(cases.friendly)
    return by_counting(
        f"{opening} {RAFFLE}\n\n{turn.ask}",
        cases,
        table=turn.tickets_table,
        first=turn.hat_steps,
        mistakes=(
            _face_value(turn, turn.face_value(turn.cards[0])),
            cases.reversed,
            cases.opposite,
            cases.all_cases,
        ),
        moral=moral,
    )


@recipe("which-way-it-points", english("Which way does it point?"))
def which_way_it_points(draw: Draw) -> Problem:
    turn = _level(scene(draw, "train, diamond", "light, mushroom, shoe, wheel, anchor"))
    (crowded, clear), rival = turn.cards, turn.rival(turn.cards[0])
    return Problem(
        question=f"{turn.even_start} {RAFFLE}\n\nThe Inspector chooses the {turn.clue}, which fits "
        "both cards equally well. Which card is now more likely to be the secret card?",
        table=turn.tickets_table,
        kind="choice",
        answer=f"The {clear}",
        hint="Be the Inspector. "
        f"If your secret card were the {crowded}, which die would you reach for?",
        solution=(
            *turn.hat_steps,
            f"For the {crowded}, the Inspector had a better clue, the {rival}, and passed it "
            f"over. So the {clear} gains.",
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                "Neither one",
                f"The {turn.clue} alone cannot tell them apart. But the {rival} was passed "
                "over. Which card does that count against?",
            ),
            Mistake(
                slips.BACKWARDS,
                f"The {crowded}",
                f"The {rival} does fit the {crowded}, but rolling it was only luck. "
                "Passing it over was a choice.",
            ),
        ),
    )


@recipe("crowded-hat", english("The crowded hat"))
def crowded_hat(draw: Draw) -> Problem:
    turn = _level(scene(draw, "cat, ambulance", "bed, moon, feather, tooth, fish"))
    crowded, clear = turn.cards
    ratio = turn.chance(clear) / turn.chance(crowded)
    need(ratio.denominator <= 2)
    return Problem(
        question=f"{RAFFLE}\n\nThe {turn.clue} is likelier to be chosen for the {clear} than for "
        f"the {crowded}. How many times as likely?",
        table=turn.tickets_table,
        kind="number",
        answer=ratio,
        hint=f"Find the {turn.clue}’s share of each hat. Then divide one share by the other.",
        solution=(
            *turn.hat_steps,
            f"{turn.counted(clear)} ÷ {turn.counted(crowded)} = {about(ratio)}. The same tickets "
            "are worth less in a crowded hat.",
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                Fraction(1),
                f"The tickets are the same, but the hats are not. In one, the {turn.clue} must "
                f"beat the {turn.rival(crowded)}.",
            ),
            Mistake(
                slips.BACKWARDS,
                1 / ratio,
                "Your fraction is upside down. "
                f"In which hat is the {turn.clue} easier to pull out?",
            ),
            Mistake(
                slips.ONE_STEP,
                turn.total(crowded) - turn.total(clear),
                "That is how many more tickets one hat holds. Now find the clue’s share of each "
                "hat, and divide.",
            ),
        ),
    )


@recipe("paw-passed-over", english("Passed over"))
def paw_passed_over(draw: Draw) -> Problem:
    turn = _level(rabbit_and_carrot(draw))
    card = turn.cards[0]
    moral = (
        f"The {turn.clue} fits both cards alike. "
        f"The {card} is less likely because the {turn.rival(card)} was passed over."
    )
    return _from_all_dice(turn, turn.even_start, moral)


@recipe("turn-one-die", english("Turn one unchosen die"))
def turn_one_die(draw: Draw) -> Problem:
    was = _level(scene(draw, "owl, cheese", "meat, apple, mushroom, bed, moon"))
    first, second = was.cards
    old = was.rival(first)
    faces = was.position.deck.box.die_of[old]
    new = max(faces, key=lambda face: was.fit(second, face) - was.fit(first, face))
    turn = was.turned(old, new)
    need(turn.fit(second, new) > turn.fit(second) and turn.total(second) > turn.total(first))
    cases, tickets = turn.cases(), [turn.hats[card][new] for card in turn.cards]
    need(cases.friendly)
    return by_counting(
        f"{turn.even_start} {RAFFLE}\n\nNow suppose that in place of the {old}, that "
        f"die shows the {new}. Its tickets are {tickets[0]} for the {first} and {tickets[1]} for "
        f"the {second}. {turn.ask}",
        cases,
        table=was.tickets_table,
        first=(f"Cross out the {old}, and put in the {new}.", *turn.hat_steps),
        mistakes=(
            Mistake(
                slips.NO_UPDATE,
                was.cases().answer,
                f"That was the chance with the {old}. Put the {new} in its place, and count each "
                "hat again.",
            ),
            _face_value(turn, turn.face_value(first)),
            cases.reversed,
        ),
        moral="The very same clue now points the other way, because of a die that was passed over.",
    )


@recipe("friend-with-glasses", english("My friend has glasses"), outside=True, fresh=False)
def friend_with_glasses(draw: Draw) -> Problem:
    stories = ("the friend has the hat", "the friend has glasses alone")
    jo = Chooser({stories[0]: {"glasses": 1, "hat": 1}, stories[1]: {"glasses": 1}})
    with_hat, without = (Fraction(each) for each in jo.read("glasses").likelihood.values())
    cases = either(stories, "Jo says “glasses”", Fraction(1, 2), (with_hat, without))
    adults = published_counts("stiller-2015", "adults")
    return by_counting(
        "Jo’s friend is one of two people, equally likely. One wears glasses. The other wears "
        "glasses and a hat. Jo names one thing her friend wears, picking at random if there is a "
        "choice.\n\n"
        "She says, “Glasses.” What is the chance that her friend is the one with the hat?",
        cases,
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                cases.priors[0],
                "Both do wear glasses. But for one of them, Jo had another word, and she did not "
                "say it.",
            ),
            Mistake(
                slips.CERTAIN,
                Fraction(0),
                "It is less likely now, but not ruled out. Jo sometimes says “glasses” for the "
                "friend with the hat.",
            ),
            cases.opposite,
        ),
        moral="People reason like this. In a similar game, adults picked the face with glasses "
        f"alone in {adults['glasses alone']} of {sum(adults.values())} trials (Stiller, Goodman "
        "and Frank, 2015).",
    )


@recipe("better-fit-loses", english("An uneven clue"))
def better_fit_loses(draw: Draw) -> Problem:
    turn = scene(draw, "saw, needle", "knife, wheel, mountain, hammer, egg")
    first, second = turn.cards
    need(turn.fit(first) > turn.fit(second) and turn.chance(first) < turn.chance(second))
    need(turn.fit(first, turn.rival(first)) > turn.fit(first))
    moral = (
        f"The {turn.clue} fits the {first} better, yet the {second} is ahead. "
        f"For the {first}, the {turn.rival(first)} would have been better still."
    )
    return _from_all_dice(turn, turn.even_start, moral)


@recipe("safest-card", english("The safest card"))
def safest_card(draw: Draw) -> Problem:
    turn = scene(draw, "dragon, banana, shark", "knife, anchor, meat, water, bed")
    safest, middle, favourite = sorted(turn.cards, key=turn.chance)
    need(turn.fit(middle) < min(turn.fit(safest), turn.fit(favourite)))
    need(turn.chance(safest) * Fraction(6, 5) < turn.chance(middle) < turn.chance(favourite))
    need(turn.fit(safest, turn.rival(safest)) > turn.fit(safest))
    shares = ", ".join(f"{card} {percent(turn.chance(card))}" for card in turn.cards)
    return Problem(
        question=f"{turn.even_start} {RAFFLE}\n\nThe Inspector chooses the {turn.clue}. Which card "
        "is the safest to eliminate?",
        table=turn.tickets_table,
        kind="choice",
        answer=f"The {safest}",
        hint=f"Find the {turn.clue}’s share of each hat. The safest card makes this clue least "
        "likely.",
        solution=(
            *turn.hat_steps,
            f"So the clue’s share of each hat is: {shares}.",
            f"The {safest} explains the clue worst, because the {turn.rival(safest)} was passed "
            "over. Eliminate that card.",
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                f"The {middle}",
                f"The {turn.clue} does fit that card least. But was there a much better "
                "die for it? Compare the clue’s share of each hat.",
            ),
            Mistake(
                slips.FAVOURITE,
                f"The {favourite}",
                "Careful! That is probably the secret card. "
                "Eliminate the one with the lowest chance.",
            ),
        ),
    )


@recipe("favourite-passed-over", english("Earlier clues count too"))
def favourite_passed_over(draw: Draw) -> Problem:
    turn = _level(scene(draw, "piano, bank", "key, fish, plug, bread, wood"))
    prior = draw.percent(60, 60, 90, 5)
    cases = turn.cases(prior, 1 - prior)
    need(cases.friendly)
    return by_counting(
        f"The cards left are {turn.named}. Earlier clues give the {turn.cards[0]} a chance of "
        f"{percent(prior)}. {RAFFLE}\n\n{turn.ask}",
        cases,
        table=turn.tickets_table,
        first=turn.hat_steps,
        mistakes=(_face_value(turn, prior), cases.base_rate, cases.reversed, cases.all_cases),
    )
