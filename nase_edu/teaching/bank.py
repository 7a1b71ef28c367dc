"""The course's lessons, and every exercise by its id."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from numbers import Real

from nase_edu.support.errors import BadInput
from nase_edu.teaching.exercise import Exercise, Verdict
from nase_edu.teaching.recipe import Recipe
from nase_edu.teaching.recipes.checks import check_recipes


@dataclass(frozen=True)
class Lesson:
    number: int
    slug: str
    title: str
    outcome: str  # finishes "You can now…"


LESSONS = (
    Lesson(1, "01_play", "Play a case", "play, and say why guessing earns half marks"),
    Lesson(2, "02_inspector", "Be the Inspector", "work out the chance of a clue from tickets"),
    Lesson(3, "03_hundred_cases", "Count 100 cases", "update a belief by counting cases"),
    Lesson(4, "04_unchosen_die", "The unchosen die", "learn from what was passed over"),
    Lesson(5, "05_clue_after_clue", "Clue after clue", "carry a belief from turn to turn"),
    Lesson(6, "06_bits", "Bits", "measure doubt, and what a clue tells you, in bits"),
    Lesson(7, "07_skill_or_luck", "Skill or luck", "judge a move by its risk, not its outcome"),
    Lesson(8, "08_other_inspectors", "Other Inspectors", "ask how the evidence was chosen"),
)
CHECKS = ("before", "after")


def exercise(id: str, draw: int = 0) -> Exercise:
    """Draw 0 is the curated version. An exercise that is not `fresh` has no other."""
    if not isinstance(draw, int) or isinstance(draw, bool) or draw < 0:
        raise BadInput(f"A draw is a whole number from 0, not {draw!r}.")
    for shelf in _shelves().values():
        for lesson, recipe in shelf:
            if recipe.id == id:
                return recipe.exercise(lesson, draw)
    raise BadInput(f"There is no exercise called {id!r}.")


def mark(exercise_id: str, typed: str, draw: int = 0) -> Verdict:
    """Judge an answer as a pupil typed it. Its `status` is "right", "wrong" or "unclear".

    >>> [mark("paw-passed-over", typed).status for typed in ["29 in 100", "1/2", "1/2 or 2/7"]]
    ['right', 'wrong', 'unclear']
    """
    if not isinstance(typed, str | Real) or isinstance(typed, bool):
        raise BadInput(f"An answer is text, such as '2/7', not {typed!r}.")
    return exercise(exercise_id, draw).mark(str(typed))


def exercises(lesson: int | str, draw: int = 0) -> list[Exercise]:
    """A lesson's exercises in teaching order, or the items of the check "before" or "after"."""
    return [exercise(id, draw) for id in exercise_ids(lesson)]


def exercise_ids(lesson: int | str) -> list[str]:
    key = next((each.number for each in LESSONS if each.slug == lesson), lesson)
    if not isinstance(key, int | str) or key not in _shelves():
        choices = f"1 to {len(LESSONS)}, {' or '.join(map(repr, CHECKS))}"
        raise BadInput(f"There is no lesson {lesson!r}. Choose {choices}.")
    return [recipe.id for _, recipe in _shelves()[key]]


@cache
def _shelves() -> dict[int | str, list[tuple[int, Recipe]]]:
    """A lesson's recipes are those in the module named after it, in the order written there."""
    shelves: dict[int | str, list[tuple[int, Recipe]]] = {}
    for lesson in LESSONS:
        module = import_module(f"{__package__}.recipes.{lesson.slug.partition('_')[2]}")
        recipes = [each for each in vars(module).values() if isinstance(each, Recipe)]
        shelves[lesson.number] = [(lesson.number, recipe) for recipe in recipes]
    return shelves | {check: check_recipes(check) for check in CHECKS}
