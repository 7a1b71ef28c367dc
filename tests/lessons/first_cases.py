"""A way through the first cases, with a slip or two."""

import re

WAY = {
    "an-obvious-clue": ["piano", "cow", "umbrella"],
    "change-seats": ["money", "wheel"],
    "rabbit-or-carrot": ["carrot", "sun", "paw", "Show me your card"],
    "a-rotten-roll": ["key", "fish"],
    "two-rotten-rolls": ["pig", "sled", "pig", "candle"],
    "for-the-badge": ["turtle", "Give me a fresh case", "watch", "cat", "paw"],
}


def words(text):
    """Numbers count too."""
    return [each for each in text.split() if re.search(r"\w", each)]
