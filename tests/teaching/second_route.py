"""Every exercise solved again from its printed words and table, with none of the product's code."""

import csv
import re
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import lcm, log
from pathlib import Path

with (Path(__file__).parents[2] / "data" / "fits.csv").open(encoding="utf-8") as file:
    FITS = {(row["symbol"], row["picture"]): int(row["fit"]) for row in csv.DictReader(file)}


def number(text):
    return F(text[:-1]) / 100 if text.endswith("%") else F(text)


def numbers(e):
    return [number(text) for text in re.findall(r"\d+(?:[./]\d+)?%?", e.question)]


def percents(e):
    return [number(text) for text in re.findall(r"\d+%", e.question)]


def said(e, pattern):
    return re.findall(pattern, e.question)[-1]


def clue(e):
    return said(e, r"cho+ses? the (\w+)")


def asked(e):
    return said(e, r"the secret card is the ([a-z ]+)\?")


def column(e, index=1):
    return {row[0]: number(row[index]) for row in e.table.rows}


def hat(e, card):
    """The tickets themselves, from the deck's file."""
    return [row[0] for row in e.table.rows for _ in range(2 ** FITS.get((row[0], card), 0))]


def share(things, wanted):
    things = list(things)
    return F(things.count(wanted), len(things))


def hats(e):
    return {card: share(hat(e, card), clue(e)) for card in e.table.header[1:]}


def count_cases(chances, wanted, priors=None):
    """Lay out a whole population, and count who is left."""
    priors = priors or dict.fromkeys(chances, F(1))
    size = lcm(*((priors[story] * chance).denominator for story, chance in chances.items()))
    left = {story: int(size * priors[story] * chance) for story, chance in chances.items()}
    return F(left[wanted], sum(left.values()))


def two_stories(prior, first, second):
    return count_cases({1: first, 2: second}, 1, {1: prior, 2: 1 - prior})


def bayes(e):
    return two_stories(*percents(e))


def silence(e):
    prior, first, second = percents(e)
    return two_stories(prior, 1 - first, 1 - second)


def why_silence(e):
    """Whatever you believed before, the silence lowers it, though never to nothing."""
    usual, other = percents(e)
    story = said(e, r"s when (.+?),")
    priors = [F(tenths, 10) for tenths in range(1, 10)]
    if all(0 < two_stories(prior, 1 - usual, 1 - other) < prior for prior in priors):
        return next(o.label for o in e.options if o.label.endswith(f"rarer when {story}."))


def all_dice(e):
    return count_cases(hats(e), asked(e))


def by_row(e):
    _, yes, no = e.table.rows[0]
    return share("y" * int(yes) + "n" * int(no), "y")


def two_signs(e):
    (a, c), (b, d) = column(e).values(), column(e, 2).values()
    return two_stories(F(1, 2), a * b, c * d)


def halvings(e):
    suspects, questions = list(range(int(max(numbers(e))))), 0
    while len(suspects) > 1:
        suspects, questions = suspects[::2], questions + 1
    return questions


def doubt(chances):
    return -sum(p * log(p) for p in chances) / log(2)


def level(n):
    return doubt([1 / n] * n)


GUESSES = [order.index(0) for order in permutations(range(5))]  # a round's score, in each order


def good_choice(e):
    taken, other = percents(e)
    return "A good choice: it had the smaller risk." if taken < other else None


def doors(e, knows):
    count, weights = int(numbers(e)[0]), {}
    for car in range(1, count + 1):
        may_stay_shut = [car] if knows and car != 1 else range(2, count + 1)
        weights[car] = share(may_stay_shut, count) if car in (1, count) else F(0)
    return count_cases(weights, count)


def leads(e):
    target, other = e.table.header[1:]
    assert f"The secret card is the {target}." in e.question
    return {s: FITS.get((s, target), 0) - FITS.get((s, other), 0) for s, *_ in e.table.rows}


def score_a_game(e):
    ends = [re.search(r"on turn (\d)", end) for _, end in e.table.rows]
    return sum(len(range(1, int(end[1]))) if end else 4 for end in ends)


def turn_one_die(e):
    old, new = said(e, r"in place of the (\w+), that die shows the (\w+)")
    cards = e.table.header[1:]
    assert numbers(e) == [2 ** FITS.get((new, card), 0) for card in cards]
    roll = [new if row[0] == old else row[0] for row in e.table.rows]
    turned = {card: [s for s in roll for _ in range(2 ** FITS.get((s, card), 0))] for card in cards}
    return count_cases({card: share(turned[card], clue(e)) for card in cards}, asked(e))


def crowded_hat(e):
    symbol, top, bottom = said(e, r"The (\w+) is likelier .* for the (.+) than for the (.+)\. How")
    return share(hat(e, top), symbol) / share(hat(e, bottom), symbol)


def trick_coin(e):
    coins, tosses = map(int, numbers(e))
    bag = ["HH"] + ["HT"] * (coins - 1)
    runs = [coin for coin in bag for faces in product(coin, repeat=tosses) if "T" not in faces]
    return share(runs, "HH")


def survivors(e):
    gone = said(e, r"eliminates? the ([a-z ]+), and it is safe")
    return count_cases({card: p for card, p in column(e).items() if card != gone}, asked(e))


def order_of_clues(e):
    ends = set()
    for order in permutations([1, 2]):
        belief = F(1, 2)
        for index in order:
            belief = two_stories(belief, *column(e, index).values())
        ends.add(belief)
    return "Neither: they end up just as sure." if len(ends) == 1 else None


def worth_asking(e):
    faces, hatted = map(int, numbers(e))
    left = [hatted if face < hatted else faces - hatted for face in range(faces)]
    return sum(level(faces) - level(each) for each in left) / faces


def best_question(e):
    def expected_gain(label):
        yes = sum(chance for place, chance in column(e).items() if place.lower() in label)
        return doubt([yes, 1 - yes])

    return max((option.label for option in e.options), key=expected_gain)


def eliminated(e):
    return column(e)[said(e, r"eliminates the ([a-z ]+),")]


def too_sure(e):
    rows = [(number(belief), F(int(hits), int(cards))) for belief, cards, hits in e.table.rows]
    further = sum(abs(belief - F(1, 2)) - abs(seen - F(1, 2)) for belief, seen in rows)
    return "It is more sure than it should be." if further > 0 else None


def how_many_games(e):
    spread, *_, margin = numbers(e)
    return next(n for n in range(1, 10_000) if 2 * spread / n**0.5 <= margin + 1e-9)


def code_inspector(e):
    roll = said(e, r"The roll is (.+?)\.").split(", ")
    return "The " + e.table.rows[sum(symbol < clue(e) for symbol in roll)][1]


def glasses(e):
    cases = [
        (wears, word)
        for wears in (["glasses"], ["glasses", "hat"])
        for word in wears * (2 // len(wears))
    ]
    return share([wears for wears, word in cases if word == "glasses"], ["glasses", "hat"])


def reviews(e):
    """With a dozen glowing reviews or with hundreds, the best three are the same."""
    posters = {max(combinations([1] * glowing + [0] * 5, 3)) for glowing in (12, 40)}
    return "Very little either way." if len(posters) == 1 else None


def target(e):
    return said(e, r"secret card is the ([a-z ]+?)[.,]")


ROUTES = {
    "one-blind-guess": lambda e: 1 - F(1, said(e, r"table are (.+?)\.").count("the ")),
    "score-a-game": score_a_game,
    "quiz-by-guessing": lambda e: sum(1 / numbers(e)[1] for _ in range(int(numbers(e)[0]))),
    "guess-and-survive": lambda e: share(GUESSES, 4),
    "guessers-round": lambda e: F(sum(GUESSES), len(GUESSES)),
    "half-marks": lambda e: (
        5 * F(sum(GUESSES), 120) == numbers(e)[-2] and "It did about as well as guessing does."
    ),
    "perfect-by-luck": lambda e: share(map(sum, product(range(5), repeat=5)), 20),
    "tickets-for-a-fit": lambda e: 1 << FITS[said(e, r"You roll the (\w+)"), target(e)],
    "tickets-in-the-hat": lambda e: len(hat(e, target(e))),
    "chance-of-the-clue": lambda e: hats(e)[target(e)],
    "school-raffle": lambda e: share(
        [i for i, n in enumerate(numbers(e)) for _ in range(int(n))], 0
    ),
    "second-best-clue": lambda e: (
        1 - share(hat(e, target(e)), said(e, r"and the (\w+) fits it best"))
    ),
    "another-target": lambda e: hats(e)[target(e)],
    "which-way-round": lambda e: (
        "If the secret card is the carrot, the chance of the leaf is "
        f"{100 * numbers(e)[0] / numbers(e)[1]}%."
    ),
    "music-and-choir": by_row,
    "from-chance-to-cases": lambda e: (
        numbers(e)[1] * column(e)[said(e, r"that the secret card is the (.+) and")]
    ),
    "keep-the-matches": lambda e: count_cases(column(e), asked(e)),
    "count-a-hundred": lambda e: count_cases(column(e), asked(e)),
    "how-often-this-clue": lambda e: sum(
        p * c for p, c in zip([percents(e)[0], 1 - percents(e)[0]], column(e).values(), strict=True)
    ),
    "head-start": lambda e: two_stories(percents(e)[0], *column(e).values()),
    "late-for-school": bayes,
    "three-suspects": all_dice,
    "metal-detector": bayes,
    "which-way-it-points": lambda e: "The " + max(hats(e), key=hats(e).get),
    "crowded-hat": crowded_hat,
    "paw-passed-over": all_dice,
    "turn-one-die": turn_one_die,
    "silent-dog": silence,
    "friend-with-glasses": glasses,
    "better-fit-loses": all_dice,
    "safest-card": lambda e: "The " + min(hats(e), key=hats(e).get),
    "favourite-passed-over": lambda e: two_stories(percents(e)[0], *hats(e).values()),
    "safe-elimination": survivors,
    "carry-it-forward": lambda e: two_stories(numbers(e)[0], *column(e).values()),
    "one-clue-then-another": lambda e: column(e)[target(e)] * column(e, 2)[target(e)],
    "order-of-clues": order_of_clues,
    "trick-coin": trick_coin,
    "clue-then-card": survivors,
    "two-clues": lambda e: two_stories(count_cases(column(e), asked(e)), *column(e, 2).values()),
    "halving-questions": halvings,
    "bits-in-a-round": lambda e: level(5),
    "bits-from-a-guess": lambda e: level(5) - level(4),
    "uneven-doubt": lambda e: doubt(column(e).values()),
    "gain-from-a-clue": lambda e: level(int(numbers(e)[-1])) - doubt(column(e).values()),
    "less-sure-than-before": lambda e: doubt(column(e).values()) - doubt(column(e, 2).values()),
    "worth-asking": worth_asking,
    "risk-of-a-move": lambda e: sum(column(e).values()) - eliminated(e),
    "good-move-lost": good_choice,
    "cost-of-a-move": lambda e: max(eliminated(e) - risk for risk in column(e).values()),
    "lucky-guessers": lambda e: numbers(e)[0] * share(GUESSES, 4),
    "rain-forecast": lambda e: numbers(e)[0] - numbers(e)[0] * percents(e)[0],
    "too-sure": too_sure,
    "luck-in-a-round": lambda e: sum(
        number(risk) - (end != "Safe") for _, risk, end in e.table.rows
    ),
    "how-many-games": how_many_games,
    "code-inspector": code_inspector,
    "thoughtful-choice": lambda e: "The " + max(leads(e), key=leads(e).get),
    "thoughtful-tickets": lambda e: share(
        [s for s, n in leads(e).items() for _ in range(2**n)], clue(e)
    ),
    "sharp-or-sleepy": lambda e: two_stories(
        F(1, 2), share(hat(e, said(e, r"was the (.+?)\.")), clue(e)), F(1, 5)
    ),
    "monty-hall": lambda e: doors(e, knows=True),
    "random-host": lambda e: doors(e, knows=False),
    "medical-test": bayes,
    "glowing-reviews": reviews,
}
SKILLS = {
    "table": by_row,
    "rare": bayes,
    "silence": silence,
    "why": why_silence,
    "two-clues": two_signs,
    "questions": halvings,
    "outcome": good_choice,
}
ROUTES |= {
    f"{check}-{skill}": route for check in ("before", "after") for skill, route in SKILLS.items()
}
# Added since the first release, whose draws are pinned apart.
LATER_ROUTES = {
    "count-the-doublings": lambda e: log(percents(e)[1] / percents(e)[0], 2),
    "best-question": best_question,
    "worth-a-shot": lambda e: F(
        sum(numbers(e)[1] * (n < 100 * percents(e)[0]) for n in range(100)), 100
    ),
    "mistakes-or-luck": lambda e: next(
        luck for luck in range(-20, 21) if numbers(e)[0] - numbers(e)[1] + luck == numbers(e)[2]
    ),
}
