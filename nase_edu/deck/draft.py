"""A deck half read: its rows and cells, with each error noted where it was met."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import lru_cache
from math import nan

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.deck import PICTURE_LIMIT, TOP_FIT, Link
from nase_edu.deck.names import read_name, read_reason
from nase_edu.deck.problems import GATHERED, Fault, letters, short
from nase_edu.deck.rows import Cells, Failed, Row, Unshown
from nase_edu.deck.tables import FoundTable, reasons_from
from nase_edu.rules import ROW, Die, Picture
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import english, tr

AS_TEXT = english("Type an apostrophe first, as in '1/2, to have it read as you type it.")
WORK_OUT = english("Open and save the file in a spreadsheet, which works formulas out.")
_ERROR = re.compile(r"#([^\W\d]|[/0¡¿])+[!?]|#N/[AD]|#NV|###+|Err:\d+")  # #REF!, in any language


class Draft:
    """What has been read of a deck so far, and what was wrong with it."""

    def __init__(self, table: FoundTable, namesakes: Container[str] = ()) -> None:
        self.table = table  # the one being read
        self.namesakes = namesakes  # folded names of pictures that only an emoji tells apart
        self.labels: dict[str, dict[str, str]] = defaultdict(dict)  # folded name → art → cell
        self.dice: tuple[Die, ...] = built_in_deck().box.dice
        self.pictures: dict[str, Picture] = {}  # by folded name
        self.links: dict[Link, int] = {}
        self.reasons: dict[Link, str] = {}
        self.art: dict[str, str] = {}  # the pictures', by folded name
        self.die_art: dict[str, str] = {}  # the symbols', likewise
        self.below: list[FoundTable] = []  # the reasons under a grid
        self.errors: list[Fault] = []
        self.notes: list[Fault] = []  # what was passed over
        self.doubts: list[Fault] = []  # what may have been misread

    def rows(self) -> Iterator[Row]:
        header, unnamed = self.table.header, set[int]()
        for row, cells in self.table.rows:
            if len(self.errors) >= GATHERED:
                raise BadInput(tr("reading stopped at row {row}.", row=row))
            if self.table.form == "grid" and (below := reasons_from(self.table, row, cells)):
                self.below.append(below)
                return
            if cells == header:  # again, at the top of a page
                continue
            for column in sorted(cells.keys() - header.keys() - unnamed):
                cause = tr(
                    "“{text}” is in a column with no name at its top.", text=short(cells[column])
                )
                self.error(cause, row, column)
                unnamed.add(column)
            yield row, cells

    def rows_by_picture(self) -> Iterator[tuple[int, Cells, str]]:
        column, text, name = self.table.columns["picture"], "", ""
        for row, cells in self.rows():
            if cells.get(column, text) != text:  # an empty cell is the picture above
                text = cells[column]
                name = self.picture_name(text, row, column)
            if name:
                yield row, cells, name
            else:
                self.error(tr("say which picture this row is about."), row, column)

    def add_picture(self, name: str) -> Picture:
        """Returns the picture as it was first spelt."""
        picture = self.pictures.setdefault(fold(name), name)
        check_count(len(self.pictures))
        return picture

    def name(self, text: str, row: int, column: int) -> str:
        try:
            name, code = read_name(text)
        except BadInput as error:
            self.error(str(error), row, column)
            return short(text)
        if isinstance(text, Failed):
            cure = tr(WORK_OUT) if text.startswith("=") else tr("Type the name in its place.")
            self.error(
                tr("“{text}” is not a name. {cure}", text=short(text), cure=cure), row, column
            )
        else:
            self._doubt(text, row, column)
        if code:
            on_die = column == self.table.columns["symbol"]
            (self.die_art if on_die else self.art).setdefault(fold(name), code)
        return name

    def picture_name(self, text: str, row: int, column: int) -> Picture:
        """Without its emoji, unless that tells it from another: ♥ King and ♠ King."""
        with suppress(BadInput):  # `name` will report it
            name, code = read_name(text)
            if code and self.table.is_deck:
                self.labels[fold(name)].setdefault(code, text)
            if code and fold(name) in self.namesakes:
                whole = self.labels[fold(name)].get(code, text)
                self.art[fold(whole)] = code
                return whole
        return self.name(text, row, column)

    def _doubt(self, text: str, row: int, column: int) -> None:
        if isinstance(text, Unshown):
            self.warn(
                tr("this date or number is read as “{text}”. {cure}", text=text, cure=tr(AS_TEXT)),
                row,
                column,
            )
        elif _ERROR.fullmatch(text):
            self.warn(
                tr("“{text}” looks like a spreadsheet’s error.", text=short(text)), row, column
            )

    def fit(self, text: str, row: int, column: int) -> int | None:
        if (fit := as_fit(text)) is not None:
            return fit
        cause = (
            tr(
                "a fit is a whole number from 0 to {top}, not “{text}”.",
                top=TOP_FIT,
                text=short(text),
            )
            if text
            else tr("a fit is a whole number from 0 to {top}, not an empty cell.", top=TOP_FIT)
        )
        if text.startswith("="):
            cause += f" {tr(WORK_OUT)}"
        self.error(cause, row, column)
        return None

    def reason(self, link: Link, cells: Cells, row: int) -> None:
        column = self.table.columns.get("reason", 0)
        if column in cells:
            try:
                self.reasons[link] = read_reason(cells[column])
                self._doubt(cells[column], row, column)
            except BadInput as error:
                self.error(str(error), row, column)

    def error(self, message: str, row: int, column: int = 0) -> None:
        self.errors.append(self._problem(message, row, column))

    def note(self, message: str, row: int | None = None, column: int = 0) -> None:
        self.notes.append(self._problem(message, row, column))

    def warn(self, message: str, row: int | None = None, column: int = 0) -> None:
        self.doubts.append(self._problem(message, row, column))

    def _problem(self, message: str, row: int | None, column: int) -> Fault:
        letter = letters(column) if column else None
        return Fault(message, row, letter, self.table.header.get(column), self.table.sheet)


@lru_cache(maxsize=64)  # a grid repeats a few texts many times
def as_number(text: str) -> float:
    try:
        # The dashes are how some number formats show 0.
        return 0.0 if text in ("-", "–") else float(text.lstrip("'").replace(",", "."))
    except ValueError:
        return nan


def as_fit(text: str) -> int | None:
    number = as_number(text)
    return int(number) if number.is_integer() and 0 <= number <= TOP_FIT else None


def check_count(pictures: int) -> None:
    if pictures > PICTURE_LIMIT:
        raise BadInput(
            tr("there are too many pictures: a deck has at most {most:,}.", most=PICTURE_LIMIT)
        )


def too_few(count: int) -> str:
    return tr(
        "too few pictures: a deck needs at least {least}, and this has {count}.",
        least=ROW,
        count=count,
    )
