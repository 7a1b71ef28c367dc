"""A learner's work as files in a folder, for the hosts that have a disk."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock

from nase_edu.support.errors import BadInput
from nase_edu.support.files import read_bytes, write_bytes

PATIENCE = 10  # seconds to wait for another writer


class FolderStorage:
    lasting = True

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def where(self, name: str) -> str:
        return str(self.folder / name)

    def read(self, name: str, limit: int) -> bytes | None:
        path = self.folder / name
        return read_bytes(path, limit) if os.path.lexists(path) else None

    def write(self, name: str, content: bytes) -> None:
        write_bytes(self.folder / name, content, overwrite=True)

    def rename(self, name: str, new: str) -> None:
        with self._writing(name):
            (self.folder / new).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).rename(self.folder / new)

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        path = self.folder / name
        with ExitStack() as held:
            with self._writing(name):
                held.enter_context(FileLock(path.with_name(f".{path.stem}.lock"), PATIENCE))
            yield

    @contextmanager
    def _writing(self, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or "another program is holding it"
            raise BadInput(f"{self.where(name)}: cannot be written: {cause}.") from None
