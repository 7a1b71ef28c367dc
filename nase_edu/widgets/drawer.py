"""Keeps the work done in the deck explorer or the paper round."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from nase_edu.deck import TOP_FIT, Deck
from nase_edu.deck.edit import assemble, own_reasons
from nase_edu.files import MEGABYTE, fold
from nase_edu.records import Json
from nase_edu.rules import DICE, FACES, Box
from nase_edu.widgets.kept import KeptFile, T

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


def deck_to_dict(deck: Deck) -> Json:
    """All of a deck. Its files cannot hold two-sided cards, or fewer than five."""
    return {
        "name": deck.name,
        "dice": deck.box.dice,
        "cards": deck.box.cards,
        "fits": deck.fits.T.tolist(),
        "reasons": [[*link, why] for link, why in own_reasons(deck).items()],
        "art": dict(deck.art),
        "warnings": deck.warnings,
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
    deck = assemble(str(data["name"]), box, links, reasons, art)
    return replace(deck, warnings=tuple(map(str, data.get("warnings", ()))))
