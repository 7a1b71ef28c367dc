"""Points: in a game's rounds, over many games, or team beside team."""

from typing import Any

import altair as alt
import polars as pl

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.intervals import share_interval
from nase_edu.analysis.simulation import Simulation
from nase_edu.charts.given import many_games, need, taken
from nase_edu.charts.layers import as_chart, layer, layered, lit, picked
from nase_edu.charts.palette import BLUE, GREEN, INK, TEAM_COLOURS
from nase_edu.charts.plain import axis, name, number
from nase_edu.charts.simulation import over, score_layers, scores_told
from nase_edu.model.inspectors import RULES
from nase_edu.rules import TOP_SCORE, TURNS
from nase_edu.support import Json
from nase_edu.support.words import plural


def scores(given: Any) -> alt.LayerChart:
    """How often each score came up, for a simulation, its `.scores` or its `.turns`.

    For the frame of `compare` or `tournament`, each team's average. For an explanation, a table
    or their `.turns`, each round's points.

    >>> from nase_edu import simulate
    >>> scores(simulate(100, seed=1)).data["games"].sum()
    100
    """
    match found := taken(given, "scores"):
        case Explanation():
            return _by_round(found.turns)
        case Simulation():
            return _by_score(found.scores)
    if "team" in found.columns:
        return _by_team(found)
    if "safe" not in found.columns:
        return _by_score(found)
    return _by_score(_counted(found)) if many_games(found) else _by_round(found)


def _by_score(frame: pl.DataFrame) -> alt.LayerChart:
    need(frame, "scores", [], ["score", "games", "share", "low", "high"])
    rows = frame.to_dicts()
    bars, lines = map(as_chart, score_layers({"opacity": lit(picked("score"))}, cursor="pointer"))
    return layered(
        frame,
        bars.add_params(picked("score")),
        lines,
        title="Scores",
        subtitle=over(int(frame["games"].sum())),
        description=scores_told(rows),
        height=140,
    ).properties(width=270)


def _counted(turns: pl.DataFrame) -> pl.DataFrame:
    """As `Simulation.scores`, for the games that these turns are of."""
    games = turns.group_by("game").agg(score=pl.col("safe").sum())
    counts = games.group_by("score").len("games").sort("score")
    share = counts["games"].to_numpy() / games.height
    low, high = share_interval(share, games.height)
    return counts.with_columns(share=share, low=low, high=high)


def _by_team(frame: pl.DataFrame) -> alt.LayerChart:
    need(frame, "scores", ["team"], ["games", "mean", "low", "high"])
    paired = "inspector" in frame.columns
    team = pl.col("team").cast(str)
    colour = team.replace_strict(TEAM_COLOURS, default=GREEN)  # a learner's own stands out
    if paired:
        colour = pl.when(pl.col("inspector").is_in(RULES)).then(colour).otherwise(pl.lit(GREEN))
        team = pl.format("{} + {}", "inspector", team)
    # The number keeps the rows in order, and equal names apart.
    frame = frame.with_columns(row=pl.format("{}:{}", pl.int_range(pl.len()), team), colour=colour)
    title = "Tournament: Inspector + team" if paired else "Teams on the same deals"
    told = "; ".join(
        f"{row.partition(':')[2]} {mean:.2f}" for row, mean in frame["row", "mean"].iter_rows()
    )
    labels = axis(None, labelExpr="slice(datum.value, indexof(datum.value, ':') + 1)")
    y = name("row", sort=None, scale={"paddingInner": 0.2}, axis=labels | {"labelLimit": 140})
    x = number("mean", scale={"domain": [0, TOP_SCORE]}, axis=axis("points a game", tickCount=4))
    tooltip = [*([name("inspector")] * paired), name("team"), number("games", format=",")]
    tooltip += [number(each, format=".2f") for each in ("mean", "low", "high")]
    row = {"y": y, "opacity": lit(picked("row"))}
    bars = row | {"x": x, "color": name("colour", scale=None), "tooltip": tooltip}
    means = row | {"text": number("mean", format=".2f")}
    return layered(
        frame,
        layer("bar", bars, cornerRadius=2, cursor="pointer").add_params(picked("row")),
        layer("rule", row | {"x": number("low"), "x2": {"field": "high"}}, color=INK),
        layer("text", means, x="width", dx=34, align="right", color=INK),
        title=title,
        subtitle=over(max(frame["games"], default=0)),
        description=f"{title}, in points a game: {told or 'no teams'}.",
        height=max(22 * frame.height, 44),
    ).properties(width=160 if paired else 220)


def _by_round(turns: pl.DataFrame) -> alt.LayerChart:
    need(turns, "scores", ["target", "safe"], ["round"])
    frame = turns.group_by("round", "target").agg(points=pl.col("safe").sum()).sort("round")
    y = name("round", axis=axis(None, labelExpr="'Round ' + datum.value"))
    ticks = axis("points", values=list(range(TURNS + 1)), format="d")
    row: Json = {"x": number("points", scale={"domain": [0, TURNS]}, axis=ticks), "y": y}
    row |= {"opacity": lit(picked("round")), "tooltip": [name(each) for each in frame.columns]}
    bars = layer("bar", row, color=BLUE, cornerRadius=2, cursor="pointer")
    total = plural(int(frame["points"].sum()), "point")
    return layered(
        frame,
        bars.add_params(picked("round")),
        layer("text", row | {"text": number("points")}, align="left", dx=4, color=INK),
        title="Points in each round",
        subtitle=f"{total} in all" if frame.height else "No rounds to show yet",
        description=f"Points by round: {', '.join(map(str, frame['points']))}. {total} in all.",
        height=max(22 * frame.height, 44),
    ).properties(width=260)
