"""A chart for each of the simulator's frames. A thin line through a mark is its 95% interval."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import altair as alt

from nase_edu.analysis.sharpness import PROBABLY, SharpnessBelief
from nase_edu.charts.gains import gains, headed_rows
from nase_edu.charts.layers import layer, number
from nase_edu.charts.palette import BLUE, COLOURS, GREY, SOURCE_NAMES, account_colour
from nase_edu.charts.points import over
from nase_edu.charts.prebuilt import ROW_HEIGHT
from nase_edu.charts.theme import Chart, framed
from nase_edu.support import Json
from nase_edu.support.words import count, percent, plural, signed

if TYPE_CHECKING:
    from polars import DataFrame


def ranks_chart(ranks: "DataFrame") -> Chart:
    """How often each rank was earned, from `Simulation.ranks`."""
    rows = [
        _bar(row["rank"], row, "share", percent(row["share"])) for row in ranks.reverse().to_dicts()
    ]
    return _bars(rows, "Ranks", over(int(ranks["games"].sum())), "share of games", "%")


def survival_chart(survival: "DataFrame", most: int = 10) -> Chart:
    """The pictures that are hardest to hint at, from `Simulation.survival`."""
    rows = [
        _bar(row["picture"], row, "share", percent(row["share"]))
        for row in survival.head(most).to_dicts()
    ]
    subtitle = f"{plural(int(survival['rounds'].sum()), 'round')}; lines are 95% intervals"
    return _bars(rows, "The hardest targets", subtitle, "rounds survived", "%")


def mean_bits_chart(bits: "DataFrame") -> Chart:
    """Bits per turn from each source, beside those to be expected, from `Simulation.bits`."""
    rows, order, spoken = [], [], []
    for place, ((turn,), part) in enumerate(bits.group_by("turn", maintain_order=True)):
        heading = "All turns" if turn == "all" else f"Turn {turn}"
        order.append(f"{place}0{heading}")
        spoken.append(heading)
        for step, row in enumerate(part.to_dicts(), 1):
            source, label = SOURCE_NAMES[row["source"]], signed(row["bits"])
            order.append(f"{place}{step}{source}")
            spoken.append(f"{source} {label}")
            rows.append(row | {"row": order[-1], "label": label})
    unit, title = "bits per turn", "Average information gain"
    span = _span(rows, "bits", "low", "high", "expected")
    ends = (number(end, format=".2f") for end in ("low", "high"))
    lines = layer("rule", {"x": number("low"), "x2": {"field": "high"}, "y": headed_rows(order)})
    chart = gains({"values": rows}, order, span, unit, *ends).add_layers(lines)
    subtitle = f"{over(bits['games'][0])}\n◇ the gain to expect"
    told = f"{title}, in {unit}: {'; '.join(spoken)}."
    return framed(chart, title, told, max(ROW_HEIGHT * len(order), 90), subtitle)


def account_chart(account: "DataFrame") -> Chart:
    """score = par − mistakes + luck, for an average game, from `Simulation.account`."""
    rows = []
    for row in account.to_dicts():
        colour = COLOURS[account_colour(row["part"], row["mean"])]
        rows.append(_bar(row["part"], row, "mean", _points(row["mean"]), colour))
    title = "Par − mistakes + luck = score"
    return _bars(rows, title, over(account["games"][0]), "points a game")


def calibration_chart(calibration: "DataFrame") -> Chart:
    """What a team believed against what came true, from `Simulation.calibration`."""
    rows = calibration.to_dicts()
    percents = {"scale": {"domain": [0, 1]}, "axis": {"format": "%", "tickCount": 5}}
    x = number("belief", title="the team’s belief in a card", **percents)
    y = number("share", title="how often it was the target", **percents)
    tooltip = [number(each, format=".1%") for each in ("belief", "share", "low", "high")]
    corners = {"x": {"datum": 0}, "y": {"datum": 0}, "x2": {"datum": 1}, "y2": {"datum": 1}}
    chart = _layers(
        rows,
        {"x": x},
        layer("circle", {"y": y, "tooltip": tooltip}, size=70, opacity=1),
        layer("rule", corners, color=GREY, strokeDash=[5, 4]),
        layer("rule", {"y": number("low"), "y2": {"field": "high"}}),
    )
    told = "; ".join(f"{percent(row['belief'])} came true {percent(row['share'])}" for row in rows)
    subtitle = f"{over(calibration['games'][0])}\nOn the dashes: just as sure as it should be"
    return framed(chart, "Calibration", f"Beliefs, and how often: {told}.", 200, subtitle)


def sharpness_chart(belief: SharpnessBelief, truth: float | None = None) -> Chart:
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
    x = number("sharpness", title="sharpness", scale={"type": "log", "nice": False})
    x["axis"] = {"values": [1, 2, 4, 10, 20, 50, 100]}
    top = max(2 / len(rows), 1.05 * float(belief.belief.max()))
    y = number("belief", title="belief", scale={"domain": [0, top]})
    y["axis"] = {"labels": False, "grid": False}
    chart = _layers(
        rows,
        {"x": x},
        layer("area", {"y": y}, opacity=0.3),
        layer("area", {"y": y | {"field": "middle"}}),
        layer("rule", {"x": x | {"field": "truth"}}, strokeDash=[5, 4], strokeWidth=2),
    )
    told = f"{PROBABLY:.0%} of it lies between {count(round(low, 1))} and {count(round(high, 1))}"
    subtitle = f"Solid: {told}" + (f"\nDashes: the true sharpness, {truth:g}" if truth else "")
    title = f"Belief after {plural(belief.clues, 'clue')}"
    return framed(chart, title, f"A belief over sharpness: {told}.", 130, subtitle)


def _bar(name: str, row: Json, value: str, label: str, colour: str = BLUE) -> Json:
    ends = {"low": row["low"], "high": row["high"]}
    return {"name": name, "value": row[value], "label": label, "colour": colour} | ends


def _bars(rows: Sequence[Json], title: str, subtitle: str, unit: str, form: str = "~f") -> Chart:
    """Named bars with their intervals."""
    # The prefix orders the rows, and keeps equal names apart.
    keys = [f"{place:04}{row['name']}" for place, row in enumerate(rows)]
    bars = [row | {"key": key} for key, row in zip(keys, rows, strict=True)]
    scale = {"domain": _span(rows, "value", "low", "high"), "nice": False}
    x = number("value", title=unit, scale=scale, axis={"format": form, "tickCount": 3})
    names = {"labelExpr": "slice(datum.value, 4)", "labelLimit": 150}
    y = {"field": "key", "type": "nominal", "title": None, "axis": names}
    digits = ".1%" if form == "%" else ".2f"
    tooltip = [{"field": "name"}, number("value", title=unit, format=digits)]
    tooltip += [number(end, format=digits) for end in ("low", "high")]
    colour = {"field": "colour", "scale": None}
    layers = [
        layer("bar", {"x": x, "color": colour, "tooltip": tooltip}, cornerRadius=2),
        layer("rule", {"x": number("low"), "x2": {"field": "high"}}),
        layer("text", {"text": {"field": "label"}}, align="right", x="width"),
    ]
    chart = _layers(bars, {"y": y | {"scale": {"domain": keys, "paddingInner": 0.2}}}, *layers)
    told = "; ".join(f"{row['name']} {row['label']}" for row in rows)
    height = max(ROW_HEIGHT * len(rows), 90)
    return framed(chart, title, f"{title}, in {unit}: {told}.", height, subtitle)


def _span(rows: Sequence[Json], *fields: str) -> list[float]:
    """An axis that holds 0 and these fields, with room for the labels."""
    ends = [row[field] or 0 for row in rows for field in fields]
    low, high = min(0, *ends), max(0.01, *ends)
    return [low, high + (high - low) * 0.28]


def _layers(rows: Sequence[Json], shared: Any, *layers: alt.Chart) -> alt.LayerChart:
    return alt.LayerChart(data={"values": list(rows)}, layer=layers, encoding=shared)


def _points(points: float) -> str:
    return signed(points).removeprefix("+")
