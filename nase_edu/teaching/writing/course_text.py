"""A `course.toml`, cut into its exercises and the rest. What is not edited stays as it was."""

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.teaching.courses.toml_files import tables_in

# With the comments that stand just above it.
HEADER = re.compile(
    r"""(?m)^(?:[ \t]*#.*\n)*[ \t]*(\[\[?)[ \t]*["']?([^\s\]"'.]+)["']?[ \t]*([\].])"""
)
EXERCISE = "[[exercise]]\n"

Frame = list[str | None]  # the parts of a file, with None in the place of each exercise


def cut(text: str, name: str) -> tuple[Frame, list[str]]:
    """Each exercise's text can be read by itself."""
    expected = tables_in(text, name).get("exercise", [])
    text += "\n" * (not text.endswith("\n"))
    frame, exercises = list[str | None](), list[str]()
    for (start, is_exercise), (end, _) in pairwise(
        [(0, False), *_starts(text), (len(text), False)]
    ):
        frame.append(None if is_exercise else text[start:end])
        exercises += [text[start:end]] * is_exercise
    if list(map(table_of, exercises)) != expected:
        raise BadInput(
            tr("{file}: each exercise must stand whole under its own line [[exercise]].", file=name)
        )
    return frame, exercises


def table_of(exercise: str) -> Json:
    (table,) = tomllib.loads(exercise, parse_float=Decimal)["exercise"]
    return dict(table)


def joined(frame: Frame, exercises: Sequence[str]) -> str:
    """Those that have no place in the frame go at the end."""
    left = iter(exercises)
    text = "".join(next(left, "") if part is None else part for part in frame)
    for each in left:
        text += "\n" * (not text.endswith("\n\n")) + each
    return text


def rewritten(exercise: str, table: Json) -> str:
    """The exercise's text, changed only where its table has been."""
    import tomlkit  # only a teacher's page has it

    if (was := table_of(exercise or EXERCISE)) == table and _order(was) == _order(table):
        return exercise
    document: Any = tomlkit.parse(exercise or EXERCISE)
    _update(document["exercise"][0], was, table)
    return tomlkit.dumps(document)


def with_keys(top: str, keys: Mapping[str, str]) -> str:
    import tomlkit

    document = tomlkit.parse(top)
    for key, value in keys.items():
        if document.get(key) != value:
            document[key] = value
    return tomlkit.dumps(document)


def _starts(text: str) -> Iterator[tuple[int, bool]]:
    """Of each table that is no part of an exercise, and whether it is an exercise itself."""
    last = 0
    for header in HEADER.finditer(text):
        inside = header[2] == "exercise" and header[3] == "."
        try:  # else the header is a line of some long text
            tomllib.loads(text[last : header.start()])
        except tomllib.TOMLDecodeError:
            continue
        if not inside:
            yield (last := header.start()), header[2] == "exercise"


def _update(written: MutableMapping[str, Any], was: Json, table: Json) -> None:
    for key in was.keys() - table.keys():
        del written[key]
    for key, value in table.items():
        before = was.get(key)
        if isinstance(value, dict) and isinstance(before, dict) and [*value] == [*before]:
            _update(written[key], before, value)
        elif value != before or _order(value) != _order(before):
            if isinstance(before, dict):
                del written[key]
            written[key] = _item(value, inline=not hasattr(written, "is_super_table"))


def _item(value: Any, inline: bool) -> Any:
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table() if inline else tomlkit.table()
        table.update({key: _item(each, True) for key, each in value.items()})
        return table
    if isinstance(value, list):
        return [_item(each, True) for each in value]
    if isinstance(value, Decimal):
        return tomlkit.value(str(value))
    long = (
        isinstance(value, str) and "\n" in value.strip() and value == value.lstrip() and not inline
    )
    return tomlkit.string(value, multiline=True) if long else value


def _order(value: object) -> object:
    """Two tables are equal in any order, but that of options counts."""
    return [(key, _order(it)) for key, it in value.items()] if isinstance(value, Mapping) else None
