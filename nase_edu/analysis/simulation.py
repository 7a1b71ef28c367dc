"""Thousands of whole games between a built-in Inspector and a built-in team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from nase_edu.analysis.draws import Draws, batches, check_games, choose_seed
from nase_edu.analysis.engine import Placer, Step, Team, bayesian, pick, play, scores
from nase_edu.analysis.intervals import mean_interval, share_interval
from nase_edu.analysis.readers import Reader, reader
from nase_edu.analysis.runs import SCORES, standings, tally
from nase_edu.analysis.story import plural
from nase_edu.deck import Deck, load_deck
from nase_edu.errors import BadInput, check_choice
from nase_edu.inspectors import SHARPNESS, Array, Inspector
from nase_edu.records import Json
from nase_edu.rules import RANKS
from nase_edu.teams import TEAMS

if TYPE_CHECKING:  # polars is slow to import, and `nase simulate` does without
    import polars as pl

DeckSource = Deck | str | Path | None

# Turn-by-turn measures replay the first games of a run, and no more than these.
BITS_GAMES, CALIBRATION_GAMES = 500, 5_000


@dataclass(frozen=True)
class Setting:
    """Who gives the clues, and who the team thinks gives them."""

    played: Reader
    assumed: Reader

    def pairing(self, team: str) -> tuple[Placer, Team]:
        return self.played.place, bayesian(self.assumed.likelihood(team))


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
        games = plural(self.games, "game")
        return (
            f"The {self.team} team averaged {self.mean:.2f} points (95% interval {low:.2f} to "
            f"{high:.2f}) over {games} with {self.inspector}."
        )

    @property
    def scores(self) -> "pl.DataFrame":
        """score, games, share, low, high"""
        return _shares({"score": SCORES, "games": self.counts}, self.counts, self.games)

    @property
    def rank_counts(self) -> dict[str, int]:
        counts = np.add.reduceat(self.counts, list(RANKS)).tolist()
        return dict(zip(RANKS.values(), counts, strict=True))

    @property
    def ranks(self) -> "pl.DataFrame":
        """rank, least_score, games, share, low, high"""
        counts = np.array(list(self.rank_counts.values()))
        columns = {"rank": list(RANKS.values()), "least_score": list(RANKS), "games": counts}
        return _shares(columns, counts, self.games)

    @property
    def survival(self) -> "pl.DataFrame":
        """picture, rounds, survived, share, low, high: for each that was ever the target."""
        dealt = np.flatnonzero(self.outcomes.any(axis=1))
        rounds, survived = self.outcomes[dealt].sum(axis=1), self.outcomes[dealt, 1]
        pictures = [self.setting.played.deck.pictures[number] for number in dealt]
        columns = {"picture": pictures, "rounds": rounds, "survived": survived}
        return _shares(columns, survived, rounds).sort("share", "picture")

    @cached_property
    def bits(self) -> "pl.DataFrame":
        """turn, source, bits, low, high, expected, expected_low, expected_high, turns, games"""
        from nase_edu.analysis.measures import bits

        return bits(self._replay(BITS_GAMES), self.setting.assumed)

    @cached_property
    def calibration(self) -> "pl.DataFrame":
        """from, to, belief, share, low, high, cards, games: how often a belief came true."""
        from nase_edu.analysis.measures import calibration

        return calibration(self._replay(CALIBRATION_GAMES))

    @cached_property
    def review(self) -> "pl.DataFrame":
        """part, mean, low, high, games: a game's offered, cost and luck."""
        from nase_edu.analysis.measures import review

        return review(self._replay(CALIBRATION_GAMES), self.setting.assumed)

    def to_dict(self) -> Json:
        return {
            "games": self.games,
            "mean": self.mean,
            "ci95": list(self.ci95),
            "scores": self.counts.tolist(),
            "seed": self.seed,
            "stopped_early": self.stopped_early,
            "deck": self.setting.played.deck.name,
            "team": self.team,
            "inspector": self.inspector.rule,
            "sharpness": float(self.inspector.sharpness),
            "assume": self.assumed.rule,
            "assume_sharpness": float(self.assumed.sharpness),
        }

    def _replay(self, most: int) -> Iterator[tuple[Draws, list[Step]]]:
        pairing = self.setting.pairing(self.team)
        for draws in batches(self.setting.played.deck, min(self.games, most), self.seed):
            yield draws, play(draws, *pairing)


def simulate(
    games: int = 10_000,
    *,
    inspector: str = "tickets",
    sharpness: float = SHARPNESS,
    team: str = "all-dice",
    assume: str | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
    seed: int | None = None,
    progress: bool = False,
) -> Simulation:
    """Play whole games. The `assume` arguments let the team be wrong about its Inspector.

    >>> round(simulate(10_000, team="random", seed=1).mean)
    10
    """
    games, seed = check_games(games), choose_seed(seed)
    setting = make_setting(inspector, sharpness, assume, assume_sharpness, deck, assume_deck)
    pairing, deck = setting.pairing(team), setting.played.deck

    def count(draws: Draws) -> list[Array]:
        steps = play(draws, *pairing)
        outcome = 2 * pick(draws.cards, draws.target) + steps[-1].scored
        return [
            np.bincount(scores(steps), minlength=len(SCORES)),
            np.bincount(outcome, minlength=2 * len(deck.pictures)).reshape(-1, 2),
        ]

    return Simulation(setting, team, seed, games, *tally(count, deck, games, seed, progress))


def compare(
    games: int = 10_000,
    teams: Sequence[str] = tuple(TEAMS),
    *,
    baseline: str | None = None,
    inspector: str = "tickets",
    sharpness: float = SHARPNESS,
    assume: str | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
    seed: int | None = None,
    progress: bool = False,
) -> "pl.DataFrame":
    """Teams on the same deals and rolls. `difference` is from the baseline, by default the last.

    team, baseline, games, mean, low, high, difference, difference_low, difference_high, seed

    >>> compare(1000, ["random", "all-dice"], seed=1)["difference"].round().to_list()
    [-8.0, 0.0]
    """
    import polars as pl

    games, seed = check_games(games), choose_seed(seed)
    setting = make_setting(inspector, sharpness, assume, assume_sharpness, deck, assume_deck)
    pairings = {
        team: setting.pairing(team) for team in ([teams] if isinstance(teams, str) else teams)
    }
    if not pairings:
        raise BadInput(f"Name at least one team to compare. Choose from: {', '.join(TEAMS)}.")
    baseline = list(pairings)[-1] if baseline is None else baseline
    check_choice("compared team", baseline, pairings)
    frame = standings(pairings, baseline, setting.played.deck, games, seed, progress)
    return pl.DataFrame({"team": list(pairings), "baseline": baseline}).hstack(frame)


def make_setting(
    inspector: str,
    sharpness: float,
    assume: str | None = None,
    assume_sharpness: float | None = None,
    deck: DeckSource = None,
    assume_deck: DeckSource = None,
) -> Setting:
    played, deck = Inspector(inspector, sharpness), load_deck(deck)
    assumed = played.but(assume, assume_sharpness)
    team_deck = deck if assume_deck is None else _with_fits_of(load_deck(assume_deck), deck)
    giver = reader(deck, played)
    right = assumed == played and team_deck is deck  # then the two can share their work
    return Setting(giver, giver if right else reader(team_deck, assumed))


def _with_fits_of(other: Deck, deck: Deck) -> Deck:
    """The deck's own dice and cards, as somebody who holds another deck's fits would read them."""
    symbols, pictures = set(deck.symbols), set(deck.pictures)
    if missing := sorted((symbols - set(other.symbols)) | (pictures - set(other.pictures))):
        raise BadInput(
            f"The team's deck “{other.name}” has no “{missing[0]}”. "
            f"It needs every symbol and picture of “{deck.name}”."
        )
    links = {(s, p): fit for (s, p), fit in other.links.items() if s in symbols and p in pictures}
    return replace(deck, name=other.name, links=links)


def _shares(columns: Json, hits: Array, trials: Array | int) -> "pl.DataFrame":
    import polars as pl

    low, high = share_interval(hits / trials, trials)
    return pl.DataFrame(columns | {"share": hits / trials, "low": low, "high": high})
