"""The Inspector's hat: upturned and heaped with tickets, and the tickets pulled from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.art import data_uri
from nase_edu.figures.pieces import chip, join, note, tag
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr, tr_n
from nase_edu.support.words import count

MOST_DRAWN = 100  # a fuller hat is drawn to scale
IN_A_ROW = 5  # at least
TICKET_EDGE = 7  # in a pile, in pixels, until the piles must shrink to fit
TALLEST_PILE = 70

# The tickets stand between the back of the bowler and its front.
_BACK = Markup(
    '<path class="nase-brim" d="M3 17C20 0 180 0 197 17L160 40H40z"/>'
    '<ellipse class="nase-lining" cx="100" cy="21" rx="70" ry="12"/>'
)
_FRONT = Markup(
    '<path class="nase-crown" d="M32 32C28 86 62 107 100 107s72-21 68-75z"/>'
    '<path class="nase-shine" d="M52 74q7 13 21 18"/>'
    '<path class="nase-spare" d="M128 52l4 28 19-4-4-28z"/>'
    '<path class="nase-ribbon" d="M32 32v17q68 21 136 0V32z"/>'
    '<path class="nase-brim" d="M3 17q12 4 27 5c25 13 115 13 140 0q15-1 27-5c3 15-14 20-29 21'
    '-38 11-98 11-136 0C17 37 0 32 3 17z"/>'
)


@checked
def raffle(deck: Deck, tickets: Mapping[str, float], title: object, clue: str = "") -> Markup:
    """His hat, with each die's tickets to be counted. Those of the `clue` are gold."""
    in_all = float(sum(tickets.values()))
    counts = [
        tag("li", chip(deck, name), tag("b", count(float(held))), class_=_gold(name, clue))
        for name, held in tickets.items()
    ]
    total = tr_n("{n} ticket in all", "{n} tickets in all", in_all, n=count(in_all))
    return tag(
        "figure",
        tag("figcaption", title),
        _hat(deck, tickets, clue),
        tag("ul", *counts, class_="nase-held"),
        tag("p", total),
        note(tr("The heap shows each die’s share of them.")) if in_all > MOST_DRAWN else None,
        class_="nase-raffle",
    )


@checked
def pulls(
    deck: Deck, tickets: Mapping[str, float], pulled: Sequence[str], tap: str, clue: str = ""
) -> Markup:
    """His hat, the last ticket `pulled` from it, and a pile for each die.

    As the `picture` of a `Moment`, a tap on the hat counts as a `tap` of this name, if any.
    """
    last = _tickets(deck, pulled[-1], 1, clue) if pulled else None
    hat = tag(
        "button",
        _hat(deck, tickets, clue),
        last and tag("span", last, class_="nase-pulled", data_sound="ticket", aria_hidden="true"),
        type="button",
        disabled=not tap,
        aria_label=tap or tr("The hat"),
        data_tap=tap or None,
        data_repeat=True,
        data_key="hat",
    )
    tally = Counter(pulled)
    edge = min(TICKET_EDGE, TALLEST_PILE / max(tally.values(), default=1))
    piles = [
        tag(
            "li",
            tag("b", count(tally[name])),
            tag("i", style=f"height:{tally[name] * edge:.1f}px"),
            chip(deck, name),
            class_=_gold(name, clue),
            data_latest=name in pulled[-1:],
        )
        for name in tickets
    ]
    tallied = tag("ul", *piles, class_="nase-tally", aria_label=tr("The tickets pulled so far"))
    return tag("figure", hat, tallied, class_="nase-pulls", data_pulled=len(pulled))


def _hat(deck: Deck, tickets: Mapping[str, float], clue: str) -> Markup:
    scale = MOST_DRAWN / max(MOST_DRAWN, sum(tickets.values()))
    drawn = {name: round(held * scale) for name, held in tickets.items()}
    across = max(IN_A_ROW, ceil(sqrt(sum(drawn.values()))))
    # The heap fills from the bottom, and the clue's tickets are easiest to count on top.
    names = sorted(drawn, key=lambda name: name == clue)
    heap = join(_tickets(deck, name, drawn[name], clue) for name in names if drawn[name])
    return tag(
        "span",
        tag("span", heap, class_="nase-heap", style=f"--across:{across}"),
        *(tag("svg", layer, viewBox="0 0 200 110") for layer in (_BACK, _FRONT)),
        class_="nase-hat",
        aria_hidden="true",
    )


def _tickets(deck: Deck, name: str, number: int, clue: str) -> Markup:
    """A die with no picture shows its first letters, as it does on the table."""
    art = name in deck.art and f'--art:url("{data_uri(deck.art[name])}")'
    ticket = tag("i", None if art else deck.label(name)[:2])
    return tag("span", ticket * number, class_=f"nase-tickets {_gold(name, clue) or ''}", style=art)


def _gold(name: str, clue: str) -> str | None:
    return "nase-marked" if name == clue else None
