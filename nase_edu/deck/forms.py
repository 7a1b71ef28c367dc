"""The two forms of a deck file, the grid and the list, read cell by cell."""

import difflib
import re
from itertools import chain

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.deck import Link
from nase_edu.deck.draft import Draft, check_count
from nase_edu.deck.grid_columns import Column, is_total, read_columns
from nase_edu.deck.names import repeated
from nase_edu.deck.problems import letters, short
from nase_edu.deck.tables import heading_word, headings
from nase_edu.rules import DICE, FACES, Picture, Symbol
from nase_edu.support.catalogues import our_languages
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import english, speaking, tr, tr_n

TOTAL_ROW = english("this row of totals is not used.")


def read_grid(draft: Draft) -> None:
    die_column, symbol_column = draft.table.columns["die"], draft.table.columns["symbol"]
    columns = _picture_columns(draft)
    dice: dict[str, list[tuple[int, Symbol]]] = {}
    symbols: dict[str, tuple[int, Symbol]] = {}
    die = ""
    for row, cells in draft.rows():
        # An empty cell is the die above, as merged cells leave it.
        die = _die_label(cells[die_column]) if die_column in cells else die
        if cells.keys() == {die_column}:
            if not die.isdecimal():
                draft.note(
                    tr("“{text}” has no symbol beside it.", text=short(cells[die_column])), row
                )
            continue
        label = cells.get(symbol_column) or cells.get(die_column, "")
        if is_total(label) and (len(symbols) == DICE * FACES or symbol_column not in cells):
            draft.note(tr(TOTAL_ROW), row)
            continue
        symbol = ""
        if symbol_column in cells:
            symbol = draft.name(cells[symbol_column], row, symbol_column)
            first, spelling = symbols.setdefault(fold(symbol), (row, symbol))
            if first != row:
                cause = tr(
                    "{repeated}: see row {row}.", repeated=repeated(symbol, spelling), row=first
                )
                draft.error(cause, row, symbol_column)
        else:
            draft.error(tr("this row has fits, but no symbol."), row, symbol_column)
        if not die:
            draft.error(tr("say which die this symbol is on."), row, die_column)
        dice.setdefault(die, []).append((row, symbol))
        for at in cells.keys() & columns.keys():
            columns[at].cells[row] = cells[at]
        if sum(map(len, dice.values())) > 4 * DICE * FACES:
            raise BadInput(
                tr(
                    "a grid has {symbols} symbols; this goes on past row {row}.",
                    symbols=DICE * FACES,
                    row=row,
                )
            )
    read_columns(draft, list(columns.values()), dict(chain(*dice.values())))
    _set_dice(draft, {die: faces for die, faces in dice.items() if die})


def _picture_columns(draft: Draft) -> dict[int, Column]:
    table = draft.table
    columns: dict[int, Column] = {}
    firsts: dict[str, Column] = {}
    for at, text in table.header.items():
        if at not in (table.columns["die"], table.columns["symbol"]):
            column = columns[at] = Column(at, draft.picture_name(text, table.header_row, at))
            first = firsts.setdefault(fold(column.name), column)
            if first is not column:
                cause = tr(
                    "{repeated}: see column {column}.",
                    repeated=repeated(column.name, first.name),
                    column=letters(first.number),
                )
                draft.error(cause, table.header_row, at)
    check_count(len(firsts))
    return columns


def _set_dice(draft: Draft, dice: dict[str, list[tuple[int, Symbol]]]) -> None:
    column = draft.table.columns["die"]
    for die, faces in dice.items():
        if len(faces) != FACES:
            rows = short(", ".join(str(row) for row, _ in faces))
            cause = tr_n(
                "die {die} has {n} face (row {rows}), and needs {needed}.",
                "die {die} has {n} faces (rows {rows}), and needs {needed}.",
                len(faces),
                die=short(die),
                rows=rows,
                needed=FACES,
            )
            draft.error(cause, faces[0][0], column)
    if len(dice) != DICE:
        cause = tr(
            "a deck has {dice} dice of {faces} symbols, not {given}.",
            dice=DICE,
            faces=FACES,
            given=len(dice),
        )
        draft.error(cause, draft.table.header_row, column)
    order = sorted(dice, key=float) if all(map(str.isdecimal, dice)) else list(dice)
    draft.dice = tuple(tuple(symbol for _, symbol in dice[die]) for die in order)


def read_list(draft: Draft) -> None:
    columns = draft.table.columns
    for column, text in draft.table.header.items():
        word = heading_word(text)
        if word is None and column not in columns.values():
            draft.note(tr("this column is not used."), draft.table.header_row, column)
        elif word and columns[word] != column:
            heading = headings()[word]
            cause = tr(
                "{repeated}: see column {column}.",
                repeated=repeated(heading, heading),
                column=letters(columns[word]),
            )
            draft.error(cause, draft.table.header_row, column)
    given: dict[Link, tuple[int, int]] = {}
    unlinked: dict[Picture, int] = {}
    spellings: set[str] = set()
    for row, cells, name in draft.rows_by_picture():
        unnamed_fit = columns["symbol"] not in cells and columns["fit"] in cells
        if unnamed_fit and is_total(cells.get(columns["picture"], "")):
            draft.note(tr(TOTAL_ROW), row)
            continue
        picture = draft.add_picture(name)
        if name not in spellings and name != picture:
            draft.warn(
                tr("“{name}” is read as “{picture}”.", name=name, picture=picture),
                row,
                columns["picture"],
            )
        spellings.add(name)
        if columns["symbol"] not in cells and columns["fit"] not in cells:
            unlinked.setdefault(picture, row)
            continue
        symbol = _built_in_symbol(draft, cells.get(columns["symbol"], ""), row)
        fit = draft.fit(cells.get(columns["fit"], ""), row, columns["fit"])
        first, earlier = given.setdefault((symbol, picture), (row, fit or 0))
        if symbol and fit is not None and fit != earlier:
            cause = tr(
                "row {row} already gives “{picture}” and “{symbol}” a fit of {fit}.",
                row=first,
                picture=picture,
                symbol=built_in_deck().label(symbol),
                fit=earlier,
            )
            draft.error(cause, row, columns["fit"])
        elif fit:
            draft.links[symbol, picture] = fit
            draft.reason((symbol, picture), cells, row)
    _warn_of_stray_stops(draft)
    linked = {picture for _, picture in given}
    for picture, row in unlinked.items():
        if picture not in linked:
            cause = tr(
                "“{picture}” has no symbol. Give it one, or delete the row.", picture=short(picture)
            )
            draft.error(cause, row, columns["symbol"])


def _warn_of_stray_stops(draft: Draft) -> None:
    """A slip in one of a picture's rows makes a second picture."""
    for folded, picture in draft.pictures.items():
        meant = draft.pictures.get(folded.strip(".,;: "), picture)
        if meant != picture:
            draft.warn(
                tr(
                    "“{meant}” and “{picture}” are read as two pictures.",
                    meant=meant,
                    picture=picture,
                )
            )


def _built_in_symbol(draft: Draft, text: str, row: int) -> Symbol:
    ours, column = built_in_deck(), draft.table.columns["symbol"]
    if text in ours.box.die_of:
        return text
    if not text:
        draft.error(tr("the symbol is missing."), row, column)
        return ""
    name = draft.name(text, row, column)
    if symbol := _symbol_called(name):
        if code := draft.die_art.get(fold(name)):
            draft.die_art.setdefault(symbol, code)
        return symbol
    labels = {fold(ours.label(each)): ours.label(each) for each in ours.symbols}
    near = difflib.get_close_matches(fold(name), labels, 1, 0.7)
    hint = (
        tr("Did you mean “{name}”?", name=labels[near[0]])
        if near
        else tr("For symbols of your own, use a grid.")
    )
    cause = tr("“{name}” is not on the built-in dice.", name=name)
    draft.error(f"{cause} {hint}", row, column)
    return ""


def _symbol_called(name: str) -> Symbol | None:
    """In the reader's language, or else in any of ours: one deck may serve several."""
    ours = built_in_deck()
    if (symbol := ours.spell_symbol(name)) in ours.box.die_of:
        return symbol
    for language in our_languages():
        with speaking(language):
            if (symbol := ours.spell_symbol(name)) in ours.box.die_of:
                return symbol
    return None


def read_reasons(draft: Draft) -> None:
    """The reasons for a grid's links, from a second sheet or from under the grid."""
    symbols = {fold(symbol): symbol for die in draft.dice for symbol in die}
    art = dict(draft.art), dict(draft.die_art)
    for row, cells, name in draft.rows_by_picture():
        column = draft.table.columns["symbol"]
        symbol = draft.name(cells[column], row, column) if column in cells else ""
        spelt = symbols.get(fold(symbol)) or _symbol_called(symbol) or symbol
        link = spelt, draft.pictures.get(fold(name), name)
        if link in draft.links:
            draft.reason(link, cells, row)
        else:
            draft.note(
                tr(
                    "“{name}” and “{symbol}” have no fit, so no reason shows.",
                    name=name,
                    symbol=symbol,
                ),
                row,
            )
    draft.art, draft.die_art = art


def _die_label(text: str) -> str:
    """1, 1.0, Die 1 and D1 are one die. Any other label, such as red, stands for itself."""
    label = fold(text)
    number = re.fullmatch(r"(?:die|dice|d)?[ #']*0*(\d+)(?:[.,]0*)?", label)
    return number[1] if number else label
