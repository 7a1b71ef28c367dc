# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="4. The unchosen die")


@app.cell(hide_code=True)
def _():
    from fractions import Fraction
    from functools import cache
    from itertools import product
    from statistics import fmean

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course, simulate
    from nase_edu.course import CREDIT, note, percent, published_counts
    from nase_edu.figures import faces, hats, points
    from nase_edu.model import Position

    return (
        CREDIT,
        Fraction,
        Position,
        cache,
        course,
        faces,
        fmean,
        hats,
        mo,
        nase,
        note,
        np,
        percent,
        points,
        product,
        published_counts,
        simulate,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 4. The unchosen die

    Two cards are left, equally likely. One more point, and the round is yours. The Inspector looks at the dice, frowns, and places… the leaf.
    """)


@app.cell(hide_code=True)
def _(Position, nase):
    deck = nase.load_deck()
    cards = ("rabbit", "carrot")
    roll = ("leaf", "paw", "bowl", "sun", "anchor")
    table = Position(deck, cards, roll)
    return cards, deck, roll, table


@app.cell
def _(Fraction, deck):
    def hat(card, roll):
        return {symbol: 2 ** deck.fit(symbol, card) for symbol in roll}

    def share(card, clue, roll):
        tickets = hat(card, roll)
        return Fraction(tickets[clue], sum(tickets.values()))

    def bayes(prior, likelihood):
        total = sum(prior * likelihood)
        return prior * likelihood / total

    return bayes, hat, share


@app.cell(hide_code=True)
def _(Fraction, bayes, cards, course, deck, hat, np):
    def belief(reading, cards, clue, roll):
        """From an even start, with each card's likelihood given by `reading`."""
        likelihood = np.array([reading(card, clue, roll) for card in cards])
        return bayes(Fraction(1, len(cards)), likelihood).astype(float)

    def both_hats(roll):
        return [
            course.raffle(deck, hat(card, roll), f"The hat for the {card}", "leaf")
            for card in cards
        ]

    def written(card, clue, roll):
        """A share of the hat, not cancelled down."""
        return f"{hat(card, roll)[clue]}/{sum(hat(card, roll).values())}"

    return belief, both_hats, written


@app.cell(hide_code=True)
def _(both_hats, cards, course, deck, roll, share, table, written):
    def show_seat():
        shares = {card: share(card, "leaf", roll) for card in cards}
        return (
            course.prose("""
            - *With the rabbit,* you think: “A **paw**! Perfect. Why bother with the leaf?”
            - *With the carrot:* “Not much here. The **leaf** is the best I have.”

            Our raffle Inspector agrees. Each step of fit doubles a symbol’s tickets (sharpness 2).
            """),
            both_hats(roll),
            course.bars(deck, shares, "The leaf’s share of each hat", "blue"),
            course.prose(f"""
            Same tickets, different competition: **{written("rabbit", "leaf", roll)}** against
            **{written("carrot", "leaf", roll)}**. The leaf points to the carrot, because the paw was
            passed over.
            """),
        )

    course.predict(
        "unchosen-leaf",
        "Rabbits nibble leaves. Carrots have leaves on top. The leaf fits both **equally well**. So which card is likelier to be the target?",
        {
            "The rabbit": "Did the paw catch your eye? It matters! But it was only rolled, and then *passed over*. Sit in the Inspector’s seat.",
            "The carrot": "Yes! Can you say why? Sit in the Inspector’s seat.",
            "Still fifty-fifty": "If the leaf were all you could see, that would be a fair guess. But four more dice lie on the table. Sit in the Inspector’s seat.",
        },
        setting=course.scene(table, "leaf"),
        then=show_seat,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The detective’s question

    For each card, ask: *if this were the target, what would the Inspector have done?*
    """)


@app.cell
def _(course):
    course.ask("which-way-it-points")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## How much does it say?

    Back to the leaf. You need no new rule: split, keep, count.
    """)


@app.cell(hide_code=True)
def _(cards, course, deck, hats, roll, share):
    def show_cases(seen):
        clues = {card: {clue: int(50 * share(card, clue, roll)) for clue in roll} for card in cards}
        told = (
            "A few rabbit cases are left. Evidence can lean without proving. Now count."
            if seen
            else f"Each square shows the clue placed in one case. Look at the rabbit’s {clues['rabbit']['paw']} paws! Now keep only what you saw."
        )
        return hats.placed(deck, clues, "leaf" if seen else None, fade=True), told

    course.predict(
        "unchosen-certain",
        "Imagine 100 cases with this roll, 50 for each card. In how many of the **rabbit’s** 50 is the leaf placed?",
        {
            "None": "It is a raffle, so the leaf sometimes beats the paw.",
            "Fewer than 10": "Yes. The paw usually wins, but not always.",
            "About half": "Far fewer. The leaf has to beat the paw.",
        },
        then=show_cases,
        seen=course.switch("Keep only the leaves"),
    )


@app.cell
def _(course):
    course.ask("paw-passed-over")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Turn the dice

    Keep the cards. Keep the clue. Change only the dice that the Inspector did not touch.
    """)


@app.cell(hide_code=True)
def _(Position, belief, both_hats, cards, course, deck, share):
    def show_any_roll(**showing):
        turned = ("leaf", *showing.values())
        now = belief(share, cards, "leaf", turned)
        if now[0] > 0.7:
            goal = "★ **You did it!** Same clue, opposite meaning."
        elif now[0] == 0.5:
            goal = "**A tie.** The hats are equally full, so the leaf says nothing. Now get the rabbit above 70%."
        else:
            goal = "**Challenge:** turn the dice to make a tie. Then get the rabbit above 70%."
        return (
            course.scene(Position(deck, cards, turned), "leaf", now),
            course.prose(goal),
            both_hats(turned),
        )

    course.predict(
        "unchosen-any-roll",
        "The clue stays the leaf. To make the **rabbit** as likely as you can, what should the other dice show?",
        {
            "Good clues for the rabbit": "Those would be passed over, and count against it. Try it and see!",
            "Good clues for the carrot": "Yes. Whatever is passed over counts against the card it suits. Try it!",
            "Things that fit neither": "That only gets you to a tie. You can do better!",
        },
        then=show_any_roll,
        first=course.slider("First die", deck.box.die_of["paw"], "paw"),
        second=course.slider("Second die", deck.box.die_of["bowl"], "bowl"),
        third=course.slider("Third die", deck.box.die_of["sun"], "sun"),
        fourth=course.slider("Fourth die", deck.box.die_of["anchor"], "anchor"),
    )


@app.cell
def _(course):
    course.ask("turn-one-die")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The dog in the night

    In the Sherlock Holmes story *Silver Blaze*, a racehorse is led from its stable at night. Nobody hears a sound from the guard dog.
    """)


@app.cell(hide_code=True)
def _(course, deck, faces, percent):
    def show_dog(barks):
        visits = {"stranger": 50, "friend": 50}
        quiet = {"stranger": 50 * (10 - barks) // 10, "friend": 50 * 9 // 10}
        stranger, left = quiet["stranger"], sum(quiet.values())
        if barks == 1:
            moral = "This dog treats everybody alike, so its silence tells you nothing."
        else:
            moral = "The bark that never came is the paw that was never placed. Now make the dog lazier."
        return (
            "Imagine 100 nights, half with a stranger and half with a friend. The dog barks at only "
            "1 friend in 10. Keep the quiet nights.",
            course.cases(faces.with_visitors(deck), visits, quiet, fade=False),
            course.prose(
                f"Of the {left} quiet nights, {stranger} had a stranger: **{percent(stranger / left)}**. {moral}"
            ),
        )

    course.predict(
        "unchosen-dog",
        "The dog did nothing. Who took the horse?",
        {
            "Probably a stranger": "What would the dog have done, if it had been a stranger?",
            "Probably someone it knew": "Just what Holmes thought. A stranger would have set it barking.",
            "Nothing happened, so no clue": "So thought the police. But what would the dog have done, if it had been a stranger?",
        },
        then=show_dog,
        barks=course.slider("It barks at strangers", range(1, 11), 8, "{} in 10".format),
    )


@app.cell
def _(course):
    course.ask("silent-dog")


@app.cell(hide_code=True)
def _(cards, course, deck, faces, roll, share):
    def show_why():
        chances = {
            "The chance that the paw is placed": {card: share(card, "paw", roll) for card in cards},
            "The chance that the dog barks": {"stranger": 0.8, "friend": 0.1},
            "The chance that the cat barks": {"stranger": 0, "friend": 0},
        }
        people = faces.with_visitors(deck)
        return (
            *(course.bars(people, each, title, "blue") for title, each in chances.items()),
            "None of the three happened. That counts against the rabbit, and against a stranger: "
            "the longer bars. The cat’s bars are level.",
            course.prose("""
            **When something does not happen, that is evidence against whatever would have made it
            likelier.** If it was just as likely either way, you learn nothing.
            """),
        )

    course.predict(
        "unchosen-cat",
        "The stable **cat** did not bark either. Is that a clue? Say your reason aloud, then choose.",
        {
            "Yes: silence is always a clue": "What would the cat have done, if it had been a stranger?",
            "No: nothing happened": "Nothing happened with the dog, either! Ask what each would have done for a stranger.",
            "No: it would not bark at anyone": "Exactly. The dog’s silence depends on who came. The cat’s does not.",
        },
        then=show_why,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson, and the big idea of the course.** Short of time? Go on to lesson 5.

    ## Going further: five cards, one move

    Here is a real first turn, picked from thousands because it is tricky. The safest card to eliminate is the one you believe in least.
    """)


@app.cell
def _(hat):
    def face_value(card, clue, roll):
        return hat(card, roll)[clue]

    return (face_value,)


@app.cell(hide_code=True)
def _(Position, belief, course, deck, face_value, percent, share, written):
    # From nase_edu.analysis.deals.find_deals: uncovering the dice changes the safest move.
    deal = Position(
        deck,
        cards=("spider", "castle", "tornado", "duck", "spoon"),
        roll=("house", "water", "light", "crown", "snow"),
    )

    def show_deal(every_die):
        now = belief(share if every_die else face_value, deal.cards, "water", deal.roll)
        safest = deal.cards[now.argmin()]
        move = f"**eliminate the {safest}**, at {percent(now.min())}"
        if not every_die:
            return (
                course.scene(deal, "water", now),
                course.prose(f"""
                Take the clue at **face value**: ask only how well water fits each card. Then you would
                {move}. Now read it with all five dice.
                """),
            )
        shares = {card: share(card, "water", deal.roll) for card in deal.cards}
        rows = [
            [card, written(card, "water", deal.roll), percent(float(each))]
            for card, each in shares.items()
        ]
        return (
            course.scene(deal, "water", now),
            course.prose(f"""
            Now you {move}. It has a moat, but who would pass over a **crown** and a **house** for a
            castle? For the spoon, nothing was better than water.
            """),
            course.grid(
                ["Target", "Tickets", "Share"], rows, "Water in each hat", deal.cards.index(safest)
            ),
        )

    course.predict(
        "unchosen-five-cards",
        "The clue is **water**. Take your time. Which card would you eliminate?",
        {
            "spider": "Good thinking: the house was passed over. One card is safer still.",
            "castle": "Yes! You read the dice that were not chosen. See what you would have missed.",
            "tornado": "Storms bring rain, and nothing rolled suits it better.",
            "duck": "Careful! That is the likeliest target of all.",
            "spoon": "It is the worst fit, so it is the natural choice. But there is a safer one.",
        },
        setting=course.scene(deal, "water"),
        then=show_deal,
        every_die=course.choice(
            "Read the clue", {"at face value": False, "with all five dice": True}
        ),
    )


@app.cell
def _(course):
    course.ask("safest-card")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    When 100 cases will not divide neatly, use lesson 3’s Bayes table.
    """)


@app.cell
def _(course):
    course.ask("better-fit-loses")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: weighing a clue

    How strong is a clue? Divide its share of one hat by its share of the other. If you get 3, it is three times as likely with the first card. If you get 1, it says nothing.
    """)


@app.cell
def _(course):
    course.ask("crowded-hat")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Even a strong clue must be weighed against your prior. Split the cases by that first.
    """)


@app.cell
def _(course):
    course.ask("favourite-passed-over")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: real people

    Researchers tried a little puzzle on children and adults. Try it yourself.
    """)


@app.cell(hide_code=True)
def _(course, deck, faces, note, published_counts):
    def show_people():
        groups = {
            "Age 2": "age 2",
            "Age 3": "age 3",
            "Age 4": "age 4",
            "Adults": "adults",
            "Adults, no clue": "adults, no word",
        }
        counts = {name: published_counts("stiller-2015", group) for name, group in groups.items()}
        picked = {
            name: (each["glasses alone"], sum(each.values())) for name, each in counts.items()
        }
        shares = {name: hits / trials for name, (hits, trials) in picked.items()}
        trials = "; ".join(
            f"{name.lower()}: {hits} of {trials}" for name, (hits, trials) in picked.items()
        )
        return (
            course.bars(
                deck, shares, "How often people picked the face with glasses alone", "purple"
            ),
            note(
                f"Trials ({trials}). Stiller, Goodman and Frank (2015), from the authors’ public data."
            ),
            course.prose("""
            Even four-year-olds mostly get it. With no clue, adults seldom picked that face. This
            simpler game shows that people reason from what was not said, but not that they follow our raffle.
            """),
        )

    course.predict(
        "unchosen-glasses",
        "Someone tells you, “My friend has **glasses**.” Which is their friend?",
        {
            "A": "A has no glasses! Most people pick B: for C, the speaker could have said “hat”.",
            "B": "Most people agree. But C has glasses too! You noticed that the speaker did not say “hat”.",
            "C": "It could be. But most people pick B: for C, the speaker could have said “hat”.",
        },
        setting=faces.three_faces(),
        then=show_people,
    )


@app.cell
def _(course):
    course.ask("friend-with-glasses")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That was the last exercise.** The next section is an extra, for the curious. You can skip to the end.

    ## Optional: cover the dice

    In the game, you can cover the unchosen dice. You still know *which* four dice were rolled, but not how they landed. What does the leaf say then?
    """)


@app.cell
def _(deck, fmean, product, share):
    def covered(card, clue, roll):
        hidden = [deck.box.die_of[symbol] for symbol in roll if symbol != clue]
        return fmean(share(card, clue, (clue, *faces)) for faces in product(*hidden))

    return (covered,)


@app.cell(hide_code=True)
def _(belief, cache, cards, course, covered, deck, face_value, hats, percent, roll, share, table):
    readings = {"Face value": face_value, "Dice covered": cache(covered), "Dice uncovered": share}

    def show_three(way):
        beliefs = {name: belief(reading, cards, "leaf", roll) for name, reading in readings.items()}
        rows = [[name, *map(percent, each)] for name, each in beliefs.items()]
        rabbit, carrot = (percent(readings["Dice covered"](card, "leaf", roll)) for card in cards)
        hidden = [face for symbol in roll[1:] for face in deck.box.die_of[symbol]]
        rivals = {
            card: [face for face in hidden if deck.fit(face, card) >= deck.fit("leaf", card)]
            for card in cards
        }
        told = {
            "Face value": "**Face value forgets that there was any competition.** The leaf fits both cards alike, and that is all it asks.",
            "Dice covered": f"**Covered, you allow for the competition there might have been.** Four dice can land in 6 × 6 × 6 × 6 = 1,296 ways. On average, the leaf gets {rabbit} of the rabbit’s hat and {carrot} of the carrot’s, because these dice hide more rivals for the carrot. So it leans a little to the rabbit.",
            "Dice uncovered": "**Uncovered, you see the competition there was.** The jump from covered to uncovered is what the unchosen dice say.",
        }
        return (
            course.scene(table, "leaf", beliefs[way], covered=way != "Dice uncovered"),
            course.grid(["", *cards], rows, "One leaf, three beliefs", list(beliefs).index(way)),
            course.prose(told[way]),
            hats.rivals(deck, "leaf", rivals) if way == "Dice covered" else None,
        )

    course.predict(
        "unchosen-covered",
        "At face value, the leaf leaves the two cards level. What should you believe with the dice **covered**?",
        {
            "Exactly fifty-fifty": "Very nearly! But you know what is printed on those dice. Compare all three.",
            "Close to fifty-fifty": "Yes: close, but not exactly. Compare all three.",
            "The same as uncovered": "You cannot use a paw that you cannot see. Compare all three.",
        },
        setting=course.scene(table, "leaf", covered=True),
        then=show_three,
        way=course.choice("How you read it", list(readings), "Dice covered"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    What is all this worth in ordinary games? Let four computer teams each play 2,000.
    """)


@app.cell(hide_code=True)
def _(cache, course, points, simulate):
    @cache
    def averages():
        teams = {
            "Guessing": "random",
            "Face value": "face-value",
            "Dice covered": "chosen-only",
            "Dice uncovered": "all-dice",
        }
        return {
            sharpness: {
                name: simulate(2000, team=team, sharpness=sharpness, seed=4).mean
                for name, team in teams.items()
            }
            for sharpness in (1, 2, 4, 8)
        }

    def show_worth(sharpness):
        means = averages()[sharpness]
        gain = round(means["Dice uncovered"], 1) - round(means["Dice covered"], 1)
        told = f"Uncovering the dice is worth about **{gain:.1f} points** a game, with not one extra clue."
        if sharpness == 1:
            told = "At sharpness 1 the Inspector picks a die at random. With no real choice, nothing is passed over, and there is nothing to learn."
        return (
            points.average_scores(means, f"Average score out of 20, at sharpness {sharpness}"),
            course.prose(told),
        )

    course.predict(
        "unchosen-worth",
        "The Inspector has sharpness 4, as in your own games. With the dice covered, a team averages about 16 out of 20. What does it average with them **uncovered**?",
        {
            "Still about 16": "Better than that. A little help on every turn adds up.",
            "About 18": "Yes. That wins back nearly half of the points it was losing.",
            "A perfect 20": "Not quite. Some rolls are no help, however well you read them.",
        },
        then=show_worth,
        sharpness=course.slider("The Inspector’s sharpness", [1, 2, 4, 8], 4),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def all_dice(first, second, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(4, all_dice)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Read a clue against everything else that could have been chosen.
    - Work out how far a passed-over die moves your belief.
    - Say when something that did not happen is evidence, and when it is not.

    Our percentages are true for the raffle Inspector. A friend will choose in their own way, but the question still works: *what would they have done?* Next, you will carry your belief from one clue to the next.
    """)


@app.cell
def _(course):
    course.onward("04_unchosen_die")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
