"""Builds the blog post, with its practice page and its embeds, into a folder."""

import warnings
from collections.abc import Callable
from pathlib import Path

from nase_edu.deck import Deck, load_deck
from nase_edu.hosts.building.folder import check_folder, write_folder
from nase_edu.hosts.post.our_text import ESSAY
from nase_edu.hosts.post.pages import site_files
from nase_edu.hosts.post.writing import read_text, web_address
from nase_edu.support.catalogues import FOLDER, SETTINGS, load_language
from nase_edu.support.files import shipped
from nase_edu.support.language import Language, speaking, spoken


def build_site(
    folder: str | Path,
    deck: Deck | str | Path | None = None,
    *,
    sharpness: float | None = None,
    text: str | Path | None = None,
    url: str | None = None,
    course_url: str | None = None,
    lang: str | None = None,
    force: bool = False,
    warn: Callable[[str], object] = warnings.warn,
) -> Path:
    """Write the post into a folder, and return its first page.

    `text` is an edited copy of the essay. `url` is where the folder will be published, and
    `course_url` where a reader can get the course. `warn` is told of any doubt about the text.
    `lang` is the language of our words. By default it is the one that `text` names, if we have it.
    """
    folder = Path(folder)
    check_folder(folder, force)
    language = load_language(lang) if lang else spoken()
    with speaking(language):
        essay = read_text(ESSAY if text is None else text, folder)
    for warning in essay.warnings:
        warn(warning)
    with speaking(language if lang else _nearest(essay.front.language)):
        files = site_files(
            load_deck(deck),
            sharpness,
            essay,
            web_address("--url", url, folder=True),
            web_address("--course-url", course_url),
        )
    write_folder(folder, files, force)
    return folder / "index.html"


def _nearest(named: str) -> Language:
    """An essay in pt-BR may have figures in pt. An essay may be in a language that we lack."""
    for code in (named, named.partition("-")[0].lower()):
        if code == spoken().code:
            break
        if any((place / FOLDER / code / SETTINGS).is_file() for place in (Path(), shipped("data"))):
            return load_language(code)
    return spoken()
