"""Writing a deck as a grid."""

import csv
import io
from pathlib import Path

from nase_edu.deck.model import Deck
from nase_edu.files import write_bytes


def export_deck(deck: Deck, path: str | Path, *, overwrite: bool = False) -> None:
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["die", "symbol", *deck.pictures])
    for symbol, fits in zip(deck.symbols, deck.fits, strict=True):
        sheet.writerow([deck.die_number(symbol), symbol, *fits])
    write_bytes(path, text.getvalue().encode(), overwrite=overwrite)
