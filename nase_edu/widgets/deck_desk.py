"""A deck being worked on, and each change that the explorer can make to it."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache

from nase_edu.deck import Deck, built_in_deck, with_fit, with_picture, without_picture
from nase_edu.deck.edit import own_reasons
from nase_edu.deck.names import NAME_LIMIT, read_name
from nase_edu.errors import BadInput
from nase_edu.files import fold, tidy
from nase_edu.records import Json
from nase_edu.rules import Picture
from nase_edu.widgets.drawer import deck_from_dict, deck_to_dict

MOST_SUGGESTED = 8


@dataclass(frozen=True)
class Desk:
    deck: Deck
    aside: Deck | None = None  # the work that this deck replaced

    def to_dict(self) -> Json:
        return {"deck": deck_to_dict(self.deck), "aside": self.aside and deck_to_dict(self.aside)}

    @staticmethod
    def from_dict(data: Json) -> "Desk":
        return Desk(deck_from_dict(data["deck"]), data["aside"] and deck_from_dict(data["aside"]))


def added(deck: Deck, name: str, emoji: str) -> Deck:
    return with_picture(deck, _label(name, emoji))


def renamed(deck: Deck, picture: Picture, name: str, emoji: str) -> Deck:
    """With its fits and reasons, and with its art unless an emoji is given. It comes last."""
    fits = {symbol: deck.fit(symbol, picture) for symbol in deck.symbols}
    new = with_picture(without_picture(deck, picture), _label(name, emoji), fits)
    named = new.pictures[-1]
    for (symbol, whose), reason in own_reasons(deck).items():
        if whose == picture:
            new = with_fit(new, symbol, named, fits[symbol], reason)
    if picture in deck.art and not read_name(_label(name, emoji))[1]:
        new = replace(new, art={**new.art, named: deck.art[picture]})
    return new


def titled(deck: Deck, name: str) -> Deck:
    name = tidy(name)
    if not 0 < len(name) <= NAME_LIMIT:
        raise BadInput(f"A deck’s name has 1 to {NAME_LIMIT} characters.")
    if name == built_in_deck().name:
        raise BadInput(f"“{name}” is the name of our own deck. Choose another.")
    return replace(deck, name=name)


def suggested_art(words: str) -> dict[str, tuple[str, str]]:
    """Emojis whose English names have these words, the closest first, with name and art code."""
    wanted = fold(words)
    found = [each for each in _emojis() if len(wanted) > 1 and f" {wanted}" in f" {each[0]}"]
    found.sort(key=lambda each: (wanted not in each[0].split(), len(each[0])))
    return {emoji: (name, code) for name, emoji, code in found[:MOST_SUGGESTED]}


def _label(name: str, emoji: str) -> str:
    """As a deck file writes it: the emoji, then the name."""
    if not (emoji := tidy(emoji)):
        return name
    rest, code = read_name(emoji)
    if code and rest == emoji:
        return f"{emoji} {name}"
    if suggested := suggested_art(emoji):
        return f"{next(iter(suggested))} {name}"
    raise BadInput(f"There is no art for “{emoji}”. Give one emoji, another word, or nothing.")


@cache
def _emojis() -> list[tuple[str, str, str]]:
    """Each single character that has art: its Unicode name, itself and its code."""
    letters = map(chr, [*range(0x2300, 0x2C00), *range(0x1F300, 0x1FB00)])
    named = [(unicodedata.name(letter, "").lower(), letter) for letter in letters]
    return [(name, letter, code) for name, letter in named if (code := read_name(letter)[1])]
