import re
from collections import Counter
from itertools import combinations

import pytest

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.rules import Game, Turn
from nase_edu.teaching.published import published_counts
from tests.lessons.pinned import by_hand, replayed
from tests.lessons.reading import Lesson


@pytest.fixture
def lesson():
    return Lesson(8)


def test_the_exercises_are_in_place_and_the_controls_work(lesson):
    lesson.check_exercises()
    lesson.check_controls()


def test_one_fish_gives_three_favourites(lesson, deck):
    cards, roll = lesson.names["cards"], lesson.names["table"].roll
    Game(deck.box).deal(cards, "cat").roll(roll)
    rules = ("tickets", "thoughtful", "code")
    beliefs = [lesson.names["reading"]("fish", rule) for rule in rules]
    assert [cards[belief.argmax()] for belief in beliefs] == ["cat", "bear", "train"]
    counted = by_hand(deck, cards, [Turn(roll, "fish")], 4)
    assert beliefs[0] == pytest.approx(list(counted.values()))
    assert "the fish means card 2" in lesson.panel("show_readings").set(clue="fish")


def test_the_house_leads_for_the_cat_so_the_fish_is_likelier_for_the_bear(lesson):
    panel = lesson.panel("show_leads")
    shown, hat = panel.set(target="cat"), 1 + 1 / 4 + 16 + 1 / 4 + 1
    assert f"house 2 0 2 {16 / hat:.0%} tree 2 3 −1" in shown
    assert f"fish 3 3 0 {1 / hat:.0%}" in shown
    assert "fish 3 3 0 10%" in panel.set(target="bear") and 1 / hat < 0.06


def test_ms_ash_places_four_best_fits_which_a_sleepy_inspector_seldom_would(lesson, deck):
    case, by_luck = lesson.names["first"], 1
    for turn in case.turns:
        fits = [deck.fit(symbol, case.target) for symbol in turn.roll]
        assert deck.fit(turn.clue, case.target) == max(fits)
        by_luck *= fits.count(max(fits)) / len(fits)
    assert by_luck < 0.05
    assert "4 of 4 clues" in lesson.panel("show_stranger").set()


def test_the_belief_in_each_strangers_sharpness_narrows_on_the_truth(lesson, deck):
    for sharpness in lesson.names["strangers"].values():
        rounds = lesson.names["rounds_with"](sharpness)
        assert all(replayed(deck, each) == each and each.points == 4 for each in rounds)
        beliefs = [sharpness_belief(deck, rounds[:count]) for count in (0, 1, 50)]
        none, one, fifty = (belief.interval[1] / belief.interval[0] for belief in beliefs)
        assert none > one > 2 and fifty < one / 2
        assert beliefs[-1].estimate == pytest.approx(sharpness, rel=0.35)


def test_listeners_follow_the_model_after_blue_but_not_after_square(lesson):
    panel = lesson.panel("show_listeners")
    for word, most in {
        "blue": "blue square",
        "square": "green square",
        "no word": "green square",
    }.items():
        picked, shown = published_counts("qing-2015", word), panel.set(word=word)
        assert picked[most] > sum(picked.values()) / 2
        assert f"{most} {picked[most]}" in shown and "Qing and Franke (2015)" in shown
        model = "blue square 33%" if word == "no word" else "blue square 60%"  # 1/2 against 1/3
        assert f"{model} What" in shown


@pytest.mark.parametrize("knows", [True, False])
def test_the_shows_agree_with_counting_the_doors_that_open(lesson, knows):
    matching = Counter()
    for car in (1, 2, 3, 4):
        ways = [pair for pair in combinations((2, 3, 4), 2) if not (knows and car in pair)]
        matching[car] += 12 // len(ways) * ((2, 3) in ways and car not in (2, 3))
    shown = lesson.panel("show_hosts").set(seen="door 4 shut, and only goats")
    told = shown.split("Dan, who")[not knows]
    assert re.findall(r"(\d+) of 12 match", told) == list(map(str, matching.values()))
    assert f"wins in {matching[4]} of the matching shows, and staying in {matching[1]}." in told
    assert (matching[4] > matching[1]) == knows


def test_the_patients_agree_with_bayes_rule(lesson):
    panel = lesson.panel("show_patients")
    for stop in panel.stops()["per_cent"]:
        prior = int(stop[:-1]) / 100
        chance = 0.9 * prior / (0.9 * prior + 0.1 * (1 - prior))
        assert f"are ill: {chance:.0%}" in panel.set(per_cent=stop)
        positives = round(500 * (0.9 * prior + 0.1 * (1 - prior)))
        assert panel.widget.view["html"].count("h6m-3-3v6") == positives
    assert "are ill: 16%" in panel.set(per_cent="2%")  # Ana is probably well
    assert "are ill: 79%" in panel.set(per_cent="30%")  # and Bo probably ill
