import re
from dataclasses import replace
from math import log2

import numpy as np
import pytest

from nase_edu import simulate
from nase_edu.analysis.turns import explain_round
from nase_edu.games.records import Manner
from nase_edu.model.inference import entropy
from nase_edu.model.inspectors import Inspector
from nase_edu.support.words import signed
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson


@pytest.fixture
def lesson():
    return Lesson(6)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_halving_beats_guessing_on_average(lesson):
    panel = lesson.panel("show_hunts")
    counts = [re.findall(r"(\d) asked", panel.set(secret=card)) for card in panel.stops()["secret"]]
    assert counts == [[str(slow), "3"] for slow in (1, 2, 3, 4, 5, 6, 7, 7)]
    assert panel.set(secret="kite").count("It must be the kite") == 2
    assert "takes 4.4 questions on average. Halving always takes 3." in panel.set()


def test_twice_the_cards_is_one_bit_more(lesson):
    ruler = lesson.panel("show_ruler")
    for count, bits in {3: "≈ 1.585", 6: "≈ 2.585", 12: "≈ 3.585", 4: "= 2", 8: "= 3"}.items():
        assert f"log₂ {count} {bits}." in ruler.set(count=str(count))


def test_the_towers_average_to_the_entropy(lesson):
    assert entropy([1 / 2, *[1 / 8] * 4]) == entropy([1 / 4] * 4) == 1 / 2 * 1 + 1 / 2 * 3
    towers = lesson.panel("show_towers")
    for tenths in range(1, 10):
        doubt = entropy([tenths / 10, *[(10 - tenths) / 40] * 4])
        shown = towers.set(favourite=f"{tenths}0%")
        assert f"makes {doubt:.2f} bits" in shown and f"average: {doubt:.2f}" in shown


def test_the_star_is_a_sensible_clue_that_raises_the_doubt(lesson, deck):
    case = lesson.names["case"]
    assert replayed(deck, case) == case and case.points == 4
    left = [card for card in case.cards if card != "telescope"]
    before, after = (by_hand(deck, left, case.turns[:seen], 4) for seen in (1, 2))
    assert max(before, key=before.get) == "battery" and after["guitar"] > before["guitar"]
    assert max(case.turns[1].roll, key=lambda symbol: deck.fit(symbol, "guitar")) == "star"
    gain = entropy(list(before.values())) - entropy(list(after.values()))
    assert gain < -0.3
    assert f"The gain is {signed(gain)} bits" in lesson.panel("show_gain").set(clue="star")


def test_the_expected_gain_of_each_roll_is_the_mutual_information(lesson):
    prior, panel = lesson.names["prior"], lesson.panel("show_expected")
    rolls = [lesson.names["rolled"](again) for again in range(4)]
    assert rolls[0] == lesson.names["table"].roll and len(set(rolls)) == 4
    for again, roll in enumerate(rolls):
        joint = prior * replace(lesson.names["table"], roll=roll).chances(Inspector())
        mutual = entropy(prior) + entropy(joint.sum(axis=1)) - entropy(joint.ravel())
        shown = panel.set(again=again)
        assert mutual > 0
        assert f"expected {signed(mutual)}" in shown and f"average: {mutual:.2f}" in shown
    assert entropy(prior) == pytest.approx(1.5, abs=0.01)  # so every gain fits on the axis


def test_one_rounds_gains_stray_and_add_up_while_thousands_match(lesson, deck):
    turns = explain_round(deck, lesson.names["case"], Manner()).turns
    gains = [bits for turn in turns for bits in turn.bits.values()]
    assert len(gains) == 12 and sum(gains) == pytest.approx(log2(5))
    misses = [abs(turn.bits[s] - bits) for turn in turns for s, bits in turn.expected_bits.items()]
    assert np.median(misses) > 0.1
    bits = simulate(500, seed=7).bits.filter(turn="all")
    assert bits["turns"][0] > 9000
    assert bits["bits"].to_list() == pytest.approx(bits["expected"].to_list(), abs=0.015)
    shown = lesson.panel("show_rounds").set(rounds="2,500")
    assert "500 games" in shown and signed(bits["bits"][0]) in shown
