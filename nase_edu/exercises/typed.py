"""Numbers as people type them. Text is matched against patterns, and never evaluated."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

LENGTH_LIMIT = 120

Comma = Literal["decimal", "thousands", "ask"]  # what to make of 1,000


class Unclear(ValueError):
    """We cannot tell what was meant. The message is a question for the learner."""


@dataclass(frozen=True)
class Reading:
    value: Fraction
    step: Fraction | None = None  # the worth of the last digit; None for an exact fraction
    whole: Fraction | None = None  # the 7 of "2 in 7", the 100 of "29%"

    @property
    def percent(self) -> bool:
        return self.step is not None and self.whole is not None

    def off(self, value: Fraction | float) -> Fraction:
        return abs(self.value - Fraction(value))


_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = {word: number for number, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_PART_WORDS = {word: number for number, word in enumerate(_PARTS.split(), 3)}
_PART_WORDS |= {"half": 2, "quarter": 4}
_SAYINGS = {"none": "0", "impossible": "0", "certain": "1", "half": "1/2"}
_SAYINGS |= dict.fromkeys(["fifty-fifty", "fifty fifty", "50-50", "evens"], "1/2")

_HEDGE = r"(?:about|around|roughly|approx(?:imately|\.)?|nearly|~)"
_LEAD_IN = r"(?:i think|it is|it's|the answer is|answer:|exactly|an?(?= \d))"
_UNIT = (
    r"(?:bits?|tickets?|points?|cases?|rolls?|games?|rounds?|teams?|days?|questions?|marks?"
    r"|times(?: as likely)?|x|×|chances?)"
)
_DECIMAL = r"(\d*)(?:[.,](\d+))?(?:e([+-]?\d{1,2}))?"


def read(typed: str, comma: Comma = "ask") -> Reading:
    """The number in a learner's answer. Of "4/25 = 0.16", the more exact side."""
    if len(typed) > LENGTH_LIMIT:
        raise Unclear("That is rather long. Could you give just the number?")
    *working, last = re.split("[=≈]|,? or ", re.sub(r" \(([^()]+)\)$", r"=\1", _plain(typed)))
    reading = _side(last, comma)
    for side in working:
        try:
            other = _side(side, comma)
        except Unclear:
            continue  # "P(rabbit)" or a sum: the learner's working
        rounding = min(max(other.step or 0, reading.step or 0), Fraction(1, 10))
        if other.value != reading.value and other.off(reading.value) >= rounding:
            raise Unclear(f"“{side.strip()}” and “{last.strip()}” differ. Which do you mean?")
        reading = min(other, reading, key=lambda each: each.step or 0)
    return reading


def _plain(typed: str) -> str:
    # Left to NFKC, 1½ would become 11/2 and 2³ would become 23.
    text = re.sub("([¼-¾⅐-⅞])", r" \1", typed)
    text = re.sub("([²³¹⁰-₉])", r"^\1", text)
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text.translate(str.maketrans("−–—‐⁄∕÷·’。", "----///.'.", "\u200b\ufeff"))
    return " ".join(re.sub(r"(?<=\d)ths?\b", "", text).split()).rstrip(".!? ")


def _side(text: str, comma: Comma) -> Reading:
    text = re.sub(rf"^{_LEAD_IN} ?", "", text.strip())
    text, hedged = re.subn(rf"^{_HEDGE} ?", "", text)
    text = re.sub(rf"(?<=.) ?(?<![a-z]){_UNIT}$", "", text)
    text = _digits(re.sub(r"^\((.*)\)$", r"\1", text).strip())
    if not text:
        raise Unclear("What is your answer? Type a number first.")
    if text == "50/50":
        raise Unclear("Do you mean an even chance, 1/2, or a sure thing, 1?")
    sign = -1 if text.startswith("-") else 1
    text = re.sub(r"^[+-] ?", "", text)
    if found := re.fullmatch(r"(.+?) ?(?:%|per ?cent)", text):
        number, step = _decimal(found[1], "decimal")
        return Reading(sign * number / 100, step / 100, Fraction(100))
    if found := re.fullmatch(r"(\d+) (?:and )?(\d) ?/ ?(\d\d?)", text):
        return Reading(sign * (int(found[1]) + _ratio(found[2], found[3]).value))
    if found := re.fullmatch(rf"(.+?) ?(?:{_UNIT} )?(?:/|in|out of|over) ?(?:every )?(.+)", text):
        ratio = _ratio(found[1], found[2])
        rounded = hedged and ratio.whole == 100  # "about 29 in 100"
        return Reading(sign * ratio.value, Fraction(1, 100) if rounded else None, ratio.whole)
    if found := re.fullmatch(r"(\d+) ?(?::|to) ?(\d+)", text):
        first, second = int(found[1]), int(found[2])
        raise Unclear(
            f"Do you mean {first}/{second}, or odds of {first} to {second}, which is "
            f"{first}/{first + second}? Type the one you mean."
        )
    number, step = _decimal(text, comma)
    return Reading(sign * number, step)


def _digits(text: str) -> str:
    """Words as digits: “two in seven” is “2 in 7”, and “a third” is “1/3”."""
    text = re.sub(r"^(?:minus|negative) ", "-", _SAYINGS.get(text, text))
    tens, units = "|".join(_TENS.split()), "|".join(_SMALL.split()[1:10])
    text = re.sub(rf"({tens})[- ]({units})\b", lambda m: str(_WORDS[m[1]] + _WORDS[m[2]]), text)
    text = re.sub(r"[a-z]+", lambda word: str(_WORDS.get(word[0], word[0])), text)
    text = re.sub(r"\ban? (?=[a-z])", "1 ", text)
    text = re.sub(r"(\d) hundred\b", r"\g<1>00", text)
    text = re.sub(r"(\d) thousand\b", r"\g<1>000", text)
    parts = "|".join(_PART_WORDS)
    return re.sub(rf"(\d)[- ]({parts})s?\b", lambda m: f"{m[1]}/{_PART_WORDS[m[2]]}", text)


def _ratio(top: str, bottom: str) -> Reading:
    part, whole = _decimal(top, "thousands")[0], _decimal(bottom, "thousands")[0]
    if not whole:
        raise Unclear("Nothing can be divided by 0. Is there a slip of the finger?")
    return Reading(part / whole, whole=whole)


def _decimal(text: str, comma: Comma) -> tuple[Fraction, Fraction]:
    """A plain number, and the worth of its last digit."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text) and comma != "decimal":
        doubtful = comma == "ask" if "," in text else comma == "thousands" and text.endswith("00")
        if doubtful:
            joined, point = re.sub("[.,]", "", text), text.replace(",", ".")
            raise Unclear(f"Do you mean {joined} or {float(point):g}? Type the one you mean.")
        text = text.replace(",", "")
    elif re.fullmatch(r"[1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3}){2,})", text):
        text = re.sub("[ ,]", "", text)
    found = re.fullmatch(_DECIMAL, text)
    if not found or not (found[1] or found[2]):
        if re.search(r"\d.*[-+*×x^/].*\d|\^", text):
            raise Unclear("That looks like working. What does it come to, as one number?")
        raise Unclear("I could not find one number there. Could you type it in digits?")
    places = found[2] or ""
    step = Fraction(10) ** (int(found[3] or 0) - len(places))
    return int(found[1] + places) * step, step
