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
    table = lesson.names["table"]
    Game(deck.box).deal(table.cards, "horse").roll(table.roll)
    for sharpness in range(1, 7):
        hats = [list(lesson.names["hat"](card, sharpness).values()) for card in table.cards]
        assert hats == table.tickets(Inspector(sharpness=sharpness)).T.tolist()


def test_the_shoe_is_just_ahead_and_the_ladder_stops_short_of_the_exercise(lesson):
    assert re.search(r"shoe 3 .* wheel 2 .* apple 2", lesson.panel("show_fits").set(target="horse"))
    ladder = lesson.panel("show_doubling")
    assert "1 × 2 × 2 × 2 = 8 tickets" in ladder.set(fit=ladder.stops()["fit"][-1])


def test_the_draws_settle_at_about_forty_shoes_in_a_hundred(lesson):
    panel = lesson.panel("show_draws")
    assert "8 of the 19 tickets. Its chance is 8/19, or about 42%" in panel.set()
    panel.widget.move = {"kind": "set", "stops": {"one": 0, "hundred": 100}}
    drawn, in_the_hat = map(int, re.findall(r"shoe (\d+)%", panel.set()))
    assert drawn == pytest.approx(in_the_hat, abs=2)


def test_the_reverse_chance_falls_on_either_side(lesson, deck):
    panel, beliefs = lesson.panel("show_both_ways"), {}
    for other in panel.stops()["other"]:
        position = Position(deck, ("horse", other), lesson.names["roll"])
        chances = all_dice(position, "shoe", Inspector(sharpness=2))
        beliefs[other] = chances[0] / chances.sum()
        told = panel.set(other=other)
        assert "stays at 42%" in told and f"is now {beliefs[other]:.0%}" in told
    assert beliefs["boot"] < 8 / 19 < beliefs["bicycle"]


def test_the_usual_inspector_places_the_shoe_six_times_in_ten(lesson):
    assert Inspector().sharpness == 4
    panel = lesson.panel("show_sharpness")
    assert "shoe 63%" in panel.set(sharpness="4")
    assert "shoe 20%" in panel.set(sharpness="1")


def test_the_farm(lesson):
    assert sum(lesson.names["farm"].values()) == 100
    assert "Of the 50 with four legs, 10 are cats: 20%" in lesson.panel("show_farm").set()
