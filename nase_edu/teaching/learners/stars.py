"""Why a right answer earned no star."""

from dataclasses import replace

from nase_edu.support.language import english, tr
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.learners.attempts import Attempt
from nase_edu.teaching.learners.fading import Aid
from nase_edu.teaching.learners.mastery import standing
from nase_edu.teaching.learners.progress import Progress

AIDED_BY = {
    "solution": english(
        "This problem earns no star, because you have seen a solution that gives its answer."
    ),
    "last-step": english(
        "This problem earns no star, because the workbench did the first steps for you."
    ),
    "workbench": english(
        "This problem earns no star, because you used the workbench instead of only typing the "
        "answer."
    ),
    "diagram": english("This problem earns no star, because you had help from the diagram."),
    "hint": english("This problem earns no star, because you opened the hint."),
    "choice": english(
        "This problem earns no star, because you have already tried a wrong option of this "
        "question today."
    ),
}


def why_no_star(progress: Progress, course: Course, skill: Skill, id: str) -> str:
    """For an exercise whose present numbers have been got right. Empty if no star is missing."""
    item = course.recipes[id].exercise(progress.work(id).draw)
    if not (first := progress.attempts.get(Attempt(id, item.draw).id)):
        return ""
    now = standing(progress, course, skill)
    others = {key: each for key, each in progress.attempts.items() if key != first.id}
    if now.earned or now.marks > standing(replace(progress, attempts=others), course, skill).marks:
        return ""
    if not first.right:
        return tr("This problem earns no star, because your first answer to it was not right.")
    if not first.unaided:
        helped = english("This problem earns no star, because you had help with it.")
        return tr(AIDED_BY.get(Aid.of(progress, item).aided_by, helped))
    if item.cases and item.cases.says_nothing:
        return tr(
            "This problem earns no star, because you already have one for a clue that tells us "
            "nothing."
        )
    return tr("This problem earns no star, because you already have one for the same numbers.")
