"""Evidence that somebody chose: a speaker's word, a host's door, a test, an unknown Inspector."""

from collections.abc import Mapping, Sequence
from random import Random

from markupsafe import Markup

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.deck import Deck
from nase_edu.inference import position_at
from nase_edu.inspectors import Inspector
from nase_edu.referee import choose_clue
from nase_edu.rules import Game, Round, deal_at_random, roll_at_random
from nase_edu.view.art import data_uri
from nase_edu.view.pieces import tag

CAR = "1F697"
_COLOURS = {"blue": "#2f7fd1", "green": "#2fa84f"}
_CELL = "aspect-ratio:1;border-radius:25%;display:grid;place-items:center;color:#1d1d1d"


def watched_rounds(deck: Deck, inspector: Inspector, count: int, seed: int) -> list[Round]:
    """Rounds of four clues each. Fewer rounds are the start of more."""
    rng, rounds = Random(seed), []
    for _ in range(count):
        game = deal_at_random(Game(deck.box), rng)
        target = game.round.target
        while not game.round.over:
            game = roll_at_random(game, rng)
            game = game.place(choose_clue(position_at(deck, game.round), target, inspector, rng))
            game = game.eliminate(rng.choice([card for card in game.round.table if card != target]))
        rounds.append(game.round)
    return rounds


def sharpness_from(deck: Deck, rounds: Sequence[Round], truth: float | None) -> Markup:
    from nase_edu.charts.simulation import sharpness_chart  # Altair is slow to import
    from nase_edu.charts.theme import to_svg

    return to_svg(sharpness_chart(sharpness_belief(deck, rounds), truth))


def shapes(names: Sequence[str]) -> Markup:
    """Things such as "blue circle", each with its name."""
    things = []
    for name in names:
        colour, shape = name.split()
        look = f"width:64px;height:64px;margin:auto;background:{_COLOURS[colour]}"
        drawn = tag("div", style=look + ";border-radius:50%" * (shape == "circle"))
        things.append(tag("div", drawn, name, style="flex:1"))
    row = "display:flex;gap:.5em;max-width:380px;margin:.8em auto;text-align:center;font-size:.9em"
    return tag("div", *things, style=row)


def game_shows(left_shut: Mapping[int, Sequence[int]], seen: int | None, title: str) -> Markup:
    """A row of shows for each place of the car. A show is the door that the host left shut.

    You hold door 1. Given the door `seen` shut, with no car in sight, other shows fade.
    """
    rows = []
    for car, doors in left_shut.items():
        cells, kept = [], 0
        for door in doors:
            hidden = car in (1, door)
            matches = seen is None or (door == seen and hidden)
            kept += matches
            look = f"{_CELL};background:{'#f7c56c' if hidden else '#fffaf0'};font-weight:700"
            shown = door if hidden else tag("img", src=data_uri(CAR), alt="", style="margin:0")
            cells.append(tag("span", shown, style=look + ("" if matches else ";opacity:.14")))
        told = tag("b", f"{len(doors)} shows" if seen is None else f"{kept} of {len(doors)} match")
        row = f"display:grid;grid-template-columns:repeat({len(doors)},minmax(0,1fr));gap:2px"
        heading = "display:flex;justify-content:space-between;margin-top:.3em;font-size:.9em"
        rows.append(tag("div", tag("span", f"Car behind door {car}"), told, style=heading))
        rows.append(tag("div", *cells, style=f"{row};font-size:.85em", aria_hidden="true"))
    return tag("figure", tag("figcaption", title), *rows)


def patients(ill: int, well: int, caught: int, alarmed: int, fade: bool) -> Markup:
    """A diamond for each ill person and a circle for each well one. A + is a positive test."""
    across, step = 25, 13
    people = [(True, n < caught) for n in range(ill)] + [(False, n < alarmed) for n in range(well)]
    icons = []
    for number, (is_ill, positive) in enumerate(people):
        x, y = (step * (place + 0.5) for place in reversed(divmod(number, across)))
        look = {"opacity": fade and not positive and 0.15}
        if is_ill:
            diamond = f"M{x} {y - 7}l7 7-7 7-7-7z"
            icons.append(tag("path", d=diamond, fill="#f59a3c", **look))
        else:
            icons.append(tag("circle", cx=x, cy=y, r=5.5, fill="#7fb4ec", **look))
        if positive:
            icons.append(tag("path", d=f"M{x - 3} {y}h6m-3-3v6", stroke="#111", stroke_width=1.5))
    crowd = tag(
        "svg",
        *icons,
        viewBox=f"-1 -1 {across * step + 2} {-(-len(people) // across) * step + 2}",
        role="img",
        aria_label=f"Positive: {caught} of {ill} ill people, and {alarmed} of {well} well people.",
        style="display:block;width:100%;max-width:440px;margin:auto",
    )
    key = f"◆ {ill} ill · ● {well} well · + tested positive"
    return tag("figure", tag("figcaption", key, style="text-align:center"), crowd)
