# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The first cases")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    from nase_edu import course
    from nase_edu.course import Moment, tr

    from nase_course.fresh_cases import FRESH_CASES
    from nase_course.pictures.cookies import cookie

    deck = course.lesson_deck()
    return FRESH_CASES, Moment, cookie, course, deck, mo, tr


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The first cases"))


@app.cell(hide_code=True)
def _(Moment, course, deck, tr):
    def obvious(taps):
        cards, roll = ["cow", "piano", "umbrella"], ["fish", "wheel", "music", "money", "pencil"]
        safe, ask = dict.fromkeys(set(taps) - {"piano"}, "out"), tr("Tap a card that is NOT mine.")
        if len(safe) == 2:
            says = tr(
                "Case solved! My card was the piano. You may have a nose for this. It is a very small one, of course."
            )
            marks = safe | {"piano": "found"}
            return Moment(says, cards, roll, "music", marks=marks, mood="delighted", done=True)
        if not taps:
            says = tr(
                "I am Inspector Nase. One of these cards is my secret. I may only speak in dice, and I choose music as my clue."
            )
            mood = "calm"
        elif taps[-1] == "piano":
            says = tr(
                "Careful! Music fits the piano, so that is probably my card. If you tap my card in a real game, you lose."
            )
            mood = "caught"
        else:
            says = tr(
                "{card:The} is safe, and you have eliminated it. One more, and only my card will be left.",
                card=deck.noun(taps[-1]),
            )
            mood = "delighted"
        return Moment(says, cards, roll, "music", "card", marks=safe, mood=mood, ask=ask)

    course.tap("an-obvious-clue", obvious)


@app.cell(hide_code=True)
def _(Moment, course, deck, tr):
    def change_seats(taps):
        cards, roll = ["owl", "bicycle", "cake"], ["fish", "wheel", "road", "money", "pencil"]
        muddles = {
            "fish": tr(
                "A fish? Do owls eat fish? Or is it a fishcake? Please give me a die that fits your card!"
            ),
            "money": tr(
                "Money? Well, a cake costs money. But so does a bicycle. Please give me a die that fits your card better!"
            ),
            "pencil": tr(
                "A pencil? Owls are clever, but can they write? Please give me a die that fits your card!"
            ),
        }
        table = {
            "pick": "die",
            "marks": {"bicycle": "secret"},
            "ask": tr("Tap a die to be your clue."),
        }
        if not taps:
            says = tr(
                "Now take my seat. Your secret card is the bicycle, and young Constable Pip has to find it."
            )
            return Moment(says, cards, roll, **table)
        clue = taps[-1]
        if clue in muddles:
            return Moment(muddles[clue], cards, roll, speaker="pip", mood="thinking", **table)
        return Moment(
            tr(
                "{clue:The}? Then it’s the bicycle! You chose a die that fits, and passed over the rest. The Inspector does it just like that.",
                clue=deck.noun(clue),
            ),
            cards,
            roll,
            clue,
            marks={"owl": "out", "bicycle": "found", "cake": "out"},
            notes={die: tr("passed over") for die in roll if die != clue},
            speaker="pip",
            mood="delighted",
            done=True,
        )

    course.tap("change-seats", change_seats)


@app.cell(hide_code=True)
def _(Moment, cookie, course, deck, tr):
    def rabbit_or_carrot(taps):
        table = ["rabbit", "carrot"], ["sun", "paw", "leaf", "bowl", "anchor"], "leaf"
        if not taps:
            says = tr(
                "Rabbits eat leaves, and carrots grow them. So my clue fits both! I bet you a cookie that you get this one wrong."
            )
            return Moment(
                says, *table, "card", mood="smug", ask=tr("Tap the card that is NOT mine.")
            )
        guess, *dice = taps
        stamps, notes = {guess: tr("eliminate?")}, {"paw": tr("passed over")}
        if "paw" not in dice:
            if not dice:
                says = tr(
                    "So you would eliminate {card:the}. Before I show you my card, have a good sniff at my dice. This was never a toss-up.",
                    card=deck.noun(guess),
                )
            elif dice[-1] == "leaf":
                says = tr(
                    "The leaf fits both cards, so it cannot help you. Look at the four dice that I passed over."
                )
            else:
                says = tr(
                    "Not that one. Suppose that my card were the rabbit. Which die would I have chosen then?"
                )
            ask = tr("One die gives it away. Tap it.")
            return Moment(says, *table, "die", stamps=stamps, mood="thinking", ask=ask)
        if dice[-1] == "paw":
            says = tr(
                "Yes! If my card were the rabbit, I would almost surely have chosen the paw. But I passed it over…"
            )
            buttons = [tr("Show me your card")]
            return Moment(says, *table, buttons=buttons, stamps=stamps, notes=notes, mood="caught")
        if won := guess == "rabbit":
            says = tr(
                "My card was the carrot, so the cookie is yours. And now you know my weakness: the dice that I do NOT choose are clues too."
            )
            marks, mood = {"rabbit": "out", "carrot": "found"}, "caught"
        else:
            says = tr(
                "My card was the carrot, so I eat the cookie. But now you know my weakness: the dice that I do NOT choose are clues too."
            )
            marks, mood = {"rabbit": "safe", "carrot": "lost"}, "smug"
        below = cookie(
            tr("You win a cookie!") if won else tr("He wins the cookie."), bitten=not won
        )
        return Moment(says, *table, marks=marks, notes=notes, below=below, mood=mood, done=True)

    course.tap("rabbit-or-carrot", rabbit_or_carrot)


@app.cell(hide_code=True)
def _(Moment, course, deck, tr):
    def a_rotten_roll(taps):
        cards, roll = ["lock", "ghost", "toothbrush"], ["key", "fish", "flower", "tooth", "wheel"]
        fits = {"key": "lock", "tooth": "toothbrush"}
        table = {
            "pick": "die",
            "marks": {"ghost": "secret"},
            "ask": tr("Tap a die to be your clue."),
        }
        if not taps:
            says = tr(
                "Take my seat again. Your card is the ghost. Oh dear, what a rotten roll! Nothing fits it, but you must still choose a die."
            )
            return Moment(says, cards, roll, mood="thinking", **table)
        clue = taps[-1]
        if clue in fits:
            says = tr(
                "{clue:The}? That’s easy, it’s {card:the}! …It isn’t? Then please choose a die that won’t send me to the wrong card.",
                clue=deck.noun(clue),
                card=deck.noun(fits[clue]),
            )
            return Moment(says, cards, roll, speaker="pip", mood="caught", **table)
        return Moment(
            tr(
                "A {clue}? That fits nothing. But wait! You passed over the key, so it’s not the lock. You passed over the tooth, too. It’s the ghost!",
                clue=deck.noun(clue),
            ),
            cards,
            roll,
            clue,
            marks={"lock": "out", "ghost": "found", "toothbrush": "out"},
            notes={die: tr("fits {card:the}", card=deck.noun(card)) for die, card in fits.items()},
            speaker="pip",
            mood="delighted",
            done=True,
        )

    course.tap("a-rotten-roll", a_rotten_roll)


@app.cell(hide_code=True)
def _(Moment, course, deck, tr):
    def two_rotten_rolls(taps):
        cards, ask = ["candle", "pig", "sled"], tr("Tap a card that is NOT mine.")
        first = ["plug", "snow", "music", "crown", "pencil"], "crown"
        second = ["candy", "hammer", "road", "fire", "pencil"], "hammer"
        if "sled" not in taps:
            says = tr(
                "Now I have a rotten roll myself! Nothing fits my card, so my clue means nothing. Even so, one card is safe."
            )
            if taps:
                says = tr(
                    "Wait, {card:the} might be mine! Look at my unchosen dice. If one of them fitted my card, would I have passed it over?",
                    card=deck.noun(taps[-1]),
                )
            return Moment(says, cards, *first, "card", mood="thinking", ask=ask)
        since, marks = taps[taps.index("sled") + 1 :], {"sled": "out"}
        if "candle" not in since:
            says = tr(
                "Safe! For the sled, I would have chosen the snow. Now I roll again, and… bah! Nothing fits this time either."
            )
            if since:
                says = tr(
                    "Wait, the pig might be mine! One of my unchosen dice fits a card very well, and yet I passed it over."
                )
            mood = "thinking" if since else "caught"
            return Moment(says, cards, *second, "card", marks=marks, mood=mood, ask=ask)
        says = tr(
            "My card was the pig! I gave you two useless clues, and you found it all the same. I believe that your nose has grown."
        )
        marks, notes = marks | {"candle": "out", "pig": "found"}, {"fire": tr("fits the candle")}
        return Moment(says, cards, *second, marks=marks, notes=notes, mood="delighted", done=True)

    course.tap("two-rotten-rolls", two_rotten_rolls)


@app.cell(hide_code=True)
def _(FRESH_CASES, Moment, course, deck, tr):
    def for_the_badge(taps):
        again = tr("Give me a fresh case")
        tries = taps.count(again)
        while again in taps:  # only the taps on the latest case count
            taps = taps[taps.index(again) + 1 :]
        case = FRESH_CASES[tries % len(FRESH_CASES)]
        table, ask = (case.cards, case.roll, case.clue), tr("Tap a card that is NOT mine.")
        secret, lure, tell = case.secret, case.lure, case.tells[case.lure]
        if not taps:
            says = tr(
                "Solve this last case, and you earn your badge. You get one roll, and no hints. My clue is {clue:the}.",
                clue=deck.noun(case.clue),
            )
            if tries:
                says = tr(
                    "Even I have lost a case or two. Here is a fresh one for your badge. My clue is {clue:the}.",
                    clue=deck.noun(case.clue),
                )
            return Moment(says, *table, "card", ask=ask)

        notes = {
            die: tr("fits {card:the}", card=deck.noun(card)) for card, die in case.tells.items()
        }
        if secret in taps:
            says = tr(
                "Got you! My card was {secret:the}. {clue:The} fits {lure:the} too, but for {lure:the} I would have chosen {tell:the}.",
                secret=deck.noun(secret),
                clue=deck.noun(case.clue),
                lure=deck.noun(lure),
                tell=deck.noun(tell),
            )
            marks = dict.fromkeys(case.tells, "safe") | {secret: "lost"}
            return Moment(says, *table, buttons=[again], marks=marks, notes=notes, mood="smug")
        if len(taps) == 1:
            says = tr(
                "That card is safe. Now there are two left, and my nose is giving nothing away."
            )
            return Moment(says, *table, "card", marks={taps[0]: "out"}, mood="thinking", ask=ask)

        marks = dict.fromkeys(case.tells, "out") | {secret: "found"}
        if len(taps) == 2:
            says = tr(
                "My card was {secret:the}! But was that luck? My clue fits {lure:the} too. Show me how you knew.",
                secret=deck.noun(secret),
                lure=deck.noun(lure),
            )
            ask = tr("Tap the die that rules out {lure:the}.", lure=deck.noun(lure))
            return Moment(says, *table, "die", marks=marks, mood="caught", ask=ask)
        if taps[-1] != tell:
            says = tr(
                "Then it was luck, and I give no badges for luck! For {lure:the} I would have chosen {tell:the}, but I passed it over.",
                lure=deck.noun(lure),
                tell=deck.noun(tell),
            )
            return Moment(says, *table, buttons=[again], marks=marks, notes=notes, mood="smug")
        says = tr(
            "{tell:The}! I never chose it, and you read it all the same. I could not have sniffed that out better myself.",
            tell=deck.noun(tell),
        )
        return Moment(says, *table, marks=marks, notes=notes, mood="delighted", done=True)

    course.tap("for-the-badge", for_the_badge)


@app.cell(hide_code=True)
def _(course):
    course.challenge()


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "badge",
        tr(
            "You can read the dice that I do not choose. Welcome, partner! Now come with me, because something odd happened last night."
        ),
    )


@app.cell
def _(course):
    course.onward("first_cases")


if __name__ == "__main__":
    app.run()
