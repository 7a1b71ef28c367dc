"""Reading a teacher's deck: a grid or a list, in a .csv or an .xlsx file."""

import warnings
from collections.abc import Container
from dataclasses import replace
from itertools import chain
from pathlib import Path, PurePath

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.deck import Deck
from nase_edu.deck.draft import Draft, too_few
from nase_edu.deck.edit import UNNAMED, assemble
from nase_edu.deck.forms import read_grid, read_list, read_reasons
from nase_edu.deck.names import lost_letters
from nase_edu.deck.problems import GATHERED, BadDeck, DeckWarning, Fault, listed
from nase_edu.deck.sheets import tables_in
from nase_edu.deck.tables import HEADERS, FoundTable
from nase_edu.rules import ROW, Box
from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, check_size, read_bytes, tidy
from nase_edu.support.language import tr

SIZE_LIMIT = 5 * MEGABYTE
MOST_WARNINGS = 5  # on a deck: they show wherever it is used


@checked
def load_deck(source: Deck | str | Path | None = None) -> Deck:
    """The deck in a file, or the built-in one. Each of a file's `warnings` is also raised as one.

    >>> load_deck().fit("paw", "rabbit")
    4
    """
    if source is None:
        return built_in_deck()
    if isinstance(source, Deck):
        return source
    deck = read_deck(read_bytes(source, SIZE_LIMIT), Path(source).name)
    for warning in deck.warnings:
        warnings.warn(warning, DeckWarning, stacklevel=2)
    return deck


@checked
def read_deck(content: bytes, name: str) -> Deck:
    """The deck in an upload. The content, not the name, tells the file's type and form."""
    return read_with_notes(content, name)[0]


def read_with_notes(content: bytes, name: str, fewest: int = ROW) -> tuple[Deck, list[Fault]]:
    """The deck, with what was doubted or passed over. Raises `BadDeck` with every error.

    A deck that is still being made may have fewer pictures than a game needs.
    """
    draft = _draft(content, name, fewest)
    if namesakes := {key: list(by.values()) for key, by in draft.labels.items() if len(by) > 1}:
        draft = _draft(content, name, fewest, namesakes)
        labels = listed(list(chain(*namesakes.values())))
        doubt = tr(
            "{labels} are read as different pictures, told apart by their emoji.", labels=labels
        )
        draft.doubts.append(Fault(doubt))
    if draft.errors:
        raise BadDeck(name, _in_order(draft.errors))
    box = Box(draft.dice, tuple((picture,) for picture in draft.pictures.values()))
    title = tidy(PurePath(name).stem) or tr(UNNAMED)
    ours = box.die_of if draft.table.form == "list" else ()
    deck = assemble(title, box, draft.links, draft.reasons, draft.art, draft.die_art, ours)
    doubts = [doubt.within(name) for doubt in draft.doubts[:MOST_WARNINGS]]
    if (more := len(draft.doubts) - MOST_WARNINGS) > 0:
        doubts.append(tr("{name}: “nase deck check” lists {more:,} more.", name=name, more=more))
    return replace(deck, warnings=tuple(doubts)), draft.doubts + draft.notes


def _draft(content: bytes, name: str, fewest: int, namesakes: Container[str] = ()) -> Draft:
    draft = None
    try:
        check_size(content, name, SIZE_LIMIT)
        tables, doubts = tables_in(content, name)
        if not tables:
            no_deck = f"{tr('this is not a deck: no header was found.')} {tr(HEADERS)}"
            raise BadInput(no_deck if content.strip() else tr("the file is empty."))
        draft = Draft(next((table for table in tables if table.is_deck), tables[0]), namesakes)
        draft.doubts += [Fault(doubt.removeprefix(f"{name}: ")) for doubt in doubts]
        if not draft.table.is_deck:
            draft.error(draft.table.lack, draft.table.header_row)
            return draft
        (read_grid if draft.table.form == "grid" else read_list)(draft)
        if len(draft.pictures) < fewest:
            draft.error(too_few(len(draft.pictures)), draft.table.header_row)
        _read_other_sheets(draft, [*draft.below, *tables])
    except BadInput as error:  # nothing after this can be read
        last = Fault(str(error).removeprefix(f"{name}: "))
        raise BadDeck(name, [*_in_order(draft.errors if draft else []), last]) from None
    if doubt := lost_letters([*draft.pictures.values(), *chain(*draft.dice)]):
        # Beside errors it may be their cause, as when two names have both become "??".
        (draft.errors or draft.doubts).insert(0, Fault(doubt))
    return draft


def _read_other_sheets(draft: Draft, tables: list[FoundTable]) -> None:
    used = draft.table
    if used.hidden:
        draft.warn(tr("the deck was read from this hidden sheet: no other sheet has its header."))
    for table in tables:
        draft.table = table
        if table.form == "reasons":
            read_reasons(draft)
        elif table.is_deck and table is not used:
            tell = draft.note if table.hidden else draft.warn
            tell(tr("this deck is not used: the one on sheet “{sheet}” is.", sheet=used.sheet))


def _in_order(errors: list[Fault]) -> list[Fault]:
    def place(error: Fault) -> tuple[str, int, str]:
        return error.sheet or "", error.row or 0, (error.column or "").rjust(3)

    return sorted(errors, key=place)[:GATHERED]
