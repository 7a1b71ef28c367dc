"""Thousands of rounds, played side by side. See `draws` for how the arrays are laid out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate

import numpy as np

from nase_edu.analysis.draws import LOTS, Draws
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Array
from nase_edu.model.own import FaceUp
from nase_edu.model.teams import lowest
from nase_edu.rules import FACES, ROLLED, ROUNDS, ROW, TURNS, Symbol, Turn


@dataclass(frozen=True, eq=False)
class Positions:
    """What everyone sees on one turn, in each round of a batch."""

    cards: Array  # [card, round]
    roll: Array  # [symbol, round]
    on_table: Array  # [card, round]
    playing: Array  # [round]. A lost round is played on, to keep in step, but counts for nothing.
    # What an Inspector or a team has worked out, so that it need not be worked out again.
    round_notes: dict[object, Array] = field(default_factory=dict)
    turn_notes: dict[object, Array] = field(default_factory=dict)

    def in_names(self, deck: Deck) -> Iterator[tuple[int, tuple[Symbol, ...], FaceUp]]:
        """The number, roll and table of each round that is still being played."""
        cards, rolls, showing = (each.T.tolist() for each in (self.cards, self.roll, self.on_table))
        for round in np.flatnonzero(self.playing).tolist():
            table = FaceUp.of(deck, [deck.pictures[card] for card in cards[round]], showing[round])
            yield round, tuple(deck.symbols[symbol] for symbol in rolls[round]), table


@dataclass(frozen=True, eq=False)
class Step:
    """One turn, in each round of a batch."""

    at: Positions
    clue: Array  # [round]: its place in the roll
    risks: Array  # [card, round]: the team's belief, unscaled; infinite for a card that is gone
    eliminated: Array  # [round]: its place in the row
    scored: Array  # [round]

    @property
    def belief(self) -> Array:
        return scaled(np.where(self.at.on_table, self.risks, 0))

    def turn(self, deck: Deck, round: int) -> Turn:
        """One round's turn, in names."""
        roll = tuple(deck.symbols[symbol] for symbol in self.at.roll[:, round].tolist())
        card = deck.pictures[self.at.cards[self.eliminated[round], round]]
        return Turn(roll, roll[self.clue[round]], card)


# (positions, target, the raffle's draw) → clue [round]
Placer = Callable[[Positions, Array, Array], Array]
# (positions, clue, earlier turns) → risks [card, round]. A team is never given the target.
Team = Callable[[Positions, Array, Sequence[Step]], Array]
# (positions, clue) → [card, round]
Likelihood = Callable[[Positions, Array], Array]
# (positions, offers, earlier turns) → roll [symbol, round]. Nor is a dealer given the target.
Dealer = Callable[[Positions, Array, Sequence[Step]], Array]
Pairing = tuple[Placer, Team, Dealer | None]


def play(
    draws: Draws, inspector: Placer, team: Team, dealer: Dealer | None = None, turns: int = TURNS
) -> list[Step]:
    dice = draws.dice[:ROLLED]
    on_table = np.ones(draws.cards.shape, bool)
    playing = np.ones(draws.target.shape, bool)
    steps: list[Step] = []
    notes: dict[object, Array] = {}
    for turn in range(turns):
        if steps:  # one die from the pool takes the place of the last clue
            dice = dice + marked(steps[-1].clue) * (draws.dice[ROLLED + turn - 1] - dice)
        at = Positions(draws.cards, dice * FACES + draws.faces[turn], on_table, playing, notes)
        if dealer:
            at = replace(at, roll=dealer(at, draws.offers[turn], steps), turn_notes={})
        clue = inspector(at, draws.target, draws.raffle[turn])
        risks = team(at, clue, steps)
        eliminated = one_of(lowest(risks.T).T, draws.lots[turn])
        on_table = on_table & ~marked(eliminated)
        playing = playing & (eliminated != draws.target)
        steps.append(Step(at, clue, risks, eliminated, scored=playing))
    return steps


def scores(steps: Sequence[Step]) -> Array:
    """[game]"""
    points = np.array([step.scored for step in steps]).sum(axis=0, dtype=np.int8)
    return np.asarray(points.reshape(-1, ROUNDS).T.copy().sum(axis=0, dtype=np.int8))


def bayesian(likelihood: Likelihood) -> Team:
    """The team that multiplies its belief by this likelihood each turn."""

    def team(at: Positions, clue: Array, earlier: Sequence[Step]) -> Array:
        chances = likelihood(at, clue)
        if chances.min() == 0:  # rare, and slow: the clue may be impossible
            prior = np.where(at.on_table, earlier[-1].risks if earlier else 1.0, 0)
            return np.where(at.on_table, updated(prior, chances), np.inf)
        if not earlier:
            return chances
        risks: Array = earlier[-1].risks * chances
        risks[earlier[-1].eliminated, np.arange(len(clue))] = np.inf
        return risks

    return team


def watch(
    steps: Sequence[Step], all_dice: Likelihood
) -> Iterator[tuple[Step, Array, Array, Array]]:
    """Each turn's `before`, `after_unchosen` and `after_elimination`, whichever team played."""
    before = scaled(steps[0].at.on_table)
    for step in steps:
        seen = scaled(updated(before, all_dice(step.at, step.clue)))
        turned = marked(step.eliminated)
        possible = np.where(step.at.playing & ~step.scored, turned, step.at.on_table & ~turned)
        after = scaled(updated(possible, seen))
        yield step, before, seen, after
        before = after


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
    return np.asarray((array * marked(place)).sum(axis=-2, dtype=array.dtype))


def look_up(table: Array, index: Array) -> Array:
    """`table[index]` without checking the bounds, which would double the time."""
    return np.asarray(table.take(index, axis=0, mode="clip"))


def ticket_ends(tickets: Array) -> Array:
    """Lay a raffle's tickets end to end, from 0 to 1: where do those of the first four dice end?"""
    ends = np.array(list(accumulate(tickets)))  # many times quicker than cumsum down a short axis
    return np.asarray(ends[:-1] / ends[-1])


def raffle(ends: Array, draw: Array) -> Array:
    """Whose ticket is drawn."""
    return np.asarray(np.less_equal(ends, draw, order="C").sum(axis=0, dtype=np.int8))


def one_of(tied: Array, lots: Array) -> Array:
    """One of each round's tied cards, at random."""
    as_binary = np.einsum("cr,c->r", tied.view(np.int8), 1 << np.arange(ROW, dtype=np.int8))
    return look_up(_winners(), as_binary * np.int16(LOTS) + lots)


@cache
def _winners() -> Array:
    """For each set of cards, as a binary number, the card that each lot falls on."""
    sets = [[card for card in range(ROW) if number >> card & 1] for number in range(2**ROW)]
    return np.concatenate([np.resize(cards, LOTS) for cards in sets]).astype(np.int8)
