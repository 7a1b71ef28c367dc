"""Lesson 4: what was passed over is evidence too."""

from fractions import Fraction

from nase_edu.model.chooser import Chooser
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import about, percent
from nase_edu.teaching.marking.slips import Mistake
from nase_edu.teaching.published import published_counts

from ..shapes import either
from .scenes import RAFFLE, Scene, noun, rabbit_and_carrot, scene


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
        tr(
            "That uses only {clue:the}’s own tickets. Look at the other dice too: if the secret "
            "card is {card:the}, why was {rival:the} passed over? Count all the tickets in each "
            "hat.",
            clue=noun(turn.clue),
            card=noun(card),
            rival=noun(turn.rival(card)),
        ),
    )


def _from_all_dice(turn: Scene, opening: str, moral: str) -> Problem:
    cases = turn.cases()
    need(cases.friendly)
    return by_counting(
        f"{opening} {tr(RAFFLE)}\n\n{turn.ask}",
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
        question=tr(
            "{even_start} {raffle}\n\n"
            "The Inspector chooses {clue:the}, which fits both cards equally well. Which card is "
            "now more likely to be the secret card?",
            even_start=turn.even_start,
            raffle=tr(RAFFLE),
            clue=noun(turn.clue),
        ),
        table=turn.tickets_table,
        kind="choice",
        answer=tr("{card:The}", card=noun(clear)),
        hint=tr(
            "Be the Inspector. If your secret card were {crowded:the}, which die would you reach "
            "for?",
            crowded=noun(crowded),
        ),
        solution=(
            *turn.hat_steps,
            tr(
                "For {crowded:the}, the Inspector had a better clue, {rival:the}, and passed it "
                "over. So {clear:the} gains.",
                crowded=noun(crowded),
                rival=noun(rival),
                clear=noun(clear),
            ),
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                tr("Neither one"),
                tr(
                    "{clue:The} alone cannot tell them apart. But {rival:the} was passed over. "
                    "Which card does that count against?",
                    clue=noun(turn.clue),
                    rival=noun(rival),
                ),
            ),
            Mistake(
                slips.BACKWARDS,
                tr("{card:The}", card=noun(crowded)),
                tr(
                    "{rival:The} does fit {crowded:the}, but rolling it was only luck. Passing "
                    "it over was a choice.",
                    rival=noun(rival),
                    crowded=noun(crowded),
                ),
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
        question=tr(
            "{raffle}\n\n"
            "{clue:The} is likelier to be chosen for {clear:the} than for {crowded:the}. How "
            "many times as likely?",
            raffle=tr(RAFFLE),
            clue=noun(turn.clue),
            clear=noun(clear),
            crowded=noun(crowded),
        ),
        table=turn.tickets_table,
        kind="number",
        answer=ratio,
        hint=tr(
            "Find {clue:the}’s share of each hat. Then divide one share by the other.",
            clue=noun(turn.clue),
        ),
        solution=(
            *turn.hat_steps,
            tr(
                "{a} ÷ {b} = {ratio}. The same tickets are worth less in a crowded hat.",
                a=turn.counted(clear),
                b=turn.counted(crowded),
                ratio=about(ratio),
            ),
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                Fraction(1),
                tr(
                    "The tickets are the same, but the hats are not. In one, {clue:the} must "
                    "beat {rival:the}.",
                    clue=noun(turn.clue),
                    rival=noun(turn.rival(crowded)),
                ),
            ),
            Mistake(
                slips.BACKWARDS,
                1 / ratio,
                tr(
                    "Your fraction is upside down. In which hat is {clue:the} easier to pull out?",
                    clue=noun(turn.clue),
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                turn.total(crowded) - turn.total(clear),
                tr(
                    "That is how many more tickets one hat holds. Now find the clue’s share of "
                    "each hat, and divide."
                ),
            ),
        ),
    )


@recipe("paw-passed-over", english("Passed over"))
def paw_passed_over(draw: Draw) -> Problem:
    turn = _level(rabbit_and_carrot(draw))
    card = turn.cards[0]
    moral = tr(
        "{clue:The} fits both cards alike. {card:The} is less likely because {rival:the} was "
        "passed over.",
        clue=noun(turn.clue),
        card=noun(card),
        rival=noun(turn.rival(card)),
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
        tr(
            "{even_start} {raffle}\n\n"
            "Now suppose that in place of {old:the}, that die shows {new:the}. Its tickets are "
            "{for_first} for {first:the} and {for_second} for {second:the}. {ask}",
            even_start=turn.even_start,
            raffle=tr(RAFFLE),
            old=noun(old),
            new=noun(new),
            for_first=tickets[0],
            first=noun(first),
            for_second=tickets[1],
            second=noun(second),
            ask=turn.ask,
        ),
        cases,
        table=was.tickets_table,
        first=(
            tr("Cross out {old:the}, and put in {new:the}.", old=noun(old), new=noun(new)),
            *turn.hat_steps,
        ),
        mistakes=(
            Mistake(
                slips.NO_UPDATE,
                was.cases().answer,
                tr(
                    "That was the chance with {old:the}. Put {new:the} in its place, and count "
                    "each hat again.",
                    old=noun(old),
                    new=noun(new),
                ),
            ),
            _face_value(turn, turn.face_value(first)),
            cases.reversed,
        ),
        moral=tr(
            "The very same clue now points the other way, because of a die that was passed over."
        ),
    )


@recipe("friend-with-glasses", english("My friend has glasses"), outside=True, fresh=False)
def friend_with_glasses(draw: Draw) -> Problem:
    stories = (tr("the friend has the hat"), tr("the friend has glasses alone"))
    jo = Chooser({stories[0]: {"glasses": 1, "hat": 1}, stories[1]: {"glasses": 1}})
    with_hat, without = (Fraction(each) for each in jo.read("glasses").likelihood.values())
    cases = either(stories, tr("Jo says “glasses”"), Fraction(1, 2), (with_hat, without))
    adults = published_counts("stiller-2015", "adults")
    return by_counting(
        tr(
            "Jo’s friend is one of two people, equally likely. One wears glasses. The other "
            "wears glasses and a hat. Jo names one thing her friend wears, picking at random if "
            "there is a choice.\n\n"
            "She says, “Glasses.” What is the chance that her friend is the one with the hat?"
        ),
        cases,
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                cases.priors[0],
                tr(
                    "Both do wear glasses. But for one of them, Jo had another word, and she did "
                    "not say it."
                ),
            ),
            Mistake(
                slips.CERTAIN,
                Fraction(0),
                tr(
                    "It is less likely now, but not ruled out. Jo sometimes says “glasses” for "
                    "the friend with the hat."
                ),
            ),
            cases.opposite,
        ),
        moral=tr(
            "People reason like this. In a similar game, adults picked the face with glasses "
            "alone in {hits} of {trials} trials (Stiller, Goodman and Frank, 2015).",
            hits=adults["glasses alone"],
            trials=sum(adults.values()),
        ),
    )


@recipe("better-fit-loses", english("An uneven clue"))
def better_fit_loses(draw: Draw) -> Problem:
    turn = scene(draw, "saw, needle", "knife, wheel, mountain, hammer, egg")
    first, second = turn.cards
    need(turn.fit(first) > turn.fit(second) and turn.chance(first) < turn.chance(second))
    need(turn.fit(first, turn.rival(first)) > turn.fit(first))
    moral = tr(
        "{clue:The} fits {first:the} better, yet {second:the} is ahead. For {first:the}, "
        "{rival:the} would have been better still.",
        clue=noun(turn.clue),
        first=noun(first),
        second=noun(second),
        rival=noun(turn.rival(first)),
    )
    return _from_all_dice(turn, turn.even_start, moral)


@recipe("safest-card", english("The safest card"))
def safest_card(draw: Draw) -> Problem:
    turn = scene(draw, "dragon, banana, shark", "knife, anchor, meat, water, bed")
    safest, middle, favourite = sorted(turn.cards, key=turn.chance)
    need(turn.fit(middle) < min(turn.fit(safest), turn.fit(favourite)))
    need(turn.chance(safest) * Fraction(6, 5) < turn.chance(middle) < turn.chance(favourite))
    need(turn.fit(safest, turn.rival(safest)) > turn.fit(safest))
    shares = ", ".join(f"{noun(card)} {percent(turn.chance(card))}" for card in turn.cards)
    return Problem(
        question=tr(
            "{even_start} {raffle}\n\n"
            "The Inspector chooses {clue:the}. Which card is the safest to eliminate?",
            even_start=turn.even_start,
            raffle=tr(RAFFLE),
            clue=noun(turn.clue),
        ),
        table=turn.tickets_table,
        kind="choice",
        answer=tr("{card:The}", card=noun(safest)),
        hint=tr(
            "Find {clue:the}’s share of each hat. The safest card makes this clue least likely.",
            clue=noun(turn.clue),
        ),
        solution=(
            *turn.hat_steps,
            tr("So the clue’s share of each hat is: {shares}.", shares=shares),
            tr(
                "{card:The} explains the clue worst, because {rival:the} was passed over. "
                "Eliminate that card.",
                card=noun(safest),
                rival=noun(turn.rival(safest)),
            ),
        ),
        mistakes=(
            Mistake(
                slips.UNCHOSEN,
                tr("{card:The}", card=noun(middle)),
                tr(
                    "{clue:The} does fit that card least. But was there a much better die for "
                    "it? Compare the clue’s share of each hat.",
                    clue=noun(turn.clue),
                ),
            ),
            Mistake(
                slips.FAVOURITE,
                tr("{card:The}", card=noun(favourite)),
                tr(
                    "Careful! That is probably the secret card. Eliminate the one with the "
                    "lowest chance."
                ),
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
        tr(
            "The cards left are {cards}. Earlier clues give {card:the} a chance of {prior}. "
            "{raffle}\n\n"
            "{ask}",
            cards=turn.named,
            card=noun(turn.cards[0]),
            prior=percent(prior),
            raffle=tr(RAFFLE),
            ask=turn.ask,
        ),
        cases,
        table=turn.tickets_table,
        first=turn.hat_steps,
        mistakes=(_face_value(turn, prior), cases.base_rate, cases.reversed, cases.all_cases),
    )
