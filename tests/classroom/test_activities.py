"""The experiment, exercises and checks."""

from math import sqrt

import pytest

from nase_edu.deck import read_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.plan import menu
from nase_edu.hosts.classroom.room import Room
from nase_edu.support.errors import BadInput
from tests.classroom.rooms import add, enrol, go, labels, poll_for, press, vote, words
from tests.ours import COURSE, exercise


def test_the_experiment_swaps_halves_on_positions_where_the_dice_matter(room):
    pupils = enrol(room, 4)
    go(room, "Experiment")
    press(room)
    groups, model = [], {"covered": 0, "seen": 0}
    for position in range(8):
        polls = [poll_for(room, pupil) for pupil in pupils]
        groups.append([poll.dice for poll in polls])
        chance = {}
        for pupil, poll in zip(pupils, polls, strict=True):
            target = next(choice for choice in poll.choices if choice.best)
            wrong = next(choice for choice in poll.choices if not choice.best)
            vote(room, pupil, (target if poll.dice == "seen" or position < 2 else wrong).label)
            chance[poll.dice] = target.chance
            model[poll.dice] += target.chance / 16
        assert chance["seen"] - chance["covered"] >= 0.25
        room.move({5: "Two more positions", 7: "Show the results"}.get(position, "Next position"))
    assert groups == [["covered", "seen"] * 2, ["seen", "covered"] * 2] * 4
    assert len({round.cards for round in room.plan.activity.positions}) == 8

    shown = words(room.scene("projector").main)
    # Wilson's ends are the roots of (4/16 − p)² = z² p (1 − p) / 16.
    a, b, c = 1 + 1.96**2 / 16, -(0.5 + 1.96**2 / 16), 1 / 16
    low, high = ((-b + sign * sqrt(b * b - 4 * a * c)) / (2 * a) for sign in (-1, 1))
    interval = f"95% interval {low:.0%} to {high:.0%}"
    assert f"4 of 16 votes · {interval} · ◆ model {model['covered']:.0%}" in shown
    assert "16 of 16 votes" in shown and f"model {model['seen']:.0%}" in shown
    assert "A small class can come out the other way" in shown


def test_the_experiment_works_by_a_show_of_hands(room):
    go(room, "Experiment")
    room.move("Start, with a show of hands")
    order = []
    while room.scene("projector").voting:
        scene = room.scene("projector")
        (poll,) = scene.polls
        covered = [die["symbol"] for die in scene.table["roll"]["dice"]].count(None)
        order.append((words(scene.side).split()[0], covered))
        room.count_hands(poll.key, [3 if choice.best else 1 for choice in poll.choices])
        press(room)
    assert order == [("Left", 4), ("Right", 0), ("Right", 4), ("Left", 0)] * 3
    assert words(room.scene("projector").main).count("18 of 42 votes") == 2


def test_hands_can_stop_once_each_half_has_seen_the_dice(room):
    go(room, "Experiment")
    room.move("Start, with a show of hands")
    for count in range(4):
        (poll,) = room.scene("projector").polls
        room.count_hands(poll.key, [3 if choice.best else 1 for choice in poll.choices])
        room.move("Stop here") if count == 3 else press(room)
    assert words(room.scene("projector").main).count("6 of 14 votes") == 2


def test_a_small_deck_does_not_put_one_clue_again_while_it_has_others(store):
    links = """rabbit,paw,4 rabbit,tooth,3 cake,bread,4 cake,moon,3 bike,wheel,4 bike,road,3
    beach,sun,4 beach,water,3 winter,snow,4 winter,fire,2 library,book,4"""
    deck = read_deck("\n".join(["picture,symbol,fit", *links.split()]).encode(), "small.csv")
    room = Room.create(store, deck, Setup(), seed="a test")
    go(room, "Experiment")
    press(room)
    assert len({(each.turns[0].clue, each.target) for each in room.plan.activity.positions}) == 6


def test_where_the_dice_never_matter_the_teacher_is_told(store, deck):
    room = Room.create(store, deck, Setup(sharpness=1))
    go(room, "Experiment")
    with pytest.raises(BadInput, match="seldom matter"):
        press(room)
    assert room.plan.activity.phase == "intro"


def test_everything_on_the_menu_can_be_put_to_the_class_and_stored(store, deck):
    offered = [what for group in menu(COURSE) for what, *_ in group["items"]]
    assert len(offered) > 40
    for what in offered:
        room = Room.create(store, deck, Setup())
        (ada,) = enrol(room, 1)
        add(room, what)
        while room.plan.at == 1:
            if room.scene_for(ada).voting:
                vote(room, ada, poll_for(room, ada).labels[0])
            assert room.scene("projector").headline
            press(room)
        assert Room(store, room.id).plan == room.plan
        assert room.votes.total(*room.plan.activities[1].polls(room.context))


def test_named_mistakes_are_counted_and_each_pupil_gets_their_own_reply(room):
    pupils = enrol(room, 3)
    add(room, "silent-dog")
    options = exercise("silent-dog").options
    wrong, right = (next(o for o in options if o.right == wanted) for wanted in (False, True))
    for pupil, option in zip(pupils, [wrong, wrong, right], strict=True):
        vote(room, pupil, option.label)
    press(room)
    assert labels(room)[0] == "Vote again"  # the class is split
    room.move("Reveal the answer")
    scene = room.scene("projector")
    assert f"{wrong.label} {wrong.mistake.name} 2" in words(scene.side)
    assert scene.replies[wrong.label] == wrong.mistake.reply


def test_typed_answers_are_sorted_into_mistakes_and_never_kept(room, store):
    pupils = enrol(room, 4)
    go(room, "Exit question")
    room.move("Have them type the number")
    for pupil, typed in zip(pupils, ["2/7", "0.5", "93.125%"], strict=False):
        vote(room, pupil, typed)
    with pytest.raises(BadInput, match="number"):
        vote(room, pupils[3], "I am Sam Smith")
    kept = [row["choice"] for row in store.rows("SELECT choice FROM votes ORDER BY pupil")]
    assert kept == ["29%", "50%", "Another answer"]


def test_an_exercise_put_twice_has_new_numbers(room):
    add(room, "count-a-hundred")
    assert room.plan.activity.item.draw == 1
