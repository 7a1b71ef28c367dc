"""A deck inside a learner's saved work."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from nase_edu.deck.built_in import built_in_deck
from nase_edu.deck.deck import TOP_FIT, Deck
from nase_edu.deck.edit import assemble, own_reasons
from nase_edu.rules import DICE, FACES, Box
from nase_edu.support import Json
from nase_edu.support.files import fold


def deck_to_dict(deck: Deck) -> Json:
    """All of a deck. Its files cannot hold two-sided cards, or fewer than five."""
    return {
        "name": deck.name,
        "dice": deck.box.dice,
        "cards": deck.box.cards,
        "fits": deck.fits.T.tolist(),
        "reasons": [[*link, why] for link, why in own_reasons(deck).items()],
        "art": dict(deck.art),
        "die_art": dict(deck.die_art),
        "warnings": deck.warnings,
        "ours": sorted(deck.ours),
    }


def deck_from_dict(data: Json) -> Deck:
    def names(key: str) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(str, group)) for group in data[key])

    box = Box(names("dice"), names("cards"))
    links = {
        (symbol, picture): fit
        for picture, fits in zip(box.card_of, data["fits"], strict=True)
        for symbol, fit in zip(box.die_of, fits, strict=True)
        if fit
    }
    if list(map(len, box.dice)) != [FACES] * DICE or set(links.values()) - {*range(TOP_FIT + 1)}:
        raise ValueError("not a deck")
    reasons = {(symbol, picture): str(why) for symbol, picture, why in data["reasons"]}
    art, die_art = (
        {fold(name): code for name, code in data[key].items()} for key in ("art", "die_art")
    )
    deck = assemble(
        str(data["name"]), box, links, reasons, art, die_art, our_names(box, data.get("ours"))
    )
    return replace(deck, warnings=tuple(map(str, data["warnings"])))


def our_names(box: Box, stored: Iterable[str] | None) -> frozenset[str]:
    """Where they were not stored, the cards tell: only the built-in deck's have two sides."""
    if stored is None:
        stored = chain(*box.dice, *box.cards) if any(card[1:] for card in box.cards) else ()
    return built_in_deck().ours.intersection(stored)
