"""The workbench by finger on a phone, and by keyboard, in a teacher's own course."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import PROJECTOR, press, teacher
from tests.browser.support import PHONE, clipped, serious_faults, serving, settled
from tests.classroom.support import running
from tests.support import NASE

COURSE = """
format = "nase-course/1"
title = "Benches"
lessons = ["lesson.py"]

[[exercise]]
id = "bus"
title = "The late bus"
kind = "bayes"
question = '''Mia takes the bus on {bus.prior} of days, and else her bike. The bus makes her late
{bus.chance} of the time, and the bike {bike.chance}. Today she is late. Did she take the bus?'''
seen = "Mia is late"
ask = "bus"
stories.bus = { story = "she took the bus", prior = ["40%", "30%"], chance = "20%" }
stories.bike = { story = "she cycled", chance = "10%" }

[[exercise]]
id = "cake"
title = "The missing cake"
kind = "bayes"
question = '''The cat takes {cat.prior} of cakes, the dog {dog.prior} and Grandpa the rest.
They leave crumbs {cat.chance}, {dog.chance} and {man.chance} of the time, and break the plate
{cat.second}, {dog.second} and {man.second}. You find both. Was it the cat?'''
seen = "there are crumbs"
then = "the plate is broken"
ask = "cat"
stories.cat = { story = "the cat took it", prior = "20%", chance = "40%", second = "50%" }
stories.dog = { story = "the dog took it", prior = "30%", chance = "90%", second = "10%" }
stories.man = { story = "<b>Grandpa</b> took it", chance = "20%", second = "5%" }
"""
AHEAD = "e => document.activeElement.compareDocumentPosition(e) & e.DOCUMENT_POSITION_FOLLOWING"
CELL = '\n\n@app.cell\ndef _(course):\n    course.ask("{}", help={!r})\n    return\n'
LESSON = """import marimo

app = marimo.App()


@app.cell
def _():
    from nase_edu import course

    return (course,)
"""


def write_course(folder, *asked):
    folder.mkdir()
    (folder / "course.toml").write_text(COURSE)
    (folder / "lesson.py").write_text(LESSON + "".join(CELL.format(*each) for each in asked))
    return [*NASE, "--course", folder, "--port", "0", "--no-browser"]


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    home = tmp_path_factory.mktemp("bench")
    asked = ("bus", "frame"), ("cake", "frame"), ("bus", "worked"), ("cake", None)
    with serving(write_course(home / "course", *asked), home) as server:
        yield f"{server.url}/lesson/#all"


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(start, end):
    """With a finger, which the browser may also take for a scroll."""
    start.evaluate("element => element.scrollIntoView({block: 'center'})")
    (x, y), (to_x, to_y) = middle(start), middle(end)
    screen = start.page.context.new_cdp_session(start.page)
    for step in range(7):
        point = {"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    start.page.wait_for_timeout(150)  # it comes to rest, or the next tap would only stop a fling
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def named(sheet, name):
    return sheet.get_by_role("button", name=re.compile("^" + name.replace("/", r"\/")))


def at_step(sheet, title):
    settled(sheet)
    expect(sheet.locator("h4")).to_have_text(title)


def sound(sheet):
    """In each of the forms that this step has."""
    for form in sheet.locator(".nase-forms button").all()[::-1] or [None]:
        if form:
            form.click()
        assert clipped(sheet.page) == []
        assert serious_faults(sheet.page, ".nase-question >> nth=1") == []


def test_by_finger_on_a_phone_with_slips_and_a_reload(visit, lesson):
    page = visit(lesson, PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    sheet = page.locator(".nase-question").first
    swipe(named(sheet, "Mia is late"), sheet.get_by_role("group", name="Seen for sure"))
    named(sheet, "That’s what was seen").tap()
    at_step(sheet, "Split them up")

    dots = sheet.locator(".nase-whole i")
    swipe(dots.nth(2), dots.nth(49))
    named(sheet, "Split them").tap()
    expect(sheet.locator(".nase-wrong")).to_contain_text("You forgot the head start")
    dots.nth(39).tap()
    expect(sheet.locator(".nase-whole i[data-story='1']")).to_have_count(60)
    named(sheet, "Split them").tap()
    at_step(sheet, "Mark the matches")

    bus, bike = (sheet.locator(f".nase-group[data-story='{n}']") for n in (0, 1))
    swipe(bus.locator("i").nth(2), bus.locator("i").nth(7))
    page.reload()
    expect(bus.locator(".nase-on")).to_have_count(8)
    bike.locator("i").nth(4).tap()
    named(bike, "One more").tap()
    named(sheet, "Mark them").tap()
    at_step(sheet, "Keep the matches")

    bus.locator("i").last.tap()
    named(sheet, "54: she cycled, no").tap()
    named(sheet, "Keep the rest").tap()
    at_step(sheet, "Make the fraction")

    named(sheet, "8: she took the bus, yes").tap()
    swipe(named(sheet, "40: she took"), sheet.get_by_role("group", name="Bottom of the fraction"))
    named(sheet, "That’s my fraction").tap()
    expect(sheet.locator(".nase-wrong")).to_contain_text("You turned the question round")
    for part in (".nase-asked", ".nase-wrong", ".nase-wrong .nase-face"):
        expect(sheet.locator(part)).to_be_in_viewport(ratio=0.99)
    named(sheet, "Take away 40").tap()
    named(sheet, "Table").tap()
    named(sheet, "14: all groups, yes").tap()
    named(sheet, "That’s my fraction").tap()
    expect(sheet.locator(".nase-result")).to_contain_text("4/7")
    expect(sheet).to_contain_text("✓ solved")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_three_stories_and_two_clues_by_keyboard_under_axe(visit, lesson, scheme):
    page = visit(lesson, PHONE, color_scheme=scheme, reduced_motion="reduce")
    sheet = page.locator(".nase-question").nth(1)

    def tab_to(name):
        target = named(sheet, name).or_(sheet.get_by_role("spinbutton", name=name))
        for _ in range(30):
            if target.evaluate("element => element.matches(':focus')"):
                return
            page.keyboard.press("Tab" if target.evaluate(AHEAD) else "Shift+Tab")
        raise AssertionError(f"Tab does not reach {name}.")

    def step(title, *moves):
        at_step(sheet, title)
        if scheme == "light" or title == "Make the fraction":
            sound(sheet)
            sheet.locator("h4").focus()
        expect(sheet.locator("h4")).to_be_focused()
        for name, keys in moves:
            tab_to(name)
            page.keyboard.type(keys)

    def counts(clue, *numbers):
        names = ["the cat", "the dog", "<b>Grandpa</b>"]
        return [
            (f"How many where {a} took it{clue}", b) for a, b in zip(names, numbers, strict=False)
        ]

    sheet.locator("h4").focus()
    cards = [("The plate is broken", " "), ("There are crumbs", " ")]
    step("Pick what was seen", *cards, ("That’s what was seen", "\n"))
    step("Split them up", *counts("", "200", "300\n"))
    step("Mark the matches", *counts(" and there are crumbs", "80", "270", "100\n"))
    step("Mark the second clue", *counts(" and the plate is broken", "40", "27", "5\n"))
    piles = ["40: the cat took it, first", "120:", "243:", "30:", "95:", "400:"]
    step("Keep the matches", *((f"{pile}", " ") for pile in piles), ("Keep the rest", "\n"))
    tiles = [
        ("40: the cat took it, both", "  "),
        ("27:", " "),
        ("5: <b>Grandpa</b> took it, b", " "),
    ]
    step("Make the fraction", *tiles, ("That’s my fraction", "\n"))
    expect(sheet.locator(".nase-result")).to_contain_text("5/9")
    sound(sheet)


def test_a_worked_example_takes_one_step_for_a_double_click_and_then_help_fades(visit, lesson):
    page = visit(lesson)
    worked, later = (page.locator(".nase-question").nth(n) for n in (2, 3))
    expect(worked.get_by_role("textbox")).to_have_count(0)
    named(worked, "Next step").dblclick(delay=100)
    at_step(worked, "Split them up")
    page.reload()
    at_step(worked, "Split them up")
    page.emulate_media(forced_colors="active")
    colours = worked.locator(".nase-dots i").evaluate_all(
        "dots => dots.map(dot => getComputedStyle(dot).backgroundColor)"
    )
    assert sorted(map(colours.count, set(colours))) == [40, 60]
    page.emulate_media(forced_colors="none")
    for title in ["Mark the matches", "Keep the matches", "Make the fraction"]:
        named(worked, "Next step").click()
        at_step(worked, title)
    named(worked, "Tree").click()
    expect(worked.locator(".nase-tree b")).to_have_text(["100", "40", "8", "32", "60", "6", "54"])
    expect(named(later, "Next step")).to_have_count(1)

    named(worked, "Try one yourself").click()
    expect(worked).to_contain_text("30% of days")
    worked.get_by_role("textbox").fill("6/13")
    worked.get_by_role("textbox").press("Enter")
    expect(worked).to_contain_text("✓ solved")
    for each in (page.locator("header"), later):
        each.scroll_into_view_if_needed()
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    expect(named(later, "That’s what was seen")).to_be_visible()


SPILT = """all => all.filter(each =>
  each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)"""


def test_the_projector_works_one_step_by_step(visit, tmp_path):
    write_course(tmp_path / "course", ("cake", None))
    with running(tmp_path, "--course", tmp_path / "course") as lesson:
        menu = lesson.teacher.get("menu").json()
        what = next(what for each in menu for what, title, _ in each["items"] if "cake" in title)
        lesson.teacher.do("add", what=what)
        for label in ["Show the votes", "Reveal the answer"]:
            lesson.teacher.press(label)
        laptop = teacher(visit, lesson, PROJECTOR)
        stage = laptop.locator(".stage")
        for number, label in enumerate(["Show the working", *["Next step"] * 5], 1):
            expect(stage).not_to_contain_text("5/9")
            press(laptop, label)
            expect(stage.locator("h1")).to_contain_text(f"Step {number}")
            assert stage.locator(".body > *").evaluate_all(SPILT) == []
        expect(stage.locator(".nase-result")).to_contain_text("5/9")
        totals = stage.locator(".nase-count-table tfoot b")
        expect(totals).to_have_text(["72", "378", "550", "1,000"])
        press(laptop, "As a grid")
        expect(stage.locator(".nase-match + .nase-dots i")).to_have_count(72)
        assert serious_faults(laptop, ".stage") == []
