"""An explained game as frames, and what-ifs, each by a second route."""

import json
from io import StringIO
from math import log2

import polars as pl
import pytest

import nase_edu
from nase_edu import BadInput, explain, simulate
from nase_edu.analysis.turns import SOURCES
from nase_edu.rules import Game
from tests.panels.moves import upload
from tests.support import EXAMPLES, nase, played

RECORD = played(3, cover=0.3)
ROLL = ["leaf", "paw", "bowl", "sun", "anchor"]
CARDS = ["rabbit", "carrot", "kite", "owl", "cake"]


def one_turn(eliminated, **round):
    turn = {"roll": ROLL, "clue": "leaf", "eliminated": eliminated}
    round |= {"cards": CARDS, "target": "carrot", "turns": [turn]}
    return explain({"format": "nase-game/1", "rounds": [round]})


@pytest.fixture(scope="module")
def game():
    return explain(RECORD.to_dict())


def test_a_game_is_explained_alike_in_every_form(tmp_path):
    record, table = played(2), nase_edu.play()
    (tmp_path / "{game}.json").write_text(record.to_json(), "utf-8")
    upload(table, "load", "game.json", record.to_json().encode(), step=table.view["step"])
    forms = [tmp_path / "{game}.json", str(tmp_path / "{game}.json"), record.to_json()]
    for form in [*forms, record.to_dict(), record.game, table]:
        assert explain(form).beliefs.equals(table.beliefs)
    assert explain(table).bits.equals(table.bits)
    sharper = explain(record.game, sharpness=9).beliefs
    assert explain(table, sharpness=9).beliefs.equals(sharper) and not sharper.equals(table.beliefs)


def test_before_a_round_has_ended_the_frames_are_empty_but_whole(deck, game):
    for empty in (nase_edu.play(), explain(nase_edu.play()), explain(Game(deck.box))):
        assert (empty.bits.schema, empty.beliefs.schema) == (game.bits.schema, game.beliefs.schema)
        assert empty.bits.is_empty() and empty.beliefs.is_empty()


def test_the_frames_are_flat_and_hold_what_the_json_does():
    example = explain(EXAMPLES / "game.json", deck=EXAMPLES / "deck.csv")
    stored = json.loads((EXAMPLES / "explained.json").read_bytes())["rounds"]
    played_rounds = json.loads((EXAMPLES / "game.json").read_bytes())["rounds"]
    beliefs, bits = (pl.read_csv(StringIO(f.write_csv())) for f in (example.beliefs, example.bits))
    assert beliefs.columns[:6] == ["round", "turn", "card", "target", "before", "likelihood"]
    assert bits.columns == ["round", "turn", "source", "bits", "bits_for_target", "expected_bits"]
    assert (beliefs.height, bits.height) == (30, 18)
    for row in beliefs.to_dicts():
        round = stored[row["round"] - 1]
        assert row["target"] == (row["card"] == played_rounds[row["round"] - 1]["target"])
        for stage in ("before", *beliefs.columns[6:]):
            wanted = round["turns"][row["turn"] - 1][stage][row["card"]]
            assert row[stage] == pytest.approx(wanted, abs=1e-5)
    for row in bits.filter(pl.col("source") != "elimination").to_dicts():
        turn = stored[row["round"] - 1]["turns"][row["turn"] - 1]
        for measure in ("bits", "expected_bits"):
            assert row[measure] == pytest.approx(turn[measure][row["source"]], abs=1e-5)


def test_the_likelihood_leads_from_before_to_after(game):
    product = pl.col("before") * pl.col("likelihood")
    again = game.beliefs.select(product / product.sum().over("round", "turn")).to_series()
    assert again.to_list() == pytest.approx(game.beliefs["after_unchosen"].to_list())


def test_bits_for_the_target_are_doublings_that_sum_to_log2_5(game):
    sums = game.bits.group_by("round").agg(pl.col("bits", "bits_for_target").sum())
    assert sums.drop("round").to_numpy().ravel() == pytest.approx(log2(5))
    own = game.beliefs.filter("target")
    doublings = (own["after_clue"] / own["before"]).log(2).to_list()
    assert game.bits.filter(source="clue")["bits_for_target"].to_list() == pytest.approx(doublings)


def test_bits_for_the_target_are_null_at_a_belief_of_0_and_in_an_unfinished_round(tmp_path):
    assert one_turn("kite").bits["bits_for_target"].null_count() == 3
    assert one_turn("kite").clues(1, 1)["belief"].null_count() == 5
    fooled = one_turn("carrot", inspector="code")  # leaf is third by name, and carrot second
    clue, *others = fooled.bits["bits_for_target"]
    assert clue is not None and others == [None, None]
    (tmp_path / "game.json").write_text(RECORD.to_json(), "utf-8")
    printed = json.loads(nase("explain", tmp_path / "game.json", "--json").stdout)
    assert sum(sum(t["bits_for_target"].values()) for t in printed["rounds"][0]["turns"]) == (
        pytest.approx(log2(5))
    )


def test_what_if_is_the_game_as_it_would_have_been_recorded(deck):
    game, roll = one_turn("carrot", sharpness=2), ["leaf", "wheel", "bowl", "sun", "anchor"]
    for change in [{}, {"clue": " Paw"}, {"roll": roll}, {"roll": roll, "clue": "sun"}]:
        other = Game(deck.box).deal(CARDS, "carrot").roll(change.get("roll", ROLL))
        other = other.place(change.get("clue", "leaf").strip().lower()).eliminate("carrot")
        wanted = explain(other, sharpness=2).beliefs.select("card", belief="after_unchosen")
        assert game.what_if(1, 1, **change).equals(wanted)
    rabbit, carrot, *_ = game.what_if(1, 1)["belief"]
    assert rabbit / (rabbit + carrot) == pytest.approx(2 / 7)


def test_clues_are_ranked_by_what_each_would_have_done_for_the_target(game):
    for turn in game.turns.to_dicts():
        when = {key: turn[key] for key in ("round", "turn")}
        clues = game.clues(**when)
        assert clues["rank"].to_list() == [1, 2, 3, 4, 5] and set(clues["clue"]) == {*turn["roll"]}
        assert clues["bits_for_target"].is_sorted(descending=True)
        assert clues["chance"].sum() == pytest.approx(1)
        for row in clues.to_dicts():
            belief = game.what_if(**when, clue=row["clue"]).filter(card=turn["target"])["belief"]
            assert row["belief"] == belief.item() and row["placed"] == (row["clue"] == turn["clue"])
        told = game.bits.filter(**when).head(2).select(pl.col("bits", "bits_for_target").sum())
        assert clues.filter("placed").select(told.columns).row(0) == pytest.approx(told.row(0))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.what_if(0, 1), "The round must be a whole number from 1 to 1"),
        (lambda game: game.clues(1, 2), "In round 1, the turn must be"),
        (lambda game: game.what_if(1, 1, clue="wheel"), "must be one of the roll"),
        (lambda game: game.what_if(1, 1, roll=ROLL[:4]), "a list of 5 symbols"),
        (lambda game: game.what_if(1, 1, roll=[*ROLL[:4], "leaf"]), "on one die"),
        (lambda game: game.what_if(1, 1, roll=[*ROLL[:4], "nope"]), "no symbol “nope”"),
        (lambda game: explain(nase_edu.play()).clues(1, 1), "finish a round first"),
        (lambda game: explain(7), "not int"),
        (lambda game: explain('{"format": '), "The record, line 1"),
        (lambda game: explain({"rounds": {1}}), "only what JSON can"),
        (lambda game: explain(RECORD.game, deck=EXAMPLES / "deck.csv"), "The game, round 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call(one_turn("carrot"))


def test_a_simulation_has_a_row_for_each_turn_of_every_game():
    run = simulate(2500, team="face-value", seed=1)  # more than one batch
    turns = run.turns
    scores = turns.group_by("game").agg(pl.col("safe").sum())["safe"]
    assert (scores.len(), scores.mean()) == (2500, pytest.approx(run.mean))
    assert turns.select("game", "round", "turn").is_unique().all() and turns.head().write_csv()
    for measure in ("bits", "bits_for_target"):
        total = pl.sum_horizontal(f"{measure}_{source}" for source in SOURCES).sum()
        sums = turns.group_by("game", "round").agg(total=total)["total"]
        assert (sums - log2(5)).abs().max() < 1e-9
    for source in SOURCES:  # three estimates of one mutual information
        means = [
            turns[f"{m}_{source}"].mean() for m in ("bits", "bits_for_target", "expected_for_roll")
        ]
        assert max(means) - min(means) < 0.015
    with pytest.raises(BadInput, match="250,000 games"):
        simulate(250_001, team="random").turns  # noqa: B018


def test_a_simulated_round_replays_through_the_rulebook_to_the_same_numbers(deck):
    turns = simulate(2, inspector="thoughtful", team="random", seed=5).turns
    for round in turns.partition_by("game", "round"):
        game = Game(deck.box).deal(round["table"][0].split(", "), round["target"][0])
        for turn in round.to_dicts():
            game = game.roll([turn["clue"], *turn["unchosen"].split(", ")]).place(turn["clue"])
            game = game.eliminate(turn["eliminated"])
        own = explain(game, inspector="thoughtful").beliefs.filter("target")
        for stage in ("before", "after_clue", "after_unchosen"):
            assert round[stage].to_list() == pytest.approx(own[stage].to_list())
