import json

import pytest
from playwright.sync_api import expect

from tests.browser.schemes import faults_in_light_and_dark
from tests.browser.support import PHONE, PLATFORMS, clipped, settled
from tests.browser.table import assert_debrief_is_drawn, cards, click, download_record
from tests.kit.decks import awkward_file
from tests.support import nase, played

ROUND = next(round for round in played(1).game.rounds if len(round.turns) > 1)


def find_form(page):
    form = page.locator(".nase:has(.nase-tiles)")
    expect(form.locator(".nase-card")).to_have_count(5)
    return form


def pick(form, kind, name):
    """Without waiting for Python: quick hands must lose no click."""
    form.locator(f'button.nase-{kind}[data-name="{name}"]:visible').click()


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_round_is_entered_explained_and_downloaded(open_notebook, platform):
    page = open_notebook(platform, "paper_round")
    form = find_form(page)
    for card in ROUND.cards:
        pick(form, "tile", card)
    pick(form, "card", next(card for card in ROUND.cards if card != ROUND.target))
    expect(form.locator(".nase-secret")).to_have_count(1)
    click(form, "Undo")
    pick(form, "card", ROUND.target)
    for number, turn in enumerate(ROUND.turns):
        expect(form.locator(".nase-dice button:enabled:visible")).to_have_count(6 * (8 - number))
        for symbol in turn.roll:
            pick(form, "tile", symbol)
        pick(form, "die", turn.clue)
        if platform == "app" and number == 1:
            expect(form).to_contain_text("Which card did the team eliminate?")
            page.reload()
        pick(form, "card", turn.eliminated)
    assert_debrief_is_drawn(form, 1)
    record = download_record(form)
    (entered,) = json.loads(record.read_text("utf-8"))["rounds"]
    assert (entered["cards"], entered["target"]) == (list(ROUND.cards), ROUND.target)
    assert [tuple(turn["roll"]) for turn in entered["turns"]] == [t.roll for t in ROUND.turns]
    explained = json.loads(nase("explain", record, "--json").stdout)
    assert explained["score"] == ROUND.points
    risk = explained["rounds"][0]["turns"][0]["risk"]
    expect(form.locator(".nase-stories > li").first).to_contain_text(f"had been {risk:.0%}")


def test_by_keyboard_on_a_phone(visit, app):
    page = visit(app + "/paper_round/", PHONE, reduced_motion="reduce")
    form = find_form(page)
    assert faults_in_light_and_dark(page) == []
    form.get_by_label("Find a picture").focus()
    for count, name in enumerate(["rabb", "CARROT"], 2):
        page.keyboard.type(name)
        page.keyboard.press("Enter")
        expect(form).to_contain_text(f"Pick card {count} of 5")
    assert cards(form)[:2] == ["rabbit", "carrot"]
    page.keyboard.press("Backspace")
    expect(form.locator(".nase-tiles button")).to_have_count(108)
    for key in ["Tab", "Home", "ArrowRight", "ArrowRight", "ArrowDown"]:
        page.keyboard.press(key)
    expect(form.locator(".nase-tiles button").nth(6)).to_be_focused()
    # Three more cards, the target, five dice, the clue, and the first card, which is the target.
    for press in range(11):
        page.keyboard.press("Enter" if press % 2 else "Space")
        settled(form)
        assert clipped(page) == []
        if press == 5:
            assert faults_in_light_and_dark(page) == []
    expect(form.get_by_role("button", name="Enter the next round")).to_be_focused()
    assert_debrief_is_drawn(form, 1)
    assert faults_in_light_and_dark(page) == []


def test_on_a_teachers_deck_names_stay_text(visit, app):
    form = find_form(visit(app + "/paper_round/", PHONE))
    form.get_by_text("Deck and sharpness").click()
    file = {"name": "odd.csv", "mimeType": "text/csv", "buffer": awkward_file()}
    form.get_by_label("Load a deck").set_input_files(file)
    expect(form.locator(".nase-tiles button")).to_have_count(8)
    for name in ["<b>bold</b>", "__proto__"]:
        pick(form, "tile", name)
    expect(form.locator(".nase-card").nth(1)).to_contain_text("__proto__")
    form.page.reload()
    expect(form.locator(".nase-card").first).to_contain_text("<b>bold</b>")
    assert clipped(form.page) == []

    form.get_by_label("Find a picture").fill("bold")
    expect(form).to_contain_text("“<b>bold</b>” is already on the table.")
    form.get_by_text("Deck and sharpness").click()
    for answer, first in [("Keep my game", "<b>bold</b>"), ("Clear it", "?")]:
        click(form, "Back to the deck “built-in”")
        click(form, answer)
        expect(form.locator(".nase-card").first).to_contain_text(first)
