# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Write questions")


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
    # Write questions

    Write your own, and then put them to your class, print them or set them as homework.
    """)
    )


@app.cell
def _(course):
    course.write_questions()


@app.cell
def _(course):
    course.onward("write_questions")


if __name__ == "__main__":
    app.run()
