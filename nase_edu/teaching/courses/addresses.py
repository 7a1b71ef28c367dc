"""Where a step's address leads once the step has gone from its lesson."""

from collections.abc import Iterator, Sequence

from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson, Step
from nase_edu.upgrades.progress import footer_step
from nase_edu.upgrades.steps import REPLACED, released_steps


def former_steps(lesson: Lesson) -> dict[str, str]:
    """For each id that the lesson no longer has, the step of its own that stands in its place."""
    then, ids = released_steps(lesson.name, lesson.prefix), [step.id for step in lesson.steps]
    if not then.core:
        return {footer_step(len(ids)): ids[-1]}
    further = lesson.steps[len(lesson.core) :] or lesson.core[-1:]
    former = dict(_in_order(then.core, lesson.core[:-1])) | dict(_in_order(then.further, further))
    former[then.core[-1]] = lesson.core[-1].id
    former |= {
        old: new for old, (page, new) in _replaced(lesson) if page == lesson.name and new in ids
    }
    return {old: new for old, new in former.items() if old not in ids}


def steps_elsewhere(course: Course, lesson: Lesson) -> dict[str, tuple[str, str]]:
    """Those of its former steps that another of our lessons now has: that lesson, and the step."""
    ours = [(it.name, step.id) for it in course.taught if not it.prefix for step in it.steps]
    found = {id: (page, id) for page, id in ours} | dict(_replaced(lesson))
    moved = {old: found[old] for old in former_steps(lesson) if found.get(old) in ours}
    return {old: new for old, new in moved.items() if new[0] != lesson.name}


def _in_order(then: Sequence[str], steps: Sequence[Step]) -> Iterator[tuple[str, str]]:
    """Each old id leads to what follows the last step before it that is still there."""
    ids, at = [step.id for step in steps], 0
    for old in then:
        at = min(ids.index(old) + 1, len(ids) - 1) if old in ids else at
        yield old, ids[at]


def _replaced(lesson: Lesson) -> Iterator[tuple[str, tuple[str, str]]]:
    for old, new in REPLACED.items():
        (was_in, old_id), (page, id) = old.split("#"), new.split("#")
        if was_in == lesson.name:
            yield old_id, (page, id)
