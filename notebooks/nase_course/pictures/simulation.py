"""A chart for each of the simulator's results. A thin line through a mark is its 95% interval."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter

from markupsafe import Markup

from nase_edu.analysis.sharpness import PROBABLY, SharpnessBelief
from nase_edu.charts.gains import gains, headed_rows
from nase_edu.charts.palette import (
    BLUE,
    COLOURS,
    GREEN,
    GREY,
    SOURCE_NAMES,
    TEAM_COLOURS,
    account_colour,
)
from nase_edu.charts.plain import frame, mark, number, shown
from nase_edu.charts.prebuilt import ROW_HEIGHT
from nase_edu.charts.simulation import Rows, over, score_layers, scores_told
from nase_edu.model.inspectors import RULES, rule_label
from nase_edu.model.teams import team_label
from nase_edu.rules import TOP_SCORE
from nase_edu.support import Json
from nase_edu.support.language import tr, tr_n
from nase_edu.support.words import count, numeral, percent, signed

from .axes import TWO_LINES, wrapped

LETTERS = 28  # in one line of a bar's name
YOURS = "yours"  # a learner's own team or Inspector


def entrant_label(name: str) -> str:
    return (
        tr("yours", context="team or Inspector") if name == YOURS else rule_label(team_label(name))
    )


def scores_chart(scores: Rows) -> Markup:
    """How often each score came up."""
    subtitle = over(sum(row["games"] for row in scores))
    lit = {"opacity": {"condition": {"param": "picked", "value": 1}, "value": 0.3}}
    bars, lines = score_layers(lit, cursor="pointer")
    bars["params"] = [{"name": "picked", "select": {"type": "point", "fields": ["score"]}}]
    return shown(scores, [bars, lines], frame(tr("Scores"), scores_told(scores), 140, subtitle))


def standings_chart(results: Rows) -> Markup:
    """Each team's average, or each pairing's. A learner's own stands out."""
    rows, paired = [], "inspector" in results[0]
    for row in results:
        name = " + ".join(entrant_label(row[each]) for each in ("inspector", "team") if each in row)
        colour = (
            GREEN if paired and row["inspector"] not in RULES else TEAM_COLOURS.get(row["team"])
        )
        rows.append(_bar(name, row, "mean", numeral(row["mean"], ".2f"), colour or GREEN))
    title = tr("Tournament: Inspector + team") if paired else tr("Teams on the same deals")
    return _bars(rows, title, over(results[0]["games"]), tr("points a game"), most=TOP_SCORE)


def ranks_chart(ranks: Rows) -> Markup:
    """How often each rank was earned."""
    rows = [_bar(tr(row["rank"]), row, "share", percent(row["share"])) for row in reversed(ranks)]
    return _bars(
        rows, tr("Ranks"), over(sum(row["games"] for row in ranks)), tr("share of games"), "%"
    )


def survival_chart(survival: Rows, most: int = 10, label: Callable[[str], str] = str) -> Markup:
    """The pictures that are hardest to hint at."""
    rows = [
        _bar(label(row["picture"]), row, "share", percent(row["share"])) for row in survival[:most]
    ]
    rounds = sum(row["rounds"] for row in survival)
    subtitle = tr_n(
        "{n:,} round; lines are 95% intervals", "{n:,} rounds; lines are 95% intervals", rounds
    )
    return _bars(rows, tr("The hardest targets"), subtitle, tr("rounds survived"), "%")


def mean_bits_chart(bits: Rows) -> Markup:
    """Bits per turn from each source, beside those to be expected."""
    rows, order, spoken = [], [], []
    for place, (turn, part) in enumerate(groupby(bits, itemgetter("turn"))):
        heading = tr("All turns") if turn == "all" else tr("Turn {turn}", turn=turn)
        order.append(f"{place}0{heading}")
        spoken.append(heading)
        for step, row in enumerate(part, 1):
            source, label = tr(SOURCE_NAMES[row["source"]]), signed(row["bits"])
            order.append(f"{place}{step}{source}")
            spoken.append(f"{source} {label}")
            rows.append(row | {"row": order[-1], "label": label})
    unit, title = tr("bits per turn"), tr("Average information gain")
    span = _span(rows, "bits", "low", "high", "expected")
    lines = mark("rule", {"x": number("low"), "x2": {"field": "high"}, "y": headed_rows(order)})
    layers = [*gains(order, span, unit, *_ends(".2f")), lines]
    subtitle = "\n".join([over(bits[0]["games"]), tr("◇ the gain to expect")])
    told = _told(title, unit, spoken)
    return shown(rows, layers, frame(title, told, max(ROW_HEIGHT * len(order), 90), subtitle))


def account_chart(account: Rows) -> Markup:
    """score = par − mistakes + luck, for an average game."""
    parts = {"par": tr("par"), "mistakes": tr("mistakes"), "luck": tr("luck"), "score": tr("score")}
    rows = []
    for row in account:
        colour = COLOURS[account_colour(row["part"], row["mean"])]
        rows.append(_bar(parts[row["part"]], row, "mean", _points(row["mean"]), colour))
    title = tr("Par − mistakes + luck = score")
    return _bars(rows, title, over(account[0]["games"]), tr("points a game"))


def calibration_chart(rows: Rows) -> Markup:
    """What a team believed against what came true."""
    percents = {"scale": {"domain": [0, 1]}, "axis": {"format": "%", "tickCount": 5}}
    x = number("belief", title=tr("the team’s belief in a card"), **percents)
    y = number("share", title=tr("how often it was the target"), **percents)
    tooltip = [number(each["field"], title=each["title"], format=".1%") for each in (x, y)] + _ends(
        ".1%"
    )
    corners = {"x": {"datum": 0}, "y": {"datum": 0}, "x2": {"datum": 1}, "y2": {"datum": 1}}
    layers = (
        mark("circle", {"y": y, "tooltip": tooltip}, size=70, opacity=1),
        mark("rule", corners, color=GREY, strokeDash=[5, 4]),
        mark("rule", {"y": number("low"), "y2": {"field": "high"}}),
    )
    told = "; ".join(
        tr("{belief} came true {share}", belief=percent(row["belief"]), share=percent(row["share"]))
        for row in rows
    )
    subtitle = "\n".join(
        [over(rows[0]["games"]), tr("On the dashes: just as sure as it should be")]
    )
    return shown(
        rows,
        layers,
        frame(tr("Calibration"), tr("Beliefs, and how often: {told}.", told=told), 200, subtitle),
        encoding={"x": x},
    )


def sharpness_chart(belief: SharpnessBelief, truth: float | None = None) -> Markup:
    """A belief over sharpness, from `sharpness_belief`. A dashed line marks the `truth`."""
    low, high = belief.interval
    grid = zip(belief.grid.tolist(), belief.belief.tolist(), strict=True)
    rows = [
        {
            "sharpness": sharpness,
            "belief": chance,
            "middle": chance if low <= sharpness <= high else None,
        }
        for sharpness, chance in grid
    ]
    rows[0]["truth"] = truth
    x = number("sharpness", title=tr("sharpness"), scale={"type": "log", "nice": False})
    x["axis"] = {"values": [1, 2, 4, 10, 20, 50, 100]}
    top = max(2 / len(rows), 1.05 * float(belief.belief.max()))
    y = number("belief", title=tr("belief"), scale={"domain": [0, top]})
    y["axis"] = {"labels": False, "grid": False}
    layers = (
        mark("area", {"y": y}, opacity=0.3),
        mark("area", {"y": y | {"field": "middle"}}),
        mark("rule", {"x": x | {"field": "truth"}}, strokeDash=[5, 4], strokeWidth=2),
    )
    told = tr(
        "{share:.0%} of it lies between {low} and {high}",
        share=PROBABLY,
        low=count(round(low, 1)),
        high=count(round(high, 1)),
    )
    subtitle = tr("Solid: {told}", told=told)
    if truth:
        subtitle += "\n" + tr("Dashes: the true sharpness, {truth:g}", truth=truth)
    title = tr_n("Belief after {n:,} clue", "Belief after {n:,} clues", belief.clues)
    return shown(
        rows,
        layers,
        frame(title, tr("A belief over sharpness: {told}.", told=told), 130, subtitle),
        encoding={"x": x},
    )


def _bar(name: str, row: Json, value: str, label: str, colour: str = BLUE) -> Json:
    ends = {"low": row["low"], "high": row["high"]}
    return {"name": name, "value": row[value], "label": label, "colour": colour} | ends


def _bars(
    rows: Sequence[Json], title: str, subtitle: str, unit: str, form: str = "~f", most: float = 0
) -> Markup:
    """Named bars with their intervals."""
    # The prefix orders the rows, and keeps equal names apart.
    keys = [f"{place:04}{row['name']}" for place, row in enumerate(rows)]
    bars = [row | {"key": key} for key, row in zip(keys, rows, strict=True)]
    scale = {"domain": _span([*rows, {"value": most}], "value", "low", "high"), "nice": False}
    x = number("value", title=unit, scale=scale, axis={"format": form, "tickCount": 3})
    names = wrapped(LETTERS, "slice(datum.value, 4)")
    y: Json = {"field": "key", "type": "nominal", "title": None, "axis": names}
    digits = ".1%" if form == "%" else ".2f"
    tooltip = [
        {"field": "name", "title": tr("name")},
        number("value", title=unit, format=digits),
        *_ends(digits),
    ]
    colour = {"field": "colour", "scale": None}
    layers = [
        mark("bar", {"x": x, "color": colour, "tooltip": tooltip}, cornerRadius=2),
        mark("rule", {"x": number("low"), "x2": {"field": "high"}}),
        mark("text", {"text": {"field": "label"}}, align="right", x="width"),
    ]
    y["scale"] = {"domain": keys, "paddingInner": 0.2}
    told = _told(title, unit, [f"{row['name']} {row['label']}" for row in rows])
    long = any(len(row["name"]) > LETTERS for row in rows)
    height = max((TWO_LINES if long else ROW_HEIGHT) * len(rows), 90)
    return shown(
        bars,
        layers,
        frame(title, told, height, subtitle),
        encoding={"y": y},
    )


def _told(title: str, unit: str, bars: Sequence[str]) -> str:
    return tr("{title}, in {unit}: {bars}.", title=title, unit=unit, bars="; ".join(bars))


def _ends(digits: str) -> list[Json]:
    """Of an interval, for a tooltip."""
    return [
        number("low", title=tr("low"), format=digits),
        number("high", title=tr("high"), format=digits),
    ]


def _span(rows: Sequence[Json], *fields: str) -> list[float]:
    """An axis that holds 0 and these fields, with room for the labels."""
    ends = [row.get(field) or 0 for row in rows for field in fields]
    low, high = min(0, *ends), max(0.01, *ends)
    return [low, high + (high - low) * 0.28]


def _points(points: float) -> str:
    return signed(points).removeprefix("+")
