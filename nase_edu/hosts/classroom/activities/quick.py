"""A question that the teacher types in class. With a right answer, it is put like an exercise."""

from hashlib import sha256
from typing import Literal

from nase_edu.figures.bars import bar_chart
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.hosts.classroom.activities.item import Answer, Item, lettered
from nase_edu.hosts.classroom.polls import Choice, Poll
from nase_edu.support.errors import BadInput
from nase_edu.support.files import tidy
from nase_edu.support.language import english, tr

QUICK, QUICK_ID = english("Quick question"), "quick-"
QUESTION_LIMIT, OPTION_LIMIT, MOST_OPTIONS = 500, 120, 6


def quick_item(question: str, options: list[str], answer: int | None) -> Item:
    """Empty options are left out, and the rest keep their order."""
    question = tidy(question)
    given = {place: tidy(option) for place, option in enumerate(options) if tidy(option)}
    if not 0 < len(question) <= QUESTION_LIMIT:
        raise BadInput(tr("Type a question, of up to {n} characters.", n=QUESTION_LIMIT))
    if not 2 <= len(given) <= MOST_OPTIONS or max(map(len, given.values())) > OPTION_LIMIT:
        raise BadInput(
            tr(
                "Type 2 to {most} options, each of up to {n} characters.",
                most=MOST_OPTIONS,
                n=OPTION_LIMIT,
            )
        )
    if len(set(given.values())) < len(given):
        raise BadInput(tr("Two of the options are the same."))
    if answer is not None and answer not in given:
        raise BadInput(tr("The option that is marked as right is empty."))
    answers = tuple(
        Answer(label)
        if place == answer
        else Answer(label, tr("Another option"), tr("Not this time."))
        for place, label in given.items()
    )
    # After an undo, another question may take this one's place, and must not take its votes.
    id = f"{QUICK_ID}{sha256(repr((question, *given.values())).encode()).hexdigest()[:8]}"
    return Item(id, 0, question, question, None, answers, (), numeric=False)


class Opinion(Activity, frozen=True, kw_only=True, tag="opinion"):
    """One with no right answer: vote, see the votes, and perhaps vote again."""

    item: Item
    phase: Literal["vote", "shown"] = "vote"
    ballots: int = 1

    @property
    def title(self) -> str:
        return tr(QUICK)

    def polls(self, context: Context) -> list[Poll]:
        choices = tuple(Choice(each.label) for each in self.item.answers)
        key = self.item.poll(self.id, "opinion").key
        return [
            Poll(f"{key}/{n}", "opinion", self.item.title, choices, n)
            for n in range(1, self.ballots + 1)
        ]

    def moves(self, context: Context) -> list[Move]:
        if self.phase == "vote":
            return [self.move(tr("Show the votes"), phase="shown")]
        return [
            ONWARD,
            *[self.move(tr("Vote again"), phase="vote", ballots=2)] * (self.ballots == 1),
        ]

    def scene(self, context: Context, role: Role) -> Scene:
        polls = self.polls(context)
        if self.phase == "vote":
            return self.item.asking(polls[-1], role, self.title, tr("Read the question aloud."))
        chart = bar_chart(lettered(polls[0]), blocks.ballots(context.votes, polls, tr("Votes")))
        say = tr("Ask someone from each side for their reason.")
        return Scene(
            tr("How we voted"), main=self.item.words(), side=chart, polls=polls[-1:], say=say
        )
