import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest

from tests.lessons.reading import Lesson
from tests.ours import exercise

GAMES = Counter(map(sum, product(range(5), repeat=5)))  # of 3,125, by score


@pytest.fixture
def lesson():
    return Lesson(1)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_blind_round_is_scored_by_the_rules(lesson, deck):
    after, row, scores = lesson.beat("blind_round"), lesson.names["row"], Counter()
    assert set(row) <= set(deck.box.card_of)
    for order in permutations(row):
        taps = [*after().buttons]
        while not (moment := after(*taps)).done:
            taps.append(order[len(taps) - 1])
        points = order.index(lesson.names["secret"])
        assert f"{points} out of 4" in moment.says or (points == 4 and "all 4" in moment.says)
        scores[list(moment.marks.values()).count("out")] += 1
    assert scores == dict.fromkeys(range(5), 24)


def test_no_score_of_a_round_is_special(lesson):
    luck = Random(0)
    scores = Counter(lesson.names["guessed_points"](luck) for _ in range(20_000))
    assert [scores[score] for score in range(5)] == pytest.approx([4000] * 5, abs=200)


def test_the_luckiest_of_a_thousand_nearly_always_scores_18():
    below = sum(GAMES[score] for score in range(18)) / GAMES.total()
    assert 1 - below**1000 > 0.99


def test_the_crowd_averages_ten_and_is_counted_as_drawn(lesson):
    assert fmean(GAMES.elements()) == 10
    panel = lesson.panel("show_crowd")
    for yours in (0, 10, 14, 18):
        told, drawing = panel.set(yours=str(yours)), panel.widget.view["html"]
        as_good = int(re.search(r"([\d,]+) of the 1,000", told)[1].replace(",", ""))
        expected = 1000 * sum(GAMES[score] for score in range(yours, 21)) / GAMES.total()
        assert as_good == pytest.approx(expected, abs=3 * expected**0.5)
        orange = re.findall(r'd="([^"]*)" stroke="#d9720b"', drawing)
        assert "".join(orange).count("M") == as_good
        assert drawing.count("h0") == 1000
    assert "10 out of 20" in told


def test_the_lucky_guessers_average_ten_in_their_next_game(lesson):
    told = lesson.panel("show_rematch").set()
    lucky, mean = re.search(r"(\d+) scored 14 or more.* average ([\d.]+)", told).groups()
    share = sum(GAMES[score] for score in range(14, 21)) / GAMES.total()
    assert int(lucky) == pytest.approx(1000 * share, abs=35)
    assert float(mean) == pytest.approx(10, abs=0.8)


def test_no_exercise_states_what_an_earlier_step_asks_for():
    assert "equally likely" not in exercise("half-marks").question
    assert exercise("guess-and-survive").answer == Fraction(1, 5)
    assert "1/5" not in exercise("perfect-by-luck").question
