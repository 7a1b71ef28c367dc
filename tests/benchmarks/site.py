"""How soon the post can be played on a slow phone, beside a page of one line; and its size."""

import gzip
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support import PHONE
from tests.conftest import find_browser
from tests.post.support import bytes_fetched, contents, hosting, slow_phone
from tests.support import nase_process

RUNS = 3
BARE = '<!doctype html><div id="round"><button class="nase-card">Play</button></div>'


def load(browser, url, latency):
    """Seconds until the first round is drawn with its pictures, layout shift, and bytes in all."""
    page = browser.new_page(viewport=PHONE, is_mobile=True, has_touch=True)
    page.set_default_timeout(180_000)
    slow_phone(page, latency)
    page.goto(url)
    page.wait_for_function("window.playable")
    page.wait_for_load_state("networkidle")
    result = page.evaluate("playable") / 1000, page.evaluate("shifts"), bytes_fetched(page)
    page.close()
    return result


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, start = Path(name), time.perf_counter()
        nase_process("site", folder, check=True)
        print(f"nase site: {time.perf_counter() - start:.1f} s")
        files = contents(folder).values()
        plain, packed = sum(map(len, files)), sum(len(gzip.compress(each)) for each in files)
        print(f"{len(files)} files: {packed / 1000:,.0f} KB gzipped, {plain / 1000:,.0f} KB plain")

        browser = playwright.chromium.launch(executable_path=find_browser())
        print(f"\nCPU slowed 4 times, 1.6 Mbit/s, median of {RUNS} first visits")
        print("gzip  latency (ms)  playable (s)  one-line page (s)  worst shift  page in all (KB)")
        for compress, latency in [(True, 150), (True, 560), (False, 150)]:
            with hosting(folder, {"/bare": BARE}, compress) as url:
                runs = [load(browser, url, latency) for _ in range(RUNS)]
                bare = [load(browser, f"{url}../../../bare", latency)[0] for _ in range(RUNS)]
            seconds, shifts, sizes = zip(*runs, strict=True)
            print(
                f"{'yes' if compress else 'no':4} {latency:13} {statistics.median(seconds):13.2f}"
                f" {statistics.median(bare):18.2f} {max(shifts):12.4f} {max(sizes) / 1000:17.0f}"
            )


if __name__ == "__main__":
    main()
