"""The notebook of class results, in the app and in JupyterLab."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.exports import results_csv
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from tests.browser.support import PHONE, clipped, open_in_lab
from tests.classroom.rooms import go, press
from tests.support import ROOT


def an_experiment_by_hand(store, deck):
    """Of 7 hands a position, 1 finds the target with the dice covered, and 3 with them seen."""
    room = Room.create(store, deck, Setup())
    room.rename("<i>9B</i>")
    go(room, "Experiment")
    press(room)
    while (scene := room.scene("projector")).voting:
        (poll,) = scene.polls
        right, other = (3, [1, 1, 1, 1]) if poll.dice == "seen" else (1, [3, 1, 1, 1])
        room.count_hands(poll.key, [right if c.best else other.pop() for c in poll.choices])
        press(room)
    return room


def explorer(page):
    found = page.locator(".nase", has=page.get_by_label("The experiment"))
    expect(found.locator("h3")).to_contain_text("Simulated sample", timeout=180_000)
    return found


def shows_the_experiment(results):
    expect(results.locator("h3")).to_contain_text("<i>9B</i>")
    results.get_by_label("The experiment").check()
    for dice, right in [("covered", "6"), ("seen", "18")]:
        cells = results.locator("tbody tr", has_text=dice).locator("td")
        expect(cells.first).to_have_text(right)
        expect(cells.nth(1)).to_have_text("42")
    for view in ("Turn by turn", "Did talking help?", "Mistakes", "Before and after"):
        results.get_by_label(view).check()
        expect(results).to_contain_text("This class has no such votes.")
        results.get_by_label("The table").check()
        expect(results).to_contain_text("Position 1")


def test_the_sample_then_an_upload_in_the_app(visit, app, deck, tmp_path):
    page = visit(f"{app}/class_results/", PHONE)
    results = explorer(page)
    for view, shown in [
        ("Turn by turn", "Round 1, turn 1"),
        ("Did talking help?", "Votes for the best answer"),
        ("The experiment", "A small class can come out the other way"),
        ("Mistakes", "You forgot the head start"),
        ("Before and after", "Right answers, before and after"),
    ]:
        results.get_by_label(view).check()
        expect(results).to_contain_text(shown)
    assert clipped(page, ".nase:has(.nase-fields input)") == []
    expect(page.get_by_text("def experiment(votes):")).to_be_visible()

    with closing(Store.in_memory()) as store:
        ours = results_csv(an_experiment_by_hand(store, deck))
    (tmp_path / "9b.csv").write_bytes(ours)
    results.locator("input[type=file]").set_input_files(tmp_path / "9b.csv")
    shows_the_experiment(results)
    expect(results).not_to_contain_text("sample")

    other = ours.decode("utf-8-sig").replace("<i>9B</i>", "Zoé’s").replace("true", "VERO")
    both = ours.decode("utf-8-sig") + other.replace("false", "FALSO")
    (tmp_path / "both.csv").write_bytes(both.encode("cp1252"))
    results.locator("input[type=file]").set_input_files(tmp_path / "both.csv")
    expect(results).to_contain_text("not Unicode")
    expect(results.locator("tbody tr")).to_have_count(120)
    results.get_by_label("The experiment").check()
    expect(results.locator("h3")).to_contain_text(["<i>9B</i>", "Zoé’s"])
    expect(results.locator("tbody tr td:first-of-type")).to_have_text(["6", "18"] * 2)


@pytest.mark.matrix
def test_a_past_class_in_jupyter(visit, lab, deck):
    with closing(Store.open(lab.folder / "nase-home" / "classes.db")) as store:
        an_experiment_by_hand(store, deck)
        results = explorer(open_in_lab(visit, lab, ROOT / "notebooks/jupyter/class_results.ipynb"))
        results.get_by_label("1. <i>9B</i>").check()
        shows_the_experiment(results)
