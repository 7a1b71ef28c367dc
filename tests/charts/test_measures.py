"""One name, one measure: "bits" and "information gain" mean only the drop in entropy."""

import re

import pytest

from nase_edu import charts
from nase_edu.analysis.explanation import explain_record
from tests.support import played

BITS = re.compile(r"\bbits?\b|information gain", re.IGNORECASE)


@pytest.mark.parametrize("measure", ["bits", "expected_bits", "bits_for_target"])
def test_a_chart_says_bits_only_of_entropy(measure):
    spec = charts.bits(explain_record(played(1)), measure).to_dict()
    bars = next(each["encoding"] for each in spec["layer"] if "order" in each["encoding"])
    assert bars["x"]["field"] == measure
    for words in (spec["title"], spec["description"], bars["x"]["axis"]["title"]):
        assert bool(BITS.search(str(words))) == (measure != "bits_for_target")
    tips = {tip["field"]: tip.get("title") for tip in bars["tooltip"]}
    assert (tips["bits"], tips["bits_for_target"]) == ("bits", "doublings")
