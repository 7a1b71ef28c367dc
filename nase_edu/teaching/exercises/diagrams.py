"""A diagram that a pupil fills in, box by box."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from nase_edu.support.language import spoken
from nase_edu.support.notation import notation
from nase_edu.teaching.marking.slips import Mistake

EVENTS = "A", "A′", "B", "B′"
Shape = Literal["table", "tree", "venn", ""]


@dataclass(frozen=True)
class Box:
    """A box with no `nudge` is given, and there is nothing to fill."""

    name: str  # the event that it counts, as in "A∩B′", or whose chance it holds, as in "B|A"
    label: str  # as it is read aloud
    text: str  # what belongs in it, written as in English whatever the language
    nudge: str = ""  # the reply to a wrong entry that has no name
    mistakes: tuple[Mistake, ...] = ()
    options: tuple[str, ...] = ()  # if it is picked, and not typed

    @property
    def shown(self) -> str:
        return notation(spoken().number(self.text))


@dataclass(frozen=True)
class Diagram:
    shape: Shape
    task: str
    boxes: tuple[Box, ...]  # of the shape, in the order in which they are read
    words: tuple[str, ...] = ()  # for A, A′, B and B′
    lines: tuple[Box, ...] = ()  # under the shape, each after its label
    marks: int = 2  # on paper
    ask: str = ""  # what the exercise then asks. It is said again, beside the answer

    def asking(self, ask: str) -> Self:
        return replace(self, ask=ask)

    @property
    def blanks(self) -> list[Box]:
        return [box for box in (*self.boxes, *self.lines) if box.nudge]
