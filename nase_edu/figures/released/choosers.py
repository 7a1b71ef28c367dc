"""An unknown Inspector's sharpness, and a crowd of patients."""

from collections.abc import Sequence
from math import log

from markupsafe import Markup

from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.charts.palette import COLOURS
from nase_edu.deck import Deck
from nase_edu.figures.pieces import tag
from nase_edu.figures.svg import drawing
from nase_edu.rules import Round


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
