# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Inspektor Nase")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    import nase_edu as nase
    from nase_edu import course

    return course, mo, nase


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # Inspektor Nase

    Five cards, one secret, and an Inspector who may only speak in dice. Play first; the course is below.
    """)
    return


@app.cell
def _(nase):
    nase.play(keep="home")
    return


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The course

    Eight lessons of about twenty minutes, from a first game to reasoning from what did *not* happen.
    You need fractions, and no Python. Your progress is kept as you go.
    """)
    return


@app.cell
def _(course):
    course.journey()
    return


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Explore further
    """)
    return


@app.cell
def _(course):
    course.onward("home")
    return


if __name__ == "__main__":
    app.run()
