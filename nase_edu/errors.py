"""The one error that the user, not a programmer, must mend."""

from collections.abc import Collection


class BadInput(ValueError):
    """A file, name or number that we cannot use. The message names the place and the cause."""


def check_choice(what: str, name: object, allowed: Collection[str]) -> None:
    if not isinstance(name, str) or name not in allowed:
        raise BadInput(f"There is no {what} called {name!r}. Choose from: {', '.join(allowed)}.")
