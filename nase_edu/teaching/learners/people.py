"""The people who share a device. Each has a name and a folder. Format `nase-people/1`."""

import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from difflib import get_close_matches
from threading import RLock

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, fold
from nase_edu.support.language import english, tr
from nase_edu.support.storage import SavedFile, Storage

FORMAT = "nase-people/1"
FIRST = ""  # the folder of whoever began here, with a name or without
NAME_IN_USE = english(
    "Someone else on this device has that name. Add something, such as your surname."
)


@dataclass(frozen=True)
class Person:
    folder: str
    id: str = ""  # random. It goes into their hand-ins, so a corrected name changes nothing
    name: str = ""
    login: str = ""  # once a homework has asked for it


class People:
    """A new tab opens as the `usual` person. A shared device has none, and asks for a name."""

    def __init__(self, device: Storage) -> None:
        self._file = SavedFile(
            device, "people.json", english("list of names", context="what is saved"), MEGABYTE
        )
        self._named: list[Person] = []
        self._usual: str | None = FIRST
        self._mutex = RLock()

    @property
    def problem(self) -> str:
        return self._file.problem

    @property
    def named(self) -> list[Person]:
        with self._mutex:
            if news := self._file.fetch(_read):
                self._named, self._usual = news
            return self._named

    @property
    def usual(self) -> Person | None:
        return self.at(self._usual) if self.named else Person(FIRST)

    @property
    def first_is_nameless(self) -> bool:
        return all(each.folder != FIRST for each in self.named)

    def at(self, folder: str | None) -> Person | None:
        nameless = Person(FIRST) if folder == FIRST else None
        return next((each for each in self.named if each.folder == folder), nameless)

    def called(self, name: str) -> Person | None:
        return next((each for each in self.named if fold(each.name) == fold(name)), None)

    def nearly_called(self, name: str) -> Person | None:
        """With a word more or less, or with a slip of the finger."""
        names, words = {fold(each.name): each for each in self.named}, set(fold(name).split())
        near = [it for it in names if words <= set(it.split()) or words >= set(it.split())]
        near += get_close_matches(fold(name), names, 1, 0.75)
        return names[near[0]] if near else None

    def enter(self, name: str, as_first: bool, alone: bool) -> Person:
        """The person of this name, who may be new. Unless they are `alone`, it is now shared."""
        with self._changing():
            if not (person := self.called(name)):
                id = secrets.token_hex(6)
                folder = FIRST if as_first and self.first_is_nameless else f"people/{id}/"
                self._named.append(person := Person(folder, id, name))
            self._usual = person.folder if alone or self._usual == person.folder else None
        return person

    def hand_over(self) -> None:
        if self.named:
            with self._changing():
                self._usual = None

    def correct(self, person: Person, name: str, login: str) -> None:
        with self._changing():
            if (other := self.called(name)) and other.id != person.id:
                raise BadInput(tr(NAME_IN_USE))
            corrected = replace(person, name=name, login=login)
            self._named = [corrected if each.id == person.id else each for each in self._named]

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._mutex, ExitStack() as stack:
            with suppress(BadInput):  # then the write fails too, and says why
                stack.enter_context(self._file.storage.locked(self._file.name))
            self._named = list(self.named)
            yield
            people = list(map(asdict, self._named))
            self._file.save({"format": FORMAT, "usual": self._usual, "people": people})


def _read(data: Json) -> tuple[list[Person], str | None]:
    keys = asdict(Person(FIRST))
    named = [Person(**{key: str(each[key]) for key in keys}) for each in data["people"]]
    sound = all(re.fullmatch(r"(people/[0-9a-f]+/)?", each.folder) for each in named)
    if data["format"] != FORMAT or not sound:
        raise ValueError(data["format"])
    return named, data["usual"]
