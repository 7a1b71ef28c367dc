# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Bottle Flipper")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, Moment, chip, note, percent, published_counts, signed
    from nase_edu.model import Inspector, Position, all_dice

    from nase_course.pictures.selection import drone, game_shows, shapes, stage
    from nase_course.pictures.strips import strips

    return (
        CREDIT,
        Inspector,
        Moment,
        Position,
        all_dice,
        chip,
        course,
        drone,
        game_shows,
        mo,
        nase,
        note,
        percent,
        published_counts,
        shapes,
        signed,
        stage,
        strips,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # The Case of the Bottle Flipper
    """)


@app.cell(hide_code=True)
def _(Position, nase):
    deck = nase.load_deck()
    cards = ("cat", "train", "cookie", "bear", "ice cream")
    table = Position(deck, cards, ("anchor", "tooth", "house", "tree", "fish"))
    return cards, deck, table


@app.cell(hide_code=True)
def _(course, deck):
    def show_feed(lands):
        flips = {"landed": lands, "missed": 100 - lands}
        return (
            course.cases(
                deck,
                flips,
                {"landed": 10, "missed": 0},
                "Zed’s 100 flips, and the 10 you see",
                fade=False,
            ),
            course.prose(
                "Move the slider. Whether Zed is hopeless or brilliant, his channel looks the same. **What evidence means depends on how it was chosen.**"
            ),
        )

    course.predict(
        "others-feed",
        "I am not the only one who chooses what you see. Zed films 100 bottle flips, and posts his best ten. **All ten land!** How good is he?",
        {
            "Nearly perfect": (
                "He would be, if those ten were chosen at random. But Zed chose them, just as I choose my clues!",
                "smug",
            ),
            "Better than most": "Perhaps he is. But how many flips must he land, to have ten that he can post?",
            "Hard to say": (
                "Well sniffed! He only has to land 10 flips in 100, and pass over the rest.",
                "delighted",
            ),
        },
        then=show_feed,
        lands=course.slider("Zed really lands", range(10, 100, 10), 10, "{} in 100".format),
    )


@app.cell(hide_code=True)
def _(course):
    course.say(
        "We can count this, just as we count my dice. Here, the clue is that Zed **chose to post** the flip."
    )


@app.cell
def _(course):
    course.ask("only-the-hits", help="last-step")


@app.cell
def _(nase):
    # For each place of the car, a hat of tickets: which door does the host leave shut?
    monty = nase.Chooser({1: {2: 1, 3: 1, 4: 1}, 2: {2: 3}, 3: {3: 3}, 4: {4: 3}})
    dan = nase.Chooser({car: {2: 1, 3: 1, 4: 1} for car in (1, 2, 3, 4)})
    return dan, monty


@app.cell(hide_code=True)
def _(course, dan, game_shows, monty, stage):
    def show_hosts():
        def picture(host, name):
            shows = {
                car: [door for door, tickets in hat.items() for _ in range(4 * int(tickets))]
                for car, hat in host.tickets.items()
            }
            stay, switch = shows[1].count(4), shows[4].count(4)
            told = f"Switching wins **{switch}** of these shows, and staying wins **{stay}**."
            return game_shows(shows, 4, name), course.prose(told)

        return (
            "Each square is one show, and its number is the door that the host left shut. The shows that went differently from yours are faded.",
            [picture(monty, "Monty, who knows"), picture(dan, "Dan, who does not")],
        )

    course.predict(
        "others-hosts",
        "**Monty** knows where the car is, and never shows it. **Dozy Dan** opens doors at random. With which host does it help to switch to door 4?",
        {
            "With both": (
                "It looks the same on stage, but Dan passed over door 4 by pure luck.",
                "smug",
            ),
            "Only with Monty": (
                "Yes! Monty may have had a reason to pass over door 4, but Dan had none.",
                "delighted",
            ),
            "Only with Dan": (
                "It is the other way round! Only Monty could have had a reason to pass over that door.",
                "smug",
            ),
            "With neither": "That is true of Dan. But Monty may have had a reason to pass over door 4.",
        },
        setting=(
            course.prose(
                "In a game show, one door hides a car. You pick door 1, and the host opens two others."
            ),
            stage(4, left_shut=4),
        ),
        then=show_hosts,
    )


@app.cell
def _(course):
    course.ask("random-host", help="frame")


@app.cell(hide_code=True)
def _(Moment, course, drone):
    # 100 racing drones take one hit each.
    finished, crashed = {"rotors": 8, "body": 45}, {"rotors": 42, "body": 5}

    def armour_the_drone(taps):
        seen, options = drone("Finished the race", **finished), ["The body", "The rotors"]
        if not taps:
            says = "My 100 drones raced through a wood, and each took one hit. These are the hits on those that finished. Which part should I protect with armour?"
            return Moment(says, buttons=options, below=seen)
        if taps[-1] == "The body":
            says = f"That is where the dents are. But these drones were hit there, and still finished. Where were the other {sum(crashed.values())} hit?"
            return Moment(says, buttons=options, below=seen, mood="thinking")
        says = "Yes! Most drones hit on a rotor are lying in the wood. The crashes chose what you saw. Always ask who is missing."
        return Moment(
            says, below=[seen, drone("Never came back", **crashed)], mood="delighted", done=True
        )

    course.tap("armour-the-drone", armour_the_drone)


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Judging by the survivors alone is called **survivorship bias**. It has fooled finer noses than yours, so count with care!"
    )


@app.cell
def _(course):
    course.ask("drones-that-return", help="bare")


@app.cell(hide_code=True)
def _(Moment, cards, course, table):
    def a_thoughtful_clue(taps):
        replies = {
            "fish": "Cats love fish, my dear, but so do bears. My team might keep the wrong card.",
            "tree": "Cats do climb trees, but so do bears.",
            "tooth": "A tooth would make my team think of the bear.",
            "anchor": "What would a cat want with an anchor? I have better dice than that.",
            "house": "Quite so! The fish fits the cat better, but the house fits only the cat. So if I ever choose the fish, you should suspect the bear.",
        }
        seat = {"cards": cards, "roll": table.roll, "marks": {"cat": "secret"}, "speaker": "ponder"}
        if not taps:
            says = "I am Professor Ponder. Unlike the Inspector, I avoid any clue that fits two cards. My secret card is the cat. Tap the die that I would choose."
            return Moment(says, pick="die", **seat)
        if taps[-1] == "house":
            seat |= {"clue": "house", "notes": {"fish": "passed over"}}
            return Moment(replies["house"], mood="delighted", done=True, **seat)
        return Moment(replies[taps[-1]], pick="die", mood="thinking", **seat)

    course.tap("a-thoughtful-clue", a_thoughtful_clue)


@app.cell
def _(course):
    course.case("selection")


@app.cell(hide_code=True)
def _(course):
    course.case_closed(
        "seal",
        "Zed will not fool you again. Whenever you meet a post, a poll or an advert, ask who chose it, and what they passed over.",
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Going further
    """)


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Here are four more ways of choosing what you get to see. Which of them can you trust?",
        "thinking",
    )


@app.cell
def _(course):
    course.ask("monty-hall")


@app.cell
def _(course):
    course.ask("glowing-reviews")


@app.cell
def _(course):
    course.ask("library-poll", help="bare")


@app.cell
def _(course):
    course.ask("names-from-a-hat")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Agent Cipher is a **code** Inspector. He sorts the dice from A to Z, and chooses the first for card 1, the second for card 2, and so on."
    )


@app.cell
def _(Inspector, all_dice, table):
    def reading(clue, rule):
        likelihood = all_dice(table, clue, Inspector(rule, sharpness=4))
        return likelihood / sum(likelihood)  # from an even start

    return (reading,)


@app.cell(hide_code=True)
def _(cards, course, deck, reading, strips, table):
    def show_readings(clue):
        rules = {
            "the Inspector": "tickets",
            "Professor Ponder": "thoughtful",
            "Agent Cipher": "code",
        }
        rows = {f"From {who}": reading(clue, rule) for who, rule in rules.items()}
        return (
            strips(deck, cards, rows, f"Each card’s chance after the {clue}"),
            course.prose(f"""
            From A to Z, the roll is {", ".join(sorted(table.roll))}. So in code, the {clue} means
            card {sorted(table.roll).index(clue) + 1}.
            """),
        )

    course.predict(
        "others-three",
        "When I choose this **fish**, the cat is the likeliest card. Suppose that **Professor Ponder** had chosen it. Which card would be the likeliest then?",
        {
            "The cat: a fish is a fish": (
                "It is the same die, but she chose it for a different reason. Look at the chances!",
                "smug",
            ),
            "The bear": (
                "Yes! From each of us, the very same fish points to a different card.",
                "delighted",
            ),
            "The train": "That is what Agent Cipher would mean by it. Look at all three of us.",
        },
        setting=course.scene(table, "fish"),
        then=show_readings,
        clue=course.choice("The clue", table.roll, "fish"),
    )


@app.cell
def _(course):
    course.ask("code-inspector")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "I am a **thoughtful** Inspector, so I go by a die’s **lead**. That is its fit to my card, minus its best fit to any other. A bigger lead earns more tickets.",
        "thinking",
        "ponder",
    )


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
            course.grid(header, rows, f"If the secret card is the {target}", marked=marked),
            "Compare the fish’s chance for the cat and for the bear. The house was passed over, and that counts against the cat.",
        )

    course.explore(show_leads, target=course.choice("The secret card", cards))


@app.cell
def _(course):
    course.ask("thoughtful-choice")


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
            "no word": "With no word at all, most picked the green square. Whatever catches the eye has a **head start**, and that can outweigh the clue.",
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
        "In a real experiment, a speaker had to point out one of these things with a single word. The speaker said **“square”**. Which thing did most listeners pick?",
        {
            "The green square": (
                "They did, although Professor Ponder would never mean that one. Try the other words too.",
                "delighted",
            ),
            "The blue square": "That is what Professor Ponder would mean, but real people surprised her! Try the other words too.",
        },
        setting=shapes(things),
        then=show_listeners,
        word=course.choice("The speaker says", ["square", "blue", "no word"]),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ### If you like Python
    """)


@app.cell(hide_code=True)
def _(course):
    course.say("Can you write a program that cracks Agent Cipher’s code?")


@app.function
def target_number(roll, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(8, target_number)


@app.cell
def _(course):
    course.onward("08_other_inspectors")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
