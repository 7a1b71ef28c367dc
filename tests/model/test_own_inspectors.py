"""A function, or an Inspector made deeper, goes wherever one of our three rules does."""

import json

import pytest
from polars.testing import assert_frame_equal

import nase_edu
from nase_edu import BadInput, Chooser, compare, explain, simulate, tournament
from nase_edu.model import Inspector
from tests.panels.moves import move, upload
from tests.support import nase, played

DEEPER = Inspector("tickets", 3).deeper(2)


def raffle(roll, target, table):
    return [3 ** table.fit(symbol, target) for symbol in roll]


def makeshift(roll, target, table):
    """DEEPER by a second route."""
    hats = {card: dict(zip(roll, raffle(roll, card, table), strict=True)) for card in table}
    return Chooser(hats).deeper(2).tickets[target]


def act(table, kind, **more):
    return move(table, kind, step=table.view["step"], **more)


def end_round(table):
    """With one turn, since a function is slow to explain."""
    assert act(table, "eliminate", value=table.panel._referee.record.game.round.target) == ""


@pytest.mark.parametrize(
    ("own", "ours"),
    [(raffle, Inspector("tickets", 3)), (makeshift, DEEPER), (Inspector(raffle).deeper(2), DEEPER)],
)
def test_a_function_simulates_as_the_rule_that_it_copies(own, ours):
    for role in ("inspector", "assume"):
        counts = [simulate(15, seed=1, **{role: each}).counts.tolist() for each in (own, ours)]
        assert counts[0] == counts[1]
    assert tournament([own, ours], "all-dice", games=15, seed=1)["difference"].to_list() == [0, 0]


def test_a_function_explains_as_the_rule_that_it_copies():
    record = played(1).to_dict()
    record["rounds"] = [round for round in record["rounds"] if len(round["turns"]) > 1][:1]
    del record["rounds"][0]["turns"][2:]
    for own, ours in [(raffle, Inspector("tickets", 3)), (Inspector(raffle).deeper(2), DEEPER)]:
        assert_frame_equal(explain(record, assume=own).bits, explain(record, inspector=ours).bits)


def test_the_chosen_only_team_reads_a_function_exactly_or_not_at_all():
    own, ours = (
        simulate(1, team="chosen-only", seed=2, **given)
        for given in ({"inspector": raffle}, {"sharpness": 3})
    )
    assert_frame_equal(own.calibration, ours.calibration)
    assert tournament(raffle, "chosen-only", 1, seed=2)["assumes"].to_list() == ["raffle"]
    assert "chosen-only" not in compare(5, inspector=raffle)["team"]
    assert compare(600, ["chosen-only"], inspector=raffle, assume="tickets")["games"][0] == 600
    with pytest.raises(BadInput, match="limited to 500 games"):
        compare(teams=["chosen-only"], inspector=raffle)


def test_a_functions_bits_rest_on_as_many_games_as_a_deeper_inspectors():
    own, ours = simulate(4, inspector=raffle, seed=1), simulate(4, sharpness=3, seed=1)
    assert_frame_equal(own.bits.drop("^expected.*$"), ours.bits.drop("^expected.*$"))
    assert own.bits["games"][0] == 4 and own.bits["expected"].count() == 0
    assert nase_edu.charts.bits(own).to_dict()


def test_thinking_deeper_pays_when_it_is_sharp():
    once = Inspector().deeper(4)
    means = [
        simulate(1000, inspector=each, seed=1).mean for each in (Inspector(), once, once.deeper(4))
    ]
    assert means == pytest.approx([17.9, 19.9, 20], abs=0.2) and means == sorted(means)
    teams = compare(30, inspector=once, seed=1)["mean"].to_list()
    assert teams[0] < teams[2] < teams[3]


def test_a_table_plays_keeps_and_records_a_function(tmp_path):
    def first_by_name(roll, target, table):
        return {min(roll): 1}

    table = nase_edu.play(inspector=first_by_name, keep="mine", seed=1)
    end_round(table)
    turn = table.turns.row(0, named=True)
    assert turn["clue"] == min(turn["roll"]) and turn["bits_clue"] == pytest.approx(0)
    table.move = {"kind": "debrief", "value": 1}
    assert "first_by_name()" in table.debrief["html"]
    again = nase_edu.play(inspector=first_by_name, keep="mine")
    assert again.beliefs.equals(table.beliefs) and not again.view["warnings"]
    assert act(again, "start", **again.view["setup"]) == ""
    assert again.view["setup"]["inspector"] == again.box["rules"]["inspector"][-1]

    with_function = explain(table.record, inspector=first_by_name)
    assert with_function.beliefs.equals(table.beliefs) and not with_function.warnings
    (tmp_path / "game.json").write_text(table.record, "utf-8")
    without = nase("explain", tmp_path / "game.json")
    assert without.returncode == 0 and "cannot hold a function" in without.stderr


def test_a_record_keeps_a_deeper_inspector_whole():
    table = nase_edu.play(inspector=DEEPER.deeper(0.5), assume=DEEPER, seed=1)
    end_round(table)
    (round,) = json.loads(table.record)["rounds"]
    assert (round["inspector"], round["sharpness"]) == ("tickets deeper(2) deeper(0.5)", 3)
    other = nase_edu.play(keep="other")
    upload(other, "load", "game.json", table.record.encode(), step=other.view["step"])
    for each in (explain(table.record), other, nase_edu.play(keep="other")):
        assert each.beliefs.equals(table.beliefs)
    with pytest.raises(BadInput, match="round 1: There is no Inspector called"):
        explain(table.record.replace("deeper(0.5)", "deeper(half)"))


def test_a_function_that_fails_in_play_is_reported_and_loses_no_move():
    def needs_five(roll, target, table):
        return [1] * len(table)

    table = nase_edu.play(inspector=needs_five, seed=1)
    round = table.panel._referee.record.game.round
    safe = next(card for card in round.cards if card != round.target)
    assert "needs_five(roll, target, table) returned" in act(table, "eliminate", value=safe)
    assert table.view["score"]["total"] == 1 and not table.view.get("pick")
