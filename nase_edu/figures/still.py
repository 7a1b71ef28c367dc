"""Still pictures, for a saved notebook that has no kernel and may run no script."""

import json
import re
from collections.abc import Mapping
from html import unescape

from markupsafe import Markup

from nase_edu.figures.pieces import join, tag
from nase_edu.support import Json
from nase_edu.support.language import tr


def table_still(view: Json, art: Mapping[str, str]) -> Markup:
    """A view of the table, as rows of small pictures."""

    states = dict.fromkeys(["out", "safe"], tr("safe", context="stamp on a card"))
    states |= dict.fromkeys(["secret", "found", "lost"], tr("secret card"))

    def named(piece: Json, id: str | None, remark: object = None) -> Markup:
        picture = id in art and tag("img", src=art[str(id)], alt="", width=28)
        name = piece.get("called", id or tr("covered"))
        return tag("span", picture, name, remark and f" ({remark})", " ", class_="nase-chip")

    dice = (view.get("roll") or {}).get("dice", [])
    clue = [named(die, die["symbol"]) for die in dice if die["clue"]]
    others = [named(die, die["symbol"]) for die in dice if not die["clue"]]
    cards = [
        named(card, card["name"], states.get(card["state"], card.get("label")))
        for card in view["cards"]
    ]
    rows = {tr("Cards"): cards, tr("Clue"): clue, tr("Unchosen") if clue else tr("Rolled"): others}
    lines = (tag("p", f"{title}: ", *row) for title, row in rows.items() if row)
    return join([view.get("prompt") and tag("p", view["prompt"]), *lines])


def with_still_tables(html: str) -> Markup:
    """The same, with a still in place of each scene that a script would have drawn."""

    def drawn(place: re.Match[str]) -> str:
        scene = json.loads(unescape(place[1]))
        return table_still(scene["view"], scene["art"])

    return Markup(re.sub(r'<div data-scene="([^"]*)"></div>', drawn, html))
