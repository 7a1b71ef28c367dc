"""Takes the README's picture of the table: `python -m tools.take_picture`.

It needs a browser, as the tests do. A new player always gets the same deal of a case, so the
picture changes only when the table does.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support import launch, serving, settled
from tests.conftest import find_browser
from tests.support import NASE, ROOT

PICTURE = ROOT / "docs" / "pictures" / "table.webp"


def take_picture(address: str) -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright, find_browser())
        page = browser.new_page(device_scale_factor=1.5, reduced_motion="reduce")
        page.goto(f"{address}/03_hundred_cases/#count")
        felt = page.locator(".current .nase-felt")
        felt.locator('[data-name="bank"]').click()
        settled(page.locator(".current .nase").first)
        page.mouse.move(0, 0)
        felt.screenshot(path=PICTURE, type="webp", quality=90)


if __name__ == "__main__":
    command = [*NASE, "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as folder, serving(command, Path(folder)) as app:
        take_picture(app.url)
