"""Earning a skill, and what is due."""

from dataclasses import replace
from functools import reduce

import pytest

from nase_edu.teaching.learners.attempts import HOUR, MOST, Attempt
from nase_edu.teaching.learners.mastery import due, standing, standings
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_file import SIZE_LIMIT, progress_bytes, read_progress
from tests.ours import COURSE, exercise
from tests.support import ROOT

DAY, START = 24 * HOUR, 1_800_000_000
SKILLS = {skill.id: skill for skill in COURSE.skills}
GAME, STORY = "count-a-hundred", "cold-chips"


def attempt(id, draw=0, day=0, right=True, unaided=True):
    return Attempt(id, draw, right, unaided, START + int(day * DAY))


def after(*attempts, **more):
    return reduce(Progress.noted, attempts, Progress(**more))


def earning(skill):
    recipes = (COURSE.recipes[id] for id in skill.exercises)
    recipe = next(each for each in recipes if each.fresh and each.outside)
    return [attempt(recipe.id), attempt(recipe.id, recipe.draw_after(0))]


def due_on(day, progress):
    return [skill.id for skill in due(progress, COURSE, START + day * DAY)]


@pytest.mark.parametrize(
    ("attempts", "stage"),
    [
        ([], "not-begun"),
        ([attempt("no-reply")], "not-begun"),
        ([attempt(STORY, right=False)], "begun"),
        ([attempt(STORY, draw, unaided=False) for draw in range(5)], "begun"),
        ([attempt(STORY)], "one-more"),
        ([attempt(GAME, draw) for draw in range(5)], "one-more-outside"),
        ([attempt(GAME), attempt(STORY)], "earned"),
        ([attempt(STORY), attempt(STORY, 1), attempt(GAME, day=1, right=False)], "earned"),
    ],
)
def test_a_standing(attempts, stage):
    assert standing(after(*attempts), COURSE, SKILLS["count"]).stage == stage


def test_the_same_numbers_count_once_and_fixed_ones_not_at_all():
    first = exercise("no-reply", 1).table
    twin = next(draw for draw in range(2, 999) if exercise("no-reply", draw).table == first)
    twice = after(attempt("no-reply", 1), attempt("no-reply", twin))
    assert standing(twice, COURSE, SKILLS["silence"]).stage == "one-more"
    assert standing(after(attempt("glowing-reviews")), COURSE, SKILLS["selection"]).stage == "begun"


def test_never_updating_earns_nothing():
    lucky = after(attempt("quiet-coach"), attempt("quiet-coach", 1), attempt("lucky-charm"))
    assert standing(lucky, COURSE, SKILLS["silence"]).stage == "one-more"


@pytest.mark.parametrize("skill", COURSE.skills, ids=SKILLS)
def test_each_of_ours_can_be_earned_alone(skill):
    earned = [each.skill for each in standings(after(*earning(skill)), COURSE) if each.earned]
    assert earned == [skill]


def test_what_the_release_called_solved_begins_a_skill_and_is_due_at_once():
    old = read_progress((ROOT / "tests/released/c755d1f/learner/progress.json").read_bytes(), "old")
    solved = [skill for skill in COURSE.skills if old.solved(skill.exercises)]
    assert solved and due(old, COURSE, START) == solved
    assert {standing(old, COURSE, skill).stage for skill in solved} == {"begun"}


def test_reviews_come_after_one_three_and_seven_days_and_then_stop():
    progress, reviewed = after(attempt(STORY)), []
    for day in range(40):
        if due_on(day, progress):
            progress = progress.noted(attempt(STORY, day, day))
            reviewed.append(day)
    assert reviewed == [1, 1 + 3, 1 + 3 + 7]


def test_an_afternoons_work_is_due_next_morning_and_not_that_evening():
    assert [due_on(hours / 24, after(attempt(STORY))) for hours in (7, 17)] == [[], ["count"]]


def test_early_practice_moves_no_review():
    progress = after(attempt(STORY), attempt(STORY, 1, 1), attempt(STORY, 2, 2))
    progress = progress.noted(attempt(STORY, 3, 2, unaided=False))
    assert [due_on(day, progress) for day in (3, 4)] == [[], ["count"]]


@pytest.mark.parametrize("slip", [{"right": False}, {"unaided": False}])
def test_a_slip_brings_a_skill_back_next_day_and_leaves_it_earned(slip):
    progress = after(attempt(STORY), attempt(STORY, 1, 1), attempt(STORY, 2, 4, **slip))
    assert [due_on(day, progress) for day in (4, 5)] == [[], ["count"]]
    assert standing(progress, COURSE, SKILLS["count"]).earned


def test_only_what_was_once_right_is_due_and_the_oldest_first():
    progress = after(attempt(STORY, day=2), attempt("no-reply"), attempt("trick-shot", right=False))
    assert due_on(9, progress) == ["silence", "count"]


def test_years_of_practice_fit_in_the_file_and_lose_no_skill():
    first = after(*(each for skill in COURSE.skills for each in earning(skill)))
    later = [attempt("x" * 80, draw, 1 + draw / 10, draw % 2 == 0) for draw in range(10_000)]
    merged = first.merged(replace(first, attempts={each.id: each for each in later}))
    progress = merged.noted(last := attempt(STORY, 9, 2000, right=False))
    assert len(progress.attempts) == MOST and last.id in progress.attempts
    assert len(progress_bytes(progress)) < SIZE_LIMIT * 0.6
    assert all(each.earned for each in standings(progress, COURSE))
