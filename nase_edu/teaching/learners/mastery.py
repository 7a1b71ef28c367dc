"""Which skills a learner has earned, and what is due for review.

All of it follows from the attempts. Times are seconds since 1970.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from nase_edu.support.language import english, tr
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.learners.attempts import Attempt, days_after
from nase_edu.teaching.learners.progress import Progress

GAPS = (1, 3, 7)  # days: to the first review, and from each to the next

Stage = Literal["not-begun", "begun", "one-more", "one-more-outside", "earned"]
WORDS: dict[Stage, str] = {
    "not-begun": english("You have not tried this skill yet."),
    "begun": english("To earn this skill, solve two problems without help."),
    "one-more": english("To earn this skill, solve one more problem without help."),
    "one-more-outside": english(
        "To earn this skill, solve one problem from everyday life without help."
    ),
    "earned": english("You have earned this skill."),
}


@dataclass(frozen=True)
class Standing:
    skill: Skill
    stage: Stage

    @property
    def earned(self) -> bool:
        return self.stage == "earned"

    @property
    def marks(self) -> int:
        """Of the two that earn the skill."""
        return {"not-begun": 0, "begun": 0, "earned": 2}.get(self.stage, 1)

    @property
    def words(self) -> str:
        return tr(WORDS[self.stage])


def standings(progress: Progress, course: Course) -> list[Standing]:
    return [standing(progress, course, skill) for skill in course.skills]


def standing(progress: Progress, course: Course, skill: Skill) -> Standing:
    """Two unaided right answers on different numbers earn it, if one is from outside the game.

    An exercise with no new numbers only begins a skill. So does one that was solved before
    attempts were kept, since that could be done by copying.
    """
    attempts, numbers, outside = attempts_at(progress, skill), set[object](), False
    for attempt in attempts:
        recipe = course.recipes[attempt.exercise]
        if attempt.on_their_own and recipe.fresh:
            numbers.add(_proof(recipe, attempt.draw))
            outside |= recipe.outside
            if outside and len(numbers) > 1:
                return Standing(skill, "earned")
    if numbers:
        return Standing(skill, "one-more" if outside else "one-more-outside")
    begun = attempts or any(progress.work(id).tries for id in skill.exercises)
    return Standing(skill, "begun" if begun or progress.solved(skill.exercises) else "not-begun")


def due(progress: Progress, course: Course, now: float) -> list[Skill]:
    """The skills to review, the longest overdue first."""
    times = {skill: at for skill in course.skills if (at := due_at(progress, skill)) is not None}
    return sorted((skill for skill in times if times[skill] <= now), key=times.__getitem__)


def due_at(progress: Progress, skill: Skill) -> int | None:
    """When it next comes back. None if it has not been met, or has passed its last review.

    A review is passed by any unaided right answer once it is due. A slip starts the gaps again:
    that is a wrong answer at any time, or one that needed help when a review was due.
    """
    if not met(progress, skill):
        return None
    passed, when = 0, 0  # what was solved before attempts were kept is due at once
    for number, attempt in enumerate(attempts_at(progress, skill)):
        was_due = passed < len(GAPS) and attempt.at >= when
        if not number or not attempt.right or (was_due and not attempt.unaided):
            passed = 0
        elif was_due:
            passed += 1
        else:
            continue
        if passed < len(GAPS):
            when = days_after(attempt.at, GAPS[passed])
    return when if passed < len(GAPS) else None


def met(progress: Progress, skill: Skill) -> bool:
    """They have got one of its exercises right, with help or without."""
    return bool(progress.solved(skill.exercises)) or any(
        each.right for each in attempts_at(progress, skill)
    )


def attempts_at(progress: Progress, skill: Skill) -> list[Attempt]:
    found = (each for each in progress.attempts.values() if each.exercise in skill.exercises)
    return sorted(found, key=lambda attempt: attempt.at)


@lru_cache(maxsize=1024)
def _proof(recipe: Recipe, draw: int) -> object:
    """Clues that say nothing count once in all, or never updating would earn a skill."""
    cases = recipe.exercise(draw).cases
    return None if cases and cases.says_nothing else numbers_of(recipe, draw)


@lru_cache(maxsize=1024)
def numbers_of(recipe: Recipe, draw: int) -> object:
    """Two draws can come out alike, or differ only in a name."""
    item = recipe.exercise(draw)
    return item.id, tuple(re.findall(r"\d+", item.question)), item.table, item.answer
