"""Lesson 9's answers, by laying out people one by one from the words that a pupil reads."""

import re
from fractions import Fraction
from itertools import permutations, product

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
    a, if_a, if_not, *_ = numbers(e)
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


def socks(e):
    (won, won_other), (lost, _) = (map(int, row[1:]) for row in e.table.rows)
    return crowd(numbers(e)[0], won + won_other, won + lost, won)


def chests(e):
    a, b = (int(10 * each) for each in numbers(e))
    if "exclusive" in e.question:
        return crowd(10, a, b, 0)
    return [{"A" * (x < a), "B" * (y < b)} for x, y in product(range(10), repeat=2)]


def sweets(e):
    red, green = map(int, numbers(e))
    return [{"A" * (x < red), "B" * (y < red)} for x, y in permutations(range(red + green), 2)]


def independent(e):
    """By the product rule, which the exercise does not use."""
    people = socks(e)
    same = chance(people, "A∩B") == chance(people, "A") * chance(people, "B")
    return "Yes, because P(A|B) equals P(A)" if same else "No, because P(A|B) is not P(A)"


CROWDS = {
    "name-your-count": branching,
    "fill-the-table": cinema,
    "fill-the-tree": branching,
    "read-the-notation": lambda e: crowd(100, *(100 * each for each in numbers(e))),
    "fill-the-venn": pets,
    "test-independence": socks,
    "one-or-the-other": chests,
    "two-sweets": sweets,
    "one-rumour": branching,
}


def found(e):
    asked = re.findall(r"Find P\((.+?)\)", e.question) or ["A|B"]
    return chance(CROWDS[e.id](e), asked[0])


EXAM_ROUTES = dict.fromkeys(CROWDS, found) | {
    "test-independence": independent,
    "two-sweets": lambda e: chance(sweets(e), "A∩B∪A′∩B′"),
}
