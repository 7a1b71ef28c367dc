"""The rulebook of Inspektor Nase, a game by Reinhard Staupe.

A game is a value that never changes. Each move (deal, roll, place, eliminate) returns the next
game, or raises `IllegalMove` and leaves you with the game you had.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Literal

from nase_edu.support.language import english, tr

Symbol = str
Picture = str
Die = tuple[Symbol, ...]  # its six faces
Card = tuple[Picture, ...]  # its one or two sides
Move = Literal["deal", "roll", "place", "eliminate"]

DICE, FACES, ROLLED = 8, 6, 5
ROUNDS, ROW = 5, 5
TURNS = ROW - 1
TOP_SCORE = ROUNDS * TURNS

RANKS = {  # the least score that earns each rank
    0: english("Clueless Snooper"),
    12: english("Cadet"),
    13: english("Constable"),
    14: english("Police Chief"),
    15: english("Investigator"),
    16: english("FBI Agent"),
    17: english("Code Breaker"),
    18: english("International Spy"),
    19: english("Investigative Genius"),
    20: english("Master Detective"),
}


class IllegalMove(ValueError):
    """A move that breaks a rule. The message says which."""


def require(condition: object, rule: str, /, **gaps: Any) -> None:
    """The rule is put into the reader's words only once it is broken, since that takes time."""
    if not condition:
        raise IllegalMove(tr(rule, **gaps))


def rank(score: int) -> str:
    require(0 <= score <= TOP_SCORE, f"A game scores 0 to {TOP_SCORE} points, not {score}.")
    return tr(RANKS[max(least for least in RANKS if least <= score)])


@dataclass(frozen=True)
class Box:
    """What a game is played with."""

    dice: tuple[Die, ...]
    cards: tuple[Card, ...]

    @cached_property
    def die_of(self) -> dict[Symbol, Die]:
        return {symbol: die for die in self.dice for symbol in die}

    @cached_property
    def card_of(self) -> dict[Picture, Card]:
        return {picture: card for card in self.cards for picture in card}


@dataclass(frozen=True)
class Turn:
    roll: tuple[Symbol, ...]
    clue: Symbol | None = None
    eliminated: Picture | None = None

    @property
    def unchosen(self) -> tuple[Symbol, ...]:
        return tuple(symbol for symbol in self.roll if symbol != self.clue)


@dataclass(frozen=True)
class Round:
    cards: tuple[Picture, ...]
    target: Picture
    turns: tuple[Turn, ...] = ()

    @property
    def eliminated(self) -> list[Picture]:
        return [turn.eliminated for turn in self.turns if turn.eliminated is not None]

    @property
    def table(self) -> tuple[Picture, ...]:
        """The cards still face up."""
        eliminated = self.eliminated
        return tuple(card for card in self.cards if card not in eliminated)

    @property
    def points(self) -> int:
        return sum(card != self.target for card in self.eliminated)

    @property
    def over(self) -> bool:
        return self.target in self.eliminated or self.points == TURNS


@dataclass(frozen=True)
class Game:
    box: Box
    players: tuple[str, ...] = ("Inspector", "Team")  # clockwise round the table
    rounds: tuple[Round, ...] = ()

    def __post_init__(self) -> None:
        count = len(self.players)
        require(2 <= count <= 5, english("The game is for 2 to 5 players, not {n}."), n=count)
        require(all(name.strip() for name in self.players), english("Every player needs a name."))
        require(len(set(self.players)) == count, english("No two players may have the same name."))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def turn(self) -> Turn:
        return self.round.turns[-1]

    @property
    def inspector(self) -> str:
        """This round's Inspector. The role passes clockwise."""
        return self.players[max(len(self.rounds) - 1, 0) % len(self.players)]

    @property
    def score(self) -> int:
        return sum(round.points for round in self.rounds)

    @property
    def next_move(self) -> Move | None:
        """What the rules call for now; None once the game is over."""
        if not self.rounds or self.round.over:
            return "deal" if len(self.rounds) < ROUNDS else None
        if not self.round.turns or self.turn.eliminated is not None:
            return "roll"
        return "place" if self.turn.clue is None else "eliminate"

    @property
    def over(self) -> bool:
        return self.next_move is None

    @property
    def spent_cards(self) -> set[Card]:
        """Cards that cannot be dealt again. A deck too small for a whole game is reshuffled."""
        if len(self.box.cards) < ROUNDS * ROW:
            return set()
        return {self.box.card_of[picture] for round in self.rounds for picture in round.cards}

    @property
    def placed_dice(self) -> list[Die]:
        return [self.box.die_of[turn.clue] for turn in self.round.turns if turn.clue is not None]

    @property
    def kept_dice(self) -> list[Die]:
        """The last turn's four unchosen dice, which are rolled again."""
        return [self.box.die_of[face] for face in self.turn.unchosen] if self.round.turns else []

    def deal(self, cards: Sequence[Picture], target: Picture) -> Game:
        """Lay five cards in a row. The Inspector alone knows which is the target."""
        self._expect("deal")
        count = len(cards)
        require(count == ROW, english("A round has {row} cards, not {n}."), row=ROW, n=count)
        spent = self.spent_cards
        for picture in cards:
            unknown = english("There is no picture “{name}” in the deck.")
            require(picture in self.box.card_of, unknown, name=picture)
            card = self.box.card_of[picture]
            twice = (
                english("The card “{name}” is used twice (its sides are {front} and {back}).")
                if len(card) > 1
                else english("The card “{name}” is used twice.")
            )
            require(card not in spent, twice, name=picture, front=card[0], back=card[-1])
            spent.add(card)
        absent = english("The target “{card}” is not one of the round's cards.")
        require(target in cards, absent, card=target)
        return replace(self, rounds=(*self.rounds, Round(tuple(cards), target)))

    def roll(self, symbols: Sequence[Symbol]) -> Game:
        """Roll five dice: any five at first, then the four unchosen and one from the pool."""
        self._expect("roll")
        count = len(symbols)
        require(count == ROLLED, english("A roll has {dice} dice, not {n}."), dice=ROLLED, n=count)
        placed, showing = self.placed_dice, dict[Die, Symbol]()
        for symbol in symbols:
            unknown = english("There is no symbol “{name}” on the dice.")
            require(symbol in self.box.die_of, unknown, name=symbol)
            die = self.box.die_of[symbol]
            twice = english("“{first}” and “{second}” are on one die.")
            require(die not in showing, twice, first=showing.get(die), second=symbol)
            out = english("“{name}” is on a die already placed this round.")
            require(die not in placed, out, name=symbol)
            showing[die] = symbol
        for die in self.kept_dice:
            left_out = english("The unchosen die ({faces}) must be rolled again.")
            require(die in showing, left_out, faces=", ".join(die))
        return self._with_turns(*self.round.turns, Turn(tuple(symbols)))

    def place(self, clue: Symbol) -> Game:
        """The Inspector sets one die apart as the clue."""
        self._expect("place")
        require(clue in self.turn.roll, english("The clue “{clue}” was not rolled."), clue=clue)
        return self._with_turns(*self.round.turns[:-1], replace(self.turn, clue=clue))

    def eliminate(self, card: Picture) -> Game:
        """The team turns one card: a point if it is safe, the round's end if it is the target."""
        self._expect("eliminate")
        absent = english("“{card}” is not one of the round's cards.")
        require(card in self.round.cards, absent, card=card)
        require(
            card in self.round.table, english("“{card}” has already been eliminated."), card=card
        )
        return self._with_turns(*self.round.turns[:-1], replace(self.turn, eliminated=card))

    def _with_turns(self, *turns: Turn) -> Game:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, turns=turns)))

    def _expect(self, move: Move) -> None:
        due = self.next_move
        if move == due:
            return
        if move == "deal":
            require(due, english("The game is over after {n} rounds."), n=ROUNDS)
            raise IllegalMove(tr("New cards are dealt only when the round before is over."))
        require(self.rounds, english("Five cards must be dealt first."))
        fell = self.round.target in self.round.eliminated
        require(not fell, english("The round is over: the target was eliminated."))
        require(not self.round.over, english("The round is over: only the target is left."))
        steps = {
            "roll": tr("roll", context="a step of a turn"),
            "place": tr("place", context="a step of a turn"),
            "eliminate": tr("eliminate", context="a step of a turn"),
        }
        rule = english("A turn goes roll, place, eliminate: it is time to {due}, not {move}.")
        raise IllegalMove(tr(rule, due=steps[str(due)], move=steps[move]))


def deal_at_random(game: Game, rng: Random) -> Game:
    spent = game.spent_cards
    cards = rng.sample([card for card in game.box.cards if card not in spent], ROW)
    row = [rng.choice(card) for card in cards]
    return game.deal(row, target=rng.choice(row))


def roll_at_random(game: Game, rng: Random) -> Game:
    game._expect("roll")
    kept, placed = game.kept_dice, game.placed_dice
    pool = [die for die in game.box.dice if die not in kept and die not in placed]
    dice = kept + rng.sample(pool, ROLLED - len(kept))
    return game.roll([rng.choice(die) for die in dice])
