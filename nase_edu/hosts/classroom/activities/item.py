"""An exercise of the course as it is put to a class, and how it looks asked and marked."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Self

import msgspec
from markupsafe import Markup

from nase_edu.analysis.votes import OTHER
from nase_edu.figures.bars import bar_chart
from nase_edu.figures.exercise import givens
from nase_edu.figures.pieces import join, note, tag
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import Role, Scene
from nase_edu.hosts.classroom.polls import Choice, Poll, Votes
from nase_edu.support.errors import BadInput
from nase_edu.teaching.bank import exercise
from nase_edu.teaching.exercise import Exercise, Givens


class Answer(msgspec.Struct, frozen=True):
    label: str
    mistake: str = ""  # its name; the right answer has none
    reply: str = ""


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

    @classmethod
    def of(cls, put: Exercise) -> Self:
        answers = tuple(
            Answer(o.label, o.mistake.name, o.mistake.reply) if o.mistake else Answer(o.label)
            for o in put.options
        )
        words = put.title, put.question, put.table
        return cls(put.id, put.draw, *words, answers, put.solution, put.kind != "choice")

    def poll(self, activity: int, kind: str, ballot: int = 1, typed: bool = False) -> Poll:
        choices = [Choice(a.label, not a.mistake, mistake=a.mistake) for a in self.answers]
        key = f"{activity}/{self.id}/{self.draw}/{'typed' if typed else 'options'}/{ballot}"
        return Poll(key, kind, self.title, (*choices, *[Choice(OTHER)] * typed), ballot)

    def sorted_under(self, typed: str) -> str:
        """The choice that a typed answer counts as. What was typed is never kept."""
        verdict = exercise(self.id, self.draw).mark(typed)
        if not verdict.counts:
            raise BadInput(verdict.reply)
        if not (verdict.right or verdict.mistake):
            return OTHER
        slip = (verdict.mistake.name, verdict.mistake.reply) if verdict.mistake else ("", "")
        return next((a.label for a in self.answers if (a.mistake, a.reply) == slip), OTHER)

    @property
    def words(self) -> Markup:
        *story, ask = self.question.split("\n\n")
        told = (tag("p", paragraph) for paragraph in story)
        return join([*told, self.table and givens(self.table), tag("p", tag("strong", ask))])

    def asking(self, poll: Poll, role: Role, headline: str, say: str, typed: bool = False) -> Scene:
        options = tag("ol", *(tag("li", name) for name in lettered(poll)), class_="options")
        side = blocks.big("Type your answer on your phone.") if typed else options
        return Scene(
            headline,
            main=self.words,
            side=side if role == "projector" else "",
            answer_by="typing" if typed else "option",
            polls=[poll],
            voting=True,
            say=say,
        )

    def marked(self, votes: Votes, polls: Sequence[Poll], headline: str) -> Scene:
        """The answer and its working, beside how many made each mistake."""
        choices = polls[0].choices
        bars = blocks.ballots(votes, polls, "Votes")
        chart = bar_chart(lettered(polls[0], marked=True), bars, [c.best for c in choices])
        right = next(choice.label for choice in choices if choice.best)
        tally, shift = votes.tally(polls[-1]), blocks.shift_story(votes, polls, "the answer")
        common = max((a for a in self.answers if a.mistake), key=lambda a: tally[a.label])
        return Scene(
            f"{headline}: the answer is {right}" if self.numeric else f"{headline}: {right}",
            main=join(
                [
                    note(self.question.split("\n\n")[-1]),
                    blocks.steps(*self.solution),
                ]
            ),
            side=tag("div", chart, tag("p", shift), class_="wordy"),
            polls=polls[-1:],
            replies={a.label: a.reply or "You had it right!" for a in self.answers}
            | {OTHER: "Not this time. Follow the working."},
            say=f"The commonest mistake was “{common.mistake}”. {common.reply}"
            if tally[common.label]
            else "Ask a pupil to take the class through the working.",
        )


def lettered(poll: Poll, marked: bool = False) -> list[Markup]:
    def remark(choice: Choice) -> Markup | None:
        told = "✓ right" if choice.best else choice.mistake
        return tag("small", told) if marked and told else None

    return [
        tag("span", tag("b", letter), tag("span", choice.label, remark(choice)), class_="option")
        for letter, choice in zip(ascii_uppercase, poll.choices, strict=False)
    ]
