"""Everything that chance decides in a batch of games, drawn before anyone plays.

So any Inspector and team can meet the same deals and rolls. In the simulator, cards and symbols
are numbers, and the round is each array's last axis, which is what makes NumPy quick here.
Round r of game g is number 5g + r.
"""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.random import Generator

from nase_edu.deck import Deck
from nase_edu.errors import BadInput
from nase_edu.inspectors import Array
from nase_edu.rules import DICE, FACES, ROLLED, ROUNDS, ROW, TURNS

BATCH = 1_000  # games; few enough to stay in the processor's cache
MOST_GAMES = 100_000_000
MOST_SEED = 2**64 - 1
LOTS = 60  # shares evenly among 1, 2, 3, 4 or 5 tied cards


@dataclass(frozen=True, eq=False)
class Draws:
    cards: Array  # [card, round]: picture numbers
    target: Array  # [round]: its place in the row
    dice: Array  # [die, round]: the first five are rolled; the rest join, one a turn
    faces: Array  # [turn, rolled die, round]
    raffle: Array  # [turn, round]: from 0 to 1, how far along the tickets the winner lies
    lots: Array  # [turn, round]: settles a tie between cards

    @property
    def games(self) -> int:
        return len(self.target) // ROUNDS

    def first(self, games: int) -> "Draws":
        return Draws(*(array[..., : games * ROUNDS] for array in vars(self).values()))


def batches(deck: Deck, games: int, seed: int) -> Iterator[Draws]:
    """A seed's games, a batch at a time. A shorter run is the start of a longer one."""
    rng = np.random.default_rng(seed)
    pictures = deck.picture_numbers(card[side] for card in deck.box.cards for side in (0, -1))
    for done in range(0, games, BATCH):
        yield _draw(pictures, rng).first(games - done)


def _draw(pictures: Array, rng: Generator) -> Draws:
    """`pictures` has each card's front, then its back. A one-sided card has the same twice."""
    rounds, in_box = BATCH * ROUNDS, len(pictures) // 2
    if in_box >= ROUNDS * ROW:
        dealt = _sample(in_box, ROUNDS * ROW, BATCH, rng)
        cards = dealt.reshape(ROW, ROUNDS, BATCH).swapaxes(1, 2).reshape(ROW, rounds)
    else:
        cards = _sample(in_box, ROW, rounds, rng)
    return Draws(
        cards=pictures.take(2 * cards + rng.integers(2, size=cards.shape, dtype=np.bool)),
        target=rng.integers(ROW, size=rounds),
        dice=_sample(DICE, DICE, rounds, rng),
        faces=rng.integers(FACES, size=(TURNS, ROLLED, rounds), dtype=np.int16),
        raffle=rng.random((TURNS, rounds)),
        lots=rng.integers(LOTS, size=(TURNS, rounds), dtype=np.int16),
    )


def _sample(among: int, count: int, times: int, rng: Generator) -> Array:
    """[count, times]: different numbers in random order, as quick for a big deck as a small one."""
    kind = np.int16 if among < 2**14 else np.int32
    picks = np.array([rng.integers(among - gone, size=times, dtype=kind) for gone in range(count)])
    # Each pick counts only what was left, so it must step over the picks made before it.
    for earlier in reversed(range(count - 1)):
        picks[earlier + 1 :] += picks[earlier + 1 :] >= picks[earlier]
    return picks


def whole_number(what: str, number: Any, least: int, most: int) -> int:
    real = isinstance(number, Real) and not isinstance(number, bool)
    if not (real and least <= number <= most and number == int(number)):
        raise BadInput(f"{what} must be a whole number from {least:,} to {most:,}, not {number!r}.")
    return int(number)


def check_games(games: int) -> int:
    return whole_number("The number of games", games, 1, MOST_GAMES)


def choose_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type."""
    return secrets.randbelow(10**6) if seed is None else whole_number("A seed", seed, 0, MOST_SEED)
