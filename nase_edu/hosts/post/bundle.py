"""The one script and the one style sheet that all the pages share."""

import re
from pathlib import Path

from markupsafe import Markup

from nase_edu.charts.palette import (
    COLOURS,
    SOURCE_COLOUR_NAMES,
    SOURCE_COLOURS,
    SOURCE_NAMES,
    TEAM_COLOURS,
    account_colour,
)
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.cast import portraits
from nase_edu.figures.table.live_table import ASK
from nase_edu.figures.web import bundled, started
from nase_edu.support.language import tr

WEB = Path(__file__).parent / "web"
DARK = re.compile(r"@media ?\(prefers-color-scheme: ?dark\)\{:root(\{[^}]*\})\}")
# An embed's address may overrule the reader's device.
DARK_UNLESS_ASKED = (
    r"@media (prefers-color-scheme:dark){:root:not([data-colours=light])\1}"
    r":root[data-colours=dark]\1"
)


def script() -> Markup:
    doubt_left = Span(0, "grey", kind="faint")
    empty = [bar("", doubt_left, Span(0, SOURCE_COLOUR_NAMES[source])) for source in SOURCE_NAMES]
    sources = {source: tr(name) for source, name in SOURCE_NAMES.items()}
    bars = bar_chart(list(sources.values()), empty)
    look = {"portraits": portraits(), "sources": sources, "bars": bars, "ask": tr(ASK)}
    return Markup(started("post.js", "begin", look))


def style() -> Markup:
    """A class named for a source of bits or for a team has the colour that it has in a chart."""
    account = {part: account_colour(part, 1) for part in ("par", "luck", "score")}
    account |= {"mistakes": account_colour("mistakes", -1), "bad-luck": account_colour("luck", -1)}
    colours = SOURCE_COLOURS | TEAM_COLOURS | {part: COLOURS[it] for part, it in account.items()}
    rules = "".join(f".{name} {{ --colour: {colour}; }}\n" for name, colour in colours.items())
    return Markup(DARK.sub(DARK_UNLESS_ASKED, str(bundled("post.css"))) + rules)
