"""The positions of “Be the Inspector”: the same dozen for everyone, and all of them telling.

In two of every three, the die that fits the target best also fits another card, so the `tickets`
Inspector and the `thoughtful` one part ways. In the third they agree, which shows how sharp one is.
"""

from functools import lru_cache
from random import Random

import numpy as np

from nase_edu.analysis.likelihood import RAFFLES, Likelihood
from nase_edu.deck import Deck, in_any_language
from nase_edu.games.choices import Choice
from nase_edu.model.inspectors import Array, Inspector
from nase_edu.rules import ROLLED, ROW, Round, Turn

POSITIONS = 12
TRIES, SEED = 400, 1
KEENNESS = 4  # with which a try favours the strong links


def telling_positions(deck: Deck) -> tuple[Round, ...]:
    """Each is a round that waits for its first clue. They are the same in every language."""
    return _picked(in_any_language(deck))


@lru_cache(maxsize=4)
def _picked(deck: Deck) -> tuple[Round, ...]:
    rng = Random(SEED)
    tried = [_drawn(deck, rng) for _ in range(TRIES)]
    parting, agreeing = _scores(deck, tried)
    picked: list[Round] = []
    for number in range(POSITIONS):
        scores = np.round(parting if number % 3 else agreeing, 9)  # alike on every computer
        seen = {card for each in picked for card in each.cards}
        repeats = [3 * (it.target in seen) + len(seen.intersection(it.cards)) // 2 for it in tried]
        best = min(range(TRIES), key=lambda at: (tried[at] in picked, repeats[at] / 9 - scores[at]))
        picked.append(tried[best])
    return tuple(picked)


def _drawn(deck: Deck, rng: Random) -> Round:
    """Two dice that are likely to fit the target, and a card that one of them is likely to fit."""
    box = deck.box
    target = rng.choice(deck.pictures)
    cards, roll = [target], list[str]()
    for count in range(ROLLED):
        used = {box.die_of[face] for face in roll}
        faces = [face for face in deck.symbols if box.die_of[face] not in used]
        roll += rng.choices(
            faces, [KEENNESS ** (deck.fit(it, target) * (count < 2)) for it in faces]
        )
    while len(cards) < ROW:
        fits = deck.fits[deck.symbols.index(roll[0])].tolist()
        weights = [KEENNESS**fit for fit in fits] if len(cards) == 1 else None
        (card,) = rng.choices(deck.pictures, weights)
        cards += [card] * all(box.card_of[card] != box.card_of[other] for other in cards)
    return Round(tuple(rng.sample(cards, ROW)), target, (Turn(tuple(rng.sample(roll, ROLLED))),))


def _scores(deck: Deck, rounds: list[Round]) -> tuple[Array, Array]:
    """From 0 to 1: how plainly the two Inspectors part ways, and how well a position shows
    sharpness where they do not. Either way, the die that each prefers must fit the target."""
    rolls = [(each, each.turns[0].roll) for each in rounds]
    seen = Likelihood(deck, [Choice("", it.cards, it.cards, it.target, r, r[0]) for it, r in rolls])
    plain, thoughtful = (seen.chances(Inspector(rule)) for rule in RAFFLES)
    fits = deck.fits[seen.symbols, seen.targets[:, None]]
    every = np.arange(len(rounds))
    first, second = (np.round(each, 9).argmax(axis=1) for each in (plain, thoughtful))
    sensible = np.minimum(fits[every, second], 3) / 3
    leads = [plain[every, first] - plain[every, second]]
    leads.append(thoughtful[every, second] - thoughtful[every, first])
    gap = np.abs(plain - thoughtful).sum(axis=1) / 2
    dull, sharp = (seen.chances(Inspector("tickets", it))[every, first] for it in (2, 8))
    return np.minimum(*leads) * sensible, (sharp - dull) * (1 - gap) * sensible
