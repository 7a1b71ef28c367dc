"""The colours of `palette.css`, and what they stand for."""

import re
from pathlib import Path

from nase_edu.support.language import english

PALETTE_CSS = Path(__file__).with_suffix(".css")
_ON_ANY_PAGE = PALETTE_CSS.read_text("utf-8").partition("}")[0]
COLOURS: dict[str, str] = dict(re.findall(r"--nase-([\w-]+): (#\w+)", _ON_ANY_PAGE))

INK = "currentColor"  # the page's own; COLOURS["ink"] is always dark
BLUE, ORANGE, GREY = COLOURS["blue"], COLOURS["orange"], COLOURS["grey"]
GREEN, PURPLE, RED = COLOURS["green"], COLOURS["purple"], COLOURS["red"]
GOLD = COLOURS["gold"]  # behind what is picked

SOURCE_NAMES = {
    "clue": english("the clue"),
    "unchosen": english("unchosen dice"),
    "elimination": english("elimination"),
}
SOURCE_COLOUR_NAMES = {"clue": "blue", "unchosen": "orange", "elimination": "grey"}
SOURCE_COLOURS = {source: COLOURS[name] for source, name in SOURCE_COLOUR_NAMES.items()}
TEAM_COLOURS = {"random": GREY, "face-value": PURPLE, "chosen-only": BLUE, "all-dice": ORANGE}


def account_colour(part: str, points: float) -> str:
    """The name of the colour for a part of the account. Only good luck is green."""
    luck = "green" if points > 0 else "purple"
    return {"par": "grey", "mistakes": "red", "luck": luck, "score": "blue"}[part]
