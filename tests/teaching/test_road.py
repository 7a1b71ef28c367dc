"""The main road and the side roads, and closing a case."""

from functools import reduce

import pytest

from nase_edu.hosts.player.player import Player
from nase_edu.panels.lesson.closing import Closing
from nase_edu.panels.lesson.journey import Journey
from nase_edu.support.errors import BadInput
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.learners import road
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress import Progress
from tests.app.support import write_course
from tests.ours import COURSE

MAIN = ["first_cases", "02_inspector", "03_hundred_cases", "04_unchosen_die", "05_clue_after_clue"]
CELLS = [
    'course.say("Hello!")',
    *(f'course.predict("{key}", "Which?", {{"This": ("Yes!", "caught")}})' for key in "abc"),
    'mo.md("That is all.")',
    'course.case_closed("hat", "Well done!")',
    "course.going_further()",
    'course.ask("half-marks")',
]


def after_closing(*names):
    progress = reduce(road.with_closed, map(COURSE.pages.get, names), Progress())
    return getattr(road.next_lesson(progress, COURSE), "name", None)


def test_the_main_road_passes_the_side_roads_and_leads_to_the_opponents():
    assert [after_closing(*MAIN[:closed]) for closed in range(6)] == [*MAIN, None]
    assert [COURSE.after_page(name).name for name in MAIN] == [*MAIN[1:], "cases"]
    assert COURSE.after_page("06_bits") is None and after_closing("06_bits") == MAIN[0]


def test_a_case_that_was_jumped_over_comes_last():
    assert after_closing(MAIN[2]) == MAIN[3] and after_closing(*MAIN[2:]) == MAIN[0]


def test_a_course_of_ones_own_has_side_roads_too(tmp_path):
    lessons = 'lessons = ["nase/06_bits", "nase/01_play", "nase/09_exam"]\n'
    roads = 'side_roads = ["nase/01_play"]\nfinale = "play"'
    course = load_course(write_course(tmp_path, lessons + roads))
    assert [course.after_page(it.name).name for it in course.main_road] == ["09_exam", "play"]
    assert [each.number for each in course.lessons] == [1, 2, 3]
    for wrong, told in {
        'side_roads = ["nase/02_inspector"]': "is not in “lessons”",
        'side_roads = ["06_bits", "01_play", "09_exam"]': "Leave at least one",
        'finale = "nase/06_bits"': "neither in “tools”",
    }.items():
        with pytest.raises(BadInput, match=told):
            load_course(write_course(tmp_path, lessons + wrong))


def test_a_reward_waits_until_half_of_the_case_has_been_tried(tmp_path):
    course = load_course(write_course(tmp_path, "", *CELLS))
    (lesson,), learner = course.lessons, Learner(MemoryStorage())
    assert [step.id for step in lesson.core] == ["a", "b", "c", "step.4", "case-closed"]
    player, store = Player(course, lesson, learner, lambda _: None), learner.progress(course)
    (said, first), (second,), *_, (closing,) = map(player.blocks, lesson.core)
    assert "Hello!" in said and isinstance(closing, Closing)

    def arrive():
        player.hear({"place": "case-closed"})
        closing.act("arrive", {})
        (listed,) = Journey(store, course, {}).shown["view"]["steps"]
        assert listed["closed"] == closing.shown["done"]
        return closing.shown["view"]

    assert arrive()["skipped"] == "a" and "Well done!" not in arrive()["says"]
    first.act("predict", {"value": 0})
    assert arrive()["skipped"] == "b"
    player.hear({"place": "b"})
    second.act("predict", {"value": 0})
    assert not road.is_closed(store.read(), course, lesson)
    assert arrive()["skipped"] is None and "Well done!" in arrive()["says"]
    player.hear({"place": "a"})
    assert road.next_lesson(store.read(), course) is None


def test_in_a_notebook_a_case_is_closed_by_trying_all_of_it(tmp_path):
    course, progress = load_course(write_course(tmp_path, "", *CELLS)), Progress()
    for key in "abc":
        assert road.next_lesson(progress, course)
        progress = progress.predicted(f"own/{key}", ["This"], 0)
    assert road.next_lesson(progress, course) is None
