# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="8. Other Inspectors")


@app.cell(hide_code=True)
def _():
    from functools import cache

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, chip, note, percent, published_counts, signed
    from nase_edu.figures.choosers import (
        game_shows,
        patients,
        shapes,
        sharpness_from,
        watched_rounds,
    )
    from nase_edu.figures.strips import strips
    from nase_edu.model import Inspector, Position, all_dice

    return (
        CREDIT,
        Inspector,
        Position,
        all_dice,
        cache,
        chip,
        course,
        game_shows,
        mo,
        nase,
        note,
        np,
        patients,
        percent,
        published_counts,
        shapes,
        sharpness_from,
        signed,
        strips,
        watched_rounds,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 8. Other Inspectors

    *The story so far: to read a clue, ask how likely it would be if each card were the target. Multiply by your belief before, and divide by the total. Until now, the Inspector has always drawn from a hat, with more tickets for a better fit.*

    Tonight, three different Inspectors come to the table. **Does it matter who placed the die?**

    - The **tickets** Inspector is the one you know. It likes a good fit.
    - The **thoughtful** Inspector likes a symbol that fits the target *and not the other cards*.
    - The **code** Inspector ignores meaning. It sorts the rolled symbols from A to Z, and places the first for card 1, the second for card 2, and so on.
    """)


@app.function
def bayes(prior, likelihood):
    total = sum(prior * likelihood)
    return prior * likelihood / total


@app.cell(hide_code=True)
def _(Position, nase):
    deck = nase.load_deck()
    cards = ("cat", "train", "cookie", "bear", "ice cream")
    table = Position(deck, cards, ("anchor", "tooth", "house", "tree", "fish"))
    return cards, deck, table


@app.cell
def _(Inspector, all_dice, table):
    def reading(clue, rule):
        likelihood = all_dice(table, clue, Inspector(rule, sharpness=4))
        return bayes(1 / 5, likelihood)

    return (reading,)


@app.cell(hide_code=True)
def _(cards, course, deck, note, reading, strips, table):
    def show_readings(clue):
        beliefs = {rule: reading(clue, rule) for rule in ("tickets", "thoughtful", "code")}
        rows = {f"From the {rule} Inspector": belief for rule, belief in beliefs.items()}
        return (
            strips(deck, cards, rows, f"Your belief after the {clue}"),
            course.prose(f"""
            From A to Z, the roll is {", ".join(sorted(table.roll))}. So in code, the {clue} means
            card {sorted(table.roll).index(clue) + 1}.

            The dice never speak for themselves. **What a clue means depends on how it was chosen.**
            """),
            note("The first two Inspectors play at sharpness 4."),
        )

    course.predict(
        "others-three",
        "Each Inspector gets these cards and this roll, and each places the **fish**. You know who is who. How many different cards will be your favourite?",
        {
            "One: a fish is a fish": "The same die, but three different reasons for placing it. Look!",
            "Two": "Even the two Inspectors who care about meaning disagree. Look!",
            "Three": "Yes: one for each Inspector.",
        },
        setting=course.scene(table, "fish"),
        then=show_readings,
        clue=course.choice("The clue", table.roll, "fish"),
    )


@app.cell
def _(course):
    course.ask("code-inspector")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Inside the thoughtful Inspector’s head

    This Inspector gives tickets for a symbol’s **lead**: its fit to the target, minus its best fit to any other card on the table. A lead of 0 gets 1 ticket. At sharpness 4, each step up gets four times as many, and each step down a quarter.

    Start with the cat. Why does the house beat the fish? Then try the bear.
    """)


@app.cell(hide_code=True)
def _(Inspector, cards, chip, course, deck, signed, table):
    def show_leads(target):
        rows, hat = [], table.tickets(Inspector("thoughtful"))[:, cards.index(target)]
        for symbol, held in zip(table.roll, hat, strict=True):
            fit = deck.fit(symbol, target)
            rival = max(deck.fit(symbol, card) for card in cards if card != target)
            tickets = f"{held:g}" if held >= 1 else f"1/{1 / held:g}"
            rows.append(
                [chip(deck, symbol), fit, rival, signed(fit - rival, 0).removeprefix("+"), tickets]
            )
        header = ["Rolled", "fit", "best fit elsewhere", "lead", "tickets"]
        return course.grid(header, rows, f"If the target is the {target}", marked=hat.argmax())

    course.explore(show_leads, target=course.choice("The target", cards))


@app.cell
def _(course):
    course.ask("thoughtful-choice")


@app.cell
def _(course):
    course.ask("thoughtful-tickets")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A stranger sits down

    This Inspector uses the ordinary hat of tickets, but you do not know the sharpness. It could be 1 (sleepy: any die will do), or 100 (nearly always the best fit).

    So turn your reasoning round. When a round ends, you learn the target. Now ask: how likely were those clues, *for each sharpness*?
    """)


@app.cell(hide_code=True)
def _(Inspector, cache, course, deck, sharpness_from, watched_rounds):
    strangers = {"Ms Ash": 7, "Mr Birch": 1.5, "Dr Cedar": 20}

    @cache
    def rounds_with(sharpness):
        return watched_rounds(deck, Inspector(sharpness=sharpness), 50, seed=round(sharpness))

    def show_stranger(sharpness, rounds, truth):
        return (
            sharpness_from(deck, rounds_with(sharpness)[:rounds], sharpness if truth else None),
            "The taller the curve, the more you believe in that sharpness. It starts flat. Each clue multiplies it, just as with cards, and the hill slowly narrows. Make your guess, then check!",
        )

    course.predict(
        "others-stranger",
        "You watch one round: four clues. How much will you know about the stranger’s sharpness?",
        {
            "Nothing": "More than that: each good fit counts against a sleepy Inspector.",
            "A rough idea": "Yes. Now watch more rounds.",
            "Almost exactly": "Not yet. Many Inspectors might have given those four clues. Watch more rounds.",
        },
        then=show_stranger,
        sharpness=course.choice("The stranger", strangers),
        rounds=course.slider("Rounds watched", [0, 1, 2, 5, 10, 20, 50], 1),
        truth=course.switch("Show the truth"),
    )


@app.cell
def _(course):
    course.ask("sharp-or-sleepy")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you have time: real people

    In an experiment, a speaker had to point out one of three things, using just one word. Listeners had to pick the thing.

    Try a simple model of the speaker, like our thoughtful Inspector. A true word gets 2 tickets if it fits that thing alone, and 1 if it fits another thing too.
    """)


@app.cell
def _():
    things = ("blue circle", "green square", "blue square")

    def chance_of_word(word, thing):
        hat = {each: 2 / sum(each in other for other in things) for each in thing.split()}
        return hat.get(word, 0) / sum(hat.values())

    return chance_of_word, things


@app.cell(hide_code=True)
def _(
    chance_of_word,
    course,
    deck,
    note,
    np,
    published_counts,
    shapes,
    things,
):
    def show_listeners(word):
        picked = published_counts("qing-2015", word)
        listeners = sum(picked.values())
        model = bayes(
            1 / 3,
            np.array([chance_of_word(word, thing) if word != "no word" else 1 for thing in things]),
        )
        told = {
            "blue": "For the circle, the speaker had a better word: “circle”. So “blue” hints at the blue square, and most listeners agreed.",
            "square": "For the green square, the speaker had a better word: “green”. So the model favours the blue square. Most listeners did **not**. Try “no word” to see why.",
            "no word": "With no word at all, most picked the green square. What catches the eye is a **prior**, and it can outweigh the inference.",
        }
        counts = ", ".join(f"{thing} {picked[thing]}" for thing in things)
        return (
            [
                course.bars(
                    deck, dict(zip(things, model, strict=True)), "The simple model", "grey"
                ),
                course.bars(
                    deck,
                    {thing: picked[thing] / listeners for thing in things},
                    f"What {listeners} listeners picked",
                ),
            ],
            course.prose(told[word]),
            note(
                f"Counts: {counts}. From Qing and Franke (2015), as tabulated in Probabilistic Language Understanding (problang.org). "
                "Their game is simpler than ours. It shows that people reason from what was not said, not that they follow our model."
            ),
        )

    course.predict(
        "others-square",
        "The speaker says **“square”**. Which did most listeners pick?",
        {
            "The green square": "They did, and the simple model gets it wrong. Try the other words too.",
            "The blue square": "You reasoned like the model. But people are not the model! Try the other words too.",
        },
        setting=shapes(things),
        then=show_listeners,
        word=course.choice("The speaker says", ["square", "blue", "no word"]),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table: two game shows

    A car is behind one of **four** doors, and goats are behind the rest. You pick door 1. The host opens two of the others, and leaves one shut. The host is an Inspector, and that door is his clue.

    **Monty** knows where the car is, and never shows it. **Dozy Dan** has no idea, and opens doors at random.
    """)


@app.cell
def _():
    def monty(car):
        """The doors that he might leave shut, all equally likely."""
        return [2, 3, 4] if car == 1 else [car, car, car]

    def dan(car):
        return [2, 3, 4]

    return dan, monty


@app.cell(hide_code=True)
def _(course, dan, game_shows, monty):
    def show_hosts(seen):
        def picture(host, name):
            shows = {car: sorted(host(car) * 4) for car in (1, 2, 3, 4)}
            stay, switch = shows[1].count(seen), shows[seen or 1].count(seen)
            told = (
                f"Switching wins in **{switch}** of the matching shows, and staying in **{stay}**."
            )
            return game_shows(shows, seen, name), course.prose(told) if seen else None

        return (
            "Each square is one show. Its number is the door left shut. A car means that the host gave the game away.",
            [picture(monty, "Monty, who knows"), picture(dan, "Dan, who does not")],
        )

    course.predict(
        "others-hosts",
        "On both shows, the host leaves **door 4** shut, and you see two goats. With which host does it help to switch to door 4?",
        {
            "With both": "It looks the same on stage, but it came about in two different ways. Choose what you saw, and count.",
            "Only with Monty": "Yes! Choose what you saw, and count the shows.",
            "Only with Dan": "Which of them had a reason to pass over that door? Choose what you saw, and count.",
            "With neither": "Two doors are left, but one host had a reason to pass over door 4. Choose what you saw, and count.",
        },
        then=show_hosts,
        seen=course.choice(
            "Keep the shows with", {"anything": None, "door 4 shut, and only goats": 4}
        ),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now work out the famous version, with each host.
    """)


@app.cell
def _(course):
    course.ask("monty-hall")


@app.cell
def _(course):
    course.ask("random-host")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table: who gets tested?

    A medical test is an Inspector too, and its result is the clue. Ours is positive for 9 in 10 people who are ill, and by mistake for 1 in 10 who are well.
    """)


@app.cell(hide_code=True)
def _(course, patients, percent):
    def show_patients(per_cent, fade):
        ill, well = 5 * per_cent, 500 - 5 * per_cent
        caught, alarmed = ill * 9 // 10, well // 10
        return (
            patients(ill, well, caught, alarmed, fade),
            course.prose(f"""
            Of 500 people, {caught} + {alarmed} = {caught + alarmed} test positive, and {caught} of
            those are ill: **{percent(caught / (caught + alarmed))}**. Drag from Ana’s crowd (2%) to
            Bo’s (30%). The test never changes.
            """),
        )

    course.predict(
        "others-test",
        """
        Ana is tested along with her whole town, where **2%** are ill. Bo is tested because he has a
        rash, and **30%** of people with that rash are ill. Both test positive. Who is more likely to
        be ill?
        """,
        {
            "Ana": "In her crowd, nearly everyone is well, so most positives are mistakes. Count them.",
            "Bo": "Yes, and by more than you might think. Count the positives.",
            "Same test, same chance": "The test is the same, but they came to it from different crowds. Count the positives.",
        },
        then=show_patients,
        per_cent=course.slider(
            "Ill, among those tested", [2, 4, 10, 20, 30, 50], name="{}%".format
        ),
        fade=course.switch("Fade the negatives"),
    )


@app.cell
def _(course):
    course.ask("medical-test")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    One last case. You will meet this Inspector every day.
    """)


@app.cell
def _(course):
    course.ask("glowing-reviews")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def target_number(roll, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(8, target_number)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Read the same clue differently, when you know who chose it.
    - Use clues to learn about the Inspector.
    - Ask of any evidence: **how was this chosen, and what else might I have been shown?**

    That is the whole course, detective. See how far you have come, then try your own ideas in the laboratory.
    """)


@app.cell
def _(course):
    course.onward("08_other_inspectors")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
