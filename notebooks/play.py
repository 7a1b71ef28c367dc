# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Free play")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    import nase_edu as nase

    return mo, nase


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # Free play
    """)


@app.cell
def _(nase):
    nase.play(keep="home")


if __name__ == "__main__":
    app.run()
