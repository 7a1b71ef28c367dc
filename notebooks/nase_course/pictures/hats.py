"""What goes into the Inspector's hat."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from nase_edu.deck import Deck
from nase_edu.figures.pieces import chip, grid, tag
from nase_edu.rules import Picture, Symbol
from nase_edu.support.language import english, tr

MEANINGS = (
    english("no link"),
    english("a stretch"),
    english("a fair link"),
    english("an obvious link"),
    english("the first thing you think of"),
)
_ROW = "display:flex;flex-wrap:wrap;align-items:center;justify-content:center;gap:.4em .8em"


def fits(deck: Deck, card: Picture, roll: Sequence[Symbol]) -> Markup:
    """Each rolled symbol's fit to a card, best first, with the reason."""
    rows = [
        [chip(deck, symbol), fit, deck.reason(symbol, card) or tr(MEANINGS[fit])]
        for fit, symbol in sorted(((deck.fit(each, card), each) for each in roll), reverse=True)
    ]
    caption = tr("If the secret card is {card:the}", card=deck.noun(card))
    return grid([tr("Die"), tr("Fit"), tr("Why")], rows, caption)


def rivals(deck: Deck, clue: Symbol, hiding: Mapping[Picture, Sequence[Symbol]]) -> Markup:
    """For each card, the covered faces that could take the clue's place."""
    rows = [
        [chip(deck, card), tag("span", *(chip(deck, face) for face in faces), style=_ROW)]
        for card, faces in hiding.items()
    ]
    header = [tr("Secret card"), tr("Fits it at least as well as {clue:the}", clue=deck.noun(clue))]
    return grid(header, rows, tr("What might be under the covers"))
