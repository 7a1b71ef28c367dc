"""Lesson 9: every box of its diagrams by a second route, and how filling them is marked."""

from fractions import Fraction
from itertools import product

import pytest

from nase_edu.panels.exercises.questions import Question
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.fading import Aid
from nase_edu.teaching.learners.filling import mark_box
from nase_edu.teaching.learners.mastery import standing
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.lessons.reading import Lesson
from tests.ours import COURSE, exercise, exercises
from tests.teaching.exam_routes import CROWDS, chance

DRAWN = [each.id for each in exercises(9) if each.diagram]


@pytest.fixture
def store():
    return ProgressStore(MemoryStorage())


def right(id, draw=0):
    return {box.name: box.text for box in exercise(id, draw).diagram.blanks}


def move(question, kind, **more):
    assert not question.answer({"kind": kind, "key": question.shown["view"]["key"], **more})
    return question.shown["view"]


@pytest.mark.parametrize("id", DRAWN)
def test_every_box_by_laying_out_people(id):
    for e in (exercise(id, draw) for draw in range(20)):
        people, counted = CROWDS[id](e), e.diagram.shape in ("table", "venn")
        for box in e.diagram.boxes:
            share = 1 if box.name == "all" else chance(people, box.name)
            assert Fraction(box.text) == share * (len(people) if counted else 1), (e, box)
        for box in e.diagram.lines:
            symbol, number = (box.text, box.label) if box.options else (box.label, box.text)
            assert Fraction(number) == chance(people, symbol[2:-1]), (e, box)
        for box in e.diagram.blanks:
            assert mark_box(box, box.text).right
            for typed in {str(each.value) for each in box.mistakes}:
                same = not box.options and Fraction(typed) == Fraction(box.text)
                verdict = mark_box(box, typed)
                assert verdict.right if same else verdict.mistake, (e, box, typed)


@pytest.mark.parametrize(
    ("id", "name", "typed", "slip"),
    [
        ("name-your-count", "A|B", "P(B|A)", "reversed"),
        ("name-your-count", "A|B", "P(A∩B)", "all-cases"),
        ("name-your-count", "A∩B", "P(A|B)", "given-for-and"),
        ("fill-the-table", "A∩B", "30", "part-for-whole"),
        ("fill-the-tree", "B|A", "18%", "and-for-given"),
        ("fill-the-tree", "A∩B", "1.1", "added"),
        ("fill-the-venn", "A∩B′", "15", "overlap"),
        ("two-sweets", "B|A", "5/8", "put-back"),
        ("two-sweets", "B|A", "4/8", "put-back"),
        ("two-sweets", "B|A", "5/7", "put-back"),
    ],
)
def test_the_usual_slips_are_named(id, name, typed, slip):
    (box,) = (each for each in exercise(id).diagram.blanks if each.name == name)
    assert mark_box(box, typed).mistake.slip.id == slip


def test_new_numbers_bring_both_verdicts_on_independence():
    assert {exercise("test-independence", n).answer[:2] for n in range(10)} == {"Ye", "No"}


@pytest.mark.parametrize("id", DRAWN)
def test_a_diagram_repeats_what_its_question_ends_with(id):
    item = exercise(id)
    assert item.diagram.ask and item.question.endswith(item.diagram.ask)


def test_diagrams_filled_without_a_slip_earn_the_skill(store):
    skill = COURSE.skills[-1]
    for id in ("fill-the-table", "fill-the-tree"):
        assert not standing(store.read(), COURSE, skill).earned
        question = Question(store, COURSE.recipe(id))
        assert not move(question, "fill", values=right(id))["diagram"]["open"]
        move(question, "answer", value=str(exercise(id).answer))
    assert skill.id == "notation" and standing(store.read(), COURSE, skill).earned


def test_a_slip_is_help_and_a_right_box_stays_right(store):
    item, question = exercise("fill-the-venn"), Question(store, COURSE.recipe("fill-the-venn"))
    shown = move(question, "fill", values={"A∩B": "6", "A′∩B": "<b>"})["diagram"]
    assert "<b>" not in shown["verdict"]["reply"]
    assert not shown["stuck"] and not Aid.of(store.read(), item).helped
    assert move(question, "fill-one", box="A∩B′")["diagram"] == shown  # it has not been tried
    assert move(question, "fill", values={"A∩B": "7", "A∩B′": "15"})["diagram"]["stuck"]
    assert Aid.of(store.read(), item).helped
    boxes = move(question, "fill-one", box="A∩B′")["diagram"]["boxes"]
    assert [box["typed"] for box in boxes.values()] == ["9", "6", "", ""]
    assert "Reload" in question.answer({"kind": "fill", "key": "fill-the-venn 0", "values": 3})
    assert not any(box["typed"] for box in move(question, "fresh")["diagram"]["boxes"].values())


def test_a_bare_question_keeps_its_diagram_until_asked(store):
    question = Question(store, COURSE.recipe("fill-the-tree"), "bare")
    assert not question.shown["view"]["diagram"] and "diagram" in question.shown["view"]["buttons"]
    shown = move(question, "diagram")["diagram"]
    assert shown["open"] and "0.18" not in str(shown)
    move(question, "answer", value="1/2")
    assert "0.18" in move(question, "solution")["diagram"]["html"]


def test_a_count_is_named_only_once_it_is_made(store):
    question = Question(store, COURSE.recipe("name-your-count"), "frame")
    assert not move(question, "answer", value="70%")["diagram"]
    assert move(question, "answer", value="14/22")["diagram"] and not question.shown["done"]
    move(question, "fill", values=right("name-your-count"))
    assert question.shown["done"]


def test_the_witnesses_and_the_bag():
    lesson = Lesson(9)
    lesson.check_controls()
    # Each witness names the culprit on four faces of a five-sided die.
    for stop, repeats in [("heard it from Ana", True), ("saw it himself", False)]:
        kept = [
            max_did
            for max_did, ana, bo in product((True, False), range(5), range(5))
            if (ana < 4) == max_did == ((ana if repeats else bo) < 4)
        ]
        told = lesson.panel("show_witnesses").set(heard=stop)
        assert f"{2 * sum(kept)} times out of {2 * len(kept)}" in told
        assert f"which is {sum(kept) / len(kept):.0%}" in told
    for back, pairs in [(0, 12), (1, 15)]:
        seconds = [y < 3 for x, y in product(range(3), range(5)) if back or x != y]
        told = lesson.panel("show_bag").set(back=back)
        assert len(seconds) == pairs and f"= {sum(seconds) // 3}/{pairs // 3}" in told
