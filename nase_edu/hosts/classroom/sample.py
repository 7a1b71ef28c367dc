"""A simulated class, for the notebook to show until it is given a real one."""

from random import Random

from nase_edu.deck import built_in_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.activities.finish import Finish
from nase_edu.hosts.classroom.exports import results_csv
from nase_edu.hosts.classroom.polls import Poll
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from nase_edu.support.language import english, tr
from nase_edu.teaching.courses.course_file import our_course

SAMPLE = english("Simulated sample (no real pupils)")
ROBOTS, SEED = 28, 1


def simulated_results() -> bytes:
    """A whole lesson by made-up pupils. It shows the format, and is evidence of nothing."""
    rng, store = Random(SEED), Store.in_memory()
    room = Room.create(store, built_in_deck(), Setup(), seed=str(SEED))
    room.rename(tr(SAMPLE))
    for number in range(1, ROBOTS + 1):
        robot = number, room.id, tr("Robot {n}", n=number), number % 2
        store.write("INSERT INTO pupils VALUES (?, ?, ?, ?, '', 0)", *robot)
    room = Room(store, room.id)
    room.advance(room.plan.adding("before/AB", room.context, our_course()))
    room.advance(room.plan.turned_to(0))
    _play_on(room, rng, skill=1.5)
    room.advance(room.plan.adding("after", room.context, our_course()))
    _play_on(room, rng, skill=5)
    results = results_csv(room)
    store.close()
    return results


def _play_on(room: Room, rng: Random, skill: float) -> None:
    while not isinstance(room.plan.activity, Finish):
        move = next(iter(room.plan.moves_by_id(room.context)))
        for pupil in room.votes.present:
            if (scene := room.scene_for(pupil)).voting:
                poll = scene.polls[0]
                room.vote(pupil, poll.key, rng.choices(poll.labels, _leanings(poll, skill))[0])
        room.move(move)


def _leanings(poll: Poll, skill: float) -> list[float]:
    if poll.kind == "experiment":
        return [0.05 + (choice.chance or 0) for choice in poll.choices]
    if poll.kind == "round":
        return [(0.1 + (choice.chance or 0)) ** -(2 * poll.ballot) for choice in poll.choices]
    return [skill * poll.ballot**2 if choice.best else 1 for choice in poll.choices]
