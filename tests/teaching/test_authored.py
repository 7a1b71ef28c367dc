"""Exercises written as data: what follows from them, and what is said of a mistake in one."""

import re
from fractions import Fraction
from itertools import product

import pytest

from nase_edu.figures.lesson.exercise import question
from nase_edu.support.errors import BadInput
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.exercises.authored import exercise_in_cell
from tests.support import EXAMPLES

EXAMPLE = load_course(EXAMPLES / "course")
ASKED = {"id": "x", "title": "X", "question": "{a.prior} {a.chance} {b.chance}?"}
BAYES = ASKED | {"kind": "bayes", "seen": "it rings", "ask": "a"}
BAYES["stories"] = {"a": {"prior": "30%", "chance": "50%"}, "b": {"chance": "10%"}}
NUMBER = ASKED | {"kind": "number", "answer": "3/10"}
CHOICE = ASKED | {"kind": "choice", "answer": "B", "options": {"A": "No.", "B": "Yes.", "C": ""}}
TABLE = {"caption": "Tosses", "header": ["", "Count"], "rows": [["Heads", 3], ["Tails", 7]]}


def made(keys, **changes):
    return exercise_in_cell(keys | changes, "own/")


def test_the_example_gives_the_answers_that_its_comments_work_out():
    answers = [each.answer for each in EXAMPLE.exercises(EXAMPLE.lessons[-1])]
    assert answers == [Fraction(4, 7), Fraction(2, 11), Fraction(3, 10), "Nothing"]
    late = EXAMPLE.recipe("late-bus").exercise()
    assert {each.name: str(each.value) for each in late.mistakes} == {
        "You turned the question round": "1/5",
        "You did not use the clue": "2/5",
        "You counted out of all of them": "2/25",
        "You forgot the head start": "2/3",
    }


def test_new_numbers_go_through_the_lists_and_each_answer_is_that_of_a_count():
    recipe, draw, seen = EXAMPLE.recipe("late-bus"), 0, []
    for _ in range(60):
        item = recipe.exercise(draw)
        bus, late, bike = map(int, re.findall(r"(\d+)%", item.question))
        days = [
            day < bus for day in range(100) for n in range(100) if n < (late if day < bus else bike)
        ]
        assert item.answer == Fraction(sum(days), len(days))
        assert seen[-1:] != [(bus, late)]
        seen.append((bus, late))
        draw = recipe.draw_after(draw)
    assert seen[0] == (40, 20) and set(seen) == set(product([40, 30, 60], [20, 50]))


def test_three_stories_whose_priors_go_together():
    priors = {"a": ["1/2", "1/4"], "b": ["1/4", "1/2"], "c": "1/4"}
    chances = {"a": 0.2, "b": "1 in 2", "c": "100%"}
    stories = {name: {"prior": priors[name], "chance": chances[name]} for name in "abc"}
    recipe = made(BAYES, stories=stories, ask="b")
    assert [recipe.exercise(draw).answer for draw in (0, 1)] == [Fraction(5, 19), Fraction(5, 11)]


def test_the_prior_that_takes_the_rest_is_quoted_like_the_others():
    assert made(BAYES, question="{a.prior} and {b.prior}").exercise().question == "30% and 70%"


def test_a_silence_that_says_nothing_names_no_mistake_that_is_the_answer():
    stories = {"a": {"prior": "30%", "chance": "10%"}, "b": {"chance": "10%"}}
    item = made(BAYES, stories=stories, happened=False).exercise()
    assert item.mark("30%").right and item.answer not in [each.value for each in item.mistakes]
    assert "tells us nothing" in item.solution[-1] and "was evidence" not in str(item.solution)
    assert item.mark("1/2").mistake.slip.id == "base-rate"


TWO_CLUES = BAYES | {"then": "it buzzes", "question": "{a.second} and {b.second}?"}
TWO_CLUES["stories"] = {
    "a": {"prior": "30%", "chance": "50%", "second": ["80%", "40%"]},
    "b": {"chance": "10%", "second": "20%"},
}


@pytest.mark.parametrize("rings, buzzes", list(product([True, False], repeat=2)))
def test_a_second_clue_gives_the_answer_of_a_count(rings, buzzes):
    recipe = made(TWO_CLUES, happened=rings, then_happened=buzzes)
    for draw, second in enumerate([8, 4]):
        kept = [
            story < 3
            for story, ring, buzz in product(range(10), repeat=3)
            if (ring < (5 if story < 3 else 1)) == rings
            and (buzz < (second if story < 3 else 2)) == buzzes
        ]
        assert recipe.exercise(draw).question == f"{second}0% and 20%?"
        assert recipe.exercise(draw).answer == Fraction(sum(kept), len(kept))


def test_a_second_clue_has_its_own_mistakes():
    named = {each.slip.id: str(each.value) for each in made(TWO_CLUES).exercise().mistakes}
    assert named == {"afresh": "12/19", "one-step": "15/22", "added": "13/20", "reversed": "2/5"}


@pytest.mark.parametrize(
    "changes, cause",
    [
        ({"then": ""}, "“stories.a.second” needs a “then”"),
        ({"stories": BAYES["stories"]}, "“stories.b.second” is missing"),
        ({"question": "Well?"}, "must quote it as {a.second}"),
    ],
)
def test_half_a_second_clue_is_refused(changes, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        made(TWO_CLUES, **changes)


def test_a_slip_that_lies_near_the_answer_never_makes_a_rounding_wrong():
    item = EXAMPLE.recipe("no-message").exercise()  # 2/11, beside the slip 1/5
    assert [item.mark(typed).status for typed in ["18%", "0.2", "1/5"]] == [
        "right",
        "unclear",
        "wrong",
    ]
    assert all(item.mark(each.label).mistake == each.mistake for each in item.options)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("3/10", "30%"),
        (0.3, "3 in 10"),
        ("150%", "150%"),
        ("150%", "1.5"),
        (12, "twelve"),
        (1, "1"),
        ("100%", "1"),
        (-2.5, "−2.5"),
        (1e-5, "1/100000"),
    ],
)
def test_a_number_is_right_however_either_side_writes_it(answer, typed):
    assert made(NUMBER, answer=answer).exercise().mark(typed).right


@pytest.mark.parametrize(
    ("keys", "verdicts"),
    [
        ({"answer": "$12.49"}, {"12.49": "right", "$12": "unclear", "12.48": "wrong"}),
        (
            {"answer": "£0.45"},
            {"£0.45": "right", "45p": "unclear", "45%": "unclear", "4.5": "wrong"},
        ),
        ({"answer": "150%"}, {"150": "unclear", "15%": "wrong"}),
        ({"answer": 9}, {"9π": "unclear"}),
        ({"answer": "10/3"}, {"3.33": "right"}),
        ({"answer": "3 m/s"}, {"3": "right", "3.04": "wrong"}),
        ({"answer": 28.27, "tolerance": 0.05}, {"28.3": "right", "28.4": "wrong"}),
        ({"answer": "49/95", "tolerance": 0.005}, {"0.52": "right", "0.51": "wrong"}),
    ],
)
def test_an_exact_number_is_not_met_by_a_rounding(keys, verdicts):
    item = made(NUMBER, **keys).exercise()
    assert {typed: item.mark(typed).status for typed in verdicts} == verdicts


def test_money_keeps_its_unit_and_is_no_chance():
    item = made(NUMBER, answer="£0.40", mistakes={"£4.50": "Ten times."}).exercise()
    assert (item.answer_text, sorted(each.label for each in item.options)) == (
        "£0.40",
        ["£0.40", "£4.50"],
    )


def test_a_named_mistake_is_never_right_however_near_the_answer():
    rare = stories({"chance": "5%"}, {"prior": "0.1%", "chance": "99%"})
    item = made(BAYES, happened=False, **rare).exercise()
    assert not item.mark("99.9%").right and item.mark("99.999%").right
    assert all(item.mark(each.label).mistake == each.mistake for each in item.options)


@pytest.mark.parametrize(("last", "more"), [("None of the above", {}), ("Z", {"shuffle": False})])
def test_options_can_keep_their_order(last, more):
    item = made(CHOICE, options=dict.fromkeys(["A", "B", "b", "D", last], ""), **more).exercise()
    assert [(each.label, each.right) for each in item.options][1::3] == [("B", True), (last, False)]
    assert "".join(each.label for each in item.options) == f"ABbD{last}"


def test_a_named_mistake_need_not_be_a_chance():
    item = made(NUMBER, mistakes={"6/5": "You added."}).exercise()
    assert item.mark("1.2").reply == "You added." and item.mark("1.3").status == "unclear"


def test_options_that_are_letters_mean_themselves():
    item = made(CHOICE).exercise()
    assert [item.mark(typed).reply for typed in "bAC"] == ["Yes.", "No.", "Have another go."]


def test_a_choice_may_name_its_mistakes():
    item = made(CHOICE, mistakes=["reversed", "base-rate"]).exercise()
    assert {each.label: each.id for each in item.options} == {
        "A": "reversed",
        "B": "answer",
        "C": "base-rate",
    }
    assert item.mark("C").mistake.name == "You forgot the head start"


@pytest.mark.parametrize("keys", [NUMBER, CHOICE])
def test_a_question_may_have_a_table(keys):
    table = made(keys, table=TABLE).exercise().table
    assert (table.header, table.rows) == (("", "Count"), (("Heads", "3"), ("Tails", "7")))


def test_a_story_can_be_told_in_counts_and_shown_as_speech():
    said = [["<Ana>", "{a.seen} of {a.count} rang."], ["Bo", "{b.chance of 20} in 20, {b.unseen}."]]
    item = made(BAYES, question="Well?", speech=said, total=2000, noun="calls").exercise()
    assert item.table.rows == (("<Ana>", "300 of 600 rang."), ("Bo", "2 in 20, 1,260."))
    assert item.answer == Fraction(300, 300 + 140) and "&lt;Ana&gt;" in question(item)
    assert item.hint.startswith("Start with all 2,000 calls.") and "×" not in "".join(item.solution)


@pytest.mark.parametrize(
    "changes, cause",
    [
        ({"total": 10}, "no whole counts"),
        ({"total": "100"}, "must be a whole number"),
        (
            {
                "total": 100,
                "stories": {
                    "a": {"prior": ["50%", "55%"], "chance": "20%"},
                    "b": {"chance": "10%"},
                },
            },
            "“b” has no whole",
        ),
        ({"question": "{a.count}?"}, "has {a.count}"),
        ({"headline": "{a.prior of 5} in 5!"}, "is not a whole count"),
        ({"headline": "{c.prior}!"}, "“headline” has {c.prior}"),
        ({"headline": "News!", "table": TABLE}, "cannot go with “table”"),
        ({"speech": ["Ana", "Hello"]}, "must be pairs"),
    ],
)
def test_counts_that_are_not_whole_and_muddled_givens_are_refused(changes, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        made(BAYES | changes)


def stories(a, b):
    return {"stories": {"a": a, "b": b}}


@pytest.mark.parametrize(
    ("keys", "changes", "cause"),
    [
        (NUMBER, {"kind": "essay"}, "Choose from: bayes, number, choice"),
        (NUMBER, {"id": "a/b"}, "letters, digits and hyphens"),
        (NUMBER, {"id": "before"}, "name of a check"),
        (NUMBER, {"hnit": "x"}, "Did you mean “hint”"),
        (NUMBER, {"title": " "}, "“title” is empty"),
        (NUMBER, {"question": "$\text{a}$"}, "lost a backslash"),
        (NUMBER, {"question": "x" * 5001}, "limit of 5,000"),
        (NUMBER, {"answer": "1/0"}, "not one clear number"),
        (NUMBER, {"answer": "__import__('os')"}, "not one clear number"),
        (NUMBER, {"answer": "9π"}, "Give a plain number"),
        (NUMBER, {"answer": "3x"}, "Give a plain number"),
        (NUMBER, {"question": "$x \neq 0$"}, "lost a backslash"),
        (NUMBER, {"answer": True}, "must be a number"),
        (NUMBER, {"mistakes": {"30%": "x"}}, "same number as the answer"),
        (NUMBER, {"mistakes": {"0": {"4": "x"}}}, "needs quotes"),
        (CHOICE, {"answer": "D"}, "not one of the options"),
        (CHOICE, {"options": {"B": "x"}}, "2 to 8"),
        (CHOICE, {"options": {"B": "x", "B ": "y"}}, "given twice"),
        (CHOICE, {"options": ["A", "B"]}, "must be a table"),
        (CHOICE, {"mistakes": ["silly", "order"]}, "has “silly”. Choose from: actual-gain"),
        (CHOICE, {"mistakes": ["order"]}, "for each wrong option"),
        (CHOICE, {"mistakes": ["order", "order"]}, "a different mistake"),
        (CHOICE, {"table": "a, b"}, "must be a table"),
        (CHOICE, {"table": TABLE | {"rows": [["Heads"]]}}, "as long as the header"),
        (NUMBER, {"table": TABLE | {"rows": ["ab"]}}, "as long as the header"),
        (NUMBER, {"table": {"header": ["a"], "rows": [[1]]}}, "“table.caption” is missing"),
        (BAYES, {"ask": "c"}, "not one of the stories: a, b"),
        (BAYES, {"happened": "no"}, "true or false"),
        (BAYES, {"question": "{c.prior}"}, "has {c.prior}"),
        (BAYES, {"question": "{a.likelihood}"}, "has {a.likelihood}"),
        (BAYES, {"mistakes": ["silly"]}, "Choose from: reversed"),
        (BAYES, stories({"prior": 40, "chance": 1}, {"chance": 0}), 'write "40%"'),
        (BAYES, stories({"chance": 1}, {"chance": 0}), "Only one can take the rest"),
        (BAYES, stories({"prior": 0.4, "chance": 1}, {"prior": 0.5, "chance": 1}), "less than"),
        (
            BAYES,
            stories({"prior": [0.5, 0.6], "chance": 1}, {"prior": 0.5, "chance": 1}),
            "0.6 + 0.5",
        ),
        (BAYES, stories({"prior": 0.4, "chance": [0.5, 0]}, {"chance": 0}), "impossible"),
        (BAYES, stories({"prior": 0.4}, {"chance": 0}), "“stories.a.chance” is missing"),
        (BAYES, stories({"prior": 0.4, "chance": []}, {"chance": 0}), "is empty"),
        (
            BAYES,
            stories({"prior": 0.4, "chance": [1, 0.5]}, {"chance": 1}) | {"question": "?"},
            "must quote",
        ),
    ],
)
def test_a_mistake_is_named(keys, changes, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        made(keys, **changes)
