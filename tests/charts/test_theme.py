"""Drawing a chart neither uses nor changes Altair's settings, which are the user's."""

from concurrent.futures import ThreadPoolExecutor

import altair as alt
import polars as pl
import pytest

from nase_edu.charts.drawing import to_svg

FRAME = pl.DataFrame({"card": ["owl", "kite", "owl"], "bits": [1.5, 0.5, 2.0], "turn": [1, 1, 2]})
BARS = alt.Chart(FRAME).mark_bar().encode(x="bits", y="card", tooltip=["card", "bits"])
DOTS = alt.Chart(FRAME.head(2)).mark_point().encode(x="bits", y="card")


@pytest.mark.parametrize(
    "chart",
    [
        BARS,
        BARS + DOTS,
        BARS | (DOTS & (BARS + BARS.mark_tick())),
        BARS.facet("turn"),
        (BARS + BARS.mark_tick()).facet(row="turn"),
        BARS.encode(x=alt.X(alt.repeat(), type="quantitative")).repeat(["bits", "turn"]),
    ],
    ids=["bars", "layers", "side by side", "facets", "faceted layers", "repeated"],
)
def test_frames_are_drawn_whatever_the_users_row_limit(chart):
    drawn = to_svg(chart)
    with alt.data_transformers.enable("default", max_rows=1):
        assert to_svg(chart).count("<path") == drawn.count("<path") > 3
    assert ">owl<" in drawn and ">kite<" in drawn


def test_threads_that_draw_never_see_or_leave_another_limit():
    many = pl.DataFrame({"x": range(6000)})
    chart = alt.Chart(many).mark_bar().encode(x="mean(x)")
    with alt.data_transformers.enable("default", max_rows=7), ThreadPoolExecutor(2) as pool:
        drawing, seen = [pool.submit(to_svg, chart) for _ in range(4)], set()
        while not all(each.done() for each in drawing):
            seen.add(alt.data_transformers.options.get("max_rows"))
        assert seen | {alt.data_transformers.options["max_rows"]} == {7}
        assert all("<svg" in each.result() for each in drawing)
