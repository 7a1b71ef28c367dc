"""What a player has to show for their games: bets, and results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Bet:
    id: str = ""
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def merged(self, other: "Bet") -> "Bet":
        return self


@dataclass(frozen=True)
class Result:
    id: str = ""
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def merged(self, other: "Result") -> "Result":
        return self
