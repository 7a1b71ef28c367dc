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
    # Wer hat den Kuchen gefressen?

    Der Kuchen ist weg, und auf dem Boden liegen Krümel. Es war der Hund oder die Katze.

    ![Ein Teller, auf dem nur noch Krümel liegen](plate.svg)
    """)
    return


@app.cell
def _(course):
    course.predict(
        "first-guess",
        "Der Hund krümelt mehr, aber die Katze klaut viel öfter. Wer war es?",
        {
            "Sicher der Hund": "Die Krümel sprechen für ihn. Aber wie oft klaut er überhaupt?",
            "Beides ist möglich": "Genau. Du brauchst beide Angaben, also zählen wir.",
        },
    )
    return


@app.cell
def _(mo):
    mo.md(r"""
    ## Kuchen zählen

    Der Hund krümelt bei 8 von 10 Kuchen, die Katze bei 2 von 10. Stell dir 100 geklaute Kuchen
    vor und behalte nur die mit Krümeln:

    $$P_{\text{Krümel}}(\text{Hund}) = \frac{\text{Hund und Krümel}}{\text{alle mit Krümeln}}$$
    """)
    return


@app.cell
def _(course):
    def count(by_dog):
        dog, cat = by_dog * 8 // 10, (100 - by_dog) * 2 // 10
        percent = round(100 * dog / (dog + cat))
        return f"Der Hund krümelt {dog}-mal, die Katze {cat}-mal. Zu {percent} % war es der Hund."

    course.explore(count, by_dog=course.slider("So viele klaut der Hund", range(10, 100, 10), 20))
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
