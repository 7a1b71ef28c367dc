"""The one number in an answer as people type it. Text is matched, and never evaluated.

Nothing here knows the right answer, so a question back gives nothing away.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from nase_edu.support.language import ENGLISH, by_language, english, spoken, tr
from nase_edu.teaching.marking.spelling import in_digits, rewritten
from nase_edu.teaching.marking.vocabulary import NUMBER, vocabulary

LENGTH_LIMIT = 120
HUNDREDTH, TENTH = Fraction(1, 100), Fraction(1, 10)

# What to make of 1,000, or of 1.000 in a language that writes a thousand so.
Comma = Literal["decimal", "thousands", "ask", "as written"]


class Unclear(ValueError):
    """We cannot tell what was meant. The message is a question for the learner."""

    def __init__(self, question: str, /, **gaps: object) -> None:
        super().__init__(question)
        self._gaps = gaps

    def __str__(self) -> str:
        """Only now translated, since a number may be read in one language and shown in another."""
        return tr(self.args[0], "", **self._gaps)


@dataclass(frozen=True)
class TypedNumber:
    value: Fraction
    step: Fraction | None = None  # the worth of the last digit; None for an exact fraction
    whole: Fraction | None = None  # the 7 of "2 in 7", the 100 of "29%"
    share: bool = False  # "2 in 7" and "29%" are shares; "5/2" may be any number
    beside: str = ""  # all that was typed, with 0 for each number

    def off(self, value: Fraction | float) -> Fraction:
        return abs(self.value - Fraction(value))

    def rounds(self, value: Fraction | float) -> bool:
        """It is the value to its last digit, or the value cut short after two places or more."""
        step, error = self.step or Fraction(), self.off(value)
        cut_short = step <= HUNDREDTH and error < step and abs(self.value) < abs(Fraction(value))
        return error <= step / 2 or cut_short


_AS_ZERO = r" 0 \g<things> "
_SUM = (
    r"(?! *[*×/^])(?=.*[-+*×/^√a-z])(?:[-+*×/^√()0 ]|x(?= *[0(])|log|ln|sqrt|of|times|plus)+[0)] *"
)


@by_language  # a course's file has the same few numbers again and again
def read(typed: str, comma: Comma = "ask") -> TypedNumber:
    """The number, or the more exact of two that agree. The caller judges what is `beside` it."""
    if len(typed) > LENGTH_LIMIT:
        raise Unclear(english("That is rather long. Could you give just the number?"))
    *earlier, last = re.split(r"=(?=.*\d)", rewritten(in_digits(typed), vocabulary().asides))
    phrase = _a_phrase()
    # Working is passed over, if it is followed by what it comes to.
    sides = [side for side in earlier if not re.fullmatch(_SUM, phrase.sub(_AS_ZERO, side))]
    text = "=".join([*sides, last])
    if odds := re.search(r"(?<![\d./])(\d+) ?(?::|to) ?(\d+)(?![./]?\d| ?%)", text):
        a, b = int(odds[1]), int(odds[2])
        asked = english("Do you mean {a}/{b}, or odds of {a} to {b}, which is {a}/{all}?")
        raise Unclear(asked, a=a, b=b, all=a + b)
    numbers = {_as_typed(found): _phrase(found, comma) for found in phrase.finditer(text)}
    if not numbers:
        raise Unclear(english("I could not find a number there. Could you type it in digits?"))
    beside = phrase.sub(_AS_ZERO, text)
    signs = re.search(r"[-+*×/^%√]|! *[=0]|0 +plus +0", beside)
    if signs or re.search(r"(?<![\d.,/])[3-9]!|\d[ai]\b", text):
        raise Unclear(english("That looks like working. What does it come to, as one number?"))
    said, exact = min(numbers.items(), key=lambda each: each[1].step or 0)
    coarsest = HUNDREDTH if "or" in beside.split() else TENTH  # “1/3 or 0.3” may be two answers
    for words, other in numbers.items():
        coarse = other.step and other.step > coarsest and other.value != exact.value
        if coarse or not other.rounds(exact.value):
            asked = english("“{one}” and “{other}” differ. Which one do you mean?")
            raise Unclear(asked, one=words, other=said)
    return replace(exact, beside=beside)


@by_language
def _a_phrase() -> re.Pattern[str]:
    return re.compile(
        rf"(?P<sign>(?<![\w%])[-+])?(?P<number>{NUMBER})"
        r"(?: (?:and )?(?P<top>\d) ?/ ?(?P<bottom>[1-9]\d?)\b)?(?:(?P<percent> ?%)|(?: ?/ ?|"
        rf"(?P<things>(?: [{vocabulary().letters}]+){{0,2}}?) (?P<word>in|out of|of|per)"
        rf"(?: every| the| those| these)? )(?=0*[.,]?0*[1-9])(?P<whole>{NUMBER}))?"
    )


def _as_typed(found: re.Match[str]) -> str:
    """In another language than English, with signs in place of the words that `in_digits` has."""
    if spoken() is ENGLISH:
        return found[0]
    signs = re.sub(r" [^\d%/]+ ", "/", found[0].replace(" and ", " ")).replace(" %", "%")
    return spoken().number(signs)


def _phrase(found: re.Match[str], comma: Comma) -> TypedNumber:
    if found[0] == "50/50":
        raise Unclear(english("Do you mean an even chance, 1/2, or a sure thing, 1?"))
    comma = "decimal" if found["percent"] else "thousands" if found["whole"] else comma
    value, step = _decimal(found["number"], comma)
    if found["top"]:
        value, step = value + Fraction(int(found["top"]), int(found["bottom"])), None
    value = -value if found["sign"] == "-" else value
    if not (found["percent"] or found["whole"]):
        return TypedNumber(value, step)
    whole, _ = _decimal(found["whole"] or "100", "thousands")
    rounded = whole in (100, 1000, 10_000) or (whole == 10 and step != 1)  # as a percentage is
    share = bool(found["percent"] or found["word"])
    return TypedNumber(value / whole, step / whole if step and rounded else None, whole, share)


def _decimal(text: str, comma: Comma) -> tuple[Fraction, Fraction | None]:
    grouped = comma != "decimal" and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text)
    if grouped and comma == ("ask" if "," in text else "thousands"):
        joined, point = re.sub("[.,]", "", text), f"{float(text.replace(',', '.')):g}"
        point += "0" * (point == text)  # or the same would be asked again
        asked = english("Do you mean {one} or {other}? Type the one you mean.")
        raise Unclear(asked, one=joined, other=spoken().number(point))
    text = re.sub("[ ',]" if grouped or text.count(",") > 1 else "[ ']", "", text).replace(",", ".")
    digits, _, power = text.partition("e")
    places = len(digits.partition(".")[2])
    return Fraction(text), Fraction(10) ** (int(power or 0) - places)
