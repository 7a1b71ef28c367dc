from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nase_edu import BadInput, course
from nase_edu.teaching.marking.rounding import fixed
from tests.ours import CHECKS, exercise, exercises

TWO_SEVENTHS = exercise("paw-passed-over")

RIGHT = """2/7|0.29|.286|0,29|29%|29 %|2 in 7|2 out of 7|2 / 7|2÷7|29 percent|29 per cent
about 0.29|two in seven|Two Sevenths|２／７|０．２９|0.29.|29%.|2/7 = 0.29|16/56 = 2/7 ≈ 29%
0.285|0.28|28.6%|28,57 %|16/56|0.16/0.56|0.2857142857142857|P(rabbit) = 2/7|8/(8+20) = 2/7|~29%
  2/7 |2\u00a0/\u00a07|(2/7)|2⁄7|twenty-nine percent|2 chances in 7|about 29 in 100|It's 2/7!
2.86e-1|2/7 = 0.3|0,286|2 over 7|= 2/7|a 2 in 7 chance|2/7, or about 29%|2/7 (29%)|29% chance
2/7ths|29/100|28.6/100|29 out of 100|286 in 1000|285/1000|29 per hundred|2 of 7
16 of the 56 cases"""
WRONG = "27/100|3/10|0.30|0.27|0.287|0.2|0|1|100%|0.29%|28.0%|287/1000"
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


AS_PUPILS_WRITE = {
    ("count-a-hundred", "right"): """33 out of 100|33 in 100|33⅓%|33 1/3 %|1 of 3|1/3rd|1-in-3
its 1/3|maybe 1/3|0.3 recurring|33.3...%|0.33 (2dp)|0.33 to 2 d.p.|0.333 (3 s.f.)|0.3r|0.(3)|0.3̇
0.333…|33.3% recurring|33.3 recurring percent|thirty-three and a third percent|33 and 1/3 out of 100
one third|a third|third|a 3rd|one-third of the time|1 out of every 3|1-out-of-3|1in3|1 outta 3|1\\3
I think it's about 33%|Answer: 1/3|ans=1/3|probably 1/3 i guess|1/3?|1/3 not sure|idk, 1/3|33%ish
33pc|%33|33 percent chance|the chance is 1 in 3|1/3 or 33%|1/3 (33.3%)|1/3 or so|1/3 :)|١/٣
1/3 because 20 of the 60 match|20 of 60 so 1/3|1/2 x 2/3 = 1/3|20/60 -> 1/3|point three three
nought point three recurring|33% (to the nearest percent)|1 divided by 3|33 hundredths|maybe,33%
1/3 for the needle|P(needle given eye) = 1/3|33/100|33.3/100|333/1000|"1/3"|1/3 ~ 0.3|0,33""",
    ("count-a-hundred", "unclear"): """1/2? or 1/3|2/3 maybe or 1/3|1/3 or 1/2|1/2, 1/3|1/2 1/3
1/3 (1/2)|1/2 no 1/3|either 1/2 or 1/3|1/2or1/3|half or a third|1/3 maybe half|1/3 and 2/3|1/3; 2/3
0.4 or 1/3|0.3 or 1/3|33% or 34%|34% or 1/3|30-35%|30 to 35%|between 1/4 and 1/3|1/3 or not
1/3 or more|1/3 or none|not 1/3|it isn't 1/3|less than 1/3|over a third|<1/3|anything but 1/3
1/2 = 1/3|1/2 so 1/3|1/2 / 1/3|1/3 because of the eye, or maybe 1/2|1/2 oder 1/3|1/2 vs 1/3|1 - 1/3
half of 1/3|1/3 x 1/3|1/3 of 1/3|1/3 squared|1/3%|33|1:2|30 out of 100|1/3 maybe impossible
maybe 1/2 maybe 1/3|(1/2) 1/3|1/2?? 1/3!|1/3 +|1/3 ± 0.1|1/3 against|1/3,1/2|I don't know""",
    ("count-a-hundred", "wrong"): "maybe 2/3|66 2/3%|0.6 recurring|35 out of 100|1 of 4|0.5...",
    ("monty-hall", "right"): "66 2/3%|66⅔ %|2/3rds|0.6 recurring|2/3 for door 3|67 in 100|0.67r",
    ("one-clue-then-another", "right"): "0.16 recurring|0.1(6)|0.16̇|16 2/3%|a sixth",
    ("silent-dog", "right"): "0.27 recurring|0.2̇7̇|three elevenths",
    ("second-best-clue", "right"): "nine twenty-fifths|9 25ths|36 out of a hundred",
    ("medical-test", "right"): "1 in 13|7.5 in 100|75 in a thousand",
    ("medical-test", "wrong"): "1 in 12|1/13",
    ("head-start", "unclear"): "about 2 in 5|roughly a third",
    ("perfect-by-luck", "right"): """1/3125|1 in 3'125|3.2 x 10^-4|3.2×10⁻⁴|(1/5)^5 = 1/3125
one in three thousand one hundred and twenty-five""",
    ("perfect-by-luck", "unclear"): "1/3.125|1 in 3.125|1/5^5",
    ("score-a-game", "right"): "13 pts|13pts|they scored 13|13 points out of 20|13/20 = 65%",
    ("score-a-game", "unclear"): "13 or 16|13 points in 5 rounds|12-13|answer - 13|13k",
    ("quiz-by-guessing", "right"): "5 right|5 correct answers|Kit gets five right|5 of the 20",
    ("quiz-by-guessing", "unclear"): "5 wrong|5 right 15 wrong|5 or 6",
    ("tickets-for-a-fit", "unclear"): "4 x 4|4 times 4|2^4",
    ("halving-questions", "right"): "four yes/no questions|4 yes or no questions|log2(16) = 4",
    ("halving-questions", "unclear"): "log 16|root 16",
    ("uneven-doubt", "right"): "a bit and a half|one bit and a half",
    ("after-rare", "right"): "3.3 out of 10|33 per-cent",
    ("how-many-games", "right"): "two hundred and fifty-six games",
    ("crowded-hat", "right"): "2.5 times more likely|2.5x|x2.5|2.5×|two and a half times as likely",
    ("crowded-hat", "unclear"): "2.5 times less likely|150% more likely",
    ("less-sure-than-before", "right"): """lost 0.14|I lost about 0.14 bits|a loss of .14|lost -0.14
0.14 bits lost|negative 0.14|- 0.14|gain = -0.14""",
    ("less-sure-than-before", "unclear"): "0.14 or -0.14|±0.14|doubt went up 0.14",
    ("bits-from-a-guess", "right"): "gained 0.32 bits|+0.32|log2(5) - log2(4) = 0.32",
    ("bits-from-a-guess", "wrong"): "lost 0.32",
    ("bits-from-a-guess", "unclear"): "lost 0.32 bits of doubt",
    ("gain-from-a-clue", "right"): "a quarter of a bit|25/100",
}


@pytest.mark.parametrize(("id", "status"), AS_PUPILS_WRITE)
def test_answers_as_pupils_write_them(id, status):
    marks = {typed: course.mark(id, typed).status for typed in split(AS_PUPILS_WRITE[id, status])}
    assert {typed: mark for typed, mark in marks.items() if mark != status} == {}


def chances():
    every = (e for shelf in [*range(1, 9), *CHECKS] for d in (0, 1) for e in exercises(shelf, d))
    return [e for e in every if e.kind == "probability"]


def test_so_many_out_of_100_is_marked_as_the_percentage():
    for e in chances():
        for value in [e.answer, *(mistake.value for mistake in e.mistakes)]:
            for number in (fixed(value * 100, 0), fixed(value * 100, 1)):
                forms = [f"{number}{form}" for form in ("%", "/100", " in 100", " out of 100")]
                assert len({e.mark(typed) for typed in forms}) == 1, (e.id, number)


def test_a_hedge_with_any_named_mistake_is_unclear():
    for e in chances():
        for mistake in e.mistakes:
            for joint in (" or ", "? or ", " maybe or ", ", ", " or maybe ", " no wait ", " = "):
                for pair in [(e.answer, mistake.value), (mistake.value, e.answer)]:
                    assert e.mark(joint.join(map(str, pair))).status == "unclear", (pair, joint)


def test_what_a_check_says_does_not_depend_on_the_answer():
    items = [e for check in CHECKS for e in exercises(check) if e.kind == "probability"]
    for tenths in range(11):
        for typed in (f"{tenths / 10}", f"{tenths}0%", f"about {tenths} in 10", f"{tenths}0"):
            assert len({e.mark(typed).reply for e in items}) == 1, typed
    assert course.mark("after-rare", "0.3").right and course.mark("after-rare", "30%").right
    assert course.mark("before-rare", "50%").status == "wrong"


def test_marking_takes_a_draw_and_refuses_what_is_no_answer():
    other = exercise("paw-passed-over", 1).answer
    assert course.mark("paw-passed-over", other, draw=1).right
    assert course.mark("paw-passed-over", str(other)).status == "wrong"
    for arguments in [("nose", "1"), ("paw-passed-over", None), ("paw-passed-over", "1", -1)]:
        with pytest.raises(BadInput):
            course.mark(*arguments)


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
    assert TWO_SEVENTHS.mark(typed).mistake.name == "You turned the question round"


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
    " recurring",
    " point ",
    "lost ",
    "\0",
    "'",
]


@settings(max_examples=1000)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_anything_typed_gets_a_reply(typed):
    for id in ["random-host", "score-a-game", "bits-in-a-round", "half-marks"]:
        assert exercise(id).mark(typed).reply
