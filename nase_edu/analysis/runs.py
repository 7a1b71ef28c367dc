"""Long runs: a batch at a time in flat memory, with a progress bar, and safe to interrupt."""

import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from tqdm import tqdm

from nase_edu.analysis.draws import BATCH, Draws, batches
from nase_edu.analysis.engine import Pairing, play, scores
from nase_edu.analysis.intervals import mean_interval
from nase_edu.deck import Deck
from nase_edu.model.inspectors import Array
from nase_edu.rules import TOP_SCORE
from nase_edu.support import Json

if TYPE_CHECKING:
    import polars as pl

SCORES = np.arange(TOP_SCORE + 1)
DIFFERENCES = np.arange(-TOP_SCORE, TOP_SCORE + 1)
STANDING = (
    "games",
    "mean",
    "low",
    "high",
    "difference",
    "difference_low",
    "difference_high",
    "seed",
)


def tally(
    count: Callable[[Draws], list[Array]],
    deck: Deck,
    games: int,
    seed: int,
    progress: bool,
    batch: int = BATCH,
    deals: str = "random",
) -> list[Array]:
    """Add up what `count` finds in each batch. After Ctrl-C, the totals of the games finished."""
    done, totals = 0, list[Array]()
    try:
        with tqdm(total=games, unit=" games", delay=1, leave=False, disable=not progress) as bar:
            for draws in batches(deck, games, seed, batch, deals):
                counts = count(draws)
                if totals:
                    counts = [old + new for old, new in zip(totals, counts, strict=True)]
                done, totals = done + draws.games, counts
                bar.update(draws.games)
    except KeyboardInterrupt:
        if not totals:
            raise
        print(f"Stopped early: the results are for {done:,} of {games:,} games.", file=sys.stderr)
    return totals


def standings(
    pairings: Mapping[Any, Pairing],
    baseline: Any,
    deck: Deck,
    games: int,
    seed: int,
    progress: bool,
    batch: int = BATCH,
    deals: str = "random",
) -> list[Json]:
    """A row for each pairing: its mean score, and how far it is from the baseline, game by game."""

    def count(draws: Draws) -> list[Array]:
        scored = {name: scores(play(draws, *pairing)) for name, pairing in pairings.items()}
        gaps = [each - scored[baseline] + TOP_SCORE for each in scored.values()]
        return [
            np.array([np.bincount(each, minlength=len(SCORES)) for each in scored.values()]),
            np.array([np.bincount(each, minlength=len(DIFFERENCES)) for each in gaps]),
        ]

    return [
        dict(zip(STANDING, (int(scored.sum()), *means, *lead, seed), strict=True))
        for scored, gaps in zip(
            *tally(count, deck, games, seed, progress, batch, deals), strict=True
        )
        for means, lead in [(mean_interval(SCORES, scored), mean_interval(DIFFERENCES, gaps))]
    ]


def frame_of(rows: list[Json]) -> "pl.DataFrame":
    """Results are plain rows first, since polars is slow to import and a browser has none."""
    import polars as pl

    kinds = {"seed": pl.UInt64(), "assumes": pl.String()}
    return pl.DataFrame(rows, schema_overrides={it: kinds[it] for it in kinds.keys() & rows[0]})
