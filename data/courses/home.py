import marimo

__generated_with = "0.26.1"
app = marimo.App()


@app.cell(hide_code=True)
def _():
    from nase_edu import course

    return (course,)


@app.cell
def _(course):
    course.review()
    return


@app.cell
def _(course):
    course.journey()
    return


@app.cell
def _(course):
    course.onward("home")
    return


if __name__ == "__main__":
    app.run()
