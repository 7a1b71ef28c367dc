"""Where a learner's work is kept. A host chooses the kind; nothing else knows where it runs."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol, TypeVar

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

T = TypeVar("T")


class Storage(Protocol):
    """Files by name, such as "games/1.json". What cannot be done raises BadInput."""

    lasting: bool

    def where(self, name: str) -> str:
        """For a message."""

    def read(self, name: str, limit: int) -> bytes | None:
        """None if there is no such file."""

    def write(self, name: str, content: bytes) -> None: ...

    def rename(self, name: str, new: str) -> None: ...

    def locked(self, name: str) -> AbstractContextManager[object]:
        """Keeps other programs' writers out."""


class MemoryStorage:
    """For visitors who cannot be told apart."""

    lasting = False

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def where(self, name: str) -> str:
        return name

    def read(self, name: str, limit: int) -> bytes | None:
        return self._files.get(name)

    def write(self, name: str, content: bytes) -> None:
        self._files[name] = content

    def rename(self, name: str, new: str) -> None:
        self._files[new] = self._files.pop(name)

    def locked(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()


class Subfolder:
    """The files of another storage whose names begin with `folder`."""

    def __init__(self, storage: Storage, folder: str) -> None:
        self._storage, self._folder, self.lasting = storage, folder, storage.lasting

    def where(self, name: str) -> str:
        return self._storage.where(self._folder + name)

    def read(self, name: str, limit: int) -> bytes | None:
        return self._storage.read(self._folder + name, limit)

    def write(self, name: str, content: bytes) -> None:
        self._storage.write(self._folder + name, content)

    def rename(self, name: str, new: str) -> None:
        self._storage.rename(self._folder + name, self._folder + new)

    def locked(self, name: str) -> AbstractContextManager[object]:
        return self._storage.locked(self._folder + name)


class SavedFile:
    """One JSON file of a panel's. `what` is the `english` word for it, and `limit` its size."""

    def __init__(self, storage: Storage, name: str, what: str, limit: int) -> None:
        self.storage, self.name, self.problem = storage, name, ""
        self._what, self._limit, self._seen = what, limit, b""

    def fetch(self, read: Callable[[Json], T]) -> T | None:
        """What is saved, if it is news: from an earlier visit, or changed in another tab."""
        try:
            content = self.storage.read(self.name, self._limit)
            if content is None or content == self._seen:
                return None
            saved = read(json.loads(content))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self.give_up(
                tr(
                    "The saved {what} in {file} is damaged or too new, "
                    "and was left as it is. Nothing will be saved until that file is moved away.",
                    what=tr(self._what, context="what is saved"),
                    file=self.storage.where(self.name),
                )
            )
            return None
        self._seen = content
        return saved

    def save(self, data: Json) -> None:
        content = json.dumps(data).encode()
        if content != self._seen and self.write(self.name, content):
            self._seen = content

    def write(self, name: str, content: bytes) -> bool:
        try:
            self.storage.write(name, content)
        except BadInput as error:
            what = tr(self._what, context="what is saved")
            self.problem = tr("Your {what} is not being saved. {cause}", what=what, cause=error)
            return False
        if self.storage.lasting:
            self.problem = ""
        return True

    def give_up(self, problem: str) -> None:
        """Leave the file alone from now on."""
        self.storage, self.problem = MemoryStorage(), problem
