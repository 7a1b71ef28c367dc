"""What breaks notebooks: running cells twice, two displays, saving, restarting and exporting."""

import base64
import json
import re
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import expect

from nase_edu import load_deck
from nase_edu.games.referee import Referee, Setup
from tests.browser.support import (
    free_port,
    lab_command,
    marimo_run,
    notebook,
    open_in_lab,
    serving,
    settled,
    wait_for_kernel,
)
from tests.browser.table import cards, click, find_table, kept_target, play_round, write_word_deck
from tests.support import nase

from nase_course.recipes.code import code_task

TABLE = ".nase:has(.nase-seats)"
REACTIVE = """
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import nase_edu
    table = mo.ui.anywidget(nase_edu.play("{seat}", deck={deck!r}, keep="test"))
    table
    return (table,)

@app.cell
def _(table):
    f"finished turns: {{table.turns.height}}"
    return
"""


def run_cell(page, number):
    page.evaluate(
        "n => { window.jupyterapp.shell.currentWidget.content.activeCellIndex = n }", number
    )
    page.evaluate("async () => { await window.jupyterapp.commands.execute('notebook:run-cell') }")


def safe_move(table, folder):
    click(table, table.locator(f'button.nase-card:not([data-name="{kept_target(folder)}"])').first)


def test_a_game_goes_on_through_a_notebooks_life(visit, lab, tmp_path):
    cells = ["import nase_edu\ntable = nase_edu.play(keep='life')\ntable", "table", "table.turns"]
    page = open_in_lab(visit, lab, notebook(tmp_path, *cells))
    table, twin = find_table(page), page.locator(TABLE).nth(1)
    expect(page.locator(".dataframe")).to_contain_text("bits_unchosen")
    row = cards(table)

    safe_move(twin, lab.folder)  # displayed twice
    expect(table.locator(".nase-out")).to_have_count(1)

    for number in (2, 0, 0):  # out of order, and twice
        run_cell(page, number)
    expect(page.locator(".jp-CodeCell").first.locator(TABLE)).to_be_visible()
    safe_move(find_table(page), lab.folder)
    expect(table.locator(".nase-out")).to_have_count(2)
    click(twin, twin.locator("button.nase-card").first)  # the old display catches up, and no more
    assert cards(twin, ".nase-out") == cards(table, ".nase-out")

    page.evaluate("() => window.jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    expect(page.locator(TABLE)).to_have_count(2)  # either may be drawn first
    assert cards(find_table(page)) == row
    safe_move(table, lab.folder)
    expect(table.locator(".nase-out")).to_have_count(3)

    page.evaluate(
        "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel() }"
    )
    wait_for_kernel(page)
    table.locator("button.nase-card").first.click()
    expect(table.get_by_role("alert")).to_contain_text("run this notebook’s cells again")
    lab_command(page, "notebook:run-all-cells")
    expect(table.get_by_role("alert")).to_have_count(0)
    assert cards(find_table(page)) == row and len(cards(table, ".nase-out")) == 3


def assert_holds_no_secret(text, row):
    """Every card is named, and none more often than another."""
    plain = text.replace("\\", "").replace("&quot;", '"')
    mentions = {len(re.findall(rf"{card}\b(?! \d)", plain)) for card in row}  # not a roll's key
    assert len(mentions) == 1 and mentions != {0}
    assert not re.search(r'"(secret|target)": ?"(' + "|".join(row) + ")", plain)


def test_a_saved_notebook_and_its_export_hold_no_secret(visit, lab, tmp_path):
    cell = f"import nase_edu\nnase_edu.play('inspector', deck={str(write_word_deck(tmp_path))!r})"
    page = open_in_lab(visit, lab, notebook(tmp_path, cell))
    table = find_table(page)
    expect(table.locator(".nase-secret")).to_have_count(1)
    deck = load_deck(write_word_deck(tmp_path))
    under_way = Referee(deck, Setup("inspector")).record.to_json().encode()
    upload = {"name": "game.json", "mimeType": "application/json", "buffer": under_way}
    table.get_by_label("Load a record").set_input_files(upload)
    expect(table.get_by_role("button", name="Roll the dice")).to_be_visible()
    settled(table)
    page.evaluate("() => window.jupyterapp.shell.currentWidget.context.save()")
    saved = page.notebook.read_text("utf-8")
    assert base64.b64encode(under_way).decode()[:60] not in saved
    assert_holds_no_secret(saved, cards(table))
    still, output = json.loads(saved)["cells"][0]["outputs"]
    assert all(card in "".join(still["data"]["text/html"]) for card in cards(table))
    assert "Run this notebook" in "".join(output["data"]["text/plain"])
    export = [sys.executable, "-m", "nbconvert", "--to", "html", "--stdout", page.notebook]
    html = subprocess.run(export, capture_output=True, check=True).stdout.decode()
    assert_holds_no_secret(html, cards(table))


def test_a_marimo_export_holds_no_secret(tmp_path, home):
    source = REACTIVE.format(seat="inspector", deck=str(write_word_deck(tmp_path)))
    (tmp_path / "mine.py").write_text(source, "utf-8")
    export = [sys.executable, "-m", "marimo", "export", "html", "mine.py", "-o", "mine.html"]
    subprocess.run(export, cwd=tmp_path, capture_output=True, check=True)
    (kept,) = home.rglob("games/*.json")
    row = json.loads(kept.read_text("utf-8"))["record"]["rounds"][0]["cards"]
    assert_holds_no_secret((tmp_path / "mine.html").read_text("utf-8"), row)


def test_in_marimo_cells_that_use_the_table_run_again(visit, tmp_path):
    (tmp_path / "mine.py").write_text(REACTIVE.format(seat="team", deck=None), "utf-8")
    with marimo_run("mine.py", tmp_path) as server:
        page = visit(server.url)
        expect(page.get_by_text("finished turns: 0")).to_be_visible()
        table = find_table(page)
        play_round(table)
        turns = len(cards(table, ":is(.nase-out, .nase-lost)"))
        assert turns
        expect(page.get_by_text(f"finished turns: {turns}")).to_be_visible()


def test_a_copied_lesson_is_edited_in_marimo_and_its_python_task_is_checked(visit, tmp_path):
    assert nase("lessons", tmp_path).returncode == 0
    lesson, task = tmp_path / "01_play.py", code_task(1)
    starter = task.solution.splitlines()[0] + "\n    return ...  # your code here\n"
    lesson.write_text(lesson.read_text("utf-8").replace(starter, task.solution), "utf-8")
    edit = [sys.executable, "-m", "marimo", "edit", ".", "--headless", "--no-token"]
    with serving([*edit, "--port", free_port()], tmp_path) as server:
        page = visit(f"{server.url}/?file=01_play.py")
        heading = page.get_by_role("heading", name="The Case of the Lucky Constable")
        for _ in range(20):  # the button does nothing until the kernel has started
            page.get_by_test_id("run-button").last.click()
            with suppress(AssertionError):
                expect(heading).to_be_visible(timeout=5000)
                break
        expect(heading).to_be_visible()
        expect(page.locator(".nase-table").first).to_be_visible()
        expect(page.locator(".nase-question", has_text=task.title)).to_contain_text("✓")
        expect(page.get_by_role("link", name="Home")).to_have_attribute(
            "href", re.compile("file=home.py")
        )
