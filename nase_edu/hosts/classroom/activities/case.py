"""The class plays the game: roll, vote, discuss, vote again, reveal, eliminate."""

from dataclasses import replace
from functools import partial
from typing import Literal, Self

from nase_edu.games.records import PERSON, Manner, Record
from nase_edu.games.referee import choose_clue
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.hosts.classroom.activities.case_scenes import scene
from nase_edu.hosts.classroom.polls import Choice, Poll, Pupil
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Game, Picture, Round, Symbol, deal_at_random, require, roll_at_random
from nase_edu.support.words import percent

COMPUTER = 0  # in place of a pupil's id
DEALS_TO_TRY = 40
OBVIOUS_FIT = 3

Phase = Literal["dealt", "place", "vote", "discuss", "revote", "reveal", "turned"]
UNREVEALED = ("vote", "discuss", "revote")


class Case(Activity, frozen=True, kw_only=True, tag="case"):
    rounds: tuple[Round, ...] = ()
    inspectors: tuple[int, ...] = ()  # for each round
    phase: Phase = "dealt"
    twice: tuple[tuple[int, int], ...] = ()  # the rounds and turns, from 0, with a second vote

    @property
    def title(self) -> str:
        return "Play a round"

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def inspector(self) -> int:
        return self.inspectors[-1]

    @property
    def now(self) -> tuple[int, int]:
        return len(self.rounds) - 1, len(self.round.turns) - 1

    def game(self, context: Context) -> Game:
        return Game(context.deck.box, ("Inspector", "Class"), self.rounds)

    def manner(self, context: Context, round: int = -1) -> Manner:
        rule = context.setup.inspector if self.inspectors[round] == COMPUTER else PERSON
        return Manner(rule, context.setup.sharpness)

    def assumed(self, context: Context, round: int = -1) -> Inspector:
        return context.setup.assumed(self.manner(context, round))

    def record(self, context: Context) -> Record:
        manners = tuple(self.manner(context, round) for round in range(len(self.rounds)))
        return Record(context.deck, self.game(context), manners).finished()

    def role(self, pupil: Pupil) -> Role:
        return "inspector" if pupil.id == self.inspector and not self.round.over else "pupil"

    def scene(self, context: Context, role: Role) -> Scene:
        return scene(self, context, role)

    def polls(self, context: Context) -> list[Poll]:
        return [
            poll
            for number, round in enumerate(self.rounds)
            for count, turn in enumerate(round.turns)
            if turn.clue is not None
            for poll in self.ballots(context, number, count)
        ]

    def closed_polls(self, context: Context) -> list[Poll]:
        hidden = self.ballots(context, *self.now) if self.phase in UNREVEALED else []
        return [poll for poll in self.polls(context) if poll not in hidden]

    def ballots(self, context: Context, number: int, count: int) -> list[Poll]:
        """The one or two votes of a turn: which card shall we eliminate?"""
        round = self.rounds[number]
        turns = (*round.turns[:count], replace(round.turns[count], eliminated=None))
        round = replace(round, turns=turns)
        belief = team_belief("all-dice", self.assumed(context, number), context.deck, round)
        risks = {card: float(belief[round.cards.index(card)]) for card in round.table}
        least = percent(min(risks.values()))  # cards that look equally safe count as equally safe
        choices = tuple(Choice(card, percent(risk) == least, risk) for card, risk in risks.items())
        # After an undo, another card or clue makes another question.
        path = "".join(str(turn.roll.index(str(turn.clue))) for turn in turns)
        path += "".join(str(round.cards.index(card)) for card in round.eliminated)
        key = f"{self.id}/{number}/{self.inspectors[number]}/{path}"
        question = f"Round {number + 1}, turn {count + 1}"
        ballots = (1, 2) if (number, count) in self.twice else (1,)
        return [Poll(f"{key}/{ballot}", "round", question, choices, ballot) for ballot in ballots]

    def leaders(self, context: Context) -> list[Picture]:
        """The cards with most votes, if any. A second vote outranks the first, unless empty."""
        polls = self.ballots(context, *self.now)
        tally = context.votes.tally(polls[-1] if context.votes.total(polls[-1]) else polls[0])
        return [card for card in tally if 0 < tally[card] == max(tally.values())]

    def moves(self, context: Context) -> list[Move]:
        roll = Move("Roll the dice", partial(self.rolled, context))
        reveal = self.move("Reveal the chances", phase="reveal")
        match self.phase:
            case "dealt":
                return [roll, *self._seating(context)]
            case "place":
                pupil = context.votes.pupils[self.inspector]
                stand_in = Move("Let the computer place it", partial(self._clued, context))
                waiting = Move(f"Waiting for {pupil.name}…", does="wait")
                return [stand_in] if pupil.removed else [waiting, stand_in]
            case "vote":
                return [self.move("Show the votes", phase="discuss")]
            case "discuss":
                again = self.move("Vote again", phase="revote", twice=(*self.twice, self.now))
                return [again, reveal] if self.discussion_due(context) else [reveal, again]
            case "revote":
                return [reveal]
            case "reveal":
                return self._eliminations(context)
            case "turned" if not self.round.over:
                return [roll]
            case "turned":
                another = Move("Play the next round", partial(self.dealt, context))
                return [ONWARD] if self.game(context).over else [ONWARD, another]

    def discussion_due(self, context: Context) -> bool:
        """A lesson has time for one second vote a round: at the first turn with a disagreement."""
        tally = context.votes.tally(self.ballots(context, *self.now)[0])
        split = sum(votes > 0 for votes in tally.values()) > 1
        return split and all(round != self.now[0] for round, _ in self.twice)

    def _seating(self, context: Context) -> list[Move]:
        if self.inspector != COMPUTER:
            return [Move("Let the computer be Inspector", partial(self.seated, context, COMPUTER))]
        present = [pupil.id for pupil in context.votes.present if pupil.id in context.online]
        fresh = [id for id in present if id not in self.inspectors] or present
        if not fresh:
            return []
        pupil = context.rng("Inspector", self.id, len(self.rounds)).choice(fresh)
        return [Move("Let a pupil be Inspector", partial(self.seated, context, pupil))]

    def _eliminations(self, context: Context) -> list[Move]:
        leaders = self.leaders(context)
        cards = leaders or self.round.table
        moves = [Move(f"Eliminate {card}", partial(self._without, context, card)) for card in cards]
        if len(cards) == 1:
            return moves
        lot = context.rng("tie", self.id, self.now).choice(moves)
        return [replace(lot, label="A tie: draw lots" if leaders else "Draw lots"), *moves]

    def dealt(self, context: Context, inspector: int = COMPUTER) -> Self:
        """With a new round. The computer's very first clue has an obvious link to some card.

        That test uses only what everyone sees, so the beliefs that follow are still exact.
        """
        for attempt in range(DEALS_TO_TRY):
            rng = context.rng("deal", self.id, len(self.rounds), inspector, attempt)
            rounds = deal_at_random(self.game(context), rng).rounds
            case = self.but(rounds=rounds, inspectors=(*self.inspectors, inspector), phase="dealt")
            if self.rounds or inspector != COMPUTER:
                break
            clue = str(case.rolled(context).round.turns[0].clue)
            if any(context.deck.fit(clue, card) >= OBVIOUS_FIT for card in case.round.cards):
                break
        return case

    def seated(self, context: Context, inspector: int) -> Self:
        """With another Inspector, and new cards, since the last one has seen the target."""
        require(self.phase == "dealt", "The Inspector can change only before a round's first roll.")
        earlier = self.but(rounds=self.rounds[:-1], inspectors=self.inspectors[:-1])
        return earlier.dealt(context, inspector)

    def rolled(self, context: Context) -> Self:
        rng = context.rng("roll", self.id, self.now, self.round.cards)
        case = self.but(rounds=roll_at_random(self.game(context), rng).rounds, phase="place")
        return case._clued(context) if self.inspector == COMPUTER else case

    def placed(self, context: Context, clue: Symbol) -> Self:
        return self.but(rounds=self.game(context).place(clue).rounds, phase="vote")

    def _clued(self, context: Context) -> Self:
        position, rule = position_at(context.deck, self.round), self.manner(context).model
        rng = context.rng("clue", self.id, self.now, self.round.cards)
        return self.placed(context, choose_clue(position, self.round.target, rule, rng))

    def _without(self, context: Context, card: Picture) -> Self:
        return self.but(rounds=self.game(context).eliminate(card).rounds, phase="turned")
