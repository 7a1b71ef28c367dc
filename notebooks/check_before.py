# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Before you start")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import tr

    return course, mo, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    # Before you start

    A few questions about chance, so that you can see later what the course has taught you.
    You are not meant to know these yet. **“I don’t know” is a fine answer.**
    """)
    )
    return


@app.cell
def _(course):
    course.ask("before")
    return


@app.cell
def _(course):
    course.onward("check_before")
    return


if __name__ == "__main__":
    app.run()
