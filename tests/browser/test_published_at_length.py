"""The published course in Firefox and WebKit, and worked from end to end. `run.py matrix` runs it.

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and actionlint.
"""

import json
import shutil
import subprocess
from collections import deque

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.browser.session import BrowserPlayer
from nase_edu.panels.lesson.beat import Beat
from nase_edu.publishing import site_files
from nase_edu.teaching.courses.course_file import our_course
from tests.browser import engines
from tests.browser.published import follow, kept_for_offline, ready, static_host, stored_progress
from tests.browser.support import settled
from tests.browser.table import find_table, play_round
from tests.browser.test_checks import enter, form_of, press, tick
from tests.publishing.test_publishing import panels_of
from tests.support import ROOT

pytestmark = pytest.mark.matrix

HELPERS = """
const until = async (look) => {
  for (let tries = 0; tries < 3000; tries++) {
    const found = typeof look === "string" ? document.querySelector(look) : look();
    if (found) return found;
    if (document.documentElement.dataset.python === "failed") break;
    await new Promise((later) => setTimeout(later, 100));
  }
  throw new Error(`Never: ${look} ${document.body.innerText.slice(0, 1500)}`);
};
const idle = () => until(() => !document.querySelector("[data-busy]"));
const press = async (selector) => ((await until(selector)).click(), await new Promise(setTimeout), idle());
const named = (words) => () => [...document.querySelectorAll("button")].find((it) => it.textContent.includes(words) && !it.ariaDisabled);
const follow = (href) => document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
"""  # noqa: E501
SCENES = """
await press('.current .nase-card[data-name="cow"]');
await press('.current .nase-card[data-name="umbrella"]');
await until(() => document.querySelector(".current").innerText.includes("Case solved!"));
await until("html[data-python=ready]");
window.same = true;
follow(LESSON);
(await until(`[data-step="${ITEM}"].current input[name=answer]`)).value = RIGHT;
document.querySelector(".current form").requestSubmit();
await until(".current .nase-verdict.nase-right");
follow("play.html");
await until(".nase-switches");
while (document.querySelector("button.nase-card")) await press("button.nase-card");
await press(named("Show the numbers"));
await until(".nase-look-back .nase-live svg");
await until("html[data-offline=ready]");
return window.same;
"""


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def right_answer(item):
    return next(each.label for each in item.options if each.right)


@pytest.mark.parametrize(
    "engine",
    [
        pytest.param(engines.firefox, marks=needs("firefox-esr")),
        pytest.param(engines.webkit, marks=needs("WebKitWebDriver")),
    ],
)
def test_a_first_case_a_lesson_and_the_table(engine, published_files, tmp_path):
    course = our_course()
    lesson = course.pages["04_unchosen_die"]
    item = course.recipe("paw-passed-over").exercise()
    given = [f"{lesson.name}.html#{item.id}", item.id, right_answer(item)]
    (tmp_path / "profile").mkdir()
    with static_host(tmp_path / "host") as host, engine(tmp_path / "profile") as browser:

        def run(script):
            start = f"const [LESSON, ITEM, RIGHT] = {json.dumps(given)};"
            return browser.run(f"(async () => {{ {HELPERS} {start} {script} }})()")

        site = host.put(published_files)
        browser.go(f"{site}first_cases.html")
        assert run(SCENES) is True
        host.reachable = False
        browser.go(f"{site}lab.html")
        told = run("return (await until('.nase-live svg')).ariaLabel")
        assert told.startswith("Points scored")
        run("await until('html[data-python=ready]'); follow(LESSON)")
        assert run("return Boolean(await until('.current .nase-verdict.nase-right'))") is True


def way_through(beat):
    """The fewest taps that finish it, with what was to be picked for each."""
    ways, seen = deque([[]]), set()
    while not (moment := beat.moment_after([tap for _, tap in ways[0]])).done:
        way = ways.popleft()
        if (view := json.dumps(moment.view())) not in seen:
            seen.add(view)
            if moment.pick == "chips":
                ways.append(way + [("chip", moment.cards[0])] * 9 + [("bet", moment.cards[0])])
            else:
                # A crowd can be searched in too many orders, so a button comes before a picture.
                things = () if moment.buttons and not moment.pick else moment.choices
                kinds = dict.fromkeys(things, "thing") | dict.fromkeys(moment.buttons, "")
                ways.extend([*way, (kind, tap)] for tap, kind in kinds.items())
    return ways[0]


def answer(sheet, item):
    if item.kind == "choice":
        sheet.get_by_role("radio", name=right_answer(item), exact=True).check()
    else:
        sheet.locator("input[name=answer]").fill(right_answer(item))
    sheet.locator("form:has([name=answer]) .nase-primary").click()
    settled(sheet)


def work_lesson(page, course, lesson):
    solved = set()
    beats = [each for each in panels_of(BrowserPlayer, lesson) if isinstance(each, Beat)]
    follow(page, f"{lesson.name}.html#all")
    expect(page.locator("#steps > section:empty, .waits")).to_have_count(0)
    for beat, drawn in zip(beats, page.locator(".nase-beat").all(), strict=True):
        for kind, tap in way_through(beat):
            thing = drawn.locator(f'button:is([data-name="{tap}"], [data-tap="{tap}"])')
            (thing if kind else drawn.get_by_role("button", name=tap, exact=True)).click()
            if kind == "bet":
                drawn.locator(".nase-action").first.click()
            settled(drawn)
        expect(drawn.locator(".nase-again")).to_be_visible()
    for asking in page.locator(".nase:has(.nase-predict > .nase-row)").all():
        asking.locator(".nase-predict > .nase-row button").first.click()
        expect(asking.locator(".nase-predict > .nase-reply")).not_to_be_empty()
    for item in course.exercises(lesson):
        sheet = page.locator(f'[data-step="{item.id.removeprefix("nase/")}"] .nase-question')
        if f'"{item.id}", help="worked"' in lesson.path.read_text("utf-8"):  # it is only read
            while (onward := sheet.get_by_role("button", name="Next step")).count():
                onward.press("Enter")
                settled(sheet)
            expect(sheet).to_contain_text("Worked solution")
            continue
        answer(sheet, item)
        solved.add(item.id)
        expect(sheet.locator(".nase-verdict.nase-right").first).to_be_visible()
    expect(page.locator(".failure, .nase-problem:visible")).to_have_count(0)
    return solved


def work_check(sheet):
    press(sheet, "Start")
    for number, item in enumerate(form := form_of(sheet), 1):
        for part in item.parts:
            tick(sheet, part.right.label)
        press(sheet, "Next" if number < len(form) else "Look over my answers")
    press(sheet, "Hand in")
    expect(sheet).to_contain_text(f"You got {len(form)} of {len(form)}.")


def work_course(page):
    """Returns the ids of the exercises that it solved."""
    course, solved = our_course(), set()
    for lesson in course.route:
        if lesson in (course.before, course.after):
            follow(page, f"{lesson.name}.html")
            enter(page, "Ada", *["Yes, that is me"] * (lesson is course.after))
            work_check(page.locator(".nase-check"))
        else:
            solved |= work_lesson(page, course, lesson)
    follow(page, "play.html")
    play_round(find_table(page))
    return solved


@pytest.mark.parametrize("offline", [False, True])
def test_the_whole_course_is_worked_through(visit, published_files, tmp_path, offline):
    with static_host(tmp_path) as host:
        page = ready(visit(host.put(published_files)))
        if offline:
            kept_for_offline(page)
            host.reachable = False
            page.reload()
        workers = ready(page).workers
        solved = work_course(page)
        assert page.workers == workers
        course, progress = our_course(), stored_progress(page)
    assert len(solved) > 3 * len(course.lessons)
    assert {id for id, work in progress["exercises"].items() if work["solved"]} == solved


def test_our_course_is_the_same_bytes_when_built_again(published_files):
    again = site_files(our_course())
    assert [it for it in again | published_files if again.get(it) != published_files.get(it)] == []


@needs("actionlint")
def test_the_workflow_is_sound():
    subprocess.run(["actionlint", *(ROOT / ".github" / "workflows").iterdir()], check=True)
