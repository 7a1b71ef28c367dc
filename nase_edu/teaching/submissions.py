"""The files that reach a teacher: loose, in folders, or in a learning platform's zip."""

import io
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, read_bytes, tidy
from nase_edu.teaching.hand_in import SIZE_LIMIT, HandIn, read_hand_in

FILE_LIMIT = 2000
ZIP_LIMIT = 100 * MEGABYTE
READ_LIMIT = 20 * MEGABYTE  # of all that may be hand-ins, unpacked
# Moodle: "Mia Berg_123_assignsubmission_file", as a folder or before the file's own name.
MOODLE = re.compile(r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_file")
# Canvas: "bergmia_LATE_123_4567_", with the user's id and then the file's.
CANVAS = re.compile(r"(?:^|/)[^/_\d]*_(?:LATE_|late_)?(\d+)_\d+_[^/]+")
CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)")
UNREADABLE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError, OverflowError)


class TooMuch(BadInput):
    """Unlike one bad file, this stops the rest."""


@dataclass(frozen=True)
class Submission:
    file: str
    hand_in: HandIn

    @property
    def canvas_id(self) -> str:
        found = not MOODLE.search(self.file) and CANVAS.search(self.file)
        return found[1] if found else ""

    @property
    def sender(self) -> str:
        """Who uploaded it, if a platform says."""
        return found[2] if (found := MOODLE.search(self.file)) else self.canvas_id

    @property
    def name(self) -> str:
        """Moodle's is surer than the one typed. Canvas runs a name's words together."""
        found = MOODLE.search(self.file)
        return (found and tidy(found[1])) or self.hand_in.name


class Pile:
    """The hand-ins so far, and a line about each file that is not one."""

    def __init__(self) -> None:
        self.submissions: list[Submission] = []
        self.refused: list[str] = []
        self._files = self._bytes = 0

    def add_paths(self, paths: Iterable[Path]) -> None:
        files: list[Path] = []
        for file in (each for path in paths for each in self._files_in(path)):
            files.append(file)
            _check_count(len(files))
        for file in files:
            name = file.as_posix()
            try:
                if file.exists() and not file.is_file():
                    raise BadInput(f"{name}: not a hand-in.")
                content = read_bytes(file, size_limit(name))
            except BadInput as error:
                self.refused.append(str(error))
            else:
                self.add(name, content)

    def add(self, name: str, content: bytes, depth: int = 0) -> None:
        self._files += 1
        _check_count(self._files)
        try:
            if _is_zip(name):
                self._unzip(name, content, depth)
            else:
                self._weigh(len(content))
                self.submissions.append(Submission(name, read_hand_in(content, name)))
        except TooMuch:
            raise
        except BadInput as error:
            self.refused.append(str(error))

    def _files_in(self, path: Path) -> Iterator[Path]:
        if not path.is_dir():
            yield path
            return
        for folder, inner, names in os.walk(path, onerror=self._unopened):
            inner.sort()
            files = (Path(folder, name) for name in sorted(names))
            yield from (file for file in files if not CLUTTER.search(file.as_posix()))

    def _unopened(self, error: OSError) -> None:
        self.refused.append(f"{error.filename}: cannot be read: {error.strerror}.")

    def _weigh(self, size: int) -> None:
        self._bytes += size
        if self._bytes > READ_LIMIT:
            raise TooMuch(f"That is over {READ_LIMIT // MEGABYTE} MB of files. Mark fewer at once.")

    def _unzip(self, name: str, content: bytes, depth: int) -> None:
        """Nothing is written to a disk. A pupil's own zip may lie inside the platform's."""
        if depth > 1:
            raise BadInput(f"{name}: this zip lies too deep inside others. Unzip it first.")
        _check_count(content.count(b"PK\1\2") // 3)  # before its list is read. Folders count too
        try:
            archive = ZipFile(io.BytesIO(content))
        except UNREADABLE:
            raise BadInput(f"{name}: this zip is damaged. Download it again.") from None
        entries = [(f"{name}/{_spelt(each)}", each) for each in archive.infolist()]
        entries = [(at, it) for at, it in entries if not (at.endswith("/") or CLUTTER.search(at))]
        _check_count(self._files + len(entries))
        if not entries:
            raise BadInput(f"{name}: this zip is empty.")
        for inner, entry in sorted(entries, key=lambda pair: pair[0]):
            if entry.file_size > SIZE_LIMIT:
                self.refused.append(too_large(inner))
            elif (unpacked := _unpacked(archive, entry)) is None:
                self.refused.append(f"{inner}: cannot be unzipped: it is damaged or locked.")
            else:
                self._weigh(len(unpacked) * _is_zip(inner))
                self.add(inner, unpacked, depth + 1)


def size_limit(name: str) -> int:
    return ZIP_LIMIT if _is_zip(name) else SIZE_LIMIT


def too_large(name: str) -> str:
    return f"{name}: too large to be a hand-in, which has at most {SIZE_LIMIT // 1000} kB."


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _check_count(files: int) -> None:
    if files > FILE_LIMIT:
        raise TooMuch(f"That is over {FILE_LIMIT:,} files. Mark fewer at once.")


def _spelt(entry: ZipInfo) -> str:
    """Some programs write UTF-8 names without saying so, and some write backslashes."""
    name = entry.filename
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes | None:
    if entry.compress_type in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a bound
        with suppress(*UNREADABLE), archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    return None
