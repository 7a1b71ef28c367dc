"""A fair account of a round: score = par − mistakes + luck, counting the turns that were lost.

A player who covers the unchosen dice is not judged by them: par and worth are then those of
playing on with the dice covered, and so with plain rolls.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from nase_edu.analysis.playouts import Playouts, enough_playouts, fair_rolls
from nase_edu.analysis.readers import Reader, reader
from nase_edu.analysis.turns import ExplainedRound, ExplainedTurn
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.model.own import OwnRule
from nase_edu.model.teams import safest
from nase_edu.rules import DICE, FACES, ROW, Picture, Symbol

PARTS = ("par", "mistakes", "luck", "score")
FEW, STEADY = 60, 0.1  # play-outs, and the most that their points may spread


def game_account(rounds: Iterable[ExplainedRound]) -> dict[str, float]:
    accounts = [round_account(round) for round in rounds]
    return {part: sum(account[part] for account in accounts) for part in PARTS}


def round_account(round: ExplainedRound) -> dict[str, float]:
    """par, mistakes, luck and score. All are 0 until the round has ended."""
    if not round.round.over:
        return dict.fromkeys(PARTS, 0)
    first, score = round.turns[0], round.round.points
    deck, cards = first.position.deck, round.round.cards
    expected = par(deck, cards, round.inspector, first.covered, first.deals)
    mistakes = 0.0
    for number, turn in enumerate(round.turns):
        clues = [earlier.clue for earlier in round.turns[:number]]
        mistakes += mistake(turn, clues)
        if number and turn.covered != round.turns[number - 1].covered:
            # Covering or uncovering the dice is neither a mistake nor luck, so it moves par.
            now = _Outlook.of(turn, turn.before, turn.position.roll, clues)
            # This roll was made before the change.
            fair = fair_rolls(turn.deals, not turn.covered)
            unchanged = replace(now, covered=not turn.covered, fair=fair)
            expected += replace(now, fair=now.fair[1:]).points() - unchanged.points()
    return dict(zip(PARTS, (expected, mistakes, score - expected + mistakes, score), strict=True))


def par(
    deck: Deck,
    cards: Sequence[Picture],
    inspector: Inspector,
    covered: bool = False,
    deals: str = "random",
) -> float:
    """The points to expect from this row, by always making the safest move."""
    return _Outlook(deck, inspector, tuple(cards), covered, fair_rolls(deals, covered)).points()


def mistake(turn: ExplainedTurn, clues: Sequence[Symbol] = ()) -> float:
    """The worth of the safest move less that of the move made: exactly 0 for a safest move.

    `clues` are the round's earlier clues, whose dice cannot come back. Without them the figure is
    an average over which dice those were, and may differ a little from `round_account`'s.
    It can be a little below 0, since the safest move is not always the best plan.
    """
    position = turn.position
    best = tuple(np.flatnonzero(safest(turn.after_unchosen, position.on_table)).tolist())
    made = position.cards.index(turn.eliminated)
    if made in best:
        return 0.0
    return _worth(turn, clues, best) - _worth(turn, clues, (made,))


def worth(turn: ExplainedTurn, clues: Sequence[Symbol] = ()) -> float:
    """The points to expect from this move to the round's end, with the safest moves after it."""
    return _worth(turn, clues, (turn.position.cards.index(turn.eliminated),))


def _worth(turn: ExplainedTurn, clues: Sequence[Symbol], moves: tuple[int, ...]) -> float:
    unchosen = [symbol for symbol in turn.position.roll if symbol != turn.clue]
    return _Outlook.of(turn, turn.after_unchosen, unchosen, [*clues, turn.clue]).points(moves)


@dataclass(frozen=True)
class _Outlook:
    """All that the rest of a round depends on, as a value that can be remembered."""

    deck: Deck
    inspector: Inspector
    cards: tuple[Picture, ...]
    covered: bool
    fair: range
    gone: frozenset[Picture] = frozenset()
    belief: tuple[float, ...] = (1 / ROW,) * ROW
    kept: frozenset[int] = frozenset()  # dice that are sure to be rolled next
    placed: frozenset[int] = frozenset()

    @classmethod
    def of(
        cls, turn: ExplainedTurn, belief: Array, kept: Sequence[Symbol], placed: Sequence[Symbol]
    ) -> "_Outlook":
        at = turn.position
        dice = (frozenset(at.deck.symbol_numbers(each) // FACES) for each in (kept, placed))
        known = frozenset(at.eliminated), tuple(belief.astype(float).round(12).tolist())
        fair = fair_rolls(turn.deals, turn.covered)
        return cls(at.deck, turn.inspector, at.cards, turn.covered, fair, *known, *dice)

    def points(self, moves: tuple[int, ...] = ()) -> float:
        """From the next roll on; or, given places in the row, from eliminating one of them now."""
        inspector = replace(self.inspector, sharpness=float(self.inspector.sharpness))
        if isinstance(inspector.rule, OwnRule):  # a function may answer otherwise tomorrow
            return self.play(reader(self.deck, inspector), moves)
        return _remembered(self, _reader(self.deck, inspector), moves)

    def play(self, model: Reader, moves: tuple[int, ...]) -> float:
        # Fair rolls are dear, but so seldom risky that a few play-outs are usually enough.
        if self.fair and (few := self._playouts(model, moves, FEW)).std() < STEADY:
            return float(few.mean())
        count = enough_playouts(model, self.covered, bool(self.fair))
        return float(self._playouts(model, moves, count).mean())

    def _playouts(self, model: Reader, moves: tuple[int, ...], count: int) -> Array:
        numbers = self.deck.picture_numbers(self.cards)
        # Rival moves get one seed, and so meet the same dice.
        rng = np.random.default_rng([*numbers, len(self.gone)])
        on_table = [card not in self.gone for card in self.cards]
        cards, showing, belief = (
            np.repeat(np.array(row)[:, None], count, axis=1)
            for row in (numbers, on_table, self.belief)
        )
        dice = self._dice(count, rng)
        batch = Playouts(model, cards, showing, belief, dice, self.covered, self.fair)
        return batch.worth(np.tile(moves, count)[:count], rng) if moves else batch.points(rng)

    def _dice(self, count: int, rng: "np.random.Generator") -> Array:
        pool = sorted(set(range(DICE)) - self.kept - self.placed)
        dice = np.tile(np.array([*sorted(self.kept), *pool], np.int8), (count, 1))
        dice[:, len(self.kept) :] = rng.permuted(dice[:, len(self.kept) :], axis=1)
        return np.ascontiguousarray(dice.T)


_reader = lru_cache(maxsize=16)(reader)
_remembered = lru_cache(maxsize=256)(_Outlook.play)
