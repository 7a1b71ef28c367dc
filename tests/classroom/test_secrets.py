"""Change a secret, and nothing that the class is sent may change with it."""

from dataclasses import replace

import pytest

from nase_edu.figures.pieces import text
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.screens import projector_screen, pupil_screen
from tests.classroom.rooms import add, enrol, go, labels, poll_for, press, vote


def sent(room, pupils):
    room.redraw()
    note = room.scene("projector").say  # in sight when the teacher's own page is projected
    return [projector_screen(room), note, *(pupil_screen(room, pupil) for pupil in pupils)]


def sent_if(room, pupils, **changes):
    real = room.plan
    room.plan = real.showing(real.activity.but(**changes))
    try:
        return sent(room, pupils)
    finally:
        room.plan = real
        room.redraw()


@pytest.mark.parametrize(
    ("setup", "by_pupil"), [(Setup.usual(), False), (Setup.usual(assume="code"), True)]
)
def test_the_target_makes_no_difference_until_the_round_ends(store, deck, setup, by_pupil):
    room = Room.create(store, deck, setup, seed="a test")
    ada, inspector = pupils = enrol(room, 2)
    press(room)
    if by_pupil:
        room.appoint(inspector.id)
    phases = set()
    while not (round := (case := room.plan.activity).round).over:
        phases.add(case.phase)
        *public, own = sent(room, pupils)
        for card in set(round.table) - {round.target}:
            *others, theirs = sent_if(room, pupils, rounds=(replace(round, target=card),))
            assert others == public and (theirs != own) == by_pupil
        if room.scene_for(ada).voting:
            vote(room, ada, next(card for card in round.table if card != round.target))
        if case.phase == "place":
            room.place(inspector, round.turns[-1].roll[0])
        elif case.phase == "discuss":
            room.move("Vote again")
        else:
            press(room)
    assert phases >= {"dealt", "vote", "discuss", "revote", "reveal", "turned"}


def test_covered_dice_and_targets_make_no_difference_in_the_experiment(room, deck):
    pupils = enrol(room, 2)
    go(room, "Experiment")
    press(room)
    for at in range(6):
        positions = room.plan.activity.positions
        round, covered, seeing = positions[at], pupils[at % 2], pupils[1 - at % 2]
        turn = round.turns[0]
        turned = {
            face: next(f for f in deck.box.die_of[face] if f != face) for face in turn.unchosen
        }
        roll = tuple(turned.get(face, face) for face in turn.roll)
        rolled = [replace(round, turns=(replace(turn, roll=roll),))] * 6
        assert sent_if(room, [covered], positions=rolled) == sent(room, [covered])
        assert sent_if(room, [seeing], positions=rolled) != sent(room, [seeing])
        for card in round.cards:
            assert sent_if(room, pupils, positions=[replace(round, target=card)] * 6) == sent(
                room, pupils
            )
        press(room)


def test_how_others_vote_makes_no_difference_while_a_vote_is_open(room):
    ada, bo = enrol(room, 2)
    add(room, "before")
    asked = 0
    while labels(room) != ["Download the results"]:
        if room.scene_for(bo).voting:
            outcomes = []
            for label in poll_for(room, bo).labels:
                vote(room, bo, label)
                outcomes.append(sent(room, [ada]))
            assert all(outcome == outcomes[0] for outcome in outcomes)
            asked += 1
        press(room)
    assert asked >= 17


def test_an_answer_is_not_given_away_before_its_reveal(room):
    (ada,) = enrol(room, 1)
    go(room, "Exit question")
    item = room.plan.activity.item
    telling = [*item.solution, *(answer.mistake for answer in item.answers if answer.mistake)]
    vote(room, ada, item.answers[0].label)
    for label in ("Show the votes", "Vote again", "Reveal the answer"):
        assert not any(each in str(sent(room, [ada])) for each in [*telling, "✓ right"])
        room.move(label)
    assert telling[-1] in str(sent(room, [ada]))


@pytest.mark.parametrize("when", ["before", "after"])
def test_in_a_check_a_pupil_cannot_tell_a_right_answer_from_a_wrong_one(room, when):
    (ada,) = enrol(room, 1)
    add(room, when)
    for item in room.plan.activity.items:
        for answer in item.answers:
            vote(room, ada, answer.label)
            assert pupil_screen(room, ada)["mine"] == {
                "choice": answer.label,
                "choice_html": text(answer.label),
                "reply": None,
                "reply_html": None,
            }
        telling = [*item.solution, *(each.reply for each in item.answers if each.reply), "✓"]
        assert not any(each in str(sent(room, [ada])) for each in telling)
        press(room)
    assert pupil_screen(room, ada)["mine"] == dict.fromkeys(
        ["choice", "choice_html", "reply", "reply_html"]
    )


def test_a_typed_answer_is_not_told_where_it_was_filed(room):
    (ada,) = enrol(room, 1)
    go(room, "Exit question")
    room.move("Have them type the number")
    outcomes = []
    for typed in ("2/7", "1/2", "93%"):
        vote(room, ada, typed)
        outcomes.append(sent(room, [ada]))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    assert "29%" not in str(outcomes[0])
