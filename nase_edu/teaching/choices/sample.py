"""A simulated class, to stand in until there is a real one."""

from dataclasses import replace
from math import exp, log
from random import Random
from typing import TYPE_CHECKING

from nase_edu.analysis.telling import telling_positions
from nase_edu.deck import built_in_deck, with_fit
from nase_edu.games.choices import Choice, choices_in_round
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Turn
from nase_edu.support.language import ENGLISH
from nase_edu.teaching.choices.choices_file import choices_frame

if TYPE_CHECKING:
    import polars as pl

SIZE, THOUGHTFUL = 25, 17
SHARPNESS, SPREAD = 4, 0.3  # the spread is that of its logarithm
THEIR_LINK = "bell", "mouse", 4  # as in the fable of belling the cat


def sample_class() -> "pl.DataFrame":
    """The `choices` of 25 simulated people. Nobody real is in it.

    Of them, 17 are `thoughtful`, and their sharpness varies around 4. All see a link between the
    bell and the mouse, which our deck lacks.
    """
    rng, deck = Random(1), with_fit(built_in_deck(ENGLISH), *THEIR_LINK)
    rules = ["thoughtful"] * THOUGHTFUL + ["tickets"] * (SIZE - THOUGHTFUL)
    found: list[Choice] = []
    for number, rule in enumerate(rng.sample(rules, SIZE), 1):
        inspector = Inspector(rule, exp(rng.gauss(log(SHARPNESS), SPREAD)))
        for round in telling_positions(built_in_deck()):
            position = position_at(deck, round)
            chances = position.chances(inspector)[:, round.cards.index(round.target)]
            turn = Turn(position.roll, rng.choices(position.roll, chances.tolist())[0])
            played = replace(round, turns=(turn,))
            found += choices_in_round(played, f"simulated {number}", "a simulated class")
    return choices_frame(found)
