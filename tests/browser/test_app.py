"""The app's page: it finds its way back after a restart, and keeps the reader's place."""

from playwright.sync_api import expect

from tests.browser.support import free_port, serving
from tests.browser.table import cards, click, find_table, kept_target
from tests.support import NASE


def test_an_open_page_goes_on_when_nase_is_started_again(visit, tmp_path):
    command = [*NASE, "--port", free_port(), "--no-browser"]
    with serving(command, tmp_path) as server:
        page = visit(server.url)
        row = cards(find_table(page))
    expect(page.get_by_text("The line to nase is broken")).to_be_visible()
    with serving(command, tmp_path):
        expect(page.get_by_text("The line to nase is broken")).to_be_hidden()
        table = find_table(page)
        assert cards(table) == row
        safe = next(card for card in row if card != kept_target(tmp_path))
        click(table, table.locator(f'.nase-card[data-name="{safe}"]'))
        assert cards(table, ".nase-out") == [safe]


def test_a_reload_and_the_back_button_keep_the_readers_place(visit, app):
    page = visit(f"{app}/03_hundred_cases/")
    last = page.locator(".nase-question").last
    last.scroll_into_view_if_needed()
    page.wait_for_function("history.state?.scrollY === scrollY && scrollY > 0")
    page.reload()
    expect(last).to_be_in_viewport()
    page.get_by_role("link", name="Next:").click()
    expect(page.locator("nav [aria-current=page]")).to_have_text("4")
    expect(page).to_have_title("4. The unchosen die · Inspektor Nase")
    page.go_back()
    expect(page.locator("nav [aria-current=page]")).to_have_text("3")
    expect(last).to_be_in_viewport()
