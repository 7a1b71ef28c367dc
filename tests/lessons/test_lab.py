import base64
import re
import runpy

import pytest

from nase_edu import simulate
from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.model.inspectors import Inspector
from tests.lessons.pinned import replayed
from tests.lessons.reading import Panel, words
from tests.support import EXAMPLES, ROOT

from nase_course.laboratory import EXPERIMENTS, watched_rounds, with_stop


class Lab:
    def __init__(self, **replaced):
        outputs, names = runpy.run_path(ROOT / "notebooks" / "lab.py")["app"].run(replaced or None)
        panels = {each.panel._draw: Panel(each) for each in outputs if hasattr(each, "values")}
        draws = ("experiment", "enter_team", "enter_inspector")
        self.bench, self.team, self.inspector = (panels[names[draw]] for draw in draws)


@pytest.fixture
def lab():
    return Lab()


def mean(shown):
    return float(re.search(r"averaged (\d+\.\d+) points", shown)[1])


def gap(shown, entrant):
    return float(re.search(rf"{entrant} ([+−]\S+) \S+ to", shown)[1].replace("−", "-"))


def upload(panel, name, content):
    encoded = base64.b64encode(content).decode()
    panel.widget.move = {"kind": "upload", "control": "deck", "name": name, "content": encoded}


def test_it_opens_on_ten_thousand_games_of_the_default_pairing(lab):
    assert simulate(10_000, seed=1).sentence in lab.bench.set()


def test_every_stop_of_every_control_draws_something_new(lab):
    lab.bench.set(games="100")
    for control, stops in lab.bench.stops().items():
        start = dict(lab.bench.widget.view["stops"])
        if control != "deck":
            drawn = {lab.bench.set(**{control: stop}) for stop in stops}
            assert len(drawn) >= len(stops) - control.startswith("assume"), control  # one is true
        lab.bench.widget.move = {"kind": "set", "stops": start}


@pytest.mark.parametrize(
    "setting",
    [
        {"sharpness": "1", "team": "random"},
        {"deals": "fair", "team": "face-value"},
        {"sharpness": "100", "inspector": "thoughtful", "team": "chosen-only"},
        {"inspector": "code", "assume": "tickets", "assume_sharpness": "100"},
    ],
)
def test_every_experiment_gives_a_chart_and_its_interval(lab, setting):
    lab.bench.set(games="10", **setting)
    for name in EXPERIMENTS:
        shown = lab.bench.set(run=name)
        assert "<svg" in lab.bench.widget.view["html"]
        assert "95% interval" in shown or "80% of it lies between" in shown
        assert not re.search(r"\bnan\b|None", shown, re.IGNORECASE)


def test_the_claims_hold(lab):
    bench = lab.bench
    assert mean(bench.set(team="random")) == pytest.approx(10, abs=0.1)
    assert mean(bench.set(team="all-dice", inspector="code")) == 20
    assert mean(bench.set(assume="tickets")) == pytest.approx(10, abs=0.5)
    shown = bench.set(inspector="tickets", run="Teams compared")
    assert round(gap(shown, "chosen-only")) == -2
    assert f"unchosen dice was worth +{-gap(shown, 'chosen-only'):.2f} points" in shown
    assert gap(bench.set(sharpness="1"), "chosen-only") == 0
    assert "cannot tell it from nothing" in bench.set(team="random")
    shown = bench.set(sharpness="4", team="face-value", run="Calibration")
    said, happened = map(int, re.search(r"averaged (\d+)%.*target (\d+)%", shown).groups())
    assert said > happened + 10
    bench.set(run="Scores", games="10")
    means = [mean(bench.set(again=presses)) for presses in range(4)]
    assert max(means) - min(means) > 0.5


def test_a_slow_pairing_says_that_it_used_fewer_games(lab):
    assert "quickly" not in lab.bench.set()
    shown = lab.bench.set(inspector="thoughtful", team="chosen-only")
    assert "over 5,000 games" in shown and "To answer quickly, this uses 5,000 games." in shown


def test_the_code_inspector_has_no_sharpness_to_find(lab):
    lab.bench.set(games="10", inspector="code")
    with pytest.raises(AssertionError):
        lab.bench.set(run="Unknown sharpness")
    assert "The code Inspector has no sharpness" in lab.bench.widget.view["html"]


def test_a_deck_is_used_once_loaded_and_kept_when_the_next_is_bad(lab, example_deck):
    for panel in (lab.bench, lab.team, lab.inspector):
        upload(panel, "<i>ours.csv", (EXAMPLES / "deck.csv").read_bytes())
        upload(panel, "notes.csv", b"a,b")
        assert "notes.csv" in panel.widget.answer["problem"]
        assert "Deck: &lt;i&gt;ours." in panel.widget.view["html"]
    assert simulate(10_000, deck=example_deck, seed=1).sentence in lab.bench.set()


def test_the_sample_entries_leave_something_to_beat(lab):
    shown = lab.team.set(games="300")
    assert gap(shown, "random") < -2 and gap(shown, "face-value") > 1
    assert gap(lab.inspector.set(games="300"), "tickets") < -1


def test_a_faulty_team_is_shown_its_position_and_its_answer():
    shown = words(Lab(my_team=lambda view: 7).team.widget.view["html"])
    assert "returned 7" in shown and "clue:" in shown


def test_a_flag_between_two_stops_gets_its_own():
    assert with_stop([1, 2, 4], 2.5) == [1, 2, 2.5, 4]
    assert with_stop([1, 2, 4], None) == with_stop([1, 2, 4], 4.0) == [1, 2, 4]


@pytest.mark.parametrize("sharpness", [7, 1.5, 20])
def test_the_belief_in_a_strangers_sharpness_narrows_on_the_truth(deck, sharpness):
    rounds = watched_rounds(deck, Inspector(sharpness=sharpness), 50, seed=4 + round(sharpness))
    assert all(replayed(deck, each) == each and each.points == 4 for each in rounds)
    beliefs = [sharpness_belief(deck, rounds[:count]) for count in (0, 1, 50)]
    none, one, fifty = (belief.interval[1] / belief.interval[0] for belief in beliefs)
    assert none > one > 2 and fifty < one / 2
    assert beliefs[-1].estimate == pytest.approx(sharpness, rel=0.35)
