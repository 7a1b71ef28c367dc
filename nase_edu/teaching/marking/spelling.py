"""The many spellings of one number, brought to one: “Two Sevenths” and “２÷７” are both “2/7”.

That one is the same in every language. It has a decimal point, and a few English words as signs.
"""

import re
import unicodedata

from nase_edu.support.language import Message, by_language, spoken
from nase_edu.teaching.marking.vocabulary import Rules, Vocabulary, any_of, vocabulary

_KEYS = str.maketrans("−–—‐‑⁄∕÷\\‘’“”。٫٪", "-----////''\"\"..%", "\0\u200b\ufeff")
_DOTS_AND_BARS = {
    r"\.{2,}": " ",
    r"(?<=\d)(?: ?[\u0304\u0305\u0307])(\d*)[\u0304\u0305\u0307]*": r"\1r",
    r"(?<=\d)([.,]\d*)\((\d+)\)": r"\1\2r",
}
_SIGNS = {
    r"^% ?([\d.,]+)$": r"\1%",
    r"[-=]+>|[=→]": " = ",
    r"[~≈]": " = about ",
    r"(?<=\d) ?[x×*] ?10 ?\^ ?\(?(-?\d\d?)\)?": r"e\1",
    r"(?<=\w)-(?=[^\W\d]{2})|(?<=[a-z])/(?=[a-z])|[|∩∪](?= ?[a-z])": " ",
    r"(?<=\d)(?<!\b0)([.,])(?=\d{3}(?:\1\d{3})*(?!\1)[.,]\d)": "",  # 1,250.50
    r"-([£$€])": r"\1-",
}
# What `rounding` writes is read back, even in a language that has only its catalogue so far.
_OUR_WORDS = {
    Message("about {number}"): "about",
    Message("{fraction}, or {percentage}"): "or",
    Message("{number} bit", plural="{number} bits"): "bits",
    Message("{number} bits", "option"): "bits",
}


def rewritten(text: str, *stages: Rules) -> str:
    for rules in stages:
        for pattern, replacement in rules.items():
            text = " ".join(re.sub(pattern, replacement, text).split())
    return text


@by_language  # a question's words are read again with each answer to it
def in_digits(typed: str) -> str:
    """In lower case, with every number in digits and every sign spelt one way."""
    words = vocabulary()
    recurring = rf" ?\(?(?:r|{words.recurring})\b\)?"
    recurs = {
        rf"(?<=[.,])(\d)( ?%)?{recurring}": r"\1" * 16 + r"\2",
        rf"([.,]\d+ ?%?){recurring}": r"\1",  # we are not told which digits recur
    }
    text = rewritten(_plain(typed), _DOTS_AND_BARS, words.signs, _SIGNS, words.sayings)
    return rewritten(_spelt_out(text, words), recurs, words.fractions, _our_words())


def _plain(typed: str) -> str:
    # Left to NFKC, 1½ would become 11/2 and 2³ would become 23.
    text = re.sub("([¼-¾⅐-⅞])", r" \1", typed)
    text = re.sub("([²³¹⁰-₉]+)", r"^\1", text)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_KEYS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    if spoken().decimal == ".":
        return text.replace("·", ".")
    text = re.sub(r"(?<=\d)[.,](?=\d)", lambda sign: "." if sign[0] == "," else ",", text)
    return text.replace("·", "×")


@by_language
def _our_words() -> Rules:
    rules = {}
    for message, sign in _OUR_WORDS.items():
        for form in spoken().translations(message):
            if own := re.sub(r"\{\w+\}", "", form).strip(", ").casefold():
                rules[rf"(?<![^\W\d]){re.escape(own)}(?![^\W\d])"] = f" {sign} "
    return rules


def _spelt_out(text: str, words: Vocabulary) -> str:
    def scaled(found: re.Match[str]) -> str:
        scale = 100 if found[2] == "hundred" else 1000
        return str(int(found[1] or 1) * scale + int(found[3] or 0))

    for pattern in words.spelt:
        text = re.sub(pattern, lambda found: _added_up(found[0], words), text)
    text = re.sub(r"(?:(?<![\d.,])(\d+) )?\b(hundred)\b(?:(?: and)? (\d\d?)\b)?", scaled, text)
    text = re.sub(r"(?:(?<![\d.,])(\d+) )?\b(thousand)\b(?:(?: and)? (\d{1,3})\b)?", scaled, text)
    return re.sub(
        r"(?:(\d) )?\bpoint((?: \d+)+)", lambda m: f"{m[1] or 0}.{m[2].replace(' ', '')}", text
    )


def _added_up(spelt: str, words: Vocabulary) -> str:
    """The number words in it, in whatever order a language has its tens and units."""
    tables = (*words.numbers.items(), *words.parts.items())
    values = {word: value for value, each in tables for word in each.split()}
    if not (found := re.findall(any_of(" ".join(values)), spelt)):
        return spelt
    thousands = rest = 0
    for value in (values[word] for word in found):
        if value == 1000:
            thousands, rest = rest or 1, 0
        else:
            rest = (rest or 1) * 100 if value == 100 else rest + value
    a_part = found[-1] in " ".join(words.parts.values()).split()
    return f"{1000 * thousands + rest}{'th' * a_part}"
