"""The table's forms and its debrief, in a language that has no Latin letters."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, settled
from tests.browser.table import click, find_table, play_round
from tests.languages.made_up import TEXTS, left_out, left_out_of

NAMES = ["Ая", "Бо", "Вю", "Гэ", "Дя"]


def test_a_round_with_a_bet_its_numbers_and_each_new_game(visit, made_up_app):
    page = visit(f"{made_up_app}/play/", PHONE, reduced_motion="reduce")
    table = find_table(page)
    click(table, table.locator('[data-key="action betting"]'))
    table.locator("button.nase-card").first.click()
    assert left_out_of(page) == []
    click(table, table.locator('[data-key="action no-bet"]'))
    play_round(table)
    click(table, table.locator('[data-key="numbers"]'))
    expect(table.locator(".nase-look-back .nase-live")).to_have_count(3)
    table.locator("details:has(.nase-seats) summary").click()
    for seat in table.locator(".nase-seats button").all():
        seat.click()
        assert left_out_of(page) == []


def test_a_round_from_the_readers_own_box(visit, made_up_app):
    page = visit(f"{made_up_app}/paper_round/", PHONE, reduced_motion="reduce")
    box, form = page.locator(".nase-own-box"), page.locator(".nase:has(.nase-own-box)")
    click(form, page.locator(".nase-whose-box button").last)
    for ending in ("", "ж"):
        assert left_out(box.evaluate(TEXTS)) == []
        for field, name in zip(box.locator("input[type=text]").all(), NAMES, strict=True):
            field.fill(name + ending)
        page.keyboard.press("Enter")
        settled(form)
    click(form, box.locator("button.nase-die").first)
    expect(box.get_by_role("radiogroup")).to_have_count(5)
    assert left_out(box.evaluate(TEXTS)) == []
