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

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, chip, note, percent, published_counts, signed
    from nase_edu.figures.choosers import (
        game_shows,
        patients,
        shapes,
        sharpness_from,
        stage,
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
        patients,
        percent,
        published_counts,
        shapes,
        sharpness_from,
        signed,
        stage,
        strips,
        watched_rounds,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 8. Other Inspectors

    *The story so far: to read a clue, ask how likely it would be if each card were the target. Until now, a better fit has always meant more tickets.*

    Tonight, three Inspectors come to the table. **Does it matter who placed the die?**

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
        "From the tickets Inspector, this **fish** makes the cat your favourite. Suppose the **thoughtful** one had placed it. Which card would be your favourite then?",
        {
            "The cat: a fish is a fish": "It is the same die, but it was placed for a different reason. Look!",
            "The bear": "Yes! Three Inspectors, one fish, three favourites.",
            "The train": "That is what the code Inspector would mean. Look at all three.",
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

    This Inspector goes by a symbol’s **lead**: its fit to the target, minus its best fit to any other card. The bigger the lead, the more tickets.
    """)


@app.cell(hide_code=True)
def _(Inspector, cards, chip, course, deck, percent, signed, table):
    def show_leads(target):
        rows, chances = [], table.chances(Inspector("thoughtful"))[:, cards.index(target)]
        for symbol, chance in zip(table.roll, chances, strict=True):
            fit = deck.fit(symbol, target)
            rival = max(deck.fit(symbol, card) for card in cards if card != target)
            lead = signed(fit - rival, 0).removeprefix("+")
            rows.append([chip(deck, symbol), fit, rival, lead, percent(chance)])
        header = ["Rolled", "fit", "best other", "lead", "chance"]
        marked = table.roll.index("fish")
        return (
            course.grid(header, rows, f"If the target is the {target}", marked=marked),
            "Compare the fish’s chance for the cat and for the bear. The house was passed over, and that counts against the cat.",
        )

    course.predict(
        "others-lead",
        "Take this Inspector’s seat. Your target is the **cat**. Which of these dice do you like best?",
        {
            "fish": "It fits best, but it fits the bear just as well. The house points to the cat alone.",
            "house": "Yes. It is not the best fit, but it points to the cat alone.",
            "tree": "Cats climb trees, but so do bears. The house points to the cat alone.",
        },
        setting=course.scene(table, secret="cat"),
        then=show_leads,
        target=course.choice("The target", cards),
    )


@app.cell
def _(course):
    course.ask("thoughtful-choice")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    *The next one is optional: fill this Inspector’s hat yourself.*
    """)


@app.cell
def _(course):
    course.ask("thoughtful-tickets")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## A stranger sits down

    Ms Ash uses the ordinary hat, but you do not know her sharpness. It could be 1 (sleepy: any die will do), or 100 (nearly always the best fit). This time, *she* is the mystery.
    """)


@app.cell(hide_code=True)
def _(Inspector, cache, chip, course, deck, sharpness_from, watched_rounds):
    strangers = {"Ms Ash": 7, "Mr Birch": 1.5, "Dr Cedar": 20}

    @cache
    def rounds_with(sharpness):
        return watched_rounds(deck, Inspector(sharpness=sharpness), 50, seed=4 + round(sharpness))

    def fits_in(case):
        """Each clue, its fit to the target, and the best fit in its roll."""
        return [
            (
                turn.clue,
                deck.fit(turn.clue, case.target),
                max(deck.fit(symbol, case.target) for symbol in turn.roll),
            )
            for turn in case.turns
        ]

    def show_stranger(sharpness, rounds, truth):
        watched = rounds_with(sharpness)[:rounds]
        best = sum(fit == most for case in watched for _, fit, most in fits_in(case))
        return (
            sharpness_from(deck, watched, sharpness if truth else None),
            course.prose(f"""
            **{best} of {4 * rounds}** clues were a best fit. Each sharpness is a suspect, like a card,
            and the hill is tallest over the likeliest. Watch more rounds, guess, then check!
            """),
        )

    first = rounds_with(strangers["Ms Ash"])[0]
    course.predict(
        "others-stranger",
        "You watch her play one round. What do you make of her?",
        {
            "Probably sleepy": "A sleepy Inspector would seldom hit a best fit four times running.",
            "Probably sharp": "Yes. A sleepy Inspector could do that by luck, but seldom would.",
            "Certainly sharp": "Probably, but a sleepy Inspector can be lucky. Four clues are not many.",
        },
        setting=course.grid(
            ["She placed", "its fit", "best fit rolled"],
            [[chip(deck, clue), fit, most] for clue, fit, most in fits_in(first)],
            f"Her target was the {first.target}",
        ),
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
    ## Away from the table: two game shows

    A car is behind one of four doors, and goats are behind the rest. You pick door 1, and the host opens two others.

    **Monty** knows where the car is, and never shows it. **Dozy Dan** has no idea, and opens doors at random.
    """)


@app.cell
def _(nase):
    # For each place of the car, a hat of tickets: which door does the host leave shut?
    monty = nase.Chooser({1: {2: 1, 3: 1, 4: 1}, 2: {2: 3}, 3: {3: 3}, 4: {4: 3}})
    dan = nase.Chooser({car: {2: 1, 3: 1, 4: 1} for car in (1, 2, 3, 4)})
    return dan, monty


@app.cell(hide_code=True)
def _(course, dan, game_shows, monty, percent, stage):
    def show_hosts(seen):
        def picture(host, name):
            shows = {
                car: [door for door, tickets in hat.items() for _ in range(4 * int(tickets))]
                for car, hat in host.tickets.items()
            }
            if not seen:
                return game_shows(shows, seen, name)
            stay, switch = shows[1].count(seen), shows[seen].count(seen)
            # The open doors showed goats, so only two stories are left.
            belief = host.read(seen, prior={1: 1, seen: 1}).belief[seen]
            told = f"Switching wins in **{switch}** of the matching shows, and staying in **{stay}**. So door {seen} has {percent(float(belief))}."
            return game_shows(shows, seen, name), course.prose(told)

        return (
            "Each square is one show, marked with the door left shut, or with a car if the host gave it away.",
            [picture(monty, "Monty, who knows"), picture(dan, "Dan, who does not")],
            course.prose(
                "Neither host opened door 4. Monty passes it over more often when the car is there, and Dan does not. **Something that did not happen is evidence, if it was likelier to happen in one story than in another.**"
                if seen
                else "Now keep only the shows that match what you saw."
            ),
        )

    course.predict(
        "others-hosts",
        "Both shows reach this very moment. With which host does it help to switch to **door 4**?",
        {
            "With both": "It looks the same on stage, but it came about in two different ways.",
            "Only with Monty": "Yes! Count the shows, and see why.",
            "Only with Dan": "Which of them had a reason to pass over that door?",
            "With neither": "Two doors are left, but one host may have had a reason to pass over door 4.",
        },
        setting=stage(4, left_shut=4),
        then=show_hosts,
        seen=course.choice(
            "Keep the shows with", {"anything": None, "door 4 shut, and only goats": 4}
        ),
    )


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

    A medical test is a clue too. Ours is positive for 9 in 10 people who are ill, and by mistake for 1 in 10 who are well.
    """)


@app.cell(hide_code=True)
def _(course, patients, percent):
    def show_patients(per_cent):
        ill, well = 5 * per_cent, 500 - 5 * per_cent
        caught, alarmed = ill * 9 // 10, well // 10
        return (
            patients(ill, well, caught, alarmed),
            course.prose(f"""
            Of 500 people, {caught} + {alarmed} = {caught + alarmed} test positive, and {caught} of
            those are ill: **{percent(caught / (caught + alarmed))}**. Ana’s crowd is at 2%, and
            Bo’s at 30%.
            """),
        )

    course.predict(
        "others-test",
        """
        Bo is tested because he has a rash, and **30%** of people with that rash are ill. His positive
        means that he is probably ill. Ana is tested with her whole town, where **2%** are ill. What does
        her positive mean?
        """,
        {
            "She is probably ill too": "The test is the same, but she came to it from a different crowd. Count the positives.",
            "About fifty-fifty": "Even less! In her crowd nearly everyone is well, so most positives are mistakes.",
            "She is probably well": "Yes. In her crowd nearly everyone is well, so most positives are mistakes.",
        },
        then=show_patients,
        per_cent=course.slider(
            "Ill, among those tested", [2, 4, 10, 20, 30, 50], name="{}%".format
        ),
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
    ## Going further: real people

    This part is optional. In an experiment, a speaker had to point out one of three things, using just one word. Listeners had to pick the thing.
    """)


@app.cell
def _(nase):
    things = ("blue circle", "green square", "blue square")
    truthful = nase.Chooser({thing: dict.fromkeys(thing.split(), 1) for thing in things})
    speaker = truthful.deeper()  # prefers a word that fits fewer things
    return speaker, things


@app.cell(hide_code=True)
def _(course, deck, note, published_counts, shapes, speaker, things):
    def show_listeners(word):
        picked = published_counts("qing-2015", word)
        listeners = sum(picked.values())
        model = dict.fromkeys(things, 1 / 3) if word == "no word" else speaker.read(word).belief
        told = {
            "blue": "For the circle, the speaker had a better word: “circle”. So “blue” hints at the blue square, and most listeners agreed.",
            "square": "For the green square, the speaker had a better word: “green”. So the model favours the blue square. Most listeners did **not**. Try “no word” to see why.",
            "no word": "With no word at all, most picked the green square. What catches the eye is a **prior**, and it can outweigh the inference.",
        }
        counts = ", ".join(f"{thing} {picked[thing]}" for thing in things)
        return (
            [
                course.bars(deck, model, "The simple model", "grey"),
                course.bars(
                    deck,
                    {thing: picked[thing] / listeners for thing in things},
                    f"What {listeners} listeners picked",
                ),
            ],
            course.prose(told[word]),
            note(
                "In the simple model, a true word gets 2 tickets if it fits that thing alone, and 1 if it fits another too. "
                f"Counts: {counts}. From Qing and Franke (2015), as tabulated in Probabilistic Language Understanding (problang.org). "
                "Their game is simpler than ours. It shows that people reason from what was not said, not that they follow our model."
            ),
        )

    course.predict(
        "others-square",
        "The speaker says **“square”**. Which did most listeners pick?",
        {
            "The green square": "They did, although a thoughtful Inspector would not mean that. Try the other words too.",
            "The blue square": "That is what a thoughtful Inspector would mean. But people are not models! Try the other words too.",
        },
        setting=shapes(things),
        then=show_listeners,
        word=course.choice("The speaker says", ["square", "blue", "no word"]),
    )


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
    - Say when something that did not happen is evidence.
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
