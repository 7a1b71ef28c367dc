from fractions import Fraction

import numpy as np
import pytest

from nase_edu.model.inference import Position, all_dice, update
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson


@pytest.fixture
def lesson():
    return Lesson(3)


def believed(lesson, clue, **prior):
    """The first card's posterior, in exact fractions, by the game's own model."""
    position = Position(lesson.names["deck"], tuple(prior), lesson.names["roll"])
    likelihood = all_dice(position, clue, Inspector(sharpness=Fraction(2)))
    return update(np.array(list(prior.values())), likelihood)[0][0]


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_table_is_legal_and_the_hats_are_as_told(lesson, deck):
    cards = ["horse", "whale", "pie", "owl", "drum"]
    Game(deck.box).deal(cards, "horse").roll(lesson.names["roll"])
    horse, whale, pie = map(lesson.names["hat"], cards[:3])
    assert sum(horse.values()) == sum(whale.values()) == 10
    assert (horse["apple"], whale["apple"], horse["wind"], whale["wind"]) == (4, 1, 2, 2)
    assert Fraction(pie["apple"], sum(pie.values())) == Fraction(8, 10)


def test_counting_and_the_tree_agree_with_the_model(lesson):
    counting = lesson.panel("show_counting")
    assert "4/10 of 50 = 20 apples" in counting.set(step="Draw")
    assert counting.widget.view["html"].count("<i>") == 100
    assert "20/25, or 80%" in counting.set(step="Count")
    assert counting.widget.view["html"].count("<i>") == 25
    tree = lesson.panel("show_tree")
    assert "its chance is 50%" in tree.set(clue="wind")
    for clue in lesson.names["roll"]:
        chance = float(believed(lesson, clue, horse=1, whale=1))
        assert f"its chance is {chance:.0%}" in tree.set(clue=clue)


def test_every_prior_agrees_with_the_model(lesson):
    cases, table = lesson.panel("show_head_start"), lesson.panel("show_table")
    after = {n: believed(lesson, "apple", horse=n, whale=10 - n) for n in range(1, 10)}
    for tenths, chance in after.items():
        assert chance > Fraction(tenths, 10)
        assert f"After the apple horse {float(chance):.0%}" in cases.set(prior=f"{tenths}0%")
        assert f"= {chance}." in table.set(step="Divide", horse=f"{tenths}/10")
    assert after[1] < after[2] == Fraction(1, 2)
    assert "12/100 ÷ 19/100 = 12/19" in table.set(horse="3/10")


def test_the_pie_puts_the_horse_just_below_a_third(lesson):
    chance = believed(lesson, "apple", horse=1, whale=1, pie=1)
    assert 0.3 < chance < Fraction(1, 3)
    assert f"horse {float(chance):.0%}" in lesson.panel("show_suspects").set(pie=1)


def test_the_fair(lesson):
    panel = lesson.panel("show_fair")
    assert "stops 108 people, and 9 of them are thieves: 8%" in panel.set()
    for thieves in panel.stops()["thieves"]:
        prior = int(thieves) / 1000
        chance = prior * 0.9 / (prior * 0.9 + (1 - prior) * 0.1)
        assert f"thieves: {chance:.0%}" in panel.set(thieves=thieves)
