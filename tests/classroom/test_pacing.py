"""The teacher paces a game."""

import io
import zipfile
from fractions import Fraction

import pytest

from nase_edu.analysis.explanation import explain_record
from nase_edu.games.records import Manner, read_record
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.exports import games_zip
from nase_edu.hosts.classroom.room import PUPIL_LIMIT, Room, TooLate
from nase_edu.rules import IllegalMove
from nase_edu.support.errors import BadInput
from nase_edu.support.words import signed
from tests.classroom.rooms import enrol, go, labels, poll_for, press, vote, words


def safe_cards(room):
    round = room.plan.activity.round
    return [card for card in round.table if card != round.target]


def record_of(room):
    with zipfile.ZipFile(io.BytesIO(games_zip(room))) as archive:
        return read_record(archive.read("game-1.json"), "game", room.context.deck)


@pytest.mark.parametrize("pupils", [0, 3])
def test_the_big_button_alone_leads_through_the_whole_lesson(room, pupils):
    enrol(room, pupils)
    seen = []
    while labels(room) != ["Download the results"]:
        seen.append(room.plan.at)
        assert room.scene("projector").say and len(seen) < 100
        press(room)
    assert seen == sorted(seen) and set(seen) == set(range(8))


def test_a_turn_goes_vote_discuss_vote_again_reveal(room):
    ada, bo, cy = enrol(room, 3)
    press(room, 2)
    one, other, *_ = safe_cards(room)
    for pupil, card in [(ada, other), (ada, one), (bo, one), (cy, other)]:
        vote(room, pupil, card)
    room.move("Show the votes")
    assert f"{one} 2" in words(room.scene("projector").side)
    with pytest.raises(TooLate):
        vote(room, cy, one)
    vote(room, cy, other)  # a repeat of a vote that arrived in time is no error
    room.move("Vote again")
    for pupil in (ada, bo, cy):
        vote(room, pupil, other)
    room.move("Reveal the chances")
    assert "2 pupils switched" in words(room.scene("projector").side)
    assert labels(room) == [f"Eliminate {other}"]


def test_the_chances_are_those_of_counting_tickets_by_hand(room, deck):
    (ada,) = enrol(room, 1)
    press(room, 2)
    round = room.plan.activity.round
    roll, clue = round.turns[0].roll, round.turns[0].clue
    likelihoods = [
        Fraction(10 ** deck.fit(clue, card), sum(10 ** deck.fit(symbol, card) for symbol in roll))
        for card in round.cards
    ]
    chances = [choice.chance for choice in poll_for(room, ada).choices]
    assert chances == pytest.approx([float(each / sum(likelihoods)) for each in likelihoods])


def test_a_whole_game_is_a_record_whose_bits_were_those_on_the_projector(room):
    (ada,) = enrol(room, 1)
    press(room)
    revealed = []
    for number in range(5):
        for _ in range(4):
            room.move("Roll the dice")
            vote(room, ada, safe_cards(room)[0])
            room.move("Show the votes")
            room.move("Reveal the chances")
            press(room)
        headline = room.scene("projector").headline
        room.move("Show the numbers")
        revealed += [words(room.scene("projector").side)] * 4
        assert len(record_of(room).game.rounds) == number + 1
        if number < 4:
            room.move("Play the next round")
            assert len(record_of(room).game.rounds) == number + 1  # never the round under way
    assert "Master Detective" in headline
    turns = [turn for round in explain_record(record_of(room)).rounds for turn in round.turns]
    for shown, turn in zip(revealed, turns, strict=True):
        assert " ".join([turn.clue, *map(signed, turn.bits.values())]) in shown


def test_undo_loses_neither_the_roll_nor_the_votes(room):
    (ada,) = enrol(room, 1)
    press(room, 2)
    before, card = room.plan, safe_cards(room)[0]
    vote(room, ada, card)
    room.undo()
    assert room.plan.activity.round.turns == ()
    press(room)
    assert room.plan == before
    assert room.votes.tally(poll_for(room, ada))[card] == 1


def test_another_card_after_an_undo_makes_another_question(room):
    (ada,) = enrol(room, 1)
    press(room, 3)
    room.move("Reveal the chances")
    one, other, third, _ = safe_cards(room)
    room.move(f"Eliminate {one}")
    press(room)
    vote(room, ada, third)
    room.undo()
    room.undo()
    room.move(f"Eliminate {other}")
    press(room)
    assert room.votes.total(poll_for(room, ada)) == 0


def test_the_teacher_settles_a_tie(room):
    ada, bo = enrol(room, 2)
    press(room, 2)
    one, other, third, _ = safe_cards(room)
    vote(room, ada, one)
    vote(room, bo, other)
    press(room)
    room.move("Reveal the chances")
    assert labels(room) == ["A tie: draw lots", f"Eliminate {one}", f"Eliminate {other}"]
    with pytest.raises(TooLate):
        room.move(f"Eliminate {third}")
    press(room)
    assert room.plan.activity.round.eliminated in ([one], [other])


def test_no_votes_is_not_called_a_tie_or_a_disagreement(room):
    press(room, 3)
    assert room.scene("projector").headline == "Nobody has voted."
    room.move("Reveal the chances")
    assert room.scene("projector").headline.startswith("Nobody voted. The safest card")
    assert labels(room) == [
        "Draw lots",
        *(f"Eliminate {c}" for c in room.plan.activity.round.cards),
    ]
    go(room, "Exit question")
    press(room)
    assert room.scene("projector").headline == "Nobody has voted."
    assert "Undo" in room.scene("projector").say


def test_the_discussion_waits_for_the_first_turn_with_a_disagreement(room):
    ada, bo = enrol(room, 2)
    press(room)
    discussed = []
    for agreed in (True, False, False):
        room.move("Roll the dice")
        one, other, *_ = safe_cards(room)
        vote(room, ada, one)
        vote(room, bo, one if agreed else other)
        room.move("Show the votes")
        discussed.append(("disagrees" in room.scene("projector").headline, labels(room)[0]))
        while f"Eliminate {one}" not in labels(room):
            press(room)
        room.move(f"Eliminate {one}")
    skipped = (False, "Reveal the chances")
    assert discussed == [skipped, (True, "Vote again"), skipped]


def test_a_removed_pupils_votes_do_not_count_until_they_are_brought_back(room):
    ada, _ = enrol(room, 2)
    press(room, 2)
    poll = poll_for(room, ada)
    vote(room, ada, poll.labels[0])
    room.remove(ada.id)
    assert room.votes.total(poll) == 0
    room.remove(ada.id, removed=False)
    assert room.votes.total(poll) == 1


def test_hands_give_the_same_chart_as_phones(store, deck):
    charts = []
    for phones in (3, 0):
        room = Room.create(store, deck, Setup(), seed="the same")
        pupils = enrol(room, phones)
        press(room, 2)
        poll = room.scene("projector").polls[0]
        for pupil, place in zip(pupils, [0, 2, 2], strict=False):
            vote(room, pupil, poll.labels[place])
        if not phones:
            room.count_hands(poll.key, [9, 9, 9, 9, 9])
            room.count_hands(poll.key, [1, 0, 2, 0, 0])
        press(room)
        room.move("Reveal the chances")
        charts.append(room.scene("projector").side)
    assert charts[0] == charts[1] and "of 3 chose" in charts[0]


@pytest.mark.parametrize("counts", [[1, 2], [0, 0, 0, 0, -1], [1000, 0, 0, 0, 0]])
def test_impossible_hands_are_refused(room, counts):
    press(room, 2)
    with pytest.raises(BadInput, match="0 to 999"):
        room.count_hands(room.scene("projector").polls[0].key, counts)


def test_a_pupil_is_the_inspector(room):
    ada, bo = enrol(room, 2)
    press(room)
    room.appoint(ada.id)
    room.move("Roll the dice")
    roll = room.plan.activity.round.turns[0].roll
    assert labels(room) == [f"Waiting for {ada.name}…", "Let the computer choose"]
    with pytest.raises(TooLate):
        room.place(bo, roll[0])
    with pytest.raises(IllegalMove):
        room.place(ada, "no such symbol")
    with pytest.raises(IllegalMove):
        room.appoint(bo.id)
    room.place(ada, roll[3])
    target, key = room.plan.activity.round.target, poll_for(room, bo).key
    with pytest.raises(TooLate):
        room.vote(ada, key, target)
    vote(room, bo, target)
    press(room, 4)
    record = record_of(room)
    assert (record.manners[0].inspector, record.game.turn.clue) == ("person", roll[3])


def test_the_computers_rounds_are_fair_and_a_pupils_are_the_rulebooks(room, store, deck):
    def first_rolls(each):
        return [Case(id=id).dealt(each.context).rolled(each.context).round for id in range(9)]

    plain = Room.create(store, deck, Setup(sharpness=10), seed="a test")
    assert first_rolls(Room(store, room.id)) == first_rolls(room) != first_rolls(plain)
    (ada,) = enrol(room, 1)
    press(room)
    assert room.plan.activity.manner(room.context) == Manner(sharpness=10, deals="fair")
    room.appoint(ada.id)
    assert room.plan.activity.manner(room.context) == Manner("person", 4)


def test_the_flags_choose_the_inspector_and_the_model(store, deck):
    certain = {}
    for assume in (None, "tickets"):
        room = Room.create(store, deck, Setup(inspector="code", assume=assume), seed="a test")
        go(room, "Play a round")
        press(room)
        round = room.plan.activity.round
        assert round.turns[0].clue == sorted(round.turns[0].roll)[round.cards.index(round.target)]
        certain[assume] = max(c.chance for c in room.scene("projector").polls[0].choices) == 1
    assert certain == {None: True, "tickets": False}


def test_a_full_or_locked_class_takes_nobody(room):
    room.lock(True)
    with pytest.raises(BadInput, match="locked"):
        room.join()
    room.lock(False)
    pupils = enrol(room, PUPIL_LIMIT)
    assert len({pupil.name for pupil in pupils}) == PUPIL_LIMIT
    assert sum(pupil.half for pupil in pupils) == PUPIL_LIMIT / 2
    with pytest.raises(BadInput, match="full"):
        room.join()
