"""The many spellings of one number, brought to one: “Two Sevenths” and “２÷７” are both “2/7”."""

import re
import unicodedata

from nase_edu.support.language import Message, by_language, spoken

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: number for number, word in enumerate(_SMALL.split())} | {"nought": 0}
_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_PARTS = {f"{re.sub('y$', 'ie', word)}th": number for word, number in _WORDS.items() if number > 3}
_PARTS |= {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "ninth": 9}
_PARTS |= {"twelfth": 12, "hundredth": 100, "thousandth": 1000}
_SPELT = _WORDS | {"pounds": "£", "dollars": "$", "euro": "€", "euros": "€", "degrees": "°"}
_TEN, _UNIT, _PART = "|".join(_TENS.split()), "|".join(_SMALL.split()[1:10]), "|".join(_PARTS)

_KEYS = str.maketrans("−–—‐‑⁄∕÷\\·‘’“”。٫٪", "-----////.''\"\"..%", "\0\u200b\ufeff")
_RECURRING = r" ?\(?(?:r|rec|recc?urr?ing|reoccurring|repeating|repeated)\b\)?"
_SIGNS = {
    r"\.{2,}": " ",
    r"(?<![a-z])(?:per[- ]?cents?|pct|pc)\b": "%",
    r"(?<=\d)(?: ?[\u0304\u0305\u0307])(\d*)[\u0304\u0305\u0307]*": r"\1r",
    r"(?<=\d)([.,]\d*)\((\d+)\)": r"\1\2r",
    r"^% ?([\d.,]+)$": r"\1%",
    r"[-=]+>|[=→]|\b(?:so(?= .*\d)|is|equals|gives|makes|(?:comes|equal|simplifies) to)\b": " = ",
    r"[~≈]": " = about ",
    r"-?(?<![a-z])ish\b|\b(?:around|roughly|approx\w*|nearly|almost|or so(?!.*\d))\b": " about ",
    r"(?<=\d) ?[x×*] ?10 ?\^ ?\(?(-?\d\d?)\)?": r"e\1",
    r"(?<=\w)-(?=[^\W\d]{2})|(?<=-in|-of)-(?=\d)|(?<=[a-z])/(?=[a-z])|[|∩∪](?= ?[a-z])": " ",
    r"(?<=\d)(?<!\b0)([.,])(?=\d{3}(?:\1\d{3})*(?!\1)[.,]\d)": "",  # 1,250.50
    r"-([£$€])": r"\1-",
    r"(?<=\d) ?out ?(?:of|a) ?|\bout ?of\b|\boutta\b": " out of ",
    r"(?<=\d)(in|of)(?=\d)": r" \1 ",
}
_SAYINGS = {
    r"^(?:it'?s |it = )?(?:none|nothing|impossible|no (?:chance|bits|points))\W*$": "0",
    r"^(?:it'?s |it = )?certain\W*$": "1",
    r"\bfifty[- /]fifty\b|\b50[- ]50\b|\bevens\b|\beven chance\b": "1/2",
    r"\b(?:an?|one) (?:bit|point) (?=and an? )": "1 ",
    r"\b(?:twice|double)\b": "2 times",
    r"\bthis one\b|\bthe one (?=with|who|that)": "it ",
    rf"\ban? (?=(?:hundred|thousand|{_PART}|\d+(?:rd|th))\b)": "1 ",
}
_AFTER_DIGITS = {
    rf"(?<=[.,])(\d)( ?%)?{_RECURRING}": r"\1" * 16 + r"\2",
    rf"([.,]\d+ ?%?){_RECURRING}": r"\1",  # we are not told which digits recur
    r"(?<=\d)[- ](\d+)(?:st|nd|rd|th)s?\b": r"/\1",
    r"(/ ?\d+) ?(?:st|nd|rd|th)s?\b": r"\1",
    r"(?<!the )\b(\d+)th\b": r"1/\1",
    r"(?<=\d) (?:over|divided by) (?=\d)": "/",
    r"\b(?:minus|negative) ?(?=[\d.,])|^- ": "-",
}
_OUR_WORDS = {
    "about": Message("about {number}"),
    "or": Message("{fraction}, or {percentage}"),
    "bits": Message("{number} bit", plural="{number} bits"),
}


def rewritten(text: str, rules: dict[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text


@by_language  # a question's words are read again with each answer to it
def in_digits(typed: str) -> str:
    """In lower case, with every number in digits and every sign spelt one way."""
    # Left to NFKC, 1½ would become 11/2 and 2³ would become 23.
    text = re.sub("([¼-¾⅐-⅞])", r" \1", typed)
    text = re.sub("([²³¹⁰-₉]+)", r"^\1", text)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_KEYS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    if spoken().decimal == ",":
        text = re.sub(r"(?<=\d)[.,](?=\d)", lambda sign: ".,"[sign[0] == "."], text)
    for word, message in _OUR_WORDS.items():
        for form in spoken().translations(message):
            own = re.escape(re.sub(r"\{\w+\}", "", form).strip(", ").casefold())
            text = re.sub(rf"\b{own}\b", word, text)
    return rewritten(_spelt_out(rewritten(text, _SIGNS | _SAYINGS)), _AFTER_DIGITS)


def _spelt_out(text: str) -> str:
    def part(found: re.Match[str]) -> str:
        tens, number = _WORDS.get(found[1], 0), _PARTS[found[2]]
        return f"{tens + number}th" if number < 10 or not tens else f"{tens} {number}th"

    def scaled(found: re.Match[str]) -> str:
        scale = 100 if found[2] == "hundred" else 1000
        return str(int(found[1] or 1) * scale + int(found[3] or 0))

    text = re.sub(rf"\b(?:({_TEN})[- ])?({_PART})s?\b", part, text)
    text = re.sub(rf"({_TEN})[- ]?({_UNIT})\b", lambda m: str(_WORDS[m[1]] + _WORDS[m[2]]), text)
    text = re.sub(r"[a-z]+", lambda word: str(_SPELT.get(word[0], word[0])), text)
    text = re.sub(r"(?:(?<![\d.,])(\d+) )?\b(hundred)\b(?:(?: and)? (\d\d?)\b)?", scaled, text)
    text = re.sub(r"(?:(?<![\d.,])(\d+) )?\b(thousand)\b(?:(?: and)? (\d{1,3})\b)?", scaled, text)
    return re.sub(
        r"(?:(\d) )?\bpoint((?: \d+)+)", lambda m: f"{m[1] or 0}.{m[2].replace(' ', '')}", text
    )
