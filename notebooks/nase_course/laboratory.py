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
from nase_edu.deck import Deck, title_of
from nase_edu.figures.pieces import grid, note
from nase_edu.figures.table.account import rounded
from nase_edu.figures.table.sentences import assumption_story
from nase_edu.games.records import Manner
from nase_edu.games.referee import choose_clue, roll_dice
from nase_edu.model.inference import position_at
from nase_edu.model.inspectors import RULES, Inspector, rule_label
from nase_edu.model.teams import TEAMS, team_label
from nase_edu.rules import ROUNDS, Game, Round, deal_at_random
from nase_edu.support import Json
from nase_edu.support.language import english, tr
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
        told = [story or tr("The clues came from {played}.", played=self.played)]
        if self.deals == "fair":
            told.append(tr("The deals were fair."))
        told += [_deck_told(self.deck), tr("Seed: {seed}.", seed=self.seed)]
        if games < self.games:
            told.append(tr("To answer quickly, this uses {games:,} games.", games=games))
        return note(" ".join(told))


def _deck_told(deck: Deck) -> str:
    return tr("Deck: {deck}.", deck=title_of(deck))


def _most_games(bench: Bench) -> int:
    """About half a second's worth."""
    slow = bench.team == "chosen-only" and bench.assumed.rule == "thoughtful"
    if slow or bench.deals == "fair":
        return 5_000
    return 100_000 if bench.played.rule == bench.assumed.rule == "tickets" else 30_000


def _interval(row: Json, low: str = "low", high: str = "high") -> str:
    return tr("{low} to {high}", low=signed(row[low]), high=signed(row[high]))


def _scores(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    return charts.scores_chart(run.score_rows), run.sentence, bench.small_print(run.games)


def _ranks(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    top = max(reversed(run.rank_rows), key=itemgetter("games"))
    told = tr(
        "The {team} team’s commonest rank was {rank}, in {share} of games (95% interval {low} to "
        "{high}).",
        team=team_label(run.team),
        rank=tr(top["rank"]),
        share=percent(top["share"]),
        low=percent(top["low"]),
        high=percent(top["high"]),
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
    told = tr(
        "Watching the unchosen dice was worth {difference} points a game (95% interval "
        "{interval}): that is the all-dice team’s lead over chosen-only.",
        difference=signed(gap["difference"]),
        interval=_interval(gap, "difference_low", "difference_high"),
    )
    if gap["difference_low"] <= 0 <= gap["difference_high"]:
        told += " " + tr("These games cannot tell it from nothing.")
    return told


def _gaps(results: list[Json], entrant: str, baseline: str) -> Markup:
    rows = [
        [
            charts.entrant_label(row[entrant]),
            signed(row["difference"]),
            _interval(row, "difference_low", "difference_high"),
        ]
        for row in results
        if row[entrant] != baseline
    ]
    caption = tr(
        "Points a game ahead of “{baseline}”, on the same deals and rolls",
        baseline=charts.entrant_label(baseline),
    )
    return grid(["", tr("gap", context="between two scores"), tr("95% interval")], rows, caption)


def _bits(bench: Bench) -> Shown:
    bits = bench.simulate(1_000).bit_rows
    clue, unchosen, _ = (row for row in bits if row["turn"] == "all")
    told = tr(
        "On an average turn, the clue brought {clue} bits (95% interval {clue_interval}), and the "
        "unchosen dice {unchosen} more ({unchosen_interval}). Bits are counted for an onlooker "
        "who reads all the dice, while the {team} team makes the moves.",
        clue=signed(clue["bits"]),
        clue_interval=_interval(clue),
        unchosen=signed(unchosen["bits"]),
        unchosen_interval=_interval(unchosen),
        team=team_label(bench.team),
    )
    return charts.mean_bits_chart(bits), told, bench.small_print(clue["games"])


def _calibration(bench: Bench) -> Shown:
    calibration = bench.simulate(min(5_000, _most_games(bench) // 2)).calibration_rows
    surest = calibration[-1]
    told = tr(
        "The {team} team’s surest beliefs averaged {belief}. Those cards were the target {share} "
        "of the time (95% interval {low} to {high}).",
        team=team_label(bench.team),
        belief=percent(surest["belief"]),
        share=percent(surest["share"]),
        low=percent(surest["low"]),
        high=percent(surest["high"]),
    )
    return charts.calibration_chart(calibration), told, bench.small_print(surest["games"])


def _account(bench: Bench) -> Shown:
    account = bench.simulate(min(5_000, _most_games(bench) // 10)).account_rows
    means = rounded({row["part"]: row["mean"] for row in account}, 2)
    account = [row | {"mean": mean} for row, mean in zip(account, means, strict=True)]
    par, mistakes, luck, score = account
    told = tr(
        "Par, what the safest moves score, averaged {par:.2f} points a game. The {team} team’s "
        "mistakes cost {mistakes:z.2f}, luck came to {luck} (95% interval {interval}), and it "
        "scored {score:.2f}. Luck averages 0 if the team is right about its Inspector. Moves are "
        "judged by an onlooker who reads all the dice.",
        par=par["mean"],
        team=team_label(bench.team),
        mistakes=mistakes["mean"],
        luck=signed(luck["mean"]),
        interval=_interval(luck),
        score=score["mean"],
    )
    return charts.account_chart(account), told, bench.small_print(luck["games"])


def _survival(bench: Bench) -> Shown:
    run = bench.simulate(_most_games(bench))
    worst = run.survival_rows[0]
    told = tr(
        "With the {team} team, “{picture}” survived {survived:,} of its {rounds:,} rounds as the "
        "target (95% interval {low} to {high}). In a short run, the lowest are mostly just "
        "unlucky.",
        team=team_label(run.team),
        picture=bench.deck.label(worst["picture"]),
        survived=worst["survived"],
        rounds=worst["rounds"],
        low=percent(worst["low"]),
        high=percent(worst["high"]),
    )
    return (
        charts.survival_chart(run.survival_rows, label=bench.deck.label),
        told,
        bench.small_print(run.games),
    )


def _tournament(bench: Bench) -> Shown:
    run = bench.at_most(500)
    results = tournament_rows(RULES, list(TEAMS), **run.arguments("inspector", "team"))
    best = results[0]
    told = tr(
        "Each Inspector met each team, at sharpness {sharpness:g}. The {inspector} Inspector and "
        "the {team} team led, with {mean:.2f} points (95% interval {low:.2f} to {high:.2f}).",
        sharpness=bench.sharpness,
        inspector=rule_label(best["inspector"]),
        team=team_label(best["team"]),
        mean=best["mean"],
        low=best["low"],
        high=best["high"],
    )
    assumed = [rule_label(bench.assume)] if bench.assume else []
    if bench.assume_sharpness:
        assumed.append(tr("sharpness {sharpness:g}", sharpness=bench.assume_sharpness))
    small = [tr("Teams assumed {assumed}.", assumed=", ".join(assumed))] if assumed else []
    small += [_deck_told(bench.deck), tr("{games:,} games a pairing.", games=run.games)]
    return charts.standings_chart(results), told, note(" ".join(small))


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
    told = tr(
        "An onlooker sees every clue and target, assumes the {rule} rule, and works out the "
        "sharpness: about {estimate:.1f}.",
        rule=rule_label(bench.assumed.rule),
        estimate=belief.estimate,
    )
    return charts.sharpness_chart(belief, truth), told, bench.small_print(games, assumption=False)


EXPERIMENTS: Mapping[str, Callable[[Bench], Shown]] = MappingProxyType(
    {
        english("Scores"): _scores,
        english("Ranks"): _ranks,
        english("Teams compared"): _teams,
        english("Bits per turn"): _bits,
        english("Calibration"): _calibration,
        english("Skill and luck"): _account,
        english("Hardest targets"): _survival,
        english("Tournament"): _tournament,
        english("Unknown sharpness"): _sharpness,
    }
)


def contest(inspectors: Entrants, teams: Entrants, deck: Deck, **settings: Any) -> Shown:
    """A tournament in which one team, or one Inspector, is called "yours"."""
    results = tournament_rows(inspectors, teams, deck=deck, seed=1, **settings)
    return standings(results, "inspector" if isinstance(teams, str) else "team", deck)


def standings(results: Any, entrant: str, deck: Deck) -> Shown:
    """From a tournament's rows or its frame: how far each `entrant` was from yours."""
    rows = results if isinstance(results, list) else results.to_dicts()
    return charts.standings_chart(rows), _gaps(rows, entrant, charts.YOURS), note(_deck_told(deck))


def with_stop(stops: Iterable[Any], given: Any) -> list[Any]:
    """A slider's stops, with one for the value of a flag."""
    return sorted({*stops, given} - {None})
