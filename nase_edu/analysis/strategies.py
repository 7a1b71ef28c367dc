"""A learner's own Inspector or team: a plain function, asked about one position at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import compress, islice
from math import inf
from typing import Any

import numpy as np

from nase_edu.analysis.engine import Positions, Step, raffle, ticket_ends
from nase_edu.deck import Deck
from nase_edu.errors import BadInput
from nase_edu.inspectors import Array
from nase_edu.rules import ROLLED, Picture, Symbol, Turn


class StrategyError(BadInput):
    """A learner's function raised, or returned something unusable."""


class Table(tuple[Picture, ...]):
    """The cards still face up, in their order. It also knows the row as dealt, and the fits."""

    cards: tuple[Picture, ...]
    deck: Deck

    def fit(self, symbol: Symbol, card: Picture) -> int:
        """From 0 to 4. Unlike the deck, this refuses a slip such as fit(card, symbol)."""
        if symbol not in self.deck.box.die_of or card not in self.deck.box.card_of:
            raise ValueError(f"fit takes a symbol and then a card, not {symbol!r} and {card!r}")
        return self.deck.fit(symbol, card)


@dataclass(frozen=True)
class View:
    """What the team sees when it must eliminate a card."""

    cards: tuple[Picture, ...]  # as dealt
    table: Table  # still face up
    roll: tuple[Symbol, ...]
    clue: Symbol
    unchosen: tuple[Symbol, ...]
    earlier: tuple[Turn, ...]  # this round's; each has roll, clue, unchosen and eliminated

    def fit(self, symbol: Symbol, card: Picture) -> int:
        return self.table.fit(symbol, card)


@dataclass(frozen=True)
class OwnInspector:
    """`function(roll, target, table)` returns five weights, one for each die."""

    name: str
    function: Callable[..., Any]
    deck: Deck

    def place(self, at: Positions, target: Array, draw: Array) -> Array:
        weights = np.ones(at.roll.shape)
        for round, roll, table in _in_names(self.deck, at):
            weights[:, round] = self._ask(roll, table.cards[target[round]], table)
        return raffle(ticket_ends(weights), draw)

    def all_dice(self, at: Positions, clue: Array) -> Array:
        """The same function is the likelihood: ask what it would have done for each card."""
        likelihood = np.ones(at.cards.shape)
        for round, roll, table in _in_names(self.deck, at):
            likelihood[:, round] = [
                self._ask(roll, card, table)[clue[round]] if card in table else 0
                for card in table.cards
            ]
        return likelihood

    def _ask(self, roll: tuple[Symbol, ...], target: Picture, table: Table) -> list[float]:
        try:
            answer = self.function(roll, target, table)
            answer = list(islice(answer, 100)) if isinstance(answer, Iterator) else answer
        except Exception as error:
            raise self._error(_raised(error), roll, target, table) from error
        if chances := _chances(answer, roll):
            return chances
        rule = f"It must return {ROLLED} numbers, one for each die: none negative, not all 0."
        raise self._error(f"returned {_shown(answer)}. {rule}", roll, target, table)

    def _error(self, what: str, roll: Sequence[Symbol], target: Picture, table: Table) -> Exception:
        position = _position(roll=roll, target=[target], table=table)
        return StrategyError(f"The Inspector {self.name}(roll, target, table) {what}{position}")


@dataclass(frozen=True)
class OwnTeam:
    """`function(view)` returns the card to eliminate."""

    name: str
    function: Callable[..., Any]
    deck: Deck

    def __call__(self, at: Positions, clue: Array, earlier: Sequence[Step]) -> Array:
        """The engine turns the card with the lowest risk, so the chosen card gets a risk of 0."""
        risks = np.ones(at.cards.shape)
        for round, roll, table in _in_names(self.deck, at):
            placed = roll[clue[round]]
            turns = tuple(step.turn(self.deck, round) for step in earlier)
            view = View(table.cards, table, roll, placed, Turn(roll, placed).unchosen, turns)
            risks[view.cards.index(self._ask(view)), round] = 0
        return risks

    def _ask(self, view: View) -> Picture:
        try:
            answer = self.function(view)
        except Exception as error:
            raise self._error(_raised(error), view) from error
        if isinstance(answer, str) and answer in view.table:
            return answer
        rule = "It must return the name of a card in view.table."
        raise self._error(f"returned {_shown(answer)}. {rule}", view)

    def _error(self, what: str, view: View) -> Exception:
        position = _position(cards=view.cards, table=view.table, roll=view.roll, clue=[view.clue])
        return StrategyError(f"The team {self.name}(view) {what}{position}")


def _in_names(deck: Deck, at: Positions) -> Iterator[tuple[int, tuple[Symbol, ...], Table]]:
    """The number, roll and table of each round that is still being played."""
    cards, rolls, on_table = at.cards.T.tolist(), at.roll.T.tolist(), at.on_table.T.tolist()
    for round in np.flatnonzero(at.playing).tolist():
        row = tuple(deck.pictures[card] for card in cards[round])
        table = Table(compress(row, on_table[round]))
        table.cards, table.deck = row, deck
        yield round, tuple(deck.symbols[symbol] for symbol in rolls[round]), table


def _chances(answer: Any, roll: Sequence[Symbol]) -> list[float] | None:
    """Five weights as chances; None if they are not five weights. A dict may name the symbols."""
    if isinstance(answer, Mapping) and set(answer) <= set(roll):
        answer = [answer.get(symbol, 0) for symbol in roll]
    if isinstance(answer, str | bytes | Mapping | Set):
        return None
    try:
        weights = [float(weight) for weight in answer if weight >= 0]
        usable = len(weights) == len(answer) == ROLLED and 0 < (total := sum(weights)) < inf
    except (TypeError, ValueError, ArithmeticError):
        return None
    return [weight / total for weight in weights] if usable else None


def _raised(error: Exception) -> str:
    return f"raised {type(error).__name__}: {error}"


def _shown(answer: object) -> str:
    text = repr(answer)
    return text if len(text) <= 200 else f"{text[:200]}..."


def _position(**parts: Sequence[str]) -> str:
    return "".join(f"\n  {name + ':':<7} {', '.join(names)}" for name, names in parts.items())
