# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The deck explorer")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import explore_deck, tr

    return course, explore_deck, mo, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    # The deck explorer

    Every percentage in this game rests on **fits**: how strongly a symbol brings a picture to mind, from 0 to 4.
    Ours are model-labelled, and you will disagree with some. Change one, and watch the answer change with it.

    **To make your own deck,** start an empty one, add a picture, and tick the symbols that suit it: about three strong ones, on different dice, and a few weaker.
    Five pictures are enough to play. Every deck that you start or load is kept as you go.
    """)
    )
    return


@app.cell
def _(explore_deck):
    explorer = explore_deck()
    explorer
    return (explorer,)


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Play it

    This table always uses the deck above. Each change to its pictures or fits deals a new game.
    """)
    )
    return


@app.cell
def _(explorer):
    explorer.table
    return


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr(
            """
    ## Take it to class

    Download the deck, and name its file after `--deck`: `nase class --deck "{deck}.xlsx"` for a lesson with phones,
    or `nase kit kit --deck "{deck}.xlsx"` for one on paper.
    """,
            deck=tr("my deck"),
        )
    )
    return


@app.cell
def _(course):
    course.onward("deck_explorer")
    return


if __name__ == "__main__":
    app.run()
