"""Nothing that was entered is lost, and nothing that was lost is shown as entered."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.past import past_classes
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from nase_edu.support.errors import BadInput
from tests.classroom.inside import Inside, in_a_loop
from tests.classroom.rooms import go


@pytest.fixture
def db(tmp_path):
    return tmp_path / "classes.db"


@pytest.fixture
def inside(db, deck):
    with closing(Store.open(db)) as store:
        yield Inside(Room.create(store, deck, Setup()))


async def a_vote_is_open(inside, pupils):
    go(inside.state.room, "Exit question")
    answers = await asyncio.gather(*(inside.join() for _ in range(pupils)))
    return [answer.body["token"] for answer in answers]


def commits(db):
    return int.from_bytes(db.read_bytes()[24:28])  # SQLite counts them in its header


def counted(room):
    return room.votes.total(*room.scene("projector").polls)


@in_a_loop
async def test_votes_that_arrive_together_share_a_commit_and_are_in_the_one_file(inside, db):
    tokens = await a_vote_is_open(inside, 300)
    assert len({pupil.name for pupil in inside.state.room.votes.present}) == 300
    before = commits(db)
    late = inside.ask("/api/vote", tokens[0], {"poll": "an earlier one", "choice": "a"})
    answers = await asyncio.gather(late, *map(inside.vote, tokens))
    assert [answer.status for answer in answers] == [409] + [200] * 300
    assert commits(db) == before + 1
    shutil.copy(db, db.with_name("copy.db"))
    with Store.reading(db.with_name("copy.db")) as copy:
        assert counted(Room(copy, 1)) == 300


def test_a_commit_waits_for_the_disk(inside):
    asked = ["journal_mode", "synchronous", "fullfsync"]
    assert [inside.state.store.value(f"PRAGMA {name}") for name in asked] == ["delete", 3, 1]


def test_a_place_where_the_journal_cannot_be_set_is_refused(db, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **options: connect(":memory:", **options))
    with pytest.raises(BadInput, match="cannot be saved safely there"):
        Store.open(db)


def test_a_commit_that_was_cut_short_is_undone(db, deck):
    with closing(Store.open(db)) as store:
        Room.create(store, deck, Setup()).rename("9B")
    cut_short = f"""
import os, sqlite3
db = sqlite3.connect({str(db)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE classes SET name = hex(randomblob(200000))")
os._exit(0)"""
    before = db.read_bytes()
    subprocess.run([sys.executable, "-I", "-c", cut_short], check=True)
    assert db.read_bytes() != before
    assert past_classes(db) == {"1. 9B": 1}


@in_a_loop
async def test_a_group_that_cannot_be_stored_counts_nowhere_and_the_teacher_is_told(inside):
    state, (first, second) = inside.state, await a_vote_is_open(inside, 2)
    await inside.vote(first)
    state.store.write(  # so that the commit itself fails
        "CREATE TEMP TRIGGER full AFTER INSERT ON main.votes"
        " BEGIN INSERT INTO hands VALUES (99, new.pupil, ''); END"
    )
    state.store.write("PRAGMA defer_foreign_keys = ON")
    answers = await asyncio.gather(inside.join(), inside.vote(first, 1), inside.vote(second))
    assert {answer.status for answer in answers} == {503}
    assert state.room.votes == Room(state.store, 1).votes and counted(state.room) == 1
    assert state.screen(second)["mine"]["choice"] is None
    assert "nothing is being saved" in state.screen(state.key)["trouble"]
    state.store.write("DROP TRIGGER full")
    assert (await inside.vote(second)).status == 200
    assert state.screen(state.key)["trouble"] == ""


@in_a_loop
async def test_a_count_of_hands_leaves_the_others_and_stays_in_its_class(inside):
    await a_vote_is_open(inside, 0)
    room = inside.state.room
    poll = room.scene("projector").polls[0]
    others = [None] * (len(poll.choices) - 2)
    for counts in ([6, None], [None, 5], [7, None]):
        await inside.teach("hands", room=room.id, poll=poll.key, counts=[*counts, *others])
    assert list(room.votes.tally(poll).values())[:2] == [7, 5]
    await inside.teach("new")
    go(inside.state.room, "Exit question")
    stale = await inside.teach("hands", room=room.id, poll=poll.key, counts=[1, 1, *others])
    assert (stale.status, counted(inside.state.room)) == (409, 0)


@pytest.mark.parametrize("leaving", [{"what": "new"}, {"what": "reopen", "id": 1}])
@pytest.mark.parametrize(
    "entered", [{"what": "rename", "name": "9B"}, {"what": "lock", "locked": True}]
)
@in_a_loop
async def test_a_fresh_class_that_was_named_or_locked_is_kept(inside, entered, leaving):
    await inside.teach("new")
    await inside.teach(**entered)
    await inside.teach(**leaving)
    assert {1, 2} <= {each["id"] for each in inside.state.store.classes()}


@in_a_loop
async def test_only_reopening_clears_away_a_class_with_nothing_in_it(inside):
    assert (await inside.teach("new")).body["last"]["id"] == 1
    assert (await inside.teach("reopen", id=1)).body["last"] is None
    assert [each["id"] for each in inside.state.store.classes()] == [1]


@in_a_loop
async def test_a_phone_that_was_in_the_class_is_the_same_pupil_again(inside):
    (token,) = await a_vote_is_open(inside, 1)
    await inside.teach("lock", locked=True)
    assert (await inside.join("-", earlier=["another class", token])).body == {"token": token}
    assert (await inside.join("-", earlier=["another class"])).status == 422
    assert len(inside.state.room.votes.pupils) == 1


@pytest.mark.parametrize("typed", ["123-456", "123–456", " 123.456 ", "１２３ ４５６", "١٢٣٤٥٦"])
@in_a_loop
async def test_a_code_is_read_as_it_is_typed(inside, typed):
    inside.state.room.context.code = "123456"
    assert (await inside.join(typed)).status == 200
    assert (await inside.join(f"{typed}7")).status == 422
