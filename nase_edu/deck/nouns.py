"""The built-in pictures and symbols as a reader knows them. Their ids are their English names."""

from nase_edu.support.language import Noun, spoken, tr

CONTEXT = "picture or symbol"
ENGLISH_FORMS = {"the": "the {0}"}


def our_noun(id: str) -> Noun:
    """A translation gives its kind, and then its cases if they differ: "m: Hase, Hasen"."""
    kind, _, cases = tr(id, context=CONTEXT).rpartition(":")
    stems = tuple(each.strip() for each in cases.split(","))
    return Noun(
        stems, ENGLISH_FORMS if cases == id and not kind else spoken().nouns.get(kind.strip(), {})
    )
