"""Rounds played on to their end with the safest move every time, to see what a position is worth.

No play-out is ever lost. Each turn takes its clue from a card drawn by the team's belief, and
counts the chance of still being in. The mean is that of real play, with a third of the spread.
"""

from dataclasses import dataclass, replace

import numpy as np

from nase_edu.analysis.dealing import fair_roll
from nase_edu.analysis.draws import LOTS, ROLLS
from nase_edu.analysis.engine import (
    Positions,
    marked,
    one_of,
    pick,
    raffle,
    scaled,
    ticket_ends,
    updated,
)
from nase_edu.analysis.readers import OwnReader, PlainReader, Reader, TicketsReader
from nase_edu.model.dealer import OFFERS
from nase_edu.model.inspectors import Array
from nase_edu.model.teams import lowest
from nase_edu.rules import FACES, ROLLED, TURNS

# How far each die is turned in 36 rolls that stand for all: [roll, die, 1]. Every die shows each
# of its faces equally often, and the rolls do not betray which of them was the true one.
_STEPS = np.array([[1, 0, 1, 1, 1], [0, 1, 1, 2, 5]])
TURNED = (np.indices([FACES] * 2).reshape(2, -1).T @ _STEPS % FACES).astype(np.int8)[..., None]


@dataclass(frozen=True, eq=False)
class Playouts:
    """A batch of rounds between two turns, laid out as in `draws`. All have as many cards left."""

    model: Reader
    cards: Array  # [card, round]
    on_table: Array  # [card, round]
    belief: Array  # [card, round]
    dice: Array  # [die, round]: the next five to be rolled, then those that join, one a turn
    covered: bool = False
    fair: range = range(0)  # the rolls to come, from 0, that the dealer chooses

    def worth(self, move: Array, rng: "np.random.Generator") -> Array:
        """[round]: the points to expect from eliminating this card, and from the turns after."""
        safe = 1 - pick(self.belief, move)
        return np.asarray(safe * (1 + self._without(move).points(rng)))

    def points(self, rng: "np.random.Generator") -> Array:
        """[round]: the points to expect from the turns still to come."""
        rounds = len(self.cards.T)
        points, still_in = np.zeros(rounds), np.ones(rounds)
        now, notes = self, dict[object, Array]()
        for turn in range(self.on_table[:, 0].sum() - 1):
            roll = now.dice[:ROLLED] * FACES + _faces(rounds, rng)
            at = Positions(now.cards, roll, now.on_table, np.ones(rounds, bool), notes)
            if turn in self.fair:
                offers = rng.integers(ROLLS, size=(OFFERS, rounds))
                at = replace(at, roll=fair_roll(self.model, at, offers, now.belief))
            target = raffle(ticket_ends(now.belief), rng.random(rounds))
            clue = self.model.place(at, target, rng.random(rounds))
            now = replace(now, belief=scaled(updated(now.belief, self._likelihood(at, clue))))
            move = now.safest(rng.integers(LOTS, size=rounds))
            still_in *= 1 - pick(now.belief, move)
            points += still_in
            now = replace(now._without(move), dice=dice_after(now.dice, clue))
        return points

    def safest(self, lots: Array) -> Array:
        """[round]: the card believed in least. `lots` settle ties."""
        return one_of(lowest(np.where(self.on_table, self.belief, np.inf).T).T, lots)

    def _without(self, move: Array) -> "Playouts":
        left = self.on_table & ~marked(move)
        return replace(self, on_table=left, belief=scaled(updated(left, self.belief)))

    def _likelihood(self, at: Positions, clue: Array) -> Array:
        if not self.covered:
            return self.model.all_dice(at, clue)
        if isinstance(self.model, PlainReader):
            return self.model.chosen_only(at, clue)
        # With no short cut, all 6⁴ faces would take minutes.
        total = np.zeros(at.cards.shape)
        for turned in TURNED:
            other = at.roll - at.roll % FACES + (at.roll + turned) % FACES
            imagined = replace(at, roll=np.where(marked(clue), at.roll, other), turn_notes={})
            total += self.model.all_dice(imagined, clue)
        return total


def fair_rolls(deals: str, covered: bool = False) -> range:
    return range(TURNS if deals == "fair" and not covered else 0)


def enough_playouts(model: Reader, covered: bool = False, fair: bool = False) -> int:
    """Fewer where each is dear. A learner's function is asked up to about 17,000 times a round,
    or 150,000 if its dice were covered."""
    if fair:
        return 400
    if isinstance(model, OwnReader):
        return 90 if covered else 360
    if isinstance(model, TicketsReader):
        return 4000
    return 600 if covered else 2000


def dice_after(dice: Array, clue: Array) -> Array:
    """The clue's die stays out, and the first die of the pool takes its place."""
    if len(dice) == ROLLED:  # that was the last turn
        return dice
    return np.concatenate([np.where(marked(clue), dice[ROLLED], dice[:ROLLED]), dice[ROLLED + 1 :]])


def _faces(rounds: int, rng: "np.random.Generator") -> Array:
    return rng.integers(FACES, size=(ROLLED, rounds), dtype=np.int8)
