# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="A round from your table")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import paper_round, tr

    return course, mo, paper_round, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    # A round from your table

    Enter a round that you played with real cards, and see what each clue told you.
    """)
    )
    return


@app.cell
def _(paper_round):
    paper_round()
    return


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Talk it over

    - On which turn did the **unchosen** dice say most? Did anyone notice at the table?
    - Did your Inspector ever choose a die that hardly fitted? Ask why, because they may have seen a link that you missed.
    - Was your worst move a bad choice, or bad luck?

    To print our cards and mats, run `nase kit FOLDER`.
    """)
    )
    return


@app.cell
def _(course):
    course.onward("paper_round")
    return


if __name__ == "__main__":
    app.run()
