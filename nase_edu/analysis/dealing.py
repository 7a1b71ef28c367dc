"""Fair deals for a batch of rounds, by the rule in `model.dealer`."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from nase_edu.analysis.draws import ROLLS
from nase_edu.analysis.engine import Dealer, Positions, Step, scaled, updated
from nase_edu.analysis.readers import Reader
from nase_edu.model.dealer import best_roll
from nase_edu.model.inspectors import Array
from nase_edu.rules import FACES, ROLLED, ROW

BLOCK = 250  # rounds weighed at once: few enough to stay in the processor's cache


def fair_roll(model: Reader, at: Positions, offers: Array, belief: Array) -> Array:
    """[symbol, round]: the dice of `at`, showing the best of the faces on offer."""
    rolls = (at.roll - at.roll % FACES)[:, None] + _faces().take(offers, axis=1)
    rounds = np.arange(len(at.playing))
    fits = model.fits(at, rolls.reshape(-1, len(rounds))).reshape(ROW, *rolls.shape)
    blocks = (slice(first, first + BLOCK) for first in rounds[::BLOCK])
    best = np.concatenate([best_roll(fits.T[block], belief.T[block]) for block in blocks])
    return np.ascontiguousarray(rolls[:, best, rounds])


def fair_dealer(model: Reader) -> Dealer:
    """It believes what an onlooker would who knew the Inspector, whichever team is playing."""

    def dealer(at: Positions, offers: Array, earlier: Sequence[Step]) -> Array:
        belief = at.on_table * 1.0
        for step in earlier:
            belief = updated(belief, model.all_dice(step.at, step.clue))
        return fair_roll(model, at, offers, scaled(belief))

    return dealer


@cache
def _faces() -> Array:
    """[die, the number of a roll]"""
    return np.indices([FACES] * ROLLED, np.int8).reshape(ROLLED, ROLLS)
