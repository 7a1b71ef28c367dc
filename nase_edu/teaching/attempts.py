"""A learner's first answer to each set of numbers. Skills and fading help are read from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Attempt:
    exercise: str = ""
    draw: int = 0
    right: bool = False
    unaided: bool = False  # no hint, no solution, and no step of the workbench done or marked
    at: int = 0  # seconds since 1970
    unknown: Mapping[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return f"{self.exercise}/{self.draw}"

    def merged(self, other: "Attempt") -> "Attempt":
        return min(self, other, key=lambda attempt: attempt.at)
