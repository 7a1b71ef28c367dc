"""The workbench's marking, its fading help, and what earns “solved” and “unaided”."""

import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from nase_edu.figures.cast import portrait
from nase_edu.panels.exercises.bench import bench_view, marked
from nase_edu.panels.exercises.questions import Question
from nase_edu.support.errors import BadInput
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.authored import exercise_in_cell
from nase_edu.teaching.exercises.workbench import Count, count_of, name_fraction
from nase_edu.teaching.learners.fading import next_help
from nase_edu.teaching.learners.progress_store import ProgressStore

BUS = {"id": "bus", "title": "Bus", "kind": "bayes", "question": "{a.prior}?", "ask": "a"}
BUS |= {"seen": "she is late", "stories": {"b": {"story": "she cycled", "chance": "10%"}}}
LATE = Count(("bus", "bike"), ("late",), ((40, 60), (8, 6)))
TWICE = Count(("bus", "bike"), ("late", "wet"), ((40, 60), (20, 30), (5, 3)))


def bus(*priors):
    story = {"story": "she took the bus", "prior": list(priors), "chance": "20%"}
    return exercise_in_cell(BUS | {"stories": {"a": story} | BUS["stories"]}, "own/")


VARIED, FIXED = bus("40%", "30%", "50%", "60%", "70%"), bus("40%")


@pytest.fixture
def store():
    return ProgressStore(MemoryStorage())


class Pupil:
    """With one page open. A new one on the same storage is a reload."""

    def __init__(self, store, recipe=VARIED, help=None):
        self.store, self.recipe = ProgressStore(store.storage), recipe
        self.panel = Question(self.store, recipe, help)

    view = property(lambda self: self.panel.shown["view"])
    bench = property(lambda self: self.view["bench"])
    item = property(lambda self: self.recipe.exercise(int(self.view["key"].split()[-1])))
    solved = property(lambda self: self.store.read().work(self.recipe.id).solved)
    attempts = property(
        lambda self: [(each.right, each.unaided) for each in self.store.read().attempts.values()]
    )

    def does(self, kind, **move):
        at = self.bench and self.bench["at"]
        assert self.panel.answer({"kind": kind, "key": self.view["key"], "at": at} | move) == ""
        return self

    def types(self, right=True):
        return self.does("answer", value=str(self.item.answer) if right else "1/997")

    def builds(self):
        count = count_of(self.item)
        kept = [f"in-{len(count.clues)}-{place}" for place in range(len(count.stories))]
        chosen = {
            "pick": [count.cards.index(clue) for clue in count.clues],
            "keep": sorted(count.ruled_out),
            "fraction": kept,
        }
        for _ in count.steps[self.bench["at"] :]:
            self.does(
                "step", values=count.numbers, chosen=chosen.get(self.bench["step"]), top=kept[:1]
            )
        return self


def test_every_count_of_ours_can_be_built_and_gives_its_exercises_answer():
    ours = (each for each in our_course().recipes.values() if not each.in_check)
    counted = [each for each in ours if each.exercise().cases]
    assert len(counted) > 60
    for recipe in counted:
        for item in map(recipe.exercise, range(3)):
            levels, cases = count_of(item).levels, item.cases
            assert Fraction(levels[-1][0], sum(levels[-1])) == item.answer, item.id
            assert [Fraction(n, cases.total) for n in levels[-1]] == cases.joint, item.id
        assert Pupil(ProgressStore(MemoryStorage()), recipe, "frame").builds().solved, recipe.id


def counts(level, *numbers):
    return {"values": {f"in-{level}-{place}": str(n) for place, n in enumerate(numbers)}}


@pytest.mark.parametrize(
    "count, at, move, expected",
    [
        (LATE, 0, {"chosen": ["1"]}, "reversed"),
        (LATE, 0, {"chosen": []}, "unclear"),
        (TWICE, 0, {"chosen": ["2"]}, "one-step"),
        (LATE, 1, counts(0, 50), "base-rate"),
        (LATE, 1, counts(0, 60), "wrong-story"),
        (LATE, 1, counts(0, 20), "reversed"),
        (LATE, 1, counts(0, 41), "wrong"),
        *((LATE, 1, counts(0, odd), "unclear") for odd in ["", 101, -4, 0.4, "4e1", "9" * 5000]),
        (LATE, 1, {"values": None}, "unclear"),
        (LATE, 2, counts(1, 20, 10), "all-cases"),
        (LATE, 2, counts(1, 32, 54), "backwards"),
        (LATE, 2, counts(1, 8, 0), "missed-cases"),
        (LATE, 2, counts(1, 40, 6), "certain"),
        (LATE, 2, counts(1, 8, 12), "wrong-story"),
        (TWICE, 3, counts(2, 10, 6), "afresh"),
        (LATE, 3, {"chosen": ["in-1-1", "out-1-1"]}, "reversed"),
        (LATE, 3, {"chosen": ["in-1-0", "in-1-1"]}, "backwards"),
        (LATE, 3, {"chosen": ["out-1-0", "in-1-1", "out-1-1"]}, "missed-cases"),
        (LATE, 3, {"chosen": ["out-1-0"]}, "all-cases"),
        (LATE, 3, {"chosen": []}, "unclear"),
    ],
)
def test_a_slip_in_a_step_is_named(count, at, move, expected):
    verdict = marked(count, at, move)
    assert (verdict.mistake.slip.id if verdict.mistake else verdict.status) == expected


def test_a_wrong_fraction_is_named():
    names = [name_fraction(LATE, *parts).mistake.slip.id for parts in [(8, 6), (6, 14), (8, 100)]]
    assert names == ["odds", "opposite", "all-cases"]


def test_a_step_still_to_do_holds_none_of_its_answer():
    count = Count(("a", "b"), ("x", "y"), ((437, 563), (211, 149), (97, 83)))
    for at in (0, 1, 2, 3):
        sent = set(map(int, re.findall(r"\d+", json.dumps(bench_view(count, at, False, at)))))
        assert not sent & {n for level in count.levels[max(at - 1, 0) :] for n in level}


def test_help_fades_with_success_and_returns_after_a_slip(store):
    pupil, levels = Pupil(store), []
    for work in [pupil.builds, pupil.builds, pupil.types, lambda: pupil.types(False), pupil.types]:
        levels.append(
            "bare" if not pupil.bench else "last-step" if pupil.bench["done"] else "frame"
        )
        work().does("fresh")
    assert levels == ["last-step", "frame", "bare", "bare", "frame"]
    assert pupil.attempts == [
        (True, False),
        (True, False),
        (True, True),
        (False, True),
        (True, True),
    ]


def test_a_slip_on_the_way_keeps_the_frame_and_a_step_can_be_shown(store):
    pupil = Pupil(store, help="frame").does("step", chosen=["0"])
    assert (
        pupil.bench["verdict"]["slip"] == "You turned the question round" and pupil.bench["stuck"]
    )
    assert pupil.does("show").bench["done"] and not pupil.does("step").bench["done"]
    assert Pupil(store).bench["at"] == 1
    assert pupil.builds().solved and next_help(store.read()) == "frame"


def test_the_inspectors_mood_follows_his_latest_verdict(store):
    pupil = Pupil(store, help="frame")
    assert pupil.view["face"] == portrait(mood="calm")
    assert pupil.does("step", chosen=["0"]).view["face"] == portrait(mood="thinking")
    assert pupil.types().view["face"] == portrait(mood="delighted")


def test_other_exercises_do_not_fade_the_help(store):
    assert Pupil(store, our_course().recipe("which-way-round")).types().attempts == [(True, True)]
    assert next_help(store.read()) == "last-step"


@pytest.mark.parametrize("help", ["hint", "bench"])
def test_help_that_was_asked_for_is_remembered_through_a_reload(store, help):
    Pupil(store, help="bare").does(help)
    pupil = Pupil(store, help="bare")
    assert bool(pupil.bench) == (help == "bench")
    assert pupil.types().attempts == [(True, False)]
    assert pupil.does("fresh").types().attempts[1] == (True, True)


def test_only_the_first_clear_answer_is_an_attempt(store):
    pupil = Pupil(store, help="bare").does("answer", value="what?").types(False).types()
    assert pupil.attempts == [(False, True)] and pupil.solved


def test_a_solution_means_new_numbers_and_cannot_be_copied(store):
    two = bus("40%", "30%")
    pupil, other_tab = Pupil(store, two, "bare"), Pupil(store, two, "bare")
    pupil.types(False).does("solution")
    assert "4/7" in pupil.bench["result"] and pupil.view["closed"] and pupil.panel.shown["done"]
    assert not pupil.types().solved and not other_tab.types().solved
    assert Pupil(store, two).item == pupil.does("fresh").item == two.exercise(1)
    assert "fresh" not in pupil.view["buttons"]  # the first numbers would come round again
    assert pupil.does("fresh").item == two.exercise(1) and pupil.attempts == [(False, True)]
    assert pupil.types().solved
    assert "✓ solved" in pupil.does("solution").view["kicker"]


def test_with_no_other_numbers_a_solution_leaves_only_practice(store):
    Pupil(store, FIXED).types(False).does("solution")
    pupil = Pupil(store, FIXED).types()
    assert pupil.view["verdict"]["status"] == "right" and "practice" in pupil.view["after"]
    assert not pupil.solved


def test_a_worked_example_is_done_once_walked_through(store):
    pupil = Pupil(store, help="worked")
    assert not pupil.types().solved and pupil.does("look", at=4).bench["at"] == 0
    assert pupil.does("step").does("step", at=0).bench["at"] == 1  # a second tap
    assert not pupil.does("step").does("step").panel.shown["done"]
    assert pupil.does("step").panel.shown["done"] and pupil.attempts == []
    assert Pupil(store, help="worked").panel.shown["done"]
    assert pupil.does("fresh").item.answer != Fraction(4, 7) and pupil.builds().solved


def test_a_reload_keeps_the_place_in_a_worked_example_and_in_the_try_after_it(store):
    Pupil(store, help="worked").does("step").does("step")
    pupil = Pupil(store, help="worked")
    assert pupil.bench["at"] == 2 and not pupil.panel.shown["done"]
    pupil.does("step").does("step")
    pupil = Pupil(store, help="worked")
    assert pupil.bench["at"] == 4 and pupil.view["buttons"] == {"fresh": "Try one yourself"}
    own = pupil.does("fresh").types(False).item
    pupil = Pupil(store, help="worked")
    assert pupil.item == own and pupil.view["typed"] == "1/997"
    assert pupil.does("example").item.draw == 0 and pupil.bench["at"] == 0
    assert pupil.does("fresh").item == own and pupil.types().solved


def test_a_problem_too_big_to_lay_out_is_asked_bare_and_worked_in_words(store):
    stories = {name: {"prior": "20%", "chance": f"{n}0%"} for n, name in enumerate("abcde", 1)}
    recipe = exercise_in_cell(BUS | {"stories": stories}, "own/")
    assert Pupil(store, recipe, "frame").bench is None
    pupil = Pupil(store, recipe, "worked").does("solution")
    assert "1/15" in pupil.view["after"] and pupil.panel.shown["done"]


def test_a_very_rare_thing_is_drawn_with_several_cases_to_a_dot():
    count = count_of(bus("0.01%").exercise())
    grid = dict(bench_view(count, 3, True, 3)["pictures"])["Grid"]
    assert count.total == 100_000 and "up to 100 times" in grid and grid.count("<i>") < 1010


@pytest.mark.parametrize("aid", [{"steps": "x", "help": "lots"}, {"steps": 99}, {"steps": -3}])
def test_damaged_notes_do_no_harm(store, aid):
    work = replace(store.read().work(VARIED.id), aid=aid)
    store.update(lambda progress: replace(progress, exercises={VARIED.id: work}))
    assert Pupil(store).types().solved


def test_help_of_another_name_is_refused(store):
    with pytest.raises(BadInput, match="“help” is 'full'"):
        Question(store, VARIED, "full")
