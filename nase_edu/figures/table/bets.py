"""A player's bets, in words."""

from collections.abc import Collection

from nase_edu.games.records import CHIPS
from nase_edu.teaching.learners.casebook import BETS_TO_JUDGE, Bet, Nerve

WHAT_CHIPS_ARE_FOR = (
    f"Bet {CHIPS} chips on which card is mine! When the round ends, "
    "the more you have on my card, the better your bet scores."
)
HOW_TO_BET = "Tap a card to put a chip on it."
HOW_BETS_SCORE = (
    "A bet scores 100 if every chip was on the secret card, 60 if they were spread evenly, and 0 "
    "if all were on one wrong card. In the long run, you do best by betting what you really think."
)
NERVE = {
    "too sure": "You tend to be too sure.",
    "too shy": "You could be bolder.",
    "about right": "That is about right.",
}


def bet_story(bet: Bet) -> str:
    return f"Your bet scored {bet.score} of 100."


def about_betting(bet: Bet, bets: Collection[Bet]) -> list[str]:
    """The paragraphs that wait behind the debrief of a round with this `bet`."""
    computer = f"The computer, which watches all five dice, would have scored {bet.model}."
    return [f"{bet_story(bet)} {computer}", HOW_BETS_SCORE, nerve_story(bets)]


def nerve_story(bets: Collection[Bet]) -> str:
    if not (nerve := Nerve.of(bets)):
        return f"After {BETS_TO_JUDGE} bets, you will see whether you are too sure or too shy."
    return (
        f"Over {len(bets)} bets, you put {nerve.staked:.1f} chips on your favourite card on "
        f"average, where the dice called for {nerve.deserved:.1f}. {NERVE[nerve.verdict]}"
    )
