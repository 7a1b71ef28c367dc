"""The debrief's charts are made beforehand, and drawing a debrief needs nothing heavy."""

import json
import re
import subprocess
import sys
from html import unescape

import altair as alt
import pytest

from nase_edu import explain
from nase_edu.charts.drawing import svg_of
from nase_edu.charts.prebuilt import SPECS
from nase_edu.figures.table.round_numbers import round_numbers
from tests.support import EXAMPLES
from tools.make_specs import specs

GAME, DECK = str(EXAMPLES / "game.json"), str(EXAMPLES / "deck.csv")
HEAVY = {"altair", "jsonschema", "narwhals", "polars", "vl_convert"}


def test_the_stored_specs_are_up_to_date():
    stored = {path.name: json.loads(path.read_text("utf-8")) for path in SPECS.iterdir()}
    assert stored == specs(), "Run `python tools/make_specs.py`."


def test_the_specs_hold_no_name_that_altair_made_up():
    assert not re.search(r"data-[0-9a-f]{8}|(param|view)_\w|schema", json.dumps(specs()))


def test_a_filled_chart_is_valid_and_shows_its_numbers():
    game = explain(GAME, deck=DECK)
    round = game.rounds[0]
    texts = list(map(unescape, re.findall(r'data-chart="([^"]*)"></div>', round_numbers(round))))
    for text in texts:
        alt.LayerChart.validate(json.loads(text))
    bits, beliefs, risks = map(svg_of, texts)
    for number, turn in enumerate(round.turns, 1):
        assert f">{number}. {turn.clue}<" in bits and f">{number}. {turn.eliminated}<" in risks
        assert f"{abs(turn.bits['clue']):.2f}<" in bits
    assert f">★ {round.round.target}<" in beliefs


@pytest.mark.parametrize(
    "program",
    [
        "import nase_edu.charts, nase_edu.charts.palette",
        f"""
from nase_edu import explain
from nase_edu.figures.table.round_numbers import round_numbers
from nase_course.pictures.questions import one_round
game = explain({GAME!r}, deck={DECK!r})
round = game.rounds[0]
round_numbers(round), one_round(round.turns[0].position.deck, round.round)""",
    ],
    ids=["the palette", "a debrief"],
)
def test_nothing_heavy_is_imported(program):
    command = [sys.executable, "-c", f"{program}\nimport sys; print(*sys.modules)"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not HEAVY & set(imported)
