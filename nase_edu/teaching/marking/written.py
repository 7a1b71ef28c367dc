"""A number as an author writes it. It is read as a pupil's answer is, but may have any unit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from nase_edu.support.language import ENGLISH, Language, english, speaking, spoken
from nase_edu.teaching.marking.rounding import is_money, measured, with_percent_sign
from nase_edu.teaching.marking.spelling import in_digits
from nase_edu.teaching.marking.typed import Comma, Unclear, read
from nase_edu.teaching.marking.vocabulary import any_of, vocabulary
from nase_edu.teaching.marking.words import understood

MEASURE = re.compile(r"([£$€]?)([-−]?[\d.,/]*\d)([^\d{}]*)")  # "£0.45", "-3 °C"
SYMBOLIC = re.compile(r"π|\d ?(pi|[xyzn])\b|^\d+th\b")
NOT_ONE = r"[<>≤≥≠±]|\bor\b(?! (about )?0)"
# 3.142 is a decimal. But nobody pads one to 1.250, and a price in euros has two places.
DOT_FOR_THOUSANDS = re.compile(r"(?i)\.\d\d0(?!\d)|€|(?<![a-z])(euros?|eur|kr|zł|kč|chf)\b|r\$")


@dataclass(frozen=True, order=True)
class Written:
    """A number, and how its author wrote it."""

    value: Fraction
    text: str
    language: Language = field(default=ENGLISH, compare=False)

    @property
    def unit(self) -> str:
        """Such as "£{}". The words of "3 thousand" are a part of the number, and no unit."""
        with speaking(self.language):
            found, whole = MEASURE.fullmatch(self.text), read(self.text, "decimal")
            if not found or whole.share or read(found[2], "decimal").value != whole.value:
                return "{}"
        return f"{found[1]}{{}}{found[3]}"

    @property
    def percentage(self) -> bool:
        return "%" in self.in_digits(self.text)

    @property
    def fraction(self) -> bool:
        return bool(re.search(r"\d ?([/:]|in|out of) ?\d", self.in_digits(self.text)))

    @property
    def endless(self) -> bool:
        """It is a computer's digits of a root or a logarithm, which no pupil could type."""
        return bool(re.search(r"\.\d{12}", self.in_digits(self.text)))

    def in_digits(self, words: str) -> str:
        """Its own text, or other words of its author's."""
        with speaking(self.language):
            return in_digits(words)


def read_written(text: str, language: Language, *, quoted: bool, chance: bool) -> Written:
    """A number that was not `quoted` has no thousands marked: TOML's 1.000 is 1."""
    if SYMBOLIC.search(text):
        raise Unclear(english("Give a plain number, or make it a choice."))
    comma: Comma = "as written" if quoted else "decimal"
    if quoted and language is ENGLISH:  # its author may only have forgotten to name another
        doubtful = not chance and "," not in text and DOT_FOR_THOUSANDS.search(text)
        comma = "thousands" if doubtful else "ask"
    with speaking(language):
        reading = read(text, comma)
        if re.search(rf"{NOT_ONE}|\b{any_of(vocabulary().changing)}\b", reading.beside):
            raise Unclear(english("Write just the number, and its unit if it has one."))
        if chance and not reading.share and not understood(reading.beside, text, ""):
            raise Unclear(english('Write a chance as "30%", "2/7" or 0.3.'))
        value = _as_meant(reading.value)
        return Written(value, text if value == reading.value else measured(value), language)


def _as_meant(number: Fraction) -> Fraction:
    """Python's 1.1 * 3 is 3.3000000000000003, and its 1 / 3 is not quite a third."""
    simple = number.limit_denominator(10**5)
    return simple if abs(simple - number) <= abs(number) / 10**14 else number


def in_unit_of(number: Written, measure: str) -> bool:
    """It has no unit, or that of `measure`: "1 min" goes with "5 minutes", but "5p" not with £."""
    ours, theirs = (
        re.findall(r"[^\W\d]+|[£$€°]", number.in_digits(it)) for it in (number.unit, measure)
    )

    def same(one: str, other: str) -> bool:
        short, long = sorted((one, other), key=len)
        return short == long or (len(long) > 3 and long.startswith(short))

    return not ours or any(same(one, other) for one in ours for other in theirs)


def written_alike(numbers: Sequence[Written]) -> tuple[str, ...]:
    """The answer and its mistakes in the answer's form, so that no option stands out.

    There are none if they would have to be rounded. Each is marked in the reader's language, so
    only there does it stay just as it was written.
    """
    answer = numbers[0]
    if any(each.endless for each in numbers):
        return ()
    forms = {re.sub(r"[-−]?[\d.,]*\d", "0", each.text) for each in numbers}
    if len(forms) == 1 and answer.language.code == spoken().code:
        return tuple(re.sub(r"^-", "−", each.text) for each in numbers)
    values = [each.value * (100 if answer.percentage else 1) for each in numbers]
    texts = [measured(value, money=is_money(answer.unit)) for value in values]
    if answer.fraction or any("/" in text for text in texts):
        texts = [str(value).replace("-", "−") for value in values]
    if answer.percentage:
        texts = [] if any("/" in text for text in texts) else list(map(with_percent_sign, texts))
    return tuple(map(answer.unit.format, texts))
