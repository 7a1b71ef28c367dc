"""Fair deals: the dealer rolls the dice several times, and keeps the roll that rewards reasoning.

It goes by the cards and by what the team believes, and is never told the target. So the roll is
as likely whichever card the target is, and drops out of Bayes' rule: beliefs stay exact.
"""

from random import Random

import numpy as np

from nase_edu.deck import Deck
from nase_edu.model.inspectors import SHARPNESS, Array, Inspector, Rule
from nase_edu.rules import Game, roll_at_random
from nase_edu.support.errors import check_choice

DEALS = ("random", "fair")
FAIR_SHARPNESS = 10
OFFERS = 12  # rolls to choose from

# Tickets for each fit: the Inspector's, and those of a person, who makes little of a weak link.
GIVEN = np.array([1, 10, 100, 1000, 10_000], np.float32)
FELT = np.array([1, 2, 8, 32, 128], np.float32)
# Beside a careful reader's risk, how much an unlinked clue counts, and the risk at face value.
UNLINKED, FACE_VALUE = 0.07, -0.12


def best_roll(fits: Array, belief: Array) -> Array:
    """Which of the rolls on offer to keep.

    `fits` is [..., roll, symbol, card], and `belief` [..., card], with 0 for a card that is gone.
    """
    # With the batch last, NumPy sums over many rounds at once.
    fits, belief = fits.T.astype(np.intp), belief.T.astype(np.float32)[:, None, None]
    given, felt, in_play = GIVEN.take(fits), FELT.take(fits), belief > 0
    # People are less sure than the model, so the dealer goes by the square root of its belief.
    chances = given * (np.sqrt(belief) / given.sum(axis=1, keepdims=True))  # [card, clue, roll]

    def risk(urge: Array) -> Array:
        """For a reader who eliminates each card in proportion to their urge to."""
        return np.asarray((chances * urge).sum(axis=0) / urge.sum(axis=0))

    # The urge is 1 / belief², so that a close call counts as a risk.
    hasty = in_play / (felt * felt)
    careful = hasty * (felt.sum(axis=1, keepdims=True) ** 2 / (belief + np.float32(1e-6)))
    unlinked = (chances * (fits == 0)).sum(axis=0)
    cost = risk(careful) + UNLINKED * unlinked + FACE_VALUE * risk(hasty)
    return np.asarray(cost.sum(axis=0).argmin(axis=0).T)


def roll_fairly(deck: Deck, game: Game, belief: Array, rng: Random) -> Game:
    """`roll_at_random`, with the best of several rolls of the same five dice."""
    first = roll_at_random(game, rng).turn.roll
    dice = [deck.box.die_of[symbol] for symbol in first]
    rolls = [first, *(tuple(map(rng.choice, dice)) for _ in range(OFFERS - 1))]
    fits = deck.fits[:, deck.picture_numbers(game.round.cards)]
    offered = fits[[deck.symbol_numbers(roll) for roll in rolls], :]
    return game.roll(rolls[int(best_roll(offered, np.asarray(belief)))])


def check_deals(deals: str) -> None:
    check_choice("way to deal", deals, DEALS)


def usual_sharpness(deals: str, by_person: bool = False) -> int:
    """Fair deals come with a sharper Inspector, but they make no person sharper."""
    return FAIR_SHARPNESS if deals == "fair" and not by_person else SHARPNESS


def inspector_for(deals: str, rule: Rule, sharpness: float | None) -> Inspector:
    """With the usual sharpness for these deals, unless one is given or the rule has its own."""
    check_deals(deals)
    return Inspector(sharpness=usual_sharpness(deals)).but(rule, sharpness)
