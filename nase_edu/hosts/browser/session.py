"""What runs in the worker: one device’s files, and the page that is open."""

import json
import pkgutil
import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from nase_edu.hosts.current import hosted_by
from nase_edu.hosts.player.player import Player
from nase_edu.panels.exercises.code_question import CodeQuestion
from nase_edu.panels.exercises.editor import Editor
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import check_size
from nase_edu.support.language import speaking, tr
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Step
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress_file import SIZE_LIMIT, progress_bytes, read_progress

CLASS_PAGE, PROJECTOR_PAGE = "teach-a-lesson.html", "teach-a-lesson-projector.html"


def file_of(page: str) -> str:
    """Pages lie side by side, so links need no host that knows an index, and work from a disk."""
    return "index.html" if page == "home" else f"{page}.html"


def address(page: str) -> str:
    return quote(file_of(page))


class BrowserPlayer(Player):
    class_link: str | None = CLASS_PAGE

    def link(self, page: str) -> str:
        return address(page)

    def present(self, panel: Panel) -> Panel:
        """Here alone is a learner's code run on their own device."""
        return Editor.in_place_of(panel) if isinstance(panel, CodeQuestion) else panel


class PageStorage:
    """A copy of what the page keeps in the browser. It holds text, with a letter for each byte.

    A site has one course, so a file's name leaves out the course's id, which moves with its folder.
    """

    lasting = True

    def __init__(self, post: Callable[[Json], None]) -> None:
        self.files: dict[str, str | None] = {}
        self._post = post

    def where(self, name: str) -> str:
        return tr("this browser’s {file}", file=_short(name))

    def read(self, name: str, limit: int) -> bytes | None:
        text = self.files.get(_short(name))
        return None if text is None else text.encode("latin-1", "replace")

    def write(self, name: str, content: bytes) -> None:
        self._put(_short(name), content.decode("latin-1"))

    def rename(self, name: str, new: str) -> None:
        self._put(_short(new), self.files.get(_short(name)))
        self._put(_short(name), None)

    def locked(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()  # the page sees whether another tab came in between, and has it merged

    def merge(self, name: str, text: str) -> None:
        """Takes in another copy of a progress file. Where the two disagree, ours stands."""
        if not (content := self.read(name, SIZE_LIMIT)):
            return  # it was removed on purpose
        try:
            ours = read_progress(content, name)
            merged = ours.merged(read_progress(text.encode("latin-1", "replace"), name))
            check_size(progress_bytes(merged), name, SIZE_LIMIT)
        except BadInput:
            aside = sha256(text.encode(errors="replace")).hexdigest()[:12]
            return self._put(f"{name.removesuffix('.json')}-unreadable-{aside}.json", text)
        if merged != ours:  # or two tabs would answer each other for ever
            self.write(name, progress_bytes(merged))

    def _put(self, name: str, text: str | None) -> None:
        if text != (was := self.files.get(name)):
            self.files[name] = text
            self._post({"file": name, "text": text, "was": was})


def _short(name: str) -> str:
    return re.sub(r"^(people/\w+/)?courses/[^/]+/", r"\1", name)


class Session:
    """Does the page's jobs, one at a time. `post` carries each message back, as JSON."""

    def __init__(self, course: Course, flags: Mapping[str, Any], post: Callable[[str], object]):
        self._course, self._send = course, post
        self._storage = PageStorage(self._post)
        self._learner = Learner(self._storage, flags)
        self._steps: list[Step] = []

    def do(self, job: str) -> bool:
        """Returns whether the open page has steps left to play."""
        with speaking(self._course.language):
            self._do(json.loads(job))
        return bool(self._steps)

    def _do(self, given: Json) -> None:
        self._storage.files |= given.get("files", {})
        match given:
            case {"open": name}:
                lesson, tab = self._course.pages[name], given.get("tab", {})
                device = replace(self._learner, sole=bool(tab.get("sole")))
                learner = device.in_tab(tab.get("folder"), bool(tab.get("entered")))
                self._player = BrowserPlayer(self._course, lesson, learner, self._tell)
                self._player.open()
                self._steps = list(self._player.steps)
            case {"play": True} if self._steps:
                self._player.play(self._steps.pop(0))
            case {"hear": message}:
                while self._steps and not self._player.can_hear(message):
                    self._player.play(self._steps.pop(0))
                with suppress(ValueError):  # a control's setting, kept from an earlier version
                    self._player.hear(message)
            case {"merge": text}:
                with suppress(BadInput):
                    theirs = read_progress(text.encode(errors="replace"), "progress")
                    self._learner.progress(self._course).update(lambda ours: ours.merged(theirs))
            case {"rival": {"file": name, "text": text}}:
                self._storage.merge(name, text)
            case {"call": function, "text": text}:
                player = BrowserPlayer(self._course, self._course.home, self._learner, self._tell)
                with hosted_by(player):
                    self._post({"result": pkgutil.resolve_name(function)(self._course, text)})

    def _tell(self, message: Json) -> None:
        self._post({"tell": message})

    def _post(self, message: Json) -> None:
        self._send(json.dumps(message, default=str))
