"""A played game, turn by turn: four beliefs, the bits between them, and skill against luck."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from nase_edu.deck import Deck, load_deck
from nase_edu.inference import (
    Position,
    all_dice,
    chosen_only,
    entropy,
    even,
    expected_bits,
    position_at,
    turn_over,
    update,
)
from nase_edu.inspectors import Array, Inspector
from nase_edu.records import PERSON, Json, Manner, Record, load_record
from nase_edu.rules import Picture, Round, Symbol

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

    def to_dict(self) -> Json:
        return {
            "points": self.round.points,
            "target": self.round.target,
            "inspector": self.inspector.rule,
            "sharpness": self.inspector.sharpness,
            "turns": [turn.to_dict() for turn in self.turns],
        }


@dataclass(frozen=True)
class Explanation:
    """A game's beliefs, bits and review."""

    rounds: tuple[ExplainedRound, ...]
    warnings: tuple[str, ...] = ()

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
        import polars as pl  # slow to import, and `nase explain` does without

        rows = [
            {"round": number, "turn": count, "target": each.round.target}
            | turn.facts()
            | {f"bits_{source}": bits for source, bits in turn.bits.items()}
            | {f"expected_bits_{source}": bits for source, bits in turn.expected_bits.items()}
            for number, each in enumerate(self.rounds, 1)
            for count, turn in enumerate(each.turns, 1)
        ]
        schema: Json = {"round": int, "turn": int, "target": str, "roll": list[str]}
        schema |= dict.fromkeys(["clue", "eliminated"], str)
        schema |= dict.fromkeys(["safe", "covered", "impossible"], bool)
        schema |= dict.fromkeys(["risk", "best_risk", *(f"bits_{s}" for s in SOURCES)], float)
        schema |= dict.fromkeys(["expected_bits_clue", "expected_bits_unchosen"], float)
        return pl.DataFrame(rows, schema=schema)

    def to_dict(self) -> Json:
        return {
            "score": self.score,
            "rounds": [round.to_dict() for round in self.rounds],
            "review": self.review,
            "warnings": list(self.warnings),
        }


def explain(
    game: str | Path,
    *,
    deck: Deck | str | Path | None = None,
    inspector: str | None = None,
    sharpness: float | None = None,
) -> Explanation:
    """Explain the game record in a file, as `nase explain` does.

    >>> explanation = explain("game.json", deck="deck.csv")
    >>> explanation.score, explanation.turns.height
    (5, 6)
    """
    return explain_record(load_record(game, load_deck(deck)), inspector, sharpness)


def explain_record(
    record: Record, inspector: str | None = None, sharpness: float | None = None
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
