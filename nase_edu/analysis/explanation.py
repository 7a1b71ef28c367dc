"""A played game, turn by turn: four beliefs, the bits between them, and skill against luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from nase_edu.deck import Deck
from nase_edu.games.records import PERSON, Manner, Record
from nase_edu.model.inference import (
    Position,
    all_dice,
    bits_for,
    chosen_only,
    entropy,
    even,
    expected_bits,
    position_at,
    turn_over,
    update,
)
from nase_edu.model.inspectors import Array, Inspector, Rule
from nase_edu.rules import ROLLED, Picture, Round, Symbol
from nase_edu.support import Json
from nase_edu.support.errors import BadInput, whole_number

if TYPE_CHECKING:
    import polars as pl

STAGES = ("before", "after_clue", "after_unchosen", "after_elimination")
SOURCES = ("clue", "unchosen", "elimination")


@dataclass(frozen=True)
class ExplainedTurn:
    position: Position
    inspector: Inspector
    clue: Symbol
    eliminated: Picture
    safe: bool
    covered: bool
    impossible: bool
    before: Array
    after_clue: Array
    after_unchosen: Array  # the same as after_clue, if the dice stayed covered
    after_elimination: Array
    if_uncovered: Array
    likelihood: Array  # the one that takes `before` to `after_unchosen`

    def belief(self, stage: str) -> dict[Picture, float]:
        return dict(zip(self.position.cards, getattr(self, stage).tolist(), strict=True))

    @property
    def bits(self) -> dict[str, float]:
        doubt = [entropy(getattr(self, stage)) for stage in STAGES]
        return {source: doubt[step] - doubt[step + 1] for step, source in enumerate(SOURCES)}

    @cached_property
    def expected_bits(self) -> dict[str, float]:
        """Slow, so worked out only when asked for."""
        from_clue, from_unchosen = expected_bits(self.before, self.position, self.inspector)
        return {"clue": from_clue, "unchosen": from_unchosen}

    @property
    def risk(self) -> float:
        return self.belief("after_unchosen")[self.eliminated]

    @property
    def best_card(self) -> Picture:
        """The safest card; the one eliminated, if that was as safe as any."""
        belief = self.belief("after_unchosen")
        table = [card for card in belief if card not in self.position.eliminated]
        return min([self.eliminated, *table], key=belief.__getitem__)

    @property
    def best_risk(self) -> float:
        return self.belief("after_unchosen")[self.best_card]

    def what_if(self, roll: tuple[Symbol, ...], clue: Symbol) -> Array:
        """`after_unchosen`, had these been the dice and the clue."""
        likelihood = chosen_only if self.covered else all_dice
        position = replace(self.position, roll=roll)
        return update(self.before, likelihood(position, clue, self.inspector))[0]

    def facts(self) -> Json:
        keys = ("clue", "eliminated", "safe", "covered", "impossible", "risk", "best_risk")
        return {"roll": list(self.position.roll)} | {key: getattr(self, key) for key in keys}

    def to_dict(self) -> Json:
        beliefs = {stage: self.belief(stage) for stage in STAGES}
        return beliefs | {"bits": self.bits, "expected_bits": self.expected_bits} | self.facts()


@dataclass(frozen=True)
class Evidence:
    """A roll and its clue, ready to explain any move from any belief."""

    position: Position
    clue: Symbol
    inspector: Inspector

    @cached_property
    def _likelihoods(self) -> list[Array]:
        return [each(self.position, self.clue, self.inspector) for each in (chosen_only, all_dice)]

    def explain(
        self, before: Array, eliminated: Picture, safe: bool, covered: bool = False
    ) -> ExplainedTurn:
        clue_alone, whole_roll = (update(before, each) for each in self._likelihoods)
        acted_on, impossible_clue = clue_alone if covered else whole_roll
        after, impossible_card = turn_over(acted_on, self.position, eliminated, safe)
        return ExplainedTurn(
            position=self.position,
            inspector=self.inspector,
            clue=self.clue,
            eliminated=eliminated,
            safe=safe,
            covered=covered,
            impossible=impossible_clue or impossible_card,
            before=before,
            after_clue=clue_alone[0],
            after_unchosen=acted_on,
            after_elimination=after,
            if_uncovered=whole_roll[0],
            likelihood=self._likelihoods[0 if covered else 1],
        )


@dataclass(frozen=True)
class ExplainedRound:
    round: Round
    inspector: Inspector  # the model that every number here is true for
    by_person: bool
    turns: tuple[ExplainedTurn, ...]

    @property
    def model(self) -> str:
        person = "A person gave the clues. " if self.by_person else ""
        return f"{person}These numbers are true for {self.inspector}."

    def bits_for_target(self, turn: ExplainedTurn) -> dict[str, float | None]:
        """How many times the target's chance doubled at each step: unknown until the round ends."""
        if not self.round.over:
            return dict.fromkeys(SOURCES)
        steps = pairwise(turn.belief(stage)[self.round.target] for stage in STAGES)
        return {source: bits_for(*step) for source, step in zip(SOURCES, steps, strict=True)}

    def to_dict(self) -> Json:
        turns = [t.to_dict() | {"bits_for_target": self.bits_for_target(t)} for t in self.turns]
        return {
            "points": self.round.points,
            "target": self.round.target,
            "inspector": self.inspector.name,
            "sharpness": self.inspector.sharpness,
            "turns": turns,
        }


@dataclass(frozen=True, repr=False)
class Explanation:
    """A game's beliefs, bits and review. Rounds and turns count from 1."""

    rounds: tuple[ExplainedRound, ...]
    warnings: tuple[str, ...] = ()

    def __repr__(self) -> str:
        turns = sum(len(round.turns) for round in self.rounds)
        return f"<Explanation: rounds {len(self.rounds)}, turns {turns}, score {self.score}>"

    @property
    def score(self) -> int:
        return sum(each.round.points for each in self.rounds)

    @property
    def review(self) -> dict[str, float]:
        """score = offered − cost + luck"""
        turns = [turn for round in self.rounds for turn in round.turns]
        return {
            "offered": sum((1 - turn.best_risk for turn in turns), 0.0),
            "cost": sum((turn.risk - turn.best_risk for turn in turns), 0.0),
            "luck": sum((turn.safe - (1 - turn.risk) for turn in turns), 0.0),
        }

    @property
    def turns(self) -> "pl.DataFrame":
        """One row for each turn."""
        from nase_edu.analysis import frames  # polars is slow to import

        return frames.turns(self.rounds)

    @property
    def beliefs(self) -> "pl.DataFrame":
        """A row for each card on each turn: round, turn, card, target (true or false), before,
        likelihood, after_clue, after_unchosen, after_elimination."""
        from nase_edu.analysis import frames

        return frames.beliefs(self.rounds)

    @property
    def bits(self) -> "pl.DataFrame":
        """A row for the clue, the unchosen dice and the elimination of each turn: round, turn,
        source, bits, bits_for_target, expected_bits."""
        from nase_edu.analysis import frames

        return frames.bits(self.rounds)

    def what_if(
        self,
        round: int,
        turn: int,
        roll: Sequence[Symbol] | None = None,
        clue: Symbol | None = None,
    ) -> "pl.DataFrame":
        """card, belief: had this turn's five dice, or its clue, been otherwise."""
        from nase_edu.analysis import frames

        played = self._find(round, turn)[1]
        deck = played.position.deck
        dice = played.position.roll if roll is None else _five_dice(deck, roll)
        clue = played.clue if clue is None else deck.spell_symbol(str(clue))
        if clue not in dice:
            raise BadInput(f"The clue, “{clue}”, must be one of the roll: {', '.join(dice)}.")
        return frames.belief(played.position.cards, played.what_if(dice, clue))

    def clues(self, round: int, turn: int) -> "pl.DataFrame":
        """The five clues that could have been placed, best for the target first.

        rank, clue, placed, chance (of the Inspector placing it), belief (in the target, after it),
        bits, bits_for_target. Until its round has ended, a turn's clues are ranked by `bits`.
        """
        from nase_edu.analysis import frames

        return frames.clues(*self._find(round, turn))

    def _find(self, round: int, turn: int) -> tuple[ExplainedRound, ExplainedTurn]:
        played = [each for each in self.rounds if each.turns]
        if not played:
            raise BadInput("There is no turn to look at yet: finish a round first.")
        found = played[whole_number("The round", round, 1, len(played)) - 1]
        number = whole_number(f"In round {round}, the turn", turn, 1, len(found.turns))
        return found, found.turns[number - 1]

    def to_dict(self) -> Json:
        return {
            "score": self.score,
            "rounds": [round.to_dict() for round in self.rounds],
            "review": self.review,
            "warnings": list(self.warnings),
        }


def _five_dice(deck: Deck, roll: Sequence[Symbol]) -> tuple[Symbol, ...]:
    names = [] if isinstance(roll, str) else list(roll)
    if len(names) != ROLLED:
        raise BadInput(f"A roll is a list of {ROLLED} symbols, not {roll!r}.")
    on_die: dict[object, Symbol] = {}
    for symbol in (deck.spell_symbol(str(name)) for name in names):
        if symbol not in deck.box.die_of:
            raise BadInput(f"There is no symbol “{symbol}” on the dice.")
        if (die := deck.box.die_of[symbol]) in on_die:
            raise BadInput(f"“{on_die[die]}” and “{symbol}” are on one die, so not in one roll.")
        on_die[die] = symbol
    return tuple(on_die.values())


def explain_record(
    record: Record, inspector: Rule | None = None, sharpness: float | None = None
) -> Explanation:
    """Explain a game by the Inspector that its team assumed, or by the one given."""
    rounds = [
        explain_round(record.deck, round, manner, manner.assumed.but(inspector, sharpness))
        for round, manner in zip(record.game.rounds, record.manners, strict=True)
    ]
    return Explanation(tuple(rounds), record.warnings)


def explain_round(
    deck: Deck, round: Round, manner: Manner, inspector: Inspector | None = None
) -> ExplainedRound:
    inspector = inspector or manner.assumed
    before = even([True] * len(round.cards))
    turns = []
    for number, turn in enumerate(round.turns):
        if turn.clue is None or turn.eliminated is None:
            break
        evidence = Evidence(position_at(deck, round, number), turn.clue, inspector)
        covered, safe = any(manner.covered[number : number + 1]), turn.eliminated != round.target
        turns.append(evidence.explain(before, turn.eliminated, safe, covered))
        before = turns[-1].after_elimination
    return ExplainedRound(round, inspector, manner.inspector == PERSON, tuple(turns))
