"""The workbench in the made-up language, down to a fraction that is half built."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped, serving, settled
from tests.browser.test_workbench import write_course
from tests.languages.made_up import TEXTS, left_out


def test_no_step_of_the_workbench_has_english(visit, made_up_language, tmp_path):
    command = write_course(tmp_path / "course", ("tested-twice", "last-step"))
    command += ["--lang", made_up_language.code]
    with serving(command, made_up_language.folder.parents[1]) as server:
        page = visit(f"{server.url}/lesson/#all", PHONE, reduced_motion="reduce")
        sheet = page.locator(".nase-question").first

        def press(button):
            button.click()
            settled(sheet)
            assert left_out(sheet.evaluate(TEXTS)) == []
            assert clipped(page) == []

        for step in ("split", "mark", "mark", "keep", "fraction"):
            press(sheet.locator(".nase-bench .nase-primary"))
            expect(sheet.locator(".nase-bench")).to_have_attribute("data-step", step)
        for form in sheet.locator(".nase-forms button").all()[1:]:
            press(form)
        empty = "slot => getComputedStyle(slot, '::before').content"
        assert left_out([sheet.locator("[data-zone=top]").evaluate(empty)]) == []
        for _ in range(2):
            press(sheet.locator(".nase-picture button.nase-n").last)
        press(sheet.locator(".nase-bench .nase-primary"))
        expect(sheet.locator(".nase-wrong").first).to_be_visible()
