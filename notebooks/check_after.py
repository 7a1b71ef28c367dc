# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="See what you have learnt")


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
    # See what you have learnt

    No dice and no Inspector this time: can you use the same ideas anywhere?
    Take paper and a pencil. The solutions come at the end.
    """)
    )
    return


@app.cell
def _(course):
    course.ask("after")
    return


@app.cell
def _(course):
    course.onward("check_after")
    return


if __name__ == "__main__":
    app.run()
