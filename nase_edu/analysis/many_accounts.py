"""The account of simulated games. Where they are many, one play-out of each move is enough."""

from collections.abc import Iterable, Sequence
from math import ceil

import numpy as np
from numpy.random import Generator, default_rng

from nase_edu.analysis.draws import LOTS, Draws
from nase_edu.analysis.engine import Step, pick, scaled, scores, watch
from nase_edu.analysis.playouts import Playouts, dice_after, enough_playouts, fair_rolls
from nase_edu.analysis.readers import Reader
from nase_edu.model.inspectors import Array
from nase_edu.model.teams import safest
from nase_edu.rules import FACES, ROLLED, ROUNDS


def accounts(
    played: Iterable[tuple[Draws, Sequence[Step]]], model: Reader, games: int, deals: str
) -> Array:
    """[par, mistakes, luck or score, game], as an onlooker who reads all the dice sees it."""
    fair = fair_rolls(deals)
    rng, repeats = default_rng(0), ceil(enough_playouts(model, fair=bool(fair)) / (games * ROUNDS))
    parts = []
    for draws, steps in played:
        mistakes = np.zeros(len(draws.target))
        for turn, (step, _, belief, _) in enumerate(watch(steps, model.all_dice)):
            best = safest(belief.T, step.at.on_table.T).T
            rounds = np.flatnonzero(step.at.playing & ~pick(best, step.eliminated)).repeat(repeats)
            if rounds.size:
                lost = _lost(model, step, belief, draws.dice[ROLLED + turn :], rounds, fair, rng)
                mistakes += np.bincount(rounds, lost, len(mistakes)) / repeats
        pars = _pars(model, draws, repeats, fair, rng)
        par, cost = (each.reshape(-1, ROUNDS).sum(axis=1) for each in (pars, mistakes))
        score = scores(steps)
        parts.append([par, cost, score - par + cost, score])
    return np.concatenate(parts, axis=1)


def _pars(model: Reader, draws: Draws, repeats: int, fair: range, rng: Generator) -> Array:
    cards, dice = (each.repeat(repeats, axis=1) for each in (draws.cards, draws.dice))
    on_table = np.ones(cards.shape, bool)
    dice = rng.permuted(dice, axis=0)
    batch = Playouts(model, cards, on_table, scaled(on_table), dice, fair=fair)
    return np.asarray(batch.points(rng).reshape(-1, repeats).mean(axis=1))


def _lost(
    model: Reader,
    step: Step,
    belief: Array,
    pool: Array,
    rounds: Array,
    fair: range,
    rng: Generator,
) -> Array:
    """For each of these rounds, the worth of the safest move less that of the move made."""
    at = step.at
    dice = np.concatenate([at.roll[:, rounds] // FACES, rng.permuted(pool[:, rounds], axis=0)])
    dice = dice_after(dice, step.clue[rounds])
    cards, on_table, belief = (each[:, rounds] for each in (at.cards, at.on_table, belief))
    batch = Playouts(model, cards, on_table, belief, dice, fair=fair)
    best, seed = batch.safest(rng.integers(LOTS, size=len(rounds))), rng.integers(2**32)
    safer, made = (batch.worth(move, default_rng(seed)) for move in (best, step.eliminated[rounds]))
    return np.asarray(safer - made)
