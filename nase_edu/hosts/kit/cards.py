"""Cards to cut out, laid so that each back prints behind its own front."""

from nase_edu.rules import Card, Picture

ACROSS, DOWN = 4, 4
Side = list[Picture | None]  # of a leaf, row by row


def leaves(cards: tuple[Card, ...]) -> list[list[Side]]:
    """Each leaf's front, and its back if the deck has two-sided cards."""
    two_sided = any(len(card) > 1 for card in cards)
    result = []
    for start in range(0, len(cards), ACROSS * DOWN):
        some = cards[start : start + ACROSS * DOWN]
        front, back = _side(some, 0), _mirrored(_side(some, 1))
        result.append([front, back] if two_sided else [front])
    return result


def _side(cards: tuple[Card, ...], side: int) -> Side:
    """With the last row filled up with gaps."""
    pictures = [card[side] if side < len(card) else None for card in cards]
    return pictures + [None] * (-len(cards) % ACROSS)


def _mirrored(side: Side) -> Side:
    """A leaf turned on its long edge swaps left and right."""
    rows = (side[start : start + ACROSS] for start in range(0, len(side), ACROSS))
    return [picture for row in rows for picture in reversed(row)]
