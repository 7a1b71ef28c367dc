"""One person's go at one form of the check."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Sitting:
    id: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def merged(self, other: "Sitting") -> "Sitting":
        return max(self, other, key=lambda sitting: len(sitting.answers))
