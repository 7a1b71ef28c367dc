# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Lucky Constable")


@app.cell(hide_code=True)
def _():
    from random import Random

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import Moment, tr

    from nase_course.pictures import guessers

    return Moment, Random, course, guessers, mo, nase, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Lucky Constable"))


@app.cell(hide_code=True)
def _(Moment, course, tr):
    deck = course.lesson_deck()
    row, secret = ["robot", "cake", "shark", "tent", "guitar"], "tent"

    def blind_round(taps):
        if not taps:
            says = tr(
                "Constable Pip played our game with his eyes shut, and scored 14 out of 20. Now he says that his nose is better than mine! We must investigate."
            )
            pip = course.speech(
                tr("I can smell the secret card, sir! It’s a gift."), "delighted", "pip"
            )
            return Moment(says, buttons=[tr("Try it Pip’s way")], below=pip, mood="caught")
        marks = {card: "lost" if card == secret else "out" for card in taps[1:]}
        points = list(marks.values()).count("out")
        if secret not in marks and points < 4:
            says = (
                tr(
                    "{card:The} is safe, and that earns you a point. Guess again!",
                    card=deck.noun(taps[-1]),
                )
                if marks
                else tr(
                    "One of these is my secret card, and I shall give you no clue at all. Tap a card that you hope is not mine."
                )
            )
            return Moment(says, row, pick="card", marks=marks)
        ending = (
            tr(
                "{secret:The} was my card, so you scored {points} out of 4.",
                secret=deck.noun(secret),
                points=points,
            )
            if secret in marks
            else tr(
                "You avoided my {secret}, and scored all 4 points by pure luck!",
                secret=deck.noun(secret),
            )
        )
        says = tr(
            "{ending} Pip played five rounds like this one. Could luck alone have given him 14?",
            ending=ending,
        )
        mood = "smug" if secret in marks else "caught"
        return Moment(says, row, marks={secret: "found"} | marks, mood=mood, done=True)

    course.tap("a-blind-round", blind_round)
    return blind_round, deck


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Let us measure luck. When every card is as likely as any other, count the cards that you want, and divide by all the cards."
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("one-blind-guess")


@app.cell
def _():
    def guessed_points(luck):
        order = luck.sample(["secret", "safe", "safe", "safe", "safe"], 5)
        return order.index("secret")  # a point for each card that came before it

    return (guessed_points,)


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers, tr):
    def show_rounds(size, again):
        luck = Random(again + 1)
        scores = [guessed_points(luck) for _ in range(size)]
        return (
            guessers.crowd(
                scores, 4, tr("Each dot is a guesser, standing above their score for one round.")
            ),
            course.prose(
                tr("""
            The secret card is just as likely to be your first guess as your second, or any other.
            If you make the crowd smaller, luck hides this pattern.
            """)
            ),
        )

    course.predict(
        "play-commonest",
        tr(
            "One round tells us very little, so I have called in 500 guessers. They each play one round with no clues. Which score will be the most common?"
        ),
        {
            tr("0 points"): (
                tr("That score hurts the most, but it is no more common than any other."),
                "smug",
            ),
            tr("2 points"): (
                tr("The middle is often a good guess, but here every score is equally common!"),
                "smug",
            ),
            tr("4 points"): (
                tr(
                    "For that you must be safe four times running. It is no more common than any other score."
                ),
                "smug",
            ),
            tr("All about the same"): (
                tr("Well sniffed! For a guesser, every score is equally likely."),
                "delighted",
            ),
        },
        then=show_rounds,
        size=course.slider(tr("Guessers"), [10, 20, 50, 100, 200, 300, 400, 500], 500),
        again=course.button(tr("A new crowd")),
    )


@app.cell
def _(course):
    course.ask("guessers-round")


@app.cell
def _(course):
    course.ask("half-marks")


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers, tr):
    def show_crowd(yours, again):
        luck = Random(again)
        scores = [sum(guessed_points(luck) for _ in range(5)) for _ in range(1000)]
        as_good = sum(score >= yours for score in scores)
        if as_good > 200:
            verdict = tr("Luck does that all the time.")
        elif as_good > 50:
            verdict = tr("Luck does that now and then.")
        else:
            verdict = tr("Luck seldom does that.")
        return (
            guessers.crowd(
                scores,
                20,
                tr("Each dot is a guesser, standing above their score for a whole game."),
                yours,
            ),
            course.prose(
                tr(
                    """
            Most of them land near **10 out of 20**, and the luckiest got {best}.
            If Pip scores {yours}, then **{as_good:,} of the 1,000 guessers** do at least as well.
            {verdict}
            """,
                    best=max(scores),
                    yours=yours,
                    as_good=as_good,
                    verdict=verdict,
                )
            ),
        )

    moral = tr(
        "With so many guessers, somebody gets very lucky. Now look how many did as well as Pip!"
    )
    course.predict(
        "play-luckiest",
        tr(
            "Now 1,000 guessers play a whole game each, with their eyes shut like Pip. How many points out of 20 will the **luckiest** of them score?"
        ),
        {
            tr("About 12"): (tr("It is far more than that. {moral}", moral=moral), "smug"),
            tr("About 15"): (tr("It is even more than that. {moral}", moral=moral), "smug"),
            tr("18 or more"): (tr("Yes, almost every time. {moral}", moral=moral), "delighted"),
        },
        then=show_crowd,
        yours=course.slider(tr("Pip’s score"), range(21), 14),
        again=course.button(tr("A new crowd")),
    )


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers, tr):
    def show_rematch(again):
        luck = Random(again)
        games = [sum(guessed_points(luck) for _ in range(5)) for _ in range(2000)]
        pairs = zip(games[:1000], games[1000:], strict=True)
        seconds = [second for first, second in pairs if first >= 14]
        told = tr(
            "Of 1,000 guessers, {lucky} scored 14 or more. Here is their next game, in which they average {average:.1f} points.",
            lucky=len(seconds),
            average=sum(seconds) / len(seconds),
        )
        return guessers.crowd(seconds, 20, told)

    course.predict(
        "play-once-more",
        tr(
            "I have challenged Pip to shut his eyes and play one more game, in front of the whole station. What should we expect him to score?"
        ),
        {
            tr("About 14 again"): (
                tr(
                    "That would need a real nose! Luck does not carry over, so we should expect 10, as for any guesser."
                ),
                "smug",
            ),
            tr("About 10"): (
                tr(
                    "Exactly! He is a guesser who had one good day. My nose is still the finest in the force."
                ),
                "delighted",
            ),
            tr("About 6, to even things out"): (
                tr(
                    "The cards do not remember his good day, and they will not punish it. We should expect 10, as for any guesser."
                ),
                "smug",
            ),
        },
        then=show_rematch,
        again=course.button(tr("A new crowd")),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "People boast away from the table, too. Whenever they do, I ask what luck alone would have scored."
        )
    )


@app.cell
def _(course):
    course.ask("quiz-by-guessing")


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "seal",
        tr(
            "Nobody will dazzle you with a score again. Before you clap, you will ask what luck alone would have scored."
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Going further

    Play a whole game, with real clues this time. Can you leave the guessers behind?
    """)
    )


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
def _(course, tr):
    course.say(
        tr(
            "One round has no effect on the next, just like tosses of a coin. So you can multiply their chances: two heads in a row is 1/2 × 1/2 = 1/4."
        )
    )


@app.cell
def _(course):
    course.ask("perfect-by-luck")


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("### If you like Python"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "You never need Python to be my partner. But if you enjoy it, teach the computer to score a round."
        )
    )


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
