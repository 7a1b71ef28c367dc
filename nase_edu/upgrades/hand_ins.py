"""The answers in `nase-hand-in/1`. Release 26166da noted only the numbers in each question.

It noted no digest of the question or of its key, and not whether the answer was accepted. Those
cannot be made up, so a file keeps its answers as they came, and marking asks here what is known.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from nase_edu.support import Json


@dataclass(frozen=True)
class Page:
    """What is known of the page on which an answer was given."""

    accepted: bool | None  # None if the file does not tell
    asked: Json  # the "question" or the "numbers" that an exercise must have, to be the one seen
    key: str | None  # its digest, or None if it is known to be today's
    took_later_picks: bool = False


def pages_of(answers: Sequence[Json], own: bool) -> list[Page]:
    """One for each answer to an exercise, which may be of a teacher's `own`."""
    return [
        _noted(answer, own)
        if answer["key"]
        else _page(answer, own, last=not following or bool(following["key"]))
        for answer, following in pairwise([*answers, {}])
    ]


def _noted(answer: Json, own: bool) -> Page:
    if answer["option"] and not own:  # its digests are of words, and ours change only in those
        return Page(answer["right"], asked={}, key=None)
    return Page(answer["right"], {"question": answer["question"]}, answer["key"])


def _page(answer: Json, own: bool, last: bool) -> Page:
    # It stopped noting at a right answer, so all but the last were wrong.
    accepted = answer["option"] == "answer" if answer["option"] else None if last else False
    if not own:  # our exercises keep their draws and answers
        return Page(accepted, asked={}, key=None, took_later_picks=True)
    asked = {"numbers": answer["numbers"]} if answer["numbers"] else {}
    return Page(accepted, asked, key="", took_later_picks=True)
