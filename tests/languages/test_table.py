"""The game's words, in every state that a walk through the screens might not reach."""

import json
import re
from html import unescape

import pytest

from nase_edu import course
from nase_edu.analysis.turns import explain_round
from nase_edu.charts.drawing import svg_of
from nase_edu.deck import built_in_deck
from nase_edu.figures.table.debrief import debrief
from nase_edu.figures.table.round_numbers import round_numbers
from nase_edu.figures.table.voice import Voice
from nase_edu.games.referee import Referee, Setup
from nase_edu.panels.sharing.challenge import CARDS, ROLL, friends_case
from nase_edu.rules import IllegalMove
from nase_edu.support.language import ENGLISH, speaking
from nase_edu.teaching.learners.ladder import opponents
from tests.languages.made_up import left_out
from tests.panels.test_cases import finish_game, finish_round, move
from tests.support import played

IDS = {"kind", "value", "address", "face", "state", "symbol", "name", "key", "mood", "eliminated"}
SHOWN = "prompt ask remark banner actions debrief scene hint moreHints stars picked best model"


def words_in(part):
    if isinstance(part, dict):
        return words_in([each for key, each in part.items() if key not in IDS])
    if isinstance(part, list):
        return [words for each in part for words in words_in(each)]
    return [part] if isinstance(part, str) else []


def shown(view):
    return words_in([view.get(key) for key in SHOWN.split()])


def text_of(html):
    return [unescape(each) for each in re.split("<[^>]*>", html)]


def explained(*given, **named):
    record = played(*given, **named)
    rounds = zip(record.game.rounds, record.manners, strict=True)
    return [explain_round(record.deck, *each) for each in rounds]


@pytest.mark.parametrize("rule", ["tickets", "thoughtful", "code"])
def test_a_debrief_and_its_numbers_are_translated(made_up, rule):
    rounds = [each for seed in range(3) for each in explained(seed, rule, 1.6, cover=0.3)]
    assert left_out(words_in([*map(debrief, rounds)])) == []
    assert left_out(text_of(round_numbers(rounds[0]))) == []


def test_the_prebuilt_charts_take_their_words_and_numbers_when_shown(made_up):
    specs = re.findall('data-chart="([^"]*)"', round_numbers(explained(1)[0]))
    drawn = [words for spec in specs for words in text_of(svg_of(unescape(spec)))]
    told = [json.loads(unescape(spec))["description"] for spec in specs]
    assert len(specs) == 3 and left_out(drawn + told) == []
    assert "0\xa0%" in drawn


def test_every_opponent_is_met_and_beaten_in_the_language(made_up):
    ladder, said = course.casebook(), []

    def after(*given):
        assert not move(ladder, *given)
        said.extend(shown(ladder.view))

    for opponent in opponents():
        after("open", opponent.speaker)
        after("hint")
        for win in (False, True, True):
            after("again")
            finish_round(ladder, win)
            said += shown(ladder.view)
        for step in [("name",), ("guess", opponent.answer - 1), ("guess", opponent.answer)]:
            after(*step)
        after("open", "")
    assert ladder.view["scene"]["kind"] == "ending"
    after("open", "daily")
    after("beliefs", True)
    finish_game(ladder)
    assert left_out(said + shown(ladder.view)) == []


def test_the_friends_case_is_translated(made_up):
    taps = [[], *([card] for card in CARDS), *([CARDS[0], die] for die in ROLL)]
    moments = list(map(friends_case, taps))
    said = [
        it for each in moments for it in (each.says, *each.notes.values(), *each.stamps.values())
    ]
    assert left_out(said) == []


def test_a_card_keeps_its_id_and_is_called_by_its_german_name(german):
    view = friends_case([]).view()
    assert [(card["name"], card["called"]) for card in view["cards"]] == [
        ("bicycle", "Fahrrad"),
        ("cow", "Kuh"),
        ("school", "Schule"),
    ]
    with speaking(ENGLISH):
        assert "called" not in json.dumps(friends_case([]).view())


def test_german_lines_leave_no_gap_open_and_refusals_are_german(german):
    deck = built_in_deck()
    for opponent in opponents():
        voice, rounds = Voice(opponent.speaker, opponent.lines), played(2).game.rounds
        assert not any("{" in voice.about(deck, round)["prompt"] for round in rounds)
    with pytest.raises(IllegalMove, match="Das Spiel ist für 2 bis 5 Personen, nicht für 1"):
        Referee(deck, Setup(seat="shared", players=("Mia",)))
