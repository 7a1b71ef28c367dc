"""An exercise from its author's keys, in `course.toml` or in a cell. Nothing in it is run."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from nase_edu.support.catalogues import load_language
from nase_edu.support.errors import BadInput
from nase_edu.support.files import fold
from nase_edu.support.language import ENGLISH, Language, speaking, tr
from nase_edu.teaching.exercises.bayes import read_story_problem
from nase_edu.teaching.exercises.code_check import CodeTask, task_with_cases
from nase_edu.teaching.exercises.exercise import CHECKS, Kind, Problem
from nase_edu.teaching.exercises.givens import read_givens
from nase_edu.teaching.exercises.keys import Keys, refuse
from nase_edu.teaching.exercises.pictures import read_pictures
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.exercises.two_events import NUMBERS, read_two_events
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import decimal
from nase_edu.teaching.marking.slips import Mistake, Slip
from nase_edu.teaching.marking.vocabulary import vocabulary_of
from nase_edu.teaching.marking.written import Written, in_unit_of, written_alike

KINDS = ("bayes", "number", "choice", "table", "tree")
MOST_OPTIONS, OPTION_LIMIT = 8, 300
SLIPS = {each.id: each for each in vars(slips).values() if isinstance(each, Slip)}


def read_exercise(
    table: Mapping[str, Any],
    place: str,
    prefix: str,
    faults: list[str],
    folder: Path | None = None,
    language: Language = ENGLISH,
) -> Recipe | None:
    """None if it has any fault. Its pictures may lie in the `folder`.

    It is written in the `language`, unless it names another.
    """
    keys = Keys(table, place, [])
    keys.language = language_named(keys, folder, language)
    id, title, kind = keys.id("id", True), keys.text("title", True), fold(keys.text("kind", True))
    question, hint = keys.question(), keys.text("hint")
    about: dict[str, Any] = {flag: keys.flag(flag, False) for flag in ("core", "outside")}
    about |= {"id": prefix + id, "title": title, "authored": kind}
    about["pictures"] = tuple(read_pictures(keys, question, folder).items())
    if id in CHECKS:
        keys.fault("id", tr("cannot be “{id}”, which is the name of a check.", id=id))
    recipe = None
    if kind == "bayes":
        if story := read_story_problem(keys, question, hint):
            recipe = Recipe(write=story.write, fresh=story.varies, **about)
    elif kind in NUMBERS:
        if events := read_two_events(keys, kind, question, hint, _solution(keys)):
            recipe = Recipe(write=events.write, fresh=events.varies, **about)
    elif kind in KINDS:
        if problem := (read_number if kind == "number" else read_choice)(keys, question, hint):
            recipe = Recipe(write=lambda _: problem, fresh=False, **about)
    elif kind:
        keys.fault(
            "kind",
            tr("is “{given}”. Choose from: {known}.", given=kind[:40], known=", ".join(KINDS)),
        )
    if kind in KINDS:
        keys.finish()
    faults += keys.faults
    return None if keys.faults else recipe


def language_named(keys: Keys, folder: Path | None, usual: Language = ENGLISH) -> Language:
    try:
        return load_language(code, folder) if (code := keys.text("language")) else usual
    except BadInput as error:
        keys.fault("language", f"{tr('cannot be used.')} {error}")
        return usual


def exercise_in_cell(
    table: Mapping[str, Any], prefix: str, folder: Path | None = None, language: Language = ENGLISH
) -> Recipe:
    if recipe := read_exercise(table, "", prefix, [], folder, language):
        return recipe
    faults: list[str] = []
    with speaking(ENGLISH):  # as all that a programmer is told
        read_exercise(table, "The exercise", prefix, faults, folder, language)
    raise BadInput("\n".join(faults))


@speaking(ENGLISH)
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
    answer = None if given is None else keys.as_number("answer", given, chance=False)
    solution, taken, mistakes = _solution(keys), dict[Fraction, str](), []
    numbers, table = [answer] if answer else [], read_givens(keys)
    for number, (wrong, reply) in enumerate(keys.table("mistakes").items(), 1):
        key = f"mistakes.{wrong}"
        if isinstance(reply, Mapping):
            keys.fault(key, tr('needs quotes round its number, as in mistakes."0.3" = "…".'))
        elif value := keys.as_number(key, wrong, chance=False):
            if value.value in taken:
                keys.fault(key, tr("is the same number as “{other}”.", other=taken[value.value]))
            elif answer and value.value == answer.value:
                keys.fault(key, tr("is the same number as the answer."))
            singular = value.value == 1  # "1 person" goes with "3 people"
            if answer and answer.unit != "{}" and not (singular or in_unit_of(value, answer.unit)):
                keys.fault(key, _other_unit(answer))
            taken[value.value] = key
            numbers.append(value)
            slip = Slip(f"mistake-{number}", tr("You answered {answer}", answer=value.text))
            mistakes.append(Mistake(slip, value.value, keys.as_text(key, reply)))
    if len(mistakes) >= MOST_OPTIONS:
        keys.fault("mistakes", tr("has more than the limit of {most}.", most=MOST_OPTIONS - 1))
    given = keys.take("tolerance")
    given = given.strip().removeprefix("±").removeprefix("+/-") if isinstance(given, str) else given
    tolerance = None if given is None else keys.as_number("tolerance", given, chance=False)
    if not answer:
        return None
    # 12.49 means just that. A chance, a fraction or an endless decimal has many good roundings.
    usual = (
        None if _kind(answer) == "probability" or answer.fraction or answer.endless else Fraction()
    )
    return Problem(
        question=question,
        table=table,
        kind=_kind(answer),
        unit=answer.unit,
        written=written_alike(numbers),
        answer=answer.value,
        tolerance=_either_side(keys, tolerance, answer, question) if tolerance else usual,
        hint=hint,
        solution=solution or (tr("The answer is {answer}.", answer=answer.text),),
        mistakes=tuple(mistakes),
    )


def _other_unit(answer: Written) -> str:
    return tr("must be in the same unit as the answer, {answer}.", answer=answer.text)


def _kind(answer: Written) -> Kind:
    """A chance may be typed as a fraction, a decimal or a percentage, however it was written."""
    if answer.unit != "{}":
        return "number"
    if 0 < answer.value < 1 or (answer.value in (0, 1) and answer.percentage):
        return "probability"
    return "percentage" if answer.percentage else "number"


def _either_side(keys: Keys, tolerance: Written, answer: Written, question: str) -> Fraction:
    """A percentage is so many points of a chance or a percentage, and a share of anything else."""
    size, kind = abs(tolerance.value), _kind(answer)
    if tolerance.percentage:
        return size * abs(answer.value or Fraction(1)) if kind == "number" else size
    # Beside 30%, 0.01 can only be one point. But 0.5 may be half a point, or fifty.
    in_points = size >= (Fraction(1, 4) if answer.value * 100 % 1 == 0 else Fraction(1, 20))
    too_wide = in_points or size >= abs(answer.value) > 0 if answer.percentage else size >= 1
    if kind != "number" and too_wide:
        cause = tr(
            "is {points}, which is {share}%. For that many percentage points either side, "
            'write "{points}%".',
            points=decimal(size, 9),
            share=decimal(size * 100, 9),
        )
        keys.fault("tolerance", cause)
    elif not in_unit_of(tolerance, question if answer.unit == "{}" else answer.unit):
        keys.fault("tolerance", _other_unit(answer))
    return size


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
                key, tr('needs quotes round the whole option, as in options."Yes. Always" = "…".')
            )
            reply = ""
        if len(label := re.sub("\n+", " ", keys.as_text(key, option))) > OPTION_LIMIT:
            keys.fault(
                key[:40], tr("is longer than the limit of {most:,} characters.", most=OPTION_LIMIT)
            )
        if label in replies:
            keys.fault(key, tr("is given twice."))
        replies[label] = keys.as_text(key, reply, needed=False)
    if given and not 2 <= len(given) <= MOST_OPTIONS:
        keys.fault(
            "options",
            tr("must have 2 to {most} entries, not {n}.", most=MOST_OPTIONS, n=len(given)),
        )
    alike = (label for label in replies if fold(label) == fold(answer))
    right = answer if answer in replies else next(alike, None)
    looks_back = vocabulary_of(keys.language).looks_back
    shuffle = keys.flag("shuffle", not any(re.search(looks_back, fold(it)) for it in replies))
    table, named = read_givens(keys), _named_slips(keys, len(replies) - 1)
    if right is None:
        if answer and replies:
            keys.fault(
                "answer", tr("is “{given}”, which is not one of the options.", given=answer[:80])
            )
        return None
    wrong = {
        label: Slip(f"option-{number}", tr("You chose “{option}”", option=label))
        for number, label in enumerate(replies, 1)
        if label != right
    }
    return Problem(
        question=question,
        table=table,
        kind="choice",
        answer=right,
        praise=replies[right],
        answer_place=None if shuffle else list(replies).index(right),
        hint=hint,
        solution=solution
        or (f"{tr('The answer is “{option}”.', option=right)} {replies[right]}".strip(),),
        mistakes=tuple(
            Mistake(slip, label, replies[label] or tr("Have another go."))
            for label, slip in zip(wrong, named or wrong.values(), strict=True)
        ),
    )


def _named_slips(keys: Keys, wrong_options: int) -> list[Slip]:
    """The kind of mistake that each wrong option is, if the author says."""
    ids = keys.texts("mistakes")
    if unknown := [id for id in ids if id not in SLIPS]:
        keys.unknown("mistakes", unknown[0], sorted(SLIPS))
    elif ids and not len(ids) == len(set(ids)) == wrong_options:
        keys.fault("mistakes", tr("must name a different mistake for each wrong option, in order."))
    else:
        return [SLIPS[id] for id in ids]
    return []


def _solution(keys: Keys) -> tuple[str, ...]:
    """A step for each paragraph."""
    return tuple(step for text in keys.texts("solution") for step in text.split("\n\n"))
