"""Brings a catalogue up to date with the English, and says what is left to do in it."""

import shutil
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from polib import POEntry, POFile

from nase_edu.deck import built_in_deck
from nase_edu.support.catalogues import (
    FOLDER,
    SETTINGS,
    catalogue_path,
    forms_of,
    message_of,
    read_catalogue,
    read_settings,
)
from nase_edu.support.files import shipped, write_bytes
from nase_edu.support.language import Language, Message
from nase_edu.support.translation_faults import faults_of
from nase_edu.teaching.marking.vocabulary import vocabulary_of

Messages = Mapping[Message, Sequence[str]]  # and the files that each is in

HEADER = {
    "Project-Id-Version": "nase-edu",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


def begin(folder: Path) -> None:
    """With a copy of ours if we have this language, or else with the English files to go by."""
    ours = shipped("data") / FOLDER
    source = ours / folder.name if (ours / folder.name).is_dir() else ours / "en"
    folder.mkdir(parents=True, exist_ok=True)
    for file in (each for each in source.iterdir() if not (folder / each.name).exists()):
        shutil.copy(file, folder)
    if not catalogue_path(folder).exists():
        empty = POFile()
        empty.metadata = HEADER | {"Language": folder.name.replace("-", "_")}
        write_bytes(catalogue_path(folder), str(empty).encode())


def update(folder: Path, messages: Messages) -> None:
    """Where the English has changed a little, its old translation is kept, marked as stale."""
    old = read_catalogue(folder)
    plurals = max(read_settings(folder, old).plurals) + 1
    known = {message_of(each): each for each in sorted(old, key=lambda it: not it.obsolete)}
    gone = {
        it.text: each for it, each in known.items() if it not in messages and any(forms_of(each))
    }
    new = POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    for message, files in messages.items():
        entry = known.get(message) or _entry(message, plurals, gone)
        entry.occurrences, entry.obsolete = [(file, "") for file in files], False
        new.append(entry)
    for entry in gone.values():  # at the end, as gettext keeps them, so that no work is lost
        entry.occurrences, entry.obsolete = [], True
        new.append(entry)
    write_bytes(catalogue_path(folder), str(new).encode(), overwrite=True)


def _entry(message: Message, plurals: int, gone: dict[str, POEntry]) -> POEntry:
    entry = POEntry(msgid=message.text, msgctxt=message.context or None)
    if message.plural:
        entry.msgid_plural, entry.msgstr_plural = message.plural, dict.fromkeys(range(plurals), "")
    alike = [text for text, each in gone.items() if bool(each.msgid_plural) == bool(message.plural)]
    for text in get_close_matches(message.text, alike, 1, 0.7):
        former = gone.pop(text)
        entry.msgstr, entry.msgstr_plural = former.msgstr, former.msgstr_plural
        entry.tcomment, entry.previous_msgid, entry.flags = former.tcomment, text, ["fuzzy"]
    return entry


def left_to_do(folder: Path, messages: Messages) -> tuple[int, list[str]]:
    """How many messages have no translation, and what is wrong with those that have one."""
    catalogue = read_catalogue(folder)
    language = read_settings(folder, catalogue)
    vocabulary_of(language)  # each of these raises BadInput for a fault in its file
    built_in_deck(language)
    entries = {message_of(each): each for each in catalogue if not each.obsolete}
    begun = {message: each for message, each in entries.items() if any(forms_of(each))}
    faults = [
        f"{catalogue_path(folder)}, line {entry.linenum}: {fault}. “{message.text[:60]}”"
        for message, entry in begun.items()
        for fault in _faults(entry, message in messages, language)
    ]
    if language.name == Language.name:
        faults.insert(0, f"{folder / SETTINGS}: “name” is still {language.name}.")
    return len(messages.keys() - begun.keys()), faults


def _faults(entry: POEntry, in_use: bool, language: Language) -> list[str]:
    if not in_use:
        return ["the English no longer has this"]
    if entry.fuzzy:
        return ["it is stale, since the English has changed"]
    return faults_of(entry, language) if entry.translated() else ["a plural form is missing"]
