"""Moodle's offline grading worksheet.

Its headings are in the teacher's language, so its columns are known by their shape. The first has
"Participant 3" in every row. The grade stands before the maximum grade, the same in every row.
"""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import PurePosixPath

from nase_edu.support.errors import BadInput
from nase_edu.support.files import decode, tidy
from nase_edu.support.language import ENGLISH, speaking, tr
from nase_edu.teaching.marking.rounding import decimal

SEPARATORS = ",;\t:"  # those that Moodle's upload offers
PARTICIPANT = re.compile(
    r"([^\W\d][^\d,;\t]*)([1-9]\d*)"
)  # some languages have a colon in the word
GRADE = re.compile(r"\d{1,9}(?:[.,]\d{1,9})?")


@dataclass(frozen=True)
class Worksheet:
    file: str
    rows: list[list[str]]
    participants: dict[str, list[str]]  # their tidied cells, by the number in their folder's name
    column: int  # of the grade
    maximum: str  # as written, or empty if that column was deleted
    separator: str
    line_end: str
    encoding: str

    @property
    def filled_name(self) -> str:
        ending = "-" + tr("filled", context="file name")
        stem = re.sub(rf"(?i)({re.escape(ending)})?(\.csv|\.tsv|\.txt)+$", "", self.file)
        return f"{PurePosixPath(stem).name}{ending}.csv"

    def grade(self, score: int, total: int) -> str:
        """As a share of the maximum, with the decimal mark of her Moodle, whatever the page's."""
        with speaking(ENGLISH):
            grade = decimal(Fraction(score, total) * (number_in(self.maximum) or total), 2)
        return grade.replace(".", ",") if "," in self.maximum else grade

    def filled(self, grades: Mapping[str, str]) -> bytes:
        """Every other cell stays as it was."""
        file = io.StringIO()
        writer = csv.writer(file, delimiter=self.separator, lineterminator=self.line_end)
        for row in map(list, self.rows):
            if (found := _participant(row)) and found[2] in grades:
                row += [""] * (self.column + 1 - len(row))
                row[self.column] = grades[found[2]]
            writer.writerow(row)
        return file.getvalue().encode(self.encoding)


def number_in(cell: str) -> Fraction | None:
    return Fraction(cell.replace(",", ".")) if GRADE.fullmatch(cell) else None


def read_worksheet(content: bytes, name: str) -> Worksheet:
    text = decode(content, name).text
    separator = max(SEPARATORS, key=lambda it: sum(map(bool, map(_participant, _rows(text, it)))))
    rows = _rows(text, separator)
    found = [(who, row) for row in rows if (who := _participant(row))]
    # A sheet of marks from an earlier run may lie in the same folder.
    if len({who[1] for who, _ in found}) != 1 or "SIS Login ID" in rows[0]:
        raise BadInput(
            tr(
                "{file}: not a hand-in, nor Moodle’s grading worksheet, "
                "whose first column has “Participant 1” and so on.",
                file=name,
            )
        )
    width = max(len(row) for _, row in found)
    cells = [[*map(tidy, row), *[""] * (width - len(row))] for _, row in found]
    participants = {who[2]: row for (who, _), row in zip(found, cells, strict=True)}
    column, maximum = _grade_column(list(zip(*cells, strict=True)), name)
    # Moodle's upload expects UTF-8, whatever a spreadsheet has saved.
    encoding = "utf-8-sig" if content.startswith(BOM_UTF8) else "utf-8"
    line_end = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
    return Worksheet(name, rows, participants, column, maximum, separator, line_end, encoding)


def _rows(text: str, separator: str) -> list[list[str]]:
    with suppress(csv.Error):
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
    return []


def _participant(row: list[str]) -> re.Match[str] | None:
    return PARTICIPANT.fullmatch(tidy(row[0])) if len(row) > 1 else None


def _grade_column(columns: list[tuple[str, ...]], name: str) -> tuple[int, str]:
    """The last maximum counts, since a school's own numbers for its pupils stand on the left."""
    numbers = [set(map(number_in, cells)) for cells in columns]
    maxima = [at for at, found in enumerate(numbers) if len(found) == 1 and all(found)]
    if len(columns) == 3 and 2 not in maxima:  # the least that Moodle accepts
        column, maximum = 1, ""
    elif maxima:
        column, maximum = maxima[-1] - 1, columns[maxima[-1]][0]
    else:
        raise BadInput(
            tr(
                "{file}: no column of this worksheet has the same maximum grade in every row. "
                "Grade the assignment by points, not by a scale, and download the worksheet again.",
                file=name,
            )
        )
    for who, cell in zip(columns[0], columns[column], strict=True):
        if cell and number_in(cell) is None:
            raise BadInput(
                tr(
                    "{file}: {who} has “{cell}” in column {column}, where the grade belongs. "
                    "Download the worksheet again.",
                    file=name,
                    who=who[:40],
                    cell=cell[:40],
                    column=column + 1,
                )
            )
    return column, maximum
