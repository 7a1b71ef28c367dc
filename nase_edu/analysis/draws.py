"""Everything that chance decides in a batch of games, drawn before anyone plays.

So any Inspector and team can meet the same deals and rolls. In the simulator, cards and symbols
are numbers, and the round is each array's last axis, which is what makes NumPy quick here.
Round r of game g is number 5g + r.
"""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import log2, prod

import numpy as np

from nase_edu.deck import Deck
from nase_edu.model.dealer import OFFERS
from nase_edu.model.inspectors import Array, keep_freed_memory
from nase_edu.rules import DICE, FACES, ROLLED, ROUNDS, ROW, TURNS
from nase_edu.support.errors import whole_number

BATCH = 2_000  # games played at once: few enough to stay in the processor's cache
DRAWN = 10_000  # games drawn at once
MOST_GAMES = 100_000_000
MOST_SEED = 2**64 - 1
LOTS = 60  # shares evenly among 1, 2, 3, 4 or 5 tied cards
ROLLS = FACES**ROLLED


@dataclass(frozen=True, eq=False)
class Draws:
    cards: Array  # [card, round]: picture numbers
    target: Array  # [round]: its place in the row
    dice: Array  # [die, round]: the first five are rolled; the rest join, one a turn
    faces: Array  # [turn, rolled die, round]
    raffle: Array  # [turn, round]: from 0 to 1, how far along the tickets the winner lies
    lots: Array  # [turn, round]: settles a tie between cards
    offers: Array  # [turn, offer, round]: for fair deals, the faces to choose from, as one number

    @property
    def games(self) -> int:
        return len(self.target) // ROUNDS

    def between(self, first: int, end: int) -> "Draws":
        """Some of the games."""
        return Draws(*(array[..., first * ROUNDS : end * ROUNDS] for array in vars(self).values()))


def batches(
    deck: Deck, games: int, seed: int, size: int = BATCH, deals: str = "random"
) -> Iterator[Draws]:
    """A seed's games, a batch at a time. A shorter run is the start of a longer one."""
    rng = np.random.Generator(np.random.SFC64(seed))
    dealer = np.random.default_rng([seed, OFFERS])  # apart, so that both deals have the same cards
    pictures = deck.picture_numbers(card[side] for card in deck.box.cards for side in (0, -1))
    keep_freed_memory()
    for done in range(0, games, DRAWN):
        draws, wanted = _draw(pictures, rng), min(games - done, DRAWN)
        if deals == "fair":
            offers = dealer.integers(ROLLS, size=(TURNS, OFFERS, DRAWN * ROUNDS), dtype=np.int16)
            draws = replace(draws, offers=offers)
        for first in range(0, wanted, size):
            yield draws.between(first, min(first + size, wanted))


def _draw(pictures: Array, rng: "np.random.Generator") -> Draws:
    """`pictures` has each card's front, then its back. A one-sided card has the same twice."""
    rounds, in_box = DRAWN * ROUNDS, len(pictures) // 2
    if in_box >= ROUNDS * ROW:
        dealt = _sample(in_box, ROUNDS * ROW, DRAWN, rng)
        cards = dealt.reshape(ROW, ROUNDS, DRAWN).swapaxes(1, 2).reshape(ROW, rounds)
    else:
        cards = _sample(in_box, ROW, rounds, rng)
    backs, (target,) = np.split(_below([2] * ROW + [ROW], rounds, rng), [ROW])
    return Draws(
        cards=pictures.take(2 * cards + backs, mode="clip"),
        target=target,
        dice=_sample(DICE, DICE, rounds, rng),
        faces=_below([FACES] * 2 * ROLLED, TURNS // 2 * rounds, rng).reshape(TURNS, ROLLED, rounds),
        raffle=rng.random((TURNS, rounds)),
        lots=_below([LOTS] * TURNS, rounds, rng),
        offers=np.empty((TURNS, 0, rounds), np.int16),
    )


def _sample(among: int, count: int, times: int, rng: "np.random.Generator") -> Array:
    """[count, times]: different numbers in random order, as quick for a big deck as a small one."""
    picks = _below(range(among, among - count, -1), times, rng)
    # Each pick counts only what was left, so it must step over the picks made before it.
    for earlier in reversed(range(count - 1)):
        picks[earlier + 1 :] += picks[earlier + 1 :] >= picks[earlier]
    return picks


def _below(limits: Sequence[int], times: int, rng: "np.random.Generator") -> Array:
    """[limit, times]. Random numbers are dear, so several are cut from one, like its digits."""
    shape, kind = (len(limits), times), np.min_scalar_type(-2 * max(limits))
    whole, quotient = np.empty(shape, kind), np.empty(shape, kind)
    together = int(28 / log2(max(limits)))
    for start in range(0, len(limits), together):
        group = limits[start : start + together]
        number = rng.integers(prod(group), size=times, dtype=np.uint32)
        for row, limit in enumerate(group, start):
            whole[row] = number
            number //= limit
            quotient[row] = number
    # The remainders. Both terms overflow their few bits, but the difference is right.
    return np.asarray(whole - quotient * np.array(limits, kind)[:, None])


def check_games(games: int) -> int:
    return whole_number("The number of games", games, 1, MOST_GAMES)


def choose_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type."""
    return secrets.randbelow(10**6) if seed is None else whole_number("A seed", seed, 0, MOST_SEED)
