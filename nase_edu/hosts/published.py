"""Where each course was last published on this computer, so that a class can be handed it."""

import json
from contextlib import suppress
from pathlib import Path

from nase_edu.support.errors import BadInput
from nase_edu.support.files import home, write_bytes
from nase_edu.teaching.courses import Course


def _note(course: Course) -> Path:
    return home() / "published" / f"{course.prefix.strip('/') or 'nase'}-{course.id}.json"


def note_published(course: Course, folder: Path, names: list[str]) -> None:
    noted = json.dumps({"folder": str(folder.resolve()), "files": names})
    with suppress(BadInput):  # the course is published all the same
        write_bytes(_note(course), noted.encode(), overwrite=True)


def published_files(course: Course) -> dict[str, Path]:
    """Only its own: the folder may hold other people's too. None, if some have gone since."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        noted = json.loads(_note(course).read_bytes())
        files = {name: Path(noted["folder"], name) for name in noted["files"]}
        if all(path.is_file() for path in files.values()):
            return files
    return {}
