"""The form for each kind of exercise. A field edits its own key, and leaves the others alone."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from nase_edu.support import Json
from nase_edu.support.language import spoken, tr
from nase_edu.teaching.exercises.pictures import named_in
from nase_edu.teaching.exercises.two_events import BOXES, NUMBERS
from nase_edu.teaching.writing.fields import Field, fields_for

USUAL = {"happened": True, "then_happened": True, "shuffle": True, "given": [*NUMBERS["table"]]}
STORY_KEYS = ("story", "prior", "chance", "second")


def kind_of(table: Json) -> str:
    return str(table.get("kind", "")).strip().lower()


def fields_of(table: Json) -> dict[str, Field]:
    return {each.key: each for each in fields_for(kind_of(table), "pictures" in table)}


def field_for(key: str, table: Json) -> Field | None:
    """The one at which a fault in this key is shown."""
    fields = fields_of(table).values()
    within = (
        it for it in fields if f"{key}.".startswith(f"{it.key}.") or key in (it.marks or ())[:1]
    )
    return max(within, key=lambda each: len(each.key), default=None)


def place_of(key: str, field: Field, table: Json) -> str:
    """What the reader calls this key: the field, or one box in its rows."""
    inside = key.removeprefix(field.key).removeprefix(".")
    if field.marks and key == field.marks[0]:
        return field.marks[1]
    name, _, column = inside.rpartition(".")
    if field.key == "stories" and column in STORY_KEYS:
        return tr(
            "{column}, in row {name}", column=field.columns[1 + STORY_KEYS.index(column)], name=name
        )
    return inside.strip() if field.control == "rows" and inside else field.label


def value_of(field: Field, table: Json) -> Any:
    given = _inside(table, field.key).get(field.key.rpartition(".")[2], USUAL.get(field.key))
    match field.control:
        case "flag":
            return given is not False
        case "ticks":
            return _listed(given)
        case "rows":
            marked = str(table.get(field.marks[0], "")) if field.marks else None
            rows = _rows(given, len(field.columns))
            return {
                "rows": rows,
                "marked": next((n for n, it in enumerate(rows) if it[0] == marked), None),
            }
        case "grid":
            rows = (
                [given.get("header", []), *_listed(given.get("rows"))]
                if isinstance(given, dict)
                else []
            )
            return "\n".join(" | ".join(map(str, _listed(row))) for row in rows).strip()
        case "lines" if field.key == "solution":
            steps = (step for text in _listed(given) for step in str(text).split("\n\n"))
            return "\n".join(" ".join(step.split()) for step in steps)
        case "lines":
            return "\n\n".join(map(str, _listed(given)))
    return _shown(given)


def edited(table: Json, field: Field, value: Any) -> Json:
    """An empty field takes its key away."""
    if value == value_of(field, table):
        return table
    match field.control:
        case "flag":
            return _with(table, field.key, None if value else False)
        case "ticks":
            return table | {field.key: [each for each in BOXES if each in value]}
        case "rows":
            return _with_rows(table, field, value["rows"], value["marked"])
        case "grid":
            lines = (
                re.split(r"[|\t]", it.strip("| ")) for it in str(value).split("\n") if it.strip()
            )
            header, *rows = [[cell.strip() for cell in line] for line in lines] or [[]]
            return _with(_with(table, "table.header", header), "table.rows", rows)
        case "lines" if field.key == "solution":
            return _with(table, field.key, [it.strip() for it in value.split("\n") if it.strip()])
        case "list":
            return _with(
                table,
                field.key,
                _typed_list(
                    str(value), field.key in NUMBERS["table"] and kind_of(table) == "table"
                ),
            )
    table = _with(table, field.key, _total(value) if field.key == "total" else str(value).strip())
    return _with_pictures_in_use(table) if field.key == "question" else table


def with_picture(table: Json, name: str, uri: str) -> Json:
    """At the end of the question, unless that shows one of this name already."""
    question, pictures = str(table.get("question", "")), _inside(table, "pictures.")
    wanted = [each for each in named_in(question) if each.rpartition("/")[2] == name]
    if not wanted:
        wanted = [re.sub(r"[^\w.-]+", "-", name)[:60]]
        description = name.rpartition(".")[0].replace("]", "")[:60]
        question = f"{question}\n\n![{description}]({wanted[0]})".strip()
    return table | {"question": question, "pictures": pictures | dict.fromkeys(wanted, uri)}


def _with_pictures_in_use(table: Json) -> Json:
    """One stays while its name does, so that a slip in its brackets does not lose it."""
    question = str(table.get("question", ""))
    kept = {name: it for name, it in _inside(table, "pictures.").items() if name in question}
    return _with(table, "pictures", kept)


def _with_rows(table: Json, field: Field, given: Iterable[list[Any]], marked: object) -> Json:
    rows = {at: [str(cell).strip() for cell in row] for at, row in enumerate(given)}
    rows = {at: row for at, row in rows.items() if any(row[field.key == "stories" :])}
    if field.key == "speech":
        return _with(table, field.key, list(rows.values()))
    before, made, mark = _inside(table, f"{field.key}."), dict[str, Any](), None
    for at, (name, *cells) in rows.items():
        while name in made:  # the exercise's reader will say that it is there twice
            name += " "
        made[name] = _story(before.get(name), cells) if field.key == "stories" else cells[0]
        mark = name if at == marked else mark
    table = _with(table, field.key, made)
    return _with(table, field.marks[0], mark) if field.marks else table


def _story(before: object, cells: list[str]) -> Json:
    story = before if isinstance(before, dict) else {}
    for key, cell in zip(STORY_KEYS, cells, strict=False):
        if cell != _shown(story.get(key)):
            story = _with(story, key, cell if key == "story" else _typed_list(cell))
    return story


def _rows(given: object, width: int) -> list[list[str]]:
    if not isinstance(given, dict):
        rows = [list(map(str, _listed(row))) for row in _listed(given)]
    else:
        rows = [
            [
                name.strip(),
                *(map(_shown, map(it.get, STORY_KEYS)) if isinstance(it, dict) else [_shown(it)]),
            ]
            for name, it in given.items()
        ]
    return [[*row, *[""] * width][:width] for row in rows]


def _with(table: Json, key: str, value: object) -> Json:
    outer, dot, inner = key.partition(".")
    if dot:
        value = _with(_inside(table, key), inner, value)
    if value in (None, "", [], {}):
        return {name: each for name, each in table.items() if name != outer}
    return table | {outer: value}


def _inside(table: Json, key: str) -> Json:
    """The table in which this key lies."""
    found = table.get(key.partition(".")[0]) if "." in key else table
    return found if isinstance(found, dict) else {}


def _listed(given: object) -> list[Any]:
    return given if isinstance(given, list) else [] if given is None else [given]


def _shown(given: object) -> str:
    """A number with no quotes is shown as it would be typed, since it may come back as text."""
    texts = (
        spoken().number(str(it)) if isinstance(it, Decimal) else str(it) for it in _listed(given)
    )
    return "; ".join(" ".join(each.split()) for each in texts)


def _typed_list(text: str, counts: bool = False) -> object:
    values = [_whole(each) if counts else each.strip() for each in text.split(";") if each.strip()]
    return values[0] if len(values) == 1 else values


def _total(text: object) -> int | str:
    """It must be whole, so 1.000 and 1,000 are a thousand in any language."""
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,\s]\d{3})+", str(text).strip())
    return _whole(re.sub(r"\D", "", grouped[0]) if grouped else text)


def _whole(text: object) -> int | str:
    text = str(text).strip()
    return int(text) if re.fullmatch(r"[0-9]{1,12}", text) else text
