"""What a player has to show for their games: bets, and results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal, NamedTuple

from nase_edu.games.records import CHIPS

BETS_KEPT, BETS_TO_JUDGE = 100, 5
LEEWAY = 1  # chips


def bet_score(shares: Sequence[float], target: int) -> int:
    """Out of 100, by Brier's rule. It is proper: the best bet is what you really believe."""
    misses = sum((share - (place == target)) ** 2 for place, share in enumerate(shares))
    return round(100 - 50 * misses)


@dataclass(frozen=True)
class Bet:
    id: str = ""
    score: int = 0
    model: int = 0  # what the model's own belief scored
    favourite: int = 0  # the most chips on one card
    deserved: int = 0  # the model's belief in that card, in per cent
    unknown: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def settled(cls, id: str, chips: Sequence[int], belief: Sequence[float], target: int) -> "Bet":
        most = max(chips)
        deserved = max(chance for pile, chance in zip(chips, belief, strict=True) if pile == most)
        score = bet_score([pile / CHIPS for pile in chips], target)
        return cls(id, score, bet_score(belief, target), most, round(100 * deserved))

    def merged(self, other: "Bet") -> "Bet":
        return self


class Nerve(NamedTuple):
    """How a player bets on their favourite card, in chips on average."""

    staked: float
    deserved: float

    @classmethod
    def of(cls, bets: Collection[Bet]) -> "Nerve | None":
        if len(bets) < BETS_TO_JUDGE:
            return None
        deserved = fmean(bet.deserved for bet in bets) * CHIPS / 100
        return cls(fmean(bet.favourite for bet in bets), deserved)

    @property
    def verdict(self) -> Literal["too sure", "too shy", "about right"]:
        over = self.staked - self.deserved
        return "too sure" if over > LEEWAY else "too shy" if over < -LEEWAY else "about right"


@dataclass(frozen=True)
class Result:
    """Its id is its deal's name, a best game's, or an opponent's trophy's."""

    id: str = ""
    score: int = 0
    beliefs_shown: bool = False
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def merged(self, other: "Result") -> "Result":
        return max(self, other, key=lambda result: (not result.beliefs_shown, result.score))


BEST, BEST_FAIR = "best game", "best-fair"


def best_id(deals: str) -> str:
    """Fair deals score higher, so each way of dealing has its own best game."""
    return BEST_FAIR if deals == "fair" else BEST
