"""The published course when storage, the worker, the host or the browser lets it down."""

import json

import pytest
from playwright.sync_api import expect

from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.learners.progress_file import read_progress
from tests.browser.published import (
    PATH,
    SLOW,
    Handler,
    follow,
    kept_for_offline,
    ready,
    static_host,
    stored_progress,
)
from tests.browser.support import PHONE, clipped, serious_faults
from tests.browser.table import assert_debrief_is_drawn, find_table, play_round
from tests.ours import exercise

LESSON = our_course().lessons[0]
TYPED = ("guessers-round", "one-blind-guess", "quiz-by-guessing", "perfect-by-luck")
ITEMS = [our_course().recipe(id).exercise() for id in TYPED]
KEY = f'nase file ["/{PATH.replace(" ", "%20")}/",""] '
# `refused` lists the methods of the storage that fail.
FICKLE = """window.refused = JSON.parse(window.name || "[]");
  for (const name of ["getItem", "setItem"]) {
    const method = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      if (refused.includes(name)) throw new DOMException("Refused");
      return method.apply(this, given);
    };
  }
  window.asked = 0;
  StorageManager.prototype.persist = async () => ++asked;"""
DENIED, FULL = ["getItem", "setItem"], ["setItem"]


@pytest.fixture
def host(tmp_path):
    with static_host(tmp_path / "host") as host:
        yield host


def solving(*ids):
    work = {id: {"solved": True, "tries": 1} for id in ids}
    return json.dumps({"format": "nase-progress/1", "exercises": work})


def type_answer(page, item):
    page.evaluate("step => location.hash = step", item.id)
    step = page.locator(f'.current[data-step="{item.id}"]')
    step.locator("input[name=answer]").fill(str(item.answer))
    return step


def solve(page, item):
    step = type_answer(page, item)
    step.locator("input[name=answer]").press("Enter")
    expect(step.locator(".nase-verdict.nase-right")).to_be_visible(timeout=SLOW)


def solved(page):
    return {id for id, work in stored_progress(page)["exercises"].items() if work["solved"]}


def test_work_outlasts_a_storage_that_comes_and_goes(visit, published):
    first, second, third, fourth = ITEMS
    address = f"{published}{LESSON.name}.html"
    page = ready(visit(address, PHONE, before=lambda it: it.add_init_script(FICKLE)))
    assert page.evaluate("asked") == 0
    solve(page, first)
    assert page.evaluate("asked") == 1

    for refused, item in [(DENIED, second), (FULL, third)]:
        page.evaluate("methods => refused = methods", refused)
        solve(page, item)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(page.locator("#unsaved")).to_be_in_viewport(ratio=1)
        assert clipped(page, "body") == serious_faults(page, "#warnings") == []
        with page.expect_download() as download:
            page.locator("#unsaved").get_by_role("button").click()
        rescued = read_progress(download.value.path().read_bytes(), "download")
        assert rescued.solved([first.id, item.id]) == 2
        page.evaluate("refused = []")
        expect(page.locator("#unsaved")).to_be_hidden()
        assert {first.id, item.id} <= solved(page)
    assert page.evaluate("asked") == 1

    page.evaluate("methods => window.name = JSON.stringify(methods)", DENIED)
    page.reload()
    solve(ready(page), fourth)
    page.evaluate("refused = []")
    page.wait_for_function(
        "([key, id]) => localStorage[key].includes(id)",
        arg=[f"{KEY}progress.json", f"{fourth.id}/"],
    )
    assert solved(page) == {first.id, second.id, third.id, fourth.id}


def test_two_tabs_that_write_in_one_instant_lose_nothing(visit, published):
    one = ready(visit(f"{published}{LESSON.name}.html"))
    other = one.context.new_page()
    other.goto(one.url)
    # As if Python had written it. Any progress file is kept in the same way, whatever its name.
    write = "text => postMessage(JSON.stringify({file: 'homework/a.json', text, was: null}))"
    overwrite = """([key, text]) => addEventListener("storage", function blindly(event) {
      if (event.key !== key) return;
      removeEventListener("storage", blindly);
      localStorage[key] = text;
    })"""
    key = f"{KEY}homework/a.json"
    ready(other).evaluate(overwrite, [key, solving("theirs")])
    one.workers[0].evaluate(write, solving("ours"))
    holds = "([key, ids]) => ids.every(id => JSON.parse(localStorage[key] ?? '{}').exercises?.[id])"
    one.wait_for_function(holds, arg=[key, ["ours", "theirs"]])

    tabs = dict(zip([one, other], ITEMS, strict=False))
    steps = [type_answer(tab, item) for tab, item in tabs.items()]
    check = """step => {
      const channel = new BroadcastChannel("now");
      channel.onmessage = () => step.querySelector("form").requestSubmit();
    }"""
    for step in steps:
        step.evaluate(check)
    one.evaluate("new BroadcastChannel('now').postMessage(0)")
    for tab in tabs:
        tab.wait_for_function(holds, arg=[f"{KEY}progress.json", [it.id for it in tabs.values()]])


def test_a_worker_that_dies_is_started_again(visit, published):
    noting = """const Real = Worker;
      window.Worker = function (...given) { return (window.worker = new Real(...given)); }"""
    address = f"{published}{LESSON.name}.html"
    page = ready(visit(address, PHONE, before=lambda it: it.add_init_script(noting)))
    solve(page, ITEMS[0])
    solve(page, ITEMS[-1])
    page.evaluate("worker.terminate()")
    expect(page.locator("#restarted")).to_be_in_viewport(ratio=1)
    solve(page, ITEMS[1])
    assert solved(page) == {ITEMS[0].id, ITEMS[-1].id, ITEMS[1].id}

    step = type_answer(ready(page), ITEMS[2])
    page.clock.install()
    page.evaluate("void (worker.postMessage = () => {})")  # it hangs
    step.locator("input[name=answer]").press("Enter")
    page.clock.fast_forward(10_000)
    page.locator("#slow").get_by_role("button", name="Start it again").click()
    expect(ready(page).locator("#slow")).to_be_hidden()


def test_a_worker_that_dies_over_a_page_is_started_again_only_once(visit, published):
    dying = """window.lives = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (job) {
        if (!`${job}`.startsWith('{"open"')) return post.call(this, job);
        lives += 1;
        this.terminate();
      }"""
    page = visit(f"{published}{LESSON.name}.html", before=lambda it: it.add_init_script(dying))
    expect(page.locator("#trouble")).to_contain_text("Python stopped", timeout=SLOW)
    assert page.evaluate("lives") == 2


def test_until_python_is_up_nobody_who_has_worked_is_shown_as_a_newcomer(
    visit, host, published_files
):
    host.python_may_come.clear()
    site = host.put(published_files)
    page = visit(site, PHONE, before=lambda it: it.add_init_script("navigator.standalone = true"))
    expect(page.get_by_role("link", name="Start", exact=True)).to_be_visible()
    expect(page.locator("#apart")).to_contain_text("Load my progress")
    page.evaluate(
        "([key, text]) => localStorage[key] = text", [f"{KEY}progress.json", solving(ITEMS[0].id)]
    )
    for name in ["practice", "check_before", LESSON.name, "homework", "index"]:
        page.goto(f"{site}{name}.html#{ITEMS[0].id if name == LESSON.name else ''}")
        if name == "homework":
            expect(page.locator("#offline")).to_have_text("Does not work offline yet")
            continue
        expect(page.get_by_text("Fetching your progress").locator("visible=true")).to_be_visible()
        assert "☆" not in page.inner_text("main") and "Start" not in page.inner_text("main")
    expect(page.locator("#apart")).to_be_hidden()
    expect(page.locator(f'.nase-journey a[href="{LESSON.name}.html"]')).to_be_visible()
    host.python_may_come.set()
    expect(ready(page).locator(".nase-journey")).to_contain_text("You are at step")
    expect(page.get_by_text("Fetching your progress")).to_have_count(0)
    kept_for_offline(page)
    follow(page, "homework.html")
    expect(page.locator("#offline")).to_have_text("✓ Works offline")


class Careless(Handler):
    """It knows no type but HTML's, and gives a folder's index without adding the slash."""

    def guess_type(self, path):
        return "text/html" if str(path).endswith(".html") else "text/plain"

    def do_GET(self):
        self.path += "/index.html" * self.path.endswith("%209")
        super().do_GET()


def test_it_works_on_a_careless_host_and_gives_its_files_a_type(visit, published_files, tmp_path):
    noting = """const create = URL.createObjectURL;
      URL.createObjectURL = blob => ((window.lastType = blob.type), create(blob))"""
    with static_host(tmp_path, Careless) as host:
        site = host.put(published_files)
        page = ready(visit(site.rstrip("/"), before=lambda it: it.add_init_script(noting)))
        assert page.url == site
        expect(page.locator("#offline")).to_have_text("Does not work offline here")
        page.get_by_text("Take your progress to another device").click()
        with page.expect_download():
            page.get_by_role("button", name="Download my progress").click()
        assert page.evaluate("lastType") == "application/json"
        assert ".txt" in page.get_by_label("Load my progress").get_attribute("accept").split(",")
        follow(page, "play.html")
        play_round(table := find_table(page))
        assert_debrief_is_drawn(table, 1)


def test_a_page_in_place_of_a_file_and_an_old_browser_are_named(visit, host, published_files):
    home = published_files["index.html"]
    site = host.put({it: home if ".bin" in it else each for it, each in published_files.items()})
    expect(visit(site).locator("#trouble")).to_contain_text("does not give out all")
    # A browser that cannot read our script runs none of it.
    host.put({"index.html": home.replace(b'type="module"', b'type="unknown"')})
    expect(visit(site).get_by_role("alert")).to_contain_text(
        "Safari 16.4, Chrome 112 or Firefox 114"
    )


def test_no_text_shows_between_back_and_continue(visit, published):
    page = ready(visit(f"{published}01_play.html#one-blind-guess", {"width": 360, "height": 400}))
    page.get_by_role("textbox").fill(str(exercise("one-blind-guess").answer))
    page.keyboard.press("Enter")
    expect(page.locator(".nase-verdict.nase-right")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_role("button", name="Continue")).to_be_in_viewport(ratio=1)
    assert page.evaluate(
        """() => {
          const bar = document.querySelector("#way > div");
          const y = document.getElementById("forward").getBoundingClientRect().top + 10;
          const paper = getComputedStyle(document.documentElement).backgroundColor;
          return getComputedStyle(bar).backgroundColor === paper
            && [1, 100, 180].every(x => bar.contains(document.elementFromPoint(x, y)));
        }"""
    )
