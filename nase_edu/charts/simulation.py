"""The bars of a simulation's scores. A thin line through a bar is its 95% interval."""

from collections.abc import Sequence
from typing import Any

from nase_edu.charts.palette import (
    BLUE,
    INK,
)
from nase_edu.charts.plain import axis, mark, number
from nase_edu.rules import TOP_SCORE
from nase_edu.support import Json
from nase_edu.support.language import tr, tr_n
from nase_edu.support.words import percent

Rows = Sequence[Json]


def over(games: int) -> str:
    if games < 2:
        return tr_n("{n:,} game", "{n:,} games", games)
    return tr("{n:,} games; lines are 95% intervals", n=games)


def score_layers(shared: Json, **looks: Any) -> list[Json]:
    ticks = axis(tr("points in a game"), values=list(range(0, TOP_SCORE + 1, 2)), grid=False)
    x = number("score", scale={"domain": [-0.5, TOP_SCORE + 0.5], "nice": False}, axis=ticks)
    steady = {"labelFlush": True, "minExtent": 34}  # so that a slider does not resize the chart
    y = number("share", axis=axis(tr("share of games"), format="%", tickCount=4, **steady))
    tooltip = [number("score", title=tr("score")), number("games", title=tr("games"), format=",")]
    ends = {"low": tr("low", context="an interval"), "high": tr("high", context="an interval")}
    shares = {"share": tr("share", context="of games")} | ends
    tooltip += [number(each, title=title, format=".1%") for each, title in shares.items()]
    looks |= {"color": BLUE, "width": {"expr": f"0.85 * width / {TOP_SCORE + 1}"}}
    return [
        mark("bar", shared | {"x": x, "y": y, "tooltip": tooltip}, **looks),
        mark("rule", shared | {"x": x, "y": number("low"), "y2": {"field": "high"}}, color=INK),
    ]


def scores_told(scores: Rows) -> str:
    told = "; ".join(
        tr("{score} in {share}", score=row["score"], share=percent(row["share"]))
        for row in scores
        if row["games"]
    )
    return tr("Points scored, by share of games: {shares}.", shares=told or tr("no games"))
