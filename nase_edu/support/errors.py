"""The one error that the user, not a programmer, must mend."""

from collections.abc import Collection
from numbers import Real
from typing import Any


class BadInput(ValueError):
    """A file, name or number that we cannot use. The message names the place and the cause.

    >>> import nase_edu
    >>> try:
    ...     nase_edu.simulate(sharpness=0)
    ... except BadInput as error:
    ...     print(error)
    Sharpness must be a number from 1 to 100, not 0.
    """


def check_choice(what: str, name: object, allowed: Collection[str]) -> None:
    if not isinstance(name, str) or name not in allowed:
        raise BadInput(f"There is no {what} called {name!r}. Choose from: {', '.join(allowed)}.")


def whole_number(what: str, number: Any, least: int, most: int) -> int:
    real = isinstance(number, Real) and not isinstance(number, bool)
    if not (real and least <= number <= most and number == int(number)):
        raise BadInput(f"{what} must be a whole number from {least:,} to {most:,}, not {number!r}.")
    return int(number)
