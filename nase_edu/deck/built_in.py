"""The deck that comes in the box. Its fits are model-labelled."""

import csv
from collections import defaultdict
from functools import cache

from nase_edu.deck.deck import Deck
from nase_edu.rules import Box
from nase_edu.support.files import shipped


@cache
def built_in_deck() -> Deck:
    names, links = _rows("deck-names.csv"), _rows("fits.csv")

    def grouped(kind: str) -> tuple[tuple[str, ...], ...]:
        groups = defaultdict(list)
        for row in names:
            if row["on"] == kind:
                groups[row["number"]].append(row["name"])
        return tuple(tuple(group) for group in groups.values())

    return Deck(
        name="built-in",
        box=Box(dice=grouped("die"), cards=grouped("card")),
        links={(row["symbol"], row["picture"]): int(row["fit"]) for row in links},
        reasons={(row["symbol"], row["picture"]): row["reason"] for row in links if row["reason"]},
        art={row["name"]: row["openmoji"] for row in names},
    )


def _rows(name: str) -> list[dict[str, str]]:
    with (shipped("data") / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
