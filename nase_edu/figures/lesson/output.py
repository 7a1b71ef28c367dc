"""Turns what a lesson's function returns into HTML."""

import json
import sys
from typing import Any

from markupsafe import Markup

from nase_edu.figures.art import art_for
from nase_edu.figures.pieces import figures, grid, join, tag
from nase_edu.figures.table.table import position_view
from nase_edu.model.inference import Position
from nase_edu.model.inspectors import Array
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr
from nase_edu.support.words import numeral

MOST_ROWS = 60


def to_html(shown: Any) -> Markup:
    """A tuple goes one under another, and a list side by side. A string is plain text."""
    if shown is None or isinstance(shown, Markup):
        return shown or Markup()
    if isinstance(shown, tuple):
        return join(map(to_html, shown))
    if isinstance(shown, list):
        return figures(*map(to_html, shown))
    if is_a(shown, "altair", "TopLevelMixin"):
        from nase_edu.charts.drawing import to_live

        return to_live(shown)
    if is_a(shown, "polars", "DataFrame"):
        rows = [list(map(_cell, row)) for row in shown.head(MOST_ROWS).rows()]
        more = tr("The first {some} of {rows} rows", some=MOST_ROWS, rows=shown.height)
        return grid(shown.columns, rows, more if shown.height > MOST_ROWS else "")
    if hasattr(shown, "_repr_html_") and not isinstance(shown, type):
        return Markup(shown._repr_html_())
    return tag("p", str(shown))


def is_a(shown: object, package: str, kind: str) -> bool:
    """Imports nothing: whoever made a chart or a frame has imported its slow package already."""
    return isinstance(shown, getattr(sys.modules.get(package), kind, ()))


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return (
        numeral(value, "z.3f") if isinstance(value, float) else "" if value is None else str(value)
    )


@checked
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
