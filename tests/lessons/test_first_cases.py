"""Every screen that the first cases can show."""

import csv
import re
from functools import cache

import pytest

from nase_edu.hosts.player.player import Player
from nase_edu.panels.lesson.beat import Beat
from nase_edu.rules import Game
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.learners.learner import Learner
from tests.lessons.first_cases import WAY, words
from tests.ours import COURSE
from tests.support import ROOT

from nase_course.fresh_cases import FRESH_CASES

AGAIN = "Give me a fresh case"
STRETCH = 1  # a fit that nobody would call a link


def beats(learner=None):
    player = Player(COURSE, COURSE.start, learner or Learner(MemoryStorage()), lambda _: None)
    made = {step.id: player.blocks(step)[-1] for step in COURSE.start.steps}
    return {key: block for key, block in made.items() if type(block) is Beat}


@cache
def screens(key):
    """Every different one, with the fewest taps that reach it."""
    respond = beats()[key].moment_after
    found, seen = [([], respond([]))], set()
    for taps, moment in found:  # which grows as we go
        for tap in moment.choices:
            after = respond([*taps, tap])
            if repr(after) not in seen:
                seen.add(repr(after))
                found.append(([*taps, tap], after))
    return found


@cache
def other_fits():
    with (ROOT / "tools/audit/independent-fits.csv").open(encoding="utf-8") as file:
        return {(row["symbol"], row["picture"]): int(row["fit"]) for row in csv.DictReader(file)}


def chances(moment, fit, sharpness):
    """Of each card still on the table, from its share of the hat."""
    cards = [card for card in moment.cards if card not in moment.marks]
    hats = {card: {die: sharpness ** fit(die, card) for die in moment.roll} for card in cards}
    shares = {card: hat[moment.clue] / sum(hat.values()) for card, hat in hats.items()}
    return {card: share / sum(shares.values()) for card, share in shares.items()}


@pytest.fixture(params=["ours", "independent"])
def fit(request, deck):
    return deck.fit if request.param == "ours" else lambda *pair: other_fits().get(pair, 0)


@pytest.mark.parametrize("key", WAY)
def test_a_screen_says_little_has_a_way_on_and_ends_with_the_card_turned_over(key, deck):
    for _, moment in screens(key):
        assert len(words(moment.says)) <= 30, moment.says
        assert not re.search(r"\b(sharpness|bits?|target|tickets?)\b|\d", moment.says)
        assert moment.done != bool(moment.choices)
        assert not moment.done or set(moment.marks) == set(moment.cards)
        row = [*moment.cards, "whale", "kite", "drum"][:5]
        Game(deck.box).deal(row, row[0]).roll(moment.roll)
    assert min(len(taps) for taps, moment in screens(key) if moment.done) <= 3
    assert beats()[key].moment_after(WAY[key]).done


def test_the_beats_come_in_order_and_the_rabbit_early():
    assert list(beats()) == list(WAY) and list(WAY).index("rabbit-or-carrot") == 2


def test_the_cookie_goes_to_whoever_won_the_bet():
    after = beats()["rabbit-or-carrot"].moment_after
    won, lost = (after([card, "paw", "Show me your card"]) for card in ("rabbit", "carrot"))
    assert "You win" in won.below and won.marks["carrot"] == "found"
    assert "He wins" in lost.below and lost.marks["carrot"] == "lost"


@pytest.mark.parametrize(
    ("key", "taps", "safe"),
    [
        ("rabbit-or-carrot", [], "rabbit"),
        ("two-rotten-rolls", [], "sled"),
        ("two-rotten-rolls", ["sled"], "candle"),
    ],
)
def test_a_card_that_he_calls_safe_is_so_for_anyone(key, taps, safe, fit):
    assert chances(beats()[key].moment_after(taps), fit, 10)[safe] < 0.2


def test_nothing_fits_the_secret_card_in_a_rotten_roll(fit):
    for key, secret in [("a-rotten-roll", "ghost"), ("two-rotten-rolls", "pig")]:
        assert all(fit(die, secret) <= STRETCH for _, it in screens(key) for die in it.roll)


@pytest.mark.parametrize("tries", range(len(FRESH_CASES)))
def test_only_an_unchosen_die_cracks_a_fresh_case(tries, fit):
    case = FRESH_CASES[tries]
    assert fit(case.clue, case.lure) >= fit(case.clue, case.secret) >= 2
    assert all(fit(die, card) == 4 for card, die in case.tells.items())
    assert {fit(die, case.secret) for die in case.roll if die != case.clue} == {0}
    lost = [tap for each in FRESH_CASES[:tries] for tap in (each.secret, AGAIN)]
    assert chances(beats()["for-the-badge"].moment_after(lost), fit, 10)[case.secret] > 0.9


def test_the_badge_takes_the_right_cards_and_the_reason_on_cards_not_seen_before():
    seen = [card for key in list(WAY)[:-1] for card in screens(key)[0][1].cards]
    seen += [card for case in FRESH_CASES for card in case.cards]
    assert len(seen) == len(set(seen))
    after = beats()["for-the-badge"].moment_after
    for failed in (["guitar", "turtle"], ["duck", "guitar", "hammer"]):
        assert after(failed).choices == [AGAIN] and "chosen the feather" in after(failed).says
        assert after([*failed, AGAIN]).cards == FRESH_CASES[1].cards
    assert after(["duck", "guitar", "feather"]).done


def test_taps_are_kept_and_one_that_is_stale_or_not_on_offer_is_dropped():
    learner = Learner(MemoryStorage())
    beat = beats(learner)["an-obvious-clue"]
    for value, step in [("cow", 0), ("umbrella", 0), ("cow", 1), ("music", 1)]:
        assert beat.answer({"kind": "eliminate", "value": value, "step": step}) == ""
    again = beats(learner)["an-obvious-clue"].shown["view"]
    assert [card["state"] for card in again["cards"]] == ["out", "up", "up"] and again["step"] == 1


def test_the_chips_of_an_earlier_release_do_not_finish_the_rabbit():
    learner = Learner(MemoryStorage())
    taps = "\n".join(["rabbit"] * 5 + ["carrot"] * 5 + ["sun", "paw"])
    learner.progress(COURSE).update(lambda it: it.turned_to("taps/rabbit-or-carrot", taps))
    assert not beats(learner)["rabbit-or-carrot"].shown["done"]
