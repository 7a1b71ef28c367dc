"""The workbench's part of a question: what its page is shown, and what comes back."""

import re

from nase_edu.figures.counting import workbench
from nase_edu.figures.pieces import tag, text
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import english, spoken, tr
from nase_edu.teaching.exercises.exercise import Verdict
from nase_edu.teaching.exercises.workbench import (
    FIRST_MARK,
    Count,
    mark_keep,
    mark_matches,
    mark_pick,
    mark_split,
)

HOW = {
    "pick": english("Tap the card that says it."),
    "split": english("Drag across the dots, or type."),
    "mark": english("Drag across the dots, or type."),
    "keep": english("Tap a pile to cross it out."),
    "fraction": english(
        "Tap a number for the top of the fraction, and then all those for its bottom."
    ),
}
SUBMIT = {
    "pick": english("That’s what was seen"),
    "split": english("Split them"),
    "mark": english("Mark them"),
    "keep": english("Keep the rest"),
    "fraction": english("That’s my fraction"),
}


def bench_view(count: Count, at: int, done: bool, reached: int) -> Json:
    """Step `at`, to read if it is `done`. Any step up to `reached` may be looked at."""
    step, last = count.steps[at], at == len(count.steps) - 1
    task = tag("p", text(workbench.question(count, at)), " ", tag("small", tr(HOW[step])))
    pictures = workbench.pictures(count, at, done)
    return {
        "at": at,
        "step": step,
        "done": done,
        "reached": reached,
        "titles": [workbench.title(count, each) for each in range(len(count.steps))],
        "words": workbench.narration(count, at) if done else task,
        "pictures": [(tr(form, context="workbench"), html) for form, html in pictures.items()],
        "result": workbench.result(count) if done and last else "",
        "submit": tr(SUBMIT[step]) if not done else "" if last else tr("Next step"),
    }


def marked(count: Count, at: int, move: Json) -> Verdict:
    """Any step but the last, which is an answer to the exercise."""
    step, places = count.steps[at], range(len(count.stories))
    if step == "pick":
        cards = {str(place): card for place, card in enumerate(count.cards)}
        return mark_pick(count, [cards[name] for name in _names(move, "chosen", cards)])
    if step == "keep":
        return mark_keep(count, _names(move, "chosen", count.numbers))
    level = at - FIRST_MARK + 1
    values = move.get("values")
    typed = [
        str(values.get(f"in-{level}-{place}") or 0) if isinstance(values, dict) else ""
        for place in (places if level else places[:-1])
    ]
    typed = [_digits(each.strip()) for each in typed]
    if not all(each.isdecimal() and len(each) < 10 for each in typed):
        return Verdict("unclear", tr("I can only count in whole numbers, from 0."))
    given = list(map(int, typed))
    return mark_matches(count, level, given) if level else mark_split(count, given)


def _digits(typed: str) -> str:
    """32.0 is 32, and 1.000 is a thousand where it is written so."""
    if spoken().thousands == "." and re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", typed):
        return typed.replace(".", "")
    return re.sub(r"[.,]0*$", "", typed)


def built(count: Count, move: Json) -> tuple[int, int] | None:
    """The top and bottom of the pupil's fraction, if it has both."""
    top, bottom = (_names(move, part, count.numbers) for part in ("top", "chosen"))
    above, below = (sum(count.numbers[name] for name in names) for names in (top, bottom))
    return (above, below) if top and below else None


def _names(move: Json, part: str, known: Json) -> list[str]:
    names = move.get(part, [])
    if not isinstance(names, list) or not all(str(name) in known for name in names):
        raise BadInput(tr("That is not on this workbench. Reload the page, and try again."))
    return list(map(str, names))
