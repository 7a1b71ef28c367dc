"""The check before or after: several questions in a row, with no answers between them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, Self

from markupsafe import Markup

from nase_edu.analysis.checks import Row, Share, coded, compare, uncoded
from nase_edu.figures.bars import Span, bar, bar_chart
from nase_edu.figures.pieces import join, note, tag
from nase_edu.figures.results.votes import share_bar
from nase_edu.hosts.classroom import blocks
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, Role, Scene
from nase_edu.hosts.classroom.activities.item import Answer, Item
from nase_edu.hosts.classroom.polls import Poll, Pupil, Votes
from nase_edu.support.language import english, spoken, tr
from nase_edu.support.words import percent
from nase_edu.teaching.checks.form_item import FormItem, Part
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.checks.sittings import next_form
from nase_edu.teaching.courses.course_file import our_course

When = Literal["before", "after"]

HALVES: tuple[Role, Role] = ("covered", "seen")  # as in the experiment
ALONE = english(
    "Alone, in silence; for hands, eyes shut. It is not marked, and “I don’t know” is fine."
)
WITH_REASON = {item.number for form in FORMS.values() for item in form if len(item.parts) > 1}
UNFOLLOWED = english("Hands do not show who had both the answer and its reason right.")
RIGHT = {"before": english("Right before"), "after": english("Right after")}
COLOURS = {"before": "grey", "after": "purple"}


class Check(Activity, frozen=True, kw_only=True, tag="check"):
    when: When
    items: tuple[Item, ...]  # one form's, then the other's if each half has one
    at: int = 0
    phase: Literal["vote", "done", "review"] = "vote"
    forms: str = ""  # "A", "B", or each half's, as in "BA". The first release's checks have none
    numbers: tuple[int, ...] = ()  # of each vote's question: an answer and its reason share one

    @classmethod
    def put(cls, id: int, when: When, forms: str, context: Context) -> Self:
        """Unless `forms` are chosen, they follow from the class's earlier checks, or by lot."""
        earlier = [(it.when, it.forms) for it in _taken(context) if it.forms]
        forms = forms or next_form(when, earlier, context.rng("form").choice(list(FORMS)))
        items = [_item(f, it, part) for f in sorted(forms) for it in FORMS[f] for part in it.parts]
        numbers = tuple(item.number for item in FORMS[forms[0]] for _ in item.parts)
        stamped = tuple(item.stamped(context, when, forms) for item in items)
        return cls(id=id, when=when, items=stamped, forms=forms, numbers=numbers)

    @property
    def title(self) -> str:
        return tr("Check before") if self.when == "before" else tr("Check after")

    def reworded(self, context: Context) -> Self:
        settled = not self.forms or self.items[0].language == spoken().code
        if settled or context.votes.total(*self.polls(context)):
            return self
        again = self.put(self.id, self.when, self.forms, context)
        return again.but(at=self.at, phase=self.phase) if again.numbers == self.numbers else self

    @property
    def _halved(self) -> bool:
        return len(self.forms) == 2

    @property
    def _length(self) -> int:
        return len(self.numbers or self.items)

    def role(self, pupil: Pupil) -> Role:
        return HALVES[pupil.half] if self._halved else "pupil"

    def polls(self, context: Context) -> list[Poll]:
        polls = (item.poll(self.id, self.when) for item in self.items)
        return [replace(poll, form=self._form(at)) for at, poll in enumerate(polls)]

    def _form(self, at: int) -> str:
        """That of an item, if each half has its own."""
        return sorted(self.forms)[at // self._length] if self._halved else ""

    def closed_polls(self, context: Context) -> list[Poll]:
        return [] if self.phase == "vote" else self.polls(context)

    def moves(self, context: Context) -> list[Move]:
        more = self.at + 1 < (self._length if self.phase == "vote" else len(self.items))
        following = [self.move(tr("Next question"), at=self.at + 1)] * more
        if self.phase == "vote":
            return following or [self.move(tr("Finish the check"), phase="done")]
        if self.phase == "review":
            return [*following, ONWARD]
        if self.forms and self.when == "before":  # its answers would teach the other form's
            return [ONWARD]
        return [ONWARD, self.move(tr("Go through the answers"), phase="review", at=0)]

    def scene(self, context: Context, role: Role) -> Scene:
        polls = self.polls(context)
        if self.phase == "vote":
            return self._asking(polls, role)
        if self.phase == "review":
            item = self.items[self.at]
            marked = item.marked(context.votes, [polls[self.at]], self._heading)
            # The big screen has room for the question; the working goes to teacher and phones.
            # Reasons are long, and follow a question that has just been shown.
            big = replace(marked, main="" if self._at_reason else item.words(), private=marked.main)
            return big if role == "projector" else marked
        mistakes = join(_mistakes(context.votes, poll) for poll in polls)
        if self.when == "after":
            say = tr("Question for question, the two checks test one skill in different stories.")
            chart = self._by_skill(context) if self.forms else self._by_question(context)
            return Scene(tr("How we did"), main=chart, private=mistakes, say=say)
        return Scene(
            tr("Thank you!", context="to a class"),
            main=blocks.big(tr("We will come back to questions like these.")),
            private=mistakes,
            say=tr(
                "Keep the answers back if you will put the check after: its questions are alike. "
                "To put it on another day, reopen this class then."
            ),
        )

    @property
    def _at_reason(self) -> bool:
        return bool(self.forms) and not self.items[self.at].numeric

    @property
    def _heading(self) -> str:
        numbers = self.numbers or range(1, self._length + 1)
        form = self._form(self.at) if self.phase == "review" else ""
        n, total = numbers[self.at % self._length], numbers[-1]
        question = (
            tr("Form {form}, question {n} of {total}", form=form, n=n, total=total)
            if form
            else tr("Question {n} of {total}", n=n, total=total)
        )
        return tr("{question}, the reason", question=question) if self._at_reason else question

    def _asking(self, polls: list[Poll], role: Role) -> Scene:
        if self._halved and role not in HALVES:  # neither half may see the other's form
            return Scene(
                self._heading,
                main=blocks.big(tr("Your question is on your phone.")),
                polls=polls[self.at :: self._length],
                voting=True,
                say=f"{tr(ALONE)} {tr('Half the phones have form A, and half have form B.')}",
            )
        form = sorted(self.forms).index(self.forms[HALVES.index(role)]) if self._halved else 0
        at = form * self._length + self.at
        return self.items[at].asking(polls[at], role, self._heading, tr(ALONE))

    def _by_skill(self, context: Context) -> Markup:
        before = [each for each in _taken(context) if each.when == "before"]
        rows = (row for each in (*before, self) for row in each._rows(context))
        shares = compare(rows, WITH_REASON).shares
        found = {(share.check, share.skill): share for share in shares}
        skills, names = list(dict.fromkeys(share.skill for share in shares)), skill_names()
        bars = {
            tr(RIGHT[check]): [_interval_bar(found.get((check, skill))) for skill in skills]
            for check in COLOURS
            if any(share.check == check for share in shares)
        }
        if not bars:
            return note(tr("Nobody has answered."))
        chart = bar_chart([names.get(skill, skill) for skill in skills], bars)
        ranges = any(share.most > share.right for share in shares)
        why = f" {tr(UNFOLLOWED)} {tr('So some skills have a range.')}" * ranges
        return join(
            [
                tag("div", chart, class_=ranges and "ranges"),
                note(tr("Each line is a 95% interval."), why),
            ]
        )

    def _rows(self, context: Context) -> Iterator[Row]:
        for poll in self.polls(context):
            asked = {"kind": self.when, "step": self.id, "question": poll.question}
            best = {choice.label: choice.best for choice in poll.choices}
            for pupil, label in context.votes.by_pupil(poll).items():
                yield asked | {"pupil": str(pupil), "votes": 1, "best": best[label]}
            for label, hands in context.votes.hands.get(poll.key, {}).items():
                yield asked | {"pupil": None, "votes": hands, "best": best[label]}

    def _by_question(self, context: Context) -> Markup:
        """The first release's checks, which are compared only with each other."""
        earlier = [each for each in _taken(context) if each.when == "before" and not each.forms]
        bars = {
            tr(RIGHT[check.when]): [
                share_bar(context.votes.right(poll), context.votes.total(poll), COLOURS[check.when])
                for poll in check.polls(context)
            ]
            for check in [*earlier[-1:], self]
        }
        return bar_chart([item.title for item in self.items], bars)


def skill_names() -> dict[str, str]:
    return {it.id: it.name for it in our_course().skills}


def _taken(context: Context) -> list[Check]:
    """The checks that have votes, in the order that they were put."""
    checks = sorted((it for it in context.activities if isinstance(it, Check)), key=lambda c: c.id)
    return [each for each in checks if context.votes.total(*each.polls(context))]


def _item(form: str, item: FormItem, part: Part) -> Item:
    first = item.parts[0]
    answers = tuple(
        Answer(
            pick.label, pick.slip.name, tr("{mistake}. Follow the working.", mistake=pick.slip.name)
        )
        if pick.slip
        else Answer(pick.label)
        for pick in part.offered
    )
    return Item(
        id=f"{form}{part.id}",
        draw=0,
        title=coded(form, item.number, part != first, item.skill, item.title),
        question=first.question if part == first else f"{first.question}\n\n{part.question}",
        table=None,
        answers=answers,
        solution=item.solution,
        numeric=part == first,
        language=spoken().code,
    )


def _interval_bar(share: Share | None) -> Markup:
    if not share:
        return bar("–")
    interval = Span(share.high, start=share.low, kind="interval")
    colour, most = COLOURS[share.check], share.most / share.answers
    if share.most == share.right:
        return bar(percent(share.share), Span(share.share, colour), interval)
    between = Span(most, colour, start=share.share, kind="striped")
    return bar(
        f"{share.share * 100:.0f}–{percent(most)}",
        Span(share.share, colour),
        between,
        interval,
    )


def _mistakes(votes: Votes, poll: Poll) -> Markup:
    tally = votes.tally(poll)
    made = sorted((c for c in poll.choices if c.mistake), key=lambda c: -tally[c.label])
    return join(
        [
            tag(
                "h3",
                tr(
                    "{question}: {n} of {total} right",
                    question=uncoded(poll.question),
                    n=votes.right(poll),
                    total=votes.total(poll),
                ),
            ),
            tag("ul", *(tag("li", f"{tally[c.label]} × {c.mistake}") for c in made)),
        ]
    )
