import re

import pytest

from nase_edu.analysis.turns import explain_round
from nase_edu.games.records import Manner
from nase_edu.model.chooser import Chooser
from nase_edu.teaching.exercises.workbench import count_of
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson, words
from tests.ours import exercise


@pytest.fixture
def lesson():
    return Lesson(5)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_suspects_chances_are_carried_from_step_to_step_as_the_model_carries_them(lesson):
    clues = {
        "the_crumbs": (["40", "Ponder"], (8, 10, 2, 6), "Ponder"),
        "the_whistle": (["These 130", "20"], (10, 4, 5, 5), "Pip"),
        "the_alibi": (["Check the cells", "50%"], (0, 10, 10, 10), "Ponder"),
        "the_drop_of_oil": (["Cipher", "2", "12", "Inspector"], (0, 1, 10, 8), "Inspector"),
    }
    belief = dict.fromkeys(["Pip", "Ponder", "Cipher", "Inspector"], 1)
    for beat, (taps, tenths, leader) in clues.items():
        hats = {who: {"clue": n, "none": 10 - n} for who, n in zip(belief, tenths, strict=True)}
        belief = Chooser(hats).read("clue", prior=belief).belief
        shown = lesson.beat(beat)(*taps).picture
        for each in shown.suspects:
            assert each.left / shown.left == pytest.approx(belief[each.name])
            assert beat == "the_alibi" or f" {hats[each.name]['clue']} " in each.facts[0]
        assert max(belief, key=belief.get) == leader
    assert max(hats, key=lambda who: hats[who]["clue"]) == "Cipher"  # the last clue alone misleads


def test_the_round_is_legal_and_its_beliefs_are_the_models(lesson, deck):
    case = lesson.names["played"]
    assert replayed(deck, case) == case
    assert [turn.clue for turn in case.turns] == ["water", "leaf", "fish", "crown"]
    turns = explain_round(deck, case, Manner("tickets", 2)).turns
    model = [belief for turn in turns for belief in (turn.after_unchosen, turn.after_elimination)]
    for ours, theirs in zip(lesson.names["beliefs"][1:], model, strict=True):
        assert ours == pytest.approx(theirs)
    assert all(turn.risk == turn.best_risk for turn in turns)


def test_the_latecomer_and_the_team_favour_different_cards(lesson, deck):
    turns, panel = lesson.names["played"].turns, lesson.panel("show_memory")
    sam, you = (by_hand(deck, ["frog", "castle"], seen, 2)["frog"] for seen in (turns[-1:], turns))
    assert sam < 0.4 and you > 0.8
    assert f"sees them frog {sam:.0%}" in panel.set(remembered="crown")
    assert "changed sides" in (shown := panel.set(remembered="fish, crown"))
    assert int(re.search(r"frog (\d+)%", shown)[1]) > 50
    assert f"sees them frog {you:.0%}" in panel.set(remembered="water, leaf, fish, crown")


def test_a_safe_card_can_be_worked_on_the_workbench():
    for draw in range(10):
        item = exercise("safe-elimination", draw)
        count = count_of(item)
        assert (count.total, count.answer, count.kept[-1]) == (100, item.answer, 0)


def test_two_clues_for_the_frog_are_stronger_than_either(lesson, deck):
    case, walk = lesson.names["played"], lesson.panel("show_step")
    left = [card for card in case.cards if card != "butterfly"]
    water, leaf, both = (
        by_hand(deck, left, seen, 2)["frog"]
        for seen in (case.turns[:1], case.turns[1:2], case.turns[:2])
    )
    assert both > max(water, leaf) + 0.1
    asked = words(walk.widget.view["prediction"]["question"])
    assert f"frog has {water:.0%}" in asked and f"would give it {leaf:.0%}" in asked
    assert walk.beliefs[2] == pytest.approx(both, abs=0.005)  # the slider starts at this step


def test_only_the_crown_lowers_the_belief_in_the_frog(lesson):
    frog = [belief[2] for belief in lesson.names["beliefs"]]
    falls = [lesson.names["moments"][step] for step in range(1, 9) if frog[step] < frog[step - 1]]
    assert falls == ["clue: crown"]
    walk = lesson.panel("show_step")
    walk.set(step="1 of 8, clue: water")
    assert walk.beliefs == pytest.approx(lesson.names["beliefs"][1], abs=1e-4)
    walk.set(step="2 of 8, safe: butterfly")
    assert [card["state"] for card in walk.cards] == ["up", "out", "up", "up", "up"]


def test_the_squares_show_a_share_of_a_share(lesson):
    shown = lesson.panel("show_both").set(first="6 in 10", second="3 in 10")
    squares, _, told = shown.partition("Of 100 rounds with the frog")
    assert (squares.count("★"), squares.count("•")) == (18, 60 - 18)
    assert "60 get the first clue. Of those, 18 get" in told
