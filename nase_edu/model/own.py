"""An Inspector's rule of a learner's own: a plain function, asked about one roll at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import Any

from nase_edu.deck import Deck
from nase_edu.rules import ROLLED, Picture, Symbol
from nase_edu.support.errors import BadInput


class StrategyError(BadInput):
    """A learner's function raised, or returned something unusable."""

    def __init__(self, what: str, **position: Sequence[str]) -> None:
        lines = (f"\n  {name + ':':<7} {', '.join(names)}" for name, names in position.items())
        super().__init__(what + "".join(lines))


class FaceUp(tuple[Picture, ...]):
    """The cards still face up, in their order. It also knows the row as dealt, and the fits."""

    cards: tuple[Picture, ...]
    deck: Deck

    @classmethod
    def of(cls, deck: Deck, cards: Sequence[Picture], on_table: Sequence[bool]) -> "FaceUp":
        table = cls(card for card, up in zip(cards, on_table, strict=True) if up)
        table.cards, table.deck = tuple(cards), deck
        return table

    def fit(self, symbol: Symbol, card: Picture) -> int:
        """From 0 to 4. Unlike the deck, this refuses a slip such as fit(card, symbol)."""
        if symbol not in self.deck.box.die_of or card not in self.deck.box.card_of:
            raise ValueError(f"fit takes a symbol and then a card, not {symbol!r} and {card!r}")
        return self.deck.fit(symbol, card)


@dataclass(frozen=True)
class OwnRule:
    """`function(roll, target, table)` returns five weights, one for each die."""

    name: str
    function: Callable[..., Any]

    def __str__(self) -> str:
        return f"{self.name}()"

    def hats(self, roll: tuple[Symbol, ...], table: FaceUp) -> list[list[float]]:
        """[card, symbol]. A card that is gone cannot be the target, so its hat is any hat."""
        return [
            self.hat(roll, card, table) if card in table else [1.0] * ROLLED for card in table.cards
        ]

    def hat(self, roll: tuple[Symbol, ...], target: Picture, table: FaceUp) -> list[float]:
        try:
            answer = self.function(roll, target, table)
            answer = list(islice(answer, 100)) if isinstance(answer, Iterator) else answer
        except Exception as error:
            raise self._error(raised(error), roll, target, table) from error
        if weights := _weights(answer, roll):
            return weights
        rule = f"It must return {ROLLED} numbers, one for each die: none negative, not all 0."
        raise self._error(f"{returned(answer)} {rule}", roll, target, table)

    def _error(
        self, what: str, roll: Sequence[Symbol], target: Picture, table: FaceUp
    ) -> Exception:
        what = f"The Inspector {self.name}(roll, target, table) {what}"
        return StrategyError(what, roll=roll, target=[target], table=table)


def name_of(function: object) -> str:
    return getattr(function, "__name__", "<lambda>").replace("<lambda>", "yours")


def raised(error: Exception) -> str:
    return f"raised {type(error).__name__}: {error}"


def returned(answer: object) -> str:
    text = repr(answer)
    return f"returned {text if len(text) <= 200 else f'{text[:200]}...'}."


def _weights(answer: Any, roll: Sequence[Symbol]) -> list[float] | None:
    """None if it is not five weights. A dict may name the symbols."""
    if type(answer) is not list:  # the usual answer skips these checks, which are slow
        if isinstance(answer, Mapping) and set(answer) <= set(roll):
            answer = [answer.get(symbol, 0) for symbol in roll]
        if isinstance(answer, str | bytes | Mapping | Set):
            return None
    try:
        weights = [float(weight) for weight in answer if weight >= 0]
        usable = len(weights) == len(answer) == ROLLED and 0 < sum(weights) < inf
    except (TypeError, ValueError, ArithmeticError):
        return None
    return weights if usable else None
