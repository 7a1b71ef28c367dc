"""A round up to a clue, with what each team makes of it, and the properties lessons look for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

from nase_edu.deck import Deck
from nase_edu.model.inference import Position, entropy, position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.model.teams import TIE
from nase_edu.rules import Game, Picture, Round, Symbol
from nase_edu.support.errors import check_choice

# The three teams' own beliefs; then the all-dice team's before this clue, and with this turn's
# unchosen dice still covered. On the first turn, "covered" and "chosen-only" are the same.
BELIEFS = ("face-value", "chosen-only", "all-dice", "before", "covered")
GOOD_FIT = 2


@dataclass(frozen=True, eq=False)
class Candidate:
    """A legal round whose last turn has its clue, and waits for the team to eliminate."""

    deck: Deck = field(repr=False)
    inspector: Inspector
    round: Round
    sensible: bool  # the clue fits the target at 2 or more, and no die had a better chance
    beliefs: Mapping[str, list[float]] = field(repr=False)

    @property
    def cards(self) -> tuple[Picture, ...]:
        return self.round.cards

    @cached_property
    def table(self) -> tuple[Picture, ...]:
        return self.round.table

    @property
    def target(self) -> Picture:
        return self.round.target

    @property
    def roll(self) -> tuple[Symbol, ...]:
        return self.round.turns[-1].roll

    @property
    def clue(self) -> Symbol:
        return str(self.round.turns[-1].clue)

    @property
    def unchosen(self) -> tuple[Symbol, ...]:
        return self.round.turns[-1].unchosen

    @property
    def position(self) -> Position:
        return position_at(self.deck, self.round)

    @property
    def game(self) -> Game:
        """A game that stands here, to be played on."""
        return Game(self.deck.box, rounds=(self.round,))

    def fit(self, symbol: Symbol, card: Picture) -> int:
        return self.deck.fit(symbol, card)

    def belief(self, whose: str = "all-dice") -> dict[Picture, float]:
        check_choice("belief", whose, BELIEFS)
        return dict(zip(self.cards, self.beliefs[whose], strict=True))

    def safest(self, whose: str = "all-dice") -> tuple[Picture, ...]:
        """The card on the table that is believed in least; several, if they tie."""
        belief = self.belief(whose)
        least = min(belief[card] for card in self.table)
        return tuple(card for card in self.table if belief[card] <= least * (1 + TIE))

    def entropy(self, whose: str = "all-dice") -> float:
        return entropy(list(self.belief(whose).values()))

    def disagreement(self, one: str, other: str) -> float:
        """How much riskier each belief finds the other's safest card than its own, at the least."""
        return min(self._regret(one, other), self._regret(other, one))

    def _regret(self, judge: str, mover: str) -> float:
        belief = self.belief(judge)
        return min(map(belief.__getitem__, self.safest(mover))) - belief[self.safest(judge)[0]]


# True or false, or a number that says how clearly: a difference in belief, or in bits.
Wanted = Callable[[Candidate], float]


def _all_dice_knows_better(than: str) -> Wanted:
    return lambda deal: deal.target not in deal.safest() and deal.disagreement(than, "all-dice")


def _face_value_loses(deal: Candidate) -> float:
    loses = deal.safest("face-value") == (deal.target,)
    return loses and deal.disagreement("face-value", "all-dice")


def _tie_is_broken(deal: Candidate) -> float:
    """Like the rabbit and the carrot: the clue fits two cards best, and the other dice decide."""
    fits = {card: deal.fit(deal.clue, card) for card in deal.table}
    best = [card for card in fits if fits[card] == max(fits.values())]
    if len(best) != 2 or deal.target not in best:
        return False
    belief, covered = deal.belief(), deal.belief("covered")
    (rival,) = set(best) - {deal.target}
    return min(belief[deal.target] - belief[rival], covered[rival] - belief[rival])


def _good_clue_passed_over(deal: Candidate) -> float:
    """How far a card fell, for which an obvious and better clue was rolled."""
    belief, covered = deal.belief(), deal.belief("covered")
    falls = [
        covered[card] - belief[card]
        for card in deal.table
        if card != deal.target
        and max(deal.fit(symbol, card) for symbol in deal.unchosen)
        > max(GOOD_FIT, deal.fit(deal.clue, card))
    ]
    return max(falls, default=0)


def _clue_raises_entropy(deal: Candidate) -> float:
    """With the dice covered, and still once they are uncovered."""
    return min(deal.entropy("covered"), deal.entropy("all-dice")) - deal.entropy("before")


def _best_move_loses(deal: Candidate) -> float:
    if deal.safest() != (deal.target,):
        return False
    belief = deal.belief()
    least, second, *_ = sorted(belief[card] for card in deal.table)
    return second - least


READY_MADE: Mapping[str, Wanted] = MappingProxyType(
    {
        "any": lambda deal: True,
        "face-value-disagrees": _all_dice_knows_better("face-value"),
        "face-value-loses": _face_value_loses,
        "covered-disagrees": _all_dice_knows_better("covered"),
        "unchosen-break-tie": _tie_is_broken,
        "good-clue-passed-over": _good_clue_passed_over,
        "clue-raises-entropy": _clue_raises_entropy,
        "best-move-loses": _best_move_loses,
    }
)
