"""A lesson: its activities in order, and the one in hand."""

from dataclasses import replace
from typing import Self, cast

import msgspec

from nase_edu.figures.table.choosing import TITLE
from nase_edu.hosts.classroom.activities.base import ONWARD, Activity, Context, Move, titles
from nase_edu.hosts.classroom.activities.be_inspector import BeInspector
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.activities.check import Check, When
from nase_edu.hosts.classroom.activities.experiment import Experiment
from nase_edu.hosts.classroom.activities.finish import Finish
from nase_edu.hosts.classroom.activities.item import Item
from nase_edu.hosts.classroom.activities.lobby import Lobby
from nase_edu.hosts.classroom.activities.quick import QUICK, Opinion, quick_item
from nase_edu.hosts.classroom.activities.quiz import Quiz
from nase_edu.hosts.classroom.activities.slides import Slides
from nase_edu.hosts.classroom.blocks import SERVED, html
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, english, speaking, tr
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.courses.courses import OWN, Course
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.exercises.blocks import asks
from nase_edu.teaching.exercises.exercise import CHECKS, Exercise
from nase_edu.teaching.exercises.recipe import Recipe

ACTIVITY_LIMIT = 100
CHOSEN_FORMS = {
    "before/AB": (
        english("Before: half and half"),
        english("The fairest. Every pupil needs a phone"),
    ),
    "before/A": (english("Before: form A"), english("The check after will then be form B")),
    "before/B": (english("Before: form B"), english("The check after will then be form A")),
    "after/A": (
        english("After: form A"),
        english("If they took form B in another class or on their own"),
    ),
    "after/B": (
        english("After: form B"),
        english("If they took form A in another class or on their own"),
    ),
}


class Plan(msgspec.Struct, frozen=True):
    activities: tuple[
        Lobby | Case | Slides | Quiz | Opinion | Experiment | BeInspector | Check | Finish, ...
    ]
    at: int = 0

    @property
    def activity(self) -> Activity:
        return self.activities[self.at]

    def moves(self, context: Context) -> list[Move]:
        def labelled(move: Move) -> Move:
            if move is not ONWARD:
                return move
            return replace(
                move, label=tr("Next: {title}", title=titles(self.activities)[self.at + 1])
            )

        return [labelled(move) for move in self.activity.moves(context)]

    def moves_by_id(self, context: Context) -> dict[str, Move]:
        """A move's id is its English label, so no translation can make two of them alike."""
        with speaking(ENGLISH):
            ids = [move.label for move in self.moves(context)]
        return dict(zip(ids, self.moves(context), strict=True))

    def reworded(self, context: Context) -> Self:
        activities = tuple(each.reworded(context) for each in self.activities)
        return msgspec.structs.replace(self, activities=activities)

    def after(self, move: Move) -> Self:
        return self.showing(move.to()) if move.to else self.turned_to(self.at + 1)

    def showing(self, activity: Activity) -> Self:
        """With the activity in hand moved on."""
        activities = (*self.activities[: self.at], activity, *self.activities[self.at + 1 :])
        return msgspec.structs.replace(self, activities=activities)

    def turned_to(self, at: int) -> Self:
        if not 0 <= at < len(self.activities):
            raise BadInput(tr("The lesson has no step {n}.", context="of a class", n=at + 1))
        return msgspec.structs.replace(self, at=at)

    def adding(self, what: str, context: Context, course: Course) -> Self:
        """With something from the menu."""
        id = len(self.activities) + 1
        if what == "round":
            return self._with(Case(id=id).dealt(context))
        if what == "experiment":
            return self._with(Experiment(id=id))
        if what == "be-inspector":
            return self._with(BeInspector(id=id))
        if what == "yours":
            plan = self
            for recipe in _in_no_lesson(course):
                plan = plan.adding(recipe.id, context, course)
            return plan.turned_to(self._place)
        if what in CHECKS or what in CHOSEN_FORMS:
            when, _, forms = what.partition("/")
            return self._with(Check.put(id, cast(When, when), forms, context))
        # An exercise that is put again has new numbers.
        recipe = course.recipes.get(what) or course.recipe(what)
        put = [
            each.item.draw
            for each in self.activities
            if isinstance(each, Quiz) and each.item.id == recipe.id
        ]
        item = Item.of(recipe.exercise(recipe.draw_after(max(put)) if put and recipe.fresh else 0))
        return self._with(Quiz(id=id, item=item.stamped(context), typed=not item.has_options))

    def asking(self, question: str, options: list[str], answer: int | None) -> Self:
        """With a question that the teacher has just typed."""
        id, item = len(self.activities) + 1, quick_item(question, options, answer)
        return self._with(
            Opinion(id=id, item=item) if answer is None else Quiz(id=id, item=item, heading=QUICK)
        )

    @property
    def _place(self) -> int:
        """For a new activity: after the present one, but the results stay last."""
        return min(self.at + 1, len(self.activities) - 1)

    def _with(self, activity: Activity) -> Self:
        if len(self.activities) >= ACTIVITY_LIMIT:
            raise BadInput(
                tr("A class has at most {n} activities. Start a new class.", n=ACTIVITY_LIMIT)
            )
        at = self._place
        activities = (*self.activities[:at], activity, *self.activities[at:])
        return msgspec.structs.replace(self, activities=activities, at=at)


def first_lesson(context: Context) -> Plan:
    """Forty-five minutes."""
    on_tickets, on_cases, at_the_exit = our_module("chosen").IN_CLASS

    def quiz(id: int, name: str, heading: str = "") -> Quiz:
        return Quiz(id=id, item=Item.of(our_course().recipe(name).exercise()), heading=heading)

    return Plan(
        (
            Lobby(id=1),
            Case(id=2).dealt(context),
            Slides(id=3, topic="tickets"),
            quiz(4, on_tickets),
            Slides(id=5, topic="cases"),
            quiz(6, on_cases),
            Experiment(id=7),
            quiz(8, at_the_exit, english("Exit question")),
            Finish(id=9),
        )
    )


def menu(course: Course) -> list[Json]:
    """Everything that can be added to a lesson. Its titles and questions are HTML."""
    whole = {
        "round": tr("A new game"),
        "experiment": tr("The class experiment"),
        "be-inspector": tr(TITLE),
        "before": tr("The check before"),
        "after": tr("The check after"),
    }
    groups = [
        _group(
            tr("Whole activities"),
            [[what, html(title), ""] for what, title in whole.items()],
            open=True,
        )
    ]
    own = [_offered(each.exercise()) for each in _in_no_lesson(course)]
    together = [
        "yours",
        html(tr("All of your questions")),
        html(tr("They follow one another, in your order.")),
    ]
    groups.append(_group(tr("Your questions"), [together] * (len(own) > 1) + own, open=True))
    for lesson in course.lessons:
        title = tr("Lesson {number}: {title}", number=lesson.number, title=lesson.title)
        groups.append(_group(title, list(map(_offered, course.exercises(lesson)))))
    forms = [
        [what, *(html(tr(each)) for each in words)]
        for what, words in CHOSEN_FORMS.items()
        if SERVED.get() or what != "before/AB"  # which takes phones
    ]
    groups.append(_group(tr("The checks: choose the form"), forms))
    return [group for group in groups if group["items"]]


def _group(title: str, items: list[list[str]], open: bool = False) -> Json:
    return {"title": html(title), "items": items, "open": open}


def _in_no_lesson(course: Course) -> list[Recipe]:
    """Those that the teacher has written in the page."""
    asked = {each.id for lesson in course.lessons for each in course.asked_in(lesson)}
    return [it for id, it in course.recipes.items() if id.startswith(OWN) and id not in asked]


def _offered(exercise: Exercise) -> list[str]:
    return [exercise.id, html(exercise.title), html(asks(exercise.question))]
