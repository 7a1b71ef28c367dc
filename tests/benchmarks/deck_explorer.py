"""Python's share of each click in the deck explorer: 1,000 pictures beside the built-in deck."""

import os
import statistics
import tempfile
import time

from nase_edu.course import explore_deck
from nase_edu.deck import built_in_deck
from tests.kit.decks import plain_deck
from tests.panels.moves import move


def milliseconds(act):
    times = []
    for number in range(7):
        start = time.perf_counter()
        act(number)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measure(deck):
    explorer = explore_deck(deck)

    def check(number):
        explorer.check = {}
        explorer.panel._catch_up()

    acts = {
        "pick": lambda n: move(explorer, "picture", value=deck.pictures[n]),
        "find": lambda n: move(explorer, "find", value="aeiou12"[n]),
        "tick": lambda n: move(explorer, "tick", symbol=deck.symbols[n], fit=4),
        "add": lambda n: move(explorer, "add", name=f"new {n}"),
        "check and deal": check,
        "heat map": lambda n: (
            move(explorer, "page", value=n),
            move(explorer, "tab", value="heat"),
        ),
    }
    return {name: milliseconds(act) for name, act in acts.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["NASE_HOME"] = home
        ours, large = measure(built_in_deck()), measure(plain_deck(1000))
    print(f"{'median ms':16}{'built-in':>10}{'1,000':>10}")
    for name in ours:
        print(f"{name:16}{ours[name]:10.0f}{large[name]:10.0f}")
