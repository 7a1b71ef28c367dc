# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="A round played on paper")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import paper_round

    return course, mo, paper_round


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # A round played on paper

    Copy a round from your mat by clicking: the five cards, the target, then each turn's roll, clue and eliminated card.
    Only what the rules allow can be picked. When the round ends, you see what each clue told you, and how much of your score was luck.
    """)
    return


@app.cell
def _(paper_round):
    paper_round()
    return


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Talk it over

    - On which turn did the **unchosen** dice say most? Did anyone notice at the table?
    - Did your Inspector ever place a die with few tickets? Ask why: they may have seen a link that the deck does not know.
    - Was your worst move a bad choice, or bad luck?

    No mats yet? `nase kit FOLDER` writes them, ready to print.
    """)
    return


@app.cell
def _(course):
    course.onward("paper_round")
    return


if __name__ == "__main__":
    app.run()
