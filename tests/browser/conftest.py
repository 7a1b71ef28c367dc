"""A real browser, offline, and real servers on loopback."""

from contextlib import ExitStack

import pytest

from tests.browser.published import published, published_files  # noqa: F401 (fixtures)
from tests.browser.support import Visitors, jupyter_lab, launch, marimo_run, open_in_lab, serving
from tests.support import NASE, ROOT

NOTEBOOKS = ROOT / "notebooks"
# Chromium spends 3 s of another core on optimising each Python, which few tests last to gain from.
UNOPTIMISED_WASM = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def browser(browser_path):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield launch(playwright, browser_path, UNOPTIMISED_WASM)


@pytest.fixture
def visit(browser):
    """`visit(url)` is a new visitor's page. Outside requests and script errors fail the test."""
    visitors = Visitors(browser)
    yield visitors.visit
    visitors.close()
    assert visitors.outside == []
    assert visitors.errors == []


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The address of a running `nase`."""
    home = tmp_path_factory.mktemp("app")
    with serving([*NASE, "--port", "0", "--no-browser"], home) as server:
        yield server.url


@pytest.fixture(scope="session")
def made_up_app(made_up_language):
    """The address of a running `nase` in the made-up language."""
    command = [*NASE, "--lang", made_up_language.code, "--port", "0", "--no-browser"]
    with serving(command, made_up_language.folder.parents[1]) as server:
        yield server.url


@pytest.fixture(scope="session")
def german_app(tmp_path_factory):
    command = [*NASE, "--lang", "de", "--port", "0", "--no-browser"]
    with serving(command, tmp_path_factory.mktemp("app")) as server:
        yield server.url


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A running `nase` of the module's own, for tests that look into its folder."""
    with serving([*NASE, "--port", "0", "--no-browser"], tmp_path_factory.mktemp("app")) as running:
        yield running


@pytest.fixture
def open_notebook(visit, request, tmp_path):
    """`open_notebook(platform, name)` runs one of our notebooks in "app", "marimo" or "jupyter"."""

    def opened(platform, name, **options):
        if platform == "app":
            return visit(f"{request.getfixturevalue('app')}/{name}/", **options)
        if platform == "marimo":
            server = servers.enter_context(marimo_run(NOTEBOOKS / f"{name}.py", tmp_path))
            return visit(server.url, **options)
        notebook = NOTEBOOKS / "jupyter" / f"{name}.ipynb"
        return open_in_lab(visit, request.getfixturevalue("lab"), notebook, **options)

    with ExitStack() as servers:
        yield opened


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """A running JupyterLab; see `open_in_lab`."""
    with jupyter_lab(tmp_path_factory.mktemp("lab")) as server:
        yield server
