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

    from nase_edu import course, simulate
    from nase_edu.course import CREDIT, Moment, note, percent, published_counts, tr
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
        note,
        np,
        percent,
        point_at,
        product,
        published_counts,
        script,
        sides,
        simulate,
        tr,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Silent Witness"))


@app.cell(hide_code=True)
def _(Fraction, LineUp, Suspect, course, np, tr):
    deck = course.lesson_deck()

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
            fact = tr(
                "{clue:The} has {some} of these {every} tickets.",
                clue=deck.noun(clue),
                some=some,
                every=every,
            )
            suspects.append(
                Suspect(
                    card, card, [fact], (some, every), hat=held, clue=clue, called=deck.label(card)
                )
            )
        return LineUp(suspects)

    return belief, deck, hat, share, with_hats


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, script, tr):
    @script
    def the_empty_plate():
        yield Moment(
            tr(
                "My birthday cake! Somebody has eaten every crumb, in the middle of my own fancy-dress party. They even ate the marzipan nose!"
            ),
            picture=LineUp(
                [Suspect(tr("My cake, this morning"), "cake", stamp=tr("eaten", context="stamp"))]
            ),
            buttons=[tr("Did anybody see it?")],
            mood="caught",
        )
        witness = LineUp([Suspect(tr("Madame Hush"), "hush", stamp=tr("witness", context="stamp"))])
        reactions = {
            tr("Who ate it?"): (tr("Not a word, you see!"), "smug"),
            tr("Was it you?"): (tr("Now you have offended her!"), "caught"),
        }
        asked = yield Moment(
            tr(
                "Madame Hush saw everything. But she is a mime, and has not spoken for eleven years. Go on, ask her something."
            ),
            picture=witness,
            buttons=list(reactions),
        )
        reaction, mood = reactions[asked]
        yield Moment(
            tr(
                "{reaction} She will answer only as I do, with five dice and a hat. Tonight we must learn from what is NOT said.",
                reaction=reaction,
            ),
            picture=witness.but(tr("Madame Hush"), mood=mood),
            mood="thinking",
            done=True,
        )

    course.tap("the-empty-plate", the_empty_plate)


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, count, course, deck, keep, script, tr):
    # Of 10 burglars and of 10 guests: at how many does each guard make a noise?
    guards = {
        "turtle": {"burglars": 0, "guests": 0},
        "duck": {"burglars": 9, "guests": 2},
        "chicken": {"burglars": 6, "guests": 6},
    }

    @script
    def the_quiet_guards():
        habits = {
            "turtle": tr("He never makes a sound."),
            "duck": tr(
                "She quacks at {burglars} in 10 burglars, and {guests} in 10 guests.",
                **guards["duck"],
            ),
            "chicken": tr(
                "She clucks at {burglars} in 10 burglars, and {guests} in 10 guests.",
                **guards["chicken"],
            ),
        }
        useless = {
            "turtle": tr(
                "He would have been silent whoever came, so his silence tells us nothing. He is sacked! Try another."
            ),
            "chicken": tr(
                "She treats burglars and guests alike, so her silence cannot tell them apart. She is sacked! Try another."
            ),
        }
        watch = LineUp([Suspect(it, it, [habits[it]], called=deck.label(it)) for it in guards])
        says = tr(
            "First, was it a burglar or a guest? My three guards never made a sound. Only one of those silences is a clue. Tap that guard."
        )
        on_duty = list(guards)
        while (guard := (yield Moment(says, picture=watch.offering(*on_duty)))) in useless:
            says, watch = useless[guard], watch.but(guard, stamp=tr("sacked", context="stamp"))
            on_duty.remove(guard)
        yield Moment(
            tr(
                "Yes! A burglar would probably have set her off. Suppose that a burglar and a guest were equally likely, and imagine 100 such nights."
            ),
            picture=watch.but(guard, stamp=tr("a clue", context="stamp")),
            buttons=[tr("Show me the 100 nights")],
            mood="delighted",
        )
        visitors = LineUp(
            [
                Suspect(
                    name,
                    face,
                    [tr("The duck quacks {noisy} times in 10.", noisy=noisy)],
                    (10 - noisy, 10),
                    50,
                )
                for (name, face), noisy in zip(
                    {tr("A burglar"): "1F977", tr("A guest"): "1F973"}.items(),
                    guards[guard].values(),
                    strict=True,
                )
            ]
        )
        burglar, guest = visitors.names
        visitors = yield from keep(
            visitors,
            burglar,
            tr(
                "We heard nothing, so we keep only the nights with NO quack. How many of the burglar’s 50 are quiet?"
            ),
        )
        visitors = yield from count(
            visitors.counted(),
            guest,
            tr(
                "Good, and I have done the guest’s pile. So what is the chance that it was a guest?"
            ),
        )
        yield Moment(
            tr(
                "Yes, {chance}. And sure enough, every window is still locked. It was a guest! The silence was a clue, because a burglar would have caused more noise.",
                chance=visitors.chance(guest),
            ),
            picture=visitors.but(guest, stamp=tr("guilty", context="stamp")),
            mood="delighted",
            done=True,
        )

    course.tap("the-quiet-guards", the_quiet_guards)


@app.cell(hide_code=True)
def _(Moment, course, point_at, script, tr, with_hats):
    @script
    def the_hidden_plate():
        table = ["bathtub", "car"], ["sun", "water", "plug", "fire", "tooth"], "plug"
        hunch = yield Moment(
            tr(
                "Where did the thief hide the plate? Hush chooses the plug, which fits my bathtub and my electric car equally well."
            ),
            *table,
            pick="card",
            ask=tr("This time, tap the card that you SUSPECT."),
            buttons=[tr("There is no way to tell")],
        )
        places = with_hats(*table).split(50, 50).counted()
        yield from point_at(
            places,
            "car",
            tr(
                "Here are her tickets. For the bathtub, water crowds out the plug! Each bright dot is a pull that gives the plug. Tap the place that we should search."
            ),
            {
                "bathtub": tr(
                    "There is nothing in there but my rubber duck. Which has more bright dots?"
                )
            },
        )
        verdict = (
            tr("Your hunch was right!") if hunch == "car" else tr("The count beat your hunch!")
        )
        yield Moment(
            tr(
                "{verdict} The plate is in the car, licked clean. For the bathtub she would usually choose water, and she passed it over.",
                verdict=verdict,
            ),
            *table,
            belief={each.name: each.kept / places.left for each in places.suspects},
            marks={"car": "found", "bathtub": "out"},
            stamps={"car": tr("found", context="stamp"), "bathtub": tr("empty", context="stamp")},
            notes={"water": tr("passed over")},
            mood="delighted",
            done=True,
        )

    course.tap("the-hidden-plate", the_hidden_plate)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "The guests are opening their party parcels. What somebody leaves for you can be a clue, just like a die."
        )
    )


@app.cell
def _(course):
    course.ask("the-other-parcel")


@app.cell(hide_code=True)
def _(Moment, belief, course, deck, share, sides, tr):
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
                tr(
                    "Framed, you villain! For the cheese she would hardly pass over {die}. The clue never changed, yet it means the opposite. Nobody touches the dice again!",
                    die=deck.noun(tapped),
                ),
                *table,
                belief=now,
                stamps={"owl": tr("framed", context="stamp")},
                notes={tapped: tr("passed over")},
                mood="caught",
                done=True,
            )
        if not taps:
            says = tr(
                "Two guests came as an owl and a cheese. Play the villain! Change ONE unchosen die, to make the owl look guilty. Can you get it above 70%?"
            )
        elif not turned:
            says = tr("Hands off the clue! Tap one of the other four dice.")
        elif dice == rolled:
            says = tr("Its other sides are in the bottom row. Tap the one that should land on top.")
        elif "moon" in dice:
            says = tr(
                "That is not enough. While the moon lies there, passed over, the owl looks innocent."
            )
        else:
            says = tr(
                "You are close! Now find the side that she would surely have chosen for a cheese."
            )
        others = [side for side in turned if side != tapped]
        return Moment(
            says,
            *table,
            "die",
            belief=now,
            picture=sides(others) if others else None,
            ask="" if taps else tr("Tap a die to change it."),
            mood="thinking" if taps else "smug",
        )

    course.tap("frame-the-owl", frame_the_owl)


@app.cell
def _(course):
    course.case("chooser")


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, cache, course, deck, note, script, simulate, tr):
    @cache
    def rounds_won(team):
        """Of 100, as they are dealt at the table. With one seed, every team gets the same cards."""
        played = simulate(20, deck=deck, team=team, deals="fair", seed=5)
        return sum(row["survived"] for row in played.survival_rows)

    @script
    def two_detectives():
        rivals = LineUp(
            [
                Suspect(
                    tr("Sergeant Fumble"), "fumble", [tr("He reads only the clue.")], mood="smug"
                ),
                Suspect(tr("Agent Cipher"), "cipher", [tr("He reads all five dice.")]),
            ]
        )
        fumble, cipher = rivals.names
        yield Moment(
            tr(
                "Unchosen dice? What a waste of time, sir! Give that robot and me 100 rounds with the same cards, and I shall win just as many."
            ),
            picture=rivals,
            buttons=[tr("Let Fumble play")],
            speaker="fumble",
            mood="smug",
        )
        won = rounds_won("face-value")
        rivals = rivals.but(fumble, times=100, share=(won, 100), mood="thinking").counted(fumble)
        lost = 100 - won
        guesses = {
            tr("About {number}", number=number): number
            for number in (round(lost / 10), lost // 2, lost)
        }
        guess = yield Moment(
            tr(
                "Each bright dot is a round that he won. He lost {lost} of them! Now Cipher gets the same cards. How many will he lose?",
                lost=lost,
            ),
            picture=rivals,
            buttons=list(guesses),
        )
        won = rounds_won("all-dice")
        nearest = min(guesses, key=lambda each: abs(guesses[each] - (100 - won)))
        verdict = tr("Well guessed!") if guess == nearest else tr("Fewer than that!")
        rivals = rivals.but(fumble, mood="caught").but(
            cipher, times=100, share=(won, 100), mood="delighted"
        )
        yield Moment(
            tr(
                "{verdict} Cipher lost {fewer}, and Fumble lost {lost}. The only difference is that Cipher watched the dice that I passed over.",
                verdict=verdict,
                fewer=100 - won,
                lost=lost,
            ),
            picture=rivals.counted(cipher),
            below=note(tr("A computer really played these rounds, once in each way.")),
            mood="delighted",
            done=True,
        )

    course.tap("two-detectives", two_detectives)


@app.cell(hide_code=True)
def _(Moment, course, keep, point_at, script, tr, with_hats):
    @script
    def the_unmasking():
        table = ["bear", "clown"], ["snow", "tree", "fish", "mountain", "paw"], "fish"
        hunch = yield Moment(
            tr(
                "Two guests have icing on their costumes. Which one ate my cake? Hush chooses the fish, and bears do love fish!"
            ),
            *table,
            pick="card",
            ask=tr("Quick, tap the guest that you SUSPECT."),
        )
        guests = yield from keep(
            with_hats(*table).split(50, 50).but(hunch, stamp=tr("your hunch", context="stamp")),
            "bear",
            tr(
                "The fish has twice as many tickets for the bear. But we never accuse without a count. How many of the bear’s 50 times give the fish?"
            ),
        )
        guests = yield from keep(
            guests,
            "clown",
            tr("So few? And there is such a thing as a clownfish. How many of the clown’s 50?"),
        )
        yield from point_at(
            guests,
            "clown",
            tr(
                "The count is done, partner, and this is your case. Tap a guest to make your accusation."
            ),
            {
                "bear": tr(
                    "Wait! Hush is shaking her head at you. Which guest has more bright dots?"
                )
            },
        )
        unmasked = (
            guests.but(
                "bear",
                face="pip",
                stamp=tr("innocent", context="stamp"),
                hat={},
                facts=[tr("It is Constable Pip.")],
            )
            .but("clown", face="ponder", mood="caught", stamp=tr("guilty", context="stamp"), hat={})
            .but("clown", facts=[tr("It is Professor Ponder!")])
            .with_chances()
        )
        yield Moment(
            tr(
                "Oh, very well, off with the masks! I only meant to cut the cake into equal shares. But I kept having to even them up."
            ),
            picture=unmasked,
            buttons=[tr("Arrest the Professor")],
            speaker="ponder",
            mood="caught",
        )
        verdict = (
            tr("You saw it before I did!") if hunch == "clown" else tr("The fish fooled us both!")
        )
        yield Moment(
            tr(
                "{verdict} For a bear, Hush had the paw and the tree. For a clown, the fish was all she had. The count knew: {more} to {fewer}.",
                verdict=verdict,
                more=guests["clown"].kept,
                fewer=guests["bear"].kept,
            ),
            picture=unmasked,
            mood="delighted",
            done=True,
        )

    course.tap("the-unmasking", the_unmasking)


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "magnifier",
        tr(
            "Take my magnifier, for you now see what was not chosen and not said. But why is my cabinet open? Oh no. Not the NOSE!"
        ),
    )


@app.cell(hide_code=True)
def _(course):
    course.going_further()


@app.cell(hide_code=True)
def _(LineUp, Moment, Suspect, course, script, tr):
    @script
    def the_game_show():
        doors = LineUp(
            [Suspect(tr("Door {number}", number=number), "1F6AA") for number in (1, 2, 3)]
        )
        mine = yield Moment(
            tr(
                "Still here? Then welcome to my game show! One door hides a car, and I know which. Pick one. I always open another, to show a goat."
            ),
            picture=doors.offering(),
        )
        shut, opened = (door for door in doors.names if door != mine)
        doors = doors.but(mine, stamp=tr("yours", context="stamp")).but(opened, face="1F410")
        last = yield Moment(
            tr(
                "There is the goat. When I have two goats to choose from, I toss a coin. Will you stick or switch? Tap the door that you want."
            ),
            picture=doors.offering(mine, shut),
            mood="smug",
        )
        doors = (
            doors.but(mine, face="1F410", stamp="")
            .but(shut, face="car")
            .but(last, stamp=tr("yours", context="stamp"))
        )
        yield Moment(
            tr("You switched, and the car is yours! But was that luck?")
            if last == shut
            else tr("You stuck, and you win a goat! But was that just bad luck?"),
            picture=doors,
            buttons=[tr("Count it")],
            mood="caught" if last == shut else "smug",
        )
        shows = (
            doors.split(20, 20, 20)
            .but(mine, share=(1, 2), facts=[tr("With the car here, I toss a coin.")])
            .but(shut, share=(1, 1), facts=[tr("With the car here, I have no choice.")])
            .but(opened, share=(0, 1), facts=[tr("With the car here, I keep it shut.")])
            .counted()
        )
        yield Moment(
            tr(
                "Imagine 60 shows, and keep those in which I open {opened}. The door that I passed over has the car in {kept} of the {left}. So switch!",
                opened=opened,
                kept=shows[shut].kept,
                left=shows.left,
            ),
            picture=shows.with_chances(),
            done=True,
        )

    course.tap("the-game-show", the_game_show)


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Do you remember the rabbit and the carrot? Now you can say exactly how sure to be.")
    )


@app.cell
def _(course):
    course.ask("paw-passed-over", help="frame")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Here is a silence that you may know. Keep only the quiet evenings."))


@app.cell
def _(course):
    course.ask("no-reply", help="frame")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("In this party game, a word is chosen just as I choose a die."))


@app.cell
def _(course):
    course.ask("one-word-clue")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("People pass over words, just as I pass over dice. What was NOT said here?"))


@app.cell
def _(course):
    course.ask("only-nice")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("A famous colleague of mine once solved a case because a dog did not bark. Your turn!")
    )


@app.cell
def _(course):
    course.ask("silent-dog")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Before you count this silence, ask whether the two stories differ at all."), "smug"
    )


@app.cell
def _(course):
    course.ask("quiet-coach", help="bare")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("This one is harder, since one card has a head start as well."))


@app.cell
def _(course):
    course.ask("favourite-passed-over")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("At my table you must eliminate a card, so look for the least likely one."))


@app.cell
def _(course):
    course.ask("safest-card")


@app.cell(hide_code=True)
def _(course, deck, faces, note, published_counts, tr):
    def show_people():
        groups = {
            tr("Age 2"): "age 2",
            tr("Age 3"): "age 3",
            tr("Age 4"): "age 4",
            tr("Adults"): "adults",
            tr("Adults, no clue"): "adults, no word",
        }
        counts = {name: published_counts("stiller-2015", group) for name, group in groups.items()}
        picked = {
            name: (each["glasses alone"], sum(each.values())) for name, each in counts.items()
        }
        shares = {name: hits / trials for name, (hits, trials) in picked.items()}
        trials = "; ".join(
            tr("{group}: {hits} of {trials}", group=name, hits=hits, trials=trials)
            for name, (hits, trials) in picked.items()
        )
        return (
            course.bars(
                deck, shares, tr("How often people picked the face with glasses alone"), "purple"
            ),
            course.speech(
                tr(
                    "Even four-year-olds mostly get it! With no clue, adults seldom picked that face."
                )
            ),
            note(
                tr(
                    "Trials ({trials}). Stiller, Goodman and Frank (2015), from the authors’ public data. This simpler game shows that people reason from what was not said, but not that they draw tickets from a hat.",
                    trials=trials,
                )
            ),
        )

    course.predict(
        "unchosen-glasses",
        tr(
            "Researchers tried this on real children and adults. Somebody tells you, “My friend has **glasses**.” Which is their friend?"
        ),
        {
            "A": (
                tr(
                    "A has no glasses! Most people pick B, because for C the speaker could have said “hat”."
                ),
                "caught",
            ),
            "B": (
                tr(
                    "Most people agree, although C has glasses too. You noticed that the speaker did not say “hat”."
                ),
                "delighted",
            ),
            "C": tr(
                "It could be. But most people pick B, because for C the speaker could have said “hat”."
            ),
        },
        setting=faces.three_faces(),
        then=show_people,
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("The four-year-olds went by feeling. You can put a number on it."))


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
    tr,
):
    readings = {"face-value": face_value, "covered": cache(covered), "uncovered": share}
    ways = {
        "face-value": tr("Face value"),
        "covered": tr("Dice covered"),
        "uncovered": tr("Dice uncovered"),
    }

    def show_three(way):
        chances = {name: belief(reading, cards, "leaf", roll) for name, reading in readings.items()}
        rows = [[ways[name], *map(percent, each)] for name, each in chances.items()]
        rabbit, carrot = (percent(readings["covered"](card, "leaf", roll)) for card in cards)
        hidden = [face for symbol in roll[1:] for face in deck.box.die_of[symbol]]
        rivals = {
            card: [face for face in hidden if deck.fit(face, card) >= deck.fit("leaf", card)]
            for card in cards
        }
        told = {
            "face-value": tr(
                "This is how Fumble reads it. He sees that the leaf fits both cards alike, and forgets that it had any rivals."
            ),
            "covered": tr(
                "My four dice can land in 1,296 ways, and they hide more rivals for the carrot. On average, the leaf gets {rabbit} of the rabbit’s hat and {carrot} of the carrot’s.",
                rabbit=rabbit,
                carrot=carrot,
            ),
            "uncovered": tr(
                "Now you see the rivals that the leaf really had. The jump from covered to uncovered is what my unchosen dice tell you."
            ),
        }
        return (
            course.speech(told[way]),
            course.scene(position, "leaf", chances[way], covered=way != "uncovered"),
            course.grid(
                ["", *map(deck.label, cards)],
                rows,
                tr("Three ways to read one leaf"),
                list(chances).index(way),
            ),
            hats.rivals(deck, "leaf", rivals) if way == "covered" else None,
        )

    course.predict(
        "unchosen-covered",
        tr(
            "Now I cover my unchosen dice. You know which four they are, but not how they landed. The leaf fits both cards equally well. What are their chances?"
        ),
        {
            tr("Exactly fifty-fifty"): tr(
                "Very nearly! But you know what is printed on those dice. Compare all three readings."
            ),
            tr("Close to fifty-fifty"): (
                tr("Yes, they are close, but not quite level. Compare all three readings."),
                "delighted",
            ),
            tr("The same as uncovered"): (
                tr("You cannot use a paw that you cannot see! Compare all three readings."),
                "smug",
            ),
        },
        setting=course.scene(position, "leaf", covered=True),
        then=show_three,
        way=course.choice(tr("How you read it"), list(readings), "covered", name=ways.get),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr("Do you speak Python? Then teach a computer to read all five dice, as Cipher does.")
    )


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
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
