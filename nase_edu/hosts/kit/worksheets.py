"""The course's exercises on paper: one leaf for each version, with the core on its front."""

from dataclasses import dataclass, replace
from itertools import cycle
from string import ascii_lowercase, ascii_uppercase

from nase_edu.teaching.bank import LESSONS, exercise, exercises
from nase_edu.teaching.exercise import Exercise, Value
from nase_edu.teaching.lesson import Lesson

ON_PAPER = tuple(lesson for lesson in LESSONS if lesson.number in (2, 3, 4, 6))
DRAWS = 30  # to choose the versions from


@dataclass(frozen=True)
class Worksheet:
    version: str
    front: list[Exercise]
    back: list[Exercise]


def worksheets(lesson: Lesson, versions: int) -> list[Worksheet]:
    ordered = sorted(exercises(lesson.number), key=lambda each: not each.core)
    front = sum(each.core for each in ordered) or (len(ordered) + 1) // 2
    # Where an exercise has too few answers to go round, they take turns.
    columns = [cycle(_with_other_answers(each, versions)) for each in ordered]
    return [
        Worksheet(version, asked[:front], asked[front:])
        for version, *asked in zip(ascii_uppercase[:versions], *columns, strict=False)
    ]


def _with_other_answers(first: Exercise, count: int) -> list[Exercise]:
    """Up to `count` draws, such that copying the answer to one is wrong on any other."""
    chosen: list[Exercise] = []
    # Not draw 0: its exercises share their numbers, so on paper one would answer another.
    for draw in range(1, DRAWS + 1):
        # One with no new numbers can still shuffle its options.
        new = exercise(first.id, draw) if first.fresh else replace(first, draw=draw)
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
    return next(
        letter
        for letter, option in zip(ascii_lowercase, exercise.options, strict=False)
        if option.label == label
    )


def written(exercise: Exercise, value: Value) -> str:
    """The answer or a mistake, as a pupil would write it."""
    if isinstance(value, str):
        return f"({_letter(exercise, value)}) {value}"
    return replace(exercise, answer=value).answer_text
