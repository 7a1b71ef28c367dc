"""The one number in an answer as people type it. Text is matched, and never evaluated.

Nothing here knows the right answer, so a question back gives nothing away.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from nase_edu.teaching.spelling import in_digits, rewritten

LENGTH_LIMIT = 120

Comma = Literal["decimal", "thousands", "ask"]  # what to make of 1,000


class Unclear(ValueError):
    """We cannot tell what was meant. The message is a question for the learner."""


class _Working(Unclear):
    def __init__(self) -> None:
        super().__init__("That looks like working. What does it come to, as one number?")


@dataclass(frozen=True)
class TypedNumber:
    value: Fraction
    step: Fraction | None = None  # the worth of the last digit; None for an exact fraction
    whole: Fraction | None = None  # the 7 of "2 in 7", the 100 of "29%"
    share: bool = False  # "2 in 7" and "29%" are shares; "5/2" may be any number
    slack: Fraction = Fraction(0)  # what the form leaves open: "1 in 13", "0.16 recurring"
    rough: bool = False  # said with "about"

    def off(self, value: Fraction | float) -> Fraction:
        return abs(self.value - Fraction(value))


_ABOUT = r"\b(?:about|around|roughly|approx\w*|nearly|almost)\b|~|ish\b"
_NUMBER = (
    r"(?:[1-9]\d{0,2}(?:(?:[ ']\d{3})+|(?:,\d{3}){2,})(?![\d.,]?\d)"
    r"|\d+(?:[.,]\d+)?|(?<![a-z])[.,]\d+)(?:e[+-]?\d\d?\b)?"
)
_PHRASE = re.compile(
    rf"(?P<sign>(?<![\w%])[-+])?(?P<number>{_NUMBER})"
    r"(?: (?:and )?(?P<top>\d) ?/ ?(?P<bottom>\d\d?)\b)?(?P<recurring> recurring)?"
    r"(?:(?P<percent> ?%)|"
    r"(?: ?/ ?|(?: [a-z]+){0,2}? (?P<word>in|out of|of|per)(?: every| the| those| these)? )"
    rf"(?P<whole>{_NUMBER}))?"
)
# Words that come with an answer, and hold a digit or a word that would seem to change it.
_ASIDES = {
    r"(?:to )?(?<![\d.,/])\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig\w*\.? fig\w*)\b\.?": "",
    r"(?:to )?(?:the )?nearest (?:1 ?%|%|whole(?: number| %)?)|\brounded (?:up|down)\b": "",
    r"(?:\bnot|n'?t) (?:very |too |really |quite |100% )?(?:sure|certain|know)\b": "",
    r"\bp ?\([^()]*\)|\b(?:door|card) \d\b|\byes(?: or |[-/ ])no\b": "",
    r"(?<=[a-z])/(?=[a-z])": " ",  # m/s
    r"\bor (?:so|thereabouts|something(?: like that)?)\W*$": "about",
    r"(?<=\d) ?(?:x|×|times) (?:more|as|higher|greater|bigger)\b|(?<=\d) ?×$": " times",
    rf"\b(?:los[et]s?|loss(?: of)?|bad luck(?: of)?):? (?:(?:{_ABOUT}) )?-?(?=[\d.,]*\d)": "-",
    rf"-?({_NUMBER}(?:/\d+)?) (?:bits? |points? )?(?:of )?(?:lost|loss|bad luck)\b": r"-\1",
}
_REASON = r"\b(?:because|since|cos|coz|cuz|as (?:there|it|the))\b"
_SECOND_THOUGHTS = r"\b(?:or|maybe|perhaps|possibly|unless|otherwise|but|though|actually|wait)\b"
# Any other word may stand beside the number. These would make it another number, or many.
_CHANGES_IT = (
    r"[<>≤≥≠±]|!=|n't\b|\b(?:not?|never|nor|neither|cannot|(?:is|ca|wo|do|does|ai)nt|wrong|except"
    r"|anything|than|less|more|fewer|least|most|max|min|(?:high|low|great|bigg|small)er|over|under"
    r"|above|below|between|up|down|fell|rose|(?:de|in)crease\w*|against"
    r"|[mb]illion\w*|dozen)\b|\d ?k\b|-[\d.,]+ .*\b(?:doubt|uncertainty|entropy)"
)
_EQUALS = r"=|≈|→|\b(?:so|is|equals|gives|makes)\b"
_FUNCTION = r"[*×/^%√π]|\b(?:squared|cubed|root|sqrt|log|ln|power)"
_OPERATOR = r"[-+*×/^]|\b(?:x|times|of|and|by|plus|add|from|to)\b"


def read(typed: str, comma: Comma = "ask") -> TypedNumber:
    """The number in a learner's answer. If it is given twice, the more exact of the two."""
    if len(typed) > LENGTH_LIMIT:
        raise Unclear("That is rather long. Could you give just the number?")
    text = in_digits(re.sub("[-=]+>", "=", typed))
    if not text:
        raise Unclear("What is your answer? Type a number first.")
    text, *reasons = re.split(_REASON, rewritten(text, _ASIDES))
    if re.search(_CHANGES_IT, text) or re.search(_SECOND_THOUGHTS, "".join(reasons)):
        raise Unclear("Which one number is your answer? Type just that.")
    choices = re.split(r"(?<![a-z])or(?![a-z])", text)
    numbers = [each for choice in choices for each in _numbers(choice, comma)]
    said, exact = min(numbers, key=lambda each: each[1].step or 0)
    for words, other in numbers:
        if not _is_rounding(other, exact.value, loosely=other.rough or len(choices) == 1):
            raise Unclear(f"“{words}” and “{said}” differ. Which one do you mean?")
    return exact


def _is_rounding(reading: TypedNumber, value: Fraction, loosely: bool) -> bool:
    """`loosely`, one digit will do: “1/3 = 0.3” is one answer, but “1/3 or 0.3” may be two."""
    step, error = reading.step or 0, reading.off(value)
    if step <= Fraction(1, 100):
        return error <= step / 2 or (error < step and abs(reading.value) < abs(value))
    return not error or (loosely and step < 1 and error <= step / 2)


def _numbers(text: str, comma: Comma) -> list[tuple[str, TypedNumber]]:
    """Each number as written and as read, less any working before the last equals sign."""
    sides = [side for side in re.split(_EQUALS, text) if re.search(r"\d", side)]
    numbers = []
    for place, side in enumerate(sides, 1):
        try:
            numbers += _side(side.strip(), comma)
        except _Working:
            if place == len(sides):
                raise
    if not numbers:
        raise Unclear("I could not find one number there. Could you type it in digits?")
    return numbers


def _side(text: str, comma: Comma) -> list[tuple[str, TypedNumber]]:
    if odds := re.search(r"(?<![\d./])(\d+) ?(?::|to) ?(\d+)(?![./]?\d| ?%)", text):
        first, second = int(odds[1]), int(odds[2])
        raise Unclear(
            f"Do you mean {first}/{second}, or odds of {first} to {second}, which is "
            f"{first}/{first + second}? Type the one you mean."
        )
    before, *between, after = _PHRASE.sub("\0", text).split("\0")
    joined = any(not gap or re.search(_OPERATOR, gap) for gap in between)
    stray = re.search(_FUNCTION, " ".join([before, *between, after]))
    if joined or stray or before.rstrip().endswith("-") or "+" in after:
        raise _Working
    rough = bool(re.search(_ABOUT, text))
    return [(it[0], replace(_phrase(it, comma), rough=rough)) for it in _PHRASE.finditer(text)]


def _phrase(found: re.Match[str], comma: Comma) -> TypedNumber:
    if found[0] == "50/50":
        raise Unclear("Do you mean an even chance, 1/2, or a sure thing, 1?")
    comma = "decimal" if found["percent"] else "thousands" if found["whole"] else comma
    number = _decimal(found["number"], comma)
    value, step, slack = number.value, number.step, Fraction(0)
    if found["top"]:
        value, step = value + int(found["top"]) / _divisor(found["bottom"]), None
    elif found["recurring"] and step == Fraction(1, 10):
        value, step = value + value % 1 / 9, None
    elif found["recurring"] and step:
        slack = step  # we are not told which digits recur
    value = -value if found["sign"] == "-" else value
    if not (found["percent"] or found["whole"]):
        return TypedNumber(value, step, slack=slack)
    whole = _divisor(found["whole"] or "100")
    if found["word"] and value == 1 and whole > 10:
        slack = 1 / (2 * whole + 1)
    rounded = whole in (100, 1000, 10_000) or (whole == 10 and step != 1)  # as a percentage is
    share = bool(found["percent"] or found["word"])
    return TypedNumber(
        value / whole, step / whole if step and rounded else None, whole, share, slack / whole
    )


def _divisor(text: str) -> Fraction:
    if not (number := _decimal(text, "thousands").value):
        raise Unclear("Nothing can be divided by 0. Is there a slip of the finger?")
    return number


def _decimal(text: str, comma: Comma) -> TypedNumber:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text) and comma != "decimal":
        if comma == ("ask" if "," in text else "thousands"):
            joined, point = re.sub("[.,]", "", text), text.replace(",", ".")
            raise Unclear(f"Do you mean {joined} or {float(point):g}? Type the one you mean.")
        text = text.replace(",", "")
    text = re.sub("[ ']" if text.count(",") < 2 else ",", "", text).replace(",", ".")
    digits, _, power = text.partition("e")
    places = len(digits.partition(".")[2])
    return TypedNumber(Fraction(text), Fraction(10) ** (int(power or 0) - places))
