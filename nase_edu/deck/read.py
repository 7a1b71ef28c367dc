"""Reading a teacher's deck: a grid or a list, in a .csv or an .xlsx file."""

from pathlib import Path, PurePath

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.draft import Draft
from nase_edu.deck.edit import UNNAMED, assemble
from nase_edu.deck.forms import read_grid, read_list, read_reasons
from nase_edu.deck.model import Deck
from nase_edu.deck.problems import GATHERED, BadDeck, Problem
from nase_edu.deck.sheets import tables_in
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, check_size, read_bytes, tidy
from nase_edu.rules import Box

SIZE_LIMIT = 5 * MEGABYTE
NO_HEADER = (
    "this is not a deck: no header was found. A grid starts with the row die, symbol and the "
    "pictures' names; a list with the row picture, symbol, fit."
)


def load_deck(source: Deck | str | Path | None = None) -> Deck:
    """The deck in a file, or the built-in one.

    >>> load_deck().fit("paw", "rabbit")
    4
    """
    if source is None:
        return built_in_deck()
    if isinstance(source, Deck):
        return source
    return read_deck(read_bytes(source, SIZE_LIMIT), Path(source).name)


def read_deck(content: bytes, name: str) -> Deck:
    """The deck in an upload. The content, not the name, tells the file's type and form."""
    return read_with_notes(content, name)[0]


def read_with_notes(content: bytes, name: str) -> tuple[Deck, list[Problem]]:
    """The deck, and what was passed over in reading it. Raises `BadDeck` with every error."""
    draft = None
    try:
        check_size(content, name, SIZE_LIMIT)
        tables = tables_in(content, name)
        decks = [table for table in tables if table.form != "reasons"]
        if not decks:
            raise BadInput(NO_HEADER if content.strip() else "the file is empty.")
        draft = Draft(decks[0])
        (read_grid if draft.table.form == "grid" else read_list)(draft)
        for table in tables:
            draft.table = table
            if table.form == "reasons":
                read_reasons(draft)
            elif table is not decks[0]:
                draft.note(f"this deck is not used: the one on sheet “{decks[0].sheet}” is.")
    except BadInput as error:  # nothing after this can be read
        last = Problem(str(error).removeprefix(f"{name}: "))
        raise BadDeck(name, [*_in_order(draft.errors if draft else []), last]) from None
    if draft.errors:
        raise BadDeck(name, _in_order(draft.errors))
    box = Box(draft.dice, tuple((picture,) for picture in draft.pictures.values()))
    title = tidy(PurePath(name).stem) or UNNAMED
    return assemble(title, box, draft.links, draft.reasons, draft.art), draft.notes


def _in_order(errors: list[Problem]) -> list[Problem]:
    def place(error: Problem) -> tuple[str, int, str]:
        return error.sheet or "", error.row or 0, (error.column or "").rjust(3)

    return sorted(errors, key=place)[:GATHERED]
