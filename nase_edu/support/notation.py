"""Events and their chances in symbols. Code and ids have P(A′|B), and schools may differ."""

import re

from nase_edu.support.language import NOTATION, Language, filled, spoken

BAR = "\u0305"  # over the letter before it
SIGNS = ("and", "or", "times", "divided")
_INDEXED = {"given": "P_{given}({event})", "not": f"{{event}}{BAR}"}
_SPELLINGS = {
    "Ā": f"A{BAR}",
    "\u0304": BAR,
    r"\\(?:bar|overline) *(?:\{ *(\w) *\}|(\w))": rf"\1\2{BAR}",
    r"\\mid": "|",
    r"\\cap": "∩",
    r"\\cup": "∪",
    r"\\times": "×",
    r"\\cdot(?!s)": "·",
    r"\\div": "÷",
}


def notation(symbols: str) -> str:
    """As the reader's schools write them. It is plain text, whose bars and indices `text` draws.

    >>> notation("P(A∩B′) ÷ P(B′)")
    'P(A∩B′) ÷ P(B′)'
    """
    theirs = {**NOTATION, **spoken().notation}

    def conditional(found: re.Match[str]) -> str:
        event, given = found[1].strip(), found[2].strip()
        if "_{given}" in theirs["given"] and not re.fullmatch(r"\w′?", given):
            given = f"{{{given}}}"  # as in LaTeX, a longer index has braces
        return filled(theirs["given"], event=event, given=given)

    if theirs["given"] != NOTATION["given"]:
        symbols = re.sub(r"P\(([^()|]+)\|([^()|]+)\)", conditional, symbols)
    symbols = re.sub(r"(\w)′", lambda found: filled(theirs["not"], event=found[1]), symbols)
    return symbols.translate({ord(NOTATION[key]): theirs[key] for key in SIGNS})


def in_our_symbols(text: str, language: Language | None = None) -> str:
    r"""The reverse of `notation`. An index and a bar are read in any language, also as LaTeX.

    >>> in_our_symbols(r"P_B(\bar{A})")
    'P(A′|B)'
    """
    for spelling, plain in _SPELLINGS.items():
        text = re.sub(spelling, plain, text)
    for theirs in (_INDEXED, (language or spoken()).notation):
        for key, pattern in theirs.items():
            text = _read(text, key, pattern)
    return text


def _read(text: str, key: str, pattern: str) -> str:
    if key in SIGNS:
        return text.replace(pattern.strip(), NOTATION[key])
    part = r"(?P<\1>\\w)" if key == "not" else r"\\{?(?P<\1>[^()|]*?)\\}?"
    wanted = re.sub(r"\\\{(\w+)\\\}", part, re.escape(pattern))
    return re.sub(wanted, lambda found: filled(NOTATION[key], **found.groupdict()), text)
