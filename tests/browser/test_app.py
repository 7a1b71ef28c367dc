"""The player: a step at a time, in its place, through reloads and restarts, and on paper."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.support import marimo_file, write_course
from tests.browser.support import PHONE, clipped, free_port, serious_faults, serving, settled
from tests.browser.table import cards, click, find_table, kept_target
from tests.ours import LESSONS, exercise, exercises
from tests.support import EXAMPLES, NASE, nase

LOST = "The connection is lost"
BOLD = "#way .primary:visible, section:not(.done) .nase-primary:visible"
STEPS = (
    "import marimo as mo\nfrom nase_edu import course",
    'course.predict("coin", "Which side?", {"Heads": "Perhaps.", "Tails": "Maybe."})',
    'course.ask("which-way-it-points")',
    'course.predict("die", "Which number?", {"Odd": "Perhaps.", "Even": "Maybe."})',
    'mo.md("The end.")',
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_an_open_page_goes_on_when_nase_is_started_again(visit, tmp_path):
    command = [*NASE, "--port", free_port(), "--no-browser"]
    with serving(command, tmp_path) as server:
        page = visit(server.url + "/play/")
        row = cards(find_table(page))
    expect(page.get_by_text(LOST)).to_be_visible()
    with serving(command, tmp_path):
        page.locator(".nase-felt").evaluate("felt => felt.id = 'old'")
        expect(page.get_by_text(LOST)).to_be_hidden()
        expect(page.locator("#old")).to_have_count(0)
        table = find_table(page)
        assert cards(table) == row
        safe = next(card for card in row if card != kept_target(tmp_path))
        click(table, table.locator(f'.nase-card[data-name="{safe}"]'))
        assert cards(table, ".nase-out") == [safe]


def test_one_step_shows_and_the_next_opens_when_it_is_done_or_skipped(visit, tmp_path):
    folder = write_course(tmp_path / "mine", 'lessons = ["steps"]')
    (folder / "steps.py").write_text(marimo_file(*STEPS), "utf-8")
    with serving([*NASE, "--port", "0", "--no-browser", "--course", "mine"], tmp_path) as server:
        page = visit(f"{server.url}/steps/", PHONE)
        count, steps = page.locator("#count"), page.locator("section[data-step]:visible")
        expect(count).to_have_text("Step 1 of 4")
        press(page, "Heads")
        expect(page.locator(BOLD)).to_have_text("Continue")
        page.locator(BOLD).dblclick()
        expect(steps).to_contain_text(exercise("which-way-it-points").title)
        expect(steps).to_be_focused()
        expect(page.locator(BOLD)).to_have_text("Check")
        assert page.url.endswith("/#which-way-it-points") and steps.count() == 1
        assert clipped(page, "body") == serious_faults(page, "body") == []
        press(page, "Skip")
        expect(count).to_have_text("Step 3 of 4")
        press(page, "Back")
        expect(count).to_have_text("Step 2 of 4")
        page.go_back()
        expect(count).to_have_text("Step 3 of 4")

        page.get_by_role("link", name="Show all on one page").click()
        expect(steps).to_have_count(4)
        page.get_by_role("link", name="Show one step at a time").click()
        press(page, "Odd")
        settled(steps.locator(".nase"))
        tab = page.context.new_page()
        tab.goto(f"{server.url}/steps/")
        expect(tab.locator("#count")).to_have_text("Step 3 of 4")
        assert tab.url.endswith("/#die")


def test_on_one_page_a_reload_and_the_back_button_keep_the_readers_place(visit, app):
    lesson, following = LESSONS[2:4]
    page = visit(f"{app}/{lesson.name}/#all")
    expect(page.locator("section[data-step]").last).not_to_be_empty()
    last = page.locator(".nase-question").last
    last.scroll_into_view_if_needed()
    page.wait_for_function("history.state?.scrollY === scrollY && scrollY > 0")
    page.reload()
    expect(last).to_be_in_viewport()
    page.get_by_role("link", name="Next:").click()
    expect(page.locator("main > h1")).to_have_text(following.title)
    expect(page).to_have_title(f"{following.title} · Inspektor Nase")
    page.go_back()
    expect(page.locator("main > h1")).to_have_text(lesson.title)
    expect(last).to_be_in_viewport()


def test_a_reload_or_a_lost_connection_keeps_sliders_drafts_and_focus(visit, tmp_path):
    assert nase("course", "new", tmp_path / "mine").returncode == 0
    command = [*NASE, "--port", free_port(), "--no-browser", "--course", tmp_path / "mine"]

    def as_left(cakes, typed):
        expect(
            page.get_by_text(f"The dog leaves crumbs {cakes * 8 // 10} times, and")
        ).to_be_visible()
        expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", str(cakes))
        expect(page.get_by_role("radio", name="The cat")).to_be_checked()
        expect(box).to_have_value(typed)
        expect(box).to_be_focused()

    with serving(command, tmp_path) as server:
        page = visit(f"{server.url}/first_lesson/#all")
        box = page.get_by_role("textbox").last
        page.get_by_role("radio", name="The cat").check()
        page.get_by_role("slider").press("End")
        box.press_sequentially("1/")
        page.reload()
        as_left(90, "1/")
    expect(page.get_by_text(LOST)).to_be_visible()
    page.get_by_role("slider").press("Home")
    box.focus()
    box.press("End")
    box.press("9")
    box.press("Enter")
    expect(page.get_by_text("There is no answer yet").last).to_be_visible()
    assert "cell" not in page.locator("body").inner_text()
    with serving(command, tmp_path):
        expect(page.get_by_text("There is no answer yet")).to_have_count(0)
        as_left(10, "1/9")
        page.keyboard.press("Enter")
        expect(page.locator(".nase-right")).to_be_visible()


def test_an_authors_lesson_draws_its_picture_chart_and_mathematics(visit, tmp_path):
    cells = [
        r"mo.md(r'# Mine' + '\n\n' + r'![A dot](dot.svg) $\frac{3}{4}$')",
        "import altair as alt, polars as pl",
    ]
    cells += ["alt.Chart(pl.read_csv('data.csv')).mark_bar().encode(x='n')"]
    folder = write_course(tmp_path / "mine", "", *cells)
    (folder / "data.csv").write_text("n\n3\n", "utf-8")
    (folder / "dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "utf-8"
    )
    with serving([*NASE, "--port", "0", "--no-browser", "--course", "mine"], tmp_path) as server:
        page = visit(f"{server.url}/mine/", PHONE)
        expect(page.locator(".nase-live .mark-rect path")).to_be_visible()
        expect(page.get_by_role("img", name="A dot")).to_have_js_property("naturalWidth", 9)
        above, below = (
            each.bounding_box() for each in page.get_by_role("math").locator("mn").all()
        )
        assert above["y"] < below["y"] and clipped(page, "body") == []


def test_the_example_course_is_worked_to_its_end(visit, tmp_path):
    with serving(
        [*NASE, "--port", "0", "--no-browser", "--course", EXAMPLES / "course"], tmp_path
    ) as server:
        page = visit(server.url, PHONE)
        expect(page.get_by_role("heading", level=1)).to_have_text(
            "Year 10: conditional probability"
        )
        page.get_by_role("link", name="More exercises").click()
        for typed in ("57%", "2 in 11", "0.3"):
            page.get_by_role("textbox").fill(typed)
            press(page, "Check")
            press(page, "Continue")
            expect(page.get_by_role("button", name="Continue")).to_be_hidden()
        page.get_by_role("radio", name="Nothing").check()
        press(page, "Check")
        expect(page.locator(".nase-right:visible")).to_contain_text("just as quiet")
        assert serious_faults(page, "body") == []
        page.get_by_role("link", name="Finish").click()
        expect(page.get_by_role("link", name="More exercises")).to_contain_text("Case closed")


def test_printing_gives_a_handout_with_every_question_and_figure(visit, app, tmp_path):
    def printed():
        page.pdf(path=tmp_path / "lesson.pdf", format="A4")
        return re.sub(
            r"\s",
            "",
            "".join(each.extract_text() for each in PdfReader(tmp_path / "lesson.pdf").pages),
        )

    page = visit(f"{app}/06_bits/#halving-questions", color_scheme="dark")
    page.get_by_role("textbox").fill("4")
    press(page, "Check")
    press(page, "Show the solution")
    expect(page.locator(".nase-closing")).to_be_attached()
    text = printed()
    assert all(each.title.replace(" ", "") in text for each in exercises(6))
    assert not re.search("Workedsolution|That’sright|Newnumbers|Continue|Step2of", text)
    page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    press(page, "Print")
    expect(page).to_have_title("printed")
    assert "equallylikelycards" in printed().partition("Afteryouhavepredicted")[2]
    assert page.locator("#handout .nase-live").count() >= 2


def test_the_end_of_a_core_leads_to_the_next_lesson_or_further(visit, app):
    lesson, following = LESSONS[1:3]
    core, extra = len(lesson.core), len(lesson.steps) - len(lesson.core)
    page = visit(f"{app}/{lesson.name}/#{lesson.core[-1].id}", PHONE)
    expect(page.locator("#count")).to_have_text(f"Step {core} of {core}")
    expect(page.locator("#leave")).to_contain_text(f"Next: {following.title}")
    assert clipped(page, "body") == []
    press(page, "Go further")
    expect(page.locator("#count")).to_have_text(f"Going further: 1 of {extra}")


def test_a_skipped_case_stays_open_and_old_addresses_lead_on(visit, app):
    page = visit(f"{app}/first_cases/#step.12", PHONE, reduced_motion="reduce")
    expect(page.get_by_role("heading", name="Still open")).to_be_visible()
    expect(page.locator(BOLD)).to_have_count(0)
    assert clipped(page, "body") == serious_faults(page, "body") == []
    page.get_by_role("link", name="Go back and try").press("Enter")
    expect(page.locator("#count")).to_contain_text("Step 1 of")
    page.evaluate("location.hash = 'the-dog'")
    expect(page).to_have_url(f"{app}/04_unchosen_die/#the-quiet-guards")
