# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Homework")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import tr

    return course, mo, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# Homework"))


@app.cell
def _(course):
    course.homework()


@app.cell
def _(course):
    course.onward("homework")


if __name__ == "__main__":
    app.run()
