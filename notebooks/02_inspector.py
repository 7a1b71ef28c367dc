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

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import Moment, percent
    from nase_edu.model import Position

    from nase_course.pictures import hats
    from nase_course.pictures.farm import animals

    return Moment, Position, Random, animals, course, hats, mo, nase, percent


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # The Case of the Stray Egg
    """)


@app.cell(hide_code=True)
def _(course, nase):
    deck = nase.load_deck()
    roll = ("apple", "shoe", "crown", "tooth", "heart")
    suspects, last_night = ("cake", "snake"), ("knife", "milk", "egg", "bowl", "balloon")

    def hat(card, dice=roll, sharpness=2):
        return {die: sharpness ** deck.fit(die, card) for die in dice}

    def share(clue, tickets):
        return tickets[clue] / sum(tickets.values())

    def two_hats(cards, dice, clue):
        return [course.raffle(deck, hat(card, dice), f"The {card}’s hat", clue) for card in cards]

    return deck, hat, last_night, roll, share, suspects, two_hats


@app.cell(hide_code=True)
def _(Moment, course, last_night, suspects):
    def the_mystery(taps):
        table = suspects, last_night, "egg"
        if not taps:
            says = "Last night the lights went out before anybody saw my card. My clue was this egg. Cakes are baked with eggs, and snakes lay them."
            ask = "Tap the card that you think is NOT mine."
            return Moment(says, *table, "card", mood="thinking", ask=ask)
        says = "So you suspect the cake, just like Constable Pip. But a hunch is no proof. I shall show you my card once you know what is under my hat."
        if taps[0] == "cake":
            says = "So you suspect the snake? Constable Pip swears that it was the cake. To settle it, you must learn what is under my hat."
        return Moment(says, *table, stamps={taps[0]: "eliminate?"}, done=True)

    course.tap("the-stray-egg", the_mystery)


@app.cell(hide_code=True)
def _(Moment, course, deck, roll):
    def fill_the_hat(taps):
        tickets = {die: 1 + taps.count(die) for die in roll}
        best, total = max(tickets, key=tickets.get), sum(tickets.values())
        title = course.tag("span", "The secret card: ", course.chip(deck, "horse"))
        picture = course.raffle(deck, tickets, title, best if total == 10 else "")
        if total == 10:
            says = f"Now you would shut your eyes and pull one out. The {best} has {tickets[best]} of your 10 tickets, so its chance is {tickets[best]} in 10."
            return Moment(says, roll=roll, picture=picture, mood="delighted", done=True)
        says = "The better a die fits the horse, the more tickets it deserves. You may tap the same die again."
        if not taps:
            says = "Tickets! To choose my clue, I pull one out. Every die gets a ticket, and a die that fits my card gets more. You try!"
        ask = f"Tap dice that fit the horse. Tickets left: {10 - total}"
        return Moment(says, roll=roll, pick="turn", picture=picture, ask=ask)

    course.tap("fill-the-hat", fill_the_hat)


@app.cell(hide_code=True)
def _(Moment, Random, course, deck, hat, percent, roll, share):
    def pull_tickets(taps):
        tickets, one, many = hat("horse"), "Pull a ticket", "Pull 100"
        shoes, total = tickets["shoe"], sum(tickets.values())
        guesses = {
            "20 times": "You said 20, but the shoe has more tickets than any other die.",
            "40 times": "Your guess was a good one!",
            "80 times": "You said 80, but the other dice have tickets too.",
        }
        guess = next((tap for tap in taps if tap in guesses), None)
        since = taps[taps.index(guess) :] if guess else taps  # a guess clears the piles
        number = since.count(one) + 100 * since.count(many)
        pulled = Random(76).choices(roll, list(tickets.values()), k=number)  # the same on a reload

        def moment(says, tap="", **more):
            picture = course.pulls(deck, tickets, pulled, tap, "shoe")
            return Moment(says, picture=picture, **more)

        if not taps:
            says = f"This is how I fill my hat for the horse. Horses wear shoes, so the shoe gets {shoes} of my {total} tickets."
            return moment(says, one, ask="Tap the hat to pull out a clue.")
        if len(taps) < 3:
            says, mood = (
                "The shoe! That is a fine clue for a horse. I put the ticket back, and you may pull again.",
                "delighted",
            )
            if pulled[-1] != "shoe":
                says, mood = (
                    f"The {pulled[-1]}! That is not my best clue, but any ticket can come out. Back it goes. Pull once more.",
                    "caught",
                )
            return moment(says, one, mood=mood, ask="Tap the hat again.")
        if not guess:
            says = f"Suppose that you pull 100 times. The shoe has {shoes} of the {total} tickets. About how often will it come out?"
            return moment(says, buttons=list(guesses), mood="thinking")
        if many not in taps:
            says = "Let us find out. I have cleared the piles away, and now you can pull a hundred at once."
            return moment(says, many, ask="Tap the hat to pull 100.")
        got, chance = pulled.count("shoe"), percent(share("shoe", tickets))
        rule = f"A clue’s chance is its share of the hat: {shoes} in {total}, or {chance}."
        says = f"That makes {got} shoes. {guesses[guess]} {rule}"
        if number > 100:
            says = f"That makes {got:,} shoes in {number:,} pulls, which is {percent(got / number)}. {rule}"
        return moment(says, many, ask="Tap the hat for 100 more.", mood="delighted", done=True)

    course.tap("inspector-hundred-draws", pull_tickets)


@app.cell
def _(course):
    course.ask("chance-of-the-clue")


@app.cell(hide_code=True)
def _(Moment, course, hat, percent, roll, share, two_hats):
    def a_hat_for_each_card(taps):
        cards = ("horse", "boot")
        picture = two_hats(cards, roll, "shoe")
        horse, boot = (percent(share("shoe", hat(card))) for card in cards)
        replies = {
            horse: "That is the shoe’s share of the horse’s hat. But we know that my card is the boot, so look only in the boot’s hat.",
            "50%": "Look at how much of the boot’s hat is gold. Is that only half?",
        }
        if boot in taps:
            says = f"Yes! The shoe’s chance is {boot} given the boot, and {horse} given the horse. “Given” is a detective’s word for “if we know”."
            return Moment(says, picture=picture, mood="delighted", done=True)
        says = "For each card, I fill my hat differently. Suppose we know that my card is the boot. What is the chance that I pull a shoe?"
        if taps:
            says = replies[taps[-1]]
        return Moment(says, buttons=[*replies, boot], picture=picture, mood="thinking")

    course.tap("a-hat-for-each-card", a_hat_for_each_card)


@app.cell(hide_code=True)
def _(Moment, animals, course, deck, hat, percent, roll, share):
    def daisy(taps):
        farm, onward = {"cat": 2, "sheep": 8, "chicken": 10}, "What about your clues?"
        cats, four_legged = farm["cat"], farm["cat"] + farm["sheep"]
        of_all, right = percent(cats / sum(farm.values())), percent(cats / four_legged)
        buttons = [of_all, right, "100%"]
        told = f"The farm has {cats} cats, {farm['sheep']} sheep and {farm['chicken']} chickens."
        if not taps:
            says = "Every cat has four legs. Daisy is one of these animals, and she has four legs. Given that, what is the chance that she is a cat?"
            return Moment(says, buttons=buttons, picture=animals(deck, farm, told), mood="thinking")
        picture = animals(deck, farm, told, faded="chicken")
        if taps[-1] == "100%":
            says = "The sheep would like a word! They have four legs too. Count all the animals that Daisy could be."
            return Moment(says, buttons=buttons, picture=picture, mood="smug")
        if taps[-1] == of_all:
            says = "That is the cats’ share of the whole farm. But Daisy is no chicken! Count only the animals that she could be."
            return Moment(says, buttons=buttons, picture=picture, mood="thinking")
        if taps[-1] == right:
            says = f"Yes, {cats} out of {four_legged}. All cats have four legs, but most animals with four legs are not cats. Turn the question round, and the chance changes!"
            return Moment(says, buttons=[onward], picture=picture, mood="delighted")
        chance = percent(share("shoe", hat("horse")))
        says = f"My clues are like Daisy. For the horse, I pull a shoe {chance} of the time. But a shoe need not mean the horse, because the boot would give it far more often."
        return Moment(says, ["horse", "boot"], roll, "shoe", done=True)

    course.tap("inspector-cats", daisy)


@app.cell(hide_code=True)
def _(Moment, course, hat, last_night, share, suspects, two_hats):
    def the_verdict(taps):
        cake, snake = (hat(card, last_night) for card in suspects)
        of_cake, of_snake = (f"1 in {1 / share('egg', each):g}" for each in (cake, snake))
        picture, shares = two_hats(suspects, last_night, "egg"), ["1 in 8", "1 in 4", "1 in 2"]
        if not taps:
            says = f"I’ve cracked last night’s case! The egg has {cake['egg']} tickets in the cake’s hat, and only {snake['egg']} in the snake’s. So it was the cake!"
            buttons = ["Pip is right", "Pip is wrong"]
            return Moment(says, buttons=buttons, picture=picture, speaker="pip", mood="delighted")

        if of_cake not in taps:
            says = (
                "Then prove it by counting. Given the cake, what is the chance that I pull an egg?"
            )
            if taps[0] == "Pip is right":
                says = "Not so fast, you two! Count first. Given the cake, what is the chance that I pull an egg?"
            if len(taps) > 1:
                says = f"Count again. The cake’s hat holds {sum(cake.values())} tickets, and {cake['egg']} of them are eggs. What share is that?"
            return Moment(says, buttons=shares, picture=picture, mood="thinking")
        since = taps[taps.index(of_cake) + 1 :]
        if of_snake not in since:
            says = f"Yes, only {of_cake}, because that hat is so crowded. And given the snake, what is the chance that I pull an egg?"
            if since:
                says = f"Count again. The snake’s hat holds {sum(snake.values())} tickets, and {snake['egg']} of them are eggs. What share is that?"
            return Moment(says, buttons=shares, picture=picture, mood="thinking")

        table = suspects, last_night, "egg"
        if "cake" not in since:
            says = f"So the egg’s chance is {of_cake} given the cake, and {of_snake} given the snake. And last night, I did pull an egg."
            if "snake" in since:
                says = "Wait! The snake’s hat gives an egg twice as often as the cake’s, so the egg points to the snake. Eliminate the other card."
            return Moment(says, *table, "card", ask="Tap the card that is probably NOT mine.")
        says = "My card was the snake! Pip counted only the eggs. You counted their share of the whole hat, and that is what cracked the case."
        marks = {"cake": "out", "snake": "found"}
        return Moment(says, *table, marks=marks, mood="caught", done=True)

    course.tap("whose-egg", the_verdict)


@app.cell(hide_code=True)
def _(course):
    course.case_closed(
        "hat",
        "You can work out the chance of any clue, so this hat is yours! Wear it to the funfair, where I shall teach you how sure to be.",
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
        "You are still here? Splendid! Remember Daisy: first ask what is given, and then count only that group."
    )


@app.cell
def _(course):
    course.ask("skaters-and-caps")


@app.cell(hide_code=True)
def _(course):
    course.say("A playlist on shuffle is only a hat full of songs.")


@app.cell
def _(course):
    course.ask("two-playlists")


@app.cell(hide_code=True)
def _(Position, course, deck, hat, percent, roll, share):
    def show_both_ways(other):
        chances = {card: share("shoe", hat(card)) for card in ("horse", other)}
        belief = {card: chance / sum(chances.values()) for card, chance in chances.items()}
        return (
            [
                course.bars(deck, chances, "The shoe’s chance, given each card", "blue"),
                course.bars(deck, belief, "Each card’s chance, given the shoe"),
            ],
            course.speech(f"""
            Try another card. Given the horse, the shoe’s chance stays at
            **{percent(chances["horse"])}**. But given the shoe, the horse’s chance is now
            **{percent(belief["horse"])}**, because it depends on the other card.
            """),
        )

    course.predict(
        "inspector-turned-round",
        f"When my card is the horse, I pull the shoe {percent(share('shoe', hat('horse')))} of the time. Now I have pulled the shoe. Is the chance of the **horse** the same?",
        {
            "Yes, the same": ("It sounds as if it must be. But remember Daisy!", "smug"),
            "No, higher": "Beside some cards it is higher. But see what the boot does to it.",
            "No, lower": ("Right! Beside a boot, a shoe hardly points to the horse.", "delighted"),
        },
        setting=course.scene(Position(deck, ("horse", "boot"), roll), "shoe"),
        then=show_both_ways,
        other=course.choice("The other card", ["boot", "cake", "shark"]),
    )


@app.cell
def _(course):
    course.ask("which-way-round")


@app.cell
def _(course):
    course.case("likelihood")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "How many tickets does a die get? I score its **fit** to my card from 0 to 4. Fit 0 gets one ticket, and each step up **doubles** that."
    )


@app.cell(hide_code=True)
def _(course, deck, hat, hats, roll):
    def show_fits(card):
        return (
            [hats.fits(deck, card, roll), course.raffle(deck, hat(card), f"The {card}’s hat")],
            course.note("An AI model labelled this deck’s fits, so you may disagree with some."),
        )

    course.explore(
        show_fits, card=course.choice("The secret card", ["horse", "boot", "cake", "shark"])
    )


@app.cell
def _(course):
    course.ask("tickets-for-a-fit")


@app.cell
def _(course):
    course.ask("tickets-in-the-hat")


@app.cell(hide_code=True)
def _(course, deck, hat, percent, roll, share):
    def show_sharpness(sharpness):
        tickets = hat("horse", roll, sharpness)
        chance = percent(share("shoe", tickets))
        says = f"Now I pull the shoe **{chance}** of the time. In a real game my sharpness is 10, and even then I sometimes miss my best die."
        if sharpness == 1:
            says = f"Now every die has one ticket. I pull the shoe **{chance}** of the time, like any other, and my clue means nothing."
        return [course.raffle(deck, tickets, "The horse’s hat", "shoe"), course.speech(says)]

    course.predict(
        "inspector-sharper",
        "Doubling is called **sharpness 2**. At sharpness 4, each step up in fit gives four times the tickets. How often would I then pull the shoe for the horse?",
        {
            "As often as before": "Every die that fits gains tickets, but the best one gains the most.",
            "About 6 times in 10": ("Yes! The apple and the tooth gain tickets too.", "delighted"),
            "About 9 times in 10": "You flatter me. The apple and the tooth gain tickets too.",
        },
        then=show_sharpness,
        sharpness=course.slider("Sharpness", range(1, 11), 4),
    )


@app.cell
def _(course):
    course.ask("another-target")


@app.cell
def _(course):
    course.ask("music-and-choir")


@app.cell(hide_code=True)
def _(course):
    course.say("Do you like Python? Then teach it to fill my hat. No case of mine depends on it.")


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
