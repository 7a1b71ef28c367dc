"""The controls of an explorer. The page sends the number of a stop, never a value."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from nase_edu.support import Json
from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput
from nase_edu.support.words import numeral


@dataclass(frozen=True)
class Control:
    kind: str
    label: str
    stops: tuple[Any, ...]
    names: tuple[str, ...]
    start: int = 0
    read: Callable[[bytes, str], Any] | None = None  # for an upload

    def value(self, stop: int) -> Any:
        return stop if self.kind == "button" else self.stops[stop % len(self.stops)]

    def to_dict(self) -> Json:
        ids = [stop if isinstance(stop, str) else None for stop in self.stops]  # for a click
        return {"kind": self.kind, "label": self.label, "names": self.names, "ids": ids}


def _plain(value: object) -> str:
    return numeral(round(value, 10)) if isinstance(value, float) else str(value)


@checked
def slider(
    label: str, stops: Iterable[Any], start: Any = None, name: Callable[[Any], str] = _plain
) -> Control:
    """A slider over the values in `stops`; `name` writes a value for the reader."""
    if not isinstance(stops, Iterable):
        raise BadInput(
            f"Give a slider its values as a list, as in slider({label!r}, range(1, 11))."
        )
    values = tuple(stops)
    return Control("slider", label, values, tuple(map(name, values)), _place(label, values, start))


@checked
def choice(
    label: str,
    options: Iterable[Any] | Mapping[str, Any],
    start: Any = None,
    name: Callable[[Any], str] = _plain,
) -> Control:
    """One of a few values. `name`, or a mapping, gives each the name that the reader sees."""
    named = options if isinstance(options, Mapping) else {name(each): each for each in options}
    values = tuple(named.values())
    return Control("choice", label, values, tuple(named), _place(label, values, start))


@checked
def switch(label: str, start: bool = False) -> Control:
    """On or off."""
    return Control("switch", label, (False, True), (), int(start))


def button(label: str) -> Control:
    """Its value is how often it has been pressed."""
    return Control("button", label, (), ())


@checked
def upload(label: str, read: Callable[[bytes, str], Any], *endings: str) -> Control:
    """Its value is None, then `read(content, name)` of the last file that could be read."""
    return Control("upload", label, (None,), endings, read=read)


def _place(label: str, values: tuple[Any, ...], start: Any) -> int:
    if not values or (start is not None and start not in values):
        raise BadInput(f"“{label}” cannot start at {start!r}: its values are {list(values)}.")
    return 0 if start is None else values.index(start)
