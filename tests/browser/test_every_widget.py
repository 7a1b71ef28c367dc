"""Every kind of widget in the editors: reloaded, with a larger font, and translated."""

import importlib
import pkgutil
import runpy

import pytest
from playwright.sync_api import expect

from nase_edu import panels
from nase_edu.panels.panel import Panel
from tests.browser.every_widget import CELLS, SETUP, every_widget, reload, use, widgets
from tests.browser.support import Visitors

# The reply to a refused move is not part of a widget's state, and so is left out.
LOOK = """widget => {
  for (const alert of widget.querySelectorAll(".nase-problem[role=alert]")) alert.textContent = "";
  const shown = [...widget.querySelectorAll(":not(svg *)")].filter(each => each.checkVisibility());
  const kind = each => `${each.parentElement.className} > ${each.localName}.${each.classList}`;
  const look = each => {
    const style = getComputedStyle(each);
    return ["display", "font-family", "font-weight", "border-radius", "list-style-type"]
      .map(name => style.getPropertyValue(name));
  };
  return {
    style: Object.fromEntries(shown.map(each => [kind(each), look(each)])),
    size: [widget.offsetWidth, widget.offsetHeight],
    text: widget.innerText,
    chosen: shown.filter(each => each.matches(":checked, [aria-pressed=true]")).map(kind),
  };
}"""
# A name on a card, a die or a tile is as large as its room allows.
FONT_SIZES = """widget => Object.fromEntries(
  [...widget.querySelectorAll(".nase :not(svg *, .nase-name, .nase-cube, .nase-tile *)")]
    .filter(each => each.checkVisibility())
    .filter(each => [...each.childNodes].some(node => node.data?.trim()))
    .map(each => [
      `${each.parentElement.className} > ${each.localName}.${each.classList}`,
      parseFloat(getComputedStyle(each).fontSize),
    ]))"""
WITHOUT_CONTROLS = {"python-task", "saying", "closing"}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in {child, *descendants(child)}}


def test_the_notebook_holds_every_kind_of_panel(tmp_path):
    for module in pkgutil.walk_packages(panels.__path__, "nase_edu.panels."):
        importlib.import_module(module.name)
    (tmp_path / "every.py").write_text(f"{SETUP}\nmade = [{','.join(CELLS.values())}]", "utf-8")
    made = runpy.run_path(str(tmp_path / "every.py"))["made"]
    held = {kind for widget in made for kind in type(widget.panel).__mro__}
    assert {kind for kind in descendants(Panel) if "nase_edu" in kind.__module__} <= held


def use_all(page):
    unmoved = {name for name, widget in widgets(page).items() if not use(widget)}
    assert unmoved == WITHOUT_CONTROLS


def looks(page):
    return {name: widget.evaluate(LOOK) for name, widget in widgets(page).items()}


@pytest.fixture(
    scope="module", params=["marimo-edit", pytest.param("jupyter", marks=pytest.mark.matrix)]
)
def page(browser, tmp_path_factory, request):
    visitors, folder = Visitors(browser), tmp_path_factory.mktemp("every")
    with every_widget(
        request.param, visitors.visit, folder, lambda: request.getfixturevalue("lab")
    ) as page:
        yield page
        visitors.close()
    assert visitors.outside == visitors.errors == []


def test_a_reload_changes_no_widget(page):
    use_all(page)
    before = looks(page)
    reload(page)
    after = looks(page)
    for name in CELLS:
        assert after[name] == before[name], name
    assert after["table"]["size"][1] < 1200
    use_all(page)


def test_text_follows_the_readers_font(page):
    def sizes(default):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": default}})
        # Chromium takes up a changed setting only in what it has to style again.
        parts.evaluate_all(f"all => all.forEach(it => (it.style.order = {default}))")
        return {name: widget.evaluate(FONT_SIZES) for name, widget in widgets(page).items()}

    browser, parts = page.context.new_cdp_session(page), page.locator(".nase, .nase-table")
    large, usual = sizes(24), sizes(16)
    stuck = {
        (name, kind)
        for name in CELLS
        for kind, size in usual[name].items()
        if large[name][kind] < 1.3 * size
    }
    assert not stuck


def test_no_value_is_read_from_words_that_a_browser_may_translate(page):
    table = widgets(page)["table"]
    table.get_by_text("More ways to play").click()
    table.get_by_role("button", name="Be the team").click()
    expect(page.locator(".nase option:not([value])")).to_have_count(0)
    table.get_by_label("The computer’s Inspector").select_option("code")
    table.locator("option").evaluate_all("all => all.forEach(each => (each.text = 'übersetzt'))")
    table.get_by_role("button", name="Deal the cards").click()
    expect(table).to_contain_text("the clues follow a secret code")


@pytest.mark.matrix
def test_a_served_notebook_starts_afresh_with_its_style(visit, tmp_path):
    """`marimo run` takes a reload for a new visitor, who may be dealt other cards."""
    with every_widget("marimo-run", visit, tmp_path, None) as page:
        before = looks(page)
        use_all(page)
        page.reload()
        for name, now in looks(page).items():
            then = before[name]
            shared = now["style"].keys() & then["style"].keys()
            assert [now["style"][key] for key in shared] == [then["style"][key] for key in shared]
            assert now["size"] == pytest.approx(then["size"], rel=0.1), name
        use_all(page)
