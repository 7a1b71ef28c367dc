"""A deck half read: its rows and cells, with each error noted where it was met."""

from collections.abc import Iterator

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.model import PICTURE_LIMIT, TOP_FIT, Link
from nase_edu.deck.names import read_name, read_reason
from nase_edu.deck.problems import GATHERED, Problem, letters, short
from nase_edu.deck.sheets import Cells, Row, Table
from nase_edu.errors import BadInput
from nase_edu.files import fold
from nase_edu.rules import ROW, Die, Picture


class Draft:
    """What has been read of a deck so far, and what was wrong with it."""

    def __init__(self, table: Table) -> None:
        self.table = table  # the one being read
        self.dice: tuple[Die, ...] = built_in_deck().box.dice
        self.pictures: dict[str, Picture] = {}  # by folded name
        self.links: dict[Link, int] = {}
        self.reasons: dict[Link, str] = {}
        self.art: dict[str, str] = {}  # by folded name
        self.errors: list[Problem] = []
        self.notes: list[Problem] = []  # what was passed over, or read in one way of two

    def rows(self) -> Iterator[Row]:
        header, unnamed = self.table.header, set[int]()
        for row, cells in self.table.rows:
            if len(self.errors) >= GATHERED:
                raise BadInput(f"reading stopped at row {row}.")
            if cells == header:  # again, at the top of a page
                continue
            for column in sorted(cells.keys() - header.keys() - unnamed):
                cause = f"“{short(cells[column])}” is in a column with no name at its top."
                self.error(cause, row, column)
                unnamed.add(column)
            yield row, cells

    def rows_by_picture(self) -> Iterator[tuple[int, Cells, str]]:
        column, text, name = self.table.columns["picture"], "", ""
        for row, cells in self.rows():
            if cells.get(column, text) != text:  # an empty cell is the picture above
                text = cells[column]
                name = self.name(text, row, column)
            if name:
                yield row, cells, name
            else:
                self.error("say which picture this row is about.", row, column)

    def add_picture(self, name: str) -> Picture:
        """Returns the picture as it was first spelt."""
        picture = self.pictures.setdefault(fold(name), name)
        if len(self.pictures) > PICTURE_LIMIT:
            raise BadInput(f"there are too many pictures: a deck has at most {PICTURE_LIMIT:,}.")
        return picture

    def count_pictures(self) -> None:
        if (count := len(self.pictures)) < ROW:
            self.error(too_few(count), self.table.header_row)

    def name(self, text: str, row: int, column: int) -> str:
        try:
            name, code = read_name(text)
        except BadInput as error:
            self.error(str(error), row, column)
            return short(text)
        if code:
            self.art.setdefault(fold(name), code)
        return name

    def fit(self, text: str, row: int, column: int) -> int | None:
        try:
            # The dashes are how some number formats show 0.
            fit = 0.0 if text in ("-", "–") else float(text.lstrip("'").replace(",", "."))
        except ValueError:
            fit = -1.0
        if fit.is_integer() and 0 <= fit <= TOP_FIT:
            return int(fit)
        found = f"“{short(text)}”" if text else "an empty cell"
        cause = f"a fit is a whole number from 0 to {TOP_FIT}, not {found}."
        if text.startswith("="):
            cause += " Open and save the file in a spreadsheet, which works formulas out."
        self.error(cause, row, column)
        return None

    def reason(self, link: Link, cells: Cells, row: int) -> None:
        column = self.table.columns.get("reason", 0)
        if column in cells:
            try:
                self.reasons[link] = read_reason(cells[column])
            except BadInput as error:
                self.error(str(error), row, column)

    def error(self, message: str, row: int, column: int = 0) -> None:
        self.errors.append(self._problem(message, row, column))

    def note(self, message: str, row: int | None = None, column: int = 0) -> None:
        self.notes.append(self._problem(message, row, column))

    def _problem(self, message: str, row: int | None, column: int) -> Problem:
        letter = letters(column) if column else None
        return Problem(message, row, letter, self.table.header.get(column), self.table.sheet)


def too_few(count: int) -> str:
    return f"too few pictures: a deck needs at least {ROW}, and this has {count}."
