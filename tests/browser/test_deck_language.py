from playwright.sync_api import expect

from tests.browser.support import settled
from tests.languages.made_up import in_made_up, left_out_of


def test_the_deck_explorer_leaves_no_english(visit, made_up_app):
    page = visit(f"{made_up_app}/deck_explorer")
    explorer = page.locator(".nase-explorer")
    expect(explorer.locator(".nase-check p").first).to_be_visible()
    explorer.locator(".nase-trial select").first.select_option("0")
    expect(explorer.locator(".nase-effect")).not_to_be_empty()
    explorer.get_by_role("button", name=in_made_up("Heat map")).click()
    expect(explorer.locator("svg").first).to_be_visible()
    bad = {"name": "1.csv", "mimeType": "text/csv", "buffer": "цхе,ж\n1,2\n".encode()}
    explorer.get_by_label(in_made_up("Load a deck")).set_input_files(bad)
    expect(explorer).to_contain_text(in_made_up("this is not a deck"))
    settled(explorer)
    assert left_out_of(page) == []
