"""What holds for each mystery on the main road, however it is played."""

import re
from random import Random

import pytest

from nase_edu.hosts.browser.session import BrowserPlayer
from nase_edu.panels.lesson.beat import Beat
from tests.lessons.reading import words
from tests.ours import COURSE
from tests.publishing.test_publishing import panels_of

from nase_course.pictures.line_up import LineUp, Suspect

LESSONS = [COURSE.pages[it] for it in ("03_hundred_cases", "04_unchosen_die", "05_clue_after_clue")]
NOT_SAID = re.compile(r"\b(target|beliefs?|cases|bits|suits|lesson|likelihood)\b", re.I)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@each_lesson
def test_a_careless_reader_reaches_the_end_of_every_beat_in_plain_short_speeches(lesson):
    luck = Random(0)
    for beat in (each for each in panels_of(BrowserPlayer, lesson) if isinstance(each, Beat)):
        for _ in range(6):
            taps = []
            while True:
                moment = beat.moment_after(taps)
                assert len(moment.says.split()) <= 32, moment.says
                assert not NOT_SAID.search(moment.says + words(moment.view()["picture"]))
                assert bool(moment.choices) != moment.done and len(taps) < 200
                if moment.done:
                    break
                taps.append(luck.choice(moment.buttons or moment.choices))


@each_lesson
def test_a_core_has_one_round_and_one_exercise_and_he_leads_into_every_exercise(lesson):
    for step in lesson.steps:
        assert not step.asked or "say" in [name for cell in step.cells for name, _ in cell.calls]
    calls = [name for step in lesson.core for cell in step.cells for name, _ in cell.calls]
    tasks = [name for name in calls if name in ("tap", "ask", "case")]
    assert (tasks.count("ask"), tasks.count("case"), tasks[0], tasks[-1]) == (1, 1, "tap", "tap")
    skills = [each for each in COURSE.skills if each.lesson == lesson.name]
    assert skills and all({*lesson.asked} & {*each.exercises} for each in skills)


def test_a_pile_that_does_not_split_into_whole_times_is_refused():
    line_up = LineUp([Suspect("Pip", "pip", share=(1, 3), times=50)]).counted()
    with pytest.raises(ValueError, match="Pip: 50 times"):
        line_up.chance("Pip")
