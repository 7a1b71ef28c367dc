"""The checks, in the app and in a class."""

from playwright.sync_api import expect

from nase_edu.teaching.checks.forms import FORMS
from tests.browser.classroom import PROJECTOR, phone
from tests.browser.support import PHONE, clipped, serious_faults, settled, tap_and_tap_again
from tests.browser.test_class import overflowing
from tests.classroom.support import running


def press(sheet, label):
    sheet.get_by_role("button", name=label).click()
    settled(sheet)


def tick(sheet, label):
    sheet.get_by_role("radio", name=label, exact=True).focus()
    sheet.get_by_role("radio", name=label, exact=True).dispatch_event("input")  # wakes the page
    sheet.page.keyboard.press("Space")
    settled(sheet)


def enter(page, name, *replies):
    """Through the door, wherever it stands."""
    page.get_by_label("Your full name").fill(name)
    page.keyboard.press("Enter")
    for reply in replies:
        page.get_by_role("button", name=reply).click()


def form_of(sheet):
    expect(sheet).to_contain_text("Question 1 of 10")
    return next(
        form for form in FORMS.values() if form[0].title == sheet.locator("h3").inner_text()
    )


def sound(page):
    return not serious_faults(page, ".nase-check") and not clipped(page, ".nase-check")


def test_a_check_survives_a_reload_is_corrected_and_is_followed_by_the_other_form(visit, app):
    page = visit(f"{app}/check_before/", PHONE, has_touch=True)
    sheet = page.locator(".nase-check")
    enter(page, "Ada")
    press(sheet, "Start")
    first = form_of(sheet)
    sheet.get_by_text(first[0].parts[0].right.label, exact=True).tap()
    settled(sheet)
    page.reload()
    expect(sheet).to_contain_text("Question 2 of 10")
    tap_and_tap_again(sheet, "Next", then="Next")
    expect(sheet).to_contain_text("Question 3 of 10")
    expect(sheet.get_by_role("radiogroup")).to_have_count(1)
    answer, reason = first[2].parts
    tick(sheet, answer.right.label)
    tick(sheet, reason.right.label)
    assert sound(page)
    press(sheet, "All questions")
    assert sound(page)
    press(sheet, f"3. {first[2].title}")
    expect(sheet.get_by_role("radio", name=reason.right.label)).to_be_checked()
    tick(sheet, reason.options[0].label)
    tap_and_tap_again(sheet, "All questions", then="Hand in")
    press(sheet, "Hand in")
    expect(sheet).to_contain_text("You got 1 of 10.")
    expect(sheet).to_contain_text("You took any silence for evidence")

    page.goto(f"{app}/check_after/")
    enter(page, "ada", "Yes, that is me")
    press(sheet, "Start")
    second = form_of(sheet)
    assert second != first
    for item in second:
        expect(sheet.locator("h3")).to_be_focused()
        for part in item.parts:
            tick(sheet, part.right.label)
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        settled(sheet)
    press(sheet, "Hand in")
    expect(sheet).to_contain_text("You got 10 of 10.Before the course you got 1.")
    sheet.locator("summary", has_text=second[4].title).click()
    expect(sheet.get_by_text(second[4].solution[1])).to_be_visible()
    assert sound(page)


def test_a_class_takes_both_checks_and_every_screen_fits(visit, tmp_path):
    with running(tmp_path) as lesson:
        teacher, phones = lesson.teacher, [phone(visit, lesson), phone(visit, lesson)]
        projector = visit(f"{lesson.url}/projector#{lesson.projector.token}", PROJECTOR)

        def fits():
            expect(projector.locator(".stage h1")).to_have_text(teacher.screen["scene"]["headline"])
            assert overflowing(projector) == []

        for check, forms in [("before/A", "AA"), ("after", "BB"), ("before/AB", "AB")]:
            teacher.do("add", what=check)
            for page, form in zip(phones, forms, strict=True):
                answer = FORMS[form][0].parts[0]
                expect(page.locator("#scene")).to_contain_text(answer.question[:30])
                page.locator("button.option", has_text=answer.right.label).click()
                expect(page.locator("#status")).to_have_text(f"✓ Saved: {answer.right.label}")
            for _ in range(13):
                fits()
                teacher.press()
            fits()
            if check == "after":
                expect(projector.locator(".nase-interval")).to_have_count(2)
                teacher.press("Go through the answers")
                for _ in range(13):
                    fits()
                    teacher.press()
