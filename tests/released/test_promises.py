"""What users stored, and what their copied notebooks import, works in every later release.

The files beside this one are never changed: a new format gets a new file.
"""

import ast
import importlib
import json
from pathlib import Path

from nase_edu import course
from nase_edu.exercises.progress_file import read_progress
from nase_edu.records import load_record
from nase_edu.referee import Referee
from tests.support import ROOT

HERE = Path(__file__).parent
PROMISED = (HERE / "notebook-imports.txt").read_text("utf-8").split()


def test_a_game_record_opens_whole(deck):
    stored = json.loads((HERE / "game-1.json").read_text("utf-8"))
    assert load_record(HERE / "game-1.json", deck).to_dict()["rounds"] == stored["rounds"]


def test_progress_opens_whole():
    progress = read_progress((HERE / "progress-1.json").read_bytes(), "progress-1.json")
    assert progress.work("paw-passed-over").solved and progress.work("silent-dog").draw == 1
    assert progress.predictions == {"unchosen-leaf": "The carrot"}
    assert progress.score("before").answered == 1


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


def notebook_imports():
    return {
        f"{node.module}:{alias.name}"
        for notebook in (ROOT / "notebooks").glob("*.py")
        for node in ast.walk(ast.parse(notebook.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("nase_edu")
        for alias in node.names
    }


def test_what_notebooks_import_is_promised_and_still_there():
    assert notebook_imports() <= set(PROMISED), "Add the new names to notebook-imports.txt."
    for module, name in (each.split(":") for each in PROMISED):
        assert hasattr(importlib.import_module(module), name) or importlib.util.find_spec(
            f"{module}.{name}"
        )
