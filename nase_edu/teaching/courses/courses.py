"""A course: its lessons in order, the pages around them, and the exercises that it can ask."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path

from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, Language
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.exercises.exercise import Exercise
from nase_edu.teaching.exercises.recipe import Recipe

OWN = "own/"  # starts every id that a course of one's own stores
OURS = "nase/"  # starts a name that such a course takes from ours


@dataclass(frozen=True)
class Skill:
    id: str
    name: str  # as a pupil would say it
    lesson: str  # the name of the one that teaches it
    exercises: tuple[str, ...]  # keys of `Course.recipes`


@dataclass(frozen=True, kw_only=True)
class Course:
    id: str  # under which its progress is kept. Ours has none
    title: str
    folder: Path
    lessons: tuple[Lesson, ...]
    recipes: Mapping[str, Recipe]  # its own and ours
    home: Lesson
    language: Language = ENGLISH  # in which it is shown
    written_in: Language = ENGLISH  # in which its own numbers are read
    before: Lesson | None = None
    start: Lesson | None = None  # played in steps like a lesson, but has no number
    after: Lesson | None = None
    tools: tuple[Lesson, ...] = ()
    side_roads: frozenset[str] = frozenset()  # the names of the lessons that are optional
    finale: str = ""  # the name of the page to which the main road leads
    skills: tuple[Skill, ...] = ()
    files: tuple[str, ...] = ()  # in its folder, to be published whether or not a lesson opens them
    pictures: frozenset[str] = frozenset()  # in its folder, which its exercises show

    @property
    def prefix(self) -> str:
        return OWN if self.id else ""

    @property
    def taught(self) -> list[Lesson]:
        """The pages that are played in steps."""
        return list(filter(None, [self.start, *self.lessons]))

    @property
    def main_road(self) -> list[Lesson]:
        return [each for each in self.taught if each.name not in self.side_roads]

    @property
    def road_end(self) -> Lesson | None:
        return self.pages.get(self.finale, self.after)

    @property
    def route(self) -> list[Lesson]:
        """The start and the lessons, between the checks."""
        return list(filter(None, [self.before, *self.taught, self.after]))

    @property
    def pages(self) -> dict[str, Lesson]:
        """In order, by their addresses."""
        return {"home": self.home} | {each.name: each for each in [*self.route, *self.tools]}

    def after_page(self, name: str) -> Lesson | None:
        """The next page of the main road. A side road, like a tool, leads back home."""
        road = list(filter(None, [self.before, *self.main_road, self.road_end]))
        return next((then for page, then in pairwise(road) if page.name == name), None)

    def with_recipes(self, recipes: Mapping[str, Recipe]) -> "Course":
        """These come before any of its own that have the same ids."""
        return replace(self, recipes={**self.recipes, **recipes}) if recipes else self

    def find(self, id: str, prefix: str | None = None) -> Recipe | None:
        """The author's own exercise of this name, or else ours. Our lessons give no `prefix`."""
        own = (self.prefix if prefix is None else prefix) + id
        return self.recipes.get(own) or self.recipes.get(id.removeprefix(OURS))

    def recipe(self, id: str, prefix: str | None = None) -> Recipe:
        if isinstance(id, str) and (found := self.find(id, prefix)):
            return found
        near = get_close_matches(str(id), [each.removeprefix(OWN) for each in self.recipes], 1, 0.8)
        perhaps = f" Did you mean “{near[0]}”?" if near else ""
        raise BadInput(f"There is no exercise called {id!r}.{perhaps}")

    def asked_in(self, lesson: Lesson) -> list[Recipe]:
        """If the lesson has a part for going further, those before it are `core`."""
        asked, parted = dict[str, Recipe](), lesson.core != lesson.steps
        for step in lesson.steps:
            for each in filter(None, (self.find(id, lesson.prefix) for id in step.asked)):
                asked.setdefault(
                    each.id, replace(each, core=step in lesson.core) if parted else each
                )
        return list(asked.values())

    def set_from(self, lesson: Lesson) -> list[Recipe]:
        """For homework and worksheets, where its `essentials` are the core if it has any."""
        named = [each.id for id in lesson.essentials if (each := self.find(id, lesson.prefix))]
        return [replace(it, core=it.id in named) if named else it for it in self.asked_in(lesson)]

    def to_solve(self, lesson: Lesson) -> list[str]:
        """The ids that finish a lesson: those of its core, less its worked examples."""
        asked = self.asked_in(lesson)
        cells = (cell for cell in lesson.cells if cell.works_an_example)
        worked = {self.find(id, lesson.prefix) for cell in cells for _, id in cell.calls[:1]}
        shown = {each.id for each in worked if each}
        return [
            each.id for each in [it for it in asked if it.core] or asked if each.id not in shown
        ]

    def exercises(self, lesson: Lesson, draw: int = 0) -> list[Exercise]:
        return [recipe.exercise(draw) for recipe in self.asked_in(lesson)]
