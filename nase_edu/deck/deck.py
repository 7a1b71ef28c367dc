"""A deck, once read."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nase_edu.deck.nouns import our_noun
from nase_edu.rules import Box, Picture, Symbol
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import Noun

TOP_FIT = 4
PICTURE_LIMIT = 2000
Link = tuple[Symbol, Picture]


@dataclass(frozen=True, eq=False)
class Deck:
    """Dice, cards, and how strongly each symbol makes a child think of each picture (0 to 4)."""

    name: str
    box: Box = field(repr=False)
    links: Mapping[Link, int] = field(repr=False)  # only the fits above 0
    reasons: Mapping[Link, str] = field(default_factory=dict, repr=False)
    art: Mapping[str, str] = field(default_factory=dict, repr=False)  # name → OpenMoji code
    # Where its file may have been misread, in whole sentences. Show them wherever it is used.
    warnings: tuple[str, ...] = field(default=(), repr=False)
    # The art that symbols were given. A picture of the same name covers it while it is in the deck.
    die_art: Mapping[Symbol, str] = field(default_factory=dict, repr=False)

    def fit(self, symbol: Symbol, picture: Picture) -> int:
        try:
            return self.links.get((symbol, picture), 0)
        except TypeError:
            raise BadInput("fit takes the name of a symbol, and then that of a picture.") from None

    def noun(self, id: str) -> Noun:
        """A picture or a symbol, for a gap in a sentence. A teacher's own name stands bare."""
        return our_noun(id) if self.name == "built-in" else Noun((id,))

    def label(self, id: str) -> str:
        """Its name alone, as the reader sees it."""
        return str(self.noun(id))

    def reason(self, symbol: Symbol, picture: Picture) -> str:
        return self.reasons.get((symbol, picture), "")

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        """Die by die, so symbol number n is face n % 6 of die n // 6."""
        return tuple(symbol for die in self.box.dice for symbol in die)

    @cached_property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(picture for card in self.box.cards for picture in card)

    @cached_property
    def fits(self) -> NDArray[np.int8]:
        """[symbol, picture]"""
        grid = np.zeros((len(self.symbols), len(self.pictures)), np.int8)
        for (symbol, picture), fit in self.links.items():
            grid[self._symbol_numbers[symbol], self._picture_numbers[picture]] = fit
        grid.flags.writeable = False
        return grid

    @cached_property
    def alphabet(self) -> NDArray[np.intp]:
        """Each symbol's place when all are sorted by name."""
        ordered = sorted(self.symbols)
        return np.array([ordered.index(symbol) for symbol in self.symbols])

    @cached_property
    def fingerprint(self) -> str:
        """Equal for decks with the same dice and fits, in whatever order they were written.

        The letter case of pictures does not count. That of symbols does: `code` sorts by it.
        """
        links = [((symbol, fold(picture)), fit) for (symbol, picture), fit in self.links.items()]
        content = [sorted(map(sorted, self.box.dice)), sorted(links)]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]

    def symbol_numbers(self, symbols: Iterable[Symbol]) -> NDArray[np.intp]:
        return _numbered(symbols, self._symbol_numbers, "symbol")

    def picture_numbers(self, pictures: Iterable[Picture]) -> NDArray[np.intp]:
        return _numbered(pictures, self._picture_numbers, "picture")

    def die_number(self, symbol: Symbol) -> int:
        """From 1, as printed on the die."""
        return self.box.dice.index(self.box.die_of[symbol]) + 1

    def spell_symbol(self, name: str) -> Symbol:
        """The deck's own spelling, whatever the case and spaces. An unknown name stays as it is."""
        return self._symbol_spellings.get(fold(name), name)

    def spell_picture(self, name: str) -> Picture:
        return self._picture_spellings.get(fold(name), name)

    @cached_property
    def _symbol_numbers(self) -> dict[Symbol, int]:
        return {symbol: number for number, symbol in enumerate(self.symbols)}

    @cached_property
    def _picture_numbers(self) -> dict[Picture, int]:
        return {picture: number for number, picture in enumerate(self.pictures)}

    @cached_property
    def _symbol_spellings(self) -> dict[str, Symbol]:
        return {fold(symbol): symbol for symbol in self.symbols}

    @cached_property
    def _picture_spellings(self) -> dict[str, Picture]:
        return {fold(picture): picture for picture in self.pictures}


def _numbered(names: Iterable[str], numbers: Mapping[str, int], kind: str) -> NDArray[np.intp]:
    try:
        return np.array([numbers[name] for name in names])
    except KeyError as unknown:
        raise BadInput(f"There is no {kind} “{unknown.args[0]}” in the deck.") from None
