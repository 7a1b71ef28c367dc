"""A player's bets, in words."""

from collections.abc import Collection

from nase_edu.support.language import english, tr
from nase_edu.teaching.learners.casebook import BETS_TO_JUDGE, Bet, Nerve

WHAT_CHIPS_ARE_FOR = english(
    "Bet {chips} chips on which card is mine! When the round ends, "
    "the more you have on my card, the better your bet scores."
)
HOW_TO_BET = english("Tap a card to put a chip on it.")
HOW_BETS_SCORE = english(
    "A bet scores 100 if every chip was on the secret card, 60 if they were spread evenly, and 0 "
    "if all were on one wrong card. In the long run, you do best by betting what you really think."
)
NERVE = {
    "too sure": english("You tend to be too sure."),
    "too shy": english("You could be bolder."),
    "about right": english("That is about right."),
}


def bet_story(bet: Bet) -> str:
    return tr("Your bet scored {score} of 100.", score=bet.score)


def about_betting(bet: Bet, bets: Collection[Bet]) -> list[str]:
    """The paragraphs that wait behind the debrief of a round with this `bet`."""
    computer = tr(
        "The computer, which watches all five dice, would have scored {score}.", score=bet.model
    )
    return [f"{bet_story(bet)} {computer}", tr(HOW_BETS_SCORE), nerve_story(bets)]


def nerve_story(bets: Collection[Bet]) -> str:
    if not (nerve := Nerve.of(bets)):
        words = english("After {n} bets, you will see whether you are too sure or too shy.")
        return tr(words, n=BETS_TO_JUDGE)
    staked = tr(
        "Over {n} bets, you put {staked:.1f} chips on your favourite card on "
        "average, where the dice called for {deserved:.1f}.",
        n=len(bets),
        staked=nerve.staked,
        deserved=nerve.deserved,
    )
    return f"{staked} {tr(NERVE[nerve.verdict])}"
