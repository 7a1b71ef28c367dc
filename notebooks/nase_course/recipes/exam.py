"""Lesson 9: a count, written in an exam's symbols and diagrams."""

from fractions import Fraction

from nase_edu.support.language import english
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.finding import misread
from nase_edu.teaching.exercises.recipe import Draw, need, recipe
from nase_edu.teaching.marking.rounding import decimal, percent, share

from ..shapes import either
from .exam_diagrams import ExamCrowd


@recipe("name-your-count", english("Fake trainers"), outside=True)
def name_your_count(draw: Draw) -> Problem:
    fake = draw.percent(20, 10, 40)
    wonky = draw.percent(70, 60, 90), draw.percent(10, 10, 30)
    stories = "the pair is fake", "the pair is real"
    cases = either(stories, "the logo is wonky", fake, wonky)
    words = "Fake", "Real", "Wonky logo", "Neat logo"
    crowd = ExamCrowd(words, cases.total, cases.groups[0], sum(cases.matches), cases.matches[0])
    need(crowd.a != crowd.b)
    return Problem(
        question=f"Of the trainers sold on an app, {percent(fake)} are fake. The logo is wonky on "
        f"{percent(wonky[0])} of fake pairs, and on {percent(wonky[1])} of real pairs.\n\nYour "
        "pair has a wonky logo. What is the chance that it is fake?",
        answer=cases.answer,
        hint=cases.hint,
        solution=cases.steps,
        mistakes=cases.mistakes,
        cases=cases,
        diagram=crowd.named().asking("What is the chance that it is fake?"),
        marks=3,
    )


@recipe("read-the-notation", english("Only the symbols"), outside=True)
def read_the_notation(draw: Draw) -> Problem:
    chances = {"A": draw.percent(40, 20, 80, 5), "B": draw.percent(25, 20, 80, 5)}
    both = draw.percent(15, 5, 40, 5)
    need(both < min(chances.values()) and sum(chances.values()) - both < 1)
    given, asked = draw.any_of(("A", "B"), ("B", "A"))
    return Problem(
        question="A pupil is picked at random. A is “plays an instrument”, and B is “is in the "
        f"school show”.\n\nP(A) = {decimal(chances['A'])}, P(B) = {decimal(chances['B'])} and "
        f"P(A∩B) = {decimal(both)}. Find P({asked}|{given}).",
        answer=both / chances[given],
        hint=f"Imagine 100 pupils. How many are in {given}? How many of those are in {asked} too?",
        solution=(
            f"P({asked}|{given}) = P(A∩B) ÷ P({given}).",
            f"Of 100 pupils, {100 * chances[given]} are in {given}, and {100 * both} of those are "
            f"in {asked}: {share(100 * both, 100 * chances[given])}.",
        ),
        mistakes=misread(given, asked, both, chances[asked]),
        marks=2,
    )


@recipe("fill-the-venn", english("Cats and dogs"), outside=True)
def fill_the_venn(draw: Draw) -> Problem:
    total = draw.any_of(40, 30, 50, 60)
    cats, dogs = draw.pick(15, range(10, 26)), draw.pick(20, range(10, 31, 2))
    both = draw.pick(6, range(3, 13))
    neither = total - (cats + dogs - both)
    need(both < min(cats, dogs) and neither > 0)
    crowd = ExamCrowd(("Cat", "No cat", "Dog", "No dog"), total, cats, dogs, both)
    return Problem(
        question=f"Of {total} pupils, {cats} have a cat (A) and {dogs} have a dog (B). There are "
        f"{neither} with neither.\n\nOne pupil is picked at random. Find P(B|A).",
        answer=Fraction(both, cats),
        hint="How many have a pet? Adding the cats and the dogs counts some pupils twice.",
        solution=(
            f"{total} − {neither} = {total - neither} pupils have a cat, a dog or both.",
            f"So {cats} + {dogs} − {total - neither} = {both} have both.",
            f"Keep only the {cats} in A. So P(B|A) is {share(both, cats)}.",
        ),
        mistakes=misread("A", "B", Fraction(both, total), Fraction(dogs, total)),
        diagram=crowd.venn().asking("Find P(B|A)."),
        marks=2,
    )
