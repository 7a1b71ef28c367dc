"""When a typed number counts as a value, and how values are written."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import floor

from nase_edu.support.language import spoken, tr, tr_n
from nase_edu.teaching.marking.typed import HUNDREDTH, TENTH, TypedNumber

Number = Fraction | float  # a float only where the value has logarithms in it

NOISE = 1e-12  # a calculator's last digits


def stands_for(reading: TypedNumber, value: Number) -> bool:
    """The value itself, or a sensible rounding of it."""
    error, size, step, whole = reading.off(value), abs(Fraction(value)), reading.step, reading.whole
    if error < NOISE or (isinstance(value, float) and error <= HUNDREDTH):  # logarithms get rounded
        return True
    if reading.share and whole and whole > 10 and reading.value == 1 / whole and step is None:
        return abs(1 - whole * value) < value / 2  # 1 in 13, for 1 in 13.4
    if step is None or (value < 1 and reading.value in (0, 1)):  # nearly sure is not sure
        return False
    two_digits = abs(reading.value) >= 10 * step
    return reading.rounds(value) and (two_digits or (step <= HUNDREDTH and error <= size / 20))


def roughly(reading: TypedNumber, value: Number) -> bool:
    """Perhaps the value, but with too few digits to tell: 0.3 or 30% for 2/7, 1 in 5 for 9/44."""
    step, percentage = reading.step, round(reading.value, 2)
    if "about" in reading.beside and reading.off(value) <= abs(Fraction(value)) / 10:
        return True
    if step is None:
        as_percentage = reading.whole and (reading.share or percentage == reading.value)
        return bool(as_percentage) and stands_for(TypedNumber(percentage, HUNDREDTH), value)
    if reading.whole == 100 and step == HUNDREDTH and 0 < reading.value < 1:
        step = TENTH if reading.value % TENTH == 0 else step
    return reading.off(value) <= step / 2 and (step < 1 or not -1 <= value <= 1)


def apart(first: Number, second: Number) -> bool:
    """No usual way of rounding one could be taken for the other."""
    if abs(Fraction(first - second)) > TENTH + HUNDREDTH:  # no rounding reaches that far
        return True
    for one, other in [(first, second), (second, first)]:
        exact = TypedNumber(Fraction(one))
        readings = [exact]
        for step in (TENTH, HUNDREDTH, HUNDREDTH / 10):
            below = floor(exact.value / step) * step
            readings += [TypedNumber(below, step), TypedNumber(below + step, step)]
        for reading in readings:
            if stands_for(reading, one) and stands_for(reading, other):
                return False
            if reading.off(one) < NOISE and roughly(reading, other):
                return False
    return True


def fixed(value: Number, places: int) -> str:
    """Rounded as at school, with halves going up."""
    units = floor(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    whole, part = divmod(units, 10**places)
    fraction = f"{spoken().decimal}{part:0{places}}" if places else ""
    return f"{'−' if value < 0 and units else ''}{whole}{fraction}"


def decimal(value: Number, places: int = 2) -> str:
    """With no needless zeros."""
    return fixed(value, places).rstrip("0").rstrip(spoken().decimal)


def measured(value: Number, money: bool = False) -> str:
    """A decimal if that is exact, or the value has no fraction. Money has its pence."""
    if isinstance(value, Fraction) and (value * 10**9).denominator > 1:
        return str(value)
    pence = money and value % 1 and not (value * 100) % 1
    return fixed(value, 2) if pence else decimal(value, 9)


def is_money(unit: str) -> bool:
    return bool(re.search(r"[£$€]|\b(Euro|EUR)\b", unit))


def about(value: Number) -> str:
    """A number, with “about” if it had to be rounded."""
    exact = isinstance(value, Fraction) and (value * 1000).denominator == 1
    return decimal(value, 3) if exact else tr("about {number}", number=fixed(value, 2))


def with_percent_sign(number: str) -> str:
    return spoken().percent.format(number)


def percent(chance: Fraction) -> str:
    """With “about” if it had to be rounded, and never 0% or 100% unless it is."""
    if (chance * 1000).denominator == 1:
        return with_percent_sign(decimal(chance * 100))
    places = 0
    while min(chance, 1 - chance) * 100 * 10**places < 10:
        places += 1
    return tr("about {number}", number=with_percent_sign(fixed(chance * 100, places)))


def both_ways(chance: Fraction) -> str:
    return tr("{fraction}, or {percentage}", fraction=chance, percentage=percent(chance))


def share(part: Fraction | int, whole: Fraction | int) -> str:
    """A fraction as counted, then cancelled: 16/56 = 2/7, or about 29%."""
    chance = Fraction(part, whole)
    counted = "" if str(chance) == f"{part}/{whole}" else f"{part}/{whole} = "
    return counted + both_ways(chance)


def bits(value: Number) -> str:
    return tr_n("{number} bit", "{number} bits", float(value), number=about(value))


def added(numbers: Iterable[Fraction | int]) -> str:
    """A sum, written out with its total."""
    terms = list(numbers)
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"
