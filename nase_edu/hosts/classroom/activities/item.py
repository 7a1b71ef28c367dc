"""An exercise of the course as it is put to a class, and how it looks asked and marked."""

import re
from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Self

import msgspec
from markupsafe import Markup

from nase_edu.analysis.votes import OTHER
from nase_edu.figures.bars import bar_chart
from nase_edu.figures.counting import diagrams
from nase_edu.figures.lesson.exercise import givens, in_parts
from nase_edu.figures.pieces import join, note, tag, text
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import Context, Role, Scene
from nase_edu.hosts.classroom.polls import Choice, Poll, Votes
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, speaking, spoken, tr
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.blocks import asks
from nase_edu.teaching.exercises.diagrams import Box, Diagram, Shape
from nase_edu.teaching.exercises.exercise import Exercise, Kind
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.exercises.workbench import Count, count_of
from nase_edu.teaching.marking.slips import Mistake, Slip


class Picture(str):
    """A data URI. A class stores each one once, apart from its steps."""


class Boxes(msgspec.Struct, frozen=True):
    """A diagram to fill in. Each box has its label, its text, and whether it starts empty."""

    shape: Shape
    words: tuple[str, ...]
    boxes: tuple[tuple[str, str, bool], ...]
    lines: tuple[tuple[str, str, bool], ...]

    @classmethod
    def of(cls, diagram: Diagram) -> Self:
        boxes, lines = (
            tuple((box.label, box.text, bool(box.nudge)) for box in part)
            for part in (diagram.boxes, diagram.lines)
        )
        return cls(diagram.shape, diagram.words, boxes, lines)

    @property
    def diagram(self) -> Diagram:
        boxes, lines = (
            tuple(Box("", label, text, "?" * empty) for label, text, empty in part)
            for part in (self.boxes, self.lines)
        )
        return Diagram(self.shape, "", boxes, self.words, lines)


class Answer(msgspec.Struct, frozen=True):
    label: str
    mistake: str = ""  # its name; the right answer has none
    reply: str = ""
    value: str = ""

    @property
    def number(self) -> Fraction | float:
        return float(self.value) if "." in self.value else Fraction(self.value)


class Item(msgspec.Struct, frozen=True):
    """An exercise as it was put, so that a past class outlives any change to the course."""

    id: str
    draw: int
    title: str
    question: str
    table: Givens | None
    answers: tuple[Answer, ...]
    solution: tuple[str, ...]
    numeric: bool
    kind: Kind | None = None  # a teacher's quick question has none
    out_of: int | None = None
    tolerance: str = ""
    unit: str = "{}"
    count: Count | None = None  # for the workbench
    stamp: str = ""
    pictures: tuple[tuple[str, Picture], ...] = ()
    boxes: Boxes | None = None
    language: str = ENGLISH.code  # in which it was put

    @classmethod
    def of(cls, put: Exercise) -> Self:
        answers = tuple(
            Answer(option.label, wrong.name, wrong.reply, str(wrong.value))
            if (wrong := option.mistake)
            else Answer(option.label, reply=put.praise, value=str(put.answer))
            for option in put.options
        )
        words = put.title, put.question, put.table
        marking = put.kind != "choice", put.kind, put.out_of
        tolerance = "" if put.tolerance is None else str(put.tolerance)
        more = tolerance, put.unit, count_of(put)
        item = cls(put.id, put.draw, *words, answers, put.solution, *marking, *more)
        pictures = tuple((name, Picture(content)) for name, content in put.pictures)
        boxes = put.diagram and Boxes.of(put.diagram)
        return msgspec.structs.replace(item, pictures=pictures, boxes=boxes, language=spoken().code)

    def stamped(self, context: Context, *occasion: object) -> Self:
        """After an undo, an edited exercise may take this one's place, and not its votes."""
        answers = sorted((each.label, each.value * self.numeric) for each in self.answers)
        seen = self.question, self.table, answers, self.tolerance
        return msgspec.structs.replace(self, stamp=context.stamp(*seen, *occasion))

    @property
    def has_options(self) -> bool:
        """An author need name no mistake, and one option would give the answer away."""
        return len(self.answers) > 1

    @property
    def _right(self) -> Answer:
        return next(each for each in self.answers if not each.mistake)

    def poll(self, activity: int, kind: str, ballot: int = 1, typed: bool = False) -> Poll:
        choices = [Choice(a.label, not a.mistake, mistake=a.mistake) for a in self.answers]
        way = "typed" if typed else "options"
        key = f"{activity}/{self.id}/{self.draw}/{self.stamp}{way}/{ballot}"
        other = Choice(OTHER, called=tr("Another answer"))
        return Poll(key, kind, self.title, (*choices, *[other] * typed), ballot)

    def sorted_under(self, typed: str) -> str:
        """The choice that a typed answer counts as. What was typed is never kept."""
        assert self.kind
        right = self._right
        verdict = Exercise(
            id=self.id,
            title="",
            question=self.question,
            table=self.table,
            hint="",
            solution=(),
            kind=self.kind,
            out_of=self.out_of,
            tolerance=Fraction(self.tolerance) if self.tolerance else None,
            unit=self.unit,
            written=tuple(each.label for each in self.answers),
            answer=right.number,
            mistakes=tuple(
                Mistake(Slip(each.label, ""), each.number, "")
                for each in self.answers
                if each.mistake and each.value
            ),
        ).mark(typed)
        if not verdict.counts:
            raise BadInput(verdict.reply)
        return (
            right.label if verdict.right else verdict.mistake.slip.id if verdict.mistake else OTHER
        )

    def words(self, answered: bool = False) -> Markup:
        story, ask, after = in_parts(self.question, self.pictures)
        draw = diagrams.complete if answered else diagrams.empty
        table, boxes = self.table and givens(self.table), self.boxes and draw(self.boxes.diagram)
        return join([story, table, tag("p", tag("strong", ask)), after, boxes])

    def asking(self, poll: Poll, role: Role, headline: str, say: str, typed: bool = False) -> Scene:
        options = tag("ol", *(tag("li", name) for name in lettered(poll)), class_="options")
        write = (
            tr("Write your answer down, or type it on your phone.")
            if blocks.SERVED.get()
            else tr("Write your answer down.")
        )
        side = blocks.big(tr("Work it out.", context="to a class"), write) if typed else options
        return Scene(
            headline,
            main=self.words(),
            side=side if role == "projector" else "",
            answer_by="typing" if typed else "option",
            polls=[poll],
            voting=True,
            hands=not typed,  # there is nothing to call out until the answer is shown
            say=say,
        )

    @property
    def _rounded(self) -> bool:
        """Its option is a percentage that stands for a short fraction, which no workbench finds."""
        right = self._right
        shown = "%" in right.label and re.search(r"(\d+)[.,]?(\d*)", right.label)
        if self.count or self.kind != "probability" or not shown:
            return False
        short = len(right.value) < 10 and "/" in right.value
        return short and Fraction(f"{shown[1]}.{shown[2]}") != 100 * right.number

    def _revealed(self, title: str) -> str:
        answer = self._right.label
        if self._rounded:
            return tr(
                "{title}: the answer is {answer}, or exactly {fraction}",
                title=title,
                answer=answer,
                fraction=self._right.value,
            )
        if self.numeric:
            return tr("{title}: the answer is {answer}", title=title, answer=answer)
        return f"{title}: {answer}"

    def marked(self, votes: Votes, polls: Sequence[Poll], headline: str) -> Scene:
        """The answer and its working, beside how many made each mistake."""
        choices = polls[0].choices
        bars = blocks.ballots(votes, polls, tr("Votes"))
        chart = bar_chart(lettered(polls[0], marked=True), bars, [c.best for c in choices])
        tally, shift = votes.tally(polls[-1]), blocks.shift_story(votes, polls)
        common = max(
            (a for a in self.answers if a.mistake), key=lambda a: tally[a.label], default=None
        )
        return Scene(
            self._revealed(headline),
            main=join(
                [
                    note(text(asks(self.question))),
                    blocks.steps(*map(text, self.solution)),
                ]
            ),
            side=tag("div", chart, tag("p", shift), class_="wordy"),
            polls=polls[-1:],
            replies={a.label: a.reply or tr("You had it right!") for a in self.answers}
            | {OTHER: tr("Not this time. Follow the working.")},
            say=tr(
                "The commonest mistake was “{mistake}”. {reply}",
                mistake=common.mistake,
                reply=common.reply,
            )
            if common and tally[common.label]
            else tr("Ask a pupil to take the class through the working."),
        )


def our_item(id: str, draw: int) -> Json:
    """One of our exercises, as a class would store it. Older releases had only English."""
    with speaking(ENGLISH):
        item: Json = msgspec.to_builtins(Item.of(our_course().recipe(id).exercise(draw)))
    return item


def lettered(poll: Poll, marked: bool = False) -> list[Markup]:
    def remark(choice: Choice) -> Markup | None:
        told = tr("✓ right") if choice.best else choice.mistake
        return tag("small", text(told)) if marked and told else None

    return [
        tag(
            "span",
            tag("b", letter),
            tag("span", text(choice.name), remark(choice)),
            class_="option",
        )
        for letter, choice in zip(ascii_uppercase, poll.choices, strict=False)
    ]
