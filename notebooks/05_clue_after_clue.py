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

    from nase_edu import course
    from nase_edu.course import CREDIT, Moment, note, percent, tr
    from nase_edu.model import position_at
    from nase_edu.rules import Round, Turn

    from nase_course.pictures.line_up import LineUp, Suspect
    from nase_course.pictures.strips import share_of_a_share, strips
    from nase_course.scripts import keep, point_at, quiz, script, so_many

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
        note,
        np,
        percent,
        point_at,
        position_at,
        quiz,
        replace,
        script,
        share_of_a_share,
        so_many,
        strips,
        tr,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Missing Nose"))


@app.cell(hide_code=True)
def _(LineUp, Suspect, tr):
    keyholders = LineUp(
        [
            Suspect("Pip", "pip", shade="pale-blue", called=tr("Pip", context="suspect")),
            Suspect(
                "Ponder", "ponder", shade="pale-orange", called=tr("Ponder", context="suspect")
            ),
            Suspect("Cipher", "cipher", shade="pale-red", called=tr("Cipher", context="suspect")),
            Suspect(
                "Inspector", "nase", shade="pale-purple", called=tr("Inspector", context="suspect")
            ),
        ]
    )
    # Each clue starts from the times that the last one left.
    start = keyholders.split(50, 50, 50, 50)
    crumbs = start.facing(
        tr("Drops crumbs {tenths} days in 10."), pip=8, ponder=10, cipher=2, nase=6
    )
    whistle = crumbs.counted().facing(
        tr("Whistles {tenths} days in 10."), pip=10, ponder=4, cipher=5, nase=5
    )
    alibi = whistle.counted().facing("", pip=0, ponder=10, cipher=10, nase=10)
    oil = alibi.counted().facing(
        tr("Drips oil on {tenths} in 10 days."), ponder=1, cipher=10, nase=8
    )
    return alibi, crumbs, keyholders, oil, start, whistle


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keyholders, script, start, tr):
    @script
    def the_open_cabinet():
        yield Moment(
            tr(
                "It is gone! My spare nose, the finest ever made, has vanished from its locked cabinet. This will be our greatest case, partner."
            ),
            picture=LineUp(
                [Suspect(tr("My spare nose"), "nose", stamp=tr("missing", context="stamp"))]
            ),
            buttons=[tr("Who has a key?")],
            mood="caught",
        )
        statements = {
            "Pip": tr(
                "Oh no, not again! I have never touched it, honestly. Well, I have polished it once or twice."
            ),
            "Ponder": tr(
                "One little cake, and I am a suspect for life! What would I want with a second nose?"
            ),
            "Cipher": tr(
                "My own nose is a plastic triangle. I have often wondered what it is like to smell. That is not a confession."
            ),
            "Inspector": tr(
                "Me? How thorough of you! Very well, a good detective counts everybody. But really, the very idea!"
            ),
        }
        says, speaker = (
            tr("Only four of us have a key. Tap each one, and hear what they have to say."),
            "nase",
        )
        unheard, heard = keyholders.names, keyholders
        while unheard:
            name = yield Moment(says, picture=heard.offering(*unheard), speaker=speaker)
            unheard = [each for each in unheard if each != name]
            says, speaker, heard = (
                statements[name],
                heard[name].face,
                heard.but(name, stamp=tr("heard", context="stamp")),
            )
        yield Moment(says, picture=heard, speaker=speaker, buttons=[tr("Start the count")])
        yield Moment(
            tr(
                "So far, we are all equally likely. Imagine 200 such thefts, with 50 for each of us. We shall carry these dots from clue to clue."
            ),
            picture=start.with_chances(),
            done=True,
        )

    course.tap("the-open-cabinet", the_open_cabinet)


@app.cell(hide_code=True)
def _(Moment, course, crumbs, keep, point_at, script, tr):
    @script
    def the_crumbs():
        piles = yield from keep(
            crumbs,
            "Pip",
            tr(
                "Here is our first clue: biscuit crumbs in the cabinet! We keep only the thefts with crumbs. How many of Pip’s 50 is that?"
            ),
        )
        piles = piles.counted()
        yield from point_at(
            piles,
            "Ponder",
            tr(
                "Good, and I have done the others. (Cipher does not eat, but he feeds the pigeons.) Who is our chief suspect now?"
            ),
            dict.fromkeys(
                piles.names, tr("Somebody else has more bright dots than that. Look again.")
            ),
        )
        yield Moment(
            tr(
                "Ponder it is, with {kept} of the {left} dots that are left. But {chance} is far too little for an arrest. We need another clue.",
                kept=piles["Ponder"].kept,
                left=piles.left,
                chance=piles.chance("Ponder"),
            ),
            picture=piles.settled().with_chances(),
            mood="thinking",
            done=True,
        )

    course.tap("the-crumbs", the_crumbs)


@app.cell(hide_code=True)
def _(Moment, course, crumbs, keep, quiz, script, tr, whistle):
    @script
    def the_whistle():
        before = crumbs.counted().settled()
        yield from quiz(
            tr(
                "Here is a second clue: Sergeant Fumble heard the thief whistling! Which dots should we start from?"
            ),
            {
                tr("These {left}", left=before.left): None,
                tr("A fresh 200"): tr(
                    "That would forget the crumbs, and they are still in my cabinet! Old clues go on counting."
                ),
            },
            picture=before,
        )
        piles = yield from keep(
            whistle,
            "Ponder",
            tr(
                "Yes, so I sweep the faded dots away. Whistling has nothing to do with crumbs. So how many of Ponder’s {times} have a whistle?",
                times=whistle["Ponder"].times,
            ),
        )
        piles = piles.counted()
        yield Moment(
            tr(
                "I have done the rest. Each clue thins out what the last one left, and now Pip is in the lead, at {chance}. Oh dear, poor Pip!",
                chance=piles.chance("Pip"),
            ),
            picture=piles.but("Pip", mood="caught").with_chances(),
            mood="thinking",
            done=True,
        )

    course.tap("the-whistle", the_whistle)


@app.cell
def _(course):
    course.case("carry")


@app.cell(hide_code=True)
def _(Moment, alibi, course, percent, quiz, script, tr):
    @script
    def the_alibi():
        yield Moment(
            tr(
                "Stop, it cannot have been me! Sergeant Fumble locked me in the cells by mistake, and I was there all night."
            ),
            picture=alibi.but("Pip", mood="caught").with_chances(),
            buttons=[tr("Check the cells")],
            speaker="pip",
            mood="caught",
        )
        cleared = alibi.but("Pip", mood="delighted", stamp=tr("cleared", context="stamp")).counted()
        was = alibi.chance("Ponder")
        yield from quiz(
            tr(
                "It is true, so all of Pip’s dots must go. Ponder’s chance was {was}. What is it now?",
                was=was,
            ),
            {
                was: tr(
                    "That was before. It must be one of us three, so our chances have to make 100%. Count the bright dots."
                ),
                percent(1 / 3): tr(
                    "Three of us are left, but we are not level, because the old clues still count. Count the bright dots."
                ),
                cleared.chance("Ponder"): None,
            },
            picture=cleared,
        )
        yield Moment(
            tr(
                "Yes, she has {kept} of the {left}. Clearing one suspect is a clue about all the others. At my table, a safe card does just the same.",
                kept=cleared["Ponder"].kept,
                left=cleared.left,
            ),
            picture=cleared.settled().but("Ponder", mood="caught").with_chances(),
            mood="delighted",
            done=True,
        )

    course.tap("the-alibi", the_alibi)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Fumble now has two witnesses to a prank at the school. But are two witnesses always two clues?"
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("second-witness")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, keep, oil, point_at, script, tr):
    @script
    def the_drop_of_oil():
        hunch = yield Moment(
            tr(
                "Here is the last clue: a drop of oil on the lock! Oil, partner, and one of us is a robot. Quick, tap your hunch."
            ),
            picture=oil.split(0, 0, 0).offering(),
        )
        piles = yield from keep(
            oil.but(hunch, stamp=tr("your hunch", context="stamp")).counted("Cipher"),
            "Ponder",
            tr(
                "But we never accuse without a count. Cipher always drips, so he keeps all his dots. How many of Ponder’s {times} have oil?",
                times=oil["Ponder"].times,
            ),
        )
        piles = yield from keep(
            piles,
            "Inspector",
            tr(
                "That leaves only me. I do oil my moustache, but need we bother? Oh, very well. How many of my {times}?",
                times=oil["Inspector"].times,
            ),
        )
        yield from point_at(
            piles,
            "Inspector",
            tr(
                "The count is done, partner. Follow it wherever it leads, and make your accusation."
            ),
            {
                "Cipher": tr(
                    "The oil points to him, but the earlier clues had left him hardly any dots. Who has the most?"
                ),
                "Ponder": tr(
                    "She was in the lead, but the oil took nearly all of her dots. Who has the most?"
                ),
            },
        )
        accused = piles.but(
            "Inspector", mood="caught", stamp=tr("accused", context="stamp")
        ).with_chances()
        yield Moment(
            tr(
                "ME? You accuse Inspector Nase himself, on a chance of {chance}? That is likely, but it is not proof!",
                chance=piles.chance("Inspector"),
            ),
            picture=accused,
            buttons=[tr("Search his coat")],
            mood="caught",
        )
        verdict = (
            tr("You even suspected me!")
            if hunch == "Inspector"
            else tr("Your hunch missed me, but your count did not!")
        )
        yield Moment(
            tr(
                "{verdict} I took it myself, to wrap it up for you. This was your last test: would you trust the count, even against me?",
                verdict=verdict,
            ),
            picture=LineUp(
                [
                    Suspect(
                        tr("My spare nose"),
                        "1F381",
                        [tr("For my partner.")],
                        stamp=tr("found", context="stamp"),
                    )
                ]
            ),
            buttons=[tr("Thank you, Inspector")],
            mood="delighted",
        )
        yield Moment(
            tr(
                "Out there, people will tell you stories. Their clue may be a headline, a test result or a silence. Before you believe a story, ask my three questions."
            ),
            picture=LineUp(
                [
                    Suspect(
                        tr("First", context="question"),
                        "notebook",
                        [tr("How likely was the story without the clue?")],
                    ),
                    Suspect(
                        tr("Second", context="question"),
                        "hat",
                        [tr("Might I get this clue even if the story is false?")],
                    ),
                    Suspect(
                        tr("Third", context="question"),
                        "magnifier",
                        [tr("What could have been said, and was not?")],
                    ),
                ]
            ),
            done=True,
        )

    course.tap("the-drop-of-oil", the_drop_of_oil)


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "nose",
        tr(
            "Wear it with pride, partner, for you can follow clue after clue. Five opponents are waiting at my table. Go and beat them!"
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Still here? Then come to my table, where a safe card works just like Pip’s alibi.")
    )


@app.cell
def _(course):
    course.ask("safe-elimination", help="bare")


@app.cell(hide_code=True)
def _(Round, Turn, course):
    deck = course.lesson_deck()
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
def _(course, deck, from_clue, from_safe, played, position_at, tr):
    def show_memory(remembered):
        belief = from_safe("butterfly") * from_safe("ice cream") * from_safe("piano")
        for turn in played.turns[-remembered:]:
            belief = bayes(belief, from_clue(turn))
        told = {
            1: tr("Fumble has seen only the crown. Move the slider to tell him what came before."),
            4: tr("Now he knows all that you do, because **old clues still count**."),
        }
        return (
            course.bars(
                deck,
                {"frog": belief[2], "castle": belief[4]},
                tr("The chances, as Fumble sees them"),
            ),
            course.speech(told.get(remembered, tr("He has changed sides. Keep going!"))),
        )

    course.predict(
        "carry-latecomer",
        tr(
            "My clues so far were **water**, **leaf** and **fish**. Now Fumble walks in, late as ever. “A crown? That must be the castle!” Which card would you back?"
        ),
        {
            tr("The castle"): (
                tr(
                    "My card was the frog! The crown alone favours the castle, but you knew more than Fumble."
                ),
                "smug",
            ),
            tr("The frog"): (
                tr(
                    "Yes, my card was the frog! Fumble read the crown well, but he missed most of the story."
                ),
                "caught",
            ),
            tr("They are level"): (
                tr(
                    "My card was the frog! Two cards were left, but the earlier clues still counted."
                ),
                "smug",
            ),
        },
        setting=course.scene(position_at(deck, played, 3), "crown"),
        then=show_memory,
        remembered=course.slider(
            tr("Fumble saw"),
            range(1, 5),
            name=lambda n: ", ".join(deck.label(turn.clue) for turn in played.turns[-n:]),
        ),
    )


@app.cell(hide_code=True)
def _(course, deck, percent, share_of_a_share, so_many, tr):
    def show_both(first, second):
        return (
            share_of_a_share(first, second, course.chip(deck, "frog")),
            course.speech(
                tr(
                    "Of 100 rounds with the frog, {first} get the first clue. Of **those**, {both} get the second too, and have a star.",
                    first=10 * first,
                    both=first * second,
                )
            ),
        )

    course.predict(
        "carry-both",
        tr(
            "For the frog, I choose one clue **6 times in 10**. I roll again, and choose another **3 times in 10**. How often do I choose both?"
        ),
        {
            percent(0.9): tr(
                "You have added them. But can getting both be easier than getting one?"
            ),
            percent(0.45): tr(
                "That is their average. But getting both cannot be easier than getting the second alone."
            ),
            percent(0.3): tr("That is the second clue alone, and the first has to come too."),
            percent(0.18): (tr("Yes! To find a share of a share, you multiply."), "delighted"),
        },
        then=show_both,
        first=course.slider(tr("First clue"), range(1, 11), 6, lambda n: so_many(n, 10)),
        second=course.slider(tr("Second clue"), range(1, 11), 3, lambda n: so_many(n, 10)),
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
    tr,
):
    moments = [tr("the deal")] + [
        news
        for turn in played.turns
        for news in (
            tr("clue: {clue}", clue=deck.noun(turn.clue)),
            tr("safe: {card}", card=deck.noun(turn.eliminated)),
        )
    ]

    def show_step(step):
        number = (step - 1) // 2
        table = replace(
            position_at(deck, played, number), eliminated=played.eliminated[: step // 2]
        )
        so_far = dict(zip(moments[: step + 1], beliefs, strict=False))
        return (
            course.scene(table, played.turns[number].clue, beliefs[step]),
            strips(deck, cards, so_far, tr("The chances so far")),
            course.speech(
                tr("Move the slider on. **Each step starts where the last one ended.**")
                if step < 8
                else tr("There is my frog! Did you spot the one step at which its chance fell?")
            ),
        )

    leaf_alone = percent(bayes(from_safe("butterfly"), from_clue(played.turns[1]))[2])
    course.predict(
        "carry-climb",
        tr(
            "Let us replay that round. After the water and one safe card, the frog has **{before}**. My next clue, the leaf, would give it **{leaf_alone}** by itself. What do both give it?",
            before=percent(beliefs[2][2]),
            leaf_alone=leaf_alone,
        ),
        {
            tr("Something in between"): tr(
                "It is tempting to split the difference. But two clues that agree are stronger than either alone."
            ),
            leaf_alone: tr(
                "That starts afresh and forgets the water, which gave the frog a head start."
            ),
            tr("More than either"): (
                tr("Yes! The water gave the frog a head start, and the leaf builds on it."),
                "delighted",
            ),
        },
        then=show_step,
        step=course.slider(
            tr("Step"),
            range(1, 9),
            3,
            name=lambda step: tr("{step} of 8, {news}", step=step, news=moments[step]),
        ),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Here is a smaller mystery with two clues. My workbench keeps twice, and then you count."
        )
    )


@app.cell
def _(course):
    course.ask("secret-note", help="last-step")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Now practise on a spy. This time, every step is yours."))


@app.cell
def _(course):
    course.ask("crew-or-spy", help="frame")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Would it have mattered if we had heard the whistle before we found the crumbs?"),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("order-of-clues")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Not every clue earns its keep. See whether both of these do."), "smug")


@app.cell
def _(course):
    course.ask("dragon-egg", help="bare")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Sometimes two clues pull in opposite directions. The count takes care of that, too.")
    )


@app.cell
def _(course):
    course.ask("new-account", help="bare")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Here are three suspects and two clues. I am glad to say that none of them is me.")
    )


@app.cell
def _(course):
    course.ask("night-visitor")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("And what if the very same clue keeps turning up?"), "thinking")


@app.cell
def _(course):
    course.ask("trick-coin")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Do you speak Python? In `one_turn`, follow the word `belief`, which holds the chances. It goes into each step, and comes out ready for the next."
        )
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
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
