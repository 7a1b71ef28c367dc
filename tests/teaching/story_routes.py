"""The answers to the practice stories, from the words that a pupil reads and nothing else."""

import re
from fractions import Fraction
from math import log2

from tests.teaching.exam_routes import EXAM_ROUTES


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


EVERYDAY_ROUTES = EXAM_ROUTES | {
    "skaters-and-caps": lambda e: overlap(e, "skates"),
    "streamers-and-gamers": lambda e: overlap(e, "streams"),
    "two-playlists": playlist,
    "secret-gift": narrowed,
    "escape-room": narrowed,
    "two-ways-to-the-gig": gig,
    "saved-penalty": lambda e: share(kick < sum(numbers(e)) for kick in range(100)),
    "trick-shot": lambda e: share(numbers(e)[1] * (go < numbers(e)[0]) for go in range(100)),
}


def laid_out(*stories):
    """Lay out 1,000 cases, cross out those that do not match, and count the first story's.

    A story is its percentage at the start (None for the rest), and then one for each clue.
    """
    rest = 100 - sum(start or 0 for start, *_ in stories)
    kept = []
    for number, (start, *clues) in enumerate(stories):
        cases = [number] * 10 * (start or rest)
        for clue in clues:
            whole, over = divmod(len(cases) * clue, 100)
            assert not over, "the cases must be whole"
            cases = cases[:whole]
        kept += cases
    return share(number == 0 for number in kept)


def seen(start, a, b):
    return [(start, a), (None, b)]


def unseen(start, a, b):
    return [(start, 100 - a), (None, 100 - b)]


def both(start, a, b, c, d):
    return [(start, a, c), (None, b, d)]


def then_not(start, a, b, c, d):
    return both(start, a, b, 100 - c, 100 - d)


def three(p, q, a, b, c):
    return [(p, a), (q, b), (None, c)]


# Each takes the percentages in the order of the question. The story that is asked comes first.
STORIES = {
    "whose-playlist": seen,
    "bot-or-human": seen,
    "left-or-right": lambda a, b: seen(50, a, b),
    "last-slice": three,
    "mystery-chest": lambda p, q, a, b: three(p, q, a, b, 0),
    "lost-hoodie": lambda *given: three(*given)[::-1],
    "cold-chips": lambda p, _bikes, a, b: seen(p, a, b),
    "surprise-quiz": lambda p, _pass_mark, a, b: seen(p, a, b),
    "cheat-detector": seen,
    "robot-essay": seen,
    "shiny-card": seen,
    "space-rock": lambda p, b: seen(p, 100, b),
    "shop-gate": lambda *given: seen(*given)[::-1],
    "looks-like-a-star": seen,
    "bird-app": lambda p, _love_it, a, b: seen(p, a, b),
    "you-have-won": three,
    "no-reply": unseen,
    "phone-in-a-locker": lambda p: unseen(p, 0, 0)[::-1],
    "no-cake-smell": unseen,
    "searched-the-bag": lambda p, a: unseen(p, a, 0),
    "quiet-coach": unseen,
    "no-footsteps": lambda p, q, a, b: [(None, 100), (p, 100 - a), (q, 100 - b)],
    "no-spoilers": lambda p, plain, twist: unseen(p, twist, plain),
    "lucky-charm": lambda p, _off, a, b: unseen(p, a, b)[::-1],
    "no-snow-text": lambda _by_bus, p, a, b: unseen(p, a, b),
    "only-good": lambda p, a: seen(p, a, 100),
    "plain-vanilla": lambda p, mint: seen(p, 100 - mint, 100),
    "one-word-clue": lambda p: seen(p, 100 // 2, 100 // 5),
    "quiz-lifeline": lambda a, b: [(b, 100), (a, 50), (None, 0)],
    "held-back-ace": lambda p, plays_it: seen(p, 100 - plays_it, 100),
    "i-passed": lambda p, q, a: three(p, q, a, 100, 0),
    "advert-for-colours": seen,
    "picked-by-dice": lambda p: seen(p, 80, 80)[::-1],
    "secret-note": both,
    "new-account": both,
    "tested-twice": both,
    "crew-or-spy": then_not,
    "two-free-throws": lambda p, a, b: both(p, a, b, a, b),
    "night-visitor": lambda p, q, a, b, c, d, e, f: [(p, a, d), (q, b, e), (None, c, f)],
    "dragon-egg": both,
    "hit-then-miss": then_not,
    "only-the-hits": seen,
    "golden-oldies": seen,
    "drones-that-return": seen,
    "who-writes-reviews": three,
    "still-streaming": lambda p, _about_games, a, b: seen(p, a, b),
    "library-poll": seen,
    "the-ones-who-left": unseen,
    "names-from-a-hat": lambda *given: seen(*given)[::-1],
}


def stories_in(id, question):
    return STORIES[id](*map(int, re.findall(r"(\d+)%", question)))
