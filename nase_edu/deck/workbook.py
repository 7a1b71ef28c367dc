"""Reading .xlsx files: the text that each cell shows, within limits that keep it quick."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from nase_edu.deck.sheets import ROW_LIMIT, SAVE_AS, Cells, Row, filled
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE

UNPACKED_LIMIT = 30 * MEGABYTE
TAG_LIMIT = 2_500_000  # of XML: reading takes its time by the tag, not by the byte
CELL_LIMIT = 5_000_000  # empty ones count
LAST_ROW = 2**20  # Excel's own
TOO_LARGE = "the workbook is far larger than a deck. Copy the deck's cells into a new one."


def sheets_in(content: bytes) -> list[tuple[str | None, Iterator[Row]]]:
    """Each sheet's name and rows. The sheet that was open comes first, hidden ones last."""
    with _reading():
        _check_archive(content)
        book = _open(content, formulas=False)
        sheets = sorted(
            book.worksheets, key=lambda s: (s.sheet_state != "visible", s is not book.active)
        )
    return [(sheet.title if len(sheets) > 1 else None, _rows(sheet, content)) for sheet in sheets]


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


def _open(content: bytes, formulas: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):  # about styles, which we do not need
        return load_workbook(
            io.BytesIO(content), read_only=True, data_only=not formulas, keep_links=False
        )


def _rows(sheet: Any, content: bytes) -> Iterator[Row]:
    with _reading():
        # Read row by row, openpyxl tells neither of merged cells nor of formulas without values.
        with sheet._get_source() as source:
            xml = source.read()
        merged = _MergedCells(xml)
        sheet.reset_dimensions()  # the declared size may be wrong, or the whole of Excel
        typed = None
        if re.search(rb"[<:]f(?:\s[^<>]*)?>", xml):
            twin = _open(content, formulas=True)[sheet.title]
            twin.reset_dimensions()
            typed = twin.iter_rows(values_only=True)
        seen = 0
        for number, row in enumerate(sheet.iter_rows(), 1):
            formulas = next(typed) if typed else ()
            seen += len(row)
            if seen > CELL_LIMIT or number > LAST_ROW:
                raise BadInput(TOO_LARGE)
            if not row:
                continue
            texts = {at: _text(cell) for at, cell in enumerate(row, 1) if cell.value is not None}
            for at, formula in enumerate(formulas, 1):
                if formula and at not in texts and row[at - 1].data_type == "n":
                    texts[at] = str(getattr(formula, "text", formula))  # never worked out
            if cells := filled(number, merged.spread(number, texts)):
                yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", " ")  # how Excel stores a carriage return
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if not isinstance(value, int | float):
        return str(value)
    style = cell.number_format if cell.has_style else ""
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
                last = right if re.fullmatch(r"\d", text) else left
                self.running |= dict.fromkeys(range(left, last + 1), (bottom, text))
        self.running = {at: run for at, run in self.running.items() if run[0] >= number}
        if not self.running:
            return texts
        return dict(sorted(({at: run[1] for at, run in self.running.items()} | texts).items()))
