"""The course's exercises: questions, answers as typed, named mistakes and progress."""

from nase_edu.exercises.bank import CHECKS, LESSONS, Lesson, exercise, exercises
from nase_edu.exercises.model import Exercise, Mistake, Option, Table, Verdict
from nase_edu.exercises.published import published_counts

__all__ = [
    "CHECKS",
    "LESSONS",
    "Exercise",
    "Lesson",
    "Mistake",
    "Option",
    "Table",
    "Verdict",
    "exercise",
    "exercises",
    "published_counts",
]
