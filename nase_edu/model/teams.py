"""Teams: what each makes of a clue, and which card it eliminates."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from nase_edu.deck import Deck
from nase_edu.model.inference import (
    Position,
    all_dice,
    chosen_only,
    even,
    face_value,
    position_at,
    turn_over,
    update,
)
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.rules import Picture, Round, Symbol
from nase_edu.support.arguments import checked
from nase_edu.support.errors import check_choice
from nase_edu.support.language import tr

Likelihood = Callable[[Position, Symbol, Inspector], Array]

TIE = 1e-9  # beliefs this close, relatively, count as equal


def _no_evidence(position: Position, clue: Symbol, inspector: Inspector) -> Array:
    return np.ones(len(position.cards))


TEAMS: dict[str, Likelihood] = {
    "random": _no_evidence,
    "face-value": face_value,
    "chosen-only": chosen_only,
    "all-dice": all_dice,
}


def team_label(team: str) -> str:
    """One of `TEAMS` in a menu or on an axis. A user's own name stays as it is."""
    labels = {
        "random": tr("random", context="a team"),
        "face-value": tr("face-value", context="a team"),
        "chosen-only": tr("chosen-only", context="a team"),
        "all-dice": tr("all-dice", context="a team"),
    }
    return labels.get(team, team)


@checked
def team_belief(
    team: str, assumed: Inspector, deck: Deck, round: Round, covered: Sequence[bool] = ()
) -> Array:
    """What a team believes after the round so far. It cannot use the dice of `covered` turns."""
    check_choice("team", team, TEAMS)
    belief = even([True] * len(round.cards))
    for number, turn in enumerate(round.turns):
        if turn.clue is None:
            break
        position = position_at(deck, round, number)
        blind = team == "all-dice" and number < len(covered) and covered[number]
        likelihood = chosen_only if blind else TEAMS[team]
        belief, _ = update(belief, likelihood(position, turn.clue, assumed))
        if turn.eliminated is not None:
            safe = turn.eliminated != round.target
            belief, _ = turn_over(belief, position, turn.eliminated, safe)
    return belief


def safest(belief: Array, on_table: Array) -> Array:
    """True for the cards on the table that are believed in least: [..., card]."""
    return lowest(np.where(on_table, belief, np.inf))


def lowest(risks: Array) -> Array:
    """True for the lowest risk, and for any that tie with it: [..., card]."""
    return np.asarray(risks <= risks.min(axis=-1, keepdims=True) * (1 + TIE))


def choose_card(belief: Array, position: Position, rng: Random) -> Picture:
    return position.cards[rng.choice(np.flatnonzero(safest(belief, position.on_table)).tolist())]
