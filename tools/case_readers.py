"""How different readers fare on the picked deals: `python -m tools.case_readers`.

The deals were picked so that the careful reader wins. The misjudging readers had no say in that.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

from nase_edu.deck import TOP_FIT, Deck, built_in_deck
from nase_edu.games.referee import Referee
from nase_edu.model.inference import face_value, position_at
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.model.teams import TIE, team_belief
from nase_edu.rules import TURNS, Round
from nase_edu.teaching.learners.ladder import Case, opponents
from tools.audit.cross_play import independent_deck

Reader = Callable[[Round], Array]  # a weight for each card; it eliminates the lightest
MISJUDGING = 20  # readers
other_deck = cache(independent_deck)


@cache
def misjudged_deck(seed: int) -> Deck:
    """Each of our links is rated one lower, the same or one higher, with equal chance."""
    rng, deck = Random(seed), built_in_deck()
    links = {link: min(fit + rng.randint(-1, 1), TOP_FIT) for link, fit in deck.links.items()}
    return replace(deck, links=links)


def reader(team: str, deck: Deck, rule: str = "tickets") -> Reader:
    return lambda round: team_belief(team, Inspector(rule, 4), deck, round)


def latest_clue(deck: Deck) -> Reader:
    """Takes this turn's clue at face value, and forgets the earlier ones."""
    return lambda round: face_value(position_at(deck, round), round.turns[-1].clue, Inspector())


def endings(referee: Referee, read: Reader, leeway: float = 1) -> Iterator[tuple[float, Round]]:
    """Every way that the round can go, with its chance. A reader cannot tell apart cards whose
    weights are within a factor of `leeway`, and takes any of them."""
    if (round := referee.record.game.round).over:
        yield 1, round
        return
    weights = dict(zip(round.cards, read(round), strict=True))
    most = min(weights[card] for card in round.table) * leeway * (1 + TIE)
    moves = [card for card in round.table if weights[card] <= most]
    for card in moves:
        (after := copy(referee)).eliminate(card)
        yield from ((chance / len(moves), end) for chance, end in endings(after, read, leeway))


def losing(referee: Referee, read: Reader) -> float:
    """The reader's exact chance of losing the round."""
    return sum(chance for chance, round in endings(referee, read) if round.points < TURNS)


def rates(case: Case) -> dict[str, float]:
    ours, other, rule = built_in_deck(), other_deck(), case.setup.inspector
    dealt = [Referee(ours, case.setup, deal=deal) for deal in case.deals]
    readers = {
        "careful": [reader("all-dice", other, rule)],
        "careful, habit unknown": [reader("all-dice", other)],
        "misjudging": [reader("all-dice", misjudged_deck(n), rule) for n in range(MISJUDGING)],
        "face value": [reader("face-value", other)],
        "latest clue": [latest_clue(other)],
        "blind": [reader("random", ours)],
    }
    lost = {
        name: fmean(losing(referee, read) for referee in dealt for read in reads)
        for name, reads in readers.items()
    }
    unlinked = (
        chance * fmean(not ours.fit(turn.clue, round.target) for turn in round.turns)
        for referee in dealt
        for chance, round in endings(referee, *readers["careful"])
    )
    return lost | {"clues with no link": sum(unlinked) / len(dealt)}


if __name__ == "__main__":
    print("Rounds lost")
    for opponent in opponents():
        told = "; ".join(f"{name} {rate:.0%}" for name, rate in rates(opponent).items())
        print(f"{opponent.title}: {told}", flush=True)
