"""Moments of a game for working by hand: real cards, a legal roll and exact tickets."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from nase_edu.deck import Deck, built_in_deck
from nase_edu.model.inference import Position
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game, Picture, Symbol
from nase_edu.support.language import ENGLISH, tr
from nase_edu.teaching.exercises.cases import Cases

BY_HAND = Inspector(sharpness=Fraction(2))


def lesson_deck() -> Deck:
    """The English fits, so that lessons and exercises have the same numbers in every language."""
    return built_in_deck(ENGLISH)


@dataclass(frozen=True)
class WorkedTurn:
    cards: tuple[Picture, ...]
    roll: tuple[Symbol, ...]
    clue: Symbol
    inspector: Inspector = BY_HAND

    @cached_property
    def position(self) -> Position:
        return Position(lesson_deck(), self.cards, self.roll)

    @cached_property
    def hats(self) -> dict[Picture, dict[Symbol, Fraction]]:
        """Each symbol's tickets, if each card were the target."""
        columns = self.position.tickets(self.inspector).T
        return {
            card: dict(zip(self.roll, column, strict=True))
            for card, column in zip(self.cards, columns, strict=True)
        }

    def held(self, card: Picture) -> Fraction:
        """The clue's tickets."""
        return self.hats[card][self.clue]

    def total(self, card: Picture) -> Fraction:
        return sum(self.hats[card].values(), Fraction(0))

    def chance(self, card: Picture) -> Fraction:
        return self.held(card) / self.total(card)

    def counted(self, card: Picture) -> str:
        """The clue's chance as it is counted, without cancelling."""
        return f"{self.held(card)}/{self.total(card)}"

    def cases(self, *priors: Fraction) -> Cases:
        """Counting for the first card. With no priors, the cards start equally likely."""
        noun = built_in_deck().noun
        return Cases(
            stories=tuple(
                tr("the secret card is {card:the}", card=noun(card)) for card in self.cards
            ),
            seen=tr("the clue is {clue:the}", clue=noun(self.clue)),
            priors=priors or (Fraction(1, len(self.cards)),) * len(self.cards),
            chances=tuple(map(self.chance, self.cards)),
            noun=tr("rounds", context="counted"),
        )

    def turned(self, old: Symbol, new: Symbol) -> Self:
        return replace(self, roll=tuple(new if each == old else each for each in self.roll))


def sample_game() -> Game:
    """One round, won, which opens with the course's worked example."""
    game = Game(built_in_deck().box).deal(["rabbit", "carrot", "kite", "owl", "cake"], "carrot")
    game = game.roll(["leaf", "paw", "bowl", "sun", "anchor"]).place("leaf").eliminate("rabbit")
    game = game.roll(["paw", "bowl", "fish", "eye", "wind"]).place("eye").eliminate("kite")
    game = game.roll(["apple", "bed", "bell", "egg", "tree"]).place("tree").eliminate("cake")
    return game.roll(["road", "flower", "book", "egg", "wood"]).place("flower").eliminate("owl")
