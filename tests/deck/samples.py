"""Deck files, made without the product's writer."""

import csv
import io
import zipfile
from random import Random

from openpyxl import Workbook

from nase_edu.deck import built_in_deck

PICTURES = ["café", "Rabbit", "salt, fine", "a;b", "thé vert"]
LIST = [
    ["picture", "symbol", "fit", "reason"],
    ["🐇 lapin", "paw", 4, "il a des pattes"],
    ["🐇 lapin", "tooth", 3, ""],
    ["thé", "water", 3, "de l’eau, chaude"],
    ["Rabbit", "paw", 4, ""],
    ["Rabbit", "tooth", 1, ""],
    ["neige", "snow", 4, ""],
    ["pain", "bread", 4, ""],
]


def grid(pictures=PICTURES, seed=0, weights=(15, 2, 1, 1, 1)):
    rng = Random(seed)
    return [["die", "symbol", *pictures]] + [
        [number // 6 + 1, symbol, *rng.choices(range(5), weights, k=len(pictures))]
        for number, symbol in enumerate(built_in_deck().symbols)
    ]


def as_csv(rows, encoding="utf-8", **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(rows):
    return saved(workbook(rows))


def patched(content, old, new, part="xl/worksheets/sheet1.xml"):
    """A workbook with its XML changed, for what openpyxl does not write."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            xml = source.read(name)
            copy.writestr(name, xml.replace(old, new, 1) if name == part else xml)
    return file.getvalue()


def facts(deck):
    return deck.box.dice, deck.pictures, dict(deck.links), dict(deck.reasons), dict(deck.art)
