"""Ids are ids, and words are words: rewording changes no draw, key or stored progress."""

import re
from dataclasses import replace

import pytest

from nase_edu.teaching.exercises.authored import exercise_in_cell
from nase_edu.teaching.homework.hand_in import Answer
from nase_edu.teaching.homework.marks import mark_of
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_file import progress_bytes, read_progress
from tests.ours import COURSE, exercise


def reworded(recipe):
    def again(value):
        return f"So: {value}" if isinstance(value, str) else value

    def write(draw):
        problem = recipe.write(draw)
        mistakes = tuple(
            replace(each, slip=replace(each.slip, words=again(each.name)), value=again(each.value))
            for each in problem.mistakes
        )
        words = {"question": again(problem.question), "answer": again(problem.answer)}
        return replace(problem, mistakes=mistakes, **words)

    return replace(recipe, write=write, title="Another")


@pytest.mark.parametrize("id", COURSE.recipes)
def test_our_draws_and_keys_outlast_new_words(id):
    recipe = COURSE.recipe(id)
    for draw in (0, 1, 2, 1001):
        old, new = recipe.exercise(draw), reworded(recipe).exercise(draw)
        assert (new.question, new.table) == (f"So: {old.question}", old.table)
        assert [each.id for each in new.options] == [each.id for each in old.options]


def test_late_draws_are_those_of_the_release():
    numbers = [re.findall(r"\d+", exercise("metal-detector", draw).question) for draw in (30, 1000)]
    assert numbers == [["9", "90", "20"], ["7", "60", "5"]]


OLD_OPTION = "If the target is the carrot, the chance of the leaf is 40%."
DIGESTS = {"question": "0123456789ab", "key": "ba9876543210", "place": "answer", "right": True}


@pytest.mark.parametrize(
    "answer",
    [
        Answer("paw-passed-over", typed="the chance that the target is the rabbit: 2/7"),
        Answer("whose-playlist", numbers="20 40 80", typed="Jo picks the music, I think 8/11"),
        Answer("tickets-for-a-fit", typed="16 raffle tickets"),
        Answer("count-the-doublings", typed="3 bits"),
        Answer("which-way-round", typed=OLD_OPTION, option="answer"),
        Answer("which-way-round", typed=OLD_OPTION, option="answer", **DIGESTS),
    ],
    ids=lambda answer: answer.exercise,
)
def test_an_answer_given_in_a_questions_earlier_words_keeps_its_point_with_no_doubt(answer):
    mark = mark_of(answer.exercise, [answer], COURSE)
    assert (mark.right, mark.doubt) == (True, None)


def test_a_choice_that_was_stored_only_in_its_earlier_words_is_found():
    stored = progress_bytes(Progress({"which-way-round": Work(1, solved=True, typed=OLD_OPTION)}))
    item = exercise("which-way-round")
    assert item.mark(read_progress(stored, "saved").last_answer(item)).right


def choice(*labels):
    keys = {"id": "x", "title": "X", "kind": "choice", "question": "?", "answer": labels[1]}
    return exercise_in_cell(keys | {"options": dict.fromkeys(labels, "…")}, "own/").exercise()


def test_an_authors_choice_keeps_its_key_and_the_learners_answer():
    old, new = choice("Yes", "No", "Maybe", "Never"), choice("Aye", "Nay", "Perhaps", "Not ever")
    assert [each.id for each in old.options] == [each.id for each in new.options]
    progress = read_progress(progress_bytes(Progress().answered(old, "Maybe")), "saved")
    assert progress.last_answer(new) == "Perhaps"
    assert progress.last_answer(choice("Maybe", "No", "Yes")) == "Maybe"


def test_a_prediction_outlasts_new_words_or_a_new_order():
    progress = read_progress(progress_bytes(Progress().predicted("k", ["a", "b"], 1)), "saved")
    assert [progress.prediction("k", each) for each in (["c", "d"], ["b", "a"], ["c"])] == [
        "d",
        "b",
        None,
    ]
    stored = progress_bytes(Progress(predictions={"unchosen-leaf": "The carrot"}))
    released = read_progress(stored, "saved")
    assert released.prediction("unchosen-leaf", ["Rabbit", "Carrot", "Level"]) == "Carrot"
