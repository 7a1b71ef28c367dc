"""Lesson 5: one turn's answer is the next turn's starting point."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, both_ways, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import either, two_signs
from .scenes import Scene, beliefs, beliefs_table, next_turn, scene


def _two_turns(draw: Draw) -> tuple[Scene, Scene, Givens]:
    first = scene(draw, "sandwich, worm, cheese", "apple, shirt, light, wind, crown")
    need(min(first.cards, key=first.chance) == first.cards[-1])  # the card a team would eliminate
    second = next_turn(draw, first, "tooth, mountain, candy, milk, fish")
    need(second.fit(second.cards[0]) >= 2)
    rows = [[card, first.counted(card), second.counted(card)] for card in second.cards]
    header = ["If the secret card is", first.clue, second.clue]
    return (
        first,
        second,
        table("The chance that he chooses each clue", header, rows),
    )


def _shared_evenly(value: Fraction, gone: str) -> Mistake:
    reply = f"The card that was likelier gets more of the chance that the {gone} had."
    return Mistake(slips.SHARED_EVENLY, value, reply)


def _afresh() -> Mistake:
    reply = (
        "Two cards are left, but they are not equally likely. What you learnt before still counts."
    )
    return Mistake(slips.AFRESH, Fraction(1, 2), reply)


@recipe("safe-elimination", english("One card fewer"))
def safe_elimination(draw: Draw) -> Problem:
    belief = beliefs(draw, "owl, boat, pizza", 60, 15, 25)
    card, other, gone = belief
    mine, theirs, freed = (int(100 * chance) for chance in belief.values())
    return Problem(
        question=f"Three cards are left. You eliminate the {gone}, and it is safe!\n\n"
        f"What is the chance now that the secret card is the {card}?",
        table=beliefs_table(belief),
        answer=Fraction(mine, mine + theirs),
        cases=Cases(
            stories=tuple(f"the secret card is the {each}" for each in belief),
            seen=f"the {gone} is safe",
            priors=tuple(belief.values()),
            chances=tuple(Fraction(each != gone) for each in belief),
            noun="rounds",
        ),
        hint=f"Imagine 100 rounds, and throw away those where the secret card is the {gone}.",
        solution=(
            f"Of 100 rounds, the {freed} with the {gone} are ruled out. That leaves "
            f"{added([mine, theirs])}.",
            f"The {card} has {mine} of them and the {other} the rest: "
            f"{share(mine, mine + theirs)}.",
        ),
        mistakes=(
            Mistake(
                slips.NO_UPDATE,
                belief[card],
                "That was the chance before. Now one card is out, and the other two must "
                "share all the chance.",
            ),
            _shared_evenly(belief[card] + belief[gone] / 2, gone),
            _afresh(),
        ),
    )


@recipe("carry-it-forward", english("The next turn"))
def carry_it_forward(draw: Draw) -> Problem:
    turn = scene(draw, "tea, rabbit", "leaf, mushroom, flower, hand, heart")
    prior = Fraction(*draw.any_of((2, 3), (1, 3), (1, 4), (3, 4), (2, 7), (5, 7), (1, 5), (4, 5)))
    cases = turn.cases(prior, 1 - prior)
    need(cases.total <= 300)
    afresh = "Last turn’s answer is this turn’s starting point."
    return by_counting(
        f"Last turn left the {turn.cards[0]} with a chance of {prior}, and the {turn.cards[1]} "
        f"with {1 - prior}. Now the dice are rolled again.\n\n{turn.ask}",
        cases,
        table=turn.chances_table,
        mistakes=(
            Mistake(slips.AFRESH, cases.base_rate.value, afresh),
            cases.no_update,
            cases.reversed,
            cases.all_cases,
        ),
    )


@recipe("one-clue-then-another", english("One clue, then another"))
def one_clue_then_another(draw: Draw) -> Problem:
    first, second, chances = _two_turns(draw)
    card = first.cards[0]
    one, two = first.chance(card), second.chance(card)
    need((one * two).denominator <= 50)
    return Problem(
        question=f"The secret card is the {card}. "
        "On each turn the Inspector pulls from a new hat.\n\n"
        f"What is the chance that the Inspector chooses the {first.clue} on one turn, and the "
        f"{second.clue} on the next?",
        table=chances,
        answer=one * two,
        hint="The first clue comes in a share of the rounds. The second comes in a share of that "
        "share.",
        solution=(
            f"Use the row for the {card}, and multiply.",
            f"{first.counted(card)} × {second.counted(card)} = {both_ways(one * two)}.",
        ),
        mistakes=(
            Mistake(
                slips.ADDED,
                one + two,
                "Getting both clues is harder than getting one, so the chance must shrink.",
            ),
            Mistake(
                slips.AFRESH,
                two,
                f"That is the {second.clue} alone. The {first.clue} has to come first.",
            ),
        ),
    )


@recipe("trick-coin", english("The trick coin"), outside=True)
def trick_coin(draw: Draw) -> Problem:
    coins, tosses = draw.pick(5, range(3, 11)), draw.any_of(3, 2, 4)
    stories, prior, heads = (
        ("it is the trick coin", "it is a fair coin"),
        Fraction(1, coins),
        Fraction(1, 2),
    )
    cases = either(stories, "every toss is heads", prior, (Fraction(1), heads**tosses))
    last = replace(cases, chances=(Fraction(1), heads))
    return by_counting(
        f"A bag holds {coins} coins. One is a trick coin with heads on both sides, and the rest "
        f"are fair. You take one without looking, toss it {tosses} times, and get heads every "
        "time.\n\n"
        "What is the chance that it is the trick coin?",
        cases,
        first=(
            f"A fair coin does this with chance {' × '.join([str(heads)] * tosses)} = "
            f"{heads**tosses}. The trick coin always does.",
        ),
        mistakes=(
            Mistake(
                slips.AFRESH,
                last.answer,
                f"That is the answer after one toss. All {tosses} tosses count.",
            ),
            cases.no_update,
            cases.base_rate,
            cases.reversed,
        ),
    )


@recipe("clue-then-card", english("A clue, then a card"))
def clue_then_card(draw: Draw) -> Problem:
    turn = scene(draw, "sheep, cow, penguin", "paw, bed, egg, hand, shirt")
    (card, other, gone), cases = turn.cards, turn.cases()
    need(cases.total <= 300 and turn.chance(gone) < min(turn.chance(card), turn.chance(other)))
    mine, theirs, freed = cases.matches
    safe = replace(cases, seen=f"the {gone} is safe", chances=tuple(map(Fraction, (1, 1, 0))))
    return Problem(
        question=f"{turn.even_start} The Inspector chooses the {turn.clue}. Your team eliminates "
        f"the {gone}, and it is safe!\n\n"
        f"What is the chance now that the secret card is the {card}?",
        table=turn.chances_table,
        answer=Fraction(mine, mine + theirs),
        cases=cases.then(safe),
        hint=f"Imagine {cases.total} rounds. Keep those that match the clue, then throw away those "
        f"with the {gone}.",
        solution=(
            *cases.steps[:-2],
            f"The safe elimination rules out the last {freed}, leaving {added([mine, theirs])}.",
            f"The {card} has {mine} of them: {share(mine, mine + theirs)}.",
        ),
        mistakes=(
            Mistake(
                slips.ONE_STEP,
                cases.answer,
                "That is right after the clue. Now use the news that the secret card is not the "
                f"{gone}.",
            ),
            _afresh(),
            cases.reversed,
        ),
    )


@recipe("two-clues", english("Two clues together"))
def two_clues(draw: Draw) -> Problem:
    first, second, chances = _two_turns(draw)
    return two_signs(
        f"{first.even_start} The Inspector chooses the {first.clue}, and you safely eliminate the "
        f"{first.cards[-1]}. The dice are rolled again.\n\n{second.ask}",
        replace(first, cards=second.cards).cases(),
        second.cases(),
        chances,
    )
