"""A teacher's decks, one of them open, and the changes that the explorer can make to them."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from nase_edu.deck import Deck, empty_deck, is_built_in, title_of
from nase_edu.deck.art_words import art_called, art_offered
from nase_edu.deck.built_in import built_in_decks
from nase_edu.deck.names import NAME_LIMIT, emoji_of, read_name
from nase_edu.deck.stored import deck_from_dict, deck_to_dict
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import tr

MOST_DECKS = 50


@dataclass(frozen=True, eq=False)
class OtherDecks:
    """The decks that are not open, the latest first."""

    decks: tuple[Deck, ...] = ()

    @cached_property
    def stored(self) -> list[Json]:  # made once, since every click saves the collection
        return list(map(deck_to_dict, self.decks))

    @cached_property
    def by_name(self) -> dict[str, Deck]:
        return {deck.name: deck for deck in self.decks}


@dataclass(frozen=True)
class DeckCollection:
    """No two of its decks have one name."""

    deck: Deck
    others: OtherDecks = OtherDecks()

    def to_dict(self) -> Json:
        return {"deck": deck_to_dict(self.deck), "others": self.others.stored}

    @staticmethod
    def from_dict(data: Json) -> "DeckCollection":
        decks: dict[str, Deck] = {}
        for stored in [data["deck"], *data["others"]]:
            deck = _named_apart(deck_from_dict(stored), decks)
            decks[deck.name] = deck
        first, *rest = decks.values()
        return DeckCollection(first, OtherDecks(tuple(rest)))

    def changed(self, deck: Deck) -> "DeckCollection":
        """The open deck, after a change."""
        return replace(self, deck=_named_apart(deck, self.others.by_name))

    def titled(self, name: str) -> "DeckCollection":
        name = tidy(name)
        if not 0 < len(name) <= NAME_LIMIT:
            raise BadInput(tr("A deck’s name has 1 to {most} characters.", most=NAME_LIMIT))
        if any(name in (ours.name, title_of(ours)) for ours in built_in_decks()):
            raise BadInput(tr("“{name}” is the name of our own deck. Choose another.", name=name))
        if name in self.others.by_name:
            raise BadInput(
                tr("You have another deck called “{name}”. Choose another name.", name=name)
            )
        return replace(self, deck=replace(self.deck, name=name))

    def opening(self, deck: Deck, home: Deck) -> "DeckCollection":
        """With this deck open. The one that was open is kept, if it holds any work."""
        worked_on = not (is_copy(self.deck, home) or is_copy(self.deck, empty_deck()))
        kept = [self.deck] * worked_on + list(self.others.decks)
        if deck not in kept:  # a file that is loaded twice is one deck
            deck = next((each for each in kept if is_copy(each, deck)), deck)
        others = OtherDecks(tuple(each for each in kept if each is not deck))
        if len(others.decks) >= MOST_DECKS and deck not in kept:
            raise BadInput(
                tr("There is room for {most} decks. Download one, and delete it.", most=MOST_DECKS)
            )
        return DeckCollection(deck, others).changed(deck)

    def without_open(self, home: Deck) -> "DeckCollection":
        first, *rest = self.others.decks or [home]
        return DeckCollection(first, OtherDecks(tuple(rest)))


def is_copy(deck: Deck, original: Deck) -> bool:
    """The same in all but a number after its name."""
    if is_built_in(deck) and is_built_in(original):
        return True
    if not re.fullmatch(rf"{re.escape(original.name)}( \d+)?", deck.name):
        return False
    facts = ("box", "links", "reasons", "art")
    return all(getattr(deck, fact) == getattr(original, fact) for fact in facts)


def label(name: str, emoji: str) -> str:
    """As a deck file writes it: the emoji, then the name. An English word may stand for it."""
    if not (emoji := tidy(emoji)):
        return name
    rest, code = read_name(emoji)
    if code and rest == emoji:
        return f"{emoji} {name}"
    if code := art_called(emoji):
        return f"{emoji_of(code)} {name}"
    cure = (
        tr("Pick one of the drawings offered, another word, or nothing.")
        if art_offered(emoji)
        else tr("Give one emoji, another word, or nothing.")
    )
    raise BadInput(tr("There is no art for “{word}”. {cure}", word=emoji, cure=cure))


def _named_apart(deck: Deck, taken: Container[str]) -> Deck:
    if deck.name not in taken:
        return deck
    names = (f"{deck.name} {number}" for number in count(2))
    return replace(deck, name=next(name for name in names if name not in taken))
