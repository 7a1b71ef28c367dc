"""The deck: its dice, its cards, how well each symbol fits each picture, and its files."""

from nase_edu.deck.built_in import (
    afresh,
    built_in_deck,
    in_any_language,
    is_built_in,
    is_same,
    title_of,
)
from nase_edu.deck.cells import guard_cell
from nase_edu.deck.deck import PICTURE_LIMIT, TOP_FIT, Deck
from nase_edu.deck.edit import empty_deck, with_fit, with_picture, without_picture
from nase_edu.deck.read import load_deck, read_deck
from nase_edu.deck.write import deck_bytes, export_deck

__all__ = [
    "PICTURE_LIMIT",
    "TOP_FIT",
    "Deck",
    "afresh",
    "built_in_deck",
    "deck_bytes",
    "empty_deck",
    "export_deck",
    "guard_cell",
    "in_any_language",
    "is_built_in",
    "is_same",
    "load_deck",
    "read_deck",
    "title_of",
    "with_fit",
    "with_picture",
    "without_picture",
]
