"""Keeping text as text in a CSV file, which a spreadsheet would run or turn into a number."""

import re

_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?)"
)
_CHANGED = re.compile(
    rf"""'*(?:
        \s*[=+\-@＝＋－＠].* | [\t\r].*              # a formula
      | (?!(0|[1-9]\d{{0,10}})$)                     # plain whole numbers come to no harm
        (?=\D*\d)[\d\s.,:/%$£€()-]+(e[+-]?\d+|[ap]m)?  # 007, 1/2, 50%, 1e5, 9 am
      | {_MONTH}[\s/-]*\d[\d\s,/-]* | \d+[\s/-]*{_MONTH}[\d\s/-]*
      | true | false
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def guard_cell(text: str) -> str:
    """Put an apostrophe before text such as `=1+1` or `007`. Other text stays as it is."""
    return f"'{text}" if _CHANGED.fullmatch(text) else text


def unguard_cell(text: str) -> str:
    """Undo `guard_cell`. The apostrophe of `'tis` is part of the word, and stays."""
    return text[1:] if text.startswith("'") and _CHANGED.fullmatch(text) else text
