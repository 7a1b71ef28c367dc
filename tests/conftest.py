import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from nase_edu.deck import built_in_deck, load_deck
from tests.support import EXAMPLES

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

BROWSER_TESTS = Path(__file__).parent / "browser"
BROWSERS = ["chromium-headless-shell"]  # the lightest comes first
BROWSERS += ["chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge"]
NO_BROWSER = "No Chromium, Chrome or Edge was found (set NASE_BROWSER to the path of one)."


def find_browser():
    if "NASE_BROWSER" in os.environ:
        return shutil.which(os.environ["NASE_BROWSER"])
    installed = []
    if sys.platform == "darwin":
        apps = ["Chromium", "Google Chrome", "Microsoft Edge"]
        installed = [f"/Applications/{app}.app/Contents/MacOS/{app}" for app in apps]
    for variable in ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]:
        if folder := os.environ.get(variable):
            installed.append(f"{folder}/Google/Chrome/Application/chrome.exe")
            installed.append(f"{folder}/Microsoft/Edge/Application/msedge.exe")
    return next(filter(None, map(shutil.which, BROWSERS + installed)), None)


def pytest_collection_modifyitems(config, items):
    needing = [item for item in items if BROWSER_TESTS in item.path.parents]
    if not needing or find_browser():
        return
    if os.environ.get("CI", "").lower() == "true":
        raise pytest.UsageError(f"{NO_BROWSER} Under CI=true the browser tests must run.")
    for item in needing:
        item.add_marker(pytest.mark.skip(reason=NO_BROWSER))
    config.left_out = needing


def pytest_terminal_summary(terminalreporter, config):
    if left_out := getattr(config, "left_out", None):
        terminalreporter.write_line(f"{NO_BROWSER} Left out {len(left_out)} tests, in:")
        for file in sorted({item.nodeid.split("::")[0] for item in left_out}):
            terminalreporter.write_line(f"  {file}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the progress or the classes of whoever runs it."""
    monkeypatch.setenv("NASE_HOME", str(tmp_path / "nase-home"))
    return tmp_path / "nase-home"


@pytest.fixture(scope="session")
def browser_path():
    return find_browser()


@pytest.fixture
def deck():
    return built_in_deck()


@pytest.fixture
def example_deck():
    return load_deck(EXAMPLES / "deck.csv")
