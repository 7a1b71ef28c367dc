"""Lesson 9's diagrams, by finger on a phone and by keyboard."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serious_faults, settled
from tests.ours import exercise


def opened(visit, address, **options):
    page = visit(address, PHONE, **options)
    sheet = page.locator(".nase-question:visible")
    expect(sheet.locator("h3")).not_to_be_empty()
    return page, sheet


def apart(one, other):
    return any(
        a[start] + a[size] <= b[start]
        for a, b in [(one, other), (other, one)]
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize(
    ("id", "scheme"),
    [("fill-the-table", "light"), ("two-sweets", "dark"), ("fill-the-venn", "dark")],
)
def test_by_finger(visit, app, id, scheme):
    page, sheet = opened(visit, f"{app}/09_exam/#{id}", has_touch=True, color_scheme=scheme)
    first, *rest = exercise(id).diagram.blanks
    slip = first.mistakes[0]
    for box, typed in [(first, str(slip.value)), *((box, box.text) for box in rest)]:
        sheet.get_by_label(box.label, exact=True).tap()
        page.keyboard.type(typed)
    sheet.get_by_role("button", name="Check the boxes").tap()
    expect(sheet.locator(".nase-wrong")).to_contain_text(slip.name)
    expect(sheet.locator("[aria-invalid]")).to_have_attribute("data-box", first.name)
    places = [each.bounding_box() for each in sheet.locator("[data-box]").all()]
    assert all(min(each["width"], each["height"]) >= 40 for each in places)
    assert all(apart(*pair) for pair in combinations(places, 2))
    assert clipped(page, "body") == [] and serious_faults(page, "body") == []
    sheet.get_by_role("button", name="Show me that one").tap()
    expect(sheet.locator(".nase-right")).to_contain_text("Every box is right")
    expect(sheet.get_by_label(first.label, exact=True)).to_have_value(first.text)


def test_by_keyboard_with_a_reload_halfway(visit, app):
    page, sheet = opened(visit, f"{app}/09_exam/#fill-the-tree")
    boxes = sheet.locator("[data-box]")
    boxes.first.focus()
    page.keyboard.type("4/5\n")
    expect(boxes.nth(1)).to_be_focused()
    page.keyboard.type("90%")
    page.reload()
    expect(boxes.first).to_have_attribute("data-status", "right")
    expect(boxes.nth(1)).to_have_value("90%")
    boxes.nth(1).focus()
    for typed in ["0.1", "0.3", "0.7", "0.18"]:
        page.keyboard.press("Tab")
        page.keyboard.type(typed)
    page.keyboard.press("Enter")
    expect(sheet.get_by_label("Find P(B)")).to_be_focused()
    page.keyboard.type("0.42\n")
    expect(sheet).to_contain_text("That’s right!")


def test_naming_a_count(visit, app):
    page, sheet = opened(visit, f"{app}/09_exam/")
    sheet.locator("[name=answer]").fill("14/22")
    page.keyboard.press("Enter")
    expect(sheet.locator(".nase-filling")).to_be_focused()
    for presses in (2, 4, 3):  # the last two the wrong way round
        page.keyboard.press("Tab")
        for _ in range(presses):
            page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(sheet.locator(".nase-wrong")).to_contain_text("You turned the question round")
    expect(sheet.get_by_label("14/22")).to_be_focused()
    assert clipped(page, "body") == [] and serious_faults(page, "body") == []
    sheet.get_by_label("14/22").select_option("P(A|B)")
    sheet.get_by_label("14/20").select_option("P(B|A)")
    sheet.get_by_role("button", name="Check the boxes").click()
    settled(sheet)
    expect(sheet.locator(".nase-filling")).to_contain_text("Every box is right")


def test_practice_has_the_diagrams_too(visit, app):
    page, sheet = opened(visit, f"{app}/practice/#notation")
    sheet.locator("[data-box]").first.fill("1000")
    page.keyboard.press("Enter")
    expect(sheet.locator(".nase-filling .nase-wrong")).to_be_visible()
