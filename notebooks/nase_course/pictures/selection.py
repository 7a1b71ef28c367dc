"""Evidence that was picked: a speaker's word, a host's door, the drones that came back."""

from cmath import exp
from collections.abc import Mapping, Sequence
from itertools import product
from math import sqrt

from markupsafe import Markup

from nase_edu.charts.palette import COLOURS, RED
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import tag
from nase_edu.support.language import tr

CAR, GOAT = "1F697", "1F410"
_SHAPES = {"blue": COLOURS["blue"], "green": COLOURS["lime"]}
_ROW = "display:flex;gap:.5em;max-width:380px;margin:.8em auto;text-align:center;font-size:.9em"
_CELL = "aspect-ratio:1;border-radius:25%;display:grid;place-items:center;color:var(--nase-ink)"


def shapes(names: Mapping[str, str]) -> Markup:
    """Things such as "blue circle", each with what it is called."""
    things = []
    for thing, name in names.items():
        colour, shape = thing.split()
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
        told = {1: tr("your pick"), left_shut: tr("left shut")}.get(door)
        inside, shade = ("?", COLOURS["pale-orange"]) if told else (goat, COLOURS["cream"])
        frame = tag("div", inside, style=f"{_CELL};{arch};background:{shade}")
        drawn.append(
            tag(
                "div",
                tag("b", tr("door {door}", door=door)),
                frame,
                told or tr("a goat"),
                style="flex:1",
            )
        )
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
        told = tag(
            "b",
            tr("{shows} shows", shows=len(doors))
            if seen is None
            else tr("{kept} of {shows} match", kept=kept, shows=len(doors)),
        )
        row = f"display:grid;grid-template-columns:repeat({len(doors)},minmax(0,1fr));gap:2px"
        heading = "display:flex;justify-content:space-between;margin-top:.3em;font-size:.9em"
        rows.append(
            tag("div", tag("span", tr("Car behind door {car}", car=car)), told, style=heading)
        )
        rows.append(tag("div", *cells, style=f"{row};font-size:.85em", aria_hidden="true"))
    return tag("figure", tag("figcaption", title), *rows)


def drone(title: str, rotors: int, body: int) -> Markup:
    """A drone from above, with a dot for each hit that a whole fleet took."""

    def dents(number: int, x: int, y: int, spread: float) -> list[Markup]:
        # A sunflower's spiral spreads any number of dots evenly.
        spots = (spread * sqrt((n + 0.5) / number) * exp(2.4j * n) for n in range(number))
        return [
            tag("circle", cx=f"{x + at.real:.1f}", cy=f"{y + at.imag:.1f}", r=2.2, fill=RED)
            for at in spots
        ]

    shell = {"fill": COLOURS["cream"], "stroke": COLOURS["grey"], "stroke_width": 2}
    parts = [tag("path", d="M26 26 124 124M124 26 26 124", stroke=COLOURS["grey"], stroke_width=7)]
    parts += [tag("circle", cx=75, cy=75, r=32, **shell), *dents(body, 75, 75, 27)]
    for place, (x, y) in enumerate(product((26, 124), repeat=2)):
        blades = f"M{x - 19} {y}h38M{x} {y - 19}v38"
        parts.append(tag("circle", cx=x, cy=y, r=23, **shell))
        parts.append(tag("path", d=blades, stroke=COLOURS["pale-blue"], stroke_width=5))
        parts += dents(len(range(place, rotors, 4)), x, y, 18)
    told = tr("{body} hits on the body, {rotors} on the rotors", body=body, rotors=rotors)
    look = "display:block;width:100%;max-width:190px;margin:auto"
    picture = tag("svg", *parts, viewBox="0 0 150 150", aria_hidden="true", style=look)
    caption = tag("figcaption", title)
    return tag("figure", caption, picture, tag("p", told), style="text-align:center")
