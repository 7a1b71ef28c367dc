"""Homework, from the teacher's link to the marks."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from nase_edu.teaching.homework import Homework
from tests.app.support import write_course
from tests.browser.support import PHONE, clipped, serious_faults, serving
from tests.homework.support import TOML, answers_to
from tests.support import NASE

NAME = "<b>Zoë</b> =1"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    home = tmp_path_factory.mktemp("school")
    course = write_course(home / "course", TOML, 'course.ask("oil")')
    with serving([*NASE, "--port", "0", "--no-browser", "--course", course], home) as server:
        yield server.url


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def answer(page, number, kind):
    expect(page.get_by_text(f"Question {number} of")).to_be_visible()
    question = page.locator(".nase-question:visible")
    question.locator("input[name=answer]").fill(answers_to(question.inner_text())[kind])
    page.keyboard.press("Enter")
    expect(question.locator(".nase-right" if kind == "right" else ".nase-wrong")).to_be_visible()


def sound(page):
    return clipped(page) == [] and serious_faults(page, ".nase-homework") == []


def set_do_and_mark(visit, home, folder):
    teacher = visit(home, PHONE)
    expect(teacher.get_by_role("link", name="Mark homework")).to_be_visible()
    assert teacher.get_by_role("link", name="homework").count() == 2
    teacher.get_by_role("link", name="Set homework").click()
    expect(teacher.get_by_text("for practice, not for exams")).to_be_visible()
    press(teacher, "Skills")
    teacher.get_by_label("Indoors").check()
    teacher.get_by_label("Title").fill("Week 3")
    link = teacher.get_by_label("The link", exact=True)
    expect(teacher.locator("a[href*='title=Week+3']")).to_be_visible()
    address = link.input_value()
    assert sound(teacher)
    assert downloaded(teacher, "Save the QR code", folder).read_bytes().startswith(b"\x89PNG")

    pupil = visit(address, PHONE)
    pupil.get_by_label("Your full name").fill(NAME)
    pupil.keyboard.press("Enter")
    answer(pupil, 1, "right")
    pupil.get_by_role("button", name="Next question").dblclick()
    answer(pupil, 2, "reversed")
    pupil.reload()
    expect(pupil.get_by_text("Question 2 of 2")).to_be_visible()
    expect(pupil.get_by_text("Reversed the condition")).to_be_visible()
    assert sound(pupil)
    press(pupil, "Finish")
    expect(pupil.get_by_text("You have 1 of 2 right.")).to_be_visible()
    file = downloaded(pupil, "Download my file", folder)
    expect(pupil.get_by_text(file.name)).to_be_visible()
    assert sound(pupil)

    teacher.get_by_role("link", name="Then mark the files here.").click()
    (folder / "photo.jpg").write_bytes(b"\0" * 600_000)
    sent = []
    teacher.context.on("request", lambda request: request.post_data_buffer and sent.append(request))
    teacher.get_by_label("The pupils’ files").set_input_files([file, folder / "photo.jpg"])
    expect(teacher.get_by_text("Week 3: 1 pupil, 1.0 of 2 on average.")).to_be_visible()
    expect(teacher.get_by_text("photo.jpg: too large")).to_be_visible()
    assert sound(teacher)
    sheet = load_workbook(downloaded(teacher, "Download the marks (.xlsx)", folder))["Marks"]
    assert (sheet["A2"].value, sheet["F2"].value, sent) == (NAME, 1, [])


def test_a_teacher_sets_it_a_pupil_does_it_and_the_teacher_marks_it(visit, school, tmp_path):
    set_do_and_mark(visit, school, tmp_path)


def test_a_cut_link_can_be_pasted_again_and_a_check_is_handed_in(visit, app, tmp_path):
    link = f"{app}/homework/#{Homework('Start', check='before').fragment}"
    page = visit(link[:-3], PHONE)
    expect(page.get_by_text("This link is cut short")).to_be_visible()
    page.get_by_label("The link").fill(link)
    press(page, "Open")
    page.get_by_label("Your full name").fill("Mia")
    press(page, "Start")
    page.get_by_role("radio").first.check()
    press(page, "All questions")
    expect(page.get_by_text("Your answers")).to_be_visible()
    tab = page.context.new_page()
    tab.goto(page.url)
    press(tab, "Carry on as Mia")
    press(tab, "All questions")
    press(tab, "Hand in")
    expect(tab.get_by_text("You got")).to_be_visible()
    assert b'"1": ' in downloaded(tab, "Download my file", tmp_path).read_bytes()
    assert sound(tab)
