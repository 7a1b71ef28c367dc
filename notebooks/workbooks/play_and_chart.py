import marimo

__generated_with = "0.26.1"
app = marimo.App()

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    import nase_edu as nase


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Play and chart

    One of these five cards is the secret card, which the frames call the `target`. The Inspector knows which, rolls five dice, and chooses one as a clue. **Click a card that you think is *not* his.** Four safe cards win the round. The frame and the chart below follow each round that you finish.
    """)


@app.cell
def _():
    table = mo.ui.anywidget(nase.play(keep="workbooks"))
    table
    return (table,)


@app.cell
def _():
    measure = mo.ui.radio(["bits", "doublings"], value="bits", inline=True)
    measure
    return (measure,)


@app.cell
def _(measure, table):
    # A sample game stands in until you have finished a round.
    _game = nase.explain(table if table.turns.height else nase.course.sample_game())
    _steps = _game.turns.join(_game.bits, on=["round", "turn"], maintain_order="right")
    _steps = _steps.rename({"bits_for_target": "doublings"})
    gains = _steps.select("round", "turn", "clue", "source", pl.col(measure.value).round(2))
    gains
    return (gains,)


@app.cell
def _(gains, measure):
    _titles = {"bits": "Information gain per clue", "doublings": "How the secret card fared"}
    alt.Chart(gains, title=_titles[measure.value], width=480).mark_bar().encode(
        x=measure.value,
        y=alt.Y("step:N", title=None),
        color=alt.Color("source", sort=None).scale(range=["steelblue", "darkorange", "silver"]),
        tooltip=["clue", "source", measure.value],
    ).transform_calculate(step="datum.round + '.' + datum.turn + ' ' + datum.clue")


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Your turn

    In bits, each bar is a drop in **entropy**, $H = -\sum_i p_i \log_2 p_i$, where $p_i$ is the chance that card $i$ is the secret card. A round starts with $\log_2 5 \approx 2.32$ bits of doubt and ends with none. Blue is what the clue told you, and grey what turning a card did. Orange is what you can learn from the four dice that the Inspector did *not* choose. **Doublings** are another measure: how many times a step doubled the secret card's chance. The two can disagree about a clue.

    Write $H$. The cell after it checks your function.
    """)


@app.function
def entropy(chances):
    return ...  # your code here; for log2, start with `from math import log2`


@app.cell
def _():
    _slips = {-1: "Mind the minus sign.", 0.693147: "Bits need log2.", 2: "Weigh each log by p."}
    nase.course.try_out(entropy, [([0.5, 0.5], 1), ([0.5, 0.25, 0.25], 1.5), ([1, 0], 0)], _slips)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    <details><summary>A solution</summary><code>return -sum(p * log2(p) for p in chances if p > 0)</code></details>

    ## Things to try

    1. Some bars point left. How can an honest clue leave you *less* sure?
    2. Add up each round with `gains.group_by("round").agg(pl.sum("bits"))`. Why are they all alike, won or lost?
    3. Chart the chance of each card with `nase.charts.beliefs(table)`. Then open **build_the_inference**, and work those chances out yourself.
    """)


if __name__ == "__main__":
    app.run()
