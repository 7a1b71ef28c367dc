"""The one script and the one style sheet that all the pages share."""

from pathlib import Path

from nase_edu.charts.palette import (
    COLOURS,
    SOURCE_COLOUR_NAMES,
    SOURCE_COLOURS,
    SOURCE_NAMES,
    TEAM_COLOURS,
    account_colour,
)
from nase_edu.figures.art import PORTRAIT, data_uri
from nase_edu.figures.web import PIECES_CSS, TABLE_CSS, TABLE_JS, joined
from nase_edu.hosts.post.assets import to_json

WEB = Path(__file__).parent / "web"
SCRIPTS = [
    WEB / f"{name}.js" for name in ("page", "storage", "debrief", "rounds", "game", "toys", "quiz")
]
STYLES = [WEB / f"{name}.css" for name in ("page", "figures")]


def script() -> str:
    constants = {"PORTRAIT": data_uri(PORTRAIT), "SOURCE_NAMES": SOURCE_NAMES}
    constants |= {"SOURCE_COLOUR_NAMES": SOURCE_COLOUR_NAMES}
    opening = "".join(f"const {name} = {to_json(value)};\n" for name, value in constants.items())
    return f'(() => {{\n"use strict";\n{opening}{joined(*TABLE_JS, *SCRIPTS)}}})();\n'


def style() -> str:
    """A class named for a source of bits or for a team has the colour that it has in a chart."""
    account = {part: account_colour(part, 1) for part in ("par", "luck", "score")}
    account |= {"mistakes": account_colour("mistakes", -1), "bad-luck": account_colour("luck", -1)}
    colours = SOURCE_COLOURS | TEAM_COLOURS | {part: COLOURS[it] for part, it in account.items()}
    rules = "".join(f".{name} {{ --colour: {colour}; }}\n" for name, colour in colours.items())
    return joined(*TABLE_CSS, *PIECES_CSS, *STYLES) + rules
