"""Inference from what was not chosen, for any stories and options. The game is one case of it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from nase_edu.support.errors import BadInput

if TYPE_CHECKING:
    import polars as pl

Story = Hashable
Option = Hashable
Number = Fraction | float
Weights = dict[Any, Number]

MOST_POWER = 100


class Chooser:
    """Each story has a hat of tickets for the options, and one ticket is drawn.

    An option left out of a hat has no tickets. Whole numbers and fractions give exact fractions.

    >>> monty = Chooser({
    ...     "car at 1": {"opens 2": 1, "opens 3": 1},
    ...     "car at 2": {"opens 3": 1},
    ...     "car at 3": {"opens 2": 1},
    ... })
    >>> monty.read("opens 3").belief["car at 2"]
    Fraction(2, 3)
    """

    def __init__(self, tickets: Mapping[Any, Mapping[Any, Any]]) -> None:
        if not (isinstance(tickets, Mapping) and tickets):
            example = '{"cat": {"miaow": 3, "silence": 1}, "dog": {"silence": 1}}'
            raise BadInput(f"A Chooser needs a hat of tickets for each story, such as {example}.")
        hats = {story: _weights(hat, f"The hat of {story!r}") for story, hat in tickets.items()}
        self.stories = tuple(hats)
        self.options = tuple(dict.fromkeys(option for hat in hats.values() for option in hat))
        none: Weights = dict.fromkeys(self.options, Fraction(0))
        self.tickets = MappingProxyType({story: none | hat for story, hat in hats.items()})

    def __repr__(self) -> str:
        hats = (f"    {story!r}: {_shown(hat)},\n" for story, hat in self.tickets.items())
        return f"Chooser({{\n{''.join(hats)}}})"

    def read(
        self,
        chosen: Option,
        prior: Iterable[Any] | None = None,
        offered: Iterable[Option] | None = None,
    ) -> "Reading":
        """What to believe once `chosen` was drawn from the options `offered`, by default all.

        `prior` gives each story a weight, in a dict or in a list in the stories' order. It is even
        by default, and a story left out has none.
        """
        on_offer = self._on_offer(chosen, offered)
        held, likelihood = {}, {}
        for story, hat in self.tickets.items():
            held[story] = hat[chosen]
            total = sum(hat.get(option, 0) for option in on_offer)
            likelihood[story] = hat[chosen] / total if total else hat[chosen]
        before = self._prior(prior)
        if not any(before[story] * likelihood[story] for story in before):
            raise BadInput(f"No story that is still possible would choose {chosen!r}.")
        return Reading(chosen, before, likelihood, _bayes(before, likelihood), _bayes(before, held))

    def deeper(self, power: float | Fraction = 1) -> "Chooser":
        """The chooser who expects to be taken at this one's face value.

        A story's tickets for an option are the face-value belief in that story after that option,
        to this `power`. Repeated, these are the speakers of the rational speech act model.
        """
        exponent = check_power(power)
        heard = {
            option: _scaled({story: hat[option] for story, hat in self.tickets.items()})
            for option in self.options
        }

        def hat(story: Story) -> Weights:
            beliefs = {option: heard[option][story] for option in self.options}
            best = max(beliefs.values(), default=0)  # dividing by it keeps a high power in range
            return _scaled({o: b and (b / best) ** exponent for o, b in beliefs.items()})

        return Chooser({story: hat(story) for story in self.stories})

    def _on_offer(self, chosen: Option, offered: Iterable[Option] | None) -> Iterable[Option]:
        if chosen not in self.options:
            raise BadInput(f"No story has a ticket for {chosen!r}. {_among(self.options)}")
        if offered is None:
            return self.options
        if isinstance(offered, str) or not isinstance(offered, Iterable):
            raise BadInput(f"`offered` is a list of options, not {offered!r}.")
        if chosen not in (on_offer := list(offered)):
            raise BadInput(f"{chosen!r} was chosen, so it must be among the options offered.")
        return dict.fromkeys(on_offer)

    def _prior(self, prior: Iterable[Any] | None) -> Weights:
        prior = [1] * len(self.stories) if prior is None else prior
        if isinstance(prior, Iterable) and not isinstance(prior, Mapping):
            if len(listed := list(prior)) != len(self.stories):
                raise BadInput(
                    f"The prior needs a weight for each of the {len(self.stories)} stories."
                )
            prior = dict(zip(self.stories, listed, strict=True))
        given = _weights(prior, "The prior")
        for story, weight in given.items():
            if weight and story not in self.tickets:
                raise BadInput(f"The story {story!r} has no hat here. {_among(self.stories)}")
        if not any(given.values()):
            raise BadInput("The prior must give some story a weight above 0.")
        return _scaled({story: given.get(story, Fraction(0)) for story in self.stories})


@dataclass(frozen=True, repr=False)
class Reading:
    """What one choice says. All but `chosen` give a number for each story."""

    chosen: Option
    prior: Weights
    likelihood: Weights  # the chosen option's share of the tickets on offer
    belief: Weights
    face_value: Weights  # the belief of one who ignores what else could have been chosen

    def __repr__(self) -> str:
        return f"<Reading: after {self.chosen!r}, the belief is {_shown(self.belief)}>"

    @property
    def table(self) -> "pl.DataFrame":
        """The Bayes table: story, prior, likelihood, product, belief. Its numbers are floats."""
        import polars as pl  # slow to import, and a lesson does without

        product = {story: self.prior[story] * self.likelihood[story] for story in self.prior}
        columns = {"prior": self.prior, "likelihood": self.likelihood}
        columns |= {"product": product, "belief": self.belief}
        numbers = {name: list(map(float, column.values())) for name, column in columns.items()}
        plain = all(type(story) is int for story in self.prior)
        return pl.DataFrame({"story": [s if plain else str(s) for s in self.prior]} | numbers)

    def then(
        self, chooser: Chooser, chosen: Option, offered: Iterable[Option] | None = None
    ) -> "Reading":
        """Read a further choice, starting from this belief."""
        return chooser.read(chosen, self.belief, offered)


def check_power(power: Any) -> Number:
    number = _number(power, "The power")
    if number > MOST_POWER:
        raise BadInput(f"The power must be a number from 0 to {MOST_POWER}, not {power!r}.")
    return Fraction(number) if number == int(number) else number


def _bayes(prior: Weights, likelihood: Weights) -> Weights:
    return _scaled({story: prior[story] * likelihood[story] for story in prior})


def _scaled(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()} if total else weights


def _weights(given: Any, what: str) -> Weights:
    if not isinstance(given, Mapping):
        raise BadInput(f"{what} must be a dict from names to numbers, not {given!r}.")
    return {name: _number(weight, f"{what}: {name!r}") for name, weight in given.items()}


def _number(given: Any, what: str) -> Number:
    number: Any = given.item() if getattr(given, "shape", None) == () else given  # NumPy's own
    exact = isinstance(number, int | Fraction)
    if (exact or (isinstance(number, float | Decimal) and isfinite(number))) and number >= 0:
        return number if isinstance(number, float) else Fraction(number)
    raise BadInput(f"{what} must be a number from 0, not {given!r}.")


def _shown(weights: Mapping[Any, Number]) -> str:
    def number(weight: Number) -> str:
        return str(weight) if len(str(weight)) <= 9 else f"{float(weight):.4g}"

    return f"{{{', '.join(f'{name!r}: {number(weight)}' for name, weight in weights.items())}}}"


def _among(names: Iterable[Hashable]) -> str:
    return f"Choose from: {', '.join(map(repr, names))}."
