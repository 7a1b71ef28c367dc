"""What goes out of an author's folder. The course is then published from a copy of that alone."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from nase_edu.deck import deck_bytes, read_deck
from nase_edu.hosts.browser.comments import bare_lesson, bare_python, bare_toml
from nase_edu.hosts.browser.watched import python_folders, watched
from nase_edu.hosts.package_files import Files, written_in
from nase_edu.support.catalogues import FOLDER
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, read_bytes, write_bytes
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.courses import Course

FILE_LIMIT, COURSE_LIMIT = 20 * MEGABYTE, 100 * MEGABYTE
A_DECK = "as a deck, with no other sheets or notes"
NO_COMMENTS = ", without its comments"
USES = {"imported": "imported", "opened": "opened", "deck": "opened", "shown": "shown"}


class Outgoing(NamedTuple):
    content: bytes
    why: str


class Copy(NamedTuple):
    course: Course
    deck: Path | None
    files: Files  # those in the course's folder
    lines: list[str]  # each file of the author's, and why it goes out

    def without_paths(self, value: Any) -> Any:
        """An error or a lesson may quote where a file lies on this computer."""
        names = {f"{self.course.folder}{os.sep}": "", str(self.course.folder): "."}
        names |= {f"{each}{os.sep}": f"{each.name}/" for each in python_folders()}
        text = json.dumps(value)
        for path in sorted(names, key=len, reverse=True):
            for written in (repr(path)[1:-1], path):  # Python's errors double each backslash
                text = text.replace(json.dumps(written)[1:-1], json.dumps(names[path])[1:-1])
        return json.loads(text)


@contextmanager
def published_copy(
    course: Course, deck: Path | None, warn: Callable[[str], object]
) -> Iterator[Copy]:
    """What is played from this copy can hold nothing of a file that stays behind."""
    with TemporaryDirectory() as temporary:
        root = Path(temporary).resolve()
        bare = root / "deck" / deck.name if deck else None
        if deck and bare:
            write_bytes(bare, _bare_deck(deck))
        own = _own_files(course, bare, warn) if course.id else {}
        for name, each in own.items():
            write_bytes(root / "course" / name, each.content)
        if own:
            if named := course.written_in.folder:  # its numbers are read in this
                copytree(named, root / "course" / FOLDER / named.name, dirs_exist_ok=True)
            course = replace(load_course(root / "course", course.language), id=course.id)
            if refused := watched(course, bare).refused:  # only a whole path leads out of the copy
                raise BadInput("\n".join(refused))
        lines = [f"  {name}: {each.why}" for name, each in own.items()]
        lines += [f"  {deck}: given {A_DECK}"] if deck else []
        yield Copy(course, bare, {name: each.content for name, each in own.items()}, lines)


def _own_files(
    course: Course, deck: Path | None, warn: Callable[[str], object]
) -> dict[str, Outgoing]:
    seen, sources = watched(course, deck), written_in(course)
    for refusal in seen.refused:
        warn(f"Warning: a file is not published. {refusal}")

    def outgoing(name: str) -> Outgoing:
        path, uses = (
            course.folder / name,
            seen.used.get(name, ["shown"] * (name in course.pictures)),
        )
        if uses == ["deck"]:
            return Outgoing(_bare_deck(path), f"opened {A_DECK}")
        content = read_bytes(path, FILE_LIMIT)
        if name in sources:
            text = decode(content, name).text.replace("\r\n", "\n").replace("\r", "\n")
            lesson = path.suffix == ".py"
            bare = bare_lesson(text, seen.shown.__contains__) if lesson else bare_toml(text)
            return Outgoing(bare.encode(), f"{'a page' if lesson else 'the course'}{NO_COMMENTS}")
        why = " and ".join(dict.fromkeys(USES[use] for use in uses)) or "listed under “files”"
        if path.suffix == ".py":
            with suppress(SyntaxError, UnicodeError):  # Python cannot read it either
                bare = bare_python(decode_source(content), seen.shown.__contains__)
                return Outgoing(bare.encode(), f"{why}{NO_COMMENTS}")
        return Outgoing(content, why + ", with all its sheets" * (path.suffix.lower() == ".xlsx"))

    names = sorted({*sources, *course.files, *course.pictures, *seen.used})
    names = [name for name in names if name in course.files or not name.startswith(f"{FOLDER}/")]
    files = {name: outgoing(name) for name in names}
    if sum(len(each.content) for each in files.values()) > COURSE_LIMIT:
        raise BadInput(f"{course.folder}: its lessons use more files than a browser can hold.")
    for name, each in files.items():
        if (course.folder / name).is_symlink():
            why = f"{each.why} (a link to {(course.folder / name).resolve()})"
            files[name] = each._replace(why=why)
    return files


def _bare_deck(path: Path) -> bytes:
    """The deck alone, written anew. Its content tells its type, so it can keep its name."""
    return deck_bytes(read_deck(read_bytes(path, FILE_LIMIT), path.name), "csv")
