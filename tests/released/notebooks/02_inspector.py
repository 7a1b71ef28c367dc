# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="2. Be the Inspector")


@app.cell(hide_code=True)
def _():
    from fractions import Fraction
    from random import Random

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import percent
    from nase_edu.figures import hats
    from nase_edu.model import Position

    return Fraction, Position, Random, course, hats, mo, nase, percent


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 2. Be the Inspector

    This time **you** know which card is the secret target, and you may not say a word. Your team will try to eliminate all the others. Which die will you place as your clue? Play one round, and notice how you choose.
    """)


@app.cell
def _(nase):
    nase.play("inspector", keep="02_inspector")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Some clues fit better

    The dice seldom give you just what you want.
    """)


@app.cell(hide_code=True)
def _(Position, nase):
    deck = nase.load_deck()
    cards = ("pie", "horse", "bicycle", "boot", "rose")
    roll = ("apple", "shoe", "bed", "wheel", "heart")
    table = Position(deck, cards, roll)
    return cards, deck, roll, table


@app.cell(hide_code=True)
def _(cards, course, deck, hats, roll, table):
    def show_fits(target):
        return (
            course.prose("""
            We give each link a **fit**, from 0 (no link at all) to 4 (the first thing you would
            think of). Change the target, and see the fits change.
            """),
            hats.fits(deck, target, roll),
        )

    course.predict(
        "inspector-best-fit",
        "Your target is the **horse**. Which die would make a friend think of it most?",
        {
            "apple": "Horses do love apples. Our deck puts the shoe just ahead, for horseshoes.",
            "shoe": "Horseshoes! Our deck agrees. But another player might well pick the apple.",
            "bed": "A bed of straw? Bold! Our deck prefers the shoe, for horseshoes.",
            "wheel": "Horses do pull carts. Our deck puts the shoe just ahead, for horseshoes.",
            "heart": "If you love horses! Our deck prefers the shoe, for horseshoes.",
        },
        setting=course.scene(table, secret="horse"),
        then=show_fits,
        target=course.choice("Your target", cards, "horse"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Better fit, more tickets

    People usually pick a good clue, but not always the same one. Our pretend Inspector copies that by holding a **raffle**.

    Every rolled symbol gets 1 ticket, just for turning up. Then each step up in fit **doubles** its tickets. We call this doubling *sharpness 2*.
    """)


@app.cell
def _(Fraction, deck, roll):
    def hat(card, sharpness=2):
        return {symbol: sharpness ** deck.fit(symbol, card) for symbol in roll}

    def share(clue, tickets):
        return Fraction(tickets[clue], sum(tickets.values()))

    return hat, share


@app.cell(hide_code=True)
def _(course, hats):
    def show_doubling(fit):
        return hats.ladder(fit)

    course.explore(show_doubling, fit=course.slider("Drag the fit", range(1, 4), 2))


@app.cell
def _(course):
    course.ask("tickets-for-a-fit")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Into the hat

    All the tickets go into one **hat**. The Inspector draws one without looking, and places that symbol as the clue.
    """)


@app.cell(hide_code=True)
def _(Random, course, deck, hat, hats, percent, roll, share):
    def show_draws(one, hundred):
        tickets = hat("horse")
        drawn = Random(1).choices(roll, list(tickets.values()), k=1 + one + 100 * hundred)
        so_far = {symbol: drawn.count(symbol) / len(drawn) for symbol in roll}
        shares = {symbol: share(symbol, tickets) for symbol in roll}
        return (
            hats.drawn_ticket(deck, drawn[-1], len(drawn)),
            [
                course.bars(deck, so_far, "Share of your draws so far"),
                course.bars(deck, shares, "Share of the tickets in the hat", "blue"),
            ],
            course.prose(f"""
            Each ticket goes back after its draw. Keep drawing, and the two pictures grow alike.

            So **a clue’s chance is its share of the hat**. The shoe holds {tickets["shoe"]} of the
            {sum(tickets.values())} tickets. Its chance is {shares["shoe"]}, or about
            {percent(float(shares["shoe"]))}.
            """),
        )

    course.predict(
        "inspector-hundred-draws",
        "Hold this raffle 100 times. About how often will the **shoe** be placed?",
        {
            "20 times": "That would be fair shares for five dice. But it is a ticket that is drawn, not a die. Try it!",
            "40 times": "Yes, about that. Try it!",
            "80 times": "The shoe has the most tickets, but the others together have more. Try it!",
            "Every time": "The shoe fits best, but any ticket can come out. Try it!",
        },
        setting=course.raffle(deck, hat("horse"), "The hat, if the target is the horse", "shoe"),
        then=show_draws,
        one=course.button("Draw a ticket"),
        hundred=course.button("Draw 100"),
    )


@app.cell
def _(course):
    course.ask("tickets-in-the-hat")


@app.cell
def _(course):
    course.ask("chance-of-the-clue")


@app.cell
def _(course):
    course.ask("school-raffle")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Cats and legs

    A short trip to a farm, before we go back to the table.
    """)


@app.cell(hide_code=True)
def _(course, deck):
    farm = {"cat": 10, "sheep": 40, "chicken": 50}

    def show_farm(given):
        legs = farm["cat"] + farm["sheep"]
        if given == "cat":
            kept = farm | {"sheep": 0, "chicken": 0}
            told = f"Of the {farm['cat']} cats, all have four legs: 100%."
        else:
            kept = farm | {"chicken": 0}
            told = (
                f"Of the {legs} with four legs, {farm['cat']} are cats: {farm['cat'] / legs:.0%}."
            )
        return (
            course.cases(deck, farm, kept, told),
            "What you know decides who still counts. Swap it, and the same farm gives another answer.",
        )

    course.predict(
        "inspector-cats",
        "Every cat on this farm has four legs. You pick a four-legged animal at random. What is the chance that it is a **cat**?",
        {
            "10%": "That is the cats’ share of all the animals. But you know it is not a chicken.",
            "20%": "Yes. You left out the chickens, and kept the sheep.",
            "100%": "That is the chance that a cat has four legs. The sheep would like a word!",
        },
        setting=course.grid(["", *farm], [["How many", *farm.values()]], "A farm with 100 animals"),
        then=show_farm,
        given=course.choice("You know that", {"it has four legs": "legs", "it is a cat": "cat"}),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## From the other side of the table

    **Given** means “if we know”. So far you have found the chance of a clue, *given the card*. But your team sees the clue, and wants the chance of a card, *given the clue*.
    """)


@app.cell(hide_code=True)
def _(Position, course, deck, hat, percent, roll, share):
    def show_both_ways(other):
        chances = {card: share("shoe", hat(card)) for card in ("horse", other)}
        belief = {card: chance / sum(chances.values()) for card, chance in chances.items()}
        return (
            [course.raffle(deck, hat(card), f"The hat for the {card}", "shoe") for card in chances],
            [
                course.bars(deck, chances, "The shoe, given the card", "blue"),
                course.bars(deck, belief, "The card, given the shoe"),
            ],
            course.prose(f"""
            Each card fills its own hat. Change the other card, and watch the horse’s two bars.

            - The **shoe, given the horse** stays at {percent(float(chances["horse"]))}. It needs just one hat.
            - The **horse, given the shoe** is now {percent(float(belief["horse"]))}. It needs both hats.
              Lesson 3 shows how to find it.
            """),
        )

    course.predict(
        "inspector-turned-round",
        "Two cards are left, equally likely. You know the chance of the *shoe, given the horse*. Is the chance of the **horse, given the shoe** the same number?",
        {
            "Yes, the same": "It sounds as if it must be. But remember the cats: swap what you know, and the number can change.",
            "No, higher": "Against some cards it is. But see what the boot does to it.",
            "No, lower": "Right. Next to a boot, a shoe hardly says “horse” at all.",
        },
        setting=course.scene(Position(deck, ("horse", "boot"), roll), "shoe"),
        then=show_both_ways,
        other=course.choice("The other card", ["boot", "bicycle", "pie"]),
    )


@app.cell
def _(course):
    course.ask("which-way-round")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson.** Short of time? Go on to lesson 3.

    ## Going further: a sharper Inspector

    At sharpness 3, each step up in fit triples the tickets. The Inspector in your games starts at sharpness 4.
    """)


@app.cell(hide_code=True)
def _(course, deck, hat, share):
    def show_sharpness(sharpness):
        tickets = hat("horse", sharpness)
        shoe = float(share("shoe", tickets))
        return (
            course.raffle(deck, tickets, "The hat, if the target is the horse", "shoe"),
            course.bars(deck, {"shoe": shoe, "any other": 1 - shoe}, "What gets placed", "blue"),
            "A sharper Inspector picks the best fit more often, but never always. At sharpness 1, "
            "every die has one ticket, and the clue means nothing.",
        )

    course.predict(
        "inspector-sharper",
        "Same horse, same roll, but **sharpness 4**. How often is the shoe placed now?",
        {
            "As often as before": "All the good fits gain tickets, but the best gains most.",
            "About 6 times in 10": "Yes. The apple and the wheel gain tickets too.",
            "About 9 times in 10": "Not that often. The apple and the wheel gain tickets too.",
        },
        then=show_sharpness,
        sharpness=course.slider("Sharpness", range(1, 7), 4),
    )


@app.cell
def _(course):
    course.ask("second-best-clue")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: look in the right place

    In a table, what you are *given* picks out one column or one row. Cover up the rest.
    """)


@app.cell
def _(course):
    course.ask("another-target")


@app.cell
def _(course):
    course.ask("music-and-choir")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def chance(fits, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(2, chance)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Turn fits into tickets, and fill the hat.
    - Work out the chance of a clue, given the card.
    - Tell that apart from the chance of the card, given the clue.

    Real people are not hats, and our deck’s fits were labelled by an AI model, so you may disagree with some. But the raffle turns a clue into a number. Next, you will turn that number round.
    """)


@app.cell
def _(course):
    course.onward("02_inspector")


if __name__ == "__main__":
    app.run()
