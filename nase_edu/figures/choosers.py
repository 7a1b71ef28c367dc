"""Rounds to watch an unknown Inspector by, and the pictures that released notebooks find here."""

from random import Random

from nase_edu.deck import Deck
from nase_edu.figures.released.choosers import patients, sharpness_from
from nase_edu.figures.selection import game_shows, shapes, stage
from nase_edu.games.referee import choose_clue
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game, Round, deal_at_random, roll_at_random

__all__ = ["game_shows", "patients", "shapes", "sharpness_from", "stage", "watched_rounds"]


def watched_rounds(deck: Deck, inspector: Inspector, count: int, seed: int) -> list[Round]:
    """Rounds of four clues each. Fewer rounds are the start of more."""
    rng, rounds = Random(seed), []
    for _ in range(count):
        game = deal_at_random(Game(deck.box), rng)
        target = game.round.target
        while not game.round.over:
            game = roll_at_random(game, rng)
            game = game.place(choose_clue(position_at(deck, game.round), target, inspector, rng))
            game = game.eliminate(rng.choice([card for card in game.round.table if card != target]))
        rounds.append(game.round)
    return rounds
