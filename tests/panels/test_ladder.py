"""The opponents, the case of the day, and a case in a lesson."""

import json
from datetime import date

import pytest

from nase_edu import course
from nase_edu.figures.cast import portrait
from nase_edu.figures.table.voice import LINES
from nase_edu.games.referee import Referee, Setup
from nase_edu.panels.saved import SavedGame
from nase_edu.panels.table.ladder import Ladder
from nase_edu.teaching.learners.casebook import BEST, BEST_FAIR, Result
from nase_edu.teaching.learners.ladder import daily, lesson_cases, opponents
from tests.ours import COURSE
from tests.panels.test_cases import finish_game, finish_round, move, progress
from tools.case_readers import losing, other_deck, reader
from tools.find_cases import suits

PIP, HUSH, *_ = opponents()
CASES = {case.name: case for case in [*opponents(), *lesson_cases().values()]}


def store():
    return course.current_learner().progress(COURSE)


def at(address):
    ladder = course.casebook()
    assert move(ladder, "open", address) == ""
    return ladder


def cards(panel):
    return [card["name"] for card in panel.view["cards"]]


def begun_in_a_release(deck, name, deal):
    referee = Referee(deck, Setup(), deal=deal)
    round = referee.record.game.round
    referee.eliminate(next(card for card in round.cards if card != round.target))
    SavedGame(store().storage, f"case {name}", deck, Setup()).save_game(referee)
    return list(round.cards)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_each_picked_deal_shows_what_its_case_promises(case):
    assert len(set(case.deals)) >= 4 and all(suits(case, deal) for deal in case.deals)


def test_a_blind_tap_loses_four_rounds_in_five(deck):
    referee = Referee(deck, HUSH.setup, deal=HUSH.deals[0])
    assert losing(referee, reader("random", other_deck())) == pytest.approx(4 / 5)


def test_no_opponent_borrows_a_line_and_every_gap_can_be_filled(deck):
    for opponent in opponents():
        assert opponent.lines.keys() == LINES.keys()
        for event, lines in opponent.lines.items():
            gap = "clue" if event in ("first", "clue", "last") else "card"
            assert all("grapes" in line.format(**{gap: deck.noun("grapes")}) for line in lines)


def test_a_star_is_a_win_without_a_look_at_the_chances():
    ladder, dealt = at("pip"), set()
    for win, look, marks in [
        (True, False, "★☆"),
        (False, False, "★☆"),
        (True, True, "★☆"),
        (True, False, "★★"),
    ]:
        move(ladder, "again")
        move(ladder, "beliefs", look)
        assert ("no star" in ladder.view["remark"]) == look
        dealt.add(tuple(cards(ladder)))
        finish_round(ladder, win)
        assert ladder.view["stars"]["marks"] == marks and "picked" in ladder.view["picked"]
        assert ladder.view["mood"] == ("caught" if win else "smug")
    assert len(dealt) == 4 and ladder.view["actions"][0]["kind"] == "name"


def test_a_hint_comes_after_a_loss_or_on_request_and_the_habit_is_not_given_away():
    ladder = at("cipher")
    hints = opponents()[-1].hints
    assert not ladder.view["hint"] and "alphabet" not in json.dumps(ladder.get_state())
    finish_round(ladder, win=False)
    assert ladder.view["hint"]["words"] == hints[0]
    for _ in hints:
        move(ladder, "hint")
    assert ladder.view["hint"]["words"] == hints[-1] and not ladder.view["moreHints"]


@pytest.mark.parametrize(
    ("address", "clue", "better"), [("ponder", "light", "bread"), ("fumble", "crown", "shirt")]
)
def test_a_win_lets_slip_the_die_that_shows_the_habit(address, clue, better):
    ladder = at(address)
    assert better not in ladder.view["prompt"]
    finish_round(ladder)
    assert f"“{clue}”" in ladder.view["prompt"] and f"“{better}”" in ladder.view["prompt"]


def test_all_five_are_beaten_by_two_wins_and_naming_the_habit():
    ladder = course.casebook()
    assert ladder.view["scene"]["kind"] == "line-up"
    for opponent in opponents():
        move(ladder, "open", ladder.view["scene"]["actions"][0]["value"])
        assert ladder.box["portraits"]["calm"] == portrait(opponent.speaker)
        assert ladder.view["pick"] == "card"
        for _ in range(2):
            move(ladder, "name")
            move(ladder, "guess", opponent.answer)
            assert not opponent.beaten(progress().results)
            move(ladder, "again")
            finish_round(ladder)
        move(ladder, "name")
        move(ladder, "guess", (opponent.answer + 1) % 3)
        assert sum(guess["wrong"] for guess in ladder.view["scene"]["guesses"]) == 1
        move(ladder, "guess", opponent.answer)
        assert ladder.view["scene"]["note"]["habit"] == opponent.habit
    move(ladder, "open", ladder.view["scene"]["actions"][0]["value"])
    ending = course.casebook().view["scene"]
    assert ending["kind"] == "ending" and len(ending["casebook"]["notes"]) == 5
    assert "no-such" in move(ladder, "open", "no-such")


def test_stars_from_deals_that_were_retired_lead_straight_to_the_habit():
    for deal in ("chooser 729", "chooser 949"):
        assert deal not in HUSH.deals
        store().update(lambda progress, deal=deal: progress.noted(Result(deal, 4)))
    ladder = at("hush")
    assert ladder.view["scene"]["kind"] == "habit"
    move(ladder, "again")
    assert ladder.view["atTable"] and ladder.view["pick"] == "card"


def test_once_every_deal_is_played_none_that_has_its_star_comes_again():
    results = {deal: Result(deal, 4 * (deal == HUSH.deals[1])) for deal in HUSH.deals}
    assert HUSH.deal_after(HUSH.deals[0], results) == HUSH.deals[2]


def test_a_newcomer_is_offered_no_bet_and_nobody_is_made_to_bet():
    for panel in (at("pip"), at("daily"), course.case("count")):
        assert panel.view["pick"] == "card" and not panel.view["actions"]
    view = at("hush").view
    assert view["pick"] == "card" and view["actions"][0]["kind"] == "betting"


@pytest.mark.parametrize("name", lesson_cases())
def test_a_lessons_case_is_set_in_the_bubble(name):
    case, panel = lesson_cases()[name], course.case(name)
    assert panel.view["prompt"].startswith(case.greeting.partition("{")[0])
    assert case.deals[0] not in json.dumps(panel.get_state()) and not panel.done


def test_a_lessons_case_keeps_its_place_but_never_opens_solved():
    finish_round(ladder := at("pip"))
    first = course.case("clear")
    assert cards(first) != cards(ladder) and not first.done
    round = first.panel._referee.record.game.round
    move(first, "eliminate", next(card for card in round.cards if card != round.target))
    assert course.case("clear").view["roll"] == first.view["roll"]
    finish_round(first)
    second = course.case("clear")
    assert second.view["pick"] == "card" and cards(second) != cards(first)
    assert first.done and PIP.wins(progress().results) == 1


def test_games_that_a_release_left_under_way_go_on(deck):
    lesson = begun_in_a_release(deck, "count", "count 145")
    day = begun_in_a_release(deck, "daily", "2026-12-03")
    ladder = at("daily")
    assert cards(course.case("count")) == lesson and cards(ladder) == day
    finish_game(ladder)
    assert "2026-12-03: 20/20" in ladder.view["scene"]["share"]["text"]
    assert BEST in progress().results and BEST_FAIR not in progress().results


def test_the_days_cards_are_the_same_however_it_is_played(deck):
    today, seen = daily(date(2030, 1, 2)), []
    for lose in ([], [1, 3]):
        referee = Referee(deck, today.setup, deal=today.deals[0])
        for number in range(1, 6):
            while not (round := referee.record.game.round).over:
                wanted = number in lose
                referee.eliminate(next(c for c in round.table if (c == round.target) == wanted))
            if number < 5:
                referee.carry_on()
        seen.append([(r.cards, r.target, r.turns[0].roll) for r in referee.record.game.rounds])
    assert seen[0] == seen[1] and referee.record.manners[0].deals == "fair"


def test_the_days_result_can_be_shared_but_not_played_again():
    finish_game(ladder := at("daily"), lose=[2])
    day = ladder.panel._referee.deal[:10]
    rows = ["🟩" * 4, "🟥⬜⬜⬜", *["🟩" * 4] * 3]
    share = ladder.view["scene"]["share"]
    assert share["text"].split("\n") == [f"Inspektor Nase {day}: 16/20, FBI Agent", *rows]
    move(ladder, "again")
    assert at("daily").view["scene"]["share"] == share
    assert progress().results[BEST_FAIR].score == 16
    tomorrow = Ladder(store(), daily(date(2099, 1, 1)))
    tomorrow.act("open", {"value": "daily"})
    assert not tomorrow.shown["view"]["scene"]
