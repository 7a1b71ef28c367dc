"""A class's check before, set against its check after: by skill, and pupil by pupil."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from nase_edu.analysis.intervals import ratio_margin, share_interval
from nase_edu.support.language import tr

# How the `question` of a vote begins. The older checks' have no such code, and are left out.
CODE = r"^([A-Z])(\d{1,2})( reason)? \(([a-z-]+)\)"
FEWEST_PAIRS = 5  # for an interval round the change

Row = Mapping[str, Any]  # as in a results file: kind, step, question, pupil, votes and best


def coded(form: str, number: int, reason: bool, skill: str, title: str) -> str:
    return f"{form}{number}{' reason' * reason} ({skill}): {title}"


def uncoded(question: str) -> str:
    """Without its skill's id, which is there for the results file."""

    def shown(code: re.Match[str]) -> str:
        number = code[1] + code[2]
        return tr("{question}, the reason", question=number) if code[3] else number

    return re.sub(CODE, shown, question)


@dataclass(frozen=True)
class Share:
    """Of the answers on one skill in one check, those that were right. The interval is 95%."""

    skill: str
    check: str
    right: int
    answers: int
    share: float
    low: float
    high: float
    most: int  # if it is above `right`, hands leave the count open between the two


@dataclass(frozen=True)
class Change:
    """Among pupils who took both checks by phone, on the items that each answered both times."""

    better: int
    same: int
    worse: int
    mean: float  # in the share that was right
    margin: float | None  # 95%


@dataclass(frozen=True)
class Comparison:
    shares: tuple[Share, ...]
    change: Change | None
    forms: Mapping[str, set[str]]  # by check


@dataclass(frozen=True)
class _Tally:
    """The answers to one item of one form."""

    form: str
    number: int
    skill: str
    phones: dict[str, bool]
    hands: int
    fewest_right: int  # of the hands
    most_right: int


def compare(rows: Iterable[Row], with_reason: Collection[int] = ()) -> Comparison:
    """The latest check of each kind counts. The items numbered in `with_reason` need one, even
    if no vote was counted for it."""
    voted = [row for row in rows if row["votes"] and re.match(CODE, row["question"])]
    checks = {}
    for check in ("before", "after"):
        if own := [row for row in voted if row["kind"] == check]:
            step = max(row["step"] for row in own)
            checks[check] = _tallies((row for row in own if row["step"] == step), with_reason)
    every = sorted((it for tallies in checks.values() for it in tallies), key=lambda it: it.number)
    shares = (
        _share(skill, check, [each for each in tallies if each.skill == skill])
        for skill in dict.fromkeys(each.skill for each in every)
        for check, tallies in checks.items()
    )
    return Comparison(
        tuple(filter(None, shares)),
        _change(checks["before"], checks["after"]) if len(checks) == 2 else None,
        {check: {each.form for each in tallies} for check, tallies in checks.items()},
    )


def _tallies(rows: Iterable[Row], with_reason: Collection[int]) -> list[_Tally]:
    items: dict[tuple[str, int, str], tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for row in rows:
        form, number, reason, skill = re.findall(CODE, row["question"])[0]
        items[form, int(number), skill][bool(reason)].append(row)
    return [
        _tally(
            form,
            number,
            skill,
            [answers, reasons] if reasons or number in with_reason else [answers],
        )
        for (form, number, skill), (answers, reasons) in items.items()
    ]


def _tally(form: str, number: int, skill: str, parts: list[list[Row]]) -> _Tally:
    """Where a reason was asked, both must be right. One who missed either vote is left out."""
    first, *others = ({r["pupil"]: r["best"] for r in part if r["pupil"]} for part in parts)
    phones = {
        pupil: right and all(each[pupil] for each in others)
        for pupil, right in first.items()
        if all(pupil in each for each in others)
    }
    hands = [[row for row in part if not row["pupil"]] for part in parts]
    shown = [sum(row["votes"] for row in each) for each in hands]
    right = [sum(row["votes"] for row in each if row["best"]) for each in hands]
    # Hands cannot be followed from answer to reason: the same pupils may have erred, or others.
    fewest = max(0, max(shown) - sum(max(shown) - each for each in right))
    return _Tally(form, number, skill, phones, shown[0] if all(shown) else 0, fewest, min(right))


def _share(skill: str, check: str, tallies: list[_Tally]) -> Share | None:
    by_phone = sum(sum(each.phones.values()) for each in tallies)
    right = by_phone + sum(each.fewest_right for each in tallies)
    most = by_phone + sum(each.most_right for each in tallies)
    asked = Counter[int]()
    for each in tallies:
        asked[each.number] += len(each.phones) + each.hands
    if not (answers := asked.total()):
        return None
    # One pupil's two answers are not independent, so the interval counts people, not answers.
    low, high = share_interval(np.array([right, most]) / answers, max(asked.values()))
    return Share(skill, check, right, answers, right / answers, float(low[0]), float(high[1]), most)


def _change(*checks: list[_Tally]) -> Change | None:
    before, after = (
        {(pupil, each.number): right for each in tallies for pupil, right in each.phones.items()}
        for tallies in checks
    )
    steps = defaultdict(list)
    for pupil, number in sorted(before.keys() & after.keys()):
        steps[pupil].append(after[pupil, number] - before[pupil, number])
    if not steps:
        return None
    gains = np.array([sum(each) for each in steps.values()])
    mean, margin = ratio_margin(gains, np.array([len(each) for each in steps.values()]))
    better, same, worse = (int((np.sign(gains) == sign).sum()) for sign in (1, 0, -1))
    return Change(better, same, worse, mean, margin if len(gains) >= FEWEST_PAIRS else None)
