"""What is wrong in a deck file, and where. All of it is gathered before any is reported."""

from collections.abc import Sequence
from dataclasses import dataclass

from nase_edu.support import words
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

LISTED, GATHERED = 100, 1000
NAMED = 12  # the most names in one sentence


@dataclass(frozen=True)
class Fault:
    message: str
    row: int | None = None  # from 1, as a spreadsheet counts
    column: str | None = None  # its letters
    heading: str | None = None  # the name at the top of that column
    sheet: str | None = None

    def __str__(self) -> str:
        parts = [
            self.sheet and tr("sheet “{name}”", name=self.sheet),
            self.row and tr("row {row}", row=self.row),
            self.column and tr("column {column}", column=self.column),
        ]
        place = ", ".join(part for part in parts if isinstance(part, str))
        place += f" ({short(self.heading)})" if self.heading else ""
        return f"{place}: {self.message}" if place else self.message

    def within(self, file: str) -> str:
        return f"{file}{',' if self.row or self.sheet else ':'} {self}"


class DeckWarning(UserWarning):
    """A deck was loaded, but its file may have been misread."""


class BadDeck(BadInput):
    """A file that gives no deck, with every error found in it."""

    def __init__(self, name: str, errors: Sequence[Fault]) -> None:
        super().__init__(name, errors)
        self.name, self.errors = name, tuple(errors)
        self._text = self._told()  # now, while the language of its errors is still spoken

    def __str__(self) -> str:
        return self._text

    def _told(self) -> str:
        count, first = len(self.errors), self.errors[0]
        if count == 1:
            return first.within(self.name)
        lines = [
            tr("{name} has {n:,} or more errors:", name=self.name, n=GATHERED)
            if count >= GATHERED
            else tr("{name} has {n} errors:", name=self.name, n=count)
        ]
        lines += [f"  {error}" for error in self.errors[:LISTED]]
        if count > LISTED:
            lines.append(
                "  " + tr("These are the first {n}. Mend them, then check again.", n=LISTED)
            )
        return "\n".join(lines)


def letters(column: int) -> str:
    """A, B, … Z, AA, for columns counted from 1."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def listed(names: Sequence[str]) -> str:
    quoted = list(map(words.quoted, names[:NAMED]))
    if len(names) > NAMED:
        quoted.append(tr("{n:,} more", context="names in a list", n=len(names) - NAMED))
    return words.listed(quoted)


def short(text: str) -> str:
    return text if len(text) <= 50 else f"{text[:49]}…"
