"""A player's results, in words."""

from nase_edu.games.records import Record
from nase_edu.rules import TOP_SCORE, TURNS, rank
from nase_edu.teaching.learners.casebook import BEST, BEST_FAIR, Result

BEST_STORIES = {
    BEST_FAIR: "Your best game scored {score} of {top}{looked}.",
    BEST: "Your best game with the rulebook’s dice scored {score} of {top}{looked}.",
}


def best_story(best: Result | None) -> str:
    if not best:
        return ""
    looked = with_beliefs(best.beliefs_shown)
    return BEST_STORIES[best.id].format(score=best.score, top=TOP_SCORE, looked=looked)


def with_beliefs(shown: bool) -> str:
    return ", with the chances showing" * shown


def squares(record: Record) -> list[str]:
    """A row for each round. They give no card away."""
    return [
        "🟩" * round.points + "🟥" * (round.points < TURNS) + "⬜" * (TURNS - 1 - round.points)
        for round in record.game.rounds
    ]


def share_text(record: Record, day: str) -> str:
    score = record.game.score
    result = f"{score}/{TOP_SCORE}, {rank(score)}{with_beliefs(record.beliefs_shown)}"
    return "\n".join([f"Inspektor Nase {day}: {result}", *squares(record)])
