"""How far a learner has come along a course's road, and which lessons they have closed."""

from collections.abc import Sequence

from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import CLOSING_STEP, Lesson, Step
from nase_edu.teaching.learners.copying import used_up
from nase_edu.teaching.learners.progress import Progress
from nase_edu.upgrades.steps import released_steps

CLOSED = "closed/"  # and a lesson's name, among the learner's places


def next_lesson(progress: Progress, course: Course) -> Lesson | None:
    """The first on the main road after the last closed one. Any that was jumped over comes last."""
    road = course.main_road
    closed = [is_closed(progress, course, lesson) for lesson in road]
    reached = max((at for at, done in enumerate(closed, 1) if done), default=0)
    order = [*range(reached, len(road)), *range(reached)]
    return next((road[at] for at in order if not closed[at]), None)


def is_closed(progress: Progress, course: Course, lesson: Lesson) -> bool:
    """A lesson with no `case_closed` is closed by reaching its end, or solving its exercises."""
    if CLOSED + lesson.name in progress.places or _finished_in_a_release(progress, course, lesson):
        return True
    if lesson.reward is None:
        ending = [step.id for step in lesson.steps[max(len(lesson.core) - 1, 0) :]]
        solved = _done_with(progress, course, course.to_solve(lesson))
        return solved or progress.place_in(lesson) in ending
    # The published course may be left before Python has seen the learner arrive.
    if progress.places.get(lesson.name) == CLOSING_STEP:
        return not still_to_do(progress, course, lesson)
    # In a notebook, no step is ever turned to.
    tried = [each for step in lesson.core for each in _tried(progress, course, lesson, step)]
    return lesson.name not in progress.places and bool(tried) and all(tried)


def with_closed(progress: Progress, lesson: Lesson) -> Progress:
    return progress.turned_to(CLOSED + lesson.name, lesson.name)


def turned_to(progress: Progress, course: Course, lesson: Lesson, step: str) -> Progress:
    """A case that counts as closed because of the learner's place stays so when they move."""
    if is_closed(progress, course, lesson):
        progress = with_closed(progress, lesson)
    return progress.turned_to(lesson.name, step)


def still_to_do(progress: Progress, course: Course, lesson: Lesson) -> Step | None:
    """The first step that was skipped, unless the learner has tried half of the core or more."""
    tasks = {
        step: tried for step in lesson.core if (tried := _tried(progress, course, lesson, step))
    }
    skipped = [step for step, tried in tasks.items() if not any(tried)]
    return skipped[0] if 2 * len(skipped) > len(tasks) else None


def _finished_in_a_release(progress: Progress, course: Course, lesson: Lesson) -> bool:
    then, place = released_steps(lesson.name, lesson.prefix), progress.places.get(lesson.name)
    if place in [*then.core[-1:], *then.further]:
        # Somebody may have skipped to an optional step today, if it still has the same id.
        worked = any(progress.work(id).tries for ids in then.finished_by for id in ids)
        if worked or all(step.id != place for step in lesson.steps):
            return True
    # The opening's one exercise is now asked in another lesson.
    opened = lesson.name != "first_cases" or place in then.core
    return bool(opened) and any(_done_with(progress, course, ids) for ids in then.finished_by)


def _done_with(progress: Progress, course: Course, ids: Sequence[str]) -> bool:
    return bool(ids) and all(
        progress.work(id).solved or used_up(progress, course.recipes[id]) for id in ids
    )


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
