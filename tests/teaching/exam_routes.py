"""Lesson 9's answers, by laying out people one by one from the words that a pupil reads."""

import re
from fractions import Fraction

from tests.teaching.second_route import numbers


def crowd(total, a, b, both):
    """Each person is the set of the letters that are true of them."""
    total, a, b, both = map(int, (total, a, b, both))
    groups = {"A": range(a), "B": range(a - both, a - both + b)}
    assert groups["B"].stop <= total
    return [{name for name, group in groups.items() if n in group} for n in range(total)]


def chance(people, symbols):
    """Of "A|B", "A∩B", "A∪B", "B′|A" and the like."""

    def true(event, person):
        if "∪" in event:
            return any(true(part, person) for part in event.split("∪"))
        return all((part[0] in person) != part.endswith("′") for part in event.split("∩"))

    event, _, given = symbols.partition("|")
    kept = [person for person in people if not given or true(given, person)]
    return Fraction(sum(true(event, person) for person in kept), len(kept))


def branching(e):
    a, if_a, if_not = numbers(e)
    both, other = 100 * a * if_a, 100 * (1 - a) * if_not
    return crowd(100, 100 * a, both + other, both)


def cinema(e):
    total, a, b, only_a = numbers(e)
    return crowd(total, a, b, a - only_a)


def pets(e):
    total, a, b, neither = map(int, numbers(e))
    tried = (crowd(total, a, b, n) for n in range(max(a + b - total, 0), min(a, b) + 1))
    (people,) = (each for each in tried if each.count(set()) == neither)
    return people


CROWDS = {
    "name-your-count": branching,
    "fill-the-table": cinema,
    "fill-the-tree": branching,
    "read-the-notation": lambda e: crowd(100, *(100 * each for each in numbers(e))),
    "fill-the-venn": pets,
}


def found(e):
    asked = re.findall(r"Find P\((.+?)\)", e.question) or ["A|B"]
    return chance(CROWDS[e.id](e), asked[0])


EXAM_ROUTES = dict.fromkeys(CROWDS, found)
