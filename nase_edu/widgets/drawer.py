"""Keeps a widget's work in the learner's folder, so that it survives a reload and a restart."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from nase_edu.deck import TOP_FIT, Deck
from nase_edu.deck.edit import assemble, own_reasons
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, fold, read_bytes, write_bytes
from nase_edu.records import Json
from nase_edu.rules import DICE, FACES, Box

T = TypeVar("T")

SIZE_LIMIT = 100 * MEGABYTE


class Drawer:
    """One file, for work begun on one deck. With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None, kind: str, deck: Deck) -> None:
        self.problem = "" if folder else "Your work is not kept here: download it before you leave."
        self._format = f"nase-{kind}/1"
        self._path = folder / "work" / f"{kind}-{deck.fingerprint}.json" if folder else None
        self._seen = b""

    def fetch(self, read: Callable[[Json], T]) -> T | None:
        """The kept work, if it is news: from an earlier visit, or changed in another tab."""
        if not self._path or not self._path.exists():
            return None
        try:
            content = read_bytes(self._path, SIZE_LIMIT)
            if content == self._seen:
                return None
            data = json.loads(content)
            if data["format"] != self._format:
                raise ValueError(data["format"])
            work = read(data)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError):
            self.problem = (
                f"The saved work in {self._path} is damaged or too new, and was left as it is. "
                "Nothing will be saved until that file is moved away."
            )
            self._path = None
            return None
        self._seen = content
        return work

    def keep(self, data: Json) -> None:
        content = json.dumps({"format": self._format} | data).encode()
        if self._path and content != self._seen:
            try:
                write_bytes(self._path, content, overwrite=True)
                self.problem, self._seen = "", content
            except BadInput as error:
                self.problem = f"Your work is not being saved. {error}"


def deck_to_dict(deck: Deck) -> Json:
    """All of a deck. Its files cannot hold two-sided cards, or fewer than five."""
    return {
        "name": deck.name,
        "dice": deck.box.dice,
        "cards": deck.box.cards,
        "fits": deck.fits.T.tolist(),
        "reasons": [[*link, why] for link, why in own_reasons(deck).items()],
        "art": dict(deck.art),
    }


def deck_from_dict(data: Json) -> Deck:
    def names(key: str) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(str, group)) for group in data[key])

    box = Box(names("dice"), names("cards"))
    links = {
        (symbol, picture): fit
        for picture, fits in zip(box.card_of, data["fits"], strict=True)
        for symbol, fit in zip(box.die_of, fits, strict=True)
        if fit
    }
    if list(map(len, box.dice)) != [FACES] * DICE or set(links.values()) - {*range(TOP_FIT + 1)}:
        raise ValueError("not a deck")
    reasons = {(symbol, picture): str(why) for symbol, picture, why in data["reasons"]}
    art = {fold(name): code for name, code in data["art"].items()}
    return assemble(str(data["name"]), box, links, reasons, art)
