"""The sums of the notebook of class results, run as a plain script."""

import runpy

import pytest

from nase_edu.analysis.votes import read_results
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.exports import results_csv
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store, usual_path
from tests.classroom.rooms import add, enrol, poll_for, press, vote
from tests.support import ROOT


def cells():
    return runpy.run_path(str(ROOT / "notebooks" / "class_results.py"))["app"].run()[1]


def loaded(*rooms):
    return read_results(b"".join(results_csv(room) for room in rooms), "results.csv")


def test_the_checks_are_charted_question_by_question_and_paired_by_pupil(room):
    ada, bo, cy, di = enrol(room, 4)
    checks = {
        "before": {ada: False, bo: True, cy: True},
        "after": dict.fromkeys([ada, bo, di], True),
    }
    for when, knows in checks.items():
        add(room, when)
        while room.scene("projector").voting:
            for pupil, right in knows.items():
                vote(
                    room,
                    pupil,
                    next(c.label for c in poll_for(room, pupil).choices if c.best == right),
                )
            press(room)
    chart, scores, paired = cells()["checks"](loaded(room).votes)
    bars = [(bar["check"], bar["share"]) for bar in chart.data["values"]]
    assert bars == [("before", pytest.approx(2 / 3)), ("after", 1)] * len(room.plan.activity.items)
    assert scores["share"].to_list() == pytest.approx([2 / 3, 1])
    assert paired == "Pupils who took both: 1 better, 1 the same, 0 worse."


def test_each_class_has_its_own_charts_and_what_is_chosen_is_what_is_shown(deck):
    store, rooms = Store.open(usual_path()), []
    for name in ("9B", "7c"):
        rooms.append(room := Room.create(store, deck, Setup()))
        room.rename(name)
        press(room, 2)
        room.count_hands(room.scene("projector").polls[0].key, [1, 2, 3, 0, 4])
    both = loaded(*rooms)
    store.close()
    notebook = cells()
    results, view = notebook["results"], notebook["turn_by_turn"]
    first, (one,), second, (other,) = results(both, view)
    assert ("9B" in first, "7c" in second) == (True, True)
    for chart in (one, other):
        assert sum(bar["share"] for bar in chart.data["values"]) == pytest.approx(
            2, abs=1e-4
        )  # votes, and chances
        assert len(chart.data["values"]) == 10
    assert results(both, view, notebook["sources"]["1. 9B"])[0] == "<h3>9B</h3>"
