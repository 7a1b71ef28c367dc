import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from nase_edu import compare, simulate, tournament
from nase_edu.analysis.account import game_account, par
from nase_edu.analysis.draws import batches
from nase_edu.analysis.engine import play
from nase_edu.analysis.explanation import explain_record
from nase_edu.analysis.setting import make_setting
from nase_edu.games.referee import Referee, Setup
from nase_edu.model.dealer import best_roll
from nase_edu.model.inspectors import RULES, Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Round
from tests.support import nase
from tools.audit.cross_play import independent_deck

ROW = ("rabbit", "carrot", "train", "kite", "lock")
DEALS = ("fair", "random")


def like_tickets(roll, target, table):
    return [10 ** table.fit(symbol, target) for symbol in roll]


@pytest.mark.parametrize("rule", [*RULES, like_tickets, Inspector().deeper()])
def test_the_simulator_keeps_the_roll_that_the_referee_would(deck, rule):
    setting = make_setting(rule, None, assume="thoughtful", deals="fair")
    (draws,) = batches(deck, 3, seed=1, deals="fair")
    steps = play(draws, *setting.pairing("face-value"))
    for number, row in enumerate(draws.cards.T):
        cards, turns = tuple(deck.pictures[card] for card in row), []
        for step, offers in zip(steps, draws.offers[..., number], strict=True):
            if step.at.playing[number]:
                seen, kept = Round(cards, "", tuple(turns)), step.at.roll[:, number]
                belief = team_belief("all-dice", setting.played.inspector, deck, seen)
                rolls = kept // 6 * 6 + np.transpose(np.unravel_index(offers, [6] * 5))
                assert (rolls[best_roll(deck.fits[:, row][rolls], belief)] == kept).all()
                turns.append(step.turn(deck, number))


def test_the_simulators_rolls_do_not_depend_on_the_target(deck):
    _, team, dealer = make_setting("tickets", None, deals="fair").pairing("all-dice")
    (draws,) = batches(deck, 50, seed=1, deals="fair")

    def rolls(target):
        steps = play(replace(draws, target=target), lambda *_: draws.lots[0] % 5, team, dealer)
        return [step.at.roll.tolist() for step in steps]

    assert rolls(draws.target) == rolls((draws.target + 1) % 5)


def test_reasoning_wins_even_with_other_associations():
    reader = {"assume_deck": independent_deck(), "assume_sharpness": 4}
    careful, hasty = (
        simulate(1000, deals="fair", team=team, seed=1, **reader).outcomes[:, 0].sum() / 5000
        for team in ("all-dice", "face-value")
    )
    assert careful < 0.1 and hasty > 3 * careful


@pytest.mark.parametrize("inspector", [Inspector(sharpness=3), Inspector("thoughtful", 2)])
def test_par_is_what_the_safest_moves_score_on_fair_deals(deck, inspector):
    pairing = make_setting(inspector, None, deals="fair").pairing("all-dice")
    (draws,) = batches(deck, 1000, seed=1, deals="fair")
    draws = replace(draws, cards=0 * draws.cards + deck.picture_numbers(ROW)[:, None])
    real = sum(step.scored.mean() for step in play(draws, *pairing))
    assert par(deck, ROW, inspector, deals="fair") == pytest.approx(real, abs=0.04)
    assert par(deck, ROW, inspector) < real - 0.15


@pytest.mark.parametrize("team", ["all-dice", "face-value", "random"])
def test_luck_averages_nothing(team):
    _, _, luck, _ = simulate(1000, team=team, deals="fair", sharpness=4, seed=1).account_rows
    assert abs(luck["mean"]) < 1.5 * (luck["high"] - luck["mean"]) < 0.35


def test_a_live_games_par_is_for_its_deals(deck):
    referee = Referee(deck, Setup(deals="fair"), Random(1))
    while referee.phase == "eliminate":
        round = referee.record.game.round
        referee.eliminate(min(round.table, key=lambda c: referee.belief[round.cards.index(c)]))
    found = game_account(explain_record(referee.record).rounds)["par"]
    fair, plain = (par(deck, round.cards, Inspector(sharpness=10), deals=d) for d in DEALS)
    assert found == fair > plain + 0.05


def test_every_way_to_simulate_plays_the_same_fair_games():
    run = simulate(100, team="face-value", deals="fair", seed=1)
    flags = "--games", 100, "--team", "face-value", "--deals", "fair", "--seed", 1, "--json"
    assert json.loads(nase("simulate", *flags).stdout) == run.to_dict()
    assert (run.to_dict()["deals"], run.inspector.sharpness) == ("fair", 10)
    assert compare(100, ["face-value"], deals="fair", seed=1)["mean"][0] == run.mean
    assert tournament("tickets", "face-value", 100, deals="fair", seed=1)["mean"][0] == run.mean
    assert simulate(100, team="face-value", sharpness=10, seed=1).mean != run.mean
    means = tournament(["tickets", like_tickets], "all-dice", 20, deals="fair", seed=1)["mean"]
    assert means[0] == means[1]
