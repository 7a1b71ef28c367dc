"""The course's exercises on paper: one leaf for each version, with the core on its front."""

from dataclasses import dataclass, replace
from string import ascii_lowercase, ascii_uppercase

from nase_edu.exercises import LESSONS, Exercise, Lesson, exercises
from nase_edu.exercises.model import Value

ON_PAPER = tuple(lesson for lesson in LESSONS if lesson.number in (2, 3, 4, 6))


@dataclass(frozen=True)
class Worksheet:
    version: str
    front: list[Exercise]
    back: list[Exercise]


def worksheets(lesson: Lesson, versions: int) -> list[Worksheet]:
    sheets = []
    # Not draw 0: its exercises share their numbers, so on paper one would answer another.
    for draw, version in enumerate(ascii_uppercase[:versions], 1):
        ordered = sorted(exercises(lesson.number, draw), key=lambda each: not each.core)
        front = sum(each.core for each in ordered) or (len(ordered) + 1) // 2
        sheets.append(Worksheet(version, ordered[:front], ordered[front:]))
    return sheets


def written(exercise: Exercise, value: Value) -> str:
    """The answer or a mistake, as a pupil would write it."""
    if isinstance(value, str):
        labels = [option.label for option in exercise.options]
        return f"({ascii_lowercase[labels.index(value)]}) {value}"
    return replace(exercise, answer=value).answer_text
