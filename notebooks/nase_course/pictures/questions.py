"""Doubt, pictured as yes-or-no questions."""

from collections.abc import Mapping, Sequence
from math import isclose, log2

from markupsafe import Markup

from nase_edu.analysis.simulation import simulate
from nase_edu.analysis.turns import explain_round
from nase_edu.charts.palette import COLOURS, RED
from nase_edu.deck import Deck, built_in_deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import tag
from nase_edu.figures.table.debrief_charts import bits_chart
from nase_edu.games.records import Manner
from nase_edu.rules import ROUNDS, Round
from nase_edu.support.language import ENGLISH, by_language, spoken, tr
from nase_edu.support.words import numeral, percent

from .simulation import mean_bits_chart
from .strips import SHADES
from .svg import WIDTH, drawing

MARGIN = 34  # for the numbers at a drawing's side
ROOM_FOR_A_NUMBER = 0.09  # of the width


def ruler(count: int, most: int = 12) -> Markup:
    """Cards along the top and bits along the bottom, with a mark at `count` cards."""

    def place(cards: int) -> str:
        return f"{14 + (WIDTH - 28) * log2(cards) / log2(most):.1f}"

    doublings = [2**bits for bits in range(most.bit_length())]
    numbered = [*range(1, 9), *range(10, most + 1, 2)]
    ticks = [f"M{place(cards)} 36v8" for cards in range(1, most + 1)]
    ticks += [f"M{place(cards)} 66v-8" for cards in doublings]
    return drawing(
        102,
        tr(
            "On a ruler, {count} cards lie opposite {bits:.2f} bits.", count=count, bits=log2(count)
        ),
        tag("rect", x=4, y=36, width=WIDTH - 8, height=30, rx=4, fill=SHADES[1]),
        tag("path", d="".join(ticks), stroke=COLOURS["ink"]),
        tag("path", d=f"M{place(count)} 34v34", stroke=RED, stroke_width=4),
        tag("text", tr("equally likely cards"), x=WIDTH / 2, y=12, font_weight=700),
        *(tag("text", cards, x=place(cards), y=30) for cards in numbered),
        *(tag("text", bits, x=place(cards), y=81) for bits, cards in enumerate(doublings)),
        tag("text", tr("bits of doubt"), x=WIDTH / 2, y=98, font_weight=700),
    )


def towers(
    deck: Deck,
    chances: Mapping[str, float],
    heights: Mapping[str, float],
    unit: str,
    marks: Sequence[float],
) -> Markup:
    """An average as a picture: each tower is as wide as its chance. `marks` go up the side."""
    room, top, foot = WIDTH - MARGIN, 22, 166

    def y(height: float) -> float:
        return round(foot - (foot - top) * (height - marks[0]) / (marks[-1] - marks[0]), 1)

    parts, left = [tag("text", unit, x=0, y=10, text_anchor="start")], float(MARGIN)
    for mark in marks:
        parts.append(tag("path", d=f"M{MARGIN} {y(mark)}h{room}", stroke="#8885"))
        number = numeral(mark, "g").replace("-", "−")
        parts.append(tag("text", number, x=MARGIN - 4, y=y(mark) + 4, text_anchor="end"))
    for (name, chance), shade in zip(chances.items(), SHADES, strict=False):
        wide = chance * room
        block = f"M{left:.1f} {y(0)}V{y(heights[name])}h{wide:.1f}V{y(0)}z"
        parts.append(tag("path", d=block, fill=shade, stroke="#666"))
        size, middle = min(wide, 26), left + wide / 2
        box = {"x": middle - size / 2, "y": foot + 3, "width": size, "height": size}
        parts.append(tag("rect", rx=5, fill=COLOURS["cream"], **box))
        parts.append(tag("image", href=data_uri(deck.art[name]), **box))
        if chance > ROOM_FOR_A_NUMBER:
            parts.append(tag("text", _share(chance), x=middle, y=foot + 42, font_size=10))
        left += wide
    average = sum(chance * heights[name] for name, chance in chances.items())
    line = {"stroke": "currentColor", "stroke_width": 2, "stroke_dasharray": "6 4"}
    parts.append(tag("path", d=f"M{MARGIN} {y(average)}h{room}", **line))
    label = tr("average: {average:.2f}", average=average)
    parts.append(tag("path", d=f"M{WIDTH - 142} 6h26", **line))
    parts.append(tag("text", label, x=WIDTH, y=10, text_anchor="end", font_weight=700))
    told = ", ".join(
        f"{deck.label(name)} {numeral(height, 'z.1f')}" for name, height in heights.items()
    )
    return drawing(
        foot + 46,
        tr(
            "Towers of {unit}: {heights}. The average: {average:.2f}.",
            unit=unit,
            heights=told,
            average=average,
        ),
        *parts,
    )


def _share(chance: float) -> str:
    """An eighth is 12.5%, but a chance that has to be rounded goes to a whole percentage."""
    return (
        spoken().number(f"{100 * chance:g}%")
        if isclose(chance, round(chance, 3))
        else percent(chance)
    )


def one_round(deck: Deck, round: Round) -> Markup:
    """The debrief's chart of bits, for the default Inspector."""
    return bits_chart(explain_round(deck, round, Manner()))


@by_language
def many_rounds(rounds: int) -> Markup:
    """Actual and expected bits on an average turn of the default pairing."""
    bits = simulate(rounds // ROUNDS, deck=built_in_deck(ENGLISH), seed=7).bit_rows
    return mean_bits_chart([row for row in bits if row["turn"] == "all"])
