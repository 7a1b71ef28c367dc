"""Inspectors: rules that give each rolled symbol a chance of being placed, given the target.

Each rule is written once, on arrays with any leading batch axes. A live turn is a batch of one
and a simulation a batch of thousands. With a `Fraction` for sharpness, the results are exact.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nase_edu.deck import TOP_FIT
from nase_edu.errors import BadInput, check_choice
from nase_edu.rules import ROW

Array = NDArray[Any]

RULES = ("tickets", "thoughtful", "code")
SHARPNESS, LEAST_SHARPNESS, MOST_SHARPNESS = 4, 1, 100


@dataclass(frozen=True)
class Inspector:
    """A rule for choosing the clue, and how strongly it favours a good fit."""

    rule: str = "tickets"
    sharpness: float | Fraction = SHARPNESS

    def __post_init__(self) -> None:
        check_choice("Inspector", self.rule, RULES)
        sharpness: Any = self.sharpness
        number = isinstance(sharpness, Real) and not isinstance(sharpness, bool)
        if not (number and LEAST_SHARPNESS <= sharpness <= MOST_SHARPNESS):
            allowed = f"a number from {LEAST_SHARPNESS} to {MOST_SHARPNESS}"
            raise BadInput(f"Sharpness must be {allowed}, not {sharpness!r}.")

    def __str__(self) -> str:
        at = "" if self.rule == "code" else f" at sharpness {float(self.sharpness):g}"
        return f"the {self.rule} Inspector{at}"

    def but(self, rule: str | None = None, sharpness: float | None = None) -> "Inspector":
        """This Inspector, with whatever is given in place of its own."""
        return Inspector(
            self.rule if rule is None else rule, self.sharpness if sharpness is None else sharpness
        )

    def tickets(self, fits: Array, alphabet: Array, on_table: Array) -> Array:
        """Each symbol's raffle tickets if each card were the target: [..., symbol, card].

        `fits` is [..., symbol, card]; `alphabet` [..., symbol] sorts as the symbols' names do;
        `on_table` [..., card] is true for the cards still face up.
        """
        if self.rule == "code":
            place = (alphabet[..., :, None] > alphabet[..., None, :]).sum(axis=-1)
            return np.asarray((place[..., None] == np.arange(ROW)) * self.power(np.array(0)))
        return self.power(fits if self.rule == "tickets" else lead(fits, on_table))

    def chances(self, fits: Array, alphabet: Array, on_table: Array) -> Array:
        """Each symbol's chance of being placed if each card were the target."""
        tickets = self.tickets(fits, alphabet, on_table)
        chances: Array = tickets / tickets.sum(axis=-2, keepdims=True)
        return chances

    def power(self, exponents: Array) -> Array:
        """sharpness ^ exponent, looked up: there are only nine."""
        base = self.sharpness if isinstance(self.sharpness, Fraction) else float(self.sharpness)
        powers = np.array([base**exponent for exponent in range(-TOP_FIT, TOP_FIT + 1)])
        return np.asarray(powers[exponents + TOP_FIT])


def lead(fits: Array, on_table: Array) -> Array:
    """Each fit, less the same symbol's best fit to another card on the table."""
    showing = [fits[..., card] * on_table[..., card, None] for card in range(fits.shape[-1])]
    leads = fits.copy(order="K")  # a batch keeps its layout in memory, and so its speed
    for card in range(len(showing)):
        leads[..., card] -= reduce(np.maximum, showing[:card] + showing[card + 1 :])
    return leads


def keep_freed_memory() -> None:
    """Once glibc has freed one big block, it keeps smaller ones. That halves a batch's time."""
    np.empty(2**21)
