"""Each lesson, worked from top to bottom by keyboard: in the app, marimo and JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    clipped,
    serious_faults,
    serving,
    settled,
)
from tests.browser.table import cards, find_table, play_round
from tests.ours import LESSONS, exercises
from tests.support import NASE, ROOT

ERRORS = ".nase-problem:visible, [data-mime-type$='stderr'], [data-mime-type$='error']"


def did_not_load(page):
    """Fonts and pictures that the page wanted and, offline, did not get."""
    fonts = page.evaluate("[...document.fonts].filter(f => f.status == 'error').map(f => f.family)")
    return fonts + page.locator(".nase img").evaluate_all(
        "all => all.filter(img => img.complete && !img.naturalWidth).map(img => img.outerHTML)"
    )


def answer(sheet, item, option):
    if item.kind == "choice":
        sheet.get_by_role("radio", name=option.label, exact=True).press("Space")
    else:
        sheet.locator("form").get_by_role("textbox").fill(option.label)
    sheet.locator("form button").press("Enter")
    settled(sheet)


def right_option(item):
    return next(option for option in item.options if option.right)


def sheet_of(page, item):
    return page.locator(".nase-question").filter(
        has=page.get_by_role("heading", name=item.title, exact=True)
    )


def move_every_control(explorer):
    """Returns how many different pictures were seen."""
    pictures = {explorer.locator(".nase-output").inner_html()}
    for control in explorer.locator(".nase-fields > *").all():
        if control.locator("[type=range], select").count():
            steps = [(control.locator("input, select"), key) for key in ("End", "Home")]
        elif control.locator("[type=radio]").count():
            steps = [(control.locator("input:checked"), "ArrowRight")]
        else:
            steps = [
                (control.locator("input") if control.locator("input").count() else control, "Space")
            ]
        for element, key in steps:
            element.press(key)
            settled(explorer)
            pictures.add(explorer.locator(".nase-output").inner_html())
    return len(pictures)


@pytest.mark.parametrize(
    ("platform", "number"),
    [
        pytest.param(
            platform, number, marks=[pytest.mark.matrix] * (platform != "app" and number != 6)
        )
        for platform in ("app", "marimo", "jupyter")
        for number in range(1, len(LESSONS) + 1)
    ],
)
def test_a_lesson_from_top_to_bottom(open_notebook, platform, number):
    lesson = LESSONS[number - 1]
    phone = {"viewport": PHONE, "color_scheme": "dark" if lesson.number % 2 else "light"}
    page = open_notebook(platform, lesson.name, **(phone if platform == "app" else {}))
    items = exercises(lesson.number)
    if platform == "app":
        page.get_by_role("link", name="Show all on one page").click()
    expect(page.locator("#leave, a:has-text('Home')").first).to_be_attached()
    expect(page.locator(".nase-question")).to_have_count(len(items) + lesson.calls("check_code"))

    # marimo starts its widgets in no fixed order.
    expect(page.locator("marimo-anywidget:not(:has(.nase))")).to_have_count(0)
    source = (ROOT / "notebooks" / f"{lesson.name}.py").read_text("utf-8")
    asking = page.locator(".nase:has(.nase-predict > .nase-row)")
    expect(asking).to_have_count(source.count("course.predict("))

    predictions = asking.all()
    assert len(predictions) >= 2
    for prediction in predictions:
        assert prediction.locator(".nase-output").inner_html() == ""
        prediction.locator(".nase-predict > .nase-row button").first.press("Enter")
        settled(prediction)
        expect(prediction.locator(".nase-predict > .nase-reply")).not_to_be_empty()
    explorers = page.locator(".nase:has(> .nase-fields > *)").all()
    assert len(explorers) >= (1 if lesson.name == "04_unchosen_die" else 2)  # its others are beats
    for explorer in explorers:
        assert move_every_control(explorer) > 1

    for item in items:
        sheet, wrong = sheet_of(page, item), next(each for each in item.options if not each.right)
        if f'"{item.id}", help="worked"' in source:  # it is read, and not answered
            while (onward := sheet.get_by_role("button", name="Next step")).count():
                onward.press("Enter")
                settled(sheet)
            expect(sheet).to_contain_text("Worked solution")
            continue
        answer(sheet, item, wrong)
        expect(sheet.locator(".nase-wrong")).to_contain_text(wrong.mistake.name)
        answer(sheet, item, right_option(item))
        expect(sheet.locator(".nase-right")).to_be_visible()

    expect(page.locator(ERRORS)).to_have_count(0)
    expect(page.get_by_text("An internal error occurred")).to_have_count(0)  # marimo's words
    charts = page.locator(".nase svg.marks").evaluate_all("all => all.map(svg => svg.ariaLabel)")
    assert all(len(description) > 20 for description in charts)
    assert did_not_load(page) == []
    assert "\\frac" not in page.locator("body").inner_text()  # mathematics needs no typesetter
    ours = "body" if platform == "app" else ".nase"
    assert clipped(page, ours) == []
    if platform == "app" or lesson.number == 6:  # elsewhere the widgets are the same ones
        assert serious_faults(page, ours) == []


def test_an_unclear_answer_gets_a_question_back_and_new_numbers_come(visit, app):
    page = visit(f"{app}/04_unchosen_die/#paw-passed-over")
    item = next(each for each in exercises(4) if each.id == "paw-passed-over")
    sheet = sheet_of(page, item)
    for typed, verdict in [("29", "unclear"), ("__import__('os')", "unclear"), ("2 in 7", "right")]:
        sheet.get_by_role("textbox").fill(typed)
        sheet.get_by_role("textbox").press("Enter")
        settled(sheet)
        expect(sheet.locator(f".nase-{verdict}")).to_be_visible()
    sheet.get_by_role("textbox").fill("1/2")
    expect(sheet.locator(".nase-verdict")).to_have_count(0)  # it was about another answer
    sheet.get_by_role("button", name="Show the solution").click()
    expect(sheet).to_contain_text("Worked solution")
    expect(sheet.locator(".nase-verdict")).to_have_count(0)
    expect(sheet).to_contain_text(item.solution[0])
    givens = sheet.locator("table").inner_text()
    sheet.get_by_role("button", name="New numbers").click()
    expect(sheet.get_by_role("textbox")).to_have_value("")
    assert sheet.locator("table").inner_text() != givens


def test_progress_and_a_game_survive_a_restart_and_stay_with_their_learner(visit, tmp_path):
    command, item = [*NASE, "--port", "0", "--no-browser"], exercises(2)[0]
    with serving(command, tmp_path) as server:
        page = visit(f"{server.url}/02_inspector/#{item.id}")
        answer(sheet_of(page, item), item, right_option(item))
        page.get_by_role("link", name="Inspektor Nase").click()
        page.get_by_text("Take your progress to another device").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download my progress").click()
        page.goto(f"{server.url}/play/")
        table = find_table(page)
        play_round(table)
        table.get_by_role("button", name="Next round").click()
        expect(table).to_contain_text("Round 2 of 5")
        row = cards(table)

    table.locator("button.nase-card").first.dispatch_event("click")
    expect(table.get_by_role("alert")).to_contain_text("If the connection is lost")

    with serving(command, tmp_path) as server:
        page.goto(f"{server.url}/play/")
        assert cards(find_table(page)) == row
        page.goto(server.url)
        lesson = ".nase-journey a[href='/02_inspector/']"
        expect(page.locator(lesson)).to_contain_text("You are at step")
        (saved,) = tmp_path.rglob("progress.json")

        stranger = visit(f"{server.url}/play/")
        assert cards(find_table(stranger)) != row
        stranger.goto(server.url)
        expect(stranger.locator(lesson)).not_to_contain_text("You are at step")
        stranger.get_by_label("Load my progress").set_input_files(download.value.path())
        expect(stranger.locator(lesson)).to_contain_text("You are at step")
        expect(stranger.get_by_text("You have now solved 1 exercise.")).to_be_visible()

        page.goto(server.url.replace("127.0.0.1", "localhost"))
        expect(page.locator(lesson)).to_contain_text("You are at step")

        saved.write_bytes(b'{"format": "nase-pro')
        page.goto(f"{server.url}/02_inspector/#{item.id}")
        answer(sheet_of(page, item), item, right_option(item))
        expect(sheet_of(page, item)).to_contain_text("left as it is")
        assert saved.read_bytes() == b'{"format": "nase-pro'
