"""A lesson: a marimo file, cut into steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nase_edu.support.language import by_language
from nase_edu.teaching.courses.cells import Cell, read_cells
from nase_edu.teaching.courses.package import PACKAGE, original
from nase_edu.upgrades.lessons import core_by_heading

# What gives the reader something to do. A step has one of these, after whatever leads up to it.
TASKS = {"ask", "predict", "explore", "play", "check_code", "explore_deck", "paper_round"}
TASKS |= {"tap", "case", "casebook", "challenge", "review", "practice"}
TEACHERS = {"write_questions", "set_homework", "gradebook"}
NAMED = {"ask", "predict", "tap", "case"}  # their first argument names the step
WHOLE = "all"  # in an address, in place of a step
FURTHER = {"going_further"}  # the core ends where this is called
CLOSING, CLOSING_STEP = {"case_closed"}, "case-closed"  # a step of its own, and its id
TITLE = re.compile(r"# +(?:\d+\. )?(.+)")


@dataclass(frozen=True)
class Step:
    id: str  # that of its exercise or prediction, so that an address outlasts edits around it
    cells: tuple[Cell, ...]

    @property
    def asked(self) -> list[str]:
        return [id for cell in self.cells for name, id in cell.calls if name == "ask" and id]


@dataclass(frozen=True)
class Lesson:
    name: str  # its file's, and its address
    path: Path
    title: str
    steps: tuple[Step, ...]
    core: tuple[Step, ...]  # the steps that everyone is to do
    number: int = 0  # in its course. A page with none, such as the laboratory, is shown whole
    outcome: str = ""  # finishes “You can now…”
    worksheet: bool = True
    essentials: tuple[str, ...] = ()  # for homework and paper, if not the exercises of its core
    prefix: str = ""  # on the ids in it, so that an author's cannot collide with ours

    @property
    def label(self) -> str:
        """For teachers, whose plans and worksheets go by its number. Pupils see only its title."""
        return f"{self.number}. {self.title}" if self.number else self.title

    @property
    def reward(self) -> str | None:
        """What its `course.case_closed` gives, if it has one."""
        return next((id for cell in self.cells for name, id in cell.calls if name in CLOSING), None)

    @property
    def package(self) -> str:
        """What `nase_course` means in it. Ours keep the original, even beside an author's copy."""
        return PACKAGE if self.prefix else original()

    @property
    def cells(self) -> list[Cell]:
        return [cell for step in self.steps for cell in step.cells]

    @property
    def headed(self) -> bool:
        """It shows a title of its own."""
        return any(TITLE.match(cell.markdown) for cell in self.cells)

    @property
    def for_teachers(self) -> bool:
        return _calls(self.cells, TEACHERS)

    def calls(self, name: str) -> bool:
        return _calls(self.cells, {name})

    @property
    def asked(self) -> list[str]:
        """The ids that it gives to `course.ask`."""
        return [id for step in self.steps for id in step.asked]


@by_language  # a course is read again on each visit, so that edits show
def read_lesson(source: str, path: Path) -> Lesson:
    cells = read_cells(source, str(path))
    titles = (found[1].strip() for cell in cells if (found := TITLE.match(cell.in_language())))
    title = next(titles, path.stem.replace("_", " ").capitalize())
    steps: dict[str, Step] = {}
    for number, group in enumerate(_groups(cells), 1):
        ids = [id for cell in group for name, id in cell.calls if name in NAMED]
        ids += [CLOSING_STEP] * _calls(group, CLOSING)
        id = next((id for id in ids if id not in ("", WHOLE, *steps)), f"step.{number}")
        steps[id] = Step(id, tuple(group))
    every = tuple(steps.values())
    return Lesson(path.stem, path, title, every, every[: _size_of_core(every)])


def with_lasting_ids(lesson: Lesson) -> Lesson:
    """A step with no name is called after the last that has one, as in "half-marks.1".

    In our lessons, "step.7" thus always means the seventh step of an earlier release.
    """
    steps, named, since = [], "start", 0
    for number, step in enumerate(lesson.steps, 1):
        named, since = (named, since + 1) if step.id == f"step.{number}" else (step.id, 0)
        steps.append(replace(step, id=f"{named}.{since}") if since else step)
    return replace(lesson, steps=tuple(steps), core=tuple(steps[: len(lesson.core)]))


def _size_of_core(steps: tuple[Step, ...]) -> int:
    for number, step in enumerate(steps):
        if _calls(step.cells, FURTHER):
            return number
    return core_by_heading(["\n".join(cell.markdown for cell in step.cells) for step in steps])


def _groups(cells: tuple[Cell, ...]) -> list[list[Cell]]:
    """A step ends with its task, before a heading, or with the core.

    What follows `onward` is a footer.
    """
    groups: list[list[Cell]] = [[]]
    unseen: list[Cell] = []
    for cell in cells:
        further = _calls([cell], FURTHER)
        if not (cell.output or further):
            unseen.append(cell)
            continue
        step = groups[-1]
        begun = any(each.shows and not TITLE.fullmatch(each.markdown) for each in step)
        footer = _calls([*step, cell], {"onward"}) and not _calls([cell], TASKS)
        apart = further or _calls([cell], CLOSING)
        if begun and (apart or re.search(r"^(#{1,3} |---+$)", cell.markdown, re.MULTILINE)):
            step += unseen
            groups.append([cell])
        elif _calls(step, TASKS | CLOSING) and not footer:
            groups.append([*unseen, cell])
        else:
            step += [*unseen, cell]
        unseen = []
    groups[-1] += unseen
    return groups


def _calls(cells: Sequence[Cell], names: set[str]) -> bool:
    return any(name in names for cell in cells for name, _ in cell.calls)
