"""What a chat shows for a shared link."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS, GOLD
from nase_edu.deck import built_in_deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.cast import portrait
from nase_edu.figures.pieces import join, tag
from nase_edu.support.language import english, tr

WIDTH, HEIGHT = 1200, 630
MIDDLE = 830  # of the cards, and of the dice below them
CREAM, INK, FELT, WOOD = (COLOURS[name] for name in ("cream", "ink", "felt", "wood"))
CREDIT = english("After Reinhard Staupe’s Inspektor Nase. Unofficial. Art: OpenMoji, CC BY-SA 4.0")
TITLE_ROOM = 2000  # letters in a line, times their size
LETTER = 0.58  # of the type’s size: how wide a letter is, in a word that has a capital
EDGES = [COLOURS[name] for name in ("red", "cyan", "lime", "amber", "purple")]


@dataclass(frozen=True)
class Preview:
    """For `preview.html`. Most chats show the picture only if its address is a whole one."""

    title: str
    description: str
    picture: str
    address: str  # of the page, if that is known

    width: ClassVar[int] = WIDTH
    height: ClassVar[int] = HEIGHT

    @property
    def alt(self) -> str:
        return tr("The Inspector beside picture cards and five dice. One die is his clue.")


def preview_picture(title: str, cards: Sequence[str], roll: Sequence[str], clue: str) -> bytes:
    import vl_convert

    size = max(42, min(62, TITLE_ROOM // max(len(title), 1)))
    lines = textwrap.wrap(title, TITLE_ROOM // size, max_lines=2, placeholder="…")
    drawing = tag(
        "svg",
        tag("rect", width=WIDTH, height=HEIGHT, fill=WOOD),
        tag("rect", x=14, y=14, width=WIDTH - 28, height=HEIGHT - 28, rx=30, fill=FELT),
        *(
            _text(line, WIDTH / 2, 100 + 46 * (n - (len(lines) - 1) / 2), size, CREAM)
            for n, line in enumerate(lines)
        ),
        tag("image", href=portrait(mood="smug"), x=45, y=140, width=430, height=430),
        *(_card(name, place - (len(cards) - 1) / 2) for place, name in enumerate(cards)),
        *(_die(name, place, name == clue) for place, name in enumerate(roll)),
        _text(tr(CREDIT), WIDTH / 2, 602, 16, CREAM),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=HEIGHT,
        font_family="Liberation Sans",  # comes with vl-convert
        font_weight="bold",
    )
    return vl_convert.svg_to_png(str(drawing))


def _text(words: str, x: float, y: float, size: float, fill: str) -> Markup:
    return tag("text", words, x=x, y=y, font_size=size, fill=fill, text_anchor="middle")


def _label(word: str, y: float, size: float, room: float, fill: str) -> Markup:
    """A long word is set smaller."""
    return _text(word, 0, y, min(size, int(room / LETTER / len(word))), fill)


def _art(name: str, width: float) -> Markup:
    art = data_uri(built_in_deck().art[name])
    return tag("image", href=art, x=-width / 2, y=-width / 2, width=width, height=width)


def _card(name: str, from_middle: float) -> Markup:
    look = {"rx": 20, "fill": CREAM, "stroke": COLOURS["sand"], "stroke_width": 6}
    parts = [tag("rect", x=-88, y=-90, width=176, height=216, **look), _art(name, 144)]
    place = f"translate({MIDDLE + 205 * from_middle} 248) rotate({5 * from_middle})"
    return tag(
        "g", join(parts), _label(built_in_deck().label(name), 104, 32, 164, INK), transform=place
    )


def _die(name: str, place: int, clue: bool) -> Markup:
    look = {"rx": 20, "fill": CREAM, "stroke": EDGES[place], "stroke_width": 6}
    stand = tag("rect", x=-62, y=-88, width=124, height=178, rx=22, fill=GOLD)
    return tag(
        "g",
        join([stand, _label(tr("CLUE"), -60, 24, 104, INK)]) if clue else None,
        tag("rect", x=-47, y=-47, width=94, height=94, **look),
        _art(name, 76),
        _label(built_in_deck().label(name), 78, 24, 116, INK if clue else CREAM),
        transform=f"translate({MIDDLE + 126 * (place - 2)} 484)",
    )
