"""A teacher's own course, published and published again. It has no post or kit, to save time."""

import gzip
import json
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from nase_edu import publishing
from nase_edu.hosts.browser import build
from nase_edu.teaching.courses.course_file import load_course
from tests.app.support import write_course
from tests.browser.published import PATH, kept_for_offline, ready, static_host
from tests.browser.support import serving
from tests.browser.table import cards, find_table
from tests.support import EXAMPLES, NASE, nase

CELLS = [
    "mo.md('# Mine\\n\\nFIRST EDITION ![A dot](dot.svg) </script>')",
    "import helper\nmo.md(f'Twice is {helper.twice(int(open(\"data.csv\").read()))}.')",
    "course.ask(dict(id='seven', title='T', kind='number', question='?', answer=7))",
    "course.play()",
    "course.explore(lambda a, b: open('marks.csv').read() if a and b else f'Found {a} and {b}',"
    " a=course.slider('A', [0, 1]), b=course.slider('B', [0, 1]))",
    "import polars",
]


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Published as on a computer without Node.js."""
    monkeypatch.setattr(build, "compiled", lambda *_: None)
    monkeypatch.setattr(publishing, "post_files", lambda *_: {})
    monkeypatch.setattr(publishing, "kit_pages", lambda *_: {})
    folder = write_course(tmp_path / "mine", "tools = []", *CELLS)
    files = {"helper.py": "def twice(x):\n    return 2 * x\n", "data.csv": "21", "marks.csv": "Ada"}
    files["dot.svg"] = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def test_it_is_played_with_its_deck_and_a_new_version_replaces_the_old_one(visit, mine, tmp_path):
    def publish():
        given = ["--course", mine, "--deck", EXAMPLES / "deck.csv"]
        result = nase("publish", host.folder / PATH, *given)
        assert result.returncode == 0, result.stderr
        assert "  data.csv: opened\n" in result.stdout and "marks.csv" not in result.stdout
        return result.stderr

    with static_host(tmp_path / "host") as host:
        site, told = host.put({"theirs.txt": b"theirs"}), publish()
        assert "Warning: this part will not be shown. mine.py, line" in told and "polars" in told
        page = ready(visit(f"{site}mine.html#all"))
        deck = (EXAMPLES / "deck.csv").read_text("utf-8-sig")
        assert all(card in deck for card in cards(find_table(page)))
        expect(page.locator(".failure")).to_contain_text("It needs polars, which a published")
        expect(page.get_by_text("Twice is 42.")).to_be_visible()
        assert page.get_by_alt_text("A dot").evaluate("img => img.naturalWidth") == 9
        page.get_by_role("slider").nth(0).press("End")
        expect(page.get_by_text("Found 1 and 0")).to_be_visible()
        page.get_by_role("slider").nth(1).press("End")
        expect(page.locator(".nase-problem", has_text="marks.csv")).to_contain_text("under “files”")
        kept_for_offline(page)

        lesson = mine / "mine.py"
        lesson.write_text(lesson.read_text("utf-8").replace("FIRST", "SECOND"), "utf-8")
        publish()
        tab = page.context.new_page()
        tab.goto(f"{site}mine.html#all")
        kept_for_offline(ready(tab))
        expect(tab.get_by_text("SECOND EDITION")).to_be_visible()

        host.reachable = False
        page.get_by_role("textbox").fill("7")
        page.get_by_role("textbox").press("Enter")
        expect(page.locator(".nase-verdict.nase-right")).to_be_visible()
        page.evaluate("setInterval(async () => (window.versions = await caches.keys()), 100)")
        page.wait_for_function("window.versions?.length === 1")
        assert not [path for path in host.folder.rglob("*.html") if b"FIRST E" in path.read_bytes()]
        page.reload()
        expect(page.get_by_text("SECOND EDITION")).to_be_visible()
        expect(ready(page).locator(".nase-verdict.nase-right")).to_be_visible()
        assert (host.folder / PATH / "theirs.txt").read_bytes() == b"theirs"

    command = [*NASE, "class", "--course", mine, "--port", "0", "--no-browser"]
    with serving(command, tmp_path) as server:
        get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert get(f"{server.url}/practise").url.endswith("/course/")
        assert b"SECOND EDITION" in get(f"{server.url}/course/mine.html").read()
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(f"{server.url}/course/theirs.txt")


def test_the_same_input_gives_the_same_bytes_and_no_file_that_is_not_used(mine):
    first, second = (
        publishing.site_files(load_course(mine), scripts=["hello()"], tell=len) for _ in range(2)
    )
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
    assert b"<script>hello()</script>" in first["index.html"]
    (pack,) = (content for name, content in first.items() if name.endswith("course.bin"))
    names = [name for name, _ in json.loads(gzip.decompress(pack).partition(b"\n")[0])]
    own = [name.removeprefix("course/") for name in names if name.startswith("course/")]
    assert own == ["course.toml", "data.csv", "dot.svg", "helper.py", "mine.py"]
    assert not any(str(mine).encode() in each for each in [*first.values(), gzip.decompress(pack)])
