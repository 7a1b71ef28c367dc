"""A reader's function, tried on cases that stand in plain sight in the notebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from nase_edu.charts.palette import GREEN, GREY, ORANGE
from nase_edu.figures.pieces import tag
from nase_edu.support.errors import BadInput
from nase_edu.teaching.code_check import CodeExercise
from nase_edu.teaching.exercise import Verdict

Case = Sequence[Any]
COLOURS = {"right": GREEN, "wrong": ORANGE, "unclear": GREY}


@dataclass(frozen=True, repr=False)
class ShownVerdict(Verdict):
    """A verdict that a notebook can show."""

    def __repr__(self) -> str:
        return self.reply

    def _repr_html_(self) -> str:
        style = f"border-left: 4px solid {COLOURS[self.status]}; padding: 0.5em 1em; margin: 0"
        return str(tag("p", self.reply, role="status", style=style))


def try_out(
    function: object, cases: Sequence[Case], slips: Mapping[Any, str] | None = None
) -> ShownVerdict:
    """Try a function on each case: its arguments, then the number or list that it should return.

    `slips` has a reply for each likely wrong answer to the first case. As with `mark`, the verdict
    has a `.status` and a `.reply`.

    >>> try_out(lambda fit: 2 * fit, [(3, 8), (0, 1)], {6: "That doubles it."}).reply
    'That doubles it. <lambda>(3) gave 6, but should give 8.'
    """
    if not (cases and all(isinstance(case, tuple | list) and case for case in cases)):
        raise BadInput("Give a list of cases such as [(3, 8)]: the arguments, then the answer.")
    verdict = _judged(function, cases)
    for wrong, reply in (slips or {}).items():
        if verdict.status == "wrong" and _judged(function, [(*cases[0][:-1], wrong)]).right:
            return ShownVerdict("wrong", f"{reply} {verdict.reply.removeprefix('Not yet. ')}")
    return ShownVerdict(verdict.status, verdict.reply)


def _judged(function: object, cases: Sequence[Case]) -> Verdict:
    arguments = tuple(tuple(case[:-1]) for case in cases)

    def expected(*given: Any) -> Any:
        wanted = cases[arguments.index(given)][-1]
        return list(wanted) if isinstance(wanted, tuple) else wanted

    name = getattr(function, "__name__", "its name")
    unasked: dict[str, Any] = dict.fromkeys(["id", "title", "task", "parameters", "hint", "body"])
    task = CodeExercise(
        **unasked, lesson=0, name=name, cases=arguments, expected=expected, slips=()
    )
    return task.check(function)
