"""Homework, from the teacher's link to the marks."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from nase_edu.teaching.homework.homework import Homework
from tests.browser.published import ready
from tests.browser.support import PHONE, clipped, serious_faults
from tests.browser.test_checks import enter
from tests.ours import exercise

NAME = "<b>Zoë</b> =1"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def answer(page, number, right):
    """Returns the name of the mistake that a wrong answer makes."""
    expect(page.get_by_text(f"Question {number} of")).to_be_visible()
    question = page.locator(".nase-question:visible")
    id, draw = question.locator("form[data-draft]").get_attribute("data-draft").split()
    item = exercise(id, int(draw))
    slip = next(it for it in item.mistakes if item.mark(str(it.value)).mistake == it)
    given = str(item.answer if right else slip.value)
    if item.kind == "choice":
        question.get_by_role("radio", name=given, exact=True).check()
    else:
        question.locator("input[name=answer]").fill(given)
    page.keyboard.press("Enter")
    expect(question.locator(".nase-right" if right else ".nase-wrong")).to_be_visible()
    return slip.name


def sound(page):
    return clipped(page) == [] and serious_faults(page, ".nase-homework") == []


def test_in_the_published_course_it_is_set_done_and_marked(visit, published, tmp_path):
    teacher = ready(visit(published, PHONE))
    teacher.get_by_text("For teachers", exact=True).click()
    expect(teacher.get_by_role("link", name="Mark homework")).to_be_visible()
    assert teacher.get_by_role("link", name="homework").count() == 2
    teacher.get_by_role("link", name="Set homework").click()
    expect(teacher.get_by_text("for practice, not for exams")).to_be_visible()
    teacher.get_by_role("checkbox", name="The Case of the Funfair Thief").check()
    press(teacher, "Skills")
    press(teacher, "Lessons (1)")
    teacher.get_by_role("checkbox", name="The Case of the Funfair Thief").uncheck()
    press(teacher, "Skills")
    teacher.get_by_label("Find a chance by counting").check()
    teacher.get_by_label("Title").fill("Week 3")
    link = teacher.get_by_label("The link", exact=True)
    expect(teacher.locator("a[href*='title=Week+3']")).to_be_visible()
    address = link.input_value()
    assert sound(teacher)
    assert downloaded(teacher, "Save the QR code", tmp_path).read_bytes().startswith(b"\x89PNG")

    pupil = ready(visit(address, PHONE))
    pupil.get_by_label("Your full name").fill(NAME)
    pupil.keyboard.press("Enter")
    answer(pupil, 1, right=True)
    pupil.get_by_role("button", name="Next question").dblclick()
    slip = answer(pupil, 2, right=False)
    pupil.reload()
    ready(pupil)
    expect(pupil.get_by_text("Question 2 of 2")).to_be_visible()
    expect(pupil.get_by_text(slip)).to_be_visible()
    assert sound(pupil)
    press(pupil, "Finish")
    expect(pupil.get_by_text("You have 1 of 2 right.")).to_be_visible()
    file = downloaded(pupil, "Download my file", tmp_path)
    expect(pupil.get_by_text(file.name)).to_be_visible()
    assert sound(pupil)

    teacher.get_by_role("link", name="Then mark the files here.").click()
    (tmp_path / "photo.jpg").write_bytes(b"\0" * 600_000)
    sent = []
    teacher.context.on("request", lambda request: request.post_data_buffer and sent.append(request))
    teacher.get_by_label("The pupils’ files").set_input_files([file, tmp_path / "photo.jpg"])
    expect(teacher.get_by_text("Week 3: 1 pupil, 1.0 of 2 on average.")).to_be_visible()
    expect(teacher.get_by_text("photo.jpg: too large")).to_be_visible()
    assert sound(teacher)
    sheet = load_workbook(downloaded(teacher, "Download the marks (.xlsx)", tmp_path))["Marks"]
    assert (sheet["A2"].value, sheet["F2"].value, sent) == (NAME, 1, [])


def test_a_cut_link_can_be_pasted_again_and_a_check_is_handed_in(visit, app, tmp_path):
    link = f"{app}/homework/#{Homework('Start', check='before').fragment}"
    page = visit(link[:-3], PHONE)
    expect(page.get_by_text("This link is cut short")).to_be_visible()
    page.get_by_label("The link").fill(link)
    press(page, "Open")
    enter(page, "Mia")
    page.get_by_role("radio").first.check()
    press(page, "All questions")
    expect(page.get_by_text("Your answers")).to_be_visible()
    tab = page.context.new_page()
    tab.goto(page.url)
    enter(tab, "Mia", "Yes, that is me")
    press(tab, "All questions")
    press(tab, "Hand in")
    expect(tab.get_by_text("You got")).to_be_visible()
    assert b'"1": ' in downloaded(tab, "Download my file", tmp_path).read_bytes()
    assert sound(tab)
