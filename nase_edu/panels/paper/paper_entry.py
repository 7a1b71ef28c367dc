"""A game being copied from paper, one click at a time. The rules decide what may come next."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from nase_edu.deck import Deck
from nase_edu.rules import ROLLED, ROW, Die, Game, IllegalMove, require
from nase_edu.support.language import english, tr

Stage = Literal["card", "target", "roll", "place", "eliminate", "next", "over"]
NEXT = "next round"
BARRED = {  # by whether it is the card's back, and whether that was in an earlier round
    (False, False): english("“{side}” is already on the table."),
    (False, True): english("“{side}” was used in round {n}."),
    (True, False): english("“{side}” is on the back of “{card}”, which is already on the table."),
    (True, True): english("“{side}” is on the back of “{card}”, which was used in round {n}."),
}


@dataclass(frozen=True)
class Entry:
    game: Game
    clicks: tuple[str, ...] = ()  # all of them, from which the rest follows
    picked: tuple[str, ...] = ()  # the cards or symbols of a move that is not yet whole

    @property
    def stage(self) -> Stage:
        move = self.game.next_move
        if move != "deal":
            return move or "over"
        if self.game.rounds and not self.picked:
            return "next"
        return "target" if len(self.row) == ROW else "card"

    @property
    def row(self) -> tuple[str, ...]:
        """The cards picked so far. After the first round, they follow a click on "next"."""
        return self.picked[bool(self.game.rounds) :]

    @property
    def choices(self) -> list[str]:
        game, box = self.game, self.game.box
        match self.stage:
            case "card":
                spent = game.spent_cards | {box.card_of[picture] for picture in self.row}
                return [picture for picture, card in box.card_of.items() if card not in spent]
            case "target":
                return list(self.row)
            case "roll":
                return [symbol for die in box.dice if self._may_join_roll(die) for symbol in die]
            case "place":
                return list(game.turn.roll)
            case "eliminate":
                return list(game.round.table)
            case "next":
                return [NEXT]
            case "over":
                return []

    def barred(self, deck: Deck) -> dict[str, str]:
        """Why each picture that cannot be picked as a card cannot."""
        dealt = dict.fromkeys(self.row, 0)
        if self.game.spent_cards:
            for number, round in enumerate(self.game.rounds, 1):
                dealt |= dict.fromkeys(round.cards, number)
        return {
            side: tr(
                BARRED[side != picture, number > 0],
                side=deck.noun(side),
                card=deck.noun(picture),
                n=number,
            )
            for picture, number in dealt.items()
            for side in self.game.box.card_of[picture]
        }

    def click(self, name: str) -> "Entry":
        require(name in self.choices, english("“{name}” cannot be picked now."), name=name)
        game, picked = self.game, (*self.picked, name)
        match self.stage:
            case "target":
                game = game.deal(self.row, name)
            case "roll" if len(picked) == ROLLED:
                game = game.roll(picked)
            case "place":
                game = game.place(name)
            case "eliminate":
                game = game.eliminate(name)
        return Entry(game, (*self.clicks, name), picked if game is self.game else ())

    def replay(self, clicks: tuple[str, ...]) -> "Entry":
        entry = Entry(replace(self.game, rounds=()))
        for name in clicks:
            entry = entry.click(name)
        return entry

    def _may_join_roll(self, die: Die) -> bool:
        """Is there a legal roll with this die and those picked? Any face stands for its die."""
        begun = (*self.picked, die[0])
        others = [other[0] for other in self.game.box.dice if set(other).isdisjoint(begun)]
        for rest in combinations(others, ROLLED - len(begun)):
            try:
                self.game.roll((*begun, *rest))
            except IllegalMove:
                continue
            return True
        return False
