from nase_edu.teaching.course_file import our_course
from nase_edu.teaching.exercise import Exercise
from nase_edu.teaching.recipes.checks import CHECKS, check_items


def exercise(id: str, draw: int = 0) -> Exercise:
    return our_course().recipe(id).exercise(draw)


def exercises(lesson: int | str, draw: int = 0) -> list[Exercise]:
    if lesson in CHECKS:
        return list(check_items(str(lesson)))
    return our_course().exercises(LESSONS[int(lesson) - 1], draw)


LESSONS = our_course().lessons
