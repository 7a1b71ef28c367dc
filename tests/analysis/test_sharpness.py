import math
import re

import numpy as np
import pytest

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.deck import Deck
from nase_edu.rules import Round, Turn
from nase_edu.support.errors import BadInput
from tests.support import played


def rounds_of(games, rule, sharpness):
    return [round for seed in range(games) for round in played(seed, rule, sharpness).game.rounds]


def test_the_belief_is_bayes_rule_by_hand(deck):
    rounds = rounds_of(1, "tickets", 4)
    found = sharpness_belief(deck, rounds)
    weights = [
        math.prod(
            k ** deck.fit(turn.clue, round.target)
            / sum(k ** deck.fit(symbol, round.target) for symbol in turn.roll)
            for round in rounds
            for turn in round.turns
        )
        for k in found.frame["sharpness"]
    ]
    assert found.frame["belief"].to_list() == pytest.approx(np.divide(weights, sum(weights)))
    assert found.frame["sharpness"][[0, -1]].to_list() == [1, 100]
    assert re.fullmatch(
        r"You played like sharpness [\d.]+, give or take: probably between [\d.]+ and [\d.]+\.",
        found.sentence,
    )


@pytest.mark.parametrize("rule", ["tickets", "thoughtful"])
@pytest.mark.parametrize("sharpness", [1, 2, 6])
def test_many_rounds_find_the_true_sharpness(deck, rule, sharpness):
    rounds = rounds_of(60, rule, sharpness)
    few, many = sharpness_belief(deck, rounds[:3], rule), sharpness_belief(deck, rounds, rule)
    assert many.estimate == pytest.approx(sharpness, rel=0.25)
    assert many.interval[0] <= many.estimate <= many.interval[1]
    assert many.interval[1] / many.interval[0] < few.interval[1] / few.interval[0]


def test_no_evidence_is_said_plainly(deck):
    round = rounds_of(1, "tickets", 4)[0]
    waiting = Round(round.cards, round.target, (Turn(round.turns[0].roll),))
    assert "no clues yet" in sharpness_belief(deck, [waiting]).sentence
    assert sharpness_belief(deck, []).estimate == pytest.approx(10)
    assert "say nothing" in sharpness_belief(Deck("blank", deck.box, {}), [round]).sentence


@pytest.mark.parametrize("rule", ["code", "psychic"])
def test_a_rule_without_sharpness_is_refused(deck, rule):
    with pytest.raises(BadInput, match="tickets, thoughtful"):
        sharpness_belief(deck, [], rule)
