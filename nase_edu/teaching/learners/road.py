"""How far a learner has come along a course's road, and which lessons they have closed."""

from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson, Step
from nase_edu.teaching.learners.progress import Progress

CLOSED = "closed/"  # and a lesson's name, among the learner's places


def is_closed(progress: Progress, lesson: Lesson) -> bool:
    return CLOSED + lesson.name in progress.places


def with_closed(progress: Progress, lesson: Lesson) -> Progress:
    return progress.turned_to(CLOSED + lesson.name, lesson.core[-1].id)


def still_to_do(progress: Progress, course: Course, lesson: Lesson) -> Step | None:
    """The first step that was skipped, unless the learner has tried half of the core or more."""
    tasks = {
        step: tried for step in lesson.core if (tried := _tried(progress, course, lesson, step))
    }
    skipped = [step for step, tried in tasks.items() if not any(tried)]
    return skipped[0] if 2 * len(skipped) > len(tasks) else None


def _tried(progress: Progress, course: Course, lesson: Lesson, step: Step) -> list[bool]:
    """For each of a step's tasks that leaves a trace: whether it was tried."""
    tried = []
    for cell in step.cells:
        for call, id in (each for each in cell.calls if each[1]):
            if call == "predict":
                tried.append(lesson.prefix + id in progress.predictions)
            elif call == "tap":
                tried.append(f"taps/{lesson.prefix}{id}" in progress.places)
            elif call == "ask" and (recipe := course.find(id, lesson.prefix)):
                work = progress.work(recipe.id)
                tried += [] if cell.works_an_example else [bool(work.tries or work.solution_seen)]
    return tried
