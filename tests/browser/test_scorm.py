"""A SCORM package in a learning platform, which npm's scorm-again plays with Moodle's habits."""

import io
import json
import tarfile
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.browser.packs import unzipped
from nase_edu.hosts.browser.runtime import Package, obtain
from nase_edu.hosts.browser.scorm import LAUNCH
from nase_edu.hosts.browser.suspend import counted, packed, required, unpacked
from nase_edu.teaching.learners.progress import Progress, Work
from nase_edu.teaching.learners.progress_file import progress_bytes
from tests.browser.published import SLOW, static_host
from tests.browser.support import PHONE
from tests.homework.whole_course import whole_course
from tests.ours import COURSE
from tests.shared import built_once
from tests.slow_parts import slow_parts_shared
from tests.support import nase

SCORM_AGAIN = Package(
    "scorm-again",
    "3.4.3",
    "scorm-again-3.4.3.tgz",
    "f182724b4614c34a616a92d7e4d8967392013c5fae74116db98a5c5a11db5edb",
)
# scorm-again refuses what the standard forbids. The rest is as in Moodle's mod/scorm/request.js and
# datamodels/scorm_12.js: a commit sends only what has changed since the last, and says "true" even
# if it is lost; a score is compared as a number; and finishing with no status means "completed".
# `kept` is what has reached the server.
PLATFORM = """<!doctype html><script src="scorm12.js"></script><body style="margin:0"><script>
const NAMES = ["suspend_data", "core.lesson_status", "core.exit", "core.session_time",
  "core.score.raw", "core.score.min", "core.score.max"];
function launch(given, address, believed = {}) {
  window.API = new Scorm12API({ logLevel: 5 });
  Object.assign(window, { refused: [], down: false, kept: {} });
  const held = { "core.lesson_status": "not attempted", ...given, ...believed };
  for (const name of NAMES) if (name in given) kept[name] = given[name];
  const flat = Object.entries(held).map(([name, value]) => [`cmi.${name}`, value]);
  API.loadFromFlattenedJSON(Object.fromEntries(flat));
  const sent = { ...held };
  function store() {
    for (const name of NAMES.filter((name) => held[name] !== sent[name])) {
      sent[name] = held[name];
      if (navigator.onLine && !down) kept[name] = held[name];
    }
  }
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const real = API[name].bind(API);
    API[name] = (key, value) => {
      const result = real(key, value);
      if (API.LMSGetLastError() !== "0") refused.push([name, key, value]);
      if (name === "LMSSetValue") held[key.slice(4)] = /score/.test(key) ? `${+value}` : value;
      if (name === "LMSFinish" && held["core.lesson_status"] === "not attempted") {
        held["core.lesson_status"] = "completed";
      }
      if (["LMSCommit", "LMSFinish"].includes(name)) store();
      return name === "LMSGetValue" && /score/.test(key) ? (held[key.slice(4)] ?? "") : result;
    };
  }
  window.believed = sent;
  const frame = Object.assign(document.createElement("iframe"), { src: address });
  document.body.replaceChildren(Object.assign(frame, { style: "width:100%;height:99vh;border:0" }));
}
</script>"""
SCORE, STATUS = "core.score.raw", "core.lesson_status"
LESSON = COURSE.lessons[1]
ITEM = next(it for it in COURSE.exercises(LESSON)[::-1] if it.core and it.kind != "choice")
COUNTED = sorted(counted(COURSE, *required(COURSE)))


def upload(number, activity=7):
    return f"pluginfile.php/{activity}/mod_scorm/content/{number}"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """The platform's address, and that of the first page in each of two uploads."""

    @slow_parts_shared()
    def publish(folder):
        result = nase("publish", "course.zip", "--scorm", cwd=folder)
        assert result.returncode == 0, result.stderr

    with tarfile.open(fileobj=io.BytesIO(obtain(SCORM_AGAIN, None, print))) as tar:
        script = tar.extractfile("package/dist/scorm12.js").read()
    files = unzipped((built_once("scorm", publish) / "course.zip").read_bytes())
    with static_host(tmp_path_factory.mktemp("scorm")) as host:
        platform = host.put({"index.html": PLATFORM.encode(), "scorm12.js": script}, "platform")
        yield platform, *(host.put(files, upload(number)) + LAUNCH for number in (10, 11))


def launch(page, address, pupil, kept=None, believed=None):
    """Returns the course's own frame, once its Python is up."""
    given = {"core.student_id": pupil, **(kept or {})}
    page.evaluate("given => launch(...given)", [given, address, believed or {}])
    course = page.frame_locator("iframe").frame_locator("iframe")
    course.locator("html[data-python=ready]").wait_for(timeout=SLOW)
    expect(page.frame_locator("iframe").locator("iframe:not([inert])")).to_be_visible()
    return course


def arrives(page, name, value):
    page.wait_for_function("([name, value]) => kept[name] === value", arg=[name, value])


def leave(page):
    page.evaluate(
        """new Promise((onload) =>
          Object.assign(document.querySelector("iframe"), { onload, src: "about:blank" }))"""
    )
    assert page.evaluate("refused") == []
    return page.evaluate("kept")


def open_exercise(course):
    course.locator(f'.nase-journey a[href="{LESSON.name}.html"]').click()
    expect(course.locator("#forward")).to_be_visible()
    course.locator("html").evaluate("(_, step) => location.hash = step", ITEM.id)
    expect(course.locator(".current input[name=answer]")).to_be_visible()


def solve(course):
    course.locator(".current input[name=answer]").fill(str(ITEM.answer))
    course.locator(".current input[name=answer]").press("Enter")
    expect(course.locator(".current").get_by_text("✓ solved")).to_be_visible()


def percent(solved):
    return str(100 * solved // len(COUNTED))


def test_marks_earned_offline_arrive_when_the_connection_returns_and_go_on_elsewhere(visit, school):
    laptop = visit(school[0])
    course = launch(laptop, school[1], "mia")
    expect(course.get_by_role("link", name="Set homework")).to_have_count(0)
    open_exercise(course)
    laptop.wait_for_function("kept.suspend_data")
    assert laptop.evaluate("kept")[STATUS] == "incomplete" and SCORE not in laptop.evaluate("kept")
    laptop.context.set_offline(True)
    solve(course)
    laptop.wait_for_function("API.cmi.core.score.raw")  # the page has tried to send it
    behind = laptop.frame_locator("iframe").get_by_text("has not reached your learning platform")
    expect(behind).to_be_visible()
    assert SCORE not in laptop.evaluate("kept")
    laptop.context.set_offline(False)
    expect(behind).to_have_count(0)
    assert laptop.evaluate("kept")[SCORE] == percent(1)
    kept = leave(laptop)
    assert [kept[f"core.score.{it}"] for it in ("raw", "min", "max")] == [percent(1), "0", "100"]
    assert kept["core.exit"] == "suspend" and kept["core.session_time"] != "00:00:00"

    phone = visit(school[0], PHONE)
    course = launch(phone, school[1], "mia", kept)
    course.locator(f'.nase-journey a[href="{LESSON.name}.html"]').click()
    expect(course.locator(".current input[name=answer]")).to_have_value(str(ITEM.answer))
    course.locator("#casebook").click()
    phone.evaluate("down = true")  # only the platform's own request is lost, and nothing tells
    whole = whole_course()
    wordy = {
        id: replace(it, typed=Random(id).randbytes(20).hex()) for id, it in whole.exercises.items()
    }
    everything = {"name": "all.json", "mimeType": "text/plain"}
    course.get_by_label("Load my progress").set_input_files(
        everything | {"buffer": progress_bytes(replace(whole, exercises=wordy))}
    )
    expect(phone.frame_locator("iframe").get_by_text("has no room for all")).to_be_visible()
    phone.evaluate("down = false")
    arrives(phone, STATUS, "completed")
    kept = leave(phone)
    assert kept[SCORE] == "100" and len(kept["suspend_data"]) <= 4096
    assert unpacked(kept["suspend_data"], COURSE).solved(COURSE.recipes) == len(whole.exercises)


def test_an_unsent_mark_arrives_at_the_next_launch_of_a_new_upload_and_is_nobody_elses(
    visit, school
):
    page = visit(school[0])
    course = launch(page, school[1], "mia")
    open_exercise(course)
    page.evaluate("down = true")
    solve(course)
    page.wait_for_function("name => believed[name]", arg=SCORE)
    kept, believed = leave(page), page.evaluate("believed")
    assert SCORE not in kept

    launch(page, school[2], "sam")
    page.wait_for_function("kept.suspend_data")
    assert SCORE not in leave(page)
    launch(page, school[2], "mia", kept, believed)  # the platform's page was never reloaded
    arrives(page, SCORE, percent(1))


def test_what_earlier_packages_stored_under_each_uploads_address_is_brought_over(visit, school):
    def stored(number, pupil, name, activity=7):
        owner = json.dumps([f"/{upload(number, activity)}/", pupil], separators=(",", ":"))
        return f"nase file {owner} {name}"

    def solved(*numbers):
        progress = Progress({COUNTED[it]: Work(1, solved=True) for it in numbers})
        return progress_bytes(progress).decode()

    others = {stored(9, "sam", "progress.json"): solved(3)}
    others[stored(9, "mia", "progress.json", activity=8)] = solved(3)
    hers = {stored(it, "mia", "progress.json"): solved(at) for at, it in enumerate([9, 10])}
    hers |= {stored(it, "mia", "code/task.py"): f"upload {it}" for it in (9, 10)}
    page = visit(school[0])
    page.evaluate("files => Object.assign(localStorage, files)", hers | others)
    state = packed(Progress({COUNTED[2]: Work(1, solved=True)}), COURSE)
    launch(page, school[2], "mia", {"suspend_data": state, STATUS: "incomplete"})
    arrives(page, SCORE, percent(3))
    files = dict(page.evaluate("Object.entries(localStorage)"))
    assert [text for key, text in files.items() if key.endswith("task.py")] == ["upload 10"]
    assert others.items() <= files.items() and not hers.keys() & files.keys()


def test_a_preview_or_a_review_records_nothing_then_or_later(visit, school):
    page = visit(school[0])
    for mode, before in [("browse", {}), ("review", {STATUS: "completed", SCORE: "90"})]:
        course = launch(page, school[1], "mia", before | {"core.lesson_mode": mode})
        expect(page.frame_locator("iframe").get_by_text("Nothing that you do")).to_be_visible()
        open_exercise(course)
        solve(course)
        assert leave(page) == before
    launch(page, school[1], "mia")
    page.wait_for_function("kept.suspend_data")
    assert SCORE not in leave(page)


def test_with_no_platform_it_says_so_and_still_opens(visit, school):
    page = visit(school[1])
    expect(page.get_by_text("No learning platform was found")).to_be_visible()
    expect(page.frame_locator("iframe").locator(".nase-start")).to_be_visible()
