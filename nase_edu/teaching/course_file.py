"""A course's folder, read from its `course.toml`. Format `nase-course/1`."""

import re
import tomllib
from dataclasses import replace
from decimal import Decimal
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, fold, read_bytes, shipped
from nase_edu.teaching.authored import read_exercise
from nase_edu.teaching.courses import OURS, OWN, Course
from nase_edu.teaching.keys import Keys, refuse
from nase_edu.teaching.lesson import Lesson, read_lesson
from nase_edu.teaching.recipe import Recipe
from nase_edu.teaching.recipes.index import RECIPES

FORMAT, FILE = "nase-course/1", "course.toml"
SIZE_LIMIT, MOST_EXERCISES = 2 * MEGABYTE, 1000
ADVICE = {  # for a line that is not TOML
    r"[=\[,.] *[“”„‘’]": 'Use straight quotes, as in "this".',
    r"= *'[^']*'[^']+'": "Put text with an apostrophe in '''three single quotes'''.",
    r"\\": "Put text with a backslash in 'single quotes'.",
    r"[=\[,] *([\d.]+ *[%/]|\.\d)|= *\d+,\d": 'Put such a number in quotes, as in "30%".',
    r"= *(True|False)": "Write true or false in small letters.",
    r"^Cannot overwrite": "That key has come already. Is an [[exercise]] line missing above it?",
}


class CourseRead(NamedTuple):
    course: Course  # as much of it as could be read
    faults: list[str]
    warnings: list[str]


@cache
def our_course() -> Course:
    return load_course(shipped("notebooks"))


def load_course(folder: str | Path | None) -> Course:
    """The course in a folder, or ours. Raises BadInput with every mistake in its `course.toml`."""
    if folder is None:
        return our_course()
    course, faults, _ = read_course(Path(folder))
    refuse(faults)
    return course


def read_again(course: Course) -> Course:
    """So that an author's edits show on reload."""
    return load_course(course.folder) if course.id else course


def course_around(folder: Path) -> Course:
    """The course that a notebook in this folder belongs to. Other tools have a course.toml too."""
    file = folder / FILE
    named = file.is_file() and "nase-course" in decode(read_bytes(file, SIZE_LIMIT), str(file)).text
    return load_course(folder if named else None)


def read_course(given: Path) -> CourseRead:
    file = given if given.name == FILE else given / FILE
    if not file.is_file():
        raise BadInput(
            f"{given}: there is no {FILE} here. Start a course with: nase course new FOLDER"
        )
    folder = file.parent.resolve()
    text, warnings = decode(read_bytes(file, SIZE_LIMIT), str(file))
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")  # as pasted from a word processor
    keys = Keys(_tables(text, str(file)), str(file), [])
    if (format := keys.text("format")) != FORMAT:
        advice = " Update nase-edu to open it." * bool(re.fullmatch(r"nase-course/[2-9]", format))
        keys.fault("format", f'must be "{FORMAT}".{advice}')
    ours = folder == shipped("notebooks").resolve()
    prefix, pages = "" if ours else OWN, _Pages(keys, folder, ours)
    own = _recipes(keys, text, str(file), prefix)
    id = fold(keys.id("id")) or sha256(bytes(folder)).hexdigest()[:16]
    title = keys.text("title", True) or folder.name
    course = Course(
        id="" if ours else id,
        title=title,
        folder=folder,
        recipes=MappingProxyType({**(RECIPES if ours else our_course().recipes), **own}),
        lessons=pages.lessons(),
        home=pages.one("home")
        or replace(_lesson(shipped("data") / "courses" / "home.py"), title=title),
        before=pages.one("before"),
        start=pages.one("start"),
        after=pages.one("after"),
        tools=pages.tools(),
    )
    asked = {each.id for page in course.pages.values() for each in course.asked_in(page)}
    if unasked := [id for id in own if id not in asked]:
        course = replace(course, lessons=(*course.lessons, _last_lesson(course, unasked)))
    if not (course.lessons or keys.faults):
        keys.fault("lessons", "is empty, and there is no [[exercise]] either.")
    keys.finish()
    return CourseRead(course, keys.faults, list(warnings))


def _tables(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at (line (\d+), column \d+|end of document)\)", str(error))
        if not found:
            raise BadInput(f"{name}: this is not TOML.") from None
    line = text.split("\n")[int(found[3]) - 1] if found[3] else ""
    told = f"{found[1]}{f', in: {line.strip()[:60]}' * bool(line.strip())}"
    advice = next(
        (advice for sign, advice in ADVICE.items() if re.search(sign, f"{found[1]} {line}")), ""
    )
    raise BadInput(f"{name}, {found[2]}: {told}. {advice}".strip())


def _recipes(keys: Keys, text: str, name: str, prefix: str) -> dict[str, Recipe]:
    tables = keys.take("exercise") or []
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        keys.fault("exercise", "must head each exercise as [[exercise]], with double brackets.")
        return {}
    if len(tables) > MOST_EXERCISES:
        keys.fault("exercise", f"comes more than the limit of {MOST_EXERCISES:,} times.")
        return {}
    heads = [
        n for n, line in enumerate(text.split("\n"), 1) if re.match(r"\s*\[\[ *exercise *]]", line)
    ]
    recipes, first = dict[str, Recipe](), dict[str, int]()
    for number, table in enumerate(tables, 1):
        id = str(table.get("id", ""))[:80]
        line = f", line {heads[number - 1]}" if len(heads) == len(tables) else ""
        place = f"{name}{line}, exercise {number}" + f" (“{id}”)" * bool(id)
        if "lessons" in table:
            keys.faults.append(f"{place}: move “lessons” above the first [[exercise]].")
        if id and first.setdefault(id, number) != number:
            keys.faults.append(f"{place}: exercise {first[id]} has this id already.")
        table = {key: value for key, value in table.items() if key != "lessons"}
        if recipe := read_exercise(table, place, prefix, keys.faults):
            recipes.setdefault(recipe.id, recipe)
    return recipes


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
            outcome = keys.text("outcome").removesuffix(".") or lesson.outcome
            lessons.append(
                replace(
                    lesson, number=number, outcome=outcome, worksheet=keys.flag("worksheet", True)
                )
            )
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
        return lesson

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
    title = "More exercises" if course.lessons else "Exercises"
    return replace(
        lesson, name=name, title=title, number=len(course.lessons) + 1, prefix=course.prefix
    )
