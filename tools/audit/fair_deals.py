"""Fair deals against the rulebook's: who loses, whether the chances are true, and luck.

A development tool: `python tools/audit/fair_deals.py`, with nase-edu installed.
"""

import argparse

import numpy as np
from cross_play import independent_deck

from nase_edu.analysis.draws import batches
from nase_edu.analysis.engine import pick, play
from nase_edu.analysis.setting import make_setting
from nase_edu.analysis.simulation import simulate
from nase_edu.model.teams import TEAMS

ROWS = [("random", 4), ("random", 10), ("fair", 10)]
SURE = 0.9


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |")


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def rounds_lost(deals: str, sharpness: int, games: int, seed: int) -> list[float]:
    """By the model's own team and by face value, then by both with other associations."""
    given = {"sharpness": sharpness, "deals": deals, "seed": seed}
    other = {"assume_deck": independent_deck(), "assume_sharpness": 4}
    runs = (
        simulate(games, team=team, **given, **reader)
        for reader in ({}, other)
        for team in ("all-dice", "face-value")
    )
    return [run.outcomes[:, 0].sum() / run.outcomes.sum() for run in runs]


def kinds_of_turn(deals: str, sharpness: int, games: int, seed: int) -> list[float]:
    """How often the clue has no link to the target, no die fits it at 2 or more, and a round's
    first clue makes the team sure."""
    setting = make_setting("tickets", sharpness, deals=deals)
    deck, unlinked, poor, sure = setting.played.deck, [], [], []
    for draws in batches(deck, games, seed, deals=deals):
        steps = play(draws, *setting.pairing("all-dice"))
        sure.append(steps[0].belief.max(axis=0) > SURE)
        for step in steps:
            fits = deck.fits[step.at.roll, pick(draws.cards, draws.target)]
            unlinked.append(pick(fits, step.clue)[step.at.playing] == 0)
            poor.append(fits.max(axis=0)[step.at.playing] < 2)
    return [np.concatenate(each).mean() for each in (unlinked, poor, sure)]


def main(games: int, seed: int) -> None:
    teams = "`all-dice`", "`face-value`", "Careful reader", "Hasty reader"
    heading("Deals", "Sharpness", *teams, "No link", "Poor roll", "Sure at once")
    for deals, sharpness in ROWS:
        given = deals, sharpness, games, seed
        shares = (f"{share:.1%}" for share in (*rounds_lost(*given), *kinds_of_turn(*given)))
        row(deals, sharpness, *shares)

    heading("Mean belief", "Was the target", "95% interval", "Cards")
    for tenth in simulate(games, deals="fair", seed=seed).calibration_rows:
        interval = f"{tenth['low']:.1%} to {tenth['high']:.1%}"
        row(f"{tenth['belief']:.1%}", f"{tenth['share']:.1%}", interval, f"{tenth['cards']:,}")

    heading("Team", "`par`", "`mistakes`", "`luck`, with its 95% margin")
    for team in TEAMS:
        par, mistakes, luck, _ = simulate(games, team=team, deals="fair", seed=seed).account_rows
        margin = f"{luck['mean']:+.3f} ± {luck['high'] - luck['mean']:.3f}"
        row(f"`{team}`", f"{par['mean']:.2f}", f"{mistakes['mean']:.2f}", margin)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--seed", type=int, default=2)
    main(**vars(parser.parse_args()))
