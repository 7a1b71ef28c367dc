"""Bits and beliefs, with a row for each turn. A click on a turn lights it up."""

from typing import Any

import altair as alt
import polars as pl

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.simulation import Simulation
from nase_edu.analysis.turns import SOURCES
from nase_edu.charts.given import many_games, need, taken, with_clues
from nase_edu.charts.layers import band, coloured, layer, layered, lit, picked
from nase_edu.charts.palette import BLUE, GREY, INK, ORANGE, SOURCE_COLOURS, SOURCE_NAMES
from nase_edu.charts.plain import axis, name, number
from nase_edu.support import Json
from nase_edu.support.errors import check_choice
from nase_edu.support.words import percent, plural, signed

ROW_HEIGHT = 20
NO_TURNS = "No turns to show yet"
MEASURES = {
    "bits": ("Information gain per clue", "Left of the line: it left you less sure"),
    "bits_for_target": ("Doublings of the target’s chance", "Left of the line: it misled you"),
    "expected_bits": ("Expected information gain", "What each step tells, on average"),
}
UNITS = {"bits": "bits", "bits_for_target": "doublings", "expected_bits": "expected bits"}
STAGE_NAMES = {"before": "before", "after_clue": "after the clue", "after_unchosen": "all dice"}
STAGE_COLOURS = {"before": GREY, "after_clue": BLUE, "after_unchosen": ORANGE}


def bits(given: Any, measure: str = "bits") -> alt.LayerChart:
    """What the clue, the unchosen dice and the elimination told on each turn.

    `given` is an explanation, a table, a simulation, or their `.bits` or `.turns`. Many games are
    averaged. The `measure` is "bits" (the drop in entropy), "expected_bits" (its average), or
    "bits_for_target", which is shown as doublings of the target's chance.

    >>> from nase_edu import explain
    >>> bits(explain("game.json", deck="deck.csv")).properties(width=400).data.height
    18
    """
    check_choice("measure", measure, MEASURES)
    frame, y, when, height = _in_rows(_bits_frame(given, measure))
    title, hint = MEASURES[measure]
    x = number(measure, axis=axis(UNITS[measure], tickCount=4))
    shown = [number(m, title=UNITS[m], format=".2f") for m in MEASURES if m in frame.columns]
    tooltip = [*_about(frame), name("source"), *shown]
    colour = coloured("source", SOURCE_COLOURS, SOURCE_NAMES)
    bars = {"x": x, "y": y, "color": colour, "order": number("order"), "tooltip": tooltip}
    order = {"calculate": f"indexof({list(SOURCES)}, datum.source)", "as": "order"}
    total = {"aggregate": [{"op": "sum", "field": measure, "as": "sum"}], "groupby": ["row", *when]}
    sums = {"y": y, "text": number("sum", format=".2f"), "opacity": lit(picked(*when))}
    told = "; ".join(
        f"{_spoken(part)}, "
        + ", ".join(f"{source} {signed(gain)}" for source, gain in known.iter_rows())
        for part in frame.partition_by("row")
        if (known := part.select("source", measure).drop_nulls()).height
    )
    if "round" not in when:
        hint = f"Averages over many games\n{hint}"
    return layered(
        frame,
        band(y, *when),
        layer("bar", bars | {"opacity": lit(picked(*when))}, order, cursor="pointer"),
        layer("rule", {"x": {"datum": 0, "type": "quantitative"}}, {"sample": 1}, color=GREY),
        layer("text", sums, total, x="width", dx=30, align="right", color=INK),
        title=title,
        subtitle=hint if frame.height else NO_TURNS,
        description=f"{title}, in {UNITS[measure]}: {told or 'no turns yet'}.",
        height=height,
    )


def _bits_frame(given: Any, measure: str) -> pl.DataFrame:
    """round (but for averages), turn, source, and the measure"""
    match found := taken(given, "bits"):
        case Explanation():
            return with_clues(found.bits, found)
        case Simulation():
            frame = found.turns if measure == "bits_for_target" else found.bits
        case _:
            frame = found
    if "source" not in frame.columns:  # a row for each turn, with a column for each source
        stem = measure
        if measure == "expected_bits" and "game" in frame.columns:
            stem = "expected_for_roll"
        if wide := {f"{stem}_{s}": s for s in SOURCES if f"{stem}_{s}" in frame.columns}:
            index = [each for each in ("game", "round", "turn", "clue") if each in frame.columns]
            frame = frame.unpivot(list(wide), index=index, variable_name="source")
            frame = frame.rename({"value": measure}).with_columns(pl.col("source").replace(wide))
    elif "expected" in frame.columns:
        frame = frame.rename({"expected": "expected_bits"})
    need(frame, "bits", ["turn", "source"], [measure])
    if many_games(frame):
        return frame.group_by("turn", "source").agg(pl.col(measure).mean()).sort("turn", "source")
    return frame


def beliefs(given: Any) -> alt.LayerChart:
    """The belief in each card on each turn: after the clue, and after the unchosen dice too.

    `given` is an explanation, a table or their `.beliefs`. For a simulation or its `.turns`, the
    chart is of the average belief in the target.

    >>> from nase_edu import explain
    >>> beliefs(explain("game.json", deck="deck.csv")).data.height
    30
    """
    match found := taken(given, "beliefs"):
        case Explanation():
            return _in_each_card(with_clues(found.beliefs, found))
        case Simulation():
            return _in_the_target(found.turns)
        case _:
            return _in_the_target(found) if "game" in found.columns else _in_each_card(found)


def _in_each_card(frame: pl.DataFrame) -> alt.LayerChart:
    need(frame, "beliefs", ["card", "target"], ["round", "turn", *STAGE_NAMES])
    # Each round has its own cards. They keep their places, and each has a column one unit wide.
    places = frame.select("round", "card").unique(maintain_order=True)
    places = places.with_columns(place=pl.int_range(pl.len()).over("round"))
    frame = frame.drop("place", strict=False).join(
        places, on=["round", "card"], maintain_order="left"
    )
    frame, y, when, height = _in_rows(frame, heading_rows=2)
    scale = {"domain": [0, max(places["place"], default=0) + 1], "nice": False}
    x = number("place", scale=scale, axis=None)
    stages = [each for each in (*STAGE_NAMES, "after_elimination") if each in frame.columns]
    tooltip = [*_about(frame), name("card"), *(number(each, format=".1%") for each in stages)]
    cell = {"x": x, "y": y, "x2": {"field": "end"}, "tooltip": tooltip}
    in_play = {"filter": "datum.before > 0 || datum.after_unchosen > 0"}

    def reaching(share: str) -> Json:
        return {"calculate": f"datum.place + 0.94 * {share}", "as": "end"}

    def bar(share: str, colour: str, strength: float, **looks: Any) -> alt.Chart:
        encoding = cell | {"opacity": lit(picked(*when), strength)}
        looks |= {"color": colour, "cursor": "pointer"}
        return layer("bar", encoding, in_play, reaching(share), **looks)

    def words(encoding: Json, *transform: Json, **looks: Any) -> alt.Chart:
        middle = {"x": x | {"field": "end"}, "y": y}
        return layer("text", middle | encoding, *transform, reaching("0.5"), color=INK, **looks)

    belief = "datum.after_unchosen"  # rounded, but never to 0% or 100% while there is any doubt
    label = f"{belief} > 0 && {belief} < 0.005 ? '<1%' : {belief} >= 0.995 && {belief} < 1 - 1e-12"
    label += f" ? '>99%' : format({belief}, '.0%')"
    target = frame.filter(pl.col("target").cast(bool))
    told = "; ".join(
        f"{part['card'][0]} stood at {', '.join(map(percent, part['after_unchosen'].drop_nulls()))}"
        for part in target.partition_by("round")
    )
    return layered(
        frame,
        band(y, *when),
        bar("1", GREY, 0.14),
        bar(belief, ORANGE, 0.55),
        bar("datum.after_clue", BLUE, 1, height=3, yOffset=7),
        words(
            {"text": name("label"), "opacity": lit(picked(*when))},
            in_play,
            {"calculate": label, "as": "label"},
            dy=-1,
        ),
        words(
            {"text": name("label"), "tooltip": name("card")},
            {"aggregate": [], "groupby": ["round", "card", "target", "place"]},
            {"calculate": "'Round ' + datum.round", "as": "row"},
            {"calculate": "(datum.target ? '★ ' : '') + datum.card", "as": "label"},
            dy={"expr": "datum.place % 2 ? -9 : 2"},  # staggered, so that names do not collide
            fontWeight="bold",
            fontSize=10,
            limit={"expr": f"1.8 * width / {scale['domain'][1]}"},  # type: ignore[index]
        ),
        title="Belief in each card (★ the target)",
        subtitle="Blue: after the clue. Orange: after all the dice" if frame.height else NO_TURNS,
        description=f"Belief in each card on each turn. The targets: {told or 'none shown'}.",
        height=height,
    )


def _in_the_target(turns: pl.DataFrame) -> alt.LayerChart:
    need(turns, "beliefs", ["game"], ["turn", *STAGE_NAMES])
    means = turns.group_by("turn").agg(pl.col(list(STAGE_NAMES)).mean()).sort("turn")
    frame, y, when, height = _in_rows(
        means.unpivot(index="turn", variable_name="stage", value_name="belief")
    )
    x = number("belief", scale={"domain": [0, 1]}, axis=axis(None, format="%", tickCount=4))
    offset = name("stage", scale={"domain": list(STAGE_NAMES)})
    place = {"x": x, "y": y, "yOffset": offset, "opacity": lit(picked(*when))}
    bars = {"color": coloured("stage", STAGE_COLOURS, STAGE_NAMES)}
    tooltip = [name("turn"), name("stage"), number("belief", format=".1%")]
    told = ", ".join(map(percent, means["after_unchosen"]))
    return layered(
        frame,
        band(y, *when),
        layer("bar", place | bars | {"tooltip": tooltip}, cursor="pointer"),
        layer(
            "text", place | {"text": number("belief", format=".0%")}, align="left", dx=3, color=INK
        ),
        title="Belief in the target",
        subtitle=f"Averages over {plural(turns['game'].n_unique(), 'game')}" if told else NO_TURNS,
        description=f"Average belief in the target after all the dice, turn by turn: {told}.",
        height=round(height * 2.4),
    )


def _in_rows(
    frame: pl.DataFrame, heading_rows: int = 1
) -> tuple[pl.DataFrame, Json, list[str], int]:
    """The frame with a `row` for each turn; their axis; the fields that name a turn; a height."""
    when: list[str] = [each for each in ("round", "turn") if each in frame.columns]
    frame = frame.sort(when, maintain_order=True)
    label = pl.format("turn {}", "turn").replace("turn all", "all turns")
    if "clue" in frame.columns:
        label = pl.format("{}. {}", "turn", "clue")
    # The axis shows what follows the colon. A row without one is a round's heading.
    frame = frame.with_columns(row=pl.format("{}:{}", when[0], label))
    rows: list[str] = []
    if "round" in when:
        for (count,), part in frame.group_by("round", maintain_order=True):
            gap = [f"{count}:"] * (heading_rows - 1)
            rows += [*gap, f"Round {count}", *part["row"].unique(maintain_order=True)]
    else:
        rows = frame["row"].unique(maintain_order=True).to_list()
    colon = "indexof(datum.value, ':')"
    labels = axis(
        None,
        labelExpr=f"slice(datum.value, {colon} + 1)",
        labelFontWeight={"expr": f"{colon} < 0 ? 'bold' : 'normal'"},
        labelAlign="left",
        labelPadding=72,
        labelLimit=70,
    )
    y = name("row", scale={"domain": rows, "paddingInner": 0.15}, axis=labels)
    return frame, y, when, ROW_HEIGHT * max(len(rows), 2)


def _about(frame: pl.DataFrame) -> list[Json]:
    return [name(each) for each in ("round", "turn", "clue") if each in frame.columns]


def _spoken(turn: pl.DataFrame) -> str:
    return " ".join(f"{each} {turn[each][0]}" for each in ("round", "turn") if each in turn.columns)
