"""The answers to the practice stories, from the words that a pupil reads and nothing else."""

import re
from fractions import Fraction
from math import log2


def numbers(e):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", e.question)]


def share(cases):
    cases = list(cases)
    return Fraction(sum(cases), len(cases))


def overlap(e, first):
    _, firsts, seconds, both = numbers(e)
    groups = [range(firsts), range(firsts - both, firsts - both + seconds)]
    given, asked = groups if f"one who {first}" in e.question else groups[::-1]
    return share(person in asked for person in given)


def playlist(e):
    (row,) = (row for row in e.table.rows if row[0] == "Noor")
    songs = zip(e.table.header[1:], row[1:], strict=True)
    return share(kind == "Rap" for kind, count in songs for _ in range(int(count)))


def narrowed(e):
    before, after = numbers(e)
    return -log2(after / before)


def gig(e):
    late_bus, buses, late_tram, trams = numbers(e)
    return share((b < late_bus) - (t < late_tram) for b in range(buses) for t in range(trams))


STORY_ROUTES = {
    "skaters-and-caps": lambda e: overlap(e, "skates"),
    "streamers-and-gamers": lambda e: overlap(e, "streams"),
    "two-playlists": playlist,
    "secret-gift": narrowed,
    "escape-room": narrowed,
    "two-ways-to-the-gig": gig,
    "saved-penalty": lambda e: share(kick < sum(numbers(e)) for kick in range(100)),
    "trick-shot": lambda e: share(numbers(e)[1] * (go < numbers(e)[0]) for go in range(100)),
}
