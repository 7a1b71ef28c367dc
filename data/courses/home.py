import marimo

__generated_with = "0.26.1"
app = marimo.App()


@app.cell(hide_code=True)
def _():
    import marimo as mo

    import nase_edu as nase
    from nase_edu import course

    return course, mo, nase


@app.cell
def _(course):
    course.journey()
    return


@app.cell
def _(mo):
    mo.md(r"""
    ## Play Inspektor Nase

    Five cards, one secret, and an Inspector who may only speak in dice.
    """)
    return


@app.cell
def _(nase):
    nase.play(keep="home")
    return


@app.cell
def _(mo):
    mo.md(r"""
    ## Explore further
    """)
    return


@app.cell
def _(course):
    course.onward("home")
    return


if __name__ == "__main__":
    app.run()
