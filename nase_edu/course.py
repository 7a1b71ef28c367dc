"""What the notebooks are written with. All of it works alike in marimo and in Jupyter."""

from nase_edu.deck import read_deck
from nase_edu.figures.art import CREDIT
from nase_edu.figures.output import scene
from nase_edu.figures.pictures import bars, bayes_table, cases, raffle, tree
from nase_edu.figures.pieces import chip, grid, note, prose, tag
from nase_edu.figures.verdict import try_out
from nase_edu.panels.controls import button, choice, slider, switch, upload
from nase_edu.panels.deck_explorer import explore_deck
from nase_edu.panels.explorer import explore, in_sight, predict, show
from nase_edu.panels.journey import journey
from nase_edu.panels.learner import current_learner
from nase_edu.panels.links import onward
from nase_edu.panels.paper_round import paper_round
from nase_edu.panels.questions import ask, check_code
from nase_edu.support.words import percent, signed
from nase_edu.teaching.bank import mark
from nase_edu.teaching.published import published_counts
from nase_edu.teaching.worked import sample_game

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
