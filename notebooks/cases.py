# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The opponents")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import tr

    return course, mo, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The opponents"))


@app.cell
def _(course):
    course.casebook()


@app.cell
def _(course):
    course.onward("cases")


if __name__ == "__main__":
    app.run()
