"""One class: its pupils, its lesson and its votes. Each change is stored before it counts."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Self

import msgspec

from nase_edu.deck import Deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.activities.base import Context, Role, Scene
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.activities.item import Picture, our_item
from nase_edu.hosts.classroom.activities.quiz import Quiz
from nase_edu.hosts.classroom.plan import Plan, first_lesson
from nase_edu.hosts.classroom.polls import Pupil, Votes, nickname
from nase_edu.hosts.classroom.store import Store, StoredDeck, digest, encoded
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import tr
from nase_edu.upgrades.classes import is_first_name, upgraded_plan

PUPIL_LIMIT, HAND_LIMIT, NAME_LIMIT = 500, 999, 60
RESUME_SECONDS = 2 * 3600
MODEL_FLAGS = ("inspector", "sharpness", "assume", "assume_sharpness", "deals")


class TooLate(BadInput):
    """The class has moved on since the page was drawn."""


class Room:
    def __init__(self, store: Store, id: int) -> None:
        found = store.rows("SELECT * FROM classes WHERE id = ?", id)
        if not found:
            raise BadInput(tr("That class has been deleted."))
        row = found[0]
        self.store, self.id = store, id
        self.name: str = row["name"]
        self.locked = bool(row["locked"])
        self.votes, self._tokens = Votes(), dict[str, int]()
        for each in store.rows("SELECT * FROM pupils WHERE class = ?", id):
            pupil = Pupil(each["id"], each["name"], each["half"], bool(each["removed"]))
            self.votes.pupils[pupil.id], self._tokens[each["token"]] = pupil, pupil.id
        for vote in store.rows("SELECT * FROM votes WHERE class = ?", id):
            self.votes.cast.setdefault(vote["poll"], {})[vote["pupil"]] = vote["choice"]
        for poll, counts in store.rows("SELECT poll, counts FROM hands WHERE class = ?", id):
            self.votes.hands[poll] = msgspec.json.decode(counts, type=dict[str, int])
        stored = store.value("SELECT content FROM decks WHERE id = ?", row["deck"])
        kept = msgspec.json.decode(stored or "", type=StoredDeck)
        deck, setup = kept.deck(), msgspec.json.decode(row["setup"], type=Setup)
        if "code" in (setup.inspector, setup.assume):
            deck = deck.keeping(kept.symbol_names)
        self.context = Context(deck, setup, row["seed"], row["code"], self.votes)
        self._scenes: dict[Role, Scene] = {}
        self.counted_at = time.time()  # lets a page tell a newer count of hands from an older
        self._load_step()

    @classmethod
    def create(cls, store: Store, deck: Deck, setup: Setup, seed: str = "") -> Self:
        seed, code = seed or secrets.token_hex(16), str(100_000 + secrets.randbelow(900_000))
        plan = first_lesson(Context(deck, setup, seed, code, Votes()))
        flags = {flag: getattr(setup, flag) for flag in MODEL_FLAGS}
        year, month, day, clock = time.strftime("%Y %m %d %H:%M").split()
        name = tr(
            "Class of {year}-{month}-{day}, {time}", year=year, month=month, day=day, time=clock
        )
        parts = map(encoded, (StoredDeck.of(deck), flags, plan))
        return cls(store, store.add_class(name, code, seed, *parts))

    @property
    def unused(self) -> bool:
        """It is just as it was made, so nothing goes with it."""
        first = self.store.first_name(self.id)
        unnamed = self.name == first if first else is_first_name(self.name)
        entered = self.votes.pupils or self.votes.hands or self.can_undo or self.locked
        return unnamed and not entered

    @property
    def recent(self) -> bool:
        """It was in use just now, so its teacher will want to go on with it."""
        touched = self.store.value("SELECT touched FROM classes WHERE id = ?", self.id)
        return not self.unused and time.time() - touched < RESUME_SECONDS

    def _load_step(self) -> None:
        query = "SELECT id, plan FROM steps WHERE class = ? ORDER BY id DESC LIMIT 2"
        steps = self.store.rows(query, self.id)
        stored = msgspec.json.decode(steps[0]["plan"] if steps else "")
        self.plan = msgspec.convert(upgraded_plan(stored, our_item), Plan, dec_hook=self._picture)
        self.step: int = steps[0]["id"]
        self.can_undo = len(steps) > 1
        self.taps: list[int] = []  # the teacher's in a debrief, by the button's place in it
        self.context.activities = self.plan.activities
        self.redraw()

    def _picture(self, _: type, name: str) -> Picture:
        return Picture(self.store.get(name))

    def scene(self, role: Role) -> Scene:
        """Drawn once a step. No scene shows the votes of a poll that is open, so none is stale."""
        if role not in self._scenes:
            self._scenes[role] = self.plan.activity.scene(self.context, role)
        return self._scenes[role]

    def scene_for(self, pupil: Pupil) -> Scene:
        return self.scene(self.plan.activity.role(pupil))

    def redraw(self) -> None:
        self._scenes.clear()

    # Pupils

    @contextmanager
    def together(self) -> Iterator[None]:
        """Many joins and votes in one commit. If that fails, none of them counts."""
        votes = self.votes
        before = dict(votes.pupils), {key: dict(cast) for key, cast in votes.cast.items()}
        try:
            with self.store.transaction():
                yield
        except Exception:
            votes.pupils, votes.cast = before
            raise

    def join(self) -> str:
        """A new pupil's token. Only its hash is kept."""
        if self.locked:
            raise BadInput(tr("The teacher has locked this class. Ask to be let in."))
        present = self.votes.present
        name = nickname({pupil.name for pupil in self.votes.pupils.values()}, SystemRandom())
        if name is None or len(present) >= PUPIL_LIMIT:
            raise BadInput(tr("This class is full: it has room for {n} pupils.", n=PUPIL_LIMIT))
        token = secrets.token_urlsafe(16)
        half = int(2 * sum(pupil.half for pupil in present) < len(present))  # the smaller one
        statement = "INSERT INTO pupils (class, name, half, token) VALUES (?, ?, ?, ?)"
        id = self.store.write(statement, self.id, name, half, digest(token))
        self.votes.pupils[id], self._tokens[digest(token)] = Pupil(id, name, half), id
        self.store.touch(self.id)
        return token

    def pupil_with(self, token: str) -> Pupil | None:
        return self.votes.pupils.get(self._tokens.get(digest(token), 0))

    def vote(self, pupil: Pupil, key: str, choice: str) -> None:
        """A pupil has one vote a poll: a later one takes its place."""
        if self.votes.pupils.get(pupil.id) != pupil:
            raise TooLate(tr("You are no longer in this class."))
        scene, activity = self.scene_for(pupil), self.plan.activity
        if not (scene.voting and scene.polls[0].key == key):
            if self.votes.cast.get(key, {}).get(pupil.id) == choice:
                return  # it arrived in time, and only our reply was lost
            raise TooLate(tr("That vote has closed."))
        if isinstance(activity, Quiz) and activity.typed:
            choice = activity.item.sorted_under(choice)
        if choice not in scene.polls[0].labels:
            raise BadInput(tr("That is not one of the choices."))
        self.store.write("REPLACE INTO votes VALUES (?, ?, ?, ?)", self.id, key, pupil.id, choice)
        self.votes.cast.setdefault(key, {})[pupil.id] = choice

    def place(self, pupil: Pupil, clue: str) -> None:
        case = self.plan.activity
        if not (isinstance(case, Case) and case.inspector == pupil.id and case.phase == "place"):
            raise TooLate(tr("It is not your turn to choose a clue."))
        self.advance(self.plan.showing(case.placed(self.context, clue)))

    # The teacher

    def advance(self, plan: Plan) -> None:
        if plan != self.plan:
            with self.store.transaction():
                self.store.add_step(self.id, self._stored(plan))
            self._load_step()

    def reword(self) -> None:
        """For a class that was begun in another language. A vote stays with the words it was on."""
        if (plan := self.plan.reworded(self.context)) != self.plan:
            self.store.write(
                "UPDATE steps SET plan = ? WHERE id = ?", self._stored(plan), self.step
            )
            self._load_step()

    def _stored(self, plan: Plan) -> str:
        keep = partial(self.store.keep_picture, self.id)
        return msgspec.json.encode(plan, enc_hook=keep).decode()

    def move(self, id: str) -> None:
        move = self.plan.moves_by_id(self.context).get(id)
        if not move or move.does not in ("move", "onward"):
            raise TooLate(tr("That cannot be done now."))
        self.advance(self.plan.after(move))

    def undo(self) -> None:
        if not self.can_undo:
            raise TooLate(tr("There is no step to undo."))
        self.store.write("DELETE FROM steps WHERE id = ?", self.step)
        self._load_step()
        self.reword()

    def appoint(self, pupil: int) -> None:
        case = self.plan.activity
        if not isinstance(case, Case) or self._pupil(pupil).removed:
            raise TooLate(tr("That pupil cannot be the Inspector now."))
        self.advance(self.plan.showing(case.seated(self.context, pupil)))

    def count_hands(self, key: str, counts: Sequence[int | None]) -> None:
        """A choice whose count is None keeps the one that it has."""
        scene = self.scene("projector")
        poll = next((poll for poll in scene.polls if scene.counting and poll.key == key), None)
        if poll is None:
            raise TooLate(tr("That vote has closed. Undo a step to change its hands."))
        if len(counts) != len(poll.choices) or any(n and not 0 < n <= HAND_LIMIT for n in counts):
            raise BadInput(tr("Give a whole number from 0 to {n} for each choice.", n=HAND_LIMIT))
        given = {label: n for label, n in zip(poll.labels, counts, strict=True) if n is not None}
        hands = {label: n for label, n in (self.votes.hands.get(key, {}) | given).items() if n}
        self.store.write("REPLACE INTO hands VALUES (?, ?, ?)", self.id, key, encoded(hands))
        self.votes.hands[key], self.counted_at = hands, time.time()
        if not scene.voting:  # so it shows the votes
            self.redraw()

    def tap(self, place: int) -> None:
        self.taps = [*(each for each in self.taps if each != place), place]

    def remove(self, pupil: int, removed: bool = True) -> None:
        """A removed pupil's votes are kept but not counted, so that they can be brought back."""
        changed = replace(self._pupil(pupil), removed=removed)
        self.store.write("UPDATE pupils SET removed = ? WHERE id = ?", removed, pupil)
        self.votes.pupils[pupil] = changed
        self.redraw()

    def lock(self, locked: bool) -> None:
        self.store.write("UPDATE classes SET locked = ? WHERE id = ?", locked, self.id)
        self.locked = locked

    def rename(self, name: str) -> None:
        if not 1 <= len(name := tidy(name)) <= NAME_LIMIT:
            raise BadInput(tr("A class’s name has 1 to {n} letters.", n=NAME_LIMIT))
        self.store.write("UPDATE classes SET name = ? WHERE id = ?", name, self.id)
        self.name = name

    def _pupil(self, id: int) -> Pupil:
        if id not in self.votes.pupils:
            raise BadInput(tr("That pupil is not in this class."))
        return self.votes.pupils[id]
