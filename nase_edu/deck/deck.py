"""A deck, once read."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nase_edu.deck.nouns import OurReason, dictionary_order, our_nouns, own_noun
from nase_edu.rules import Box, Picture, Symbol
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import Language, Noun, spoken, tr

TOP_FIT = 4
PICTURE_LIMIT = 2000
Link = tuple[Symbol, Picture]


class _Names(NamedTuple):
    """What rests on a deck's names in one language."""

    symbols: dict[str, Symbol]  # by folded name
    pictures: dict[str, Picture]
    alphabet: NDArray[np.intp]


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
    # The pictures and symbols that came from the built-in deck. Only these are translated.
    ours: frozenset[str] = field(default=frozenset(), repr=False)
    kept_names: Mapping[Symbol, str] = field(default_factory=dict, repr=False)  # see `keeping`

    def fit(self, symbol: Symbol, picture: Picture) -> int:
        try:
            return self.links.get((symbol, picture), 0)
        except TypeError:
            raise BadInput("fit takes the name of a symbol, and then that of a picture.") from None

    def noun(self, id: str) -> Noun:
        """A picture or a symbol, for a gap in a sentence. A teacher's own name stands bare."""
        if id in self.ours and id not in self.kept_names:
            return our_nouns()[id]
        return own_noun(self.kept_names.get(id, id))

    def label(self, id: str) -> str:
        """Its name alone, as the reader sees it."""
        return str(self.noun(id))

    def reason(self, symbol: Symbol, picture: Picture) -> str:
        why = self.reasons.get((symbol, picture), "")
        return why.shown() if isinstance(why, OurReason) else why

    def in_name_order(self, symbols: Iterable[Symbol]) -> list[Symbol]:
        """As the `code` Inspector sorts them: by the names that the reader sees."""
        return sorted(symbols, key=lambda symbol: self.alphabet[self._symbol_numbers[symbol]])

    @property
    def symbol_names(self) -> dict[Symbol, str]:
        """Those that are shown by another name than their id."""
        return {each: name for each in self.symbols if (name := self.label(each)) != each}

    def keeping(self, symbol_names: Mapping[Symbol, str]) -> "Deck":
        """With the names that its symbols had when a game began. The `code` Inspector's clues
        rest on them, so they must outlast a change of language."""
        if symbol_names == self.symbol_names:
            return self
        ours = [symbol for symbol in self.symbols if symbol in self.ours]
        return replace(self, kept_names={each: symbol_names.get(each, each) for each in ours})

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

    @property
    def alphabet(self) -> NDArray[np.intp]:
        """Each symbol's place when all are sorted by the names that the reader sees."""
        return self._names.alphabet

    @cached_property
    def fingerprint(self) -> str:
        """Equal for decks with the same dice and fits, in whatever order they were written.

        The letter case of pictures does not count. That of symbols does: `code` sorts by it.
        """
        links = [((symbol, fold(picture)), fit) for (symbol, picture), fit in self.links.items()]
        content = [sorted(map(sorted, self.box.dice)), sorted(links)]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]

    def symbol_numbers(self, symbols: Iterable[Symbol]) -> NDArray[np.intp]:
        return _numbered(symbols, self._symbol_numbers, _no_symbol)

    def picture_numbers(self, pictures: Iterable[Picture]) -> NDArray[np.intp]:
        return _numbered(pictures, self._picture_numbers, no_picture)

    def die_number(self, symbol: Symbol) -> int:
        """From 1, as printed on the die."""
        return self.box.dice.index(self.box.die_of[symbol]) + 1

    def spell_symbol(self, name: str) -> Symbol:
        """The id for a name or an id, in any case and spacing. An unknown name stays as it is."""
        return name if name in self.box.die_of else self._names.symbols.get(fold(name), name)

    def spell_picture(self, name: str) -> Picture:
        return name if name in self.box.card_of else self._names.pictures.get(fold(name), name)

    @cached_property
    def _symbol_numbers(self) -> dict[Symbol, int]:
        return {symbol: number for number, symbol in enumerate(self.symbols)}

    @cached_property
    def _picture_numbers(self) -> dict[Picture, int]:
        return {picture: number for number, picture in enumerate(self.pictures)}

    @cached_property
    def _names_by_language(self) -> dict[Language, _Names]:
        return {}

    @property
    def _names(self) -> _Names:
        if spoken() not in self._names_by_language:
            ordered = sorted(self.symbols)
            if self.symbol_names:
                ordered.sort(key=lambda symbol: dictionary_order(self.label(symbol)))
            places = np.array([ordered.index(symbol) for symbol in self.symbols])
            spellings = self._spellings(self.symbols), self._spellings(self.pictures)
            self._names_by_language[spoken()] = _Names(*spellings, places)
        return self._names_by_language[spoken()]

    def _spellings(self, ids: tuple[str, ...]) -> dict[str, str]:
        shown = {fold(self.label(id)): id for id in ids if id in self.ours}
        return {fold(id): id for id in ids} | shown


def no_picture(name: str) -> BadInput:
    return BadInput(tr("There is no picture “{name}” in the deck.", name=name))


def _no_symbol(name: str) -> BadInput:
    return BadInput(tr("There is no symbol “{name}” in the deck.", name=name))


def _numbered(
    names: Iterable[str], numbers: Mapping[str, int], unknown: Callable[[str], BadInput]
) -> NDArray[np.intp]:
    try:
        return np.array([numbers[name] for name in names])
    except KeyError as error:
        raise unknown(error.args[0]) from None
