# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Missing Nose")


@app.cell(hide_code=True)
def _():
    from dataclasses import replace

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, Moment, note, percent
    from nase_edu.model import position_at
    from nase_edu.rules import Round, Turn

    from nase_course.pictures.line_up import LineUp, Suspect
    from nase_course.pictures.strips import share_of_a_share, strips
    from nase_course.scripts import keep, point_at, quiz, script

    return (
        CREDIT,
        LineUp,
        Moment,
        Round,
        Suspect,
        Turn,
        course,
        keep,
        mo,
        nase,
        note,
        np,
        percent,
        point_at,
        position_at,
        quiz,
        replace,
        script,
        share_of_a_share,
        strips,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # The Case of the Missing Nose
    """)


@app.cell(hide_code=True)
def _(LineUp, Suspect):
    keyholders = LineUp(
        [
            Suspect("Pip", "pip", shade="pale-blue"),
            Suspect("Ponder", "ponder", shade="pale-orange"),
            Suspect("Cipher", "cipher", shade="pale-red"),
            Suspect("Inspector", "nase", shade="pale-purple"),
        ]
    )
    # Each clue starts from the times that the last one left.
    start = keyholders.split(50, 50, 50, 50)
    crumbs = start.facing("Drops crumbs {tenths} days in 10.", pip=8, ponder=10, cipher=2, nase=6)
    whistle = crumbs.counted().facing(
        "Whistles {tenths} days in 10.", pip=10, ponder=4, cipher=5, nase=5
    )
    alibi = whistle.counted().facing("", pip=0, ponder=10, cipher=10, nase=10)
    oil = alibi.counted().facing("Drips oil on {tenths} in 10 days.", ponder=1, cipher=10, nase=8)
    return alibi, crumbs, keyholders, oil, start, whistle


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keyholders, script, start):
    @script
    def the_open_cabinet():
        yield Moment(
            "It is gone! My spare nose, the finest ever made, has vanished from its locked cabinet. This will be our greatest case, partner.",
            picture=LineUp([Suspect("My spare nose", "nose", stamp="missing")]),
            buttons=["Who has a key?"],
            mood="caught",
        )
        statements = {
            "Pip": "Oh no, not again! I have never touched it, honestly. Well, I have polished it once or twice.",
            "Ponder": "One little cake, and I am a suspect for life! What would I want with a second nose?",
            "Cipher": "My own nose is a plastic triangle. I have often wondered what it is like to smell. That is not a confession.",
            "Inspector": "Me? How thorough of you! Very well, a good detective counts everybody. But really, the very idea!",
        }
        says, speaker = (
            "Only four of us have a key. Tap each one, and hear what they have to say.",
            "nase",
        )
        unheard, heard = keyholders.names, keyholders
        while unheard:
            name = yield Moment(says, picture=heard.offering(*unheard), speaker=speaker)
            unheard = [each for each in unheard if each != name]
            says, speaker, heard = (
                statements[name],
                heard[name].face,
                heard.but(name, stamp="heard"),
            )
        yield Moment(says, picture=heard, speaker=speaker, buttons=["Start the count"])
        yield Moment(
            "So far, we are all equally likely. Imagine 200 such thefts, with 50 for each of us. We shall carry these dots from clue to clue.",
            picture=start.with_chances(),
            done=True,
        )

    course.tap("the-open-cabinet", the_open_cabinet)


@app.cell(hide_code=True)
def _(Moment, course, crumbs, keep, point_at, script):
    @script
    def the_crumbs():
        piles = yield from keep(
            crumbs,
            "Pip",
            "Here is our first clue: biscuit crumbs in the cabinet! We keep only the thefts with crumbs. How many of Pip’s 50 is that?",
        )
        piles = piles.counted()
        yield from point_at(
            piles,
            "Ponder",
            "Good, and I have done the others. (Cipher does not eat, but he feeds the pigeons.) Who is our chief suspect now?",
            dict.fromkeys(piles.names, "Somebody else has more bright dots than that. Look again."),
        )
        yield Moment(
            f"Ponder it is, with {piles['Ponder'].kept} of the {piles.left} dots that are left. But {piles.chance('Ponder')} is far too little for an arrest. We need another clue.",
            picture=piles.settled().with_chances(),
            mood="thinking",
            done=True,
        )

    course.tap("the-crumbs", the_crumbs)


@app.cell(hide_code=True)
def _(Moment, course, crumbs, keep, quiz, script, whistle):
    @script
    def the_whistle():
        before = crumbs.counted().settled()
        yield from quiz(
            "Here is a second clue: Sergeant Fumble heard the thief whistling! Which dots should we start from?",
            f"These {before.left}",
            {
                "A fresh 200": "That would forget the crumbs, and they are still in my cabinet! Old clues go on counting."
            },
            picture=before,
        )
        piles = yield from keep(
            whistle,
            "Ponder",
            f"Yes, so I sweep the faded dots away. Whistling has nothing to do with crumbs. So how many of Ponder’s {whistle['Ponder'].times} have a whistle?",
        )
        piles = piles.counted()
        yield Moment(
            f"I have done the rest. Each clue thins out what the last one left, and now Pip is in the lead, at {piles.chance('Pip')}. Oh dear, poor Pip!",
            picture=piles.but("Pip", mood="caught").with_chances(),
            mood="thinking",
            done=True,
        )

    course.tap("the-whistle", the_whistle)


@app.cell
def _(course):
    course.case("carry")


@app.cell(hide_code=True)
def _(Moment, alibi, course, percent, quiz, script):
    @script
    def the_alibi():
        yield Moment(
            "Stop, it cannot have been me! Sergeant Fumble locked me in the cells by mistake, and I was there all night.",
            picture=alibi.but("Pip", mood="caught").with_chances(),
            buttons=["Check the cells"],
            speaker="pip",
            mood="caught",
        )
        cleared = alibi.but("Pip", mood="delighted", stamp="cleared").counted()
        was = alibi.chance("Ponder")
        yield from quiz(
            f"It is true, so all of Pip’s dots must go. Ponder’s chance was {was}. What is it now?",
            cleared.chance("Ponder"),
            {
                was: "That was before. It must be one of us three, so our chances have to make 100%. Count the bright dots.",
                percent(
                    1 / 3
                ): "Three of us are left, but we are not level, because the old clues still count. Count the bright dots.",
            },
            picture=cleared,
        )
        yield Moment(
            f"Yes, she has {cleared['Ponder'].kept} of the {cleared.left}. Clearing one suspect is a clue about all the others. At my table, a safe card does just the same.",
            picture=cleared.settled().but("Ponder", mood="caught").with_chances(),
            mood="delighted",
            done=True,
        )

    course.tap("the-alibi", the_alibi)


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Fumble now has two witnesses to a prank at the school. But are two witnesses always two clues?",
        "thinking",
    )


@app.cell
def _(course):
    course.ask("second-witness")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keep, oil, point_at, script):
    @script
    def the_drop_of_oil():
        hunch = yield Moment(
            "Here is the last clue: a drop of oil on the lock! Oil, partner, and one of us is a robot. Quick, tap your hunch.",
            picture=oil.split(0, 0, 0).offering(),
        )
        piles = yield from keep(
            oil.but(hunch, stamp="your hunch").counted("Cipher"),
            "Ponder",
            f"But we never accuse without a count. Cipher always drips, so he keeps all his dots. How many of Ponder’s {oil['Ponder'].times} have oil?",
        )
        piles = yield from keep(
            piles,
            "Inspector",
            f"That leaves only me. I do oil my moustache, but need we bother? Oh, very well. How many of my {oil['Inspector'].times}?",
        )
        yield from point_at(
            piles,
            "Inspector",
            "The count is done, partner. Follow it wherever it leads, and make your accusation.",
            {
                "Cipher": "The oil points to him, but the earlier clues had left him hardly any dots. Who has the most?",
                "Ponder": "She was in the lead, but the oil took nearly all of her dots. Who has the most?",
            },
        )
        accused = piles.but("Inspector", mood="caught", stamp="accused").with_chances()
        yield Moment(
            f"ME? You accuse Inspector Nase himself, on a chance of {piles.chance('Inspector')}? That is likely, but it is not proof!",
            picture=accused,
            buttons=["Search his coat"],
            mood="caught",
        )
        verdict = (
            "You even suspected me!"
            if hunch == "Inspector"
            else "Your hunch missed me, but your count did not!"
        )
        yield Moment(
            f"{verdict} I took it myself, to wrap it up for you. This was your last test: would you trust the count, even against me?",
            picture=LineUp([Suspect("My spare nose", "1F381", ["For my partner."], stamp="found")]),
            buttons=["Thank you, Inspector"],
            mood="delighted",
        )
        yield Moment(
            "Out there, people will tell you stories. Their clue may be a headline, a test result or a silence. Before you believe a story, ask my three questions.",
            picture=LineUp(
                [
                    Suspect("First", "notebook", ["How likely was the story without the clue?"]),
                    Suspect("Second", "hat", ["Might I get this clue even if the story is false?"]),
                    Suspect("Third", "magnifier", ["What could have been said, and was not?"]),
                ]
            ),
            done=True,
        )

    course.tap("the-drop-of-oil", the_drop_of_oil)


@app.cell(hide_code=True)
def _(course):
    course.case_closed(
        "nose",
        "Wear it with pride, partner, for you can follow clue after clue. Five opponents are waiting at my table. Go and beat them!",
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(course):
    course.say("Still here? Then come to my table, where a safe card works just like Pip’s alibi.")


@app.cell
def _(course):
    course.ask("safe-elimination", help="bare")


@app.cell(hide_code=True)
def _(Round, Turn, nase):
    deck = nase.load_deck()
    cards = ("ice cream", "butterfly", "frog", "piano", "castle")
    played = Round(
        cards,
        "frog",
        (
            Turn(("water", "candy", "feather", "leaf", "moon"), "water", "butterfly"),
            Turn(("clock", "candy", "bread", "leaf", "wheel"), "leaf", "ice cream"),
            Turn(("shirt", "wind", "feather", "fish", "hand"), "fish", "piano"),
            Turn(("mushroom", "egg", "bread", "flower", "crown"), "crown", "castle"),
        ),
    )
    return cards, deck, played


@app.function
def bayes(prior, likelihood):
    total = sum(prior * likelihood)
    return prior * likelihood / total


@app.cell
def _(cards, deck, np, played):
    def tickets(turn, card):
        """The clue's tickets, and all the tickets, in this card's hat."""
        hat = {symbol: 2 ** deck.fit(symbol, card) for symbol in turn.roll}
        return hat[turn.clue], sum(hat.values())

    def from_clue(turn):
        return np.array([np.divide(*tickets(turn, card)) for card in cards])

    def from_safe(gone):
        return np.array([0 if card == gone else 1 for card in cards])

    def one_turn(belief, turn):
        clue = from_clue(turn)
        belief = bayes(belief, clue)
        safe = from_safe(turn.eliminated)
        belief = bayes(belief, safe)
        return belief

    beliefs = [np.full(5, 1 / 5)]  # at the deal, then after each clue and each safe card
    for each in played.turns:
        beliefs += [bayes(beliefs[-1], from_clue(each)), one_turn(beliefs[-1], each)]
    return beliefs, from_clue, from_safe, one_turn


@app.cell(hide_code=True)
def _(course, deck, from_clue, from_safe, played, position_at):
    def show_memory(remembered):
        belief = from_safe("butterfly") * from_safe("ice cream") * from_safe("piano")
        for turn in played.turns[-remembered:]:
            belief = bayes(belief, from_clue(turn))
        told = {
            1: "Fumble has seen only the crown. Move the slider to tell him what came before.",
            4: "Now he knows all that you do, because **old clues still count**.",
        }
        return (
            course.bars(
                deck, {"frog": belief[2], "castle": belief[4]}, "The chances, as Fumble sees them"
            ),
            course.speech(told.get(remembered, "He has changed sides. Keep going!")),
        )

    course.predict(
        "carry-latecomer",
        "My clues so far were **water**, **leaf** and **fish**. Now Fumble walks in, late as ever. “A crown? That must be the castle!” Which card would you back?",
        {
            "The castle": (
                "My card was the frog! The crown alone favours the castle, but you knew more than Fumble.",
                "smug",
            ),
            "The frog": (
                "Yes, my card was the frog! Fumble read the crown well, but he missed most of the story.",
                "caught",
            ),
            "They are level": (
                "My card was the frog! Two cards were left, but the earlier clues still counted.",
                "smug",
            ),
        },
        setting=course.scene(position_at(deck, played, 3), "crown"),
        then=show_memory,
        remembered=course.slider(
            "Fumble saw",
            range(1, 5),
            name=lambda n: ", ".join(turn.clue for turn in played.turns[-n:]),
        ),
    )


@app.cell(hide_code=True)
def _(course, deck, share_of_a_share):
    def show_both(first, second):
        return (
            share_of_a_share(first, second, course.chip(deck, "frog")),
            course.speech(
                f"Of 100 rounds with the frog, {10 * first} get the first clue. Of **those**, {first * second} get the second too, and have a star."
            ),
        )

    course.predict(
        "carry-both",
        "For the frog, I choose one clue **6 times in 10**. I roll again, and choose another **3 times in 10**. How often do I choose both?",
        {
            "90%": "You have added them. But can getting both be easier than getting one?",
            "45%": "That is their average. But getting both cannot be easier than getting the second alone.",
            "30%": "That is the second clue alone, and the first has to come too.",
            "18%": ("Yes! To find a share of a share, you multiply.", "delighted"),
        },
        then=show_both,
        first=course.slider("First clue", range(1, 11), 6, "{} in 10".format),
        second=course.slider("Second clue", range(1, 11), 3, "{} in 10".format),
    )


@app.cell(hide_code=True)
def _(
    beliefs,
    cards,
    course,
    deck,
    from_clue,
    from_safe,
    percent,
    played,
    position_at,
    replace,
    strips,
):
    moments = ["the deal"] + [
        news for turn in played.turns for news in (f"clue: {turn.clue}", f"safe: {turn.eliminated}")
    ]

    def show_step(step):
        number = (step - 1) // 2
        table = replace(
            position_at(deck, played, number), eliminated=played.eliminated[: step // 2]
        )
        so_far = dict(zip(moments[: step + 1], beliefs, strict=False))
        return (
            course.scene(table, played.turns[number].clue, beliefs[step]),
            strips(deck, cards, so_far, "The chances so far"),
            course.speech(
                "Move the slider on. **Each step starts where the last one ended.**"
                if step < 8
                else "There is my frog! Did you spot the one step at which its chance fell?"
            ),
        )

    leaf_alone = percent(bayes(from_safe("butterfly"), from_clue(played.turns[1]))[2])
    course.predict(
        "carry-climb",
        f"Let us replay that round. After the water and one safe card, the frog has **{percent(beliefs[2][2])}**. My next clue, the leaf, would give it **{leaf_alone}** by itself. What do both give it?",
        {
            "Something in between": "It is tempting to split the difference. But two clues that agree are stronger than either alone.",
            leaf_alone: "That starts afresh and forgets the water, which gave the frog a head start.",
            "More than either": (
                "Yes! The water gave the frog a head start, and the leaf builds on it.",
                "delighted",
            ),
        },
        then=show_step,
        step=course.slider(
            "Step", range(1, 9), 3, name=lambda step: f"{step} of 8, {moments[step]}"
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Here is a smaller mystery with two clues. My workbench keeps twice, and then you count."
    )


@app.cell
def _(course):
    course.ask("secret-note", help="last-step")


@app.cell(hide_code=True)
def _(course):
    course.say("Now practise on a spy. This time, every step is yours.")


@app.cell
def _(course):
    course.ask("crew-or-spy", help="frame")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Would it have mattered if we had heard the whistle before we found the crumbs?", "thinking"
    )


@app.cell
def _(course):
    course.ask("order-of-clues")


@app.cell(hide_code=True)
def _(course):
    course.say("Not every clue earns its keep. See whether both of these do.", "smug")


@app.cell
def _(course):
    course.ask("dragon-egg", help="bare")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Sometimes two clues pull in opposite directions. The count takes care of that, too."
    )


@app.cell
def _(course):
    course.ask("new-account", help="bare")


@app.cell(hide_code=True)
def _(course):
    course.say("Here are three suspects and two clues. I am glad to say that none of them is me.")


@app.cell
def _(course):
    course.ask("night-visitor")


@app.cell(hide_code=True)
def _(course):
    course.say("And what if the very same clue keeps turning up?", "thinking")


@app.cell
def _(course):
    course.ask("trick-coin")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "Do you speak Python? In `one_turn`, follow the word `belief`, which holds the chances. It goes into each step, and comes out ready for the next."
    )


@app.cell(hide_code=True)
def _(course, one_turn):
    course.in_sight(bayes, one_turn)


@app.function
def carry(belief, likelihoods):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(5, carry)


@app.cell
def _(course):
    course.onward("05_clue_after_clue")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
