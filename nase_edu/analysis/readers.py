"""An Inspector and a deck, on a batch of rounds: the clues it gives, and how teams read them.

Tickets come from `Inspector`, as in live play: `.T` turns our arrays into its and back. Only the
average over covered dice takes a short cut, and the tests hold that to `inference.chosen_only`.
"""

from functools import cached_property
from itertools import combinations

import numpy as np

from nase_edu.analysis.engine import Likelihood, Positions, pick
from nase_edu.deck import TOP_FIT, Deck
from nase_edu.errors import check_choice
from nase_edu.inspectors import Array, Inspector, lead
from nase_edu.rules import DICE, FACES, ROLLED, ROW
from nase_edu.teams import TEAMS

SYMBOLS = DICE * FACES
COVERED = ROLLED - 1


class Reader:
    """Each likelihood takes the positions and the clue's place, and gives [card, round]."""

    def __init__(self, deck: Deck, inspector: Inspector) -> None:
        self.deck, self.inspector = deck, inspector
        self.fits = np.ascontiguousarray(deck.fits.T)  # [picture, symbol]

    def tickets(self, at: Positions) -> Array:
        """[card, symbol, round]"""
        fits = self.fits.take(at.cards[:, None] * SYMBOLS + at.roll)
        return self.inspector.tickets(fits.T, self.deck.alphabet[at.roll].T, at.on_table.T).T

    def weights(self, at: Positions, target: Array) -> Array:
        """The target's tickets: [symbol, round]."""
        return np.asarray(self.tickets(at)[target, :, np.arange(len(target))].T)

    def likelihood(self, team: str) -> Likelihood:
        check_choice("team", team, TEAMS)
        likelihood: Likelihood = getattr(self, team.replace("-", "_"))
        return likelihood

    def random(self, at: Positions, clue: Array) -> Array:
        return np.ones(at.cards.shape)

    def face_value(self, at: Positions, clue: Array) -> Array:
        return self.inspector.power(self.fits.take(at.cards * SYMBOLS + pick(at.roll, clue)))

    def all_dice(self, at: Positions, clue: Array) -> Array:
        tickets = self.tickets(at)
        return np.asarray(pick(tickets, clue) / tickets.sum(axis=1))

    def chosen_only(self, at: Positions, clue: Array) -> Array:
        raise NotImplementedError


class TicketsReader(Reader):
    """These tickets depend on the symbol and the picture alone, so they can be looked up."""

    def __init__(self, deck: Deck, inspector: Inspector) -> None:
        super().__init__(deck, inspector)
        every_card = np.ones(len(deck.pictures), bool)
        self.table = np.ascontiguousarray(inspector.tickets(deck.fits, deck.alphabet, every_card).T)

    def weights(self, at: Positions, target: Array) -> Array:
        return np.asarray(self.table.take(pick(at.cards, target) * SYMBOLS + at.roll))

    def all_dice(self, at: Positions, clue: Array) -> Array:
        rows = at.cards * SYMBOLS
        total = self.table.take(rows + at.roll[0])
        for symbol in at.roll[1:]:
            total += self.table.take(rows + symbol)
        return np.asarray(self.table.take(rows + pick(at.roll, clue)) / total)

    def chosen_only(self, at: Positions, clue: Array) -> Array:
        symbol = pick(at.roll, clue)
        covered = (1 << at.roll // FACES).sum(axis=0) - (1 << symbol // FACES)
        columns, chances = self._covered_table
        fit = self.fits.take(at.cards * SYMBOLS + symbol)
        return np.asarray(chances[fit, columns[covered], at.cards])

    @cached_property
    def _covered_table(self) -> tuple[Array, Array]:
        """[the clue's fit, the covered dice, picture], and where each set of dice is in it."""
        sets = np.array(list(combinations(range(DICE), COVERED)))
        columns = np.zeros(2**DICE, np.intp)
        columns[(1 << sets).sum(axis=1)] = np.arange(len(sets))
        levels = np.arange(TOP_FIT + 1)
        shares = _shares(self.fits.T.reshape(DICE, FACES, -1), levels)
        raffles = _Raffles(self.inspector.power(levels))
        chances = [[raffles.chance(fit, shares[dice]) for dice in sets] for fit in levels.tolist()]
        return columns, np.array(chances)


class ThoughtfulReader(Reader):
    def chosen_only(self, at: Positions, clue: Array) -> Array:
        def leads(symbols: Array) -> Array:
            fits = self.fits.take(at.cards[:, None] * SYMBOLS + symbols)
            return lead(fits.T, at.on_table.T).T

        faces = _covered_dice(at, clue)[:, None] * FACES + np.arange(FACES)[:, None]
        wanted = at.on_table & at.playing
        hidden = np.array([leads(die).swapaxes(0, 1)[:, wanted] for die in faces])
        placed = leads(pick(at.roll, clue)[None])[:, 0][wanted]
        levels = np.arange(-TOP_FIT, TOP_FIT + 1, dtype=np.int8)
        raffles = _Raffles(self.inspector.power(levels))
        chances = np.empty(len(placed))
        for number, level in enumerate(levels):
            alike = np.flatnonzero(placed == level)
            for part in np.array_split(alike, len(alike) // 1000 + 1):
                chances[part] = raffles.chance(number, _shares(hidden.take(part, axis=-1), levels))
        likelihood = np.ones(at.cards.shape)
        likelihood[wanted] = chances
        return likelihood


class CodeReader(Reader):
    def chosen_only(self, at: Positions, clue: Array) -> Array:
        """The chance that 0, 1, 2, 3 or 4 of the covered dice come before the clue by name."""
        alphabet = self.deck.alphabet
        before = (alphabet.reshape(DICE, FACES, 1) < alphabet).mean(axis=1)  # [die, symbol]
        chances = np.zeros((ROW, len(clue)))
        chances[0] = 1
        for share in before[_covered_dice(at, clue), pick(at.roll, clue)]:
            chances = chances * (1 - share) + np.roll(chances, 1, axis=0) * share
        return chances


def reader(deck: Deck, inspector: Inspector) -> Reader:
    kinds = {"tickets": TicketsReader, "thoughtful": ThoughtfulReader, "code": CodeReader}
    return kinds[inspector.rule](deck, inspector)


class _Raffles:
    """Every raffle that four covered dice could make, when a face holds one of a few amounts.

    The dice are taken two by two, so that the sum over their 6⁴ faces is one matrix product.
    """

    def __init__(self, amounts: Array) -> None:
        self.pairs = np.triu_indices(len(amounts))
        two_dice = amounts[self.pairs[0]] + amounts[self.pairs[1]]
        clue = amounts[:, None, None]
        self.wins = clue / (clue + two_dice[:, None] + two_dice)  # [clue, one pair, other pair]

    def chance(self, clue: int, shares: Array) -> Array:
        """The clue's mean chance, from each die's shares of the amounts: [die, amount, case]."""
        one, other = self._paired(*shares[:2]), self._paired(*shares[2:])
        return np.asarray(np.einsum("pc,pc->c", self.wins[clue] @ one, other))

    def _paired(self, first: Array, second: Array) -> Array:
        low, high = self.pairs
        either_way = first[low] * second[high] + first[high] * second[low]
        either_way[low == high] /= 2
        return np.asarray(either_way)


def _shares(faces: Array, levels: Array) -> Array:
    """From [die, face, case], the share of each die's faces at each level: [die, level, case]."""
    counts = (faces[:, None] == levels[:, None, None]).sum(axis=2, dtype=np.int8)
    return np.asarray(counts / FACES)


def _covered_dice(at: Positions, clue: Array) -> Array:
    """[die, round]"""
    dice = at.roll // FACES
    return np.where(np.arange(COVERED)[:, None] < clue, dice[:-1], dice[1:])
