"""A language's folder: its `language.toml`, and its catalogue, which is a gettext PO file."""

import json
import re
import tomllib
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, read_bytes, shipped
from nase_edu.support.language import (
    COUNTED,
    ENGLISH,
    GAP,
    MOST_CASES,
    NOTATION,
    Language,
    Message,
    key_of,
)

if TYPE_CHECKING:
    from polib import POEntry, POFile

FOLDER, SETTINGS = "languages", "language.toml"
COMPILED = "language.json"  # stands for both files in a published course
DATA_FILES = ("answers.toml", "fits.csv")  # which a language may have beside them
CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
SIZE_LIMIT = 20 * MEGABYTE


def load_language(code: str, beside: Path | None = None) -> Language:
    """From `languages/` in the folder `beside`, or in the present one, or else one of ours."""
    code = checked_code(code)
    if code == ENGLISH.code:
        return ENGLISH
    places = [(each / FOLDER).resolve() for each in (beside, Path(), shipped("data")) if each]
    for folder in (place / code for place in places):
        if (folder / SETTINGS).is_file() or (folder / COMPILED).is_file():
            return _language_in(folder)
    known = {each.parent.name for place in places for each in place.glob(f"*/{SETTINGS}")}
    raise BadInput(
        f"There is no language “{code}”. Choose from: {', '.join(sorted({'en', *known}))}. "
        f"To begin a translation: nase language {code}"
    )


def our_languages() -> list[Language]:
    folders = sorted(each for each in (shipped("data") / FOLDER).iterdir() if each.is_dir())
    return [load_language(each.name, shipped("data")) for each in folders]


def checked_code(given: object) -> str:
    first, dash, rest = str(given).strip().replace("_", "-").partition("-")
    if not CODE.fullmatch(code := first.lower() + dash + rest):
        raise BadInput(f"“{str(given)[:40]}” is not the code of a language, such as de or pt-BR.")
    return code


def catalogue_path(folder: Path) -> Path:
    return folder / f"{folder.name}.po"


def compiled(language: Language) -> bytes:
    data = asdict(replace(language, folder=None))
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def _language_in(folder: Path) -> Language:
    if (folder / COMPILED).is_file():
        return replace(Language(**json.loads((folder / COMPILED).read_bytes())), folder=folder)
    from nase_edu.support.translation_faults import faults_of

    catalogue = read_catalogue(folder)
    language = read_settings(folder, catalogue)
    # English stands in for a translation with a fault, which could make a question wrong.
    sound = (each for each in catalogue.translated_entries() if not faults_of(each, language))
    return replace(language, texts={key_of(message_of(each)): forms_of(each) for each in sound})


def read_catalogue(folder: Path) -> "POFile":
    import polib

    path = catalogue_path(folder)
    text = decode(read_bytes(path, SIZE_LIMIT), str(path)).text
    try:
        return polib.pofile(f"{text}\n", wrapwidth=0)
    except (OSError, ValueError) as error:
        line = re.search(r"line \d+", str(error))
        raise BadInput(f"{path}{f', {line[0]}' if line else ''}: this is not PO.") from None


def message_of(entry: "POEntry") -> Message:
    return Message(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


def forms_of(entry: "POEntry") -> list[str]:
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def read_settings(folder: Path, catalogue: "POFile") -> Language:
    """The language, as yet without its sentences."""
    path = folder / SETTINGS
    try:
        given = tomllib.loads(decode(read_bytes(path, SIZE_LIMIT), str(path)).text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: {error}.") from None
    nouns, notation = given.pop("nouns", {}), given.pop("notation", {})
    for key in {"name", "decimal", "thousands", "percent"} | given.keys():
        if key not in ("name", "decimal", "thousands", "percent"):
            raise BadInput(f"{path}: “{key[:40]}” is not a key here.")
        if not (isinstance(given.get(key), str) and given[key]):
            raise BadInput(f"{path}: “{key}” must be text in quotes.")
    if given["decimal"] not in (".", ",") or given["decimal"] == given["thousands"]:
        raise BadInput(f'{path}: “decimal” must be "." or ",", and differ from “thousands”.')
    if not re.fullmatch(r"[^{}]*\{\}[^{}]*", given["percent"]):
        raise BadInput(f'{path}: “percent” needs one {{}} for the number, as in "{{}} %".')
    _check_nouns(nouns, path)
    _check_notation(notation, path)
    given["notation"] = notation
    plurals = _plurals(catalogue, catalogue_path(folder))
    return Language(code=folder.name, nouns=nouns, plurals=plurals, folder=folder, **given)


def _check_nouns(nouns: object, path: Path) -> None:
    if not (isinstance(nouns, dict) and all(isinstance(each, dict) for each in nouns.values())):
        raise BadInput(f"{path}: each kind of noun needs a table, such as [nouns.m].")
    for kind, forms in nouns.items():
        for form, pattern in forms.items():
            try:
                pattern.format(*[""] * MOST_CASES)
            except (AttributeError, LookupError, ValueError):
                raise BadInput(
                    f'{path}: “nouns.{kind}.{form}” must be text such as "the {{0}}".'
                ) from None


def _check_notation(notation: object, path: Path) -> None:
    if not isinstance(notation, dict):
        raise BadInput(f"{path}: “notation” must be a table, under [notation].")
    for key, pattern in notation.items():
        if key not in NOTATION:
            raise BadInput(
                f"{path}: [notation] has “{key[:40]}”. Choose from: {', '.join(NOTATION)}."
            )
        usual = NOTATION[key]
        sound = isinstance(pattern, str) and GAP.sub("", pattern).strip()
        if not sound or sorted(GAP.findall(pattern)) != sorted(GAP.findall(usual)):
            raise BadInput(f'{path}: “notation.{key}” must be text such as "{usual}".')


def _plurals(catalogue: "POFile", path: Path) -> Sequence[int]:
    """Which form each number takes. gettext reads the rule, and scripts need only the list."""
    import polib

    rule = catalogue.metadata.get("Plural-Forms", "")
    probe = polib.POFile()
    probe.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}
    forms = {number: str(number) for number in range(10)}
    probe.append(polib.POEntry(msgid="one", msgid_plural="many", msgstr_plural=forms))
    try:
        reader = GNUTranslations(BytesIO(probe.to_binary()))
        return [int(reader.ngettext("one", "many", number)) for number in range(COUNTED)]
    except (ArithmeticError, LookupError, ValueError):
        example = "nplurals=2; plural=(n != 1);"
        raise BadInput(f"{path}: “Plural-Forms” must be a rule such as {example}") from None
