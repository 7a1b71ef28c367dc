"""The same move, or the same contest, played again and again."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from markupsafe import Markup

from nase_edu.analysis.account import PARTS, worth
from nase_edu.analysis.draws import batches
from nase_edu.analysis.engine import play, scores
from nase_edu.analysis.setting import make_setting
from nase_edu.analysis.simulation import Simulation, simulate
from nase_edu.analysis.turns import Evidence
from nase_edu.charts.palette import BLUE, COLOURS, GREY
from nase_edu.deck import Deck, built_in_deck
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.pieces import chip, tag
from nase_edu.figures.table.account import account_figure
from nase_edu.model.inference import even, position_at
from nase_edu.model.inspectors import SHARPNESS, Array, Inspector
from nase_edu.rules import TOP_SCORE, TURNS, Round
from nase_edu.support.language import ENGLISH, by_language, tr, tr_n
from nase_edu.support.words import numeral

from .simulation import calibration_chart
from .svg import drawing

GOOD, BAD = COLOURS["pale-green"], COLOURS["pale-red"]
_SQUARE = (
    "display:grid;grid-template-columns:repeat(10,1fr);gap:2px;color:var(--nase-ink);line-height:1"
)
_CELL = "aspect-ratio:1;border-radius:25%;display:grid;place-items:center;font-size:.75em"


def replays(outcomes: Mapping[str, Sequence[bool]]) -> Markup:
    """For each team, a tick for every replay in which its move was safe, else a cross."""
    squares = []
    for team, safe in outcomes.items():
        cells = [
            tag("span", "✓" if each else "✗", style=f"{_CELL};background:{GOOD if each else BAD}")
            for each in safe
        ]
        told = tag(
            "p",
            team,
            tag("br"),
            tag("b", tr("safe in {safe} of {all}", safe=sum(safe), all=len(safe))),
        )
        squares.append(tag("div", told, tag("div", *cells, style=_SQUARE, aria_hidden="true")))
    pair = "display:grid;grid-template-columns:1fr 1fr;gap:1em;align-items:end"
    return tag("figure", *squares, style=f"{pair};max-width:520px;margin-inline:auto")


def worths(deck: Deck, round: Round) -> dict[str, float]:
    """What each move is worth, in a round that waits for its first elimination."""
    evidence = Evidence(position_at(deck, round), str(round.turns[0].clue), Inspector())
    before = even([True] * len(round.cards))
    return {card: worth(evidence.explain(before, card, safe=True)) for card in round.cards}


def worth_bars(deck: Deck, points: Mapping[str, float], chosen: str) -> Markup:
    """Each move's worth. What it throws away, beside the best, is striped."""
    best = max(points.values()) / TURNS
    bars = [
        bar(
            numeral(each, ".1f"),
            Span(each / TURNS, "blue"),
            Span(best, "red", each / TURNS, "striped"),
        )
        for each in points.values()
    ]
    title = tr("Points to expect from the round, out of {top}", top=TURNS)
    names = [chip(deck, card) for card in points]
    return bar_chart(names, bars, [card == chosen for card in points], title)


def contests(averages: Array, margin: float, low: int = -8, high: int = 12) -> Markup:
    """Each contest's average gap, with a line for its margin. Those clear of a tie are solid."""

    def x(gap: float) -> str:
        return f"{10 + 310 * (min(max(gap, low), high) - low) / (high - low):.1f}"

    ground = 26 + 9 * len(averages)
    parts = [tag("path", d=f"M{x(0)} 16V{ground}", stroke="currentColor")]
    for row, average in enumerate(averages.tolist()):
        y, clear = 26 + 9 * row, abs(average) > margin
        ink = BLUE if clear else GREY
        line = f"M{x(average - margin)} {y}H{x(average + margin)}"
        parts.append(tag("path", d=line, stroke=ink, stroke_width=1.5))
        fill = ink if clear else "#fff"
        parts.append(tag("circle", cx=x(average), cy=y, r=3.2, stroke=ink, fill=fill))
    parts.append(tag("text", tr("tie", context="of two scores"), x=x(0), y=11, font_weight=700))
    parts.append(tag("text", tr("◂ Bo ahead"), x=4, y=11, text_anchor="start"))
    parts.append(tag("text", tr("Ana ahead ▸"), x=326, y=11, text_anchor="end"))
    parts += [tag("text", abs(gap), x=x(gap), y=ground + 13) for gap in range(low, high + 1, 2)]
    parts.append(tag("text", tr("average gap, in points a game"), x=165, y=ground + 28))
    told = tr(
        "In {contests} contests, Ana’s average lead runs from {least:.1f} to {most:.1f} points, "
        "each give or take {margin:.1f}.",
        contests=len(averages),
        least=averages.min(),
        most=averages.max(),
        margin=margin,
    )
    return drawing(ground + 32, told, *parts, font_size=11)


@cache
def score_gaps(team: str, other: str, games: int = 10_000) -> Array:
    """How far one team beat the other in each game, on the same deals and rolls."""
    setting = make_setting("tickets", SHARPNESS, None, None, built_in_deck(ENGLISH))
    first, second = setting.pairing(team), setting.pairing(other)
    return np.concatenate(
        [
            scores(play(draws, *first)) - scores(play(draws, *second))
            for draws in batches(setting.played.deck, games, seed=1)
        ]
    )


@cache
def record_of(team: str, games: int, assume_sharpness: float | None = None) -> Simulation:
    """A team's games with the default Inspector, which are the same in any language."""
    deck = built_in_deck(ENGLISH)
    return simulate(games, team=team, assume_sharpness=assume_sharpness, deck=deck, seed=1)


def account_of(record: Simulation, caption: str = "") -> Markup:
    """Par, mistakes and luck, in an average game of these."""
    which = tr_n(
        "One game, in points out of {top}",
        "The average of {n:,} games, in points out of {top}",
        record.games,
        top=TOP_SCORE,
    )
    means = dict(zip(PARTS, record.accounts.mean(axis=1).tolist(), strict=True))
    return account_figure(means, caption or which)


@by_language
def calibration_of(record: Simulation) -> Markup:
    return calibration_chart(record.calibration_rows)
