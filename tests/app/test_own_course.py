"""An author's lessons in the app: how their cells run, and what becomes of their outputs."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from nase_edu import course
from tests.app.support import NUMBER, answer_to, app_client, panels_on, steps_on, write_course
from tests.lessons.reading import run_notebook, words


def shown(folder, *cells, toml=""):
    """Each step's HTML."""
    with (
        app_client(write_course(folder, toml, *cells)) as client,
        client.websocket_connect("/mine/") as socket,
    ):
        return [
            "".join(block.get("html") or block["parts"]["view"]["html"] for block in blocks)
            for blocks in steps_on(socket).values()
        ]


def test_cells_run_as_they_do_in_marimo(tmp_path):
    cells = ["f'{late} {mine()} {[n for n in range(2)]}'", "_own = 1\ndef mine():\n    return _own"]
    cells += [
        "_own = 2\nlate = [n + _own for n in range(2)]",
        "mo.stop(True, 'halt')\nunset = 1",
        "unset",
    ]
    assert words(shown(tmp_path, *cells)[0]) == "[2, 3] 1 [0, 1] halt"
    write_course(tmp_path, "", *cells[:3])
    assert "[2, 3] 1 [0, 1]" in run_notebook(tmp_path / "mine.py")[0]


def test_setup_functions_and_classes_are_cells_too(tmp_path):
    write_course(tmp_path, "", "Box(double(math.floor(2.5))).size")
    more = """
with app.setup:
    import math
    from dataclasses import dataclass

@app.function
def double(n):
    return 2 * n

@app.class_definition
@dataclass
class Box:
    size: int

@app.cell(disabled=True)
def _():
    1 / 0
"""
    with (tmp_path / "mine.py").open("a", encoding="utf-8") as file:
        file.write(more)
    with app_client(tmp_path) as client, client.websocket_connect("/mine/") as socket:
        ((block,),) = steps_on(socket).values()
    assert block["parts"]["view"]["html"] == "<p>4</p>"


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        (
            "x = 1\nint('<b>')",
            "mine.py, line 18: ValueError: invalid literal for int() with base 10: '<b>'",
        ),
        ("raise SystemExit", "mine.py, line 17: SystemExit"),
        ("import nowhere", "line 17: ModuleNotFoundError"),
        ("await x", "line 17: SyntaxError"),
        ("mo.ui.dropdown([1])", "Use course.explore with course.choice."),
        ("mo.mermaid('a')", "mo.mermaid works only in marimo’s own page"),
        ("course.ask(dict(id='a'))", "line 17: The exercise: “title” is missing"),
        ("course.explore(lambda: {}[1])", "line 17: KeyError"),
        ("course = 1", "“course” is also set in the cell at line 5"),
    ],
)
def test_a_cell_that_fails_spoils_only_its_step(tmp_path, cell, told):
    first, second = shown(tmp_path, "mo.md('## One')", cell, "mo.md('## Two')")
    assert told in words(first) and "<b>" not in first and words(second) == "Two"


def test_a_cell_that_needs_a_failed_one_points_at_the_cause(tmp_path):
    steps = shown(tmp_path, "x = 1 / 0", "x", "mo.md('## Two')", "x + 1", "a = b", "b = a")
    assert [step.count("line 12: ZeroDivisionError") for step in steps] == [1, 1]
    assert "each need a name from the other" in steps[1]


def test_a_file_that_is_not_python_names_its_line(tmp_path):
    assert "mine.py, line 12: SyntaxError" in shown(tmp_path, "x = = 1")[0]


def test_what_an_author_would_expect_is_shown(tmp_path):
    cells = [r"mo.md(r'**Bold** $\frac{1}{2}$ and \(x\) for $5 or $10')", "'<i>plain</i>'"]
    cells += ["import polars as pl\nframe = pl.DataFrame({'n': [41]})\nframe"]
    cells += ["import altair as alt\nmo.vstack([alt.Chart(frame).mark_bar(), course.ask('a')])"]
    (html,) = shown(tmp_path, *cells, toml=NUMBER.format("a"))
    assert html.count("<math") == 2 and "<mfrac>" in html and "for $5 or $10" in html
    assert "<strong>Bold" in html and "&lt;i&gt;plain" in html and ">41</th>" in html
    assert "data-chart=" in html and html.endswith("<p>?</p>")


def test_the_text_of_course_toml_stays_text(tmp_path):
    text = r"<img src=x> **a** {{7*7}} {0.__class__} $\href{javascript:x}{y}\text{<script>}$"
    toml = NUMBER.format("a").replace('"?"', f"'{text}'")
    (html,) = shown(tmp_path, "course.ask('a')", toml=toml)
    assert "&lt;img src=x&gt; **a** {{7*7}} {0.__class__} <math" in html
    assert "javascript" not in html and "<script" not in html


def test_only_pictures_are_served_from_the_folder(tmp_path):
    folder = write_course(tmp_path / "course", "", "1")
    for path in (folder / "public" / "a b.png", tmp_path / "private.png"):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"picture")
    with app_client(folder) as client:
        assert client.get("/mine/public/a b.png").content == b"picture"
        for name in (
            "course.toml",
            "mine.py",
            "%2e%2e/private.png",
            f"{tmp_path}/private.png",
            "%00.png",
        ):
            assert client.get(f"/mine/{name}").status_code == 404


def test_edits_show_on_reload_and_a_broken_one_says_why(tmp_path):
    with app_client(write_course(tmp_path, "", "mo.md('# Old')")) as client:
        (tmp_path / "course.toml").write_text("title = <b>", "utf-8")
        assert "course.toml, line 1" in client.get("/mine/").text
        write_course(tmp_path, "", "mo.md('# New')")
        assert "<h1>New</h1>" in client.get("/mine/").text
        with client.websocket_connect("/mine/") as socket:
            assert "New" in json.dumps(steps_on(socket))


def test_each_course_keeps_its_own_progress(tmp_path):
    cookies, solved = None, []
    toml = NUMBER.format("monty-hall")
    first, second = (write_course(tmp_path / name, toml) for name in "ab")
    for folder, page in [
        (first, "exercises"),
        (second, "exercises"),
        (None, "08_other_inspectors"),
        (first, "exercises"),
    ]:
        with app_client(folder) as client:
            client.cookies = cookies = cookies or client.cookies
            with client.websocket_connect(f"/{page}/") as socket:
                sheet = next(
                    each
                    for each in panels_on(socket)
                    if "monty-hall" in each["parts"]["view"].get("key", "")
                )
                solved.append(sheet["parts"]["done"])
                answer_to(
                    socket, sheet, kind="answer", key=sheet["parts"]["view"]["key"], value="7"
                )
    assert solved == [False, False, False, True]


def test_readers_share_no_names_and_wait_for_no_lock(tmp_path, monkeypatch):
    (tmp_path / "meeting.py").write_text(
        "import threading\nboth = threading.Barrier(2, timeout=60)", "utf-8"
    )
    monkeypatch.syspath_prepend(tmp_path)
    write_course(
        tmp_path, "", "import meeting\nmine = [meeting.both.wait()]\nmeeting.both.wait()\nstr(mine)"
    )

    def read(_):
        with client.websocket_connect("/mine/") as socket:
            return panels_on(socket)[0]["parts"]["view"]["html"]

    with app_client(tmp_path) as client, ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(read, range(2))) == ["<p>[0]</p>", "<p>[1]</p>"]


def test_a_python_task_has_its_authors_cases():
    task = {"id": "t", "title": "Shout", "question": "Return `word` in capitals."}
    task |= {"cases": [("a", "A"), ("bc", "BC")], "mistakes": {"a": "Nothing changed."}}
    replies = [
        course.check_code(task, each).view["verdict"]["reply"]
        for each in (str, str.title, str.upper)
    ]
    assert [words(each)[:16] for each in replies] == [
        "Nothing changed.",
        "Not yet. title('",
        "That’s right! It",
    ]
