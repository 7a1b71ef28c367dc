"""Rows of text, as both CSV files and workbooks are read."""

from nase_edu.deck.cells import unguard_cell
from nase_edu.deck.deck import PICTURE_LIMIT
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import english, tr

ROW_LIMIT = 100_000  # room for a list that links every symbol to every picture
SAVE_AS = english(
    "Open it and choose File > Save As (in Numbers, Export To), then .xlsx or CSV UTF-8."
)

Cells = dict[int, str]  # the filled ones, by column from 1
Row = tuple[int, Cells]


class Unshown(str):
    """A date or a number, which its sheet shows in some other way than this."""


class Failed(str):
    """An error such as #REF!, or a formula that was never worked out."""


def unusable(cause: str) -> BadInput:
    """For a file of a type that cannot be read."""
    return BadInput(f"{cause} {tr(SAVE_AS)}")


def filled(number: int, texts: Cells) -> Cells:
    """A row's cells without stray spaces, unless the row is past the limits."""
    if len(texts) > 2 * PICTURE_LIMIT:
        raise BadInput(
            tr(
                "row {row} has {cells:,} cells, and a deck has at most {most:,} pictures.",
                row=number,
                cells=len(texts),
                most=PICTURE_LIMIT,
            )
        )
    cells = {at: type(text)(cell) for at, text in texts.items() if (cell := _plain(text))}
    if cells:
        check_row(number)
    return cells


def check_row(number: int) -> None:
    if number > ROW_LIMIT:
        raise BadInput(
            tr("row {row} is past the limit of {most:,} rows.", row=number, most=ROW_LIMIT)
        )


def _plain(text: str) -> str:
    return text if text.isdigit() and text.isascii() else unguard_cell(tidy(text))
