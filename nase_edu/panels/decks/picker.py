"""What picker.js draws: pictures to search and pick from, and the eight dice as a table."""

import unicodedata
from collections.abc import Sequence

from nase_edu.deck import Deck
from nase_edu.figures.art import CREDIT, art_for
from nase_edu.support import Json
from nase_edu.support.files import fold
from nase_edu.support.language import tr

MOST_TILES = 120  # the whole built-in deck; a larger one is searched


def tiles(deck: Deck, search: str) -> Json:
    """The pictures whose names hold `search`, in order, with those that start with it first."""
    wanted = _plain(search)
    plain = {picture: _plain(deck.label(picture)) for picture in deck.pictures}
    found = [picture for picture in plain if wanted in plain[picture]]
    found.sort(key=lambda picture: (not plain[picture].startswith(wanted), plain[picture]))
    names, note = found[:MOST_TILES], ""
    if len(found) > MOST_TILES:
        note = tr(
            "These are {shown} of {found:,} pictures. Type to find the others.",
            shown=MOST_TILES,
            found=len(found),
        )
    elif wanted and not found:
        note = tr("No picture’s name has “{search}” in it.", search=search)
    return {"search": search, "names": names, "note": note} | looks(deck, names)


def dice(deck: Deck) -> Json:
    return looks(deck, deck.symbols) | {"dice": deck.box.dice, "credit": tr(CREDIT)}


def looks(deck: Deck, ids: Sequence[str]) -> Json:
    """The art of each, and what it is called where that is not its id."""
    called = {id: name for id in ids if (name := deck.label(id)) != id}
    return {"art": art_for(deck, ids), "called": called}


def _plain(name: str) -> str:
    """Without accents, so that "the" finds "thé"."""
    letters = unicodedata.normalize("NFKD", fold(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
