"""A class's results file, format `nase-votes/1`: its columns, and reading it back."""

import re
import warnings
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from nase_edu.analysis.intervals import share_interval
from nase_edu.deck.cells import unguard_cell
from nase_edu.support.csv_files import Header, find_header, rows_under
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, check_size, decode, fold
from nase_edu.support.language import english, tr
from nase_edu.support.words import either

if TYPE_CHECKING:
    import polars as pl

FORMAT = "nase-votes/1"
SIZE_LIMIT = 50 * MEGABYTE
EXERCISES = ("exercise", "before", "after")
KINDS = ("round", "experiment", "opinion", "clue", *EXERCISES)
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
POSITION = ("cards", "target", "roll")  # where a clue was chosen. A file need not have these
NEEDED_COLUMNS = tuple(COLUMNS)
COLUMNS |= dict.fromkeys(POSITION, str)
MAY_BE_EMPTY = {"dice", "pupil", "chance", "mistake", *POSITION}
# All the same, by kind.
NEEDED = {"round": ("chance",), "experiment": ("chance", "dice"), "clue": ("chance", *POSITION)}
OTHER = "Another answer"  # the choice for a typed answer that is wrong in no named way
_PLAIN = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
_TRUTHS = _PLAIN | {"wahr": True, "vrai": True, "verdadero": True}
_TRUTHS |= {"falsch": False, "faux": False, "falso": False}

Row = dict[str, Any]  # by column, and its "line"


class Results(NamedTuple):
    votes: "pl.DataFrame"
    warnings: tuple[str, ...]


def pooled(right: int, total: int) -> tuple[float, float, float]:
    """A share of votes and its 95% interval, taking the votes as independent."""
    low, high = share_interval(np.array(right / total), total)
    return right / total, float(low), float(high)


def read_votes(content: bytes, name: str) -> "pl.DataFrame":
    """As `read_results`, with its warnings given in Python's way."""
    results = read_results(content, name)
    for warning in results.warnings:
        warnings.warn(warning, stacklevel=2)
    return results.votes


def read_results(content: bytes, name: str) -> Results:
    """The results as downloaded, or as a spreadsheet saved them again. Empty cells are null."""
    import polars as pl  # slow to import, and the server does without

    check_size(content, name, SIZE_LIMIT)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        words = english("{file}: this is a workbook or a zip file. Open the class’s .csv file.")
        raise BadInput(tr(words, file=name))
    text, doubts = decode(content, name)
    header = find_header(text, name, NEEDED_COLUMNS)
    if not are_results(header):
        words = english("{file}: these are not a class’s results. “nase class” downloads them.")
        raise BadInput(tr(words, file=name))
    rows = list(results_under(header, name))
    classes: dict[str, list[Row]] = {}
    for row in rows:
        classes.setdefault(row["class"], []).append(row)
    for own in classes.values():  # each may have been saved on another computer
        _settle_best(own)
    return Results(pl.DataFrame(rows, schema=COLUMNS).drop("format"), doubts)


def are_results(header: Header) -> bool:
    return len(header.missing) < len(NEEDED_COLUMNS) / 2


def results_under(header: Header, name: str) -> Iterator[Row]:
    for line, cells in rows_under(header, name, list(COLUMNS)):
        row = {column: _value(cell, column, line) for column, cell in cells.items()}
        if empty := [each for each in NEEDED.get(str(row["kind"]), ()) if row[each] is None]:
            wanted = tr("filled in where “kind” is {kind}", kind=row["kind"])
            raise _unreadable(line, empty[0], wanted, "")
        yield row | {"line": line}


def _settle_best(rows: list[Row]) -> None:
    """A spreadsheet saves true and false in its own language. Where we do not know its two
    words, the answers that must be best show which is which."""
    words = {fold(row["best"]) for row in rows}
    truths = {word: _TRUTHS[word] for word in words & set(_TRUTHS)}
    foreign = len(words) <= 2 and words.isdisjoint(_PLAIN)
    if foreign and len(true := {fold(row["best"]) for row in _surely_best(rows)}) == 1:
        truths = {word: word in true for word in words} | truths
    for row in rows:
        if (word := fold(row["best"])) not in truths:
            raise _unreadable(row["line"], "best", tr("true or false"), row["best"])
        row["best"] = truths[word]


def _surely_best(rows: list[Row]) -> Iterator[Row]:
    polls: dict[object, list[Row]] = {}
    for row in rows:
        if row["chance"] is not None:
            polls.setdefault((row["step"], row["question"], row["dice"]), []).append(row)
        elif row["kind"] in EXERCISES and not row["mistake"] and row["choice"] != OTHER:
            yield row
    for cards in polls.values():
        cards.sort(key=lambda card: card["chance"])
        if cards[0]["kind"] == "round":
            yield cards[0]  # the safest
        elif cards[0]["dice"] == "seen" or cards[0]["kind"] == "clue":
            yield cards[-1]  # the target is the clear favourite, or this is the likeliest clue


def _value(cell: str, column: str, line: str) -> object:
    if not cell and column in MAY_BE_EMPTY:
        return None
    read, wanted = _READERS.get(column, (_text, english("filled in")))
    try:
        return read(cell)
    except ValueError:
        raise _unreadable(line, column, _either(wanted), cell) from None


def _unreadable(line: str, column: str, wanted: str, cell: str) -> BadInput:
    words = english(
        "{line}: “{column}” must be {wanted}, not “{cell}”. If a spreadsheet has changed "
        "it, load the file as it was downloaded."
    )
    return BadInput(tr(words, line=line, column=column, wanted=wanted, cell=cell[:40]))


def _either(wanted: str | tuple[str, ...]) -> str:
    """Words that describe a cell, or the values that it may have."""
    return tr(wanted) if isinstance(wanted, str) else either(wanted)


def _text(cell: str) -> str:
    if not cell:
        raise ValueError
    return unguard_cell(cell)


def _whole(cell: str) -> int:
    found = re.fullmatch(r"\+?(\d{1,6})(?:[.,٫]0{1,2})?", cell)
    return int(found[1] if found else "")


def _chance(cell: str) -> float:
    number = (cell := fold(cell)).strip("%٪ ")  # in Turkish the sign comes first
    chance = float(re.sub("[,٫]", ".", number)) / (1 if number == cell else 100)
    if not 0 <= chance <= 1:
        raise ValueError
    return chance


Reader = tuple[Callable[[str], object], str | tuple[str, ...]]


def _one_of(*words: str) -> Reader:
    return lambda cell: words[words.index(fold(cell))], words


_READERS: dict[str, Reader] = {
    "format": _one_of(FORMAT),
    "kind": _one_of(*KINDS),
    "dice": _one_of("covered", "seen"),
    "best": (_text, english("true or false")),
    "chance": (_chance, english("a number from 0 to 1")),
} | dict.fromkeys(["step", "ballot", "votes"], (_whole, english("a whole number")))
