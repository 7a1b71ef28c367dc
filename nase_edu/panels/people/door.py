"""The door, where a person says who they are. A name is typed, and never offered to be tapped."""

import re
from collections.abc import Callable, Container
from dataclasses import replace

from nase_edu.panels.panel import Panel
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold, tidy
from nase_edu.support.language import english, tr
from nase_edu.teaching.checks.sittings import Sitting, in_order
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.homework.hand_in import NAME_LIMIT
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.people import FIRST, Person
from nase_edu.teaching.learners.progress import Progress
from nase_edu.upgrades.named_work import sittings_of

ANOTHER = english("Then add something that tells you apart, such as your surname or a number.")


class Door:
    """`inside` is whoever has come through it. `tell` carries the news to the page."""

    def __init__(self, learner: Learner, course: Course, tell: Callable[[Json], None]) -> None:
        self._learner, self._course, self._tell = learner, course, tell
        self.expected: Container[str] = ()  # folded names with work here, but no person yet
        self._stage, self._name, self._alone, self._advice = "name", "", False, ""
        self.inside: Learner | None = None
        if learner.entered or learner.sole:
            self._admit(learner)

    def act(self, move: Json) -> None:
        if self.inside or move.get("stage") != self._stage:  # a second tap
            return
        if self._stage == "name":
            self._hear(typed_name(move), bool(move.get("alone")))
        elif self._stage == "claim":
            self._enter(as_first=bool(move.get("yes")))
        elif move.get("yes"):
            self._go_on()
        else:
            self._advice, self._stage = tr(ANOTHER) * (self._stage == "known"), "name"

    def close(self) -> None:
        if self.inside and not self.inside.sole:
            self._tell(greeting(replace(self.inside, entered=False)))
            self.inside, self._stage, self._name, self._advice = None, "name", "", ""

    def view(self, about: str) -> Json:
        """`about` says what lies behind it."""
        people, name = self._learner.people, self._name
        view: Json = {"stage": self._stage, "warning": people.problem}
        if self._stage == "name":
            view |= {"told": self._advice or about, "name": self._name, "limit": NAME_LIMIT}
            return view | {"shared": not people.usual}
        if self._stage == "known":
            told = tr(
                "Someone called “{name}” has worked on this device before. Is that you?", name=name
            )
            return view | {
                "told": told,
                "yes": tr("Yes, that is me"),
                "no": tr("No, that is someone else"),
            }
        if self._stage == "claim":
            told = tr("Some work was done on this device without a name. Is it yours?")
            return view | {"told": told, "yes": tr("Yes, it is mine"), "no": tr("No, start afresh")}
        told = tr("Nobody called “{name}” has worked on this device yet.", name=name)
        if near := people.nearly_called(self._name):
            hidden = re.sub(r"(?<=\S)\S", "•", near.name)
            told += " " + tr(
                "There is a name like it: {name}. If that is yours, type it the same way.",
                name=hidden,
            )
        return view | {"told": told, "yes": tr("I am new here"), "no": tr("Type my name again")}

    def _hear(self, name: str, alone: bool) -> None:
        self._name, self._alone, people = name, alone, self._learner.people
        if people.called(name) or fold(name) in self.expected or self._waiting(name, self._learner):
            self._stage = "known"
        elif people.named:
            self._stage = "new"
        else:
            self._go_on()

    def _go_on(self) -> None:
        people, first = self._learner.people, self._learner.as_person(Person(FIRST))
        unclaimed = people.first_is_nameless and not people.called(self._name)
        if unclaimed and _has_work(first.progress(self._course).read(), self._course):
            self._stage = "claim"
        else:
            self._enter(as_first=True)

    def _enter(self, as_first: bool) -> None:
        person = self._learner.people.enter(self._name, as_first, self._alone)
        self._admit(learner := self._learner.as_person(person, entered=True))
        self._tell(greeting(learner))

    def _admit(self, learner: Learner) -> None:
        waiting = self._waiting(learner.person.name if learner.person else "", learner)
        store = learner.progress(self._course)
        if (progress := store.read()).adopting(waiting) != progress:
            store.update(lambda now: now.adopting(waiting))
        self.inside = learner

    def _waiting(self, name: str, learner: Learner) -> list[Sitting]:
        """Those kept for this name: on the device, or in a file that the learner has loaded."""
        stores = (it.progress(self._course) for it in (learner.as_person(Person(FIRST)), learner))
        kept = (vars(each) for store in stores for each in store.read().sittings.values())
        return [Sitting(**each) for each in sittings_of(name, kept, learner.sole)]


class Entrance(Panel):
    """What a page shows in place of its steps, while a shared device waits for a name."""

    script = ("questions", "entrance")

    def __init__(self, learner: Learner, course: Course) -> None:
        self._learner, self._door = learner, Door(learner, course, self.tell)
        super().__init__(view=self._view())

    def summary(self) -> str:
        return tr("Who is working?")

    def act(self, kind: str, move: Json) -> None:
        if kind == "back" and not self._learner.people.named:
            return self.tell(greeting(self._learner.as_person(Person(FIRST))))
        self._door.act(move)
        self.show(view=self._view())

    def _view(self) -> Json:
        view = self._door.view(
            tr("Everyone who uses this device has their own work, under their name.")
        )
        return view | {"back": not self._learner.people.named}


def greeting(learner: Learner) -> Json:
    """Tells a page whose it is."""
    name = learner.person.name if learner.person else ""
    return {"who": {"folder": learner.folder, "name": name, "entered": learner.entered}}


def typed_name(move: Json) -> str:
    if not (name := tidy(str(move.get("name", "")))):
        raise BadInput(tr("Type your name first."))
    if len(name) > NAME_LIMIT:
        raise BadInput(tr("A name has at most {limit} letters.", limit=NAME_LIMIT))
    return name


def _has_work(progress: Progress, course: Course) -> bool:
    """Anything that its owner would miss. Opening the home page is not work."""
    kept = [progress.exercises, progress.predictions, progress.checks, progress.attempts]
    kept += [progress.results, progress.bets]
    opened = any(each.name in progress.places for each in course.taught)
    return any(kept) or opened or bool(in_order(progress.sittings))
