import json
import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nase_edu.analysis import account
from nase_edu.analysis.account import mistake, par, round_account
from nase_edu.analysis.draws import batches
from nase_edu.analysis.engine import play, scores
from nase_edu.analysis.explanation import explain_record
from nase_edu.analysis.playouts import Playouts
from nase_edu.analysis.readers import Reader, reader
from nase_edu.analysis.setting import make_setting
from nase_edu.analysis.simulation import simulate
from nase_edu.analysis.turns import explain_round
from nase_edu.figures.table.account import account_figure, account_story
from nase_edu.games.records import Manner
from nase_edu.model.inference import Position
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import ROUNDS, Game, Round
from tests.support import EXAMPLES, nase, played

ROW = ("rabbit", "carrot", "train", "kite", "lock")


def like_tickets(roll, target, table):
    return [4 ** table.fit(symbol, target) for symbol in roll]


def rounds_of(deck, team, games, covered=lambda turn: False, seed=5):
    """A simulated team's rounds, explained."""
    draws = next(batches(deck, games, seed))
    steps = play(draws, *make_setting("tickets", 4).pairing(team))
    for number, target in enumerate(draws.target):
        cards = tuple(deck.pictures[card] for card in draws.cards[:, number])
        turns = tuple(step.turn(deck, number) for step in steps if step.at.playing[number])
        manner = Manner(covered=tuple(map(covered, range(len(turns)))))
        yield explain_round(deck, Round(cards, cards[target], turns), manner)


def really_scored(deck, inspector, team, games):
    """The points a round on ROW, in the simulator's games, which have targets and are lost."""
    pairing, row = make_setting(inspector, None).pairing(team), deck.picture_numbers(ROW)[:, None]
    dealt = (replace(d, cards=0 * d.cards + row) for d in batches(deck, games, seed=1))
    return np.concatenate([scores(play(draws, *pairing)) for draws in dealt]).mean() / ROUNDS


@pytest.mark.parametrize(
    ("inspector", "covered"),
    [
        *(
            (Inspector(rule), c)
            for rule in ("tickets", "thoughtful", "code")
            for c in (False, True)
        ),
        (Inspector("tickets", 1), False),
        (Inspector().deeper(2), False),
    ],
)
def test_par_is_what_the_safest_moves_really_score(deck, inspector, covered):
    real = really_scored(deck, inspector, "chosen-only" if covered else "all-dice", 4000)
    assert par(deck, ROW, inspector, covered) == pytest.approx(real, abs=0.04)


@pytest.mark.parametrize("rule", ["tickets", "thoughtful"])
def test_covered_dice_are_worth_the_same_without_a_short_cut(deck, rule):
    rounds = 4000
    cards = np.repeat(deck.picture_numbers(ROW)[:, None], rounds, axis=1)
    dice = (
        np.random.default_rng(0)
        .permuted(np.tile(np.arange(8, dtype=np.int8), (rounds, 1)), axis=1)
        .T
    )
    exact, general = (
        Playouts(model, cards, cards >= 0, np.full(cards.shape, 0.2), dice, covered=True)
        .points(np.random.default_rng(1))
        .mean()
        for model in (reader(deck, Inspector(rule)), Reader(deck, Inspector(rule)))
    )
    assert general == pytest.approx(exact, abs=0.01)


@pytest.mark.parametrize("covered", [False, True])
def test_a_function_has_the_par_of_the_rule_that_it_copies(deck, covered):
    own, built_in = (par(deck, ROW, Inspector(rule), covered) for rule in (like_tickets, "tickets"))
    assert own == pytest.approx(built_in, abs=0.07)


def exact_worth(turn, clues, card):
    """With three cards left, the one turn to come can be summed over every roll."""
    deck, at = turn.position.deck, turn.position
    used = {deck.box.die_of[symbol] for symbol in (*at.roll, *clues)}
    (joining,) = set(deck.box.dice) - used
    roll = [joining[0] if symbol == turn.clue else symbol for symbol in at.roll]
    after = Position(deck, at.cards, roll, (*at.eliminated, card))
    belief = turn.after_unchosen[after.on_table]
    joint = after.chances_over_rolls(turn.inspector)[..., after.on_table] * belief / 6**5
    return belief.sum() + joint.max(axis=-1).sum()


@pytest.mark.parametrize("rule", ["tickets", "thoughtful"])
def test_a_late_mistake_is_the_exact_sum_over_the_last_roll(rule):
    rounds = [r for seed in range(4) for r in explain_record(played(seed, rule)).rounds]
    late = [r.turns for r in rounds if len(r.turns) > 2 and r.turns[2].risk > r.turns[2].best_risk]
    assert len(late) > 4
    for first, second, third, *_ in late:
        clues = [first.clue, second.clue]
        best, made = (exact_worth(third, clues, c) for c in (third.best_card, third.eliminated))
        assert mistake(third, clues) == pytest.approx(best - made, abs=0.015)


@pytest.mark.parametrize(("team", "least_gap"), [("random", 1.5), ("face-value", 0.2)])
def test_mistakes_average_the_gap_to_par_and_luck_nothing(deck, team, least_gap):
    best, theirs = (simulate(50_000, team=each, seed=1).mean for each in ("all-dice", team))
    gap = (best - theirs) / ROUNDS
    accounts = [round_account(round) for round in rounds_of(deck, team, 40)]
    assert gap > least_gap
    for part, expected in {"par": best / ROUNDS, "mistakes": gap, "luck": 0}.items():
        points = np.array([each[part] for each in accounts])
        assert abs(points.mean() - expected) < 3 * points.std() / len(points) ** 0.5


@pytest.mark.parametrize("team", ["random", "face-value", "chosen-only", "all-dice"])
@pytest.mark.parametrize("rule", ["tickets", "thoughtful"])
def test_over_thousands_of_games_mistakes_are_the_whole_gap(rule, team):
    best, run = (simulate(5000, inspector=rule, team=t, seed=2) for t in ("all-dice", team))
    expected, mistakes, luck, score = run.account.rows(named=True)
    assert score["mean"] == pytest.approx(run.mean)
    assert expected["mean"] == pytest.approx(best.mean, abs=0.12)
    assert abs(luck["mean"]) < luck["high"] - luck["low"]
    assert mistakes["mean"] == pytest.approx(best.mean - run.mean, abs=0.25)
    assert (mistakes["mean"] == 0) == (team == "all-dice")


def test_one_simulated_game_has_the_account_of_its_record(deck):
    simulated = simulate(1, team="random", seed=5).account["mean"].to_list()
    explained = account.game_account(rounds_of(deck, "random", 1))
    assert simulated == pytest.approx(list(explained.values()), abs=0.1)


@pytest.mark.parametrize(("team", "covered"), [("all-dice", False), ("chosen-only", True)])
def test_the_safest_moves_make_no_mistakes_and_covering_lowers_par(deck, team, covered):
    for round in rounds_of(deck, team, 2, lambda turn: covered):
        found = round_account(round)
        assert found["mistakes"] == 0
        assert (found["par"] < par(deck, round.round.cards, Inspector()) - 0.1) == covered


def test_uncovering_the_dice_raises_par_part_of_the_way(deck):
    rounds = [r for r in rounds_of(deck, "all-dice", 2, lambda turn: turn == 0) if r.turns[1:]]
    mixed = sum(round_account(round)["par"] for round in rounds)
    low, high = (sum(par(deck, r.round.cards, r.inspector, c) for r in rounds) for c in (1, 0))
    assert low + 1 < mixed < high + 0.1 * len(rounds)


def test_an_unfinished_round_counts_for_nothing():
    record = next(r for r in map(played, range(99)) if r.game.round.points)
    *finished, last = record.game.rounds
    rounds = (*finished, replace(last, turns=last.turns[:-1]))
    begun = replace(record, game=Game(record.deck.box, rounds=rounds))
    assert explain_record(begun).account == explain_record(begun.finished()).account
    assert explain_record(begun).account["score"] == sum(round.points for round in finished)


@pytest.mark.parametrize("assume", ["tickets", "code"])
def test_the_command_gives_the_same_account_afresh_on_a_users_deck(assume):
    game = [EXAMPLES / "game.json", "--deck", EXAMPLES / "deck.csv", "--assume", assume, "--json"]
    first = json.loads(nase("explain", *game).stdout)
    account._remembered.cache_clear()
    assert json.loads(nase("explain", *game).stdout)["account"] == first["account"]
    expected, mistakes, luck, score = first["account"].values()
    assert expected - mistakes + luck == pytest.approx(score)


@given(st.floats(2, 20), st.floats(-0.3, 30), st.integers(0, 20))
def test_the_words_add_up_and_the_bars_stay_on_their_track(expected, mistakes, score):
    found = {"par": expected, "mistakes": mistakes, "luck": score - expected + mistakes}
    story, figure = (tell(found | {"score": score}) for tell in (account_story, account_figure))
    signs = {"scores": 1, "cost": -1, "gain": 1, "gave": 1}
    told = re.findall(r"(\w+) (?:you )?(\d+\.\d)", story)
    assert sum(signs[verb] * float(points) for verb, points in told) == pytest.approx(score)
    assert ("green" in figure) == ("good luck" in story)
    assert found["luck"] > 0 or "green" not in figure
    for left, width in re.findall(r"left:(.+?)%;width:(.+?)%", figure):
        assert 0 <= float(left) <= float(left) + float(width) < 100.02
