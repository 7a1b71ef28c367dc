"""Playing the table widget as a person does."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support import settled
from tests.deck.samples import as_csv, grid


def find_table(page):
    table = page.locator(".nase:has(.nase-seats)").first
    expect(table.locator(".nase-card")).to_have_count(5)
    return table


def click(table, target):
    (table.get_by_role("button", name=target) if isinstance(target, str) else target).click()
    settled(table)


def cards(table, state=""):
    return table.locator(f".nase-card{state}").evaluate_all("all => all.map(e => e.dataset.name)")


def play_round(table):
    while table.locator("button.nase-card").count():
        click(table, table.locator("button.nase-card").first)


def assert_debrief_is_drawn(table, number):
    """The debrief at once, and the numbers when they are asked for."""
    expect(table.locator(".nase-debrief .nase-judged")).to_be_visible()
    click(table, "Show the numbers")
    expect(table.get_by_role("heading", name=f"Round {number}: what each clue")).to_be_visible()
    chart = table.get_by_role("img", name=re.compile("^Bits gained"))
    turns = table.locator(".nase-stories > li").count()
    expect(table.locator(".nase-look-back .nase-live")).to_have_count(3)
    widths = chart.locator(".mark-rect path").evaluate_all(
        "bars => bars.map(bar => bar.getBoundingClientRect().width)"
    )
    assert len(widths) == 3 * turns and max(widths) > 10
    expect(table.locator(".nase-worth li")).to_have_count(turns)
    expect(table.locator(".nase-look-back svg")).to_have_count(3)


def play_game(table):
    """Five rounds as the team. Returns the score shown."""
    for number in range(1, 6):
        play_round(table)
        assert_debrief_is_drawn(table, number)
        if number < 5:
            click(table, "Next round")
    return int(table.locator(".nase-total b").inner_text())


def open_more(table):
    """The seats, the files and the form for a new game."""
    table.get_by_text("More ways to play").click()


def download_record(table):
    with table.page.expect_download() as download:
        table.get_by_role("button", name="Download the record").click()
    return download.value.path()


def kept_target(folder):
    """The secret, from the server's own files."""
    file = max(folder.rglob("games/*.json"), key=lambda path: path.stat().st_mtime)
    return json.loads(file.read_text("utf-8"))["record"]["rounds"][-1]["target"]


def write_word_deck(folder):
    """For counting mentions of a card: our “key”, “radio” and “watch” are also words of code."""
    path = folder / "words.csv"
    path.write_bytes(as_csv(grid([f"word {number}" for number in range(30)])))
    return path
