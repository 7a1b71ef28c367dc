"""A question that has no file around it: a draft, or one in a homework's link."""

from nase_edu.support import Json
from nase_edu.support.language import spoken
from nase_edu.teaching.courses.courses import OWN
from nase_edu.teaching.exercises.authored import read_exercise
from nase_edu.teaching.exercises.recipe import Recipe


def read_loose(table: Json, faults: list[str]) -> Recipe | None:
    """The page's own language may lie in a course's folder, which the question cannot name."""
    if table.get("language") != spoken().code:
        return read_exercise(table, "", OWN, faults)
    rest = {key: each for key, each in table.items() if key != "language"}
    return read_exercise(rest, "", OWN, faults, language=spoken())
