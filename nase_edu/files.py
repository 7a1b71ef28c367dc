"""Files as people really save them, and writing that never loses one."""

import codecs
import json
import os
import re
import secrets
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from nase_edu.errors import BadInput

MEGABYTE = 1_000_000

# Control codes, and marks that come with pasted text. Joiners stay: Persian and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
# What keyboards type in more than one way: full-width letters, apostrophes, an emoji's colour mark.
_ALIKE = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)} | {0x2019: "'", 0xFE0F: ""}


def shipped(folder: str) -> Path:
    """`data` or `notebooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def home() -> Path:
    """Where progress, games under way and classes are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("NASE_HOME") or user_data_path("nase-edu", appauthor=False))


def read_bytes(path: str | Path, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}.") from None
    check_size(content, str(path), limit)
    return content


def check_size(content: bytes, name: str, limit: int) -> None:
    if len(content) > limit:
        raise BadInput(f"{name}: the file is larger than the limit of {limit / MEGABYTE:g} MB.")


def decode(content: bytes, name: str) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content:  # UTF-16 without its mark: ASCII leaves every other byte empty
        little = content[1::2].count(0) > content[::2].count(0)
        encodings = ["utf-16-le" if little else "utf-16-be"]
    else:
        content, encodings = content.removeprefix(codecs.BOM_UTF8), ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise BadInput(f"{name}: this is not a text file (UTF-8, UTF-16 or Windows-1252).")


def read_json(
    content: bytes, name: str, what: str, pairs: Callable[[list[tuple[str, Any]]], Any] = dict
) -> Any:
    """The JSON in a file that should be `what`. `pairs` makes each object, or raises BadInput."""
    text = decode(content, name)
    try:
        return json.loads(text, object_pairs_hook=pairs)
    except json.JSONDecodeError as error:
        place = f"{name}, line {error.lineno}, column {error.colno}"
        raise BadInput(f"{place}: damaged, or not {what} ({error.msg}).") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{name}: not {what}.") from None


def tidy(name: str) -> str:
    """A name without stray spaces or unseen characters, and with its accents stored one way."""
    if not (name.isascii() and name.isprintable()):
        name = unicodedata.normalize("NFC", _UNSEEN.sub("", name))
    return " ".join(name.split())


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return tidy(name.casefold().translate(_ALIKE))


def write_bytes(path: str | Path, content: bytes, *, overwrite: bool = False) -> None:
    """Write a whole file or nothing, so that a crash cannot leave half of one."""
    path = Path(path)
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if path.exists() and not overwrite:
            raise BadInput(f"{path}: already exists. Choose another name, or add --force.")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}.") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
