"""A SCORM package in a learning platform, which is played by npm's scorm-again."""

import io
import tarfile

import pytest
from playwright.sync_api import expect

from nase_edu.hosts.browser.packs import unzipped
from nase_edu.hosts.browser.runtime import Package, obtain
from nase_edu.hosts.browser.scorm import LAUNCH
from nase_edu.hosts.browser.suspend import counted, unpacked
from nase_edu.teaching.progress_file import progress_bytes
from tests.browser.published import SLOW, static_host
from tests.browser.support import PHONE
from tests.homework.whole_course import whole_course
from tests.ours import COURSE
from tests.support import nase

SCORM_AGAIN = Package(
    "scorm-again",
    "3.4.3",
    "scorm-again-3.4.3.tgz",
    "f182724b4614c34a616a92d7e4d8967392013c5fae74116db98a5c5a11db5edb",
)
# It keeps only what was committed, and notes each call that it refuses.
PLATFORM = """<!doctype html><script src="scorm12.js"></script><body style="margin:0"><script>
function launch(cmi, address) {
  window.API = new Scorm12API({ logLevel: 5 });
  Object.assign(window, { refused: [], finished: 0, down: false });
  API.loadFromJSON(cmi, "cmi");
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const real = API[name].bind(API);
    API[name] = (...given) => {
      if (name === "LMSCommit" && down) return "false";
      const result = real(...given);
      if (API.LMSGetLastError() !== "0") refused.push([name, ...given]);
      if (name === "LMSCommit") window.kept = API.renderCMIToJSONObject().cmi;
      finished += name === "LMSFinish";
      return result;
    };
  }
  const frame = Object.assign(document.createElement("iframe"), { src: address });
  document.body.replaceChildren(Object.assign(frame, { style: "width:100%;height:99vh;border:0" }));
}
</script>"""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """The platform's address, and that of the package's first page."""
    folder = tmp_path_factory.mktemp("scorm")
    result = nase("publish", "course.zip", "--scorm", cwd=folder)
    assert result.returncode == 0, result.stderr
    with tarfile.open(fileobj=io.BytesIO(obtain(SCORM_AGAIN, None, print))) as tar:
        script = tar.extractfile("package/dist/scorm12.js").read()
    with static_host(folder) as host:
        platform = host.put({"index.html": PLATFORM.encode(), "scorm12.js": script}, "platform")
        yield platform, host.put(unzipped((folder / "course.zip").read_bytes())) + LAUNCH


def launch(page, school, pupil, kept=None):
    """Returns the course's own frame, once its Python is up and has reported."""
    cmi = {"core": {"student_id": pupil}}
    if kept:
        cmi["suspend_data"] = kept["suspend_data"]
        cmi["core"]["lesson_status"] = kept["core"]["lesson_status"]
    page.evaluate("([cmi, address]) => launch(cmi, address)", [cmi, school[1]])
    page.wait_for_function("window.kept?.core.score.raw", timeout=SLOW)
    expect(page.frame_locator("iframe").locator("iframe:not([inert])")).to_be_visible()
    return page.frame_locator("iframe").frame_locator("iframe")


def leave(page):
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("finished === 1")
    assert page.evaluate("refused") == []
    return page.evaluate("(() => { const last = kept; kept = null; return last })()")


def test_marks_reach_the_platform_and_the_pupil_goes_on_elsewhere(visit, school):
    lesson = COURSE.lessons[2]
    item = next(it for it in COURSE.exercises(lesson)[::-1] if it.core and it.kind != "choice")
    laptop = visit(school[0])
    course = launch(laptop, school, "mia")
    assert laptop.evaluate("[kept.core.lesson_status, kept.core.score.raw]") == ["incomplete", "0"]
    expect(course.get_by_role("link", name="Set homework")).to_have_count(0)
    course.locator(f'.nase-journey a[href="{lesson.name}.html"]').click()
    expect(course.locator("#forward")).to_be_visible()
    course.locator("html").evaluate("(_, step) => location.hash = step", item.id)
    laptop.evaluate("down = true")
    course.locator(".current input[name=answer]").fill(str(item.answer))
    laptop.keyboard.press("Enter")
    expect(course.locator(".current").get_by_text("✓ solved")).to_be_visible()
    expect(laptop.frame_locator("iframe").get_by_text("did not take your latest")).to_be_visible()
    kept = leave(laptop)
    assert kept["core"]["score"]["raw"] == "0"

    launch(laptop, school, "mia", kept)  # which sends what the platform had missed
    kept = leave(laptop)
    assert kept["core"]["score"]["raw"] == str(100 // len(counted(COURSE, *COURSE.lessons)))
    assert kept["core"]["exit"] == "suspend" and kept["core"]["session_time"] != "00:00:00"
    launch(laptop, school, "sam")
    assert leave(laptop)["core"]["score"]["raw"] == "0"

    phone = visit(school[0], PHONE)
    course = launch(phone, school, "mia", kept)
    course.locator(f'.nase-journey a[href="{lesson.name}.html"]').click()
    expect(course.locator(".current input[name=answer]")).to_have_value(str(item.answer))
    course.locator("header > a").click()
    everything = {"name": "all.json", "mimeType": "text/plain"}
    course.get_by_label("Load my progress").set_input_files(
        everything | {"buffer": progress_bytes(whole_course())}
    )
    phone.wait_for_function("kept.core.lesson_status === 'completed'")
    kept = leave(phone)
    assert kept["core"]["score"]["raw"] == "100" and len(kept["suspend_data"]) <= 4096
    assert unpacked(kept["suspend_data"], COURSE).solved(COURSE.recipes) == len(
        whole_course().exercises
    )


def test_with_no_platform_it_says_so_and_still_opens(visit, school):
    page = visit(school[1])
    expect(page.get_by_text("No learning platform was found")).to_be_visible()
    expect(page.frame_locator("iframe").locator(".nase-start")).to_be_visible()
