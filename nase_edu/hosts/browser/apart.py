"""Plays a course in a process of its own, which can import only what a browser will have."""

import json
import logging
import os
import pkgutil
import subprocess
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import Any

from nase_edu.hosts.browser.contents import PRESENT, Absent
from nase_edu.hosts.player.files import working_in
from nase_edu.support import Json
from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.language import speaking
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.courses import Course


def played_apart(play: Callable[[Course, Json], object], course: Course, deck: Path | None) -> Any:
    """What `play` returns there, as JSON carries it. It gets the course and a learner's flags."""
    folder, deck_file = str(course.folder) if course.id else "", str(deck.resolve()) if deck else ""
    function, language = f"{play.__module__}:{play.__name__}", course.language
    found_in = str(language.folder.parents[1]) if language.folder else ""
    done = subprocess.run(
        [
            sys.executable,
            "-P",
            "-m",
            __name__,
            function,
            folder,
            deck_file,
            language.code,
            found_in,
        ],
        env=os.environ | {"PYTHONHASHSEED": "0"},
        capture_output=True,
    )
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise BadInput(f"{course.folder}: its lessons could not be played. {cause}")
    return json.loads(done.stdout.rpartition(b"\n")[2])


class OnlyWhatIsPresent:
    def __init__(self, course: Course) -> None:
        neighbours = {each.stem for each in course.folder.iterdir()}
        # A browser gets its languages compiled. Here polib reads them.
        self._absent = packages_distributions().keys() - {*PRESENT, *neighbours, "polib"}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in self._absent and not name.endswith("__mypyc"):
            raise Absent(name)
        return None


def _main(function: str, folder: str, deck: str, code: str, found_in: str) -> None:
    logging.disable()
    language = load_language(code, Path(found_in))
    play, course = pkgutil.resolve_name(function), load_course(folder or None, language)
    sys.meta_path.insert(0, OnlyWhatIsPresent(course))
    with working_in(course), speaking(language):
        found = play(course, {"deck": deck} if deck else {})
    sys.stdout.write("\n" + json.dumps(found))  # after anything that a lesson printed


if __name__ == "__main__":
    _main(*sys.argv[1:])
