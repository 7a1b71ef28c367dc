"""What closing a case earns: a piece of the Inspector's kit, or his seal."""

import re
from functools import cache
from pathlib import Path

from nase_edu.figures.art import svg_uri
from nase_edu.support.language import english

SEAL = "seal"
REWARDS = {
    "badge": english("A detective’s badge"),
    "hat": english("The hat of tickets"),
    "notebook": english("The counting notebook"),
    "magnifier": english("The magnifying glass"),
    "nose": english("The Inspector’s spare nose"),
    SEAL: english("The Inspector’s seal"),
}


@cache
def reward_art(reward: str) -> str:
    """For an <img>."""
    drawing = Path(__file__).with_name(f"{reward}.svg").read_text("utf-8")
    return svg_uri(re.sub(r"\n\s*", "", drawing))
