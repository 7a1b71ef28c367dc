# /// script
# [tool.marimo.display]
# theme = "system"
# ///

import marimo

__generated_with = "0.26.1"
app = marimo.App(app_title="The laboratory")


@app.cell(hide_code=True)
def _():
    import marimo as mo

    import nase_edu as nase
    from nase_edu import course
    from nase_edu.course import CREDIT, current_learner, note, numeral, read_deck, tr
    from nase_edu.model import RULES, SHARPNESS, TEAMS

    from nase_course.laboratory import EXPERIMENTS, Bench, contest, with_stop
    from nase_course.pictures.simulation import entrant_label

    return (
        Bench,
        CREDIT,
        EXPERIMENTS,
        RULES,
        SHARPNESS,
        TEAMS,
        contest,
        course,
        current_learner,
        entrant_label,
        mo,
        nase,
        note,
        numeral,
        read_deck,
        tr,
        with_stop,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    # The laboratory

    Don’t take our word for it. Move a control, and the computer plays thousands of whole games under the real rules. Things to try, and who is who, are below the chart. To test a deck of your own, load its .csv or .xlsx file.
    """)
    )


@app.cell(hide_code=True)
def _(
    RULES,
    SHARPNESS,
    TEAMS,
    course,
    current_learner,
    entrant_label,
    nase,
    numeral,
    read_deck,
    tr,
    with_stop,
):
    flags = current_learner().flags  # those given to `nase`, such as --deck
    usual_deck = nase.load_deck(flags.get("deck"))
    sharpness_stops = [1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100]

    inspectors = course.choice(tr("Inspector"), RULES, flags.get("inspector"), entrant_label)
    teams = course.choice(tr("Team"), list(TEAMS), flags.get("team", "all-dice"), entrant_label)
    sharpnesses = course.slider(
        tr("Sharpness"),
        with_stop(sharpness_stops, flags.get("sharpness")),
        flags.get("sharpness", SHARPNESS),
        lambda sharpness: numeral(sharpness, "g"),
    )
    own_games = course.slider(tr("Games"), [30, 100, 300, 1000], 100, lambda n: numeral(n, ","))
    decks = course.upload(tr("Load a deck"), read_deck, ".csv", ".xlsx")
    return (
        decks,
        flags,
        inspectors,
        own_games,
        sharpness_stops,
        sharpnesses,
        teams,
        usual_deck,
    )


@app.cell(hide_code=True)
def _(
    Bench,
    EXPERIMENTS,
    RULES,
    course,
    decks,
    entrant_label,
    flags,
    inspectors,
    numeral,
    sharpness_stops,
    sharpnesses,
    teams,
    tr,
    usual_deck,
    with_stop,
):
    def experiment(run, deck, again, **settings):
        return run(Bench(deck=deck or usual_deck, seed=1 + again, **settings))

    course.explore(
        experiment,
        inspector=inspectors,
        team=teams,
        assume=course.choice(
            tr("The team assumes this Inspector"),
            {tr("the true one"): None} | {entrant_label(rule): rule for rule in RULES},
            flags.get("assume"),
        ),
        sharpness=sharpnesses,
        assume_sharpness=course.slider(
            tr("Assumed sharpness"),
            [None, *with_stop(sharpness_stops, flags.get("assume_sharpness"))],
            flags.get("assume_sharpness"),
            lambda sharpness: (
                numeral(sharpness, "g") if sharpness else tr("true", context="sharpness")
            ),
        ),
        deals=course.choice(
            tr("Deals"),
            {tr("random", context="deals"): "random", tr("fair", context="deals"): "fair"},
            flags.get("deals"),
        ),
        games=course.slider(
            tr("Games"),
            [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000],
            10_000,
            lambda n: numeral(n, ","),
        ),
        run=course.choice(
            tr("Show", context="before a choice of charts"),
            {tr(name): run for name, run in EXPERIMENTS.items()},
        ),
        again=course.button(tr("Deal new games")),
        deck=decks,
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    A **95% interval** says how far luck could have pushed a result: 19 times in 20, it holds the true long-run value. More games make it narrower. The deals stay the same until you ask for new ones, so every setting meets the same luck.

    ## Claims to test

    1. *Guessing earns half marks.* Show **Scores**, with the random team.
    2. *Watching the unchosen dice is worth about two points a game.* Show **Teams compared**. Is it still true at sharpness 1? At 100?
    3. *Taking clues at face value makes you too sure.* Show **Calibration**, with the face-value team.
    4. *A code is perfect, but only if you know it.* Choose the code Inspector. Then make the team assume the tickets Inspector.
    5. *Ten games prove very little.* Play 10, and deal new games a few times.

    ## Who is who

    | Inspector | How it chooses the clue |
    |:--|:--|
    | tickets | Draws from a hat. Each step of fit multiplies a symbol’s tickets by the sharpness. |
    | thoughtful | The same, but goes by how much better a symbol fits the target than any other card. |
    | code | Sorts the roll from A to Z, and places the first for card 1, the second for card 2… |

    | Team | How it reads the clue |
    |:--|:--|
    | random | It doesn’t. It guesses. |
    | face-value | Asks only how well the clue fits each card. |
    | chosen-only | Thinks about the hat, but the unchosen dice are covered. |
    | all-dice | Thinks about the hat, with all five dice in view. |

    Random deals are the rulebook’s. With fair deals, as at the table, a dealer who does not know the target keeps the most telling of twelve rolls.

    These are computer players. People do not choose quite like any of them.

    ## Your own team

    A team is a few lines of Python. It is given a `view`, and returns the card to eliminate. It can use `view.table` (the cards still face up), `view.clue`, `view.unchosen`, `view.earlier` (this round’s turns) and `view.fit(symbol, card)`.

    This one eliminates the card that the clue fits worst. Can you beat face-value? Can you catch all-dice?
    """)
    )


@app.function
def my_team(view):
    def suspicion(card):
        return view.fit(view.clue, card)

    return min(view.table, key=suspicion)


@app.cell(hide_code=True)
def _(course):
    course.in_sight(my_team)


@app.cell(hide_code=True)
def _(course, current_learner, tr):
    def how_to_edit():
        command = tr(
            "To change this code, run `nase lessons my-lessons --open marimo` in a terminal, and open `lab.py`."
        )
        return course.show(
            course.prose(
                tr("Change the code above, then run its cell and the one below.")
                if current_learner().sees_code
                else command
            )
        )

    how_to_edit()
    return (how_to_edit,)


@app.cell(hide_code=True)
def _(TEAMS, contest, course, decks, inspectors, own_games, sharpnesses, usual_deck):
    def enter_team(inspector, deck, **settings):
        entrants = {"yours": my_team} | {team: team for team in TEAMS}
        return contest(inspector, entrants, deck or usual_deck, **settings)

    course.explore(
        enter_team, inspector=inspectors, sharpness=sharpnesses, games=own_games, deck=decks
    )


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Your own Inspector

    An Inspector is given the `roll`, the `target` and the `table`. It returns five numbers: the tickets for each die. The all-dice team knows your rule, so it can crack any code that you invent. The other teams do not.

    This one always places a best fit. Can you do better for the face-value team?
    """)
    )


@app.function
def my_inspector(roll, target, table):
    fits = [table.fit(symbol, target) for symbol in roll]
    return [1 if fit == max(fits) else 0 for fit in fits]


@app.cell(hide_code=True)
def _(course):
    course.in_sight(my_inspector)


@app.cell(hide_code=True)
def _(how_to_edit):
    how_to_edit()


@app.cell(hide_code=True)
def _(RULES, contest, course, decks, entrant_label, own_games, sharpnesses, tr, usual_deck):
    def enter_inspector(team, deck, **settings):
        entrants = {"yours": my_inspector} | {rule: rule for rule in RULES}
        return contest(entrants, team, deck or usual_deck, **settings)

    # The chosen-only team would need minutes to read a function.
    _teams = course.choice(
        tr("Team"), ["random", "face-value", "all-dice"], "all-dice", entrant_label
    )
    course.explore(enter_inspector, team=_teams, sharpness=sharpnesses, games=own_games, deck=decks)


@app.cell(hide_code=True)
def _(mo, tr):
    mo.md(
        tr("""
    ## Bigger experiments

    The simulator also runs in a terminal, with as many games as you have time for:

    ```sh
    nase simulate --games 1000000 --team face-value
    ```
    """)
    )


@app.cell
def _(course):
    course.onward("lab")


@app.cell(hide_code=True)
def _(CREDIT, course, note, tr):
    course.show(note(tr(CREDIT)))


if __name__ == "__main__":
    app.run()
