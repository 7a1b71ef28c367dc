"""Thousands of rounds, played side by side. See `draws` for how the arrays are laid out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from nase_edu.analysis.draws import LOTS, Draws
from nase_edu.deck import Deck
from nase_edu.inspectors import Array
from nase_edu.rules import FACES, ROLLED, ROUNDS, ROW, TURNS, Turn
from nase_edu.teams import safest


@dataclass(frozen=True, eq=False)
class Positions:
    """What everyone sees on one turn, in each round of a batch."""

    cards: Array  # [card, round]
    roll: Array  # [symbol, round]
    on_table: Array  # [card, round]
    playing: Array  # [round]. A lost round is played on, to keep in step, but counts for nothing.


@dataclass(frozen=True, eq=False)
class Step:
    """One turn, in each round of a batch."""

    at: Positions
    clue: Array  # [round]: its place in the roll
    belief: Array  # [card, round]: the team's, not scaled to sum to 1
    eliminated: Array  # [round]: its place in the row
    scored: Array  # [round]

    def turn(self, deck: Deck, round: int) -> Turn:
        """One round's turn, in names."""
        roll = tuple(deck.symbols[symbol] for symbol in self.at.roll[:, round].tolist())
        card = deck.pictures[self.at.cards[self.eliminated[round], round]]
        return Turn(roll, roll[self.clue[round]], card)


# (positions, target) → weights [symbol, round]
Placer = Callable[[Positions, Array], Array]
# (positions, clue, earlier turns) → belief [card, round]. A team is never given the target.
Team = Callable[[Positions, Array, Sequence[Step]], Array]
# (positions, clue) → [card, round]
Likelihood = Callable[[Positions, Array], Array]


def play(draws: Draws, inspector: Placer, team: Team, turns: int = TURNS) -> list[Step]:
    dice = draws.dice[:ROLLED]
    on_table = np.ones(draws.cards.shape, bool)
    playing = np.ones(draws.target.shape, bool)
    steps: list[Step] = []
    for turn in range(turns):
        if steps:  # one die from the pool takes the place of the last clue
            dice = dice + marked(steps[-1].clue) * (draws.dice[ROLLED + turn - 1] - dice)
        roll = (dice * FACES + draws.faces[turn]).astype(np.intp)
        at = Positions(draws.cards, roll, on_table, playing)
        clue = _raffle(inspector(at, draws.target), draws.raffle[turn])
        belief = team(at, clue, steps)
        eliminated = _one_of(safest(belief.T, on_table.T).T, draws.lots[turn])
        on_table = on_table & ~marked(eliminated)
        playing = playing & (eliminated != draws.target)
        steps.append(Step(at, clue, belief, eliminated, scored=playing))
    return steps


def scores(steps: Sequence[Step]) -> Array:
    """[game]"""
    points = np.array([step.scored for step in steps]).sum(axis=0, dtype=np.int8)
    return np.asarray(points.reshape(-1, ROUNDS).T.copy().sum(axis=0, dtype=np.int8))


def bayesian(likelihood: Likelihood) -> Team:
    """The team that multiplies its belief by this likelihood each turn."""

    def team(at: Positions, clue: Array, earlier: Sequence[Step]) -> Array:
        prior = earlier[-1].belief * at.on_table if earlier else np.ones(at.cards.shape)
        return updated(prior, likelihood(at, clue))

    return team


def updated(prior: Array, likelihood: Array) -> Array:
    """Bayes' rule, unscaled. Where the evidence is impossible, the belief stays as it was."""
    belief: Array = prior * likelihood
    impossible = belief.max(axis=0) == 0
    return np.where(impossible, prior, belief) if impossible.any() else belief


def scaled(belief: Array) -> Array:
    return np.asarray(belief / belief.sum(axis=0))


def marked(place: Array) -> Array:
    """[place, round]: true at each round's own place in the row or the roll."""
    return np.asarray(np.arange(ROW, dtype=place.dtype)[:, None] == place)


def pick(array: Array, place: Array) -> Array:
    """From [..., place, round], each round's own place: [..., round]."""
    rounds = len(place)
    flat = array.reshape(*array.shape[:-2], -1)
    return np.asarray(flat.take(place.astype(np.intp) * rounds + np.arange(rounds), axis=-1))


def _raffle(tickets: Array, draw: Array) -> Array:
    """Lay the tickets end to end, and see whose the drawn one is."""
    ends = tickets.copy()
    for symbol in range(1, ROLLED):  # many times quicker than cumsum down a short axis
        ends[symbol] += ends[symbol - 1]
    return np.asarray((ends[:-1] <= draw * ends[-1]).sum(axis=0, dtype=np.int8))


def _one_of(tied: Array, lots: Array) -> Array:
    """One of each round's tied cards, at random."""
    as_binary = (tied * (1 << np.arange(ROW, dtype=np.int16))[:, None]).sum(axis=0, dtype=np.int16)
    return np.asarray(_winners().take(as_binary * LOTS + lots))


@cache
def _winners() -> Array:
    """[a set of cards as a binary number, lot]: the card that the lot falls on."""
    sets = [[card for card in range(ROW) if number >> card & 1] for number in range(2**ROW)]
    return np.array([np.resize(cards, LOTS) for cards in sets], np.int8)
