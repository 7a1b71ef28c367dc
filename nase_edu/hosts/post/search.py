"""Looking for deals that make a point, in a deck that may have few of them."""

from collections.abc import Callable

from nase_edu.analysis.candidates import Candidate, Wanted
from nase_edu.analysis.deals import TooFewDeals, find_deals
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Inspector

TRIES = 5_000


def look_for(
    wanted: Wanted | str, deck: Deck, inspector: Inspector, count: int, turn: int = 1
) -> list[Candidate]:
    """As many as there are, up to `count`."""
    try:
        return find_deals(
            wanted, count=count, deck=deck, inspector=inspector, turn=turn, tries=TRIES
        )
    except TooFewDeals as short:
        return short.found


def search(
    deck: Deck, inspector: Inspector, wanted: Callable[[Candidate], float], count: int
) -> list[Candidate]:
    """Deals that make a point. A deck with too few of them gets ordinary ones as well."""
    found = look_for(wanted, deck, inspector, count)
    if len(found) < count:
        rounds = {each.round for each in found}
        found += [e for e in look_for("any", deck, inspector, count) if e.round not in rounds]
    return found[:count]
