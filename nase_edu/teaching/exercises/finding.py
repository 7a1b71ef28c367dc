"""A chance to find from a table or a tree of two events, with its working and its usual slips."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from nase_edu.support.language import ENGLISH, Language, english, tr
from nase_edu.support.notation import in_our_symbols, notation
from nase_edu.teaching.exercises.diagrams import EVENTS
from nase_edu.teaching.exercises.exam_diagrams import Words, Writer, event, opposite
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.keys import Keys
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import both_ways, share
from nase_edu.teaching.marking.slips import Mistake
from nase_edu.teaching.marking.vocabulary import any_of, vocabulary_of

CELLS = [(row, column) for row in ("A", "A′") for column in ("B", "B′")]
FORMS = english(
    "Write a chance such as P(B), P(A|B), P(A or B), or P(A and B) + P(not A and not B)."
)

Chance = Callable[..., Fraction]  # that all of the given events happen


class Asked(NamedTuple):
    first: str
    sign: str = ""
    second: str = ""

    def __str__(self) -> str:
        if self.sign == "+":
            return notation(f"P({self.first}) + P({self.second})")
        return notation(f"P({self.first}{self.sign}{self.second})")

    @property
    def cells(self) -> list[tuple[str, str]]:
        """The boxes of a table, or the paths of a tree, that go on top of the fraction."""
        if self.sign == "+":
            return [cell for cell in CELLS if event(*cell) in (self.first, self.second)]
        holds = any if self.sign == "∪" else all
        events = [*filter(None, [self.first, self.second])]
        return [cell for cell in CELLS if holds(each in cell for each in events)]


def read_asked(keys: Keys, words: Words) -> Asked | None:
    """An event may be called by its letter, or by its `words` if no other has the same."""
    written = keys.text("find", True)
    symbols, *said = (in_our_symbols(each, keys.language).upper() for each in (written, *words))
    letters = {it: letter for it, letter in zip(said, EVENTS, strict=True) if said.count(it) == 1}
    named = "|".join(map(re.escape, sorted(filter(None, letters), key=len, reverse=True)))
    by_words = re.sub(rf"(?<!\w)(?:{named})(?![\w(])", lambda it: letters.get(it[0], ""), symbols)
    asked = _asked(symbols, keys.language) or _asked(by_words, keys.language)
    if written and not asked:
        keys.fault("find", tr("is “{given}”. {advice}", given=written[:40], advice=tr(FORMS)))
    return asked


def _spellings(language: Language) -> dict[str, str]:
    """In capitals. The English words are understood in any language."""
    ours, theirs = (vocabulary_of(each).events for each in (ENGLISH, language))
    given, both, either, negated = (
        any_of(f"{ours[key]} {theirs.get(key, '')}".upper())
        for key in ("given", "and", "or", "not")
    )
    return {
        given: "|",
        both: "∩",
        either: "∪",
        "['’`]": "′",
        f"{negated}[ -]?([AB])": r"\1′",
        r"[\s$]": "",
        r"^P_?([AB]′?)\((.+)\)$": r"P(\2|\1)",  # pasted from a word processor, an index is lost
    }


def _asked(text: str, language: Language) -> Asked | None:
    for spelling, sign in _spellings(language).items():
        text = re.sub(spelling, sign, text)
    paths = re.fullmatch(r"P\(\(?(A′?∩B′?)(?:\)\+P\(|\)∪\(|∪)(A′?∩B′?)\)?\)", text)
    if paths and paths[1] != paths[2]:
        return Asked(paths[1], "+", paths[2])
    found = re.fullmatch(r"P\(([AB]′?)(?:([|∩∪])([AB]′?))?\)", text)
    if found and found[1][0] != (found[3] or " ")[0]:
        return Asked(*found.groups(""))
    return None


def from_table(asked: Asked, counts: Mapping[str, int]) -> Problem:
    def chance(*events: str) -> Fraction:
        return Fraction(counts[event(*sorted(events))], counts["all"])

    top = sum(counts[event(*cell)] for cell in asked.cells)
    first, sign, second = notation(asked.first), asked.sign, notation(asked.second)
    whole = counts[asked.second if sign == "|" else "all"]
    if sign == "|":
        hint = tr("{second} comes after the bar, so keep only those in {second}.", second=second)
        steps = [
            tr(
                "Keep only the {whole} in {second}. Of those, {top} are in {first}.",
                whole=whole,
                second=second,
                top=top,
                first=first,
            )
        ]
    else:
        where = (
            tr("{first} or {second}", first=first, second=second)
            if sign == "+"
            else notation("".join(asked))
        )
        hint = tr("How many of all {whole} are in {where}?", whole=whole, where=where)
        steps = [
            tr("Of all {whole}, there are {top} in {where}.", whole=whole, top=top, where=where)
        ]
    steps.append(tr("So {asked} is {chance}.", asked=asked, chance=share(top, whole)))
    return _problem(asked, chance, hint, steps, _slips(asked, chance))


def from_tree(asked: Asked, a: Fraction, b: tuple[Fraction, Fraction], write: Writer) -> Problem:
    """`b` is the chance of B after A, and after A′."""
    first = {"A": a, "A′": 1 - a}
    then = {
        (row, it): p if it == "B" else 1 - p
        for row, p in zip(first, b, strict=True)
        for it in ("B", "B′")
    }

    def chance(*events: str) -> Fraction:
        paths = (cell for cell in CELLS if all(each in cell for each in events))
        return sum((first[cell[0]] * then[cell] for cell in paths), Fraction())

    def path(cell: tuple[str, str]) -> str:
        product = notation(
            f"{write(first[cell[0]])} × {write(then[cell])} = {write(chance(*cell))}"
        )
        return tr("{path} is {product}.", path=Asked(event(*cell)), product=product)

    answer, mistakes = _answer(asked, chance), _slips(asked, chance)
    if {asked.first, asked.second} <= {*first, ""} or (asked.sign == "|" and asked.second in first):
        steps = [
            tr(
                "{asked} stands on one branch of the tree. It is {chance}.",
                asked=asked,
                chance=both_ways(answer),
            )
        ]
        return _problem(asked, chance, tr("Look for it on one branch."), steps, mistakes)
    paths = Asked(asked.second).cells if asked.sign == "|" else asked.cells
    steps, total = list(map(path, paths)), sum((chance(*it) for it in paths), Fraction())
    if len(paths) > 1:
        terms = " + ".join(write(chance(*cell)) for cell in paths)
        steps.append(tr("Add the paths: {terms} = {total}.", terms=terms, total=write(total)))
    if asked.sign == "|":
        top = write(chance(asked.first, asked.second))
        steps.append(
            tr(
                "Divide the path through {event} by both: {top} ÷ {total}.",
                event=notation(asked.first),
                top=top,
                total=write(total),
            )
        )
    if not asked.sign:
        branches = then["A", asked.first], then["A′", asked.first]
        mistakes = _path_slips(asked.first, chance("A", asked.first), branches)
    hint = tr("Multiply along each path that you need.")
    return _problem(
        asked,
        chance,
        hint,
        [*steps, tr("So {asked} is {chance}.", asked=asked, chance=both_ways(answer))],
        mistakes,
    )


def misread(given: str, asked: str, both: Fraction, other: Fraction) -> tuple[Mistake, ...]:
    """Of P(asked|given), where `both` is the chance of both, and `other` is P(asked)."""
    return (
        Mistake(
            slips.REVERSED,
            both / (other or 1),
            tr(
                "That is {chance}. What you know comes after the bar, and goes on the bottom of "
                "the fraction.",
                chance=Asked(given, "|", asked),
            ),
        ),
        Mistake(
            slips.ALL_CASES,
            both,
            tr(
                "That is {chance}, out of everyone. The bar says: keep only those in {given}.",
                chance=Asked(event(*sorted([given, asked]))),
                given=notation(given),
            ),
        ),
        Mistake(
            slips.NO_UPDATE,
            other,
            tr(
                "That is {chance}, with no clue. The bar says that you know {given}.",
                chance=Asked(asked),
                given=notation(given),
            ),
        ),
    )


def _answer(asked: Asked, chance: Chance) -> Fraction:
    top = sum((chance(*cell) for cell in asked.cells), Fraction())
    return top / chance(asked.second) if asked.sign == "|" else top


def _slips(asked: Asked, chance: Chance) -> tuple[Mistake, ...]:
    first, sign, second = asked
    if not sign:
        part = first, "B" if first[0] == "A" else "A"
        return (
            Mistake(
                slips.OPPOSITE,
                1 - chance(first),
                tr(
                    "That is {chance}.",
                    context="a chance in symbols",
                    chance=Asked(opposite(first)),
                ),
            ),
            Mistake(
                slips.MISSED_CASES,
                chance(*part),
                tr("That is only those in {event} too.", event=notation(part[1])),
            ),
        )
    if sign == "+":
        one, other = (chance(*cell) for cell in asked.cells)
        return (
            Mistake(
                slips.MISSED_CASES,
                one,
                tr("That is {chance} alone.", chance=Asked(event(*asked.cells[0]))),
            ),
            Mistake(
                slips.OPPOSITE, 1 - one - other, tr("That is the chance of all the other cases.")
            ),
        )
    both, either = chance(first, second), chance(first) + chance(second)
    if sign == "|":
        return misread(second, first, both, chance(first))
    rival = Asked(first, "∪" if sign == "∩" else "∩", second)
    swapped = Mistake(
        slips.AND_FOR_OR,
        _answer(rival, chance),
        tr("That is {chance}.", context="a chance in symbols", chance=rival),
    )
    if sign == "∪":
        twice = Mistake(slips.OVERLAP, either, tr("Some are in both, and you counted those twice."))
        exactly_one = Mistake(
            slips.MISSED_CASES, either - 2 * both, tr("“Or” counts those in both too.")
        )
        return (*[twice] * (either <= 1), swapped, exactly_one)
    told = tr("That is {chance}. “And” is out of everyone.", chance=Asked(second, "|", first))
    return Mistake(slips.GIVEN_FOR_AND, both / (chance(first) or 1), told), swapped


def _path_slips(
    end: str, top: Fraction, branches: tuple[Fraction, Fraction]
) -> tuple[Mistake, ...]:
    even = tr("That would be right if A happened half of the time.")
    return (
        Mistake(
            slips.MISSED_CASES,
            top,
            tr(
                "That is {chance}. A second path ends in {event} too.",
                chance=Asked("A", "∩", end),
                event=notation(end),
            ),
        ),
        Mistake(
            slips.ONE_STEP,
            branches[0],
            tr("That is {chance}. But A may not happen.", chance=Asked(end, "|", "A")),
        ),
        Mistake(slips.UNWEIGHTED, (branches[0] + branches[1]) / 2, even),
    )


def _problem(
    asked: Asked, chance: Chance, hint: str, steps: list[str], mistakes: tuple[Mistake, ...]
) -> Problem:
    answer = _answer(asked, chance)
    return Problem(question="", answer=answer, hint=hint, solution=tuple(steps), mistakes=mistakes)
