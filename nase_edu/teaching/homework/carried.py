"""A teacher's own questions, packed for a homework's link. They are only data."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from decimal import Decimal
from hashlib import sha256

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode
from nase_edu.support.json_files import Fields, at, read_json
from nase_edu.support.language import english, tr
from nase_edu.support.noted_language import language_at_hand
from nase_edu.teaching.courses.loose import read_loose
from nase_edu.teaching.exercises.recipe import Recipe

FORMAT = "nase-homework/1"
LINK_LIMIT = 4000  # letters. Mail programs and learning platforms may cut a longer one
SIZE_LIMIT = 3 * MEGABYTE
DAMAGED = english("The questions in this homework cannot be read. Ask your teacher for it again.")


def packed(tables: Iterable[str]) -> str:
    """Each is the JSON of one exercise's keys."""
    squeezed = zlib.compress(f"[{','.join(tables)}]".encode(), 9)
    return urlsafe_b64encode(squeezed).decode().rstrip("=")


def digest(questions: str) -> str:
    return sha256(questions.encode(errors="replace")).hexdigest()[:8]


def unpacked(questions: str, most: int) -> dict[str, Recipe]:
    try:
        text = zlib.decompressobj().decompress(urlsafe_b64decode(f"{questions}=="), SIZE_LIMIT)
        tables = json.loads(text, parse_float=Decimal)
    except (ValueError, zlib.error, RecursionError):
        raise BadInput(tr(DAMAGED)) from None
    if not (isinstance(tables, list) and len(tables) <= most):
        raise BadInput(tr(DAMAGED))
    for code in (it["language"] for it in tables if isinstance(it, dict) and "language" in it):
        if not language_at_hand(code):
            told = tr(
                "These questions are written in a language that this course does not have "
                "({code}), so their numbers cannot be read. Ask your teacher.",
                code=str(code)[:20],
            )
            raise BadInput(told)
    read = [read_loose(it, []) if isinstance(it, dict) else None for it in tables]
    if not all(read):
        raise BadInput(tr(DAMAGED))
    return {each.id: each for each in read if each}


def homework_file(fragment: str) -> bytes:
    """For a link that would be too long."""
    return json.dumps({"format": FORMAT, "link": fragment}, indent=1).encode()


def link_in(content: bytes, name: str) -> str:
    data = read_json(decode(content, name).text, name, tr("a homework"))
    with at(name):
        fields = Fields(data)
        if fields.take_or("format", "") != FORMAT:
            raise BadInput(tr("this is not the file that your teacher gave out with the link."))
        return str(fields.take("link", str))
