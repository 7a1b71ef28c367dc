"""A course's folder: `nase course new`, `nase course check`, and what they read."""

import json

import pytest

from nase_edu import course
from nase_edu.support.errors import BadInput
from nase_edu.teaching.courses.course_file import load_course
from tests.app.support import HEAD, NUMBER, write_course
from tests.lessons.reading import run_notebook
from tests.ours import COURSE
from tests.panels.moves import move
from tests.support import EXAMPLES, ROOT, nase

EXAMPLE = (EXAMPLES / "course" / "course.toml").read_text("utf-8")


def contents(*folder):
    result = nase("course", "check", *folder, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_a_new_course_works_here_and_in_marimo_and_is_never_overwritten(
    tmp_path, monkeypatch, home
):
    assert nase("course", "new", tmp_path / "mine").returncode == 0
    found = contents(tmp_path / "mine")
    assert [each["kind"] for each in found["exercises"]] == ["bayes", "number", "choice"]
    assert len(found["lessons"]) == 1 and found["exercises"][0]["answer"] == "2/3"
    assert "Answer: 2/3" in nase("course", "check", tmp_path / "mine").stdout
    assert "already has course.toml" in nase("course", "new", tmp_path / "mine").stderr

    monkeypatch.chdir(tmp_path / "mine")
    *_, crumbs, _, _ = run_notebook(tmp_path / "mine" / "first_lesson.py")[0]
    move(crumbs, "answer", key=crumbs.view["key"], value="67%")
    (saved,) = home.rglob("progress.json")
    assert saved.parent.name == load_course(".").id and course.mark("crumbs", "2/3").right


def test_ours_is_read_like_any_other(tmp_path):
    found = contents()
    assert [each["id"] for each in found["lessons"]] == [each.name for each in COURSE.lessons]
    assert {each["id"] for each in found["exercises"]} >= {"head-start", "no-reply", "trick-shot"}
    for path in (ROOT / "notebooks").glob("*.*"):
        (tmp_path / path.name).write_bytes(path.read_bytes())
    copy = load_course(tmp_path)
    assert copy.id and [each.label for each in copy.route] == [each.label for each in COURSE.route]


def test_the_example_takes_two_of_ours_and_ends_with_its_own():
    found = contents(EXAMPLES / "course")
    assert [each["id"] for each in found["lessons"]] == [
        "03_hundred_cases",
        "04_unchosen_die",
        "exercises",
    ]
    late = next(each for each in found["exercises"] if each["id"] == "late-bus")
    assert (late["kind"], late["lesson"], late["answer"]) == ("bayes", "exercises", "4/7")
    assert {"name": "You forgot the head start", "value": "2/3"} in late["mistakes"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_an_editor_saves_it(tmp_path, encoding):
    pasted = EXAMPLE.replace("\n", "\r\n").replace(" = ", " =\xa0")
    (tmp_path / "course.toml").write_bytes(pasted.encode(encoding))
    assert contents(tmp_path) == contents(EXAMPLES / "course")


def test_an_id_like_one_of_ours_is_another_exercise(tmp_path):
    toml = 'lessons = ["nase/08_other_inspectors"]\n' + NUMBER.format("monty-hall")
    answers = {
        each["id"]: each["answer"] for each in contents(write_course(tmp_path, toml))["exercises"]
    }
    assert (answers["monty-hall"], answers["nase/monty-hall"]) == ("7", "2/3")


def test_every_mistake_is_listed_once_with_its_file_and_place(tmp_path):
    toml = (
        'titel = "x"\n'
        + NUMBER.format("a").replace("7", '"seven or so or 8"')
        + NUMBER.format("b") * 2
    )
    cells = ["course.ask('a')", "course.ask('bb')", "1 / 0", "mo.ui.slider(1, 2)"]
    cells += [
        r"mo.md(r'![x](gone.png) $\frac{1}{$')",
        "course.predict('k', '?', {'A': 'a'}, then=lambda: [][0])",
    ]
    result = nase("course", "check", write_course(tmp_path, toml, *cells))
    expected = [
        "course.toml, line 5, exercise 1 (“a”): “answer” has",
        "course.toml, line 17, exercise 3 (“b”): exercise 2 has this id already",
        "course.toml: “titel” is not a key here. Did you mean “title”?",
        "mine.py, line 17: There is no exercise called 'bb'",
        "mine.py, line 22: ZeroDivisionError",
        "mine.py, line 27: mo.ui.slider works only in marimo’s own page. Use course.explore with",
        "mine.py, line 32: the mathematics “\\frac{1}{” cannot be typeset",
        "mine.py, line 32: there is no picture “gone.png”",
        "mine.py, line 37: IndexError",
    ]
    assert result.returncode == 2 and not result.stdout
    for line, wanted in zip(result.stderr.splitlines(), expected, strict=True):
        assert wanted in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", '“format” must be "nase-course/1"'),
        (HEAD, "no [[exercise]] either"),
        (HEAD.replace("/1", "/2"), "Update nase-edu"),
        (
            HEAD.replace('"Mine"', "“Mine”"),
            "column 9: Invalid value, in: title = “Mine”. Use straight",
        ),
        (EXAMPLE.replace('"10%" }', "10% }"), "Put such a number in quotes"),
        (HEAD + 'id = "$\\sqrt 2$"', "backslash"),
        (HEAD + "x = '$P(A')$'", "three single quotes"),
        (HEAD + "x = False", "small letters"),
        (EXAMPLE.replace('[[exercise]]\nid = "two', 'id = "two'), "[[exercise]] line missing"),
        (HEAD + "x = " + "[" * 100_000, "not TOML"),
        (HEAD + 'lessons = ["gone"]', "there is no gone.py beside it"),
        (HEAD + 'lessons = ["06_bits"]', "write “nase/06_bits”"),
        (HEAD + 'lessons = ["nase/09"]', "Choose from: nase/01_play"),
        (HEAD + 'lessons = ["../up"]', "must lie beside"),
        (HEAD + 'lessons = ["nase/06_bits", "nase/06_bits.py"]', "another page is called"),
        (HEAD + NUMBER.format("a") + 'lessons = ["x"]', "move “lessons” above"),
        (HEAD + NUMBER.format("a").replace("[[exercise]]", "[exercise]"), "double brackets"),
        (HEAD + NUMBER.format("a") * 1001, "limit of 1,000"),
    ],
    ids=range(18),
)
@pytest.mark.parametrize(
    "command", ["course check", "--no-browser --course", "kit out --course", "class --course"]
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause, command):
    (tmp_path / "course.toml").write_text(text, "utf-8")
    result = nase(*command.split(), tmp_path, cwd=tmp_path)
    assert result.returncode == 2 and cause in result.stderr and "course.toml" in result.stderr


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("mo.md('one')\nmo.md('two')", "line 12: this will not be seen"),
        ("return mo.md('one')", "line 12: this will not be seen"),
        (r"mo.md('$\frac{1}{2}$')", "line 11: this text has lost a backslash"),
        (
            "course.explore(lambda p: 1 / (2 - p), p=course.slider('p', range(3)))",
            "line 12: ZeroDiv",
        ),
        ("course.explore(str, n=course.slider('n', 1, 10))", "line 12: Give a slider its values"),
    ],
)
def test_a_slip_in_a_lesson_is_found(tmp_path, cell, cause):
    assert f"mine.py, {cause}" in nase("course", "check", write_course(tmp_path, "", cell)).stderr


@pytest.mark.parametrize("pasted", ["mo.md('hi')", "def _():\n    mo.md('hi')"])
def test_a_line_pasted_outside_the_cells_is_found(tmp_path, pasted):
    write_course(tmp_path, "", "1")
    with (tmp_path / "mine.py").open("a", encoding="utf-8") as file:
        file.write(pasted)
    assert "mine.py, line 14: this is in no cell" in nase("course", "check", tmp_path).stderr


def test_a_folder_with_no_course_says_how_to_start_one(tmp_path):
    assert "nase course new" in nase("course", "check", tmp_path).stderr


def test_a_step_ends_with_its_task_or_before_a_heading(tmp_path):
    cells = [
        "mo.md('# Title')",
        "mo.md('## One')",
        "x = 1",
        "mo.md('## Two')",
        "course.ask('a')",
        "y = 2",
    ]
    cells += [
        "course.predict('guess', '?', {})",
        "mo.md('```\\n# code\\n```')",
        "mo.md('more')",
        "mo.md('---')",
    ]
    (lesson,) = load_course(write_course(tmp_path, NUMBER.format("a"), *cells)).lessons
    steps = [(step.id, len(step.cells)) for step in lesson.steps]
    assert steps == [("step.1", 4), ("a", 2), ("guess", 2), ("step.4", 2), ("step.5", 1)]
    assert lesson.label == "1. Title"


def test_a_start_has_no_number_and_follows_the_check_before(tmp_path):
    (tmp_path / "course.toml").write_text(
        'format = "nase-course/1"\ntitle = "Mine"\nbefore = "nase/check_before"\n'
        'start = "nase/02_inspector"\nlessons = ["nase/03_hundred_cases"]\n'
    )
    course = load_course(tmp_path)
    assert course.route == [course.before, course.start, *course.lessons]
    assert (course.start.name, course.start.number) == ("02_inspector", 0)
    assert course.after_page("02_inspector").number == 1


STORY = """
[[exercise]]
id = "rain"
title = "Rain"
kind = "bayes"
outside = true
question = "It rains on {wet.prior} of days."
seen = "it is grey"
ask = "wet"
stories.wet = { prior = ["20%", "40%"], chance = "90%" }
stories.dry = { chance = "10%" }
"""
SKILL = """
[[skill]]
id = "weather"
name = "Read the sky"
lesson = "nase/03_hundred_cases"
exercises = ["rain", "head-start"]
"""
OWN_SKILL = HEAD + 'lessons = ["nase/03_hundred_cases"]\ninclude = "more.toml"\n' + SKILL


def with_skill(folder, toml=OWN_SKILL, more=STORY):
    (folder / "course.toml").write_text(toml, "utf-8")
    (folder / "more.toml").write_text(more, "utf-8")
    return folder


def test_a_skill_of_ones_own_takes_exercises_from_another_file(tmp_path):
    found = contents(with_skill(tmp_path))
    assert [each["id"] for each in found["lessons"]] == ["03_hundred_cases"]
    assert [each["exercises"] for each in found["skills"]] == [["rain", "head-start"]]
    assert load_course(tmp_path).skills[0].exercises == ("own/rain", "head-start")
    report = nase("course", "check", tmp_path).stdout
    assert "Answer: 9/13" in report.split("In practice and review only")[1]
    assert "Skill: Read the sky" in report


def test_a_course_that_names_no_skills_has_those_of_the_lessons_it_takes(tmp_path):
    ids = [skill.id for skill in load_course(EXAMPLES / "course").skills]
    assert ids == ["count", "base-rate", "silence", "chooser"]
    none = OWN_SKILL.replace(SKILL, "skill = []")
    assert not load_course(with_skill(tmp_path, none)).skills


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"rain", ', '"rainn", ', "skill 1 (“weather”): “exercises” has “rainn”. There is no"),
        ('"rain", ', "", "nobody could earn this skill"),
        ("outside = true", "", "nobody could earn this skill"),
        ('"rain", ', '"rain", "rain", ', "has “rain” twice"),
        ('["rain", "head-start"]', "[]", "“exercises” is empty"),
        ('name = "Read the sky"', "", "“name” is missing"),
        ('lesson = "nase/03', 'lesson = "04', "Choose from: 03_hundred_cases"),
        ("[[skill]]", "[skill]", "double brackets"),
        (SKILL, SKILL * 2, "skill 2 (“weather”): skill 1 has this id already"),
        (SKILL, SKILL + STORY, "exercise 1 of course.toml has this id already"),
        ('"90%"', '"190%"', "more.toml, line 2, exercise 1 (“rain”): “stories.wet.chance”"),
        ('"90%"', "90%", "more.toml, line 10"),
        ("[[exercise]]", 'title = "x"\n[[exercise]]', "more.toml: “title” is not a key here"),
        ('"more.toml"', '["more.toml", "gone.toml"]', "there is no such file"),
        ('"more.toml"', '["more.toml", "../more.toml"]', "must lie beside course.toml"),
        ('"more.toml"', '["more.toml", "course.toml"]', "read already"),
    ],
    ids=range(16),
)
def test_a_mistake_in_a_skill_or_an_included_file_is_named_once(tmp_path, old, new, cause):
    with_skill(tmp_path, OWN_SKILL.replace(old, new), STORY.replace(old, new))
    result = nase("course", "check", tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2 and cause in line


def test_essentials_must_be_asked_by_their_lesson(tmp_path):
    given = 'lessons = ["nase/02_inspector"]\n[lesson.02_inspector]\nessentials = ["no-reply"]'
    with pytest.raises(BadInput, match=r"essentials.* has “no-reply”, which that lesson does not"):
        load_course(write_course(tmp_path, given))
