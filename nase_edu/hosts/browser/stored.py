"""What a page shows until Python is up: a newcomer's steps, and the replies of each beat."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple

from nase_edu.figures.lesson.moment import Moment
from nase_edu.figures.pieces import tag
from nase_edu.games.records import CHIPS
from nase_edu.hosts.browser.apart import played_apart
from nase_edu.hosts.browser.contents import Absent
from nase_edu.hosts.browser.session import BrowserPlayer, PageStorage
from nase_edu.hosts.current import hosted_by
from nase_edu.hosts.player.player import Failure
from nase_edu.hosts.player.run import Run
from nase_edu.panels.lesson.beat import Beat
from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.learners.learner import Learner

MOST_VIEWS = 50  # of one beat. A tap beyond them waits for Python
# These look the same to every newcomer. A table does not: its cards are dealt by chance.
FORESEEN = {
    "Beat",
    "Challenge",
    "CheckSheet",
    "Editor",
    "Explorer",
    "Journey",
    "Question",
    "Review",
}


class Stored(NamedTuple):
    pages: dict[str, list[Json]]  # the player's messages
    failures: dict[str, list[str]]
    without: list[str]  # our tools that cannot run in a browser


def stored_views(course: Course, deck: Path | None) -> Stored:
    return Stored(*played_apart(_play, course, deck))


def _play(course: Course, flags: Json) -> Stored:
    played = {name: _played(course, page, flags) for name, page in course.pages.items()}
    absent = [it for it in course.tools if not it.prefix and played[it.name].lacks_a_library]
    course = replace(course, tools=tuple(each for each in course.tools if each not in absent))
    played["home"] = _played(course, course.home, flags)  # which links to the tools
    return Stored(
        {name: played[name].messages for name in course.pages},
        {name: played[name].failures for name in course.pages if played[name].failures},
        [each.name for each in absent],
    )


class _Played(NamedTuple):
    messages: list[Json]
    failures: list[str]
    lacks_a_library: bool


class _Run(Run):
    lacks_a_library = False

    def told(self, error: BaseException, line: int = 0) -> str:
        self.lacks_a_library |= isinstance(error, Absent)
        return super().told(error, line)


class _Recorder(BrowserPlayer):
    failures: list[str]

    def _sent(self, block: Panel | Failure | str) -> Json:
        sent = super()._sent(block)  # type: ignore[arg-type]
        if isinstance(block, Failure):
            self.failures.append(str(block))
        if isinstance(block, Panel) and sent["kind"] not in FORESEEN:
            failed = tr("This part needs Python.")
            return {"html": tag("p", tr("Setting the table…"), class_="waits", data_failed=failed)}
        if isinstance(block, Beat):
            first = self.lesson is self.course.taught[0]  # later on, Python is up already
            with hosted_by(self):
                sent |= {"place": block.place, "views": views_of(block, MOST_VIEWS if first else 1)}
        return sent


def _played(course: Course, lesson: Lesson, flags: Json) -> _Played:
    messages: list[Json] = []
    player = _Recorder(course, lesson, Learner(PageStorage(lambda _: None), flags), messages.append)
    player.failures = []
    player.run = run = _Run(lesson)
    player.open()
    for step in lesson.steps:
        player.play(step)
    stored = json.loads(json.dumps(messages, default=str))
    player.hear({"handout": True})  # for what fails behind a prediction
    return _Played(stored, list(dict.fromkeys(player.failures)), run.lacks_a_library)


def views_of(beat: Beat, most: int = MOST_VIEWS) -> list[Json]:
    """Each view that a few taps reach, with where each next tap leads. Equal views count as one."""
    paths: list[list[str]] = [[]]
    moments = [beat.moment_after([])]
    views = [_view(moments[0], beat.parts_for(moments[0], 0))]
    numbers: dict[str, int] = {}
    for path, moment, view in zip(paths, moments, views, strict=True):  # they grow as we go
        for taps in _taps(moment) if most > 1 else ():
            try:
                after = beat.moment_after([*path, *taps])
                parts = beat.parts_for(after, 1)
            except Exception:  # Python will say so, to whoever gets here
                continue
            key = json.dumps(parts, default=str)
            if key not in numbers and len(views) < most:
                numbers[key] = len(views)
                paths.append([*path, *taps])
                moments.append(after)
                views.append(_view(after, parts))
            if key in numbers:
                view["next"]["\n".join(taps)] = numbers[key]
    return views


def _view(moment: Moment, parts: Json) -> Json:
    return {"parts": parts, "labels": moment.labels, "next": {}}


def _taps(moment: Moment) -> Iterator[tuple[str, ...]]:
    if moment.pick == "chips":
        yield from ((button,) for button in moment.buttons)
        yield from combinations_with_replacement(moment.cards, CHIPS)
    else:
        yield from ((choice,) for choice in moment.choices)
