"""Reading a CSV file that a spreadsheet may have saved again. Columns are found by name."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold, shipped, tidy
from nase_edu.support.language import tr

TITLE_ROWS = 50  # searched for the header


class Header(NamedTuple):
    names: list[str]
    missing: list[str]  # of the columns that were wanted
    reader: Any  # at the row that follows


def find_header(text: str, name: str, wanted: Sequence[str]) -> Header:
    """The row that has all of these columns, or else most. That also decides the separator."""
    best = Header([], list(wanted), None)
    for separator in ",;\t|":
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for _, cells in zip(range(TITLE_ROWS), _rows(reader, name), strict=False):
            names = list(map(fold, cells))
            if len(missing := [each for each in wanted if each not in names]) < len(best.missing):
                best = Header(names, missing, reader)
            if not missing:
                return best
    return best


def rows_under(
    header: Header, name: str, columns: Sequence[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place in the file, and its cells. A column that is not there is empty."""
    if header.missing:
        raise BadInput(
            tr("{name}: there is no column called “{column}”.", name=name, column=header.missing[0])
        )
    if twice := [each for each in columns if header.names.count(each) > 1]:
        raise BadInput(
            tr("{name}: there are two columns called “{column}”.", name=name, column=twice[0])
        )
    for row in _rows(header.reader, name):
        cells = list(map(tidy, row))
        # Files may be pasted end to end.
        if any(cells) and not all(fold(a) == b for a, b in zip(cells, header.names, strict=False)):
            line = tr("{name}, line {line}", name=name, line=header.reader.line_num)
            if any(cells[len(header.names) :]):
                raise BadInput(tr("{place}: there are more cells than columns.", place=line))
            found = dict(zip(header.names, cells, strict=False))
            yield line, {column: found.get(column, "") for column in columns}


def shipped_rows(name: str) -> list[dict[str, str]]:
    """One of our own data files, which needs none of that care."""
    with (shipped("data") / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def joined(names: Iterable[str]) -> str:
    """Several names in one cell. One that has a comma of its own is put in quotes."""
    quoted = ('"' + it.replace('"', '""') + '"' if {*it} & {*',"'} else it for it in names)
    return ", ".join(quoted)


def parted(cell: str) -> tuple[str, ...]:
    """The reverse of `joined`."""
    names = next(csv.reader([tidy(cell)[:10_000]], skipinitialspace=True), [])
    return tuple(filter(None, map(str.strip, names)))


def _rows(reader: Iterator[list[str]], name: str) -> Iterator[list[str]]:
    try:
        yield from reader
    except csv.Error as error:
        raise BadInput(
            tr("{name}: this cannot be read as CSV ({error}).", name=name, error=error)
        ) from None
