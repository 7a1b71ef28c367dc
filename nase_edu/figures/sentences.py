"""An explained game in plain sentences."""

from dataclasses import dataclass

import numpy as np

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.turns import ExplainedTurn
from nase_edu.model.inference import chosen_only
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import Picture, Symbol
from nase_edu.support.words import count, listed, percent

NOTICEABLE = 0.02  # two percentage points
IMPOSSIBLE = (
    "By the Inspector we assumed, this could not have happened, so the assumption must be wrong."
)


@dataclass(frozen=True)
class Story:
    """What the unchosen dice said on one turn."""

    sentence: str
    card: Picture  # the card that moved most
    because: str = ""  # the tickets and reasons behind the sentence


def unchosen_story(turn: ExplainedTurn) -> Story:
    shifts = turn.if_uncovered - turn.after_clue
    # With two cards left, one falls as far as the other rises. The fall has the plainer cause.
    moved = int(np.argmax(np.abs(shifts) + 1e-9 * (shifts < 0)))
    card = turn.position.cards[moved]
    if turn.impossible:
        return Story(IMPOSSIBLE, card)
    if abs(shifts[moved]) < NOTICEABLE:
        would = "would have said" if turn.covered else "said"
        return Story(
            f"The unchosen dice {would} little: no card’s chance moved by two points.", card
        )

    fell = shifts[moved] < 0
    verb = ("would have risen", "would have fallen") if turn.covered else ("rose", "fell")
    change = f"from {percent(turn.after_clue[moved])} to {percent(turn.if_uncovered[moved])}"
    cause, witness = _cause(turn, moved, fell)
    opening = f"Under the covers, {cause}" if turn.covered else cause[0].upper() + cause[1:]
    sentence = f"{opening}: {card} {verb[int(fell)]} {change}."
    return Story(sentence, card, _because(turn, *witness))


def _cause(turn: ExplainedTurn, moved: int, fell: bool) -> tuple[str, tuple[int, Symbol | None]]:
    """Why a card moved, with the card and the passed-over symbol whose tickets show it."""
    position, card = turn.position, turn.position.cards[moved]
    if turn.inspector.rule == "code":
        place = sorted(position.roll).index(turn.clue) + 1
        return f"in name order, {turn.clue} was number {place} of the five", (moved, None)

    tickets = position.tickets(turn.inspector)
    clue = position.roll.index(turn.clue)
    unchosen = np.where(np.arange(len(tickets))[:, None] == clue, 0, tickets)
    rivals = [position.roll[best] for best in unchosen.argmax(axis=0)]
    # A die speaks against a card only if it suits that card more than it suits some other.
    alive = turn.after_clue > 0
    suited = unchosen.max(axis=0) > unchosen[:, alive].min(axis=1)[unchosen.argmax(axis=0)]
    if fell and suited[moved]:
        return f"{rivals[moved]} was rolled and passed over", (moved, rivals[moved])
    if fell:
        # Covered dice might have hidden better clues for the other cards, and did not.
        riser = int(np.argmax(turn.if_uncovered - turn.after_clue))
        other = position.cards[riser]
        if unchosen[:, riser].max() <= tickets[clue, riser]:
            return f"nothing rolled would have suited {other} better, so it gained", (riser, None)
        return f"the unchosen dice counted less against {other} than usual", (riser, None)
    if unchosen[:, moved].max() <= tickets[clue, moved]:
        return f"nothing rolled would have suited {card} better", (moved, None)
    faller = int(np.argmin(turn.if_uncovered - turn.after_clue))
    if suited[faller]:
        against = f"{rivals[faller]}, which suits {position.cards[faller]},"
        return f"{against} was rolled and passed over", (faller, rivals[faller])
    return f"the unchosen dice counted less against {card} than usual", (moved, None)


def _because(turn: ExplainedTurn, column: int, rival: Symbol | None) -> str:
    position, card = turn.position, turn.position.cards[column]
    if turn.inspector.rule == "code":
        return f"Sorted by name, the roll reads {', '.join(sorted(position.roll))}."
    tickets = dict(zip(position.roll, position.tickets(turn.inspector)[:, column], strict=True))

    def holds(symbol: Symbol) -> str:
        reason = position.deck.reason(symbol, card)
        return f"{symbol} would hold {count(tickets[symbol])}" + (f" ({reason})" if reason else "")

    holders = listed([holds(symbol) for symbol in (rival, turn.clue) if symbol])
    total = sum(tickets.values())
    usual = chosen_only(position, turn.clue, turn.inspector)[column]
    return (
        f"If the target were {card}, the raffle would have {count(total)} tickets: {holders}. "
        f"So {turn.clue} would be placed {percent(tickets[turn.clue] / total)} of the time, "
        f"against {percent(usual)} when we cannot see the other four dice."
    )


def move_story(turn: ExplainedTurn) -> str:
    """The move's risk beside the best."""
    risk = f"Eliminating {turn.eliminated} had a risk of {percent(turn.risk)}"
    if percent(turn.risk) == percent(turn.best_risk):
        verdict = "as safe as any move" if turn.risk > turn.best_risk else "the safest move"
        return f"{risk}, {verdict}." + ("" if turn.safe else " It was the target: bad luck.")
    outcome = "It was safe." if turn.safe else "It was the target."
    return f"{risk}; {turn.best_card} was safer, at {percent(turn.best_risk)}. {outcome}"


def review_story(explanation: Explanation) -> str:
    offered, cost, luck = explanation.review.values()
    return (
        f"The dice offered {offered:.1f} points, the choices cost {cost:.1f}, "
        f"and luck {'added' if luck >= 0 else 'took'} {abs(luck):.1f}: "
        f"a score of {explanation.score}."
    )


def assumption_story(played: Inspector, assumed: Inspector) -> str:
    """Empty when the team was right about its Inspector."""
    return "" if played == assumed else f"The clues came from {played}; the team assumed {assumed}."
