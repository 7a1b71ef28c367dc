"""Where in a sheet the table starts, and which form it has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal

from nase_edu.deck.problems import listed, short
from nase_edu.deck.rows import Cells, Row
from nase_edu.rules import ROW
from nase_edu.support.files import fold
from nase_edu.support.language import by_language, english, tr

TITLE_ROWS = 50  # the filled rows searched for a header
GRID, LIST = ("die", "symbol"), ("picture", "symbol", "fit")
REASONS = ("picture", "symbol", "reason")
HEADERS = english(
    "A grid starts with the row die, symbol and the pictures' names; "
    "a list with the row picture, symbol, fit."
)

# "reasons" go with a grid, and "near" has only part of a header.
Form = Literal["grid", "list", "reasons", "near"]

_WORDS = {
    spelling: word
    for word in ("die", "symbol", "picture", "fit", "reason")
    for spelling in (word, "dice" if word == "die" else f"{word}s")
}
_TRANSLATED = re.compile(r"([^()]+) \((die|symbol|picture|fit|reason)\)")
# What people add to a heading: "Fit (0-4)", "Picture name", "Die no."
_REMARK = re.compile(r"[ _:]*(\(.*\)|\[.*\]|name|number|no\.?|\d ?(-|–|to) ?\d)$")


@dataclass(frozen=True)
class FoundTable:
    form: Form
    sheet: str | None  # named only in a workbook with several
    header_row: int
    header: Cells
    columns: dict[str, int]  # where die, symbol, picture, fit and reason are
    rows: Iterator[Row]  # those below the header, read as they are needed
    hidden: bool = False

    @property
    def is_deck(self) -> bool:
        return self.form in ("grid", "list")

    @property
    def lack(self) -> str:
        """Why this is no deck."""
        wide = len(self.header) >= len(GRID) + ROW
        form = GRID if "die" in self.columns or (wide and len(self.columns) == 1) else LIST
        missing = listed([headings()[word] for word in form if word not in self.columns])
        found = listed([short(text) for text in self.header.values()])
        lack = tr("this header has {found}, but not {missing}.", found=found, missing=missing)
        return f"{lack} {tr(HEADERS)}"


def find_table(
    rows: Iterator[Row], sheet: str | None = None, hidden: bool = False
) -> FoundTable | None:
    near = []
    for number, cells in islice(rows, TITLE_ROWS):
        columns = _columns(cells)
        table = FoundTable(
            _form(set(columns), len(cells)), sheet, number, cells, columns, rows, hidden
        )
        if table.form != "near":
            return _lower_header(table)
        if columns and len(cells) > 1:
            near.append(table)
    return max(near, key=lambda table: len(table.columns), default=None)


def reasons_from(grid: FoundTable, number: int, cells: Cells) -> FoundTable | None:
    """The rest of a grid's rows as a table of reasons, if this row is the header of one."""
    columns = _columns({at: text for at, text in cells.items() if not text.isdecimal()})
    if not columns.keys() >= set(REASONS):
        return None
    header = grid.header | cells  # a column of totals may run on beside the reasons
    return replace(grid, form="reasons", header_row=number, header=header, columns=columns)


@by_language
def headings() -> dict[str, str]:
    """What each column is called in the reader's language."""
    return {
        "die": tr("die", context="heading in a deck's file"),
        "symbol": tr("symbol", context="heading in a deck's file"),
        "picture": tr("picture", context="heading in a deck's file"),
        "fit": tr("fit", context="heading in a deck's file"),
        "reason": tr("reason", context="heading in a deck's file"),
    }


def heading_for(word: str) -> str:
    """With the English in brackets, so that the file can be read in any language."""
    own = headings()[word]
    return own if fold(own) == word else f"{own} ({word})"


def heading_word(text: str) -> str | None:
    heading = fold(text).strip(" :#")
    if (both := _TRANSLATED.fullmatch(heading)) and both[1] not in _WORDS:
        return both[2]
    return _WORDS.get(heading) or _own_words().get(heading)


@by_language
def _own_words() -> dict[str, str]:
    return {fold(heading): word for word, heading in headings().items()}


def _columns(cells: Cells) -> dict[str, int]:
    """The first heading that is each word, or else the first that is the word with a remark."""
    bare = [(at, _REMARK.sub("", fold(text[:100]))) for at, text in cells.items()]
    columns: dict[str, int] = {}
    for at, text in [*cells.items(), *bare]:
        if word := heading_word(text):
            columns.setdefault(word, at)
    return columns


def _form(words: set[str], width: int) -> Form:
    grid = words.issuperset(GRID)
    # A list may have a column for the die, and a grid may have pictures called picture and fit.
    if words.issuperset(LIST) and not (grid and width >= len(GRID) + ROW):
        return "list"
    if grid:
        return "grid"
    return "reasons" if words.issuperset(REASONS) else "near"


def _lower_header(table: FoundTable) -> FoundTable:
    """Where "die" and "symbol" are merged over two rows, the pictures are in the lower one."""
    below = list(islice(table.rows, 1))
    for number, cells in below:
        if table.form == "grid" and all(
            heading_word(cells.get(table.columns[word], "")) == word for word in GRID
        ):
            header = dict(sorted((table.header | cells).items()))
            return replace(table, header_row=number, header=header)
    return replace(table, rows=chain(below, table.rows))
