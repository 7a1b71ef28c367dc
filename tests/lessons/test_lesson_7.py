import re

import pytest

from nase_edu import compare
from nase_edu.model.inference import all_dice, position_at
from nase_edu.model.inspectors import Inspector
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson

from nase_course.pictures.replays import record_of, score_gaps


@pytest.fixture
def lesson():
    return Lesson(7)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_the_best_move_loses_but_is_safe_in_most_replays(lesson, deck):
    case, panel = lesson.names["last_turn"], lesson.panel("show_replays")
    assert replayed(deck, case) == case and case.target == "spoon"
    assert [turn.clue for turn in case.turns] == ["meat", "tooth", "bread", "hand"]
    risk = by_hand(deck, case.table, case.turns, 4)["spoon"]
    assert risk < 0.15 and f"about {risk:.0%} of such rounds" in panel.set()
    safe = [list(map(int, re.findall(r"safe in (\d+)", panel.set(again=n)))) for n in range(4)]
    assert all(ana + bo == 100 for ana, bo in safe)
    assert sum(ana for ana, _ in safe) / 400 == pytest.approx(1 - risk, abs=0.05)


def test_the_passed_over_music_makes_the_guitar_safest(lesson, deck):
    case = lesson.names["first_turn"]
    assert replayed(deck, case) == case
    risks = by_hand(deck, case.cards, case.turns, 4)
    assert sorted(risks, key=risks.get) == ["guitar", "baseball", "boot", "bee", "telephone"]
    assert all_dice(position_at(deck, case), "music", Inspector())[-1] > 0.9
    assert not any(deck.fit(symbol, "boot") for symbol in case.turns[0].roll)
    assert deck.fit("bell", "baseball") == 0
    points = lesson.names["points"]
    assert sorted(points, key=points.get, reverse=True) == sorted(risks, key=risks.get)
    assert all(3.4 < points[card] / (1 - risks[card]) < 4 for card in points)
    panel = lesson.panel("show_cost")
    assert "costs 3.6 − 3.3 = 0.3 points" in panel.set(card="boot")
    assert [card for card in points if "no mistake" in panel.set(card=card)] == ["guitar"]


def test_the_guesser_outscores_the_team_that_made_no_mistake(lesson):
    ana, bo = lesson.names["ana"], lesson.names["bo"]
    assert bo.team == "random" and bo.mean > ana.mean
    shown = lesson.panel("show_accounts").set()
    assert re.search(
        r"Ana’s game .* mistakes 0.0 bad luck .* Bo’s .* mistakes −\S+ good luck", shown
    )


def test_luck_melts_away_and_mistakes_stay(lesson):
    panel, best = lesson.panel("show_luck"), record_of("all-dice", 3000).mean
    for name, team in lesson.names["teams"].items():
        shown = panel.set(team=name, games="3,000").replace("−", "-")
        par, mistakes, luck, score = map(float, re.findall(r"-?\d+\.\d", shown))
        assert par + mistakes + luck == pytest.approx(score) and abs(luck) <= 0.2
        assert mistakes == pytest.approx(record_of(team, 3000).mean - best, abs=0.25)


def test_the_three_teams_are_too_sure_just_right_and_too_timid(lesson):
    sure, right, timid = (
        record_of(team, 2000, assumed).calibration
        for team, assumed in lesson.names["forecasters"].values()
    )
    assert sure["from"][-1] == 0.9 and sure["share"][-1] == pytest.approx(0.8, abs=0.03)
    assert sure["share"][0] > sure["belief"][0]
    assert right["share"].to_list() == pytest.approx(right["belief"].to_list(), abs=0.03)
    assert timid["share"][0] < timid["belief"][0] and timid["share"][-1] > timid["belief"][-1]
    panel = lesson.panel("show_calibration")
    verdicts = [
        panel.set(forecaster=name).rpartition(" is ")[2] for name in panel.stops()["forecaster"]
    ]
    assert verdicts == ["too sure.", "well calibrated.", "too timid."]


def test_one_game_proves_little_and_the_margin_is_the_simulators(lesson):
    gaps = score_gaps("all-dice", "chosen-only")
    assert (gaps > 0).mean() == pytest.approx(2 / 3, abs=0.03)
    row = compare(len(gaps), ["all-dice", "chosen-only"], seed=1).row(0, named=True)
    assert gaps.mean() == pytest.approx(row["difference"])
    margin = lesson.names["margin"](gaps.std(), len(gaps))
    assert margin == pytest.approx(row["difference_high"] - row["difference"], rel=0.03)
    panel = lesson.panel("show_contests")
    assert int(re.search(r"(\d+) of 20", panel.set(games="1"))[1]) <= 5
    assert "20 of 20" in panel.set(games="64")
