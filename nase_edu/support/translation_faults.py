"""What a translation must keep of its English: the gaps, the numbers and the mathematics."""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from nase_edu.support.language import ENGLISH, Language, is_form
from nase_edu.support.notation import in_our_symbols

if TYPE_CHECKING:
    from polib import POEntry

# A translator writes this in a comment, and says why, where a figure is meant to be another.
WAIVER = "numbers differ"
MATHS = re.compile(r"\$\$.+?\$\$|\$(?!\s)[^$]+?(?<!\s)\$(?!\d)", re.DOTALL)
GAP = re.compile(r"\{([^\W\d][^{}:]*)(?::([^{}]*))?\}")  # a story has ones like {bus.prior}
# In a formula, the braces of \frac{a}{b}, x^{n} and \sqrt[3]{x} are LaTeX's own.
GAP_IN_MATHS = re.compile(rf"(?<![A-Za-z_^}}\]]){GAP.pattern}")
INDEX = re.compile(r"P_\{([^{}]*)\}")  # a condition of several words
# Among words, such as P(A|B′), P({asked}|{given}) and A∩B.
_EVENT = r"(?:[A-Z]|\{\w+\}|⟨\w+⟩)′?"
_CHANCE = rf"\bP\(\s*{_EVENT}(?:\s*[|∩∪]\s*{_EVENT})*\s*\)"
SYMBOLS = re.compile(
    rf"{_CHANCE}(?:\s+[+−×÷]\s+{_CHANCE})*|\b[A-Z]′?(?:\s*[∩∪]\s*[A-Z]′?)+|\b[A-Z]′"
)
# What Markdown makes a heading, a link or code of.
MARKS = re.compile(r"(?m)^#+ |\]\([^)]*\)|`[^`]+`")


def faults_of(entry: "POEntry", language: Language) -> list[str]:
    source = entry.msgid_plural or entry.msgid
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if entry.msgid_plural and len(forms) != max(language.plurals) + 1:
        return [f"it needs {max(language.plurals) + 1} plural forms"]
    faults = [fault for form in forms for fault in _gap_faults(source, form, language, len(forms))]
    if not any("n" in _gaps(form) for form in forms) and "n" in _gaps(source):
        faults.append("it has lost the gap {n}")
    if sorted(MARKS.findall(source)) != sorted(MARKS.findall(forms[-1])):
        faults.append("a heading, a link or some code has changed")
    if WAIVER not in entry.tcomment:
        if lost := _numbers(source, ENGLISH) ^ _numbers(forms[-1], language):
            faults.append(f"its numbers have changed: {', '.join(sorted(lost))}")
        gaps = _gaps(source)
        if _mathematics(source, ENGLISH, gaps) != _mathematics(forms[-1], language, gaps):
            faults.append("its mathematics has changed")
    return list(dict.fromkeys(faults))


def _gaps(text: str, known: Collection[str] = ()) -> dict[str, set[str]]:
    """One that is `known` from the English is filled wherever it stands."""
    gaps: dict[str, set[str]] = {}
    maths = " ".join(MATHS.findall(text))
    in_maths = GAP_IN_MATHS.findall(maths) + [it for it in GAP.findall(maths) if it[0] in known]
    words = INDEX.sub(lambda index: index[0] * (index[1] in known), MATHS.sub("", text))
    for name, spec in GAP.findall(words) + in_maths:
        gaps.setdefault(name, set()).add(spec)
    return gaps


def _gap_faults(source: str, text: str, language: Language, forms: int) -> list[str]:
    wanted = _gaps(source)
    given = _gaps(text, wanted)
    may_go = {"n"} if forms > 1 else set()  # “a ticket” has no need of its number
    faults = [f"it has lost the gap {{{name}}}" for name in wanted.keys() - given.keys() - may_go]
    known = {"name"}.union(*language.nouns.values())
    for name, specs in given.items():
        if name not in wanted:
            faults.append(f"the English has no gap {{{name}}}")
            continue
        of_a_noun = any(is_form(spec) or not spec for spec in wanted[name])
        for spec in specs:
            if is_form(spec) and of_a_noun and spec.lower() not in known:
                faults.append(f"language.toml has no form “{spec}”")
            elif not (spec in wanted[name] or (of_a_noun and (is_form(spec) or not spec))):
                faults.append(f"the gap {{{name}}} must keep its format")
    return faults


def _numbers(text: str, language: Language) -> set[str]:
    thousands, decimal = re.escape(language.thousands), re.escape(language.decimal)
    words = GAP.sub(" ", MARKS.sub(" ", MATHS.sub(" ", text)))
    found = re.findall(rf"\d+(?:{thousands}\d{{3}}(?!\d))*(?:{decimal}\d+)?", words)
    return {it.replace(language.thousands, "").replace(language.decimal, ".") for it in found}


def _mathematics(text: str, language: Language, gaps: Collection[str]) -> list[str]:
    """The formulas and the symbols, without words or spacing, and written as in English.

    Chances keep their order, or else P(A|B) and P(B|A) could change places.
    """

    def plain(formula: str) -> str:
        formula = re.sub(
            r"\\text\{([^{}]*)\}", lambda it: "".join(re.findall("⟨.*?⟩", it[1])), formula
        )
        if language.decimal == ",":
            formula = re.sub(r"(?<=\d)\{,\}(?=\d)", ".", formula)
        formula = re.sub(r"\\[,;! ]|\s", "", in_our_symbols(formula, language))
        return formula.replace("'", "′").replace("·", "×").replace(":", "÷")

    text = GAP.sub(lambda gap: f"⟨{gap[1]}⟩" if gap[1] in gaps else gap[0], text)
    formulas = list(map(plain, MATHS.findall(text)))
    symbols = SYMBOLS.findall(in_our_symbols(MATHS.sub(" ", text), language))
    return [*sorted(formulas), *SYMBOLS.findall(" ".join(formulas)), *map(plain, symbols)]
