"""The mathematics that the lessons use, gathered under one name that will not move.

>>> entropy([0.5, 0.25, 0.25])
1.5
"""

from nase_edu.model.inference import Position, all_dice, entropy, position_at, update
from nase_edu.model.inspectors import RULES, SHARPNESS, Inspector
from nase_edu.model.teams import TEAMS, team_belief

__all__ = [
    "RULES",
    "SHARPNESS",
    "TEAMS",
    "Inspector",
    "Position",
    "all_dice",
    "entropy",
    "position_at",
    "team_belief",
    "update",
]
