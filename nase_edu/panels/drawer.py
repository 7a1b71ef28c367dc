"""Keeps the work done in the deck explorer or the paper round."""

from collections.abc import Callable
from pathlib import Path

from nase_edu.deck import Deck
from nase_edu.panels.kept import KeptFile, T
from nase_edu.support import Json
from nase_edu.support.files import MEGABYTE

SIZE_LIMIT = 100 * MEGABYTE


class Drawer(KeptFile):
    """One file, for work begun on one deck. It is written in `version`, and read in any so far."""

    def __init__(self, folder: Path | None, kind: str, deck: Deck, version: int = 1) -> None:
        path = folder / "work" / f"{kind}-{deck.fingerprint}.json" if folder else None
        super().__init__(path, "work", SIZE_LIMIT)
        self.problem = "" if folder else "Your work is not kept here: download it before you leave."
        self._formats = [f"nase-{kind}/{number}" for number in range(1, version + 1)]

    def fetch(self, read: Callable[[Json], T]) -> T | None:
        def read_ours(data: Json) -> T:
            if data["format"] not in self._formats:
                raise ValueError(data["format"])
            return read(data)

        return super().fetch(read_ours)

    def keep(self, data: Json) -> None:
        super().keep({"format": self._formats[-1]} | data)
