import re
from fractions import Fraction

import numpy as np
import pytest

from nase_edu.model.chooser import Chooser
from nase_edu.model.inference import Position, all_dice, update
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson, words


@pytest.fixture
def lesson():
    return Lesson(3)


def believed(lesson, clue, **prior):
    """The first card's posterior, in exact fractions, by the game's own model."""
    position = Position(lesson.names["deck"], tuple(prior), lesson.names["roll"])
    likelihood = all_dice(position, clue, Inspector(sharpness=Fraction(2)))
    return update(np.array(list(prior.values())), likelihood)[0][0]


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_table_is_legal_and_the_hats_are_as_told(lesson, deck):
    Game(deck.box).deal(["horse", "whale", "pie", "owl", "drum"], "horse").roll(
        lesson.names["roll"]
    )
    horse, whale = map(lesson.names["hat"], ["horse", "whale"])
    assert sum(horse.values()) == sum(whale.values()) == 10
    assert (horse["apple"], whale["apple"]) == (4, 1)


def test_the_first_count_agrees_with_the_model(lesson):
    counting = lesson.panel("show_counting")
    assert "25 match. The horse has 20 of those, which is 80%" in counting.set(clue="apple")
    assert [counting.widget.view["html"].count(icon) for icon in ("<i>", "<s>")] == [25, 75]
    chances = {clue: believed(lesson, clue, horse=1, whale=1) for clue in lesson.names["roll"]}
    for clue, chance in chances.items():
        assert f"which is {float(chance):.0%}." in counting.set(clue=clue)
    assert Fraction(1, 2) in chances.values()  # a clue that tells nothing


def test_every_prior_agrees_with_the_model(lesson):
    cases, table = lesson.panel("show_head_start"), lesson.panel("show_table")
    after = {n: believed(lesson, "apple", horse=n, whale=10 - n) for n in range(1, 10)}
    for tenths, chance in after.items():
        assert chance > Fraction(tenths, 10)
        assert f"After the apple horse {float(chance):.0%}" in cases.set(start=f"{tenths}0%")
        assert f"= {chance}." in table.set(step="Divide", horse=f"{tenths}/10")
    assert after[1] < after[2] == Fraction(1, 2)
    assert "12/100 ÷ 19/100 = 12/19" in table.set(horse="3/10")


@pytest.mark.parametrize(
    ("beat", "taps", "start", "tenths"),
    [
        (
            "the_squeak",
            ["Madame Hush", "Show me the 100 bumps", "30", "10", "30 in 40", "Question Cipher"],
            (1, 1),
            (2, 6),
        ),
        ("the_wet_page", ["Ghost train", "70 and 30", "7", "24", "Water ride"], (7, 3), (1, 8)),
        (
            "the_sticky_hand",
            ["Professor Ponder", "10 and 90", "9", "18", "Sergeant Fumble", "Hand it over"],
            (1, 9),
            (9, 2),
        ),
    ],
)
def test_each_count_agrees_with_the_model_and_beats_a_wrong_hunch(
    lesson, beat, taps, start, tenths
):
    after = lesson.beat(beat)
    asked, end = after().picture, after(*taps)
    for suspect, n in zip(asked.suspects, tenths, strict=True):
        assert re.search(rf"\b{n} (times?|days|riders?) in 10", " ".join(suspect.facts))
    hats = {name: {"clue": n, "none": 10 - n} for name, n in zip(asked.names, tenths, strict=True)}
    belief = Chooser(hats).read("clue", prior=dict(zip(hats, start, strict=True))).belief
    assert [end.picture.chance(name) for name in hats] == [
        f"{float(p):.0%}" for p in belief.values()
    ]
    assert belief[taps[0]] < Fraction(1, 2) and end.done
    assert end.says != after(asked.names[1], *taps[1:]).says  # the hunch is paid


def test_the_crowd_is_drawn_whole_and_hides_its_pickpockets_until_they_are_searched(lesson):
    after = lesson.beat("the_crowd")
    strolling, alarmed = after().view()["picture"], after("Most").view()["picture"]
    assert strolling.count("<i ") == alarmed.count("<i ") == 500
    assert (strolling.count("nase-stopped"), alarmed.count("nase-stopped")) == (0, 9 + 49)
    forward = ("Most", "Call them forward")
    people = after(*forward).choices
    assert len(people) == 58 and "nase-pickpocket" not in after(*forward).view()["picture"]
    found = {it: "nase-pickpocket" in after(*forward, it).view()["picture"] for it in people}
    assert sum(found.values()) == 9 and not found["Pip"]
    asked = after(*forward, "Pip", "Search them all")
    assert asked == lesson.names["the_crowd"]([*forward, *people])
    drawn = asked.view()["picture"]
    assert (drawn.count("nase-pickpocket"), drawn.count("nase-honest")) == (9, 49)
    assert "9 pickpockets. It also stopped 49 honest people" in words(drawn)
    end = after(*forward, "Pip", "Search them all", "9 in 58")
    assert end.done and f"Only {0.02 * 0.9 / (0.02 * 0.9 + 0.98 * 0.1):.0%}" in end.says


def test_a_rougher_fair(lesson):
    panel = lesson.panel("show_fair")
    for pickpockets in panel.stops()["pickpockets"]:
        prior = int(pickpockets) / 500
        chance = prior * 0.9 / (prior * 0.9 + (1 - prior) * 0.1)
        assert f"pickpocket {chance:.0%} of the time" in panel.set(pickpockets=pickpockets)
    assert "pickpocket 50% of the time" in panel.set(pickpockets="50")
