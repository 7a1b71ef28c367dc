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


def test_the_hats_are_shown_and_the_count_is_left_to_the_pupil(lesson, deck):
    assert deck.fit("leaf", "rabbit") == deck.fit("leaf", "carrot") == 2
    assert "4 of 25, against 4 of 10" in lesson.panel("show_hats").set()
    assert "2/7" not in lesson.source + "".join(each.question for each in exercises(4))


def test_of_all_the_ways_to_turn_one_die_only_the_milk_frames_the_owl(lesson, deck):
    respond, framed = lesson.names["frame_the_owl"], []
    rolled = respond([]).roll
    Game(deck.box).deal(["owl", "cheese", "cow", "kite", "cake"], "owl").roll(rolled)
    for die in set(rolled) - {"meat"}:
        for side in respond([die]).buttons:
            moment, roll = respond([die, side]), [side if it == die else it for it in rolled]
            position = Position(deck, ("owl", "cheese"), tuple(roll))
            assert moment.roll == roll
            assert list(moment.belief.values()) == believed(position, "meat")
            assert moment.done == (moment.belief["owl"] > 0.7)
            framed += [side] * moment.done
    assert framed == ["milk"]


def test_a_second_try_puts_the_first_die_back(lesson):
    respond = lesson.names["frame_the_owl"]
    assert respond(["apple", "key", "moon", "milk"]) == respond(["moon", "milk"])
    assert respond(["moon", "tree", "meat", "moon", "milk"]) == respond(["moon", "milk"])
    assert "Hands off" in respond(["moon", "tree", "meat"]).says


def test_a_guard_is_sacked_just_when_its_silence_moves_nothing(lesson):
    respond = lesson.names["sack_the_guards"]
    for guard, (strangers, friends) in lesson.names["guards"].items():
        stranger, moment = (10 - strangers) / (20 - strangers - friends), respond([guard])
        assert (guard in moment.marks) == ("Sacked" in moment.says) == (stranger == 0.5)
        assert ("points to a stranger" in moment.says) == (stranger > 0.5)
        assert ("points to a friend" in moment.says) == (stranger < 0.5)
        assert moment.below[0].count("<i>") == 20 - strangers - friends and not moment.done
    assert respond(["duck", "dog", "cat"]).done


def test_just_one_of_the_last_two_clues_is_worth_nothing():
    last = [each for each in exercises(4) if each.core][-2:]
    assert all(each.outside for each in last)
    assert sum(each.answer == each.cases.priors[0] for each in last) == 1


def test_the_three_beliefs_and_why_the_first_two_differ(lesson):
    panel = lesson.panel("show_three")
    for way, reading in READINGS.items():
        told = panel.set(way=way)
        assert panel.beliefs == believed(lesson.names["table"], "leaf", reading)
    assert "Face value 50% 50% Dice covered 53% 47% Dice uncovered 29% 71%" in told
    told = panel.set(way="Dice covered")
    assert f"= {6**4:,} ways" in told and "41% of the rabbit’s hat and 36% of the carrot’s" in told
    assert "rabbit paw carrot apple snow knife eye" in told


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
