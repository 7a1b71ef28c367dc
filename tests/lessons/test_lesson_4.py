from itertools import product

import pytest

from nase_edu.analysis.simulation import simulate
from nase_edu.model.inference import Position, all_dice, chosen_only, face_value
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson
from tests.ours import exercises

READINGS = {"Face value": face_value, "Dice covered": chosen_only, "Dice uncovered": all_dice}


@pytest.fixture
def lesson():
    return Lesson(4)


def believed(position, clue, reading=all_dice):
    """By the game's own model, which shares no code with the lesson's."""
    likelihood = reading(position, clue, Inspector(sharpness=2))
    return pytest.approx((likelihood / likelihood.sum()).tolist(), abs=1e-4)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_rabbit_has_two_sevenths_and_no_prose_says_so(lesson, deck):
    assert deck.fit("leaf", "rabbit") == deck.fit("leaf", "carrot")
    assert "4/25 against 4/10" in lesson.panel("show_seat").set()
    cases = lesson.panel("show_cases")
    assert "the rabbit’s 32 paws" in cases.set(seen=0)
    assert cases.widget.view["html"].count("<i>") == 100
    assert "rabbit 8 of 50 carrot 20 of 50" in cases.set(seen=1)
    assert cases.widget.view["html"].count("<i>") == 8 + 20
    assert "2/7" not in lesson.source + "".join(each.question for each in exercises(4))


def test_turning_one_die(lesson):
    panel = lesson.panel("show_any_roll")
    for face, rabbit in {"paw": 2 / 7, "key": 1 / 2, "water": 11 / 21}.items():
        assert ("A tie" in panel.set(first=face)) == (face == "key")
        assert panel.beliefs[0] == pytest.approx(rabbit, abs=1e-4)


def test_the_challenge_is_won_with_good_clues_for_the_carrot(lesson, deck):
    panel, cards = lesson.panel("show_any_roll"), lesson.names["cards"]
    assert "Challenge" in panel.set()
    dice = panel.stops()
    rolls = [Position(deck, cards, ("leaf", *faces)) for faces in product(*dice.values())]
    best = max(rolls, key=lambda position: believed(position, "leaf").expected[0])
    assert all(deck.fit(face, "carrot") > deck.fit(face, "rabbit") for face in best.roll[1:])
    assert "You did it" in panel.set(**dict(zip(dice, best.roll[1:], strict=True)))
    assert panel.beliefs == believed(best, "leaf")


def test_the_dog(lesson):
    panel = lesson.panel("show_dog")
    for barks in range(1, 11):
        quiet = 1 - barks / 10
        told = panel.set(barks=f"{barks} in 10")
        assert f"a stranger: {quiet / (quiet + 0.9):.0%}" in told
        assert ("tells you nothing" in told) == (barks == 1)


def test_the_three_silences_match_the_hats_and_the_dog(lesson):
    assert "stranger 10 of 50 friend 45 of 50" in lesson.panel("show_dog").set()
    told = lesson.panel("show_why").set()
    assert f"rabbit {16 / 25:.0%} carrot {1 / 10:.0%}" in told
    assert f"dog barks stranger {40 / 50:.0%} friend {5 / 50:.0%}" in told


def test_the_three_beliefs_and_why_the_first_two_differ(lesson):
    panel = lesson.panel("show_three")
    for way, reading in READINGS.items():
        told = panel.set(way=way)
        assert panel.beliefs == believed(lesson.names["table"], "leaf", reading)
    assert "Face value 50% 50% Dice covered 53% 47% Dice uncovered 29% 71%" in told
    told = panel.set(way="Dice covered")
    assert f"= {6**4:,} ways" in told and "41% of the rabbit’s hat and 36% of the carrot’s" in told
    assert "rabbit paw carrot apple snow knife eye" in told


def test_the_unchosen_dice_change_the_right_move_in_the_pinned_deal(lesson, deck):
    deal, panel = lesson.names["deal"], lesson.panel("show_deal")
    Game(deck.box).deal(deal.cards, "duck").roll(deal.roll)
    ways = [("at face value", face_value, "spoon"), ("with all five dice", all_dice, "castle")]
    for way, reading, safest in ways:
        assert f"eliminate the {safest}" in panel.set(every_die=way)
        assert panel.beliefs == believed(deal, "water", reading)
        least, second, *_ = sorted(panel.beliefs)
        assert second - least > 0.05
    ranked = [card for _, card in sorted(zip(panel.beliefs, deal.cards, strict=True))]
    assert (ranked[1], ranked[-1]) == ("spider", "duck")
    better = {
        card: [face for face in deal.roll if deck.fit(face, card) > deck.fit("water", card)]
        for card in deal.cards
    }
    assert better == {card: [] for card in deal.cards} | {
        "spider": ["house"],
        "castle": ["house", "crown"],
    }


def test_what_the_unchosen_dice_are_worth(lesson):
    covered, uncovered = (
        simulate(20_000, team=team, seed=99).mean for team in ("chosen-only", "all-dice")
    )
    assert (round(covered), round(uncovered)) == (16, 18)
    assert 0.4 < (uncovered - covered) / (20 - covered) < 0.5
    averages = lesson.names["averages"]()
    assert averages[4]["Dice covered"] == pytest.approx(covered, abs=0.25)
    assert averages[4]["Dice uncovered"] == pytest.approx(uncovered, abs=0.25)
    assert list(averages[1].values()) == pytest.approx([10] * 4, abs=0.25)


def test_the_published_counts_have_their_credit_and_caveat(lesson):
    told = lesson.panel("show_people").set()
    for expected in [
        "age 4: 81 of 100; adults: 92 of 96; adults, no clue: 22 of 96",
        "Stiller, Goodman and Frank (2015)",
        "not that they follow our raffle",
    ]:
        assert expected in told
