"""Lesson 1: the rules, and what guessing alone would score."""

from fractions import Fraction
from math import prod

from nase_edu.rules import ROUNDS, ROW, TOP_SCORE, TURNS
from nase_edu.support.language import english
from nase_edu.support.words import listed
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import added, both_ways
from nase_edu.teaching.marking.slips import Mistake

from .scenes import pictures

GUESSING = (
    f"A round starts with {ROW} cards, and one is the secret card. Your team ignores the clues and "
    "eliminates a card at random each turn."
)
SCORING = "Each safe elimination scores 1 point. Eliminating the secret card ends the round."
SAFE = tuple(Fraction(left - 1, left) for left in range(ROW, 1, -1))  # a guess, turn by turn
ROUND_AVERAGE = Fraction(sum(range(ROW)), ROW)


@recipe("one-blind-guess", english("One blind guess"))
def one_blind_guess(draw: Draw) -> Problem:
    cards = pictures(draw, "owl, pizza, boat, drum, cactus")[: draw.any_of(ROW, ROW - 1, ROW - 2)]
    count = len(cards)
    return Problem(
        question=f"On the table are {listed([f'the {card}' for card in cards])}. One is the secret "
        "card. You shut your eyes and eliminate a card.\n\n"
        "What is the chance that you are safe, because it was not the secret card?",
        answer=Fraction(count - 1, count),
        hint="How many cards are there, and how many of them are safe?",
        solution=(
            f"Of the {count} cards, only 1 is the secret card, so {count - 1} are safe.",
            f"The chance is {both_ways(Fraction(count - 1, count))}.",
        ),
        mistakes=(
            Mistake(
                slips.OPPOSITE,
                Fraction(1, count),
                "That is the chance of hitting the secret card. We want the chance of missing it.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, 2),
                "You are either safe or not, but those are not equally likely. Count the cards.",
            ),
        ),
    )


@recipe("score-a-game", english("Keep the score"))
def score_a_game(draw: Draw) -> Problem:
    points = [draw.pick(curated, [*range(ROW), TURNS]) for curated in (4, 2, 4, 0, 3)]
    lost = [each for each in points if each < TURNS]
    need(len(lost) < ROUNDS)
    ends = [
        f"Eliminated the secret card on turn {n + 1}" if n < TURNS else f"Safe on all {TURNS} turns"
        for n in points
    ]
    return Problem(
        question=f"{SCORING} Points already won are kept.\n\nHow many points did this team score "
        "in all?",
        table=table("A whole game", ["Round", "What happened"], enumerate(ends, 1)),
        kind="number",
        answer=Fraction(sum(points)),
        out_of=TOP_SCORE,
        hint="In each round, count the safe turns before it ended.",
        solution=(
            "The turn that hits the secret card scores nothing, but the turns before it count.",
            f"Round by round: {added(points)}.",
        ),
        mistakes=(
            Mistake(
                slips.SCORING,
                Fraction(sum(points) + len(lost)),
                "Nearly! The turn that eliminates the secret card earns no point.",
            ),
            Mistake(
                slips.LOST_POINTS,
                Fraction(sum(points) - sum(lost)),
                "The game is kinder than that. You keep the points from the safe turns.",
            ),
        ),
    )


@recipe("quiz-by-guessing", english("A quiz by guessing"), outside=True)
def quiz_by_guessing(draw: Draw) -> Problem:
    options, marks = draw.any_of(4, 3, 5, 6), draw.pick(5, range(4, 16))
    questions = options * marks
    need(questions % 2 == 0)
    return Problem(
        question=f"A quiz has {questions} questions, each with {options} options, of which one is "
        "right. Kit knows nothing and guesses every time.\n\nHow many will Kit get right, on "
        "average?",
        kind="number",
        answer=Fraction(marks),
        out_of=questions,
        hint="What is the chance of guessing one question right?",
        solution=(
            f"Each guess is right with chance 1/{options}, and {questions} × 1/{options} = "
            f"{marks}.",
            f"So a score shows knowledge only if it is well above {marks}.",
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(questions, 2),
                "Right and wrong are not equally likely: there are more wrong options.",
            ),
            Mistake(
                slips.OPPOSITE, Fraction(questions - marks), "That is how many Kit gets wrong."
            ),
            Mistake(
                slips.LUCK_ALONE,
                Fraction(0),
                "Kit knows nothing, but luck alone still earns some marks.",
            ),
        ),
    )


@recipe("guess-and-survive", english("Guess and survive"), fresh=False)
def guess_and_survive(draw: Draw) -> Problem:
    return Problem(
        question=f"{GUESSING}\n\nWhat is the chance that you are safe on all {TURNS} turns?",
        answer=prod(SAFE, start=Fraction(1)),
        hint="You are safe every time only if the secret card is the one card left at the end.",
        solution=(
            f"Turn by turn, the chance is {' × '.join(map(str, SAFE))} = "
            f"{both_ways(Fraction(prod(SAFE)))}.",
            f"Or more simply: each of the {ROW} cards is equally likely to be the one left.",
        ),
        mistakes=(
            Mistake(
                slips.NO_SHRINKING,
                SAFE[0] ** TURNS,
                f"Only the first turn has a chance of {SAFE[0]}. After that there are fewer cards, "
                "and one is still the secret card.",
            ),
            Mistake(
                slips.ONE_STEP,
                SAFE[-1],
                "That is the chance for the last turn alone. You have to get there first!",
            ),
            Mistake(
                slips.OPPOSITE,
                1 - prod(SAFE, start=Fraction(1)),
                "That is the chance of hitting the secret card at some point.",
            ),
        ),
    )


@recipe("guessers-round", english("What a guesser scores"), fresh=False)
def guessers_round(draw: Draw) -> Problem:
    return Problem(
        question=f"{GUESSING} {SCORING}\n\nHow many points do you score in a round, on average?",
        kind="number",
        answer=ROUND_AVERAGE,
        out_of=TURNS,
        hint="Imagine lining the cards up in the order you would turn them. "
        "Where might the secret card "
        "be, and what would you score?",
        solution=(
            f"The secret card is equally likely to be in any of the {ROW} places in your order.",
            f"So the scores {listed([str(n) for n in range(ROW)])} are equally likely.",
            f"Their average is {sum(range(ROW))} ÷ {ROW} = {ROUND_AVERAGE}.",
        ),
        mistakes=(
            Mistake(
                slips.FORGOT_ZERO,
                Fraction(sum(range(ROW)), TURNS),
                "Nearly! You can also score 0, by hitting the secret card on the first turn.",
            ),
            Mistake(
                slips.NO_SHRINKING,
                TURNS * SAFE[0],
                "Later turns are riskier than the first, and you may not reach them at all.",
            ),
            Mistake(
                slips.SCORING,
                ROUND_AVERAGE + 1,
                "That is where the secret card comes in your order. The turn that hits it earns no "
                "point.",
            ),
        ),
    )


@recipe("perfect-by-luck", english("Perfect by luck"), fresh=False)
def perfect_by_luck(draw: Draw) -> Problem:
    once = prod(SAFE, start=Fraction(1))
    return Problem(
        question=f"A team guesses its way through all {ROUNDS} rounds, each with {ROW} cards.\n\n"
        f"What is the chance that guessing gives a perfect game of {TOP_SCORE} points?",
        answer=once**ROUNDS,
        hint="Start with the chance of one perfect round. For one thing and then another to "
        "happen, multiply their chances.",
        solution=(
            f"A round is perfect when the secret card is the last card left, with chance {once}.",
            f"Every round must be perfect: {' × '.join([str(once)] * ROUNDS)} = {once**ROUNDS}.",
            "So a perfect game is good evidence that a team was not just guessing.",
        ),
        mistakes=(
            Mistake(
                slips.ONE_STEP, once, f"That is one perfect round. You need {ROUNDS} in a row."
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1, TOP_SCORE + 1),
                f"There are {TOP_SCORE + 1} possible scores, but the middle ones are far more "
                "common.",
            ),
            Mistake(
                slips.ADDED,
                once * ROUNDS,
                "Adding would make it certain! Each extra round makes a perfect game harder, so "
                "multiply.",
            ),
        ),
    )
