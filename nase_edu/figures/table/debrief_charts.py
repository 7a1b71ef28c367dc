"""The numbers and words for the debrief's charts. Their looks are in `charts/debrief.py`."""

from markupsafe import Markup

from nase_edu.analysis.turns import SOURCES, STAGES, ExplainedRound
from nase_edu.charts.palette import SOURCE_NAMES
from nase_edu.charts.prebuilt import ROW_HEIGHT, live
from nase_edu.figures.table.sentences import move_story
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.support.words import percent, signed

COLUMN = 0.94  # a card's share of its place in the row; the rest is a gap
WIDE_NAME = 7  # letters that fill a column


def bits_chart(round: ExplainedRound) -> Markup:
    steps, gains = _steps(round), [turn.bits for turn in round.turns]
    rows = [
        {"row": row, "source": source, "bits": bits, "label": signed(bits)}
        | {"expected": turn.expected_bits.get(source)}
        for turn, gained, (_, *names) in zip(round.turns, gains, steps, strict=True)
        for row, (source, bits) in zip(names, gained.items(), strict=True)
    ]
    every = [bits for gained in gains for bits in gained.values()]
    every += [bits for turn in round.turns for bits in turn.expected_bits.values()]
    low, high = min(0, *every), max(0.5, *every)
    span = [low * 1.1, high + (high - low) * 0.25]
    order = [row for step in steps for row in step]
    turns = (
        tr(
            "turn {n}, the clue {clue}, unchosen dice {unchosen}, elimination {elimination}",
            n=number,
            **{source: signed(gained[source]) for source in SOURCES},
        )
        for number, gained in enumerate(gains, 1)
    )
    told = tr("Bits gained: {turns}.", turns="; ".join(turns))
    return live("bits", told, ROW_HEIGHT * len(order), {"rows": rows}, order=order, span=span)


def belief_chart(round: ExplainedRound) -> Markup:
    steps, cards, target = _steps(round), round.round.cards, round.round.target
    start, first = "01" + tr("at the start"), round.turns[0]
    deck = first.position.deck
    moments = [(start, "elimination", first.belief("before"), first.position.eliminated)]
    for turn, (_, *names) in zip(round.turns, steps, strict=True):
        for row, source, stage in zip(names, SOURCES, STAGES[1:], strict=True):
            moments.append((row, source, turn.belief(stage), turn.position.eliminated))
    rows = [
        {"row": row, "source": source, "card": deck.label(card), "label": percent(belief[card])}
        | {"left": place, "right": place + COLUMN * belief[card]}
        | {"middle": place + COLUMN / 2, "end": place + COLUMN}
        for row, source, belief, gone in moments
        for place, card in enumerate(cards)
        if card not in gone
    ]
    heads: list[Json] = [
        {
            "middle": place + COLUMN / 2,
            "name": "★ " * (card == target) + deck.label(card),
            "align": "center",
        }
        | {"lift": -8 - 12 * (place % 2)}  # staggered, so that long names do not collide
        for place, card in enumerate(cards)
    ]
    if len(heads[-1]["name"]) > WIDE_NAME:  # it would run over the edge
        heads[-1] |= {"middle": len(cards), "align": "right"}
    order = [start, *(row for step in steps for row in step)]
    path = ", ".join(percent(turn.belief("after_unchosen")[target]) for turn in round.turns)
    told = tr(
        "Each card’s chance after every step. The secret card, {card:the}, stood at {chances}.",
        card=deck.noun(target),
        chances=path,
    )
    data: Json = {"rows": rows, "cards": heads}
    return live("beliefs", told, ROW_HEIGHT * len(order), data, order=order, span=[0, len(cards)])


def risk_chart(round: ExplainedRound) -> Markup:
    rows = [
        {"row": row, "kind": kind, "risk": risk, "label": percent(risk)}
        for number, turn in enumerate(round.turns, 1)
        for row, kind, risk in [
            (f"{number}0{number}. {turn.position.deck.label(turn.eliminated)}", "move", turn.risk),
            (f"{number}1" + tr("safest card"), "best", turn.best_risk),
        ]
    ]
    span = [0, max(0.25, *(turn.risk for turn in round.turns)) * 1.2]
    told, order = " ".join(map(move_story, round.turns)), [row["row"] for row in rows]
    return live("risks", told, ROW_HEIGHT * len(rows), {"rows": rows}, order=order, span=span)


def _steps(round: ExplainedRound) -> list[list[str]]:
    """Each turn's heading and three rows. The prefix orders them and keeps them apart."""
    steps = []
    for number, turn in enumerate(round.turns, 1):
        names = {source: tr(name) for source, name in SOURCE_NAMES.items()}
        names |= {"unchosen": tr("dice covered")} if turn.covered else {}
        names |= {} if turn.safe else {"elimination": tr("round lost")}
        labels = [f"{number}. {turn.position.deck.label(turn.clue)}", *names.values()]
        steps.append([f"{number}{row}{label}" for row, label in enumerate(labels)])
    return steps
