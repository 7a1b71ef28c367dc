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
    from nase_edu.course import CREDIT, Moment, chip, note, percent, published_counts, signed, tr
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
        tr,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Bottle Flipper"))


@app.cell(hide_code=True)
def _(Position, course):
    deck = course.lesson_deck()
    roll = ("anchor", "tooth", "house", "tree", "fish")
    # The row follows the order of the dice's names, so that the code is the same in any language.
    in_code = {
        "anchor": "cat",
        "fish": "train",
        "house": "cookie",
        "tooth": "bear",
        "tree": "ice cream",
    }
    cards = tuple(in_code[symbol] for symbol in deck.in_name_order(roll))
    table = Position(deck, cards, roll)
    return cards, deck, table


@app.cell(hide_code=True)
def _(course, deck, tr):
    def show_feed(lands):
        landed, missed = tr("landed", context="bottle flips"), tr("missed", context="bottle flips")
        flips = {landed: lands, missed: 100 - lands}
        return (
            course.cases(
                deck,
                flips,
                {landed: 10, missed: 0},
                tr("Zed’s 100 flips, and the 10 you see"),
                fade=False,
            ),
            course.prose(
                tr(
                    "Move the slider. Whether Zed is hopeless or brilliant, his channel looks the same. **What evidence means depends on how it was chosen.**"
                )
            ),
        )

    course.predict(
        "others-feed",
        tr(
            "I am not the only one who chooses what you see. Zed films 100 bottle flips, and posts his best ten. **All ten land!** How good is he?"
        ),
        {
            tr("Nearly perfect"): (
                tr(
                    "He would be, if those ten were chosen at random. But Zed chose them, just as I choose my clues!"
                ),
                "smug",
            ),
            tr("Better than most"): tr(
                "Perhaps he is. But how many flips must he land, to have ten that he can post?"
            ),
            tr("Hard to say"): (
                tr("Well sniffed! He only has to land 10 flips in 100, and pass over the rest."),
                "delighted",
            ),
        },
        then=show_feed,
        lands=course.slider(
            tr("Zed really lands"), range(10, 100, 10), 10, lambda n: tr("{n} in 100", n=n)
        ),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "We can count this, just as we count my dice. Here, the clue is that Zed **chose to post** the flip."
        )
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
def _(course, dan, game_shows, monty, stage, tr):
    def show_hosts():
        def picture(host, name):
            shows = {
                car: [door for door, tickets in hat.items() for _ in range(4 * int(tickets))]
                for car, hat in host.tickets.items()
            }
            stay, switch = shows[1].count(4), shows[4].count(4)
            told = tr(
                "Switching wins **{switch}** of these shows, and staying wins **{stay}**.",
                switch=switch,
                stay=stay,
            )
            return game_shows(shows, 4, name), course.prose(told)

        return (
            tr(
                "Each square is one show, and its number is the door that the host left shut. The shows that went differently from yours are faded."
            ),
            [picture(monty, tr("Monty, who knows")), picture(dan, tr("Dan, who does not"))],
        )

    course.predict(
        "others-hosts",
        tr(
            "**Monty** knows where the car is, and never shows it. **Dozy Dan** opens doors at random. With which host does it help to switch to door 4?"
        ),
        {
            tr("With both"): (
                tr("It looks the same on stage, but Dan passed over door 4 by pure luck."),
                "smug",
            ),
            tr("Only with Monty"): (
                tr("Yes! Monty may have had a reason to pass over door 4, but Dan had none."),
                "delighted",
            ),
            tr("Only with Dan"): (
                tr(
                    "It is the other way round! Only Monty could have had a reason to pass over that door."
                ),
                "smug",
            ),
            tr("With neither"): tr(
                "That is true of Dan. But Monty may have had a reason to pass over door 4."
            ),
        },
        setting=(
            course.prose(
                tr(
                    "In a game show, one door hides a car. You pick door 1, and the host opens two others."
                )
            ),
            stage(4, left_shut=4),
        ),
        then=show_hosts,
    )


@app.cell
def _(course):
    course.ask("random-host", help="frame")


@app.cell(hide_code=True)
def _(Moment, course, drone, tr):
    # 100 racing drones take one hit each.
    finished, crashed = {"rotors": 8, "body": 45}, {"rotors": 42, "body": 5}

    def armour_the_drone(taps):
        seen, options = (
            drone(tr("Finished the race"), **finished),
            [tr("The body", context="of a drone"), tr("The rotors")],
        )
        if not taps:
            says = tr(
                "My 100 drones raced through a wood, and each took one hit. These are the hits on those that finished. Which part should I protect with armour?"
            )
            return Moment(says, buttons=options, below=seen)
        if taps[-1] == options[0]:
            says = tr(
                "That is where the dents are. But these drones were hit there, and still finished. Where were the other {crashed} hit?",
                crashed=sum(crashed.values()),
            )
            return Moment(says, buttons=options, below=seen, mood="thinking")
        says = tr(
            "Yes! Most drones hit on a rotor are lying in the wood. The crashes chose what you saw. Always ask who is missing."
        )
        return Moment(
            says, below=[seen, drone(tr("Never came back"), **crashed)], mood="delighted", done=True
        )

    course.tap("armour-the-drone", armour_the_drone)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Judging by the survivors alone is called **survivorship bias**. It has fooled finer noses than yours, so count with care!"
        )
    )


@app.cell
def _(course):
    course.ask("drones-that-return", help="bare")


@app.cell(hide_code=True)
def _(Moment, cards, course, table, tr):
    def a_thoughtful_clue(taps):
        replies = {
            "fish": tr(
                "Cats love fish, my dear, but so do bears. My team might keep the wrong card."
            ),
            "tree": tr("Cats do climb trees, but so do bears."),
            "tooth": tr("A tooth would make my team think of the bear."),
            "anchor": tr("What would a cat want with an anchor? I have better dice than that."),
            "house": tr(
                "Quite so! The fish fits the cat better, but the house fits only the cat. So if I ever choose the fish, you should suspect the bear."
            ),
        }
        seat = {"cards": cards, "roll": table.roll, "marks": {"cat": "secret"}, "speaker": "ponder"}
        if not taps:
            says = tr(
                "I am Professor Ponder. Unlike the Inspector, I avoid any clue that fits two cards. My secret card is the cat. Tap the die that I would choose."
            )
            return Moment(says, pick="die", **seat)
        if taps[-1] == "house":
            seat |= {"clue": "house", "notes": {"fish": tr("passed over")}}
            return Moment(replies["house"], mood="delighted", done=True, **seat)
        return Moment(replies[taps[-1]], pick="die", mood="thinking", **seat)

    course.tap("a-thoughtful-clue", a_thoughtful_clue)


@app.cell
def _(course):
    course.case("selection")


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "seal",
        tr(
            "Zed will not fool you again. Whenever you meet a post, a poll or an advert, ask who chose it, and what they passed over."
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
        tr("Here are four more ways of choosing what you get to see. Which of them can you trust?"),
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
def _(course, tr):
    course.say(
        tr(
            "Agent Cipher is a **code** Inspector. He sorts the dice from A to Z, and chooses the first for card 1, the second for card 2, and so on."
        )
    )


@app.cell
def _(Inspector, all_dice, table):
    def reading(clue, rule):
        likelihood = all_dice(table, clue, Inspector(rule, sharpness=4))
        return likelihood / sum(likelihood)  # from an even start

    return (reading,)


@app.cell(hide_code=True)
def _(cards, course, deck, reading, strips, table, tr):
    def show_readings(clue):
        rules = {
            tr("From the Inspector"): "tickets",
            tr("From Professor Ponder"): "thoughtful",
            tr("From Agent Cipher"): "code",
        }
        rows = {who: reading(clue, rule) for who, rule in rules.items()}
        order = deck.in_name_order(table.roll)
        return (
            strips(
                deck, cards, rows, tr("Each card’s chance after {clue:the}", clue=deck.noun(clue))
            ),
            course.prose(
                tr(
                    """
            From A to Z, the roll is {roll}. So in code, {clue:the} means
            card {number}.
            """,
                    roll=", ".join(map(deck.label, order)),
                    clue=deck.noun(clue),
                    number=order.index(clue) + 1,
                )
            ),
        )

    course.predict(
        "others-three",
        tr(
            "When I choose this **fish**, the cat is the likeliest card. Suppose that **Professor Ponder** had chosen it. Which card would be the likeliest then?"
        ),
        {
            tr("The cat: a fish is a fish"): (
                tr(
                    "It is the same die, but she chose it for a different reason. Look at the chances!"
                ),
                "smug",
            ),
            tr("The bear"): (
                tr("Yes! From each of us, the very same fish points to a different card."),
                "delighted",
            ),
            tr("The train"): tr(
                "That is what Agent Cipher would mean by it. Look at all three of us."
            ),
        },
        setting=course.scene(table, "fish"),
        then=show_readings,
        clue=course.choice(tr("The clue"), table.roll, "fish", deck.label),
    )


@app.cell
def _(course):
    course.ask("code-inspector")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "I am a **thoughtful** Inspector, so I go by a die’s **lead**. That is its fit to my card, minus its best fit to any other. A bigger lead earns more tickets."
        ),
        "thinking",
        "ponder",
    )


@app.cell(hide_code=True)
def _(Inspector, cards, chip, course, deck, percent, signed, table, tr):
    def show_leads(target):
        rows, chances = [], table.chances(Inspector("thoughtful"))[:, cards.index(target)]
        for symbol, chance in zip(table.roll, chances, strict=True):
            fit = deck.fit(symbol, target)
            rival = max(deck.fit(symbol, card) for card in cards if card != target)
            lead = signed(fit - rival, 0).removeprefix("+")
            rows.append([chip(deck, symbol), fit, rival, lead, percent(chance)])
        header = [
            tr("Rolled"),
            tr("fit"),
            tr("best other"),
            tr("lead", context="of a die"),
            tr("chance", context="that a die is chosen"),
        ]
        marked = table.roll.index("fish")
        return (
            course.grid(
                header,
                rows,
                tr("If the secret card is {target:the}", target=deck.noun(target)),
                marked=marked,
            ),
            tr(
                "Compare the fish’s chance for the cat and for the bear. The house was passed over, and that counts against the cat."
            ),
        )

    course.explore(show_leads, target=course.choice(tr("The secret card"), cards, name=deck.label))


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
def _(course, deck, note, published_counts, shapes, speaker, things, tr):
    called = {
        "blue circle": tr("blue circle"),
        "green square": tr("green square"),
        "blue square": tr("blue square"),
    }

    def show_listeners(word):
        picked = published_counts("qing-2015", word)
        listeners = sum(picked.values())
        model = dict.fromkeys(things, 1 / 3) if word == "no word" else speaker.read(word).belief
        told = {
            "blue": tr(
                "For the circle, the speaker had a better word: “circle”. So “blue” hints at the blue square, and most listeners agreed."
            ),
            "square": tr(
                "For the green square, the speaker had a better word: “green”. So the model favours the blue square. Most listeners did **not**. Try “no word” to see why."
            ),
            "no word": tr(
                "With no word at all, most picked the green square. Whatever catches the eye has a **head start**, and that can outweigh the clue."
            ),
        }
        counts = ", ".join(f"{called[thing]} {picked[thing]}" for thing in things)
        return (
            [
                course.bars(
                    deck,
                    {called[thing]: chance for thing, chance in model.items()},
                    tr("The simple model"),
                    "grey",
                ),
                course.bars(
                    deck,
                    {called[thing]: picked[thing] / listeners for thing in things},
                    tr("What {listeners} listeners picked", listeners=listeners),
                ),
            ],
            course.prose(told[word]),
            note(
                tr(
                    "In the simple model, a true word gets 2 tickets if it fits that thing alone, and 1 if it fits another too. Counts: {counts}. From Qing and Franke (2015), as tabulated in Probabilistic Language Understanding (problang.org). Their game is simpler than ours. It shows that people reason from what was not said, not that they follow our model.",
                    counts=counts,
                )
            ),
        )

    course.predict(
        "others-square",
        tr(
            "In a real experiment, a speaker had to point out one of these things with a single word. The speaker said **“square”**. Which thing did most listeners pick?"
        ),
        {
            tr("The green square"): (
                tr(
                    "They did, although Professor Ponder would never mean that one. Try the other words too."
                ),
                "delighted",
            ),
            tr("The blue square"): tr(
                "That is what Professor Ponder would mean, but real people surprised her! Try the other words too."
            ),
        },
        setting=shapes(called),
        then=show_listeners,
        word=course.choice(
            tr("The speaker says"),
            {
                tr("square", context="a speaker’s word"): "square",
                tr("blue", context="a speaker’s word"): "blue",
                tr("no word"): "no word",
            },
        ),
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("### If you like Python"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Can you write a program that cracks Agent Cipher’s code?"))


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
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
