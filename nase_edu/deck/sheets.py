"""From a file's bytes to the tables in it."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import PurePath

from nase_edu.deck.rows import Row, check_row, filled, unusable
from nase_edu.deck.tables import FoundTable, find_table
from nase_edu.support.errors import BadInput
from nase_edu.support.files import decode
from nase_edu.support.language import tr


def tables_in(content: bytes, name: str) -> tuple[list[FoundTable], tuple[str, ...]]:
    """The tables, and any warnings about how the text was decoded."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise unusable(tr("this is an old .xls file, or one with a password."))
    if content.startswith(b"PK\x03\x04"):
        from nase_edu.deck.workbook import tables_in_workbook  # openpyxl is slow to import

        return tables_in_workbook(content), ()
    decoded = decode(content, name)
    tables = _tables_in_text(decoded.text)
    suffix = PurePath(name).suffix.lower()
    if not tables and suffix in (".xls", ".ods", ".fods", ".numbers"):
        raise unusable(tr("{suffix} files cannot be read.", suffix=suffix))
    return tables, decoded.warnings


def _tables_in_text(text: str) -> list[FoundTable]:
    """The separator is the one that gives a header, so commas in names cannot mislead."""
    separators = ",;\t|"
    if hint := re.match(r'"?sep=(.)"?[,;\t ]*(\r\n|\r|\n)', text, re.IGNORECASE):
        separators, text = hint[1].strip('"\r') + separators, text[hint.end() :]
    failure, others = None, []
    for separator in separators:
        try:
            if table := find_table(_csv_rows(text, separator)):
                if table.is_deck:
                    return [table]
                others.append(table)
        except BadInput as error:
            failure = failure or error
    if failure and not others and "symbol" in text[:10_000].lower():  # or it was never a deck
        raise failure
    return others


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # A last line of our own shows up inside a cell if a quotation mark was left open.
    lines = io.StringIO(text.rstrip(f" \t\r\n{separator}") + "\n\0", newline="")
    # If two were, a cell of several lines holds the rows between them: a symbol, then its fit.
    gap = re.escape(separator)
    link = re.compile(rf"{gap} *[^\W\d][^{gap}\r\n]*{gap} *\d *({gap}|\r|$)", re.MULTILINE)
    number = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                break
            if any(link.search(cell) for cell in row if "\n" in cell or "\r" in cell):
                break
            number += 1
            check_row(number)
            if row and (cells := filled(number, {at: t for at, t in enumerate(row, 1) if t})):
                yield number, cells
    except csv.Error:
        pass
    raise BadInput(
        tr(
            'row {row} has a cell that never ends on its line. Is a closing " missing?',
            row=number + 1,
        )
    )
