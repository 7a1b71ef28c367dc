"""The scenes away from the table: the line-up, naming a habit, a defeat, and the day's result."""

from collections.abc import Collection
from typing import Literal, TypedDict

from nase_edu.figures.cast import NASE, Mood, portrait
from nase_edu.figures.table.casebook import share_text, squares, with_beliefs
from nase_edu.games.records import Record
from nase_edu.games.referee import Referee
from nase_edu.rules import TOP_SCORE, TURNS, rank
from nase_edu.support import Json
from nase_edu.teaching.learners.ladder import (
    DAILY,
    WINS,
    Case,
    Opponent,
    Results,
    day_of,
    next_opponent,
    opponents,
)

LINE_UP = ""  # its address
WELCOME = (
    "Each of my colleagues has a habit that gives their card away. "
    "Win two rounds and name the habit, and you have beaten them!"
)
SO_FAR = (  # by how many are beaten
    WELCOME,
    "That is one habit in your casebook, partner. The others are better at hiding theirs.",
    "Two of them are beaten! The whole station is talking about you.",
    "Three are beaten, and the other two have stopped coming to lunch.",
    "Only one is left. I am so nervous that my nose has gone cold.",
    "You watched how they choose. That is my whole secret! You have the second finest nose alive.",
)
VERDICTS: tuple[tuple[int, Mood, str], ...] = (  # on the day's score, from this many points
    (TOP_SCORE, "caught", "You found my card every time! I shall need a harder case tomorrow."),
    (16, "delighted", "That was fine work, partner! There will be a new case tomorrow."),
    (0, "smug", "My nose wins today! Come back tomorrow, and watch the dice that I pass over."),
)


class Said(TypedDict):
    face: str
    words: str


class Stars(TypedDict):
    marks: str
    told: str


class Suspect(TypedDict):
    address: str
    name: str
    face: str
    stars: Stars
    told: str
    state: Literal["beaten", "next", "waiting"]


class Note(TypedDict):
    face: str
    name: str
    habit: str


class Scene(TypedDict, total=False):
    """`scenes.js` draws the parts that a scene has, in this order."""

    kind: Literal["line-up", "ending", "habit", "beaten", "result"]
    title: str
    hero: Said  # drawn large
    stamp: str
    score: str
    squares: list[str]
    inspector: Said
    wall: list[Suspect]
    challenge: str  # from whoever is next on the wall
    note: Note  # being written
    newcomer: Said
    guesses: list[Json]
    share: Json  # {label, text, address}
    actions: list[Json]  # as at the table
    casebook: Json  # {title, notes}


def said(words: str, mood: Mood, speaker: str = NASE) -> Said:
    return {"face": portrait(speaker, mood), "words": words}


def stars(opponent: Opponent, results: Results) -> Stars:
    wins = opponent.wins(results)
    return {"marks": "★" * wins + "☆" * (WINS - wins), "told": f"{wins} of {WINS} wins"}


def opening(address: str, label: str, quiet: bool = False) -> Json:
    return {"kind": "open", "value": address, "label": label, "quiet": quiet}


def tell(opponent: Opponent, record: Record, nth: int) -> str:
    """After a win, the opponent lets slip the best die that was passed over, if there was one."""
    round, deck = record.game.round, record.deck
    gap, clue, better = max(
        (deck.fit(die, round.target) - deck.fit(turn.clue, round.target), turn.clue, die)
        for turn in round.turns
        if turn.clue
        for die in turn.roll
    )
    if not (opponent.tells and gap and round.points == TURNS):
        return ""
    words = opponent.tells[nth % len(opponent.tells)]
    return words.format(card=round.target, clue=clue, better=better)


def line_up(results: Results, today: Case) -> Scene:
    """Once all are beaten, it is the ending."""
    beaten, up = [each for each in opponents() if each.beaten(results)], next_opponent(results)
    played = results.get(today.deals[0])
    day = f"{today.title}: {played.score} of {TOP_SCORE}" if played else today.title
    scene: Scene = {
        "wall": [_suspect(each, results, up) for each in opponents()],
        "actions": [opening(DAILY, day, quiet=True)],
    }
    if beaten:
        scene["casebook"] = {
            "title": "The habits in your casebook",
            "notes": list(map(_note, beaten)),
        }
    if not up:
        boast = "I have beaten all five opponents in Inspektor Nase. Can you find their habits?"
        return scene | {
            "kind": "ending",
            "title": "You have beaten every opponent",
            "hero": said(SO_FAR[-1], "delighted"),
            "stamp": "All five!",
            "share": {"label": "Dare a friend", "text": boast, "address": LINE_UP},
        }
    ready = up.cornered(results)
    label = f"Name {up.nickname}’s habit" if ready else f"Take on {up.title}"
    return scene | {
        "kind": "line-up",
        "title": "The line-up",
        "inspector": said(SO_FAR[len(beaten)], "delighted" if beaten else "calm"),
        "challenge": up.dare if ready else up.challenge,
        "actions": [opening(up.speaker, label), *scene["actions"]],
    }


def naming(opponent: Opponent, wrong: Collection[int]) -> Scene:
    words = opponent.gloat if wrong else opponent.dare
    return {
        "kind": "habit",
        "title": f"What is {opponent.title}’s habit?",
        "hero": said(words, "smug" if wrong else "thinking", opponent.speaker),
        "guesses": [
            {"value": place, "label": guess, "wrong": place in wrong}
            for place, guess in enumerate(opponent.guesses)
        ],
        "actions": [{"kind": "again", "label": "Watch one more round first", "quiet": True}],
    }


def defeat(opponent: Opponent, results: Results) -> Scene:
    scene: Scene = {
        "kind": "beaten",
        "title": f"You have beaten {opponent.title}!",
        "hero": said(opponent.defeat, "caught", opponent.speaker),
        "stamp": "Caught out!",
        "inspector": said(opponent.praise, "delighted"),
        "note": _note(opponent),
    }
    if up := next_opponent(results):
        return scene | {
            "newcomer": said(up.challenge, "smug", up.speaker),
            "actions": [opening(up.speaker, f"Take on {up.title}")],
        }
    return scene | {"actions": [opening(LINE_UP, "Line them all up")]}


def result(referee: Referee) -> Scene:
    """Of the case of the day."""
    record, day = referee.record, day_of(referee.deal)
    score = record.game.score
    mood, verdict = next((mood, words) for least, mood, words in VERDICTS if score >= least)
    return {
        "kind": "result",
        "title": f"Your rank is {rank(score)}{with_beliefs(record.beliefs_shown)}",
        "score": f"{score} of {TOP_SCORE}",
        "squares": squares(record),
        "inspector": said(verdict, mood),
        "share": {"label": "Share my result", "text": share_text(record, day), "address": DAILY},
    }


def _suspect(opponent: Opponent, results: Results, up: Opponent | None) -> Suspect:
    state: Literal["beaten", "next", "waiting"]
    mood: Mood
    shown = stars(opponent, results)
    if opponent.beaten(results):
        state, mood = "beaten", "caught" if up else "delighted"
        shown = {"marks": "beaten", "told": "beaten"}
    else:
        state, mood = ("next", "smug") if opponent is up else ("waiting", "calm")
    return {
        "address": opponent.speaker,
        "name": opponent.nickname,
        "face": portrait(opponent.speaker, mood),
        "stars": shown,
        "told": f"{opponent.title}: {shown['told']}",
        "state": state,
    }


def _note(opponent: Opponent) -> Note:
    return {"face": portrait(opponent.speaker), "name": opponent.title, "habit": opponent.habit}
