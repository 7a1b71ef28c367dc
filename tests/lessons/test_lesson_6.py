import re
from itertools import permutations
from math import log2

import numpy as np
import pytest

from nase_edu import simulate
from nase_edu.analysis.turns import explain_round
from nase_edu.games.records import Manner
from nase_edu.model.inference import entropy
from nase_edu.support.words import signed
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson, words


@pytest.fixture
def lesson():
    return Lesson(6)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_only_the_halving_questions_always_find_the_card(lesson):
    pile, questions = lesson.names["pile"], lesson.names["questions"]()
    hunting = lesson.names["hunting"]
    assert "No. 8 cards → 7: +0.2 bits" in words(hunting(list(questions)[:3]).below)
    sure = []
    for plan in permutations(questions, 3):
        replies = {tuple(card in questions[each] for each in plan) for card in pile}
        end = hunting(["Can it fly?", "Try again", *plan])
        assert end.done == (len(replies) == 8) == (not end.buttons)
        sure += [words(end.below)] if end.done else []
    assert [shown.count("+1 bit") for shown in sure] == [3] * 6


def test_the_ruler_counts_doublings(lesson):
    panel = lesson.panel("show_hops")
    assert "× 2 × 2 Going from 10% to 40% is +2 doublings" in panel.set()
    assert "× 1.8 Going from 50% to 90% is +0.8 doublings" in panel.set(before="50%", after="90%")
    assert "to 20% is −1 doubling. The clue misled" in panel.set(before="40%", after="20%")


def test_expected_gain_is_the_mean_of_the_gains_for_each_hidden_card(lesson):
    belief, panel = lesson.names["belief"], lesson.panel("show_questions")
    charts, worths = re.findall(r"expected gain: \+([\d.]+)", panel.set()), []
    for question, group in lesson.names["for_sale"].items():
        gains = {}
        for card in belief:
            left = [other for other in belief if (other in group) == (card in group)]
            gains[card] = log2(belief[card] / sum(map(belief.get, left)) / belief[card])
        worths.append(sum(belief[card] * gains[card] for card in belief))
        assert f"{round(gains['mouse'], 2):+g} doubling" in lesson.names["bought"](question, "")
    assert list(map(float, charts)) == pytest.approx(worths, abs=0.005)
    assert worths == sorted(worths) and "chose best" in lesson.names["verdicts"][question]


def test_no_split_beats_an_even_one(lesson):
    panel = lesson.panel("show_split")
    for yes in range(5, 100, 5):
        shown = float(re.search(r"expected gain: \+([\d.]+)", panel.set(yes=f"{yes}%"))[1])
        assert shown == pytest.approx(entropy([yes / 100, 1 - yes / 100]), abs=0.005)
        assert (shown == 1) == (yes == 50)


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
    shown = lesson.panel("show_gain").set(clue="star")
    assert f"{signed(log2(after['guitar'] / before['guitar']), 1)} doublings" in shown
    assert f"Your doubt grows, so the information gain is {signed(gain, 1)} bits" in shown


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
