"""The workbench's last step: a built fraction is exact, and a slip has one name, built or typed."""

from fractions import Fraction
from itertools import combinations

import pytest

from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.exercises.workbench import count_of, mark_fraction
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.ours import COURSE
from tests.panels.test_workbench import Pupil, bus

OURS = [each for each in COURSE.recipes.values() if not each.in_check]
COUNTED = [each for each in OURS if each.exercise().cases]


def fractions(count):
    """Any tile goes on top. Below go one or two, or any that make a round number."""
    tiles, sums = list(count.numbers.values()), {0}
    for tile in tiles:
        sums |= {each + tile for each in sums}
    bottoms = {*tiles, *map(sum, combinations(tiles, 2)), *(n for n in sums if n % 50 == 0)}
    return [(top, bottom) for top in set(tiles) for bottom in bottoms - {0} if top <= bottom]


def test_no_wrong_fraction_is_stored_as_text_that_is_right():
    """Those within a tenth of the answer are marked. Any further off are no rounding of it."""
    for recipe in [*COUNTED, bus("0.01%"), bus("1/3")]:
        count = count_of(item := recipe.exercise())
        for top, bottom in fractions(count):
            if abs(top / bottom / item.answer - 1) < 0.1:
                verdict, typed = mark_fraction(item, count, top, bottom)
                right = top * sum(count.kept) == bottom * count.kept[0]
                assert verdict.right == item.mark(typed).right == right, (item.id, top, bottom)
                assert right or verdict.mistake


@pytest.mark.parametrize(
    ("id", "top", "answer"), [("paw-passed-over", 28, "2/7"), ("last-slice", 61, "8/13")]
)
def test_a_fraction_of_all_hundred_cases_is_no_rounded_answer(id, top, answer):
    recipe, store = COURSE.recipe(id), ProgressStore(MemoryStorage())
    pupil, count = Pupil(store, recipe, "last-step"), count_of(recipe.exercise())
    while pupil.bench["done"]:
        pupil.does("step")
    (tile,) = (name for name, n in count.numbers.items() if n == top)
    assert pupil.item.answer == Fraction(answer) and count.total == 100
    pupil.does("step", top=[tile], chosen=["all"])
    assert pupil.bench["verdict"]["slip"] == "You counted out of all of them"
    reloaded = Pupil(store, recipe)
    assert not (reloaded.view["typed"] or reloaded.bench["done"] or reloaded.solved)
    reloaded.does("step", top=["in-1-0"], chosen=["all"])
    assert reloaded.view["typed"] == f"{count.kept[0]}/100"
    assert reloaded.builds().solved and reloaded.attempts == [(False, False)]


def test_what_the_workbench_names_is_named_when_typed():
    odds = 0
    for item in (each.exercise() for each in COUNTED):
        count = count_of(item)
        mine, kept = count.kept[0], sum(count.kept)
        known = {each.value: each.slip.id for each in item.mistakes} | {item.answer: None}
        for slip, top, bottom in [("odds", mine, kept - mine), ("opposite", kept - mine, kept)]:
            if bottom and top != bottom and Fraction(top, bottom) not in known:
                assert item.mark(f"{top}/{bottom}").mistake.slip.id == slip, item.id
                odds += slip == "odds"
        assert len(item.options) == len(item.mistakes) + 1
    assert odds > 38


def test_a_rounded_slip_is_named_and_a_rough_answer_is_still_asked_about():
    item = COURSE.recipe("paw-passed-over").exercise()
    assert item.mark("71%").mistake.slip.id == "opposite"
    assert item.mark("0.3").status == "unclear"
