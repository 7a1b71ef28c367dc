# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Funfair Thief")


@app.cell(hide_code=True)
def _():
    from fractions import Fraction

    import marimo as mo
    import numpy as np

    from nase_edu import course
    from nase_edu.course import CREDIT, Moment, note, percent, tr

    from nase_course.pictures.crowd import PEOPLE, Crowd
    from nase_course.pictures.line_up import LineUp, Suspect
    from nase_course.scripts import count, keep, point_at, quiz, script, so_many

    return (
        CREDIT,
        Crowd,
        Fraction,
        LineUp,
        Moment,
        PEOPLE,
        Suspect,
        count,
        course,
        keep,
        mo,
        note,
        np,
        percent,
        point_at,
        quiz,
        script,
        so_many,
        tr,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Funfair Thief"))


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, script, tr):
    @script
    def the_arrest():
        yield Moment(
            tr(
                "Stop, thief! Somebody at the funfair has taken my notebook. It holds all my secrets, and a rather private poem about my nose."
            ),
            picture=LineUp(
                [Suspect(tr("My notebook"), "notebook", stamp=tr("stolen", context="stamp"))]
            ),
            buttons=[tr("Who took it?")],
            mood="caught",
        )
        pip = LineUp(
            [
                Suspect(
                    tr("Constable Pip"), "pip", mood="caught", stamp=tr("arrested", context="stamp")
                )
            ]
        )
        yield Moment(
            tr(
                "Sergeant Fumble here, sir! My new alarm beeps at 9 in 10 pickpockets, and it has beeped at Pip. So I am 90% sure that he is one."
            ),
            picture=pip,
            buttons=[tr("What do you say, Pip?")],
            speaker="fumble",
            mood="smug",
        )
        replies = {
            tr("Lock him up"): tr(
                "Not so fast, partner! That 90% makes my nose twitch. Before we lock anybody up, I shall teach you to count like a detective."
            ),
            tr("Let him go"): tr(
                "You have a kind heart, partner, but Fumble has a number. To free Pip we need a better one, so I shall teach you to count."
            ),
        }
        verdict = yield Moment(
            tr("I only came for the dodgems! Please, you have to believe me."),
            picture=pip,
            buttons=list(replies),
            speaker="pip",
            mood="caught",
        )
        yield Moment(replies[verdict], picture=pip, mood="thinking", done=True)

    course.tap("the-arrest", the_arrest)


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, count, course, keep, script, tr):
    @script
    def the_squeak():
        near = LineUp(
            [
                Suspect(
                    tr("Madame Hush"), "hush", [tr("Her shoes squeak 2 times in 10.")], (2, 10)
                ),
                Suspect(
                    tr("Agent Cipher"), "cipher", [tr("His joints squeak 6 times in 10.")], (6, 10)
                ),
            ]
        )
        hush, cipher = near.names
        hunch = yield Moment(
            tr(
                "Somebody bumped into me, and I heard a squeak. These two were equally close. Who was it? Tap your hunch."
            ),
            picture=near.offering(),
        )
        yield Moment(
            tr(
                "How sure can you be? Imagine 100 bumps like that one. These two were equally close, so they get 50 each."
            ),
            picture=near.but(hunch, stamp=tr("your hunch", context="stamp")),
            buttons=[tr("Show me the 100 bumps")],
            mood="thinking",
        )
        near = yield from keep(
            near.split(50, 50),
            cipher,
            tr(
                "Each dot is one bump. I heard a squeak, so we keep only the bumps with a squeak. How many of Cipher’s 50 is that?"
            ),
        )
        near = yield from keep(near, hush, tr("Just so! And how many of Hush’s 50 have a squeak?"))
        near = yield from count(
            near,
            cipher,
            tr(
                "Now we count. The real bump could be any of the bright dots. What is the chance that it was Cipher?"
            ),
        )
        yield Moment(
            tr(
                "Yes, {chance}! Imagine it many times, keep those that match, and count. That is the whole trick, and its grand name is Bayes’ rule.",
                chance=near.chance(cipher),
            ),
            picture=near,
            buttons=[tr("Question Cipher")],
            mood="delighted",
        )
        verdict = (
            tr("Your hunch was correct.") if hunch == cipher else tr("Your count beat your hunch.")
        )
        yield Moment(
            tr(
                "{verdict} I bumped into him. But I scanned his pocket as I did so, and it was already empty.",
                verdict=verdict,
            ),
            picture=near.but(cipher, mood="caught", stamp=tr("bumped him", context="stamp")),
            speaker="cipher",
            mood="caught",
            done=True,
        )

    course.tap("the-squeak", the_squeak)


@app.cell
def _(course):
    course.case("count")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keep, point_at, quiz, script, tr):
    @script
    def the_wet_page():
        rides = LineUp(
            [
                Suspect(
                    tr("Ghost train"),
                    "ghost",
                    [tr("It was 7 of my 10 rides."), tr("It soaks 1 rider in 10.")],
                    (1, 10),
                ),
                Suspect(
                    tr("Water ride"),
                    "boat",
                    [tr("It was 3 of my 10 rides."), tr("It soaks 8 riders in 10.")],
                    (8, 10),
                ),
            ]
        )
        train, water = rides.names
        hunch = yield Moment(
            tr(
                "A page of my poem has turned up, dripping wet! So I was robbed on one of my ten rides. Which kind? Tap your hunch."
            ),
            picture=rides.offering(),
            mood="caught",
        )
        yield from quiz(
            tr(
                "Forget the wet page for now, and imagine 100 of my rides. How many are on the ghost train, and how many on the water ride?"
            ),
            {
                tr("10 and 80"): tr(
                    "Those numbers are about getting wet, which comes later. First ask how often I was on each ride."
                ),
                tr("50 and 50"): tr(
                    "That would do if I had ridden both equally often. But 7 of my 10 rides were on the ghost train."
                ),
                tr("70 and 30"): None,
            },
            picture=rides.but(hunch, stamp=tr("your hunch", context="stamp")),
        )
        rides = yield from keep(
            rides.split(70, 30),
            train,
            tr(
                "Yes. The ghost train has a head start, which professors call a prior. Now for the clue: how many of its 70 rides end wet?"
            ),
        )
        rides = yield from keep(
            rides, water, tr("Good. And how many of the water ride’s 30 end wet?")
        )
        yield from point_at(
            rides,
            water,
            tr(
                "Shares settled the egg, because those cards started level. With a head start, compare the bright dots instead. Tap the ride that we should search."
            ),
            {
                train: tr(
                    "It had the head start, but my real ride is one of the bright dots. Which has more of those?"
                )
            },
        )
        verdict = (
            tr("Your hunch was right!") if hunch == water else tr("The clue beat the head start!")
        )
        yield Moment(
            tr(
                "{verdict} The water ride wins by {more} to {fewer}. And it has a camera! I shall send for the film.",
                verdict=verdict,
                more=rides[water].kept,
                fewer=rides[train].kept,
            ),
            picture=rides.but(water, stamp=tr("robbed here", context="stamp")).with_chances(),
            mood="delighted",
            done=True,
        )

    course.tap("the-wet-page", the_wet_page)


@app.cell(hide_code=True)
def _(Crowd, Moment, PEOPLE, course, percent, quiz, script, so_many, tr):
    @script
    def the_crowd():
        crowd = Crowd()
        stopped, caught = {each.name: each for each in crowd.stopped}, len(crowd.caught)
        hunches = {
            tr("Most", context="of the people"): tr(
                "You said most, but look at all those honest people!"
            ),
            tr("Half", context="of the people"): tr(
                "You said half, and it is far fewer even than that!"
            ),
            tr("A few", context="of the people"): tr("You said a few, and you were right!"),
        }
        hunch = yield Moment(
            tr(
                "While we wait for the film, let us test Fumble’s alarm. He stops everybody who sets it off. How many of them will be pickpockets?"
            ),
            picture=crowd,
            buttons=list(hunches),
        )
        yield Moment(
            tr(
                "Stand back, I am switching it on! Beep, beep, beep… That makes {n} villains. I shall get a medal for this!",
                n=len(stopped),
            ),
            picture=Crowd(stage="alarmed"),
            buttons=[tr("Call them forward")],
            speaker="fumble",
            mood="delighted",
        )
        innocent = [
            tr("This one has a bus ticket and half a toffee apple. Not a pickpocket! Try another."),
            tr("This one has nothing but a goldfish in a bag. Try another."),
            tr("That is my dentist, and she is furious. Try another."),
        ]
        says, mood = tr("Here they come. Tap anybody to search their pockets."), "thinking"
        searched, everybody = (), tr("Search them all")
        while len(searched) < len(stopped):
            tap = yield Moment(
                says,
                picture=Crowd(stage="forward", searched=searched),
                buttons=[everybody] if searched else [],
                mood=mood,
            )
            if tap == everybody:
                break
            says, mood = innocent[len(searched) % len(innocent)], "thinking"
            if stopped[tap].pickpocket:
                says, mood = tr("Six wallets! That is a real pickpocket. Try another."), "delighted"
            elif stopped[tap].look == "pip":
                says = tr("That is Pip, and all he has is a sandwich from his mum. Try another.")
            searched += (tap,)
        yield from quiz(
            tr(
                "{verdict} So when the alarm beeps, what is the chance that it has found a pickpocket?",
                verdict=hunches[hunch],
            ),
            {
                so_many(9, 10): tr(
                    "That is how often a pickpocket gets a beep. We want to know how often a beep means a pickpocket. Count everybody here."
                ),
                so_many(caught, len(stopped)): None,
                so_many(caught, PEOPLE): tr(
                    "That counts the whole fair. Keep only the people who got a beep."
                ),
            },
            picture=Crowd(stage="sorted"),
        )
        yield Moment(
            tr(
                "Only {chance}, and not 90%! Honest people are so common that the alarm’s few mistakes outnumber the pickpockets. Let Pip go, Sergeant!",
                chance=percent(caught / len(stopped)),
            ),
            picture=Crowd(stage="sorted"),
            mood="delighted",
            done=True,
        )

    course.tap("the-crowd", the_crowd)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Pip is free! Now look at today’s newspaper. Could it be making the same mistake as Fumble?"
        ),
        "delighted",
    )


@app.cell
def _(course):
    course.ask("stolen-bikes")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keep, point_at, quiz, script, tr):
    @script
    def the_sticky_hand():
        behind = LineUp(
            [
                Suspect(
                    tr("Professor Ponder"),
                    "ponder",
                    [
                        tr("Her hands are sticky 9 days in 10."),
                        tr("She took 1 of the last 10 things that I lost."),
                    ],
                    (9, 10),
                ),
                Suspect(
                    tr("Sergeant Fumble"),
                    "fumble",
                    [
                        tr("His hands are sticky 2 days in 10."),
                        tr("He took 9 of the last 10 things that I lost."),
                    ],
                    (2, 10),
                ),
            ]
        )
        ponder, fumble = behind.names
        hunch = yield Moment(
            tr(
                "All that the camera caught was a hand in my pocket, sticky with candyfloss! Only these two sat behind me. Quick, tap your hunch."
            ),
            picture=behind.offering(),
            mood="caught",
        )
        yield from quiz(
            tr(
                "My nose says Ponder, who lives on candyfloss. But we must count. Forget the hand, and imagine 100 thefts. How many are Ponder’s, and how many Fumble’s?"
            ),
            {
                tr("10 and 90"): None,
                tr("50 and 50"): tr(
                    "Are they really level before the clue? Look at who usually takes my things."
                ),
                tr("90 and 20"): tr(
                    "Those numbers are about the sticky hand, which comes later. Who usually takes my things?"
                ),
            },
            picture=behind.but(hunch, stamp=tr("your hunch", context="stamp")),
            mood="smug",
        )
        behind = yield from keep(
            behind.split(10, 90),
            ponder,
            tr("Now for the clue. In how many of Ponder’s 10 thefts is her hand sticky?"),
        )
        behind = yield from keep(
            behind, fumble, tr("Nearly all of them! And in how many of Fumble’s 90?")
        )
        yield from point_at(
            behind,
            fumble,
            tr(
                "The real theft is one of the bright dots, so what matters is who has more of them. Whom do you accuse? Tap a suspect."
            ),
            {
                ponder: tr(
                    "Her share is bigger, and with equal piles that would settle it. But Fumble has a head start, so compare the bright dots. Who has more?"
                )
            },
        )
        solved = behind.but(
            fumble, mood="caught", stamp=tr("guilty", context="stamp")
        ).with_chances()
        yield Moment(
            tr(
                "Oh, is that YOUR notebook, sir? I borrowed it to write down all my arrests. It is a lovely poem."
            ),
            picture=solved,
            buttons=[tr("Hand it over")],
            speaker="fumble",
            mood="caught",
        )
        verdict = (
            tr("You saw it before I did!")
            if hunch == fumble
            else tr("Your hunch was wrong, like my nose!")
        )
        yield Moment(
            tr(
                "{verdict} The count said Fumble, by {more} to {fewer}. One sticky hand could not beat a head start as big as his.",
                verdict=verdict,
                more=behind[fumble].kept,
                fewer=behind[ponder].kept,
            ),
            picture=solved,
            mood="delighted",
            done=True,
        )

    course.tap("the-sticky-hand", the_sticky_hand)


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "notebook",
        tr(
            "Keep it, poem and all. “O nose, O nose, how far it goes!” No false alarm will fool you now, partner. Come to my birthday party!"
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(Fraction, course):
    deck = course.lesson_deck()
    cards = ("horse", "whale")
    roll = ("apple", "anchor", "wind", "mountain", "sun")

    def hat(card):
        return {symbol: 2 ** deck.fit(symbol, card) for symbol in roll}

    def share(clue, card):
        return Fraction(hat(card)[clue], sum(hat(card).values()))

    def matching(clue, times):
        return {card: int(number * share(clue, card)) for card, number in times.items()}

    return cards, deck, hat, matching, roll, share


@app.cell(hide_code=True)
def _(cards, course, deck, hat, matching, percent, roll, tr):
    def show_counting(clue):
        even = dict.fromkeys(cards, 50)
        kept = matching(clue, even)
        horse, whale = kept.values()
        return (
            course.cases(
                deck,
                even,
                kept,
                tr("The rounds in which I choose {clue:the}", clue=deck.noun(clue)),
            ),
            course.speech(
                tr(
                    "Of 100 rounds, {matches} match. The horse has {horse} of those, which is **{share}**. Can you find a clue that tells you nothing?",
                    matches=horse + whale,
                    horse=horse,
                    share=percent(horse / (horse + whale)),
                )
            ),
        )

    course.predict(
        "cases-how-sure",
        tr(
            "Still here? Then let us count at my table. These two cards were equally likely, and I choose the **apple**. What is the chance that mine is the **horse**?"
        ),
        {
            percent(0.4): (
                tr(
                    "That is how often I choose the apple for the horse. We want it the other way round."
                ),
                "smug",
            ),
            percent(0.5): (
                tr("That was before the clue, and the apple has told you something."),
                "smug",
            ),
            percent(0.8): (tr("Exactly! Here is the count."), "caught"),
            percent(1): (tr("The whale’s hat has an apple too, so you cannot be certain."), "smug"),
        },
        setting=course.grid(
            [tr("Tickets for"), *(course.chip(deck, card) for card in cards)],
            [[course.chip(deck, die), *(hat(card)[die] for card in cards)] for die in roll],
            tr("My two hats"),
            total=[tr("in all"), *(sum(hat(card).values()) for card in cards)],
        ),
        then=show_counting,
        clue=course.choice(tr("Suppose the clue is"), roll, name=deck.label),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Watch me do one like that on the workbench, from the first step to the last."))


@app.cell
def _(course):
    course.ask("count-a-hundred", help="worked")


@app.cell(hide_code=True)
def _(cards, course, deck, matching, percent, tr):
    def show_head_start(start):
        times = {"horse": start, "whale": 100 - start}
        kept = matching("apple", times)
        left = sum(kept.values())
        return (
            [
                course.bars(
                    deck, {card: times[card] / 100 for card in cards}, tr("At the start"), "grey"
                ),
                course.bars(
                    deck, {card: kept[card] / left for card in cards}, tr("After the apple")
                ),
            ],
            course.cases(
                deck,
                times,
                kept,
                tr(
                    "I choose the apple in the {left} bright rounds, and the horse has {horse} of them.",
                    left=left,
                    horse=kept["horse"],
                ),
                fade=False,
            ),
            course.speech(tr("Can you find the head start that ends in a tie?"), "thinking"),
        )

    course.predict(
        "cases-head-start",
        tr(
            "Suppose the horse starts at **10%** and the whale at **90%**. I choose the apple, which has 4 tickets in 10 for the horse, and 1 for the whale. Which is likelier?"
        ),
        {
            tr("The horse"): (
                tr("The apple does point to the horse, but the whale had a huge head start."),
                "smug",
            ),
            tr("The whale"): (tr("Yes! The horse gains, but not enough to catch up."), "caught"),
            tr("They are level"): (tr("The horse gains, but not as much as that."), "smug"),
        },
        then=show_head_start,
        start=course.slider(
            tr("The horse starts at"), range(10, 100, 10), name=lambda n: percent(n / 100)
        ),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Now we go to the penalty stall. This time, the last step is yours."))


@app.cell
def _(course):
    course.ask("left-or-right", help="last-step")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Head starts turn up far from my table, too. Build this count by yourself."))


@app.cell
def _(course):
    course.ask("whose-playlist", help="frame")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("And here is one with my cards and dice."))


@app.cell
def _(course):
    course.ask("head-start")


@app.cell(hide_code=True)
def _(Crowd, PEOPLE, course, percent, tr):
    def show_fair(pickpockets):
        crowd = Crowd(pickpockets, "sorted")
        chance = percent(len(crowd.caught) / len(crowd.stopped))
        return course.speech(
            tr("Now a beep means a pickpocket **{chance}** of the time.", chance=chance)
        ), crowd

    course.predict(
        "more-pickpockets",
        tr(
            "Fumble takes the same alarm to a rougher fair. How many of its {people} people must be pickpockets before **half** of his arrests are right?",
            people=PEOPLE,
        ),
        {
            "20": tr("That is still too few. Move the slider, and watch the two groups."),
            "50": (
                tr(
                    "Yes! The alarm is no better than before, but pickpockets have more of a head start."
                ),
                "delighted",
            ),
            "250": tr("He needs far fewer than that. Move the slider, and watch the two groups."),
        },
        then=show_fair,
        pickpockets=course.slider(tr("Pickpockets at the fair"), [10, 20, 50, 100], 50),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Games have alarms too, to catch cheats. Does this one remind you of Fumble’s?"))


@app.cell
def _(course):
    course.ask("cheat-detector")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Can you do one with only a pencil? Split, keep and count, just as before."))


@app.cell
def _(course):
    course.ask("bot-or-human", help="bare")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Three suspects are no harder than two. You just split the times into three piles.")
    )


@app.cell
def _(course):
    course.ask("last-slice")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Professor Ponder counts with fractions, in a **Bayes table**. She calls the chance of the clue, if a card is mine, that card’s **likelihood**."
        )
    )


@app.function
def bayes(prior, likelihood):
    total = sum(prior * likelihood)
    return prior * likelihood / total


@app.cell(hide_code=True)
def _(Fraction, cards, course, deck, np, share, tr):
    def show_table(step, horse):
        prior = np.array([Fraction(horse, 10), Fraction(10 - horse, 10)])
        likelihood = np.array([share("apple", card) for card in cards])
        kept = [f"{100 * each}/100" for each in prior * likelihood]
        total = f"{100 * sum(prior * likelihood)}/100"
        posterior = bayes(prior, likelihood)
        before, both, after = (
            tr("prior", context="column"),
            tr("prior × likelihood", context="column"),
            tr("posterior", context="column"),
        )
        columns = {
            before: [f"{10 * each}/10" for each in prior],
            tr("likelihood", context="column"): [f"{10 * each}/10" for each in likelihood],
            both: kept,
            after: posterior,
        }
        told = [
            tr(
                "I start with the **prior**, which is how you split the times before the clue. Each step adds a column."
            ),
            tr(
                "Each **likelihood** is the apple’s share of that card’s hat. They come from different hats, so they need not add up to 1."
            ),
            tr(
                "I **multiply** along each row, which gives the times that you keep. Their **total**, {total}, is the chance of getting the apple at all.",
                total=total,
            ),
            tr(
                "I **divide** each by the total. That gives the **posterior**, which is the chance after the clue. The horse has {kept} ÷ {total} = {posterior}.",
                kept=kept[0],
                total=total,
                posterior=posterior[0],
            ),
        ]
        totals = {before: "1", both: total, after: "1"}
        rule = tr(
            "Here is the whole count in one line: **posterior = prior × likelihood ÷ total**."
        )
        return (
            course.bayes_table(
                deck, cards, dict(list(columns.items())[:step]), tr("The clue is the apple"), totals
            ),
            course.speech(told[step - 1], speaker="ponder"),
            course.prose(rule) if step == 4 else None,
        )

    course.predict(
        "cases-total",
        tr(
            "The horse has a prior of 3/10, and a likelihood of 4/10 for the apple. She multiplies them, and gets 12/100. Which rounds does that count?"
        ),
        {
            tr("Those with the horse"): tr(
                "Those are 30 of the 100, and multiplying keeps only some of them. Build her table and see."
            ),
            tr("Those with the apple"): tr(
                "The whale has some rounds with the apple, too. Build her table and see."
            ),
            tr("Those with both"): (
                tr("Yes! My card is the horse, and I choose the apple. Now build her table."),
                "delighted",
            ),
        },
        then=show_table,
        step=course.choice(
            tr("Step by step"),
            {
                tr("Prior", context="column"): 1,
                tr("Likelihood", context="column"): 2,
                tr("Multiply"): 3,
                tr("Divide"): 4,
            },
        ),
        horse=course.slider(tr("Prior for the horse"), range(1, 10), 3, "{}/10".format),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("The total at the foot of her table is useful by itself. See if you can find one.")
    )


@app.cell
def _(course):
    course.ask("how-often-this-clue")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Do you speak Python? The function `bayes` filled in that table. Write me one of your own, for two cards."
        )
    )


@app.cell(hide_code=True)
def _(course):
    course.in_sight(bayes)


@app.function
def posterior(prior, if_first, if_second):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(3, posterior)


@app.cell
def _(course):
    course.onward("03_hundred_cases")


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
