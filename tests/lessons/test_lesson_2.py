import re

import pytest

from nase_edu.model.inference import Position, all_dice
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson, words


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
        hats = [
            list(lesson.names["hat"](card, table.roll, sharpness).values()) for card in table.cards
        ]
        assert hats == table.tickets(Inspector(sharpness=sharpness)).T.tolist()


def test_the_pupils_own_hat_holds_ten_tickets(lesson):
    after = lesson.beat("fill_the_hat")
    assert "left: 3" in after("shoe", "apple").ask and not after("shoe", "apple").done
    full = after("apple", "tooth", "apple", "shoe", "apple")
    assert full.done and not full.choices and full.picture.count("<i>") == 10
    assert "The apple has 4 of your 10 tickets, so its chance is 4 in 10" in full.says


def test_the_pulls_settle_at_forty_shoes_in_a_hundred(lesson):
    after, so_far = lesson.beat("pull_tickets"), [*["Pull a ticket"] * 3, "80 times"]
    assert "not my best clue" in after(*so_far[:2]).says and not after(*so_far).done
    hundred = after(*so_far, "Pull 100")
    shoes = re.search(r"(\d+) shoe", words(hundred.picture))[1]
    assert hundred.done and f"{shoes} shoes" in hundred.says and "8 in 20, or 40%" in hundred.says
    assert "in 4,000 pulls, which is 4" in after(*so_far, *["Pull 100"] * 40).says


def test_each_card_has_a_hat_of_its_own(lesson):
    after = lesson.beat("a_hat_for_each_card")
    assert not after("40%").done and not after("50%").done
    assert f"{16 / 20:.0%} given the boot, and {8 / 20:.0%} given the horse" in after("80%").says


def test_in_the_mystery_the_hunch_is_wrong_and_the_count_wins(lesson, deck):
    table = Position(deck, lesson.names["suspects"], lesson.names["last_night"])
    Game(deck.box).deal([*table.cards, "owl", "boot", "shark"], "snake").roll(table.roll)
    assert deck.fit("egg", "cake") == max(deck.fit(die, "cake") for die in table.roll)
    assert deck.fit("egg", "cake") > deck.fit("egg", "snake")
    assert all_dice(table, "egg", Inspector(sharpness=2)).tolist() == [1 / 4, 1 / 2]
    after = lesson.beat("the_verdict")
    counted = ["Pip is right", "1 in 2", "1 in 4", "1 in 4", "1 in 2"]
    assert "32 tickets, and 8 of them" in after(*counted[:2]).says
    assert "8 tickets, and 4 of them" in after(*counted[:4]).says
    assert "twice as often" in after(*counted, "snake").says
    solved = after(*counted, "snake", "cake")
    assert solved.done and solved.marks == {"cake": "out", "snake": "found"}


def test_the_reverse_chance_falls_on_either_side(lesson, deck):
    panel, beliefs = lesson.panel("show_both_ways"), {}
    for other in panel.stops()["other"]:
        position = Position(deck, ("horse", other), lesson.names["roll"])
        chances = all_dice(position, "shoe", Inspector(sharpness=2))
        beliefs[other] = chances[0] / chances.sum()
        told = panel.set(other=other)
        assert "stays at 40%" in told and f"is now {beliefs[other]:.0%}" in told
    assert beliefs["boot"] < 0.4 < beliefs["cake"] < beliefs["shark"]


def test_a_sharper_inspector_pulls_the_shoe_more_often(lesson):
    panel = lesson.panel("show_sharpness")
    assert f"shoe {64 / (64 + 16 + 16 + 4 + 4):.0%}" in panel.set(sharpness="4")
    assert "shoe 20%" in panel.set(sharpness="1")


def test_the_farm(lesson):
    after = lesson.beat("daisy")
    assert "The sheep would like a word!" in after("100%").says
    assert "2 out of 10" in after("10%", "20%").says
    assert after("20%", "What about your clues?").done
