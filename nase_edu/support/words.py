"""Numbers and lists, as a reader sees them."""

from collections.abc import Sequence
from functools import reduce

from nase_edu.support.arguments import checked
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, spoken, tr


def numeral(number: float, spec: str = "") -> str:
    """As `format` writes it, but with the signs of the reader's language."""
    try:
        return spoken().number(format(number, spec))
    except (TypeError, ValueError):
        raise BadInput(
            f"numeral takes a number and a format such as '.1f': not {number!r}, {spec!r}."
        ) from None


@checked
def percent(chance: float) -> str:
    """Rounded, but never to 0% or 100% while there is any doubt."""
    if 0 < chance < 0.005:
        return spoken().number("<1%")
    return spoken().number(">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}")


@checked
def signed(number: float, digits: int = 2) -> str:
    """With its sign, such as “+0.25” or “−1.00”, and never “−0.00”."""
    return numeral(number, f"+z.{digits}f").replace("-", "−")


def count(tickets: float) -> str:
    """A number of tickets, which need not be whole."""
    return numeral(tickets, ",.0f" if tickets >= 100 else ".3g")


def plural(number: int, thing: str) -> str:
    """For the command line, which is in English. Anything else uses `tr_n`."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def listed(names: Sequence[object]) -> str:
    first, last = ", ".join(map(str, names[:-1])), str(names[-1])
    return tr("{first} and {last}", first=first, last=last) if first else last


def either(names: Sequence[str]) -> str:
    return reduce(lambda first, last: tr("{first} or {last}", first=first, last=last), names)


def quoted(words: object) -> str:
    return tr("“{words}”", words=words)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def translation_note() -> str:
    """Who made the translation, in its own words. In English there is nothing to say."""
    original = english("This is the English original.", context="say who made this translation")
    note = tr(original, context="say who made this translation")
    return "" if note == original else note
