"""A class's results file, format `nase-votes/1`: its columns, and reading it back."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from nase_edu.analysis.intervals import share_interval
from nase_edu.deck.cells import unguard_cell
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, check_size, decode, fold, tidy

if TYPE_CHECKING:
    import polars as pl

FORMAT = "nase-votes/1"
SIZE_LIMIT = 50 * MEGABYTE
TITLE_ROWS = 50  # searched for the header
KINDS = ("round", "experiment", "exercise", "before", "after")
COLUMNS: dict[str, type] = {
    "format": str,
    "class": str,
    "step": int,
    "kind": str,
    "question": str,
    "ballot": int,
    "dice": str,
    "pupil": str,
    "choice": str,
    "votes": int,
    "best": bool,
    "chance": float,
    "mistake": str,
}
MAY_BE_EMPTY = {"dice", "pupil", "chance", "mistake"}
_TRUTHS = dict.fromkeys(["true", "1", "yes", "wahr", "vrai", "verdadero"], True)
_TRUTHS |= dict.fromkeys(["false", "0", "no", "falsch", "faux", "falso"], False)


def pooled(right: int, total: int) -> tuple[float, float, float]:
    """A share of votes and its 95% interval, taking the votes as independent."""
    low, high = share_interval(np.array(right / total), total)
    return right / total, float(low), float(high)


def read_votes(content: bytes, name: str) -> "pl.DataFrame":
    """The results as downloaded, or as a spreadsheet saved them again. Empty cells are null."""
    import polars as pl  # slow to import, and the server does without

    check_size(content, name, SIZE_LIMIT)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadInput(f"{name}: this is a workbook or a zip file. Open the class’s .csv file.")
    try:
        rows = list(_rows(decode(content, name).text, name))
    except csv.Error as error:
        raise BadInput(f"{name}: this cannot be read as CSV ({error}).") from None
    return pl.DataFrame(rows, schema=COLUMNS, orient="row").drop("format")


def _rows(text: str, name: str) -> Iterator[list[Any]]:
    reader, header = _after_header(text, name)
    places = [header.index(column) for column in COLUMNS]
    for cells in reader:
        cells = [tidy(cell) for cell in cells]
        if not any(cells) or list(map(fold, cells)) == header:  # files may be pasted end to end
            continue
        line = f"{name}, line {reader.line_num}"
        if any(cells[len(header) :]):
            raise BadInput(f"{line}: there are more cells than columns.")
        cells += [""] * (len(header) - len(cells))
        yield [_value(cells[at], column, line) for at, column in zip(places, COLUMNS, strict=True)]


def _after_header(text: str, name: str) -> tuple[Any, list[str]]:
    missing = list(COLUMNS)
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        for _, cells in zip(range(TITLE_ROWS), reader, strict=False):
            header = list(map(fold, cells))
            missing = min(missing, [each for each in COLUMNS if each not in header], key=len)
            if twice := [each for each in COLUMNS if not missing and header.count(each) > 1]:
                raise BadInput(f"{name}: there are two columns called “{twice[0]}”.")
            if not missing:
                return reader, header
    if len(missing) < len(COLUMNS) / 2:
        raise BadInput(f"{name}: there is no column called “{missing[0]}”.")
    raise BadInput(f"{name}: these are not a class’s results. “nase class” downloads them.")


def _value(cell: str, column: str, line: str) -> object:
    if not cell and column in MAY_BE_EMPTY:
        return None
    read, wanted = _READERS.get(column, (_text, "filled in"))
    try:
        return read(cell)
    except (ValueError, KeyError):
        raise BadInput(f"{line}: “{column}” must be {wanted}, not “{cell[:40]}”.") from None


def _text(cell: str) -> str:
    if not cell:
        raise ValueError
    return unguard_cell(cell)


def _whole(cell: str) -> int:
    found = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", cell)
    return int(found[1] if found else "")


def _chance(cell: str) -> float:
    chance = float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    if not 0 <= chance <= 1:
        raise ValueError
    return chance


Reader = tuple[Callable[[str], object], str]


def _one_of(*words: str) -> Reader:
    return lambda cell: words[words.index(fold(cell))], " or ".join(words)


_READERS: dict[str, Reader] = {
    "format": _one_of(FORMAT),
    "kind": _one_of(*KINDS),
    "dice": _one_of("covered", "seen"),
    "best": (lambda cell: _TRUTHS[fold(cell)], "true or false"),
    "chance": (_chance, "a number from 0 to 1"),
} | dict.fromkeys(["step", "ballot", "votes"], (_whole, "a whole number"))
