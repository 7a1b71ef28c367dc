"""From a file's bytes to sheets of text, and where in each the table starts."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import Literal

from nase_edu.deck.cells import unguard_cell
from nase_edu.deck.model import PICTURE_LIMIT
from nase_edu.errors import BadInput
from nase_edu.files import decode, fold, tidy
from nase_edu.rules import ROW

ROW_LIMIT = 100_000  # room for a list that links every symbol to every picture
TITLE_ROWS = 50  # the filled rows searched for a header
SAVE_AS = "Open it and choose File > Save As (in Numbers, Export To), then .xlsx or CSV UTF-8."

Cells = dict[int, str]  # the filled ones, by column from 1
Row = tuple[int, Cells]
Form = Literal["grid", "list", "reasons"]

_WORDS = {
    spelling: word
    for word in ("die", "symbol", "picture", "fit", "reason")
    for spelling in (word, "dice" if word == "die" else f"{word}s")
}


@dataclass(frozen=True)
class Table:
    form: Form
    sheet: str | None  # named only in a workbook with several
    header_row: int
    header: Cells
    columns: dict[str, int]  # where die, symbol, picture, fit and reason are
    rows: Iterator[Row]  # those below the header, read as they are needed


def tables_in(content: bytes, name: str) -> list[Table]:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"this is an old .xls file, or one with a password. {SAVE_AS}")
    if content.startswith(b"PK\x03\x04"):
        from nase_edu.deck.workbook import sheets_in  # openpyxl is slow to import

        return [table for sheet in sheets_in(content) if (table := _table(*sheet))]
    tables = _tables_in_text(decode(content, name).text)
    suffix = PurePath(name).suffix.lower()
    if not tables and suffix in (".xls", ".ods", ".fods", ".numbers"):
        raise BadInput(f"{suffix} files cannot be read. {SAVE_AS}")
    return tables


def heading_word(text: str) -> str | None:
    return _WORDS.get(fold(text).strip(" :#"))


def filled(number: int, texts: Cells) -> Cells:
    """A row's cells without stray spaces, unless the row is past the limits."""
    if len(texts) > 2 * PICTURE_LIMIT:
        raise BadInput(
            f"row {number} has {len(texts):,} cells, "
            f"and a deck has at most {PICTURE_LIMIT:,} pictures."
        )
    cells = {at: cell for at, text in texts.items() if (cell := unguard_cell(tidy(text)))}
    if cells:
        _check_row(number)
    return cells


def _check_row(number: int) -> None:
    if number > ROW_LIMIT:
        raise BadInput(f"row {number} is past the limit of {ROW_LIMIT:,} rows.")


def _tables_in_text(text: str) -> list[Table]:
    """The separator is the one that gives a header, so commas in names cannot mislead."""
    separators = ",;\t|"
    if hint := re.match(r'"?sep=(.)"?[,;\t ]*(\r\n|\r|\n)', text, re.IGNORECASE):
        separators, text = hint[1].strip('"\r') + separators, text[hint.end() :]
    failure = None
    for separator in separators:
        try:
            if table := _table(None, _csv_rows(text, separator)):
                return [table]
        except BadInput as error:
            failure = failure or error
    if failure and "symbol" in text[:10_000].lower():  # otherwise it was never a deck
        raise failure
    return []


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # A last line of our own shows up inside a cell if a quotation mark was left open.
    lines = io.StringIO(text.rstrip(f" \t\r\n{separator}") + "\n\0", newline="")
    number = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                break
            number += 1
            _check_row(number)
            if row and (cells := filled(number, {at: t for at, t in enumerate(row, 1) if t})):
                yield number, cells
    except csv.Error:
        pass
    raise BadInput(f'row {number + 1} has a cell that never ends. Is a closing " missing?')


def _table(sheet: str | None, rows: Iterator[Row]) -> Table | None:
    for number, cells in islice(rows, TITLE_ROWS):
        columns: dict[str, int] = {}
        for column, text in cells.items():
            if word := heading_word(text):
                columns.setdefault(word, column)
        if form := _form(set(columns), len(cells)):
            return Table(form, sheet, number, cells, columns, rows)
    return None


def _form(words: set[str], width: int) -> Form | None:
    grid = {"die", "symbol"} <= words
    # A list may have a column for the die, and a grid may have pictures called picture and fit.
    if {"picture", "symbol", "fit"} <= words and not (grid and width >= 2 + ROW):
        return "list"
    if grid:
        return "grid"
    return "reasons" if {"picture", "symbol", "reason"} <= words else None
