"""Every state of a deal that a reader can reach, worked out beforehand.

A state is {cards, ...}. Until the round is over it also has the turn's `dice`, and `moves`: for
each place in the row, what eliminating that card brings and which state is `next`.
"""

from itertools import pairwise
from math import log2
from typing import TypedDict

from nase_edu.analysis.account import mistake, par
from nase_edu.analysis.turns import STAGES, Evidence, ExplainedTurn
from nase_edu.deck import Deck
from nase_edu.figures.table.debrief import debrief_of, debrief_turn
from nase_edu.figures.table.sentences import model_story, move_story, unchosen_story
from nase_edu.figures.table.table import cards_view, round_view
from nase_edu.figures.table.voice import Voice
from nase_edu.games.records import Record
from nase_edu.hosts.post.assets import to_json
from nase_edu.hosts.post.deals import Deal, name_for
from nase_edu.model.inference import entropy, even, position_at
from nase_edu.model.inspectors import Array
from nase_edu.rules import ROW, Game, Picture
from nase_edu.support import Json
from nase_edu.support.words import percent, signed


class Bits(TypedDict):
    """What one source told in a turn. Its bar's track is the doubt at the start of the round."""

    label: str
    gain: float
    left: float  # of the track
    width: float


class States:
    """Orders of play that give the same dice and the same numbers share a state."""

    def __init__(self, deck: Deck, deal: Deal, in_a_game: bool = False) -> None:
        """A round of a game has its par and mistakes. A single round has its bits instead."""
        self.deck, self.deal, self._in_a_game = deck, deal, in_a_game
        self._inspector, self._target = deal.manner.model, deal.round.target
        self._states: list[Json] = []
        self._numbers: dict[str, int] = {}
        self._seen: dict[object, int] = {}
        self._words: dict[object, Json] = {}  # slow to write, and the same for many orders of play
        self._begun = deal.begun(deck)
        self._start = self._state(self._begun, even([True] * ROW))

    def to_dict(self) -> Json:
        deck, deal, cards = self.deck, self.deal, self.deal.round.cards
        game = Game(deck.box, ("You", "Computer"), (deal.played_safely(deck),))
        expected = self._in_a_game and par(deck, cards, self._inspector, deals=deal.manner.deals)
        return {
            "name": name_for(deal),
            "record": Record(deck, game, (deal.manner,)).to_dict(),  # the page gives it its turns
            "model": model_story(self._inspector),
            "said": Voice().about(deck, self._begun.round, deal.earlier),
            "start": self._start,
            "states": self._states,
            "debrief": debrief_of(deck.noun(self._target), []),
            "par": round(expected, 7),
        }

    def _state(self, game: Game, before: Array) -> int:
        at, now = position_at(self.deck, game.round), game.turn
        place = frozenset(at.eliminated), tuple((it.roll, it.clue) for it in game.round.turns)
        # To the last bit, since a tie such as 12.5% must round as it does in `nase explain`.
        key = place, before.tobytes()
        if key not in self._seen:
            evidence = Evidence(at, str(now.clue), self._inspector, self.deal.manner.deals)
            turns = {
                it: evidence.explain(before, it, it != self._target) for it in game.round.table
            }
            turn = next(iter(turns.values()))
            beliefs = [[*turn.belief(stage).values()] for stage in STAGES[:-1]]
            chances = [[*map(percent, belief)] for belief in beliefs]
            alike = place, to_json([chances, [round(entropy(belief), 7) for belief in beliefs]])
            if alike not in self._words:
                self._words[alike] = self._in_words(turns)
            words = self._words[alike]
            state = {
                "cards": cards_view(self.deck, at.cards, at.eliminated, turn.after_unchosen),
                "dice": words["dice"],
                "told": words["shared"],
                "moves": [
                    card in turns and self._move(game, turns[card]) | {"told": words["own"][card]}
                    for card in at.cards
                ],
            }
            if not self._in_a_game:
                state |= {"chances": chances, "bits": _bits(turn)[:-1]}
            self._seen[key] = self._number(state)
        return self._seen[key]

    def _in_words(self, turns: dict[Picture, ExplainedTurn]) -> Json:
        """The turn's debrief after each move. The parts that no move changes are given once."""
        told = {
            card: dict(debrief_turn(turn, self._target, self._inspector))
            for card, turn in turns.items()
        }
        first, *others = told.values()
        shared = {key: part for key, part in first.items() if all(it[key] == part for it in others)}
        own = {card: {key: it[key] for key in it if key not in shared} for card, it in told.items()}
        return {"dice": shared.pop("dice"), "shared": shared, "own": own}

    def _move(self, game: Game, turn: ExplainedTurn) -> Json:
        clues = [str(earlier.clue) for earlier in game.round.turns[:-1]]
        game = game.eliminate(turn.eliminated)
        if game.round.over:
            following = self._number({"cards": round_view(self.deck, game.round)["cards"]})
        else:
            game = self.deal.next_turn(self.deck, game)
            following = self._state(game, turn.after_elimination)
        said = Voice().about(self.deck, game.round, self.deal.earlier)
        move: Json = {"next": following, "said": said, "points": int(turn.safe)}
        if self._in_a_game:
            return move | {"mistake": round(mistake(turn, clues), 7)}
        stories = {"story": move_story(turn), "unchosen": unchosen_story(turn)}
        return move | stories | {"bits": _bits(turn)[-1]}

    def _number(self, state: Json) -> int:
        number = self._numbers.setdefault(to_json(state), len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


def _bits(turn: ExplainedTurn) -> list[Bits]:
    """For the clue, the unchosen dice and the elimination."""
    doubts = [entropy([*turn.belief(stage).values()]) / log2(ROW) for stage in STAGES]
    return [
        Bits(
            label=signed(gain),
            gain=round(gain, 7),
            left=round(min(was, now), 3),
            width=round(abs(was - now), 3),
        )
        for gain, (was, now) in zip(turn.bits.values(), pairwise(doubts), strict=True)
    ]
