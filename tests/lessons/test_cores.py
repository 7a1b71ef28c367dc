"""What holds for the core of every lesson, and for the first cases."""

import ast
import re
from functools import cache

import pytest

from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.lesson import read_lesson, with_lasting_ids
from tests.app.support import marimo_file, write_course
from tests.ours import COURSE
from tools.minutes import SECONDS, WORDS_A_MINUTE, core_of, table

NAMES = [each.name for each in COURSE.taught]
MOVED_OUT = re.compile(
    r"sharpness|exponent|to the power|\^|\d[⁰¹²³⁴-⁹]|Bayes table|logarithm|\blog(\b|₂|2)", re.I
)


@cache
def core(name):
    return core_of(COURSE, COURSE.pages[name])


@pytest.mark.parametrize("name", NAMES)
def test_a_core_fits_its_time(name):
    assert core(name).minutes <= (20 if name == COURSE.start.name else 15), table([core(name)])


@pytest.mark.parametrize("name", NAMES)
def test_a_core_uses_nothing_that_was_moved_out(name):
    """Its cells are read too, for the replies that the estimate's learner never sees."""
    cells = [cell for step in COURSE.pages[name].core for cell in step.cells]
    assert [text for text in core(name).texts + written(cells) if MOVED_OUT.search(text)] == []
    assert not any(called == "bayes_table" for cell in cells for called, _ in cell.calls)


def written(cells):
    shown = [cell for cell in cells if cell.output]
    nodes = (
        node for cell in shown for top in (*cell.statements, cell.output) for node in ast.walk(top)
    )
    return [
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


@pytest.mark.parametrize(
    ("between", "core", "steps"),
    [
        (["course.going_further()", 'mo.md("## Für Schnelle")'], 2, 3),
        (["course.going_further()"], 2, 3),
        (['course.going_further()\nmo.md("## Extras")'], 2, 3),
        (['mo.md("## Going further")'], 2, 3),  # as lessons were written before the call
        (['mo.md("## Going further")', "course.going_further()"], 3, 4),
        (['mo.md("## Extras")'], 3, 3),
    ],
)
def test_a_core_ends_at_the_call_whatever_the_heading_says(tmp_path, between, core, steps):
    cells = ['course.ask("half-marks")', 'mo.md("The end.")', *between, 'course.ask("too-sure")']
    course = load_course(write_course(tmp_path, "", *cells))
    (lesson,) = course.lessons
    assert (len(lesson.core), len(lesson.steps)) == (core, steps)
    assert ("too-sure" in course.to_solve(lesson)) == (core == steps)


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_rewording_one_of_ours_changes_no_step(lesson):
    source = lesson.path.read_text("utf-8").replace("Going further", "For the keen")
    reworded = with_lasting_ids(read_lesson(source, lesson.path))
    assert [step.id for step in reworded.steps] == [step.id for step in lesson.steps]
    assert len(reworded.core) == len(lesson.core) < len(lesson.steps)


def test_the_estimate_of_a_small_lesson_by_hand(tmp_path):
    write_course(tmp_path / "mine", 'lessons = ["small"]')
    cells = (
        "import marimo as mo\nfrom nase_edu import course",
        'mo.md("One two **three** — 4.")',
        'course.predict("p", "Five six?", {"Seven": "No.", "Eight": "Nine, ten."})',
        "course.going_further()",
        'course.case("clear")',
    )
    (tmp_path / "mine" / "small.py").write_text(marimo_file(*cells), "utf-8")
    course = load_course(tmp_path / "mine")
    small = core_of(course, course.lessons[0])
    assert (small.steps, small.words, small.doings) == (1, 10, ["beat"])
    assert small.minutes == pytest.approx(10 / WORDS_A_MINUTE + SECONDS["beat"] / 60)
