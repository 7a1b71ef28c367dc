"""Pupils, the questions put to them, and their votes."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from nase_edu.rules import Round
from nase_edu.support.language import by_language, english, tr

# Any of the first must go with any of the second, and there must be more pairs than pupils.
ADJECTIVES = english(
    "Agile, Alert, Amber, Bold, Brave, Bright, Calm, Clever, Cosmic, Curious, Daring, Eager, "
    "Fair, Gentle, Golden, Happy, Honest, Jolly, Keen, Kind, Lively, Loyal, Lucky, Merry, Mighty, "
    "Nimble, Noble, Patient, Quick, Silver, Sunny, Wise"
)
ANIMALS = english(
    "Badger, Bear, Cheetah, Condor, Crane, Deer, Dolphin, Dragon, Eagle, Falcon, Finch, Fox, "
    "Gecko, Hare, Hawk, Heron, Jaguar, Koala, Lion, Lynx, Marten, Ocelot, Otter, Owl, Panda, "
    "Penguin, Puffin, Raven, Robin, Swan, Tiger, Wolf"
)


@dataclass(frozen=True)
class Pupil:
    id: int
    name: str
    half: int  # 0 or 1, for the experiment
    removed: bool = False


def nickname(taken: set[str], rng: Random) -> str | None:
    free = [name for name in _nicknames() if name not in taken]
    return rng.choice(free) if free else None


@by_language
def _nicknames() -> list[str]:
    return [
        tr("{adjective} {animal}", adjective=adjective.strip(), animal=animal.strip())
        for adjective in tr(ADJECTIVES).split(",")
        for animal in tr(ANIMALS).split(",")
    ]


@dataclass(frozen=True)
class Choice:
    label: str  # as votes are stored
    best: bool = False  # the right answer, or the model's pick
    chance: float | None = None  # that this card is the target, by the model
    mistake: str = ""
    called: str = ""  # what a reader sees, where the label is an id

    @property
    def name(self) -> str:
        return self.called or self.label


@dataclass(frozen=True)
class Poll:
    """One vote on one question."""

    key: str  # pupils see it, so it is made of nothing secret
    kind: str
    question: str
    choices: tuple[Choice, ...]
    ballot: int = 1  # 2 after a discussion
    dice: str = ""  # in the experiment, "covered" or "seen"
    form: str = ""  # in a check that gives each half its own
    position: Round | None = None  # in which a clue is chosen

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in self.choices]


@dataclass
class Votes:
    """By each poll's key. Undoing a step keeps its votes, for when the step is made again."""

    pupils: dict[int, Pupil] = field(default_factory=dict)
    cast: dict[str, dict[int, str]] = field(default_factory=dict)
    hands: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    def by_pupil(self, poll: Poll) -> dict[int, str]:
        cast, labels = self.cast.get(poll.key, {}), poll.labels
        return {id: it for id, it in cast.items() if it in labels and not self.pupils[id].removed}

    def of(self, pupil: Pupil, poll: Poll) -> str | None:
        """The pupil's vote, if it is counted."""
        label = self.cast.get(poll.key, {}).get(pupil.id)
        return label if label in poll.labels else None

    def tally(self, poll: Poll) -> dict[str, int]:
        counts = Counter(self.by_pupil(poll).values()) + Counter(self.hands.get(poll.key, {}))
        return {label: counts[label] for label in poll.labels}

    def total(self, *polls: Poll) -> int:
        return sum(sum(self.tally(poll).values()) for poll in polls)

    def right(self, *polls: Poll) -> int:
        """The votes for a best choice."""
        return sum(self.tally(poll)[c.label] for poll in polls for c in poll.choices if c.best)

    def changed(self, first: Poll, second: Poll) -> int:
        """How many pupils voted twice by phone, and differently."""
        before = self.by_pupil(first)
        return sum(before.get(id, label) != label for id, label in self.by_pupil(second).items())
