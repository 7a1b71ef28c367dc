"""Lesson 5: one turn's answer is the next turn's starting point."""

from dataclasses import replace
from fractions import Fraction
from functools import reduce

from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.exercises.shapes import by_counting
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, both_ways, share
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import either, two_signs
from .scenes import Scene, beliefs, beliefs_table, next_turn, noun, scene


def _two_turns(draw: Draw) -> tuple[Scene, Scene, Givens]:
    first = scene(draw, "sandwich, worm, cheese", "apple, shirt, light, wind, crown")
    need(min(first.cards, key=first.chance) == first.cards[-1])  # the card a team would eliminate
    second = next_turn(draw, first, "tooth, mountain, candy, milk, fish")
    need(second.fit(second.cards[0]) >= 2)
    rows = [[card, first.counted(card), second.counted(card)] for card in second.cards]
    header = [tr("If the secret card is"), first.clue, second.clue]
    return (
        first,
        second,
        table(tr("The chance that he chooses each clue"), header, rows),
    )


def _shared_evenly(value: Fraction, gone: str) -> Mistake:
    reply = tr(
        "The card that was likelier gets more of the chance that {gone:the} had.", gone=noun(gone)
    )
    return Mistake(slips.SHARED_EVENLY, value, reply)


def _afresh() -> Mistake:
    reply = tr(
        "Two cards are left, but they are not equally likely. What you learnt before still counts."
    )
    return Mistake(slips.AFRESH, Fraction(1, 2), reply)


@recipe("safe-elimination", english("One card fewer"))
def safe_elimination(draw: Draw) -> Problem:
    belief = beliefs(draw, "owl, boat, pizza", 60, 15, 25)
    card, other, gone = belief
    mine, theirs, freed = (int(100 * chance) for chance in belief.values())
    return Problem(
        question=tr(
            "Three cards are left. You eliminate {gone:the}, and it is safe!\n\n"
            "What is the chance now that the secret card is {card:the}?",
            gone=noun(gone),
            card=noun(card),
        ),
        table=beliefs_table(belief),
        answer=Fraction(mine, mine + theirs),
        cases=Cases(
            stories=tuple(tr("the secret card is {card:the}", card=noun(each)) for each in belief),
            seen=tr("{gone:the} is safe", gone=noun(gone)),
            priors=tuple(belief.values()),
            chances=tuple(Fraction(each != gone) for each in belief),
            noun=tr("rounds", context="counted"),
        ),
        hint=tr(
            "Imagine 100 rounds, and throw away those where the secret card is {gone:the}.",
            gone=noun(gone),
        ),
        solution=(
            tr(
                "Of 100 rounds, the {freed} with {gone:the} are ruled out. That leaves {sum}.",
                freed=freed,
                gone=noun(gone),
                sum=added([mine, theirs]),
            ),
            tr(
                "{card:The} has {mine} of them and {other:the} the rest: {share}.",
                card=noun(card),
                mine=mine,
                other=noun(other),
                share=share(mine, mine + theirs),
            ),
        ),
        mistakes=(
            Mistake(
                slips.NO_UPDATE,
                belief[card],
                tr(
                    "That was the chance before. Now one card is out, and the other two must "
                    "share all the chance."
                ),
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
    afresh = tr("Last turn’s answer is this turn’s starting point.")
    return by_counting(
        tr(
            "Last turn left {card:the} with a chance of {prior}, and {other:the} with {rest}. "
            "Now the dice are rolled again.\n\n"
            "{ask}",
            card=noun(turn.cards[0]),
            prior=prior,
            other=noun(turn.cards[1]),
            rest=1 - prior,
            ask=turn.ask,
        ),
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
        question=tr(
            "The secret card is {card:the}. On each turn the Inspector pulls from a new hat.\n\n"
            "What is the chance that the Inspector chooses {first:the} on one turn, and "
            "{second:the} on the next?",
            card=noun(card),
            first=noun(first.clue),
            second=noun(second.clue),
        ),
        table=chances,
        answer=one * two,
        hint=tr(
            "The first clue comes in a share of the rounds. The second comes in a share of that "
            "share."
        ),
        solution=(
            tr("Use the row for {card:the}, and multiply.", card=noun(card)),
            tr(
                "{a} × {b} = {product}.",
                a=first.counted(card),
                b=second.counted(card),
                product=both_ways(one * two),
            ),
        ),
        mistakes=(
            Mistake(
                slips.ADDED,
                one + two,
                tr("Getting both clues is harder than getting one, so the chance must shrink."),
            ),
            Mistake(
                slips.AFRESH,
                two,
                tr(
                    "That is {second:the} alone. {first:The} has to come first.",
                    second=noun(second.clue),
                    first=noun(first.clue),
                ),
            ),
        ),
    )


@recipe("trick-coin", english("The trick coin"), outside=True)
def trick_coin(draw: Draw) -> Problem:
    coins, tosses = draw.pick(5, range(3, 11)), draw.any_of(3, 2, 4)
    stories, prior, heads = (
        (tr("it is the trick coin"), tr("it is a fair coin")),
        Fraction(1, coins),
        Fraction(1, 2),
    )
    cases = either(stories, tr("every toss is heads"), prior, (Fraction(1), heads**tosses))
    last = replace(cases, chances=(Fraction(1), heads))
    halves = reduce(lambda a, b: tr("{a} × {b}", a=a, b=b), [str(heads)] * tosses)
    return by_counting(
        tr(
            "A bag holds {coins} coins. One is a trick coin with heads on both sides, and the "
            "rest are fair. You take one without looking, toss it {tosses} times, and get heads "
            "every time.\n\n"
            "What is the chance that it is the trick coin?",
            coins=coins,
            tosses=tosses,
        ),
        cases,
        first=(
            tr(
                "A fair coin does this with chance {halves} = {chance}. The trick coin always "
                "does.",
                halves=halves,
                chance=heads**tosses,
            ),
        ),
        mistakes=(
            Mistake(
                slips.AFRESH,
                last.answer,
                tr("That is the answer after one toss. All {tosses} tosses count.", tosses=tosses),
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
    safe = replace(
        cases,
        seen=tr("{gone:the} is safe", gone=noun(gone)),
        chances=tuple(map(Fraction, (1, 1, 0))),
    )
    return Problem(
        question=tr(
            "{even_start} The Inspector chooses {clue:the}. Your team eliminates {gone:the}, and "
            "it is safe!\n\n"
            "What is the chance now that the secret card is {card:the}?",
            even_start=turn.even_start,
            clue=noun(turn.clue),
            gone=noun(gone),
            card=noun(card),
        ),
        table=turn.chances_table,
        answer=Fraction(mine, mine + theirs),
        cases=cases.then(safe),
        hint=tr(
            "Imagine {total} rounds. Keep those that match the clue, then throw away those with "
            "{gone:the}.",
            total=cases.total,
            gone=noun(gone),
        ),
        solution=(
            *cases.steps[:-2],
            tr(
                "The safe elimination rules out the last {freed}, leaving {sum}.",
                freed=freed,
                sum=added([mine, theirs]),
            ),
            tr(
                "{card:The} has {mine} of them: {share}.",
                card=noun(card),
                mine=mine,
                share=share(mine, mine + theirs),
            ),
        ),
        mistakes=(
            Mistake(
                slips.ONE_STEP,
                cases.answer,
                tr(
                    "That is right after the clue. Now use the news that the secret card is not "
                    "{gone:the}.",
                    gone=noun(gone),
                ),
            ),
            _afresh(),
            cases.reversed,
        ),
    )


@recipe("two-clues", english("Two clues together"))
def two_clues(draw: Draw) -> Problem:
    first, second, chances = _two_turns(draw)
    return two_signs(
        tr(
            "{even_start} The Inspector chooses {first:the}, and you safely eliminate "
            "{gone:the}. The dice are rolled again.\n\n"
            "{ask}",
            even_start=first.even_start,
            first=noun(first.clue),
            gone=noun(first.cards[-1]),
            ask=second.ask,
        ),
        replace(first, cards=second.cards).cases(),
        second.cases(),
        chances,
    )
