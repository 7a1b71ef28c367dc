"""The files that reach a teacher: loose, in folders, or in a learning platform's zip."""

import io
import os
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, read_bytes, unreadable
from nase_edu.support.language import tr

FILE_LIMIT = 2000
ZIP_LIMIT = 100 * MEGABYTE
BEFORE_TEXT = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # space, and the marks of Unicode's encodings
CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)")
UNREADABLE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError, OverflowError)


class TooMuch(BadInput):
    """Unlike one bad file, this stops the rest."""


class Unpacker:
    """It hands each file to `read`, and keeps a line about each that is `refused`."""

    wanted: ClassVar[str]  # what a file should be, such as english("a hand-in")
    size_limit: ClassVar[int]  # of one file
    read_limit: ClassVar[int]  # of all that are read, unpacked

    def __init__(self) -> None:
        self.refused: list[str] = []
        self._files = 0
        self._bytes = Counter[bool]()  # of zips, and of other files

    def read(self, name: str, content: bytes) -> None:
        raise NotImplementedError

    def add_paths(self, paths: Iterable[Path]) -> None:
        files: list[Path] = []
        for file in (each for path in paths for each in self._files_in(path)):
            files.append(file)
            _check_count(len(files))
        for file in files:
            name = file.as_posix()
            try:
                if file.exists() and not file.is_file():
                    raise BadInput(tr("{name}: not {what}.", name=name, what=tr(self.wanted)))
                content = read_bytes(file, self.limit_for(name))
            except BadInput as error:
                self.refused.append(str(error))
            else:
                self.add(name, content)

    def add(self, name: str, content: bytes, depth: int = 0) -> None:
        try:
            self._files += 1
            if _is_zip(name):
                self._unzip(name, content, depth)
            else:
                self.read(name, content)
        except TooMuch:
            raise
        except BadInput as error:
            self.refused.append(str(error))
        _check_count(self._files)

    def weigh(self, size: int, zipped: bool = False) -> None:
        self._bytes[zipped] += size
        if self._bytes[zipped] > (limit := ZIP_LIMIT if zipped else self.read_limit):
            raise TooMuch(
                tr("That is over {most} MB of files. Give fewer at once.", most=limit // MEGABYTE)
            )

    def limit_for(self, name: str) -> int:
        return ZIP_LIMIT if _is_zip(name) else self.size_limit

    def too_large(self, name: str) -> str:
        if _is_zip(name):
            return tr(
                "{name}: this zip is over {most} MB. Unzip it first.",
                name=name,
                most=ZIP_LIMIT // MEGABYTE,
            )
        most = self.size_limit // 1000
        return tr(
            "{name}: too large to be {what}, which has at most {most:,} kB.",
            name=name,
            what=tr(self.wanted),
            most=most,
        )

    def _files_in(self, path: Path) -> Iterator[Path]:
        if not path.is_dir():
            yield path
            return
        for folder, inner, names in os.walk(path, onerror=self._unopened):
            inner.sort()
            files = (Path(folder, name) for name in sorted(names))
            yield from (file for file in files if not CLUTTER.search(file.as_posix()))

    def _unopened(self, error: OSError) -> None:
        self.refused.append(unreadable(error.filename, error))

    def _unzip(self, name: str, content: bytes, depth: int) -> None:
        """Nothing is written to a disk. A pupil's own zip may lie inside the platform's."""
        if depth > 1:
            raise BadInput(
                tr("{name}: this zip lies too deep inside others. Unzip it first.", name=name)
            )
        # Before its list is read. A file may bring a folder, and a Mac's shadow of each.
        _check_count(content.count(b"PK\1\2") // 5)
        try:
            archive = ZipFile(io.BytesIO(content))
        except UNREADABLE:
            raise BadInput(
                tr("{name}: this zip is damaged. Download it again.", name=name)
            ) from None
        entries = [(f"{name}/{_spelt(each)}", each) for each in archive.infolist()]
        entries = [(at, it) for at, it in entries if not (at.endswith("/") or CLUTTER.search(at))]
        self._files -= 1  # what it holds counts in its place
        _check_count(self._files + len(entries))
        if not entries:
            raise BadInput(tr("{name}: this zip is empty.", name=name))
        for inner, entry in sorted(entries, key=lambda pair: pair[0]):
            if entry.file_size > self.limit_for(inner):
                self.refused.append(self.too_large(inner))
            elif (unpacked := _unpacked(archive, entry)) is None:
                self.refused.append(
                    tr("{name}: cannot be unzipped: it is damaged or locked.", name=inner)
                )
            else:
                self.weigh(len(unpacked) * _is_zip(inner), zipped=True)
                self.add(inner, unpacked, depth + 1)


def is_json(content: bytes) -> bool:
    """Or empty. A photograph is known by its first bytes, and need not be read."""
    return content[:1000].lstrip(BEFORE_TEXT)[:1] in (b"{", b"")


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _check_count(files: int) -> None:
    if files > FILE_LIMIT:
        raise TooMuch(tr("That is over {most:,} files. Give fewer at once.", most=FILE_LIMIT))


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
