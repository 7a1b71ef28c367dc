"""What the Inspector says, and the face that he makes."""

from dataclasses import replace

import nase_edu
from nase_edu.figures.cast import portraits
from nase_edu.figures.lesson.moment import Moment
from nase_edu.figures.pieces import tag
from nase_edu.figures.table.voice import LINES, Voice
from nase_edu.panels.lesson.beat import Beat
from nase_edu.panels.table.table import Table
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.progress_store import ProgressStore
from tests.panels.test_table import move


def play_a_game(table, lose=()):
    """Every view of it, with the rounds in `lose` lost at once."""
    views = [table.view]
    while "banner" not in table.view:
        game = table.panel._referee.record.game
        losing = len(game.rounds) in lose
        cards = [card for card in game.round.table if (card == game.round.target) == losing]
        move(table, *(["next"] if game.round.over else ["eliminate", cards[0]]))
        views.append(table.view)
    return views


def test_he_does_not_repeat_himself_within_a_game(deck):
    table = nase_edu.play(seed=1)
    views, targets = play_a_game(table), [r.target for r in table.finished.game.rounds]
    endings = [view["prompt"] for view in views if "debrief" in view]
    wordings = {line.replace(card, "owl") for line, card in zip(endings, targets, strict=True)}
    assert wordings == {line.format(card=deck.noun("owl")) for line in LINES["solved"]}


def test_his_face_follows_the_round():
    views = play_a_game(nase_edu.play(seed=2), lose=[3])
    endings = [view["mood"] for view in views if "debrief" in view]
    assert endings.pop(2) == "smug" and set(endings) == {"caught", "delighted"}
    assert {view["mood"] for view in views if "debrief" not in view} == {"calm", "thinking"}
    lost = next(view for view in views if view["mood"] == "smug")
    assert sorted(card["state"] for card in lost["cards"]) == ["lost", *["safe"] * 4]


def test_no_line_or_mood_depends_on_the_secret(deck):
    table = nase_edu.play(seed=3)
    while not (round := table.panel._referee.record.game.round).over:
        said = [Voice().about(deck, replace(round, target=card)) for card in round.table]
        assert said == [said[0]] * len(said)
        move(table, "eliminate", next(card for card in round.table if card != round.target))


def test_another_speaker_brings_a_face_and_borrows_missing_lines(monkeypatch, deck):
    monkeypatch.setattr(Table, "_voice", Voice("pip", {"first": ["Ooh, {clue}!"]}))
    table = nase_edu.play(seed=4)
    views = play_a_game(table, lose=range(1, 6))
    assert table.box["portraits"] == portraits("pip") and views[0]["prompt"].startswith("Ooh, ")
    card = deck.noun(table.finished.game.round.target)
    assert views[-1]["prompt"] in [line.format(card=card) for line in LINES["lost"]]


def test_a_beat_takes_taps_from_its_picture_and_shows_a_bet_on_the_secret_card():
    def respond(taps):
        if not taps:
            return Moment("Who?", picture=tag("button", "Tom", data_tap="Tom & Jo"))
        marks = {"owl": "found", "kite": "safe"}
        return Moment(taps[0], ["owl", "kite"], chips={"owl": 7, "kite": 3}, marks=marks)

    beat = Beat(ProgressStore(MemoryStorage()), "bet", respond)
    for name in ("Ann", "Tom & Jo"):  # the first is not in the picture
        beat.answer({"kind": "button", "value": name, "step": 0})
    view = beat.shown["view"]
    assert view["prompt"] == "Tom & Jo"
    assert [(card["state"], card["chips"]) for card in view["cards"]] == [("found", 7), ("safe", 3)]
