"""What the notebook of class results opens, and the sums that take more than polars."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import polars as pl

from nase_edu.analysis.checks import Comparison, compare, uncoded
from nase_edu.analysis.votes import pooled, read_results, read_votes
from nase_edu.course import upload
from nase_edu.deck import built_in_deck
from nase_edu.hosts.classroom.activities.check import UNFOLLOWED, WITH_REASON, skill_names
from nase_edu.hosts.classroom.past import past_classes, past_results
from nase_edu.hosts.classroom.sample import SAMPLE, simulated_results
from nase_edu.panels.lesson.controls import Control
from nase_edu.support import Json
from nase_edu.support.csv_files import joined, parted
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr, tr_n
from nase_edu.support.words import numeral, signed


def check_names() -> dict[str, str]:
    return {"before": tr("before", context="a check"), "after": tr("after", context="a check")}


def choice_label(choice: str) -> str:
    """The file has a card's id."""
    return built_in_deck().label(choice)


def in_words(votes: pl.DataFrame) -> pl.DataFrame:
    """For reading. The file's own headings, ids and keywords are the same in every language."""
    words = {
        "kind": tr("kind", context="results file"),
        "ballot": tr("ballot", context="results file"),
        "dice": tr("dice", context="results file"),
        "pupil": tr("pupil", context="results file"),
        "choice": tr("choice", context="results file"),
        "votes": tr("votes", context="results file"),
        "best": tr("best", context="results file"),
        "chance": tr("chance", context="results file"),
        "mistake": tr("mistake", context="results file"),
        "cards": tr("cards", context="results file"),
        "target": tr("target", context="results file"),
        "roll": tr("roll", context="results file"),
    }
    keywords = check_names() | {
        "round": tr("round", context="results file"),
        "experiment": tr("experiment", context="results file"),
        "opinion": tr("opinion", context="results file"),
        "clue": tr("clue", context="results file"),
        "exercise": tr("exercise", context="results file"),
        "covered": tr("covered", context="results file"),
        "seen": tr("seen", context="results file"),
        "true": tr("true", context="results file"),
        "false": tr("false", context="results file"),
    }
    writers: dict[str, Callable[[Any], str]] = {
        **dict.fromkeys(["kind", "dice", "best"], lambda word: keywords[str(word).lower()]),
        **dict.fromkeys(["choice", "target"], choice_label),
        **dict.fromkeys(["cards", "roll"], _labels),
        "question": uncoded,
        "chance": lambda chance: numeral(round(chance, 3)),
    }
    # Not by map_elements, whose threads do not know the reader's language.
    shown = {
        words.get(name, name): ["" if it is None else writers.get(name, str)(it) for it in column]
        for name, column in votes.drop("class").to_dict().items()
    }
    return pl.DataFrame(shown)


def _labels(names: str) -> str:
    return joined([choice_label(name) for name in parted(names)])


def results_to_open(with_past: bool) -> dict[str, Callable[[], pl.DataFrame]]:
    """By name: the sample, then the classes on this computer. Each is read when it is chosen."""

    def past(name: str, id: int) -> pl.DataFrame:
        return read_votes(past_results(id), name)

    results = {tr(SAMPLE): cache(lambda: read_votes(simulated_results(), tr(SAMPLE)))}
    try:
        classes = past_classes() if with_past else {}
    except BadInput:
        classes = {tr("The classes on this computer"): 0}  # choosing it says what is wrong
    return results | {name: partial(past, name, id) for name, id in classes.items()}


def results_upload(label: str) -> Control:
    """Its value is the file's votes, and any warnings about it."""
    return upload(label, read_results, ".csv")


def with_interval(row: Json) -> Json:
    """A row that has `right` and `votes`, with their `share` and its 95% interval."""
    share, low, high = pooled(row["right"], row["votes"])
    return row | {"share": share, "low": low, "high": high}


def before_and_after(votes: pl.DataFrame) -> tuple[list[Json], list[str]]:
    """One class's checks: a row for each skill and check, and what can be said of the change.

    A row has `skill`, `check`, `right`, `answers`, `share`, and its interval's `low` and `high`.
    Where hands leave the count open there is no row, and a remark gives its range.
    """
    found, names = compare(votes.to_dicts(), WITH_REASON), skill_names()
    rows = [
        vars(each)
        | {"skill": names.get(each.skill, each.skill), "check": check_names()[each.check]}
        for each in found.shares
    ]
    remarks = [
        tr("{skill}, {check}: between {right} and {most} of {answers} were right.", **row)
        for row in rows
        if row["most"] > row["right"]
    ]
    if remarks:
        remarks.insert(
            0,
            " ".join([tr(UNFOLLOWED), tr("So these are known only as a range, and have no bar.")]),
        )
    if len(found.forms) == 2:
        remarks += _remarks(found)
    return [row for row in rows if row["most"] == row["right"]], remarks


def _remarks(found: Comparison) -> Iterator[str]:
    if change := found.change:
        yield tr_n(
            "Of {n:,} pupil who took both, {better} did better, {same} the same and {worse} worse.",
            "Of {n:,} pupils who took both, {better} did better, {same} the same and {worse} "
            "worse.",
            change.better + change.same + change.worse,
            better=change.better,
            same=change.same,
            worse=change.worse,
        )
        told = tr(
            "Their score out of 10 changed by {change} on average.",
            change=signed(10 * change.mean, 1),
        )
        if change.margin is None:
            yield tr("{told} They are too few for an interval.", told=told)
        else:
            ends = (min(max(change.mean + way * change.margin, -1), 1) for way in (-1, 1))
            low, high = (signed(10 * end, 1) for end in ends)
            yield tr(
                "{told} The 95% interval runs from {low} to {high}.", told=told, low=low, high=high
            )
    before, after = found.forms["before"], found.forms["after"]
    if len(before) == 1 and before == after:
        yield tr("Both checks had the same form, so pupils may have remembered it.")
    elif 1 in (len(before), len(after)):
        yield tr(
            "The order of the forms was not balanced. If one is easier, that looks like a change."
        )
    yield tr(
        "A change does not show what caused it: there is no group that went without the lessons."
    )
