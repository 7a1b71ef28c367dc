"""A device that is handed from one pupil to the next, in the app and in the published course."""

import pytest
from playwright.sync_api import expect

from nase_edu.teaching.homework.homework import Homework
from tests.browser.support import PHONE, clipped, serious_faults
from tests.browser.test_checks import enter
from tests.browser.test_homework import answer, press
from tests.ours import COURSE

FIXED = next(
    each
    for each in COURSE.recipes.values()
    if not (each.fresh or each.in_check or each.exercise(0).kind == "choice")
)
WEEK = Homework("Week 3", ("paw-passed-over", FIXED.id))


@pytest.fixture(params=["app", "published"])
def address(request):
    root = request.getfixturevalue(request.param).removesuffix("index.html").rstrip("/")
    if request.param == "app":
        return lambda page: f"{root}/" + f"{page}/" * (page != "home")
    return lambda page: f"{root}/{'index' if page == 'home' else page}.html"


def asks_for_a_name(page):
    expect(page.get_by_label("Your full name")).to_have_value("")
    expect(page.locator("body")).not_to_contain_text("Ada")


def test_a_check_outlasts_a_reload_but_opens_to_nobody_else(visit, address):
    page = visit(address("check_before"), PHONE, color_scheme="dark")
    enter(page, "<i>Ada</i>", "Start")
    expect(page.locator(".nase-check")).to_contain_text("<i>Ada</i> · Question 1")
    page.get_by_label("I don’t know").check()
    press(page, "All questions")
    press(page, "Hand in")
    expect(page.get_by_text("You got 0 of 10.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("You got 0 of 10.")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_text("You have handed it in.")).to_be_attached()
    expect(page.locator("#who")).to_contain_text("<i>Ada</i>")
    page.go_back()
    asks_for_a_name(page)
    enter(page, "Bo")
    expect(page.get_by_text("Nobody called “Bo”")).to_be_visible()
    assert not serious_faults(page) and not clipped(page)
    press(page, "I am new here")
    press(page, "Start")
    expect(page.locator(".nase-check")).to_contain_text("Bo · Question 1")
    expect(page.locator(":checked")).to_have_count(0)
    page.get_by_role("link", name="Home").click()
    expect(page.locator("#who")).to_contain_text("Bo")
    expect(page.get_by_role("link", name="Start", exact=True)).to_be_visible()
    expect(page.get_by_text("You have handed it in.")).to_have_count(0)


def test_homework_is_handed_from_one_pupil_to_the_next(visit, address):
    page = visit(f"{address('homework')}#{WEEK.fragment}", PHONE)
    enter(page, "Ada")
    answer(page, 1, right=True)
    press(page, "Next question")
    page.locator("input[name=answer]").fill("12")
    lesson = page.context.new_page()
    lesson.goto(address("04_unchosen_die"))
    expect(lesson.locator("#who")).to_contain_text("Ada")
    press(page, "Not you?")
    asks_for_a_name(page)
    asks_for_a_name(lesson)
    assert not serious_faults(lesson) and not clipped(lesson, "header, main")

    enter(page, "Bo", "I am new here")
    press(page, "Question 2: to do")
    expect(page.get_by_role("button", name="Question 1: to do")).to_be_visible()
    expect(page.get_by_text("Question 2 of 2")).to_be_visible()
    expect(page.locator("input[name=answer]")).to_have_value("")
    page.locator("input[name=answer]").fill(str(FIXED.exercise(0).answer))
    press(page, "Finish")
    expect(page.get_by_text("You have 1 of 2 right.")).to_be_visible()

    enter(lesson, "ada", "Yes, that is me")
    expect(lesson.get_by_text("Step 1 of")).to_be_visible()
    asks_for_a_name(page)
    enter(page, "Ada", "Yes, that is me")
    expect(page.get_by_role("button", name="Question 1: right")).to_be_visible()
    expect(page.get_by_role("button", name="Question 2: to do")).to_be_visible()
