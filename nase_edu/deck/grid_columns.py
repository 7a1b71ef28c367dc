"""A grid's columns: most are pictures, but a teacher may add totals and notes."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from nase_edu.deck.draft import Draft, as_fit, as_number
from nase_edu.rules import ROW, Picture, Symbol
from nase_edu.support.files import fold
from nase_edu.support.language import english, tr

REMARKS = (
    english("notes", context="heading in a deck's file"),
    english("remarks", context="heading in a deck's file"),
    english("comments", context="heading in a deck's file"),
)
TOTALS = ("total", "totals", "grand total", "subtotal", "totale", "totaal", "gesamt", "合計")
MAYBE_TOTALS = ("sum", "count", "average", "mean", "max", "summe", "somme", "suma")  # or pictures
STRONG = 3  # a fit


@dataclass(frozen=True)
class Column:
    number: int
    name: Picture
    cells: dict[int, str] = field(default_factory=dict)  # by row


def is_total(text: str, among: tuple[str, ...] = TOTALS + MAYBE_TOTALS) -> bool:
    return fold(text).strip(" :") in among


def read_columns(draft: Draft, columns: list[Column], symbols: dict[int, Symbol]) -> None:
    """`symbols` is by row."""
    top = draft.table.header_row
    asides = {*REMARKS, *(fold(tr(word, context="heading in a deck's file")) for word in REMARKS)}
    for column, total in zip(columns, _totals(columns, list(symbols)), strict=True):
        fits = [as_fit(text) for text in column.cells.values()]
        # A picture called "notes" has numbers under it, if only zeros.
        remarks = fold(column.name) in asides and not any(fits) and set(fits) != {0}
        if total or remarks:
            draft.note(tr("this column is not used."), top, column.number)
            continue
        if is_total(column.name, TOTALS):
            doubt = tr(
                "this column does not total the others, and so is dealt as a card. "
                "Delete it unless it is a picture."
            )
            draft.warn(doubt, top, column.number)
        draft.add_picture(column.name)
        for (row, text), fit in zip(column.cells.items(), fits, strict=True):
            if fit is None:
                draft.fit(text, row, column.number)
            elif fit:
                draft.links[symbols[row], column.name] = fit


def _totals(columns: list[Column], rows: list[int]) -> list[bool]:
    """A total says that it is one, or shows it by its numbers, whatever the language."""
    if not (columns and rows):
        return [False] * len(columns)
    numbers = np.array([[as_number(each.cells.get(row, "0")) for row in rows] for each in columns])
    numbers = np.nan_to_num(numbers).clip(0, 1e9)
    # With fewer pictures than this, a column may be the sum of the others by chance.
    enough = np.count_nonzero(numbers.any(axis=1)) > ROW

    named = np.array([is_total(each.name) for each in columns])
    everything, best = numbers[~named].sum(axis=0), numbers[~named].max(axis=0, initial=0)

    def is_one(column: Column, own: NDArray[np.float64]) -> bool:
        if is_total(column.name, TOTALS):  # it may be out of date, or count only the strong fits
            fits = [as_fit(text) for text in column.cells.values()]
            strong = own[best >= min(best.max(), STRONG)]
            return not fits or None in fits or bool(best.any() and (strong > 0).mean() > 0.5)
        if is_total(column.name):  # a count or an average, too, is 0 just where all the fits are
            return bool(own.any() and np.array_equal(own > 0, best > 0))
        return bool(enough and np.array_equal(own, everything - own))

    return list(map(is_one, columns, numbers))
