"""Runs a live game. The referee alone holds the target and the source of randomness."""

from dataclasses import asdict, dataclass, replace
from random import Random, SystemRandom
from typing import Any, Literal

from nase_edu.deck import Deck
from nase_edu.games.records import (
    NONE,
    PERSON,
    Manner,
    Own,
    Record,
    read_chips,
    read_rule,
    record_from_dict,
    written,
)
from nase_edu.model.dealer import check_deals, roll_fairly, usual_sharpness
from nase_edu.model.inference import Position, position_at
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.model.teams import TEAMS, choose_card, team_belief
from nase_edu.rules import Game, Picture, Symbol, deal_at_random, require, roll_at_random
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.language import english, tr
from nase_edu.upgrades.tables import upgraded_table

FORMAT = "nase-table/1"
SEATS = ("team", "inspector", "shared")
NAME_LIMIT = 40
ALONE = ("You", "Computer")  # in a record, the players of a game that had no shared screen

Phase = Literal["hand-over", "secret", "roll", "place", "eliminate", "round-over", "game-over"]


@dataclass(frozen=True)
class Setup:
    """Who sits where, and how the computer plays."""

    seat: str = "team"
    players: tuple[str, ...] = ()  # for a shared screen
    inspector: Any = "tickets"  # a name, or an Inspector; a class decodes its setup by these types
    sharpness: Any = None  # a number; if none is given, the usual one for these deals
    team: str = "all-dice"
    assume: Any = None
    assume_sharpness: float | None = None
    deals: str = "random"

    def __post_init__(self) -> None:
        check_deals(self.deals)
        if self.sharpness is None:
            object.__setattr__(self, "sharpness", usual_sharpness(self.deals, self.seat != "team"))
        check_choice("seat", self.seat, SEATS)
        check_choice("team", self.team, TEAMS)
        Inspector().but(self.inspector, self.sharpness).but(self.assume, self.assume_sharpness)
        if any(len(name) > NAME_LIMIT for name in self.players):
            raise BadInput(tr("A player's name has at most {n} letters.", n=NAME_LIMIT))

    @classmethod
    def usual(cls, **given: Any) -> "Setup":
        """For people: unless told otherwise, the deals are fair when the computer gives the clues.
        `code` ignores what the dice mean, so one roll is as good as another."""
        plain = cls(**given)
        fair = plain.seat == "team" and plain.inspector != "code"
        return cls(**given | {"deals": given.get("deals", "fair" if fair else "random")})

    @property
    def own(self) -> Own:
        both = {"inspector": self.inspector, "assume": self.assume}
        return {key: each for key, each in both.items() if isinstance(each, Inspector)}

    def to_dict(self) -> Json:
        return {key: written(value) for key, value in vars(self).items()}

    @classmethod
    def from_dict(cls, data: Json, own: Own = NONE) -> "Setup":
        read: Json = {
            key: read_rule(data[key], own.get(key)) or data[key]
            for key in ("inspector", "assume")
            if isinstance(data.get(key), str) and "(" in data[key]
        }
        read["players"] = tuple(data["players"])
        return cls.usual(**data | read)

    def assumed(self, manner: Manner) -> Inspector:
        """The Inspector that the team believes it has."""
        return manner.model.but(self.assume, self.assume_sharpness)


def choose_clue(position: Position, target: Picture, inspector: Inspector, rng: Random) -> Symbol:
    chances = position.chances(inspector)[:, position.cards.index(target)]
    return rng.choices(position.roll, chances.tolist())[0]


def roll_dice(deck: Deck, game: Game, manner: Manner, rng: Random) -> Game:
    """The next roll of a round that is played in this manner. Covered dice are rolled plainly."""
    if manner.deals == "random" or any(manner.covered[-1:]):
        return roll_at_random(game, rng)
    belief = team_belief("all-dice", manner.model, deck, game.round, manner.covered)
    return roll_fairly(deck, game, belief, rng)


class Referee:
    """Takes the people's moves, and makes the computer's."""

    def __init__(
        self,
        deck: Deck,
        setup: Setup,
        rng: Random | None = None,
        record: Record | None = None,
        deal: str = "",
        covered: bool = False,
    ) -> None:
        """A named `deal` is the same for everyone, however far they get in each round. Its fair
        rolls are the same for all who have eliminated the same cards in the same order."""
        self.deck = deck = record.deck if record else deck  # a game stays on its own deck
        self.setup, self.deal = setup, deal
        self.covered = covered  # are the unchosen dice covered now?
        self.next_setup = setup  # for the game after this one
        self._beliefs = False
        # A seeded generator can be worked out from the cards on the table; the system's cannot.
        self._rng = rng or SystemRandom()
        self._handing: Phase | None = None
        players = setup.players if setup.seat == "shared" else ALONE
        self._record = record or Record(deck, Game(deck.box, players))
        if record is None:
            self.carry_on()

    @property
    def _game(self) -> Game:
        return self._record.game

    @property
    def record(self) -> Record:
        """With the secret in it: for building views, never for sending."""
        return self._record

    @property
    def beliefs(self) -> bool:
        """Are the belief bars on show? A round in which they ever were is marked so."""
        return self._beliefs

    @beliefs.setter
    def beliefs(self, shown: bool) -> None:
        self._beliefs = shown
        if shown and not self._game.round.over:
            self._note(beliefs_shown=True)

    @property
    def may_bet(self) -> bool:
        manner, first = self._record.manners[-1], len(self._game.round.turns) == 1
        too_late = manner.chips or manner.beliefs_shown or not first
        return self.setup.seat == "team" and self.phase == "eliminate" and not too_late

    def bet(self, chips: object) -> None:
        require(
            self.may_bet,
            english("A bet comes once a round, on its first clue, with beliefs hidden."),
        )
        self._note(chips=read_chips(chips))

    @property
    def phase(self) -> Phase:
        if self._game.round.over:
            return "game-over" if self._game.over else "round-over"
        move = self._game.next_move
        assert move in ("roll", "place", "eliminate")
        return self._handing or move

    @property
    def secret(self) -> Picture | None:
        """The target, when whoever looks at the screen is the Inspector."""
        knows = self.phase == "secret" or self.setup.seat == "inspector"
        return self._game.round.target if knows and not self._game.round.over else None

    @property
    def covers(self) -> tuple[bool, ...]:
        """For each turn of this round, whether its unchosen dice are covered."""
        return self._record.manners[-1].covered + (self.covered,) * (self.phase == "eliminate")

    @property
    def belief(self) -> Array:
        """The computer's team's own belief; for people, the best that their dice allow."""
        team = self.setup.team if self.setup.seat == "inspector" else "all-dice"
        assumed = self._record.manners[-1].assumed
        return team_belief(team, assumed, self.deck, self._game.round, self.covers)

    def carry_on(self) -> None:
        """The next step that needs no choice: deal, show or hide the secret, or roll."""
        if self._game.next_move == "deal":
            self._deal()
        elif self.phase == "hand-over":
            self._handing = "secret"
        else:
            require(
                self.phase in ("secret", "roll"), english("It is time to choose, not to carry on.")
            )
            self._handing = None
            if self.phase == "roll":
                self._roll()

    def remind(self) -> None:
        """Let an Inspector who has forgotten the target see it again, alone."""
        require(self.setup.seat == "shared" and self.phase == "place", english("No looking now."))
        self._handing = "hand-over"

    def place(self, clue: Symbol) -> None:
        require(self.phase == "place", english("It is not time to place a clue."))
        self._play(self._game.place(clue))
        if self.setup.seat == "inspector":
            position = position_at(self.deck, self._game.round)
            self._eliminate(choose_card(self.belief, position, self._chance("team")), covered=False)

    def eliminate(self, card: Picture) -> None:
        require(self.phase == "eliminate", english("It is not time to eliminate a card."))
        self._eliminate(card, self.covered)
        if self.phase == "roll":
            self._roll()

    def _deal(self) -> None:
        setup = self.setup
        inspector = setup.inspector if setup.seat == "team" else PERSON
        manner = Manner(inspector, setup.sharpness, (), setup.assume, setup.assume_sharpness)
        deals = "random" if self.covered else setup.deals
        manner = replace(manner, beliefs_shown=self.beliefs, deals=deals)
        game = deal_at_random(self._game, self._chance("cards"))
        self._record = replace(self._record, game=game, manners=(*self._record.manners, manner))
        if setup.seat == "shared":
            self._handing = "hand-over"
        else:
            self._roll()

    def _roll(self) -> None:
        rng = self._chance(f"roll {len(self._game.round.turns)}")
        game = roll_dice(self.deck, self._game, self._record.manners[-1], rng)
        if self.setup.seat == "team":  # a learner's function may fail, and then nothing is rolled
            round, inspector = game.round, self._record.manners[-1].model
            position = position_at(self.deck, round)
            game = game.place(choose_clue(position, round.target, inspector, rng))
        self._play(game)

    def _eliminate(self, card: Picture, covered: bool) -> None:
        self._play(self._game.eliminate(card))
        self._note(covered=(*self._record.manners[-1].covered, covered))

    def _note(self, **how: Any) -> None:
        *earlier, manner = self._record.manners
        self._record = replace(self._record, manners=(*earlier, replace(manner, **how)))

    def _chance(self, of: str) -> Random:
        return Random(f"{self.deal}/{len(self._game.rounds)}/{of}") if self.deal else self._rng

    def _play(self, game: Game) -> None:
        self._record = replace(self._record, game=game)

    def to_dict(self) -> Json:
        """Everything needed to go on later, the secret included."""
        under_way = self._game.next_move in ("place", "eliminate")
        return {
            "format": FORMAT,
            "setup": self.setup.to_dict(),
            "next_setup": self.next_setup.to_dict(),
            "record": self._record.to_dict(),
            "turn": asdict(self._game.turn) if under_way else None,
            "covered": self.covered,
            "beliefs": self.beliefs,
            "handing": self._handing is not None,
        } | ({"deal": self.deal} if self.deal else {})

    @classmethod
    def from_dict(
        cls, data: Json, name: str, deck: Deck, rng: Random | None = None, own: Own = NONE
    ) -> "Referee":
        if data["format"] != FORMAT:
            words = english("{file}: the format is {given}; this version reads {ours}.")
            raise BadInput(tr(words, file=name, given=data["format"], ours=FORMAT))
        data = upgraded_table(data)
        setup = Setup.from_dict(data["setup"], own)
        record = record_from_dict(data["record"], name, deck, own)
        referee = cls(deck, setup, rng, record, str(data.get("deal", "")))
        referee.next_setup = Setup.from_dict(data["next_setup"], own)
        referee.covered, referee.beliefs = bool(data["covered"]), bool(data["beliefs"])
        referee._handing = "hand-over" if data["handing"] else None  # never reopen on the secret
        if turn := data["turn"]:
            game = referee._game.roll(turn["roll"])
            referee._play(game if turn["clue"] is None else game.place(turn["clue"]))
        return referee
