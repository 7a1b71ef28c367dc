"""The scenes away from the table: the line-up, naming a habit, a defeat, and the day's result."""

from collections.abc import Collection
from typing import Literal, TypedDict

from nase_edu.figures.cast import NASE, Mood, portrait
from nase_edu.figures.table.casebook import share_text, squares
from nase_edu.games.records import Record
from nase_edu.games.referee import Referee
from nase_edu.rules import TOP_SCORE, TURNS, rank
from nase_edu.support import Json
from nase_edu.support.language import english, filled, tr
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
WELCOME = english(
    "Each of my colleagues has a habit that gives their card away. "
    "Win two rounds and name the habit, and you have beaten them!"
)
SO_FAR = (  # by how many are beaten
    WELCOME,
    english("That is one habit in your casebook, partner. The others are better at hiding theirs."),
    english("Two of them are beaten! The whole station is talking about you."),
    english("Three are beaten, and the other two have stopped coming to lunch."),
    english("Only one is left. I am so nervous that my nose has gone cold."),
    english(
        "You watched how they choose. That is my whole secret! "
        "You have the second finest nose alive."
    ),
)
VERDICTS: tuple[tuple[int, Mood, str], ...] = (  # on the day's score, from this many points
    (
        TOP_SCORE,
        "caught",
        english("You found my card every time! I shall need a harder case tomorrow."),
    ),
    (16, "delighted", english("That was fine work, partner! There will be a new case tomorrow.")),
    (
        0,
        "smug",
        english("My nose wins today! Come back tomorrow, and watch the dice that I pass over."),
    ),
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
    return {
        "marks": "★" * wins + "☆" * (WINS - wins),
        "told": tr("{n} of {total} wins", n=wins, total=WINS),
    }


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
    return filled(
        words, card=deck.noun(round.target), clue=deck.noun(clue), better=deck.noun(better)
    )


def line_up(results: Results, today: Case) -> Scene:
    """Once all are beaten, it is the ending."""
    beaten, up = [each for each in opponents() if each.beaten(results)], next_opponent(results)
    played = results.get(today.deals[0])
    day = f"{today.title}: {_out_of_all(played.score)}" if played else today.title
    scene: Scene = {
        "wall": [_suspect(each, results, up) for each in opponents()],
        "actions": [opening(DAILY, day, quiet=True)],
    }
    if beaten:
        scene["casebook"] = {
            "title": tr("The habits in your casebook"),
            "notes": list(map(_note, beaten)),
        }
    if not up:
        boast = tr("I have beaten all five opponents in Inspektor Nase. Can you find their habits?")
        return scene | {
            "kind": "ending",
            "title": tr("You have beaten every opponent"),
            "hero": said(tr(SO_FAR[-1]), "delighted"),
            "stamp": tr("All five!"),
            "share": {"label": tr("Dare a friend"), "text": boast, "address": LINE_UP},
        }
    ready = up.cornered(results)
    label = name_the_habit(up) if ready else _take_on(up)
    return scene | {
        "kind": "line-up",
        "title": tr("The line-up"),
        "inspector": said(tr(SO_FAR[len(beaten)]), "delighted" if beaten else "calm"),
        "challenge": up.dare if ready else up.challenge,
        "actions": [opening(up.speaker, label), *scene["actions"]],
    }


def naming(opponent: Opponent, wrong: Collection[int]) -> Scene:
    words = opponent.gloat if wrong else opponent.dare
    return {
        "kind": "habit",
        "title": tr("What is {name}’s habit?", name=opponent.title),
        "hero": said(words, "smug" if wrong else "thinking", opponent.speaker),
        "guesses": [
            {"value": place, "label": guess, "wrong": place in wrong}
            for place, guess in enumerate(opponent.guesses)
        ],
        "actions": [{"kind": "again", "label": tr("Watch one more round first"), "quiet": True}],
    }


def defeat(opponent: Opponent, results: Results) -> Scene:
    scene: Scene = {
        "kind": "beaten",
        "title": tr("You have beaten {name}!", name=opponent.title),
        "hero": said(opponent.defeat, "caught", opponent.speaker),
        "stamp": tr("Caught out!"),
        "inspector": said(opponent.praise, "delighted"),
        "note": _note(opponent),
    }
    if up := next_opponent(results):
        return scene | {
            "newcomer": said(up.challenge, "smug", up.speaker),
            "actions": [opening(up.speaker, _take_on(up))],
        }
    return scene | {"actions": [opening(LINE_UP, tr("Line them all up"))]}


def result(referee: Referee) -> Scene:
    """Of the case of the day."""
    record, day = referee.record, day_of(referee.deal)
    score = record.game.score
    mood, verdict = next((mood, words) for least, mood, words in VERDICTS if score >= least)
    title = (
        english("Your rank is {rank}, with the chances showing")
        if record.beliefs_shown
        else english("Your rank is {rank}")
    )
    text = share_text(record, day)
    return {
        "kind": "result",
        "title": tr(title, rank=rank(score)),
        "score": _out_of_all(score),
        "squares": squares(record),
        "inspector": said(tr(verdict), mood),
        "share": {"label": tr("Share my result"), "text": text, "address": DAILY},
    }


def name_the_habit(opponent: Opponent) -> str:
    return tr("Name {name}’s habit", name=opponent.nickname)


def _take_on(opponent: Opponent) -> str:
    return tr("Take on {name}", name=opponent.title)


def _out_of_all(score: int) -> str:
    return tr("{n} of {total}", n=score, total=TOP_SCORE)


def _suspect(opponent: Opponent, results: Results, up: Opponent | None) -> Suspect:
    state: Literal["beaten", "next", "waiting"]
    mood: Mood
    shown = stars(opponent, results)
    if opponent.beaten(results):
        state, mood = "beaten", "caught" if up else "delighted"
        shown = {"marks": tr("beaten"), "told": tr("beaten")}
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
