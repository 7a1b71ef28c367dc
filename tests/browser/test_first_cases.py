"""From the front door through the first cases, and on to the ladder, as a newcomer goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serious_faults, settled
from tests.browser.table import click, kept_target
from tests.lessons.first_cases import WAY


@pytest.mark.parametrize(("scheme", "by_key"), [("light", False), ("dark", True)])
def test_the_first_cases_from_the_home_page(visit, app, scheme, by_key):
    def press(button):
        button.press("Enter") if by_key else button.tap()

    page = visit(app, PHONE, color_scheme=scheme, has_touch=True, reduced_motion="reduce")
    expect(page.get_by_role("link", name="Start", exact=True)).to_be_in_viewport()
    assert clipped(page, "body") == serious_faults(page, "body") == []
    press(page.get_by_role("link", name="Start", exact=True))
    for key, taps in WAY.items():
        beat = page.locator(f'.current[data-step="{key}"] .nase')
        expect(page.locator("#forward")).to_have_text("Skip")
        for name in taps:
            press(beat.get_by_role("button", name=name))
            settled(beat)
            assert clipped(page, "body") == []
        expect(page.get_by_role("button", name="Continue")).to_be_in_viewport()
        assert serious_faults(page, ".current") == []
        if key == "for-the-badge":
            page.reload()
            expect(beat).to_contain_text("The paw!")
        page.get_by_role("button", name="Continue").press("Enter")
    expect(page.locator(".current")).to_contain_text("Try this on a friend")
    page.get_by_role("button", name="Continue").press("Enter")
    expect(page.get_by_role("link", name="Next: ")).to_be_visible()
    page.get_by_role("link", name="Inspektor Nase").click()
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute("href", "/02_inspector/")


def test_quick_taps_all_give_a_ticket_and_a_double_tap_plays_one_card(visit, app):
    page = visit(f"{app}/02_inspector/#fill-the-hat")
    page.get_by_role("button", name="shoe").evaluate("die => [1, 2, 3].forEach(() => die.click())")
    expect(page.locator(".current .nase-heap i")).to_have_count(5 + 3)
    page.goto(f"{app}/first_cases/#for-the-badge")
    page.get_by_role("button", name="turtle").dblclick()
    settled(page.locator(".current .nase"))
    expect(page.locator(".current")).to_contain_text("Got you!")


def test_tickets_are_pulled_from_the_hat_by_keyboard_and_pile_up(visit, app):
    page = visit(f"{app}/02_inspector/#inspector-hundred-draws", PHONE, reduced_motion="reduce")
    beat = page.locator(".current .nase")

    def piles():
        return sum(map(int, beat.locator(".nase-tally b").all_inner_texts()))

    beat.get_by_role("button", name="Pull a ticket").focus()
    for pulled in (1, 2, 3):
        page.keyboard.press("Enter")
        settled(beat)
        assert piles() == pulled
        expect(beat.locator(".nase-pulled i")).to_be_in_viewport(ratio=1)
    click(beat, "40 times")
    click(beat, "Pull 100")
    assert piles() == 100
    expect(beat.locator(".nase-tally")).to_be_in_viewport(ratio=1)
    assert clipped(page, "body") == serious_faults(page, ".current") == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_he_is_seen_to_choose_but_nobody_must_wait(visit, server, motion):
    def freeze(page):  # every animation stays at its start, however slow the machine is
        page.add_init_script(
            """const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
              const moving = animate.apply(this, given);
              return moving.pause(), moving;
            };"""
        )

    page = visit(f"{server.url}/cases/#pip", reduced_motion=motion, before=freeze)
    tops = page.locator(".nase-slot")
    expect(tops).to_have_count(5)
    expect(tops.first).to_be_visible()
    rows = set(tops.evaluate_all("all => all.map(e => e.getBoundingClientRect().top)"))
    assert len(rows) == (2 if motion == "reduce" else 1)
    assert bool(page.evaluate("document.getAnimations().length")) == (motion != "reduce")
    page.locator(f'button.nase-card:not([data-name="{kept_target(server.folder)}"])').first.click()
    expect(page.locator(".nase-out")).to_have_count(1)
