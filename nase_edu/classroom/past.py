"""Results for the notebook: those of past classes, and a simulated sample."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from nase_edu.analysis.votes import read_votes
from nase_edu.classroom.activities.quiz import Check
from nase_edu.classroom.exports import results_csv
from nase_edu.classroom.polls import Poll
from nase_edu.classroom.room import Room
from nase_edu.classroom.store import Store, usual_path
from nase_edu.deck import built_in_deck
from nase_edu.errors import BadInput
from nase_edu.referee import Setup

if TYPE_CHECKING:
    import polars as pl

SAMPLE = "Simulated sample (no real pupils)"


def results_to_open(with_past: bool) -> dict[str, Callable[[], "pl.DataFrame"]]:
    """By name: the sample, then the classes on this computer. Each is read when it is chosen."""

    def past(name: str, id: int) -> "pl.DataFrame":
        return read_votes(past_results(id), name)

    results = {SAMPLE: cache(lambda: read_votes(simulated_results(), SAMPLE))}
    try:
        classes = past_classes() if with_past else {}
    except BadInput:
        classes = {"The classes on this computer": 0}  # choosing it says what is wrong
    return results | {name: partial(past, name, id) for name, id in classes.items()}


def past_classes(db: str | Path | None = None) -> dict[str, int]:
    """The ids of the classes on this computer, by name, the latest first."""
    path = Path(db or usual_path())
    if not path.exists():
        return {}
    with Store.reading(path) as store:
        return {f"{each['id']}. {each['name']}": each["id"] for each in store.classes()}


def past_results(id: int, db: str | Path | None = None) -> bytes:
    """A class's results file. This works while a class is running."""
    with Store.reading(Path(db or usual_path())) as store:
        return results_csv(Room(store, id))


def simulated_results(pupils: int = 28, seed: int = 1) -> bytes:
    """A whole lesson by made-up pupils. It shows the format, and is evidence of nothing."""
    rng, store = Random(seed), Store.in_memory()
    room = Room.create(store, built_in_deck(), Setup(), seed=str(seed))
    room.rename(SAMPLE)
    for number in range(1, pupils + 1):
        robot = number, room.id, f"Robot {number}", number % 2
        store.write("INSERT INTO pupils VALUES (?, ?, ?, ?, '', 0)", *robot)
    room = Room(store, room.id)
    room.advance(room.plan.adding("before", room.context))
    room.advance(room.plan.turned_to(len(room.plan.activities) - 1).adding("after", room.context))
    room.advance(room.plan.turned_to(0))
    while (move := room.plan.moves(room.context)[0]).does != "download":
        activity = room.plan.activity
        skill = 4 if isinstance(activity, Check) and activity.when == "after" else 1.5
        for pupil in room.votes.present:
            if (scene := room.scene_for(pupil)).voting:
                poll = scene.polls[0]
                room.vote(pupil, poll.key, rng.choices(poll.labels, _leanings(poll, skill))[0])
        room.move(move.label)
    results = results_csv(room)
    store.close()
    return results


def _leanings(poll: Poll, skill: float) -> list[float]:
    if poll.kind == "experiment":
        return [0.05 + (choice.chance or 0) for choice in poll.choices]
    if poll.kind == "round":
        return [(0.1 + (choice.chance or 0)) ** -(2 * poll.ballot) for choice in poll.choices]
    return [skill * poll.ballot**2 if choice.best else 1 for choice in poll.choices]
