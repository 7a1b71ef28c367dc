"""The class's pages, as a teacher and pupils use them."""

from playwright.sync_api import expect

from tests.browser.support import PHONE

LAPTOP, PROJECTOR = {"width": 1366, "height": 700}, {"width": 1280, "height": 720}


def teacher(visit, lesson, viewport=LAPTOP):
    """The teacher's page, less the moment after each press in which it takes no tap."""
    page = visit(lesson.link, viewport)
    page.add_style_tag(content=".teacher.resting button { pointer-events: auto; }")
    return page


def phone(visit, lesson, **options):
    page = visit(f"{lesson.url}/?code={lesson.code}", PHONE, **options)
    expect(page.locator("#me")).not_to_be_empty()
    return page


def press(laptop, label):
    laptop.locator(".buttons").get_by_role("button", name=label).click()


def tap(page, card):
    page.locator("button.nase-card").get_by_text(card, exact=True).click()
    expect(page.locator("#status")).to_have_text(f"✓ Saved: {card}")


def row(page, name):
    return page.locator(".stage .nase-bars tbody tr", has=page.get_by_text(name, exact=True))
