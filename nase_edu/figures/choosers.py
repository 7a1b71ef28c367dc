"""Evidence that somebody chose: a speaker's word, a host's door, a test, an unknown Inspector."""

from collections.abc import Mapping, Sequence
from math import log
from random import Random

from markupsafe import Markup

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.charts.palette import COLOURS
from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import tag
from nase_edu.figures.svg import drawing
from nase_edu.games.referee import choose_clue
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Game, Round, deal_at_random, roll_at_random

CAR, GOAT = "1F697", "1F410"
_SHAPES = {"blue": COLOURS["blue"], "green": COLOURS["lime"]}
_ROW = "display:flex;gap:.5em;max-width:380px;margin:.8em auto;text-align:center;font-size:.9em"
_CELL = "aspect-ratio:1;border-radius:25%;display:grid;place-items:center;color:var(--nase-ink)"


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
    """The belief over sharpness as a hill, with a dashed line at the `truth`."""
    found = sharpness_belief(deck, rounds)
    ground, peak = 120, max(found.belief.max(), 2 * found.belief.mean())  # a flat start lies low

    def x(sharpness: float) -> str:
        return f"{12 + 306 * log(sharpness) / log(found.grid[-1]):.1f}"

    outline = "".join(
        f"L{x(sharpness)} {ground - 100 * belief / peak:.1f}"
        for sharpness, belief in zip(found.grid, found.belief, strict=True)
    )
    shape = f"M{x(1)} {ground}{outline}V{ground}z"
    parts = [tag("path", d=shape, fill=COLOURS["pale-blue"], stroke="#666")]
    parts += [tag("text", each, x=x(each), y=ground + 14) for each in (1, 2, 4, 10, 20, 50, 100)]
    parts.append(tag("text", "◂ sleepy", x=4, y=ground + 30, text_anchor="start"))
    parts.append(tag("text", "sharpness", x=165, y=ground + 30, font_weight=700))
    parts.append(tag("text", "sharp ▸", x=326, y=ground + 30, text_anchor="end"))
    if truth:
        dashes = {"stroke": "currentColor", "stroke_width": 2, "stroke_dasharray": "5 4"}
        parts.append(tag("path", d=f"M{x(truth)} 16V{ground}", **dashes))
        parts.append(tag("text", f"truth: {truth:g}", x=x(truth), y=11, font_weight=700))
    low, high = found.interval
    told = f"The sharpness is probably between {low:.1f} and {high:.1f}."
    told += f" In truth it is {truth:g}." if truth else ""
    hill = drawing(ground + 34, told, *parts)
    return tag("figure", tag("figcaption", f"Your belief after {found.clues} clues"), hill)


def shapes(names: Sequence[str]) -> Markup:
    """Things such as "blue circle", each with its name."""
    things = []
    for name in names:
        colour, shape = name.split()
        look = f"width:64px;height:64px;margin:auto;background:{_SHAPES[colour]}"
        drawn = tag("div", style=look + ";border-radius:50%" * (shape == "circle"))
        things.append(tag("div", drawn, name, style="flex:1"))
    return tag("div", *things, style=_ROW)


def stage(doors: int, left_shut: int) -> Markup:
    """You hold door 1. The host has left one more door shut, and the rest show goats."""
    arch = (
        "aspect-ratio:3/4;border:4px solid var(--nase-wood);border-radius:40% 40% 0 0;font-size:2em"
    )
    goat, drawn = tag("img", src=data_uri(GOAT), alt="", style="margin:0;width:100%"), []
    for door in range(1, doors + 1):
        told = {1: "your pick", left_shut: "left shut"}.get(door)
        inside, shade = ("?", COLOURS["pale-orange"]) if told else (goat, COLOURS["cream"])
        frame = tag("div", inside, style=f"{_CELL};{arch};background:{shade}")
        drawn.append(tag("div", tag("b", f"door {door}"), frame, told or "a goat", style="flex:1"))
    return tag("div", *drawn, style=_ROW)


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
            shade = COLOURS["pale-orange" if hidden else "cream"]
            look = f"{_CELL};background:{shade};font-weight:700"
            shown = door if hidden else tag("img", src=data_uri(CAR), alt="", style="margin:0")
            cells.append(tag("span", shown, style=look + ("" if matches else ";opacity:.14")))
        told = tag("b", f"{len(doors)} shows" if seen is None else f"{kept} of {len(doors)} match")
        row = f"display:grid;grid-template-columns:repeat({len(doors)},minmax(0,1fr));gap:2px"
        heading = "display:flex;justify-content:space-between;margin-top:.3em;font-size:.9em"
        rows.append(tag("div", tag("span", f"Car behind door {car}"), told, style=heading))
        rows.append(tag("div", *cells, style=f"{row};font-size:.85em", aria_hidden="true"))
    return tag("figure", tag("figcaption", title), *rows)


def patients(ill: int, well: int, caught: int, alarmed: int) -> Markup:
    """A diamond for each ill person and a circle for each well one. Negatives are pale."""
    across, step = 25, 13
    people = [(True, n < caught) for n in range(ill)] + [(False, n < alarmed) for n in range(well)]
    icons = []
    for number, (is_ill, positive) in enumerate(people):
        x, y = (step * (place + 0.5) for place in reversed(divmod(number, across)))
        look = {"opacity": not positive and 0.35}
        if is_ill:
            diamond = f"M{x} {y - 7}l7 7-7 7-7-7z"
            icons.append(tag("path", d=diamond, fill=COLOURS["amber"], **look))
        else:
            icons.append(tag("circle", cx=x, cy=y, r=5.5, fill=COLOURS["pale-blue"], **look))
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
