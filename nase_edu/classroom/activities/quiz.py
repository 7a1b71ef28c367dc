"""An exercise of the course, or a whole check, put to the class."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Literal, Self

import msgspec
from markupsafe import Markup

from nase_edu.classroom import pictures
from nase_edu.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.classroom.polls import Choice, Poll, Votes
from nase_edu.errors import BadInput
from nase_edu.exercises import Exercise, Table, exercise
from nase_edu.view.exercise import givens
from nase_edu.view.pieces import join, note, tag

OTHER = "Another answer"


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
    table: Table | None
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
        side = tag("p", "Type your answer on your phone.", class_="big") if typed else options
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
        bars = pictures.ballots(votes, polls, "Votes")
        chart = pictures.columns(lettered(polls[0], marked=True), bars, [c.best for c in choices])
        right = next(choice.label for choice in choices if choice.best)
        tally, shift = votes.tally(polls[-1]), pictures.shift_story(votes, polls, "the answer")
        common = max((a for a in self.answers if a.mistake), key=lambda a: tally[a.label])
        return Scene(
            f"{headline}: the answer is {right}" if self.numeric else f"{headline}: {right}",
            main=join(
                [
                    note(self.question.split("\n\n")[-1]),
                    tag("ol", *(tag("li", step) for step in self.solution), class_="steps"),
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


class Quiz(Activity, frozen=True, kw_only=True, tag="quiz"):
    item: Item
    heading: str = ""
    phase: Literal["vote", "discuss", "revote", "reveal", "working"] = "vote"
    twice: bool = False
    typed: bool = False

    @property
    def title(self) -> str:
        return self.heading or self.item.title

    def polls(self, context: Context) -> list[Poll]:
        ballots = (1, 2) if self.twice else (1,)
        return [self.item.poll(self.id, "exercise", ballot, self.typed) for ballot in ballots]

    def closed_polls(self, context: Context) -> list[Poll]:
        return self.polls(context) if self.phase in ("reveal", "working") else []

    def _split(self, context: Context) -> bool:
        """Talking pays when some have it right and a good many do not."""
        first = self.polls(context)[0]
        return 0.25 <= context.votes.right(first) / (context.votes.total(first) or 1) <= 0.75

    def moves(self, context: Context) -> list[Move]:
        reveal = self.move("Reveal the answer", phase="reveal")
        match self.phase:
            case "vote":
                label = "Offer options instead" if self.typed else "Have them type the number"
                unasked = not context.votes.total(*self.polls(context))
                switch = self.item.numeric and unasked and bool(context.votes.present)
                show = self.move("Show the votes", phase="discuss")
                return [show, *[self.move(label, typed=not self.typed)] * switch]
            case "discuss":
                again = self.move("Vote again", phase="revote", twice=True)
                return [again, reveal] if self._split(context) else [reveal, again]
            case "revote":
                return [reveal]
            case "reveal":
                return [self.move("Show the working", phase="working"), ONWARD]
            case "working":
                return [ONWARD]

    def scene(self, context: Context, role: Role) -> Scene:
        item, polls = self.item, self.polls(context)
        match self.phase:
            case "vote":
                say = "Read the question aloud. They work alone, on paper if they like."
                return item.asking(polls[0], role, self.title, say, self.typed)
            case "revote":
                say = "Everyone votes again, even if they keep their answer."
                return item.asking(polls[1], role, f"{self.title}: vote again", say, self.typed)
            case "reveal":
                return replace(item.marked(context.votes, polls, self.title), main=item.words)
            case "working":
                return replace(item.marked(context.votes, polls, self.title), side="")
        split, bars = self._split(context), pictures.ballots(context.votes, polls, "Votes")
        return Scene(
            "Find someone who disagrees. Convince them!" if split else "How we voted",
            main=item.words,
            side=pictures.columns(lettered(polls[0]), bars),
            polls=polls,
            say="The class is split, so talking will help. Give pairs two minutes."
            if split
            else "Nearly all are right, or nearly all are wrong: reveal, and go through it.",
        )


class Check(Activity, frozen=True, kw_only=True, tag="check"):
    """Several questions in a row, with no answers between them."""

    when: Literal["before", "after"]
    items: tuple[Item, ...]
    at: int = 0
    phase: Literal["vote", "done", "review"] = "vote"

    @property
    def title(self) -> str:
        return f"Check {self.when}"

    def polls(self, context: Context) -> list[Poll]:
        return [item.poll(self.id, self.when) for item in self.items]

    def closed_polls(self, context: Context) -> list[Poll]:
        return [] if self.phase == "vote" else self.polls(context)

    def moves(self, context: Context) -> list[Move]:
        more = self.at + 1 < len(self.items)
        following = [self.move("Next question", at=self.at + 1)] * more
        if self.phase == "vote":
            return following or [self.move("Finish the check", phase="done")]
        if self.phase == "review":
            return [*following, ONWARD]
        return [ONWARD, self.move("Go through the answers", phase="review", at=0)]

    def scene(self, context: Context, role: Role) -> Scene:
        item, poll = self.items[self.at], self.polls(context)[self.at]
        count = f"Question {self.at + 1} of {len(self.items)}"
        if self.phase == "vote":
            say = "Alone and in silence. It is not marked, and a guess is fine."
            return item.asking(poll, role, count, say)
        if self.phase == "review":
            marked = item.marked(context.votes, [poll], count)
            # The big screen has room for the question; the working goes to teacher and phones.
            big = role == "projector"
            return replace(marked, main=item.words, private=marked.main) if big else marked
        mistakes = join(_mistakes(context.votes, poll) for poll in self.polls(context))
        if self.when == "after":
            say = "Question for question, the two checks test one skill in different stories."
            return Scene("How we did", main=self._scores(context), private=mistakes, say=say)
        return Scene(
            "Thank you!",
            main=tag("p", "We will come back to questions like these.", class_="big"),
            private=mistakes,
            say="Keep the answers back if you will put the check after: its questions are alike.",
        )

    def _scores(self, context: Context) -> Markup:
        votes, checks = context.votes, (c for c in context.activities if isinstance(c, Check))
        earlier = [c for c in checks if c.when == "before" and votes.total(*c.polls(context))]
        bars = {
            f"Right {check.when}": [
                pictures.share_bar(votes.right(poll), votes.total(poll), colour)
                for poll in check.polls(context)
            ]
            for check, colour in [*((check, "grey") for check in earlier[-1:]), (self, "purple")]
            if len(check.items) == len(self.items)
        }
        return pictures.columns([item.title for item in self.items], bars)


def _mistakes(votes: Votes, poll: Poll) -> Markup:
    tally = votes.tally(poll)
    made = sorted((c for c in poll.choices if c.mistake), key=lambda c: -tally[c.label])
    return join(
        [
            tag("h3", f"{poll.question}: {votes.right(poll)} of {votes.total(poll)} right"),
            tag("ul", *(tag("li", f"{tally[c.label]} × {c.mistake}") for c in made)),
        ]
    )
