"""The reader's language. English is written in place, and `tr` looks each sentence up."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from hashlib import blake2b
from inspect import cleandoc
from numbers import Number
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from markupsafe import Markup, escape

Given = ParamSpec("Given")
Made = TypeVar("Made")

GAP = re.compile(r"\{(\w+)(?::([^{}]*))?\}")  # {n}, {n:,} or {card:the}
MOST_CASES = 20
COUNTED = 200  # a larger number takes the plural form of 100 plus its last two digits
# How English schools write events and their chances. A language may have its own for each.
NOTATION = {"given": "P({event}|{given})", "not": "{event}′"}
NOTATION |= {"and": "∩", "or": "∪", "times": "×", "divided": "÷"}


class Message(NamedTuple):
    """What a catalogue has one translation for."""

    text: str
    context: str = ""  # sets it apart from the same English with another meaning
    plural: str = ""


@lru_cache(maxsize=4096)
def key_of(message: Message) -> str:
    """Short, so that pupils need not download each English sentence a second time."""
    whole = f"{message.context}\4{message.text}".encode(errors="replace")
    return b64encode(blake2b(whole, digest_size=6).digest()).decode()


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """What `language.toml` and the catalogue say. The defaults are those of English."""

    code: str = "en"
    name: str = "English"
    decimal: str = "."
    thousands: str = ","
    percent: str = "{}%"
    notation: Mapping[str, str] = field(default_factory=dict)  # where it differs from NOTATION
    # For each kind of noun, how each of its forms is made. A teacher's own names are "bare".
    nouns: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    plurals: Sequence[int] = field(default=(1, 0, *[1] * (COUNTED - 2)), repr=False)
    texts: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)  # by `key_of`
    folder: Path | None = field(default=None, repr=False)

    def translations(self, message: Message) -> Sequence[str]:
        """One for each plural form. There are none where English is to be used."""
        return self.texts.get(key_of(message), ()) if self.texts else ()

    def plural_form(self, number: float) -> int:
        if number % 1:
            return max(self.plurals)
        whole = abs(int(number))
        return self.plurals[whole if whole < COUNTED else 100 + whole % 100]

    def number(self, written: str) -> str:
        """One number as Python writes it, such as "1,250.5" or "37.5%", as this language does."""
        digits = written.translate({ord("."): self.decimal, ord(","): self.thousands})
        return self.percent.format(digits[:-1]) if digits.endswith("%") else digits


@dataclass(frozen=True)
class Noun:
    """A name with its forms. A gap asks for one, as in {card:the}, or {card:The} for a capital."""

    stems: tuple[str, ...]  # the name, and then its other cases if they differ
    forms: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.stems[0]

    def __format__(self, form: str) -> str:
        patterns = {**spoken().nouns.get("bare", {}), **self.forms}
        pattern = patterns.get(form.lower(), "{0}")
        words = pattern.format(*self.stems, *[self.stems[0]] * MOST_CASES)
        # A teacher's own name keeps its spelling, since “pH” is not “PH”.
        own_name_first = not self.forms and pattern.startswith("{")
        return words[:1].upper() + words[1:] if form[:1].isupper() and not own_name_first else words


ENGLISH = Language()
_CHOSEN: ContextVar[Language | None] = ContextVar("language", default=None)
_usual = ENGLISH


def spoken() -> Language:
    return _CHOSEN.get() or _usual


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _CHOSEN.set(language)
    try:
        yield
    finally:
        _CHOSEN.reset(token)


def speak_by_default(language: Language) -> None:
    """For a notebook, whose cells run inside no `speaking` of ours."""
    global _usual
    _usual = language


def by_language(make: Callable[Given, Made]) -> Callable[Given, Made]:
    """In place of `functools.cache`, for whatever holds words."""

    @lru_cache(maxsize=512)
    def remembered(language: Language, /, *given: Given.args, **named: Given.kwargs) -> Made:
        return make(*given, **named)

    @wraps(make)
    def in_this_language(*given: Given.args, **named: Given.kwargs) -> Made:
        return remembered(spoken(), *given, **named)  # type: ignore[arg-type]

    return in_this_language


def tr(text: str, /, context: str = "", **gaps: object) -> str:
    """A whole sentence in the reader's language, with its named gaps filled.

    A number in a gap is written as the language writes it. If a gap holds HTML, so does the result.

    >>> tr("That makes {shoes:,} shoes.", shoes=1250)
    'That makes 1,250 shoes.'
    """
    text = unindented(text)
    return filled((spoken().translations(Message(text, context)) or [text])[0], **gaps)


def tr_n(one: str, many: str, n: float, /, context: str = "", **gaps: object) -> str:
    """As `tr`, for a sentence whose words depend on a number. That fills the gap {n}.

    >>> [tr_n("{n} ticket", "{n} tickets", n) for n in (1, 2)]
    ['1 ticket', '2 tickets']
    """
    language, message = spoken(), Message(unindented(one), context, unindented(many))
    forms = language.translations(message)
    text = forms[language.plural_form(n)] if forms else message.text if n == 1 else message.plural
    return filled(text, **{"n": n} | gaps)


def english(text: str, /, context: str = "") -> str:
    """Puts a constant into the catalogue. It stays English until it is given to `tr`."""
    return text


def unindented(text: str) -> str:
    return cleandoc(text) if "\n" in text else text


def filled(text: str, /, **gaps: object) -> str:
    """Braces that name none of the gaps stay as they are, since mathematics has many."""
    if not gaps:
        return text
    html = any(isinstance(each, Markup) for each in gaps.values())

    def fill(gap: re.Match[str]) -> str:
        if gap[1] not in gaps:
            return gap[0]
        words = _written(gaps[gap[1]], gap[2] or "")
        return escape(words) if html else words

    return Markup(GAP.sub(fill, escape(text))) if html else GAP.sub(fill, text)


def is_form(spec: str) -> bool:
    """It names a form of a noun, and not a way of writing a number."""
    return len(spec) > 1 and spec.isalpha()


def _written(value: object, spec: str) -> str:
    if isinstance(value, Markup):
        return value
    if is_form(spec):
        return format(value if isinstance(value, Noun) else Noun((str(value),)), spec)
    words = format(value, spec) if spec else str(value)
    return spoken().number(words) if isinstance(value, Number) else words
