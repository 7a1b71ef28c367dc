"""A widget's file in the learner's folder, so that its work survives a reload and a restart."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import read_bytes, write_bytes

T = TypeVar("T")


class KeptFile:
    """With no path, it keeps nothing. `what` is the reader's word for it, and `limit` its size."""

    def __init__(self, path: Path | None, what: str, limit: int) -> None:
        self.path, self.problem = path, ""
        self._what, self._limit, self._seen = what, limit, b""

    def fetch(self, read: Callable[[Json], T]) -> T | None:
        """What is kept, if it is news: from an earlier visit, or changed in another tab."""
        if not self.path or not self.path.exists():
            return None
        try:
            content = read_bytes(self.path, self._limit)
            if content == self._seen:
                return None
            kept = read(json.loads(content))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError):
            self.problem = (
                f"The saved {self._what} in {self.path} is damaged or too new, and was left as it "
                "is. Nothing will be saved until that file is moved away."
            )
            self.path = None
            return None
        self._seen = content
        return kept

    def keep(self, data: Json) -> None:
        content = json.dumps(data).encode()
        if self.path and content != self._seen and self.write(self.path, content):
            self._seen = content

    def write(self, path: Path, content: bytes) -> bool:
        try:
            write_bytes(path, content, overwrite=True)
            self.problem = ""
        except BadInput as error:
            self.problem = f"Your {self._what} is not being saved. {error}"
        return not self.problem
