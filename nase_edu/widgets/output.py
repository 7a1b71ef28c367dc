"""Turns what a lesson's function returns into HTML."""

import json
import sys

from markupsafe import Markup

from nase_edu.inference import Position
from nase_edu.inspectors import Array
from nase_edu.view.art import art_for
from nase_edu.view.pieces import figures, grid, join, tag
from nase_edu.view.table import position_view

MOST_ROWS = 60


def to_html(shown: object) -> Markup:
    """A tuple goes one under another, and a list side by side. A string is plain text."""
    if shown is None or isinstance(shown, Markup):
        return shown or Markup()
    if isinstance(shown, tuple):
        return join(map(to_html, shown))
    if isinstance(shown, list):
        return figures(*map(to_html, shown))
    # Both are slow to import, and whoever made a chart or a frame has done so already.
    package = type(shown).__module__.partition(".")[0]
    if package == "altair":
        from nase_edu.charts.theme import to_svg

        return to_svg(shown)  # type: ignore[arg-type]
    if package == "polars" and isinstance(shown, sys.modules["polars"].DataFrame):
        rows = [list(map(_cell, row)) for row in shown.head(MOST_ROWS).rows()]
        more = f"The first {MOST_ROWS} of {shown.height} rows" if shown.height > MOST_ROWS else ""
        return grid(shown.columns, rows, more)
    return tag("p", str(shown))


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return f"{value:z.3f}" if isinstance(value, float) else "" if value is None else str(value)


def scene(
    position: Position,
    clue: str | None = None,
    belief: Array | None = None,
    *,
    covered: bool = False,
    secret: str | None = None,
    notes: list[str] | None = None,
    pick_card: str | None = None,
    pick_die: str | None = None,
) -> Markup:
    """A turn on the table. `notes` go under the dice, and `secret` marks the Inspector's card.

    `pick_card` or `pick_die` names a choice or a button. A click then sets that choice to the
    card or symbol, or presses that button.
    """
    view = position_view(position, clue, belief, covered)
    for card in view["cards"]:
        card["state"] = "secret" if card["name"] == secret else card["state"]
    for die, note in zip(view["roll"]["dice"], notes or [], strict=False):
        die["note"] = note
    view["pick"] = "card" if pick_card else "die" if pick_die else None
    showing = [die["symbol"] for die in view["roll"]["dice"] if die["symbol"]]
    art = art_for(position.deck, [*position.cards, *showing])
    data = {"view": view, "art": art, "control": pick_card or pick_die}
    return tag("div", data_scene=json.dumps(data))
