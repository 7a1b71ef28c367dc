"""The answers to the practice stories, from the words that a pupil reads and nothing else."""

import re
from fractions import Fraction
from math import log2

from tests.teaching.exam_routes import EXAM_ROUTES


def numbers(e):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", e.question)]


def as_read(e):
    *story, ask = e.question.split("\n\n")
    return " ".join([*story, *(e.table.texts if e.table else ()), ask])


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


def moved(options=("goes up", "goes down", "stays"), /, **chances):
    """Each phrase stands for the chances of the clue, in percent, if the thing is so and if not."""

    def route(e):
        ((a, b),) = (it for words, it in chances.items() if words.replace("_", " ") in as_read(e))
        now = laid_out(*seen(50, a, b))
        wanted = options[0 if now > 0.5 else 1 if now < 0.5 else 2]
        return next(option.label for option in e.options if wanted in option.label)

    return route


EVERYDAY_ROUTES = EXAM_ROUTES | {
    "crumbs-on-the-sofa": moved(just_as_often=(70, 70), hardly=(70, 10), every_single=(70, 100)),
    # The colour's share of the stolen bikes, and of all bikes.
    "stolen-bikes": moved(
        ("more", "less", "same"), nearly_all=(50, 90), half_of_the=(50, 50), very_few=(50, 10)
    ),
    "no-letter-home": moved(those_who_pass=(100, 20), those_who_fail=(20, 100), marked=(100, 100)),
    "the-other-parcel": moved(for_you=(80, 20), could_not=(50, 50), I_usually_take=(20, 80)),
    "second-witness": moved(Ana_told_me=(90, 90), stairs=(70, 10), library=(10, 70)),
    # The chance of being left out of the poll, for those who like the dish and those who do not.
    "lunch-poll": moved(
        ("More", "Fewer", "About"), second_helping=(60, 100), a_hat=(50, 50), plates=(90, 30)
    ),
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


def counted(total, *groups):
    """Each group is its size (None for the rest), and how many of it match."""
    rest = total - sum(size or 0 for size, _ in groups)
    sized = [(size or rest, matches) for size, matches in groups]
    assert sum(size for size, _ in sized) == total
    return [(percent(size, total), percent(matches, size)) for size, matches in sized]


def percent(part, whole):
    assert 100 * part % whole == 0
    return 100 * part // whole


def two_counted(total, size, a, b):
    return counted(total, (size, a), (None, b))


def failed(stories):
    return [(start, 100 - clue) for start, clue in stories]


def rows(total, *cells):
    return counted(total, *zip(cells[::2], cells[1::2], strict=True))


def split(total, a, not_a, b, not_b):
    return counted(total, (a + not_a, a), (b + not_b, b))


def tenths(clues, _ten, *cells):
    """A table whose rows have a start in tenths, and then the clues."""
    lines = [cells[at : at + clues + 1] for at in range(0, len(cells), clues + 1)]
    assert sum(start for start, *_ in lines) == 10
    return [(10 * start, *rest) for start, *rest in lines]


def first(place, stories):
    return [stories.pop(place), *stories]


# Each takes the numbers in the order in which they are read. The story that is asked comes first.
STORIES = {
    "whose-playlist": two_counted,
    "bot-or-human": lambda a, b, humans: seen(100 - humans, a, b),
    "left-or-right": rows,
    "last-slice": lambda *given: first(1, rows(*given)),
    "mystery-chest": lambda a, b, traps, gold: three(gold, traps, a, b, 0),
    "lost-hoodie": lambda *given: tenths(1, *given)[::-1],
    "cold-chips": lambda b, _bikes, a, p: seen(p, a, b),
    "surprise-quiz": lambda total, a, b, size, _questions: two_counted(total, size, a, b),
    "cheat-detector": lambda a, b, p, of: seen(percent(p, of), a, b),
    "robot-essay": lambda a, b, p: seen(p, a, b),
    "shiny-card": two_counted,
    "space-rock": lambda p, of, b, ten: seen(percent(p, of), 100, percent(b, ten)),
    "shop-gate": lambda *given: split(*given)[::-1],
    "looks-like-a-star": lambda a, b, p, of: seen(percent(p, of), a, b),
    "bird-app": lambda p, _songs, a, m, n, b, _love_it: seen(p, percent(a, m), percent(b, n)),
    "you-have-won": rows,
    "no-reply": lambda p, m, a, n, b, o: unseen(percent(p, m), percent(a, n), percent(b, o)),
    "phone-in-a-locker": lambda p: unseen(p, 0, 0)[::-1],
    "no-cake-smell": lambda size, total, a, b: failed(two_counted(total, size, a, b)),
    "searched-the-bag": lambda a, m, p, n: unseen(percent(p, n), percent(a, m), 0),
    "quiet-coach": lambda *given: failed(rows(*given)),
    "no-footsteps": lambda *given: failed(tenths(1, *given))[::-1],
    "no-spoilers": lambda p, plain, twist: unseen(p, twist, plain),
    "lucky-charm": lambda p, a, _coins, _off, b: unseen(p, a, b)[::-1],
    "no-snow-text": lambda p, _by_bus, a, b: unseen(p, a, b),
    "only-good": lambda p, a: seen(p, a, 100),
    "plain-vanilla": lambda mint, m, p, n: seen(percent(p, n), 100 - percent(mint, m), 100),
    "one-word-clue": lambda p: seen(p, 100 // 2, 100 // 5),
    "quiz-lifeline": lambda a, b: [(b, 100), (a, 50), (None, 0)],
    "held-back-ace": lambda p, plays_it: seen(p, 100 - plays_it, 100),
    "i-passed": lambda p, q, a: three(p, q, a, 100, 0),
    "advert-for-colours": lambda total, size, _seconds, a, b: two_counted(total, size, a, b),
    "picked-by-dice": lambda p: seen(p, 80, 80)[::-1],
    "secret-note": lambda *given: tenths(2, *given),
    "new-account": lambda a, b, d, c, p: both(p, a, b, c, d),
    "tested-twice": both,
    "crew-or-spy": lambda p, a, b, d, c: then_not(p, a, b, c, d),
    "two-free-throws": lambda b, m, a, n, p: both(p, *(percent(a, n), percent(b, m)) * 2),
    "night-visitor": lambda *given: tenths(2, *given),
    "dragon-egg": both,
    "hit-then-miss": then_not,
    "only-the-hits": two_counted,
    "golden-oldies": lambda a, b, p: seen(p, a, b),
    "drones-that-return": split,
    "who-writes-reviews": lambda *given: rows(*given)[::-1],
    "still-streaming": lambda p, _minutes, _about_games, a, b: seen(p, a, b),
    "library-poll": two_counted,
    "the-ones-who-left": lambda *given: failed(two_counted(*given)),
    "names-from-a-hat": lambda a, b, total, size: two_counted(total, size, a, b)[::-1],
}


def stories_in(e):
    given = re.findall(r"\d+(?:,\d{3})*", as_read(e))
    return STORIES[e.id](*(int(each.replace(",", "")) for each in given))
