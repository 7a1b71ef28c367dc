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

    *The game so far: one of five cards is the secret target. The Inspector rolls five dice and places one as a clue, and the team tries to eliminate every card but the target.*

    This time **you** know the secret, and you may not say a word. Which die will you place? Play one round, and notice how you choose.
    """)


@app.cell
def _(nase):
    nase.play("inspector", keep="02_inspector")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Some clues fit better

    The dice seldom give you just what you want. You make do with what you rolled.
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

    People usually pick a good clue, but they do not all pick the same one. So we build a pretend Inspector who behaves a bit like that, by holding a **raffle**.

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
def _(course, deck):
    def show_doubling(fit):
        ladder = {f"fit {step}": 2**step for step in range(fit + 1)}
        working = f"Fit {fit} gets 1{' × 2' * fit} = {2**fit} tickets"
        return course.raffle(deck, ladder, working, f"fit {fit}")

    course.explore(show_doubling, fit=course.slider("Drag the fit", range(1, 4)))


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


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## From the other side of the table

    To fill that hat, you had to know the target. Your team does not. They see the clue, and wonder about the card.
    """)


@app.cell(hide_code=True)
def _(course, deck, hat, percent, share):
    def show_both_ways(other):
        chances = {card: share("shoe", hat(card)) for card in ("horse", other)}
        belief = {card: chance / sum(chances.values()) for card, chance in chances.items()}
        return (
            [
                course.bars(deck, chances, "Know the card. Will it be the shoe?", "blue"),
                course.bars(deck, belief, "See the shoe. Which card is it?"),
            ],
            course.prose(f"""
            Change the other card, and watch the horse’s two bars. Only one of them moves.

            - The chance of the **clue, given the card** stays at {percent(float(chances["horse"]))}.
              “Given” means “if we know”. It needs just one hat.
            - The chance of the **card, given the clue** is now {percent(float(belief["horse"]))}.
              It needs the other card’s hat too. Lesson 3 shows how to find it.
            """),
        )

    course.predict(
        "inspector-turned-round",
        """
        You found the chance of the shoe, if the target is the horse. Now turn it round. Only the
        horse and one other card are left, equally likely, and your team sees the **shoe**. Is the
        chance of the **horse** that same number?
        """,
        {
            "Yes, it is the same number": "It sounds as if it must be. This mix-up has fooled doctors and judges. Look:",
            "No, it is always bigger": "Sometimes it is bigger. But see what the boot does to it.",
            "It depends on the other card": "Exactly. Next to a boot, a shoe hardly says “horse” at all.",
        },
        then=show_both_ways,
        other=course.choice("The other card", ["boot", "bicycle", "pie"]),
    )


@app.cell
def _(course):
    course.ask("which-way-round")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Sharing out a hat works for any raffle, not only the Inspector’s.
    """)


@app.cell
def _(course):
    course.ask("school-raffle")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson.** You could go on to lesson 3 now. The next three sections go further.

    ## Going further: a sharper Inspector

    Doubling was our choice. At sharpness 3, each step up in fit would triple the tickets. The Inspector in your games has sharpness 4, unless you changed it.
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
            "Same as before": "All the good fits gain tickets, but the best gains most.",
            "About 6 times in 10": "Yes. The apple and the wheel gain tickets too.",
            "Every time": "The other tickets are still in the hat, and the apple and the wheel gain some too.",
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
    ## Going further: a hat for every card

    The roll stays the same, but each target would fill the hat in its own way. We are back at sharpness 2. Pick a card, and a die to follow.
    """)


@app.cell(hide_code=True)
def _(cards, course, deck, hat, roll, table):
    def show_any_hat(target, clue):
        tickets = hat(target)
        fits = [f"fit {deck.fit(symbol, target)}" for symbol in roll]
        return (
            course.scene(table, secret=target, notes=fits, pick_card="target"),
            course.raffle(deck, tickets, f"The hat, if the target is the {target}", clue),
            course.prose(
                f"Chance of the {clue}, given the {target}: **{tickets[clue]}/{sum(tickets.values())}**."
            ),
        )

    course.explore(
        show_any_hat,
        target=course.choice("Your target", cards, "bicycle"),
        clue=course.choice("Follow", roll, "wheel"),
    )


@app.cell
def _(course):
    course.ask("another-target")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: cats and legs

    “Given” tells you which group to look in. Everybody outside that group no longer counts.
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
        rows = [["Cat", farm["cat"], 0], ["Not a cat", farm["sheep"], farm["chicken"]]]
        return (
            course.cases(deck, farm, kept, told),
            course.grid(["", "Four legs", "Two legs"], rows, "The same farm, as a table"),
            "Given a cat, look along one row. Given four legs, look down one column.",
        )

    course.predict(
        "inspector-cats",
        "Every cat on this farm has four legs. You pick a four-legged animal at random. What is the chance that it is a **cat**?",
        {
            "10%": "That is the cats’ share of all the animals. But you know it is not a chicken.",
            "20%": "Yes. You left out the chickens, and kept the sheep.",
            "100%": "That is the chance of four legs, given a cat. The sheep would like a word!",
        },
        setting=course.grid(["", *farm], [["How many", *farm.values()]], "A farm with 100 animals"),
        then=show_farm,
        given=course.choice("Given", {"It has four legs": "legs", "It is a cat": "cat"}),
    )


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

    The raffle is only a model: real people are not hats, and our deck’s fits were labelled by an AI model, so you may disagree with some. But it is enough to turn a clue into a number. Next, you will turn that number round.
    """)


@app.cell
def _(course):
    course.onward("02_inspector")


if __name__ == "__main__":
    app.run()
