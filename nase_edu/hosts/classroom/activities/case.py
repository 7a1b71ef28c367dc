"""The class plays the game: roll, vote, discuss, vote again, reveal, eliminate."""

from dataclasses import replace
from functools import partial
from typing import Self

from nase_edu.games.referee import choose_clue, roll_dice
from nase_edu.hosts.classroom.activities.base import ONWARD, Context, Move, Role, Scene
from nase_edu.hosts.classroom.activities.case_scenes import scene
from nase_edu.hosts.classroom.activities.case_state import COMPUTER, CaseState
from nase_edu.model.inference import position_at
from nase_edu.rules import Picture, Symbol, deal_at_random, require
from nase_edu.support.language import tr

DEALS_TO_TRY = 40
OBVIOUS_FIT = 3


class Case(CaseState, frozen=True, kw_only=True, tag="case"):
    def scene(self, context: Context, role: Role) -> Scene:
        return scene(self, context, role)

    def moves(self, context: Context) -> list[Move]:
        roll = Move(tr("Roll the dice"), partial(self.rolled, context))
        reveal = self.move(tr("Reveal the chances"), phase="reveal")
        match self.phase:
            case "dealt":
                return [roll, *self._seating(context)]
            case "place":
                pupil = context.votes.pupils[self.inspector]
                stand_in = Move(tr("Let the computer choose"), partial(self._clued, context))
                waiting = Move(tr("Waiting for {name}…", name=pupil.name), does="wait")
                return [stand_in] if pupil.removed else [waiting, stand_in]
            case "vote":
                return [self.move(tr("Show the votes"), phase="discuss")]
            case "discuss":
                again = self.move(tr("Vote again"), phase="revote", twice=(*self.twice, self.now))
                return [again, reveal] if self.discussion_due(context) else [reveal, again]
            case "revote":
                return [reveal]
            case "reveal":
                return self._eliminations(context)
            case "turned" if not self.round.over:
                return [roll]
            case "turned" | "numbers":
                another = [Move(tr("Play the next round"), partial(self.dealt, context))]
                numbers = [self.move(tr("Show the numbers"), phase="numbers")]
                more = not self.game(context).over
                return [ONWARD, *another * more, *numbers * (self.phase == "turned")]

    def _seating(self, context: Context) -> list[Move]:
        if self.inspector != COMPUTER:
            return [
                Move(tr("Let the computer be Inspector"), partial(self.seated, context, COMPUTER))
            ]
        present = [pupil.id for pupil in context.votes.present if pupil.id in context.online]
        fresh = [id for id in present if id not in self.inspectors] or present
        if not fresh:
            return []
        pupil = context.rng("Inspector", self.id, len(self.rounds)).choice(fresh)
        return [Move(tr("Let a pupil be Inspector"), partial(self.seated, context, pupil))]

    def _eliminations(self, context: Context) -> list[Move]:
        leaders = self.leaders(context)
        cards = leaders or self.round.table
        moves = [
            Move(
                tr("Eliminate {card}", card=context.deck.noun(card)),
                partial(self._without, context, card),
            )
            for card in cards
        ]
        if len(cards) == 1:
            return moves
        lot = context.rng("tie", self.id, self.now).choice(moves)
        return [replace(lot, label=tr("A tie: draw lots") if leaders else tr("Draw lots")), *moves]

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
        require(
            self.phase == "dealt", tr("The Inspector can change only before a round's first roll.")
        )
        earlier = self.but(rounds=self.rounds[:-1], inspectors=self.inspectors[:-1])
        return earlier.dealt(context, inspector)

    def rolled(self, context: Context) -> Self:
        rng = context.rng("roll", self.id, self.now, self.round.cards)
        game = roll_dice(context.deck, self.game(context), self.manner(context), rng)
        case = self.but(rounds=game.rounds, phase="place")
        return case._clued(context) if self.inspector == COMPUTER else case

    def placed(self, context: Context, clue: Symbol) -> Self:
        return self.but(rounds=self.game(context).place(clue).rounds, phase="vote")

    def _clued(self, context: Context) -> Self:
        position, rule = position_at(context.deck, self.round), self.manner(context).model
        rng = context.rng("clue", self.id, self.now, self.round.cards)
        return self.placed(context, choose_clue(position, self.round.target, rule, rng))

    def _without(self, context: Context, card: Picture) -> Self:
        return self.but(rounds=self.game(context).eliminate(card).rounds, phase="turned")
