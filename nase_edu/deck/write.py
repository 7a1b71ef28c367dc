"""Writing a deck as a grid, ready to edit."""

import csv
import io
from pathlib import Path
from typing import Any

from nase_edu.deck.cells import guard_cell
from nase_edu.deck.deck import PICTURE_LIMIT, TOP_FIT, Deck
from nase_edu.deck.edit import as_shown, own_reasons
from nase_edu.deck.names import write_name
from nase_edu.deck.problems import letters
from nase_edu.deck.tables import GRID, REASONS, heading_for
from nase_edu.rules import FACES, Picture, Symbol
from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.files import write_bytes
from nase_edu.support.language import english, spoken, tr

FILE_TYPES = ("csv", "xlsx")
SCALE = english(
    "4 the first thing you think of, 3 obvious, 2 accepted once told, 1 a stretch, 0 nothing."
)


@checked
def export_deck(deck: Deck, path: str | Path, *, overwrite: bool = False) -> None:
    file_type = Path(path).suffix.lower().removeprefix(".")
    if file_type not in FILE_TYPES:
        raise BadInput(f"{path}: end the name with .csv or .xlsx, to say which to write.")
    write_bytes(path, deck_bytes(deck, file_type), overwrite=overwrite)


def deck_bytes(deck: Deck, file_type: str) -> bytes:
    """A "csv" or "xlsx" file of the deck, with its own reasons, in the reader's language."""
    check_choice("file type", file_type, FILE_TYPES)
    deck = as_shown(deck)
    return _csv(deck) if file_type == "csv" else _xlsx(deck)


def _grid(deck: Deck) -> list[list[Any]]:
    def picture_label(picture: Picture) -> str:
        die_art = deck.die_art.get(deck.spell_symbol(picture))
        return write_name(picture, deck.art.get(picture), die_art)

    def symbol_label(symbol: Symbol) -> str:
        shared = deck.spell_picture(symbol) in deck.box.card_of
        return write_name(symbol, (deck.die_art if shared else deck.art).get(symbol))

    return [[*map(heading_for, GRID), *map(picture_label, deck.pictures)]] + [
        [deck.die_number(symbol), symbol_label(symbol), *fits]
        for symbol, fits in zip(deck.symbols, deck.fits.tolist(), strict=True)
    ]


def _reasons(deck: Deck) -> list[list[Any]]:
    return [list(map(heading_for, REASONS))] + [
        [write_name(picture, deck.art.get(picture)), write_name(symbol, deck.art.get(symbol)), why]
        for (symbol, picture), why in own_reasons(deck).items()
    ]


def _csv(deck: Deck) -> bytes:
    """With no second sheet to hold them, any reasons go under the grid."""
    rows = [*_grid(deck), [], *_reasons(deck)] if own_reasons(deck) else _grid(deck)
    file = io.StringIO()
    # A spreadsheet expects semicolons wherever numbers have a decimal comma.
    csv.writer(file, delimiter=";" if spoken().decimal == "," else ",").writerows(
        [guard_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    text = file.getvalue()
    # Excel needs the byte order mark to get accents right; other programs are better off without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _xlsx(deck: Deck) -> bytes:
    from openpyxl import Workbook  # slow to import

    book = Workbook()
    book.remove(book.worksheets[0])
    _dress_grid(_add_sheet(book, tr("Deck", context="a sheet"), _grid(deck)), deck)
    sheet = _add_sheet(book, tr("Reasons", context="a sheet"), _reasons(deck))
    sheet.freeze_panes = "A2"
    for column, width in zip("ABC", (24, 16, 60), strict=True):
        sheet.column_dimensions[column].width = width
        sheet.column_dimensions[column].number_format = "@"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_sheet(book: Any, title: str, rows: list[list[Any]]) -> Any:
    from openpyxl.styles import Font

    sheet = book.create_sheet(title)
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                # A text cell needs no apostrophe, unless its own would be taken for one of ours.
                cell.value = guard_cell(value) if value.startswith("'") else value
                cell.data_type, cell.number_format = "s", "@"
                if number == 1:
                    cell.font = Font(name="Calibri", size=11, bold=True)
    return sheet


def _dress_grid(sheet: Any, deck: Deck) -> None:
    from openpyxl.formatting.rule import ColorScale, FormatObject, Rule
    from openpyxl.styles import Alignment, Border, Color, Side
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet.freeze_panes = "C2"
    sheet.print_title_rows, sheet.print_title_cols = "1:1", "A:B"
    sheet.row_dimensions[1].number_format = "@"  # new names stay as typed, too
    centred, line = Alignment(horizontal="center"), Border(bottom=Side("thin"))
    for column in sheet.iter_cols():
        texts = [cell.value for cell in column if isinstance(cell.value, str)]
        width = min(max(*map(len, texts), 3) + 3, 30)
        sheet.column_dimensions[column[0].column_letter].width = width
        for cell in column[::FACES]:  # under the header, and under each die
            cell.border = line
        if column[0].column_letter != "B":
            for cell in column:
                cell.alignment = centred

    # Both reach past the last picture, to those not yet added.
    fits = f"C2:{letters(2 + PICTURE_LIMIT)}{1 + len(deck.symbols)}"
    ends = [FormatObject("num", 0), FormatObject("num", TOP_FIT)]
    scale = ColorScale(ends, [Color("FFFFFFFF"), Color("FFF4A93C")])
    sheet.conditional_formatting.add(fits, Rule("colorScale", colorScale=scale))
    allowed = DataValidation(
        type="whole",
        operator="between",
        formula1="0",
        formula2=str(TOP_FIT),
        allow_blank=True,
        showErrorMessage=True,
        errorTitle=tr("A fit is 0 to {top}", top=TOP_FIT),
        error=tr(SCALE),
    )
    allowed.add(fits)
    sheet.add_data_validation(allowed)
