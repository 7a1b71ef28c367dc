"""The languages that a published course takes along, compiled so that Python need not read PO."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from polib import POEntry

from nase_edu.deck.nouns import CONTEXT
from nase_edu.hosts.package_files import Files
from nase_edu.support.catalogues import (
    COMPILED,
    DATA_FILES,
    FOLDER,
    compiled,
    message_of,
    our_languages,
    read_catalogue,
)
from nase_edu.support.language import Language, key_of

# Pages carry these words already. Only the kit's script is written into a page in the browser.
IN_PAGES = re.compile(r"nase_edu/(hosts/(post|app)/|(?!hosts/kit/).*\.(js|html)$)")


def language_files(languages: Iterable[Language]) -> Files:
    """Of these and our own, only what it takes to read an answer or a game that was made in one."""
    files: Files = {}
    for language in dict.fromkeys([*our_languages(), *languages]):
        paths = [language.folder / name for name in DATA_FILES] if language.folder else []
        files |= {_path(language, it.name): it.read_bytes() for it in paths if it.exists()}
        files |= _compiled(language, _is_a_name)
    return files


def catalogue_file(language: Language) -> Files:
    """For the one language that a pupil downloads."""
    return _compiled(language, _runs_in_python)


def _compiled(language: Language, wanted: Callable[[POEntry], bool]) -> Files:
    if not language.folder:
        return {}
    keys = {key_of(message_of(each)) for each in read_catalogue(language.folder) if wanted(each)}
    texts = {key: forms for key, forms in language.texts.items() if key in keys}
    return {_path(language, COMPILED): compiled(replace(language, texts=texts))}


def _path(language: Language, name: str) -> str:
    return f"nase_edu/data/{FOLDER}/{language.code}/{name}"


def _runs_in_python(entry: POEntry) -> bool:
    return not (entry.occurrences and all(IN_PAGES.match(file) for file, _ in entry.occurrences))


def _is_a_name(entry: POEntry) -> bool:
    return entry.msgctxt == CONTEXT
