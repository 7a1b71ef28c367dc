"""What goes into the Inspector's hat."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.pieces import chip, grid, tag
from nase_edu.rules import Picture, Symbol

MEANINGS = (
    "no link",
    "a stretch",
    "a fair link",
    "an obvious link",
    "the first thing you think of",
)
_ROW = "display:flex;flex-wrap:wrap;align-items:center;justify-content:center;gap:.4em .8em"


def fits(deck: Deck, card: Picture, roll: Sequence[Symbol]) -> Markup:
    """Each rolled symbol's fit to a card, best first, with the reason."""
    rows = [
        [chip(deck, symbol), fit, deck.reason(symbol, card) or MEANINGS[fit]]
        for fit, symbol in sorted(((deck.fit(each, card), each) for each in roll), reverse=True)
    ]
    return grid(["Die", "Fit", "Why"], rows, f"If the secret card is the {card}")


def rivals(deck: Deck, clue: Symbol, hiding: Mapping[Picture, Sequence[Symbol]]) -> Markup:
    """For each card, the covered faces that could take the clue's place."""
    rows = [
        [chip(deck, card), tag("span", *(chip(deck, face) for face in faces), style=_ROW)]
        for card, faces in hiding.items()
    ]
    header = ["Secret card", f"Fits it at least as well as the {clue}"]
    return grid(header, rows, "What might be under the covers")
