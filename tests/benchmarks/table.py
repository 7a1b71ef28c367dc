"""How quickly the table answers: `python -m tests.benchmarks.table`."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from nase_edu.analysis.turns import explain_round
from nase_edu.model.inspectors import RULES
from tests.browser.support import (
    Visitors,
    jupyter_lab,
    launch,
    marimo_run,
    open_in_lab,
    serving,
    settled,
)
from tests.browser.table import click, find_table
from tests.conftest import find_browser
from tests.support import NASE, ROOT, played

# From the click to the first frame that shows Python's answer. The baseline is a bare frame.
CLICK = """button => new Promise(done => {
  const board = button.closest(".nase-board"), start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  });
  watcher.observe(board, {childList: true});
  button.click();
})"""


def timed(job, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - start))
    return times


def report(name, times):
    worst = sorted(times)[int(0.95 * len(times))]
    print(f"{name:44} median {statistics.median(times):7.1f} ms   95% {worst:7.1f} ms", flush=True)


def clicks(table, games, pause=0, debriefs=None):
    times = []
    for _ in range(games):
        while not table.locator(".nase-banner").count():
            table.page.wait_for_timeout(pause)
            times.append(table.locator("button.nase-card, .nase-action").first.evaluate(CLICK))
            settled(table)
            if debriefs is not None and table.locator(".nase-debrief").count():
                debriefs.append(times[-1])
        click(table, "Play again")
    return times


def fifty_games(table, server):
    """Memory that is freed late would look like a leak, so the page collects it first."""
    page = table.page.context.new_cdp_session(table.page)
    for stretch in range(1, 6):
        report(f"click, games {stretch * 10 - 9} to {stretch * 10}", clicks(table, 10))
        page.send("HeapProfiler.collectGarbage")
        nodes = page.send("Memory.getDOMCounters")["nodes"]
        heap = page.send("Runtime.getHeapUsage")["usedSize"]
        python = psutil.Process(server.process.pid).memory_info().rss
        print(f"  Python {python / 1e6:.0f} MB; page {heap / 1e6:.1f} MB, {nodes} nodes")


def in_the_browser(visit, folder):
    expect.set_options(timeout=60_000)
    servers = {
        "nase": lambda: serving([*NASE, "--port", "0", "--no-browser"], folder / "app"),
        "marimo run": lambda: marimo_run(ROOT / "notebooks" / "play.py", folder / "app"),
    }
    for name, start_server in servers.items():
        times, path = [], "/play/" * (name == "nase")
        for _ in range(5):
            start = time.perf_counter()
            with start_server() as server, visit(server.url + path) as page:
                find_table(page)
                times.append(1000 * (time.perf_counter() - start))
        report(f"from `{name}` to the first playable screen", times)
        with start_server() as server, visit(server.url + path) as page:
            table = find_table(page)
            page.wait_for_timeout(4000)  # a player reads before the first click
            debriefs = []
            report(f"click, {name}", clicks(table, 3, 300, debriefs))
            report("  of those, the ones that bring a debrief", debriefs)
            if name == "nase" and "--fifty" in sys.argv:
                fifty_games(table, server)
    with jupyter_lab(folder / "lab") as lab:
        table = find_table(open_in_lab(visit, lab, ROOT / "notebooks" / "jupyter" / "play.ipynb"))
        table.page.wait_for_timeout(4000)
        report("click, JupyterLab", clicks(table, 3, pause=300))


def main():
    for name, command in [
        ("python -c pass", [sys.executable, "-c", ""]),
        ("nase --help", [*NASE, "--help"]),
    ]:
        report(
            name, timed(lambda command=command: subprocess.run(command, capture_output=True), 20)
        )
    for rule in RULES:
        records = (played(seed, rule) for seed in range(100))
        record = next(each for each in records if len(each.game.round.turns) == 4)
        arguments = (record.deck, record.game.round, record.manners[-1])
        report(
            f"explain four turns in full, {rule}",
            timed(lambda a=arguments: [turn.to_dict() for turn in explain_round(*a).turns], 40),
        )
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        visitors = Visitors(launch(playwright, find_browser()))
        in_the_browser(visitors.visit, Path(folder))


if __name__ == "__main__":
    main()
