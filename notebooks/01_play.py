# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="1. Play a case")


@app.cell(hide_code=True)
def _():
    from random import Random

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import Moment

    from nase_course.pictures import guessers

    return Moment, Random, course, guessers, mo, nase


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 1. Play a case

    One card is the secret **target**. Each turn, read the **clue** and **eliminate** another card, for 1 point. Hit the target, and the round is over.
    """)


@app.cell
def _(course):
    course.case("clear")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Skill, or luck?

    A whole game is five rounds, for up to 20 points. What is a good score? To find out, play one by luck alone.
    """)


@app.cell(hide_code=True)
def _(Moment, Random, course):
    rows = [
        ["owl", "pizza", "boat", "drum", "cactus"],
        ["robot", "cake", "shark", "tent", "guitar"],
        ["dragon", "spoon", "bus", "kite", "pig"],
        ["lion", "boot", "rose", "castle", "lemon"],
        ["whale", "candle", "train", "bee", "mirror"],
    ]
    lost = "Oh dear, I have lost my dice. No clues! Tap any card, and hope that it is not mine."

    def no_clues(taps):
        left, scores = list(taps), []
        for number, cards in enumerate(rows, 1):
            # Shuffled by the taps up to this round's first, so a reload keeps the same target.
            target = Random(str(taps[: len(taps) - len(left) + 1])).choice(cards)
            marks = {}
            while left and target not in marks and len(marks) < 4:
                card = left.pop(0)
                marks[card] = "lost" if card == target else "out"
            scores.append(list(marks.values()).count("out"))
            so_far = f"Round {number} of 5. Score: {sum(scores)}."
            if target not in marks and len(marks) < 4:
                says = "Safe! Tap another." if marks else "No clue. Just guess!"
                return Moment(f"{says} {so_far}" if taps else lost, cards, pick="card", marks=marks)
            says = "Ouch, that was mine." if target in marks else "A perfect round, by pure luck!"
            marks.setdefault(target, "found")
            if number < 5 and not left:
                return Moment(f"{says} {so_far}", cards, marks=marks, buttons=["Next round"])
            left = left[1:]
        says += f" You scored {' + '.join(map(str, scores))} = {sum(scores)} of 20, with no clues at all. Is that usual? Let’s find out."
        return Moment(says, cards, marks=marks, done=True)

    course.tap("no-clues", no_clues)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    When every card is as likely as any other, a chance is just a count: the cards you want, out of all the cards.
    """)


@app.cell
def _(course):
    course.ask("one-blind-guess")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A crowd of guessers

    One round is mostly luck. To see the pattern in luck, you need a crowd.
    """)


@app.cell
def _():
    def guessed_points(luck):
        order = luck.sample(["target", "safe", "safe", "safe", "safe"], 5)
        return order.index("target")  # a point for each card that came before it

    return (guessed_points,)


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers):
    def show_rounds(size, again):
        luck = Random(again + 1)
        scores = [guessed_points(luck) for _ in range(size)]
        return (
            guessers.crowd(scores, 4, "Points in one round. Each dot is a guesser."),
            course.prose("""
            The target is equally likely to be your first pick, your second, or any other. Each
            place gives a different score. Shrink the crowd, and luck hides the pattern.
            """),
        )

    course.predict(
        "play-commonest",
        "Five hundred guessers each play one round. Which score will you see most?",
        {
            "0 points": "It stings most, but it is no more common than any other.",
            "2 points": "The middle is a good guess for many things. Not here!",
            "4 points": "Each guess is usually safe, but you must be safe four times running.",
            "All about the same": "Yes! No score is special.",
        },
        then=show_rounds,
        size=course.slider("Guessers", [10, 20, 50, 100, 200, 300, 400, 500], 500),
        again=course.button("A new crowd"),
    )


@app.cell
def _(course):
    course.ask("guessers-round")


@app.cell
def _(course):
    course.ask("half-marks")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The score to beat

    Now a thousand guessers play a whole game each.
    """)


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers):
    def show_crowd(yours, again):
        luck = Random(again)
        scores = [sum(guessed_points(luck) for _ in range(5)) for _ in range(1000)]
        as_good = sum(score >= yours for score in scores)
        if as_good > 200:
            verdict = "Luck does that all the time."
        elif as_good > 50:
            verdict = "Luck does that now and then."
        else:
            verdict = "Luck seldom does that. It looks like skill!"
        return (
            guessers.crowd(scores, 20, "Points in a whole game. Each dot is a guesser.", yours),
            course.prose(f"""
            Most land near **10 out of 20**. The luckiest got {max(scores)}.

            Say you score {yours}. Then **{as_good:,} of the 1,000 guessers** do at least as well.
            {verdict}
            """),
        )

    moral = "With so many tries, somebody gets very lucky. Now slide: what score would impress you?"
    course.predict(
        "play-luckiest",
        "None of them sees a single clue. What will the **luckiest** score?",
        {
            "About 12": f"Far more! {moral}",
            "About 15": f"Even more! {moral}",
            "18 or more": f"Yes, almost every time. {moral}",
        },
        then=show_crowd,
        yours=course.slider("Say you score", range(21), 14),
        again=course.button("A new crowd"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    A friend “can always tell” which cola is which. A tipster called five matches. Before you clap, ask: **what would luck alone score?**
    """)


@app.cell
def _(course):
    course.ask("quiz-by-guessing")


@app.cell(hide_code=True)
def _(course):
    course.case_closed(
        "seal",
        "Nobody will dazzle you with a score again. Before you clap, you will ask what luck alone would have scored.",
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further

    This part is optional. Play a whole game, with real clues this time. Can you leave the guessers behind?
    """)


@app.cell
def _(nase):
    nase.play(keep="01_play")


@app.cell
def _(course):
    course.ask("score-a-game")


@app.cell
def _(course):
    course.ask("guess-and-survive")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    One round has no effect on the next, like tosses of a coin. For the chance that several such things *all* happen, multiply. Two heads in a row is 1/2 × 1/2 = 1/4.
    """)


@app.cell
def _(course):
    course.ask("perfect-by-luck")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ### If you like Python

    The course never needs it.
    """)


@app.function
def points(eliminated, target):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(1, points)


@app.cell
def _(course):
    course.onward("01_play")


if __name__ == "__main__":
    app.run()
