"""A teacher's own questions, as they are kept at a device. Format `nase-questions/1`.

Each that is not in English has the key `language`, by which its numbers are read on any page.
"""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

import msgspec

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, check_size
from nase_edu.support.language import ENGLISH, by_language, english, spoken, tr
from nase_edu.support.storage import SavedFile, Storage
from nase_edu.teaching.courses import course_file
from nase_edu.teaching.courses.loose import read_loose
from nase_edu.teaching.courses.toml_files import SIZE_LIMIT, tables_in, toml_text
from nase_edu.teaching.exercises.keys import Fault, Keys
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.writing import course_text

FORMAT, TITLE = "nase-questions/1", english("My questions")
MOST_QUESTIONS = 200
_EXACTLY = msgspec.json.Encoder(decimal_format="number")  # so that 0.30 keeps its 0


class Read(NamedTuple):
    recipe: Recipe | None
    faults: list[Fault]


@dataclass(frozen=True)
class Draft:
    """One question, which may be unfinished."""

    keys: str  # those of an [[exercise]], as JSON
    original: str = ""  # its text in the file that it came from
    token: str = field(default_factory=lambda: secrets.token_hex(4))  # its id can be edited

    @property
    def table(self) -> Json:
        table: Json = json.loads(self.keys, parse_float=Decimal)
        return table

    @property
    def read(self) -> Read:
        return _read(self.keys)

    @property
    def language(self) -> str:
        return str(self.table.get("language", ENGLISH.code))

    def text_in(self, language: str) -> str:
        """For a file in this language. It names its own if that is another, or if it always did."""
        table = self.table | {"language": self.language}
        named = self.original and "language" in course_text.table_of(self.original)
        if self.language == language and not named:
            del table["language"]
        return course_text.rewritten(self.original, table)

    def with_table(self, table: Json) -> "Draft":
        return replace(self, keys=as_json(table))


def as_json(table: Json) -> str:
    return _EXACTLY.encode(table).decode()


@by_language
def _read(keys: str) -> Read:
    faults: list[str] = []
    recipe = read_loose(json.loads(keys, parse_float=Decimal), faults)
    return Read(recipe, [each for each in faults if isinstance(each, Fault)])


def _new_frame() -> course_text.Frame:
    id = f"course-{secrets.token_hex(4)}"
    return [f'format = "{course_file.FORMAT}"\ntitle = "{TITLE}"\nid = "{id}"\n']


@dataclass(frozen=True)
class Drafts:
    questions: tuple[Draft, ...] = ()
    title: str = field(default_factory=lambda: tr(TITLE))
    frame: course_text.Frame = field(default_factory=_new_frame)  # the rest of their file

    def __post_init__(self) -> None:
        if len(self.questions) > MOST_QUESTIONS:
            raise BadInput(tr("This page holds up to {most} questions.", most=MOST_QUESTIONS))

    def faults(self, draft: Draft) -> list[Fault]:
        earlier = self.questions[: self.questions.index(draft)]
        recipe, twice = draft.read.recipe, list[str]()
        if recipe and any(it.read.recipe and it.read.recipe.id == recipe.id for it in earlier):
            Keys({}, "", twice).fault("id", tr("is that of an earlier question too."))
        return [*draft.read.faults, *(each for each in twice if isinstance(each, Fault))]

    @property
    def finished(self) -> dict[str, Draft]:
        """Those that have no fault, by their exercises' ids."""
        found = {it.read.recipe.id: it for it in self.questions[::-1] if it.read.recipe}
        return dict(sorted(found.items(), key=lambda pair: self.questions.index(pair[1])))

    @property
    def recipes(self) -> dict[str, Recipe]:
        return {id: it.read.recipe for id, it in self.finished.items() if it.read.recipe}

    def with_questions(self, questions: Iterable[Draft]) -> "Drafts":
        return replace(self, questions=tuple(questions))

    def to_toml(self) -> bytes:
        top, *rest = self.frame
        given, keys = tables_in(top or "", ""), {"title": self.title or tr(TITLE)}
        language = _language_of(given)
        written = [each.language for each in self.questions]
        if written and not rest and given.keys() <= {"format", "title", "id"}:  # a new file
            language = spoken().code if spoken().code in written else written[0]
            keys |= {"language": language} if language != ENGLISH.code else {}
        frame = [course_text.with_keys(top or "", keys), *rest]
        return course_text.joined(frame, [it.text_in(language) for it in self.questions]).encode()

    def beside(self, opened: "Drafts") -> "Drafts":
        """The file that was opened, and after it any question of ours that it lacks."""
        theirs = [each.table for each in opened.questions]
        ids = [table.get("id") for table in theirs]
        ours = (each for each in self.questions if each.table not in theirs)
        kept = (copied(it.table) if it.table.get("id") in ids else it for it in ours)
        return opened.with_questions([*opened.questions, *kept])


def written_in(language: str, table: Json) -> Json:
    return (
        table if language == ENGLISH.code or "language" in table else table | {"language": language}
    )


def _language_of(top: Json) -> str:
    return str(top.get("language") or ENGLISH.code)


def copied(table: Json) -> Draft:
    """With an id of its own, which no other teacher's question will have."""
    stem = str(table.get("id", "question"))[:60]
    return Draft(as_json({"id": ""} | table | {"id": f"{stem}-{secrets.token_hex(3)}"}))


def drafts_in(content: bytes, name: str) -> Drafts:
    check_size(content, name, SIZE_LIMIT)
    text = toml_text(content, name).text
    top = tables_in(text, name)
    if top.get("format") != course_file.FORMAT:
        raise BadInput(
            tr(
                '{file}: not a course. It has no line format = "{format}".',
                file=name,
                format=course_file.FORMAT,
            )
        )
    frame, exercises = course_text.cut(text, name)
    tables = (written_in(_language_of(top), course_text.table_of(each)) for each in exercises)
    questions = map(Draft, map(as_json, tables), exercises)
    return Drafts(tuple(questions), str(top.get("title", tr(TITLE))), frame)


class KeptDrafts:
    """They belong to the device, as a teacher's classes do, whoever's name is on the page."""

    def __init__(self, device: Storage) -> None:
        self.file = SavedFile(
            device,
            "questions.json",
            english("set of questions", context="what is saved"),
            10 * MEGABYTE,
        )
        self._drafts = Drafts()

    def read(self) -> Drafts:
        self._drafts = self.file.fetch(_from_stored) or self._drafts
        return self._drafts

    def save(self, drafts: Drafts) -> None:
        if sum(len(each.keys) for each in drafts.questions) > SIZE_LIMIT - 100_000:
            raise BadInput(
                tr(
                    "With that, your questions would be over {most} MB. Remove a picture.",
                    most=SIZE_LIMIT // MEGABYTE,
                )
            )
        self._drafts = drafts
        self.file.save(
            {"format": FORMAT} | vars(drafts) | {"questions": list(map(vars, drafts.questions))}
        )


def _from_stored(data: Json) -> Drafts:
    if data["format"] != FORMAT:
        raise ValueError(data["format"])
    return msgspec.convert(data, Drafts)
