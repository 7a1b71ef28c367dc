"""Files as people really save them, and writing that never loses one."""

import math
import os
import re
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import CharsetMatch, from_bytes

from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

MEGABYTE = 1_000_000
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}

# Control codes, and marks that come with pasted text. Joiners stay: Persian and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
# What keyboards type in more than one way: full-width letters, apostrophes, an emoji's colour mark.
_ALIKE = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)} | {0x2019: "'", 0xFE0F: ""}


def shipped(folder: str) -> Path:
    """`data` or `notebooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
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
        raise BadInput(unreadable(path, error)) from None
    check_size(content, str(path), limit)
    return content


def unreadable(path: object, error: OSError) -> str:
    return tr("{path}: cannot be read: {cause}.", path=path, cause=error.strerror)


def check_size(content: bytes, name: str, limit: int) -> None:
    if len(content) > limit:
        raise BadInput(
            tr(
                "{name}: the file is larger than the limit of {most:g} MB.",
                name=name,
                most=limit / MEGABYTE,
            )
        )


class Decoded(NamedTuple):
    text: str
    warnings: tuple[str, ...]


def decode(content: bytes, name: str) -> Decoded:
    """Unicode, or else Windows-1252 with a warning. No other encoding is guessed at."""
    # We take the readings in our own order: by its looks alone, a short UTF-8 file can lose.
    readings = from_bytes(content, cp_isolation=list(_ENCODINGS), threshold=math.inf)
    reading = min(
        filter(_is_text, readings), key=lambda reading: _ENCODINGS[reading.encoding], default=None
    )
    if reading is None:
        raise BadInput(
            tr("{name}: this is not a text file (UTF-8, UTF-16 or Windows-1252).", name=name)
        )
    text = str(reading).lstrip("\ufeff")
    return Decoded(text, (_not_unicode(text, name),) if reading.encoding == "cp1252" else ())


def _is_text(reading: CharsetMatch) -> bool:
    """Any even number of bytes is UTF-16, but then it has none of our files' ASCII words."""
    unmarked = reading.encoding.startswith("utf_16_")
    return "\0" not in str(reading) and (not unmarked or bool(re.search("[ -~]{2}", str(reading))))


def _not_unicode(text: str, name: str) -> str:
    pieces = (piece.strip() for piece in re.split(r'[,;.:"|\t\r\n]', text) if not piece.isascii())
    shown = ", ".join(
        tr("“{words}”", words=piece[:40]) for piece in list(dict.fromkeys(pieces))[:5]
    )
    unicode = "CSV UTF-8" if name.lower().endswith((".csv", ".tsv", ".txt")) else "UTF-8"
    return tr(
        "{name}: this file is not Unicode, so it was read as Windows-1252, which gives {shown}. "
        "If that looks wrong, save it again as {unicode}.",
        name=name,
        shown=shown,
        unicode=unicode,
    )


def tidy(name: str) -> str:
    """A name without stray spaces or unseen characters, and with its accents stored one way."""
    if not (name.isascii() and name.isprintable()):
        name = unicodedata.normalize("NFC", _UNSEEN.sub("", name))
    return " ".join(name.split())


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return tidy(name.casefold().translate(_ALIKE))


def write_bytes(path: str | Path, content: bytes, *, overwrite: bool = False) -> None:
    """Write a whole file or nothing, so that a crash or a power cut cannot leave half of one."""
    path = Path(path)
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if path.exists() and not overwrite:
            raise BadInput(f"{path}: already exists. Choose another name, or add --force.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise BadInput(
            tr("{path}: cannot be written: {cause}.", path=path, cause=error.strerror)
        ) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    """A new name is on the disk only once its folder is. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
