import json
import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nase_edu.analysis.explanation import explain_record
from nase_edu.analysis.turns import STAGES, explain_round
from nase_edu.figures.table.sentences import unchosen_story
from nase_edu.games.records import Manner
from nase_edu.model.inspectors import RULES, Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Game
from nase_edu.support.words import percent
from tests.support import EXAMPLES, nase, played

GAME = [EXAMPLES / "game.json", "--deck", EXAMPLES / "deck.csv"]
rules, sharpnesses = st.sampled_from(RULES), st.sampled_from([1, 2.5, 4, 100])


def assert_holds(ours, expected):
    if isinstance(expected, dict):
        for key in expected:
            assert_holds(ours[key], expected[key])
    elif isinstance(expected, list):
        for pair in zip(ours, expected, strict=True):
            assert_holds(*pair)
    else:
        assert ours == pytest.approx(expected, abs=1e-9)


def test_the_command_reproduces_the_reference():
    ours = json.loads(nase("explain", *GAME, "--json").stdout)
    assert_holds(ours, json.loads((EXAMPLES / "explained.json").read_text("utf-8")))
    first = ours["rounds"][0]["turns"][0]
    assert (first["risk"], first["best_risk"]) == pytest.approx((0.138054403998, 0.016241694588))


def test_the_table_says_which_model_it_used_and_tells_of_the_impossible():
    plain = nase("explain", *GAME).stdout
    assert "tickets Inspector at sharpness 4" in plain
    assert re.search(r"after unchosen +4% +40% +40% +2% +14% +\+0.32 +0.21", plain)
    wrong = " ".join(nase("explain", *GAME, "--assume", "code").stdout.split())
    assert "the code Inspector" in wrong and "could not have happened" in wrong


@given(st.integers(), rules, sharpnesses, rules, sharpnesses)
def test_beliefs_sum_to_one_and_bits_to_log2_5(seed, rule, sharpness, assume, assumed_sharpness):
    record = played(seed, rule, sharpness, cover=0.3)
    explanation = explain_record(record, assume, assumed_sharpness)
    for each, manner in zip(explanation.rounds, record.manners, strict=True):
        assert sum(sum(turn.bits.values()) for turn in each.turns) == pytest.approx(math.log2(5))
        for turn in each.turns:
            assert [sum(turn.belief(stage).values()) for stage in STAGES] == pytest.approx([1] * 4)
            assert min(turn.expected_bits.values()) >= 0
            assert turn.best_risk <= turn.risk
        assumed = Inspector(assume, assumed_sharpness)
        live = team_belief("all-dice", assumed, record.deck, each.round, manner.covered)
        assert live == pytest.approx(each.turns[-1].after_elimination)


def one_turn(deck, roll, covered=False):
    game = Game(deck.box).deal(["rabbit", "carrot", "train", "kite", "lock"], "carrot")
    game = game.roll(roll).place(roll[0]).eliminate("rabbit")
    return explain_round(deck, game.round, Manner(covered=(covered,))).turns[0]


def test_a_covered_turn_is_not_judged_by_the_unchosen_dice(deck):
    roll = ["leaf", "paw", "bowl", "sun", "anchor"]
    seen, covered = one_turn(deck, roll), one_turn(deck, roll, covered=True)
    assert covered.risk == seen.belief("after_clue")["rabbit"] > seen.risk
    assert covered.bits["unchosen"] == 0
    assert "would have" in unchosen_story(covered).sentence


def test_the_sentence_names_the_die_that_was_passed_over(deck):
    turn = one_turn(deck, ["leaf", "paw", "bowl", "sun", "anchor"])
    before, after = (percent(turn.belief(stage)["rabbit"]) for stage in STAGES[1:3])
    story = unchosen_story(turn)
    assert story.sentence == f"Paw was passed over, so the rabbit fell from {before} to {after}."
    assert f"paw would hold 256 ({deck.reason('paw', 'rabbit')})" in story.because


def test_turns_come_as_a_frame():
    record = played(3)
    turns = explain_record(record).turns
    assert turns["safe"].sum() == record.game.score
    assert turns["roll"][0].to_list() == list(record.game.rounds[0].turns[0].roll)
