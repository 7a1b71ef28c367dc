"""A clue's chance, averaged over the 6⁴ faces of four covered dice, without listing them."""

import numpy as np

from nase_edu.model.inspectors import Array
from nase_edu.rules import FACES

# Cases in one matrix product. A larger one is shared among threads, which crawl on a busy computer.
BLOCK = 125


class CoveredRaffles:
    """Every raffle that four covered dice could make, when a face holds one of a few amounts.

    The dice are taken two by two, so that the sum over their 6⁴ faces is one matrix product.
    """

    def __init__(self, amounts: Array) -> None:
        self.low, self.high = np.triu_indices(len(amounts))
        two_dice = amounts[self.low] + amounts[self.high]
        share = np.where(self.low == self.high, 0.5, 1) / FACES**2  # doubles are counted twice
        clue = amounts[:, None, None]
        # [the clue's amount, one pair of dice, the other pair]
        self.wins = clue / (clue + two_dice[:, None] + two_dice) * np.outer(share, share)

    def chance(self, clue: int, counts: Array) -> Array:
        """The clue's mean chance, from how many faces hold each amount: [die, amount, case]."""
        cases, chances = counts.shape[-1], []
        padded = np.pad(counts, [(0, 0), (0, 0), (0, -cases % BLOCK)])
        blocks = padded.reshape(*counts.shape[:2], -1, BLOCK)
        for start in range(0, blocks.shape[2], 8):
            left, right = blocks[:2, :, start : start + 8], blocks[2:, :, start : start + 8]
            ways = left[:, self.low] * right[:, self.high] + left[:, self.high] * right[:, self.low]
            one, other = ways.swapaxes(1, 2).astype(float, order="C")  # [block, pair, case]
            chances.append(np.einsum("bpc,bpc->bc", self.wins[clue] @ one, other))
        return np.concatenate(chances, axis=None)[:cases]


def face_counts(faces: Array, levels: Array) -> Array:
    """From [die, face, case], how many of each die's faces are at each level."""
    return np.asarray((faces[:, None] == levels[:, None, None]).sum(axis=2, dtype=np.int8))
