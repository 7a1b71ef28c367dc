import marimo

__generated_with = "0.26.1"
app = marimo.App()

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    import nase_edu as nase
    from nase_edu import course


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Information gain

    How much did a clue tell you? There are three good answers, of which the first is called **information gain**, and is counted in **bits**. On any one turn they can disagree, even about the sign. Write $p$ for your belief before the clue, $q$ for your belief after it, and $H(p) = -\sum_i p_i \log_2 p_i$ for the doubt in a belief.

    | Measure | Formula | It asks |
    |:--|:--|:--|
    | bits: the drop in entropy | $H(p) - H(q)$ | Am I surer than I was? |
    | doublings of the target's chance | $\log_2 (q_{\text{target}} / p_{\text{target}})$ | Am I nearer the truth? |
    | expected bits | $H(p) - \sum_{\text{clue}} P(\text{clue}) \, H(q)$ | What was this roll worth, before the Inspector chose? |

    ## 1. A hundred thousand turns

    The computer plays 5,600 games against itself. The package splits each measure between the clue and the unchosen dice; here we add the two parts together.
    """)


@app.cell
def _():
    turns = nase.simulate(5600, seed=1).turns.with_columns(
        drop=pl.col("bits_clue") + pl.col("bits_unchosen"),
        doublings=pl.col("bits_for_target_clue") + pl.col("bits_for_target_unchosen"),
        expected=pl.col("expected_for_roll_clue") + pl.col("expected_for_roll_unchosen"),
    )
    f"{turns.height:,} turns"
    return (turns,)


@app.cell
def _(turns):
    long = turns.unpivot(["drop", "doublings", "expected"], index="turn", variable_name="measure")
    summary = long.group_by("measure", maintain_order=True).agg(
        mean=pl.mean("value").round(2),
        spread=pl.std("value").round(2),
        negative=(pl.col("value") < -1e-9).mean().round(2),
    )
    summary
    return (long,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    All three average **0.37**. That is no accident: the mean of each is the *mutual information* of the target $T$ and the clue $C$, given the roll.

    $$I(T; C) = H(T) - H(T \mid C) = \mathbb{E}\left[\log_2 \frac{P(T \mid C)}{P(T)}\right]$$

    But they get there differently. On 13% of turns the clue leaves you less sure. On 23% it leads you away from the truth. The expected bits are never negative: on average, looking cannot hurt.

    ## 2. Three shapes, one mean

    A browser would choke on so many rows, so polars counts them into bins first. Slide through a round, and see the clues run out of things to say.
    """)


@app.cell
def _(long):
    _bin = ((pl.col("value") * 5).round() / 5).clip(-3, 3)  # the end bins hold the tails
    bins = long.group_by("turn", "measure", value=_bin).len("turns").sort("value")
    means = long.group_by("turn", "measure", maintain_order=True).agg(pl.mean("value").round(3))
    return bins, means


@app.cell
def _():
    turn = mo.ui.slider(1, 4, value=1, label="turn", show_value=True)
    turn
    return (turn,)


@app.cell
def _(means, turn):
    means.filter(turn=turn.value).pivot("measure", values="value")


@app.cell
def _(bins, turn):
    _counts = alt.Chart(bins.filter(turn=turn.value), width=480, height=220)
    _counts.mark_line(interpolate="step", tooltip=True).encode(
        x=alt.X("value:Q", scale={"domain": [-3, 3]}), y="turns:Q", color="measure:N"
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## 3. Surer, or nearer the truth?

    Each dot is one of 1,500 turns, picked at random. At the top left, the clue left you less sure, and was right to: you had been backing the wrong card. At the bottom right, it made you surer of a mistake.

    **Drag a box over some dots** to see those deals.
    """)


@app.cell
def _(turns):
    some = turns.sample(1500, seed=1).select(
        "table", "target", "clue", "unchosen", pl.col("drop", "doublings").round(2)
    )
    return (some,)


@app.cell
def _(some):
    brush = alt.selection_interval("brush")
    dots = alt.Chart(some, width=480, height=340).mark_circle(size=25)
    dots = dots.add_params(brush).encode(
        x=alt.X("drop", title="drop in entropy: surer →"),
        y=alt.Y("doublings", title="doublings: nearer the truth →"),
        color=alt.when(brush).then(alt.value("steelblue")).otherwise(alt.value("silver")),
        tooltip=["table", "target", "clue", "unchosen"],
    )
    return (dots,)


@app.cell
def _(dots):
    scatter = mo.ui.altair_chart(dots)
    scatter
    return (scatter,)


@app.cell
def _(scatter):
    brushed = scatter.value
    return (brushed,)


@app.cell
def _(brushed, some):
    # The most misleading come first. With no box drawn, these are of all the dots.
    (brushed if brushed.height else some).sort("doublings").head(8)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Your turn

    Two cards are left, equally likely. The Inspector will place one of several dice, with the chances `if_first` if the first card is the target, and `if_second` if not. Write the expected bits. It is 1, less the doubt that you expect to have left.
    """)


@app.function
def expected_bits(if_first, if_second):
    return ...  # your code here


@app.cell
def _():
    course.try_out(
        expected_bits,
        [
            ([1, 0], [0.5, 0.5], 0.311278),
            ([1, 0], [0, 1], 1),
            ([0.2, 0.3, 0.5], [0.2, 0.3, 0.5], 0),
        ],
        {
            0.688722: "That is the doubt left. Take it from the 1 bit that you began with.",
            0.540852: "The clues are not equally likely. Weigh each by its chance.",
            0.081704: "That is what the first clue would tell. Average over all of them.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    <details><summary>A solution</summary>

    ```python
    def expected_bits(if_first, if_second):
        from nase_edu.model import entropy

        pairs = [(a, b) for a, b in zip(if_first, if_second) if a + b > 0]
        return 1 - sum((a + b) / 2 * entropy([a / (a + b), b / (a + b)]) for a, b in pairs)
    ```

    </details>

    ## Things to try

    1. Brush the lowest dots. Would *you* have placed those clues?
    2. How much of the 0.37 bits comes from the unchosen dice? Guess, then look at `turns["bits_unchosen"].mean()`.
    3. Give `simulate` the argument `sharpness=1.5`, and then `sharpness=20`. What happens to the negative turns?
    4. Give it `sharpness=1.5, assume_sharpness=20`: a team that trusts a careless Inspector. Do the three means still agree? Which would warn you?

    Next, **your_own_problem** leaves the game behind.
    """)


if __name__ == "__main__":
    app.run()
