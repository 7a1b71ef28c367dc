"""A question's pictures. Each is carried whole, so that showing one fetches nothing."""

import re
from base64 import b64encode
from pathlib import Path

from nase_edu.support.errors import BadInput
from nase_edu.support.files import read_bytes
from nase_edu.support.language import tr
from nase_edu.teaching.exercises.blocks import blocks
from nase_edu.teaching.exercises.keys import Keys

SIZE_LIMIT = 500_000
TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
TYPES |= {".svg": "svg+xml"}
CARRIED = re.compile(r"data:image/(?:png|jpeg|gif|webp|svg\+xml);base64,[A-Za-z0-9+/]+=*")


def named_in(question: str) -> list[str]:
    return [each.rows[0][1] for each in blocks(question) if each.kind == "picture"]


def read_pictures(keys: Keys, question: str, folder: Path | None) -> dict[str, str]:
    """By name: from the exercise's own `pictures`, or else from the files in a `folder`."""
    own, found = keys.table("pictures"), {}
    for name in named_in(question):
        try:
            found[name] = _checked(own[name]) if name in own else _from_file(name, folder)
        except BadInput as error:
            keys.fault(
                "question", tr("has the picture “{name}”, but {cause}", name=name[:60], cause=error)
            )
    return found


def _checked(given: object) -> str:
    if not (isinstance(given, str) and CARRIED.fullmatch(given)):
        raise BadInput(tr("it is damaged. Add it again."))
    if len(given) * 3 / 4 > SIZE_LIMIT + 100:
        raise BadInput(tr("it is larger than the limit of {size} kB.", size=SIZE_LIMIT // 1000))
    return given


def _from_file(name: str, folder: Path | None) -> str:
    if "://" in name:
        raise BadInput(tr("that needs the internet. Save it, and use your copy."))
    if not folder:
        raise BadInput(tr("it has not been added."))
    path = folder / name[:200]
    if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
        raise BadInput(tr("there is no such file in the course’s folder."))
    if not (kind := TYPES.get(path.suffix.lower())):
        raise BadInput(tr("its name does not end in one of: {endings}.", endings=", ".join(TYPES)))
    return f"data:image/{kind};base64,{b64encode(read_bytes(path, SIZE_LIMIT)).decode()}"
