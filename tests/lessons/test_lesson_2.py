import re

import pytest

from nase_edu.model.inference import Position, all_dice
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson


@pytest.fixture
def lesson():
    return Lesson(2)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_table_is_legal_and_its_hats_are_the_models(lesson, deck):
    table = Position(deck, ("horse", "boot", "cake", "shark", "owl"), lesson.names["roll"])
    Game(deck.box).deal(table.cards, "horse").roll(table.roll)
    for sharpness in range(1, 7):
        hats = [list(lesson.names["hat"](card, sharpness).values()) for card in table.cards]
        assert hats == table.tickets(Inspector(sharpness=sharpness)).T.tolist()


def test_the_pupils_own_hat_holds_ten_tickets(lesson):
    after = lesson.beat("fill_the_hat")
    assert "3 to go" in after("shoe", "apple").says and not after("shoe", "apple").done
    full = after("apple", "tooth", "apple", "shoe", "apple")
    assert full.done and not full.choices and full.below.count("<i>") == 10
    assert "The apple has 4 of your 10 tickets, so its chance is 4 in 10" in full.says


def test_the_draws_settle_at_forty_shoes_in_a_hundred(lesson):
    panel = lesson.panel("show_draws")
    assert "8 in 20, or 40%" in panel.set()
    panel.widget.move = {"kind": "set", "stops": {"one": 0, "hundred": 100}}
    assert int(re.search(r"shoe (\d+)%", panel.set())[1]) == pytest.approx(40, abs=2)


def test_the_reverse_chance_falls_on_either_side(lesson, deck):
    panel, beliefs = lesson.panel("show_both_ways"), {}
    for other in panel.stops()["other"]:
        position = Position(deck, ("horse", other), lesson.names["roll"])
        chances = all_dice(position, "shoe", Inspector(sharpness=2))
        beliefs[other] = chances[0] / chances.sum()
        told = panel.set(other=other)
        assert "stays at 40%" in told and f"is now {beliefs[other]:.0%}" in told
    assert beliefs["boot"] < 0.4 < beliefs["cake"] < beliefs["shark"]


def test_the_usual_inspector_places_the_shoe_six_times_in_ten(lesson):
    assert Inspector().sharpness == 4
    panel = lesson.panel("show_sharpness")
    assert f"shoe {64 / (64 + 16 + 16 + 4 + 4):.0%}" in panel.set(sharpness="4")
    assert "shoe 20%" in panel.set(sharpness="1")


def test_the_farm(lesson):
    assert sum(lesson.names["farm"].values()) == 100
    assert "Of the 50 with four legs, 10 are cats: 20%" in lesson.panel("show_farm").set()
