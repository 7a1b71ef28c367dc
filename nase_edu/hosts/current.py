"""The host whose page is being made. `course` asks it for the learner, and to show a panel."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from nase_edu.panels.panel import Panel
from nase_edu.support.language import speaking
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.learners.learner import Learner


class Host(Protocol):
    panels_can_link: bool
    class_link: str | None  # to the page from which a teacher leads a lesson, if this host has one

    @property
    def learner(self) -> Learner: ...

    @property
    def course(self) -> Course: ...

    @property
    def lesson(self) -> Lesson | None:
        """The page itself. A notebook does not know which it is."""

    @property
    def prefix(self) -> str:
        """On the ids in this page."""

    @property
    def package(self) -> str:
        """The name of the package that has this page's recipes and pictures."""

    def link(self, page: str) -> str | None: ...

    def present(self, panel: Panel) -> Any:
        """What a cell gives, to have the panel shown."""


HOST: ContextVar[Host | None] = ContextVar("host", default=None)  # None in a notebook


@contextmanager
def hosted_by(host: Host) -> Iterator[None]:
    token = HOST.set(host)
    try:
        with speaking(host.course.language):
            yield
    finally:
        HOST.reset(token)
