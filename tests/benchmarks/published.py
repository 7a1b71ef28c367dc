"""The published course beside bare Pyodide: `python -m tests.benchmarks.published`."""

import gzip
import statistics
import tempfile
from functools import cache
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from nase_edu.hosts.browser.runtime import PYODIDE, obtain, parts_of
from nase_edu.panels.sharing.challenge import PAGE
from nase_edu.publishing import site_files
from nase_edu.support.catalogues import load_language
from nase_edu.teaching.courses.course_file import our_course
from tests.benchmarks.table import CLICK
from tests.browser.published import PATH, Handler, follow, kept_for_offline, ready, static_host
from tests.browser.support import PHONE, Visitors, launch, settled
from tests.browser.table import click, find_table
from tests.browser.test_published_at_length import work_course
from tests.conftest import find_browser

REPEATS = 5
BARE = {
    "index.html": b"""<script>new Worker("worker.js", {type: "module"}).onmessage = () =>
      (document.documentElement.dataset.python = "ready")</script><p>Bare""",
    "worker.js": b"""import {loadPyodide} from "./pyodide.mjs";
      (await loadPyodide()).runPython("1"); postMessage(1)""",
}
# Notes the moments at which a card could first be tapped, and Python was ready.
WATCH = """window.marks = {};
new MutationObserver(() => {
  if (document.documentElement?.dataset.python === "ready" && !marks.ready) {
    marks.ready = performance.now();
    marks.told = fetch("/ready").then(() => true);
  }
  if (!marks.seen && document.querySelector(":is(.current, #challenge) button.nase-card")) {
    marks.seen = true;
    requestAnimationFrame(() => (marks.playable = performance.now()));
  }
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-python"]})"""
# From the click to the first frame that shows the other lesson's step.
GO = """href => new Promise(done => {
  const [old, start] = [document.querySelector("main"), performance.now()];
  const look = () => !old.isConnected && document.querySelector("section.current > *")
    ? requestAnimationFrame(() => done(performance.now() - start)) : setTimeout(look);
  old.appendChild(Object.assign(document.createElement("a"), {href})).click();
  look();
})"""


@cache
def squeezed(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class Gzipping(Handler):
    """As GitHub Pages serves. `asked` has the size of each answer."""

    def do_GET(self):
        path = self.translate_path(self.path)
        if self.path == "/ready":
            self.server.before_ready = sum(self.server.asked)
        if not Path(path).is_file():
            return self.send_error(404)
        content = squeezed(path)
        self.server.asked.append(len(content))
        self.send_response(200)
        self.send_header("content-type", super(Handler, self).guess_type(path))
        self.send_header("content-encoding", "gzip")
        self.send_header("content-length", len(content))
        self.end_headers()
        self.wfile.write(content)


def report(name, values, unit, aim=""):
    spread = f"({min(values):,.2f} to {max(values):,.2f})" if len(values) > 1 else ""
    print(f"{name:46}{statistics.median(values):9,.2f} {unit:5} {spread:24} {aim}", flush=True)


def slowly(page):
    page.add_init_script(WATCH)
    tools = page.context.new_cdp_session(page)
    line = {"downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8, "latency": 150}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", line | {"offline": False})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def until_playable(visit, url):
    page = visit(url, PHONE, before=slowly)
    taken = page.wait_for_function("marks.playable").json_value()
    page.context.close()
    return taken / 1000


def cold_start(visit, host, url):
    """Seconds until Python is ready, and the megabytes asked for until then."""
    host.asked = []
    page = ready(visit(url, before=lambda page: page.add_init_script(WATCH)))
    taken = page.evaluate("marks.told.then(() => marks.ready)")
    page.context.close()
    return taken / 1000, host.before_ready / 1e6


def measure(visit, host, site, bare):
    for path in filter(Path.is_file, host.folder.rglob("*")):
        squeezed(str(path))
    host.asked = []
    first = [("First case", "first_cases.html", 1.5), ("In German", "de/first_cases.html", 1.5)]
    for name, file, aim in [*first, ("A challenge", PAGE, 2)]:
        playable = [until_playable(visit, site + file) for _ in range(REPEATS)]
        report(f"{name}: 1.6 Mbit/s, processor slowed 4×", playable, "s", f"aim {aim}")
        report(f"{name}: its page", [len(squeezed(str(host.folder / PATH / file))) / 1000], "KB")

    urls = f"{bare}index.html", f"{site}first_cases.html", f"{site}de/first_cases.html"
    pairs = [[cold_start(visit, host, url) for url in urls] for _ in range(REPEATS)]
    for at, name in enumerate(["Bare Pyodide", "The course", "In German"]):
        report(f"{name}: downloaded", [it[at][1] for it in pairs], "MB", "aim 9" * bool(at))
        report(f"{name}: Python ready", [it[at][0] for it in pairs], "s")
    report("Python ready, over bare Pyodide", [b[0] / a[0] for a, b, _ in pairs], "×", "aim 1.3")

    page, turns, moves = ready(visit(f"{site}first_cases.html")), [], []
    kept_for_offline(page)
    for lesson in our_course().lessons:
        turns.append(page.evaluate(GO, f"{lesson.name}.html"))
        page.wait_for_timeout(2000)
    report("Going to another lesson", turns, "ms", "aim 300")
    follow(page, "play.html")
    table = find_table(page)
    for _ in range(5):
        while table.locator("button.nase-card").count():
            moves.append(table.locator("button.nase-card").first.evaluate(CLICK))
            settled(table)
        if table.get_by_role("button", name="Next round").count():
            click(table, "Next round")
    report("A move at the table", moves, "ms", "aim 100")

    page = ready(visit(f"{site}index.html"))
    work_course(page)
    heap = page.workers[0].evaluate("python._module.HEAP8.length")
    report("The worker’s heap after the whole course", [heap / 1e6], "MB", "aim 150")


if __name__ == "__main__":
    files = site_files(our_course(), also_in=[load_language("de")])
    expect.set_options(timeout=60_000)
    print(f"{psutil.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}. Medians, with ranges.")
    with (
        tempfile.TemporaryDirectory() as folder,
        static_host(Path(folder), Gzipping) as host,
        sync_playwright() as playwright,
    ):
        bare = host.put(BARE | parts_of(PYODIDE, obtain(PYODIDE, None, print)), "bare")
        measure(Visitors(launch(playwright, find_browser())).visit, host, host.put(files), bare)
    print(f"Load at the end: {psutil.getloadavg()[0]:.1f}")
