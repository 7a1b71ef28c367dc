"""What the deck explorer shows of a deck."""

from collections.abc import Sequence

from nase_edu.analysis.deck_check import as_warning, check_deck
from nase_edu.charts.deck import heat_map
from nase_edu.deck import Deck
from nase_edu.deck.deck import Link
from nase_edu.deck.nouns import dictionary_order
from nase_edu.figures.pieces import figures, tag
from nase_edu.panels.decks.picker import looks
from nase_edu.rules import DICE, FACES, Picture, Symbol
from nase_edu.support import Json
from nase_edu.support.language import tr

MOST_LINKS = 60  # listed for one symbol
PAGE = 18  # pictures in a heat map


def picture_links(deck: Deck, picture: Picture) -> list[Link]:
    return _best_first(deck, [(symbol, picture) for symbol in deck.symbols])


def symbol_links(deck: Deck, symbol: Symbol) -> list[Link]:
    return _best_first(deck, [(symbol, picture) for picture in deck.pictures])


def _best_first(deck: Deck, links: list[Link]) -> list[Link]:
    return sorted(filter(deck.links.get, links), key=lambda link: -deck.fit(*link))


def links_view(deck: Deck, name: str, links: Sequence[Link]) -> Json:
    """`name` is the picture or the symbol whose links these are."""
    listed = links[:MOST_LINKS]
    note = tr(
        "These are the {shown} strongest of {links:,} links.", shown=MOST_LINKS, links=len(links)
    )
    return {
        "name": name,
        "links": [
            {"symbol": link[0], "picture": link[1]}
            | {"fit": deck.fit(*link), "reason": deck.reason(*link)}
            for link in listed
        ],
        "note": note if len(links) > MOST_LINKS else "" if links else tr("No links yet."),
    } | looks(deck, [name, *(picture for _, picture in listed)])


def heat_view(deck: Deck, page: int) -> Json:
    pictures = sorted(deck.pictures, key=lambda each: dictionary_order(deck.label(each)))
    pages = [pictures[start : start + PAGE] for start in range(0, len(pictures), PAGE)]
    if not pages:
        return {"pages": [], "page": 0, "html": tag("p", tr("There are no pictures yet."))}
    page, half = min(max(page, 0), len(pages) - 1), DICE // 2
    halves = {
        tr("Dice {first} to {last}", first=first + 1, last=last): deck.symbols[
            first * FACES : last * FACES
        ]
        for first, last in [(0, half), (half, DICE)]
    }
    charts = (heat_map(deck, symbols, pages[page], title) for title, symbols in halves.items())
    names = [
        tr(
            "{number}. {first} to {last}",
            number=number,
            first=deck.label(some[0]),
            last=deck.label(some[-1]),
        )
        for number, some in enumerate(pages, 1)
    ]
    return {"pages": names, "page": page, "html": figures(*charts)}


def check_view(deck: Deck, notes: Sequence[str]) -> Json:
    """In the words of `nase deck check`. `notes` are about the file that the deck came from."""
    lines = [*check_deck(deck).lines(), *(("fault", as_warning(note)) for note in notes)]
    return {
        "lines": [
            {"text": line, "warning": kind == "fault"}
            for kind, line in lines
            if kind != "pictures"  # they are on the tiles
        ]
    }
