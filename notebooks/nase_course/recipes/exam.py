"""Lesson 9: a count, written in an exam's symbols and diagrams."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.support.notation import notation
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
    stories = tr("the pair is fake"), tr("the pair is real")
    cases = replace(either(stories, tr("the logo is wonky"), fake, wonky), noun=tr("pairs"))
    words = (
        tr("Fake", context="of trainers"),
        tr("Real", context="of trainers"),
        tr("Wonky logo"),
        tr("Neat logo"),
    )
    crowd = ExamCrowd(words, cases.total, cases.groups[0], sum(cases.matches), cases.matches[0])
    need(crowd.a != crowd.b)
    return Problem(
        question=tr(
            "Of the trainers sold on an app, {fake} are fake. The logo is wonky on {of_fake} "
            "of fake pairs, and on {of_real} of real pairs.\n\nYour pair has a wonky logo. "
            "What is the chance that it is fake?",
            fake=percent(fake),
            of_fake=percent(wonky[0]),
            of_real=percent(wonky[1]),
        ),
        answer=cases.answer,
        hint=cases.hint,
        solution=cases.steps,
        mistakes=cases.mistakes,
        cases=cases,
        diagram=crowd.named().asking(tr("What is the chance that it is fake?")),
        marks=3,
    )


@recipe("read-the-notation", english("Only the symbols"), outside=True)
def read_the_notation(draw: Draw) -> Problem:
    chances = {"A": draw.percent(40, 20, 80, 5), "B": draw.percent(25, 20, 80, 5)}
    both = draw.percent(15, 5, 40, 5)
    need(both < min(chances.values()) and sum(chances.values()) - both < 1)
    given, asked = draw.any_of(("A", "B"), ("B", "A"))
    chance = notation(f"P({asked}|{given})")
    return Problem(
        question=tr(
            "A pupil is picked at random. A is “plays an instrument”, and B is “is in the "
            "school show”.\n\nP(A) = {a}, P(B) = {b} and P(A∩B) = {both}. Find {chance}.",
            a=decimal(chances["A"]),
            b=decimal(chances["B"]),
            both=decimal(both),
            chance=chance,
        ),
        answer=both / chances[given],
        hint=tr(
            "Imagine 100 pupils. How many are in {given}? How many of those are in {asked} too?",
            given=given,
            asked=asked,
        ),
        solution=(
            notation(f"P({asked}|{given}) = P(A∩B) ÷ P({given})."),
            tr(
                "Of 100 pupils, {kept} are in {given}, and {both} of those are in {asked}: "
                "{share}.",
                kept=100 * chances[given],
                given=given,
                both=100 * both,
                asked=asked,
                share=share(100 * both, 100 * chances[given]),
            ),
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
    crowd = ExamCrowd(
        (
            tr("Cat", context="has this pet"),
            tr("No cat", context="has this pet"),
            tr("Dog", context="has this pet"),
            tr("No dog", context="has this pet"),
        ),
        total,
        cats,
        dogs,
        both,
    )
    return Problem(
        question=tr(
            "Of {total} pupils, {cats} have a cat (A) and {dogs} have a dog (B). There are "
            "{neither} with neither.\n\nOne pupil is picked at random. Find P(B|A).",
            total=total,
            cats=cats,
            dogs=dogs,
            neither=neither,
        ),
        answer=Fraction(both, cats),
        hint=tr("How many have a pet? Adding the cats and the dogs counts some pupils twice."),
        solution=(
            tr(
                "{total} − {neither} = {either} pupils have a cat, a dog or both.",
                total=total,
                neither=neither,
                either=total - neither,
            ),
            tr(
                "So {cats} + {dogs} − {either} = {both} have both.",
                cats=cats,
                dogs=dogs,
                either=total - neither,
                both=both,
            ),
            tr(
                "Keep only the {cats} in A. So P(B|A) is {share}.",
                cats=cats,
                share=share(both, cats),
            ),
        ),
        mistakes=misread("A", "B", Fraction(both, total), Fraction(dogs, total)),
        diagram=crowd.venn().asking(tr("Find P(B|A).")),
        marks=2,
    )
