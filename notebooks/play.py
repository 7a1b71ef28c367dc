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
    from nase_edu import course
    from nase_edu.course import tr

    return course, mo, nase, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# Free play"))


@app.cell
def _(nase):
    nase.play(keep="home")


@app.cell
def _(course):
    course.onward("play")


if __name__ == "__main__":
    app.run()
