"""The day's review and a skill's practice, move by move."""

from dataclasses import replace

import pytest

from nase_edu.panels.exercises.questions import Question
from nase_edu.panels.exercises.review import Review
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.attempts import HOUR, Attempt
from nase_edu.teaching.learners.mastery import numbers_of
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.ours import COURSE, exercise

SKILL_OF = {id: skill.id for skill in COURSE.skills for id in skill.exercises}


@pytest.fixture
def store():
    return ProgressStore(MemoryStorage())


def learnt(store, *ids):
    """Long ago."""
    for at, id in enumerate(ids, 1):
        store.update(lambda progress, id=id, at=at: progress.noted(Attempt(id, 0, True, True, at)))


def days_pass(store, days):
    def earlier(log):
        return {id: replace(e, at=max(e.at - days * 24 * HOUR, 0)) for id, e in log.items()}

    store.update(lambda p: replace(p, attempts=earlier(p.attempts), drills=earlier(p.drills)))


def asked(panel):
    id, draw = panel.shown["view"]["key"].split()
    return exercise(id, int(draw))


def answer(panel, right=True):
    item = asked(panel)
    value = item.answer if right else item.mistakes[0].value
    assert not panel.answer(
        {"kind": "answer", "key": panel.shown["view"]["key"], "value": str(value)}
    )
    return item


def onward(panel):
    panel.act("next", {"of": panel.shown["frame"]["of"]})


def reviewed(panel, right=True):
    items = []
    while panel.shown["view"]:
        items.append(answer(panel, right))
        onward(panel)
    return items


def is_blank(panel):
    return not (panel.shown["view"] or panel.shown["frame"] or panel.still())


def test_with_nothing_due_there_is_nothing_and_nothing_is_written(store):
    assert is_blank(Review(store, COURSE)) and store.storage.read(store.name, 1) is None


def test_three_untitled_problems_mix_the_skills_and_then_rest(store):
    learnt(store, "head-start", "silent-dog", "trick-coin", "trick-shot")
    panel = Review(store, COURSE)
    shown = str([panel.shown["frame"], panel.shown["view"]["heading"]])
    assert asked(panel).title not in shown and not any(s.name in shown for s in COURSE.skills)
    items = reviewed(panel)
    assert [SKILL_OF[item.id] for item in items] == ["base-rate", "silence", "carry"]
    assert all(item.outside and item.draw for item in items)
    assert panel.shown["frame"]["note"].endswith("The next one is tomorrow.")
    assert is_blank(Review(store, COURSE))
    days_pass(store, 1)
    assert SKILL_OF[asked(Review(store, COURSE)).id] == "risk"


@pytest.mark.parametrize(("right", "days"), [(True, 3), (False, 1)])
def test_one_skill_gives_three_stories_and_returns_when_it_says(store, right, days):
    learnt(store, "silent-dog")
    panel = Review(store, COURSE)
    assert len({item.id for item in reviewed(panel, right)}) == 3
    assert ("in 3 days" if right else "tomorrow") in panel.shown["frame"]["note"]
    for _ in range(days):
        assert is_blank(Review(store, COURSE))
        days_pass(store, 1)
    assert Review(store, COURSE).shown["view"]


def test_not_today_lasts_until_tomorrow(store):
    learnt(store, "silent-dog")
    panel = Review(store, COURSE)
    panel.act("skip", {})
    assert is_blank(panel) and is_blank(Review(store, COURSE))
    days_pass(store, 1)
    assert Review(store, COURSE).shown["frame"]["of"] == 1


def test_a_reload_a_second_tap_and_a_second_tab_lose_no_problem(store):
    learnt(store, "silent-dog")
    panel, tab = Review(store, COURSE), Review(store, COURSE)
    first = asked(panel)
    onward(panel)
    assert asked(panel) == asked(tab) == first
    answer(panel)
    for each in (panel, panel, tab):
        each.act("next", {"of": 1})
    assert [each.shown["frame"]["of"] for each in (panel, tab, Review(store, COURSE))] == [2] * 3


def test_a_lessons_own_question_is_left_as_it_was(store):
    learnt(store, "no-reply")
    lesson = Question(store, COURSE.recipe("silent-dog"), "bare")
    answer(lesson, right=False)
    days_pass(store, 1)
    before = store.read().work("silent-dog")
    panel = Review(store, COURSE, practice=True)
    panel.act("pick", {"value": "silence"})
    while answer(panel).id != "silent-dog":
        onward(panel)
    assert store.read().work("silent-dog") == before


@pytest.mark.parametrize("skill", COURSE.skills, ids=lambda skill: skill.id)
def test_practice_earns_any_skill_on_numbers_that_do_not_repeat(store, skill):
    panel = Review(store, COURSE, practice=True)
    assert [each["id"] for each in panel.shown["frame"]["skills"]] == [s.id for s in COURSE.skills]
    panel.act("pick", {"value": skill.id})
    items = []
    for _ in range(5):
        items.append(answer(panel))
        onward(panel)
    assert panel.shown["frame"]["standing"]["words"] == "You have earned this skill."
    assert len({numbers_of(COURSE.recipe(item.id), item.draw) for item in items}) == 5
    assert {SKILL_OF[item.id] for item in items} == {skill.id}
    assert items[0].id != items[1].id
