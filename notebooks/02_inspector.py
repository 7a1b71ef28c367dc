# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Stray Egg")


@app.cell(hide_code=True)
def _():
    from random import Random

    import marimo as mo

    from nase_edu import course
    from nase_edu.course import Moment, percent, tr
    from nase_edu.model import Position

    from nase_course.pictures import hats
    from nase_course.pictures.farm import animals

    return Moment, Position, Random, animals, course, hats, mo, percent, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Stray Egg"))


@app.cell(hide_code=True)
def _(course, tr):
    deck = course.lesson_deck()
    roll = ("apple", "shoe", "crown", "tooth", "heart")
    suspects, last_night = ("cake", "snake"), ("knife", "milk", "egg", "bowl", "balloon")

    def hat(card, dice=roll, sharpness=2):
        return {die: sharpness ** deck.fit(die, card) for die in dice}

    def share(clue, tickets):
        return tickets[clue] / sum(tickets.values())

    def two_hats(cards, dice, clue):
        return [
            course.raffle(deck, hat(card, dice), tr("{card:The}’s hat", card=deck.noun(card)), clue)
            for card in cards
        ]

    return deck, hat, last_night, roll, share, suspects, two_hats


@app.cell(hide_code=True)
def _(Moment, course, last_night, suspects, tr):
    def the_mystery(taps):
        table = suspects, last_night, "egg"
        if not taps:
            says = tr(
                "Last night the lights went out before anybody saw my card. My clue was this egg. Cakes are baked with eggs, and snakes lay them."
            )
            ask = tr("Tap the card that you think is NOT mine.")
            return Moment(says, *table, "card", mood="thinking", ask=ask)
        says = tr(
            "So you suspect the cake, just like Constable Pip. But a hunch is no proof. I shall show you my card once you know what is under my hat."
        )
        if taps[0] == "cake":
            says = tr(
                "So you suspect the snake? Constable Pip swears that it was the cake. To settle it, you must learn what is under my hat."
            )
        return Moment(says, *table, stamps={taps[0]: tr("eliminate?")}, done=True)

    course.tap("the-stray-egg", the_mystery)


@app.cell(hide_code=True)
def _(Moment, course, deck, roll, tr):
    def fill_the_hat(taps):
        tickets = {die: 1 + taps.count(die) for die in roll}
        best, total = max(tickets, key=tickets.get), sum(tickets.values())
        title = tr("The secret card: {card}", card=course.chip(deck, "horse"))
        picture = course.raffle(deck, tickets, title, best if total == 10 else "")
        if total == 10:
            says = tr(
                "Now you would shut your eyes and pull one out. {best:The} has {held} of your 10 tickets, so its chance is {held} in 10.",
                best=deck.noun(best),
                held=tickets[best],
            )
            return Moment(says, roll=roll, picture=picture, mood="delighted", done=True)
        says = tr(
            "The better a die fits the horse, the more tickets it deserves. You may tap the same die again."
        )
        if not taps:
            says = tr(
                "Tickets! To choose my clue, I pull one out. Every die gets a ticket, and a die that fits my card gets more. You try!"
            )
        ask = tr("Tap dice that fit the horse. Tickets left: {left}", left=10 - total)
        return Moment(says, roll=roll, pick="turn", picture=picture, ask=ask)

    course.tap("fill-the-hat", fill_the_hat)


@app.cell(hide_code=True)
def _(Moment, Random, course, deck, hat, percent, roll, share, tr):
    def pull_tickets(taps):
        tickets, one, many = hat("horse"), tr("Pull a ticket"), tr("Pull 100")
        shoes, total = tickets["shoe"], sum(tickets.values())
        guesses = {
            tr("20 times"): tr("You said 20, but the shoe has more tickets than any other die."),
            tr("40 times"): tr("Your guess was a good one!"),
            tr("80 times"): tr("You said 80, but the other dice have tickets too."),
        }
        guess = next((tap for tap in taps if tap in guesses), None)
        since = taps[taps.index(guess) :] if guess else taps  # a guess clears the piles
        number = since.count(one) + 100 * since.count(many)
        pulled = Random(76).choices(roll, list(tickets.values()), k=number)  # the same on a reload

        def moment(says, tap="", **more):
            picture = course.pulls(deck, tickets, pulled, tap, "shoe")
            return Moment(says, picture=picture, **more)

        if not taps:
            says = tr(
                "This is how I fill my hat for the horse. Horses wear shoes, so the shoe gets {shoes} of my {total} tickets.",
                shoes=shoes,
                total=total,
            )
            return moment(says, one, ask=tr("Tap the hat to pull out a clue."))
        if len(taps) < 3:
            says, mood = (
                tr(
                    "The shoe! That is a fine clue for a horse. I put the ticket back, and you may pull again."
                ),
                "delighted",
            )
            if pulled[-1] != "shoe":
                says, mood = (
                    tr(
                        "{die:The}! That is not my best clue, but any ticket can come out. Back it goes. Pull once more.",
                        die=deck.noun(pulled[-1]),
                    ),
                    "caught",
                )
            return moment(says, one, mood=mood, ask=tr("Tap the hat again."))
        if not guess:
            says = tr(
                "Suppose that you pull 100 times. The shoe has {shoes} of the {total} tickets. About how often will it come out?",
                shoes=shoes,
                total=total,
            )
            return moment(says, buttons=list(guesses), mood="thinking")
        if many not in taps:
            says = tr(
                "Let us find out. I have cleared the piles away, and now you can pull a hundred at once."
            )
            return moment(says, many, ask=tr("Tap the hat to pull 100."))
        got, chance = pulled.count("shoe"), percent(share("shoe", tickets))
        rule = tr(
            "A clue’s chance is its share of the hat: {shoes} in {total}, or {chance}.",
            shoes=shoes,
            total=total,
            chance=chance,
        )
        says = tr(
            "That makes {got} shoes. {verdict} {rule}", got=got, verdict=guesses[guess], rule=rule
        )
        if number > 100:
            says = tr(
                "That makes {got:,} shoes in {number:,} pulls, which is {share}. {rule}",
                got=got,
                number=number,
                share=percent(got / number),
                rule=rule,
            )
        return moment(says, many, ask=tr("Tap the hat for 100 more."), mood="delighted", done=True)

    course.tap("inspector-hundred-draws", pull_tickets)


@app.cell
def _(course):
    course.ask("chance-of-the-clue")


@app.cell(hide_code=True)
def _(Moment, course, hat, percent, roll, share, tr, two_hats):
    def a_hat_for_each_card(taps):
        cards = ("horse", "boot")
        picture = two_hats(cards, roll, "shoe")
        horse, boot = (percent(share("shoe", hat(card))) for card in cards)
        replies = {
            horse: tr(
                "That is the shoe’s share of the horse’s hat. But we know that my card is the boot, so look only in the boot’s hat."
            ),
            percent(0.5): tr("Look at how much of the boot’s hat is gold. Is that only half?"),
        }
        if boot in taps:
            says = tr(
                "Yes! The shoe’s chance is {boot} given the boot, and {horse} given the horse. “Given” is a detective’s word for “if we know”.",
                boot=boot,
                horse=horse,
            )
            return Moment(says, picture=picture, mood="delighted", done=True)
        says = tr(
            "For each card, I fill my hat differently. Suppose we know that my card is the boot. What is the chance that I pull a shoe?"
        )
        if taps:
            says = replies[taps[-1]]
        return Moment(says, buttons=[*replies, boot], picture=picture, mood="thinking")

    course.tap("a-hat-for-each-card", a_hat_for_each_card)


@app.cell(hide_code=True)
def _(Moment, animals, course, deck, hat, percent, roll, share, tr):
    def daisy(taps):
        farm, onward = {"cat": 2, "sheep": 8, "chicken": 10}, tr("What about your clues?")
        cats, four_legged = farm["cat"], farm["cat"] + farm["sheep"]
        of_all, right = percent(cats / sum(farm.values())), percent(cats / four_legged)
        buttons = [of_all, right, percent(1)]
        told = tr(
            "The farm has {cats} cats, {sheep} sheep and {chickens} chickens.",
            cats=cats,
            sheep=farm["sheep"],
            chickens=farm["chicken"],
        )
        if not taps:
            says = tr(
                "Every cat has four legs. Daisy is one of these animals, and she has four legs. Given that, what is the chance that she is a cat?"
            )
            return Moment(says, buttons=buttons, picture=animals(deck, farm, told), mood="thinking")
        picture = animals(deck, farm, told, faded="chicken")
        if taps[-1] == percent(1):
            says = tr(
                "The sheep would like a word! They have four legs too. Count all the animals that Daisy could be."
            )
            return Moment(says, buttons=buttons, picture=picture, mood="smug")
        if taps[-1] == of_all:
            says = tr(
                "That is the cats’ share of the whole farm. But Daisy is no chicken! Count only the animals that she could be."
            )
            return Moment(says, buttons=buttons, picture=picture, mood="thinking")
        if taps[-1] == right:
            says = tr(
                "Yes, {cats} out of {four_legged}. All cats have four legs, but most animals with four legs are not cats. Turn the question round, and the chance changes!",
                cats=cats,
                four_legged=four_legged,
            )
            return Moment(says, buttons=[onward], picture=picture, mood="delighted")
        chance = percent(share("shoe", hat("horse")))
        says = tr(
            "My clues are like Daisy. For the horse, I pull a shoe {chance} of the time. But a shoe need not mean the horse, because the boot would give it far more often.",
            chance=chance,
        )
        return Moment(says, ["horse", "boot"], roll, "shoe", done=True)

    course.tap("inspector-cats", daisy)


@app.cell(hide_code=True)
def _(Moment, course, hat, last_night, share, suspects, tr, two_hats):
    def the_verdict(taps):
        cake, snake = (hat(card, last_night) for card in suspects)
        of_cake, of_snake = (
            tr("1 in {n}", n=round(1 / share("egg", each))) for each in (cake, snake)
        )
        picture = two_hats(suspects, last_night, "egg")
        shares = [tr("1 in {n}", n=n) for n in (8, 4, 2)]
        if not taps:
            says = tr(
                "I’ve cracked last night’s case! The egg has {eggs} tickets in the cake’s hat, and only {snake_eggs} in the snake’s. So it was the cake!",
                eggs=cake["egg"],
                snake_eggs=snake["egg"],
            )
            buttons = [tr("Pip is right"), tr("Pip is wrong")]
            return Moment(says, buttons=buttons, picture=picture, speaker="pip", mood="delighted")

        if of_cake not in taps:
            says = tr(
                "Then prove it by counting. Given the cake, what is the chance that I pull an egg?"
            )
            if taps[0] == tr("Pip is right"):
                says = tr(
                    "Not so fast, you two! Count first. Given the cake, what is the chance that I pull an egg?"
                )
            if len(taps) > 1:
                says = tr(
                    "Count again. The cake’s hat holds {total} tickets, and {eggs} of them are eggs. What share is that?",
                    total=sum(cake.values()),
                    eggs=cake["egg"],
                )
            return Moment(says, buttons=shares, picture=picture, mood="thinking")
        since = taps[taps.index(of_cake) + 1 :]
        if of_snake not in since:
            says = tr(
                "Yes, only {of_cake}, because that hat is so crowded. And given the snake, what is the chance that I pull an egg?",
                of_cake=of_cake,
            )
            if since:
                says = tr(
                    "Count again. The snake’s hat holds {total} tickets, and {snake_eggs} of them are eggs. What share is that?",
                    total=sum(snake.values()),
                    snake_eggs=snake["egg"],
                )
            return Moment(says, buttons=shares, picture=picture, mood="thinking")

        table = suspects, last_night, "egg"
        if "cake" not in since:
            says = tr(
                "So the egg’s chance is {of_cake} given the cake, and {of_snake} given the snake. And last night, I did pull an egg.",
                of_cake=of_cake,
                of_snake=of_snake,
            )
            if "snake" in since:
                says = tr(
                    "Wait! The snake’s hat gives an egg twice as often as the cake’s, so the egg points to the snake. Eliminate the other card."
                )
            return Moment(says, *table, "card", ask=tr("Tap the card that is probably NOT mine."))
        says = tr(
            "My card was the snake! Pip counted only the eggs. You counted their share of the whole hat, and that is what cracked the case."
        )
        marks = {"cake": "out", "snake": "found"}
        return Moment(says, *table, marks=marks, mood="caught", done=True)

    course.tap("whose-egg", the_verdict)


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "hat",
        tr(
            "You can work out the chance of any clue, so this hat is yours! Wear it to the funfair, where I shall teach you how sure to be."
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
            "You are still here? Splendid! Remember Daisy: first ask what is given, and then count only that group."
        )
    )


@app.cell
def _(course):
    course.ask("skaters-and-caps")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("A playlist on shuffle is only a hat full of songs."))


@app.cell
def _(course):
    course.ask("two-playlists")


@app.cell(hide_code=True)
def _(Position, course, deck, hat, percent, roll, share, tr):
    def show_both_ways(other):
        chances = {card: share("shoe", hat(card)) for card in ("horse", other)}
        belief = {card: chance / sum(chances.values()) for card, chance in chances.items()}
        return (
            [
                course.bars(deck, chances, tr("The shoe’s chance, given each card"), "blue"),
                course.bars(deck, belief, tr("Each card’s chance, given the shoe")),
            ],
            course.speech(
                tr(
                    "\n            Try another card. Given the horse, the shoe’s chance stays at\n            **{of_shoe}**. But given the shoe, the horse’s chance is now\n            **{of_horse}**, because it depends on the other card.\n            ",
                    of_shoe=percent(chances["horse"]),
                    of_horse=percent(belief["horse"]),
                )
            ),
        )

    course.predict(
        "inspector-turned-round",
        tr(
            "When my card is the horse, I pull the shoe {chance} of the time. Now I have pulled the shoe. Is the chance of the **horse** the same?",
            chance=percent(share("shoe", hat("horse"))),
        ),
        {
            tr("Yes, the same"): (tr("It sounds as if it must be. But remember Daisy!"), "smug"),
            tr("No, higher"): tr(
                "Beside some cards it is higher. But see what the boot does to it."
            ),
            tr("No, lower"): (
                tr("Right! Beside a boot, a shoe hardly points to the horse."),
                "delighted",
            ),
        },
        setting=course.scene(Position(deck, ("horse", "boot"), roll), "shoe"),
        then=show_both_ways,
        other=course.choice(tr("The other card"), ["boot", "cake", "shark"], name=deck.label),
    )


@app.cell
def _(course):
    course.ask("which-way-round")


@app.cell
def _(course):
    course.case("likelihood")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "How many tickets does a die get? I score its **fit** to my card from 0 to 4. Fit 0 gets one ticket, and each step up **doubles** that."
        )
    )


@app.cell(hide_code=True)
def _(course, deck, hat, hats, roll, tr):
    def show_fits(card):
        return (
            [
                hats.fits(deck, card, roll),
                course.raffle(deck, hat(card), tr("{card:The}’s hat", card=deck.noun(card))),
            ],
            course.note(
                tr("An AI model labelled this deck’s fits, so you may disagree with some.")
            ),
        )

    course.explore(
        show_fits,
        card=course.choice(
            tr("The secret card"), ["horse", "boot", "cake", "shark"], name=deck.label
        ),
    )


@app.cell
def _(course):
    course.ask("tickets-for-a-fit")


@app.cell
def _(course):
    course.ask("tickets-in-the-hat")


@app.cell(hide_code=True)
def _(course, deck, hat, percent, roll, share, tr):
    def show_sharpness(sharpness):
        card = "horse"
        tickets = hat(card, roll, sharpness)
        chance = percent(share("shoe", tickets))
        says = tr(
            "Now I pull the shoe **{chance}** of the time. In a real game my sharpness is 10, and even then I sometimes miss my best die.",
            chance=chance,
        )
        if sharpness == 1:
            says = tr(
                "Now every die has one ticket. I pull the shoe **{chance}** of the time, like any other, and my clue means nothing.",
                chance=chance,
            )
        return [
            course.raffle(deck, tickets, tr("{card:The}’s hat", card=deck.noun(card)), "shoe"),
            course.speech(says),
        ]

    course.predict(
        "inspector-sharper",
        tr(
            "Doubling is called **sharpness 2**. At sharpness 4, each step up in fit gives four times the tickets. How often would I then pull the shoe for the horse?"
        ),
        {
            tr("As often as before"): tr(
                "Every die that fits gains tickets, but the best one gains the most."
            ),
            tr("About 6 times in 10"): (
                tr("Yes! The apple and the tooth gain tickets too."),
                "delighted",
            ),
            tr("About 9 times in 10"): tr(
                "You flatter me. The apple and the tooth gain tickets too."
            ),
        },
        then=show_sharpness,
        sharpness=course.slider(tr("Sharpness"), range(1, 11), 4),
    )


@app.cell
def _(course):
    course.ask("another-target")


@app.cell
def _(course):
    course.ask("music-and-choir")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Do you like Python? Then teach it to fill my hat. No case of mine depends on it.")
    )


@app.function
def chance(fits, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(2, chance)


@app.cell
def _(course):
    course.onward("02_inspector")


if __name__ == "__main__":
    app.run()
