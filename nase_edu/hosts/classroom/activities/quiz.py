"""One exercise put to the class: vote, discuss, vote again, reveal."""

from dataclasses import replace
from typing import Literal, Self

from nase_edu.figures.bars import bar_chart
from nase_edu.figures.counting import diagrams, workbench
from nase_edu.figures.pieces import join
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import (
    DISAGREE,
    NO_VOTES,
    ONWARD,
    Activity,
    Context,
    Move,
    Role,
    Scene,
)
from nase_edu.hosts.classroom.activities.item import Item, lettered
from nase_edu.hosts.classroom.activities.quick import QUICK_ID
from nase_edu.hosts.classroom.polls import Poll
from nase_edu.support.language import english, spoken, tr
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.workbench import Count

AS_A = {"Grid": english("As a grid"), "Tree": english("As a tree"), "Table": english("As a table")}


class Quiz(Activity, frozen=True, kw_only=True, tag="quiz"):
    item: Item
    heading: str = ""  # in English, whatever the class speaks
    phase: Literal["vote", "discuss", "revote", "reveal", "working"] = "vote"
    twice: bool = False
    typed: bool = False
    step: int = 0  # of the workbench
    form: str = "Grid"

    @property
    def title(self) -> str:
        return tr(self.heading) if self.heading else self.item.title

    @property
    def about(self) -> str:
        return self.item.question if self.item.id.startswith(QUICK_ID) else ""

    def polls(self, context: Context) -> list[Poll]:
        ballots = (1, 2) if self.twice else (1,)
        return [self.item.poll(self.id, "exercise", ballot, self.typed) for ballot in ballots]

    def closed_polls(self, context: Context) -> list[Poll]:
        return self.polls(context) if self.phase in ("reveal", "working") else []

    def reworded(self, context: Context) -> Self:
        if self.item.language == spoken().code or self.phase != "vote":
            return self
        recipe = our_course().recipes.get(self.item.id)
        if not recipe or context.votes.total(*self.polls(context)):
            return self
        return self.but(item=Item.of(recipe.exercise(self.item.draw)).stamped(context))

    def _split(self, context: Context) -> bool:
        """Talking pays when some have it right and a good many do not."""
        first = self.polls(context)[0]
        return 0.25 <= context.votes.right(first) / (context.votes.total(first) or 1) <= 0.75

    def moves(self, context: Context) -> list[Move]:
        reveal = self.move(tr("Reveal the answer"), phase="reveal")
        match self.phase:
            case "vote" if not self.item.has_options:
                return [reveal]
            case "vote":
                label = (
                    tr("Offer options instead") if self.typed else tr("Have them type the number")
                )
                unasked = not context.votes.total(*self.polls(context))
                switch = self.item.numeric and unasked and bool(context.votes.present)
                show = self.move(tr("Show the votes"), phase="discuss")
                return [show, *[self.move(label, typed=not self.typed)] * switch]
            case "discuss":
                again = self.move(tr("Vote again"), phase="revote", twice=True)
                return [again, reveal] if self._split(context) else [reveal, again]
            case "revote":
                return [reveal]
            case "reveal":
                working = self.move(tr("Show the working"), phase="working", form=self._clearest)
                return [working, ONWARD] if self.item.solution else [ONWARD]
            case "working":
                return self._on_the_bench(self.item.count) if self.item.count else [ONWARD]

    @property
    def _clearest(self) -> str:
        """From the back of the room, a grid can show two stories and one clue."""
        count = self.item.count
        return "Table" if count and len(count.stories) * len(count.clues) > 2 else "Grid"

    def _on_the_bench(self, count: Count) -> list[Move]:
        others = (form for form in workbench.FORMS if form != self.form and self.step)
        turns = [self.move(tr(AS_A[form]), form=form) for form in others]
        if self.step == len(count.steps) - 1:
            return [ONWARD, *turns]
        return [self.move(tr("Next step"), step=self.step + 1), *turns, ONWARD]

    def _worked(self, marked: Scene, count: Count, role: Role) -> Scene:
        """One step of the workbench, while the teacher asks the class for the next."""
        at, words = self.step, self.item.words(answered=True)
        more = at + 1 < len(count.steps)
        return replace(
            marked,
            headline=tr(
                "{title}. Step {n}: {step}",
                title=self.title,
                n=at + 1,
                step=workbench.title(count, at),
            ),
            main=words if role == "projector" else join([words, workbench.narration(count, at)]),
            side=workbench.still(count, at, self.form) if role == "projector" else "",
            say=tr(
                "Before the next step, ask: {question}", question=workbench.question(count, at + 1)
            )
            if more
            else marked.say,
        )

    def scene(self, context: Context, role: Role) -> Scene:
        item, polls = self.item, self.polls(context)
        match self.phase:
            case "vote":
                hands = (
                    tr("Hands are counted after the reveal.")
                    if self.typed
                    else tr("They shut their eyes for a show of hands.")
                )
                say = f"{tr('Read the question aloud. They work alone.')} {hands}"
                return item.asking(polls[0], role, self.title, say, self.typed)
            case "revote":
                say = tr("Everyone votes again, even if they keep their answer.")
                return item.asking(
                    polls[1], role, tr("{title}: vote again", title=self.title), say, self.typed
                )
            case "reveal":
                marked = item.marked(context.votes, polls, self.title)
                return replace(marked, main=item.words(answered=True), hands=self.typed)
            case "working":
                boxes = item.boxes and diagrams.complete(item.boxes.diagram)
                marked = replace(item.marked(context.votes, polls, self.title), side=boxes or "")
                return self._worked(marked, item.count, role) if item.count else marked
        headline, say = self._after_the_vote(context)
        chart = bar_chart(lettered(polls[0]), blocks.ballots(context.votes, polls, tr("Votes")))
        return Scene(headline, main=item.words(), side=chart, polls=polls, say=say)

    def _after_the_vote(self, context: Context) -> tuple[str, str]:
        """A headline, and a note that does not tell whether most are right or most are wrong."""
        if not context.votes.total(*self.polls(context)):
            return tr("Nobody has voted."), tr(NO_VOTES)
        if self._split(context):
            return tr(DISAGREE), tr(
                "The class is split, so talking will help. Give pairs two minutes."
            )
        return tr("How we voted"), tr(
            "Most are right, or most are wrong: reveal, and go through it."
        )
