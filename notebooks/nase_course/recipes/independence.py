"""Lesson 9: when one thing says nothing of another, and when it only seems so."""

from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exam_diagrams import tree
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import decimal, percent, share
from nase_edu.teaching.marking.slips import Mistake

from .exam_diagrams import ExamCrowd

SAME, DIFFERENT = "Yes, because P(A|B) equals P(A)", "No, because P(A|B) is not P(A)"


@recipe("test-independence", english("Lucky socks"), outside=True)
def lucky_socks(draw: Draw) -> Problem:
    worn, other = draw.any_of(20, 10, 30), draw.any_of(40, 50, 60)
    rate = draw.percent(60, 30, 70)
    rates = rate, rate + draw.any_of(0, 0, -1, 1) * Fraction(1, 5)
    wins = int(worn * rates[0]), int(other * rates[1])
    need(sum(wins) != worn)  # or P(A|B) would be P(B|A)
    words = "Won", "Lost", "Lucky socks", "Other socks"
    crowd = ExamCrowd(words, worn + other, sum(wins), worn, wins[0])
    same = rates[0] == rates[1]
    rows = [["Won (A)", *wins], ["Lost", worn - wins[0], other - wins[1]]]
    return Problem(
        question=f"Kai notes which socks he wore in {crowd.total} matches. One of these matches "
        "is picked at random.\n\nAre A and B independent?",
        table=table("Kai’s matches", ["Result", "Lucky socks (B)", "Other socks"], rows),
        kind="choice",
        answer=SAME if same else DIFFERENT,
        hint="Find the share of all his matches that he won. Then the share in lucky socks.",
        solution=(
            f"P(A) is {share(crowd.a, crowd.total)}. P(A|B) is {share(wins[0], worn)}.",
            "They are equal, so the socks tell you nothing about the result."
            if same
            else "They differ, so A and B are not independent. That does not show a cause.",
        ),
        mistakes=(
            Mistake(
                slips.COUNTS_FOR_SHARES,
                DIFFERENT if same else SAME,
                "Compare shares: his wins out of all his matches, and out of those in lucky socks.",
            ),
            Mistake(
                slips.REVERSED,
                "No, because P(A|B) is not P(B|A)",
                "Those two can differ either way. Ask whether knowing B changes the chance of A.",
            ),
            Mistake(
                slips.EXCLUSIVE,
                "Yes, because P(A∩B) is not 0",
                "That only shows that they can happen together. It does not compare any chances.",
            ),
        ),
        praise="Right: the socks tell you nothing about the result."
        if same
        else "Right: the socks tell you something about the result. That does not show a cause.",
        diagram=crowd.compared().asking("Are A and B independent?"),
        marks=1,
    )


@recipe("one-or-the-other", english("Two prizes"), outside=True)
def one_or_the_other(draw: Draw) -> Problem:
    a, b = draw.percent(30, 20, 50), draw.percent(40, 20, 40)
    exclusive = draw.any_of(False, True)
    need(a != b)
    both = Fraction(0) if exclusive else a * b
    never = "Mutually exclusive events never happen together, so there is no overlap."
    return Problem(
        question=f"A chest holds a sword (A) with probability {decimal(a)}, and a shield (B) with "
        f"probability {decimal(b)}. A and B are "
        f"{'mutually exclusive' if exclusive else 'independent'}.\n\nFind P(A∪B).",
        answer=a + b - both,
        hint="Find P(A∩B) first. Can a chest hold both?",
        solution=(
            never if exclusive else f"P(A∩B) is {decimal(a)} × {decimal(b)} = {decimal(both)}.",
            f"P(A∪B) is {decimal(a)} + {decimal(b)} − {decimal(both)} = {decimal(a + b - both)}.",
        ),
        mistakes=(
            Mistake(slips.EXCLUSIVE, a + b - a * b, f"You took off an overlap. {never}")
            if exclusive
            else Mistake(slips.OVERLAP, a + b, "A chest can hold both. You counted those twice."),
            Mistake(slips.AND_FOR_OR, a * b, "Multiplying is for “and”. The sign ∪ means “or”."),
        ),
        marks=2,
    )


@recipe("two-sweets", english("Two sweets"), outside=True)
def two_sweets(draw: Draw) -> Problem:
    red, green = draw.pick(5, range(3, 8)), draw.pick(3, range(2, 7))
    need(red != green)
    bag = red + green
    pairs, reds, greens = bag * (bag - 1), red * (red - 1), green * (green - 1)
    words = "1st red", "1st green", "2nd red", "2nd green"
    second = Fraction(red - 1, bag - 1), Fraction(red, bag - 1)
    return Problem(
        question=f"A bag holds {red} red sweets and {green} green ones. You take one at random "
        "and eat it, and then take another.\n\nFind the probability that both are the same colour.",
        answer=Fraction(reds + greens, pairs),
        hint="The second sweet comes from a smaller bag. Two paths give the same colour.",
        solution=(
            f"Both red: {red}/{bag} × {red - 1}/{bag - 1} = {reds}/{pairs}.",
            f"Both green: {green}/{bag} × {green - 1}/{bag - 1} = {greens}/{pairs}.",
            f"Add the paths: {share(reds + greens, pairs)}.",
        ),
        mistakes=(
            Mistake(
                slips.PUT_BACK,
                Fraction(red**2 + green**2, bag**2),
                "That would be right if the first sweet went back. But you ate it!",
            ),
            Mistake(
                slips.MISSED_CASES, Fraction(reds, pairs), "That is two reds. Two greens match too."
            ),
        ),
        diagram=tree(words, Fraction(red, bag), second, bag).asking(
            "Find the probability that both are the same colour."
        ),
        marks=2,
    )


@recipe("one-rumour", english("One rumour, told twice"), outside=True)
def one_rumour(draw: Draw) -> Problem:
    prior = draw.percent(20, 10, 40)
    hit, false = draw.percent(80, 60, 90), draw.percent(10, 10, 30)
    true, untrue = 100 * prior * hit, 100 * (1 - prior) * false
    twice = true * hit / (true * hit + untrue * false)
    return Problem(
        question=f"A band plays a secret gig on {percent(prior)} of weekends. A fan page announces "
        f"one on {percent(hit)} of those weekends, and on {percent(false)} of the others. Ana and "
        "Bo each tell you that there is a gig. Treating them as independent gives "
        f"{percent(twice)}. But both just repeat whatever that page says.\n\nFind the real "
        "probability of a gig.",
        answer=true / (true + untrue),
        hint="Once Ana has spoken, what is the chance that Bo says the same?",
        solution=(
            "Bo is certain to say what Ana says, so there is only one clue.",
            f"Of 100 weekends, the page announces {true} real gigs and {untrue} false ones.",
            f"So the probability is {share(true, true + untrue)}: lower than it seemed.",
        ),
        mistakes=(
            Mistake(
                slips.INDEPENDENT,
                twice,
                "That counts the page twice. Bo adds nothing to what Ana told you.",
            ),
            Mistake(slips.NO_UPDATE, prior, "The second telling adds nothing, but the first does."),
            Mistake(slips.REVERSED, hit, "That is the chance of the news, given a gig."),
        ),
        marks=3,
    )
