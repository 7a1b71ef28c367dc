"""Results for the notebook: those of past classes, and a simulated sample."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from nase_edu.analysis.votes import read_votes
from nase_edu.hosts.classroom.exports import results_csv
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.sample import SAMPLE, simulated_results
from nase_edu.hosts.classroom.store import Store, usual_path
from nase_edu.support.errors import BadInput

if TYPE_CHECKING:
    import polars as pl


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
        room = Room(store, id)
    return results_csv(room)
