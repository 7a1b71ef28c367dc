"""A course's folder, read from its `course.toml`. Format `nase-course/1`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePath
from types import MappingProxyType
from typing import Any, NamedTuple

from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.files import decode, fold, read_bytes, shipped
from nase_edu.support.language import ENGLISH, Language, by_language, speaking, spoken, tr
from nase_edu.teaching.courses.courses import OURS, OWN, Course
from nase_edu.teaching.courses.lesson import Lesson, read_lesson, with_lasting_ids
from nase_edu.teaching.courses.listed_files import listed_files
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.courses.skills import read_skills
from nase_edu.teaching.courses.toml_files import (
    SIZE_LIMIT,
    TomlFile,
    included,
    numbered,
    tables_in,
    toml_text,
)
from nase_edu.teaching.exercises.authored import language_named, read_exercise
from nase_edu.teaching.exercises.keys import Keys, refuse
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.exercises.translated import translated

FORMAT, FILE = "nase-course/1", "course.toml"


class CourseRead(NamedTuple):
    course: Course  # as much of it as could be read
    faults: list[str]
    warnings: list[str]


@by_language
def our_course() -> Course:
    return load_course(shipped("notebooks"), spoken())


def load_course(folder: str | Path | None, language: Language | None = None) -> Course:
    """The course in a folder, or ours. Raises BadInput with every mistake in its `course.toml`.

    It is shown in the `language`, or else in the one that it names.
    """
    if folder is None:
        with speaking(language or spoken()):
            return our_course()
    course, faults, _ = read_course(Path(folder), language)
    refuse(faults)
    return course


def read_again(course: Course) -> Course:
    """So that an author's edits show on reload."""
    return load_course(course.folder, course.language) if course.id else course


def course_around(folder: Path, language: Language | None = None) -> Course:
    """The course that a notebook in this folder belongs to."""
    return load_course(folder if _text_around(folder) else None, language)


def language_around(folder: Path) -> Language:
    """That of `course_around`, without the time that it takes to read a course."""
    return load_language(_code_in(_text_around(folder), folder / FILE), folder)


def _text_around(folder: Path) -> str:
    file = folder / FILE
    return _course_text(read_bytes(file, SIZE_LIMIT), file) if file.is_file() else ""


# A notebook asks for its language with each sentence, so these two are not done again.
@lru_cache(maxsize=4)
def _course_text(content: bytes, file: Path) -> str:
    """Other tools have a course.toml too."""
    text = toml_text(content, str(file)).text
    return text if "nase-course" in text else ""


@lru_cache(maxsize=4)
def _code_in(text: str, file: Path) -> str:
    given = tables_in(text, str(file)) if "language" in text else {}
    return str(given.get("language", ENGLISH.code))


def exercises_in(path: Path) -> list[Recipe]:
    """Those of a file in our course's package. Raises BadInput with every mistake in it."""
    faults: list[str] = []
    file = TomlFile(path, faults)
    tables = numbered([file], "exercise")
    read = [
        read_exercise(translated(table), at, "", faults, language=spoken()) for at, table in tables
    ]
    file.keys.finish()
    refuse(faults)
    return list(filter(None, read))


def read_course(given: Path, language: Language | None = None) -> CourseRead:
    file = given if given.name == FILE else given / FILE
    if not file.is_file():
        raise BadInput(
            f"{given}: there is no {FILE} here. Start a course with: nase course new FOLDER"
        )
    with speaking(ENGLISH):
        main = TomlFile(file, [])
        written_in = language_named(main.keys, file.parent)
        files = [main, *included(main)]
    with speaking(shown_in := language or written_in):
        read = _read(files, written_in)
    if read.faults and shown_in is not ENGLISH:  # the command line tells of them, in English
        return read._replace(faults=read_course(given, ENGLISH).faults or read.faults)
    return read


def _read(files: list[TomlFile], written_in: Language) -> CourseRead:
    main = files[0]
    folder, keys = main.path.parent.resolve(), main.keys
    if (format := keys.text("format")) != FORMAT:
        advice = " Update nase-edu to open it." * bool(re.fullmatch(r"nase-course/[2-9]", format))
        keys.fault("format", f'must be "{FORMAT}".{advice}')
    ours = folder == shipped("notebooks").resolve()
    prefix, pages = "" if ours else OWN, _Pages(keys, folder, ours)
    exercises = numbered(files, "exercise")
    read = [
        (it, read_exercise(it, at, prefix, keys.faults, folder, written_in)) for at, it in exercises
    ]
    own = {recipe.id: recipe for _, recipe in read if recipe}
    id = fold(keys.id("id")) or sha256(bytes(folder)).hexdigest()[:16]
    title = keys.text("title", True) or folder.name
    known = our_module("recipes").recipes() if ours else our_course().recipes
    course = Course(
        id="" if ours else id,
        title=title,
        language=spoken(),
        written_in=written_in,
        folder=folder,
        recipes=MappingProxyType({**known, **own}),
        lessons=pages.lessons(),
        home=pages.one("home")
        or replace(_lesson(shipped("data") / "courses" / "home.py"), title=title),
        before=pages.one("before"),
        start=pages.one("start"),
        after=pages.one("after"),
        tools=pages.tools(),
        files=listed_files(keys, folder),
        pictures=frozenset(name for table, recipe in read for name in _beside(table, recipe)),
    )
    course = _with_roads(course, keys)
    asked = {each.id for page in course.pages.values() for each in course.asked_in(page)}
    if "skill" in keys or ours:
        broken = {str(table.get("id")) for table, recipe in read if not recipe}
        skills = read_skills(numbered([main], "skill"), course, broken, keys.faults)
    else:  # those of our lessons that it takes
        taken = {each.name for each in course.taught if not each.prefix}
        skills = tuple(each for each in our_course().skills if each.lesson in taken)
    if ours:
        skills = tuple(replace(each, name=tr(each.name)) for each in skills)
    course = replace(course, skills=skills)
    asked |= {id for skill in skills for id in skill.exercises}
    if unasked := [id for id in own if id not in asked]:
        course = replace(course, lessons=(*course.lessons, _last_lesson(course, unasked)))
    if not (course.lessons or keys.faults):
        keys.fault("lessons", "is empty, and there is no [[exercise]] either.")
    for each in files:
        each.keys.finish()
    return CourseRead(course, keys.faults, [doubt for each in files for doubt in each.warnings])


def _beside(table: Mapping[str, Any], recipe: Recipe | None) -> list[str]:
    """The pictures that an exercise takes from files."""
    shown = (name for name, _ in recipe.pictures) if recipe else ()
    return [PurePath(name).as_posix() for name in shown if name not in table.get("pictures", {})]


def _with_roads(course: Course, keys: Keys) -> Course:
    def name(given: str) -> str:
        return given.removeprefix(OURS).removeprefix("./").removesuffix(".py")

    side_roads, finale = frozenset(map(name, keys.texts("side_roads"))), name(keys.text("finale"))
    for unknown in sorted(side_roads - {each.name for each in course.lessons}):
        keys.fault("side_roads", f"has “{unknown[:80]}”, which is not in “lessons”.")
    course = replace(course, side_roads=side_roads, finale=finale)
    if course.taught and not course.main_road:
        keys.fault("side_roads", "has every lesson. Leave at least one on the main road.")
    if finale and finale not in [each.name for each in (*course.tools, course.after) if each]:
        keys.fault("finale", f"is “{finale[:80]}”, which is neither in “tools” nor “after”.")
    return course


class _Pages:
    """Finds the marimo files that a course names. No two may have one address."""

    def __init__(self, keys: Keys, folder: Path, ours: bool) -> None:
        self._keys, self._folder, self._ours = keys, folder, ours
        self._taken: set[str] = set()

    def lessons(self) -> tuple[Lesson, ...]:
        about = self._keys.table("lesson")
        lessons = []
        for number, lesson in enumerate(self._all("lessons"), 1):
            keys = self._keys.inner(f"lesson.{lesson.name}", about.pop(lesson.name, {}))
            outcome = keys.text("outcome").removesuffix(".")
            outcome = (tr(outcome, context="outcome") if self._ours else outcome) or lesson.outcome
            essentials = tuple(keys.texts("essentials")) or lesson.essentials
            for id in (id for id in essentials if id not in lesson.asked):
                keys.fault("essentials", f"has “{id[:80]}”, which that lesson does not ask.")
            lesson = replace(lesson, number=number, outcome=outcome, essentials=essentials)
            lessons.append(replace(lesson, worksheet=keys.flag("worksheet", True)))
            keys.finish()
        for name in about:
            self._keys.fault(f"lesson.{name}", "is about a lesson that is not in “lessons”.")
        return tuple(lessons)

    def tools(self) -> tuple[Lesson, ...]:
        if "tools" in self._keys:
            return tuple(self._all("tools"))
        return tuple(each for each in our_course().tools if each.name not in self._taken)

    def one(self, key: str) -> Lesson | None:
        name = self._keys.text(key)
        return self._find(key, name) if name else None

    def _all(self, key: str) -> list[Lesson]:
        return list(filter(None, (self._find(key, name) for name in self._keys.texts(key))))

    def _find(self, key: str, given: str) -> Lesson | None:
        try:
            lesson = self._read(given.removeprefix("./").removesuffix(".py"))
            if lesson.name in self._taken or (lesson.name == "home" and key != "home"):
                raise BadInput(f"another page is called “{lesson.name}” already.")
        except BadInput as error:
            self._keys.fault(key, f"has “{given[:80]}”, but {error}")
            return None
        self._taken.add(lesson.name)
        return with_lasting_ids(lesson) if self._ours and key in ("start", "lessons") else lesson

    def _read(self, name: str) -> Lesson:
        if name.startswith(OURS):
            pages = our_course().pages
            if not (page := pages.get(name.removeprefix(OURS))):
                names = ", ".join(OURS + each.name for each in our_course().lessons)
                raise BadInput(f"we have no such lesson. Choose from: {names}.")
            return replace(page, number=0)
        if re.search(r"[/\\:]|^\.", name):
            raise BadInput(f"a lesson must lie beside {FILE}, and is named by its file alone.")
        if not (path := self._folder / f"{name[:200]}.py").is_file():
            ours = not self._ours and name in our_course().pages
            raise BadInput(
                f"there is no {path.name} beside it." + f" For ours, write “{OURS}{name}”." * ours
            )
        return replace(_lesson(path), prefix="" if self._ours else OWN)


def _lesson(path: Path) -> Lesson:
    lesson = read_lesson(decode(read_bytes(path, SIZE_LIMIT), path.name).text, path)
    if not lesson.cells:
        raise BadInput(f"{path.name} has no marimo cells. Make it with: marimo edit {path.name}")
    return lesson


def _last_lesson(course: Course, ids: list[str]) -> Lesson:
    """For the exercises that no lesson asks. An id is only letters, digits and hyphens."""
    cells = [
        "from nase_edu import course",
        *(f"course.ask({id!r})" for id in (each.removeprefix(OWN) for each in ids)),
    ]
    lesson = read_lesson(
        "".join(f"@app.cell\ndef _():\n    {cell}\n" for cell in cells), course.folder / FILE
    )
    name = "exercises"
    while name in course.pages:
        name = f"more_{name}"
    title = tr("More exercises") if course.lessons else tr("Exercises")
    return replace(
        lesson, name=name, title=title, number=len(course.lessons) + 1, prefix=course.prefix
    )
