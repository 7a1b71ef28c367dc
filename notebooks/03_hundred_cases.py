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
    from nase_edu.model import Position

    return CREDIT, Fraction, Position, course, mo, nase, note, np, percent


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 3. Count 100 cases

    *The story so far: our Inspector gives each rolled symbol raffle tickets, doubling them for each step of fit to the secret target (sharpness 2). One ticket is drawn from the hat, and that symbol is the clue. Every chance in this lesson’s games is for that Inspector.*

    You are back on the team. Two cards are left, and a clue lands on the table. **How sure should you be?**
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
def _(cards, course, deck, hat, matching, table):
    even = {"horse": 50, "whale": 50}

    def show_counting(step):
        kept = matching("apple", even)
        horse, whale, left = kept["horse"], kept["whale"], sum(kept.values())
        told = [
            "Imagine this same roll in **100 cases**. The cards are equally likely, so the target is the horse in 50 and the whale in 50. Drag the slider on.",
            f"In each horse case, the Inspector draws from the horse’s hat. The apple has 4 of its 10 tickets, and 4/10 of 50 is **{horse}**. The rest get some other clue, and fade.",
            f"The whale’s hat has only 1 apple ticket in 10, and 1/10 of 50 is **{whale}**. The rest fade too.",
            f"You saw the apple, so you are in one of the **{left}** bright cases. The horse is the target in {horse} of them. Its chance is now {horse}/{left}, or **{horse / left:.0%}**.",
        ]
        shown = [None, kept | {"whale": 50}, kept, kept][step]
        belief = {card: number / left for card, number in kept.items()}
        return (
            course.cases(deck, even, shown, fade=step in (1, 2)),
            course.prose(told[step]),
            course.bars(deck, belief, "Your belief, after the apple") if step == 3 else None,
        )

    steps = ["imagine 100 cases", "the horse’s cases", "the whale’s cases", "count what is left"]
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
        step=course.slider("Step", range(4), name=lambda step: f"{step + 1} of 4, {steps[step]}"),
    )
    return (even,)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Try the two halves of that yourself. First, turn a chance into a number of cases.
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
    ## A head start

    Late in a round, the cards are seldom equally likely: earlier clues have had their say. What you believe *before* the new clue is called your **prior**. It decides how you split the 100 cases.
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
                f"The horse has {kept['horse']} of the {left} bright cases.",
                fade=False,
            ),
            "The apple always helps the horse. But a small share of many cases can beat a big share "
            "of a few. Can you find the prior that ends in a tie?",
        )

    course.predict(
        "cases-head-start",
        "Earlier clues give the horse only **10%**, and the whale **90%**. Now comes the apple, with the same hats as before. Which card is likelier?",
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
    You do not need cards and dice for this. Imagine 100 days, split them, and keep those that match.
    """)


@app.cell
def _(course):
    course.ask("late-for-school")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson.** You could go on to lesson 4 now. The next three sections go further.

    ## Going further: the Bayes table

    A hundred cases will not always split into whole numbers. Fractions always work, and a table keeps them tidy. It has a row for each card, and it needs one new word: the chance of the clue, given the card, is that card’s **likelihood**.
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
            "Start with the **prior**: how the cases split before the clue. Drag on to add a column.",
            "Add each **likelihood**: the apple’s share of that card’s hat. These come from different hats, so they need not add up to 1.",
            f"**Multiply** along each row. These are the bright cases! Their **total**, {total}, is the chance of getting the apple at all.",
            f"**Divide** each by the total. That gives the **posterior**, your belief after the clue. The horse has {kept[0]} ÷ {total} = {posterior[0]}.",
        ]
        totals = {"prior": "1", "prior × likelihood": total, "posterior": "1"}
        rule = "**posterior = prior × likelihood ÷ total**. This is **Bayes’ rule**, and you have been using it since you first counted cases."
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
        step=course.slider("Columns", range(1, 5)),
        horse=course.slider("Prior for the horse", range(1, 10), 3, "{}/10".format),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    The little function `bayes` fills in that last column, for all the rows at once. Read `*` as “times” and `/` as “divided by”.
    """)


@app.cell(hide_code=True)
def _(course):
    course.in_sight(bayes)


@app.cell
def _(course):
    course.ask("how-often-this-clue")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: a third suspect

    More cards just mean more rows.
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
            "The horse’s likelihood never changes. But a card is only as believable as it is "
            "compared with the others.",
        )

    course.predict(
        "cases-third-suspect",
        "The horse, the whale and the **pie** start equally likely. The apple holds 8/10 of the pie’s hat, and the apple is placed. What happens to the horse’s chance?",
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
    ## Going further: looking for something rare

    The prior matters most when it is tiny. That is also when people are most likely to forget it.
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
            **{percent(stopped["thief"] / everyone)}**. Drag the slider. The guard is just as good
            every time. Only the prior changes.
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

    This part is optional. The course never needs it.
    """)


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

    - Turn “the clue, given the card” into “the card, given the clue”: imagine the cases, keep those that match, and count.
    - Start from a prior that is not even.
    - Do the same away from the table, with a tree.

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
