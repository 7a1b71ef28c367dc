"""The text that a workbook's cell shows."""

import re
from datetime import datetime
from fractions import Fraction
from typing import Any

from nase_edu.deck.rows import Failed, Unshown

GENERAL_WIDTH = 11  # the characters of a number that a spreadsheet shows before it rounds
_DIGITS = re.compile(r"0+(?:\.(0+))?%?")  # the formats 000, 0.00 and 0%
_FRACTION = re.compile(r"([#0?]+\\? )?[#0?]+/([#?]+|[1-9]\d*)")  # such as # ?/? and ?/8


def shown(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Failed(value)
    if isinstance(value, str):
        return value.replace("_x000D_", " ")  # how Excel stores a carriage return
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format if cell.has_style else "General")
    if isinstance(value, datetime):
        return Unshown(value.isoformat(" ").removesuffix(" 00:00:00"))
    return Unshown(value)


def _number(value: float, style: str) -> str:
    text = f"{value * 100:.15g}%" if style.endswith("%") else f"{value:.15g}"
    if style.lower() in ("general", "@"):
        return text if len(text) <= GENERAL_WIDTH else Unshown(text)
    if fraction := _FRACTION.fullmatch(style):
        return _fraction(value, bool(fraction[1]), fraction[2])
    if not style.strip("0"):
        text = text.zfill(len(style))  # 7 shown as 007
    digits, decimals = _DIGITS.fullmatch(style), text.rstrip("%").partition(".")[2]
    return text if digits and len(digits[1] or "") == len(decimals) else Unshown(text)


def _fraction(value: float, mixed: bool, below: str) -> str:
    """`below` is the denominator, or a ? for each digit that it may have."""
    if below.isdecimal():
        top, bottom = round(abs(value) * int(below)), int(below)
    else:
        nearest = Fraction(abs(value)).limit_denominator(10 ** len(below) - 1)
        top, bottom = nearest.numerator, nearest.denominator
    whole, top = divmod(top, bottom) if mixed or bottom == 1 else (0, top)
    words = [str(whole)] * bool(whole or not top) + [f"{top}/{bottom}"] * bool(top)
    return "-" * (value < 0) + " ".join(words)
