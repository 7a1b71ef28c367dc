import re
from collections import Counter
from itertools import combinations

import pytest

from nase_edu.charts.palette import RED
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game, Turn
from nase_edu.teaching.published import published_counts
from tests.lessons.pinned import by_hand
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


def test_the_thoughtful_clue_is_the_one_that_the_model_likes_best(lesson, deck):
    respond, table = lesson.names["a_thoughtful_clue"], lesson.names["table"]
    best = table.roll[table.chances(Inspector("thoughtful"))[:, 0].argmax()]
    assert [die for die in respond([]).choices if respond([die]).done] == [best]
    assert [card for card in table.cards if deck.fit(best, card)] == ["cat"]
    assert deck.fit("fish", "cat") > deck.fit(best, "cat")


def test_zed_can_always_post_ten_flips_that_land(lesson):
    panel = lesson.panel("show_feed")
    for stop in panel.stops()["lands"]:
        lands = int(stop.split()[0])
        assert lands >= 10
        assert f"landed 10 of {lands} missed 0 of {100 - lands}" in panel.set(lands=stop)


def test_the_most_dented_part_is_not_the_one_to_armour(lesson):
    respond, finished, crashed = map(lesson.names.get, ["armour_the_drone", "finished", "crashed"])
    assert sum(finished.values()) + sum(crashed.values()) == 100
    assert max(finished, key=finished.get) == "body" and not respond(["The body"]).done
    assert max(crashed, key=crashed.get) == "rotors" and respond(["The rotors"]).done
    assert "Never came back" not in respond([]).below + respond(["The body"]).below
    for picture, hits in zip(respond(["The rotors"]).below, (finished, crashed), strict=True):
        assert picture.count(f'fill="{RED}"') == sum(hits.values())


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
    shown = lesson.panel("show_hosts").set()
    told = shown.split("Dan, who")[not knows]
    assert re.findall(r"(\d+) of 12 match", told) == list(map(str, matching.values()))
    assert f"wins {matching[4]} of these shows, and staying wins {matching[1]}." in told
    assert (matching[4] > matching[1]) == knows
