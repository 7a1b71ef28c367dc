"""What the notebooks are written with. All of it works alike in marimo and in Jupyter."""

from nase_edu.view.pictures import bars, bayes_table, cases, raffle, tree
from nase_edu.view.pieces import grid, prose
from nase_edu.widgets.controls import button, choice, slider, switch, upload
from nase_edu.widgets.explorer import explore, in_sight, predict, show
from nase_edu.widgets.journey import journey
from nase_edu.widgets.links import onward
from nase_edu.widgets.output import scene
from nase_edu.widgets.questions import ask, check_code

__all__ = [
    "ask",
    "bars",
    "bayes_table",
    "button",
    "cases",
    "check_code",
    "choice",
    "explore",
    "grid",
    "in_sight",
    "journey",
    "onward",
    "predict",
    "prose",
    "raffle",
    "scene",
    "show",
    "slider",
    "switch",
    "tree",
    "upload",
]
