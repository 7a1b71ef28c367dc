"""What earlier releases worked out from an exercise's words, kept so that the words can change.

Progress files, classes and printed keys name a draw by its number. `data/released.json` covers
draws up to 1,000, and a new exercise needs no entry. Whoever rewords a released exercise adds the
words that its question loses, and any option of release c755d1f that changes.
"""

import json
from functools import cache

from nase_edu.support import Json
from nase_edu.support.files import shipped


def passed_over(id: str, draw: int) -> int:
    """How many of a recipe's attempts came before the one that this draw is."""
    return int(_entry("passed_over", id, draw - 1) or 0)


def option_order(id: str, draw: int) -> list[int]:
    """The options as they stood: 0 is the answer, and the mistakes count from 1."""
    return list(map(int, _entry("orders", id, draw)))


def former_words(id: str) -> str:
    """Those that a question has lost. An answer that used them was understood, and still is."""
    return str(_facts()["words"].get(id, ""))


def option_called(id: str, label: object) -> str:
    """The id of an option that has been reworded, if only its words were stored."""
    return str(_facts()["options"].get(id, {}).get(str(label), ""))


def prediction_place(key: str, label: object) -> int | None:
    """Which option a prediction was, if only its words were stored."""
    labels = _facts()["predictions"].get(key, [])
    return labels.index(label) if label in labels else None


def _entry(table: str, id: str, place: int) -> str:
    return "".join(_facts()[table].get(id, "").split()[place : place + 1])


@cache
def _facts() -> Json:
    facts: Json = json.loads((shipped("data") / "released.json").read_bytes())
    return facts
