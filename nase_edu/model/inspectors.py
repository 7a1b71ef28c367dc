"""Inspectors: rules that give each rolled symbol a chance of being placed, given the target.

Each rule is written once, on arrays with any leading batch axes. A live turn is a batch of one
and a simulation a batch of thousands. With a `Fraction` for sharpness, the results are exact.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from numbers import Real
from typing import Any, Union

import numpy as np
from numpy.typing import NDArray

from nase_edu.deck import TOP_FIT
from nase_edu.model.chooser import check_power
from nase_edu.model.own import OwnRule, name_of
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.language import tr
from nase_edu.support.words import numeral

Array = NDArray[Any]
Rule = Union[str, Callable[..., Any], OwnRule, "Inspector"]  # what `inspector=` and `assume=` take

RULES = ("tickets", "thoughtful", "code")
SHARPNESS, LEAST_SHARPNESS, MOST_SHARPNESS = 4, 1, 100
MOST_DEPTH = 20


@dataclass(frozen=True)
class Inspector:
    """A rule for choosing the clue, and how strongly it favours a good fit.

    The rule is one of `RULES`, or a function `(roll, target, table)` that returns five weights.

    >>> print(Inspector("tickets", 2).deeper())
    the tickets Inspector at sharpness 2, made deeper once
    """

    rule: Any = "tickets"  # a name or an OwnRule, which a bare function becomes
    sharpness: float | Fraction = SHARPNESS
    powers: tuple[float | Fraction, ...] = ()  # one for each time that it was made deeper

    def __post_init__(self) -> None:
        rule = self.rule
        if callable(rule):
            object.__setattr__(self, "rule", OwnRule(name_of(rule), rule))
        elif not isinstance(rule, OwnRule):
            check_choice("Inspector", rule, RULES)
        sharpness: Any = self.sharpness
        number = isinstance(sharpness, Real) and not isinstance(sharpness, bool)
        if not (number and LEAST_SHARPNESS <= sharpness <= MOST_SHARPNESS):
            raise BadInput(
                tr(
                    "Sharpness must be a number from {least} to {most}, not {given}.",
                    least=LEAST_SHARPNESS,
                    most=MOST_SHARPNESS,
                    given=sharpness if type(sharpness) is float else repr(sharpness),
                )
            )

    def __str__(self) -> str:
        """For a reader. A sentence that holds it must need no other form of it."""
        sharpness, depth = float(self.sharpness), len(self.powers)
        if self.rule == "tickets":
            who = tr("the tickets Inspector at sharpness {n:g}", n=sharpness)
        elif self.rule == "thoughtful":
            who = tr("the thoughtful Inspector at sharpness {n:g}", n=sharpness)
        elif self.rule == "code":
            who = tr("the code Inspector")
        else:
            who = tr("the {rule} Inspector", rule=self.rule)
        if depth == 1:
            who = tr("{inspector}, made deeper once", inspector=who)
        elif depth == 2:
            who = tr("{inspector}, made deeper twice", inspector=who)
        elif depth:
            who = tr("{inspector}, made deeper {n} times", inspector=who, n=depth)
        if set(self.powers) <= {1}:
            return who
        powers = ", ".join(numeral(float(power), "g") for power in self.powers)
        return tr("{inspector} (power {powers})", inspector=who, powers=powers)

    @property
    def name(self) -> str:
        """As a record has it: "tickets", "tickets deeper(1)" or "my_function()"."""
        powers = (str(float(power)).removesuffix(".0") for power in self.powers)
        return f"{self.rule}{''.join(f' deeper({power})' for power in powers)}"

    @classmethod
    def named(cls, name: str) -> "Inspector":
        """The built-in Inspector with this `name`."""
        rule, *powers = re.split(r" deeper\((\d+(?:\.\d+)?(?:e-\d+)?)\)", name)
        check_choice("Inspector", name if any(powers[1::2]) else rule, RULES)
        return reduce(cls.deeper, map(float, powers[::2]), cls(rule))

    @property
    def plain(self) -> bool:
        """One of `RULES`, as it comes."""
        return self.rule in RULES and not self.powers

    def but(self, rule: Rule | None = None, sharpness: float | None = None) -> "Inspector":
        """This Inspector, with whatever is given in place of its own."""
        other = self if rule is None else rule
        if not isinstance(other, Inspector):
            other = Inspector(other, self.sharpness)
        return other if sharpness is None else replace(other, sharpness=sharpness)

    def deeper(self, power: float | Fraction = 1) -> "Inspector":
        """The Inspector who expects to be taken at this one's face value: see `Chooser.deeper`."""
        if len(self.powers) == MOST_DEPTH:
            raise BadInput(f"An Inspector can be made deeper at most {MOST_DEPTH} times.")
        return replace(self, powers=(*self.powers, check_power(power)))

    def tickets(self, fits: Array, alphabet: Array, on_table: Array) -> Array:
        """Each symbol's raffle tickets if each card were the target: [..., symbol, card].

        `fits` is [..., symbol, card]; `alphabet` [..., symbol] sorts as the symbols' names do;
        `on_table` [..., card] is true for the cards still face up.
        """
        if isinstance(self.rule, OwnRule):
            raise BadInput(f"{self.rule} needs names, not fits: use Position.tickets.")
        fits, alphabet, on_table = map(np.asarray, (fits, alphabet, on_table))
        if self.rule == "code":
            place = (alphabet[..., :, None] > alphabet[..., None, :]).sum(axis=-1)
            numbers = np.arange(fits.shape[-1])
            tickets = np.asarray((place[..., None] == numbers) * self.power(np.array(0)))
        else:
            tickets = self.power(fits if self.rule == "tickets" else lead(fits, on_table))
        return self.deepened(tickets, on_table)

    def deepened(self, tickets: Array, on_table: Array) -> Array:
        """`Chooser.deeper` on arrays, once for each of our powers. Cards that are gone are no
        rivals, and keep an even hat."""
        for power in self.powers:
            showing = on_table[..., None, :]
            tickets = tickets * showing
            rivals = tickets.sum(axis=-1, keepdims=True)
            heard = tickets / (rivals + (rivals == 0)) + ~showing
            heard = heard / heard.max(axis=-2, keepdims=True)  # keeps a high power in range
            tickets = heard ** (power if heard.dtype == object else float(power)) * (heard > 0)
            tickets = shares(tickets)
        return tickets

    def chances(self, fits: Array, alphabet: Array, on_table: Array) -> Array:
        """Each symbol's chance of being placed if each card were the target."""
        return shares(self.tickets(fits, alphabet, on_table))

    def power(self, exponents: Array) -> Array:
        """sharpness ^ exponent, looked up: there are only nine."""
        base = self.sharpness if isinstance(self.sharpness, Fraction) else float(self.sharpness)
        powers = np.array([base**exponent for exponent in range(-TOP_FIT, TOP_FIT + 1)])
        return np.asarray(powers[np.add(exponents, TOP_FIT)])


def rule_label(rule: str) -> str:
    """One of `RULES` in a menu or on an axis. A user's own name stays as it is."""
    labels = {
        "tickets": tr("tickets", context="an Inspector"),
        "thoughtful": tr("thoughtful", context="an Inspector"),
        "code": tr("code", context="an Inspector"),
    }
    return labels.get(rule, rule)


def shares(tickets: Array) -> Array:
    """Each symbol's share of its hat: [..., symbol, card]."""
    return np.asarray(tickets / tickets.sum(axis=-2, keepdims=True))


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
