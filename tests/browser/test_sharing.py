"""The page that a friend opens, and the button that passes it on."""

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.browser.packs import unzipped
from nase_edu.hosts.browser.pages import challenge_page
from nase_edu.hosts.browser.scorm import package
from nase_edu.panels.sharing.challenge import PAGE, TITLE
from nase_edu.teaching.courses.course_file import our_course
from tests.browser.support import PHONE, SHEET, clipped, serious_faults

SCHOOL = "https://school.example/year%209/"
FOOLED = "The Inspector fooled me. Can you read his mind?"


@pytest.fixture
def friend(browser):
    """`friend(address)` is the page as a host there would give it, with no network."""
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce")

    def opened(address, url="", packaged=False, device=SHEET):
        site = {"url": url, "assets": {"preview": "assets/preview.png"}}
        body = challenge_page(our_course(), site, [])
        if packaged:
            body = unzipped(package(our_course(), {PAGE: body}))[PAGE]
        page = context.new_page()
        page.route("**/*", lambda route: route.fulfill(body=body, content_type="text/html"))
        page.add_init_script(device)
        page.goto(address)
        return page

    yield opened
    context.close()


def finished(page):
    page.locator("button.nase-card[data-name=school]").click()
    page.get_by_role("button", name="wheel").click()
    expect(page.get_by_role("link", name="Become the Inspector’s partner")).to_be_visible()
    return page.get_by_role("button", name="Pass it on")


def test_a_friend_plays_to_the_end_by_keyboard_on_one_phone_screen(friend):
    page = friend(f"{SCHOOL}{PAGE}?name=Ada#homework")
    said = page.locator(".nase-prompt")
    page.locator("button.nase-card").first.focus()
    for words in ("It was the cow!", "the anchor tells you nothing"):
        page.keyboard.press("Enter")
        expect(said).to_contain_text(words)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("clues too")
    expect(page.locator(":focus")).to_have_attribute("href", "first_cases.html")
    share = page.get_by_role("button", name="Pass it on")
    expect(share).to_be_in_viewport(ratio=1)
    assert serious_faults(page, "body") == clipped(page, "body") == []
    share.click()
    assert page.evaluate("shared") == {"text": FOOLED, "url": f"{SCHOOL}{PAGE}"}
    assert page.evaluate("localStorage.length") == 0
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("button.nase-card")).to_have_count(3)


def test_no_link_is_offered_that_a_friend_could_not_open(friend):
    private = ["localhost", "192.168.1.20:8000", "[::1]", "laptop", "laptop.local"]
    for url in (f"http://{host}/course/" for host in private):
        assert finished(friend(f"{SCHOOL}{PAGE}", url)).count() == 0, url
    assert finished(friend(f"http://127.0.0.1/{PAGE}")).count() == 0
    assert finished(friend(f"{SCHOOL}{PAGE}", packaged=True)).count() == 0


def test_a_package_links_to_the_published_course_if_it_was_told_where_that_is(friend):
    page = friend(f"https://moodle.example/7/{PAGE}", SCHOOL, packaged=True)
    finished(page).click()
    assert page.evaluate("shared.url") == f"{SCHOOL}{PAGE}"
    picture = page.locator("meta[property='og:image']")
    expect(picture).to_have_attribute("content", f"{SCHOOL}assets/preview.png")


def test_with_no_share_sheet_it_copies_or_else_shows_the_text(friend):
    message = f"{FOOLED}\n{SCHOOL}{PAGE}"
    clipboard = "delete Navigator.prototype.share; navigator.clipboard.writeText = async (text) => "
    page = friend(f"{SCHOOL}{PAGE}", device=clipboard + "{ window.copied = text }")
    finished(page).click()
    expect(page.get_by_text("It is copied.")).to_be_visible()
    assert page.evaluate("copied") == message

    page = friend(f"{SCHOOL}{PAGE}", device=clipboard + "{ throw new Error() }")
    finished(page).click()
    expect(page.get_by_label("Copy this")).to_have_value(message)
    expect(page.get_by_label("Copy this")).to_be_focused()


def test_the_opening_sends_a_challenge_that_plays_with_python_withheld(browser, published_files):
    asked = []

    def host(route):
        asked.append(name := route.request.url.removeprefix(SCHOOL))
        if name.endswith(".html"):
            route.fulfill(body=published_files[name], content_type="text/html")

    with browser.new_context(viewport=PHONE, reduced_motion="reduce") as context:
        context.route("**/*", host)
        context.add_init_script(SHEET)
        sender, friend = context.new_page(), context.new_page()
        sender.goto(f"{SCHOOL}first_cases.html#all")
        sender.get_by_role("button", name="Send it to a friend").click()
        assert sender.evaluate("shared") == {"text": TITLE, "url": f"{SCHOOL}{PAGE}"}
        sender.get_by_role("button", name="Let a friend try it here").click()
        here = sender.locator(".nase-challenge")
        here.locator("button.nase-card[data-name=cow]").click()
        here.get_by_role("button", name="pencil").click()
        expect(here).to_contain_text("clues too")
        assert sender.get_attribute("html", "data-python") == "starting"
        sender.close()

        asked.clear()
        friend.goto(f"{SCHOOL}{PAGE}")
        finished(friend)
        assert asked == [PAGE]
        picture = friend.get_attribute("meta[property='og:image']", "content")
        assert published_files[picture].startswith(b"\x89PNG")
        friend.get_by_role("link", name="Become the Inspector’s partner").click()
        expect(friend.locator(".current button.nase-card").first).to_be_visible()
