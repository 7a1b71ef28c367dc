"""The drawn hat holds what it says it holds."""

import re
from collections import Counter

from nase_edu.figures.counting.hat import MOST_DRAWN, pulls, raffle
from tests.lessons.reading import words


def heap(markup):
    """How many tickets are drawn in gold, and how many are plain."""
    drawn = Counter()
    hat = markup[markup.index("nase-heap") : markup.index("<svg viewBox")]
    for classes, tickets in re.findall(r'class="(nase-tickets[^"]*)"[^>]*>(.*?)</span>', hat):
        drawn["gold" if "nase-marked" in classes else "plain"] += tickets.count("<i>")
    return drawn


def test_every_ticket_is_there_to_be_counted(deck):
    hat = raffle(deck, {"leaf": 4, "paw": 16, "sun": 0}, "Its hat", "leaf")
    assert heap(hat) == {"gold": 4, "plain": 16}
    assert words(hat) == "Its hat leaf 4 paw 16 sun 0 20 tickets in all"


def test_a_hat_too_full_to_draw_keeps_its_shares_and_says_so(deck):
    hat = raffle(deck, {"leaf": 1000, "paw": 3000}, "", "leaf")
    assert heap(hat) == {"gold": MOST_DRAWN / 4, "plain": 3 * MOST_DRAWN / 4}
    assert "4,000 tickets in all The heap shows each die’s share" in words(hat)


def test_a_name_with_no_picture_stays_text(deck):
    assert "<b>x" not in raffle(deck, {"<b>x": 2}, "") + pulls(deck, {"<b>x": 2}, ["<b>x"], "<b>x")


def test_pulled_tickets_are_tallied_and_the_hat_stays_full(deck):
    shown = pulls(deck, {"leaf": 1, "paw": 2, "sun": 1}, ["paw", "leaf", "paw"], "Pull", "leaf")
    assert words(shown) == "1 leaf 2 paw 0 sun" and heap(shown) == {"gold": 1, "plain": 3}
