# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="5. Clue after clue")


@app.cell(hide_code=True)
def _():
    from dataclasses import replace

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, note, percent
    from nase_edu.figures.strips import share_of_a_share, strips
    from nase_edu.model import position_at
    from nase_edu.rules import Round, Turn

    return (
        CREDIT,
        Round,
        Turn,
        course,
        mo,
        nase,
        note,
        np,
        percent,
        position_at,
        replace,
        share_of_a_share,
        strips,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 5. Clue after clue

    *The story so far: our Inspector draws the clue from a hat of tickets (sharpness 2). To read a clue, imagine many cases, keep those that match, and count.*

    So far you have read one clue at a time. But a round has four. **What should you do with the old ones?**
    """)


@app.cell(hide_code=True)
def _(Round, Turn, nase):
    deck = nase.load_deck()
    cards = ("ice cream", "butterfly", "frog", "piano", "castle")
    case = Round(
        cards,
        "frog",
        (
            Turn(("water", "candy", "feather", "leaf", "moon"), "water", "butterfly"),
            Turn(("clock", "candy", "bread", "leaf", "wheel"), "leaf", "ice cream"),
            Turn(("shirt", "wind", "feather", "fish", "hand"), "fish", "piano"),
            Turn(("mushroom", "egg", "bread", "flower", "crown"), "crown", "castle"),
        ),
    )
    return cards, case, deck


@app.function
def bayes(prior, likelihood):
    total = sum(prior * likelihood)
    return prior * likelihood / total


@app.cell
def _(cards, case, deck, np):
    def tickets(turn, card):
        """The clue's tickets, and all the tickets, in this card's hat."""
        hat = {symbol: 2 ** deck.fit(symbol, card) for symbol in turn.roll}
        return hat[turn.clue], sum(hat.values())

    def from_clue(turn):
        return np.array([np.divide(*tickets(turn, card)) for card in cards])

    def from_safe(gone):
        return np.array([0 if card == gone else 1 for card in cards])

    def one_turn(belief, turn):
        clue = from_clue(turn)
        belief = bayes(belief, clue)
        safe = from_safe(turn.eliminated)
        belief = bayes(belief, safe)
        return belief

    beliefs = [np.full(5, 1 / 5)]  # at the deal, then after each clue and each safe card
    for each in case.turns:
        beliefs += [bayes(beliefs[-1], from_clue(each)), one_turn(beliefs[-1], each)]
    return beliefs, from_clue, from_safe, one_turn, tickets


@app.cell(hide_code=True)
def _(case, course, deck, from_clue, from_safe, position_at):
    def show_memory(remembered):
        belief = from_safe("butterfly") * from_safe("ice cream") * from_safe("piano")
        for turn in case.turns[-remembered:]:
            belief = bayes(belief, from_clue(turn))
        told = {
            1: "Sam has seen only the crown. Drag the slider, and tell Sam what came before.",
            4: "Now Sam knows all that you do. The dice on the table never moved, but the favourite did. **Old clues still count.**",
        }
        return (
            course.bars(deck, {"frog": belief[2], "castle": belief[4]}, "Sam’s belief"),
            course.prose(told.get(remembered, "Sam is changing sides. Keep going!")),
        )

    course.predict(
        "carry-latecomer",
        """
        It is the last turn. The clues so far were **water**, **leaf** and **fish**. Now comes the
        **crown**. Sam, who has just walked in, says, “A crown? Easy. It’s the castle!”

        Which card is more likely to be the target?
        """,
        {
            "The castle": "The crown alone does favour the castle. But you know more than Sam does.",
            "The frog": "Yes. Sam read the crown well, but missed most of the story.",
            "They are level": "Two cards are left, but they come with a history.",
        },
        setting=course.scene(position_at(deck, case, 3), "crown"),
        then=show_memory,
        remembered=course.slider(
            "Sam saw",
            range(1, 5),
            name=lambda n: ", ".join(turn.clue for turn in case.turns[-n:]),
        ),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A card goes out

    Rewind to the first turn. The clue is not the only thing that happens: your team also eliminates a card.
    """)


@app.cell(hide_code=True)
def _(
    beliefs,
    cards,
    case,
    course,
    deck,
    from_safe,
    percent,
    position_at,
    strips,
):
    def show_safe(gone):
        before = beliefs[1]
        kept, after = before * from_safe(gone), bayes(before, from_safe(gone))
        best = after.argmax()
        rows = {
            "After the water": before,
            f"The {gone} is safe: cut it out": kept,
            "Stretch the rest to fill the strip": after,
        }
        return (
            strips(deck, cards, rows, "Your belief, as a strip of 100 cases"),
            course.prose(f"""
            About **{100 * sum(kept):.0f}** cases are left. The {cards[best]} has about
            {100 * kept[best]:.0f} of them, so it now has **{percent(after[best])}**.

            Every piece stretches alike, so the biggest gains the most. The round could have ended
            here, and it did not. **A safe card is evidence**, just like a clue.
            """),
        )

    course.predict(
        "carry-safe",
        f"After the **water**, these are your beliefs. Suppose a bold team eliminates the **castle**, and it is safe. Where does its {percent(beliefs[1][4])} go?",
        {
            "Equal shares to the other four": "That sounds fair, but the four cards do not have equal numbers of cases. Watch.",
            "Mostly to the favourite": "Yes. The cards that are left keep their proportions.",
            "Nowhere: the others stay put": "The target must be one of the other four, so their chances must add up to 100%. Watch.",
        },
        setting=course.scene(position_at(deck, case, 0), "water", beliefs[1]),
        then=show_safe,
        gone=course.choice("Suppose this card was safe", cards, "castle"),
    )


@app.cell
def _(course):
    course.ask("safe-elimination")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Walk through the round

    In the real round, your team played safe and eliminated the butterfly. Then the dice were rolled again.
    """)


@app.cell(hide_code=True)
def _(
    beliefs,
    cards,
    case,
    course,
    deck,
    from_clue,
    from_safe,
    np,
    percent,
    position_at,
    replace,
    strips,
    tickets,
):
    moments = ["the deal"] + [
        news for turn in case.turns for news in (f"clue: {turn.clue}", f"safe: {turn.eliminated}")
    ]

    def show_step(step):
        number, is_card = divmod(step - 1, 2)
        turn, table = case.turns[number], position_at(deck, case, number)
        before, after = beliefs[step - 1], beliefs[step]
        likelihood = from_safe(turn.eliminated) if is_card else from_clue(turn)
        written = ["{}/{}".format(*tickets(turn, card)) for card in cards]
        kept = np.rint(1000 * before * likelihood).astype(int)
        columns = {
            "cases": (f"{1000 * chance:.0f}" for chance in before),
            "share kept": map(str, likelihood) if is_card else written,
            "cases kept": map(str, kept),
            "belief now": map(percent, after),
        }
        shown = {head: np.array(list(column))[table.on_table] for head, column in columns.items()}
        told = (
            f"The {turn.eliminated} is safe, so its cases go, and all the others stay."
            if is_card
            else f"Each card keeps the {turn.clue}’s share of its hat."
        )
        onward = (
            "Drag on: **each answer is the next step’s starting point.**"
            if step < 8
            else "Case closed! Did you spot the one step where the frog fell?"
        )
        so_far = dict(zip(moments[: step + 1], beliefs, strict=False))
        return (
            course.scene(replace(table, eliminated=case.eliminated[: step // 2]), turn.clue, after),
            [
                strips(deck, cards, so_far, "Your belief so far"),
                course.bayes_table(
                    deck,
                    np.array(cards)[table.on_table].tolist(),
                    shown,
                    "This step, in about 1,000 cases",
                    {"cases kept": str(sum(kept))},
                ),
            ],
            course.prose(
                f"{told} Divide by the total kept, and you have your new belief. {onward}"
            ),
        )

    leaf_alone = bayes(from_safe("butterfly"), from_clue(case.turns[1]))
    course.predict(
        "carry-climb",
        f"""
        The frog now stands at **{percent(beliefs[2][2])}**. The second clue is the **leaf**. Somebody
        who saw only the leaf would give the frog **{percent(leaf_alone[2])}**. What should *you* give it?
        """,
        {
            "Something in between": "It is tempting to split the difference. But two clues that agree are stronger than either alone.",
            percent(
                leaf_alone[2]
            ): "That starts afresh, and forgets the water. Your frog has a head start.",
            "More than either": "Yes. The water gave the frog a head start, and the leaf builds on it.",
        },
        then=show_step,
        step=course.slider(
            "Step", range(1, 9), 3, name=lambda step: f"{step} of 8, {moments[step]}"
        ),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    You need not remember the old dice, because your belief does it for you. Fractions work as well as cases: **multiply** each card’s chance by the clue’s share of its hat, then **divide** by the total.
    """)


@app.cell
def _(course):
    course.ask("carry-it-forward")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now take two steps in a row.
    """)


@app.cell
def _(course):
    course.ask("clue-then-card")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Two clues at once

    Could you save time, and handle two clues in one step? You would need the chance of getting *both*. The dice are rolled again each turn, so each clue comes from a new hat.
    """)


@app.cell(hide_code=True)
def _(course, deck, percent, share_of_a_share):
    def show_both(first, second):
        owl, boat = first * second, 2 * 6
        return (
            "Each card gets 100 cases. A • got only the first clue, and a ★ got both.",
            [
                share_of_a_share(first, second, course.chip(deck, "owl")),
                share_of_a_share(2, 6, course.chip(deck, "boat")),
            ],
            course.prose(f"""
            A share of a share means **multiply**. Say the owl’s only rival is the boat, and they
            started level. You saw both clues, so keep the stars. The owl has {owl} of the
            {owl + boat}: **{percent(owl / (owl + boat))}**.
            """),
        )

    course.predict(
        "carry-both",
        "If the target is the owl, the first clue has a chance of **6/10**, and the second **3/10**. What is the chance of getting both?",
        {
            "90%": "That is adding. But can getting both be easier than getting one? Count the cases.",
            "45%": "That is the average. But getting both cannot be easier than getting the second alone. Count the cases.",
            "30%": "That is the second clue alone. The first has to come too. Count the cases.",
            "18%": "Yes! Here is why.",
        },
        then=show_both,
        first=course.slider("The owl’s first clue", range(1, 11), 6, "{}/10".format),
        second=course.slider("The owl’s second clue", range(1, 11), 3, "{}/10".format),
    )


@app.cell
def _(course):
    course.ask("one-clue-then-another")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now do that for both cards, and find the target.
    """)


@app.cell
def _(course):
    course.ask("two-clues")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    Evidence piles up like this everywhere: in a kitchen with a missing cake, or in a bag of coins.
    """)


@app.cell
def _(course):
    course.ask("order-of-clues")


@app.cell
def _(course):
    course.ask("trick-coin")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.

    In `one_turn`, follow the word `belief`: it goes into each step, and comes out ready for the next.
    """)


@app.cell(hide_code=True)
def _(course, one_turn):
    course.in_sight(bayes, one_turn)


@app.function
def carry(belief, likelihoods):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(5, carry)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Carry a belief through a whole round, starting each step where the last one ended.
    - Treat a safe card as evidence.
    - Put two clues together, by multiplying.

    Some steps moved your belief a long way, and others hardly at all. Next, you will measure how much each one told you.
    """)


@app.cell
def _(course):
    course.onward("05_clue_after_clue")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
