"""The picture that goes with a shared link."""

import textwrap

import vl_convert
from markupsafe import Markup

from nase_edu.charts.palette import COLOURS, GOLD
from nase_edu.deck import built_in_deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.cast import portrait
from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.post.interactives.puzzles import PUZZLE

WIDTH, HEIGHT = 1200, 630
CREAM, INK, FELT, WOOD = (COLOURS[name] for name in ("cream", "ink", "felt", "wood"))
EDGES = [COLOURS[name] for name in ("red", "cyan", "amber", "purple")]
ALT = "A rabbit card and a carrot card above five dice. The leaf is the clue; the paw is not."


def preview(title: str) -> bytes:
    lines = textwrap.wrap(title, 14 if len(title) < 32 else 22, max_lines=4, placeholder="…")
    size = 84 if len(title) < 32 else 52
    cards = (
        _tile(name, 745 + 205 * place, 70, 180, 10 * place - 5, COLOURS["sand"], card=True)
        for place, name in enumerate(PUZZLE.cards)
    )
    dice = (
        _tile(name, 690 + 120 * place, 402, 98, (-7, 4, -3, 6)[place], edge)
        for place, (name, edge) in enumerate(zip(PUZZLE.roll[1:], EDGES, strict=True))
    )
    drawing = tag(
        "svg",
        tag("rect", width=WIDTH, height=HEIGHT, fill=WOOD),
        tag("rect", x=14, y=14, width=WIDTH - 28, height=HEIGHT - 28, rx=30, fill=FELT),
        *(_text(line, 60, 70 + size * 1.08 * n, size, CREAM) for n, line in enumerate(lines, 1)),
        tag("image", href=portrait(mood="smug"), x=45, y=380, width=170, height=170),
        _text("Rabbit", 222, 455, 44, GOLD),
        _text("or carrot?", 222, 505, 44, GOLD),
        *cards,
        tag("rect", x=506, y=352, width=156, height=202, rx=22, fill=GOLD),
        _text("CLUE", 551, 384, 24, INK),
        _tile(PUZZLE.clue, 535, 402, 98, 0, COLOURS["lime"]),
        _text("NOT CHOSEN", 845, 378, 24, CREAM),
        *dice,
        _text("After Reinhard Staupe’s Inspektor Nase. Unofficial.", 60, 592, 18, CREAM),
        _text("Art: OpenMoji, CC BY-SA 4.0", 905, 592, 18, CREAM),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=HEIGHT,
        font_family="Liberation Sans",  # comes with vl-convert
        font_weight="bold",
    )
    return vl_convert.svg_to_png(str(drawing))


def _text(words: str, x: float, y: float, size: float, fill: str, anchor: str = "start") -> Markup:
    return tag("text", words, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor)


def _tile(
    name: str, x: int, y: int, width: int, tilt: int, edge: str, card: bool = False
) -> Markup:
    """A card has its name on it, and a die under it."""
    height, ink = width * (1.25 if card else 1), INK if card or name == PUZZLE.clue else CREAM
    art = data_uri(built_in_deck().art[name])
    parts = [
        tag("rect", width=width, height=height, rx=20, fill=CREAM, stroke=edge, stroke_width=6),
        tag("image", href=art, x=width * 0.1, y=width * 0.1, width=width * 0.8, height=width * 0.8),
        _text(name, width / 2, width * (1.11 if card else 1.33), 34 if card else 24, ink, "middle"),
    ]
    place = f"translate({x} {y}) rotate({tilt} {width / 2} {height / 2})"
    return tag("g", join(parts), transform=place)
