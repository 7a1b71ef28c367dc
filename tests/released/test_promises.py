"""What users stored, and what their copied notebooks import, works in every later release.

The files beside this one are never changed: a new format gets a new file.
"""

import ast
import importlib
import json
from pathlib import Path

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
