# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="7. Skill or luck")


@app.cell(hide_code=True)
def _():
    from math import sqrt
    from random import Random

    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, note, percent, signed
    from nase_edu.figures.replays import (
        calibration_of,
        contests,
        record_of,
        replays,
        review_of,
        risks,
        score_gaps,
    )
    from nase_edu.model import Inspector, position_at, team_belief
    from nase_edu.rules import Round, Turn

    return (
        CREDIT,
        Inspector,
        Random,
        Round,
        Turn,
        calibration_of,
        contests,
        course,
        mo,
        nase,
        note,
        percent,
        position_at,
        record_of,
        replays,
        review_of,
        risks,
        score_gaps,
        signed,
        sqrt,
        team_belief,
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    # 7. Skill or luck

    *The story so far: from the clues and the unchosen dice, you can work out each card’s chance of being the target. Every chance in this lesson’s games is for the usual Inspector, who draws from a hat of tickets, at sharpness 4.*

    Two teams play the same round. One of them is cheering, and the other is not. **Which team played better?**
    """)


@app.cell(hide_code=True)
def _(Inspector, Round, Turn, nase, team_belief):
    deck = nase.load_deck()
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
def _(
    Random,
    belief_in,
    course,
    deck,
    last_turn,
    percent,
    position_at,
    replays,
):
    def show_replays(again):
        belief = belief_in(last_turn)
        targets = Random(1 + again).choices(list(belief), list(belief.values()), k=100)
        moves = {"Ana: spoon out": "spoon", "Bo: sandwich out": "sandwich"}
        return (
            replays({team: [target != card for target in targets] for team, card in moves.items()}),
            course.prose(f"""
            Each square is a game with the very same cards, dice and clues. The target is the spoon
            in about **{percent(belief["spoon"])}** of such games. The real one just happened to be
            among them.
            """),
        )

    course.predict(
        "luck-replay",
        """
        The clues were **meat**, **tooth**, **bread**, and now **hand**. Ana’s team eliminates the spoon.
        Oh no: it was the target! Bo’s team eliminates the sandwich, and scores.

        Imagine 100 games that all look just like this one. Whose move is safe more often?
        """,
        {
            "Ana’s": "Yes, by a long way, although it lost this time.",
            "Bo’s": "It worked this time. But you know how it ended, and the teams did not. Replay it.",
            "About the same": "There were two cards, but meat, tooth and bread had not left them level. Replay it.",
        },
        setting=course.scene(position_at(deck, last_turn), "hand"),
        then=show_replays,
        again=course.button("Replay 100 more"),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    A move’s **risk** is the chance that the card you eliminate is the target, going by all that you could know *at the time*.
    """)


@app.cell
def _(course):
    course.ask("risk-of-a-move")


@app.cell
def _(course):
    course.ask("good-move-lost")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What did that move cost?

    Even the safest card has some risk, and that is nobody’s fault. Any risk that you take beyond it is the **cost** of your move.
    """)


@app.cell(hide_code=True)
def _(belief_in, course, deck, first_turn, percent, position_at, risks):
    def show_cost(card):
        belief = belief_in(first_turn)
        risk, least = round(belief[card], 2), round(min(belief.values()), 2)
        return (
            risks(deck, belief, card),
            course.prose(
                f"Eliminating the {card} costs {percent(risk)} − {percent(least)} = **{percent(risk - least)}**. We do not need to know how it turned out."
            ),
        )

    music = "With the guitar as target, the Inspector would very likely have placed the **music**."
    course.predict(
        "luck-cost",
        "A new round, and your move. The clue is the **bell**. Which card costs nothing to eliminate?",
        {
            "baseball": f"Close! The bell does not fit it. But one card is safer still. {music}",
            "bee": f"That is the second favourite. Look at the unchosen dice. {music}",
            "boot": f"The bell does not fit it, but nor does any other die. Two cards are safer. {music}",
            "telephone": f"That is the favourite, and so the riskiest move. {music}",
            "guitar": f"Yes! {music}",
        },
        setting=course.scene(position_at(deck, first_turn), "bell"),
        then=show_cost,
        card=course.choice("Eliminate", first_turn.cards, "boot"),
    )


@app.cell
def _(course):
    course.ask("cost-of-a-move")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Luck is what is left over

    A move with a risk of 30% scores its point 7 times in 10. So, on average, it is **worth** 0.7 points.

    But nobody ever scores 0.7. If the card is safe you get 1, which is 0.3 more than the move was worth. If it is the target you get 0, which is 0.7 less. That difference is your **luck**: +0.3, or −0.7.
    """)


@app.cell
def _(course):
    course.ask("luck-in-a-round")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    So any score has three parts: what the dice **offered** (the worth of the safest moves), minus what your choices **cost**, plus **luck**. Let’s split the scores of some computer teams.
    """)


@app.cell(hide_code=True)
def _(course, record_of, review_of, signed):
    teams = {
        "Guesses": "random",
        "Takes clues at face value": "face-value",
        "Reads all the dice": "all-dice",
    }

    def show_luck(team, games):
        record = record_of(team, games)
        offered, cost, lucky = record.review["mean"]
        return (
            review_of(record),
            course.prose(f"""
            Offered {offered:.2f}, cost {cost:.2f}, luck **{signed(lucky)}**: a score of
            {record.mean:.2f}. Play more games. The luck melts away, but the cost stays. A thin line
            shows how far off an average might still be.
            """),
        )

    course.predict(
        "luck-long-run",
        "One team guesses, and another reads all the dice. Over thousands of games, which has more luck, on average?",
        {
            "The guessers": "They get away with more wild moves. They also get caught more, and it cancels out.",
            "The careful team": "It scores more, but it earns those points. Good and bad luck cancel out for both.",
            "Neither": "Right. Good and bad luck cancel out, however you play.",
        },
        then=show_luck,
        team=course.choice("The team that", teams),
        games=course.slider("Games", [1, 3, 10, 100, 1000, 3000], name="{:,}".format),
    )


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    Now look at a very short run, with a lot of people playing.
    """)


@app.cell
def _(course):
    course.ask("lucky-guessers")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Can you trust a percentage?

    One game cannot prove “90% sure” right or wrong. Thousands can. Collect all the times that a team said 90%, and see whether about 9 in 10 came true. If that works for every percentage, the team is **well calibrated**.
    """)


@app.cell(hide_code=True)
def _(calibration_of, course, percent, record_of):
    forecasters = {
        "Takes clues at face value": ("face-value", None),
        "Reads all the dice": ("all-dice", None),
        "Underrates the Inspector": ("all-dice", 2),
    }

    def show_calibration(forecaster):
        team, assumed_sharpness = forecaster
        record = record_of(team, 2000, assumed_sharpness)
        said, happened = record.calibration.select("belief", "share").row(-1)
        return (
            calibration_of(record),
            course.prose(f"""
            Each dot is a pile of similar beliefs. Go across for what the team said, and up for how
            often it came true. For the last dot, it said **{percent(said)}**, and was right
            **{percent(happened)}** of the time.

            Dots that lie flatter than the dashes mean “too sure”. Steeper means “too timid”.
            """),
        )

    course.predict(
        "luck-calibration",
        "A team takes clues at face value, and ignores the unchosen dice. When it is more than **90%** sure of a card, how often is it right?",
        {
            "More than 9 times in 10": "So it thinks! Look at its record, then try the other teams.",
            "About 8 times in 10": "Yes. It is good, but not as good as it thinks. Now try the other teams.",
            "About half the time": "It is not that bad. Look at its record, then try the other teams.",
        },
        then=show_calibration,
        forecaster=course.choice("The team that", forecasters),
    )


@app.cell
def _(course):
    course.ask("too-sure")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## How many games prove it?

    Ana’s team reads all the dice. Bo’s team never sees the unchosen ones. They play the same deals, and we note the **gap** between their scores.
    """)


@app.cell
def _(sqrt):
    def margin(swing, games):
        return 2 * swing / sqrt(games)

    return (margin,)


@app.cell(hide_code=True)
def _(contests, course, margin, percent, score_gaps):
    def show_contests(games):
        gaps = score_gaps("all-dice", "chosen-only")
        averages = gaps[: 20 * games].reshape(20, games).mean(axis=1)
        swing = round(gaps.std(), 1)
        off = margin(swing, games)
        return (
            contests(averages, off),
            course.prose(f"""
            Each dot is one whole contest. Luck **swings** a single game’s gap by about {swing}
            points, but an average swings less. The line through a dot is its **margin**, or how
            far off it could easily be:

            2 × swing ÷ √games = 2 × {swing} ÷ √{games} = **{off:.2f}** points.

            A contest proves who is better only if its line is clear of the tie. Here,
            **{sum(averages > off)} of 20** prove that it is Ana. Drag until they all do.

            Over {len(gaps):,} games, Ana is {gaps.mean():.1f} points a game better. But she wins only
            {percent((gaps > 0).mean())} of single games.
            """),
        )

    course.predict(
        "luck-contest",
        "Ana’s team really is the better one. If they play just **one game**, how often does it score more than Bo’s?",
        {
            "About 2 times in 3": "Yes. The rest are ties, or wins for Bo. One game proves very little.",
            "About 9 times in 10": "Much less: there are many ties, and wins for Bo. One game proves very little.",
            "Every time": "Far from it: there are many ties, and wins for Bo. One game proves very little.",
        },
        then=show_contests,
        games=course.slider("Games in each contest", [1, 4, 9, 16, 25, 100, 400]),
    )


@app.cell
def _(course):
    course.ask("how-many-games")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## Away from the table

    Weather forecasters are judged in just this way: by their whole record, and never by one wet picnic.
    """)


@app.cell
def _(course):
    course.ask("rain-forecast")


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## If you like Python

    This part is optional. The course never needs it.
    """)


@app.function
def luck(risks, score):
    return ...  # your code here


@app.cell
def _(course):
    course.check_code(7, luck)


@app.cell(hide_code=True)
def _(mo):
    mo.md(r"""
    ## What you can do now

    - Judge a move by what could be known when it was made.
    - Split a score into what was offered, what it cost, and luck.
    - Read a calibration plot, and say how many games a comparison needs.

    All of this took one thing for granted: that you know how the Inspector chooses. What if you don’t?
    """)


@app.cell
def _(course):
    course.onward("07_skill_or_luck")


@app.cell(hide_code=True)
def _(CREDIT, course, note):
    course.show(note(CREDIT))


if __name__ == "__main__":
    app.run()
