import marimo

__generated_with = "0.26.1"
app = marimo.App()


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course

    return course, mo


@app.cell
def _(mo):
    mo.md(r"""
    # Who ate the cake?

    The cake is gone, and there are crumbs on the floor. It was the dog or the cat.

    ![A plate with nothing on it but crumbs](plate.svg)
    """)
    return


@app.cell
def _(course):
    course.predict(
        "first-guess",
        "The dog is the messier eater, but the cat steals far more often. Who was it?",
        {
            "Surely the dog": "Crumbs do point to the dog. But how often is it the dog at all?",
            "It could be either": "Yes. You need both facts, so let’s count.",
        },
    )
    return


@app.cell
def _(mo):
    mo.md(r"""
    ## Count the cases

    Imagine 100 stolen cakes, and keep only those that leave crumbs:

    $$\text{chance of the dog} = \frac{\text{the dog’s crumbs}}{\text{all the crumbs}}$$
    """)
    return


@app.cell
def _(course):
    def count(by_dog):
        dog, cat = by_dog * 8 // 10, (100 - by_dog) * 2 // 10
        return f"The dog leaves crumbs {dog} times, and the cat {cat}: {dog / (dog + cat):.0%} dog."

    course.explore(count, by_dog=course.slider("Cakes that the dog steals", range(10, 100, 10), 20))
    return


@app.cell
def _(course):
    course.ask("crumbs")
    return


@app.cell
def _(course):
    course.ask("two-cakes")
    return


@app.cell
def _(course):
    course.ask("no-bark")
    return


if __name__ == "__main__":
    app.run()
