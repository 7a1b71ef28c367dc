"""The table of “Be the Inspector”, on which the secret card shows and a die is to be tapped."""

from nase_edu.deck import Deck
from nase_edu.figures.table.table import dice_view, round_view
from nase_edu.rules import Round, Symbol
from nase_edu.support import Json
from nase_edu.support.language import english

TITLE = english("Be the Inspector")


def choosing_view(deck: Deck, round: Round, clue: Symbol | None = None) -> Json:
    """It says nothing of how to choose, since that is what we want to find out."""
    view = round_view(deck, round)
    view["cards"][round.cards.index(round.target)]["state"] = "secret"
    dice = dice_view(deck, round.turns[0].roll, clue)
    return view | {"roll": {"key": repr(round), "dice": dice}}
