"""Cases to crack, from `data/cases.toml`: the lessons', the opponents', and the case of the day."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from nase_edu.games.referee import Setup
from nase_edu.rules import ROUNDS, TURNS
from nase_edu.support import Json
from nase_edu.support.files import shipped
from nase_edu.support.language import by_language, tr
from nase_edu.teaching.learners.casebook import Result

DAILY = "daily"
WINS = 2  # before a habit may be named: one could be luck
NOT_WORDS = ("speaker", "setup", "seeds", "answer")

Results = Mapping[str, Result]


@dataclass(frozen=True, kw_only=True)
class Case:
    name: str  # its saved game and its results are kept under this
    title: str
    deals: tuple[str, ...]
    setup: Setup
    greeting: str  # said with the first clue
    speaker: str = "nase"
    lines: Mapping[Any, Sequence[str]] = field(default_factory=dict)  # see figures/table/voice.py
    rounds: int = 1

    def played(self, results: Results) -> list[Result]:
        """On deals that earlier releases had, too."""
        return [result for deal, result in results.items() if deal.startswith(f"{self.name} ")]

    def deal_after(self, deal: str, results: Results) -> str:
        """The next that has not been played or, failing that, the next that could earn a star."""
        start = self.deals.index(deal) + 1 if deal in self.deals else 0
        order = self.deals[start:] + self.deals[:start]
        return min(order, key=lambda each: (each in results, won(results.get(each))))


@dataclass(frozen=True, kw_only=True)
class Opponent(Case):
    """`data/cases.toml` says when each of these is spoken."""

    nickname: str
    challenge: str
    hints: Sequence[str]
    tells: Sequence[str] = ()
    dare: str
    guesses: Sequence[str]
    answer: int
    gloat: str
    defeat: str
    praise: str

    @property
    def habit(self) -> str:
        return self.guesses[self.answer]

    @property
    def trophy(self) -> Result:
        """What is kept once the habit has been named."""
        return Result(f"habit {self.name}")

    def wins(self, results: Results) -> int:
        return min(sum(map(won, self.played(results))), WINS)

    def losses(self, results: Results) -> int:
        return sum(result.score < TURNS for result in self.played(results))

    def beaten(self, results: Results) -> bool:
        return self.trophy.id in results

    def cornered(self, results: Results) -> bool:
        """Only the habit is left to name."""
        return self.wins(results) == WINS and not self.beaten(results)


def won(result: Result | None) -> bool:
    """So as to earn a star."""
    return bool(result and result.score == TURNS and not result.beliefs_shown)


@by_language
def opponents() -> tuple[Opponent, ...]:
    """From the easiest up."""
    return tuple(
        Opponent(**_dealt(name, table)) for name, table in cases_file()["opponents"].items()
    )


def next_opponent(results: Results) -> Opponent | None:
    return next((each for each in opponents() if not each.beaten(results)), None)


@by_language
def lesson_cases() -> Mapping[str, Case]:
    """One that has an opponent's name is kept under another, so that neither spoils the other."""
    taken, voices = cases_file()["opponents"], {each.speaker: each.lines for each in opponents()}
    return {
        name: Case(
            **_dealt(f"lesson {name}" if name in taken else name, table),
            lines=voices.get(table.get("speaker"), {}),
        )
        for name, table in cases_file()["lessons"].items()
    }


def daily(day: date) -> Case:
    """The bare date names the deal that earlier releases made, with the rulebook's dice."""
    table = cases_file()[DAILY]
    return Case(
        name=DAILY, deals=(f"{day} fair",), setup=Setup(deals="fair"), rounds=ROUNDS, **table
    )


def day_of(deal: str) -> str:
    return deal.split()[0]


@by_language
def cases_file() -> Json:
    """With its words in the reader's language, and their gaps still open."""

    def said(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: it if key in NOT_WORDS else said(it) for key, it in value.items()}
        return list(map(said, value)) if isinstance(value, list) else tr(value)

    return dict(said(tomllib.loads((shipped("data") / "cases.toml").read_text("utf-8"))))


def _dealt(name: str, table: Json) -> Json:
    rest = {key: value for key, value in table.items() if key != "seeds"}
    deals = tuple(f"{name} {seed}" for seed in table["seeds"])
    return rest | {"name": name, "deals": deals, "setup": Setup(**table.get("setup", {}))}
