"""What all activities share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, Self

import msgspec

from nase_edu.deck import Deck
from nase_edu.figures.cast import Mood
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.polls import Poll, Pupil, Votes
from nase_edu.support import Json
from nase_edu.support.language import english

Role = Literal["projector", "pupil", "inspector", "covered", "seen"]


@dataclass
class Context:
    """What an activity may know about its class."""

    deck: Deck
    setup: Setup
    seed: str  # 128 secret bits: far too many to work out from the cards
    code: str
    votes: Votes
    activities: Sequence[Activity] = ()
    online: set[int] = field(default_factory=set)
    address: str = ""  # where phones find the class; empty while they cannot
    networked: bool = False  # this computer is on some network

    def rng(self, *occasion: object) -> Random:
        """The same for the same occasion, so a roll that is undone comes back as it was."""
        return Random(repr((self.seed, *occasion)))

    def stamp(self, *seen: object) -> str:
        """For a poll's key: the same for the same things seen, and no clue to what they are."""
        return self.rng("stamp", *seen).randbytes(6).hex()


@dataclass(frozen=True)
class Move:
    """One of the teacher's buttons."""

    label: str
    to: Callable[[], Activity] | None = None
    # "door" lets phones join.
    does: Literal["move", "onward", "wait", "door", "download"] = "move"


ONWARD = Move("", does="onward")  # the plan names it after the next activity

DISAGREE = english("Find someone who disagrees. Convince them!")
NO_VOTES = english("Nobody has voted. Undo to open the vote again, or go on without it.")


@dataclass(frozen=True)
class Scene:
    """What one role sees. It is drawn for that role, and holds no more than the role may know."""

    headline: str
    table: Json | None = None  # for figures/table/table.js
    main: str = ""  # safe HTML, as are `side` and `private`
    side: str = ""
    mood: Mood | None = None  # the Inspector's, if it is he who says the headline
    spotlight: Literal["", "cards", "dice"] = ""  # all that the projector shows of the table
    answer_by: Literal["", "option", "typing"] = ""  # where there is no card to tap
    # None of what follows is sent to a pupil or the projector as it stands.
    polls: Sequence[Poll] = ()  # in hand; for a pupil, only their own
    voting: bool = False
    hands: bool | None = None  # whether they can be counted, if not just while phones vote
    replies: Mapping[str, str] = field(default_factory=dict)  # to a pupil, by their vote
    say: str = ""  # a prompt for the teacher
    private: str = ""

    @property
    def counting(self) -> bool:
        return self.voting if self.hands is None else self.hands


class Activity(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    """Classes are stored as these, so a field is never renamed, and a new one has a default."""

    id: int

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def about(self) -> str:
        """What it asked, if its title does not tell."""
        return ""

    def scene(self, context: Context, role: Role) -> Scene:
        raise NotImplementedError

    def moves(self, context: Context) -> list[Move]:
        """The first is the obvious one."""
        return [ONWARD]

    def polls(self, context: Context) -> list[Poll]:
        """All that have been put so far."""
        return []

    def closed_polls(self, context: Context) -> list[Poll]:
        """Those whose marks the class has seen."""
        return []

    def reworded(self, context: Context) -> Self:
        """In the class's present language, if it holds words that nobody has voted on."""
        return self

    def role(self, pupil: Pupil) -> Role:
        return "pupil"

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    def move(self, label: str, **changes: Any) -> Move:
        return Move(label, lambda: self.but(**changes))


def titles(activities: Sequence[Activity]) -> list[str]:
    """Those that share a title are numbered, in the order that they were put."""

    def numbered(activity: Activity) -> str:
        earlier = sum(it.title == activity.title and it.id < activity.id for it in activities)
        return f"{activity.title} ({earlier + 1})" if earlier else activity.title

    return list(map(numbered, activities))
