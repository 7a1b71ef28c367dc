"""The built-in names and reasons as a reader knows them. Their ids are their English words."""

import unicodedata

from nase_edu.support.csv_files import shipped_rows
from nase_edu.support.files import fold
from nase_edu.support.language import Noun, by_language, spoken, tr

CONTEXT = "picture or symbol"
ENGLISH_FORMS = {"the": "the {0}"}


class OurReason(str):
    """Unlike a teacher's own reason, it is shown in the reader's language."""

    def shown(self) -> str:
        return tr(str(self), context="why a symbol fits a picture")


@by_language
def our_nouns() -> dict[str, Noun]:
    """By id."""
    return {row["name"]: _translated(row["name"]) for row in shipped_rows("deck-names.csv")}


def our_id(name: str) -> str | None:
    """What a teacher means by a name, in her language or else in English."""
    if name in our_nouns():  # “boot” is English, even where a “Boot” is a boat
        return name
    return _ids().get(fold(name)) or (fold(name) if fold(name) in our_nouns() else None)


def own_noun(name: str) -> Noun:
    """A teacher's own name, as she spelt it. It has forms only if her language's deck has it."""
    if not (id := _ids().get(fold(name))) or id != our_id(name):
        return Noun((name,))
    ours = our_nouns()[id]
    return Noun(tuple(name if stem == str(ours) else stem for stem in ours.stems), ours.forms)


def dictionary_order(name: str) -> tuple[str, str]:
    """A key for sorting, to which accents, hyphens and letter case matter only in a tie."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()))), name


@by_language
def _ids() -> dict[str, str]:
    return {fold(str(noun)): id for id, noun in our_nouns().items()}


def _translated(id: str) -> Noun:
    """A translation gives its kind, and then its cases if they differ: "m: Hase, Hasen"."""
    kind, _, cases = tr(id, context=CONTEXT).rpartition(":")
    stems = tuple(each.strip() for each in cases.split(","))
    return Noun(
        stems, ENGLISH_FORMS if cases == id and not kind else spoken().nouns.get(kind.strip(), {})
    )
