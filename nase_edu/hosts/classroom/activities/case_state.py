"""Where the class's game stands. `case_scenes` shows it, and `case` moves it on."""

from dataclasses import replace
from typing import Literal

from nase_edu.games.records import PERSON, Manner, Record
from nase_edu.hosts.classroom.activities.base import Activity, Context, Role
from nase_edu.hosts.classroom.polls import Choice, Poll, Pupil
from nase_edu.model.dealer import FAIR_SHARPNESS
from nase_edu.model.inspectors import SHARPNESS, Inspector
from nase_edu.model.teams import team_belief
from nase_edu.rules import Game, Picture, Round
from nase_edu.support.language import tr
from nase_edu.support.words import percent

COMPUTER = 0  # in place of a pupil's id

Phase = Literal["dealt", "place", "vote", "discuss", "revote", "reveal", "turned", "numbers"]
UNREVEALED = ("vote", "discuss", "revote")


class CaseState(Activity, frozen=True, kw_only=True):
    rounds: tuple[Round, ...] = ()
    inspectors: tuple[int, ...] = ()  # for each round
    phase: Phase = "dealt"
    twice: tuple[tuple[int, int], ...] = ()  # the rounds and turns, from 0, with a second vote
    stamped: bool = True  # the keys of its votes have a stamp of the cards

    @property
    def title(self) -> str:
        return tr("Play a round", context="a step of a class")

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
        setup = context.setup
        if self.inspectors[round] == COMPUTER:
            return Manner(setup.inspector, setup.sharpness, deals=setup.deals)
        # A pupil gets the rulebook's dice, and is no sharper because the computer's deals are fair.
        usual = setup.deals == "fair" and setup.sharpness == FAIR_SHARPNESS
        return Manner(PERSON, SHARPNESS if usual else setup.sharpness)

    def assumed(self, context: Context, round: int = -1) -> Inspector:
        return context.setup.assumed(self.manner(context, round))

    def record(self, context: Context) -> Record:
        manners = tuple(self.manner(context, round) for round in range(len(self.rounds)))
        return Record(context.deck, self.game(context), manners).finished()

    def role(self, pupil: Pupil) -> Role:
        return "inspector" if pupil.id == self.inspector and not self.round.over else "pupil"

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
        choices = tuple(
            Choice(card, percent(risk) == least, risk, called=context.deck.label(card))
            for card, risk in risks.items()
        )
        # After an undo, another deal, card or clue makes another question.
        path = context.stamp(round.cards) if self.stamped else ""
        path += "".join(str(turn.roll.index(str(turn.clue))) for turn in turns)
        path += "".join(str(round.cards.index(card)) for card in round.eliminated)
        key = f"{self.id}/{number}/{self.inspectors[number]}/{path}"
        question = tr("Round {round}, turn {turn}", round=number + 1, turn=count + 1)
        ballots = (1, 2) if (number, count) in self.twice else (1,)
        return [Poll(f"{key}/{ballot}", "round", question, choices, ballot) for ballot in ballots]

    def leaders(self, context: Context) -> list[Picture]:
        """The cards with most votes, if any. A second vote outranks the first, unless empty."""
        polls = self.ballots(context, *self.now)
        tally = context.votes.tally(polls[-1] if context.votes.total(polls[-1]) else polls[0])
        return [card for card in tally if 0 < tally[card] == max(tally.values())]

    def discussion_due(self, context: Context) -> bool:
        """A lesson has time for one second vote a round: at the first turn with a disagreement."""
        tally = context.votes.tally(self.ballots(context, *self.now)[0])
        split = sum(votes > 0 for votes in tally.values()) > 1
        return split and all(round != self.now[0] for round, _ in self.twice)
