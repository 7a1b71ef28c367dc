"""The Inspector and his colleagues, in our own drawings.

Each has a file in this folder. All share the eyes and mouths of `expressions.svg`, which go where
a drawing has `<use/>`. A part with `data-moods` is drawn only in those moods.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from nase_edu.figures.art import svg_uri
from nase_edu.support.errors import check_choice

Mood = Literal["calm", "thinking", "smug", "caught", "delighted"]
MOODS: tuple[Mood, ...] = get_args(Mood)
NASE = "nase"
CAST = (NASE, "pip", "hush", "ponder", "fumble", "cipher")
PART = re.compile(r'<g data-moods="([\w ]+)">(.*?)</g>')  # so such a part holds no other group


def drawing(who: str = NASE, mood: Mood = "calm") -> str:
    """As SVG, in a square, facing to the right."""
    check_choice("speaker", who, CAST)
    check_choice("mood", mood, MOODS)
    expressions = re.sub(r"</?svg[^>]*>", "", _read("expressions"))
    whole = _read(who).replace("<use/>", expressions)
    return PART.sub(lambda part: part[2] if mood in part[1].split() else "", whole)


@cache
def portrait(who: str = NASE, mood: Mood = "calm") -> str:
    """For an <img>."""
    return svg_uri(drawing(who, mood))


def portraits(who: str = NASE) -> dict[Mood, str]:
    return {mood: portrait(who, mood) for mood in MOODS}


def _read(name: str) -> str:
    source = Path(__file__).with_name(f"{name}.svg").read_text("utf-8")
    return re.sub(r"\s*(<!--.*?-->|\n)\s*", "", source)
