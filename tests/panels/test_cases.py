"""Bets and the personal best."""

import json
from itertools import product
from random import Random

import pytest

import nase_edu
from nase_edu import course
from nase_edu.teaching.learners.casebook import Bet, Nerve, bet_score
from tests.ours import COURSE
from tests.panels import moves


def move(table, kind, value=None, **more):
    return moves.move(table, kind, value=value, step=table.view["step"], **more)


def progress():
    return course.current_learner().progress(COURSE).read()


def finish_round(table, win=True):
    while not (round := table.panel._referee.record.game.round).over:
        move(table, "eliminate", next(c for c in round.table if (c != round.target) == win))


def finish_game(table, lose=()):
    for number in range(1, 6):
        finish_round(table, number not in lose)
        if number < 5:
            move(table, "next")


def test_the_best_bet_is_what_you_believe():
    spreads = [each for each in product(range(11), repeat=3) if sum(each) == 10]
    for belief in Random(1).sample(spreads, 12):

        def expected(chips, belief=belief):
            shares = [pile / 10 for pile in chips]
            return sum(weight * bet_score(shares, card) for card, weight in enumerate(belief))

        assert all(expected(chips) < expected(belief) for chips in spreads if chips != belief)
    assert [bet_score(bet, 0) for bet in ([1, 0], [0.2] * 5, [0, 1])] == [100, 60, 0]


@pytest.mark.parametrize(
    ("chips", "verdict"),
    [((10, 0, 0, 0, 0), "too sure"), ((2,) * 5, "too shy"), ((5, 2, 1, 1, 1), "about right")],
)
def test_nerve_is_judged_after_five_bets(chips, verdict):
    bets = [Bet.settled(str(n), chips, [0.5, 0.2, 0.1, 0.1, 0.1], n) for n in range(5)]
    assert Nerve.of(bets).verdict == verdict and Nerve.of(bets[:4]) is None


def test_a_bet_is_made_once_and_settled_once():
    table = nase_edu.play(seed=1, keep="test")
    assert "add up to 10" in move(table, "bet", [9, 0, 0, 0, 0])
    assert move(table, "bet", [6, 1, 1, 1, 1]) == ""
    assert "once a round" in move(table, "bet", [2] * 5)
    table = nase_edu.play(seed=1, keep="test")
    assert [card["chips"] for card in table.view["cards"]] == [6, 1, 1, 1, 1]
    assert "remark" not in table.view  # its score would give the target away
    finish_round(table)
    (bet,) = progress().bets.values()
    first = table.explanation.rounds[0]
    right = first.round.cards.index(first.round.target)
    assert bet.score == (90 if right == 0 else 40)
    assert bet.model == bet_score(first.turns[0].after_unchosen, right)
    assert f"scored {bet.score} of 100" in nase_edu.play(seed=1, keep="test").view["remark"]
    assert len(progress().bets) == 1 and json.loads(table.record)["rounds"][0]["chips"][0] == 6


def test_no_bet_after_a_look_at_the_beliefs_and_the_game_is_marked():
    table = nase_edu.play()
    move(table, "beliefs", True)
    move(table, "beliefs", False)
    assert not table.view.get("actions") and move(table, "bet", [2] * 5)
    finish_game(table)
    assert "with the chances showing" in table.view["banner"]["text"]
    assert table.view["best"] == "Your best game scored 20 of 20, with the chances showing."
    move(table, "again")
    finish_game(table, lose=[2])
    assert table.view["best"] == "Your best game scored 16 of 20."


@pytest.mark.parametrize("unusual", [{"seed": 1}, {"inspector": "code"}, {"sharpness": 100}])
def test_only_the_usual_game_is_a_personal_best(unusual):
    finish_game(nase_edu.play(**unusual))
    assert not progress().results


def test_the_rulebooks_dice_have_a_best_game_of_their_own():
    table = nase_edu.play()
    finish_game(table)
    move(table, "start", **table.view["setup"] | {"deals": "random"})
    finish_game(table, lose=[2])
    assert table.view["best"] == "Your best game with the rulebook’s dice scored 16 of 20."
    assert sorted(result.score for result in progress().results.values()) == [16, 20]


def test_a_shared_screen_names_its_inspector_and_each_round_has_its_own_account():
    table = nase_edu.play(players=["Ada", "Bo"], seed=2)
    while table.finished.game.rounds[1:] == ():
        game = table.panel._referee.record.game
        kind = {"card": "eliminate", "die": "place"}.get(table.view.get("pick"), "next")
        safe = (
            next(card for card in game.round.table if card != game.round.target)
            if kind == "eliminate"
            else None
        )
        move(table, kind, game.turn.roll[0] if kind == "place" else safe)
    assert "I " not in json.dumps(table.view["debrief"], ensure_ascii=False)
    for number, name in [(1, "Ada"), (2, "Bo")]:
        move(table, "debrief", number)
        assert (
            f"{name} played like" in table.debrief["html"]
            and "You scored 4, " in table.debrief["html"]
        )
