"""A teacher writes a question and sets it, a pupil hands it in, and the teacher marks it."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, clipped
from tests.browser.test_homework import downloaded
from tests.languages.made_up import in_made_up as said
from tests.languages.made_up import left_out_of


def press(page, name):
    page.get_by_role("button", name=said(name)).click()


def sound(page):
    return left_out_of(page, "course.toml", r"$\frac") == [] and clipped(page) == []


def test_no_english_is_left_from_the_form_to_the_marks(visit, made_up_app, tmp_path):
    page = visit(f"{made_up_app}/write_questions/", PHONE)
    press(page, "A number")
    for label, value in {"Title": "Ж", "Question": "Щ?", "The right answer": "1.250"}.items():
        page.get_by_label(said(label), exact=True).fill(value)
    expect(page.locator(".nase-editing .nase-question")).to_be_visible()
    assert sound(page)
    press(page, "Done")
    page.get_by_role("link", name=said("Set them as homework")).click()
    page.get_by_label(said("The course’s address")).wait_for()
    expect(page.locator(".nase-qr")).to_be_visible()
    assert sound(page)

    page.goto(page.get_by_label(said("The link"), exact=True).input_value())
    page.get_by_label(said("Your full name")).fill("Ы")
    page.keyboard.press("Enter")
    page.locator("input[name=answer]").fill("1250")
    assert sound(page)
    press(page, "Finish")
    file = downloaded(page, said("Download my file"), tmp_path)
    expect(page.get_by_text(file.name)).to_be_visible()
    assert sound(page)

    page.goto(f"{made_up_app}/marks/")
    page.get_by_label(said("The pupils’ files")).set_input_files(file)
    expect(page.get_by_text(said("1.0 of 1 on average"))).to_be_visible()
    assert sound(page)
