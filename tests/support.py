"""What many tests share."""

import re
import shlex
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random

import pytest

from nase_edu import cli
from nase_edu.deck import built_in_deck
from nase_edu.games.records import Manner, Record
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game, deal_at_random, roll_at_random

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
NASE = [sys.executable, "-m", "nase_edu"]
BLOCK = re.compile(r"^```(sh|python|(?:csv|toml) \S+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def nase(*arguments, cwd="."):
    """Run the command in this process, which spares each test a second of imports."""
    words, output, errors = list(map(str, arguments)), StringIO(), StringIO()
    with (
        chdir(cwd),
        redirect_stdout(output),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as end,
    ):
        cli.main(words)
    return subprocess.CompletedProcess(words, end.value.code, output.getvalue(), errors.getvalue())


def nase_process(*arguments, **options):
    """Run the command in a process of its own."""
    command = [*NASE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def played(seed, rule="tickets", sharpness=4, deck=None, cover=0.0):
    """A whole game in which an Inspector follows its rule and the team guesses."""
    rng, deck, inspector = Random(seed), deck or built_in_deck(), Inspector(rule, sharpness)
    game, manners = Game(deck.box), []
    while not game.over:
        game = deal_at_random(game, rng)
        while not game.round.over:
            game = roll_at_random(game, rng)
            chances = position_at(deck, game.round).chances(inspector)
            weights = chances[:, game.round.cards.index(game.round.target)]
            game = game.place(rng.choices(game.turn.roll, weights)[0])
            game = game.eliminate(rng.choice(game.round.table))
        covered = tuple(rng.random() < cover for _ in game.round.turns)
        manners.append(Manner(rule, sharpness, covered))
    return Record(deck, game, tuple(manners))


def follow_page(page, run_line):
    """Do a page of the manual in the current folder. `run_line` gets each shell command's words."""
    names = {}
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, names)
        elif language.startswith("toml"):  # the page says to add it to the file
            with Path(language.split()[1]).open("a", encoding="utf-8") as file:
                file.write(code)
        elif language.startswith("csv"):
            Path(language.split()[1]).write_text(code, "utf-8")
        else:
            for words in filter(None, (shlex.split(line, True) for line in code.splitlines())):
                run_line(words)
