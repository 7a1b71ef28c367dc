"""What the tests of every release share."""

import re

import pytest


def alike(now, then):
    """Whatever was there is still there, with the same value. New keys are welcome."""
    if isinstance(then, dict):
        return all(alike(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(alike, now, then))
    return now == (pytest.approx(then, abs=1e-9) if isinstance(then, float) else then)


def still_given(numbers, item):
    """Of the `numbers` that a release printed, those that our retold question has, in any form.

    A percentage may have become a count, and the tickets' sharpness of 2 goes without saying.
    """
    shown = " ".join([item.question, *(item.table.texts if item.table else ())])
    shares = (*item.cases.priors, *item.cases.chances) if item.cases else ()
    given = {*re.findall(r"\d+", shown), *(str(100 * it) for n in shares for it in (n, 1 - n))}
    return [each for each in numbers if each in given or (each == "2" and "ticket" in shown)]
