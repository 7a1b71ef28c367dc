"""No solution that was seen can be copied, and an exercise with no answer left holds nobody up."""

from dataclasses import replace
from fractions import Fraction
from time import time

import pytest

from nase_edu.panels.exercises.review import Review
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.courses import Skill
from nase_edu.teaching.learners.attempts import Attempt
from nase_edu.teaching.learners.mastery import due_at
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_store import ProgressStore
from nase_edu.teaching.learners.road import next_lesson
from nase_edu.teaching.marking.rounding import percent
from tests.app.support import write_course
from tests.ours import COURSE, LESSONS
from tests.panels.test_review import days_pass, onward
from tests.panels.test_workbench import VARIED, Pupil, bus

OURS = [each for each in COURSE.recipes.values() if not each.in_check]
CLOSE, RARE = bus("40%", "40.1%"), bus("0.0606%", "0.061%")


@pytest.fixture
def store():
    return ProgressStore(MemoryStorage())


def copies(item):
    rounded = [percent(item.answer).removeprefix("about ")] if item.kind == "probability" else []
    return [str(item.answer), *rounded]


def misses(pupil):
    wrong = next(each for each in pupil.item.options if not each.right)
    return pupil.does("answer", value=wrong.label)


def test_every_recipe_has_three_answers_that_do_not_pass_for_each_other_or_is_known_not_to():
    fewer = {}
    for recipe in (each for each in OURS if each.fresh):
        seen = [recipe.exercise()]
        while len(seen) < 3:
            draws = [each.draw for each in seen]
            if (draw := recipe.draw_unlike(draws[-1], draws[:-1])) is None:
                fewer[recipe.id] = len(seen)
                break
            item = recipe.exercise(draw)
            assert not any(item.mark(copy).right for each in seen for copy in copies(each))
            seen.append(item)
        assert recipe.answer_varies == (len(seen) > 1)
    assert fewer == {
        "good-move-lost": 1,
        "random-host": 1,
        "tickets-for-a-fit": 2,
        "test-independence": 2,
    }


@pytest.mark.parametrize(
    ("recipe", "answers"),
    [(VARIED, 5), (COURSE.recipe("one-blind-guess"), 3), (COURSE.recipe("test-independence"), 2)],
)
def test_new_numbers_are_offered_until_every_answer_has_been_shown(store, recipe, answers):
    seen = []
    for left in reversed(range(answers)):
        pupil = Pupil(store, recipe, "bare")
        assert not any(pupil.item.mark(each).right for each in seen)
        assert pupil.panel.has_other_answer == bool(left)
        seen += copies(pupil.item)
        assert ("fresh" in misses(pupil).does("solution").view["buttons"]) == bool(left)
    assert not Pupil(store, recipe).types().solved


@pytest.mark.parametrize("recipe", [*(it for it in OURS if it.one_answer), CLOSE, RARE])
def test_with_one_answer_there_is_no_offer_and_the_draws_keep_their_numbers(store, recipe):
    first, later = recipe.exercise(), [recipe.exercise(draw) for draw in range(1, 20)]
    assert all(each.mark(copies(first)[-1]).right for each in later)
    assert all(each.question != first.question for each in later)
    assert not recipe.answer_varies and "fresh" not in Pupil(store, recipe).view["buttons"]
    misses(Pupil(store, recipe, "bare")).does("solution").does("fresh")
    assert not Pupil(store, recipe).types().solved


@pytest.mark.parametrize("aid", [{"solution": 0}, {}, {"solutions": ["x", -1, None]}])
def test_a_solution_seen_in_an_earlier_release_is_not_copied_either(store, aid):
    work = Work(1, solution_seen=True, draw=7, aid=aid)
    store.update(lambda _: Progress({"random-host": work}))
    pupil = Pupil(store, COURSE.recipe("random-host"), "bare").types()
    assert pupil.item.draw == 7 and not pupil.solved and pupil.attempts == [(True, False)]


def test_a_lesson_is_finished_though_an_exercise_can_no_longer_be_solved(store, tmp_path):
    course = load_course(write_course(tmp_path, "", 'course.ask("which-way-round")'))
    pupil = misses(Pupil(store, COURSE.recipe("which-way-round")))
    assert next_lesson(store.read(), course)
    pupil.does("solution")
    assert not next_lesson(store.read(), course) and not pupil.solved


def practising(store, recipe):
    recipe = replace(recipe, outside=True)
    skill = Skill("it", "It", LESSONS[0].name, (recipe.id,))
    panel = Review(store, replace(COURSE, recipes={recipe.id: recipe}, skills=(skill,)), True)
    panel.act("pick", {"value": "it"})
    return panel, skill


def does(panel, kind, **move):
    assert panel.answer({"kind": kind, "key": panel.shown["view"]["key"]} | move) == ""


def answers(panel, recipe, right=True):
    item = recipe.exercise(int(panel.shown["view"]["key"].split()[-1]))
    does(panel, "answer", value=next(each.label for each in item.options if each.right == right))
    return item.answer


def told(panel):
    frame = panel.shown["frame"]
    return frame["standing"]["marks"], frame["noStar"].partition("because ")[2]


def test_practice_avoids_every_solution_seen_until_none_is_left_and_then_waits_a_day(store):
    misses(Pupil(store, VARIED, "bare")).does("solution")
    (panel, _), seen = practising(store, VARIED), [Fraction(4, 7)]
    for _ in range(4):
        seen.append(answers(panel, VARIED, right=False))
        does(panel, "solution")
        onward(panel)
    assert len(set(seen)) == 5
    answers(panel, VARIED)
    assert told(panel) == (0, "you have seen a solution that gives its answer.")
    assert not Pupil(store, VARIED, "bare").types().solved
    days_pass(store, 1)
    store.update(lambda now: now.noted(Attempt("other", right=True, at=int(time()), help="bare")))
    onward(panel)
    answers(panel, VARIED)
    assert told(panel) == (1, "")


def test_trying_every_option_earns_no_star_and_passes_no_review(store):
    recipe = COURSE.recipe("test-independence")
    panel, skill = practising(store, recipe)
    answers(panel, recipe, right=False)
    assert told(panel) == (0, "")
    answers(panel, recipe)
    assert told(panel) == (0, "your first answer to it was not right.")
    onward(panel)
    answers(panel, recipe)
    assert told(panel) == (0, "you have already tried a wrong option of this question today.")
    missed = min(each.at for each in store.read().attempts.values())
    assert due_at(store.read(), skill) < missed + 24 * 3600
    days_pass(store, 1)
    onward(panel)
    answers(panel, recipe)
    assert told(panel) == (1, "")


def test_a_right_answer_with_no_star_is_told_why(store):
    recipe = COURSE.recipe("lucky-charm")
    (panel, _), reasons = practising(store, recipe), []
    for move in ["", "hint", "bench", "", ""]:
        if move:
            does(panel, move)
        answers(panel, recipe)
        reasons.append(told(panel))
        assert told(practising(store, recipe)[0]) == reasons[-1]
        onward(panel)
        assert told(panel)[1] == ""
    assert reasons == [
        (0, "the workbench did the first steps for you."),
        (0, "you opened the hint."),
        (0, "you used the workbench instead of only typing the answer."),
        (1, ""),
        (1, "you already have one for a clue that tells us nothing."),
    ]
