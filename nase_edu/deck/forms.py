"""The two forms of a deck file, the grid and the list, read cell by cell."""

import difflib
import re

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.draft import Draft
from nase_edu.deck.model import Link
from nase_edu.deck.names import repeated
from nase_edu.deck.problems import letters, short
from nase_edu.deck.sheets import heading_word
from nase_edu.errors import BadInput
from nase_edu.files import fold
from nase_edu.rules import DICE, FACES, Picture, Symbol

REMARKS = ("notes", "remarks", "comments")  # what a teacher may call a column of their own


def read_grid(draft: Draft) -> None:
    table = draft.table
    die_column, symbol_column = table.columns["die"], table.columns["symbol"]
    pictures: dict[int, Picture] = {}
    places: dict[str, int] = {}
    remarks: dict[int, list[tuple[int, str]]] = {}  # the words in each such column, by row
    for column, text in table.header.items():
        if fold(text) in REMARKS:
            remarks[column] = []
        if column not in (die_column, symbol_column):
            name = pictures[column] = draft.name(text, table.header_row, column)
            first = places.setdefault(fold(name), column)
            if first != column:
                cause = f"{repeated(name, pictures[first])}: see column {letters(first)}."
                draft.error(cause, table.header_row, column)
            draft.add_picture(name)

    dice: dict[str, list[tuple[int, Symbol]]] = {}
    symbols: dict[str, tuple[int, Symbol]] = {}
    die = ""
    for row, cells in draft.rows():
        # An empty cell is the die above, as merged cells leave it.
        die = _die_label(cells[die_column]) if die_column in cells else die
        if cells.keys() == {die_column}:
            if not die.isdecimal():
                draft.note(f"“{short(cells[die_column])}” has no symbol beside it.", row)
            continue
        symbol = ""
        if symbol_column in cells:
            symbol = draft.name(cells[symbol_column], row, symbol_column)
            first, spelling = symbols.setdefault(fold(symbol), (row, symbol))
            if first != row:
                cause = f"{repeated(symbol, spelling)}: see row {first}."
                draft.error(cause, row, symbol_column)
        else:
            draft.error("this row has fits, but no symbol.", row, symbol_column)
        if die:
            dice.setdefault(die, []).append((row, symbol))
        else:
            draft.error("say which die this symbol is on.", row, die_column)
        for column, text in cells.items():
            if column in remarks and any(map(str.isalpha, text)):
                remarks[column].append((row, text))
            elif column in pictures and (fit := draft.fit(text, row, column)):
                draft.links[symbol, pictures[column]] = fit
        if len(symbols) > 4 * DICE * FACES:
            raise BadInput(f"a grid has {DICE * FACES} symbols; this goes on past row {row}.")
    _set_dice(draft, dice)
    for column, words in remarks.items():
        _drop_remarks(draft, column, pictures[column], words)
    draft.count_pictures()


def _drop_remarks(draft: Draft, column: int, name: Picture, words: list[tuple[int, str]]) -> None:
    """A column of words alone is passed over. One with fits is a picture after all."""
    if any(picture == name for _, picture in draft.links):
        for row, text in words:
            draft.fit(text, row, column)
    elif words:
        draft.pictures.pop(fold(name), None)
        draft.note("this column is not used.", draft.table.header_row, column)


def _set_dice(draft: Draft, dice: dict[str, list[tuple[int, Symbol]]]) -> None:
    column = draft.table.columns["die"]
    for die, faces in dice.items():
        if len(faces) != FACES:
            rows = short(", ".join(str(row) for row, _ in faces))
            has = f"{len(faces)} faces (rows" if len(faces) > 1 else "1 face (row"
            cause = f"die {short(die)} has {has} {rows}), and needs {FACES}."
            draft.error(cause, faces[0][0], column)
    if len(dice) != DICE:
        cause = f"a deck has {DICE} dice of {FACES} symbols, not {len(dice)}."
        draft.error(cause, draft.table.header_row, column)
    order = sorted(dice, key=float) if all(map(str.isdecimal, dice)) else list(dice)
    draft.dice = tuple(tuple(symbol for _, symbol in dice[die]) for die in order)


def read_list(draft: Draft) -> None:
    columns = draft.table.columns
    for column, text in draft.table.header.items():
        word = heading_word(text)
        if word is None:
            draft.note("this column is not used.", draft.table.header_row, column)
        elif columns[word] != column:
            cause = f"{repeated(word, word)}: see column {letters(columns[word])}."
            draft.error(cause, draft.table.header_row, column)
    given: dict[Link, tuple[int, int]] = {}
    unlinked: dict[Picture, int] = {}
    spellings: set[str] = set()
    for row, cells, name in draft.rows_by_picture():
        picture = draft.add_picture(name)
        if name not in spellings and name != picture:
            draft.note(f"“{name}” is read as “{picture}”.", row, columns["picture"])
        spellings.add(name)
        if columns["symbol"] not in cells and columns["fit"] not in cells:
            unlinked.setdefault(picture, row)
            continue
        symbol = _built_in_symbol(draft, cells.get(columns["symbol"], ""), row)
        fit = draft.fit(cells.get(columns["fit"], ""), row, columns["fit"])
        first, earlier = given.setdefault((symbol, picture), (row, fit or 0))
        if symbol and fit is not None and fit != earlier:
            cause = f"row {first} already gives “{picture}” and “{symbol}” a fit of {earlier}."
            draft.error(cause, row, columns["fit"])
        elif fit:
            draft.links[symbol, picture] = fit
            draft.reason((symbol, picture), cells, row)
    linked = {picture for _, picture in given}
    for picture, row in unlinked.items():
        if picture not in linked:
            cause = f"“{short(picture)}” has no symbol. Give it one, or delete the row."
            draft.error(cause, row, columns["symbol"])
    draft.count_pictures()


def _built_in_symbol(draft: Draft, text: str, row: int) -> Symbol:
    ours, column = built_in_deck(), draft.table.columns["symbol"]
    if text in ours.box.die_of:
        return text
    if not text:
        draft.error("the symbol is missing.", row, column)
        return ""
    symbol = ours.spell_symbol(draft.name(text, row, column))
    if symbol in ours.box.die_of:
        return symbol
    near = difflib.get_close_matches(fold(symbol), ours.symbols, 1, 0.7)
    hint = f"Did you mean “{near[0]}”?" if near else "For symbols of your own, use a grid."
    draft.error(f"“{symbol}” is not on the built-in dice. {hint}", row, column)
    return ""


def read_reasons(draft: Draft) -> None:
    """A workbook's second sheet, which gives reasons for the links of its first."""
    symbols = {fold(symbol): symbol for die in draft.dice for symbol in die}
    art = dict(draft.art)
    for row, cells, name in draft.rows_by_picture():
        column = draft.table.columns["symbol"]
        symbol = draft.name(cells[column], row, column) if column in cells else ""
        link = symbols.get(fold(symbol), symbol), draft.pictures.get(fold(name), name)
        if link in draft.links:
            draft.reason(link, cells, row)
        else:
            draft.note(f"“{name}” and “{symbol}” have no fit, so no reason shows.", row)
    draft.art = art


def _die_label(text: str) -> str:
    """1, 1.0, Die 1 and D1 are one die. Any other label, such as red, stands for itself."""
    label = fold(text)
    number = re.fullmatch(r"(?:die|dice|d)?[ #']*0*(\d+)(?:[.,]0*)?", label)
    return number[1] if number else label
