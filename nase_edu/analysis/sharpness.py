"""How sharp was that Inspector? A belief over sharpness, from the clues of played rounds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from nase_edu.analysis.explaining import record_of
from nase_edu.analysis.likelihood import RAFFLES, Likelihood
from nase_edu.deck import Deck
from nase_edu.games.choices import choices_in_round
from nase_edu.model.inspectors import LEAST_SHARPNESS, MOST_SHARPNESS, Array, Inspector
from nase_edu.rules import Round
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr
from nase_edu.support.words import numeral

if TYPE_CHECKING:
    import polars as pl

STEPS = 81
GRID = np.geomspace(LEAST_SHARPNESS, MOST_SHARPNESS, STEPS)
EVEN = np.full(STEPS, 1 / STEPS)
PROBABLY = 0.8
SAID = {  # to the reader, and of somebody else
    "no clues": (
        english("There are no clues yet to judge your sharpness by."),
        english("There are no clues yet to judge {name}’s sharpness by."),
    ),
    "nothing": (
        english("These rolls say nothing about your sharpness: no die was better than another."),
        english(
            "These rolls say nothing about {name}’s sharpness: no die was better than another."
        ),
    ),
    "sure": (
        english("You played like sharpness {n}."),
        english("{name} played like sharpness {n}."),
    ),
    "spread": (
        english("You played like sharpness {n}, give or take: probably between {low} and {high}."),
        english(
            "{name} played like sharpness {n}, give or take: probably between {low} and {high}."
        ),
    ),
}


@dataclass(frozen=True, eq=False)
class SharpnessBelief:
    """The prior is even over a log-spaced grid: 1 to 10 starts as likely as 10 to 100."""

    grid: Array
    belief: Array
    clues: int  # how many it rests on

    @property
    def estimate(self) -> float:
        """The median."""
        return quantile(self.grid, self.belief, 0.5)

    @property
    def interval(self) -> tuple[float, float]:
        """The middle 80% of the belief."""
        return middle(self.grid, self.belief, PROBABLY)

    @property
    def sentence(self) -> str:
        return self.said_of()

    def said_of(self, name: str = "") -> str:
        """With no name, it speaks to the reader."""
        estimate, low, high = (rounded(value) for value in (self.estimate, *self.interval))
        kind = "sure" if low == high else "spread"
        if not self.clues or np.allclose(self.belief, 1 / len(self.grid)):
            kind = "nothing" if self.clues else "no clues"
        return tr(SAID[kind][bool(name)], name=name, n=estimate, low=low, high=high)

    @property
    def frame(self) -> "pl.DataFrame":
        """sharpness, prior, belief"""
        import polars as pl

        return pl.DataFrame({"sharpness": self.grid, "prior": EVEN, "belief": self.belief})


def sharpness_belief(
    deck: Deck, rounds: Iterable[Round] | Any, rule: str = "tickets"
) -> SharpnessBelief:
    """What the clues of these rounds, finished or not, say about their Inspector's sharpness.

    In place of a list of rounds, give a game in any form that `explain` takes.
    """
    if not isinstance(deck, Deck):
        raise BadInput(f"sharpness_belief takes a deck first, not {type(deck).__name__}.")
    if Inspector(rule).rule not in RAFFLES:
        told = f"The {rule if isinstance(rule, str) else 'given'} Inspector has no sharpness."
        raise BadInput(f"{told} Choose from: {', '.join(RAFFLES)}.")
    choices = [each for round in _rounds(deck, rounds) for each in choices_in_round(round)]
    logs = Likelihood(deck, choices).logs(Inspector(rule), GRID).sum(axis=1)
    return SharpnessBelief(GRID, posterior(EVEN, logs)[0], len(choices))


def posterior(prior: Array, logs: Array) -> tuple[Array, float]:
    """Bayes' rule, and the logarithm of the evidence. If that is −∞, the belief stays as it was.

    It works on logarithms, because a class's worth of chances would multiply to nothing.
    """
    with np.errstate(divide="ignore"):
        products = np.log(prior) + logs
    evidence = float(np.logaddexp.reduce(products))
    return np.exp(products - evidence) if evidence > -np.inf else prior, evidence


def quantile(grid: Array, belief: Array, share: float) -> float:
    """Each value stands for those around it, so a quantile may lie between two."""
    return float(np.interp(share, np.cumsum(belief) - belief / 2, grid))


def middle(grid: Array, belief: Array, share: float) -> tuple[float, float]:
    return quantile(grid, belief, (1 - share) / 2), quantile(grid, belief, (1 + share) / 2)


def rounded(sharpness: float) -> str:
    return numeral(round(sharpness, 1 if sharpness < 3 else 0), "g")


def _rounds(deck: Deck, given: Any) -> Iterable[Round]:
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | dict):
        return record_of(given, deck, "sharpness_belief").game.rounds
    rounds = list(given)
    if not all(isinstance(each, Round) for each in rounds):
        raise BadInput("sharpness_belief takes one game, or a list of rounds such as game.rounds.")
    return rounds
