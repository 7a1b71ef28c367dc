"""What is wrong with a deck, what plays badly in it, and the score to expect."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from nase_edu.analysis.simulation import simulate
from nase_edu.deck import Deck, title_of
from nase_edu.deck.draft import too_few
from nase_edu.deck.problems import BadDeck, Fault, listed
from nase_edu.deck.read import read_with_notes
from nase_edu.model.inspectors import Inspector
from nase_edu.rules import RANKS, ROUNDS, ROW, TOP_SCORE, Picture
from nase_edu.support.arguments import checked
from nase_edu.support.language import tr
from nase_edu.support.words import quoted

GAMES, SEED = 10_000, 0  # enough for one decimal place
LISTED, SHOWN = 30, 200  # the most warnings, and pictures, in a report
CADET = sorted(RANKS)[1]  # the first rank above the lowest


@dataclass(frozen=True)
class Caution:
    """Something that does not stop a deck from being played."""

    kind: Literal["unfitted", "faint", "twins", "low-score", "file"]
    message: str
    pictures: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class DeckCheck:
    name: str
    deck: Deck | None  # None if the file has errors
    errors: tuple[Fault, ...] = ()
    warnings: tuple[Caution, ...] = ()
    mean: float | None = None  # of a team that reads all the dice; None if there are errors

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "ok": not self.errors,
            "pictures": len(self.deck.pictures) if self.deck else None,
            "names": list(self.deck.pictures) if self.deck else None,
            "fingerprint": self.deck.fingerprint if self.deck else None,
            "errors": [asdict(error) for error in self.errors],
            "warnings": [asdict(warning) for warning in self.warnings],
            "mean": self.mean,
        }

    def lines(self) -> Iterator[tuple[Literal["fault", "pictures", "fact"], str]]:
        """The report, with what each line is about."""
        if self.errors or self.deck is None:
            for line in str(BadDeck(self.name, self.errors)).splitlines():
                yield "fault", line
            return
        count, drawn = len(self.deck.pictures), sum(p in self.deck.art for p in self.deck.pictures)
        yield (
            "fact",
            tr(
                "{name}: no errors. {count:,} pictures, {drawn:,} of them with art.",
                name=self.name,
                count=count,
                drawn=drawn,
            ),
        )
        names = ", ".join(quoted(self.deck.label(each)) for each in self.deck.pictures[:SHOWN])
        if count > SHOWN:
            yield "pictures", tr("Pictures: {names}, and {n:,} more.", names=names, n=count - SHOWN)
        else:
            yield "pictures", tr("Pictures: {names}.", names=names)
        if len(self.deck.box.cards) < ROUNDS * ROW:
            yield (
                "fact",
                tr(
                    "With fewer than {cards} cards, they are reshuffled each round.",
                    cards=ROUNDS * ROW,
                ),
            )
        for warning in self.warnings[:LISTED]:
            yield "fault", as_warning(warning.message)
        if len(self.warnings) > LISTED:
            yield "fact", tr("…and {n:,} more warnings.", n=len(self.warnings) - LISTED)
        yield (
            "fact",
            tr(
                "Mean score to expect: {mean:.1f} of {top} (guessing scores 10).",
                mean=self.mean,
                top=TOP_SCORE,
            ),
        )
        yield (
            "fact",
            tr(
                "That is for a team that reads all the dice, with {inspector}.",
                inspector=Inspector(),
            ),
        )

    def __str__(self) -> str:
        return "\n".join(line for _, line in self.lines())


def as_warning(message: str) -> str:
    return tr("Warning: {message}", message=message)


def check_file(content: bytes, name: str) -> DeckCheck:
    """Check a file or an upload. Errors come back in the result, and are not raised."""
    try:
        deck, notes = read_with_notes(content, name)
    except BadDeck as bad:
        return DeckCheck(name, None, bad.errors)
    check = check_deck(deck)
    about_file = tuple(Caution("file", str(note)) for note in notes)
    return replace(check, name=name, warnings=about_file + check.warnings)


@checked
def check_deck(deck: Deck) -> DeckCheck:
    if len(deck.box.cards) < ROW:
        return DeckCheck(title_of(deck), deck, (Fault(too_few(len(deck.box.cards))),))
    warnings = _weak_pictures(deck) + _twins(deck)
    mean = float(simulate(GAMES, deck=deck, seed=SEED).mean)
    if mean < CADET:
        message = tr(
            "Good play barely beats guessing. "
            "Give each picture more fits of 3 or 4, on different dice."
        )
        warnings.insert(0, Caution("low-score", message))
    return DeckCheck(title_of(deck), deck, (), tuple(warnings), mean)


def _named(deck: Deck, pictures: Sequence[Picture]) -> str:
    return listed(list(map(deck.label, pictures)))


def _weak_pictures(deck: Deck) -> list[Caution]:
    best = dict(zip(deck.pictures, deck.fits.max(axis=0), strict=True))
    warnings = []
    if unfitted := tuple(picture for picture in best if best[picture] == 0):
        message = tr(
            "Nothing fits {pictures}, so no clue can point there.", pictures=_named(deck, unfitted)
        )
        warnings.append(Caution("unfitted", message, unfitted))
    if faint := tuple(picture for picture in best if best[picture] == 1):
        message = tr(
            "No fit is above 1 for {pictures}, so every clue is a stretch.",
            pictures=_named(deck, faint),
        )
        warnings.append(Caution("faint", message, faint))
    return warnings


def _twins(deck: Deck) -> list[Caution]:
    alike = defaultdict(list)
    for picture, fits in zip(deck.pictures, deck.fits.T, strict=True):
        if fits.any():
            alike[fits.tobytes()].append(picture)
    return [
        Caution(
            "twins",
            tr("{pictures} are twins: no symbol tells them apart.", pictures=_named(deck, twins)),
            tuple(twins),
        )
        for twins in alike.values()
        if len(twins) > 1
    ]
