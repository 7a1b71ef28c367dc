"""Lesson 6: doubt and information, in bits."""

from collections.abc import Iterable
from fractions import Fraction
from math import log2

from nase_edu.model.inference import entropy
from nase_edu.rules import ROW
from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import Number, about, bits, decimal
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import halving
from .scenes import pictures, rabbit_and_carrot

EVEN = "With n equally likely possibilities, the doubt is log₂ n bits."
UNEVEN = (
    "To find the doubt (the entropy), work out chance × log₂(1 ÷ chance) for each card, and add."
)
GAIN = "The gain is the doubt before, minus the doubt after."
HALVES = ((2, 4, 4), (2, 4, 8, 8), (2, 4, 8, 16, 16), (2, 8, 8, 8, 8), (4, 4, 4, 8, 8))


def _exact(number: float) -> Number:
    """Halves and quarters have whole logarithms, and so give exact answers."""
    return Fraction(number) if (number * 1024).is_integer() else number


def _doubt(chances: Iterable[Fraction]) -> Number:
    return _exact(entropy([float(chance) for chance in chances]))


def _even(count: int) -> Number:
    return _doubt([Fraction(1, count)] * count)


def _minus(before: Number, after: Number) -> str:
    return f"{decimal(before, 3)} − {decimal(after, 3)} gives {bits(before - after)}"


def _working(chances: list[Fraction]) -> str:
    terms = " + ".join(f"{chance} × log₂({1 / chance})" for chance in chances)
    return f"{terms}, which is {bits(_doubt(chances))}"


def _halves(draw: Draw, curated: int) -> dict[str, Fraction]:
    parts = draw.pick(HALVES[curated], HALVES)
    cards = pictures(draw, "castle, frog, kite, lemon, piano")
    return {card: Fraction(1, part) for card, part in zip(cards, parts, strict=False)}


def _left(after: Number) -> Mistake:
    return Mistake(
        slips.LEFT_NOT_GAINED,
        after,
        "That is the doubt you are left with. The gain is how far the doubt fell.",
    )


@recipe("halving-questions", english("Yes or no?"), outside=True)
def halving_questions(draw: Draw) -> Problem:
    count = 2 ** draw.pick(4, range(3, 9))
    return halving(
        draw.any_of(
            f"I am thinking of a whole number from 1 to {count}.",
            f"A coin is hidden under one of {count} cups.",
            f"I have picked one page of a book with {count} pages.",
        ),
        count,
    )


@recipe("bits-in-a-round", english("The doubt at the start"), fresh=False)
def bits_in_a_round(draw: Draw) -> Problem:
    below = 2 ** (ROW.bit_length() - 1)
    return Problem(
        question=f"{EVEN}\n\n"
        f"A round starts with {ROW} equally likely cards. How many bits of doubt is that?",
        kind="bits",
        answer=_even(ROW),
        hint=f"{below} cards would be {bits(_even(below))}, and {2 * below} would be "
        f"{bits(_even(2 * below))}. Your answer lies between. Use the lesson’s ruler, or a "
        f"calculator: log {ROW} ÷ log 2.",
        solution=(
            f"{ROW} lies between {below} and {2 * below}, so it does not halve neatly.",
            f"log₂ {ROW} = log {ROW} ÷ log 2, which is {bits(_even(ROW))}.",
        ),
        mistakes=(
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(ROW),
                "That is the number of cards. Bits count how many times you must halve them.",
            ),
            Mistake(
                slips.HALVED_ONCE,
                Fraction(ROW, 2),
                f"That is {ROW} halved once. We want the number of halvings from {ROW} down to 1.",
            ),
        ),
    )


@recipe("bits-from-a-guess", english("What one safe guess tells you"), fresh=False)
def bits_from_a_guess(draw: Draw) -> Problem:
    before, after = _even(ROW), _even(ROW - 1)
    return Problem(
        question=f"{EVEN} {GAIN}\n\nThere are {ROW} equally likely cards. You eliminate one, and "
        "it is safe. How many bits did you gain?",
        kind="bits",
        answer=before - after,
        hint=f"Find the doubt with {ROW} cards, and with {ROW - 1}.",
        solution=(
            f"Before: log₂ {ROW} is {bits(before)}. After: log₂ {ROW - 1} is {bits(after)}.",
            f"{_minus(before, after)}.",
        ),
        mistakes=(
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(1),
                "One card is not one bit. To gain a whole bit, you must rule out half the cards.",
            ),
        ),
    )


@recipe("uneven-doubt", english("When cards are not level"))
def uneven_doubt(draw: Draw) -> Problem:
    belief = _halves(draw, 0)
    chances = list(belief.values())
    surprises = [_even(chance.denominator) for chance in chances]
    logs = ", ".join(
        f"log₂ {part} = {_even(part)}" for part in sorted({c.denominator for c in chances})
    )
    return Problem(
        question=f"{UNEVEN}\n\nHow many bits of doubt do these chances hold?",
        table=table(
            "The chance that each card is the secret card", ["Card", "Chance"], belief.items()
        ),
        kind="bits",
        answer=_doubt(chances),
        hint=f"No calculator is needed: {logs}.",
        solution=(f"We need {logs}.", f"The doubt is {_working(chances)}."),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                _even(len(chances)),
                "That would be right if the cards were level. Having a favourite means less doubt.",
            ),
            Mistake(
                slips.UNWEIGHTED,
                sum(surprises) / len(chances),
                "You took a plain average. Multiply each logarithm by its card’s chance, then add.",
            ),
            Mistake(
                slips.ONE_STEP,
                sum(surprises),
                "You added the logarithms. Multiply each by its card’s chance first.",
            ),
        ),
    )


@recipe("gain-from-a-clue", english("What a clue was worth"))
def gain_from_a_clue(draw: Draw) -> Problem:
    belief = _halves(draw, 1)
    count, chances = len(belief), list(belief.values())
    before, after = _even(count), _doubt(chances)
    return Problem(
        question=f"{UNEVEN} {GAIN}\n\nBefore a clue, {count} cards were equally likely. The table "
        "shows the chances after it. How many bits did you gain?",
        table=table("The chances after the clue", ["Card", "Chance"], belief.items()),
        kind="bits",
        answer=before - after,
        hint=f"The doubt before was log₂ {count}. Now find the doubt after.",
        solution=(
            f"Before: log₂ {count} is {bits(before)}.",
            f"After: {_working(chances)}.",
            f"{_minus(before, after)}.",
        ),
        mistakes=(
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(0),
                "No card was ruled out, but you still learnt something: now you have a favourite.",
            ),
            Mistake(
                slips.BACKWARDS,
                after - before,
                "The size is right, but the sign is wrong. The doubt fell, so you gained.",
            ),
        ),
    )


@recipe("less-sure-than-before", english("Before and after"))
def less_sure_than_before(draw: Draw) -> Problem:
    turn = rabbit_and_carrot(draw)
    first, second = turn.cards
    prior = turn.chance(second) / (turn.chance(first) + turn.chance(second))  # ends level
    need(prior.denominator <= 12 and prior >= Fraction(7, 10))
    was, now = [prior, 1 - prior], list(turn.cases(prior, 1 - prior).beliefs)
    before, after = _doubt(was), _doubt(now)
    logs = " and ".join(f"log₂({1 / chance}) ≈ {decimal(log2(1 / chance), 3)}" for chance in was)
    return Problem(
        question=f"{UNEVEN} {GAIN} You will need {logs}.\n\nThe Inspector chose the {turn.clue}, "
        "and the chances changed as in the table. How many bits did you gain?",
        table=table(
            "The chance that each card is the secret card",
            ["Card", "Before", "After"],
            zip(turn.cards, was, now, strict=True),
        ),
        kind="bits",
        answer=before - after,
        hint="Are you more sure than before, or less? A gain can be negative.",
        solution=(
            f"Before: {_working(was)}.",
            f"After: {_working(now)}.",
            f"{_minus(before, after)}. An honest clue can leave you less sure.",
        ),
        mistakes=(
            Mistake(
                slips.ALWAYS_SURER,
                after - before,
                "The size is right, but look at the sign. "
                "You had a favourite, and now you have none: the "
                "doubt went up.",
            ),
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(0),
                "The same cards are left, but their chances changed, and so did the doubt.",
            ),
        ),
    )


@recipe("worth-asking", english("What a question is worth"), outside=True)
def worth_asking(draw: Draw) -> Problem:
    faces = draw.any_of(8, 10, 12, 16, 20, 24)
    hats = draw.pick(2, range(2, faces // 3 + 1))
    yes, no = _even(faces) - _even(hats), _even(faces) - _even(faces - hats)
    chance = Fraction(hats, faces)
    average = chance * yes + (1 - chance) * no
    left = {"At the start": faces, "After “yes”": hats, "After “no”": faces - hats}
    rows = [[when, count, decimal(_even(count), 3)] for when, count in left.items()]
    return Problem(
        question=f"Your friend has picked one of {faces} faces at random, and {hats} of them wear "
        f"hats. You ask, “Is there a hat?”\n\n{GAIN} How many bits will you gain, on average?",
        table=table("Your doubt", ["When", "Faces left", "Bits"], rows),
        kind="bits",
        answer=average,
        hint="Find the gain after “yes” and the gain after “no”. Multiply each by the chance of "
        "that reply, and add.",
        solution=(
            f"“Yes” has chance {chance}, and gains log₂ {faces} − log₂ {hats}: {bits(yes)}.",
            f"“No” has chance {1 - chance}, and gains log₂ {faces} − log₂ {faces - hats}: "
            f"{bits(no)}.",
            f"On average, {chance} × {decimal(yes, 3)} + {1 - chance} × {decimal(no, 3)} is "
            f"{about(average)} bits. This is the expected gain.",
        ),
        mistakes=(
            Mistake(
                slips.ACTUAL_GAIN,
                yes,
                "That is what you gain if the reply is “yes”. More often it is “no”.",
            ),
            Mistake(
                slips.UNWEIGHTED,
                (yes + no) / 2,
                "You averaged the two gains as equals, but “no” is the more common reply.",
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1),
                "A question is worth a whole bit only if “yes” and “no” are equally likely.",
            ),
        ),
    )
