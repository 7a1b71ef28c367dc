"""The results file, written and read back."""

import csv
import io

import polars as pl
import pytest

from nase_edu.analysis.votes import read_votes
from nase_edu.classroom.exports import games_zip, results_csv
from nase_edu.classroom.sample import simulated_results
from nase_edu.errors import BadInput
from tests.classroom.rooms import enrol, poll_for, press, vote


@pytest.fixture
def results(room):
    ada, bo, removed = enrol(room, 3)
    room.rename("=9B, é")
    press(room, 2)
    poll = poll_for(room, ada)
    for pupil in (ada, bo, removed):
        vote(room, pupil, poll.labels[0])
    room.remove(removed.id)
    room.count_hands(poll.key, [4, 7, 0, 0, 0])
    return results_csv(room)


def test_the_file_has_every_vote_and_every_card(results, room):
    votes, poll = read_votes(results, "9b.csv"), room.scene("projector").polls[0]
    tally = votes.group_by("choice", maintain_order=True).agg(pl.sum("votes"), pl.first("chance"))
    assert tally["choice"].to_list() == poll.labels
    assert tally["votes"].to_list() == [6, 7, 0, 0, 0]
    assert tally["chance"].sum() == pytest.approx(1, abs=1e-5)
    assert set(votes["pupil"].drop_nulls()) == {pupil.name for pupil in room.votes.present}
    assert set(votes["class"]) == {"=9B, é"} and b"\"'=9B" in results


def test_a_spreadsheet_may_save_it_again(results):
    rows = list(csv.reader(io.StringIO(results.decode("utf-8-sig"))))
    file = io.StringIO()
    saved = [[cell.replace("0.", "0,").replace("false", "FALSE") for cell in row] for row in rows]
    csv.writer(file, delimiter=";").writerows([["Our class"], [], *(row[::-1] for row in saved)])
    assert read_votes(file.getvalue().encode("cp1252"), "a").equals(read_votes(results, "b"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"nase-votes/1", b"nase-votes/2", "line 2: “format” must be nase-votes/1"),
        (b",7,", b",seven,", "line 5: “votes” must be a whole number, not “seven”"),
        (b"ballot", b"poll", "no column called “ballot”"),
        (b",", b" ", "not a class’s results"),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(results, old, new, message):
    with pytest.raises(BadInput, match=f"9b.csv.*{message}"):
        read_votes(results.replace(old, new), "9b.csv")


def test_a_class_with_no_votes_has_an_empty_table_and_no_records(room):
    assert read_votes(results_csv(room), "empty").is_empty()
    with pytest.raises(BadInput, match="not finished a round"):
        games_zip(room)


def test_the_sample_says_that_it_is_simulated_and_has_everything():
    votes = read_votes(simulated_results(), "sample")
    assert votes["class"].str.starts_with("Simulated").all()
    assert set(votes["kind"]) == {"round", "experiment", "exercise", "before", "after"}
