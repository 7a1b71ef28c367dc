"""The opponents and the case of the day, on a phone."""

from playwright.sync_api import expect

from nase_edu.teaching.learners.ladder import opponents
from tests.browser.published import ready
from tests.browser.support import PHONE, clipped, serious_faults, settled
from tests.browser.table import click, kept_target


def win_round(table, folder):
    safe = table.locator(f'button.nase-card:not([data-name="{kept_target(folder)}"])')
    for _ in range(4):
        safe.first.press("Enter")
        settled(table)


def test_from_the_line_up_to_beating_the_first_opponent(visit, server):
    page = visit(f"{server.url}/cases/", PHONE, color_scheme="dark", reduced_motion="reduce")
    table, pip = page.locator(".nase").first, opponents()[0]
    take_on = table.get_by_role("button", name="Take on")
    expect(take_on).to_be_in_viewport(ratio=1)
    assert serious_faults(page, "body") == []
    click(table, take_on)
    expect(page).to_have_url(f"{server.url}/cases/#pip")
    page.go_back()
    click(table, take_on)
    click(table, "Ask the Inspector")
    expect(table.get_by_text(pip.hints[0])).to_be_in_viewport(ratio=1)
    for way_on in ("Play another round", "Name Pip’s habit"):
        win_round(table, server.folder)
        click(table, way_on)
    expect(page.locator(":focus")).to_have_text("What is Constable Pip’s habit?")
    click(table, pip.guesses[0])
    expect(table.get_by_text(pip.gloat)).to_be_in_viewport(ratio=1)
    assert serious_faults(page, "body") == []
    page.keyboard.press("Enter")  # the keyboard has moved on to the next guess
    expect(table.get_by_role("region", name="You have beaten")).to_be_in_viewport(ratio=1)
    expect(take_on).to_have_text("Take on Madame Hush")
    expect(take_on).to_be_enabled()
    assert clipped(page, "body") == serious_faults(page, "body") == []


def test_the_case_of_the_day_has_an_address_and_ends_with_its_result_in_view(visit, server):
    def sharing(page):
        page.add_init_script("navigator.share = async (data) => { window.shared = data }")

    page = visit(f"{server.url}/cases/#daily", PHONE, reduced_motion="reduce", before=sharing)
    table = page.locator(".nase").first
    expect(table.get_by_role("heading", name="Case of the day")).to_be_visible()
    for number in range(5):
        if number:
            click(table, "Next round")
        click(table, table.locator(f'button.nase-card[data-name="{kept_target(server.folder)}"]'))
    expect(table.get_by_role("region", name="Your rank")).to_be_in_viewport(ratio=1)
    click(table, "Share my result")
    assert "0/20, Clueless Snooper\n🟥" in page.evaluate("window.shared.text")
    assert serious_faults(page, "body") == []


def test_a_friends_link_opens_the_case_of_the_day_in_the_published_course(visit, published):
    page = ready(visit(f"{published}cases.html#daily", PHONE))
    table = page.locator(".nase").first
    expect(table.get_by_text("Today’s case has five rounds")).to_be_in_viewport(ratio=1)
    click(table, "Line-up")
    expect(page).to_have_url(f"{published}cases.html")
    page.go_back()
    expect(table.get_by_role("heading", name="Case of the day")).to_be_visible()
