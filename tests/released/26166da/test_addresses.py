"""Every step that the release had still leads somewhere, and what was finished stays finished."""

import json
from pathlib import Path

import pytest

from nase_edu.teaching.courses.addresses import former_steps, steps_elsewhere
from nase_edu.teaching.learners import road
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.upgrades.steps import REPLACED
from tests.ours import COURSE

THEN = json.loads((Path(__file__).parent / "steps.json").read_bytes())
STEPS = {lesson.name: [step.id for step in lesson.steps] for lesson in COURSE.taught}
each_lesson = pytest.mark.parametrize("lesson", COURSE.taught, ids=lambda lesson: lesson.name)


@each_lesson
def test_an_address_leads_to_its_step_or_to_the_same_part_of_its_lesson(lesson):
    then, former = THEN[lesson.name], former_steps(lesson)
    core, elsewhere = [step.id for step in lesson.core], steps_elsewhere(COURSE, lesson)
    assert not [id for id in STEPS[lesson.name] if id.startswith("step.")]
    for id in {*then["core"], *then["further"]} - {*STEPS[lesson.name]}:
        assert former[id] in STEPS[lesson.name]
        if replacement := REPLACED.get(f"{lesson.name}#{id}"):
            assert "#".join(elsewhere.get(id, (lesson.name, former[id]))) == replacement
        else:
            assert (former[id] in core) == (id in then["core"]), id
        if any(id in steps for steps in STEPS.values()):
            assert elsewhere[id][1] == id
    assert all(id in STEPS[page] for page, id in elsewhere.values())
    assert former[then["core"][-1]] == core[-1]


@each_lesson
def test_a_lesson_is_closed_just_if_its_stored_place_had_finished_it(lesson):
    then = THEN[lesson.name]
    for number, id in enumerate([*then["core"], *then["further"]], 1):
        progress = Progress({then["to_solve"][0]: Work(1)}, places={lesson.name: id})
        assert progress.place_in(lesson) in STEPS[lesson.name]
        finished = number >= len(then["core"])
        assert road.is_closed(progress, COURSE, lesson) == finished, id
        moved = road.turned_to(progress, COURSE, lesson, lesson.steps[0].id)
        assert road.is_closed(moved, COURSE, lesson) == finished, id


@each_lesson
def test_a_lesson_whose_exercises_were_solved_is_closed(lesson):
    then = THEN[lesson.name]
    solved = dict.fromkeys(then["to_solve"], Work(1, solved=True))
    assert road.is_closed(Progress(solved, places={lesson.name: then["core"][0]}), COURSE, lesson)
