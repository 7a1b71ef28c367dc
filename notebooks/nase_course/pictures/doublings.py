"""Bits of doubt removed in a hunt, and doublings of the secret card's chance."""

from collections.abc import Collection, Sequence
from math import ceil, copysign, log2

from markupsafe import Markup

from nase_edu.charts.palette import BLUE, COLOURS, RED
from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import tag
from nase_edu.support.language import english, tr, tr_n
from nase_edu.support.words import percent, signed

from .strips import art_of, shared_art
from .svg import WIDTH, drawing

LEAST = 0.05  # the smallest chance that the ruler and the towers have room for


def gained(bits: float, digits: int = 1) -> str:
    """Such as “+1 bit”, “−2 bits” or “+0.8 bits”."""
    size, number = _signed(bits, digits)
    return tr_n("{number} bit", "{number} bits", size, number=number)


def doubled(doublings: float, digits: int = 1) -> str:
    size, number = _signed(doublings, digits)
    return tr_n("{number} doubling", "{number} doublings", size, number=number)


def _signed(amount: float, digits: int) -> tuple[float, str]:
    """Its size, and how it is written."""
    if abs(amount - (whole := round(amount))) > 1e-9:
        return abs(amount), signed(amount, digits)
    return abs(whole), signed(whole, 0) if whole else "0"


def suspects(deck: Deck, cards: Sequence[str]) -> Markup:
    """The cards with their names, in rows of four."""
    look = "display:block;box-sizing:border-box;width:4.4em;max-width:100%;margin-inline:auto"
    look += f";padding:.35em;border-radius:22%;background:{COLOURS['cream']}"
    shown = (
        tag("div", tag("img", src=data_uri(deck.art[card]), alt="", style=look), deck.label(card))
        for card in cards
    )
    row = "display:grid;grid-template-columns:repeat(4,1fr);gap:.4em .5em;text-align:center"
    return tag("div", *shown, style=f"{row};max-width:320px;margin:.6em auto;font-size:.85em")


def hunt(
    deck: Deck, cards: Sequence[str], asked: Sequence[tuple[str, bool, Collection[str]]]
) -> Markup:
    """A row for each question: its answer, the cards then left, and what that gained."""
    rows, before = [], len(cards)
    for question, yes, left in asked:
        look = f"{COLOURS['cream']};flex:1;border-radius:25%"
        icons = (
            tag("span", style=f"{art_of(number)} {look};opacity:{1 if card in left else 0.15}")
            for number, card in enumerate(cards)
        )
        told = tr("Left: {cards}.", cards=", ".join(map(deck.label, left)))
        answer = tag("span", question, " ", tag("b", tr("Yes.") if yes else tr("No.")))
        gain = (
            tr("{before} cards → {left}:", before=before, left=len(left)),
            " ",
            tag("b", gained(log2(before / len(left)))),
        )
        line = "display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1em;margin-top:.6em"
        rows.append(tag("div", answer, tag("span", *gain), style=line))
        rows.append(tag("div", *icons, role="img", aria_label=told, style="display:flex;gap:3px"))
        before = len(left)
    return tag("figure", *rows, style=f"{shared_art(deck, cards)};max-width:440px;margin:auto")


def hops(before: float, after: float) -> Markup:
    """A ruler on which every doubling is a hop of the same length."""

    def x(chance: float) -> float:
        return round(20 + (WIDTH - 44) * log2(chance / LEAST) / log2(1 / LEAST), 1)

    doublings = round(log2(after / before), 9)
    ink, way = BLUE if doublings > 0 else RED, copysign(1, doublings)
    parts = [tag("path", d=f"M{x(LEAST)} 56H{x(1)}", stroke="currentColor")]
    for mark in (0.05, 0.1, 0.2, 0.4, 0.8, 1):
        parts.append(tag("path", d=f"M{x(mark)} 56v7", stroke="currentColor"))
        nudge = {0.8: -12, 1: 4}.get(mark, 0)
        parts.append(tag("text", percent(mark), x=x(mark) + nudge, y=77))
    for hop in range(ceil(abs(doublings))):
        size = min(abs(doublings) - hop, 1)
        start, end = (x(before * 2 ** (way * each)) for each in (hop, hop + size))
        middle, line = (start + end) / 2, {"stroke": ink, "stroke_width": 3, "fill": "none"}
        parts.append(tag("path", d=f"M{start} 56Q{middle} {20 - 24 * size:.0f} {end} 56", **line))
        factor = round(2**size, 2)
        label = tr("× {n:g}", n=factor) if doublings > 0 else tr("÷ {n:g}", n=factor)
        parts.append(tag("text", label, x=middle, y=f"{31 - 12 * size:.0f}", font_weight=700))
    parts.append(tag("circle", cx=x(before), cy=56, r=5, fill=COLOURS["grey"]))
    parts.append(tag("circle", cx=x(after), cy=56, r=6, fill=ink if doublings else COLOURS["grey"]))
    told = tr(
        "From {before} to {after} is {doublings}.",
        before=percent(before),
        after=percent(after),
        doublings=doubled(doublings),
    )
    return drawing(84, told, *parts)


def answers(yes: float, title: str = "", most: float = log2(1 / LEAST)) -> Markup:
    """A question's two answers as towers: as wide as they are likely, as tall as their doublings.

    The average of those is the expected gain in bits.
    """
    tall = 24  # one doubling
    foot = round(8 + tall * max(most, 2))  # `most` is the gain that there is room for
    parts = [tag("path", d=f"M0 {foot}h{WIDTH}", stroke="currentColor")]
    told, expected = [], 0.0
    for how_often, chance, left, shade in (
        (english("Yes, {n:.0f} times in 100"), yes, 0, "blue"),
        (english("No, {n:.0f} times in 100"), 1 - yes, yes, "orange"),
    ):
        doublings = log2(1 / chance)
        expected += chance * doublings
        block = f"M{left * WIDTH:.1f} {foot}v{-doublings * tall:.1f}h{chance * WIDTH:.1f}V{foot}z"
        parts.append(tag("path", d=block, fill=COLOURS[f"pale-{shade}"], stroke=COLOURS[shade]))
        side = {"x": WIDTH, "text_anchor": "end"} if left else {"x": 0, "text_anchor": "start"}
        told.append(tr(how_often, n=100 * chance))
        parts.append(tag("text", told[-1], y=foot + 15, **side))
        parts.append(tag("text", doubled(doublings, 2), y=foot + 30, font_weight=700, **side))
        told[-1] += f": {doubled(doublings, 2)}."
    line = {"stroke": "currentColor", "stroke_width": 2, "stroke_dasharray": "6 4"}
    height, label = foot - expected * tall, tr("expected gain: {gain}", gain=gained(expected, 2))
    parts.append(tag("path", d=f"M0 {height:.1f}h{WIDTH}", **line))
    rarer = min(yes, 1 - yes)
    clear = min(height - 16, foot - 5 - tall * log2(1 / rarer) * (rarer > 0.21))  # of both towers
    aside = WIDTH * (0.6 - 0.2 * yes)  # from the taller one
    parts.append(tag("text", label, x=f"{aside:.1f}", y=f"{clear:.1f}", font_weight=700))
    told.append(tr("The expected gain: {gain}.", gain=gained(expected, 2)))
    picture = drawing(foot + 36, " ".join(told), *parts)
    caption = tag("figcaption", title) if title else None
    return tag("figure", caption, picture, style="max-width:470px;margin:.8em auto")
