"""The one number in an answer as people type it. Text is matched, and never evaluated.

Nothing here knows the right answer, so a question back gives nothing away.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from nase_edu.support.language import by_language, tr
from nase_edu.teaching.marking.spelling import in_digits, rewritten

LENGTH_LIMIT = 120
HUNDREDTH, TENTH = Fraction(1, 100), Fraction(1, 10)

Comma = Literal["decimal", "thousands", "ask"]  # what to make of 1,000


class Unclear(ValueError):
    """We cannot tell what was meant. The message is a question for the learner."""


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


_NUMBER = (
    r"(?:[1-9]\d{0,2}(?:(?:[ ']\d{3})+|(?:,\d{3}){2,})(?![\d.,]?\d)"
    r"|\d+(?:[.,]\d+)?|(?<![a-z])[.,]\d+)(?:e[+-]?\d\d?\b)?"
)
_PHRASE = re.compile(
    rf"(?P<sign>(?<![\w%])[-+])?(?P<number>{_NUMBER})"
    r"(?: (?:and )?(?P<top>\d) ?/ ?(?P<bottom>[1-9]\d?)\b)?(?:(?P<percent> ?%)|(?: ?/ ?|"
    r"(?P<things>(?: [a-z]+){0,2}?) (?P<word>in|out of|of|per)(?: every| the| those| these)? )"
    rf"(?=0*[.,]?0*[1-9])(?P<whole>{_NUMBER}))?"
)
# Whole phrases that we know, though their words or digits would not pass alone.
_ASIDES = {
    r"(?:to )?(?<![\d.,/])\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig\w*\.? fig\w*)\b\.?": "",
    r"(?:to )?(?:the )?nearest (?:1 ?%|%|whole(?: number| %)?)|\brounded(?: up| down)?\b": "",
    r"\b(?:not|don'?t) (?:very |too |really |quite |100% )?(?:sure|certain|know)\b": "",
    r"\bp(?= ?\()|^[a-z](?= =)|\b(?:door|card) \d\b|\byes(?: or | )no(?= q)": " ",
    r"^[x×] ?([\d.,]+)$": r"\1 times",
    r"(?<=\d) ?(?:x\b|×|times)(?: more| as| higher| greater| bigger)?(?!.*\d)": " times",
    r"\b(?:los[et]s?|loss(?: of)?|bad luck(?: of)?):? (about )?-?(?=[\d.,]*\d)": r"\1-",
    rf"-?({_NUMBER}(?:/\d+)?) (?:bits? |points? )?(?:of )?(?:lost|loss|bad luck)\b": r"-\1",
    r"\b(chance|probability|score|gain|total|average) of(?= (?:about )?-?[\d.])": r"\1",
}
_AS_ZERO = r" 0 \g<things> "
_SUM = (
    r"(?! *[*×/^])(?=.*[-+*×/^√a-z])(?:[-+*×/^√()0 ]|x(?= *[0(])|log|ln|sqrt|of|times|plus)+[0)] *"
)


@by_language  # a course's file has the same few numbers again and again
def read(typed: str, comma: Comma = "ask") -> TypedNumber:
    """The number, or the more exact of two that agree. The caller judges what is `beside` it."""
    if len(typed) > LENGTH_LIMIT:
        raise Unclear(tr("That is rather long. Could you give just the number?"))
    *earlier, last = re.split(r"=(?=.*\d)", rewritten(in_digits(typed), _ASIDES))
    # Working is passed over, if it is followed by what it comes to.
    sides = [side for side in earlier if not re.fullmatch(_SUM, _PHRASE.sub(_AS_ZERO, side))]
    text = "=".join([*sides, last])
    if odds := re.search(r"(?<![\d./])(\d+) ?(?::|to) ?(\d+)(?![./]?\d| ?%)", text):
        a, b = int(odds[1]), int(odds[2])
        raise Unclear(f"Do you mean {a}/{b}, or odds of {a} to {b}, which is {a}/{a + b}?")
    numbers = {found[0]: _phrase(found, comma) for found in _PHRASE.finditer(text)}
    if not numbers:
        raise Unclear(tr("I could not find a number there. Could you type it in digits?"))
    beside = _PHRASE.sub(_AS_ZERO, text)
    if re.search(r"[-+*×/^%√]|! *[=0]", beside) or re.search(r"(?<![\d.,/])[3-9]!|\d[ai]\b", text):
        raise Unclear(tr("That looks like working. What does it come to, as one number?"))
    said, exact = min(numbers.items(), key=lambda each: each[1].step or 0)
    coarsest = HUNDREDTH if "or" in beside.split() else TENTH  # “1/3 or 0.3” may be two answers
    for words, other in numbers.items():
        coarse = other.step and other.step > coarsest and other.value != exact.value
        if coarse or not other.rounds(exact.value):
            raise Unclear(f"“{words}” and “{said}” differ. Which one do you mean?")
    return replace(exact, beside=beside)


def _phrase(found: re.Match[str], comma: Comma) -> TypedNumber:
    if found[0] == "50/50":
        raise Unclear(tr("Do you mean an even chance, 1/2, or a sure thing, 1?"))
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
        raise Unclear(f"Do you mean {joined} or {point}? Type the one you mean.")
    text = re.sub("[ ',]" if grouped or text.count(",") > 1 else "[ ']", "", text).replace(",", ".")
    digits, _, power = text.partition("e")
    places = len(digits.partition(".")[2])
    return Fraction(text), Fraction(10) ** (int(power or 0) - places)
