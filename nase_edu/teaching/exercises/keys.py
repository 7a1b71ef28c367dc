"""Reading an author's table key by key, and noting each mistake with its place."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from numbers import Number
from typing import Any

from nase_edu.support.errors import BadInput
from nase_edu.support.language import ENGLISH, Language, english, tr
from nase_edu.teaching.exercises.blocks import tidied
from nase_edu.teaching.marking.typed import Unclear
from nase_edu.teaching.marking.written import Written, read_written

TEXT_LIMIT, LIST_LIMIT = 5000, 200
# Outside single quotes or a raw string, \frac, \text and \neq begin with a control code.
LOST_BACKSLASH = re.compile(r"[\a\b\f\v\x1b\r]|\$[^$\t\n]*(\t[a-z]|\n(eq?|u|otin|abla)\b)[^$]*\$")
ID, JOINERS = re.compile(r"\w[\w-]*"), "\u200c\u200d"
MISSING = english("is missing.")


class Fault(str):
    """A whole sentence with its place. A form shows only the `cause`, beside the field `key`."""

    key = cause = ""
    missing = False


class Keys:
    """A key that is wrong is noted in `faults` and read as missing, so that all get listed."""

    def __init__(
        self,
        table: Mapping[Any, Any],
        place: str,
        faults: list[str],
        path: str = "",
        language: Language = ENGLISH,
    ) -> None:
        self.language = language  # in which the table is written
        self._table, self._place, self._path, self.faults = table, place, path, faults
        self._known: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def fault(self, key: str, cause: str) -> None:
        fault = Fault(f"{self._place}: “{self._path}{key}” {cause}")
        fault.key, fault.cause = f"{self._path}{key}", cause
        fault.missing = cause == tr(MISSING)
        self.faults.append(fault)

    def unknown(self, key: str, given: str, known: Iterable[str]) -> None:
        cause = tr("has “{given}”. Choose from: {known}.", given=given[:40], known=", ".join(known))
        self.fault(key, cause)

    def take(self, key: str, needed: bool = False) -> Any:
        self._known.add(key)
        if needed and key not in self._table:
            self.fault(key, tr(MISSING))
        return self._table.get(key)

    def text(self, key: str, needed: bool = False) -> str:
        given = self.take(key, needed)
        return "" if given is None else self.as_text(key, given, needed)

    def question(self) -> str:
        """Unlike other text, it may have tables and lists, which keep their lines."""
        return self.text("question", True) and self._spaced(tidied(str(self.take("question"))))

    def as_text(self, key: str, given: object, needed: bool = True) -> str:
        """Paragraphs with single spaces, and a blank line between them."""
        if not isinstance(given, str | Number) or isinstance(given, bool):
            self.fault(key, tr("must be text in quotes."))
        elif len(text := self._as_typed(given).replace("\r\n", "\n")) > TEXT_LIMIT:
            self.fault(key, tr("is longer than the limit of {most:,} characters.", most=TEXT_LIMIT))
        elif LOST_BACKSLASH.search(text):
            self.fault(key, tr("has lost a backslash. Put mathematics in 'single quotes'."))
        elif needed and not text.strip():
            self.fault(key, tr("is empty."))
        else:
            parts = re.split(r"\n\s*\n", text.strip())
            return self._spaced("\n\n".join(" ".join(part.split()) for part in parts))
        return ""

    def _as_typed(self, given: object) -> str:
        """A number with no quotes has a point, whatever its author's language has."""
        return given if isinstance(given, str) else self.language.number(str(given))

    def _spaced(self, text: str) -> str:
        """A number stays on one line with its % or €, in a language that has a space there."""
        if "\xa0" in self.language.percent:
            return re.sub(r"(?<=[\d}]) (?=[%€])", "\xa0", text)
        return text.replace("\xa0", " ")

    def id(self, key: str, needed: bool = False) -> str:
        text = self.text(key, needed)
        # Many scripts write their vowels as marks, or need joiners, and \w takes in neither.
        letters = "".join(
            each for each in text if unicodedata.category(each)[0] != "M" and each not in JOINERS
        )
        if text and (len(text) > 80 or not ID.fullmatch(letters)):
            self.fault(key, tr("must be up to 80 letters, digits and hyphens, such as “late-bus”."))
            return ""
        return text

    def flag(self, key: str, usual: bool) -> bool:
        if not isinstance(given := self.take(key), bool | None):
            self.fault(key, tr("must be true or false, with no quotes."))
        return given if isinstance(given, bool) else usual

    def values(self, key: str, needed: bool = False) -> list[Any]:
        """One value stands for a list of one."""
        given = self.take(key, needed)
        if not isinstance(given, list | tuple):
            return [] if given is None else [given]
        if len(given) > LIST_LIMIT:
            self.fault(key, tr("has more than the limit of {most} values.", most=LIST_LIMIT))
            return []
        if needed and not given:
            self.fault(key, tr("is empty."))
        return list(given)

    def texts(self, key: str) -> list[str]:
        return list(filter(None, (self.as_text(key, each) for each in self.values(key))))

    def as_number(self, key: str, given: object, chance: bool = True) -> Written | None:
        if not isinstance(given, str | Number) or isinstance(given, bool):
            self.fault(key, tr('must be a number, such as "30%", "2/7" or 0.3.'))
            return None
        text = self._spaced(" ".join(self._as_typed(given).split()))
        try:
            return read_written(text, self.language, quoted=isinstance(given, str), chance=chance)
        except Unclear as cause:
            fault = tr("has “{text}”, which is not one clear number.", text=str(given)[:40])
            self.fault(key, f"{fault} {cause}")
            return None

    def table(self, key: str, needed: bool = False) -> dict[Any, Any]:
        given = self.take(key, needed)
        if isinstance(given, Mapping) and len(given) > LIST_LIMIT:
            self.fault(key, tr("has more than the limit of {most} entries.", most=LIST_LIMIT))
            return {}
        if isinstance(given, Mapping):
            if needed and not given:
                self.fault(key, tr("is empty."))
            return dict(given)
        if given is not None:
            self.fault(
                key, tr('must be a table, with a line for each entry: {key}."NAME" = ….', key=key)
            )
        return {}

    def inner(self, path: str, given: object) -> "Keys":
        if not isinstance(given, Mapping):
            self.fault(path, tr("must be a table, such as {example}.", example="{ key = value }"))
            return Keys({}, self._place, [])
        return Keys(given, self._place, self.faults, f"{self._path}{path}.", self.language)

    def finish(self) -> None:
        """Note the keys that nobody asked for."""
        for key in self._table:
            if key not in self._known:
                near = get_close_matches(str(key).lower(), self._known, 1)
                perhaps = tr("Did you mean “{name}”?", name=near[0]) if near else ""
                self.fault(key, f"{tr('is not a key here.')} {perhaps}".strip())


def refuse(faults: list[str]) -> None:
    if faults:
        raise BadInput("\n".join(faults))
