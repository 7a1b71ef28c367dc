"""What a question shows before it asks: a table, a headline, or what people say."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from nase_edu.support.language import tr
from nase_edu.teaching.exercises.keys import Keys


@dataclass(frozen=True)
class Givens:
    """A cell of a table that is one of the deck's names can be drawn with its art.

    A headline has a row for each line. Speech has a row for each speaker and their words.
    A hat is a table of each die's tickets, which only paper and the class show as a table.
    """

    caption: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    form: Literal["table", "headline", "speech", "hat"] = "table"

    @property
    def texts(self) -> list[str]:
        return [self.caption, *self.header, *(cell for row in self.rows for cell in row)]

    def with_each(self, change: Callable[[str], str]) -> Self:
        header, *rows = (tuple(map(change, row)) for row in (self.header, *self.rows))
        return replace(self, caption=change(self.caption), header=header, rows=tuple(rows))


def headline(*lines: str) -> Givens:
    """The first line is the large one."""
    return Givens("", (), tuple((line,) for line in lines), "headline")


def speech(*turns: tuple[str, ...]) -> Givens:
    """Each turn is a speaker and their words."""
    return Givens("", (), turns, "speech")


def read_givens(keys: Keys) -> Givens | None:
    """From an author's `table`, `headline` or `speech`."""
    lines = keys.texts("headline")
    given = list(filter(None, [_table(keys), headline(*lines) if lines else None, _speech(keys)]))
    for extra in given[1:]:
        keys.fault(extra.form, tr("cannot go with “{key}”. Keep one of them.", key=given[0].form))
    return given[0] if given else None


def _speech(keys: Keys) -> Givens | None:
    turns = keys.values("speech")
    if not _all_hold(turns, 2):
        keys.fault("speech", tr('must be pairs of a name and words, as in [["Ana", "Hello!"]].'))
        return None
    said = [tuple(keys.as_text("speech", each) for each in turn) for turn in turns]
    return speech(*said) if said else None


def _table(outer: Keys) -> Givens | None:
    if (given := outer.take("table")) is None:
        return None
    keys = outer.inner("table", given)

    def cells(key: str, row: list[Any]) -> tuple[str, ...]:
        return tuple(keys.as_text(key, each, needed=False) for each in row)

    caption, header = keys.text("caption", True), cells("header", keys.values("header", True))
    rows = keys.values("rows", True)
    keys.finish()
    if not _all_hold(rows, len(header)):
        keys.fault("rows", tr('must be lists as long as the header, as in [["A", 1], ["B", 2]].'))
        return None
    return Givens(caption, header, tuple(cells("rows", row) for row in rows))


def _all_hold(rows: list[Any], cells: int) -> bool:
    return all(isinstance(row, list | tuple) and len(row) == cells for row in rows)
