"""A lesson: its activities in order, and the one in hand."""

from dataclasses import replace
from typing import Self

import msgspec

from nase_edu.hosts.classroom.activities.base import Activity, Context, Move
from nase_edu.hosts.classroom.activities.case import Case
from nase_edu.hosts.classroom.activities.check import Check
from nase_edu.hosts.classroom.activities.experiment import Experiment
from nase_edu.hosts.classroom.activities.finish import Finish
from nase_edu.hosts.classroom.activities.item import Item
from nase_edu.hosts.classroom.activities.lobby import Lobby
from nase_edu.hosts.classroom.activities.quiz import Quiz
from nase_edu.hosts.classroom.activities.slides import Slides
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.teaching.bank import LESSONS, exercise, exercises

ACTIVITY_LIMIT = 100


class Plan(msgspec.Struct, frozen=True):
    activities: tuple[Lobby | Case | Slides | Quiz | Experiment | Check | Finish, ...]
    at: int = 0

    @property
    def activity(self) -> Activity:
        return self.activities[self.at]

    def moves(self, context: Context) -> list[Move]:
        def labelled(move: Move) -> Move:
            if move.does != "onward" or move.label != "Next":
                return move
            return replace(move, label=f"Next: {self.activities[self.at + 1].title}")

        return [labelled(move) for move in self.activity.moves(context)]

    def after(self, move: Move) -> Self:
        return self.showing(move.to()) if move.to else self.turned_to(self.at + 1)

    def showing(self, activity: Activity) -> Self:
        """With the activity in hand moved on."""
        activities = (*self.activities[: self.at], activity, *self.activities[self.at + 1 :])
        return msgspec.structs.replace(self, activities=activities)

    def turned_to(self, at: int) -> Self:
        if not 0 <= at < len(self.activities):
            raise BadInput(f"The lesson has no step {at + 1}.")
        return msgspec.structs.replace(self, at=at)

    def adding(self, what: str, context: Context) -> Self:
        """With a new activity in hand, after the present one. The results stay last."""
        if len(self.activities) >= ACTIVITY_LIMIT:
            raise BadInput(f"A class has at most {ACTIVITY_LIMIT} activities. Start a new class.")
        at = min(self.at + 1, len(self.activities) - 1)
        activities = (*self.activities[:at], self._new(what, context), *self.activities[at:])
        return msgspec.structs.replace(self, activities=activities, at=at)

    def _new(self, what: str, context: Context) -> Activity:
        id = len(self.activities) + 1
        match what:
            case "round":
                return Case(id=id).dealt(context)
            case "experiment":
                return Experiment(id=id)
            case "before" | "after":
                return Check(id=id, when=what, items=tuple(map(Item.of, exercises(what))))
        # An exercise that is put twice has new numbers the second time.
        draw = sum(isinstance(each, Quiz) and each.item.id == what for each in self.activities)
        return Quiz(id=id, item=Item.of(exercise(what, draw)))


def first_lesson(context: Context) -> Plan:
    """Forty-five minutes."""

    def quiz(id: int, name: str, heading: str = "") -> Quiz:
        return Quiz(id=id, item=Item.of(exercise(name)), heading=heading)

    return Plan(
        (
            Lobby(id=1),
            Case(id=2).dealt(context),
            Slides(id=3, topic="tickets"),
            quiz(4, "chance-of-the-clue"),
            Slides(id=5, topic="cases"),
            quiz(6, "count-a-hundred"),
            Experiment(id=7),
            quiz(8, "paw-passed-over", "Exit question"),
            Finish(id=9),
        )
    )


def menu() -> list[Json]:
    """Everything that can be added to a lesson."""
    whole = {
        "round": "A new game",
        "experiment": "The class experiment",
        "before": "The check before",
        "after": "The check after",
    }
    groups = [{"title": "Whole activities", "items": [[*pair, ""] for pair in whole.items()]}]
    for lesson in LESSONS:
        items = [[e.id, e.title, e.question.split("\n\n")[-1]] for e in exercises(lesson.number)]
        groups.append({"title": f"Lesson {lesson.number}: {lesson.title}", "items": items})
    return groups
