"""One learner's reading of one page: its steps go out as blocks, and moves come back."""

import logging
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from nase_edu.figures.lesson.links import Links
from nase_edu.figures.pieces import tag
from nase_edu.hosts.current import hosted_by
from nase_edu.hosts.player.mo import Html
from nase_edu.hosts.player.run import Run
from nase_edu.panels.lesson.explorer import Explorer, Saying
from nase_edu.panels.panel import Panel
from nase_edu.panels.people.door import Entrance, greeting
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.teaching.courses.addresses import former_steps, steps_elsewhere
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.courses.lesson import Lesson, Step
from nase_edu.teaching.learners import road
from nase_edu.teaching.learners.learner import Learner


class Failure(str):
    """What stands in the place of a cell that failed."""


Block = Panel | Failure | Markup


def address(page: str) -> str:
    return "/" if page == "home" else f"/{quote(page)}/"


class Player:
    """Call `open`, then `play` for each of `steps`, and `hear` for each message from the page."""

    panels_can_link = True
    class_link: str | None = None

    def __init__(
        self, course: Course, lesson: Lesson, learner: Learner, post: Callable[[Json], None]
    ) -> None:
        self.course, self.lesson, self.learner, self.prefix = course, lesson, learner, lesson.prefix
        self.run, self._post, self.package = Run(lesson), post, lesson.package
        self._panels: list[Panel] = []

    def link(self, page: str) -> str:
        return address(page)

    def present(self, panel: Panel) -> Panel:
        return panel

    def open(self) -> None:
        with hosted_by(self):
            self._open()

    def _open(self) -> None:
        place = self.learner.progress(self.course).read().place_in(self.lesson)
        steps = [step.id for step in self.lesson.steps]
        elsewhere = steps_elsewhere(self.course, self.lesson).items()
        links = {old: f"{self.link(page)}#{id}" for old, (page, id) in elsewhere}
        gone = {"former": former_steps(self.lesson), "elsewhere": links}
        self._post({"steps": steps, "place": place, "shows": self._greeting()} | gone)
        if self._is_shut:
            self._send({"door": True}, [Entrance(self.learner, self.course)])

    @property
    def steps(self) -> tuple[Step, ...]:
        return () if self._is_shut else self.lesson.steps

    @property
    def _has_own_door(self) -> bool:
        checks = (self.course.before, self.course.after)
        return self.lesson.calls("homework") or self.lesson in checks

    @property
    def _is_shut(self) -> bool:
        """A shared device asks for a name first, but not on a page that keeps nobody's work."""
        return self.learner.folder is None and not (self._has_own_door or self.lesson.for_teachers)

    def _greeting(self) -> Json:
        who: Json = greeting(self.learner)["who"]
        may_share = self.lesson is self.course.home and not (self.learner.sole or self._is_shut)
        # Above a door, the name would be there to copy.
        hidden = self.learner.sole or (self._has_own_door and not self.learner.entered)
        return who | {"name": "" if hidden else who["name"], "mayShare": may_share}

    def play(self, step: Step) -> None:
        with hosted_by(self):
            self._send({"step": step.id}, self.blocks(step))

    def blocks(self, step: Step) -> list[Block]:
        blocks: list[Block] = []
        with hosted_by(self):
            for cell in step.cells:
                result = self.run.result(cell)
                try:
                    made = (
                        [Failure(result.failure)]
                        if result.failure
                        else [*self._blocks(result.output)]
                    )
                except Exception as error:
                    made = [Failure(self.run.told(error, cell.line))]
                blocks += [
                    each for each in made if not (isinstance(each, Failure) and each in blocks)
                ]
        return blocks

    def _revealed(self) -> list[Block]:
        """What waits behind the predictions."""
        blocks: list[Block | None] = []
        for panel in (each for each in self._panels if isinstance(each, Explorer)):
            try:
                blocks.append(panel.revealed())
            except Exception as error:
                blocks.append(Failure(self.run.told(error)))
        return list(filter(None, blocks))

    def can_hear(self, message: Json) -> bool:
        """The step that it is about has been played."""
        return int(message.get("panel", -1)) < len(self._panels) and "handout" not in message

    def hear(self, message: Json) -> None:
        """Raises ValueError for what no page of ours would send."""
        with hosted_by(self):
            self._hear(message)

    def _hear(self, message: Json) -> None:
        match message:
            case {"place": str(place)} if any(step.id == place for step in self.lesson.steps):
                store = self.learner.progress(self.course)
                store.update(lambda done: road.turned_to(done, self.course, self.lesson, place))
            case {"leave": True} if not self.learner.sole:
                self.learner.people.hand_over()
                self._post(greeting(self.learner.as_person(None)))
            case {"handout": True}:
                self._send({"handout": True}, self._revealed())
            case {"panel": int(number), "move": dict(move)} if 0 <= number < len(self._panels):
                answer = {"id": move.get("id"), "problem": self._answer(self._panels[number], move)}
                self._post({"panel": number, "parts": {"answer": answer}})
            case {"panel": int(number), "hello": True} if 0 <= number < len(self._panels):
                self._panels[number].seen()
            case _:
                raise ValueError(message)

    def _answer(self, panel: Panel, move: Json) -> str:
        try:
            return panel.answer(move)
        except (Exception, SystemExit) as error:
            logging.exception("A move in %s failed.", self.lesson.path.name)
            return f"{tr('That could not be done.')} {self.run.told(error)}"

    def _blocks(self, output: Any) -> Iterator[Block]:
        if isinstance(output, Saying):
            yield tag("div", output.shown["view"]["html"], class_="nase")
        elif isinstance(output, Panel):
            yield output
        elif isinstance(output, Links):
            if self.lesson not in self.course.taught:  # a lesson's page has a way onward of its own
                yield Markup(output._repr_html_())
        elif isinstance(output, Html) and not re.search(' data-(chart|scene)="', output):
            yield output
        elif isinstance(output, tuple) or _holds_panel(output):
            for each in output:
                yield from self._blocks(each)
        elif output is not None:
            yield Explorer(lambda: output)

    def _send(self, heading: Json, blocks: list[Block]) -> None:
        self._post(heading | {"blocks": list(map(self._sent, blocks))})

    def _sent(self, block: Block) -> Json:
        if isinstance(block, Failure):
            logging.warning(block)
            told = tag("strong", tr("This part could not be shown."), " "), str(block)
            return {"html": tag("p", *told, class_="failure", role="alert")}
        if isinstance(block, Markup):
            return {"html": block}
        number = len(self._panels)
        self._panels.append(block)
        block.connect(
            lambda parts: self._post({"panel": number, "parts": parts}),
            lambda message: self._post({"panel": number, "message": message}),
        )
        kind = type(block).__name__
        return {"panel": number, "kind": kind, "script": block.script, "parts": block.shown}


def _holds_panel(output: object) -> bool:
    return isinstance(output, Panel) or (
        isinstance(output, list | tuple) and any(map(_holds_panel, output))
    )
