"""The check before or after: several questions in a row, with no answers between them."""

from dataclasses import replace
from typing import Literal

from markupsafe import Markup

from nase_edu.figures.bars import bar_chart
from nase_edu.figures.pieces import join, tag
from nase_edu.figures.votes import share_bar
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.hosts.classroom.activities.item import Item
from nase_edu.hosts.classroom.polls import Poll, Votes


class Check(Activity, frozen=True, kw_only=True, tag="check"):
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
            main=blocks.big("We will come back to questions like these."),
            private=mistakes,
            say="Keep the answers back if you will put the check after: its questions are alike. "
            "To put it on another day, reopen this class then.",
        )

    def _scores(self, context: Context) -> Markup:
        votes, checks = context.votes, (c for c in context.activities if isinstance(c, Check))
        earlier = [c for c in checks if c.when == "before" and votes.total(*c.polls(context))]
        bars = {
            f"Right {check.when}": [
                share_bar(votes.right(poll), votes.total(poll), colour)
                for poll in check.polls(context)
            ]
            for check, colour in [*((check, "grey") for check in earlier[-1:]), (self, "purple")]
            if len(check.items) == len(self.items)
        }
        return bar_chart([item.title for item in self.items], bars)


def _mistakes(votes: Votes, poll: Poll) -> Markup:
    tally = votes.tally(poll)
    made = sorted((c for c in poll.choices if c.mistake), key=lambda c: -tally[c.label])
    return join(
        [
            tag("h3", f"{poll.question}: {votes.right(poll)} of {votes.total(poll)} right"),
            tag("ul", *(tag("li", f"{tally[c.label]} × {c.mistake}") for c in made)),
        ]
    )
