"""Cross-play: the Inspector gives clues by one set of fits, and the team reads them by another.

A development tool: `python tools/audit/cross_play.py`, with nase-edu installed. Self-play flatters,
because a team that shares its Inspector's fits understands every clue, however odd.
"""

import argparse
import csv
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from nase_edu.analysis.simulation import compare, simulate
from nase_edu.deck import Deck, built_in_deck

INDEPENDENT = Path(__file__).with_name("independent-fits.csv")
TEAMS = ["face-value", "chosen-only", "all-dice"]


def independent_deck() -> Deck:
    """Our dice and cards, with a second set of fits: model-labelled too, blind to the first."""
    with INDEPENDENT.open(encoding="utf-8", newline="") as file:
        links = {(row["symbol"], row["picture"]): int(row["fit"]) for row in csv.DictReader(file)}
    return replace(built_in_deck(), name="independent", links=links, reasons={})


def main(games: int, seed: int) -> None:
    ours, theirs = decks = built_in_deck(), independent_deck()
    linked = (ours.fits > 0) | (theirs.fits > 0)
    gaps = np.abs(ours.fits - theirs.fits)[linked]
    correlation = np.corrcoef(ours.fits.ravel(), theirs.fits.ravel())[0, 1]
    print(f"Links: {len(ours.links):,} built in, {len(theirs.links):,} independent.")
    print(f"Correlation over all pairs: {correlation:.2f}. Of the {len(gaps):,} that either links,")
    print(f"{np.mean(gaps == 0):.0%} have the same fit and {np.mean(gaps <= 1):.0%} are within 1.")

    print(f"\n| Inspector's fits | Team's fits | {' | '.join(TEAMS)} | Weakest target |")
    print("|---" * (len(TEAMS) + 3) + "|")
    margin = 0.0
    for giver, reader in product(decks, decks):
        setting = {"deck": giver, "assume_deck": reader, "seed": seed}
        teams = compare(games, TEAMS, **setting)
        weakest = simulate(games, **setting).survival.row(0, named=True)
        cells = [giver.name, reader.name, *(f"{mean:.2f}" for mean in teams["mean"])]
        print(f"| {' | '.join(cells)} | {weakest['picture']}, {weakest['share']:.0%} |")
        margin = max(margin, *(teams["high"] - teams["mean"]))
    print(f"\n{games:,} games each; every mean is within {margin:.2f} at 95%.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
