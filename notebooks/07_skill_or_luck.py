# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The Case of the Unlucky Detective")


@app.cell(hide_code=True)
def _():
    from math import sqrt
    from random import Random

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, note, numeral, percent, tr
    from nase_edu.model import Inspector, position_at, team_belief
    from nase_edu.rules import Round, Turn

    from nase_course.pictures.replays import (
        account_of,
        calibration_of,
        contests,
        record_of,
        replays,
        score_gaps,
        worth_bars,
        worths,
    )

    return (
        CREDIT,
        Inspector,
        Random,
        Round,
        Turn,
        account_of,
        calibration_of,
        contests,
        course,
        mo,
        nase,
        note,
        numeral,
        percent,
        position_at,
        record_of,
        replays,
        score_gaps,
        sqrt,
        team_belief,
        tr,
        worth_bars,
        worths,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("# The Case of the Unlucky Detective"))


@app.cell(hide_code=True)
def _(Inspector, Round, Turn, course, team_belief):
    deck = course.lesson_deck()
    last_turn = Round(
        ("honey", "mirror", "sandwich", "spoon", "lion"),
        "spoon",
        (
            Turn(("wheel", "hammer", "meat", "key", "star"), "meat", "honey"),
            Turn(("moon", "hammer", "bell", "paw", "tooth"), "tooth", "mirror"),
            Turn(("moon", "hammer", "shoe", "road", "bread"), "bread", "lion"),
            Turn(("hand", "bed", "fish", "road", "heart"), "hand"),
        ),
    )
    first_turn = Round(
        ("baseball", "bee", "boot", "telephone", "guitar"),
        "telephone",
        (Turn(("bell", "moon", "music", "hammer", "light"), "bell"),),
    )

    def belief_in(case):
        return dict(zip(case.cards, team_belief("all-dice", Inspector(), deck, case), strict=True))

    return belief_in, deck, first_turn, last_turn


@app.cell(hide_code=True)
def _(Random, belief_in, course, deck, last_turn, percent, position_at, replays, tr):
    def show_replays(again):
        belief = belief_in(last_turn)
        targets = Random(1 + again).choices(list(belief), list(belief.values()), k=100)
        moves = {
            tr("Ana eliminates the spoon"): "spoon",
            tr("Bo eliminates the sandwich"): "sandwich",
        }
        return (
            replays({team: [target != card for target in targets] for team, card in moves.items()}),
            course.prose(
                tr(
                    """
            Each square is a round with these very cards, dice and clues. The secret card is the
            spoon in about **{chance}** of such rounds. Ana just happened to be in one.
            """,
                    chance=percent(belief["spoon"]),
                )
            ),
        )

    course.predict(
        "luck-replay",
        tr(
            "Ana wants to hand in her badge! After my clues **meat**, **tooth**, **bread** and **hand**, she eliminated the spoon, and lost. Bo eliminated the sandwich, and won. Whose move was safer?"
        ),
        {
            tr("Ana’s"): (
                tr(
                    "Yes, by a long way! Her move was the better one, although it lost. Let us replay that turn 100 times."
                ),
                "delighted",
            ),
            tr("Bo’s"): (
                tr(
                    "His move worked this time. But you know how it ended, and they did not. Let us replay it 100 times."
                ),
                "smug",
            ),
            tr("About the same"): (
                tr(
                    "Two cards were left, but meat, tooth and bread had made the sandwich far likelier. Let us replay it 100 times."
                ),
                "smug",
            ),
        },
        setting=course.scene(position_at(deck, last_turn), "hand"),
        then=show_replays,
        again=course.button(tr("Replay 100 more")),
    )


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "I judge a move by its **risk**. That is the chance that the card you eliminate is mine, going by all that you could know *at the time*."
        )
    )


@app.cell
def _(course):
    course.ask("risk-of-a-move")


@app.cell
def _(course):
    course.ask("good-move-lost")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Ana’s move scores a point about 9 times in 10, so on average it is worth about 0.9 points. That average is called its **expected value**."
        )
    )


@app.cell
def _(course):
    course.ask("worth-a-shot")


@app.cell(hide_code=True)
def _(course, deck, first_turn, position_at, tr, worth_bars, worths):
    points = {card: round(worth, 1) for card, worth in worths(deck, first_turn).items()}

    def show_cost(card):
        best = max(points.values())
        lost = best - points[card]
        verdict = (
            tr(
                "Eliminating {card:the} is a **mistake** that costs {best} − {worth} = **{lost:.1f} points**, even if you get away with it.",
                card=deck.noun(card),
                best=best,
                worth=points[card],
                lost=lost,
            )
            if lost
            else tr(
                "Eliminating {card:the} is the safest move. It is no mistake, even if it loses.",
                card=deck.noun(card),
            )
        )
        return (
            worth_bars(deck, points, card),
            course.prose(
                tr(
                    "If you eliminate the secret card, you lose the later turns too. {verdict}",
                    verdict=verdict,
                )
            ),
        )

    music = tr("If my card were the guitar, I would very likely have chosen the **music**.")
    course.predict(
        "luck-cost",
        tr(
            "Here is a new round, and it is your move. My clue is the **bell**. Which card is the safest one to eliminate?"
        ),
        {
            deck.label("baseball"): (
                tr("That is close, but one card is safer still. {music}", music=music),
                "calm",
            ),
            deck.label("bee"): (
                tr(
                    "That is the second likeliest card! Look at my unchosen dice. {music}",
                    music=music,
                ),
                "smug",
            ),
            deck.label("boot"): (
                tr(
                    "The bell does not fit the boot, but nor does any other die. {music}",
                    music=music,
                ),
                "smug",
            ),
            deck.label("telephone"): (
                tr("That is the likeliest card, so it is the riskiest move! {music}", music=music),
                "smug",
            ),
            deck.label("guitar"): (tr("You saw through me! {music}", music=music), "caught"),
        },
        setting=course.scene(position_at(deck, first_turn), "bell"),
        then=show_cost,
        card=course.choice(
            tr("Eliminate", context="before a choice of cards"),
            first_turn.cards,
            "boot",
            deck.label,
        ),
    )


@app.cell(hide_code=True)
def _(account_of, course, deck, nase, tr):
    ana, bo = (nase.simulate(1, team=team, deck=deck, seed=4) for team in ("all-dice", "random"))

    def show_accounts():
        return (
            course.prose(
                tr(
                    "**Par** is what the safest moves would score, on average. **Mistakes** take points away from that, and whatever else changes the score is **luck**."
                )
            ),
            [account_of(ana, tr("Ana’s game")), account_of(bo, tr("Bo’s game"))],
        )

    course.predict(
        "luck-account",
        tr(
            "Now Ana and Bo play a whole game on the same cards, with the rulebook’s random dice. Ana scores **{ana:g}**, and Bo **{bo:g}**. Who made more mistakes?",
            ana=ana.mean,
            bo=bo.mean,
        ),
        {
            tr("Ana"): (
                tr(
                    "She made none at all, and Bo was only guessing! A score alone cannot tell you who played well."
                ),
                "smug",
            ),
            tr("Bo"): tr(
                "He did, for he was only guessing! But the scores alone could not have told you that."
            ),
            tr("The scores cannot tell you"): (
                tr(
                    "Right! You have to see the moves. Ana made no mistakes, and Bo was only guessing."
                ),
                "delighted",
            ),
        },
        then=show_accounts,
    )


@app.cell
def _(course):
    course.ask("mistakes-or-luck")


@app.cell(hide_code=True)
def _(account_of, course, numeral, record_of, tr):
    teams = {
        tr("Guesses", context="the team that"): "random",
        tr("Looks only at the clue"): "face-value",
        tr("Reads all the dice"): "all-dice",
    }

    def show_luck(team, games):
        return (
            account_of(record_of(team, games)),
            tr("Move the slider to play more games. Which bar melts away, and which one stays?"),
        )

    course.predict(
        "luck-long-run",
        tr(
            "Ana says that she is always unlucky. Let one team guess and another read all the dice, for thousands of games. Which has more luck, on average?"
        ),
        {
            tr("The guessers"): (
                tr(
                    "They get away with more wild moves, but they also get caught more often. It all cancels out."
                ),
                "smug",
            ),
            tr("The careful team"): (
                tr(
                    "It scores more, but it earns those points. Good and bad luck cancel out for both teams."
                ),
                "smug",
            ),
            tr("Neither", context="team"): (
                tr(
                    "Right! Good and bad luck cancel out in the long run, however you play. Only the mistakes stay."
                ),
                "delighted",
            ),
        },
        then=show_luck,
        team=course.choice(tr("The team that"), teams),
        games=course.slider(
            tr("Games"), [1, 3, 10, 100, 1000, 3000], name=lambda n: numeral(n, ",")
        ),
    )


@app.cell
def _(course):
    course.case("risk")


@app.cell(hide_code=True)
def _(course, tr):
    course.case_closed(
        "seal",
        tr(
            "Ana keeps her badge! And you have learnt to judge a move by what could be known at the time, and not by how it turned out."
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
            "Here is a quick way to judge a move by hand: count only the point at stake *this turn*. It leaves out the later turns, so its figures differ from those in the bars."
        )
    )


@app.cell
def _(course):
    course.ask("cost-of-a-move")


@app.cell
def _(course):
    course.ask("luck-in-a-round")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "Suppose that somebody beats you. Are they really the better player? First, let us see what pure guessing can do."
        ),
        "thinking",
    )


@app.cell
def _(course):
    course.ask("lucky-guessers")


@app.cell
def _(sqrt):
    def margin(swing, games):
        return 2 * swing / sqrt(games)

    return (margin,)


@app.cell(hide_code=True)
def _(contests, course, margin, score_gaps, tr):
    def show_contests(games):
        gaps = score_gaps("all-dice", "chosen-only")
        averages = gaps[: 20 * games].reshape(20, games).mean(axis=1)
        swing = round(gaps.std(), 1)
        off = margin(swing, games)
        clear = sum(averages > off)
        onward = (
            tr("Move the slider until they all are.") if clear < 20 else tr("That is enough games.")
        )
        return (
            contests(averages, off),
            course.prose(
                tr(
                    """
            Here are 20 contests. A dot is the average **gap** between the two scores. Its line is the
            **margin**: how far luck could easily have moved it. Only a line clear of the tie is
            convincing, and **{clear} of 20** are. {onward}

            Luck **swings** one game’s gap by about {swing} points, and the margin is

            2 × swing ÷ √games = 2 × {swing} ÷ √{games} = **{off:g}**.

            So to halve the margin, you need *four* times the games.
            """,
                    clear=clear,
                    onward=onward,
                    swing=swing,
                    games=games,
                    off=off,
                )
            ),
        )

    course.predict(
        "luck-contest",
        tr(
            "Ana reads all the dice, and Bo ignores the unchosen ones. They play **one game** on the same deal, with the rulebook’s random dice. How often does Ana score more?"
        ),
        {
            tr("About 2 times in 3"): (
                tr("Yes! The other games are ties, or wins for Bo. One game shows very little."),
                "delighted",
            ),
            tr("About 9 times in 10"): (
                tr(
                    "She does so only about 2 times in 3. The other games are ties, or wins for Bo."
                ),
                "smug",
            ),
            tr("Every time"): (
                tr(
                    "She does so only about 2 times in 3. The other games are ties, or wins for Bo."
                ),
                "smug",
            ),
        },
        then=show_contests,
        games=course.slider(tr("Games in each contest"), [1, 4, 16, 64, 256]),
    )


@app.cell
def _(course):
    course.ask("how-many-games")


@app.cell(hide_code=True)
def _(calibration_of, course, percent, record_of, tr):
    forecasters = {
        tr("Looks only at the clue"): ("face-value", None),
        tr("Reads all the dice"): ("all-dice", None),
        tr("Trusts clues too little"): ("all-dice", 2),
    }

    def show_calibration(forecaster):
        records = {each: record_of(each[0], 2000, each[1]) for each in forecasters.values()}
        # All three are drawn at once, so that changing teams is quick.
        plots = {each: calibration_of(record) for each, record in records.items()}
        surest = records[forecaster].calibration_rows[-1]
        said, happened = surest["belief"], surest["share"]
        place = (
            tr("That dot is on the dashes, so the team is **well calibrated**.")
            if abs(said - happened) < 0.01
            else tr("That dot is below the dashes, so the team is **too sure**.")
            if happened < said
            else tr("That dot is above the dashes, so the team is **too timid**.")
        )
        return (
            plots[forecaster],
            course.prose(
                tr(
                    """
            These games use the rulebook’s random dice. Go across for what the team said, and up for
            how often it came true. The tiny lines are margins. At the last dot it said **{said}**, and was right
            **{happened}** of the time. {place}
            """,
                    said=percent(said),
                    happened=percent(happened),
                    place=place,
                )
            ),
        )

    course.predict(
        "luck-calibration",
        tr(
            "Thousands of games can test a percentage. One team ignores my unchosen dice. When it is more than **90%** sure of a card, how often is it right?"
        ),
        {
            tr("More than 9 times in 10"): (
                tr(
                    "That is what the team thinks! Look at its record, and then try the other teams."
                ),
                "smug",
            ),
            tr("About 8 times in 10"): (
                tr("Yes! It is good, but not as good as it thinks. Now try the other teams."),
                "delighted",
            ),
            tr("About half the time"): tr(
                "It is not that bad. Look at its record, and then try the other teams."
            ),
        },
        then=show_calibration,
        forecaster=course.choice(tr("The team that"), forecasters),
    )


@app.cell
def _(course):
    course.ask("too-sure")


@app.cell(hide_code=True)
def _(course, tr):
    course.say(
        tr(
            "We judge weather forecasters in just the same way. We go by their whole record, and never by one wet picnic."
        )
    )


@app.cell
def _(course):
    course.ask("rain-forecast")


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(tr("### If you like Python"))


@app.cell(hide_code=True)
def _(course, tr):
    course.say(tr("Can you teach the computer my quick way to measure luck, one point at a time?"))


@app.function
def luck(risks, score):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(7, luck)


@app.cell
def _(course):
    course.onward("07_skill_or_luck")


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
