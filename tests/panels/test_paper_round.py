import json
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from nase_edu.course import paper_round
from nase_edu.deck import deck_bytes
from nase_edu.games.records import read_record
from nase_edu.panels.paper.paper_entry import Entry
from nase_edu.rules import Game, IllegalMove
from tests.deck.samples import as_csv, grid
from tests.kit.decks import awkward_file, plain_deck
from tests.panels.moves import move, upload


def pick(form, *names):
    for name in names:
        assert move(form, "pick", value=name, stage=form.view["stage"]) == ""


@pytest.mark.parametrize("seed", range(6))
def test_any_clicks_on_offer_make_a_legal_game_and_every_legal_roll_is_on_offer(deck, seed):
    deck = [deck, plain_deck(5), plain_deck(25)][seed % 3]
    rng, entry = Random(seed), Entry(Game(deck.box))
    while entry.stage != "over":
        if entry.stage == "roll":
            legal = set()
            for dice in combinations(deck.box.dice, 5):
                with suppress(IllegalMove):
                    entry.game.roll([die[0] for die in dice])
                    if {deck.box.die_of[symbol] for symbol in entry.picked} <= set(dice):
                        legal |= {s for die in dice if not {*die} & {*entry.picked} for s in die}
            assert set(entry.choices) == legal
        entry = entry.click(rng.choice(entry.choices))
    assert entry.game.over and entry.replay(entry.clicks) == entry


def test_a_card_and_its_other_side_are_offered_once(deck):
    front, back = deck.box.cards[0]
    entry = Entry(Game(deck.box)).click(front)
    assert set(deck.pictures) - set(entry.choices) == {front, back}


def test_undo_goes_back_through_every_click_and_through_starting_again():
    form, views = paper_round(), []
    for _ in range(15):  # a round that is lost at once, then a card of the next
        views.append(form.view)
        pick(form, form.view["choices"][0])
    assert form.view["prompt"].startswith("Round 2. Pick card 2")
    views.append(form.view)
    move(form, "clear")
    assert form.view["finished"] == 0
    for view in reversed(views):
        move(form, "undo")
        assert form.view == view
    assert not form.view["undo"]


def test_a_late_or_illegal_click_changes_nothing():
    form = paper_round()
    pick(form, "rabbit")
    view = form.view
    for stage, name in [("card", "rabbit"), ("card", "paw"), ("target", "carrot")]:
        move(form, "pick", stage=stage, value=name)
    assert form.view == view


def test_the_record_holds_finished_rounds_and_the_sharpness_chosen(deck):
    form = paper_round()
    while form.view["stage"] != "next":
        pick(form, form.view["choices"][0])
    assert form.view["debrief"]["turns"]
    move(form, "debrief", value=1)
    first = form.debrief["html"]
    assert "Sharpness must be" in move(form, "sharpness", value="")
    move(form, "sharpness", value=7)
    assert "has 2 times" in first and "has 7 times" in form.debrief["html"]
    for _ in range(8):
        pick(form, form.view["choices"][0])
    (manner,) = read_record(form.record.encode(), "paper", deck).manners
    assert (manner.inspector, manner.sharpness) == ("person", 7)


def test_the_work_and_its_deck_are_kept_and_another_tab_is_not_overwritten():
    form, stale = paper_round(), paper_round()
    assert "no header" in upload(form, "deck", "bad.csv", b"a,b")
    upload(form, "deck", "odd.csv", awkward_file())
    pick(form, "<b>bold</b>")
    assert "another tab" in move(stale, "pick", stage="card", value="rabbit")
    assert stale.view == paper_round().view == form.view


@pytest.mark.parametrize("damage", [{"format": "nase-paper-round/2"}, {"clicks": ["paw"]}])
def test_a_damaged_or_newer_file_is_left_alone(home, damage):
    pick(paper_round(), "rabbit")
    (file,) = home.rglob("paper-round-*.json")
    file.write_text(content := json.dumps(json.loads(file.read_bytes()) | damage), "utf-8")
    form = paper_round()
    pick(form, "carrot")
    assert "damaged or too new" in form.view["warnings"][0]
    assert file.read_text("utf-8") == content


def test_each_picture_that_cannot_be_picked_says_why(deck):
    entry = Entry(Game(deck.box))
    while not (entry.game.rounds and entry.stage == "card" and entry.row):
        entry = entry.click(entry.choices[0])
    (front, back), (latest, _) = deck.box.cards[0], deck.box.cards[5]
    assert set(entry.barred(deck)) == set(deck.pictures) - set(entry.choices)
    assert [entry.barred(deck)[name] for name in (front, back, latest)] == [
        f"“{front}” was used in round 1.",
        f"“{back}” is on the back of “{front}”, which was used in round 1.",
        f"“{latest}” is already on the table.",
    ]


def test_starting_again_can_be_undone_after_a_second_tap_and_a_reload():
    form = paper_round()
    pick(form, "rabbit")
    for _ in range(2):
        move(form, "clear")
    later = paper_round()
    move(later, "undo")
    assert later.view["picked"] == ("rabbit",)


def test_another_deck_keeps_the_game_if_it_can_and_asks_if_it_cannot(deck):
    form = paper_round()
    pick(form, "rabbit")
    upload(form, "deck", "same.csv", deck_bytes(deck, "csv"))
    for clear, expected in [(False, ("same", ("rabbit",))), (True, ("café", ()))]:
        upload(form, "deck", "café.csv", as_csv(grid(), "cp1252"))
        assert (form.view["offered"], paper_round().view["picked"]) == ("café", ("rabbit",))
        move(form, "answer", value=clear)
        assert (form.view["deck"], form.view["picked"], form.view["offered"]) == (*expected, None)
    assert "“thé vert”" in paper_round().view["warnings"][0]
