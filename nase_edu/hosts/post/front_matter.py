"""What an essay says of itself at its top, in YAML between --- or in TOML between +++."""

import re
import tomllib
from calendar import month_name
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import yaml  # type: ignore[import-untyped]
from markupsafe import Markup

from nase_edu.figures.pieces import tag
from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, spoken

OPENING = re.compile(r"\s*?^(---|\+\+\+)[^\S\n]*\n", re.MULTILINE)
CLOSING = {"---": r"(?m)^(---|\.\.\.)[^\S\n]*$", "+++": r"(?m)^\+\+\+[^\S\n]*$"}
DAY = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?!\d)")
LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z\d]{2,8})*", re.IGNORECASE)
WIKI_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
MOVING_DATES = ("today", "now", "last-modified")  # Quarto's, which would change with each build


def our_language() -> str:
    """That of the figures and of the page around them, as HTML names it."""
    return "en-GB" if spoken() is ENGLISH else spoken().code


@dataclass(frozen=True)
class FrontMatter:
    title: str = ""
    authors: tuple[str, ...] = ()
    day: date | None = None
    dated: str = ""  # as a reader sees it
    language: str = field(default_factory=our_language)

    @property
    def byline(self) -> Markup:
        """With no words of ours, so that it suits any language."""
        names = Markup(", ").join(tag("bdi", name) for name in self.authors)
        when = tag("time", self.dated, datetime=self.day) if self.day else self.dated
        line = Markup(" · ").join(filter(None, [names, when]))
        return tag("p", line, class_="byline") if line else Markup()


def split_front_matter(
    essay: str, name: str, warn: Callable[[str], object]
) -> tuple[FrontMatter | None, str]:
    """Empty lines take its place in the text, so that the others keep their numbers."""
    if not (opening := OPENING.match(essay)):
        return None, essay
    fence, above = opening[1], opening[0].count("\n")
    if not (closing := re.compile(CLOSING[fence]).search(essay, opening.end())):
        raise BadInput(f"{name}, line {above}: the front matter is never closed. Add {fence}.")
    source = "\n" * above + essay[opening.end() : closing.start()].replace("\xa0", " ")
    given = (_yaml if fence == "---" else _toml)(source, name)
    if not isinstance(given, Mapping):
        raise BadInput(f"{name}, line {above + 1}: write front matter as in “title: My title”.")

    def place(key: str) -> str:
        found = re.search(f"(?im)^{key}\\b", source)
        line = source.count("\n", 0, found.start()) + 1 if found else above
        return f"{name}, line {line}"

    keys = _lower(given)
    keys = _lower(keys.get("params")) | keys  # where Hugo wants an author
    language = _language(keys, place, warn)
    day, dated = _date(keys, Path(name).name, place, warn)
    if keys.get("title") and not _words(keys["title"]):
        raise BadInput(f"{place('title')}: put this title in quotation marks.")
    front = FrontMatter(
        _words(keys.get("title")),
        tuple(_names(keys.get("author") or keys.get("authors"))),
        day,
        _written(day, language) if day else dated,
        language,
    )
    return front, "\n" * source.count("\n") + essay[closing.end() :]


def _yaml(source: str, name: str) -> object:
    try:
        # Every value stays text: a title may be 1984, and Norwegian is “no”.
        return yaml.load(source, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        raise BadInput(
            f"{name}, line {mark.line + 1 if mark else 1}: this front matter cannot be read. "
            "Write “key: value”, indent with spaces, and put a value that has a colon in "
            "straight quotation marks."
        ) from None


def _toml(source: str, name: str) -> object:
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{name}: the front matter cannot be read as TOML: {error}.") from None


def _lower(given: object) -> dict[str, object]:
    return {key.lower(): it for key, it in given.items()} if isinstance(given, Mapping) else {}


def _words(value: object) -> str:
    if value in (None, "~", "null") or isinstance(value, Mapping | list):
        return ""
    return " ".join(WIKI_LINK.sub(r"\1", str(value)).split())


def _names(author: object) -> list[str]:
    if isinstance(author, list):
        return [name for each in author for name in _names(each)]
    if keys := _lower(author):
        parts = " ".join(_words(keys.get(part)) for part in ("given", "family"))
        return _names(keys.get("name") or keys.get("literal") or parts)
    return [name] if (name := _words(author)) else []


def _language(
    keys: Mapping[str, object], place: Callable[[str], str], warn: Callable[[str], object]
) -> str:
    for key in ("lang", "language"):
        if LANGUAGE.fullmatch(code := _words(keys.get(key)).replace("_", "-")):
            return code
        if code:
            warn(f"{place(key)}: “{code}” is passed over. Give a language’s code, such as de.")
    return our_language()


def _date(
    keys: Mapping[str, object],
    file: str,
    place: Callable[[str], str],
    warn: Callable[[str], object],
) -> tuple[date | None, str]:
    """A date such as 01/02/2024 is shown as it is written, and never guessed at."""
    key = "date" if "date" in keys else "post_date"  # Substack's
    written = _words(keys.get(key))
    if written in MOVING_DATES:
        warn(f"{place(key)}: “{written}” is passed over. Give a date, such as 2030-01-31.")
        return None, ""
    if found := DAY.match(written or file):  # Jekyll has it in the file's name
        with suppress(ValueError):
            return date(*map(int, found.groups())), ""
        if written:
            raise BadInput(f"{place(key)}: there is no day {found[0]}. Write year-month-day.")
    return None, written


def _written(day: date, language: str) -> str:
    if language.lower() == "en-us":
        return f"{month_name[day.month]} {day.day}, {day.year}"
    if language.lower().partition("-")[0] == "en":
        return f"{day.day} {month_name[day.month]} {day.year}"
    return day.isoformat()
