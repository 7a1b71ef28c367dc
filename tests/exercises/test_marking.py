from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nase_edu.exercises import exercise

TWO_SEVENTHS = exercise("paw-passed-over")

RIGHT = """2/7|0.29|.286|0,29|29%|29 %|2 in 7|2 out of 7|2 / 7|2÷7|29 percent|29 per cent
about 0.29|two in seven|Two Sevenths|２／７|０．２９|0.29.|29%.|2/7 = 0.29|16/56 = 2/7 ≈ 29%
0.285|0.28|28.6%|28,57 %|16/56|0.16/0.56|0.2857142857142857|P(rabbit) = 2/7|8/(8+20) = 2/7|~29%
  2/7 |2\u00a0/\u00a07|(2/7)|2⁄7|twenty-nine percent|2 chances in 7|about 29 in 100|It's 2/7!
2.86e-1|2/7 = 0.3|0,286|2 over 7|= 2/7|a 2 in 7 chance|2/7, or about 29%|2/7 (29%)|29% chance
2/7ths"""
WRONG = "29/100|3/10|0.30|0.27|0.287|0.2|0|1|100%|0.29%|28.0%|285/1000"
UNCLEAR = """29|28.6|2:5|2 to 5|1,000|0.3|30%|7/2|-2/7|150%|2/0||   |rabbit|8/(8+20)|1/7+1/7
2/7 = 0.5|0 or 2/7|2/7 or 5/7|__import__('os')|9**9**9|1e999999|nan|inf|2²|0.2.9|.|%|2 7|2/7/1"""


def split(text):
    return text.replace("\n", "|").split("|")


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        (typed, status)
        for status, text in {"right": RIGHT, "wrong": WRONG, "unclear": UNCLEAR}.items()
        for typed in split(text)
    ],
)
def test_two_sevenths(typed, status):
    verdict = TWO_SEVENTHS.mark(typed)
    assert verdict.status == status
    assert verdict.counts == (status != "unclear")
    assert verdict.counts or "?" in verdict.reply


@pytest.mark.parametrize(
    ("id", "typed", "status"),
    [
        ("random-host", "½", "right"),
        ("random-host", "a half", "right"),
        ("random-host", "fifty-fifty", "right"),
        ("random-host", "50/50", "unclear"),
        ("random-host", "0.5", "right"),
        ("random-host", "0.49", "wrong"),
        ("monty-hall", "two thirds", "right"),
        ("monty-hall", "66%", "right"),
        ("perfect-by-luck", "1 in 3,125", "right"),
        ("perfect-by-luck", "1/3 125", "right"),
        ("perfect-by-luck", "0.03%", "unclear"),
        ("perfect-by-luck", "0.00", "unclear"),
        ("perfect-by-luck", "0", "wrong"),
        ("uneven-doubt", "1.5 bits", "right"),
        ("uneven-doubt", "1½", "right"),
        ("uneven-doubt", "1 1/2", "right"),
        ("uneven-doubt", "one and a half", "right"),
        ("uneven-doubt", "1,500", "right"),
        ("uneven-doubt", "150%", "unclear"),
        ("bits-in-a-round", "2.3", "right"),
        ("bits-in-a-round", "2", "unclear"),
        ("bits-in-a-round", "log₂ 5", "unclear"),
        ("less-sure-than-before", "−0.14", "right"),
        ("less-sure-than-before", "minus 0.137 bits", "right"),
        ("less-sure-than-before", "0.14", "wrong"),
        ("tickets-for-a-fit", "sixteen tickets", "right"),
        ("tickets-for-a-fit", "2⁴ = 16", "right"),
        ("tickets-for-a-fit", "15", "wrong"),
        ("tickets-for-a-fit", "1,000", "unclear"),
        ("score-a-game", "13 out of 20", "right"),
        ("from-chance-to-cases", "40%", "right"),
        ("from-chance-to-cases", "2/5", "unclear"),
        ("crowded-hat", "2.5 times", "right"),
        ("crowded-hat", "5/2", "right"),
        ("safest-card", "SHARK.", "right"),
        ("safest-card", "the banana", "wrong"),
        ("safest-card", "the shark or the dragon", "unclear"),
    ],
)
def test_other_kinds(id, typed, status):
    assert exercise(id).mark(typed).status == status


def test_thousands():
    many = replace(exercise("how-many-games"), answer=Fraction(1600))
    assert [many.mark(typed).status for typed in ["1,600", "1 600", "1.600"]] == [
        "right",
        "right",
        "unclear",
    ]


def test_questions_back_say_what_is_unclear():
    assert "29%" in TWO_SEVENTHS.mark("29").reply
    assert "2/7" in TWO_SEVENTHS.mark("2:5").reply
    assert "one more digit" in TWO_SEVENTHS.mark("0.3").reply
    assert "long" in TWO_SEVENTHS.mark("1" * 10**6).reply


@pytest.mark.parametrize("typed", ["4/25 = 0.16", "16%", ".16", "4 in 25"])
def test_a_mistake_is_named_however_it_is_typed(typed):
    assert TWO_SEVENTHS.mark(typed).mistake.name == "Reversed the condition"


def test_a_choice_by_its_letter():
    e = exercise("half-marks")
    assert [e.mark(letter).right for letter in "ABC"] == [option.right for option in e.options]


PIECES = [
    *"0159./,%-:=()½²٣e ",
    " in ",
    "about ",
    "half",
    " or ",
    " and ",
    "twenty",
    " bits",
    "100",
]


@settings(max_examples=1000)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_anything_typed_gets_a_reply(typed):
    for id in ["random-host", "score-a-game", "bits-in-a-round", "half-marks"]:
        assert exercise(id).mark(typed).reply
