"""What panels keep in a learner's storage, so that it survives a reload and a restart."""

import hashlib
import json
from collections.abc import Callable
from random import Random

from nase_edu.deck import Deck, built_in_deck, in_any_language, is_same, read_deck
from nase_edu.deck.names import known_art
from nase_edu.deck.read import SIZE_LIMIT
from nase_edu.games.referee import Referee, Setup
from nase_edu.support import Json
from nase_edu.support.files import MEGABYTE
from nase_edu.support.language import english, tr
from nase_edu.support.storage import SavedFile, Storage, T
from nase_edu.upgrades.saved_work import upgraded_work


class SavedWork(SavedFile):
    """Work begun on one deck. `version` is that of today's format."""

    def __init__(self, storage: Storage, kind: str, deck: Deck, version: int = 1) -> None:
        fingerprint = in_any_language(deck).fingerprint
        super().__init__(
            storage,
            f"work/{kind}-{fingerprint}.json",
            english("work", context="what is saved"),
            100 * MEGABYTE,
        )
        if not storage.lasting:
            self.problem = tr("Your work is not kept here: download it before you leave.")
        self._format = f"nase-{kind}/{version}"

    def fetch(self, read: Callable[[Json], T]) -> T | None:
        def read_ours(data: Json) -> T:
            data = upgraded_work(data, known_art)
            if data["format"] != self._format:
                raise ValueError(data["format"])
            return read(data)

        return super().fetch(read_ours)

    def save(self, data: Json) -> None:
        super().save({"format": self._format} | data)


class SavedGame(SavedFile):
    """One table's game. A table opened with other settings is another table."""

    def __init__(self, storage: Storage, name: str, deck: Deck, setup: Setup) -> None:
        # Games that were kept before there was a choice of deals must still be found.
        settings = [value for key, value in setup.to_dict().items() if key != "deals"]
        key = json.dumps([name, in_any_language(deck).fingerprint, settings])
        super().__init__(
            storage,
            f"games/{_digest(key.encode())}.json",
            english("game", context="what is saved"),
            MEGABYTE,
        )
        self._deck, self._own = deck, setup.own
        self._upload: str | None = None  # where an uploaded deck is kept, beside the game

    def fetch_game(self, rng: Random | None) -> Referee | None:
        def read(data: Json) -> Referee:
            deck, self._upload = self._deck, data["upload"]
            if self._upload:
                content = self.storage.read(f"games/{self._upload}", SIZE_LIMIT)
                deck = read_deck(content or b"", self._upload.rpartition("/")[2])
            return Referee.from_dict(data, self.name, deck, rng, self._own)

        return self.fetch(read)

    def save_game(self, referee: Referee) -> None:
        upload = None if is_same(referee.deck, self._deck) else self._upload
        self.save(referee.to_dict() | {"upload": upload})

    def take_deck(self, content: bytes, name: str) -> Deck:
        """Read an uploaded deck, and keep its file for the game that will be played on it."""
        deck = read_deck(content, name)
        self._upload = f"decks/{_digest(content)}/{name}"
        if not self.write(f"games/{self._upload}", content):
            self.give_up(self.problem)  # a game kept without its deck could not be opened
        return deck


class SavedDeckGame(SavedGame):
    """The game beside some work on a deck. It is kept for as long as the deck plays alike."""

    def __init__(self, work: SavedWork, setup: Setup) -> None:
        super().__init__(work.storage, work.name, built_in_deck(), setup)

    def fetch_game(self, rng: Random | None) -> Referee | None:
        def read(data: Json) -> Referee | None:
            alike = data["on"] == _play_of(self._deck)
            return Referee.from_dict(data, self.name, self._deck, rng) if alike else None

        return self.fetch(read)

    def save_game(self, referee: Referee) -> None:
        self.save(referee.to_dict() | {"on": _play_of(referee.deck)})

    def move_to(self, deck: Deck) -> None:
        """The game that is kept will be read afresh, on this deck."""
        self._deck, self._seen = deck, b""


def _play_of(deck: Deck) -> str:
    """All of a deck that a game depends on: not its name, art or reasons."""
    return _digest(
        json.dumps([in_any_language(deck).fingerprint, deck.box.dice, deck.box.cards]).encode()
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
