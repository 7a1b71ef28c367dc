"""The end of a round, as a player on a phone meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serious_faults
from tests.browser.table import cards, click, find_table, kept_target, open_more
from tests.support import played

ASKING = 3  # the seed of a game whose last round ends on a question
ROWS = """async (row, names) => {
  await document.fonts.ready;
  const labels = [...row.querySelectorAll(".nase-name")];
  const write = (label, name) => {
    label.textContent = label.dataset.words = name;
    label.style.setProperty("--letters", 20);
    return label.offsetWidth;
  };
  const widths = new Map(names.map((name) => [name, write(labels[0], name)]));
  names.sort((one, other) => widths.get(other) - widths.get(one));
  labels.forEach((label, place) => write(label, names[place]));
  return new Set([...row.children].map((card) => card.offsetTop)).size;
}"""


@pytest.fixture
def table(visit, server):
    return find_table(visit(f"{server.url}/play/", PHONE, reduced_motion="reduce"))


def test_a_bet_is_paid_on_the_secret_card(table, server):
    secret = f'[data-name="{kept_target(server.folder)}"]'
    click(table, "Bet on the secret card")
    for card in [secret] * 7 + [f":not({secret})"] * 4:  # the last tap is one too many
        table.locator(f"button.nase-card{card}").first.click()
    expect(table.locator(".nase-chips i")).to_have_count(10)
    click(table, "That’s my bet")
    expect(table.locator(".nase-paid, .nase-forfeit")).to_have_count(0)
    for _ in range(4):
        click(table, table.locator(f"button.nase-card:not({secret})").first)
    expect(table.locator(".nase-found + .nase-paid")).to_have_text("7 of 10")
    expect(table.locator(".nase-remark")).to_have_text("Your bet scored 91 of 100.")
    assert table.page.evaluate("document.getAnimations().length") == 0
    assert clipped(table.page, "body") == serious_faults(table.page, "body") == []


def test_one_turn_fits_a_phone_and_its_chart_is_a_tap_away(table, tmp_path):
    (tmp_path / "game.json").write_text(played(ASKING).to_json(), "utf-8")
    open_more(table)
    table.get_by_label("Load a record").set_input_files(tmp_path / "game.json")
    said, chart = table.locator(".nase-giveaway"), table.locator(".nase-worth")
    expect(said).to_contain_text("Tap that die.")
    for part in (".nase-prompt", ".nase-debrief", ".nase-action"):
        expect(table.locator(part)).to_be_in_viewport(ratio=1)
    for die in table.locator(".nase-debrief button.nase-die").all():
        die.press("Enter")
    expect(said).to_contain_text(re.compile(r"passed over, .* fell from \d+% to <?\d+%\.$"))
    expect(chart).to_be_hidden()
    table.get_by_role("button", name="See the chart").press("Enter")
    expect(chart).to_be_in_viewport(ratio=1)
    expect(said).to_be_hidden()
    assert not re.search(r"\bbits?\b", table.inner_text())
    assert clipped(table.page, "body") == serious_faults(table.page, "body") == []
    table.page.set_viewport_size({"width": 1000, "height": 800})
    expect(said).to_be_visible()
    assert chart.bounding_box()["x"] > said.bounding_box()["x"] + said.bounding_box()["width"]


def test_a_lost_round_shows_every_card_and_can_be_looked_back_at(table, server):
    click(table, table.locator(f'.nase-card[data-name="{kept_target(server.folder)}"]'))
    expect(table.locator(".nase-card .nase-stamp")).to_have_count(5)
    said = table.locator(".nase-judged").inner_text()
    click(table, "Next round")
    expect(table.locator(".nase-judged")).to_have_count(0)
    click(table, "Look back at earlier rounds")
    expect(table.locator(".nase-look-back .nase-judged")).to_have_text(said)
    expect(table.locator("button.nase-card")).to_have_count(5)


def test_a_loss_is_told_by_the_earlier_turn_that_gave_the_card_away(visit, server):
    page = visit(f"{server.url}/cases/#pip", PHONE, reduced_motion="reduce")
    ladder = page.locator(".nase:has(.nase-felt)")
    for card in ("ice cream", "pie", "duck"):
        click(ladder, ladder.locator(f'button.nase-card[data-name="{card}"]'))
    debrief = ladder.locator(".nase-one-turn")
    expect(debrief.locator(".nase-clue")).to_contain_text("water")
    expect(debrief).to_contain_text(re.compile("turn 2.*“water” fits the duck.*Later, on turn 3"))


def test_our_five_widest_cards_lie_in_one_row(table, deck):
    rows = table.locator(".nase-cards").evaluate(ROWS, list(deck.pictures))
    assert rows == 1 and clipped(table.page, "body") == []


def test_one_tap_brings_the_rulebooks_dice_but_replaces_no_game_unasked(table):
    switch, row = table.get_by_label("Rulebook dice"), cards(table)
    expect(switch).not_to_be_checked()
    click(table, switch)
    expect(switch).to_be_checked()
    assert cards(table) != row
    click(table, table.locator("button.nase-card").first)
    click(table, switch)
    click(table, "Keep this game")
    expect(switch).to_be_checked()
    expect(switch).to_be_focused()
    click(table, switch)
    click(table, "Start a new game")
    expect(switch).not_to_be_checked()
