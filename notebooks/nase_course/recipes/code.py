"""The lessons' optional Python tasks."""

from dataclasses import replace
from fractions import Fraction
from math import log

import numpy as np

from nase_edu.model.inference import entropy, update
from nase_edu.rules import Round, Turn
from nase_edu.support.errors import whole_number
from nase_edu.support.language import english, tr
from nase_edu.teaching.exercises.code_check import CodeMistake, CodeTask
from nase_edu.teaching.exercises.worked import BY_HAND
from nase_edu.teaching.marking import slips


def _points(eliminated: list[str], target: str) -> int:
    return Round((), target, tuple(Turn((), None, card) for card in eliminated)).points


def _chance(fits: list[int], clue: int) -> float:
    tickets = BY_HAND.power(np.array(fits))
    return float(Fraction(tickets[clue], tickets.sum()))


def _carried(prior: list[float], *likelihoods: list[float]) -> list[float]:
    belief = np.array(prior)
    for likelihood in likelihoods:
        belief, _ = update(belief, np.array(likelihood))
    return list(belief.tolist())


def _share(first: float, second: float) -> float:
    return first / (first + second)


TASKS = (
    CodeTask(
        id="code-points",
        title=english("Count the points"),
        task=english(
            "`eliminated` lists the cards that a team eliminated in one round, in order. Return "
            "its points: 1 for each card that was not the `target`."
        ),
        name="points",
        hint=english("Go through the cards, and count those where card != target."),
        solution="""\
def points(eliminated, target):
    return sum(1 for card in eliminated if card != target)
""",
        cases=(
            (["owl", "kite", "cow"], "cow"),
            (["owl", "kite", "cow", "pie"], "bus"),
            (["bee"], "bee"),
        ),
        expected=_points,
        mistakes=(
            CodeMistake(
                slips.SCORING,
                lambda cards, target: len(cards),
                english("Eliminating the secret card earns no point."),
            ),
            CodeMistake(
                slips.SCORING,
                lambda cards, target: len(cards) - 1,
                english("The last card scores too, if it was not the secret card."),
            ),
            CodeMistake(
                slips.LOST_POINTS,
                lambda cards, target: 0 if target in cards else len(cards),
                english("Points won on the safe turns are kept."),
            ),
        ),
    ),
    CodeTask(
        id="code-chance",
        title=english("Run the raffle"),
        task=english(
            "`fits` lists each rolled die’s fit to the secret card. A die gets `2 ** fit` "
            "tickets, and one ticket is drawn. Return the chance that the die at position `clue` "
            "(counting from 0) is chosen."
        ),
        name="chance",
        hint=english("Make a list of tickets. Then divide tickets[clue] by sum(tickets)."),
        solution="""\
def chance(fits, clue):
    tickets = [2**fit for fit in fits]
    return tickets[clue] / sum(tickets)
""",
        cases=(([2, 4, 1, 1, 0], 0), ([2, 0, 1, 1, 0], 1), ([0, 0, 3, 0, 0], 2)),
        expected=_chance,
        mistakes=(
            CodeMistake(
                slips.FIT_AS_TICKETS,
                lambda fits, clue: fits[clue] / sum(fits),
                english("Turn each fit into tickets first, with 2 ** fit (two stars)."),
            ),
            CodeMistake(
                slips.ONE_STEP,
                lambda fits, clue: 2 ** fits[clue],
                english("Those are the clue’s tickets. Now divide by all the tickets."),
            ),
            CodeMistake(
                slips.CARET,
                lambda fits, clue: (2 ^ fits[clue]) / sum(2 ^ fit for fit in fits),
                english("In Python, a power is written with ** and not with ^."),
            ),
        ),
    ),
    CodeTask(
        id="code-posterior",
        title=english("Count the rounds"),
        task=english(
            "Two cards are left, and `prior` is the chance of the first. The clue has chance "
            "`if_first` when the first is the secret card, and `if_second` otherwise. Return the "
            "chance of the first card after the clue."
        ),
        name="posterior",
        hint=english(
            "prior * if_first is the share of rounds with the first card and this clue. What is "
            "the share for the second?"
        ),
        solution="""\
def posterior(prior, if_first, if_second):
    first = prior * if_first
    second = (1 - prior) * if_second
    return first / (first + second)
""",
        cases=((0.5, 0.16, 0.4), (0.2, 0.7, 0.1), (0.9, 0.25, 0.5)),
        expected=lambda prior, a, b: _carried([prior, 1 - prior], [a, b])[0],
        mistakes=(
            CodeMistake(
                slips.BASE_RATE,
                lambda prior, a, b: _share(a, b),
                english(
                    "That starts from an even chance. Use prior for the first card and 1 - prior "
                    "for the second."
                ),
            ),
            CodeMistake(
                slips.ALL_CASES,
                lambda prior, a, b: prior * a,
                english("Now divide by the share of all rounds that have this clue."),
            ),
            CodeMistake(
                slips.REVERSED,
                lambda prior, a, b: a,
                english(
                    "That is the chance of the clue given the card. We want it the other way round."
                ),
            ),
        ),
    ),
    CodeTask(
        id="code-all-dice",
        title=english("Use all the dice"),
        task=english(
            "Two cards are equally likely. `first` and `second` list each rolled die’s fit to "
            "them. A die gets `2 ** fit` tickets, and one ticket is drawn. The die at position "
            "`clue` (counting from 0) was chosen. Return the chance of the first card."
        ),
        name="all_dice",
        hint=english(
            "Find the clue’s share of each card’s hat. Then divide the first share by the sum of "
            "both."
        ),
        solution="""\
def all_dice(first, second, clue):
    a = 2 ** first[clue] / sum(2**fit for fit in first)
    b = 2 ** second[clue] / sum(2**fit for fit in second)
    return a / (a + b)
""",
        cases=(
            ([2, 4, 1, 1, 0], [2, 0, 1, 1, 0], 0),
            ([1, 3, 0, 4, 0], [1, 2, 0, 1, 0], 1),
            ([0, 0, 1, 0, 0], [3, 0, 1, 2, 0], 2),
        ),
        expected=lambda a, b, clue: _share(_chance(a, clue), _chance(b, clue)),
        mistakes=(
            CodeMistake(
                slips.UNCHOSEN,
                lambda a, b, clue: _share(2 ** a[clue], 2 ** b[clue]),
                english(
                    "That takes the clue at face value. The unchosen dice have tickets in each hat "
                    "too."
                ),
            ),
            CodeMistake(
                slips.REVERSED,
                lambda a, b, clue: _chance(a, clue),
                english(
                    "That is the chance of the clue given the first card. Now weigh it against the "
                    "second."
                ),
            ),
        ),
    ),
    CodeTask(
        id="code-carry",
        title=english("Clue after clue"),
        task=english(
            "`belief` lists each card’s chance. `likelihoods` holds one list for each clue: the "
            "chance of that clue given each card. Return the list of chances after all the "
            "clues."
        ),
        name="carry",
        hint=english(
            "For each clue in turn: multiply card by card, divide by the total, and keep the "
            "result as the new belief."
        ),
        solution="""\
def carry(belief, likelihoods):
    for likelihood in likelihoods:
        weights = [b * chance for b, chance in zip(belief, likelihood)]
        belief = [weight / sum(weights) for weight in weights]
    return belief
""",
        cases=(
            ([0.5, 0.5], [[0.16, 0.4]]),
            ([0.5, 0.5], [[0.8, 0.2], [0.3, 0.6]]),
            ([0.5, 0.3, 0.2], [[0.1, 0.5, 0.4], [1, 1, 0], [0.6, 0.2, 0.3]]),
        ),
        expected=lambda belief, clues: _carried(belief, *clues),
        mistakes=(
            CodeMistake(
                slips.AFRESH,
                lambda belief, clues: _carried(belief, clues[-1]),
                english("Only the last clue was used. Let each turn start from the one before."),
            ),
            CodeMistake(
                slips.ONE_STEP,
                lambda belief, clues: _carried(belief, clues[0]),
                english("Only the first clue was used. Is your return inside the loop?"),
            ),
            CodeMistake(
                slips.ALL_CASES,
                lambda belief, clues: np.prod([belief, *clues], axis=0).tolist(),
                english("Divide by the total, so that the chances add up to 1."),
            ),
        ),
    ),
    CodeTask(
        id="code-entropy",
        title=english("Measure the doubt"),
        task=english(
            "Return the entropy of a `belief`, in bits: add up `chance * log2(1 / chance)` over "
            "its cards. An eliminated card has chance 0, and adds nothing. You will need `from "
            "math import log2`."
        ),
        name="doubt",
        hint=english("Leave out the zeros with: if chance > 0."),
        solution="""\
def doubt(belief):
    from math import log2
    return sum(chance * log2(1 / chance) for chance in belief if chance > 0)
""",
        cases=(([0.5, 0.25, 0.25],), ([0.2, 0.2, 0.2, 0.2, 0.2],), ([0.9, 0.1, 0],)),
        expected=entropy,
        mistakes=(
            CodeMistake(
                slips.BACKWARDS,
                lambda belief: -entropy(belief),
                english("The sign is wrong. Use log2(1 / chance)."),
            ),
            CodeMistake(
                slips.WRONG_BASE,
                lambda belief: entropy(belief) * log(2),
                english("Bits need log2, not log."),
            ),
            CodeMistake(
                slips.EQUALLY_LIKELY,
                lambda belief: log(len(belief), 2),
                english("That works only when the cards are equally likely."),
            ),
        ),
    ),
    CodeTask(
        id="code-luck",
        title=english("Work out the luck"),
        task=english(
            "`risks` lists the risk of each move that a team made, and `score` is the points it "
            "won. A move is worth `1 - risk` on average. Return the team’s luck: its score, "
            "minus what its moves were worth."
        ),
        name="luck",
        hint=english("Add up 1 - risk over the moves first."),
        solution="""\
def luck(risks, score):
    return score - sum(1 - risk for risk in risks)
""",
        cases=(([0.05, 0.1, 0.2, 0.25], 4), ([0.1], 0), ([0.2, 0.25, 0.3], 2)),
        expected=lambda risks, score: score - len(risks) + sum(risks),
        mistakes=(
            CodeMistake(
                slips.OPPOSITE,
                lambda risks, score: score - sum(risks),
                english("A move is worth its chance of being safe, which is 1 - risk."),
            ),
            CodeMistake(
                slips.BACKWARDS,
                lambda risks, score: len(risks) - sum(risks) - score,
                english("The sign is wrong. Start from the score."),
            ),
        ),
    ),
    CodeTask(
        id="code-crack",
        title=english("Crack the code"),
        task=english(
            "The code Inspector sorts the rolled symbols from A to Z, and chooses the first for "
            "card 1, the second for card 2, and so on. Return the secret card’s number."
        ),
        name="target_number",
        hint=english(
            "sorted(roll) puts them in order, and .index(clue) finds a place, counting from 0."
        ),
        solution="""\
def target_number(roll, clue):
    return sorted(roll).index(clue) + 1
""",
        cases=(
            (["leaf", "paw", "bowl", "sun", "anchor"], "leaf"),
            (["moon", "key", "fire", "egg", "star"], "egg"),
            (["tree", "bell", "water", "eye", "snow"], "water"),
        ),
        expected=lambda roll, clue: sum(symbol <= clue for symbol in roll),
        mistakes=(
            CodeMistake(
                slips.FROM_ZERO,
                lambda roll, clue: sorted(roll).index(clue),
                english("Python counts from 0, but the cards are numbered from 1."),
            ),
            CodeMistake(
                slips.ONE_STEP,
                lambda roll, clue: roll.index(clue) + 1,
                english("Sort the roll first."),
            ),
        ),
    ),
)


def code_task(lesson: int) -> CodeTask:
    """Its words are in the reader's language. Its code, and the names in that, are English."""
    task = TASKS[whole_number("The lesson", lesson, 1, len(TASKS)) - 1]
    mistakes = tuple(replace(each, reply=tr(each.reply)) for each in task.mistakes)
    return replace(
        task, title=tr(task.title), task=tr(task.task), hint=tr(task.hint), mistakes=mistakes
    )
