"""From the front door through the first cases, and on to the ladder, as a newcomer goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serious_faults, serving, settled
from tests.browser.table import kept_target
from tests.lessons.first_cases import WAY
from tests.support import NASE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving([*NASE, "--port", "0", "--no-browser"], tmp_path_factory.mktemp("app")) as running:
        yield running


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
        for number, name in enumerate(taps):
            press(beat.get_by_role("button", name=name))
            if key == "rabbit-or-carrot" and number == 9:
                press(beat.get_by_role("button", name="That’s my bet"))
            settled(beat)
            assert clipped(page, "body") == []
        expect(page.get_by_role("button", name="Continue")).to_be_in_viewport()
        assert serious_faults(page, ".current") == []
        if key == "frame-a-suspect":
            page.reload()
            expect(beat).to_contain_text("Framed!")
        page.get_by_role("button", name="Continue").press("Enter")
    page.get_by_role("textbox").fill("1 in 3")
    page.get_by_role("textbox").press("Enter")
    page.get_by_role("button", name="Continue").press("Enter")
    expect(page.get_by_role("link", name="Next: ")).to_be_visible()
    page.get_by_role("link", name="Inspektor Nase").click()
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute("href", "/02_inspector/")


def test_quick_taps_all_turn_a_die_and_a_double_tap_plays_one_card(visit, app):
    page = visit(f"{app}/first_cases/#frame-a-suspect")
    page.get_by_role("button", name="book").evaluate("die => [1, 2, 3].forEach(() => die.click())")
    expect(page.locator('.current [data-name="fish"]')).to_be_visible()
    page.goto(f"{app}/first_cases/#three-doors")
    page.get_by_role("button", name="door 1").dblclick()
    expect(page.locator(".current")).to_contain_text("Stick or switch?")
    settled(page.locator(".current .nase"))
    expect(page.locator(".current .nase-belief")).to_have_count(0)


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

    page = visit(f"{server.url}/cases/", reduced_motion=motion, before=freeze)
    tops = page.locator(".nase-slot")
    expect(tops).to_have_count(5)
    rows = set(tops.evaluate_all("all => all.map(e => e.getBoundingClientRect().top)"))
    assert len(rows) == (2 if motion == "reduce" else 1)
    assert bool(page.evaluate("document.getAnimations().length")) == (motion != "reduce")
    page.locator(f'button.nase-card:not([data-name="{kept_target(server.folder)}"])').first.click()
    expect(page.locator(".nase-out")).to_have_count(1)
