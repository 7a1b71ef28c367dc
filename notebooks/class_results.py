# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="Class results")


@app.cell(hide_code=True)
def _():
    import altair as alt
    import marimo as mo
    import polars as pl

    from nase_edu import course
    from nase_edu.charts.palette import BLUE, GREY, INK, ORANGE, PURPLE
    from nase_edu.charts.theme import base, colours, framed
    from nase_edu.course import CREDIT, current_learner, note, tag, tr

    from nase_course.class_results import (
        before_and_after,
        check_names,
        choice_label,
        in_words,
        results_to_open,
        results_upload,
        with_interval,
    )
    from nase_course.pictures.axes import TWO_LINES, wrapped

    return (
        BLUE,
        CREDIT,
        GREY,
        INK,
        ORANGE,
        PURPLE,
        TWO_LINES,
        alt,
        base,
        before_and_after,
        check_names,
        choice_label,
        colours,
        course,
        current_learner,
        framed,
        in_words,
        mo,
        note,
        pl,
        results_to_open,
        results_upload,
        tag,
        tr,
        with_interval,
        wrapped,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    # Class results

    Your class’s votes, as data. Load the results file that `nase class` downloads. Until you do, you see a made-up class: no real pupils voted in it. In marimo’s editor and in Jupyter, the classes on this computer are listed too.
    """)
    )
    return


@app.cell
def _(GREY, ORANGE, PURPLE, alt, base, choice_label, colours, framed, pl, tr):
    def turn_by_turn(votes):
        """The votes of each turn, beside the model's chances."""
        cards = (
            votes.filter(kind="round")
            .group_by("step", "question", "ballot", "choice", maintain_order=True)
            .agg(pl.sum("votes"), pl.first("chance"))
            .with_columns(
                share=pl.col("votes") / pl.sum("votes").over("step", "question", "ballot")
            )
        )
        return [turn_chart(turn) for turn in cards.partition_by("step", "question")]

    def turn_chart(turn):
        first, second, chance = tr("vote 1"), tr("vote 2"), tr("chance of secret card")
        turn = turn.with_columns(choice=pl.Series(list(map(choice_label, turn["choice"]))))
        voted = turn.select(
            "choice", "share", what=pl.col("ballot").cast(str).replace({"1": first, "2": second})
        )
        model = turn.select("choice", share="chance", what=pl.lit(chance)).unique()
        palette = {first: GREY, second: PURPLE, chance: ORANGE}
        bars = (
            base(pl.concat([voted, model]).to_dicts())
            .mark_bar()
            .encode(
                x=alt.X(
                    "share:Q",
                    title=None,
                    scale={"domain": [0, 1]},
                    axis={"format": "%", "tickCount": 2},
                ),
                y=alt.Y("choice:N", title=None, sort=None),
                yOffset=alt.YOffset("what:N", sort=list(palette)),
                color=alt.Color("what:N", scale=colours(palette), title=None),
            )
        )
        told = tr("Votes to eliminate each card, and its chance of being the secret card.")
        return framed(bars, turn["question"][0], told, height=32 * model.height)

    return turn_by_turn, turn_chart


@app.cell
def _(GREY, PURPLE, alt, base, colours, framed, pl, tr, wrapped):
    def shift(votes):
        """Where there was a second vote: did more choose a best answer?"""
        first, second = tr("vote 1"), tr("vote 2")
        shares = (
            votes.filter(pl.max("ballot").over("step", "question") == 2)
            .group_by("step", "question", "ballot", maintain_order=True)
            .agg(share=pl.col("votes").filter("best").sum() / pl.sum("votes"))
            .with_columns(vote=pl.col("ballot").cast(str).replace({"1": first, "2": second}))
        )
        palette = {first: GREY, second: PURPLE}
        bars = (
            base(shares.to_dicts())
            .mark_bar()
            .encode(
                x=alt.X(
                    "share:Q",
                    title=None,
                    scale={"domain": [0, 1]},
                    axis={"format": "%", "tickCount": 2},
                ),
                y=alt.Y("label:N", title=None, sort=None, axis=wrapped(28)),
                yOffset=alt.YOffset("vote:N", sort=list(palette)),
                color=alt.Color("vote:N", scale=colours(palette), title=None),
            )
            .transform_calculate(label="datum.step + '. ' + datum.question")
        )
        told = tr("The share of votes for the best answer, before and after talking.")
        return shares.height and framed(
            bars, tr("Votes for the best answer"), told, 18 * shares.height
        )

    return (shift,)


@app.cell
def _(BLUE, INK, ORANGE, alt, base, colours, framed, pl, tr, with_interval):
    def experiment(votes):
        """The intervals take the votes as independent, which one pupil's are not quite."""
        covered, seen = tr("covered", context="dice"), tr("seen", context="dice")
        halves = (
            votes.filter(kind="experiment")
            .group_by("dice", "step", "question")
            .agg(
                pl.sum("votes"),
                pl.col("chance").filter("best").first(),
                right=pl.col("votes").filter("best").sum(),
            )
            .group_by("dice")
            .agg(pl.sum("right", "votes"), model=pl.col("chance").dot("votes") / pl.sum("votes"))
            .sort("dice")
            .with_columns(pl.col("dice").replace({"covered": covered, "seen": seen}))
        )
        rows = [with_interval(half) for half in halves.filter(pl.col("votes") > 0).to_dicts()]
        chart = base(rows).encode(y=alt.Y("dice:N", title=None, sort=None))
        share = alt.X(
            "share:Q", title=None, scale={"domain": [0, 1]}, axis={"format": "%", "tickCount": 2}
        )
        colour = alt.Color("dice:N", scale=colours({covered: BLUE, seen: ORANGE}), legend=None)
        layers = (
            chart.mark_bar().encode(x=share, color=colour)
            + chart.mark_rule(strokeWidth=2).encode(x="low:Q", x2="high:Q")
            + chart.mark_point(shape="diamond", size=90, stroke=INK, opacity=1).encode(x="model:Q")
        )
        columns = {
            "dice": tr("dice"),
            "right": tr("right", context="number of right votes"),
            "votes": tr("votes"),
            "low": tr("low"),
            "high": tr("high"),
            "model": tr("model"),
        }
        told = tr("Votes for the secret card, with the dice covered and seen.")
        return rows and (
            framed(
                layers,
                tr("Votes for the secret card"),
                told,
                80,
                tr("Line: 95% interval. ◇ the model"),
            ),
            pl.DataFrame(rows).select(*columns).rename(columns),
            tr("A small class can come out the other way, just by chance."),
        )

    return (experiment,)


@app.cell
def _(PURPLE, TWO_LINES, alt, base, framed, pl, tr, wrapped):
    def mistakes(votes):
        """Some are offered more often than others, so divide by the votes where each was."""
        made = (
            votes.filter(ballot=1)
            .with_columns(asked=pl.sum("votes").over("step", "question"))
            .drop_nulls("mistake")
            .group_by("mistake", "step", "question")
            .agg(pl.sum("votes"), pl.first("asked"))
            .group_by("mistake")
            .agg(share=pl.sum("votes") / pl.sum("asked"))
            .sort("share", "mistake", descending=True)
        )
        bars = (
            base(made.to_dicts())
            .mark_bar(color=PURPLE)
            .encode(
                x=alt.X("share:Q", title=None, axis={"format": "%", "tickCount": 3}),
                y=alt.Y("mistake:N", title=None, sort=None, axis=wrapped(36)),
            )
        )
        told = tr("How often each mistake was chosen where it was offered.")
        return made.height and framed(
            bars, tr("Mistakes, where offered"), told, TWO_LINES * made.height
        )

    return (mistakes,)


@app.cell
def _(
    GREY, PURPLE, alt, base, before_and_after, check_names, colours, course, framed, pl, tr, wrapped
):
    def checks(votes):
        """By skill. The latest check of each kind counts."""
        rows, remarks = before_and_after(votes)
        shown = (check_chart(rows), *remarks) if rows else ()
        return (*shown, *older_checks(votes)) or []

    def check_chart(rows):
        palette = dict(zip(check_names().values(), [GREY, PURPLE], strict=True))
        chart = base(rows).encode(
            y=alt.Y("skill:N", title=None, sort=None, axis=wrapped(28)),
            yOffset=alt.YOffset("check:N", sort=list(palette)),
        )
        share = alt.X(
            "share:Q", title=None, scale={"domain": [0, 1]}, axis={"format": "%", "tickCount": 2}
        )
        colour = alt.Color("check:N", scale=colours(palette), title=None)
        bars = chart.mark_bar().encode(x=share, color=colour)
        lines = chart.mark_rule(strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
        told = " ".join(tr("{skill}, {check}: {right} of {answers} right.", **r) for r in rows)
        title, height = tr("Right answers, before and after"), 17 * len(rows)
        return framed(bars + lines, title, told, height, tr("Line: 95% interval"))

    def older_checks(votes):
        """The questions of the older, shorter check have no code such as “A3”, and are kept apart."""
        questions = (
            votes.filter(pl.col("kind").is_in(["before", "after"]))
            .filter(~pl.col("question").str.contains(r"^[A-Z]\d"))
            .filter(pl.col("step") == pl.max("step").over("kind"))
            .group_by("kind", "question", maintain_order=True)
            .agg(right=pl.col("votes").filter("best").sum(), votes=pl.sum("votes"))
            .with_columns(pl.col("kind").replace(check_names()))
        )
        caption = tr("The older, shorter check. It cannot be compared with the ten-question forms.")
        header = [
            tr("Question"),
            tr("Check", context="before or after"),
            tr("Right", context="heading of a column"),
            tr("Votes"),
        ]
        rows = questions.select("question", "kind", "right", "votes").rows()
        totals = questions.group_by("kind", maintain_order=True).agg(pl.sum("right", "votes"))
        rows += [(tr("All questions"), *total) for total in totals.rows()]
        return [course.grid(header, rows, caption)] if rows else []

    return check_chart, checks, older_checks


@app.cell
def _(course, in_words, tag):
    def table(votes):
        """Every row, folded up by question."""
        parts = in_words(votes).partition_by("step", "question", as_dict=True, include_key=False)
        return tuple(
            tag(
                "details",
                tag("summary", f"{step}. {question}"),
                course.grid(part.columns, part.rows(), question),
            )
            for (step, question), part in parts.items()
        )

    return (table,)


@app.cell
def _(
    checks,
    course,
    current_learner,
    experiment,
    mistakes,
    results_to_open,
    results_upload,
    shift,
    table,
    tag,
    tr,
    turn_by_turn,
):
    views = {
        tr("Turn by turn"): turn_by_turn,
        tr("Did talking help?"): shift,
        tr("The experiment"): experiment,
        tr("Mistakes"): mistakes,
        tr("Before and after"): checks,
        tr("The table"): table,
    }
    own_computer = current_learner().sees_code  # the app may be open to pupils
    (_, sample), *past = results_to_open(with_past=own_computer).items()

    def results(loaded, view, stored=None):
        """Classes play different deals, so a file of several is shown class by class."""
        votes, warnings = (stored(), ()) if stored else loaded or (sample(), ())
        source = " " + tr("(from your file)") if loaded and not stored else ""
        parts = [tag("p", each, class_="nase-callout") for each in warnings]
        for one in votes.partition_by("class"):
            shown = view(one)
            empty = isinstance(shown, list | int) and not shown
            parts.append(tag("h3", one["class"][0], source))
            parts.append(tr("This class has no such votes.") if empty else shown)
        return tuple(parts) or tag("h3", tr("No votes yet"), source)

    sources = {tr("A file, or else the sample"): None} | dict(past)
    course.explore(
        results,
        **({"stored": course.choice(tr("Class"), sources)} if past else {}),
        loaded=results_upload(tr("Load a results file")),
        view=course.choice(tr("View", context="before a choice of charts"), views),
    )
    return


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Ask your own questions

    Each view is a few lines of polars and Altair. To change them, run `nase lessons FOLDER --open marimo`.

    The table has a row for each phone’s vote, each count of hands, and each choice that nobody made. So add up `votes`, and never count rows. `best` marks the right answer, a safest card, or the experiment’s secret card. `chance` is the model’s chance that a card is the secret card.
    """)
    )
    return


@app.cell(hide_code=True)
def _(
    check_chart,
    checks,
    course,
    experiment,
    mistakes,
    older_checks,
    shift,
    turn_by_turn,
    turn_chart,
):
    course.in_sight(
        turn_by_turn, turn_chart, shift, experiment, mistakes, checks, check_chart, older_checks
    )
    return


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))
    return


@app.cell
def _(course):
    course.onward("class_results")
    return


if __name__ == "__main__":
    app.run()
