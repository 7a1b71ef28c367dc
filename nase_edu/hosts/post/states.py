"""A deal has its rolls and clues fixed, so every state a reader can reach is worked out here.

A state is {cards, ...}. Until the round is over it also has the turn's beliefs and bits, and
`moves`: for each place in the row, what eliminating that card brings and which state is `next`.
"""

from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from math import log2
from random import Random
from typing import TypedDict

from nase_edu.analysis.account import mistake, par
from nase_edu.analysis.turns import STAGES, Evidence, ExplainedTurn
from nase_edu.deck import Deck
from nase_edu.figures.table.debrief import debrief_of, debrief_turn
from nase_edu.figures.table.live_table import outcome
from nase_edu.figures.table.sentences import move_story, unchosen_story
from nase_edu.figures.table.table import cards_view, dice_view, round_view
from nase_edu.games.records import Manner, Record
from nase_edu.games.referee import choose_clue
from nase_edu.hosts.post.assets import to_json
from nase_edu.model.inference import entropy, even, position_at
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.rules import ROW, Game, Picture, Round, deal_at_random, roll_at_random
from nase_edu.support import Json
from nase_edu.support.words import percent, signed

ASK = "Which card is NOT mine?"


class Bits(TypedDict):
    """What one source told in a turn. Its bar's track is the doubt at the start of the round."""

    label: str
    gain: float
    left: float  # of the track
    width: float


def fair_game(deck: Deck, inspector: Inspector, rng: Random) -> tuple[Round, ...]:
    """Five random rounds, each with all four clues.

    One run of clues serves every reader, because `tickets` ignores which cards are left.
    """
    game = Game(deck.box)
    while not game.over:
        game = deal_at_random(game, rng)
        target = game.round.target
        for card in game.round.cards:
            if card != target:
                game = roll_at_random(game, rng)
                clue = choose_clue(position_at(deck, game.round), target, inspector, rng)
                game = game.place(clue).eliminate(card)
    return game.rounds


def played(deal: Round, *cards: Picture) -> Round:
    """The deal after these eliminations."""
    turns = (replace(turn, eliminated=card) for turn, card in zip(deal.turns, cards, strict=False))
    return replace(deal, turns=tuple(turns))


def name_for(*deals: Round) -> str:
    """For a link. It follows the content, so an old link never opens a different deal."""
    content = [[d.cards, d.target, [(turn.roll, turn.clue) for turn in d.turns]] for d in deals]
    return "game-" * (len(deals) > 1) + sha256(to_json(content).encode()).hexdigest()[:8]


class States:
    """Every state of one deal. Orders of play that give the same numbers share a state."""

    def __init__(
        self, deck: Deck, inspector: Inspector, deal: Round, accounted: bool = False
    ) -> None:
        """Only a whole game needs to be `accounted` for, which is slow."""
        self._accounted = accounted
        self.deck, self.inspector, self.deal = deck, inspector, deal
        self._clues = [str(turn.clue) for turn in deal.turns]
        self._evidence: dict[frozenset[Picture], Evidence] = {}
        self._states: list[Json] = []
        self._numbers: dict[str, int] = {}
        self._seen: dict[object, int] = {}
        self._words: dict[object, Json] = {}  # slow to write, and the same for many orders of play
        self._start = self._state((), even([True] * ROW))

    def to_dict(self) -> Json:
        deal, manner = self.deal, Manner(sharpness=float(self.inspector.sharpness))
        won = played(deal, *(card for card in deal.cards if card != deal.target))
        record = Record(self.deck, Game(self.deck.box, ("You", "Computer"), (won,)), (manner,))
        return {
            "name": name_for(deal),
            "record": record.to_dict(),  # the page fills in the reader's own eliminations
            "rolls": [dice_view(self.deck, turn.roll, turn.clue) for turn in deal.turns],
            "prompt": f"One of these cards is mine. My clue is {self._clues[0]}. {ASK}",
            "start": self._start,
            "states": self._states,
            "debrief": debrief_of(deal.target, []),
            "par": self._accounted and round(par(self.deck, deal.cards, self.inspector), 7),
        }

    def _state(self, out: tuple[Picture, ...], before: Array) -> int:
        # To the last bit, since a tie such as 12.5% must round as it does in `nase explain`.
        key = frozenset(out), before.tobytes()
        if key not in self._seen:
            turns = self._turns(out, before)
            turn = next(iter(turns.values()))
            beliefs = [[*turn.belief(stage).values()] for stage in STAGES[:-1]]
            chances = [[*map(percent, belief)] for belief in beliefs]
            doubts = [round(entropy(belief), 7) for belief in beliefs]
            alike = frozenset(out), to_json([chances, doubts])
            if alike not in self._words:
                self._words[alike] = self._in_words(turns)
            words = self._words[alike]
            state = words["state"] | {
                "cards": cards_view(self.deal.cards, out, turn.after_unchosen),
                "chances": chances,
                "bits": _bits(turn)[:-1],
                "moves": [
                    card in turns and self._move(turns[card]) | words["moves"][card]
                    for card in self.deal.cards
                ],
            }
            self._seen[key] = self._number(state)
        return self._seen[key]

    def _in_words(self, turns: dict[Picture, ExplainedTurn]) -> Json:
        """Of a turn's debrief, the chart's steps belong to the state, and the dice to the deal."""
        moves: Json = {}
        for card, turn in turns.items():
            told = dict(debrief_turn(turn, self.deal.target, self.inspector))
            steps, _ = told.pop("steps"), told.pop("dice")
            moves[card] = {"debrief": told, "unchosen": unchosen_story(turn)}
        return {"state": {"steps": steps}, "moves": moves}

    def _turns(self, out: tuple[Picture, ...], before: Array) -> dict[Picture, ExplainedTurn]:
        """The turn as it is explained after each possible move."""
        if frozenset(out) not in self._evidence:
            position = replace(position_at(self.deck, self.deal, len(out)), eliminated=out)
            evidence = Evidence(position, self._clues[len(out)], self.inspector)
            self._evidence[frozenset(out)] = evidence
        return {
            card: self._evidence[frozenset(out)].explain(before, card, card != self.deal.target)
            for card in self.deal.cards
            if card not in out
        }

    def _move(self, turn: ExplainedTurn) -> Json:
        out = (*turn.position.eliminated, turn.eliminated)
        now = played(self.deal, *out)
        if now.over:
            prompt = outcome(now)
            following = self._number({"cards": round_view(self.deck, now)["cards"]})
        else:
            prompt = f"Safe: not {turn.eliminated}! My next clue is {self._clues[len(out)]}. {ASK}"
            following = self._state(out, turn.after_elimination)
        earlier = self._clues[: len(out) - 1]
        return {
            "next": following,
            "prompt": prompt,
            "points": int(turn.safe),
            "story": move_story(turn),
            "bits": _bits(turn)[-1],
            "mistake": self._accounted and round(mistake(turn, earlier), 7),
        }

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
