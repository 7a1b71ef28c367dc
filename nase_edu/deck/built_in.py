"""The deck that comes in the box, and each language's changes to it. All are model-labelled."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from nase_edu.deck.deck import TOP_FIT, Deck, Link
from nase_edu.deck.nouns import OurReason
from nase_edu.rules import Box
from nase_edu.support.csv_files import find_header, rows_under, shipped_rows
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, fold, read_bytes, shipped
from nase_edu.support.language import ENGLISH, Language, spoken, tr

FITS = "fits.csv"  # in a language's folder, it holds only the fits that differ from the English
COLUMNS = ("picture", "symbol", "fit", "reason")


def built_in_deck(language: Language | None = None) -> Deck:
    """With the fits of this language, by default the reader's. Names are always the reader's."""
    return _deck_of((language or spoken()).folder)


def built_in_decks() -> list[Deck]:
    """The reader's first."""
    return list(dict.fromkeys([built_in_deck(), _english(), *_shipped_decks()]))


def is_built_in(deck: Deck) -> bool:
    same_name = (ours for ours in built_in_decks() if ours.name == deck.name)
    return bool(deck.ours) and any(ours.fingerprint == deck.fingerprint for ours in same_name)


def in_any_language(deck: Deck) -> Deck:
    """The English deck stands for all that are built in, where a language must change nothing."""
    return built_in_deck(ENGLISH) if is_built_in(deck) else deck


def is_same(deck: Deck, other: Deck) -> bool:
    """They are one deck, whichever language each was opened in."""
    return in_any_language(deck).links is in_any_language(other).links


def afresh(deck: Deck) -> Deck:
    """For a new game, which need not keep to the language of the last."""
    if is_built_in(deck):
        return built_in_deck()
    return replace(deck, kept_names={}) if deck.kept_names else deck


def title_of(deck: Deck) -> str:
    """Its name, as a reader sees it."""
    if not is_built_in(deck):
        return deck.name
    if deck.name == built_in_deck().name:
        return tr("built-in", context="name of our deck")
    code = next((it.name for it in _shipped_folders() if _deck_of(it).name == deck.name), "en")
    return tr("built-in ({language})", context="name of our deck", language=code)


@cache
def _english() -> Deck:
    names, links = shipped_rows("deck-names.csv"), shipped_rows(FITS)

    def grouped(kind: str) -> tuple[tuple[str, ...], ...]:
        groups = defaultdict(list)
        for row in names:
            if row["on"] == kind:
                groups[row["number"]].append(row["name"])
        return tuple(tuple(group) for group in groups.values())

    rows = {(row["symbol"], row["picture"]): row for row in links}
    return Deck(
        name="built-in",
        box=Box(dice=grouped("die"), cards=grouped("card")),
        links={link: int(row["fit"]) for link, row in rows.items()},
        reasons={link: OurReason(row["reason"]) for link, row in rows.items() if row["reason"]},
        art={row["name"]: row["openmoji"] for row in names},
        ours=frozenset(row["name"] for row in names),
    )


@cache
def _shipped_folders() -> list[Path]:
    return sorted(file.parent.resolve() for file in shipped("data").glob(f"languages/*/{FITS}"))


def _shipped_decks() -> list[Deck]:
    return list(map(_deck_of, _shipped_folders()))


@cache
def _deck_of(folder: Path | None) -> Deck:
    deck = _english()
    if not (folder and (folder / FITS).is_file()):
        return deck
    links, reasons = dict(deck.links), dict(deck.reasons)
    for link, fit, why in _changes(folder / FITS):
        links[link], reasons[link] = fit, OurReason(why)
    return replace(
        deck,
        name=f"{deck.name} ({folder.name})",
        links={link: fit for link, fit in links.items() if fit},
        reasons={link: why for link, why in reasons.items() if why and links[link]},
    )


def _changes(path: Path) -> Iterator[tuple[Link, int, str]]:
    """A translator writes this file, so its errors are in English, like the command line's."""
    name, box, seen = str(path), _english().box, set[Link]()
    header = find_header(decode(read_bytes(path, MEGABYTE), name).text, name, COLUMNS[:3])
    for line, row in rows_under(header, name, COLUMNS):
        link = symbol, picture = fold(row["symbol"]), fold(row["picture"])
        if picture not in box.card_of:
            raise BadInput(f"{line}: “{picture[:40]}” is not the English name of a picture.")
        if symbol not in box.die_of:
            raise BadInput(f"{line}: “{symbol[:40]}” is not the English name of a symbol.")
        if row["fit"] not in map(str, range(TOP_FIT + 1)):
            raise BadInput(f"{line}: a fit is a whole number from 0 to {TOP_FIT}.")
        if link in seen:
            raise BadInput(f"{line}: “{picture}” and “{symbol}” have a fit already.")
        seen.add(link)
        yield link, int(row["fit"]), row["reason"]
