"""One learner's progress on disk, shared safely by widgets, threads and browser tabs."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from threading import RLock

from filelock import FileLock

from nase_edu.support.errors import BadInput
from nase_edu.support.files import check_size, read_bytes, write_bytes
from nase_edu.teaching.progress import Progress
from nase_edu.teaching.progress_file import SIZE_LIMIT, progress_bytes, read_progress

PATIENCE = 10  # seconds to wait for another writer


class ProgressStore:
    """`progress.json` in a folder.

    If the file cannot be read or written, it is left as it is, `problem` says why, and the
    learner carries on in memory. That work is saved by the first update that succeeds.
    """

    def __init__(self, folder: str | Path) -> None:
        self.path = Path(folder) / "progress.json"
        self.problem: BadInput | None = None
        self._latest = Progress()
        self._unsaved = False
        self._mutex = RLock()
        self._lock = FileLock(self.path.with_name(".progress.lock"), timeout=PATIENCE)
        self.read()

    def read(self) -> Progress:
        with self._mutex:
            if self._refresh() and not self._unsaved:
                self.problem = None
            return self._latest

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Read, change and write, with nobody else in between."""
        with self._mutex, ExitStack() as stack:
            try:
                stack.enter_context(self._lock)
                locked = True
            except OSError as error:
                cause = error.strerror or "another program is holding it"
                self.problem, locked = BadInput(f"{self.path}: cannot be written: {cause}."), False
            readable = self._refresh()
            self._latest, self._unsaved = change(self._latest), True
            if locked and readable:
                self._save()
            return self._latest

    def export(self) -> bytes:
        return progress_bytes(self.read())

    def load(self, content: bytes, name: str) -> Progress:
        """Merge in a downloaded file. A bad one raises BadInput and changes nothing.

        If our own file cannot be read, it is kept under another name.
        """
        loaded = read_progress(content, name)

        def merge(progress: Progress) -> Progress:
            merged = progress.merged(loaded)
            check_size(progress_bytes(merged), name, SIZE_LIMIT)
            return merged

        with self._mutex:
            merge(self.read())  # refuse before anything is moved
            self._set_aside()
            return self.update(merge)

    def _refresh(self) -> bool:
        try:
            saved = Progress()
            if os.path.lexists(self.path):
                saved = read_progress(read_bytes(self.path, SIZE_LIMIT), str(self.path))
        except BadInput as error:
            self.problem = error
            return False
        self._latest = self._latest.merged(saved) if self._unsaved else saved
        return True

    def _save(self) -> None:
        content = progress_bytes(self._latest)
        try:
            check_size(content, str(self.path), SIZE_LIMIT)  # never write what we could not read
            write_bytes(self.path, content, overwrite=True)
            self.problem, self._unsaved = None, False
        except BadInput as error:
            self.problem = error

    def _set_aside(self) -> None:
        """Make way for a good file. If that fails, `problem` still says what is wrong."""
        aside = f"progress-unreadable-{datetime.now():%Y-%m-%d-%H%M%S-%f}.json"
        with suppress(OSError), self._lock:
            if not self._refresh():
                self.path.rename(self.path.with_name(aside))
                self._unsaved = True
