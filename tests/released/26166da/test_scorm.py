"""What a learning platform kept for a pupil opens in a later package.

`scorm.json` has the suspend data of three pupils, and what the release read from each.
"""

import json
from pathlib import Path

import pytest

from nase_edu.hosts.browser.suspend import counted, required, score, unpacked
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.learners import mastery
from tests.ours import COURSE

HERE = Path(__file__).parent
PUPILS = json.loads((HERE / "scorm.json").read_bytes())


@pytest.fixture(params=PUPILS)
def pupil(request):
    taught = load_course(HERE / "course") if request.param == "own course" else COURSE
    then = PUPILS[request.param]
    return unpacked(then["suspend_data"], taught), taught, then


def test_the_score_the_answers_and_the_skills_come_back(pupil):
    progress, taught, then = pupil
    today = counted(taught, *required(taught))
    assert score(progress, taught) == max(then["score"], 100 * progress.solved(today) // len(today))
    for id, facts in then["exercises"].items():
        assert {key: getattr(progress.work(id), key) for key in facts} == facts, id
    for id, answer in then["answers"].items():
        assert answer in (progress.work(id).option, progress.work(id).typed), id
    assert {
        each.skill.id: [each.stage, mastery.due_at(progress, each.skill)]
        for each in mastery.standings(progress, taught)
    } == then["skills"]


def test_checks_cases_predictions_and_places_come_back(pupil):
    progress, _, then = pupil
    assert {
        id: [each.check, each.form, each.score, each.handed_in]
        for id, each in progress.sittings.items()
    } == then["sittings"]
    assert {id: each.score for id, each in progress.results.items()} == then["results"]
    assert (progress.picks, progress.places) == (then["picks"], then["places"])
