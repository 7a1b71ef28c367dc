# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="6. Bits")


@app.cell(hide_code=True)
def _():
    from math import ceil, log2

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, chip, note, percent, signed
    from nase_edu.figures.questions import (
        line_up,
        many_rounds,
        one_round,
        questioning,
        ruler,
        towers,
    )
    from nase_edu.model import Inspector, all_dice, entropy, position_at, team_belief, update
    from nase_edu.rules import Round, Turn

    return (
        CREDIT,
        Inspector,
        Round,
        Turn,
        all_dice,
        ceil,
        chip,
        course,
        entropy,
        line_up,
        log2,
        many_rounds,
        mo,
        nase,
        note,
        one_round,
        percent,
        position_at,
        questioning,
        ruler,
        signed,
        team_belief,
        towers,
        update,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 6. Bits

    *The story so far: your belief gives each card a chance of being the target, and each clue changes it. Every chance in this lesson’s games is for the usual Inspector, who draws from a hat of tickets, at sharpness 4.*

    “What a great clue!” says one player. “That one told us nothing,” says another. We measure length in metres and time in seconds. **What could we measure a clue in?**

    Start with a simpler game. I hide a card, and you ask questions with a yes or no answer.
    """)


@app.cell(hide_code=True)
def _(nase):
    deck = nase.load_deck()
    pile = ("owl", "pizza", "boat", "drum", "cactus", "robot", "whale", "kite")

    def hunt(secret, how_many):
        """Ask about some of the cards that are left, until there is only one."""
        left, asked = pile, []
        while len(left) > 1:
            group = left[: how_many(left)]
            asked.append((group, secret in group))
            left = [card for card in left if (card in group) == (secret in group)]
        return asked

    plans = {"One at a time": lambda left: 1, "Half at a time": lambda left: len(left) // 2}
    return deck, hunt, pile, plans


@app.cell(hide_code=True)
def _(course, deck, hunt, line_up, pile, plans, questioning):
    def show_hunts(secret):
        hunts = {name: hunt(secret, plan) for name, plan in plans.items()}
        slow, quick = (
            sum(len(hunt(card, plan)) for card in pile) / len(pile) for plan in plans.values()
        )
        return (
            "Each row asks, “Is it one of the ringed cards?”",
            [
                questioning(deck, pile, asked, f"{name}: {len(asked)} asked")
                for name, asked in hunts.items()
            ],
            course.prose(f"""
            Hide each card in turn. One at a time can be lucky, but it takes **{slow:.1f}** questions
            on average. Halving always takes **{quick:g}**.
            """),
        )

    course.predict(
        "bits-plan",
        "I have hidden one of **8** cards. Which plan finds it in fewer questions, on average?",
        {
            "Guess one card at a time": "You might win at once! But usually you hear “no”, and learn very little.",
            "Ask about half the cards": "Yes. Whatever the answer, half the cards are gone.",
            "It makes no difference": "Every answer is one word, but some words rule out more cards than others.",
        },
        setting=line_up(deck, pile),
        then=show_hunts,
        secret=course.slider("The hidden card", pile, "robot"),
    )


@app.cell
def _(course):
    course.ask("halving-questions")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A ruler for doubt

    Here is our unit. An answer that cuts the possibilities in half gives you one **bit**. Your **doubt** is the number of bits that you still need.

    Two level (equally likely) cards hold 1 bit of doubt, and four hold 2. The number of halvings has a short name, **log₂** (say “log two”). So log₂ 4 = 2 just means “halve 4 twice, and you are down to 1”.

    What about 6 cards, which will not halve neatly? Use the ruler.
    """)


@app.cell(hide_code=True)
def _(ceil, course, log2, ruler):
    def show_ruler(count):
        bits = log2(count)
        whole = f"It takes {bits:g} halving{'s' * (bits != 1)} to get from {count} down to 1."
        part = f"Part of a question? Hunt for ten such secrets together, and {ceil(10 * bits)} questions will always do. That is {ceil(10 * bits) / 10} each."
        return (
            ruler(count),
            course.prose(
                f"**log₂ {count} {'=' if bits.is_integer() else '≈'} {round(bits, 3):g}**"
            ),
            whole if bits.is_integer() else part,
        )

    course.explore(show_ruler, count=course.slider("Level cards", range(1, 13), 6))


@app.cell
def _(course):
    course.ask("bits-in-a-round")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now we can measure news. Its **information gain** is how far your doubt falls: the doubt before, minus the doubt after.
    """)


@app.cell
def _(course):
    course.ask("bits-from-a-guess")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## When you have a favourite

    After a clue, the cards are no longer level. A good questioner makes use of that, and asks about the favourite first.
    """)


@app.cell
def _(entropy, log2):
    def questions(chance):
        return log2(1 / chance)

    def gain(before, after):
        doubt_before = entropy(before)
        doubt_after = entropy(after)
        return doubt_before - doubt_after

    return gain, questions


@app.cell(hide_code=True)
def _(course, deck, percent, pile, questions, towers):
    def show_towers(favourite):
        other = (1 - favourite) / 4
        belief = dict(zip(pile, [favourite, other, other, other, other], strict=False))
        average = favourite * questions(favourite) + 4 * other * questions(other)
        return (
            towers(deck, belief, average),
            course.prose(f"""
            A card with chance 1/8 takes 3 questions to find, as if it were one of 8. In general it
            takes **log₂(1 ÷ chance)**: that is a tower’s height. Its width is how often you need it.

            Multiply each height by its chance, and add:
            {favourite:g} × {questions(favourite):.3g} for the owl, and {other:.3g} ×
            {questions(other):.3g} for each of the other four, makes **{average:.2f} bits**.

            This average is your doubt. Scientists call it **entropy**. Drag: when is it greatest?
            """),
        )

    course.predict(
        "bits-favourite",
        """
        Ana has **four** level cards. Bo has **five**, but the owl has a chance of 1/2, and the other
        four have 1/8 each. Who needs more questions, on average?
        """,
        {
            "Ana": "It is a tie! Ana needs 2. Bo asks, “The owl?” Half the time that 1 question is enough, and otherwise he needs 3 in all.",
            "Bo": "He has more cards, but it is a tie! Ana needs 2. Bo asks, “The owl?” Half the time that 1 question is enough, and otherwise he needs 3 in all.",
            "It is a tie": "Yes! Ana needs 2. Bo asks, “The owl?” Half the time that 1 question is enough, and otherwise he needs 3 in all.",
        },
        then=show_towers,
        favourite=course.slider("The owl’s chance", [n / 10 for n in range(1, 10)], 0.5, percent),
    )


@app.cell
def _(course):
    course.ask("uneven-doubt")


@app.cell
def _(course):
    course.ask("gain-from-a-clue")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Measuring a real clue

    Back to the table. Real chances are messy, so the computer will do the sums, with the rules that you have just used.
    """)


@app.cell(hide_code=True)
def _(course, gain, questions):
    course.in_sight(questions, gain)


@app.cell(hide_code=True)
def _(
    Inspector,
    Round,
    Turn,
    all_dice,
    deck,
    position_at,
    team_belief,
    update,
):
    cards = ("rainbow", "telescope", "tent", "guitar", "battery")
    case = Round(
        cards,
        "guitar",
        (
            Turn(("hand", "flower", "clock", "road", "plug"), "plug", "telescope"),
            Turn(("moon", "bowl", "star", "apple", "eye"), "star", "rainbow"),
            Turn(("tree", "hammer", "road", "fire", "mountain"), "fire", "tent"),
            Turn(("crown", "snow", "music", "leaf", "sun"), "music", "battery"),
        ),
    )
    table = position_at(deck, case, 1)
    prior = team_belief("all-dice", Inspector(), deck, Round(cards, "guitar", case.turns[:1]))
    likelihoods = {clue: all_dice(table, clue, Inspector()) for clue in table.roll}
    posteriors = {clue: update(prior, likelihoods[clue])[0] for clue in table.roll}
    return cards, case, likelihoods, posteriors, prior, table


@app.cell(hide_code=True)
def _(
    cards,
    course,
    deck,
    entropy,
    gain,
    note,
    posteriors,
    prior,
    signed,
    table,
):
    def show_gain(clue):
        def picture(belief, when, colour):
            held = {card: chance for card, chance in zip(cards, belief, strict=True) if chance}
            return course.bars(deck, held, f"{when}: {entropy(belief):.2f} bits of doubt", colour)

        gained = gain(prior, posteriors[clue])
        moral = (
            "You are surer than you were."
            if gained > 0
            else "You are less sure than you were, and rightly so."
        )
        return (
            [
                picture(prior, "Before", "grey"),
                picture(posteriors[clue], f"After the {clue}", "orange"),
            ],
            course.prose(f"The gain is **{signed(gained)} bits**. {moral} Try the other dice."),
        )

    story = "The target was the guitar: plug it in, rock star! The clue was honest, and it shook your faith in the wrong card."
    course.predict(
        "bits-star",
        "The first clue was a **plug**, so the battery is your favourite. Now the Inspector places the **star**. What does that do to your doubt?",
        {
            "It falls": f"You might think that news always makes you surer. But your doubt rises! {story}",
            "It stays the same": f"No card is ruled out, but the chances move, and your doubt rises. {story}",
            "It rises": f"Yes! {story}",
        },
        setting=(note("Your beliefs before this clue:"), course.scene(table, "star", prior)),
        then=show_gain,
        clue=course.choice("Suppose the clue was", table.roll, "star"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now measure one yourself. Here is a pocket calculator. To find 1 ÷ chance, turn the fraction upside down: a chance of 2/3 needs log₂(3/2).
    """)


@app.cell(hide_code=True)
def _(course, log2, signed):
    def calculator(top, bottom):
        return course.prose(
            f"**log₂({top}/{bottom}) ≈ {signed(log2(top / bottom), 3).removeprefix('+')}**"
        )

    course.explore(
        calculator,
        top=course.slider("Top", range(1, 25), 3),
        bottom=course.slider("Bottom", range(1, 25), 2),
    )


@app.cell
def _(course):
    course.ask("less-sure-than-before")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Before the die is placed

    Rewind a moment. Those dice are rolled, but the Inspector has not yet chosen. Five clues could come, each with its own gain. Multiply each gain by the chance of that clue, and add: that is the **expected gain**.
    """)


@app.cell
def _(gain, likelihoods, posteriors, prior, table):
    chance_of = {clue: sum(prior * likelihoods[clue]) for clue in table.roll}
    gain_from = {clue: gain(prior, posteriors[clue]) for clue in table.roll}
    expected = sum(chance_of[clue] * gain_from[clue] for clue in table.roll)
    return chance_of, expected, gain_from


@app.cell(hide_code=True)
def _(
    chance_of,
    chip,
    course,
    deck,
    expected,
    gain_from,
    percent,
    signed,
    table,
):
    def show_expected():
        rows = [
            [
                chip(deck, clue),
                percent(chance_of[clue]),
                signed(gain_from[clue]),
                signed(chance_of[clue] * gain_from[clue]),
            ]
            for clue in table.roll
        ]
        total = ["expected gain", "", "", signed(expected)]
        return (
            course.grid(
                ["Clue", "chance", "gain", "chance × gain"],
                rows,
                "The five clues that could come, in bits",
                total=total,
            ),
            course.prose(
                "The **actual** gain is what one clue did, and it can be negative. The **expected** gain never is. On average, it cannot hurt to look."
            ),
        )

    course.predict(
        "bits-expected",
        "Could there be a roll so awkward that its *expected* gain is below zero?",
        {
            "Yes, now and then": "Surprisingly, no: not for any roll or any belief. Here is this roll.",
            "No, never": "Right: not for any roll or any belief. Here is this roll.",
        },
        then=show_expected,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## One round, and thousands

    Each turn brings news three times: the placed die, the four unchosen dice, and the card that you eliminate. Four turns make twelve pieces of news, and we can measure them all.
    """)


@app.cell(hide_code=True)
def _(case, course, deck, log2, one_round):
    def show_round():
        return (
            one_round(deck, case),
            course.prose(f"""
            Here is our guitar round. The star’s loss is split in two: the die itself, and what
            the unchosen dice added. All twelve bars come to **{log2(5):.2f} bits**.

            A diamond marks the gain that you could expect before the dice were rolled. The bars
            seldom land on them.
            """),
        )

    course.predict(
        "bits-total",
        "Add up all the gains in a finished round. Do better clues give a bigger total?",
        {
            "Yes, a bigger total": "They give you the bits *sooner*, which keeps you safe. But every round starts with five level cards and ends with no doubt, so the total is always the same.",
            "No, it is always the same": "Right! Every round starts with five level cards and ends with no doubt. Good clues just give you the bits *sooner*, which keeps you safe.",
        },
        then=show_round,
    )


@app.cell(hide_code=True)
def _(course, many_rounds):
    def show_rounds(rounds):
        return (
            many_rounds(rounds),
            f"An average turn, over {rounds:,} rounds. Drag the slider, and watch the bars find their diamonds. A thin line shows how far off the average might still be.",
        )

    course.predict(
        "bits-long-run",
        "Average the *actual* gains over thousands of rounds. How will they compare with the *expected* gains?",
        {
            "Lower": "Some clues do disappoint. But the expected gain has already allowed for them.",
            "The same": "Yes. That is just what “expected” means.",
            "Higher": "Some clues are a windfall. But the expected gain has already allowed for them.",
        },
        then=show_rounds,
        rounds=course.slider("Rounds played", [5, 25, 100, 500, 2500], name="{:,}".format),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    Any question has an expected gain, so you can tell a good one before you ask it. The pocket calculator is still there if you need it.
    """)


@app.cell
def _(course):
    course.ask("worth-asking")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def doubt(belief):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(6, doubt)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Measure doubt in bits, by counting yes-or-no questions.
    - Read the chart of information gain that follows each round of the game.
    - Tell what a clue actually gave you from what you could expect.

    You can read every clue perfectly, and still lose the round. Next: was that your fault?
    """)


@app.cell
def _(course):
    course.onward("06_bits")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
