"""How long a deck takes to load, beside the bare parser, and how fast a large deck plays."""

import csv
import io
from functools import partial
from timeit import repeat

from openpyxl import load_workbook

from nase_edu.analysis.simulation import simulate
from nase_edu.deck import PICTURE_LIMIT, built_in_deck, deck_bytes, read_deck
from tests.deck.samples import as_csv, as_xlsx, grid
from tests.support import played


def best(work, *arguments):
    return min(repeat(partial(work, *arguments), number=1, repeat=3))


def bare_csv(content):
    return list(csv.reader(io.StringIO(content.decode())))


def bare_xlsx(content):
    return [list(sheet.values) for sheet in load_workbook(io.BytesIO(content), read_only=True)]


def as_list(rows):
    header, *rows = rows
    return [["picture", "symbol", "fit", "reason"]] + [
        [picture, row[1], row[column], f"{picture} has {row[1]}" if row[column] > 1 else None]
        for column, picture in enumerate(header[2:], 2)
        for row in rows
        if row[column]
    ]


def main():
    grids = {size: grid([f"picture {n}" for n in range(size)]) for size in (1000, PICTURE_LIMIT)}
    print(f"pictures  {'file':25}  load (s)  bare parser (s)")
    for size, rows in grids.items():
        links = as_list(rows)
        files = {
            "grid, csv": as_csv(rows),
            "grid, xlsx": as_xlsx(rows),
            "list, csv": as_csv(links),
            "list, xlsx": as_xlsx(links),
            "export with reasons, xlsx": deck_bytes(read_deck(as_csv(links), "deck"), "xlsx"),
        }
        for kind, content in files.items():
            bare = bare_csv if kind.endswith("csv") else bare_xlsx
            ours, theirs = best(read_deck, content, "deck"), best(bare, content)
            print(f"{size:8}  {kind:25} {ours:9.2f} {theirs:16.2f}")

    print("\npictures  20,000 simulated games (s)  a game move by move (ms)")
    for deck in [built_in_deck(), *(read_deck(as_csv(rows), "deck") for rows in grids.values())]:
        many = best(partial(simulate, 20_000, deck=deck, seed=0))
        one = best(lambda deck: [played(seed, deck=deck) for seed in range(20)], deck) / 20
        print(f"{len(deck.pictures):8} {many:27.2f} {1000 * one:25.1f}")


if __name__ == "__main__":
    main()
