"""Reading JSON that a person may have edited. A mistake is named with its key and its place."""

import json
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import english, tr

WANTED = {
    str: english("text in quotes", context="in JSON"),
    int: english("a whole number from 0", context="in JSON"),
    float: english("a number", context="in JSON"),
    bool: english("true or false", context="in JSON"),
    list: english("a list, as in […]", context="in JSON"),
    dict: "{…}",
}


def read_json(text: str, name: str, what: str, keys: Container[str] | None = None) -> Any:
    """The JSON in a file that should be `what`, in the reader's language.

    No key may come twice with different values. If only some `keys` matter, the others may.
    """

    def once(pairs: list[tuple[str, Any]]) -> Json:
        data: Json = {}
        for key, value in pairs:
            differs = data.setdefault(key, value) is not value and data[key] != value
            if differs and (keys is None or _spelt(key) in keys):
                raise _twice(key)
        return data

    try:
        return json.loads(text, object_pairs_hook=once)
    except json.JSONDecodeError as error:
        place = tr(
            "{name}, line {line}, column {column}", name=name, line=error.lineno, column=error.colno
        )
        raise BadInput(
            tr(
                "{place}: damaged, or not {what} ({cause}).",
                place=place,
                what=what,
                cause=error.msg,
            )
        ) from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except (RecursionError, ValueError):
        raise BadInput(tr("{name}: not {what}.", name=name, what=what)) from None


class Fields:
    """One JSON object, read key by key, however its keys are capitalised."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadInput(tr("Expected {…}, not {given}.", given=json.dumps(data)[:40]))
        self.unknown: Json = dict(data)  # whatever has not been taken
        self._spellings: dict[str, list[str]] = {}
        for key in data:
            self._spellings.setdefault(_spelt(key), []).append(key)

    def __contains__(self, key: str) -> bool:
        return key in self._spellings

    def __iter__(self) -> Iterator[str]:
        """The keys that have not been taken, as we spell them."""
        return iter(self._spellings)

    def take(self, key: str, kind: type | None = None) -> Any:
        if key not in self:
            raise BadInput(tr('"{key}" is missing.', key=key))
        value, *others = map(self.unknown.pop, self._spellings.pop(key))
        if any(other != value for other in others):
            raise _twice(key)
        return checked(value, kind, f'"{key}"') if kind else value

    def take_or(self, key: str, usual: Any) -> Any:
        """A value of the same kind as the usual one."""
        return self.take(key, type(usual)) if key in self else usual


def checked(value: Any, kind: type, what: str) -> Any:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    fits = type(value) is kind or (kind is float and type(value) is int)
    if not fits or (kind is int and value < 0):
        wanted, given = tr(WANTED[kind], context="in JSON"), json.dumps(value)[:40]
        raise BadInput(
            tr("{what} must be {wanted}, not {given}.", what=what, wanted=wanted, given=given)
        )
    return value


@contextmanager
def at(place: str, *others: type[Exception]) -> Iterator[None]:
    """Puts the place before the message of any bad input, and of these other errors."""
    errors: tuple[type[Exception], ...] = (BadInput, *others)
    try:
        yield
    except errors as error:
        raise BadInput(f"{place}: {error}") from None


def _spelt(key: str) -> str:
    return fold(key).replace("-", "_")  # as in --assume-sharpness


def _twice(key: str) -> BadInput:
    return BadInput(tr('"{key}" is given twice in one place, with different values.', key=key[:40]))
