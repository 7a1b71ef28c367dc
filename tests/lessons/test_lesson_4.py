import pytest

from nase_edu.analysis.simulation import simulate
from nase_edu.model.chooser import Chooser
from nase_edu.model.inference import Position, all_dice, chosen_only, face_value
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game
from tests.lessons.reading import Lesson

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


def test_of_all_the_ways_to_turn_one_die_only_the_milk_frames_the_owl(lesson, deck):
    respond, framed = lesson.names["frame_the_owl"], []
    rolled = respond([]).roll
    Game(deck.box).deal(["owl", "cheese", "cow", "kite", "cake"], "owl").roll(rolled)
    for die in set(rolled) - {"meat"}:
        for side in set(respond([die]).choices) - set(rolled):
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
    after, chances = lesson.beat("the_quiet_guards"), {}
    for guard, noisy in lesson.names["guards"].items():
        hats = {
            who: {"noise": n, "quiet": 10 - n} for who, n in zip("bg", noisy.values(), strict=True)
        }
        chances[guard] = float(Chooser(hats).read("quiet").belief["g"])
        assert ("sacked" in after(guard).says) == (chances[guard] == 0.5)
    end = after("turtle", "chicken", "duck", "Show me the 100 nights", "5", "40 in 45")
    assert end.done and f"{chances['duck']:.0%}" in end.says


@pytest.mark.parametrize(
    ("beat", "taps"),
    [
        ("the_hidden_plate", ["bathtub", "car"]),
        ("the_unmasking", ["bear", "10", "25", "clown", "Arrest the Professor"]),
    ],
)
def test_only_the_unchosen_dice_find_the_card(lesson, deck, beat, taps):
    after = lesson.beat(beat)
    found = "car" if "car" in taps else "clown"
    table, counted = after(), after(*taps[: taps.index(found)]).picture
    Game(deck.box).deal([*table.cards, "cow", "kite", "cake"], found).roll(table.roll)
    position = Position(deck, tuple(table.cards), tuple(table.roll))
    chances = [each.kept / counted.left for each in counted.suspects]
    assert chances == believed(position, table.clue) and chances[1] > 0.7
    assert deck.fit(table.clue, taps[0]) >= deck.fit(table.clue, found)
    assert after(*taps).done and after(*taps).says != after(found, *taps[1:]).says


def test_the_two_detectives_play_a_typical_hundred_rounds(lesson):
    after, lost = lesson.beat("two_detectives"), {}
    for team in ("face-value", "all-dice"):
        lost[team] = 100 - lesson.names["rounds_won"](team)
        turns = simulate(400, team=team, deals="fair", seed=99).turns
        assert lost[team] == pytest.approx((~turns["safe"]).sum() / 20, abs=3)
    least, *more = after("Let Fumble play").choices
    told = f"Cipher lost {lost['all-dice']}, and Fumble lost {lost['face-value']}."
    assert after("Let Fumble play", least).says.startswith(f"Well guessed! {told}")
    for guess in more:
        assert after("Let Fumble play", guess).says.startswith(f"Fewer than that! {told}")


@pytest.mark.parametrize("mine", ["Door 1", "Door 2", "Door 3"])
def test_the_game_show_opens_its_doors_and_counts_as_the_model_does(lesson, mine):
    after = lesson.beat("the_game_show")
    doors = after().choices
    (opened,) = set(doors) - set(after(mine).choices)
    host = Chooser({car: {door: 1 for door in doors if door not in (mine, car)} for car in doors})
    for last in after(mine).choices:
        shown = after(mine, last)
        assert (shown.picture[last].face == "car") == ("the car is yours" in shown.says)
        counted = after(mine, last, "Count it").picture
        assert {door: counted[door].kept / counted.left for door in doors} == pytest.approx(
            host.read(opened).belief
        )


def test_the_three_beliefs_and_why_the_first_two_differ(lesson):
    panel = lesson.panel("show_three")
    for way, reading in READINGS.items():
        told = panel.set(way=way)
        assert panel.beliefs == believed(lesson.names["position"], "leaf", reading)
    assert "Face value 50% 50% Dice covered 53% 47% Dice uncovered 29% 71%" in told
    told = panel.set(way="Dice covered")
    assert f"in {6**4:,} ways" in told and "41% of the rabbit’s hat and 36% of the carrot’s" in told
    assert "rabbit paw carrot apple snow knife eye" in told


def test_the_published_counts_have_their_credit_and_caveat(lesson):
    told = lesson.panel("show_people").set()
    for expected in [
        "Age 4: 81 of 100; Adults: 92 of 96; Adults, no clue: 22 of 96",
        "Stiller, Goodman and Frank (2015)",
        "not that they draw tickets from a hat",
    ]:
        assert expected in told
