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
    from nase_edu.figures import guessers

    return Random, course, guessers, mo, nase


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 1. Play a case

    One card is the secret **target**. The Inspector knows which, but may only roll five dice and place one as a **clue**. Can you find the target?

    Each turn, **eliminate** a card that you think it is *not*. Play all five rounds, and remember your score. The charts after each round can wait for a later lesson.
    """)


@app.cell
def _(nase):
    nase.play(keep="01_play")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Keeping score

    Here is another team’s game. Be their scorekeeper.
    """)


@app.cell
def _(course):
    course.ask("score-a-game")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Was your score any good?

    To find out, you need a rival. Meet the worst detective in the world: the **guesser**, who never even looks at the dice.

    When every card is as likely as any other, a chance is just a count: the cards you want, out of all the cards.
    """)


@app.cell
def _(course):
    course.ask("one-blind-guess")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A round with your eyes shut

    The guesser shuffles the five cards into a row, and eliminates them from left to right. Try a few rounds. Watch where the target lands, and what that scores.
    """)


@app.cell(hide_code=True)
def _(nase):
    deck = nase.load_deck()
    cards = ["owl", "pizza", "boat", "drum", "cactus"]
    return cards, deck


@app.cell
def _(cards):
    def guess_a_round(luck):
        order = luck.sample(cards, 5)
        target = luck.choice(cards)
        return order, target

    def guessed_points(luck):
        order, target = guess_a_round(luck)
        return order.index(target)  # the cards that came before it

    return guess_a_round, guessed_points


@app.cell(hide_code=True)
def _(Random, course, deck, guess_a_round, guessed_points, guessers):
    def show_a_round(again):
        order, target = guess_a_round(Random(again + 1))
        scores = [guessed_points(Random(each + 1)) for each in range(again + 1)]
        return (
            guessers.blind_round(deck, order, order[: min(scores[-1] + 1, 4)], target),
            course.prose(f"Points this round: **{scores[-1]}**."),
            f"Latest rounds: {', '.join(map(str, scores[-12:]))}" if again else None,
        )

    course.explore(show_a_round, again=course.button("Guess another round"))


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Five hundred rounds

    One round is mostly luck. To see the pattern in luck, you need a crowd.
    """)


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers):
    def show_rounds(size, again):
        luck = Random(again + 1)
        scores = [guessed_points(luck) for _ in range(size)]
        return (
            guessers.crowd(scores, 4, "Points in one round. Each dot is a guesser."),
            course.prose("""
            In a big crowd, the piles are nearly level. Why? The target is equally likely to land in
            any place in the row, and each place gives a different score. Now shrink the crowd,
            and see how luck hides the pattern.
            """),
        )

    course.predict(
        "play-commonest",
        "Five hundred guessers each play one round. Which score do you expect to see most?",
        {
            "0 points": "Guessers do hit the target at once sometimes. But no more often than later on.",
            "2 points": "The middle feels natural, and it is a good guess for many things. Not here!",
            "4 points": "Each guess is usually safe, but a guesser must be safe four times running.",
            "All about the same": "Yes! No score is special.",
        },
        then=show_rounds,
        size=course.slider("Guessers", [10, 20, 50, 100, 200, 300, 400, 500], 500),
        again=course.button("A new crowd"),
    )


@app.cell
def _(course):
    course.ask("guess-and-survive")


@app.cell
def _(course):
    course.ask("guessers-round")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The score to beat

    A whole game is five rounds, one after another. So what would impress you?
    """)


@app.cell
def _(course):
    course.ask("half-marks")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now see where you stand. This time a thousand guessers play a whole game each.
    """)


@app.cell(hide_code=True)
def _(Random, course, guessed_points, guessers):
    def guessed_games(luck):
        return [sum(guessed_points(luck) for _ in range(5)) for _ in range(1000)]

    def show_crowd(yours, again):
        scores = guessed_games(Random(again))
        as_good = sum(score >= yours for score in scores)
        if as_good > 200:
            verdict = "Luck does that all the time, so this score alone does not show skill."
        elif as_good > 50:
            verdict = "Promising! But luck does that now and then."
        else:
            verdict = "Luck seldom does that. It looks as if you were reading the clues."
        return (
            guessers.crowd(scores, 20, "Points in a whole game. Each dot is a guesser.", yours),
            course.prose(f"""
            **{as_good:,} of the 1,000 guessers** scored {yours} or more. {verdict}

            This crowd averaged {sum(scores) / 1000:.1f}, and its luckiest guesser got {max(scores)}.
            Good and bad rounds tend to cancel out, so most land near the middle: 5 rounds
            at 2 points each make **10 out of 20**. Half marks, with your eyes shut!
            """),
        )

    course.predict(
        "play-luckiest",
        "Nobody in this crowd looks at a single clue. What will the **luckiest** of them score?",
        {
            "About 12": "Far more! With so many tries, somebody gets very lucky. Now slide to your own score.",
            "About 15": "Even more! With so many tries, somebody gets very lucky. Now slide to your own score.",
            "18 or more": "Yes, almost every time. With so many tries, somebody gets very lucky. Now slide to your own score.",
        },
        then=show_crowd,
        yours=course.slider("Your score", range(21), 14),
        again=course.button("A new crowd"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Five rounds in a row

    One round has no effect on the next, just like tosses of a coin. To find the chance that several such things *all* happen, multiply. For two heads in a row, that is 1/2 × 1/2 = 1/4.
    """)


@app.cell
def _(course):
    course.ask("perfect-by-luck")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    “What would luck alone score?” is worth asking about any test, tipster or lucky charm.
    """)


@app.cell
def _(course):
    course.ask("quiz-by-guessing")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def points(eliminated, target):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(1, points)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Play Inspektor Nase, and keep the score.
    - Work out what guessing alone would score, and say why.
    - Judge a score by comparing it with luck.

    To beat the guessers, you must understand how a clue gets chosen. So next, you change seats.
    """)


@app.cell
def _(course):
    course.onward("01_play")


if __name__ == "__main__":
    app.run()
