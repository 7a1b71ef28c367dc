# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Mark homework")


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
    # Mark homework

    Every answer is marked again from what the pupil typed. In the published course the files
    stay in this browser: nothing is uploaded. Nothing is saved either, so download the marks.
    """)
    )


@app.cell
def _(course):
    course.gradebook()


@app.cell
def _(course):
    course.onward("marks")


if __name__ == "__main__":
    app.run()
