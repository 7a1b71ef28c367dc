import compileall
import gc
import os
import shutil
import signal
import sys

import pytest
from hypothesis import settings

from nase_edu.deck import built_in_deck, load_deck
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import ENGLISH, speak_by_default, speaking, spoken
from tests.support import EXAMPLES, ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

ABSENT = str(ROOT / "tests" / "absent")  # here, and in each process that a test starts
sys.path.insert(0, ABSENT)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [ABSENT, os.environ.get("PYTHONPATH")]))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its spare threads spin, and no core is spare

# Servers under test would inherit the deafness that nohup or a background job gives us.
for ending in (getattr(signal, name) for name in ("SIGHUP", "SIGINT") if hasattr(signal, name)):
    if signal.getsignal(ending) == signal.SIG_IGN:
        signal.signal(ending, lambda *_: None)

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


def pytest_configure(config):
    """Under PYTHONDONTWRITEBYTECODE, each server that a test starts would compile it all again."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(ROOT / "nase_edu", quiet=2)


def pytest_collection_finish():
    """The imports and the tests themselves last for the run, so no collection need look at them."""
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if left_out := [report for report in skipped if NO_BROWSER in str(report.longrepr)]:
        terminalreporter.write_line(f"{NO_BROWSER} Left out {len(left_out)} tests, in:")
        for file in sorted({report.nodeid.split("::")[0] for report in left_out}):
            terminalreporter.write_line(f"  {file}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the progress or the classes of whoever runs it."""
    monkeypatch.setenv("NASE_HOME", str(tmp_path / "nase-home"))
    return tmp_path / "nase-home"


@pytest.fixture(autouse=True)
def _in_english():
    """An earlier test may have stood in a notebook of a German course."""
    speak_by_default(ENGLISH)


@pytest.fixture(scope="session")
def browser_path():
    if not (path := find_browser()):
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(f"{NO_BROWSER} Under CI=true the browser tests must run.", pytrace=False)
        pytest.skip(NO_BROWSER)
    return path


@pytest.fixture
def deck():
    return built_in_deck()


@pytest.fixture
def example_deck():
    return load_deck(EXAMPLES / "deck.csv")


@pytest.fixture
def german():
    """The test runs in German."""
    with speaking(load_language("de")):
        yield spoken()


@pytest.fixture(scope="session")
def made_up_language(tmp_path_factory):
    """See tests/languages/made_up.py. A command that runs in `folder.parents[1]` finds it."""
    from tests.languages.made_up import write_made_up

    return write_made_up(tmp_path_factory.mktemp("made-up"))


@pytest.fixture
def made_up(made_up_language):
    """The test runs in the made-up language."""
    with speaking(made_up_language):
        yield made_up_language
