"""The chance that an Inspector would have chosen as people did, for many choices at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import e

import numpy as np

from nase_edu.deck import Deck, title_of
from nase_edu.games.choices import Choice
from nase_edu.model.inference import Position
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.model.own import OwnRule
from nase_edu.rules import ROLLED, ROW
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, tr

NO_SYMBOL = english("There is no symbol “{name}” in the deck “{deck}”.")
NO_PICTURE = english("There is no picture “{name}” in the deck “{deck}”.")
RAFFLES = ("tickets", "thoughtful")  # the rules that have a sharpness


class Likelihood:
    """A class meets the same few positions, so each is worked out once."""

    def __init__(self, deck: Deck, choices: Sequence[Choice]) -> None:
        places: dict[object, int] = {}
        self._place = np.array([places.setdefault(it.position, len(places)) for it in choices], int)
        firsts = [choices[at] for at in np.unique(self._place, return_index=True)[1]]
        self._deck, self._positions = deck, firsts
        self.clues = np.array([each.roll.index(each.clue) for each in choices], int)
        symbols, pictures = _numbers(deck, firsts)
        self._targets = np.array([each.cards.index(each.target) for each in firsts], int)
        on_table = [[card in each.table for card in each.cards] for each in firsts]
        self._seen = (
            deck.fits[symbols[:, :, None], pictures[:, None, :]],
            deck.alphabet[symbols],
            np.array(on_table, bool).reshape(-1, ROW),
        )
        self.symbols = symbols[self._place]  # [choice, die], by their numbers in the deck
        self.targets = pictures[np.arange(len(firsts)), self._targets][self._place]

    def chances(self, inspector: Inspector) -> Array:
        """Each die's chance of being chosen: [choice, die]."""
        return np.asarray(self._chances(inspector)[self._place])

    def logs(self, inspector: Inspector, sharpnesses: Array) -> Array:
        """The natural logarithm of each clue's chance: [sharpness, choice]."""
        if inspector.rule not in RAFFLES or inspector.powers:
            each = (replace(inspector, sharpness=it) for it in sharpnesses.tolist())
            with np.errstate(divide="ignore"):
                return np.log([self._chances(it)[self._place, self.clues] for it in each])
        # At sharpness e, the logarithm of a die's tickets is the power that sharpness is raised to.
        tickets = self._of_target(replace(inspector, sharpness=e).tickets(*self._seen))
        powers = np.rint(np.log(tickets))
        hats, kinds = np.unique(np.sort(powers), axis=0, return_inverse=True)
        totals = (sharpnesses[:, None, None] ** hats).sum(axis=-1)
        held = np.outer(np.log(sharpnesses), powers[self._place, self.clues])
        return np.asarray(held - np.log(totals)[:, kinds[self._place]])

    def _chances(self, inspector: Inspector) -> Array:
        if not isinstance(inspector.rule, OwnRule):
            return self._of_target(inspector.chances(*self._seen))
        asked = [_position(self._deck, each).chances(inspector) for each in self._positions]
        return self._of_target(np.array(asked).reshape(-1, ROLLED, ROW))

    def _of_target(self, numbers: Array) -> Array:
        return np.asarray(numbers[np.arange(len(numbers)), :, self._targets])


def _numbers(deck: Deck, choices: Sequence[Choice]) -> tuple[Array, Array]:
    """The rolls and the cards, by their numbers in the deck, however they were capitalised."""
    symbol, picture = cache(deck.spell_symbol), cache(deck.spell_picture)
    rolls = [symbol(name) for each in choices for name in each.roll]
    cards = [picture(name) for each in choices for name in each.cards]
    for names, known, unknown, width in [
        (rolls, deck.box.die_of, NO_SYMBOL, ROLLED),
        (cards, deck.box.card_of, NO_PICTURE, ROW),
    ]:
        for at, name in enumerate(names):
            if name not in known:
                source = choices[at // width].source
                told = tr(unknown, name=name[:40], deck=title_of(deck))
                advice = tr("Give the deck that these clues were chosen with.")
                raise BadInput(f"{source}{': ' * bool(source)}{told} {advice}")
    symbols = deck.symbol_numbers(rolls).astype(int).reshape(-1, ROLLED)
    return symbols, deck.picture_numbers(cards).astype(int).reshape(-1, ROW)


def _position(deck: Deck, choice: Choice) -> Position:
    cards = tuple(map(deck.spell_picture, choice.cards))
    gone = tuple(deck.spell_picture(card) for card in choice.cards if card not in choice.table)
    return Position(deck, cards, tuple(map(deck.spell_symbol, choice.roll)), gone)
