"""The crowd and the line-up, on a phone."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serious_faults, settled

STEP = ".current .nase-beat"


def press(page, name):
    page.locator(STEP).get_by_role("button", name=name).press("Enter")
    settled(page.locator(STEP))
    expect(page.locator(f"{STEP} .nase-felt")).to_be_in_viewport(ratio=1)


def test_the_crowd_steps_forward_and_is_searched_by_keyboard(visit, app):
    page = visit(f"{app}/03_hundred_cases/#the-crowd", viewport=PHONE, reduced_motion="reduce")
    beat = page.locator(STEP)
    expect(beat.locator(".nase-crowd > i")).to_have_count(500)
    press(page, "Most")
    expect(beat.locator(".nase-stopped")).to_have_count(58)
    assert beat.locator(".nase-fair").evaluate("it => it.getAnimations({subtree: true})") == []
    press(page, "Call them forward")
    for searched in (1, 2):  # the keyboard is left on the next person
        page.keyboard.press("Enter")
        expect(beat.locator(".nase-front > button")).to_have_count(58 - searched)
        settled(beat)
    beat.get_by_role("button", name="Search Pip").dblclick()
    expect(beat).to_contain_text("sandwich")
    assert not serious_faults(page, STEP) and not clipped(page, STEP)
    page.reload()
    expect(beat.locator(".nase-front > button")).to_have_count(55)
    press(page, "Search them all")
    expect(beat.locator(".nase-honest")).to_have_count(49)
    press(page, "9 in 10")
    press(page, "9 in 58")
    expect(beat).to_contain_text("Only 16%")


def test_a_wrong_hunch_and_a_wrong_accusation_still_end_in_the_confession(visit, app):
    page = visit(f"{app}/03_hundred_cases/#the-sticky-hand", viewport=PHONE, color_scheme="dark")
    for name in ("Professor Ponder", "50 and 50", "10 and 90", "9", "72", "18", "Professor Ponder"):
        press(page, name)
    expect(page.locator(f"{STEP} .nase-spots > i")).to_have_count(9 + 18)
    assert not serious_faults(page, STEP) and not clipped(page, STEP)
    press(page, "Sergeant Fumble")
    press(page, "Hand it over")
    expect(page.locator(STEP)).to_contain_text("Your hunch was wrong")
    expect(page.locator("#forward")).to_have_text("Continue")
