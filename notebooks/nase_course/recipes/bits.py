"""Lesson 6: doubt and information, in bits."""

from collections.abc import Iterable
from fractions import Fraction
from math import log2

from nase_edu.model.inference import entropy
from nase_edu.rules import ROW
from nase_edu.support.language import english, tr
from nase_edu.support.words import listed
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import Number, about, bits, decimal
from nase_edu.teaching.marking.slips import Mistake

from ..shapes import halving
from .scenes import noun, pictures, rabbit_and_carrot

EVEN = english("With n equally likely possibilities, the doubt is log₂ n bits.")
UNEVEN = english(
    "To find the doubt (the entropy), work out chance × log₂(1 ÷ chance) for each card, and add."
)
GAIN = english("The gain is the doubt before, minus the doubt after.")
HALVES = ((2, 4, 4), (2, 4, 8, 8), (2, 4, 8, 16, 16), (2, 8, 8, 8, 8), (4, 4, 4, 8, 8))


def _exact(number: float) -> Number:
    """Halves and quarters have whole logarithms, and so give exact answers."""
    return Fraction(number) if (number * 1024).is_integer() else number


def _doubt(chances: Iterable[Fraction]) -> Number:
    return _exact(entropy([float(chance) for chance in chances]))


def _even(count: int) -> Number:
    return _doubt([Fraction(1, count)] * count)


def _minus(before: Number, after: Number) -> str:
    return tr(
        "{before} − {after} gives {gain}",
        before=decimal(before, 3),
        after=decimal(after, 3),
        gain=bits(before - after),
    )


def _working(chances: list[Fraction]) -> str:
    terms = " + ".join(
        tr("{chance} × log₂({inverse})", chance=chance, inverse=1 / chance) for chance in chances
    )
    return tr("{terms}, which is {doubt}", terms=terms, doubt=bits(_doubt(chances)))


def _halves(draw: Draw, curated: int) -> dict[str, Fraction]:
    parts = draw.pick(HALVES[curated], HALVES)
    cards = pictures(draw, "castle, frog, kite, lemon, piano")
    return {card: Fraction(1, part) for card, part in zip(cards, parts, strict=False)}


def _left(after: Number) -> Mistake:
    return Mistake(
        slips.LEFT_NOT_GAINED,
        after,
        tr("That is the doubt you are left with. The gain is how far the doubt fell."),
    )


@recipe("halving-questions", english("Yes or no?"), outside=True)
def halving_questions(draw: Draw) -> Problem:
    count = 2 ** draw.pick(4, range(3, 9))
    return halving(
        draw.any_of(
            tr("I am thinking of a whole number from 1 to {count}.", count=count),
            tr("A coin is hidden under one of {count} cups.", count=count),
            tr("I have picked one page of a book with {count} pages.", count=count),
        ),
        count,
    )


@recipe("bits-in-a-round", english("The doubt at the start"), fresh=False)
def bits_in_a_round(draw: Draw) -> Problem:
    below = 2 ** (ROW.bit_length() - 1)
    return Problem(
        question=tr(
            "{even}\n\n"
            "A round starts with {cards} equally likely cards. How many bits of doubt is that?",
            even=tr(EVEN),
            cards=ROW,
        ),
        kind="bits",
        answer=_even(ROW),
        hint=tr(
            "{below} cards would be {least}, and {above} would be {most}. Your answer lies "
            "between. Use the lesson’s ruler, or a calculator: log {cards} ÷ log 2.",
            below=below,
            least=bits(_even(below)),
            above=2 * below,
            most=bits(_even(2 * below)),
            cards=ROW,
        ),
        solution=(
            tr(
                "{cards} lies between {below} and {above}, so it does not halve neatly.",
                cards=ROW,
                below=below,
                above=2 * below,
            ),
            tr(
                "log₂ {cards} = log {cards} ÷ log 2, which is {doubt}.",
                cards=ROW,
                doubt=bits(_even(ROW)),
            ),
        ),
        mistakes=(
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(ROW),
                tr("That is the number of cards. Bits count how many times you must halve them."),
            ),
            Mistake(
                slips.HALVED_ONCE,
                Fraction(ROW, 2),
                tr(
                    "That is {cards} halved once. We want the number of halvings from {cards} "
                    "down to 1.",
                    cards=ROW,
                ),
            ),
        ),
    )


@recipe("bits-from-a-guess", english("What one safe guess tells you"), fresh=False)
def bits_from_a_guess(draw: Draw) -> Problem:
    before, after = _even(ROW), _even(ROW - 1)
    return Problem(
        question=tr(
            "{even} {gain}\n\n"
            "There are {cards} equally likely cards. You eliminate one, and it is safe. How many "
            "bits did you gain?",
            even=tr(EVEN),
            gain=tr(GAIN),
            cards=ROW,
        ),
        kind="bits",
        answer=before - after,
        hint=tr("Find the doubt with {cards} cards, and with {fewer}.", cards=ROW, fewer=ROW - 1),
        solution=(
            tr(
                "Before: log₂ {cards} is {before}. After: log₂ {fewer} is {after}.",
                cards=ROW,
                before=bits(before),
                fewer=ROW - 1,
                after=bits(after),
            ),
            f"{_minus(before, after)}.",
        ),
        mistakes=(
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(1),
                tr(
                    "One card is not one bit. To gain a whole bit, you must rule out half the "
                    "cards."
                ),
            ),
        ),
    )


@recipe("uneven-doubt", english("When cards are not level"))
def uneven_doubt(draw: Draw) -> Problem:
    belief = _halves(draw, 0)
    chances = list(belief.values())
    surprises = [_even(chance.denominator) for chance in chances]
    logs = ", ".join(
        tr("log₂ {number} = {bits}", number=part, bits=_even(part))
        for part in sorted({c.denominator for c in chances})
    )
    return Problem(
        question=tr("{uneven}\n\nHow many bits of doubt do these chances hold?", uneven=tr(UNEVEN)),
        table=table(
            tr("The chance that each card is the secret card"),
            [tr("Card"), tr("Chance")],
            belief.items(),
        ),
        kind="bits",
        answer=_doubt(chances),
        hint=tr("No calculator is needed: {logs}.", logs=logs),
        solution=(
            tr("We need {logs}.", logs=logs),
            tr("The doubt is {working}.", working=_working(chances)),
        ),
        mistakes=(
            Mistake(
                slips.EQUALLY_LIKELY,
                _even(len(chances)),
                tr(
                    "That would be right if the cards were level. Having a favourite means less "
                    "doubt."
                ),
            ),
            Mistake(
                slips.UNWEIGHTED,
                sum(surprises) / len(chances),
                tr(
                    "You took a plain average. Multiply each logarithm by its card’s chance, then "
                    "add."
                ),
            ),
            Mistake(
                slips.ONE_STEP,
                sum(surprises),
                tr("You added the logarithms. Multiply each by its card’s chance first."),
            ),
        ),
    )


@recipe("gain-from-a-clue", english("What a clue was worth"))
def gain_from_a_clue(draw: Draw) -> Problem:
    belief = _halves(draw, 1)
    count, chances = len(belief), list(belief.values())
    before, after = _even(count), _doubt(chances)
    return Problem(
        question=tr(
            "{uneven} {gain}\n\n"
            "Before a clue, {count} cards were equally likely. The table shows the chances after "
            "it. How many bits did you gain?",
            uneven=tr(UNEVEN),
            gain=tr(GAIN),
            count=count,
        ),
        table=table(tr("The chances after the clue"), [tr("Card"), tr("Chance")], belief.items()),
        kind="bits",
        answer=before - after,
        hint=tr("The doubt before was log₂ {count}. Now find the doubt after.", count=count),
        solution=(
            tr("Before: log₂ {count} is {before}.", count=count, before=bits(before)),
            tr("After: {working}.", working=_working(chances)),
            f"{_minus(before, after)}.",
        ),
        mistakes=(
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(0),
                tr(
                    "No card was ruled out, but you still learnt something: now you have a "
                    "favourite."
                ),
            ),
            Mistake(
                slips.BACKWARDS,
                after - before,
                tr("The size is right, but the sign is wrong. The doubt fell, so you gained."),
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
    logs = listed(
        [tr("log₂({number}) ≈ {bits}", number=1 / it, bits=decimal(log2(1 / it), 3)) for it in was]
    )
    return Problem(
        question=tr(
            "{uneven} {gain} You will need {logs}.\n\n"
            "The Inspector chose {clue:the}, and the chances changed as in the table. How many "
            "bits did you gain?",
            uneven=tr(UNEVEN),
            gain=tr(GAIN),
            logs=logs,
            clue=noun(turn.clue),
        ),
        table=table(
            tr("The chance that each card is the secret card"),
            [tr("Card"), tr("Before"), tr("After")],
            zip(turn.cards, was, now, strict=True),
        ),
        kind="bits",
        answer=before - after,
        hint=tr("Are you more sure than before, or less? A gain can be negative."),
        solution=(
            tr("Before: {working}.", working=_working(was)),
            tr("After: {working}.", working=_working(now)),
            tr(
                "{difference}. An honest clue can leave you less sure.",
                difference=_minus(before, after),
            ),
        ),
        mistakes=(
            Mistake(
                slips.ALWAYS_SURER,
                after - before,
                tr(
                    "The size is right, but look at the sign. "
                    "You had a favourite, and now you have none: the "
                    "doubt went up."
                ),
            ),
            _left(after),
            Mistake(
                slips.COUNTED_OPTIONS,
                Fraction(0),
                tr("The same cards are left, but their chances changed, and so did the doubt."),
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
    left = {tr("At the start"): faces, tr("After “yes”"): hats, tr("After “no”"): faces - hats}
    rows = [[when, count, decimal(_even(count), 3)] for when, count in left.items()]
    return Problem(
        question=tr(
            "Your friend has picked one of {faces} faces at random, and {hats} of them wear hats. "
            "You ask, “Is there a hat?”\n\n"
            "{gain} How many bits will you gain, on average?",
            faces=faces,
            hats=hats,
            gain=tr(GAIN),
        ),
        table=table(
            tr("Your doubt"),
            [tr("When", context="heading of a column"), tr("Faces left"), tr("Bits")],
            rows,
        ),
        kind="bits",
        answer=average,
        hint=tr(
            "Find the gain after “yes” and the gain after “no”. Multiply each by the chance of "
            "that reply, and add."
        ),
        solution=(
            tr(
                "“Yes” has chance {chance}, and gains log₂ {faces} − log₂ {hats}: {yes}.",
                chance=chance,
                faces=faces,
                hats=hats,
                yes=bits(yes),
            ),
            tr(
                "“No” has chance {rest}, and gains log₂ {faces} − log₂ {others}: {no}.",
                rest=1 - chance,
                faces=faces,
                others=faces - hats,
                no=bits(no),
            ),
            tr(
                "On average, {chance} × {yes} + {rest} × {no} is {average} bits. This is the "
                "expected gain.",
                chance=chance,
                yes=decimal(yes, 3),
                rest=1 - chance,
                no=decimal(no, 3),
                average=about(average),
            ),
        ),
        mistakes=(
            Mistake(
                slips.ACTUAL_GAIN,
                yes,
                tr("That is what you gain if the reply is “yes”. More often it is “no”."),
            ),
            Mistake(
                slips.UNWEIGHTED,
                (yes + no) / 2,
                tr("You averaged the two gains as equals, but “no” is the more common reply."),
            ),
            Mistake(
                slips.EQUALLY_LIKELY,
                Fraction(1),
                tr("A question is worth a whole bit only if “yes” and “no” are equally likely."),
            ),
        ),
    )
