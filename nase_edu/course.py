"""What the notebooks are written with. All of it works alike in marimo and in Jupyter."""

from nase_edu.analysis.story import percent, signed
from nase_edu.deck import read_deck
from nase_edu.exercises import published_counts
from nase_edu.exercises.bank import mark
from nase_edu.exercises.scenes import sample_game
from nase_edu.view import CREDIT
from nase_edu.view.pictures import bars, bayes_table, cases, raffle, tree
from nase_edu.view.pieces import chip, grid, note, prose, tag
from nase_edu.view.trial import try_out
from nase_edu.widgets.controls import button, choice, slider, switch, upload
from nase_edu.widgets.deck_explorer import explore_deck
from nase_edu.widgets.explorer import explore, in_sight, predict, show
from nase_edu.widgets.journey import journey
from nase_edu.widgets.learner import current_learner
from nase_edu.widgets.links import onward
from nase_edu.widgets.output import scene
from nase_edu.widgets.paper_round import paper_round
from nase_edu.widgets.questions import ask, check_code

__all__ = [
    "CREDIT",
    "ask",
    "bars",
    "bayes_table",
    "button",
    "cases",
    "check_code",
    "chip",
    "choice",
    "current_learner",
    "explore",
    "explore_deck",
    "grid",
    "in_sight",
    "journey",
    "mark",
    "note",
    "onward",
    "paper_round",
    "percent",
    "predict",
    "prose",
    "published_counts",
    "raffle",
    "read_deck",
    "sample_game",
    "scene",
    "show",
    "signed",
    "slider",
    "switch",
    "tag",
    "tree",
    "try_out",
    "upload",
]
