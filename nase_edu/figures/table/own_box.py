"""What can be said of a round when the dice's other faces are not known."""

from dataclasses import replace

from markupsafe import Markup

from nase_edu.analysis.turns import ExplainedRound, ExplainedTurn, explain_round
from nase_edu.deck import Deck
from nase_edu.figures.pieces import figures, join, tag
from nase_edu.figures.table.debrief_charts import belief_chart, risk_chart
from nase_edu.figures.table.round_numbers import model_note, turn_stories
from nase_edu.games.records import PERSON, Manner
from nase_edu.model.inference import Position, face_value
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.rules import ROLLED, Round, Symbol
from nase_edu.support.language import english, tr

FITS = (
    english("Not at all", context="a fit"),
    english("A little", context="a fit"),
    english("Fairly", context="a fit"),
    english("Well", context="a fit"),
    english("Best of all", context="a fit"),
)
LEFT_OUT = english(
    "We do not know the other faces of your dice. So the unchosen dice are compared with dice that "
    "fit nothing, and the bits and the share of luck are left out."
)


def among_blanks(position: Position, clue: Symbol, inspector: Inspector) -> Array:
    """The chance of this clue, had each of the other dice held a single ticket."""
    tickets = face_value(position, clue, inspector)
    chances: Array = tickets / (tickets + ROLLED - 1)
    return chances


def explained(deck: Deck, round: Round, sharpness: float) -> ExplainedRound:
    return explain_round(deck, round, Manner(PERSON, sharpness), clue_alone=among_blanks)


def turn_under_way(deck: Deck, round: Round, sharpness: float) -> ExplainedTurn:
    """Its chances do not depend on the card that will be eliminated, so any may stand in."""
    last = replace(round.turns[-1], eliminated=round.table[0])
    return explained(deck, replace(round, turns=(*round.turns[:-1], last)), sharpness).turns[-1]


def box_numbers(round: ExplainedRound) -> Markup:
    return join(
        [
            figures(belief_chart(round), risk_chart(round)),
            tag("h3", tr("What the unchosen dice said")),
            turn_stories(round),
            model_note(round),
        ]
    )
