# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="6. Bits")


@app.cell(hide_code=True)
def _():
    from dataclasses import replace
    from math import log2
    from random import Random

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
        Random,
        Round,
        Turn,
        all_dice,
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
        replace,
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

    *The story so far: your belief gives each card a chance, and each clue changes it. In this lesson, our Inspector has sharpness 4, as in your own games.*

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

    An answer that cuts the possibilities in half gives you one **bit**. Your **doubt** is the number of bits that you still need.

    The number of halvings has a short name, **log₂** (say “log two”). So log₂ 4 = 2 just means “halve 4 twice, and you are down to 1”.
    """)


@app.cell(hide_code=True)
def _(course, log2, ruler):
    def show_ruler(count):
        bits = log2(count)
        return (
            ruler(count),
            course.prose(f"""
            **log₂ {count} {"=" if bits.is_integer() else "≈"} {round(bits, 3):g}**. Drag the
            slider. Wherever you start, twice the cards is just one bit more.
            """),
        )

    course.predict(
        "bits-six",
        "Four equally likely cards hold 2 bits of doubt, and eight hold 3. What about **six**?",
        {
            "2 bits": "Six cards leave more doubt than four. Bits come in parts, as metres do.",
            "Between 2 and 3": "Yes. Bits come in parts, as metres do.",
            "3 bits": "You might need 3 questions, but sometimes 2 will do. Bits come in parts, as metres do.",
        },
        then=show_ruler,
        count=course.slider("Cards", range(1, 13), 6),
    )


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

    After a clue, the cards are seldom equally likely. What does that do to your doubt?
    """)


@app.cell
def _(entropy, log2):
    def bits_to_find(chance):
        return log2(1 / chance)

    def gain(before, after):
        doubt_before = entropy(before)
        doubt_after = entropy(after)
        return doubt_before - doubt_after

    return bits_to_find, gain


@app.cell(hide_code=True)
def _(bits_to_find, course, deck, percent, pile, towers):
    def show_towers(favourite):
        other = (1 - favourite) / 4
        belief = dict(zip(pile, [favourite, other, other, other, other], strict=False))
        heights = {card: bits_to_find(chance) for card, chance in belief.items()}
        average = sum(belief[card] * heights[card] for card in belief)
        return (
            towers(deck, belief, heights, "bits to find it", range(7)),
            course.prose(f"""
            A card with chance 1/8 is as hard to find as one card in 8, which takes 3 bits. So each tower is
            **log₂(1 ÷ chance)** tall, and as wide as its chance.

            For the average, multiply each chance by its height, and add:
            {favourite:g} × {bits_to_find(favourite):.3g} for the owl, and {other:.3g} ×
            {bits_to_find(other):.3g} for each of the other four, makes **{average:.2f} bits**.

            That is your doubt, also called **entropy**. Drag: when is it greatest?
            """),
        )

    tie = "Ana always needs 2. Bo asks, “The owl?” Half the time that 1 question is enough, and otherwise he needs 3 in all."
    course.predict(
        "bits-favourite",
        """
        Ana is hunting among **four** equally likely cards. Bo has **five**: the owl has a chance of
        1/2, and the others 1/8 each. Who needs more questions, on average?
        """,
        {
            "Ana": f"A favourite does help Bo, but it is a tie! {tie}",
            "Bo": f"He has more cards, but it is a tie! {tie}",
            "It is a tie": f"Yes! {tie}",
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

    Back to the table. Real chances are messy, so the computer will do the sums.
    """)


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
    posteriors = {clue: update(prior, all_dice(table, clue, Inspector()))[0] for clue in table.roll}
    return cards, case, posteriors, prior, table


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


@app.cell
def _(course):
    course.ask("less-sure-than-before")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Before the die is placed

    Rewind a moment. The dice are rolled, but the Inspector has not yet chosen. Five clues could come, each with its own gain. Their average, with the likelier clues counting for more, is the **expected gain**.
    """)


@app.cell
def _(Inspector, all_dice, gain, prior, replace, table, update):
    def prospects(roll):
        """Each clue's chance of being placed, and the gain if it is."""
        chances, gains = {}, {}
        for clue in roll:
            likelihood = all_dice(replace(table, roll=roll), clue, Inspector())
            chances[clue] = sum(prior * likelihood)
            gains[clue] = gain(prior, update(prior, likelihood)[0])
        return chances, gains

    return (prospects,)


@app.cell(hide_code=True)
def _(Random, chip, course, deck, percent, prospects, signed, table, towers):
    def rolled(again):
        """The real roll, then others of the same five dice."""
        luck = Random(again)
        others = tuple(luck.choice(deck.box.die_of[symbol]) for symbol in table.roll)
        return others if again else table.roll

    def show_expected(again):
        chances, gains = prospects(rolled(again))
        parts = {clue: chances[clue] * gains[clue] for clue in chances}
        rows = [
            [chip(deck, clue), percent(chances[clue]), signed(gains[clue]), signed(part)]
            for clue, part in parts.items()
        ]
        total = ["expected", "", "", signed(sum(parts.values()))]
        return (
            [
                towers(deck, chances, gains, "bits gained", [-0.5, 0, 0.5, 1, 1.5]),
                course.grid(
                    ["Clue", "chance", "gain", "chance × gain"],
                    rows,
                    "What could come",
                    total=total,
                ),
            ],
            course.prose("""
            The **actual** gain is one tower, and it can hang below zero. The **expected** gain is
            the dashed line, which never does. On average, it cannot hurt to look.
            """),
        )

    course.predict(
        "bits-expected",
        "Could a roll be so awkward that you *expect* to end up less sure?",
        {
            "Yes, now and then": "Surprisingly, no: not for any roll or any belief. Try to find one!",
            "No, never": "Right: not for any roll or any belief. Try to find one!",
        },
        then=show_expected,
        again=course.button("Try another roll"),
    )
    return (rolled,)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A whole round

    Each turn brings news three times: the placed die, the four unchosen dice, and the card that you eliminate.
    """)


@app.cell(hide_code=True)
def _(case, course, deck, log2, one_round):
    def show_round():
        return (
            one_round(deck, case),
            course.prose(f"""
            This is the guitar round, and you get a chart like it after your own. The star’s loss is
            split between the die itself and the unchosen dice. A diamond is what you could expect
            *before the roll*. All twelve bars add up to **{log2(5):.2f} bits**.
            """),
        )

    course.predict(
        "bits-total",
        "Add up all the gains in a finished round. Do better clues give a bigger total?",
        {
            "Yes, a bigger total": "They give you the bits *sooner*, which keeps you safe. But every round starts with the same doubt and ends with none, so the total is always the same.",
            "No, it is always the same": "Right! Every round starts with the same doubt and ends with none. Good clues just give you the bits *sooner*, which keeps you safe.",
        },
        then=show_round,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    Any question has an expected gain, so you can tell a good one before you ask it.
    """)


@app.cell
def _(course):
    course.ask("worth-asking")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: thousands of rounds

    This part is optional. In the guitar round, the bars seldom landed on their diamonds. Let a computer play on.
    """)


@app.cell(hide_code=True)
def _(course, many_rounds):
    runs = [5, 25, 100, 500, 2500]

    def show_rounds(rounds):
        charts = {each: many_rounds(each) for each in runs}  # all at once, so that a drag is quick
        return (
            charts[rounds],
            "Drag the slider, and watch the bars find their diamonds."
            if rounds == runs[0]
            else "A thin line shows how far off each average might still be. More rounds shrink it.",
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
        rounds=course.slider("Rounds played", runs, name="{:,}".format),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.

    The lesson’s sums were done by `bits_to_find`, `gain` and `entropy`. Can you write your own `entropy`, and call it `doubt`?
    """)


@app.cell(hide_code=True)
def _(bits_to_find, course, gain):
    course.in_sight(bits_to_find, gain)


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

    - Measure doubt in bits, even when you have a favourite.
    - Work out what a clue gained you, and say how an honest one can leave you less sure.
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
