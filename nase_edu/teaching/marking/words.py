"""Which words and signs may stand beside a number. Any other leaves an answer unclear."""

import re

from nase_edu.teaching.marking.spelling import in_digits
from nase_edu.teaching.marking.vocabulary import any_of, vocabulary

# Every language has these beside its own, since they are the signs that `in_digits` writes.
_FILLERS = """. ? ! " ' ) about"""
_LINKS = "0 = or of in for to per because bits"
_MAY_CHANGE = r"and plus minus log pi π.* [^\w°].*"
_WORD = r"[^\s!-@\[-`{-~]+(?:'[a-z]*)?"  # all but spaces and ASCII's digits and signs
_MISPLACED = (  # with @ for any other word of the question
    r"(?:@|unit|\b(?:of|in|for|to|per)(?: =)*) 0",  # “nicht 3”, “a share of 3”
    r"0 (?:= )*@",  # “3 is fake”
    r"0(?: (?!=|or\b|because)\S+)* 0|\bor\b(?! (?:= )?0)",  # “3 on 3”, “3 or the rabbit”
)


def understood(beside: str, question: str, measure: str, any_words: bool = False) -> bool:
    """`beside` has 0 for each number. A unit must be something that `measure` counts."""
    words, measure = vocabulary(), in_digits(measure)
    fillers, links = f"{_FILLERS} {words.fillers}".split(), f"{_LINKS} {words.links}".split()
    unit = rf"(?=(?:\d ?|{words.before_a_unit})(?![^\Wglmps]\b)({_WORD}))"  # not the n of 3n
    asked, units = re.findall(_WORD, in_digits(question)), re.findall(unit, measure)
    if any_words:
        units, measure = re.findall(_WORD, beside), beside
    shape = []
    for word in re.findall(rf"{_WORD}|\S", re.sub("[,;:(]", "=", beside)):
        if word in fillers or (word in "£$€¥₹" and word in measure):
            continue
        if word not in links and not _among(word, asked + units):
            return False
        shape.append(word if word in links else "unit" if _among(word, units) else "@")
    return not re.search("|".join([*_MISPLACED, f"0 of {any_of(words.wholes)}"]), " ".join(shape))


def _among(word: str, others: list[str]) -> bool:
    words = vocabulary()
    stem, *stems = (re.sub(f"(?:{words.ending})$", "", each) for each in (word, *others))
    changing = any_of(f"{words.changing} {words.may_change} {_MAY_CHANGE}")
    return stem in stems and not re.fullmatch(changing, word)
