"""A learner's games, progress and work on decks open whole."""

import json
import re
import shutil
from pathlib import Path

import pytest

import nase_edu
from nase_edu import course
from nase_edu.games.records import load_record
from nase_edu.games.referee import Referee
from nase_edu.teaching.learners.progress_file import read_progress
from nase_edu.upgrades.first_checks import Score
from tests.ours import COURSE, exercise, exercises
from tests.released.support import alike, still_given

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "learner-as-shown.json").read_bytes())


def test_a_game_record_opens_whole(deck):
    stored = json.loads((HERE / "game-1.json").read_text("utf-8"))
    assert load_record(HERE / "game-1.json", deck).to_dict()["rounds"] == stored["rounds"]


def test_progress_opens_whole():
    progress = read_progress((HERE / "progress-1.json").read_bytes(), "progress-1.json")
    assert progress.work("paw-passed-over").solved and progress.work("silent-dog").draw == 1
    assert progress.predictions == {"unchosen-leaf": "The carrot"}
    assert Score.of(progress.checks, exercises("before")).answered == 1


def test_a_game_under_way_goes_on(deck):
    stored = json.loads((HERE / "table-1.json").read_text("utf-8"))
    referee = Referee.from_dict(stored, "table-1.json", deck)
    game = referee.record.game
    assert (referee.phase, game.score, game.turn.clue) == ("eliminate", 1, stored["turn"]["clue"])


def kept(kind, home, deck):
    """Where the release kept it, under the fingerprint of the deck that it was begun on."""
    path = home / "learners" / "notebook" / "work" / f"{kind}-{deck.fingerprint}.json"
    path.parent.mkdir(parents=True)
    path.write_bytes((HERE / f"{kind}-1.json").read_bytes())


def test_a_paper_round_under_way_goes_on(home, deck):
    kept("paper-round", home, deck)
    view = course.paper_round().view
    assert (view["stage"], view["sharpness"]) == ("eliminate", 3)
    assert [die["symbol"] for die in view["roll"]["dice"] if die["clue"]] == ["leaf"]
    assert [card["name"] for card in view["cards"]] == ["rabbit", "carrot", "kite", "owl", "cake"]


def test_a_deck_being_made_opens_whole(home, deck):
    kept("deck-explorer", home, deck)
    made = course.explore_deck().deck
    assert (made.name, made.pictures) == ("français", ("le chat",))
    assert made.links == {("paw", "le chat"): 4} and "le chat" in made.art
    assert made.reason("paw", "le chat") == "il a des pattes"


@pytest.fixture
def learner(home):
    """A whole learner's folder as the release left it. Returns what that release showed of it."""
    shutil.copytree(HERE / "learner", home / "learners" / "notebook")
    return SHOWN


@pytest.mark.parametrize("name", SHOWN["games"])
def test_a_whole_game_is_kept_whole_and_explained_as_it_was(name, deck):
    assert load_record(HERE / name, deck).to_dict() == json.loads((HERE / name).read_bytes())
    now, then = nase_edu.explain(HERE / name).to_dict(), dict(SHOWN["games"][name])
    del then["review"]  # withdrawn on purpose, as the changelog says: `account` is the one answer
    assert alike(now, then) and "review" not in now


@pytest.mark.parametrize("name", SHOWN["tables"])
def test_each_kind_of_table_is_found_and_goes_on(learner, home, name):
    then = learner["tables"][name]
    table = nase_edu.play(keep=name, **then["arguments"])
    view = table.view
    assert [[card["name"], card["state"]] for card in view["cards"]] == then["cards"]
    assert (view["roll"] and [die["symbol"] for die in view["roll"]["dice"]]) == then["dice"]
    assert (view["covered"], table.box["deck"]) == (then["covered"], then["deck"])
    assert table.panel._referee.record.game.round.target == then["target"] and not view["warnings"]
    assert then["turns"] and alike(table.turns.to_dicts(), then["turns"])


def test_a_whole_courses_progress_shows_as_it_did_and_is_saved_whole(learner, deck):
    def named(question):
        return set(re.findall(r"the (\w+)", question)) & {*deck.pictures, *deck.symbols}

    stored = json.loads((HERE / "learner" / "progress.json").read_bytes())
    solved = {id for id, work in stored["exercises"].items() if work["solved"]}
    closed = {step["title"] for step in course.journey().view["steps"] if step["closed"]}
    for lesson, then in zip(COURSE.lessons, learner["journey"][1:-1], strict=False):
        assert lesson.title in closed or not re.fullmatch(r"(\d) of \1 solved", then)
    store = course.current_learner().progress(COURSE)
    assert store.read().solved(solved) == len(solved)
    for id, then in learner["questions"].items():
        item, numbers = (
            exercise(id, store.read().work(id).draw),
            re.findall(r"\d+", then["question"]),
        )
        assert still_given(numbers, item) == numbers, id
        assert named(then["question"]) <= named(item.question), id
        assert course.ask(id).view["verdict"]["status"] == then["status"]
    assert alike(json.loads(store.export()), stored)
