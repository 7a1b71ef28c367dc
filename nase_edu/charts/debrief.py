"""The charts of one played round, and of a game's review."""

import altair as alt

from nase_edu.analysis.explanation import SOURCES, STAGES, ExplainedRound, Explanation
from nase_edu.charts.palette import (
    GREY,
    INK,
    PURPLE,
    REVIEW_COLOURS,
    REVIEW_NAMES,
    SOURCE_COLOURS,
    SOURCE_NAMES,
)
from nase_edu.charts.theme import Chart, base, colours, framed
from nase_edu.figures.sentences import move_story, review_story
from nase_edu.support.words import percent, signed

ROW_HEIGHT = 17


def _steps(round: ExplainedRound) -> list[list[str]]:
    """Each turn's heading and three rows. The prefix orders them and keeps them apart."""
    steps = []
    for number, turn in enumerate(round.turns, 1):
        names = SOURCE_NAMES | ({"unchosen": "dice covered"} if turn.covered else {})
        labels = [f"{number}. {turn.clue}", *names.values()]
        steps.append([f"{number}{row}{label}" for row, label in enumerate(labels)])
    return steps


def _rows_axis(rows: list[str]) -> alt.Y:
    heading = "datum.value[1] == '0'"
    axis = alt.Axis(
        title=None,
        labelExpr="slice(datum.value, 2)",
        labelFontWeight={"expr": f"{heading} ? 'bold' : 'normal'"},
        labelAlign="left",
        labelPadding=80,
        labelLimit=80,
    )
    return alt.Y("row:N", scale=alt.Scale(domain=rows, paddingInner=0.18), axis=axis)


def bits_chart(round: ExplainedRound) -> Chart:
    """Information gain per clue, in its three parts, beside what was to be expected."""
    steps = _steps(round)
    rows = [
        {"row": row, "source": source, "bits": bits, "label": signed(bits)}
        | {"expected": turn.expected_bits.get(source)}
        for turn, (_, *names) in zip(round.turns, steps, strict=True)
        for row, (source, bits) in zip(names, turn.bits.items(), strict=True)
    ]
    gains = [bits for turn in round.turns for bits in turn.bits.values()]
    expected = [bits for turn in round.turns for bits in turn.expected_bits.values()]
    low, high = min(0, *gains), max(0.5, *gains, *expected)
    scale = alt.Scale(domain=[low * 1.1, high + (high - low) * 0.25], nice=False)
    x = alt.X(
        "bits:Q", scale=scale, axis=alt.Axis(title="bits", tickCount=4, grid=False, ticks=True)
    )
    chart = base(rows).encode(y=_rows_axis([row for step in steps for row in step]))
    layers = alt.layer(
        chart.mark_bar(cornerRadius=2).encode(
            x=x,
            color=alt.Color("source:N", scale=colours(SOURCE_COLOURS), legend=None),
            tooltip=["source:N", alt.Tooltip("label:N", title="bits")],
        ),
        base([{"bits": 0}]).mark_rule(opacity=0.6).encode(x=x),
        chart.mark_point(shape="diamond", size=55, stroke=INK, strokeWidth=1.4, opacity=1).encode(
            x="expected:Q"
        ),
        chart.mark_text(align="right", x="width").encode(text="label:N"),
    )
    told = "; ".join(
        f"turn {number}, " + ", ".join(f"{SOURCE_NAMES[s]} {signed(turn.bits[s])}" for s in SOURCES)
        for number, turn in enumerate(round.turns, 1)
    )
    return framed(
        layers,
        "Information gain per clue",
        f"Bits gained: {told}.",
        height=ROW_HEIGHT * 4 * len(steps),
        subtitle="◇ the gain to expect from these dice, on average\n"
        "Left of the line: it left you less sure",
    )


def belief_chart(round: ExplainedRound) -> Chart:
    """Belief in each card across the round."""
    steps, cards, first = _steps(round), round.round.cards, round.turns[0]
    moments = [("01at the start", "elimination", first.belief("before"), first.position.eliminated)]
    for turn, (_, *names) in zip(round.turns, steps, strict=True):
        for row, source, stage in zip(names, SOURCES, STAGES[1:], strict=True):
            moments.append((row, source, turn.belief(stage), turn.position.eliminated))
    rows = [
        {"row": row, "source": source, "card": card, "label": percent(belief[card])}
        | {"left": place, "right": place + 0.94 * belief[card], "middle": place + 0.47}
        | {"end": place + 0.94}
        for row, source, belief, gone in moments
        for place, card in enumerate(cards)
        if card not in gone
    ]
    order = [moments[0][0], *(row for step in steps for row in step)]
    x = alt.X("left:Q", scale=alt.Scale(domain=[0, len(cards)], nice=False), axis=None)
    tooltip: list[str | alt.Tooltip] = ["card:N", alt.Tooltip("label:N", title="belief")]
    chart = base(rows).encode(y=_rows_axis(order), tooltip=tooltip)
    heads = [
        {"middle": place + 0.47, "name": f"★ {card}" if card == round.round.target else card}
        | {"lift": -8 - 12 * (place % 2)}  # staggered, so that long names do not collide
        for place, card in enumerate(cards)
    ]
    layers = alt.layer(
        chart.mark_bar(color=GREY, opacity=0.13).encode(x=x, x2="end:Q"),
        chart.mark_bar(opacity=0.6).encode(
            x=x,
            x2="right:Q",
            color=alt.Color("source:N", scale=colours(SOURCE_COLOURS), legend=None),
        ),
        chart.mark_text().encode(x="middle:Q", text="label:N"),
        base(heads)
        .mark_text(fontWeight="bold", limit=84, y=0, dy={"expr": "datum.lift"})
        .encode(x="middle:Q", text="name:N"),
    )
    target = round.round.target
    path = ", ".join(percent(turn.belief("after_unchosen")[target]) for turn in round.turns)
    return framed(
        layers,
        "Belief in each card (★ the target)",
        f"Belief in each card after every step. The target, {target}, stood at {path} in turn.",
        height=ROW_HEIGHT * len(order),
    )


def risk_chart(round: ExplainedRound) -> Chart:
    """Each move's risk beside the best."""
    rows = [
        {"row": f"{number}{row}{label}", "kind": kind, "risk": risk, "label": percent(risk)}
        for number, turn in enumerate(round.turns, 1)
        for row, (label, kind, risk) in enumerate(
            [
                (f"{number}. {turn.eliminated}", "move", turn.risk),
                ("safest card", "best", turn.best_risk),
            ]
        )
    ]
    high = max(0.25, *(turn.risk for turn in round.turns)) * 1.2
    axis = alt.Axis(title="chance that it was the target", format="%", tickCount=4)
    chart = base(rows).encode(
        y=_rows_axis([str(row["row"]) for row in rows]),
        x=alt.X("risk:Q", scale=alt.Scale(domain=[0, high], nice=False), axis=axis),
    )
    colour = alt.Color("kind:N", scale=colours({"move": PURPLE, "best": GREY}), legend=None)
    return framed(
        chart.mark_bar(cornerRadius=2).encode(color=colour)
        + chart.mark_text(align="left", dx=4).encode(text="label:N"),
        "The risk of each move",
        " ".join(map(move_story, round.turns)),
        height=ROW_HEIGHT * len(rows),
    )


def review_chart(explanation: Explanation) -> Chart:
    """score = offered − cost + luck, as steps."""
    offered, cost, luck = explanation.review.values()
    score = explanation.score
    steps = [
        ("offered", 0, offered, f"{offered:.1f}"),
        ("cost", offered, offered - cost, signed(-cost, 1).lstrip("+")),
        ("luck", offered - cost, score, signed(luck, 1)),
        ("score", 0, score, str(score)),
    ]
    rows = [
        {"name": REVIEW_NAMES[part], "colour": REVIEW_COLOURS[part], "label": label}
        | {"from": start, "to": end, "end": max(start, end)}
        for part, start, end, label in steps
    ]
    scale = alt.Scale(domain=[0, max(offered, score, 1) * 1.18], nice=False)
    chart = base(rows).encode(y=alt.Y("name:N", sort=None, title=None))
    bars = chart.mark_bar(cornerRadius=2).encode(
        x=alt.X("from:Q", scale=scale, axis=alt.Axis(title="points", tickCount=5)),
        x2="to:Q",
        color=alt.Color("colour:N", scale=None),
    )
    labels = chart.mark_text(align="left", dx=4).encode(x="end:Q", text="label:N")
    return framed(bars + labels, "Where the score came from", review_story(explanation), height=96)
