"""The pictures that only released notebooks use, by the path that they import."""

import pytest

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.figures.choosers import patients, sharpness_from, watched_rounds
from nase_edu.figures.hats import ladder
from nase_edu.model.inspectors import Inspector
from tests.lessons.pinned import replayed


@pytest.mark.parametrize("sharpness", [7, 1.5, 20])
def test_the_belief_in_a_strangers_sharpness_narrows_on_the_truth(deck, sharpness):
    rounds = watched_rounds(deck, Inspector(sharpness=sharpness), 50, seed=4 + round(sharpness))
    assert all(replayed(deck, each) == each and each.points == 4 for each in rounds)
    beliefs = [sharpness_belief(deck, rounds[:count]) for count in (0, 1, 50)]
    none, one, fifty = (belief.interval[1] / belief.interval[0] for belief in beliefs)
    assert none > one > 2 and fifty < one / 2
    assert beliefs[-1].estimate == pytest.approx(sharpness, rel=0.35)
    hill = sharpness_from(deck, rounds, sharpness)
    assert "after 200 clues" in hill and f"truth: {sharpness}" in hill


def test_each_positive_patient_has_a_cross():
    assert patients(ill=10, well=490, caught=9, alarmed=49).count("h6m-3-3v6") == 9 + 49


def test_the_ladder_doubles_the_tickets():
    assert ladder(3).count("<i>") == 1 + 2 + 4 + 8
