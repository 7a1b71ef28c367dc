"""Reading a deck grid."""

import csv
import io
from collections import defaultdict
from pathlib import Path

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.model import Deck
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, decode, read_bytes
from nase_edu.rules import DICE, FACES, ROW, Box

SIZE_LIMIT = 5 * MEGABYTE


def load_deck(source: Deck | str | Path | None = None) -> Deck:
    """The deck in a file, or the built-in one."""
    if source is None:
        return built_in_deck()
    if isinstance(source, Deck):
        return source
    return read_deck(read_bytes(source, SIZE_LIMIT), Path(source).name)


def read_deck(content: bytes, name: str) -> Deck:
    header, *rows = list(csv.reader(io.StringIO(decode(content, name)))) or [[]]
    pictures = header[2:]
    if header[:2] != ["die", "symbol"] or len(set(pictures)) < max(ROW, len(pictures)):
        raise BadInput(f"{name}, row 1: expected die, symbol and {ROW} or more different pictures.")
    dice, links = defaultdict(list), {}
    for number, (die, symbol, *cells) in enumerate(rows, 2):
        dice[die].append(symbol)
        for picture, cell in zip(pictures, cells, strict=False):
            if cell not in ("", "0", "1", "2", "3", "4"):
                raise BadInput(f"{name}, row {number}, {picture}: a fit is 0 to 4, not {cell!r}.")
            if cell not in ("", "0"):
                links[symbol, picture] = int(cell)
    if [len(faces) for faces in dice.values()] != [FACES] * DICE:
        raise BadInput(f"{name}: a deck has {DICE} dice of {FACES} symbols.")
    ours = built_in_deck()
    box = Box(tuple(tuple(dice[die]) for die in sorted(dice)), tuple((p,) for p in pictures))
    reasons = {
        link: why for link, why in ours.reasons.items() if links.get(link) == ours.fit(*link)
    }
    return Deck(Path(name).stem, box, links, reasons, ours.art)
