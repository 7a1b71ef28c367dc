"""A learner's own team: a plain function, asked about one position at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nase_edu.analysis.engine import Positions, Step
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Array
from nase_edu.model.own import FaceUp, StrategyError, raised, returned
from nase_edu.rules import Picture, Symbol, Turn


@dataclass(frozen=True)
class View:
    """What the team sees when it must eliminate a card."""

    cards: tuple[Picture, ...]  # as dealt
    table: FaceUp  # still face up
    roll: tuple[Symbol, ...]
    clue: Symbol
    unchosen: tuple[Symbol, ...]
    earlier: tuple[Turn, ...]  # this round's; each has roll, clue, unchosen and eliminated

    def fit(self, symbol: Symbol, card: Picture) -> int:
        return self.table.fit(symbol, card)


@dataclass(frozen=True)
class OwnTeam:
    """`function(view)` returns the card to eliminate."""

    name: str
    function: Callable[..., Any]
    deck: Deck

    def __call__(self, at: Positions, clue: Array, earlier: Sequence[Step]) -> Array:
        """The engine turns the card with the lowest risk, so the chosen card gets a risk of 0."""
        risks = np.ones(at.cards.shape)
        for round, roll, table in at.in_names(self.deck):
            placed = roll[clue[round]]
            turns = tuple(step.turn(self.deck, round) for step in earlier)
            view = View(table.cards, table, roll, placed, Turn(roll, placed).unchosen, turns)
            risks[view.cards.index(self._ask(view)), round] = 0
        return risks

    def _ask(self, view: View) -> Picture:
        try:
            answer = self.function(view)
        except Exception as error:
            raise self._error(raised(error), view) from error
        if isinstance(answer, str) and answer in view.table:
            return answer
        rule = "It must return the name of a card in view.table."
        raise self._error(f"{returned(answer)} {rule}", view)

    def _error(self, what: str, view: View) -> Exception:
        position = {"cards": view.cards, "table": view.table, "roll": view.roll}
        return StrategyError(f"The team {self.name}(view) {what}", **position, clue=[view.clue])
