"""Whoever is reading: where their work is kept, and what they were given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from nase_edu.support.storage import Storage
from nase_edu.teaching.courses import Course
from nase_edu.teaching.progress_store import ProgressStore


@dataclass(frozen=True, eq=False)
class Learner:
    storage: Storage
    flags: Mapping[str, Any] = field(default_factory=dict)  # those given to `nase`
    sees_code: bool = False
    _stores: dict[str, ProgressStore] = field(default_factory=dict, repr=False)

    def progress(self, course: Course) -> ProgressStore:
        """One for all of a learner's panels, so that they share what could not be saved."""
        name = f"courses/{course.id}/progress.json" if course.id else "progress.json"
        return self._stores.get(name) or self._stores.setdefault(
            name, ProgressStore(self.storage, name)
        )
