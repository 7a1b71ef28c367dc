# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Perfect Question")


@app.cell(hide_code=True)
def _():
    from math import log2

    import marimo as mo

    from nase_edu import course
    from nase_edu.course import CREDIT, note, numeral, percent, tr
    from nase_edu.model import Inspector, all_dice, entropy, position_at, team_belief, update
    from nase_edu.rules import Round, Turn

    from nase_course.pictures.doublings import answers, doubled, gained, hops, hunt, suspects
    from nase_course.pictures.questions import many_rounds, one_round, ruler, towers

    return (
        CREDIT,
        Inspector,
        Round,
        Turn,
        all_dice,
        answers,
        course,
        doubled,
        entropy,
        gained,
        hops,
        hunt,
        log2,
        many_rounds,
        mo,
        note,
        numeral,
        one_round,
        percent,
        position_at,
        ruler,
        suspects,
        team_belief,
        towers,
        tr,
        update,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Perfect Question"))


@app.cell(hide_code=True)
def _(course, tr):
    deck = course.lesson_deck()
    pile = ("dragon", "spoon", "whale", "kite", "mouse", "airplane", "bee", "train")

    def questions():
        """Each question, and the cards for which the answer is yes."""
        return {
            tr("Is it the dragon?"): {"dragon"},
            tr("Can it fly?"): {"dragon", "kite", "airplane", "bee"},
            tr("Does it take passengers?"): {"airplane", "train"},
            tr("Is it a creature?"): {"dragon", "whale", "mouse", "bee"},
            tr("Does it live in the sea?"): {"whale"},
            tr("Does it have wings?"): {"dragon", "airplane", "bee"},
            tr("Is it bigger than you?"): {"dragon", "whale", "airplane", "train"},
        }

    def ask_about(secret, plan):
        """Each question of the plan, its answer, and the cards that are then left."""
        left, asked, yes_for = pile, [], questions()
        for question in plan:
            yes = secret in yes_for[question]
            left = [card for card in left if (card in yes_for[question]) == yes]
            asked.append((question, yes, left))
        return asked

    return ask_about, deck, pile, questions


@app.cell(hide_code=True)
def _(ask_about, course, deck, hunt, pile, questions, suspects, tr):
    def hunting(taps):
        again, plan = tr("Try again"), []
        for tap in taps:
            plan = [] if tap == again else [*plan, tap]
        if not plan:
            says = tr(
                "A great detective wastes no questions. One of these eight is my secret card. Can you find it with only three? Luck will not help you!"
            )
            return course.Moment(says, buttons=list(questions()), below=suspects(deck, pile))

        # He gives whichever answer leaves more cards, so only a sound plan wins.
        secret = max(pile, key=lambda card: [len(left) for *_, left in ask_about(card, plan)])
        asked = ask_about(secret, plan)
        _, yes, left = asked[-1]
        answer, below = tr("Yes.") if yes else tr("No."), hunt(deck, pile, asked)
        if len(left) == 1:
            says = tr(
                "{answer} You have found my {secret}! Each of your questions halved the cards. A detective says that each one gave you one bit of information.",
                answer=answer,
                secret=deck.noun(secret),
            )
            return course.Moment(says, below=below, mood="caught", done=True)
        if len(plan) == 3:
            says = tr(
                "{answer} That was your last question, and {left} cards are still left! Look for questions that split the cards in half.",
                answer=answer,
                left=len(left),
            )
            return course.Moment(says, buttons=[again], below=below, mood="smug")
        others = [question for question in questions() if question not in plan]
        return course.Moment(
            tr(
                "{answer} That leaves {left} cards. What is your next question?",
                answer=answer,
                left=len(left),
            ),
            buttons=others,
            below=suspects(deck, left),
        )

    course.tap("three-questions", hunting)
    return (hunting,)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Eight cards hold three **bits** of doubt, because it takes three halvings to find mine. The bits that a clue removes are its **information gain**."
        )
    )


@app.cell
def _(course):
    course.ask("halving-questions")


@app.cell(hide_code=True)
def _(course, doubled, hops, log2, percent, tr):
    def show_hops(before, after):
        doublings = log2(after / before)
        moral = (
            tr("The clue misled you.")
            if doublings < 0
            else tr("Can you make a clue that misleads you?")
        )
        told = tr(
            "Going from {before} to {after} is **{doublings}**.",
            before=percent(before),
            after=percent(after),
            doublings=doubled(doublings),
        )
        return hops(before, after), course.prose(f"{told} {moral}")

    twice = tr("From 10% to 20% to 40% is two doublings, while from 50% to 90% is not even one.")
    course.predict(
        "bits-doublings",
        tr(
            "Once my card is turned over, you can judge a clue in a second way: count how often it **doubled** my card’s chance. Which of these clues did better?"
        ),
        {
            tr("From 10% to 40%"): (tr("Yes! {twice}", twice=twice), "delighted"),
            tr("From 50% to 90%"): (
                tr("It adds more, but I am counting doublings. {twice}", twice=twice),
                "smug",
            ),
        },
        then=show_hops,
        before=course.slider(tr("Before"), [0.05, 0.1, 0.2, 0.4, 0.5, 0.8], 0.1, percent),
        after=course.slider(
            tr("After"), [0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 0.9, 1], 0.4, percent
        ),
    )


@app.cell
def _(course):
    course.ask("count-the-doublings")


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
def _(cards, course, deck, doubled, entropy, gained, log2, percent, posteriors, prior, table, tr):
    def show_gain(clue):
        def picture(belief, when, colour):
            held = {card: chance for card, chance in zip(cards, belief, strict=True) if chance}
            return course.bars(deck, held, when, colour)

        was, now = (belief[cards.index("guitar")] for belief in (prior, posteriors[clue]))
        bits = entropy(prior) - entropy(posteriors[clue])
        doubt = (
            tr("Your doubt grows, so the information gain is **{bits}**.", bits=gained(bits))
            if bits < 0
            else tr("Your doubt shrinks, so the information gain is **{bits}**.", bits=gained(bits))
        )
        return (
            [
                picture(prior, tr("Before"), "grey"),
                picture(posteriors[clue], tr("After {clue:the}", clue=deck.noun(clue)), "orange"),
            ],
            course.prose(
                tr(
                    "The guitar goes from {was} to {now}, which is **{doublings}**. {doubt}",
                    was=percent(was),
                    now=percent(now),
                    doublings=doubled(log2(now / was)),
                    doubt=doubt,
                )
            ),
        )

    story = tr(
        "My card was the **guitar**. The star shook your faith in the wrong card, so you are less sure, but nearer the truth."
    )
    course.predict(
        "bits-surer",
        tr(
            "My first clue was the **plug**, so the battery is your favourite. Now I choose the **star**. Can an honest clue leave you *less* sure than before?"
        ),
        {
            tr("No, news makes you surer"): (tr("It can! {story}", story=story), "smug"),
            tr("Yes, it can"): (tr("Right! {story}", story=story), "delighted"),
        },
        setting=course.scene(table, "star", prior),
        then=show_gain,
        clue=course.choice(tr("Suppose the clue was"), table.roll, "star", deck.label),
    )


@app.cell(hide_code=True)
def _(answers, course, deck, doubled, log2, percent, tr):
    belief = {"whale": 0.5, "mouse": 0.2, "dragon": 0.1, "spoon": 0.1, "bee": 0.05, "kite": 0.05}
    for_sale = {
        tr("Is it the kite?"): ["kite"],
        tr("Can it fly?"): ["dragon", "bee", "kite"],
        tr("Is it the whale?"): ["whale"],
    }
    chance_of_yes = {
        question: sum(belief[card] for card in group) for question, group in for_sale.items()
    }

    def bought(question, verdict):
        now = belief["mouse"] / (1 - chance_of_yes[question])
        return tr(
            "My answer is no. My card is the mouse, and its chance goes from {was} to {now}. That is **{doublings}**. {verdict}",
            was=percent(belief["mouse"]),
            now=percent(now),
            doublings=doubled(log2(now / belief["mouse"]), 2),
            verdict=verdict,
        )

    def show_questions():
        return (
            course.prose(
                tr("""
            Now imagine asking each question 100 times. The dashed line shows the doublings that you
            get on average. That average always equals the bits that you gain on average, and it is
            called the question’s **expected gain**.
            """)
            ),
            *(answers(yes, question, log2(1 / yes)) for question, yes in chance_of_yes.items()),
        )

    verdicts = {
        tr("Is it the kite?"): tr("A yes would have been a jackpot, but a rare one."),
        tr("Can it fly?"): tr("You halved the cards, but not the chances."),
        tr("Is it the whale?"): tr("You chose best, for either answer doubles it!"),
    }
    course.predict(
        "bits-buy",
        tr(
            "I have a new secret card, and these are its chances. You may ask me just **one** question. Which will tell you the most, on average?"
        ),
        {
            question: (
                bought(question, verdict),
                "caught" if chance_of_yes[question] == 0.5 else "smug",
            )
            for question, verdict in verdicts.items()
        },
        setting=course.bars(deck, belief, tr("Each card’s chance")),
        then=show_questions,
    )


@app.cell(hide_code=True)
def _(answers, course, percent, tr):
    def show_split(yes):
        return (
            answers(yes),
            tr(
                "A rare answer tells you more, but you get it less often. Move the slider to find where the dashed line is highest."
            ),
        )

    best = tr("The perfect question is the one whose answer you can least guess.")
    course.predict(
        "bits-best-split",
        tr(
            "The best of those questions gains 1 bit on average. Could a cleverer yes-or-no question gain *more* than that, on average?"
        ),
        {
            tr("Yes, a long shot"): (
                tr(
                    "A long shot can gain more when it comes off, but never on average. {best}",
                    best=best,
                ),
                "smug",
            ),
            tr("No, 1 bit is the most"): (tr("Right! {best}", best=best), "delighted"),
        },
        then=show_split,
        yes=course.slider(tr("The chance of “yes”"), [n / 20 for n in range(1, 20)], 0.1, percent),
    )


@app.cell
def _(course):
    course.ask("best-question")


@app.cell
def _(course):
    course.case("bits")


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "seal",
        tr(
            "Now you can measure a clue, and you know the perfect question: it is the one whose answer you can least guess. Try it at breakfast!"
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("## Going further"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "To count bits by hand, you need a short name for the number of halvings. It is **log₂**, said “log two”. Two halvings take 4 down to 1, so log₂ 4 = 2."
        )
    )


@app.cell(hide_code=True)
def _(course, log2, ruler, tr):
    def show_ruler(count):
        bits = round(log2(count), 3)
        sign = "=" if bits.is_integer() else "≈"
        return (
            ruler(count),
            course.prose(
                tr(
                    """
            **log₂ {count} {sign} {bits:g}**. Wherever
            you put the slider, twice as many cards hold just one more bit.
            """,
                    count=count,
                    sign=sign,
                    bits=bits,
                )
            ),
        )

    course.predict(
        "bits-six",
        tr(
            "Four equally likely cards hold 2 bits of doubt, and eight hold 3. How many bits do **six** cards hold?"
        ),
        {
            tr("2 bits"): (
                tr(
                    "Six cards leave more doubt than four. You can have part of a bit, just as you can have part of a metre."
                ),
                "smug",
            ),
            tr("Between 2 and 3"): (
                tr("Yes! You can have part of a bit, just as you can have part of a metre."),
                "delighted",
            ),
            tr("3 bits"): (
                tr(
                    "You might need 3 questions, but sometimes 2 will do. So the answer lies in between."
                ),
                "smug",
            ),
        },
        then=show_ruler,
        count=course.slider(tr("Cards"), range(1, 13), 6),
    )


@app.cell
def _(course):
    course.ask("bits-in-a-round")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "You can count bits without ever learning which card was mine. Just work out **how far your doubt falls**."
        )
    )


@app.cell
def _(course):
    course.ask("bits-from-a-guess")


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
def _(bits_to_find, course, deck, percent, towers, tr):
    def show_towers(favourite):
        other = (1 - favourite) / 4
        hunch = {"owl": favourite} | dict.fromkeys(["pizza", "boat", "drum", "cactus"], other)
        heights = {card: bits_to_find(chance) for card, chance in hunch.items()}
        average = sum(hunch[card] * heights[card] for card in hunch)
        return (
            towers(deck, hunch, heights, tr("bits to find it"), range(7)),
            course.prose(
                tr(
                    """
            A card with chance 1/8 is as hard to find as one card in 8, which takes 3 bits. So each tower is
            **log₂(1 ÷ chance)** tall, and as wide as its chance.

            For the average, multiply each chance by its height, and add:
            {favourite:g} × {favourite_bits:.3g} for the owl, and {other:.3g} ×
            {other_bits:.3g} for each of the other four, makes **{average:.2f} bits**.

            That is your doubt, which is also called **entropy**. Move the slider to find when it is
            greatest.
            """,
                    favourite=favourite,
                    favourite_bits=bits_to_find(favourite),
                    other=other,
                    other_bits=bits_to_find(other),
                    average=average,
                )
            ),
        )

    tie = tr(
        "Ana always needs 2 questions. Bo asks about the owl first, so half the time he needs only 1, and otherwise he needs 3."
    )
    course.predict(
        "bits-favourite",
        tr("""
        Ana is hunting among **four** equally likely cards. Bo has **five**: the owl has a chance of
        1/2, and the others 1/8 each. Who needs more questions, on average?
        """),
        {
            tr("Ana"): (tr("It is a tie! {tie}", tie=tie), "smug"),
            tr("Bo"): (tr("It is a tie! {tie}", tie=tie), "smug"),
            tr("It is a tie"): (tr("Yes! {tie}", tie=tie), "delighted"),
        },
        then=show_towers,
        favourite=course.slider(
            tr("The owl’s chance"), [n / 10 for n in range(1, 10)], 0.5, percent
        ),
    )


@app.cell
def _(course):
    course.ask("uneven-doubt")


@app.cell
def _(course):
    course.ask("gain-from-a-clue")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Remember my star? It more than doubled the guitar’s chance, and yet your doubt *rose*. For one clue, bits and doublings can disagree. On average, they never do."
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("less-sure-than-before")


@app.cell
def _(course):
    course.ask("worth-asking")


@app.cell(hide_code=True)
def _(case, course, deck, log2, one_round, tr):
    def show_round():
        return (
            one_round(deck, case),
            course.prose(
                tr(
                    """
            This is the guitar round. Each turn brings news three times: from the clue, from the
            unchosen dice, and from the card that you eliminate. Each bar is a fall in doubt, and all
            twelve add up to **{bits:.2f} bits**. A diamond marks the expected gain, which is the
            average over every roll and clue that could have come.
            """,
                    bits=log2(5),
                )
            ),
        )

    course.predict(
        "bits-total",
        tr(
            "Suppose that you add up all the bits that you gained in a finished round. If I give you better clues, is the total bigger?"
        ),
        {
            tr("Yes, a bigger total"): (
                tr(
                    "It is not! Every round starts with the same doubt, and ends with none. Good clues only give you the bits *sooner*, which keeps you safe."
                ),
                "smug",
            ),
            tr("No, it is always the same"): (
                tr(
                    "Right! Every round starts with the same doubt, and ends with none. Good clues only give you the bits *sooner*, which keeps you safe."
                ),
                "delighted",
            ),
        },
        then=show_round,
    )


@app.cell(hide_code=True)
def _(course, many_rounds, numeral, tr):
    runs = [5, 25, 100, 500, 2500]

    def show_rounds(rounds):
        charts = {each: many_rounds(each) for each in runs}  # all at once, so that a drag is quick
        return (
            charts[rounds],
            tr("Drag the slider, and watch the bars find their diamonds.")
            if rounds == runs[0]
            else tr(
                "A thin line shows how far off each average might still be. More rounds shrink it."
            ),
        )

    course.predict(
        "bits-long-run",
        tr(
            "Let a computer play thousands of rounds, with the rulebook’s random dice. On average, how will the bits that it really gains compare with the *expected* gains?"
        ),
        {
            tr("Lower"): (
                tr("Some clues do disappoint, but the expected gain has already allowed for them."),
                "smug",
            ),
            tr("The same"): (tr("Yes! That is just what “expected” means."), "delighted"),
            tr("Higher"): (
                tr(
                    "Some clues are a windfall, but the expected gain has already allowed for them."
                ),
                "smug",
            ),
        },
        then=show_rounds,
        rounds=course.slider(tr("Rounds played"), runs, name=lambda n: numeral(n, ",")),
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("### If you like Python"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "I did my sums with `bits_to_find`, `gain` and `entropy`. Can you write an `entropy` of your own, and call it `doubt`?"
        )
    )


@app.cell(hide_code=True)
def _(bits_to_find, course, gain):
    course.in_sight(bits_to_find, gain)


@app.function
def doubt(belief):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(6, doubt)


@app.cell
def _(course):
    course.onward("06_bits")


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
