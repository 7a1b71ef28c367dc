"""An explained game as polars frames."""

from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from nase_edu.analysis.turns import SOURCES, STAGES, ExplainedRound, ExplainedTurn
from nase_edu.model.inference import bits_for, entropy
from nase_edu.model.inspectors import Array
from nase_edu.support import Json

WHEN: Json = {"round": int, "turn": int}


def turns(rounds: Sequence[ExplainedRound]) -> pl.DataFrame:
    rows = (
        when
        | {"target": round.round.target}
        | turn.facts()
        | {f"bits_{source}": bits for source, bits in turn.bits.items()}
        | {f"expected_bits_{source}": bits for source, bits in turn.expected_bits.items()}
        for when, round, turn in _every_turn(rounds)
    )
    schema = WHEN | {"target": str, "roll": list[str], "clue": str, "eliminated": str}
    schema |= dict.fromkeys(["safe", "covered", "impossible"], bool)
    expected = ["expected_bits_clue", "expected_bits_unchosen"]
    return _frame(rows, schema, "risk", "best_risk", *(f"bits_{s}" for s in SOURCES), *expected)


def beliefs(rounds: Sequence[ExplainedRound]) -> pl.DataFrame:
    numbers = (STAGES[0], "likelihood", *STAGES[1:])
    rows = (
        when
        | {"card": card, "target": card == round.round.target}
        | {name: float(getattr(turn, name)[place]) for name in numbers}
        for when, round, turn in _every_turn(rounds)
        for place, card in enumerate(turn.position.cards)
    )
    return _frame(rows, WHEN | {"card": str, "target": bool}, *numbers)


def bits(rounds: Sequence[ExplainedRound]) -> pl.DataFrame:
    rows = []
    for when, round, turn in _every_turn(rounds):
        # Turning a card is a yes-or-no question, and is expected to tell its own doubt.
        expected = turn.expected_bits | {"elimination": entropy([turn.risk, 1 - turn.risk])}
        measures: Json = {"bits": turn.bits, "bits_for_target": round.bits_for_target(turn)}
        measures |= {"expected_bits": expected}
        for source in SOURCES:
            rows.append(when | {"source": source} | {n: m[source] for n, m in measures.items()})
    return _frame(rows, WHEN | {"source": str}, "bits", "bits_for_target", "expected_bits")


def belief(cards: Sequence[str], chances: Array) -> pl.DataFrame:
    rows = ({"card": c, "belief": float(b)} for c, b in zip(cards, chances, strict=True))
    return _frame(rows, {"card": str}, "belief")


def clues(round: ExplainedRound, turn: ExplainedTurn) -> pl.DataFrame:
    target, rows = turn.position.cards.index(round.round.target), []
    chances = turn.position.chances(turn.inspector)[:, target]
    for clue, chance in zip(turn.position.roll, chances, strict=True):
        after = turn.what_if(turn.position.roll, clue)
        row: Json = {"clue": clue, "placed": clue == turn.clue}
        row["bits"] = entropy(turn.before) - entropy(after)
        if round.round.over:
            row |= {"chance": float(chance), "belief": float(after[target])}
            row["bits_for_target"] = bits_for(turn.before[target], after[target])
        rows.append(row)
    frame = _frame(
        rows, {"clue": str, "placed": bool}, "chance", "belief", "bits", "bits_for_target"
    )
    ranked = frame.sort("belief", "bits", descending=True, maintain_order=True)
    return ranked.select(pl.int_range(1, pl.len() + 1).alias("rank"), pl.all())


def _every_turn(
    rounds: Sequence[ExplainedRound],
) -> Iterator[tuple[Json, ExplainedRound, ExplainedTurn]]:
    for number, round in enumerate(rounds, 1):
        for count, turn in enumerate(round.turns, 1):
            yield {"round": number, "turn": count}, round, turn


def _frame(rows: Iterable[Json], schema: Json, *numbers: str) -> pl.DataFrame:
    return pl.DataFrame(list(rows), schema=schema | dict.fromkeys(numbers, float))
