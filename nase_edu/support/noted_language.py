"""The language in which a question was written, or an answer typed. It need not be the page's."""

from pathlib import Path

from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, Language, spoken


def language_to_note() -> str:
    """The page's. It is empty for English, which is what a file with no such note is in."""
    return "" if spoken().code == ENGLISH.code else spoken().code


def language_at_hand(noted: object, beside: Path | None = None) -> Language | None:
    """None if this computer, or this published course, does not have it."""
    if (code := str(noted or ENGLISH.code)) == spoken().code:
        return spoken()
    try:
        return load_language(code, beside)
    except BadInput:
        return None
