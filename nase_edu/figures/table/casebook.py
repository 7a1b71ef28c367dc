"""A player's results, in words."""

from nase_edu.games.records import Record
from nase_edu.rules import TOP_SCORE, TURNS, rank
from nase_edu.support.language import english, tr
from nase_edu.teaching.learners.casebook import BEST, BEST_FAIR, Result

BEST_STORIES = {  # by its id, and whether the chances were shown
    (BEST_FAIR, False): english("Your best game scored {score} of {top}."),
    (BEST_FAIR, True): english("Your best game scored {score} of {top}, with the chances showing."),
    (BEST, False): english("Your best game with the rulebook’s dice scored {score} of {top}."),
    (BEST, True): english(
        "Your best game with the rulebook’s dice scored {score} of {top}, with the chances showing."
    ),
}


def best_story(best: Result | None) -> str:
    if not best:
        return ""
    return tr(BEST_STORIES[best.id, best.beliefs_shown], score=best.score, top=TOP_SCORE)


def squares(record: Record) -> list[str]:
    """A row for each round. They give no card away."""
    return [
        "🟩" * round.points + "🟥" * (round.points < TURNS) + "⬜" * (TURNS - 1 - round.points)
        for round in record.game.rounds
    ]


def share_text(record: Record, day: str) -> str:
    score, (year, month, date) = record.game.score, day.split("-")
    words = (
        english("Inspektor Nase {day}: {score}/{top}, {rank}, with the chances showing")
        if record.beliefs_shown
        else english("Inspektor Nase {day}: {score}/{top}, {rank}")
    )
    day = tr("{year}-{month}-{day}", year=year, month=month, day=date)
    result = tr(words, day=day, score=score, top=TOP_SCORE, rank=rank(score))
    return "\n".join([result, *squares(record)])
