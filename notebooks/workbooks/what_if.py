import marimo

__generated_with = "0.26.1"
app = marimo.App()

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.model import Position

    deck = nase.load_deck()

    ROUNDED = pl.col(pl.Float64).round(3)  # for showing a frame


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # What if?

    A clue means something only beside the clues that could have been given. Here you take one turn of your own game apart: what if the Inspector had placed another die, and what if one die had fallen differently?

    This is the game that you began in **play_and_chart**. Until you have finished a round, a sample stands in.
    """)


@app.cell
def _():
    table = mo.ui.anywidget(nase.play(keep="workbooks"))
    table
    return (table,)


@app.cell
def _(table):
    game = nase.explain(table if table.turns.height else course.sample_game())
    return (game,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## 1. Pick a turn

    The bar under each card is its chance of being the target, once all five dice have been read.
    """)


@app.cell
def _(game):
    _turns = game.turns.select("round", "turn", "clue").rows()
    _options = {f"round {r}, turn {t}: {clue}": (r, t) for r, t, clue in _turns}
    when = mo.ui.dropdown(_options, value=next(iter(_options)), label="turn")
    when
    return (when,)


@app.cell
def _(game, when):
    _round, _turn = when.value
    played = game.turns.filter(round=_round, turn=_turn).row(0, named=True)
    return (played,)


@app.cell
def _(game, played, when):
    _round, _turn = when.value
    _gone = game.turns.filter(pl.col("turn") < _turn, round=_round)["eliminated"].to_list()
    _cards, _belief = game.what_if(_round, _turn)
    _position = Position(deck, _cards.to_list(), played["roll"], _gone)
    course.show(
        course.scene(_position, played["clue"], _belief.to_numpy(), secret=played["target"])
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## 2. Which clue would have told most?

    Score each die by what it would have done for the true card:

    $$\text{doublings} = \log_2 \frac{P(\text{target} \mid \text{clue})}{P(\text{target})}$$

    A figure of 1 means that the target's chance doubled, and a clue below zero misleads. `chance` is how often the Inspector would place that die.
    """)


@app.cell
def _(game, when):
    clues = game.clues(*when.value).select(
        "clue", "placed", "chance", "belief", doublings="bits_for_target"
    )
    clues.with_columns(ROUNDED)
    return (clues,)


@app.cell
def _(clues):
    alt.Chart(clues, title="The five clues on offer", width=480).mark_bar().encode(
        x=alt.X("doublings", title="doublings of the target’s chance"),
        y=alt.Y("clue", sort=None, title=None),
        color=alt.Color("placed").scale(domain=[True, False], range=["steelblue", "silver"]),
        tooltip=["clue", alt.Tooltip("chance", format=".0%"), alt.Tooltip("belief", format=".0%")],
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## 3. Swap a die

    Now keep the clue, and turn one of the *other* dice to a new face. The Inspector does exactly the same thing, and yet it means something else.
    """)


@app.cell
def _(played):
    _unchosen = [symbol for symbol in played["roll"] if symbol != played["clue"]]
    swaps = {f"{a} → {b}": (a, b) for a in _unchosen for b in deck.box.die_of[a] if b != a}
    return (swaps,)


@app.cell
def _(swaps):
    swap = mo.ui.dropdown(swaps, value=next(iter(swaps)), label="swap")
    swap
    return (swap,)


@app.cell
def _(game, played, swap, when):
    _old, _new = swap.value
    _roll = [_new if symbol == _old else symbol for symbol in played["roll"]]
    _was, _now = game.what_if(*when.value), game.what_if(*when.value, roll=_roll)
    swapped = _was.select("card", rolled="belief").with_columns(swapped=_now["belief"])
    swapped.with_columns(ROUNDED)
    return (swapped,)


@app.cell
def _(swapped):
    _both = swapped.unpivot(index="card", variable_name="dice", value_name="belief")
    alt.Chart(_both, width=480, height=200).mark_bar(tooltip=True).encode(
        x=alt.X("belief").axis(format="%").scale(domain=[0, 1]),
        y=alt.Y("card", sort=None, title=None),
        yOffset="dice",
        color=alt.Color("dice").scale(range=["silver", "darkorange"]),
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Your turn

    Be the Inspector. Two cards are left, equally likely, and each has a hat: a list of every die's tickets. Write `best_clue`, which returns the index of the die that would leave the team surest of the target.
    """)


@app.function
def best_clue(target_hat, rival_hat):
    return ...  # your code here


@app.cell
def _():
    course.try_out(
        best_clue,
        [([16, 4, 1], [64, 1, 4], 1), ([1, 1, 4], [4, 4, 4], 2), ([2, 16, 1], [1, 12, 4], 0)],
        {
            0: "That die fits the target best, but it fits the rival better still.",
            2: "That die does nothing for the target. Compare its share of the two hats.",
        },
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    <details><summary>A solution</summary>

    ```python
    def best_clue(target_hat, rival_hat):
        ratios = [ours / theirs for ours, theirs in zip(target_hat, rival_hat)]
        return ratios.index(max(ratios))
    ```

    The hats' totals scale every ratio alike, so they cannot change which is best.

    </details>

    ## Things to try

    1. Find a turn on which the Inspector did not place the most telling die. Why might a raffle miss it?
    2. Loop over `swaps` to find the one that changes the belief most. What do the swaps that change nothing have in common?
    3. Take the last turn of a round that you lost. Was it the clue, or was it you?
    4. Give `nase.explain` the argument `sharpness=1.5`, as if you trusted the Inspector less. Does the best clue change?

    Next, **information_gain** measures 100,000 turns at once.
    """)


if __name__ == "__main__":
    app.run()
