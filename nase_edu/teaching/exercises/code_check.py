"""Checking a learner's Python function by trying it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from reprlib import repr as brief
from types import FunctionType
from typing import Any

import numpy as np

from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.teaching.exercises.exercise import Verdict
from nase_edu.teaching.marking.slips import Mistake, Slip

STEP_LIMIT = 2_000_000

Function = Callable[..., Any]


@dataclass(frozen=True)
class CodeMistake:
    slip: Slip
    does: Function  # what a function with this slip returns; None where that is not known
    reply: str


@dataclass(frozen=True, kw_only=True)
class CodeTask:
    id: str
    title: str
    task: str  # Markdown
    name: str  # of the function to write
    hint: str = ""
    solution: str = ""
    cases: tuple[tuple[Any, ...], ...]
    expected: Function
    mistakes: tuple[CodeMistake, ...] = ()

    def check(self, function: object) -> Verdict:
        """Try the function on every case. The untouched starter is not a try."""
        if not callable(function):
            return Verdict(
                "unclear",
                tr(
                    "Give me the function itself: {name}, with no quotes or brackets.",
                    name=self.name,
                ),
            )
        results = []
        for case in self.cases:
            try:
                results.append(_run(function, case))
            except _Endless:
                return Verdict(
                    "wrong",
                    tr(
                        "{call} kept running. Is there a loop that never ends?",
                        call=self._call(case),
                    ),
                )
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {str(error)[:200]}"
                return Verdict(
                    "wrong",
                    tr(
                        "{call} stopped with an error. That happens to everyone! Python "
                        "says: {cause}",
                        call=self._call(case),
                        cause=cause,
                    ),
                )
        return self._judge(results)

    def check_source(self, source: str, given: Mapping[str, Any]) -> Verdict:
        """Run what a learner typed, among the `given` names. A server must never call this."""
        names = {name: each for name, each in given.items() if name != self.name}
        try:
            _run(FunctionType(compile(source, "your code", "exec"), names), ())
        except SyntaxError as error:
            return Verdict(
                "unclear",
                tr("Python cannot read line {line}: {cause}.", line=error.lineno, cause=error.msg),
            )
        except _Endless:
            return Verdict("wrong", tr("Your code kept running. Is there a loop that never ends?"))
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {str(error)[:200]}"
            return Verdict(
                "wrong", tr("Your code stopped with an error. Python says: {cause}", cause=cause)
            )
        if self.name not in names:
            return Verdict(
                "unclear", tr("There is no function called {name}. Keep that name.", name=self.name)
            )
        return self.check(names[self.name])

    def _judge(self, results: list[object]) -> Verdict:
        if all(result is ... for result in results):
            return Verdict(
                "unclear", tr("Not started yet. Put your code in place of the three dots.")
            )
        if all(result is None for result in results):
            return Verdict(
                "wrong", tr("Your function gives nothing back. Does it end with return?")
            )
        trials = list(zip(self.cases, results, strict=True))
        failed = [
            (case, result) for case, result in trials if not agree(result, self.expected(*case))
        ]
        if not failed:
            return Verdict("right", tr("That’s right! It works on all {n} cases.", n=len(trials)))
        case, result = failed[0]
        wanted = _shown(self.expected(*case))
        shown = tr(
            "{call} gave {result}, but should give {wanted}.",
            call=self._call(case),
            result=_shown(result),
            wanted=wanted,
        )
        for mistake in self.mistakes:
            known = [(result, mistake.does(*case)) for case, result in trials]
            if all(agree(result, wrong) for result, wrong in known if wrong is not None):
                reply = f"{mistake.reply} {shown}"
                return Verdict("wrong", reply, Mistake(mistake.slip, _shown(result), reply))
        return Verdict("wrong", f"{tr('Not yet.')} {shown}")

    def _call(self, case: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(repr, case))})"


def task_with_cases(
    function: object, cases: Sequence[Sequence[Any]], mistakes: Mapping[Any, str], **words: str
) -> CodeTask:
    """An author's task. A case is the arguments, then the answer.

    `mistakes` has a reply for each likely wrong answer to the first case.
    """
    listed = isinstance(cases, tuple | list) and cases
    if not (listed and all(isinstance(case, tuple | list) and case for case in cases)):
        raise BadInput("Give a list of cases such as [(3, 8)]: the arguments, then the answer.")
    arguments = tuple(tuple(case[:-1]) for case in cases)

    def on_first_case(wrong: object) -> Function:
        return lambda *given: wrong if given == arguments[0] else None

    return CodeTask(
        **{"id": "", "title": "", "task": ""} | words,
        name=getattr(function, "__name__", "its name"),
        cases=arguments,
        expected=lambda *given: cases[arguments.index(given)][-1],
        mistakes=tuple(
            CodeMistake(Slip(f"mistake-{number}", ""), on_first_case(wrong), reply)
            for number, (wrong, reply) in enumerate(mistakes.items(), 1)
        ),
    )


def outcome(function: Function, case: Sequence[Any]) -> object:
    """What it returns, or else the error that it stops with."""
    try:
        return _run(function, tuple(case))
    except _Endless:
        return TimeoutError(tr("it kept running"))
    except (Exception, SystemExit) as error:
        return error


class _Endless(BaseException):
    """Not an Exception, so that the learner's own `except Exception` lets it through."""


def _run(function: Function, case: tuple[Any, ...]) -> object:
    """Count the steps taken, so that an endless loop cannot freeze the notebook."""
    steps = 0

    def count(*_: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > STEP_LIMIT:
            raise _Endless
        return count

    def enter(frame: Any, *_: object) -> Any:  # only the learner's lines: an import takes many
        frame.f_trace_opcodes = frame.f_globals is getattr(function, "__globals__", None)
        return count if frame.f_trace_opcodes else None  # a loop on one line starts no new line

    arguments, tracer = deepcopy(case), sys.gettrace()
    sys.settrace(enter)
    try:
        result = function(*arguments)
    finally:
        sys.settrace(tracer)
    return result.tolist() if isinstance(result, np.ndarray | np.generic) else result


def agree(result: object, wanted: Any) -> bool:
    if isinstance(wanted, list | tuple) and isinstance(result, list | tuple):
        return len(result) == len(wanted) and all(map(agree, result, wanted))
    if isinstance(wanted, dict) and isinstance(result, dict):
        return result.keys() == wanted.keys() and all(agree(result[k], wanted[k]) for k in wanted)
    if isinstance(wanted, Real) and isinstance(result, Real):
        near: Any = wanted
        return bool(result == near or near - 1e-6 < result < near + 1e-6)
    return (result == wanted) is True


def _shown(value: object) -> str:
    if isinstance(value, list | tuple) and all(isinstance(each, float) for each in value):
        return f"[{', '.join(map(_shown, value[:10]))}]"
    if isinstance(value, int) and value.bit_length() > 200:
        return tr("a huge number")
    return f"{value:.6g}" if isinstance(value, float) else brief(value)
