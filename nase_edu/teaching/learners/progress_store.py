"""One learner's progress in a storage, shared safely by panels and browser tabs."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from threading import RLock

from nase_edu.support.errors import BadInput
from nase_edu.support.files import check_size
from nase_edu.support.language import tr
from nase_edu.support.storage import Storage
from nase_edu.teaching.learners.progress import Progress
from nase_edu.teaching.learners.progress_file import SIZE_LIMIT, progress_bytes, read_progress


class ProgressStore:
    """If its file cannot be read or written, that is left as it is, `problem` says why, and the
    learner carries on in memory. That work is saved by the first update that succeeds.
    """

    def __init__(self, storage: Storage, name: str = "progress.json") -> None:
        self.storage, self.name = storage, name
        self.problem: BadInput | None = None
        self._latest = Progress()
        self._saved: tuple[bytes | None, Progress] = None, Progress()  # as last read
        self._unsaved = False
        self._mutex = RLock()
        self.read()

    @property
    def warning(self) -> str:
        left = tr("The file was left as it is, and your progress is not being saved.")
        return f"{self.problem} {left}" if self.problem else ""

    def read(self) -> Progress:
        with self._mutex:
            if self._refresh() and not self._unsaved:
                self.problem = None
            return self._latest

    def update(self, change: Callable[[Progress], Progress]) -> Progress:
        """Read, change and write, with nobody else in between."""
        with self._mutex, ExitStack() as stack:
            try:
                stack.enter_context(self.storage.locked(self.name))
                locked = True
            except BadInput as error:
                self.problem, locked = error, False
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
            content = self.storage.read(self.name, SIZE_LIMIT)
            if content != self._saved[0]:
                where = self.storage.where(self.name)
                self._saved = (
                    content,
                    Progress() if content is None else read_progress(content, where),
                )
        except BadInput as error:
            self.problem = error
            return False
        _, saved = self._saved
        self._latest = self._latest.merged(saved) if self._unsaved else saved
        return True

    def _save(self) -> None:
        content = progress_bytes(self._latest)
        try:
            # Never write what we could not read.
            check_size(content, self.storage.where(self.name), SIZE_LIMIT)
            self.storage.write(self.name, content)
            self.problem, self._unsaved = None, False
        except BadInput as error:
            self.problem = error

    def _set_aside(self) -> None:
        """Make way for a good file. If that fails, `problem` still says what is wrong."""
        aside = f"-unreadable-{datetime.now():%Y-%m-%d-%H%M%S-%f}.json"
        with suppress(BadInput), self.storage.locked(self.name):
            if not self._refresh():
                self.storage.rename(self.name, self.name.removesuffix(".json") + aside)
                self._unsaved = True
