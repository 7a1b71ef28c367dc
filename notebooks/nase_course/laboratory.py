"""The laboratory's experiments. Each runs the simulator, and says what its chart shows."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from operator import itemgetter
from random import Random
from types import MappingProxyType
from typing import Any

from markupsafe import Markup

from nase_edu.analysis.setting import make_setting
from nase_edu.analysis.sharpness import sharpness_belief
from nase_edu.analysis.simulation import Simulation, compared, simulate
from nase_edu.analysis.tournament import Entrants, tournament_rows
from nase_edu.deck import Deck
from nase_edu.figures.pieces import grid, note
from nase_edu.figures.table.account import rounded
from nase_edu.figures.table.sentences import assumption_story
from nase_edu.games.records import Manner
from nase_edu.games.referee import choose_clue, roll_dice
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import RULES, Inspector
from nase_edu.model.teams import TEAMS
from nase_edu.rules import ROUNDS, Game, Round, deal_at_random
from nase_edu.support import Json
from nase_edu.support.words import percent, signed

from .pictures import simulation as charts

Shown = tuple[object, ...]


@dataclass(frozen=True)
class Bench:
    """Where the controls stand."""

    deck: Deck
    games: int
    inspector: str
    sharpness: float
    team: str
    assume: str | None
    assume_sharpness: float | None
    seed: int
    deals: str = "random"

    @property
    def played(self) -> Inspector:
        return Inspector(self.inspector, self.sharpness)

    @property
    def assumed(self) -> Inspector:
        return self.played.but(self.assume, self.assume_sharpness)

    def arguments(self, *without: str) -> Json:
        return {name: value for name, value in vars(self).items() if name not in without}

    def at_most(self, games: int) -> "Bench":
        return replace(self, games=min(self.games, games))

    def simulate(self, most: int) -> Simulation:
        return simulate(**self.at_most(most).arguments())

    def compare(self, teams: Iterable[str], baseline: str) -> list[Json]:
        given = self.inspector, self.sharpness, self.assume, self.assume_sharpness, self.deck
        setting = make_setting(*given, deals=self.deals)
        return compared(setting, self.games, list(teams), baseline, self.seed)

    def small_print(self, games: int, assumption: bool = True) -> Markup:
        """What the numbers are true for, and whether fewer games were played than asked for."""
        story = assumption and assumption_story(self.played, self.assumed)
        fewer = f" To answer quickly, this uses {games:,} games." if games < self.games else ""
        clues = story or f"The clues came from {self.played}."
        fair = " The deals were fair." * (self.deals == "fair")
        return note(f"{clues}{fair} Deck: {self.deck.name}. Seed: {self.seed}.{fewer}")


def _most_games(bench: Bench) -> int:
    """About half a second's worth."""
    slow = bench.team == "chosen-only" and bench.assumed.rule == "thoughtful"
    if slow or bench.deals == "fair":
        return 5_000
    return 100_000 if bench.played.rule == bench.assumed.rule == "tickets" else 30_000


def _interval(row: Json, low: str = "low", high: str = "high") -> str:
    return f"{signed(row[low])} to {signed(row[high])}"


def _scores(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    return charts.scores_chart(run.score_rows), run.sentence, bench.small_print(run.games)


def _ranks(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    top = max(reversed(run.rank_rows), key=itemgetter("games"))
    told = (
        f"The {run.team} team’s commonest rank was {top['rank']}, in {percent(top['share'])} of "
        f"games (95% interval {percent(top['low'])} to {percent(top['high'])})."
    )
    return charts.ranks_chart(run.rank_rows), told, bench.small_print(run.games)


def _teams(bench: Bench) -> Shown:
    most = 3_000 if bench.assumed.rule == "thoughtful" else 10_000
    run = bench.at_most(1_000 if bench.deals == "fair" else most)
    teams = run.compare(TEAMS, bench.team)
    gaps = _gaps(teams, "team", bench.team)
    return (
        charts.standings_chart(teams),
        _worth_of_watching(run),
        gaps,
        bench.small_print(run.games),
    )


def _worth_of_watching(bench: Bench) -> str:
    """The two teams differ only in whether they see the unchosen dice."""
    _, gap = bench.compare(["chosen-only", "all-dice"], "chosen-only")
    unsure = gap["difference_low"] <= 0 <= gap["difference_high"]
    return (
        f"Watching the unchosen dice was worth {signed(gap['difference'])} points a game (95% "
        f"interval {_interval(gap, 'difference_low', 'difference_high')}): that is the all-dice "
        f"team’s lead over chosen-only.{' These games cannot tell it from nothing.' * unsure}"
    )


def _gaps(results: list[Json], entrant: str, baseline: str) -> Markup:
    rows = [
        [
            row[entrant],
            signed(row["difference"]),
            _interval(row, "difference_low", "difference_high"),
        ]
        for row in results
        if row[entrant] != baseline
    ]
    caption = f"Points a game ahead of “{baseline}”, on the same deals and rolls"
    return grid(["", "gap", "95% interval"], rows, caption)


def _bits(bench: Bench) -> Shown:
    bits = bench.simulate(1_000).bit_rows
    clue, unchosen, _ = (row for row in bits if row["turn"] == "all")
    told = (
        f"On an average turn, the clue brought {signed(clue['bits'])} bits (95% interval "
        f"{_interval(clue)}), and the unchosen dice {signed(unchosen['bits'])} more "
        f"({_interval(unchosen)}). Bits are counted for an onlooker who reads all the dice, while "
        f"the {bench.team} team makes the moves."
    )
    return charts.mean_bits_chart(bits), told, bench.small_print(clue["games"])


def _calibration(bench: Bench) -> Shown:
    calibration = bench.simulate(min(5_000, _most_games(bench) // 2)).calibration_rows
    surest = calibration[-1]
    told = (
        f"The {bench.team} team’s surest beliefs averaged {percent(surest['belief'])}. Those cards "
        f"were the target {percent(surest['share'])} of the time (95% interval "
        f"{percent(surest['low'])} to {percent(surest['high'])})."
    )
    return charts.calibration_chart(calibration), told, bench.small_print(surest["games"])


def _account(bench: Bench) -> Shown:
    account = bench.simulate(min(5_000, _most_games(bench) // 10)).account_rows
    means = rounded({row["part"]: row["mean"] for row in account}, 2)
    account = [row | {"mean": mean} for row, mean in zip(account, means, strict=True)]
    par, mistakes, luck, score = account
    told = (
        f"Par, what the safest moves score, averaged {par['mean']:.2f} points a game. The "
        f"{bench.team} team’s mistakes cost {mistakes['mean']:z.2f}, luck came to "
        f"{signed(luck['mean'])} (95% interval {_interval(luck)}), and it scored "
        f"{score['mean']:.2f}. Luck averages 0 if the team is right about its Inspector. Moves are "
        "judged by an onlooker who reads all the dice."
    )
    return charts.account_chart(account), told, bench.small_print(luck["games"])


def _survival(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    worst = run.survival_rows[0]
    told = (
        f"With the {run.team} team, “{worst['picture']}” survived {worst['survived']:,} of its "
        f"{worst['rounds']:,} rounds as the target (95% interval {percent(worst['low'])} to "
        f"{percent(worst['high'])}). In a short run, the lowest are mostly just unlucky."
    )
    return charts.survival_chart(run.survival_rows), told, bench.small_print(run.games)


def _tournament(bench: Bench) -> Shown:
    run = bench.at_most(500)
    results = tournament_rows(RULES, list(TEAMS), **run.arguments("inspector", "team"))
    best = results[0]
    told = (
        f"Each Inspector met each team, at sharpness {bench.sharpness:g}. The {best['inspector']} "
        f"Inspector and the {best['team']} team led, with {best['mean']:.2f} points (95% interval "
        f"{best['low']:.2f} to {best['high']:.2f})."
    )
    assumed = [bench.assume, bench.assume_sharpness and f"sharpness {bench.assume_sharpness:g}"]
    wrong = f"Teams assumed {', '.join(str(each) for each in assumed if each)}. "
    small = f"{wrong * any(assumed)}Deck: {bench.deck.name}. {run.games:,} games a pairing."
    return charts.standings_chart(results), told, note(small)


def watched_rounds(
    deck: Deck, inspector: Inspector, count: int, seed: int, deals: str = "random"
) -> list[Round]:
    """Rounds of four clues each. Fewer rounds are the start of more."""
    rng, rounds, manner = (
        Random(seed),
        [],
        Manner(inspector, float(inspector.sharpness), deals=deals),
    )
    for _ in range(count):
        game = deal_at_random(Game(deck.box), rng)
        target = game.round.target
        while not game.round.over:
            game = roll_dice(deck, game, manner, rng)
            game = game.place(choose_clue(position_at(deck, game.round), target, inspector, rng))
            game = game.eliminate(rng.choice([card for card in game.round.table if card != target]))
        rounds.append(game.round)
    return rounds


def _sharpness(bench: Bench) -> Shown:
    games = bench.at_most(30).games
    rounds = watched_rounds(bench.deck, bench.played, games * ROUNDS, bench.seed, bench.deals)
    belief = sharpness_belief(bench.deck, rounds, bench.assumed.name)
    truth = None if bench.inspector == "code" else bench.sharpness
    told = (
        f"An onlooker sees every clue and target, assumes the {bench.assumed.rule} rule, and "
        f"works out the sharpness: about {belief.estimate:.1f}."
    )
    return charts.sharpness_chart(belief, truth), told, bench.small_print(games, assumption=False)


EXPERIMENTS: Mapping[str, Callable[[Bench], Shown]] = MappingProxyType(
    {
        "Scores": _scores,
        "Ranks": _ranks,
        "Teams compared": _teams,
        "Bits per turn": _bits,
        "Calibration": _calibration,
        "Skill and luck": _account,
        "Hardest targets": _survival,
        "Tournament": _tournament,
        "Unknown sharpness": _sharpness,
    }
)


def contest(inspectors: Entrants, teams: Entrants, deck: Deck, **settings: Any) -> Shown:
    """A tournament in which one team, or one Inspector, is called "yours"."""
    results = tournament_rows(inspectors, teams, deck=deck, seed=1, **settings)
    return standings(results, "inspector" if isinstance(teams, str) else "team", deck)


def standings(results: Any, entrant: str, deck: Deck) -> Shown:
    """From a tournament's rows or its frame: how far each `entrant` was from yours."""
    rows = results if isinstance(results, list) else results.to_dicts()
    return charts.standings_chart(rows), _gaps(rows, entrant, "yours"), note(f"Deck: {deck.name}.")


def with_stop(stops: Iterable[Any], given: Any) -> list[Any]:
    """A slider's stops, with one for the value of a flag."""
    return sorted({*stops, given} - {None})
