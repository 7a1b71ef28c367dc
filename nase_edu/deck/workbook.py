"""Reading .xlsx files: the text that each cell shows, within limits that keep it quick."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import MAX_ROW

from nase_edu.deck.archive import TOO_LARGE, has_formulas, merged_cells, unpack
from nase_edu.deck.deck import PICTURE_LIMIT
from nase_edu.deck.rows import Cells, Failed, Row, check_row, filled, unusable
from nase_edu.deck.shown import shown
from nase_edu.deck.tables import FoundTable, find_table
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

CELL_LIMIT = 200_000_000  # in a sheet, with the empty ones before the last of each row


def tables_in_workbook(content: bytes) -> list[FoundTable]:
    """The sheet that was open comes first, hidden ones last."""
    with _reading():
        parts = unpack(content)
        merged, book = merged_cells(parts), _open(content, data_only=True)
        formulas = _open(content, data_only=False) if has_formulas(parts) else None
        sheets = sorted(book.worksheets, key=lambda s: (_hidden(s), s is not book.active))
    tables = (
        find_table(
            _rows(sheet, formulas and formulas[sheet.title], merged[sheet.title]),
            sheet.title if len(sheets) > 1 else None,
            _hidden(sheet),
        )
        for sheet in sheets
    )
    return list(filter(None, tables))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, expat or openpyxl
        raise unusable(tr("this workbook is damaged, or is not .xlsx.")) from None


def _open(content: bytes, data_only: bool) -> Workbook:
    with warnings.catch_warnings(action="ignore"):  # about styles, which we do not need
        return load_workbook(
            io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False
        )


def _hidden(sheet: Any) -> bool:
    return bool(sheet.sheet_state != "visible")


def _rows(sheet: Any, formulas: Any, ranges: list[CellRange]) -> Iterator[Row]:
    """`formulas` is the same sheet, with each formula in place of its value."""
    merged = _MergedCells(ranges)
    typed = _stored(formulas) if formulas else iter(())
    with _reading():
        for number, row in _stored(sheet):
            texts = {cell.column: shown(cell) for cell in row if cell.value is not None}
            # A formula with no saved value looks like an empty cell, but is not one.
            blank = [cell.column for cell in row if cell.value is None and cell.data_type == "n"]
            if blank:
                same_row = next((cells for at, cells in typed if at == number), [])
                found = {cell.column: cell.value for cell in same_row if cell.data_type == "f"}
                texts |= {at: Failed(_formula(found[at])) for at in blank if at in found}
            if cells := filled(number, merged.spread(number, texts)):
                yield number, cells


def _formula(value: Any) -> str:
    return str(getattr(value, "text", value))  # that of an array is an object


def _stored(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    """Each row's number, and those of its cells that are in the file."""
    sheet.reset_dimensions()  # a file may claim any size
    count = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > MAX_ROW:
            check_row(number)
        if row:
            if (count := count + len(row)) > CELL_LIMIT:
                raise BadInput(tr(TOO_LARGE))
            yield number, [cell for cell in row if cell is not EMPTY_CELL]


class _MergedCells:
    """A merged cell counts in each of its rows, and a merged fit in each of its columns too.

    What a merge hides does not count.
    """

    def __init__(self, ranges: list[CellRange]) -> None:
        self.waiting = sorted(ranges, key=lambda cells: -cells.min_row)
        self.running: dict[int, tuple[int, str]] = {}  # column → last row, text

    def spread(self, number: int, texts: Cells) -> Cells:
        while self.waiting and self.waiting[-1].min_row <= number:
            cells = self.waiting.pop()
            left, bottom = cells.min_col, cells.max_row
            text = texts.get(left, "") if cells.min_row == number else ""
            beside = bottom, text if re.fullmatch(r"\d", text) else ""
            right = min(cells.max_col, left + PICTURE_LIMIT)
            self.running |= dict.fromkeys(range(left, right + 1), beside) | {left: (bottom, text)}
        self.running = {at: run for at, run in self.running.items() if run[0] >= number}
        if not self.running:
            return texts
        return dict(sorted((texts | {at: run[1] for at, run in self.running.items()}).items()))
