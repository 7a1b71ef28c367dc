"""Five deals, one to a mat. Each has a puzzle, and can then be played with any target."""

from dataclasses import dataclass, replace
from math import isclose
from random import Random

from nase_edu.analysis.candidates import Candidate
from nase_edu.analysis.deals import TooFewDeals, find_deals
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import DICE, Box, Card, Game, Picture, Symbol
from nase_edu.support.language import english

# What each mat's puzzle should show, the plainest first, and how its key says so.
WANTED = (
    "unchosen-break-tie",
    "good-clue-passed-over",
    "face-value-disagrees",
    "unchosen-break-tie",
    "face-value-disagrees",
)
POINTS = {
    "unchosen-break-tie": english(
        "The clue fits two cards equally well, and the unchosen dice decide."
    ),
    "good-clue-passed-over": english(
        "A strong clue for one card was passed over, which counts against it."
    ),
    "face-value-disagrees": english("Face value and the whole roll eliminate different cards."),
    "any": english("An ordinary turn: the search found no sharper one among these cards."),
}
TRIES = 5000


@dataclass(frozen=True)
class Mat:
    number: int
    deal: Candidate
    point: str  # in English
    dice: tuple[int, ...]  # by number: the five of the first turn, then one more for each turn
    tickets: dict[Symbol, list[float]]  # for every symbol, if each card were the target

    @property
    def likeliest(self) -> tuple[Picture, ...]:
        belief = self.deal.belief()
        return tuple(card for card in belief if isclose(belief[card], max(belief.values())))

    def numbers(self, cards: tuple[Picture, ...]) -> list[str]:
        return [str(self.deal.cards.index(card) + 1) for card in cards]


def choose_mats(deck: Deck, inspector: Inspector, seed: int) -> list[Mat]:
    """Together they make one legal game, so that it can be entered and explained as one."""
    rng, game, mats = Random(seed), Game(deck.box), []
    for number, wanted in enumerate(WANTED, 1):
        left = _without(deck, game.spent_cards)
        kind, deal = _find(left, inspector, wanted, rng.getrandbits(32))
        game = replace(game, rounds=(*game.rounds, deal.round))
        first = sorted(map(deck.die_number, deal.roll))
        pool = [die for die in range(1, DICE + 1) if die not in first]
        rng.shuffle(pool)
        tickets = inspector.power(deck.fits[:, deck.picture_numbers(deal.cards)]).tolist()
        by_symbol = dict(zip(deck.symbols, tickets, strict=True))
        mats.append(Mat(number, deal, POINTS[kind], (*first, *pool), by_symbol))
    return mats


def _find(deck: Deck, inspector: Inspector, wanted: str, seed: int) -> tuple[str, Candidate]:
    """A small deck may have no deal of the wanted kind: then another kind, or any deal, does."""
    for kind in dict.fromkeys([wanted, *POINTS]):
        try:
            (deal,) = find_deals(kind, deck=deck, inspector=inspector, seed=seed, tries=TRIES)
        except TooFewDeals:
            continue
        if deal.sensible or kind == "any":
            break
    return kind, deal


def _without(deck: Deck, spent: set[Card]) -> Deck:
    box = Box(deck.box.dice, tuple(card for card in deck.box.cards if card not in spent))
    links = {link: fit for link, fit in deck.links.items() if link[1] in box.card_of}
    return replace(deck, box=box, links=links)
