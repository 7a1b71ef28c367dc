"""An exercise from its author's keys, in `course.toml` or in a cell. Nothing in it is run."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from nase_edu.support.files import fold
from nase_edu.teaching.bayes import read_story_problem
from nase_edu.teaching.code_check import CodeTask, task_with_cases
from nase_edu.teaching.exercise import Kind, Mistake, Problem
from nase_edu.teaching.keys import Keys, refuse
from nase_edu.teaching.recipe import Recipe
from nase_edu.teaching.recipes.checks import CHECKS
from nase_edu.teaching.slips import Slip
from nase_edu.teaching.typed import read

KINDS = ("bayes", "number", "choice")
MOST_OPTIONS, OPTION_LIMIT = 8, 300
MEASURE = re.compile(r"([£$€]?)[-−]?[\d.,/]*\d([^\d{}]*)")  # "£0.45", "-3 °C"


def read_exercise(
    table: Mapping[str, Any], place: str, prefix: str, faults: list[str]
) -> Recipe | None:
    """None if it has any fault."""
    keys = Keys(table, place, [])
    id, title, kind = keys.id("id", True), keys.text("title", True), fold(keys.text("kind", True))
    question, hint = keys.text("question", True), keys.text("hint")
    about: dict[str, Any] = {flag: keys.flag(flag, False) for flag in ("core", "outside")}
    about |= {"id": prefix + id, "title": title, "authored": kind}
    if id in CHECKS:
        keys.fault("id", f"cannot be “{id}”, which is the name of a check.")
    recipe = None
    if kind == "bayes":
        if story := read_story_problem(keys, question, hint):
            recipe = Recipe(write=story.write, fresh=story.varies, **about)
    elif kind in KINDS:
        if problem := (read_number if kind == "number" else read_choice)(keys, question, hint):
            recipe = Recipe(write=lambda _: problem, fresh=False, **about)
    elif kind:
        keys.fault("kind", f"is “{kind[:40]}”. Choose from: {', '.join(KINDS)}.")
    if kind in KINDS:
        keys.finish()
    faults += keys.faults
    return None if keys.faults else recipe


def exercise_in_cell(table: Mapping[str, Any], prefix: str) -> Recipe:
    faults: list[str] = []
    recipe = read_exercise(table, "The exercise", prefix, faults)
    refuse(faults)
    assert recipe
    return recipe


def task_in_cell(table: Mapping[str, Any], function: object, prefix: str) -> CodeTask:
    keys = Keys(table, "The Python task", [])
    words = {"id": prefix + keys.id("id", True), "title": keys.text("title", True)}
    words["hint"] = keys.text("hint")
    # These two keep their lines: one is Markdown, and one is code.
    words["task"] = str(keys.take("question", True))
    words["solution"] = str(keys.take("solution") or "")
    cases, mistakes = keys.values("cases", True), keys.table("mistakes")
    keys.finish()
    refuse(keys.faults)
    return task_with_cases(function, cases, mistakes, **words)


def read_number(keys: Keys, question: str, hint: str) -> Problem | None:
    given = keys.take("answer", True)
    answer = None if given is None else keys.as_number("answer", given)
    solution, taken, mistakes = _solution(keys), {answer.value: "the answer"} if answer else {}, []
    for number, (wrong, reply) in enumerate(keys.table("mistakes").items(), 1):
        key = f"mistakes.{wrong}"
        if isinstance(reply, Mapping):
            keys.fault(key, 'needs quotes round its number, as in mistakes."0.3" = "…".')
        elif value := keys.as_number(key, wrong):
            if value.value in taken:
                keys.fault(key, f"is the same number as {taken[value.value]}.")
            taken[value.value] = f"“{key}”"
            slip = Slip(f"mistake-{number}", f"Answered {value.text}")
            mistakes.append(Mistake(slip, value.value, keys.as_text(key, reply)))
    if len(mistakes) >= MOST_OPTIONS:
        keys.fault("mistakes", f"has more than the limit of {MOST_OPTIONS - 1}.")
    given = keys.take("tolerance")
    tolerance = None if given is None else keys.as_number("tolerance", given)
    if not answer:
        return None
    kind, unit = _kind_and_unit(*answer)
    # 12.49 means just that. A chance or a fraction has many good roundings.
    usual = (
        None
        if kind == "probability" or "/" in answer.text.replace(unit.strip("{}"), "")
        else Fraction(0)
    )
    return Problem(
        question=question,
        kind=kind,
        unit=unit,
        answer=answer.value,
        tolerance=abs(tolerance.value) if tolerance else usual,
        hint=hint,
        solution=solution or (f"The answer is {answer.text}.",),
        mistakes=tuple(mistakes),
    )


def _kind_and_unit(value: Fraction, text: str) -> tuple[Kind, str]:
    """A chance may be typed as a fraction, a decimal or a percentage, however it was written."""
    if (
        (found := MEASURE.fullmatch(text))
        and (found[1] or found[2])
        and not read(text, "decimal").share
    ):
        return "number", f"{found[1]}{{}}{found[2]}"
    if 0 < value < 1 or (value in (0, 1) and "%" in text):
        return "probability", "{}"
    return "percentage" if "%" in text else "number", "{}"


def read_choice(keys: Keys, question: str, hint: str) -> Problem | None:
    answer, solution, given = (
        keys.text("answer", True),
        _solution(keys),
        keys.table("options", True),
    )
    replies: dict[str, str] = {}
    for option, reply in given.items():
        key = f"options.{option}"
        if isinstance(reply, Mapping):
            keys.fault(
                key, 'needs quotes round the whole option, as in options."Yes. Always" = "…".'
            )
            reply = ""
        if len(label := " ".join(keys.as_text(key, option).split())) > OPTION_LIMIT:
            keys.fault(key[:40], f"is longer than the limit of {OPTION_LIMIT} characters.")
        if label in replies:
            keys.fault(key, "is given twice.")
        replies[label] = keys.as_text(key, reply, needed=False)
    if given and not 2 <= len(given) <= MOST_OPTIONS:
        keys.fault("options", f"must have 2 to {MOST_OPTIONS} entries, not {len(given)}.")
    alike = (label for label in replies if fold(label) == fold(answer))
    right = answer if answer in replies else next(alike, None)
    shuffle = keys.flag("shuffle", not any("of the above" in fold(label) for label in replies))
    if right is None:
        if answer and replies:
            keys.fault("answer", f"is “{answer[:80]}”, which is not one of the options.")
        return None
    return Problem(
        question=question,
        kind="choice",
        answer=right,
        praise=replies[right],
        answer_place=None if shuffle else list(replies).index(right),
        hint=hint,
        solution=solution or (f"The answer is “{right}”. {replies[right]}".strip(),),
        mistakes=tuple(
            Mistake(
                Slip(f"option-{number}", f"Chose “{label}”"), label, reply or "Have another go."
            )
            for number, (label, reply) in enumerate(replies.items(), 1)
            if label != right
        ),
    )


def _solution(keys: Keys) -> tuple[str, ...]:
    """A step for each paragraph."""
    return tuple(step for text in keys.texts("solution") for step in text.split("\n\n"))
