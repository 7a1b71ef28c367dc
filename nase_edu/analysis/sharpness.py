"""How sharp was that Inspector? A belief over sharpness, from the clues of played rounds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from nase_edu.deck import Deck
from nase_edu.model.inference import even, position_at, update
from nase_edu.model.inspectors import LEAST_SHARPNESS, MOST_SHARPNESS, Array, Inspector
from nase_edu.rules import Round
from nase_edu.support.errors import BadInput

if TYPE_CHECKING:
    import polars as pl

STEPS = 81
PROBABLY = 0.8


@dataclass(frozen=True, eq=False)
class SharpnessBelief:
    """The prior is even over a log-spaced grid: 1 to 10 starts as likely as 10 to 100."""

    grid: Array
    belief: Array
    clues: int  # how many it rests on

    @property
    def estimate(self) -> float:
        """The median."""
        return self._quantile(0.5)

    @property
    def interval(self) -> tuple[float, float]:
        """The middle 80% of the belief."""
        return self._quantile((1 - PROBABLY) / 2), self._quantile((1 + PROBABLY) / 2)

    @property
    def sentence(self) -> str:
        return self.said_of()

    def said_of(self, name: str = "") -> str:
        """With no name, it speaks to the reader."""
        who, whose = (name, f"{name}’s") if name else ("You", "your")
        if not self.clues:
            return f"There are no clues yet to judge {whose} sharpness by."
        if np.allclose(self.belief, 1 / len(self.grid)):
            return (
                f"These rolls say nothing about {whose} sharpness: no die was better than another."
            )
        estimate, low, high = (_rounded(value) for value in (self.estimate, *self.interval))
        if low == high:
            return f"{who} played like sharpness {estimate}."
        spread = f"probably between {low} and {high}"
        return f"{who} played like sharpness {estimate}, give or take: {spread}."

    @property
    def frame(self) -> "pl.DataFrame":
        """sharpness, prior, belief"""
        import polars as pl

        prior = np.full(len(self.grid), 1 / len(self.grid))
        return pl.DataFrame({"sharpness": self.grid, "prior": prior, "belief": self.belief})

    def _quantile(self, share: float) -> float:
        below = np.cumsum(self.belief) - self.belief / 2
        return float(np.interp(share, below, self.grid))


def sharpness_belief(deck: Deck, rounds: Iterable[Round], rule: str = "tickets") -> SharpnessBelief:
    """What the clues of these rounds, finished or not, say about their Inspector's sharpness."""
    if Inspector(rule).rule == "code":
        raise BadInput("The code Inspector has no sharpness. Choose from: tickets, thoughtful.")
    grid = np.geomspace(LEAST_SHARPNESS, MOST_SHARPNESS, STEPS)
    belief = even([True] * STEPS)
    seen = [
        (position_at(deck, round, number), turn.roll.index(turn.clue), round.target)
        for round in rounds
        for number, turn in enumerate(round.turns)
        if turn.clue is not None
    ]
    if not seen:
        return SharpnessBelief(grid, belief, 0)

    fits = np.array([position.fits for position, _, _ in seen])
    alphabet = np.array([deck.alphabet[deck.symbol_numbers(at.roll)] for at, _, _ in seen])
    on_table = np.array([position.on_table for position, _, _ in seen])
    clues = [clue for _, clue, _ in seen]
    targets = [position.cards.index(target) for position, _, target in seen]
    turns = np.arange(len(seen))
    likelihoods = [
        Inspector(rule, sharpness).chances(fits, alphabet, on_table)[turns, clues, targets]
        for sharpness in grid.tolist()
    ]
    # Logarithms, because a class's worth of chances would multiply to nothing.
    logs = np.log(likelihoods).sum(axis=1)
    belief, _ = update(belief, np.exp(logs - logs.max()))
    return SharpnessBelief(grid, belief, len(seen))


def _rounded(sharpness: float) -> str:
    return f"{round(sharpness, 1 if sharpness < 3 else 0):g}"
