# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="3. Count 100 cases")


@app.cell(hide_code=True)
def _():
    from fractions import Fraction

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, note, percent
    from nase_edu.figures import hats
    from nase_edu.model import Position

    return CREDIT, Fraction, Position, course, hats, mo, nase, note, np, percent


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 3. Count 100 cases

    You are back on the team. Two cards are left, and a clue lands on the table. **How sure should you be?**

    Our Inspector draws the clue from the target’s hat of raffle tickets (at sharpness 2). You can see both hats, but not which one was used.
    """)


@app.cell(hide_code=True)
def _(Position, nase):
    deck = nase.load_deck()
    cards = ("horse", "whale")
    roll = ("apple", "anchor", "wind", "mountain", "sun")
    table = Position(deck, cards, roll)
    return cards, deck, roll, table


@app.cell
def _(Fraction, deck, roll):
    def hat(card):
        return {symbol: 2 ** deck.fit(symbol, card) for symbol in roll}

    def share(clue, card):
        return Fraction(hat(card)[clue], sum(hat(card).values()))

    def matching(clue, cases):
        return {card: int(number * share(clue, card)) for card, number in cases.items()}

    return hat, matching, share


@app.cell(hide_code=True)
def _(cards, course, deck, hat, hats, matching, roll, table):
    even = {"horse": 50, "whale": 50}

    def show_counting(step):
        kept = matching("apple", even)
        horse, whale, left = kept["horse"], kept["whale"], sum(kept.values())
        clues = {card: {clue: matching(clue, even)[card] for clue in roll} for card in cards}
        shown = clues if step else {card: {card: even[card]} for card in cards}
        told = [
            "Imagine 100 games with this same roll: 100 **cases**. The cards are equally likely, so **split** the cases evenly. The target is the horse in 50, and the whale in 50. Now press **Draw**.",
            f"In every case the Inspector draws a clue. The apple has 4/10 of the horse’s hat, so expect 4/10 of 50 = **{horse}** apples there. For the whale, expect 1/10 of 50 = **{whale}**. Now press **Keep**.",
            "You saw the apple. So you cannot be in a case with any other clue. **Keep** only the apples. Now press **Count**.",
            f"You are in one of these **{left}** cases, and the horse is the target in {horse} of them. Its chance is now {horse}/{left}, or **{horse / left:.0%}**.",
        ]
        belief = {card: number / left for card, number in kept.items()}
        return (
            hats.placed(deck, shown, "apple" if step > 1 else None, fade=step == 2),
            course.prose(told[step]),
            course.bars(deck, belief, "Your belief, after the apple") if step == 3 else None,
        )

    course.predict(
        "cases-how-sure",
        "The cards were equally likely. Then the Inspector placed the **apple**. What is the chance now that the target is the **horse**?",
        {
            "40%": "That is the chance of the apple, given the horse. We want it the other way round. Let’s count.",
            "50%": "That was the chance before the clue. The apple has told you something. Let’s count.",
            "80%": "Good instinct! Here is a way to get it every time.",
            "100%": "The whale’s hat has an apple ticket too, so you cannot be certain. Let’s count.",
        },
        setting=(
            course.scene(table, "apple"),
            [course.raffle(deck, hat(card), f"The hat for the {card}", "apple") for card in cards],
        ),
        then=show_counting,
        step=course.choice("Step by step", {"Split": 0, "Draw": 1, "Keep": 2, "Count": 3}),
    )
    return (even,)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now you try, in two halves. First, turn a chance into a number of cases.
    """)


@app.cell
def _(course):
    course.ask("from-chance-to-cases")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Then keep only the cases that match what you saw.
    """)


@app.cell
def _(course):
    course.ask("keep-the-matches")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The same count, as a tree

    Drawing 100 little pictures is slow. On paper, draw a **tree**. Split the cases by the target, then split each branch by the clue.
    """)


@app.cell(hide_code=True)
def _(course, deck, even, matching, percent, roll):
    def show_tree(clue):
        kept = matching(clue, even)
        horse, whale = kept.values()
        return (
            course.tree(deck, even, kept, clue, "other clue"),
            course.prose(f"""
            Keep the two gold boxes: {horse} + {whale} = {horse + whale} cases. The horse has
            {horse} of them, so its chance is **{percent(horse / (horse + whale))}**.

            Try every clue. A clue is **evidence** for a card when it is likelier with that card
            than with the other.
            """),
        )

    course.predict(
        "cases-wind",
        "Suppose the Inspector had placed the **wind** instead. It has 2 of the 10 tickets in each hat. What would the chance of the horse be?",
        {
            "20%": "That is the chance of the wind, given the horse. Follow the branches.",
            "50%": "Yes. A clue that is just as likely either way tells you nothing.",
            "80%": "A different clue keeps different cases. Follow the branches.",
        },
        then=show_tree,
        clue=course.choice("The clue", roll, "wind"),
    )


@app.cell
def _(course):
    course.ask("count-a-hundred")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## When the cards do not start level

    Late in a round, earlier clues have had their say. What you believe *before* the new clue is called your **prior**, or the *base rate*.
    """)


@app.cell(hide_code=True)
def _(cards, course, deck, matching):
    def show_head_start(prior):
        cases = {"horse": prior, "whale": 100 - prior}
        kept = matching("apple", cases)
        left = sum(kept.values())
        return (
            [
                course.bars(deck, {card: cases[card] / 100 for card in cards}, "Prior", "grey"),
                course.bars(deck, {card: kept[card] / left for card in cards}, "After the apple"),
            ],
            course.cases(
                deck,
                cases,
                kept,
                f"The apple is placed in the {left} bright cases. The horse has {kept['horse']}.",
                fade=False,
            ),
            "The prior decides how the 100 cases split. A small share of many cases can beat a big "
            "share of a few. Can you find the prior that ends in a tie?",
        )

    course.predict(
        "cases-head-start",
        "Earlier clues give the horse only **10%**, and the whale **90%**. Now comes the apple, with 4/10 of the horse’s hat and 1/10 of the whale’s. Which card is likelier?",
        {
            "The horse": "The apple does point to the horse. But the whale had a huge head start. Count!",
            "The whale": "Yes. The horse gains, but not enough to catch up.",
            "They are level": "The horse gains, but not that much. Count!",
        },
        then=show_head_start,
        prior=course.slider("Prior for the horse", range(10, 100, 10), name="{}%".format),
    )


@app.cell
def _(course):
    course.ask("head-start")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Split, keep, count

    You now have a method that needs no cards or dice.

    1. **Split** 100 cases by what you believed before.
    2. **Keep**, from each group, the share that would give what you saw.
    3. **Count.** Of all the cases you kept, what share came from each group?

    It is called **Bayes’ rule**, after Thomas Bayes. Try it on 100 school days.
    """)


@app.cell
def _(course):
    course.ask("late-for-school")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson.** Short of time? Go on to lesson 4, and come back for the Bayes table before lesson 5.

    ## Going further: the Bayes table

    A hundred cases will not always split into whole numbers. Fractions always work, and a table keeps them tidy. You need one new word: the chance of the clue, given the card, is that card’s **likelihood**.
    """)


@app.function
def bayes(prior, likelihood):
    total = sum(prior * likelihood)
    return prior * likelihood / total


@app.cell(hide_code=True)
def _(Fraction, cards, course, deck, np, share):
    def show_table(step, horse):
        prior = np.array([Fraction(horse, 10), Fraction(10 - horse, 10)])
        likelihood = np.array([share("apple", card) for card in cards])
        kept = [f"{100 * each}/100" for each in prior * likelihood]
        total = f"{100 * sum(prior * likelihood)}/100"
        posterior = bayes(prior, likelihood)
        columns = {
            "prior": [f"{10 * each}/10" for each in prior],
            "likelihood": [f"{10 * each}/10" for each in likelihood],
            "prior × likelihood": kept,
            "posterior": posterior,
        }
        told = [
            "Start with the **prior**: how the cases split before the clue. Each step adds a column.",
            "Add each **likelihood**: the apple’s share of that card’s hat. These come from different hats, so they need not add up to 1.",
            f"**Multiply** along each row. These are the cases that you keep! Their **total**, {total}, is the chance of getting the apple at all.",
            f"**Divide** each by the total. That gives the **posterior**, your belief after the clue. The horse has {kept[0]} ÷ {total} = {posterior[0]}.",
        ]
        totals = {"prior": "1", "prior × likelihood": total, "posterior": "1"}
        rule = "Split, keep, count, in one line: **posterior = prior × likelihood ÷ total**."
        return (
            course.bayes_table(
                deck, cards, dict(list(columns.items())[:step]), "The clue is the apple", totals
            ),
            course.prose(told[step - 1]),
            course.prose(rule) if step == 4 else None,
        )

    course.predict(
        "cases-total",
        "The horse has a prior of 3/10 and a likelihood of 4/10. Multiply them, and you get 12/100. What does that count?",
        {
            "Cases with the horse": "Those are 30 of the 100. Multiplying keeps only some of them. Build the table and see.",
            "Cases with the apple": "Only some of them: the whale has apple cases too. Build the table and see.",
            "Cases with both": "Yes: the horse is the target, and the apple is placed. Now build the table.",
        },
        then=show_table,
        step=course.choice(
            "Step by step", {"Prior": 1, "Likelihood": 2, "Multiply": 3, "Divide": 4}
        ),
        horse=course.slider("Prior for the horse", range(1, 10), 3, "{}/10".format),
    )


@app.cell
def _(course):
    course.ask("how-often-this-clue")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: a third suspect

    More cards just mean more rows. The rule stays the same: **posterior = prior × likelihood ÷ total**.
    """)


@app.cell(hide_code=True)
def _(Fraction, cards, course, deck, np, share):
    def show_suspects(pie):
        suspects = [*cards, "pie"] if pie else cards
        prior = np.array([Fraction(1, len(suspects)) for _ in suspects])
        likelihood = np.array([share("apple", card) for card in suspects])
        posterior, over = bayes(prior, likelihood), 10 * len(suspects)
        columns = {
            "prior": prior,
            "likelihood": [f"{10 * each}/10" for each in likelihood],
            "prior × likelihood": [f"{over * each}/{over}" for each in prior * likelihood],
            "posterior": posterior,
        }
        totals = {"prior × likelihood": f"{over * sum(prior * likelihood)}/{over}"}
        return (
            course.bayes_table(deck, suspects, columns, "The clue is the apple", totals),
            course.bars(deck, dict(zip(suspects, posterior, strict=True)), "After the apple"),
            "Take the pie away, and put it back. The horse’s likelihood stays the same, but its "
            "posterior depends on its rivals.",
        )

    course.predict(
        "cases-third-suspect",
        "The horse, the whale and the **pie** start equally likely. The apple’s shares of their hats are 4/10, 1/10 and 8/10. The apple is placed. What happens to the horse’s chance?",
        {
            "It rises above 1/3": "The apple does suit the horse. But it suits the pie much more.",
            "It stays at 1/3": "Close! It gains on the whale, and loses a little more to the pie.",
            "It falls below 1/3": "Yes, just. A clue can fit a card and still count against it.",
        },
        then=show_suspects,
        pie=course.switch("The pie is on the table", True),
    )


@app.cell
def _(course):
    course.ask("three-suspects")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: stop, thief!

    Trust your gut on this one. Then count.
    """)


@app.cell(hide_code=True)
def _(course, deck, percent):
    def show_fair(thieves):
        people = {"thief": thieves, "honest": 1000 - thieves}
        stopped = {"thief": people["thief"] * 9 // 10, "honest": people["honest"] // 10}
        everyone = sum(stopped.values())
        return (
            course.tree(deck, people, stopped, "stopped", "walk on"),
            course.prose(f"""
            The guard stops {everyone} people, and {stopped["thief"]} of them are thieves:
            **{percent(stopped["thief"] / everyone)}**. Drag the slider: the guard is just as good
            every time, and only the prior changes. When a thing is rare, most alarms can be false.
            """),
        )

    course.predict(
        "cases-rare",
        """
        Of 1,000 people at a fair, 10 are thieves. A guard stops 9 in 10 thieves, and by mistake
        1 in 10 honest people. The guard stops someone. What is the chance that it is a **thief**?
        """,
        {
            "About 90%": "That is the chance of being stopped, given a thief. Look how many honest people there are!",
            "About 50%": "Even less. Look how many honest people there are!",
            "Under 10%": "Yes! A few mistakes in a big crowd swamp the real thieves.",
        },
        then=show_fair,
        thieves=course.slider("Thieves at the fair", [10, 20, 50, 100, 200, 500]),
    )


@app.cell
def _(course):
    course.ask("metal-detector")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The function `bayes` filled in the tables above, all rows at once. Can you write your own, for two cards?
    """)


@app.cell(hide_code=True)
def _(course):
    course.in_sight(bayes)


@app.function
def posterior(prior, if_first, if_second):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(3, posterior)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Turn “the clue, given the card” into “the card, given the clue”: split, keep, count.
    - Start from a prior that is not even.
    - Use Bayes’ rule away from the game, with a tree or a table.

    All this time, four dice have been lying there, unchosen. Next, you will make them talk.
    """)


@app.cell
def _(course):
    course.onward("03_hundred_cases")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
