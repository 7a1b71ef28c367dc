"""The cases that end the opening. Whoever loses one is given the next."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FreshCase:
    """The clue fits the `lure` at least as well as the secret card, so it cannot decide."""

    cards: tuple[str, ...]
    roll: tuple[str, ...]
    clue: str
    secret: str
    lure: str
    tells: dict[str, str]  # for each safe card, the unchosen die that he would have chosen for it


FRESH_CASES = (
    FreshCase(
        cards=("duck", "guitar", "turtle"),
        roll=("music", "egg", "hammer", "feather", "shoe"),
        clue="egg",
        secret="turtle",
        lure="duck",
        tells={"duck": "feather", "guitar": "music"},
    ),
    FreshCase(
        cards=("chocolate", "watch", "cat"),
        roll=("paw", "anchor", "clock", "milk", "hammer"),
        clue="milk",
        secret="chocolate",
        lure="cat",
        tells={"cat": "paw", "watch": "clock"},
    ),
    FreshCase(
        cards=("boat", "bear", "battery"),
        roll=("plug", "pencil", "fish", "key", "anchor"),
        clue="fish",
        secret="bear",
        lure="boat",
        tells={"boat": "anchor", "battery": "plug"},
    ),
    FreshCase(
        cards=("baseball", "castle", "tent"),
        roll=("pencil", "house", "crown", "fish", "ball"),
        clue="house",
        secret="tent",
        lure="castle",
        tells={"castle": "crown", "baseball": "ball"},
    ),
    FreshCase(
        cards=("ice cream", "glasses", "letter"),
        roll=("key", "pencil", "hammer", "sun", "eye"),
        clue="sun",
        secret="ice cream",
        lure="glasses",
        tells={"glasses": "eye", "letter": "pencil"},
    ),
)
