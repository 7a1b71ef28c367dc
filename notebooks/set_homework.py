# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Set homework")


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
    # Set homework

    Pick what to set, and you get a link. Where a question has new numbers, each pupil gets their own.

    **This is for practice, not for exams:** a determined pupil can read the answers from the
    course’s files.
    """)
    )


@app.cell
def _(course):
    course.set_homework()


@app.cell
def _(course):
    course.onward("set_homework")


if __name__ == "__main__":
    app.run()
