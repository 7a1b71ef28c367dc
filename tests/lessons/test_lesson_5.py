import re

import pytest

from nase_edu.analysis.turns import explain_round
from nase_edu.games.records import Manner
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson, words


@pytest.fixture
def lesson():
    return Lesson(5)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_round_is_legal_and_its_beliefs_are_the_models(lesson, deck):
    case = lesson.names["case"]
    assert replayed(deck, case) == case
    assert [turn.clue for turn in case.turns] == ["water", "leaf", "fish", "crown"]
    turns = explain_round(deck, case, Manner("tickets", 2)).turns
    model = [belief for turn in turns for belief in (turn.after_unchosen, turn.after_elimination)]
    for ours, theirs in zip(lesson.names["beliefs"][1:], model, strict=True):
        assert ours == pytest.approx(theirs)
    assert all(turn.risk == turn.best_risk for turn in turns)


def test_the_latecomer_and_the_team_favour_different_cards(lesson, deck):
    turns, panel = lesson.names["case"].turns, lesson.panel("show_memory")
    sam, you = (by_hand(deck, ["frog", "castle"], seen, 2)["frog"] for seen in (turns[-1:], turns))
    assert sam < 0.4 and you > 0.8
    assert f"Sam’s belief frog {sam:.0%}" in panel.set(remembered="crown")
    assert "changing sides" in (shown := panel.set(remembered="fish, crown"))
    assert int(re.search(r"frog (\d+)%", shown)[1]) > 50
    assert f"Sam’s belief frog {you:.0%}" in panel.set(remembered="water, leaf, fish, crown")


def test_most_of_a_safe_cards_chance_goes_to_the_favourite(lesson, deck):
    case = lesson.names["case"]
    before, after = (by_hand(deck, case.cards[:count], case.turns[:1], 2) for count in (5, 4))
    assert after["frog"] - before["frog"] > before["castle"] / 2
    assert f"now has {after['frog']:.0%}" in lesson.panel("show_safe").set(gone="castle")


def test_two_clues_for_the_frog_are_stronger_than_either(lesson, deck):
    case, walk = lesson.names["case"], lesson.panel("show_step")
    left = [card for card in case.cards if card != "butterfly"]
    water, leaf, both = (
        by_hand(deck, left, seen, 2)["frog"]
        for seen in (case.turns[:1], case.turns[1:2], case.turns[:2])
    )
    assert both > max(water, leaf) + 0.1
    asked = words(walk.widget.view["prediction"]["question"])
    assert f"stands at {water:.0%}" in asked and f"give the frog {leaf:.0%}" in asked
    assert walk.beliefs[2] == pytest.approx(both, abs=0.005)  # the slider starts at this step


def test_only_the_crown_lowers_the_belief_in_the_frog(lesson):
    frog = [belief[2] for belief in lesson.names["beliefs"]]
    falls = [lesson.names["moments"][step] for step in range(1, 9) if frog[step] < frog[step - 1]]
    assert falls == ["clue: crown"]
    walk = lesson.panel("show_step")
    assert "frog 200 16 / 27 119 41%" in walk.set(step="1 of 8, clue: water")
    walk.set(step="2 of 8, safe: butterfly")
    assert [card["state"] for card in walk.cards] == ["up", "out", "up", "up", "up"]


def test_the_squares_show_a_share_of_a_share_for_each_card(lesson):
    shown = lesson.panel("show_both").set(first="6/10", second="3/10")
    owl, boat = shown.partition("owl 6/10 × 3/10 = 18/100")[2].split("boat 2/10 × 6/10 = 12/100")
    assert (owl.count("★"), owl.count("•")) == (18, 60 - 18)
    assert (boat.count("★"), boat.count("•")) == (12, 20 - 12)
    assert "18 of the 30: 60%" in shown
