"""Thousands of games for each team, at each stop of the sharpness slider."""

from dataclasses import dataclass
from functools import cached_property
from math import log

from markupsafe import Markup

from nase_edu.analysis.simulation import Simulation, simulate
from nase_edu.deck import Deck
from nase_edu.figures.pieces import join, note, tag
from nase_edu.hosts.post.interactives import Figure
from nase_edu.rules import TOP_SCORE, rank
from nase_edu.support import Json
from nase_edu.support.language import english, tr
from nase_edu.support.words import numeral

GAMES, SEED = 2_000, 1
STOPS = (1, 1.5, 2, 3, 4, 6, 10, 20, 50, 100)
TEAM_NAMES = {
    "random": (english("Guessing", context="a team"), english("ignores the clue")),
    "face-value": (
        english("Only the clue", context="a team"),
        english("asks which card it fits best"),
    ),
    "chosen-only": (
        english("Dice covered", context="a team"),
        english("knows the hat, sees one die"),
    ),
    "all-dice": (
        english("All five dice", context="a team"),
        english("knows the hat, sees them all"),
    ),
}


@dataclass(frozen=True)
class Teams:
    deck: Deck
    sharpness: float

    @cached_property
    def runs(self) -> dict[float, dict[str, Simulation]]:
        """The post's own sharpness takes the place of the nearest stop."""
        nearest = min(STOPS, key=lambda stop: abs(log(stop / self.sharpness)))
        return {
            stop: {
                team: simulate(GAMES, sharpness=stop, team=team, deck=self.deck, seed=SEED)
                for team in TEAM_NAMES
            }
            for stop in (self.sharpness if stop == nearest else stop for stop in STOPS)
        }

    def mean(self, team: str) -> str:
        return numeral(self.runs[self.sharpness][team].mean, ".1f")

    def figure(self) -> Figure:
        stops: list[Json] = [
            {"sharpness": numeral(stop, "g"), "teams": [*map(_row, runs.values())]}
            for stop, runs in self.runs.items()
        ]
        start = list(self.runs).index(self.sharpness)
        margin = max(run.ci95[1] - run.mean for runs in self.runs.values() for run in runs.values())
        chart = join(
            [
                *map(_histogram, TEAM_NAMES, stops[start]["teams"]),
                tag("div", *map(_tick, range(TOP_SCORE + 1)), class_="axis", aria_hidden="true"),
                note(
                    tr(
                        "Scores of {games:,} games a team, all on the same deals. Each row is "
                        "scaled to its tallest bar. Averages are good to ±{margin:.2f} "
                        "(95% interval).",
                        games=GAMES,
                        margin=margin,
                    )
                ),
            ]
        )
        still = tag("p", tag("strong", tr("At sharpness {k:g}", k=self.sharpness))) + chart
        return Figure("teams", {"stops": stops, "start": start, "html": chart}, still)


def _row(run: Simulation) -> Json:
    return {
        "mean": numeral(run.mean, ".1f"),
        "rank": rank(round(run.mean)),
        "heights": (100 * run.counts / run.counts.max()).round(1).tolist(),
    }


def _histogram(team: str, row: Json) -> Markup:
    name, habit = TEAM_NAMES[team]
    average = tr("average {score}", score=tag("b", row["mean"]))
    columns = (tag("i", style=f"height:{height}%") for height in row["heights"])
    return tag(
        "div",
        tag("p", tag("strong", tr(name, context="a team")), " ", tag("small", tr(habit))),
        tag("p", average, " ", tag("small", row["rank"]), class_="mean"),
        tag("div", *columns, class_="columns", aria_hidden="true"),
        class_=f"team {team}",
    )


def _tick(score: int) -> Markup:
    return tag("span", "" if score % 5 else score)
