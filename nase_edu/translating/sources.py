"""Every message, with the files that it is in. Code is read, and data is loaded."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment, nodes

from nase_edu.deck.built_in import built_in_deck, built_in_decks
from nase_edu.figures.web import BUNDLES, script_messages
from nase_edu.hosts.package_files import ENGINE, package_files
from nase_edu.hosts.post.our_text import ESSAY, PRACTICE, our_text
from nase_edu.support.files import shipped
from nase_edu.support.language import Language, Message, speaking, unindented
from nase_edu.teaching.courses.course_file import exercises_in, our_course
from nase_edu.teaching.learners.ladder import cases_file

CALLS = {"tr": 1, "english": 1, "tr_n": 2}  # and how many texts each takes
RECIPES = "notebooks/nase_course/recipes"
# Words in data files reach `tr` as they are loaded. Each file is given those that are new.
DATA: dict[str, Callable[[], object]] = {
    "data/deck-names.csv": lambda: list(map(built_in_deck().noun, built_in_deck().art)),
    "data/fits.csv": lambda: [it.reason(*link) for it in built_in_decks() for link in it.reasons],
    f"{RECIPES}/in_lessons.toml": lambda: _exercises("in_lessons.toml"),
    f"{RECIPES}/stories.toml": lambda: _exercises("stories.toml"),
    "data/cases.toml": cases_file,
    "notebooks/course.toml": our_course,
    "nase_edu/hosts/post/text/essay.md": lambda: our_text(ESSAY),
    "nase_edu/hosts/post/text/practice.md": lambda: our_text(PRACTICE),
}


def every_message() -> dict[Message, list[str]]:
    """In the order of the files, so that a translator reads each lesson from its start."""
    found: dict[Message, dict[str, None]] = {}
    for file, message in [*_in_code(), *_in_scripts()]:
        found.setdefault(message, {})[file] = None
    listener = _Listener(code="und")
    for file, load in DATA.items():
        with speaking(listener):
            load()
        for message in listener.heard:
            found.setdefault(message, {file: None})
    ordered = sorted(found, key=lambda message: min(found[message]))
    return {message: sorted(found[message]) for message in ordered if message.text}


def _exercises(name: str) -> object:
    return exercises_in(shipped("notebooks") / RECIPES.removeprefix("notebooks/") / name)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Listener(Language):
    heard: list[Message] = field(default_factory=list)

    def translations(self, message: Message) -> Sequence[str]:
        self.heard.append(message)
        return ()


def _in_code() -> Iterator[tuple[str, Message]]:
    for name, content in sorted(package_files("bundles/").items()):
        file = name.removeprefix(f"{ENGINE.name}/")
        file = file if file.startswith(("data/", "notebooks/")) else name
        if reader := {".py": _in_python, ".html": _in_template}.get(Path(name).suffix):
            yield from ((file, message) for message in reader(content.decode()))


def _in_python(source: str) -> Iterator[Message]:
    if not any(f"{name}(" in source for name in CALLS):
        return
    calls = (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        given = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        named = {
            it.arg: it.value.value for it in call.keywords if isinstance(it.value, ast.Constant)
        }
        yield from _message(name, given, named.get("context", ""))


def _in_template(source: str) -> Iterator[Message]:
    for call in Environment().parse(source).find_all(nodes.Call):
        given = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
        named = {it.key: it.value.value for it in call.kwargs if isinstance(it.value, nodes.Const)}
        yield from _message(getattr(call.node, "name", ""), given, named.get("context", ""))


def _message(name: str, given: Sequence[object], context: object) -> Iterable[Message]:
    texts = [unindented(each) for each in given[: CALLS.get(name, 0)] if isinstance(each, str)]
    return [Message(texts[0], str(context), *texts[1:])] if len(texts) == CALLS.get(name) else []


def _in_scripts() -> Iterator[tuple[str, Message]]:
    """An installed package has only the bundles, so each lists its own messages."""
    for bundle in sorted(BUNDLES.glob("*.js")):
        yield from script_messages(bundle.name)
