"""Charts answer the mouse, offline, in the app, marimo and JupyterLab."""

import json
import textwrap

from playwright.sync_api import expect

from nase_edu.charts.palette import BLUE, GREY
from tests.browser.support import PHONE, clipped, marimo_run, notebook, open_in_lab, settled
from tests.support import EXAMPLES

START = f"""
import altair as alt, polars as pl, nase_edu
from nase_edu import charts, course
game = nase_edu.explain({str(EXAMPLES / "game.json")!r}, deck={str(EXAMPLES / "deck.csv")!r})
measures = ["bits", "expected_bits"]
rule = alt.Chart(pl.DataFrame({{"x": [1]}})).mark_rule().encode(x="x")
"""
CELLS = [
    "course.explore(lambda m: charts.bits(game, m), m=course.slider('M', measures))",
    "course.show(charts.beliefs(game))",
    "charts.bits(game, 'bits_for_target').properties(width=300) + rule",
]
# Counts the scripts of Vega's size that the page is given to run.
WATCH = """
window.vegas = 0;
const make = URL.createObjectURL;
URL.createObjectURL = blob => (window.vegas += blob.size > 500_000, make(blob));
"""
FETCHED = "performance.getEntriesByName(`${location.origin}/vega.js`).length + vegas"
PIXELS = "canvas => canvas.toDataURL()"
# Moves a slider, and gives the height of its widget in every frame until the picture is new.
HEIGHTS = """async input => {
  const root = input.closest(".nase"), old = root.querySelector("svg"), heights = [];
  input.value = input.value > 0 ? input.value - 1 : 1;
  input.dispatchEvent(new Event("input"));
  for (let after = 0; after < 5; after += !old.isConnected) {
    await new Promise(requestAnimationFrame);
    heights.push(root.querySelector("svg") ? root.offsetHeight : 0);
  }
  return heights;
}"""


def watch(page):
    page.add_init_script(WATCH)


def bars_of(chart, colour=BLUE):
    return chart.locator(f".mark-rect.role-mark path[fill='{colour}']")


def assert_answers_the_mouse(chart, marks, tip):
    """The last of the `marks` has a tooltip, and a click on it fades the first."""
    marks.last.hover()
    expect(chart.page.locator("#vg-tooltip-element.visible")).to_contain_text(tip)
    expect(marks.first).to_have_attribute("opacity", "1")
    marks.last.click()
    expect(marks.first).to_have_attribute("opacity", "0.3")
    expect(marks.last).to_have_attribute("opacity", "1")


def assert_redraws_in_place(widget, slider):
    heights = slider.evaluate(HEIGHTS)
    assert min(heights) > 100 and max(heights) - min(heights) < 3
    expect(widget.locator(".nase-live svg.marks")).to_have_count(1)


def assert_our_widgets_are_live(page):
    expect(page.locator(".nase-live")).to_have_count(2)
    explorer = page.locator(".nase:has([type=range])")
    assert_answers_the_mouse(explorer, bars_of(explorer), "expected bits")
    assert_redraws_in_place(explorer, explorer.get_by_role("slider"))
    expect(explorer.get_by_role("img", name="Expected information gain")).to_be_visible()
    assert_answers_the_mouse(explorer, bars_of(explorer), "clue")
    shown = page.get_by_role("img", name="Belief in each card")
    assert_answers_the_mouse(shown, bars_of(shown), "after_unchosen")
    assert page.evaluate("vegas") == 1


def test_in_the_app(visit, app):
    page = visit(f"{app}/lab/", before=watch, viewport=PHONE)
    bench = page.locator(".nase").first
    expect(bench.locator(".nase-live")).to_have_count(1)
    marks = bars_of(bench).filter(visible=True)
    assert_answers_the_mouse(bench, marks, "share")
    listeners = page.context.new_cdp_session(page)

    def left_about():
        window = listeners.send("Runtime.evaluate", {"expression": "document"})["result"]
        found = listeners.send("DOMDebugger.getEventListeners", {"objectId": window["objectId"]})
        return len(found["listeners"])

    before = left_about()
    for _ in range(3):
        assert_redraws_in_place(bench, bench.get_by_label("Sharpness", exact=True))
        settled(bench)
    assert left_about() == before
    assert page.evaluate(FETCHED) == 1 and clipped(page) == []
    page.goto(f"{app}/02_inspector/")
    expect(page.locator("a", has_text="Next: ")).to_be_attached()
    assert page.evaluate(FETCHED) == 0


def test_in_jupyter(visit, lab, tmp_path):
    page = open_in_lab(visit, lab, notebook(tmp_path, START, *CELLS), before=watch)
    assert_our_widgets_are_live(page)
    bare = page.locator(".jp-RenderedVegaCommon5")
    assert_answers_the_mouse(bare, bars_of(bare, GREY), "doublings")
    page.evaluate("() => window.jupyterapp.shell.currentWidget.context.save()")
    saved = page.notebook.read_text("utf-8")
    assert (
        len(saved) < 400_000
        and "image/svg+xml" in json.loads(saved)["cells"][3]["outputs"][0]["data"]
    )


def test_in_marimo(visit, tmp_path):
    picking = "picked = mo.ui.altair_chart(charts.bits(game))\npicked"
    cells = [f"import marimo as mo{START}", *CELLS, picking, "f'{picked.value.height} rows picked'"]
    source = "".join(f"\n@app.cell\ndef _():\n{textwrap.indent(cell, '    ')}\n" for cell in cells)
    (tmp_path / "mine.py").write_text(f"import marimo\napp = marimo.App()\n{source}", "utf-8")
    with marimo_run("mine.py", tmp_path) as server:
        page = visit(server.url, before=watch)
        assert_our_widgets_are_live(page)
        expect(page.get_by_text("0 rows picked")).to_be_visible()
        canvases = page.locator(".vega-embed canvas")  # marimo's own Vega draws these
        expect(canvases).to_have_count(2)
        for canvas in canvases.all():
            last_turn = {"x": 190, "y": canvas.bounding_box()["height"] - 50}
            canvas.hover(position=last_turn)
            expect(page.locator("#vg-tooltip-element.visible")).to_contain_text("s17")
            before = canvas.evaluate(PIXELS)
            canvas.click(position=last_turn)
            canvas.page.wait_for_function(
                f"([canvas, before]) => ({PIXELS})(canvas) != before",
                arg=[canvas.element_handle(), before],
            )
        expect(page.get_by_text("3 rows picked")).to_be_visible()


def test_a_debriefs_charts_come_to_life(visit, lab, tmp_path):
    cells = (
        "from nase_edu.figures.table.round_numbers import round_numbers",
        "shown = round_numbers(game.rounds[0])",
    )
    page = open_in_lab(visit, lab, notebook(tmp_path, START, *cells, "course.show(shown)"))
    expect(page.locator(".nase-live")).to_have_count(3)
    bars_of(page.get_by_role("img", name="Bits gained")).first.hover()
    expect(page.locator("#vg-tooltip-element.visible")).to_contain_text("clue")
