"""Reading .xlsx files: the text that each cell shows, within limits that keep it quick."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, cast
from xml.etree.ElementTree import Element, iterparse

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS

from nase_edu.deck.model import PICTURE_LIMIT
from nase_edu.deck.sheets import ROW_LIMIT, SAVE_AS, Cells, Row, filled
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE

UNPACKED_LIMIT = 30 * MEGABYTE
TAG_LIMIT = 2_500_000  # of XML: reading takes its time by the tag, not by the byte
TEXT_TAG = f"{{{SHEET_MAIN_NS}}}t"
TOO_LARGE = "the workbook is far larger than a deck. Copy the deck's cells into a new one."


def sheets_in(content: bytes) -> list[tuple[str | None, Iterator[Row]]]:
    """Each sheet's name and rows. The sheet that was open comes first, hidden ones last."""
    with _reading():
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not need
            book = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
        sheets = sorted(
            book.worksheets, key=lambda s: (s.sheet_state != "visible", s is not book.active)
        )
    return [(sheet.title if len(sheets) > 1 else None, _rows(sheet)) for sheet in sheets]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, expat or openpyxl
        raise BadInput(f"this workbook is damaged, or is not .xlsx. {SAVE_AS}") from None


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise BadInput(
                f"this is not an .xlsx workbook; .ods and .numbers cannot be read. {SAVE_AS}"
            )
        if len(parts) > 1000 or sum(part.file_size for part in parts) > UNPACKED_LIMIT:
            raise BadInput(TOO_LARGE)
        tags = 0
        for part in parts:
            with archive.open(part) as file:
                # Styles and shared texts are read whole, and take ten times as long.
                weight = 1 if re.search("/(worksheets|media)/", part.filename) else 10
                tags += weight * file.read(part.file_size).count(b"<")
        if tags > TAG_LIMIT:
            raise BadInput(TOO_LARGE)


class _Parser(WorkSheetParser):
    """openpyxl's own parser, which gives only the cells that exist.

    Its public rows would pad a sheet out to any size that it claims, and hide unsaved formulas.
    """

    def parse(self) -> Any:
        """The rows alone. Where defusedxml is installed, openpyxl's loop takes twice as long."""
        for _, element in iterparse(self.source):
            if element.tag == ROW_TAG:
                yield self.parse_row(cast(Any, element))
                element.clear()

    def parse_cell(self, element: Any) -> Any:
        if element.get("t") == "inlineStr":  # much faster read as plain text
            _set_text(element, "".join(part.text or "" for part in element.iter(TEXT_TAG)))
        elif (formula := element.findtext(FORMULA_TAG)) is not None:
            worked_out = element.findtext(VALUE_TAG) or element.get("t") == "str"
            if not worked_out:
                _set_text(element, f"={formula}")
        return super().parse_cell(element)


def _set_text(cell: Element, text: str) -> None:
    value = cell.makeelement(VALUE_TAG, {})
    value.text, cell[:] = text, [value]
    cell.set("t", "str")


def _rows(sheet: Any) -> Iterator[Row]:
    with _reading(), sheet._get_source() as source:
        xml, book = source.read(), sheet.parent
        if b"<!DOCTYPE" in xml:  # no spreadsheet writes one, and its entities can grow hugely
            raise ValueError
        merged = _MergedCells(xml)
        parser = _Parser(
            io.BytesIO(xml),
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
        )
        for number, row in parser.parse():
            texts = {c["column"]: _text(c, sheet) for c in row if c["value"] is not None}
            if cells := filled(number, merged.spread(number, texts)):
                yield number, cells


def _text(cell: dict[str, Any], sheet: Any) -> str:
    value = cell["value"]
    if isinstance(value, str):
        return value.replace("_x000D_", " ")  # how Excel stores a carriage return
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if not isinstance(value, int | float):
        return str(value)
    style = ReadOnlyCell(sheet, **cell).number_format if cell["style_id"] else ""
    if style.endswith("%"):
        return f"{value * 100:.15g}%"
    return f"{value:.15g}".zfill(0 if style.strip("0") else len(style))  # 7 shown as 007


class _MergedCells:
    """A merged cell counts in each of its rows, and a merged fit in each of its columns too."""

    def __init__(self, xml: bytes) -> None:
        self.starting: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
        self.running: dict[int, tuple[int, str]] = {}  # column → last row, text
        ranges = re.findall(rb"""mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""", xml)
        if len(ranges) > ROW_LIMIT:
            raise BadInput(TOO_LARGE)
        for cells in ranges:
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(cells.decode()))
            self.starting[top].append((left, right, bottom))

    def spread(self, number: int, texts: Cells) -> Cells:
        for left, right, bottom in self.starting.get(number, []):
            if text := texts.get(left):
                last = min(right, left + PICTURE_LIMIT) if re.fullmatch(r"\d", text) else left
                self.running |= dict.fromkeys(range(left, last + 1), (bottom, text))
        self.running = {at: run for at, run in self.running.items() if run[0] >= number}
        if not self.running:
            return texts
        return dict(sorted(({at: run[1] for at, run in self.running.items()} | texts).items()))
