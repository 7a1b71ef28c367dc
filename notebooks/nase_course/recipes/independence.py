"""Lesson 9: when one thing says nothing of another, and when it only seems so."""

from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.exam_diagrams import tree
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.recipe import Draw, need, recipe, table
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import decimal, percent, share
from nase_edu.teaching.marking.slips import Mistake

from .exam_diagrams import ExamCrowd


@recipe("test-independence", english("Lucky socks"), outside=True)
def lucky_socks(draw: Draw) -> Problem:
    worn, other = draw.any_of(20, 10, 30), draw.any_of(40, 50, 60)
    rate = draw.percent(60, 30, 70)
    rates = rate, rate + draw.any_of(0, 0, -1, 1) * Fraction(1, 5)
    wins = int(worn * rates[0]), int(other * rates[1])
    need(sum(wins) != worn)  # or P(A|B) would be P(B|A)
    words = (
        tr("Won", context="of a match"),
        tr("Lost", context="of a match"),
        tr("Lucky socks"),
        tr("Other socks"),
    )
    crowd = ExamCrowd(words, worn + other, sum(wins), worn, wins[0])
    same = rates[0] == rates[1]
    yes, no = tr("Yes, because P(A|B) equals P(A)"), tr("No, because P(A|B) is not P(A)")
    rows = [
        [tr("Won (A)"), *wins],
        [tr("Lost", context="of a match"), worn - wins[0], other - wins[1]],
    ]
    return Problem(
        question=tr(
            "Kai notes which socks he wore in {total} matches. One of these matches is "
            "picked at random.\n\nAre A and B independent?",
            total=crowd.total,
        ),
        table=table(
            tr("Kai’s matches"),
            [tr("Result", context="of a match"), tr("Lucky socks (B)"), tr("Other socks")],
            rows,
        ),
        kind="choice",
        answer=yes if same else no,
        hint=tr("Find the share of all his matches that he won. Then the share in lucky socks."),
        solution=(
            tr(
                "P(A) is {plain}. P(A|B) is {given}.",
                plain=share(crowd.a, crowd.total),
                given=share(wins[0], worn),
            ),
            tr("They are equal, so the socks tell you nothing about the result.")
            if same
            else tr("They differ, so A and B are not independent. That does not show a cause."),
        ),
        mistakes=(
            Mistake(
                slips.COUNTS_FOR_SHARES,
                no if same else yes,
                tr(
                    "Compare shares: his wins out of all his matches, and out of those in lucky "
                    "socks."
                ),
            ),
            Mistake(
                slips.REVERSED,
                tr("No, because P(A|B) is not P(B|A)"),
                tr(
                    "Those two can differ either way. Ask whether knowing B changes the chance "
                    "of A."
                ),
            ),
            Mistake(
                slips.EXCLUSIVE,
                tr("Yes, because P(A∩B) is not 0"),
                tr(
                    "That only shows that they can happen together. It does not compare any "
                    "chances."
                ),
            ),
        ),
        praise=tr("Right: the socks tell you nothing about the result.")
        if same
        else tr(
            "Right: the socks tell you something about the result. That does not show a cause."
        ),
        diagram=crowd.compared().asking(tr("Are A and B independent?")),
        marks=1,
    )


@recipe("one-or-the-other", english("Two prizes"), outside=True)
def one_or_the_other(draw: Draw) -> Problem:
    a, b = draw.percent(30, 20, 50), draw.percent(40, 20, 40)
    exclusive = draw.any_of(False, True)
    need(a != b)
    both = Fraction(0) if exclusive else a * b
    never = tr("Mutually exclusive events never happen together, so there is no overlap.")
    chest = tr(
        "A chest holds a sword (A) with probability {a}, and a shield (B) with probability {b}.",
        a=decimal(a),
        b=decimal(b),
    )
    told = tr("A and B are mutually exclusive.") if exclusive else tr("A and B are independent.")
    find = tr("Find P(A∪B).")
    return Problem(
        question=f"{chest} {told}\n\n{find}",
        answer=a + b - both,
        hint=tr("Find P(A∩B) first. Can a chest hold both?"),
        solution=(
            never
            if exclusive
            else tr(
                "P(A∩B) is {a} × {b} = {both}.", a=decimal(a), b=decimal(b), both=decimal(both)
            ),
            tr(
                "P(A∪B) is {a} + {b} − {both} = {either}.",
                a=decimal(a),
                b=decimal(b),
                both=decimal(both),
                either=decimal(a + b - both),
            ),
        ),
        mistakes=(
            Mistake(slips.EXCLUSIVE, a + b - a * b, tr("You took off an overlap.") + f" {never}")
            if exclusive
            else Mistake(
                slips.OVERLAP, a + b, tr("A chest can hold both. You counted those twice.")
            ),
            Mistake(
                slips.AND_FOR_OR, a * b, tr("Multiplying is for “and”. The sign ∪ means “or”.")
            ),
        ),
        marks=2,
    )


@recipe("two-sweets", english("Two sweets"), outside=True)
def two_sweets(draw: Draw) -> Problem:
    red, green = draw.pick(5, range(3, 8)), draw.pick(3, range(2, 7))
    need(red != green)
    bag = red + green
    pairs, reds, greens = bag * (bag - 1), red * (red - 1), green * (green - 1)
    words = tr("1st red"), tr("1st green"), tr("2nd red"), tr("2nd green")
    second = Fraction(red - 1, bag - 1), Fraction(red, bag - 1)

    def path(alike: int) -> str:
        return notation(f"{alike}/{bag} × {alike - 1}/{bag - 1} = {alike * (alike - 1)}/{pairs}")

    return Problem(
        question=tr(
            "A bag holds {red} red sweets and {green} green ones. You take one at random and "
            "eat it, and then take another.\n\nFind the probability that both are the same "
            "colour.",
            red=red,
            green=green,
        ),
        answer=Fraction(reds + greens, pairs),
        hint=tr("The second sweet comes from a smaller bag. Two paths give the same colour."),
        solution=(
            tr("Both red: {product}.", product=path(red)),
            tr("Both green: {product}.", product=path(green)),
            tr("Add the paths: {share}.", share=share(reds + greens, pairs)),
        ),
        mistakes=(
            Mistake(
                slips.PUT_BACK,
                Fraction(red**2 + green**2, bag**2),
                tr("That would be right if the first sweet went back. But you ate it!"),
            ),
            Mistake(
                slips.MISSED_CASES,
                Fraction(reds, pairs),
                tr("That is two reds. Two greens match too."),
            ),
        ),
        diagram=tree(words, Fraction(red, bag), second, bag).asking(
            tr("Find the probability that both are the same colour.")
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
        question=tr(
            "A band plays a secret gig on {prior} of weekends. A fan page announces one on "
            "{hit} of those weekends, and on {false} of the others. Ana and Bo each tell you "
            "that there is a gig. Treating them as independent gives {twice}. But both just "
            "repeat whatever that page says.\n\nFind the real probability of a gig.",
            prior=percent(prior),
            hit=percent(hit),
            false=percent(false),
            twice=percent(twice),
        ),
        answer=true / (true + untrue),
        hint=tr("Once Ana has spoken, what is the chance that Bo says the same?"),
        solution=(
            tr("Bo is certain to say what Ana says, so there is only one clue."),
            tr(
                "Of 100 weekends, the page announces {true} real gigs and {untrue} false ones.",
                true=true,
                untrue=untrue,
            ),
            tr(
                "So the probability is {share}: lower than it seemed.",
                share=share(true, true + untrue),
            ),
        ),
        mistakes=(
            Mistake(
                slips.INDEPENDENT,
                twice,
                tr("That counts the page twice. Bo adds nothing to what Ana told you."),
            ),
            Mistake(
                slips.NO_UPDATE, prior, tr("The second telling adds nothing, but the first does.")
            ),
            Mistake(slips.REVERSED, hit, tr("That is the chance of the news, given a gig.")),
        ),
        marks=3,
    )
