"""The course's exercises: questions, answers as typed, named mistakes and progress."""

from nase_edu.exercises.bank import CHECKS, LESSONS, Lesson, exercise, exercises
from nase_edu.exercises.code_check import CodeExercise
from nase_edu.exercises.code_tasks import code_exercise
from nase_edu.exercises.model import Exercise, Mistake, Option, Table, Verdict
from nase_edu.exercises.progress import Progress
from nase_edu.exercises.published import published_counts
from nase_edu.exercises.store import ProgressStore

__all__ = [
    "CHECKS",
    "LESSONS",
    "CodeExercise",
    "Exercise",
    "Lesson",
    "Mistake",
    "Option",
    "Progress",
    "ProgressStore",
    "Table",
    "Verdict",
    "code_exercise",
    "exercise",
    "exercises",
    "published_counts",
]
