import contextlib
import json
import re
import secrets
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nase_edu.cli import options
from nase_edu.support import Json
from nase_edu.support.errors import BadInput

if TYPE_CHECKING:
    from nase_edu.support.language import Language
    from nase_edu.teaching.courses.courses import Course
    from nase_edu.teaching.exercises.exercise import Exercise
    from nase_edu.teaching.marking.slips import Value


@click.group("course")
def command() -> None:
    """Start and check a course of your own."""


@command.command()
@click.argument("folder", type=Path)
@options.lang
@options.force
def new(folder: Path, lang: str | None, force: bool) -> None:
    """Write a small course that works, for you to change."""
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.files import write_bytes

    sample = _sample(load_language(lang or "en", folder))
    files = {folder / name: content for name, content in sample.items()}
    if not force and (in_the_way := sorted(path.name for path in files if path.exists())):
        raise BadInput(
            f"{folder}: already has {', '.join(in_the_way)}. Choose another folder, or add --force."
        )
    for path, content in files.items():
        write_bytes(path, content, overwrite=force)
    name = str(folder) if re.fullmatch(r"[\w./\\:-]+", str(folder)) else f'"{folder}"'
    click.echo(
        f"Wrote a course. Change {folder / 'course.toml'}, and see it with: nase --course {name}"
    )


def _sample(language: "Language") -> dict[str, bytes]:
    """A language's folder may have its own version of any of the files."""
    from nase_edu.support.files import shipped

    files = {}
    for path in (shipped("data") / "courses" / "new").glob("*.*"):
        own = language.folder and language.folder / path.name
        files[path.name] = (own if own and own.is_file() else path).read_bytes()
    about = f'id = "course-{secrets.token_hex(4)}"'
    if language.folder:
        about = f'language = "{language.code}"\n{about}'
    files["course.toml"] = files["course.toml"].replace(b'id = "ID"', about.encode())
    return files


@command.command()
@click.argument("folder", type=Path, required=False)
@options.lang
@options.as_json
def check(folder: Path | None, lang: str | None, as_json: bool) -> None:
    """List a course's mistakes (exit 2), or else its answers. This runs its lessons."""
    from nase_edu.hosts.player.check import faults_in_play
    from nase_edu.support.catalogues import load_language
    from nase_edu.support.files import shipped
    from nase_edu.support.language import speaking
    from nase_edu.teaching.courses.course_file import read_course
    from nase_edu.teaching.courses.package import PACKAGE
    from nase_edu.teaching.exercises.keys import refuse

    language = load_language(lang, folder) if lang else None
    course, faults, doubts = read_course(folder or shipped("notebooks"), language)
    if course.id and (course.folder / PACKAGE).is_dir():
        doubts.append(
            f"only your lessons use your copy of {PACKAGE}. Homework, practice, the classroom, "
            "the kit and the answers below use our version of each exercise in it."
        )
    for doubt in doubts:
        click.echo(f"Warning: {doubt}", err=True)
    with speaking(course.language), contextlib.redirect_stdout(sys.stderr):  # a lesson may print
        played = faults_in_play(course)
    # A lesson cannot find an exercise that has a mistake of its own.
    broken = [f"called {id!r}" for fault in faults for id in re.findall(r"\(“(.*?)”\)", fault)]
    refuse(faults + [fault for fault in played if not any(each in fault for each in broken)])
    with speaking(course.language):
        contents = _contents(course)
    click.echo(json.dumps(contents, indent=1) if as_json else _report(course.title, contents))


def _contents(course: "Course") -> Json:
    from nase_edu.support.language import ENGLISH, speaking
    from nase_edu.teaching.courses.courses import OURS, OWN
    from nase_edu.teaching.marking.rounding import measured

    def written(item: "Exercise", value: "Value") -> str:
        with speaking(ENGLISH):  # a program may read it
            if isinstance(value, str) or item.kind == "probability":
                return str(value)
            return measured(value)

    def short(id: str) -> str:
        return OURS + id if OWN + id in course.recipes else id.removeprefix(OWN)

    asked = [(page.name, recipe) for page in course.route for recipe in course.asked_in(page)]
    practised = dict.fromkeys(id for skill in course.skills for id in skill.exercises)
    in_lessons = {recipe.id for _, recipe in asked}
    asked += [
        ("", course.recipes[id])
        for id in practised
        if id not in in_lessons and id.startswith(course.prefix)
    ]
    exercises = [
        {
            "id": short(item.id),
            "title": item.title,
            "kind": recipe.authored or ("choice" if item.kind == "choice" else "number"),
            "lesson": lesson,
            "question": item.question,
            "answer": written(item, item.answer),
            "solution": item.solution,
            "mistakes": [
                {"name": each.name, "value": written(item, each.value)} for each in item.mistakes
            ],
        }
        for lesson, recipe in asked
        for item in [recipe.exercise()]
    ]
    lessons = [
        {"id": lesson.name, "title": lesson.title, "steps": [step.id for step in lesson.steps]}
        for lesson in course.lessons
    ]
    skills = [
        {**vars(skill), "exercises": list(map(short, skill.exercises))} for skill in course.skills
    ]
    return {"lessons": lessons, "exercises": exercises, "skills": skills}


def _report(title: str, contents: Json) -> str:
    from nase_edu.support.files import tidy
    from nase_edu.support.words import plural

    def wrapped(text: str) -> list[str]:
        return textwrap.wrap(tidy(text), 90, initial_indent=" " * 4, subsequent_indent=" " * 4)

    lines = []
    headings = {
        lesson["id"]: f"{number}. {lesson['title']} ({plural(len(lesson['steps']), 'step')})"
        for number, lesson in enumerate(contents["lessons"], 1)
    }
    if any(not each["lesson"] for each in contents["exercises"]):
        headings[""] = "In practice and review only"
    for name, heading in headings.items():
        lines += [heading, ""]
        for item in (each for each in contents["exercises"] if each["lesson"] == name):
            lines.append(f"  {item['title']} ({item['id']})")
            lines += wrapped(item["question"])
            lines.append(f"    Answer: {item['answer']}")
            lines += wrapped(f"Working: {' '.join(item['solution'])}")
            lines += [f"    Mistake: {each['value']} ({each['name']})" for each in item["mistakes"]]
            lines.append("")
    for skill in contents["skills"]:
        size = plural(len(skill["exercises"]), "exercise")
        lines.append(f"Skill: {skill['name']} ({skill['id']}), in {skill['lesson']}, with {size}")
    counts = (
        plural(len(contents["lessons"]), "lesson"),
        plural(len(contents["exercises"]), "exercise"),
    )
    return "\n".join(
        [*lines, f"“{title}” has {' and '.join(counts)}, and nothing is wrong with it."]
    )
