"""A gradebook as a spreadsheet.

Canvas wants these first columns in this order. Moodle takes any, but stops at a row that is no
pupil's: so there is none for the points possible, or for the class. What a platform reads is the
same in every language.
"""

import csv
import io
import re
from collections.abc import Iterator
from statistics import fmean

from nase_edu.deck import guard_cell
from nase_edu.support.errors import check_choice
from nase_edu.support.files import tidy
from nase_edu.support.language import english, spoken, tr
from nase_edu.teaching.homework.gradebook import Gradebook, Pupil, stage_name, when

FILE_TYPES = ("xlsx", "csv")
WHO = [
    english("Student", context="column"),
    english("ID", context="column"),
    english("SIS User ID", context="column"),
    english("SIS Login ID", context="column"),
    english("Section", context="column"),
]
KEYS = (1, 3)  # the columns that a platform matches letter by letter
MISTAKES_SHOWN = 5
Row = list[str | int | None]


def marks_bytes(book: Gradebook, file_type: str, brief: bool = False) -> bytes:
    """If `brief`, only who and their marks: Canvas asks about every other column."""
    check_choice("file type", file_type, FILE_TYPES)
    marks = [list(row) for row in _marks(book, brief)]
    if file_type == "csv":
        # Where decimals have a comma, Excel splits a line at semicolons.
        return _csv(marks, ";" if spoken().decimal == "," and not brief else ",")
    if not brief:  # this one is only for people
        marks[0][: len(WHO)] = [tr(each, context="column") for each in WHO]
    heading = tr("What", context="column"), tr("Note", context="column")
    more: dict[str, list[Row]] = {
        tr("Mistakes"): list(_mistakes(book)),
        tr("Questions"): list(_questions(book)),
        tr("Answers", context="typed"): list(_answers(book)),
        tr("Files"): [list(row) for row in (heading, *notes_on(book))],
    }
    return _xlsx({tr("Marks", context="class"): marks} | ({} if brief else more))


def notes_on(book: Gradebook) -> list[tuple[str, str]]:
    left_out = [(tr("Left out", context="file"), each) for each in book.left_out]
    return left_out + [(tr("Look at", context="file"), each) for each in book.doubts]


def _marks(book: Gradebook, brief: bool) -> Iterator[Row]:
    skills = [(at, id, name) for at in book.stages for id, name in book.skills(at).items()]
    mistakes = [(at, name) for at in book.stages for name, _ in book.mistakes(at)[:MISTAKES_SHOWN]]
    both = any(pupil.change is not None for pupil in book.pupils)

    def detail(pupil: Pupil) -> Row:
        marks, rights = pupil.marks, (pupil.rights(at, id) for at, id, _ in skills)
        row: Row = [*[pupil.change] * both, len(marks), sum(each.at_once for each in marks)]
        row += [round(100 * fmean(each)) if each else None for each in rights]
        row += [pupil.slips(at)[name] if pupil.papers_in(at) else None for at, name in mistakes]
        return [*row, " ".join(pupil.notes)]

    def of(stage: str) -> str:
        return f", {when(stage)}" * bool(stage and len(book.stages) > 1)

    more = [
        *[tr("Change", context="column")] * both,
        tr("Out of", context="column"),
        tr("Right at once"),
    ]
    more += [f"{name}{of(at)} (%)" for at, _, name in skills]
    more += [f"{tr('Mistake')}{of(at)}: {name}" for at, name in mistakes]
    more += [tr("Notes", context="column")]
    yield [*WHO, *map(book.heading, book.homeworks), *([] if brief else more)]
    for pupil in book.pupils:
        scores = (it.score if it else None for it in map(pupil.papers.get, book.homeworks))
        who = [pupil.name, pupil.canvas_id, "", pupil.login, ""]
        yield [*who, *scores, *([] if brief else detail(pupil))]


def _mistakes(book: Gradebook) -> Iterator[Row]:
    made = {stage_name(each): dict(book.mistakes(each)) for each in book.stages}
    yield [tr("Mistake"), *(made if len(made) > 1 else [tr("Pupils", context="how many")])]
    for name in {name: None for counts in made.values() for name in counts}:
        yield [name, *(counts.get(name, 0) for counts in made.values())]


def _questions(book: Gradebook) -> Iterator[Row]:
    yield [
        stage_name(""),
        tr("Question"),
        tr("Handed in"),
        tr("Tried"),
        tr("Right", context="correct"),
        tr("Right at once"),
    ]
    for homework in book.homeworks:
        for marks in zip(*(paper.marks for paper in book.papers(homework)), strict=True):
            counts = zip(*((bool(it.typed), it.right, it.at_once) for it in marks), strict=True)
            yield [book.heading(homework), marks[0].title, len(marks), *map(sum, counts)]


def _answers(book: Gradebook) -> Iterator[Row]:
    which: Row = [tr("Student", context="column"), stage_name(""), tr("Question")]
    how: Row = [tr("Point", context="column"), tr("Answers", context="typed"), tr("Mistakes")]
    yield [*which, *how, tr("Saved", context="column"), tr("File")]
    for pupil in book.pupils:
        for homework, paper in pupil.papers.items():
            source = [paper.files[-1].hand_in.saved, "; ".join(it.file for it in paper.files)]
            for mark in paper.marks:
                slips = "; ".join(dict.fromkeys(slip.name for slip in mark.slips))
                given: Row = [int(mark.right), "; ".join(mark.typed), slips]
                yield [pupil.name, book.heading(homework), mark.title, *given, *source]


def _csv(rows: list[Row], separator: str) -> bytes:
    def written(column: int, cell: str | int | None) -> object:
        # An apostrophe would keep a platform from finding the pupil 007. That is no formula.
        harmless = column in KEYS and str(cell)[:1].isalnum()
        return guard_cell(cell) if isinstance(cell, str) and not harmless else cell

    file = io.StringIO()
    cells = ([written(*each) for each in enumerate(row)] for row in rows)
    csv.writer(file, delimiter=separator).writerows(cells)
    return file.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark for accents


def _tidy(text: str) -> str:
    """A student's code keeps its lines and their indents."""
    lines = text.expandtabs(4).splitlines()
    indented = (" " * (len(line) - len(line.lstrip(" "))) + tidy(line) for line in lines)
    return "\n".join(indented) if len(lines) > 1 else tidy(text)


def _xlsx(sheets: dict[str, list[Row]]) -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", title)[:31])  # all that Excel takes
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, int):
                    sheet.cell(number, column, value)
                elif value:
                    cell = sheet.cell(number, column, _tidy(value))
                    cell.data_type, cell.number_format = "s", "@"
        for column, (head, *cells) in enumerate(zip(*rows, strict=True), 1):
            longest = max(map(len, [*str(head).split(), *(str(each or "") for each in cells)]))
            sheet.column_dimensions[get_column_letter(column)].width = min(longest + 3, 60)
            top = sheet.cell(1, column)
            top.font = Font(name="Calibri", size=11, bold=True)
            top.alignment = Alignment(wrap_text=True, vertical="bottom")
        sheet.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
