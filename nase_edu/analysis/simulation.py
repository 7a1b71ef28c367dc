"""Thousands of whole games between an Inspector and a built-in team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np

from nase_edu.analysis import measures
from nase_edu.analysis.account import PARTS
from nase_edu.analysis.draws import Draws, batches, check_games, choose_seed
from nase_edu.analysis.engine import Step, pick, play, scores
from nase_edu.analysis.intervals import mean_interval, share_interval
from nase_edu.analysis.many_accounts import accounts
from nase_edu.analysis.runs import SCORES, frame_of, standings, tally
from nase_edu.analysis.setting import DeckSource, Setting, make_setting
from nase_edu.model.inspectors import Array, Inspector, Rule
from nase_edu.model.teams import TEAMS, team_label
from nase_edu.rules import RANKS
from nase_edu.support import Json
from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.language import english, tr, tr_n

if TYPE_CHECKING:  # polars is slow to import, and `nase simulate` does without
    import polars as pl

CALIBRATION_GAMES = 5_000  # calibration and account replay no more of a run's games
MOST_TURNS_GAMES = 250_000


@dataclass(frozen=True, eq=False)
class Simulation:
    """The results. In every frame, `low` and `high` are the ends of a 95% interval."""

    setting: Setting
    team: str
    seed: int
    asked: int  # more than `games`, if the run was interrupted
    counts: Array  # [score]: games
    outcomes: Array = field(repr=False)  # [picture, fell or survived]: rounds as the target

    def __repr__(self) -> str:
        return f"<Simulation: {self.sentence}>"

    @property
    def inspector(self) -> Inspector:
        return self.setting.played.inspector

    @property
    def assumed(self) -> Inspector:
        return self.setting.assumed.inspector

    @property
    def games(self) -> int:
        return int(self.counts.sum())

    @property
    def stopped_early(self) -> bool:
        return self.games < self.asked

    @property
    def mean(self) -> float:
        return mean_interval(SCORES, self.counts)[0]

    @property
    def ci95(self) -> tuple[float, float]:
        """The interval of the mean. Single games spread much wider."""
        return mean_interval(SCORES, self.counts)[1:]

    @property
    def sentence(self) -> str:
        low, high = self.ci95
        words = (
            english(
                "The {team} team averaged {mean:.2f} points (95% interval {low:.2f} to "
                "{high:.2f}) over {games} with {inspector}, on fair deals."
            )
            if self.setting.deals == "fair"
            else english(
                "The {team} team averaged {mean:.2f} points (95% interval {low:.2f} to "
                "{high:.2f}) over {games} with {inspector}."
            )
        )
        games, team = tr_n("{n:,} game", "{n:,} games", self.games), team_label(self.team)
        return tr(
            words,
            team=team,
            mean=self.mean,
            low=low,
            high=high,
            games=games,
            inspector=self.inspector,
        )

    @property
    def scores(self) -> "pl.DataFrame":
        """score, games, share, low, high"""
        return frame_of(self.score_rows)

    @property
    def score_rows(self) -> list[Json]:
        return _shares({"score": SCORES, "games": self.counts}, self.counts, self.games)

    @property
    def rank_counts(self) -> dict[str, int]:
        counts = np.add.reduceat(self.counts, list(RANKS)).tolist()
        return dict(zip(RANKS.values(), counts, strict=True))

    @property
    def ranks(self) -> "pl.DataFrame":
        """rank, least_score, games, share, low, high"""
        return frame_of(self.rank_rows)

    @property
    def rank_rows(self) -> list[Json]:
        counts = np.array(list(self.rank_counts.values()))
        columns = {"rank": list(RANKS.values()), "least_score": list(RANKS), "games": counts}
        return _shares(columns, counts, self.games)

    @property
    def survival(self) -> "pl.DataFrame":
        """picture, rounds, survived, share, low, high: for each that was ever the target."""
        return frame_of(self.survival_rows)

    @property
    def survival_rows(self) -> list[Json]:
        dealt = np.flatnonzero(self.outcomes.any(axis=1))
        rounds, survived = self.outcomes[dealt].sum(axis=1), self.outcomes[dealt, 1]
        pictures = [self.setting.played.deck.pictures[number] for number in dealt]
        columns = {"picture": pictures, "rounds": rounds, "survived": survived}
        return sorted(_shares(columns, survived, rounds), key=itemgetter("share", "picture"))

    @property
    def bits(self) -> "pl.DataFrame":
        """turn, source, bits, low, high, expected, expected_low, expected_high, turns, games"""
        return frame_of(self.bit_rows)

    @cached_property
    def bit_rows(self) -> list[Json]:
        return measures.bits(self._replay(self.setting.assumed.bits_games), self.setting.assumed)

    @cached_property
    def turns(self) -> "pl.DataFrame":
        """A row for each turn of every game, as an onlooker who reads all the dice sees it.

        game, round, turn, target, table, clue, unchosen, eliminated, safe, risk, best_risk; the
        belief in the target: before, after_clue, after_unchosen; and for each source: bits_…,
        bits_for_target_… and expected_for_roll_…
        """
        if self.games > MOST_TURNS_GAMES:
            limit = f"{MOST_TURNS_GAMES:,} games, and this run has {self.games:,}"
            raise BadInput(f"A row for each turn is limited to {limit}.")
        self.setting.check_covering(self.games, "A row for each turn")
        return measures.turns(self._replay(self.games), self.setting.assumed)

    @property
    def calibration(self) -> "pl.DataFrame":
        """from, to, belief, share, low, high, cards, games: how often a belief came true."""
        return frame_of(self.calibration_rows)

    @cached_property
    def calibration_rows(self) -> list[Json]:
        return measures.calibration(self._replay(CALIBRATION_GAMES))

    @cached_property
    def accounts(self) -> Array:
        """[par, mistakes, luck or score, game]. One game's figures are rough if there are many."""
        games = min(self.games, CALIBRATION_GAMES)
        return accounts(self._replay(games), self.setting.assumed, games, self.setting.deals)

    @property
    def account(self) -> "pl.DataFrame":
        """part, mean, low, high, games: a game's par, mistakes, luck and score."""
        return frame_of(self.account_rows)

    @property
    def account_rows(self) -> list[Json]:
        return measures.means(PARTS, self.accounts)

    def to_dict(self) -> Json:
        return {
            "games": self.games,
            "mean": self.mean,
            "ci95": list(self.ci95),
            "scores": self.counts.tolist(),
            "seed": self.seed,
            "stopped_early": self.stopped_early,
            "deck": self.setting.played.deck.name,
            "deals": self.setting.deals,
            "team": self.team,
            "inspector": self.inspector.name,
            "sharpness": float(self.inspector.sharpness),
            "assume": self.assumed.name,
            "assume_sharpness": float(self.assumed.sharpness),
        }

    def _replay(self, most: int) -> Iterator[tuple[Draws, list[Step]]]:
        pairing = self.setting.pairing(self.team)
        deck, deals = self.setting.played.deck, self.setting.deals
        for draws in batches(deck, min(self.games, most), self.seed, deals=deals):
            yield draws, play(draws, *pairing)


def simulate(
    games: int = 10_000,
    *,
    inspector: Rule = "tickets",
    sharpness: float | None = None,
    team: str = "all-dice",
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
    deals: str = "random",
    seed: int | None = None,
    progress: bool = False,
) -> Simulation:
    """Play whole games. The `assume` arguments let the team be wrong about its Inspector.

    An Inspector is a rule's name, an `Inspector`, or a function as for `tournament`. The
    `sharpness` is that `Inspector`'s own, or else 4, or 10 if the `deals` are "fair".

    >>> round(simulate(10_000, team="random", seed=1).mean)
    10
    """
    games, seed = check_games(games), choose_seed(seed)
    setting = make_setting(inspector, sharpness, assume, assume_sharpness, deck, assume_deck, deals)
    (team,) = setting.teams([team], games)
    pairing, deck = setting.pairing(team), setting.played.deck

    def count(draws: Draws) -> list[Array]:
        steps = play(draws, *pairing)
        outcome = 2 * pick(draws.cards, draws.target) + steps[-1].scored
        return [
            np.bincount(scores(steps), minlength=len(SCORES)),
            np.bincount(outcome, minlength=2 * len(deck.pictures)).reshape(-1, 2),
        ]

    counts = tally(count, deck, games, seed, progress, setting.batch, setting.deals)
    return Simulation(setting, team, seed, games, *counts)


@checked
def compare(
    games: int = 10_000,
    teams: Sequence[str] | None = None,
    *,
    baseline: str | None = None,
    inspector: Rule = "tickets",
    sharpness: float | None = None,
    assume: Rule | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
    deals: str = "random",
    seed: int | None = None,
    progress: bool = False,
) -> "pl.DataFrame":
    """Teams on the same deals and rolls. `difference` is from the baseline, by default the last.

    team, baseline, games, mean, low, high, difference, difference_low, difference_high, seed

    By default all four teams play. Where a function is assumed, `chosen-only` is slow, and plays
    only if it is named.

    >>> compare(1000, ["random", "all-dice"], seed=1)["difference"].round().to_list()
    [-8.0, 0.0]
    """
    games, seed = check_games(games), choose_seed(seed)
    setting = make_setting(inspector, sharpness, assume, assume_sharpness, deck, assume_deck, deals)
    return frame_of(compared(setting, games, teams, baseline, seed, progress))


def compared(
    setting: Setting,
    games: int,
    teams: Sequence[str] | None,
    baseline: str | None,
    seed: int,
    progress: bool = False,
) -> list[Json]:
    pairings = {team: setting.pairing(team) for team in setting.teams(teams, games)}
    if not pairings:
        raise BadInput(f"Name at least one team to compare. Choose from: {', '.join(TEAMS)}.")
    baseline = list(pairings)[-1] if baseline is None else baseline
    check_choice("compared team", baseline, pairings)
    found = standings(
        pairings, baseline, setting.played.deck, games, seed, progress, setting.batch, setting.deals
    )
    rows = zip(pairings, found, strict=True)
    return [{"team": team, "baseline": baseline} | row for team, row in rows]


def _shares(columns: Json, hits: Array, trials: Array | int) -> list[Json]:
    low, high = share_interval(hits / trials, trials)
    columns = columns | {"share": hits / trials, "low": low, "high": high}
    values = (each if isinstance(each, list) else each.tolist() for each in columns.values())
    return [dict(zip(columns, row, strict=True)) for row in zip(*values, strict=True)]
