"""An explained game as plain text, for a terminal."""

import textwrap
import unicodedata

from nase_edu.analysis.explanation import Explanation
from nase_edu.analysis.turns import STAGES, ExplainedRound, ExplainedTurn
from nase_edu.figures.table.account import account_story
from nase_edu.figures.table.debrief import chosen_turn, debrief
from nase_edu.figures.table.sentences import move_story, unchosen_story
from nase_edu.rules import ROUNDS, rank
from nase_edu.support.words import percent, plural

HEADINGS = ("before", "after the clue", "after unchosen", "after elimination")


def report(explanation: Explanation) -> str:
    lines = []
    for number, each in enumerate(explanation.rounds, 1):
        round = each.round
        points = plural(round.points, "point")
        state = "" if round.over else " so far"
        lines += [f"ROUND {number}: target {round.target}, {points}{state}", each.model, ""]
        lines += _debrief(each) if round.over else []
        for count, turn in enumerate(each.turns, 1):
            lines += [*_turn(count, turn), ""]
    lines += textwrap.wrap(account_story(explanation.account), 80)
    if sum(each.round.over for each in explanation.rounds) == ROUNDS:
        lines.append(f"Rank: {rank(explanation.score)}.")
    return "\n".join(lines)


def _debrief(round: ExplainedRound) -> list[str]:
    told, target = debrief(round), round.round.target
    turn = chosen_turn(told)
    number = [each["dice"] for each in told["turns"]].index(turn["dice"]) + 1
    verdict = turn["verdict"]
    prose = f"Look back at turn {number}. {turn['says']} {verdict['title']} {verdict['words']}"
    climb = [round.turns[0].belief("before"), *(t.belief("after_unchosen") for t in round.turns)]
    return [
        *textwrap.wrap(prose, 80, initial_indent="  ", subsequent_indent="  "),
        f"  {told['title']}: {' → '.join(percent(belief[target]) for belief in climb)}",
        "",
    ]


def _turn(number: int, turn: ExplainedTurn) -> list[str]:
    unchosen = ", ".join(symbol for symbol in turn.position.roll if symbol != turn.clue)
    gained = ["", *(f"{bits:+z.2f}" for bits in turn.bits.values())]
    expected = ["", *(f"{bits:.2f}" for bits in turn.expected_bits.values()), ""]
    rows = [["", *turn.position.cards, "bits", "expected"]]
    for heading, stage, *bits in zip(HEADINGS, STAGES, gained, expected, strict=True):
        rows.append([heading, *map(percent, turn.belief(stage).values()), *bits])
    story = unchosen_story(turn)
    prose = " ".join(filter(None, [story.sentence, story.because, move_story(turn)]))
    return [
        f"Turn {number}: clue {turn.clue}; unchosen {unchosen}{' (covered)' * turn.covered}",
        *_aligned(rows),
        *textwrap.wrap(prose, 80, initial_indent="  ", subsequent_indent="  "),
    ]


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for heading, *cells in rows:
        pairs = zip(cells, widths[1:], strict=True)
        padded = [" " * (width - _width(cell)) + cell for cell, width in pairs]
        lines.append("  ".join(["", heading.ljust(widths[0]), *padded]).rstrip())
    return lines


def _width(text: str) -> int:
    """In a terminal, a Chinese character takes two columns and an accent none."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)
