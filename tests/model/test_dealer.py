import json
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import nase_edu
from nase_edu.deck import Deck
from nase_edu.games.records import Manner, read_record
from nase_edu.games.referee import Referee, Setup, roll_dice
from nase_edu.model.dealer import best_roll, roll_fairly
from nase_edu.model.inspectors import RULES, Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Box, Game, roll_at_random
from nase_edu.support.errors import BadInput
from tests.panels.moves import move
from tests.support import ROOT

ROW = ("rabbit", "carrot", "train", "kite", "lock")
FAIR = Manner(sharpness=10, deals="fair")
SEEDS = range(3)


def worst_error(deck, roll):
    """List every way that two turns can go, if all the dealer's luck is one of a few seeds. How
    far is a belief from the target's exact share of the ways that look the same to the team?"""
    ways = [(Game(deck.box).deal(ROW, target), Fraction(1)) for target in ROW]
    errors = []
    for gone in ROW[:2]:
        rolled = [(roll(game, Random(seed)), chance) for game, chance in ways for seed in SEEDS]
        ways, alike = [], defaultdict(Counter)
        for game, chance in rolled:
            hat = {die: 10 ** deck.fit(die, game.round.target) for die in game.turn.roll}
            for clue, tickets in hat.items():
                clued, share = game.place(clue), chance * tickets / sum(hat.values())
                alike[replace(clued.round, target="")][game.round.target] += share
                if game.round.target != gone:
                    ways.append((clued.eliminate(gone), share))
        for seen, targets in alike.items():
            belief = team_belief("all-dice", FAIR.model, deck, seen)
            errors.append(abs(belief - [targets[card] / targets.total() for card in ROW]).max())
    return max(errors)


def test_beliefs_are_exact_as_they_would_not_be_if_the_dealer_peeked(deck):
    def peeking(game, rng):
        return roll_fairly(deck, game, [0.6 if c == game.round.target else 0.1 for c in ROW], rng)

    assert worst_error(deck, lambda game, rng: roll_dice(deck, game, FAIR, rng)) < 1e-12
    assert worst_error(deck, peeking) > 0.5


@pytest.mark.parametrize("rule", RULES)
def test_the_same_clues_bring_the_same_rolls_whichever_card_is_the_target(deck, rule):
    manner, chosen = replace(FAIR, inspector=rule), 0
    for seed in range(10):
        games = [Game(deck.box).deal(ROW, target) for target in ROW]
        for turn, card in enumerate(ROW[:4]):
            plain = roll_at_random(games[0], Random(4 * seed + turn)).turn
            games = [roll_dice(deck, game, manner, Random(4 * seed + turn)) for game in games]
            (shown,) = {game.turn for game in games}
            chosen += shown != plain
            games = [game.place(shown.roll[seed % 5]).eliminate(card) for game in games[1:]]
    assert chosen > 25


def cost(fits, belief):
    """The rule as the manual has it, one clue at a time."""
    cards, total = [card for card in range(5) if belief[card]], 0
    for clue in fits:

        def chance(card, tickets, clue=clue):
            return belief[card] ** 0.5 * tickets[clue[card]] / sum(tickets[f[card]] for f in fits)

        felt = [1, 2, 8, 32, 128]
        careful = {card: chance(card, felt) ** -2 for card in cards}
        hasty = {card: felt[clue[card]] ** -2 for card in cards}
        for card in cards:
            risks = [urge[card] / sum(urge.values()) for urge in (careful, hasty)]
            bad = risks[0] - 0.12 * risks[1] + 0.07 * (clue[card] == 0)
            total += chance(card, [1, 10, 100, 1000, 10_000]) * bad
    return total


def test_the_roll_that_is_kept_has_the_least_cost():
    rng = np.random.default_rng(1)
    fits = rng.choice(5, (30, 12, 5, 5), p=[0.7, 0.1, 0.1, 0.05, 0.05])
    beliefs = rng.dirichlet(np.ones(5), 30) * (np.arange(5) >= rng.integers(4, size=(30, 1)))
    for offers, belief, kept in zip(fits, beliefs, best_roll(fits, beliefs), strict=True):
        assert kept == best_roll(offers, belief) == np.argmin([cost(f, belief) for f in offers])


def finish(referee):
    while referee.phase != "game-over":
        if referee.phase == "eliminate":
            referee.eliminate(referee.record.game.round.table[0])
        else:
            referee.carry_on()
    return referee.record


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("pictures", "links"), [(5, 0), (25, 10), (2000, 5000)])
def test_any_deck_can_be_dealt_fairly(deck, pictures, links):
    rng, names = Random(1), [f"picture {number}" for number in range(pictures)]
    fits = {(rng.choice(deck.symbols), rng.choice(names)): rng.randint(1, 4) for _ in range(links)}
    own = Deck("own", Box(deck.box.dice, tuple((name,) for name in names)), fits)
    record = finish(Referee(own, Setup(deals="fair", sharpness=100), rng))
    assert 10 <= round(nase_edu.explain(record.to_dict(), deck=own).account["par"], 6) <= 20
    fair, random = (
        nase_edu.simulate(200, deck=own, deals=deals, sharpness=100, seed=1).mean
        for deals in ("fair", "random")
    )
    assert fair > random + 0.5 if links else fair == random


def test_covered_dice_are_rolled_plainly(deck):
    fair, plain = (Setup(deals=deals, sharpness=10) for deals in ("fair", "random"))
    records = [finish(Referee(deck, each, Random(1), covered=True)) for each in (fair, plain)]
    assert records[0] == records[1]

    game = roll_at_random(Game(deck.box).deal(ROW, "lock"), Random(1))
    game = game.place(game.turn.roll[0]).eliminate("kite")
    covered, seen = (
        roll_dice(deck, game, replace(FAIR, covered=(each,)), Random(2)) for each in (True, False)
    )
    assert covered == roll_at_random(game, Random(2)) != seen


@pytest.mark.parametrize(
    ("given", "deals", "sharpness"),
    [
        ({}, "fair", 10),
        ({"sharpness": 4}, "fair", 4),
        ({"inspector": "thoughtful"}, "fair", 10),
        ({"inspector": Inspector(sharpness=3).deeper()}, "fair", 3),
        ({"deals": "random"}, "random", 4),
        ({"inspector": "code"}, "random", 4),
        ({"seat": "inspector"}, "random", 4),
        ({"players": ["Ada", "Bo"]}, "random", 4),
        ({"seat": "inspector", "deals": "fair"}, "fair", 4),
    ],
)
def test_deals_are_fair_against_the_computer_and_sharpen_only_him(given, deals, sharpness):
    setup = nase_edu.play(**given).view["setup"]
    assert (setup["deals"], setup["sharpness"]) == (deals, sharpness)


def test_a_record_notes_fair_deals_and_is_random_without_the_note(deck):
    record = finish(Referee(deck, Setup(deals="fair"), Random(1)))
    assert read_record(record.to_json().encode(), "x", deck) == record

    def first_manner(**keys):
        data = record.to_dict()
        data["rounds"][0] |= keys
        return read_record(json.dumps(data).encode(), "x", deck).manners[0]

    assert first_manner(deals=" Fair", sharpness=None) == record.manners[0]
    assert first_manner(deals=None, sharpness=None) == Manner(covered=record.manners[0].covered)
    with pytest.raises(BadInput, match=r"round 1: .*'kind'\. Choose from: random, fair"):
        first_manner(deals="kind")


def test_a_game_from_before_fair_deals_ends_on_random_dice_and_the_next_is_fair(deck):
    stored = json.loads((ROOT / "tests/released/c755d1f/table-1.json").read_text("utf-8"))
    opened = Referee.from_dict(stored, "x", deck)
    reopened = Referee.from_dict(json.loads(json.dumps(opened.to_dict())), "x", deck)
    assert {(each.deals, each.sharpness) for each in finish(reopened).manners} == {("random", 4)}
    assert reopened.next_setup == Setup(deals="fair")


def test_a_table_that_asks_for_random_deals_is_another_table_and_stays_random():
    nase_edu.play(keep="mine")
    table = nase_edu.play(keep="mine", deals="random")
    assert not move(table, "again", step=table.view["step"])
    assert table.view["setup"]["deals"] == "random"
    assert nase_edu.play(keep="mine").view["setup"]["deals"] == "fair"
