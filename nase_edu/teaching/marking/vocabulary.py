"""The words that a language has for answers. English's `answers.toml` says what each key means."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE, decode, read_bytes, shipped
from nase_edu.support.language import Language, filled, spoken

FILE = "answers.toml"
NUMBER = (
    r"(?:[1-9]\d{0,2}(?:(?:[ ']\d{3})+|(?:,\d{3}){2,})(?![\d.,]?\d)"
    r"|\d+(?:[.,]\d+)?|(?<![a-z])[.,]\d+)(?:e[+-]?\d\d?\b)?"
)

Rules = dict[str, str]  # each pattern, and what takes its place


@dataclass(frozen=True)
class Vocabulary:
    letters: str
    articles: str
    ending: str
    before_a_unit: str
    recurring: str
    looks_back: str
    fillers: str
    links: str
    changing: str
    may_change: str
    wholes: str
    spelt: list[str]
    numbers: dict[int, str]
    parts: dict[int, str]
    signs: Rules
    sayings: Rules
    fractions: Rules
    asides: Rules
    events: dict[str, str]


def vocabulary() -> Vocabulary:
    return vocabulary_of(spoken())


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    """Until a language has words of its own, it has the English ones."""
    path = shipped("data") / "languages" / "en" / FILE
    try:
        given = _keys_in(path)
        if language.folder and (language.folder / FILE).is_file():
            given |= _checked(_keys_in(path := language.folder / FILE), like=given)
        for key in ("numbers", "parts"):
            given[key] = {int(value): each for value, each in given[key].items()}
        words = _with_lists_filled(Vocabulary(**given))
        _try_patterns(words)
    except (IndexError, ValueError) as error:
        raise BadInput(f"{path}: {error}.") from None
    except re.error as error:
        raise BadInput(f"{path}: “{error.pattern!s:.60}” is no pattern: {error.msg}.") from None
    return words


def any_of(words: str) -> str:
    """A pattern for one of a list, the longest first. An empty list matches nothing."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True)) or '(?!)'})"


def _keys_in(path: Path) -> dict[str, Any]:
    return tomllib.loads(decode(read_bytes(path, MEGABYTE), str(path)).text)


def _checked(given: dict[str, Any], like: dict[str, Any]) -> dict[str, Any]:
    for key, value in given.items():
        if key not in like:
            raise ValueError(f"“{key[:40]}” is not a key here")
        alike = type(value) is type(like[key])
        texts = value.values() if isinstance(value, dict) else value
        if not (alike and all(isinstance(each, str) for each in texts)):
            raise ValueError(f"“{key}” must have the form that it has in the English file")
    return given


def _with_lists_filled(words: Vocabulary) -> Vocabulary:
    def among(table: dict[int, str], values: range) -> str:
        return any_of(" ".join(each for value, each in table.items() if value in values))

    lists = {
        "WORD": among(words.numbers, range(100)),
        "UNIT": among(words.numbers, range(1, 10)),
        "TEN": among(words.numbers, range(20, 100, 10)),
        "PART": any_of(" ".join(words.parts.values())),
        "SMALL_PART": among(words.parts, range(10)),
        "NUMBER": NUMBER,
    }

    def ready(rules: Rules) -> Rules:
        return {filled(pattern, **lists): replacement for pattern, replacement in rules.items()}

    return replace(
        words,
        spelt=[filled(each, **lists) for each in words.spelt],
        signs=ready(words.signs),
        sayings=ready(words.sayings),
        fractions=ready(words.fractions),
        asides=ready(words.asides),
    )


def _try_patterns(words: Vocabulary) -> None:
    """So that a translator hears of a fault, and not a pupil."""
    lists = (words.changing, words.may_change, words.wholes, words.articles, *words.events.values())
    alone = (f"[{words.letters}]", words.ending, words.before_a_unit, words.recurring)
    for pattern in (*words.spelt, *map(any_of, lists), *alone, words.looks_back):
        re.compile(pattern)
    for rules in (words.signs, words.sayings, words.fractions, words.asides):
        for pattern, replacement in rules.items():
            re.sub(pattern, replacement, "")
