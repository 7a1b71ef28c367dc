"""Finding a drawing by its English name. No art is better than the wrong art."""

import csv
import re
import unicodedata
from functools import cache
from pathlib import Path

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.names import read_name
from nase_edu.support.files import fold
from nase_edu.support.language import by_language

MOST_OFFERED = 8


def art_called(words: str) -> str | None:
    """The code of the drawing that has just this name: "car" is not a tram car."""
    return next((_drawings()[name] for name in _spellings(words) if name in _drawings()), None)


def art_offered(words: str) -> dict[str, str]:
    """Code → name, to choose from by eye: that drawing, then those with the words in their name."""
    wanted = _spellings(words)
    found = [name for name in _drawings() if any(f" {each} " in f" {name} " for each in wanted)]
    offered: dict[str, str] = {}
    for name in sorted(found, key=lambda name: ([*wanted, name].index(name), len(name))):
        offered.setdefault(_drawings()[name], name)
    return dict(list(offered.items())[:MOST_OFFERED])


def _spellings(words: str) -> list[str]:
    """As typed, less an article, and then as the singular that it may be."""
    name = re.sub("^(a|an|the) ", "", _plain(words))
    endings = [("(?<=..[^s])s$", ""), ("(?<=[hxso])es$", ""), ("ies$", "y")]
    return [name, *(re.sub(*ending, name) for ending in endings)]


def _plain(name: str) -> str:
    return fold(name.replace("-", " "))


@by_language
def _drawings() -> dict[str, str]:
    """Name → code. The built-in deck's are known in the reader's language too."""
    ours = built_in_deck()
    return _english_drawings() | {_plain(ours.label(id)): code for id, code in ours.art.items()}


@cache
def _english_drawings() -> dict[str, str]:
    """Name → code. Unicode's names are often not what people say, so ours come over them."""
    letters = map(chr, [*range(0x2300, 0x2C00), *range(0x1F300, 0x1FB00)])
    official = [(unicodedata.name(letter, ""), letter) for letter in letters]
    faces = [(name.removesuffix(" FACE"), letter) for name, letter in official]  # a fox, a panda
    with Path(__file__).with_name("art-words.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    everyday = [(name, row["emoji"]) for row in rows for name in row["words"].split("|")]
    named = [(_plain(name), read_name(emoji)[1]) for name, emoji in [*faces, *official, *everyday]]
    return {name: code for name, code in named if name and code} | dict(built_in_deck().art)
