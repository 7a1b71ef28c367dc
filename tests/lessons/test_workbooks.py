"""The workbooks run, their tasks can be solved, and what their prose claims is so."""

import html
import json
import re
import textwrap
from fractions import Fraction
from functools import cache

import altair as alt
import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from nase_edu import BadInput, course, explain
from nase_edu.figures.lesson.verdict import ShownVerdict
from tests.lessons.reading import run_notebook
from tests.support import ROOT, nase

FOLDER = ROOT / "notebooks" / "workbooks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.py"))


def solved(source):
    """With the solution that the workbook offers in place of its starter."""
    starter = re.search(r"^def (\w+)\(.*\):\n    return \.\.\..*\n", source, re.MULTILINE)
    if block := re.search(r"```python\n(.*?) *```", source, re.DOTALL):
        return source.replace(starter[0], textwrap.dedent(block[1]))
    line = html.unescape(re.search(r"<code>(.*)</code>", source)[1])
    head = starter[0].splitlines()[0]
    return source.replace(starter[0], f"{head}\n    from math import log2\n\n    {line}\n")


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    @cache
    def run(name):
        path = tmp_path_factory.mktemp("solved") / f"{name}.py"
        path.write_text(solved((FOLDER / f"{name}.py").read_text("utf-8")), "utf-8")
        return run_notebook(path)

    return run


@pytest.mark.parametrize("name", NAMES)
def test_the_solution_on_offer_passes_and_no_code_is_hidden(worked, name):
    (verdict,) = [each for each in worked(name)[0] if isinstance(each, ShownVerdict)]
    assert verdict.status == "right", verdict
    source = (FOLDER / f"{name}.py").read_text("utf-8")
    assert source.count("hide_code=True") == source.count("mo.md(") and "Things to try" in source


def test_the_first_workbook_is_short_and_never_blank(worked):
    assert len((FOLDER / "play_and_chart.py").read_text("utf-8").splitlines()) < 100
    assert worked("play_and_chart")[1]["gains"]["bits"].sum() == pytest.approx(2.32, abs=0.03)


def test_in_the_first_workbook_only_the_drop_in_entropy_is_called_bits(worked, tmp_path):
    steps = explain(course.sample_game()).bits
    assert worked("play_and_chart")[1]["gains"]["bits"].equals(steps["bits"].round(2))
    source = (FOLDER / "play_and_chart.py").read_text("utf-8")
    (tmp_path / "other.py").write_text(source.replace('value="bits"', 'value="doublings"'), "utf-8")
    shown, names = run_notebook(tmp_path / "other.py")
    (chart,) = [each for each in shown if isinstance(each, alt.Chart)]
    assert names["gains"]["doublings"].equals(steps["bits_for_target"].round(2))
    assert not re.search("bits|information gain", chart.to_json(), re.IGNORECASE)


@pytest.mark.parametrize("name", NAMES)
def test_no_workbook_calls_doublings_bits(name):
    source = (FOLDER / f"{name}.py").read_text("utf-8")
    assert not re.search(
        r"bits for the|bit doubles|doubling is (one|a|1) bit", source, re.IGNORECASE
    )


def test_the_inference_that_the_reader_builds_is_the_packages(worked):
    names = worked("build_the_inference")[1]
    rabbit, carrot, *_ = names["turned"]["belief"]
    assert names["worst"] < 1e-12 and rabbit / (rabbit + carrot) == pytest.approx(2 / 7)


def test_the_three_measures_are_as_the_prose_says(worked):
    names = worked("information_gain")[1]
    assert names["turns"].height >= 100_000
    assert names["summary"].drop("spread").rows() == [
        ("drop", 0.37, 0.13),
        ("doublings", 0.37, 0.23),
        ("expected", 0.37, 0),
    ]


def test_other_problems_have_their_hand_worked_answers(worked):
    names = worked("your_own_problem")[1]
    assert list(names["wins"].values()) == [Fraction(2, 3), 1, Fraction(1, 2)]
    assert names["bridge"].belief["queen alone"] == Fraction(11, 17)
    blue = names["heard"].filter(word="blue", story="blue square")
    assert (round(blue["model"][0], 2), round(blue["people"][0], 2)) == (0.6, 0.64)


def test_depth_and_wrong_assumptions_are_as_the_prose_says(worked):
    names = worked("thinking_about_thinking")[1]
    depths = {(depth, power): round(score) for depth, power, score in names["depths"].rows()}
    assert [depths[key] for key in [(0, 1), (1, 1), (1, 2), (2, 2)]] == [18, 17, 19, 20]
    scores = {(real, assumed): score for real, assumed, score in names["meetings"].rows()}
    for (real, assumed), score in scores.items():
        cost = scores[real, real] - score
        assert cost >= 0 and (abs(score - 10) < 0.5 if cost and real == "code" else True)
        assert cost < 2 or "code" in (real, assumed)


def nudge(control):
    if isinstance(control, ipywidgets.Dropdown | ipywidgets.ToggleButtons):
        control.index = (control.index + 1) % len(control.options)
    else:
        control.value += 1


@pytest.mark.parametrize(
    ("name", "control", "frame"),
    [
        ("play_and_chart", "measure", "gains"),
        ("build_the_inference", "dice[0]", "turned"),
        ("what_if", "when", "swapped"),
        ("information_gain", "turn", "means.filter(turn=turn.value)"),
        ("your_own_problem", "editor.children[7]", "yours"),
        ("thinking_about_thinking", "depth", "hats"),
    ],
)
def test_in_a_twin_a_control_changes_its_frame(name, control, frame):
    shell = InteractiveShell.instance()
    cells = json.loads((FOLDER / "jupyter" / f"{name}.ipynb").read_bytes())["cells"]
    try:
        with capture_output() as shown:
            for cell in (each for each in cells if each["cell_type"] == "code"):
                source = "".join(cell["source"]).replace("alt.JupyterChart.enable_offline()", "")
                shell.run_cell(source, cell_id=cell["id"]).raise_error()
            before, outputs = shell.ev(frame), len(shown.outputs)
            nudge(shell.ev(control))
        assert not shell.ev(frame).equals(before)
        redrawn = [each.data for each in shown.outputs[outputs:]]
        assert any("vnd.vega" in kind for data in redrawn for kind in data)
        assert "Error" not in str([data.get("text/plain") for data in redrawn])
    finally:
        InteractiveShell.clear_instance()


def test_a_readers_function_is_judged_and_its_slip_named():
    cases, slips = [(3, 8), (0, 1)], {6: "That doubles it."}
    verdicts = [
        course.try_out(f, cases, slips) for f in (lambda n: 2**n, lambda n: 2 * n, lambda n: ...)
    ]
    assert [each.status for each in verdicts] == ["right", "wrong", "unclear"]
    assert verdicts[1].reply.startswith("That doubles it.")
    with pytest.raises(BadInput, match="list of cases"):
        course.try_out(len, [])


def test_an_unknown_workbook_is_refused_with_the_choices():
    result = nase("notebook", "plya")
    assert result.returncode == 2 and "play_and_chart" in result.stderr
