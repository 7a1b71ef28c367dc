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
    from random import Random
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
        Random,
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

    *The story so far: our Inspector gives each rolled symbol raffle tickets, doubling them for each step of fit to the target (sharpness 2), and draws the clue from that hat. To read a clue, imagine many cases, keep those that match, and count.*

    Two cards are left, and they are equally likely. One more point, and the round is yours. The Inspector frowns, and places… the leaf.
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
def _(cards, course, deck, hat, roll, table, written):
    def show_seat(target):
        tickets = hat(target, roll)
        thought = {
            "rabbit": "“A **paw**! Perfect. Why would I bother with the leaf?”",
            "carrot": "“Hmm, not much here. The **leaf** is the best I have.”",
        }
        return (
            course.prose(
                f"You are the Inspector, and your target is the {target}. {thought[target]}"
            ),
            course.raffle(deck, tickets, f"The hat for the {target}", "leaf"),
            course.prose(f"""
            The leaf’s chance is **{written(target, "leaf", roll)}**. Now try the other target.
            The leaf keeps its {tickets["leaf"]} tickets. What changes is the competition.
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
        target=course.choice("Suppose the target is the", cards),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What would they have done?

    That is the detective’s question. For each card, ask: *if this were the target, would the Inspector really have picked that die, out of these five?*
    """)


@app.cell
def _(course):
    course.ask("which-way-it-points")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## How much does it say?

    You can put a number on it, and you need no new rule. Find the leaf’s share of each hat. Imagine 100 cases, half for each card. Keep those where the leaf is placed, and count.
    """)


@app.cell
def _(course):
    course.ask("paw-passed-over")


@app.cell(hide_code=True)
def _(Fraction, cards, course, deck, roll, share, written):
    def show_cases(seen):
        cases = dict.fromkeys(cards, 50)
        kept = {card: int(50 * share(card, "leaf", roll)) for card in cards}
        rabbit, carrot = kept.values()
        if not seen:
            return course.cases(
                deck, cases
            ), "Here are 100 cases with this roll. Now place the leaf."
        return (
            course.cases(deck, cases, kept),
            course.prose(f"""
            The leaf is placed in {written("rabbit", "leaf", roll)} of the rabbit’s cases, which is
            {rabbit}, and in {written("carrot", "leaf", roll)} of the carrot’s, which is {carrot}.
            So the rabbit has {rabbit} out of {rabbit + carrot}:
            **{Fraction(rabbit, rabbit + carrot)}**, or about {rabbit / (rabbit + carrot):.0%}.

            Of the {50 - rabbit} rabbit cases that faded, {50 * share("rabbit", "paw", roll)} went to
            the paw. **A die that was never placed has told you which card to eliminate.**
            """),
        )

    course.predict(
        "unchosen-certain",
        "When you have your number, see it as a picture. But first: with the paw passed over, could the target **still** be the rabbit?",
        {
            "No, it is ruled out": "It is a raffle, so the leaf sometimes beats the paw. Look for the rabbits that stay bright.",
            "Yes, it could": "Right. Evidence can lean without proving. Look for the rabbits that stay bright.",
        },
        then=show_cases,
        seen=course.switch("The leaf is placed"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Turn a die

    Here is an experiment. Keep the cards, keep the clue, and change only a die that the Inspector did not touch.
    """)


@app.cell(hide_code=True)
def _(Position, belief, both_hats, cards, course, deck, roll, share):
    def show_swap(face):
        turned = ("leaf", face, *roll[2:])
        now = belief(share, cards, "leaf", turned)
        told = {
            "paw": "The paw crowds the rabbit’s hat, so passing it over counts against the rabbit.",
            "key": "The key suits neither card. The two hats match, and the leaf says nothing at all.",
            "water": "Water suits the carrot a little, so passing it over counts a little against the carrot.",
        }
        return (
            course.scene(Position(deck, cards, turned), "leaf", now),
            told[face],
            both_hats(turned),
        )

    course.predict(
        "unchosen-key",
        "Suppose the paw’s die had shown the **key**, which fits neither card. The Inspector still places the leaf. Which card is likelier?",
        {
            "The rabbit": "The rabbit recovers, but nothing puts it ahead. Turn the die back and forth.",
            "The carrot": "The carrot’s whole lead came from the paw. Turn the die back and forth.",
            "Fifty-fifty": "Yes. The same clue now means something else! Turn the die back and forth.",
        },
        then=show_swap,
        face=course.choice("That die shows", ["paw", "key", "water"], "key"),
    )


@app.cell
def _(course):
    course.ask("turn-one-die")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now all four unchosen dice are yours to turn.
    """)


@app.cell(hide_code=True)
def _(Position, belief, both_hats, cards, course, deck, share):
    def show_any_roll(**showing):
        turned = ("leaf", *showing.values())
        now = belief(share, cards, "leaf", turned)
        goal = (
            "★ **You did it!** Same clue, opposite meaning."
            if now[0] > 0.7
            else "**Challenge:** get the rabbit above 70%. Which faces would an Inspector with the carrot hate to pass over?"
        )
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


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## The dog in the night

    In Arthur Conan Doyle’s story *Silver Blaze*, a racehorse is led from its stable at night. A guard dog is there, and nobody hears a sound from it. Sherlock Holmes is sent for.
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
            moral = "Now make the dog lazier. When does its silence stop meaning anything?"
        return (
            "Imagine 100 nights, half with a stranger and half with a friend. The dog barks at only "
            "1 in 10 friends. The nights with barking fade.",
            course.cases(faces.with_visitors(deck), visits, quiet, fade=False),
            course.prose(f"""
            Of the {left} quiet nights, {stranger} had a stranger: **{percent(stranger / left)}**.
            {moral}

            **Something that did not happen is evidence against whatever would have made it happen.**
            The bark that never came is the paw that was never placed.
            """),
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
        barks=course.slider("It barks at strangers", range(1, 11), 8, "{} times in 10".format),
    )


@app.cell
def _(course):
    course.ask("silent-dog")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    > **That is the core of this lesson, and the big idea of the course.** You could stop here, or take a break. The rest goes further: what covered dice can tell you, a real five-card puzzle, and what all this is worth in points.

    ## Going further: cover the dice

    There are three ways to read the same clue.

    1. **Face value.** Ask only how well the clue fits each card, and compare its tickets.
    2. **Dice covered.** Think about the hats. You know which four other dice were rolled, but a hand hides their faces.
    3. **Dice uncovered.** Think about the hats, with all five faces in view. You have been doing this one.
    """)


@app.cell
def _(deck, fmean, hat, product, share):
    def face_value(card, clue, roll):
        return hat(card, roll)[clue]

    def covered(card, clue, roll):
        hidden = [deck.box.die_of[symbol] for symbol in roll if symbol != clue]
        return fmean(share(card, clue, (clue, *faces)) for faces in product(*hidden))

    return covered, face_value


@app.cell(hide_code=True)
def _(
    belief,
    cache,
    cards,
    course,
    covered,
    face_value,
    percent,
    roll,
    share,
    table,
):
    readings = {"Face value": face_value, "Dice covered": cache(covered), "Dice uncovered": share}

    def three_beliefs(cards, clue, roll):
        return {way: belief(reading, cards, clue, roll) for way, reading in readings.items()}

    def show_three(way):
        beliefs = three_beliefs(cards, "leaf", roll)
        rows = [[name, *map(percent, each)] for name, each in beliefs.items()]
        return (
            course.scene(table, "leaf", beliefs[way], covered=way != "Dice uncovered"),
            course.grid(["", *cards], rows, "One leaf, three beliefs", list(beliefs).index(way)),
            "The big jump comes when you uncover the dice. That jump is what the unchosen dice say.",
        )

    course.predict(
        "unchosen-covered",
        "At face value, the leaf leaves the two cards level. Now think about the hats, but with the dice **covered**. What do you believe?",
        {
            "Exactly fifty-fifty": "Very nearly, but not quite! Compare all three.",
            "Close to fifty-fifty": "Yes: close, but not exactly. Compare all three.",
            "The same as uncovered": "You cannot use a paw that you cannot see. Compare all three.",
        },
        setting=course.scene(table, "leaf", covered=True),
        then=show_three,
        way=course.choice("How you read it", list(readings), "Dice covered"),
    )
    return readings, three_beliefs


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: under the covers

    Face value never uses the other four faces. With the dice covered, you cannot see them either.
    """)


@app.cell(hide_code=True)
def _(
    Position,
    Random,
    cards,
    course,
    deck,
    hats,
    percent,
    readings,
    roll,
    share,
):
    def show_hiding(again):
        dice = [deck.box.die_of[symbol] for symbol in roll[1:]]
        rivals = {
            card: [
                face
                for die in dice
                for face in die
                if deck.fit(face, card) >= deck.fit("leaf", card)
            ]
            for card in cards
        }
        luck = Random(again)
        maybe = ("leaf", *(luck.choice(die) for die in dice))
        average = {card: readings["Dice covered"](card, "leaf", roll) for card in cards}
        rows = [
            ["With this roll", *(percent(float(share(card, "leaf", maybe))) for card in cards)],
            ["Average of all 1,296", *map(percent, average.values())],
        ]
        return (
            course.scene(Position(deck, cards, maybe), "leaf"),
            course.grid(["", *cards], rows, "The leaf’s share of each hat", 1),
            "Four covered dice can lie in 6 × 6 × 6 × 6 = 1,296 ways. You cannot tell which, so you "
            "take the average.",
            hats.rivals(deck, "leaf", rivals),
            course.prose("""
            These dice hide more rivals for the carrot, so the leaf usually has a harder job in the
            carrot’s hat. That is why, with the dice covered, the leaf leans slightly towards the rabbit.

            **Face value forgets that there was any competition.** With the dice covered, you allow
            for the competition there *might* have been. Uncovered, you see the competition there *was*.
            """),
        )

    course.predict(
        "unchosen-why-differ",
        "Four dice are under a hand, and you know which four. Do you know **anything** about the leaf’s competition?",
        {
            "Nothing at all": "A little! You cannot see how they landed, but you know what is printed on them.",
            "A little": "Yes. You know what is printed on those dice, so you can imagine how they might have landed.",
        },
        then=show_hiding,
        again=course.button("Imagine another roll"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: weighing a clue

    To say how strong a clue is, divide its share of one hat by its share of the other. If that comes to 3, the clue is three times as likely with the first card. If it comes to 1, the clue says nothing.
    """)


@app.cell
def _(course):
    course.ask("crowded-hat")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    A strong clue still has to be weighed against what you believed before. If one card has a head start, give it more of the cases.
    """)


@app.cell
def _(course):
    course.ask("favourite-passed-over")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: five cards, one move

    So far the clue has fitted both cards alike. Can the unchosen dice overrule a clue that fits one card *better*?
    """)


@app.cell
def _(course):
    course.ask("better-fit-loses")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now for a real first turn. We had a computer deal thousands of rounds, and picked out this one. The safest move is to eliminate the card you believe in least.
    """)


@app.cell(hide_code=True)
def _(
    Position,
    course,
    deck,
    percent,
    readings,
    share,
    three_beliefs,
    written,
):
    # From nase_edu.analysis.deals.find_deals: uncovering the dice changes the safest move.
    deal = Position(
        deck,
        cards=("spider", "castle", "tornado", "duck", "spoon"),
        roll=("house", "water", "light", "crown", "snow"),
    )

    def show_deal(way):
        beliefs = three_beliefs(deal.cards, "water", deal.roll)
        safest = deal.cards[beliefs[way].argmin()]
        told = {
            "Face value": "Water fits the spoon worst. Now try the other two readings.",
            "Dice covered": "The beliefs shift, but the move is the same. Now uncover the dice.",
            "Dice uncovered": "Water fits the castle well enough: it has a moat. But an Inspector with the castle had a **crown** and a **house**, and left both! For the spoon, there was nothing better than water.",
        }
        rows = [
            [
                card,
                *written(card, "water", deal.roll).split("/"),
                percent(float(share(card, "water", deal.roll))),
            ]
            for card in deal.cards
        ]
        header = ["Target", "Water’s tickets", "In the hat", "Water’s share"]
        uncovered = way == "Dice uncovered"
        return (
            course.scene(deal, "water", beliefs[way], covered=not uncovered),
            course.prose(
                f"**Eliminate the {safest}**, at {percent(beliefs[way].min())}. {told[way]}"
            ),
            course.grid(header, rows, "The five hats", deal.cards.index(safest))
            if uncovered
            else None,
        )

    course.predict(
        "unchosen-five-cards",
        "The clue is **water**. Take your time. Which card would you eliminate?",
        {
            "spider": "Good thinking: the house was passed over. One card is safer still. Step through the three readings.",
            "castle": "Yes! You read the dice that were not chosen. Step through the three readings.",
            "tornado": "Storms bring rain, and nothing rolled suits it better. Step through the three readings.",
            "duck": "Careful! That is the likeliest target of all. Step through the three readings.",
            "spoon": "It is the worst fit, so it is the natural choice. But step through the three readings.",
        },
        setting=course.scene(deal, "water"),
        then=show_deal,
        way=course.choice("How you read it", list(readings)),
    )


@app.cell
def _(course):
    course.ask("safest-card")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further: what is it worth?

    We picked that deal because it was tricky. Do the unchosen dice matter in ordinary games? Let four computer teams each play the same 2,000 games.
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
    ## Going further: real people

    Our Inspector is a hat full of tickets. Do real people think like this? Researchers tried a little game like this one.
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
            By the age of four, children mostly hear the word that was passed over. Given no clue,
            adults seldom picked that face, so it is the word that does it.

            This game is simpler than ours. It shows that people reason from what was not said, but not
            that they follow our raffle.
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
