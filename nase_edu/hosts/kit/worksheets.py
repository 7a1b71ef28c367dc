"""A course's exercises on paper: a leaf for each version, with the core on its front."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle
from math import ceil
from string import ascii_uppercase

from nase_edu.support.language import tr
from nase_edu.teaching.courses.courses import OWN, Course
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.exercises.exercise import Exercise
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.marking.slips import Value

DRAWS = 30  # to choose the versions from
ON_A_SIDE = 5


@dataclass(frozen=True)
class Worksheet:
    version: str
    sides: list[list[Exercise]]


def on_paper(course: Course) -> list[Lesson]:
    return [lesson for lesson in course.lessons if lesson.worksheet and course.asked_in(lesson)]


def worksheets(recipes: Iterable[Recipe], versions: int) -> list[Worksheet]:
    ordered = sorted(recipes, key=lambda each: not each.core)
    ends = _ends_of_sides(len(ordered), sum(each.core for each in ordered))
    # Where an exercise has too few answers to go round, they take turns.
    columns = [cycle(_with_other_answers(each, versions)) for each in ordered]
    return [
        Worksheet(version, [asked[start:end] for start, end in zip([0, *ends], ends, strict=False)])
        for version, *asked in zip(ascii_uppercase[:versions], *columns, strict=False)
    ]


def _ends_of_sides(count: int, core: int) -> list[int]:
    """One side, or else an even number, so that no two versions share a leaf."""
    if 0 < core < count and max(core, count - core) <= ON_A_SIDE:
        return [core, count]
    sides = 1 if count <= ON_A_SIDE else 2 * ceil(count / (2 * ON_A_SIDE))
    return [ceil(count * side / sides) for side in range(1, sides + 1)]


def _with_other_answers(recipe: Recipe, count: int) -> list[Exercise]:
    """Up to `count` draws, such that copying the answer to one is wrong on any other."""
    chosen: list[Exercise] = []
    # Not our draw 0: its exercises share their numbers, so on paper one would answer another.
    for draw in range(not recipe.id.startswith(OWN), DRAWS + 1):
        # One with no new numbers can still shuffle its options.
        new = replace(recipe.exercise(draw), draw=draw)
        if not any(_answers(new, old) or _answers(old, new) for old in chosen):
            chosen.append(new)
        if len(chosen) == count:
            break
    return chosen


def _answers(one: Exercise, other: Exercise) -> bool:
    """Would the answer to one pass on the other's sheet?"""
    if one.kind == "choice":
        return _letter(one, one.answer) == _letter(other, other.answer) or (
            one.fresh and one.answer == other.answer
        )
    rounded = next(option.label for option in one.options if option.right)
    return one.answer == other.answer or other.mark(rounded).right


def _letter(exercise: Exercise, label: Value) -> str:
    letters = tr("abcdefghijklmnopqrstuvwxyz", context="letters of the options on paper")
    options = zip(cycle(letters), exercise.options, strict=False)
    return next(letter for letter, option in options if option.label == label)


def written(exercise: Exercise, value: Value) -> str:
    """The answer or a mistake, as a pupil would write it."""
    if isinstance(value, str):
        return f"({_letter(exercise, value)}) {value}"
    return replace(exercise, answer=value).answer_text
