# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Examiner’s Code")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import CREDIT, note, percent, tr

    return CREDIT, course, mo, note, percent, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Examiner’s Code"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "I have intercepted an exam paper, and it is written in code! I suspect that each symbol is only a name for something that we can count. So let us count first."
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("name-your-count", help="frame")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "The examiner puts the same kind of count in rows and columns, and calls it a **two-way table**. A small dash means “not”, so **A′** is everyone who is not in A."
        )
    )


@app.cell
def _(course):
    course.ask("fill-the-table")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "A **probability tree** has chances on its branches. Multiply along a path, so that P(A∩B) = P(A) × P(B|A). Then add up the paths that you want."
        )
    )


@app.cell
def _(course):
    course.ask("fill-the-tree")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Some clues tell us nothing. If knowing B leaves the chance of A just as it was, the examiner calls them **independent**. So check whether **P(A|B) = P(A)**."
        )
    )


@app.cell
def _(course):
    course.ask("test-independence")


@app.cell(hide_code=True)
def _(course, percent, tr):
    def show_witnesses(heard):
        # Of 50 times each. A witness who looks for herself is right 4 times in 5.
        stories, first = [tr("Max did it"), tr("Zoe did it")], [40, 10]
        both = first if heard else [40 * 4 // 5, 10 * 1 // 5]
        guilty, kept = both[0], sum(both)
        moral = (
            tr(
                "Bo says “Max” whenever Ana does, so he rules nothing out. They are **not independent**, and one rumour told twice is only one clue."
            )
            if heard
            else tr(
                "Whoever did it, Bo’s slips are **independent** of Ana’s. Only then is he a second clue."
            )
        )
        return (
            course.grid(
                ["", tr("At first"), tr("Ana says “Max”"), tr("Bo does too")],
                [[story, 50, ana, bo] for story, ana, bo in zip(stories, first, both, strict=True)],
                tr("Imagine it 100 times"),
            ),
            course.prose(
                tr(
                    "Max did it {guilty} times out of {kept}, which is **{chance}**. {moral}",
                    guilty=guilty,
                    kept=kept,
                    chance=percent(guilty / kept),
                    moral=moral,
                )
            ),
        )

    course.predict(
        "exam-rumour",
        tr("""
        Max or Zoe broke a window. Ana blames Max, which makes you **80%** sure.
        Then Bo, who heard it from Ana, blames Max too. How sure are you now?
        """),
        {
            tr("Still 80%"): (
                tr(
                    "Yes! Bo is only repeating Ana. Now find out what changes if he saw it himself."
                ),
                "delighted",
            ),
            tr("About 94%"): (
                tr("That would be right if Bo had seen it himself. Try it both ways below."),
                "smug",
            ),
            tr("Certain", context="how sure you are"): (
                tr("Ana may be wrong, and then Bo is wrong too. Let us count it."),
                "smug",
            ),
        },
        then=show_witnesses,
        heard=course.choice(
            tr("Bo", context="a witness"),
            {tr("heard it from Ana"): True, tr("saw it himself"): False},
        ),
    )


@app.cell
def _(course):
    course.case("careless")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Here is the last piece of the code. We keep everything in B, and count how much of it is in A. The examiner writes that as **P(A|B) = P(A∩B) ÷ P(B)**."
        )
    )


@app.cell
def _(course):
    course.ask("read-the-notation")


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "seal",
        tr(
            "You have cracked the code! P(A∩B) means “both”, and P(A|B) means “A, out of those in B”. If you have an exam coming, go further for Venn diagrams."
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("## Going further"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "In a **Venn diagram**, each circle holds one event, and the overlap is A∩B. Every person is counted in just one of the four parts."
        )
    )


@app.cell
def _(course):
    course.ask("fill-the-venn")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "**A∪B** means A or B or both. Add the two chances, and take away the overlap, which you counted twice: P(A∪B) = P(A) + P(B) − P(A∩B)."
        )
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "If A and B never happen together, they are **mutually exclusive**, and P(A∩B) = 0. If they are independent, P(A∩B) = P(A) × P(B)."
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("one-or-the-other")


@app.cell(hide_code=True)
def _(course, tr):
    def show_bag(back):
        red = 3 if back else 2
        sweets = [tr("**red**", context="a sweet")] * red + [tr("green", context="a sweet")] * 2
        moral = (
            tr("The bag is as it was, so the two draws are independent.")
            if back
            else tr("The first draw changed the bag, so the two draws are not independent.")
        )
        return course.prose(
            tr(
                """
        The sweets in the bag are now {sweets}.

        P(second is red | first is red) = **{chance}**. {moral}
        """,
                sweets=", ".join(sweets),
                chance=f"{red}/{red + 2}",
                moral=moral,
            )
        )

    course.predict(
        "exam-bag",
        tr(
            "My bag holds 3 red sweets and 2 green ones. I take one without looking. It is red, and I eat it. What is the chance that the next one is red too?"
        ),
        {
            "3/5": (
                tr(
                    "That would be right if I had put the first one back. But I ate it! The examiner calls that “without replacement”."
                ),
                "smug",
            ),
            "2/5": (
                tr(
                    "There is one red sweet fewer, but there is also one sweet fewer in all. The examiner calls that “without replacement”."
                ),
                "smug",
            ),
            "2/4": (
                tr(
                    "Yes! Four sweets are left, and two of them are red. The examiner calls that “without replacement”."
                ),
                "delighted",
            ),
        },
        then=show_bag,
        back=course.switch(tr("Put the first one back")),
    )


@app.cell
def _(course):
    course.ask("two-sweets")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "You may multiply the chances of two clues only if they are independent, whichever story is true. A good detective always checks that they are."
        )
    )


@app.cell
def _(course):
    course.ask("one-rumour")


@app.cell
def _(course):
    course.onward("09_exam")


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
