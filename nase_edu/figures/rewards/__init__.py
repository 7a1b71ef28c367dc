"""What closing a case earns: a piece of the Inspector's kit, or his seal."""

import re
from functools import cache
from pathlib import Path

from nase_edu.figures.art import svg_uri

SEAL = "seal"
REWARDS = {
    "badge": "A detective’s badge",
    "hat": "The hat of tickets",
    "notebook": "The counting notebook",
    "magnifier": "The magnifying glass",
    "nose": "The Inspector’s spare nose",
    SEAL: "The Inspector’s seal",
}


@cache
def reward_art(reward: str) -> str:
    """For an <img>."""
    drawing = Path(__file__).with_name(f"{reward}.svg").read_text("utf-8")
    return svg_uri(re.sub(r"\n\s*", "", drawing))
