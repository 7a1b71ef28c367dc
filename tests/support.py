"""What many tests share."""

import subprocess
import sys
from pathlib import Path
from random import Random

from nase_edu.deck import built_in_deck
from nase_edu.inference import position_at
from nase_edu.inspectors import Inspector
from nase_edu.records import Manner, Record
from nase_edu.rules import Game, deal_at_random, roll_at_random

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
NASE = [sys.executable, "-m", "nase_edu"]


def nase(*arguments, **options):
    """Run the real command."""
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
