"""A way through the first cases, with a slip or two."""

import re

WAY = {
    "an-obvious-clue": ["piano", "cow", "umbrella"],
    "change-seats": ["money", "wheel"],
    "rabbit-or-carrot": ["rabbit"] * 5 + ["carrot"] * 5 + ["sun", "paw"],
    "count-it": ["Keep only the leaves", "20 in 50", "20 in 28"],
    "frame-a-suspect": ["crown", "hand", "moon", "tree", "book", "shoe", "sun", "fish"],
    "a-head-start": ["carrot"],
    "a-second-clue": ["A fresh 100", "The 22 left"],
    "the-dog": ["friend"],
    "the-cat": ["stranger"],
    "three-doors": ["door 1", "door 2"],
}


def words(text):
    """Numbers count too."""
    return [each for each in text.split() if re.search(r"\w", each)]
