"""Lesson 9's diagrams in other languages, which tapping at random would never fill in."""

from playwright.sync_api import expect

from nase_edu.teaching.courses.course_file import our_course
from tests.browser.support import clipped
from tests.browser.test_diagrams import opened
from tests.languages.made_up import left_out_of


def test_a_tree_is_filled_in_with_no_english(visit, made_up_app, made_up):
    page, sheet = opened(visit, f"{made_up_app}/09_exam/#fill-the-tree")
    first, *rest = our_course().recipe("fill-the-tree").exercise().diagram.blanks
    for box, typed in [(first, "0,2"), *((box, box.shown) for box in rest)]:
        sheet.get_by_label(box.label, exact=True).fill(typed)
    sheet.locator("[data-key=fill]").click()
    expect(sheet.locator("[aria-invalid]")).to_have_attribute("data-box", first.name)
    assert left_out_of(page) == []
    sheet.locator("[data-key=fill-one]").click()
    expect(sheet.get_by_label(first.label, exact=True)).to_have_value("0,8")


def test_a_german_table_has_bars_and_an_index(visit, german_app):
    page, sheet = opened(visit, f"{german_app}/09_exam/#fill-the-table")
    expect(sheet.locator("th").get_by_role("img", name="nicht A")).to_be_visible()
    expect(sheet.locator("form sub")).to_have_text("B")
    assert "P_" not in sheet.inner_text() and clipped(page, "body") == []
