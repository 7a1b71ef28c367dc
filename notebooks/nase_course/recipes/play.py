"""Lesson 1: the rules, and what guessing alone would score."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from math import prod

from nase_edu.rules import ROUNDS, ROW, TOP_SCORE, TURNS
from nase_edu.support.language import english, tr
from nase_edu.support.words import listed
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, both_ways
from nase_edu.teaching.marking.slips import Mistake

from .scenes import noun, pictures

SCORING = english(
    "Each safe elimination scores 1 point. Eliminating the secret card ends the round."
)
SAFE = tuple(Fraction(left - 1, left) for left in range(ROW, 1, -1))  # a guess, turn by turn
ROUND_AVERAGE = Fraction(sum(range(ROW)), ROW)


def _guessing() -> str:
    return tr(
        "A round starts with {cards} cards, and one is the secret card. Your team ignores the "
        "clues and eliminates a card at random each turn.",
        cards=ROW,
    )


def _product(factors: Iterable[Fraction]) -> str:
    return reduce(lambda a, b: tr("{a} × {b}", a=a, b=b), map(str, factors))


@recipe("one-blind-guess", english("One blind guess"))
def one_blind_guess(draw: Draw) -> Problem:
    cards = pictures(draw, "owl, pizza, boat, drum, cactus")[: draw.any_of(ROW, ROW - 1, ROW - 2)]
    count = len(cards)
    named = listed([tr("{card:the}", context="subject", card=noun(card)) for card in cards])
    return Problem(
        question=tr(
            "On the table are {cards}. One is the secret card. You shut your eyes and eliminate a "
            "card.\n\n"
            "What is the chance that you are safe, because it was not the secret card?",
            cards=named,
        ),
        answer=Fraction(count - 1, count),
        hint=tr("How many cards are there, and how many of them are safe?"),
        solution=(
            tr(
                "Of the {count} cards, only 1 is the secret card, so {safe} are safe.",
                count=count,
                safe=count - 1,
            ),
            tr("The chance is {chance}.", chance=both_ways(Fraction(count - 1, count))),
        ),
        mistakes=(
            Mistake(
                slips.OPPOSITE,
                Fraction(1, count),
                tr(
                    "That is the chance of hitting the secret card. We want the chance of missing "
                    "it."
                ),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, 2),
                tr(
                    "You are either safe or not, but those are not equally likely. Count the cards."
                ),
            ),
        ),
    )


@recipe("score-a-game", english("Keep the score"))
def score_a_game(draw: Draw) -> Problem:
    points = [draw.pick(curated, [*range(ROW), TURNS]) for curated in (4, 2, 4, 0, 3)]
    lost = [each for each in points if each < TURNS]
    need(len(lost) < ROUNDS)
    ends = [
        tr("Eliminated the secret card on turn {turn}", turn=n + 1)
        if n < TURNS
        else tr("Safe on all {turns} turns", turns=TURNS)
        for n in points
    ]
    return Problem(
        question=tr(
            "{scoring} Points already won are kept.\n\nHow many points did this team score in all?",
            scoring=tr(SCORING),
        ),
        table=table(tr("A whole game"), [tr("Round"), tr("What happened")], enumerate(ends, 1)),
        kind="number",
        answer=Fraction(sum(points)),
        out_of=TOP_SCORE,
        hint=tr("In each round, count the safe turns before it ended."),
        solution=(
            tr("The turn that hits the secret card scores nothing, but the turns before it count."),
            tr("Round by round: {sum}.", sum=added(points)),
        ),
        mistakes=(
            Mistake(
                slips.SCORING,
                Fraction(sum(points) + len(lost)),
                tr("Nearly! The turn that eliminates the secret card earns no point."),
            ),
            Mistake(
                slips.LOST_POINTS,
                Fraction(sum(points) - sum(lost)),
                tr("The game is kinder than that. You keep the points from the safe turns."),
            ),
        ),
    )


@recipe("quiz-by-guessing", english("A quiz by guessing"), outside=True)
def quiz_by_guessing(draw: Draw) -> Problem:
    options, marks = draw.any_of(4, 3, 5, 6), draw.pick(5, range(4, 16))
    questions = options * marks
    need(questions % 2 == 0)
    return Problem(
        question=tr(
            "A quiz has {questions} questions, each with {options} options, of which one is "
            "right. Kit knows nothing and guesses every time.\n\n"
            "How many will Kit get right, on average?",
            questions=questions,
            options=options,
        ),
        kind="number",
        answer=Fraction(marks),
        out_of=questions,
        hint=tr("What is the chance of guessing one question right?"),
        solution=(
            tr(
                "Each guess is right with chance 1/{options}, and {questions} × 1/{options} = "
                "{marks}.",
                options=options,
                questions=questions,
                marks=marks,
            ),
            tr("So a score shows knowledge only if it is well above {marks}.", marks=marks),
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(questions, 2),
                tr("Right and wrong are not equally likely: there are more wrong options."),
            ),
            Mistake(
                slips.OPPOSITE, Fraction(questions - marks), tr("That is how many Kit gets wrong.")
            ),
            Mistake(
                slips.LUCK_ALONE,
                Fraction(0),
                tr("Kit knows nothing, but luck alone still earns some marks."),
            ),
        ),
    )


@recipe("guess-and-survive", english("Guess and survive"), fresh=False)
def guess_and_survive(draw: Draw) -> Problem:
    return Problem(
        question=tr(
            "{guessing}\n\nWhat is the chance that you are safe on all {turns} turns?",
            guessing=_guessing(),
            turns=TURNS,
        ),
        answer=prod(SAFE, start=Fraction(1)),
        hint=tr("You are safe every time only if the secret card is the one card left at the end."),
        solution=(
            tr(
                "Turn by turn, the chance is {product} = {chance}.",
                product=_product(SAFE),
                chance=both_ways(Fraction(prod(SAFE))),
            ),
            tr(
                "Or more simply: each of the {cards} cards is equally likely to be the one left.",
                cards=ROW,
            ),
        ),
        mistakes=(
            Mistake(
                slips.NO_SHRINKING,
                SAFE[0] ** TURNS,
                tr(
                    "Only the first turn has a chance of {chance}. After that there are fewer "
                    "cards, and one is still the secret card.",
                    chance=SAFE[0],
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                SAFE[-1],
                tr("That is the chance for the last turn alone. You have to get there first!"),
            ),
            Mistake(
                slips.OPPOSITE,
                1 - prod(SAFE, start=Fraction(1)),
                tr("That is the chance of hitting the secret card at some point."),
            ),
        ),
    )


@recipe("guessers-round", english("What a guesser scores"), fresh=False)
def guessers_round(draw: Draw) -> Problem:
    return Problem(
        question=tr(
            "{guessing} {scoring}\n\nHow many points do you score in a round, on average?",
            guessing=_guessing(),
            scoring=tr(SCORING),
        ),
        kind="number",
        answer=ROUND_AVERAGE,
        out_of=TURNS,
        hint=tr(
            "Imagine lining the cards up in the order you would turn them. "
            "Where might the secret card "
            "be, and what would you score?"
        ),
        solution=(
            tr(
                "The secret card is equally likely to be in any of the {cards} places in your "
                "order.",
                cards=ROW,
            ),
            tr(
                "So the scores {scores} are equally likely.",
                scores=listed([str(n) for n in range(ROW)]),
            ),
            tr(
                "Their average is {total} ÷ {cards} = {average}.",
                total=sum(range(ROW)),
                cards=ROW,
                average=ROUND_AVERAGE,
            ),
        ),
        mistakes=(
            Mistake(
                slips.FORGOT_ZERO,
                Fraction(sum(range(ROW)), TURNS),
                tr("Nearly! You can also score 0, by hitting the secret card on the first turn."),
            ),
            Mistake(
                slips.NO_SHRINKING,
                TURNS * SAFE[0],
                tr("Later turns are riskier than the first, and you may not reach them at all."),
            ),
            Mistake(
                slips.SCORING,
                ROUND_AVERAGE + 1,
                tr(
                    "That is where the secret card comes in your order. The turn that hits it "
                    "earns no point."
                ),
            ),
        ),
    )


@recipe("perfect-by-luck", english("Perfect by luck"), fresh=False)
def perfect_by_luck(draw: Draw) -> Problem:
    once = prod(SAFE, start=Fraction(1))
    return Problem(
        question=tr(
            "A team guesses its way through all {rounds} rounds, each with {cards} cards.\n\n"
            "What is the chance that guessing gives a perfect game of {top_score} points?",
            rounds=ROUNDS,
            cards=ROW,
            top_score=TOP_SCORE,
        ),
        answer=once**ROUNDS,
        hint=tr(
            "Start with the chance of one perfect round. For one thing and then another to "
            "happen, multiply their chances."
        ),
        solution=(
            tr(
                "A round is perfect when the secret card is the last card left, with chance "
                "{once}.",
                once=once,
            ),
            tr(
                "Every round must be perfect: {product} = {chance}.",
                product=_product([once] * ROUNDS),
                chance=once**ROUNDS,
            ),
            tr("So a perfect game is good evidence that a team was not just guessing."),
        ),
        mistakes=(
            Mistake(
                slips.ONE_STEP,
                once,
                tr("That is one perfect round. You need {rounds} in a row.", rounds=ROUNDS),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, TOP_SCORE + 1),
                tr(
                    "There are {scores} possible scores, but the middle ones are far more common.",
                    scores=TOP_SCORE + 1,
                ),
            ),
            Mistake(
                slips.ADDED,
                once * ROUNDS,
                tr(
                    "Adding would make it certain! Each extra round makes a perfect game harder, "
                    "so multiply."
                ),
            ),
        ),
    )
