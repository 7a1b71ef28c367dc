"""Our course, published: from a plain static server, under a path, with Python in the page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.learners.progress_file import read_progress
from tests.browser import probes
from tests.browser.published import (
    PATH,
    SLOW,
    follow,
    in_python,
    kept_for_offline,
    ready,
    static_host,
    stored_progress,
)
from tests.browser.support import PHONE, clipped, serious_faults, settled
from tests.browser.table import assert_debrief_is_drawn, cards, find_table, play_round
from tests.lessons.first_cases import WAY

from nase_course.recipes.code import code_task

PROBES = Path(probes.__file__).read_text("utf-8")
ASKED = "chance-of-the-clue"


@pytest.fixture
def host(tmp_path):
    with static_host(tmp_path / "host") as host:
        yield host


def step(page):
    return page.locator("section.current")


def tap(page, *cards):
    for card in cards:
        step(page).locator(f'.nase-card[data-name="{card}"]').click()
        settled(step(page).locator(".nase"))


def answer_rightly(page):
    item = our_course().recipe(ASKED).exercise()
    right = next(each.label for each in item.options if each.right)
    if item.kind == "choice":
        step(page).get_by_role("radio", name=right, exact=True).check()
    else:
        step(page).get_by_role("textbox").fill(right)
    step(page).get_by_role("button", name="Check").click()


def test_a_newcomer_plays_before_python_is_up_and_goes_on_with_no_network(
    visit, host, published_files
):
    host.python_may_come.clear()
    site = host.put(published_files)
    page = visit(site, PHONE)
    page.get_by_role("link", name="Start", exact=True).click()
    tap(page, "cow")
    page.reload()
    tap(page, "umbrella")
    expect(step(page)).to_contain_text("Case solved!")
    assert clipped(page, "body") == serious_faults(page, "body") == []
    for key, taps in list(WAY.items())[1:]:
        page.get_by_role("button", name="Continue").press("Enter")
        for name in taps:
            page.locator(f'.current[data-step="{key}"]').get_by_role("button", name=name).click()
            settled(step(page).locator(".nase"))
    expect(step(page)).to_contain_text("I could not have sniffed that out better")

    page.goto(f"{site}02_inspector.html#the-stray-egg")
    step(page).locator(".nase-felt").evaluate("felt => felt.id = 'drawn-early'")
    page.goto(f"{site}02_inspector.html#{ASKED}")
    answer_rightly(page)
    expect(page.get_by_text("The Inspector is on his way")).to_be_visible()
    assert page.get_attribute("html", "data-python") == "starting"
    host.python_may_come.set()
    expect(step(page).locator(".nase-verdict.nase-right")).to_be_visible(timeout=SLOW)
    page.goto(f"{site}02_inspector.html#the-stray-egg")
    page.locator("#drawn-early").get_by_role("button", name="snake").click()
    expect(step(page)).to_contain_text("a hunch is no proof")

    (worker,) = ready(page).workers
    follow(page, "play.html?from=here#there")
    assert page.url == f"{site}play.html?from=here#there"
    row = cards(find_table(page))
    page.go_back()
    expect(step(page)).to_contain_text("a hunch is no proof")
    assert page.workers == [worker]

    kept_for_offline(page)
    host.reachable = False
    page.close()
    page = page.context.new_page()
    page.goto(f"{site}play.html")
    table = find_table(ready(page))
    assert cards(table) == row
    play_round(table)
    assert_debrief_is_drawn(table, 1)
    page.get_by_role("link", name="Inspektor Nase").click()
    expect(page.get_by_text("Works offline")).to_be_visible()
    page.get_by_text("Take your progress to another device").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my progress").click()
    progress = read_progress(download.value.path().read_bytes(), "download")
    assert progress.work(ASKED).solved
    assert progress.places["taps/an-obvious-clue"] == "cow\numbrella"
    assert clipped(page, "body") == serious_faults(page, "body") == []
    for link, heading in [("The story in one page", "The die he"), ("Sheets to print", "kit")]:
        page.get_by_role("link", name=link).click()
        expect(page.locator("h1")).to_contain_text(re.compile(heading, re.IGNORECASE))
        page.goto(site)


def test_every_step_runs_there_and_gives_the_numbers_that_it_does_here(visit, published):
    page = ready(visit(published))
    failing = {name: each for name, each in in_python(page, PROBES, "failures").items() if each}
    assert list(failing) == ["class_results"], failing
    assert page.locator("a[href*=class_results]").count() == 0
    assert page.locator("a[href='lab.html']").count() == 1
    for name in ("exercises", "games", "seats", "tools"):
        there, here = in_python(page, PROBES, name), json.loads(json.dumps(getattr(probes, name)()))
        for theirs, ours in zip(there, here, strict=True):
            assert theirs == ours


def test_a_python_task_is_checked_and_an_endless_one_is_stopped(visit, published):
    lesson = our_course().lessons[1]
    task = code_task(lesson.number)
    page = ready(visit(f"{published}{lesson.name}.html#all", PHONE))
    editor = page.locator(".nase:has(.nase-editor)")
    box, verdict = editor.get_by_label("Your code"), editor.locator(".nase-verdict")

    def check(source):
        box.fill(source)
        editor.get_by_role("button", name="Check").click()

    check(box.input_value())
    expect(verdict).to_contain_text("Not started yet")
    check("def broken(:")
    expect(verdict).to_contain_text("Python cannot read line 1")
    check("print('<b>hi')\nwhile True: pass")
    expect(verdict).to_contain_text("kept running")
    expect(editor.get_by_label("What it printed")).to_have_text("<b>hi")
    check(endless := "sum(range(10**15))")
    editor.get_by_role("button", name="Stop").click()
    expect(verdict).to_contain_text("Stopped")
    ready(page)
    expect(verdict).to_have_count(0)
    expect(box).to_have_value(endless)
    check(task.solution)
    expect(verdict).to_contain_text("That’s right!")
    assert stored_progress(page)["exercises"][task.id]["solved"]
    assert clipped(page, "body") == serious_faults(page, ".nase-editor") == []


def test_tabs_share_progress_and_courses_do_not_and_a_keeper_is_heard(visit, host, published_files):
    site, other = host.put(published_files), host.put(published_files, f"{PATH}/other")
    given = {"format": "nase-progress/1", "exercises": {"monty-hall": {"solved": True, "tries": 1}}}
    keeper = f"""window.naseKeeper = {{
      load: python => python("builtins:getattr", "title").then(title => {{
        window.title = title;
        return {json.dumps(json.dumps(given))};
      }}),
      saved: text => (window.saved = JSON.parse(text)),
    }}"""
    first = visit(f"{site}02_inspector.html#{ASKED}", before=lambda it: it.add_init_script(keeper))
    assert ready(first).evaluate("title") == our_course().title
    host.python_may_come.clear()
    second = first.context.new_page()
    second.goto(f"{site}first_cases.html#an-obvious-clue")
    tap(second, "cow")
    answer_rightly(first)
    expect(step(first).locator(".nase-verdict.nase-right")).to_be_visible()
    tap(second, "umbrella")
    progress = stored_progress(second)
    assert progress["exercises"][ASKED]["solved"] and progress["exercises"]["monty-hall"]["solved"]
    assert progress["places"]["taps/an-obvious-clue"] == "cow\numbrella"
    assert first.evaluate("saved")["exercises"] == progress["exercises"]

    # Another tab's write that lands in the very middle of a move.
    first.evaluate(
        """() => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (job) {
            Worker.prototype.postMessage = post;
            post.call(this, job);
            const key = Object.keys(localStorage).find(key => key.endsWith("progress.json"));
            const progress = JSON.parse(localStorage[key]);
            progress.exercises["random-host"] = {solved: true, tries: 1};
            localStorage[key] = JSON.stringify(progress);
          };
          location.hash = "whose-egg";
        }"""
    )
    first.wait_for_function(
        "saved.places['02_inspector'] == 'whose-egg' && saved.exercises['random-host']"
    )

    second.goto(f"{other}first_cases.html")
    expect(step(second)).to_contain_text("One of these cards is my secret.")


def test_where_storage_is_denied_it_says_so_and_offers_the_file(visit, host, published_files):
    host.python_may_come.clear()
    deny = """for (const name of ["localStorage", "sessionStorage", "caches"])
      Object.defineProperty(window, name, {get() { throw new DOMException("Denied"); }})"""
    site = host.put(published_files)
    page = visit(f"{site}first_cases.html", before=lambda it: it.add_init_script(deny))
    tap(page, "cow")
    page.get_by_role("link", name="Inspektor Nase").click()
    page.get_by_role("link", name="The first cases").click()
    expect(step(page)).to_contain_text("One more")
    expect(page.locator("#unsaved")).to_contain_text("not keeping your progress")
    with page.expect_download() as download:
        page.locator("#unsaved").get_by_role("button", name="Download my progress").click()
    progress = read_progress(download.value.path().read_bytes(), "download")
    assert progress.places["taps/an-obvious-clue"] == "cow"


@pytest.mark.parametrize("cause", ["from a disk", "block WebAssembly", "could not be loaded"])
def test_without_python_it_says_why_and_offers_what_works(visit, host, published_files, cause):
    site = host.put({it: each for it, each in published_files.items() if "python.bin" not in it})
    if cause == "from a disk":
        site = f"{(host.folder / PATH).as_uri()}/"
    elif cause == "block WebAssembly":
        host.extra_headers["content-security-policy"] = "script-src 'self' 'unsafe-inline' blob:"
    page = visit(f"{site}index.html", PHONE)
    expect(page.locator("#trouble")).to_contain_text(cause)
    page.get_by_role("link", name="Start", exact=True).click()
    tap(page, "cow", "umbrella")
    expect(step(page)).to_contain_text("Case solved!")
    page.goto(f"{site}02_inspector.html#{ASKED}")
    answer_rightly(page)
    expect(step(page)).to_contain_text("This needs Python")
    assert clipped(page, "body") == serious_faults(page, "body") == []
    page.get_by_role("link", name="The story, with a game").click()
    expect(page.locator(".nase-card").first).to_be_visible()
