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

    from nase_edu import course

    return course, mo


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # Inspektor Nase
    """)


@app.cell
def _(course):
    course.review()


@app.cell
def _(course):
    course.journey()


@app.cell
def _(course):
    course.onward("home")


if __name__ == "__main__":
    app.run()
