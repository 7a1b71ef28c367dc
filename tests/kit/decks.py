"""Teachers' decks that are hard to print."""

from nase_edu.deck import read_deck
from tests.deck.samples import as_csv, grid

AWKWARD = [
    "<b>bold</b>",
    '$x$ * "y" =1+1 {{ 7 * 7 }}',
    "🐇 " + "WWWWWWWWW " * 10,
    "漢" * 100,
    "Donaudampfschifffahrtsgesellschaftskapitänsmütze",
    "🐸 лягушка",
    "قطة صغيرة",
    "__proto__",
]


def awkward_file():
    rows = grid(AWKWARD, weights=(6, 1, 1, 1, 1))
    for row, name in zip(rows[1::6], AWKWARD, strict=True):  # one on each die
        row[1] = name[:-1] + "s"
    return as_csv(rows)


def awkward_deck():
    return read_deck(awkward_file(), "<i>odd.csv")


def plain_deck(count, **more):
    return read_deck(as_csv(grid([f"word {n}" for n in range(count)], **more)), "words.csv")
