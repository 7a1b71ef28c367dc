"""How quickly the lab and lessons 5 to 8 answer in a browser: `python -m tests.benchmarks.lab`.

The baselines are a page with one widget (check_before), and a slider whose picture costs next to
nothing ("Top", of lesson 6's pocket calculator).
"""

import tempfile
import time
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from nase_edu.exercises import LESSONS
from nase_edu.figures.lab import EXPERIMENTS
from tests.benchmarks.table import report
from tests.browser.support import Visitors, serving, settled
from tests.conftest import find_browser
from tests.support import NASE

# From a control's move to the first frame that shows Python's answer.
MOVE = """(input, stop) => new Promise(done => {
  const root = input.closest(".nase"), start = performance.now();
  new MutationObserver((_, watcher) => {
    if (root.hasAttribute("data-busy")) return;
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  }).observe(root, {attributes: true});
  if (input.type !== "range") return input.click();
  input.value = stop;
  input.dispatchEvent(new Event("input"));
})"""


def sweep(slider, most=12):
    stops = range(min(int(slider.get_attribute("max")) + 1, most))
    return [slider.evaluate(MOVE, stop) for stop in reversed(stops)]


def opened(visit, url, name):
    with visit(f"{url}/{name}/") as earlier:  # the server imports its libraries only once
        earlier.get_by_role("link", name="Next:").wait_for()
    start = time.perf_counter()
    page = visit(f"{url}/{name}/")
    page.locator(".nase button").first.wait_for()
    first = time.perf_counter()
    page.get_by_role("link", name="Next:").wait_for()
    marks = pairwise([start, first, time.perf_counter()])
    for part, (since, until) in zip(("the first control", "then the rest"), marks, strict=True):
        report(f"{name}: {part}", [1000 * (until - since)])
    return page


def laboratory(page):
    bench = page.locator(".nase").first
    sharpness, show = (bench.get_by_label(name, exact=True) for name in ("Sharpness", "Show"))
    report("  10,000 games and their chart", sweep(sharpness) + sweep(sharpness))
    bench.get_by_label("Games", exact=True).press("End")
    for inspector, team in [("tickets", "all-dice"), ("thoughtful", "chosen-only")]:
        for choice in (inspector, team):
            bench.get_by_label(choice).first.check()
        for name in EXPERIMENTS:
            show.select_option(name)
            settled(bench)
            report(f"  most games, {inspector}, {name}", sweep(sharpness, 3))


def lesson(page):
    for panel in page.locator(".nase-panel:has(.nase-output)").all():
        for option in panel.locator(".nase-predict .nase-row button").all()[:1]:
            option.click()
            settled(panel)
        for slider in panel.get_by_role("slider").all():
            report(f"  {slider.get_attribute('aria-label')}", sweep(slider))
        radios = panel.get_by_role("radio").all()
        if times := [radio.evaluate(MOVE) for radio in radios if not radio.is_checked()]:
            report(f"  {panel.locator('legend').inner_text()}", times)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving([*NASE, "--port", "0", "--no-browser"], Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_browser())
        pages = {"check_before": lesson, "lab": laboratory}
        for name, work in (pages | {each.slug: lesson for each in LESSONS[4:]}).items():
            visitors = Visitors(browser)
            work(opened(visitors.visit, server.url, name))
            visitors.close()


if __name__ == "__main__":
    main()
