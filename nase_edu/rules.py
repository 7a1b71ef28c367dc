"""The rulebook of Inspektor Nase, a game by Reinhard Staupe.

A game is a value that never changes. Each move (deal, roll, place, eliminate) returns the next
game, or raises `IllegalMove` and leaves you with the game you had.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Literal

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


def require(condition: object, rule: str) -> None:
    if not condition:
        raise IllegalMove(rule)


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
        require(2 <= count <= 5, f"The game is for 2 to 5 players, not {count}.")
        require(all(name.strip() for name in self.players), "Every player needs a name.")
        require(len(set(self.players)) == count, "No two players may have the same name.")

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
        require(len(cards) == ROW, f"A round has {ROW} cards, not {len(cards)}.")
        spent = self.spent_cards
        for picture in cards:
            require(picture in self.box.card_of, f"There is no picture “{picture}” in the deck.")
            card = self.box.card_of[picture]
            sides = f" (its sides are {' and '.join(card)})" if len(card) > 1 else ""
            require(card not in spent, f"The card “{picture}” is used twice{sides}.")
            spent.add(card)
        require(target in cards, f"The target “{target}” is not one of the round's cards.")
        return replace(self, rounds=(*self.rounds, Round(tuple(cards), target)))

    def roll(self, symbols: Sequence[Symbol]) -> Game:
        """Roll five dice: any five at first, then the four unchosen and one from the pool."""
        self._expect("roll")
        require(len(symbols) == ROLLED, f"A roll has {ROLLED} dice, not {len(symbols)}.")
        placed, showing = self.placed_dice, dict[Die, Symbol]()
        for symbol in symbols:
            require(symbol in self.box.die_of, f"There is no symbol “{symbol}” on the dice.")
            die = self.box.die_of[symbol]
            require(die not in showing, f"“{showing.get(die)}” and “{symbol}” are on one die.")
            require(die not in placed, f"“{symbol}” is on a die already placed this round.")
            showing[die] = symbol
        for die in self.kept_dice:
            require(die in showing, f"The unchosen die ({', '.join(die)}) must be rolled again.")
        return self._with_turns(*self.round.turns, Turn(tuple(symbols)))

    def place(self, clue: Symbol) -> Game:
        """The Inspector sets one die apart as the clue."""
        self._expect("place")
        require(clue in self.turn.roll, f"The clue “{clue}” was not rolled.")
        return self._with_turns(*self.round.turns[:-1], replace(self.turn, clue=clue))

    def eliminate(self, card: Picture) -> Game:
        """The team turns one card: a point if it is safe, the round's end if it is the target."""
        self._expect("eliminate")
        require(card in self.round.cards, f"“{card}” is not one of the round's cards.")
        require(card in self.round.table, f"“{card}” has already been eliminated.")
        return self._with_turns(*self.round.turns[:-1], replace(self.turn, eliminated=card))

    def _with_turns(self, *turns: Turn) -> Game:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, turns=turns)))

    def _expect(self, move: Move) -> None:
        due = self.next_move
        if move == due:
            return
        if move == "deal":
            require(due, f"The game is over after {ROUNDS} rounds.")
            raise IllegalMove("New cards are dealt only when the round before is over.")
        require(self.rounds, "Five cards must be dealt first.")
        if self.round.over:
            fell = self.round.target in self.round.eliminated
            cause = "the target was eliminated" if fell else "only the target is left"
            raise IllegalMove(f"The round is over: {cause}.")
        raise IllegalMove(f"A turn goes roll, place, eliminate: it is time to {due}, not {move}.")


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
