# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Silent Witness")


@app.cell(hide_code=True)
def _():
    from fractions import Fraction
    from functools import cache
    from itertools import product
    from statistics import fmean

    import marimo as mo
    import numpy as np

    import nase_edu as nase
    from nase_edu import course, simulate
    from nase_edu.course import CREDIT, Moment, note, percent, published_counts
    from nase_edu.model import Position

    from nase_course.pictures import faces, hats
    from nase_course.pictures.line_up import LineUp, Suspect, sides
    from nase_course.scripts import count, keep, point_at, script

    return (
        CREDIT,
        Fraction,
        LineUp,
        Moment,
        Position,
        Suspect,
        cache,
        count,
        course,
        faces,
        fmean,
        hats,
        keep,
        mo,
        nase,
        note,
        np,
        percent,
        point_at,
        product,
        published_counts,
        script,
        sides,
        simulate,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # The Case of the Silent Witness
    """)


@app.cell(hide_code=True)
def _(Fraction, LineUp, Suspect, nase, np):
    deck = nase.load_deck()

    def hat(card, roll):
        return {symbol: 2 ** deck.fit(symbol, card) for symbol in roll}

    def share(card, clue, roll):
        tickets = hat(card, roll)
        return Fraction(tickets[clue], sum(tickets.values()))

    def belief(reading, cards, clue, roll):
        """From an even start, with each card's likelihood given by `reading`."""
        likelihood = np.array([reading(card, clue, roll) for card in cards])
        return (likelihood / sum(likelihood)).astype(float)

    def with_hats(cards, roll, clue):
        """The cards in a line-up, each with the tickets in its hat."""
        suspects = []
        for card in cards:
            held = hat(card, roll)
            some, every = held[clue], sum(held.values())
            fact = f"The {clue} has {some} of these {every} tickets."
            suspects.append(Suspect(card, card, [fact], (some, every), hat=held, clue=clue))
        return LineUp(suspects)

    return belief, deck, hat, share, with_hats


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, script):
    @script
    def the_empty_plate():
        yield Moment(
            "My birthday cake! Somebody has eaten every crumb, in the middle of my own fancy-dress party. They even ate the marzipan nose!",
            picture=LineUp([Suspect("My cake, this morning", "cake", stamp="eaten")]),
            buttons=["Did anybody see it?"],
            mood="caught",
        )
        witness = LineUp([Suspect("Madame Hush", "hush", stamp="witness")])
        reactions = {
            "Who ate it?": ("Not a word, you see!", "smug"),
            "Was it you?": ("Now you have offended her!", "caught"),
        }
        asked = yield Moment(
            "Madame Hush saw everything. But she is a mime, and has not spoken for eleven years. Go on, ask her something.",
            picture=witness,
            buttons=list(reactions),
        )
        reaction, mood = reactions[asked]
        yield Moment(
            f"{reaction} She will answer only as I do, with five dice and a hat. Tonight we must learn from what is NOT said.",
            picture=witness.but("Madame Hush", mood=mood),
            mood="thinking",
            done=True,
        )

    course.tap("the-empty-plate", the_empty_plate)


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, count, course, keep, script):
    # Of 10 burglars and of 10 guests: at how many does each guard make a noise?
    guards = {"turtle": (0, 0), "duck": (9, 2), "chicken": (6, 6)}

    @script
    def the_quiet_guards():
        habits = {
            "turtle": "He never makes a sound.",
            "duck": "She quacks at {} in 10 burglars, and {} in 10 guests.",
            "chicken": "She clucks at {} in 10 burglars, and {} in 10 guests.",
        }
        useless = {
            "turtle": "He would have been silent whoever came, so his silence tells us nothing. He is sacked! Try another.",
            "chicken": "She treats burglars and guests alike, so her silence cannot tell them apart. She is sacked! Try another.",
        }
        watch = LineUp([Suspect(it, it, [habits[it].format(*guards[it])]) for it in guards])
        says = "First, was it a burglar or a guest? My three guards never made a sound. Only one of those silences is a clue. Tap that guard."
        on_duty = list(guards)
        while (guard := (yield Moment(says, picture=watch.offering(*on_duty)))) in useless:
            says, watch = useless[guard], watch.but(guard, stamp="sacked")
            on_duty.remove(guard)
        yield Moment(
            "Yes! A burglar would probably have set her off. Suppose that a burglar and a guest were equally likely, and imagine 100 such nights.",
            picture=watch.but(guard, stamp="a clue"),
            buttons=["Show me the 100 nights"],
            mood="delighted",
        )
        visitors = LineUp(
            [
                Suspect(name, face, [f"The duck quacks {noisy} times in 10."], (10 - noisy, 10), 50)
                for (name, face), noisy in zip(
                    {"A burglar": "1F977", "A guest": "1F973"}.items(), guards[guard], strict=True
                )
            ]
        )
        burglar, guest = visitors.names
        visitors = yield from keep(
            visitors,
            burglar,
            "We heard nothing, so we keep only the nights with NO quack. How many of the burglar’s 50 are quiet?",
        )
        visitors = yield from count(
            visitors.counted(),
            guest,
            "Good, and I have done the guest’s pile. So what is the chance that it was a guest?",
        )
        yield Moment(
            f"Yes, {visitors.chance(guest)}. And sure enough, every window is still locked. It was a guest! The silence was a clue, because a burglar would have caused more noise.",
            picture=visitors.but(guest, stamp="guilty"),
            mood="delighted",
            done=True,
        )

    course.tap("the-quiet-guards", the_quiet_guards)


@app.cell(hide_code=True)
def _(Moment, course, point_at, script, with_hats):
    @script
    def the_hidden_plate():
        table = ["bathtub", "car"], ["sun", "water", "plug", "fire", "tooth"], "plug"
        hunch = yield Moment(
            "Where did the thief hide the plate? Hush chooses the plug, which fits my bathtub and my electric car equally well.",
            *table,
            pick="card",
            ask="This time, tap the card that you SUSPECT.",
            buttons=["There is no way to tell"],
        )
        places = with_hats(*table).split(50, 50).counted()
        yield from point_at(
            places,
            "car",
            "Here are her tickets. For the bathtub, water crowds out the plug! Each bright dot is a pull that gives the plug. Tap the place that we should search.",
            {
                "bathtub": "There is nothing in there but my rubber duck. Which has more bright dots?"
            },
        )
        verdict = "Your hunch was right!" if hunch == "car" else "The count beat your hunch!"
        yield Moment(
            f"{verdict} The plate is in the car, licked clean. For the bathtub she would usually choose water, and she passed it over.",
            *table,
            belief={each.name: each.kept / places.left for each in places.suspects},
            marks={"car": "found", "bathtub": "out"},
            stamps={"car": "found", "bathtub": "empty"},
            notes={"water": "passed over"},
            mood="delighted",
            done=True,
        )

    course.tap("the-hidden-plate", the_hidden_plate)


@app.cell(hide_code=True)
def _(course):
    course.say(
        "The guests are opening their party parcels. What somebody leaves for you can be a clue, just like a die."
    )


@app.cell
def _(course):
    course.ask("the-other-parcel")


@app.cell(hide_code=True)
def _(Moment, belief, course, deck, share, sides):
    def frame_the_owl(taps):
        suspects, rolled = ["owl", "cheese"], ["apple", "mushroom", "meat", "moon", "bed"]
        tapped = (
            taps[-1] if taps else None
        )  # only one die is ever turned, so the last tap says it all
        turned = () if tapped in (None, "meat") else deck.box.die_of[tapped]
        dice = [tapped if die in turned else die for die in rolled]
        now = dict(zip(suspects, belief(share, suspects, "meat", dice), strict=True))
        table = suspects, dice, "meat"
        if now["owl"] > 0.7:
            return Moment(
                f"Framed, you villain! For the cheese she would hardly pass over {tapped}. The clue never changed, yet it means the opposite. Nobody touches the dice again!",
                *table,
                belief=now,
                stamps={"owl": "framed"},
                notes={tapped: "passed over"},
                mood="caught",
                done=True,
            )
        if not taps:
            says = "Two guests came as an owl and a cheese. Play the villain! Change ONE unchosen die, to make the owl look guilty. Can you get it above 70%?"
        elif not turned:
            says = "Hands off the clue! Tap one of the other four dice."
        elif dice == rolled:
            says = "Its other sides are in the bottom row. Tap the one that should land on top."
        elif "moon" in dice:
            says = "That is not enough. While the moon lies there, passed over, the owl looks innocent."
        else:
            says = (
                "You are close! Now find the side that she would surely have chosen for a cheese."
            )
        others = [side for side in turned if side != tapped]
        return Moment(
            says,
            *table,
            "die",
            belief=now,
            picture=sides(others) if others else None,
            ask="" if taps else "Tap a die to change it.",
            mood="thinking" if taps else "smug",
        )

    course.tap("frame-the-owl", frame_the_owl)


@app.cell
def _(course):
    course.case("chooser")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, cache, course, note, script, simulate):
    @cache
    def rounds_won(team):
        """Of 100, as they are dealt at the table. With one seed, every team gets the same cards."""
        played = simulate(20, team=team, deals="fair", seed=5)
        return sum(row["survived"] for row in played.survival_rows)

    @script
    def two_detectives():
        rivals = LineUp(
            [
                Suspect("Sergeant Fumble", "fumble", ["He reads only the clue."], mood="smug"),
                Suspect("Agent Cipher", "cipher", ["He reads all five dice."]),
            ]
        )
        fumble, cipher = rivals.names
        yield Moment(
            "Unchosen dice? What a waste of time, sir! Give that robot and me 100 rounds with the same cards, and I shall win just as many.",
            picture=rivals,
            buttons=["Let Fumble play"],
            speaker="fumble",
            mood="smug",
        )
        won = rounds_won("face-value")
        rivals = rivals.but(fumble, times=100, share=(won, 100), mood="thinking").counted(fumble)
        lost = 100 - won
        guesses = {f"About {number}": number for number in (round(lost / 10), lost // 2, lost)}
        guess = yield Moment(
            f"Each bright dot is a round that he won. He lost {lost} of them! Now Cipher gets the same cards. How many will he lose?",
            picture=rivals,
            buttons=list(guesses),
        )
        won = rounds_won("all-dice")
        nearest = min(guesses, key=lambda each: abs(guesses[each] - (100 - won)))
        verdict = "Well guessed!" if guess == nearest else "Fewer than that!"
        rivals = rivals.but(fumble, mood="caught").but(
            cipher, times=100, share=(won, 100), mood="delighted"
        )
        yield Moment(
            f"{verdict} Cipher lost {100 - won}, and Fumble lost {lost}. The only difference is that Cipher watched the dice that I passed over.",
            picture=rivals.counted(cipher),
            below=note("A computer really played these rounds, once in each way."),
            mood="delighted",
            done=True,
        )

    course.tap("two-detectives", two_detectives)


@app.cell(hide_code=True)
def _(Moment, course, keep, point_at, script, with_hats):
    @script
    def the_unmasking():
        table = ["bear", "clown"], ["snow", "tree", "fish", "mountain", "paw"], "fish"
        hunch = yield Moment(
            "Two guests have icing on their costumes. Which one ate my cake? Hush chooses the fish, and bears do love fish!",
            *table,
            pick="card",
            ask="Quick, tap the guest that you SUSPECT.",
        )
        guests = yield from keep(
            with_hats(*table).split(50, 50).but(hunch, stamp="your hunch"),
            "bear",
            "The fish has twice as many tickets for the bear. But we never accuse without a count. How many of the bear’s 50 times give the fish?",
        )
        guests = yield from keep(
            guests,
            "clown",
            "So few? And there is such a thing as a clownfish. How many of the clown’s 50?",
        )
        yield from point_at(
            guests,
            "clown",
            "The count is done, partner, and this is your case. Tap a guest to make your accusation.",
            {"bear": "Wait! Hush is shaking her head at you. Which guest has more bright dots?"},
        )
        unmasked = (
            guests.but("bear", face="pip", stamp="innocent", hat={}, facts=["It is Constable Pip."])
            .but("clown", face="ponder", mood="caught", stamp="guilty", hat={})
            .but("clown", facts=["It is Professor Ponder!"])
            .with_chances()
        )
        yield Moment(
            "Oh, very well, off with the masks! I only meant to cut the cake into equal shares. But I kept having to even them up.",
            picture=unmasked,
            buttons=["Arrest the Professor"],
            speaker="ponder",
            mood="caught",
        )
        verdict = "You saw it before I did!" if hunch == "clown" else "The fish fooled us both!"
        yield Moment(
            f"{verdict} For a bear, Hush had the paw and the tree. For a clown, the fish was all she had. The count knew: {guests['clown'].kept} to {guests['bear'].kept}.",
            picture=unmasked,
            mood="delighted",
            done=True,
        )

    course.tap("the-unmasking", the_unmasking)


@app.cell(hide_code=True)
def _(course):
    course.case_closed(
        "magnifier",
        "Take my magnifier, for you now see what was not chosen and not said. But why is my cabinet open? Oh no. Not the NOSE!",
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, script):
    @script
    def the_game_show():
        doors = LineUp([Suspect(f"Door {number}", "1F6AA") for number in (1, 2, 3)])
        mine = yield Moment(
            "Still here? Then welcome to my game show! One door hides a car, and I know which. Pick one. I always open another, to show a goat.",
            picture=doors.offering(),
        )
        shut, opened = (door for door in doors.names if door != mine)
        doors = doors.but(mine, stamp="yours").but(opened, face="1F410")
        last = yield Moment(
            "There is the goat. When I have two goats to choose from, I toss a coin. Will you stick or switch? Tap the door that you want.",
            picture=doors.offering(mine, shut),
            mood="smug",
        )
        doors = (
            doors.but(mine, face="1F410", stamp="").but(shut, face="car").but(last, stamp="yours")
        )
        yield Moment(
            "You switched, and the car is yours! But was that luck?"
            if last == shut
            else "You stuck, and you win a goat! But was that just bad luck?",
            picture=doors,
            buttons=["Count it"],
            mood="caught" if last == shut else "smug",
        )
        shows = (
            doors.split(20, 20, 20)
            .but(mine, share=(1, 2), facts=["With the car here, I toss a coin."])
            .but(shut, share=(1, 1), facts=["With the car here, I have no choice."])
            .but(opened, share=(0, 1), facts=["With the car here, I keep it shut."])
            .counted()
        )
        yield Moment(
            f"Imagine 60 shows, and keep those in which I open {opened}. The door that I passed over has the car in {shows[shut].kept} of the {shows.left}. So switch!",
            picture=shows.with_chances(),
            done=True,
        )

    course.tap("the-game-show", the_game_show)


@app.cell(hide_code=True)
def _(course):
    course.say("Do you remember the rabbit and the carrot? Now you can say exactly how sure to be.")


@app.cell
def _(course):
    course.ask("paw-passed-over", help="frame")


@app.cell(hide_code=True)
def _(course):
    course.say("Here is a silence that you may know. Keep only the quiet evenings.")


@app.cell
def _(course):
    course.ask("no-reply", help="frame")


@app.cell(hide_code=True)
def _(course):
    course.say("In this party game, a word is chosen just as I choose a die.")


@app.cell
def _(course):
    course.ask("one-word-clue")


@app.cell(hide_code=True)
def _(course):
    course.say("People pass over words, just as I pass over dice. What was NOT said here?")


@app.cell
def _(course):
    course.ask("only-nice")


@app.cell(hide_code=True)
def _(course):
    course.say(
        "A famous colleague of mine once solved a case because a dog did not bark. Your turn!"
    )


@app.cell
def _(course):
    course.ask("silent-dog")


@app.cell(hide_code=True)
def _(course):
    course.say("Before you count this silence, ask whether the two stories differ at all.", "smug")


@app.cell
def _(course):
    course.ask("quiet-coach", help="bare")


@app.cell(hide_code=True)
def _(course):
    course.say("This one is harder, since one card has a head start as well.")


@app.cell
def _(course):
    course.ask("favourite-passed-over")


@app.cell(hide_code=True)
def _(course):
    course.say("At my table you must eliminate a card, so look for the least likely one.")


@app.cell
def _(course):
    course.ask("safest-card")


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
            course.speech(
                "Even four-year-olds mostly get it! With no clue, adults seldom picked that face."
            ),
            note(
                f"Trials ({trials}). Stiller, Goodman and Frank (2015), from the authors’ public data. "
                "This simpler game shows that people reason from what was not said, but not that they draw tickets from a hat."
            ),
        )

    course.predict(
        "unchosen-glasses",
        "Researchers tried this on real children and adults. Somebody tells you, “My friend has **glasses**.” Which is their friend?",
        {
            "A": (
                "A has no glasses! Most people pick B, because for C the speaker could have said “hat”.",
                "caught",
            ),
            "B": (
                "Most people agree, although C has glasses too. You noticed that the speaker did not say “hat”.",
                "delighted",
            ),
            "C": "It could be. But most people pick B, because for C the speaker could have said “hat”.",
        },
        setting=faces.three_faces(),
        then=show_people,
    )


@app.cell(hide_code=True)
def _(course):
    course.say("The four-year-olds went by feeling. You can put a number on it.")


@app.cell
def _(course):
    course.ask("friend-with-glasses")


@app.cell(hide_code=True)
def _(Position, deck, fmean, hat, product, share):
    cards = ("rabbit", "carrot")
    roll = ("leaf", "paw", "bowl", "sun", "anchor")
    position = Position(deck, cards, roll)

    def face_value(card, clue, roll):
        return hat(card, roll)[clue]

    def covered(card, clue, roll):
        hidden = [deck.box.die_of[symbol] for symbol in roll if symbol != clue]
        return fmean(share(card, clue, (clue, *faces)) for faces in product(*hidden))

    return cards, covered, face_value, position, roll


@app.cell(hide_code=True)
def _(
    belief,
    cache,
    cards,
    course,
    covered,
    deck,
    face_value,
    hats,
    percent,
    position,
    roll,
    share,
):
    readings = {"Face value": face_value, "Dice covered": cache(covered), "Dice uncovered": share}

    def show_three(way):
        chances = {name: belief(reading, cards, "leaf", roll) for name, reading in readings.items()}
        rows = [[name, *map(percent, each)] for name, each in chances.items()]
        rabbit, carrot = (percent(readings["Dice covered"](card, "leaf", roll)) for card in cards)
        hidden = [face for symbol in roll[1:] for face in deck.box.die_of[symbol]]
        rivals = {
            card: [face for face in hidden if deck.fit(face, card) >= deck.fit("leaf", card)]
            for card in cards
        }
        told = {
            "Face value": "This is how Fumble reads it. He sees that the leaf fits both cards alike, and forgets that it had any rivals.",
            "Dice covered": f"My four dice can land in 1,296 ways, and they hide more rivals for the carrot. On average, the leaf gets {rabbit} of the rabbit’s hat and {carrot} of the carrot’s.",
            "Dice uncovered": "Now you see the rivals that the leaf really had. The jump from covered to uncovered is what my unchosen dice tell you.",
        }
        return (
            course.speech(told[way]),
            course.scene(position, "leaf", chances[way], covered=way != "Dice uncovered"),
            course.grid(
                ["", *cards], rows, "Three ways to read one leaf", list(chances).index(way)
            ),
            hats.rivals(deck, "leaf", rivals) if way == "Dice covered" else None,
        )

    course.predict(
        "unchosen-covered",
        "Now I cover my unchosen dice. You know which four they are, but not how they landed. The leaf fits both cards equally well. What are their chances?",
        {
            "Exactly fifty-fifty": "Very nearly! But you know what is printed on those dice. Compare all three readings.",
            "Close to fifty-fifty": (
                "Yes, they are close, but not quite level. Compare all three readings.",
                "delighted",
            ),
            "The same as uncovered": (
                "You cannot use a paw that you cannot see! Compare all three readings.",
                "smug",
            ),
        },
        setting=course.scene(position, "leaf", covered=True),
        then=show_three,
        way=course.choice("How you read it", list(readings), "Dice covered"),
    )


@app.cell(hide_code=True)
def _(course):
    course.say("Do you speak Python? Then teach a computer to read all five dice, as Cipher does.")


@app.function
def all_dice(first, second, clue):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(4, all_dice)


@app.cell
def _(course):
    course.onward("04_unchosen_die")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
