"""A two-way table or a tree to fill in, written as data. Its boxes, answer and mistakes follow."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, product

from nase_edu.support.files import fold
from nase_edu.support.language import Language, speaking, tr
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.bayes import told_apart
from nase_edu.teaching.exercises.blocks import asks
from nase_edu.teaching.exercises.exam_diagrams import Crowd, Words, Writer, tree
from nase_edu.teaching.exercises.exercise import Problem
from nase_edu.teaching.exercises.finding import Asked, from_table, from_tree, read_asked
from nase_edu.teaching.exercises.givens import Givens, read_givens
from nase_edu.teaching.exercises.keys import Keys
from nase_edu.teaching.exercises.recipe import Draw
from nase_edu.teaching.marking.rounding import measured
from nase_edu.teaching.marking.written import Written

NUMBERS = {"table": ("total", "a", "b", "both"), "tree": ("a", "b_if_a", "b_if_not_a")}
# A table's boxes, by the names that its author uses.
BOXES = {"total": "all", "a": "A", "b": "B", "both": "A∩B", "not_a": "A′", "not_b": "B′"}
BOXES |= {"only_a": "A∩B′", "only_b": "A′∩B", "neither": "A′∩B′"}
GAP = re.compile(r"(?<![\w}^]){ *([a-z_]+) *}")  # but not the {a} of \frac{a}{b}
MOST_COUNTED, SEARCHED, ATTEMPTS = 10**6, 6000, 1000

Numbers = Mapping[str, Written]


@dataclass(frozen=True)
class TwoEvents:
    kind: str
    question: str
    hint: str
    first_steps: tuple[str, ...]  # of the solution
    givens: Givens | None
    words: Words
    asked: Asked
    printed: frozenset[str]  # the boxes of a table that are filled in already
    lists: Mapping[str, tuple[Written, ...]]
    language: Language  # the question's, whose numbers do not follow the reader
    spare: Numbers | None = None  # other numbers that will do, if there are any
    fussy: bool = False  # some keep the answer and the mistakes well apart, so only such will do

    @property
    def varies(self) -> bool:
        return self.spare is not None

    def write(self, draw: Draw) -> Problem:
        for _ in range(ATTEMPTS):
            numbers = {name: _pick(draw, name, values) for name, values in self.lists.items()}
            if not draw.rng or self._suits(numbers):
                break
        else:
            numbers = dict(self.spare or {})
        problem = self._problem(numbers)
        mistakes = told_apart(Fraction(problem.answer), problem.mistakes)
        values = problem.answer, *(each.value for each in mistakes)
        return replace(
            problem, mistakes=mistakes, written=(*map(str, values),) * self._in_fractions
        )

    @property
    def _in_fractions(self) -> bool:
        return any(each.fraction for values in self.lists.values() for each in values)

    def with_spare(self) -> "TwoEvents":
        for each in (replace(self, fussy=True), self):
            if spare := next(filter(each._suits, self._others()), None):
                return replace(each, spare=spare)
        return self

    def objection(self, numbers: Numbers) -> tuple[str, str] | None:
        """The key whose number cannot be, and why."""
        if self.kind == "tree":
            return None
        counts = self._crowd(numbers).counts
        if min(counts["A∩B′"], counts["A′∩B"]) < 0:
            return "both", tr("is more than there are in A, or in B.")
        if counts["A′∩B′"] < 0:
            return "total", tr(
                "is less than the {n} in A or B or both.", n=counts["all"] - counts["A′∩B′"]
            )
        if not counts["all"]:
            return "total", tr("must be 1 or more.")
        if self.asked.sign == "|" and not counts[self.asked.second]:
            return "find", tr(
                "cannot be worked out, since nobody is in {event}.",
                event=notation(self.asked.second),
            )
        return None

    def _others(self) -> Iterator[Numbers]:
        every = (dict(zip(self.lists, it, strict=True)) for it in product(*self.lists.values()))
        return islice(every, 1, SEARCHED)

    def _suits(self, numbers: Numbers) -> bool:
        if self.objection(numbers):
            return False
        filled = self.kind == "tree" or all(self._crowd(numbers).counts.values())
        return not self.fussy or (filled and self._problem(numbers).fair)

    def _crowd(self, numbers: Numbers) -> Crowd:
        return Crowd(self.words, *(int(numbers[name].value) for name in NUMBERS["table"]))

    def _problem(self, numbers: Numbers) -> Problem:
        texts = {name: each.text for name, each in numbers.items()}
        if self.kind == "table":
            crowd = self._crowd(numbers)
            texts = {name: str(crowd.counts[box]) for name, box in BOXES.items()}
            diagram = crowd.table(tr("Complete the table."), self.printed)
            found = from_table(self.asked, crowd.counts)
        else:
            a, b_if_a, b_if_not_a = (numbers[name].value for name in NUMBERS["tree"])
            write: Writer = str if self._in_fractions else measured
            with speaking(self.language):
                texts["not_a"] = write(1 - a)
            diagram = tree(self.words, a, (b_if_a, b_if_not_a), write=write)
            found = from_tree(self.asked, a, (b_if_a, b_if_not_a), write)
        filled, find = _filler(texts), tr("Find {chance}.", chance=self.asked)
        own = asks(filled(self.question))
        says_more = own.startswith(find.rstrip(".")) and "$" not in own
        return replace(
            found,
            question=filled(self.question),
            table=self.givens and self.givens.with_each(filled),
            hint=filled(self.hint) or found.hint,
            solution=(*map(filled, self.first_steps), *found.solution),
            diagram=diagram.asking(own if says_more else find),
            marks=2,
        )


def _filler(texts: Mapping[str, str]) -> Callable[[str], str]:
    return lambda text: GAP.sub(lambda gap: texts.get(gap[1], gap[0]), text)


def _pick(draw: Draw, name: str, values: tuple[Written, ...]) -> Written:
    """Stored draws depend on this order: totals as they are written, and the others by size."""
    return draw.pick(values[0], values if name == "total" else sorted(values))


def read_two_events(
    keys: Keys, kind: str, question: str, hint: str, steps: tuple[str, ...]
) -> TwoEvents | None:
    before, events = len(keys.faults), keys.inner("events", keys.table("events"))
    a, b = events.text("a", True), events.text("b", True)
    words = (
        a,
        events.text("not_a") or tr("Not “{event}”", event=a),
        b,
        events.text("not_b") or tr("Not “{event}”", event=b),
    )
    events.finish()
    lists = {name: _numbers(keys, name, counted=kind == "table") for name in NUMBERS[kind]}
    printed = _printed(keys) if kind == "table" else frozenset()
    asked, givens = read_asked(keys, words), read_givens(keys)
    _check_gaps(keys, kind, " ".join([question, *(givens.texts if givens else ())]), lists, printed)
    if len(keys.faults) > before or not asked:
        return None
    read = TwoEvents(
        kind, question, hint, steps, givens, words, asked, printed, lists, keys.language
    )
    if objection := read.objection({name: values[0] for name, values in lists.items()}):
        keys.fault(*objection)
        return None
    return read.with_spare()


def _numbers(keys: Keys, key: str, counted: bool) -> tuple[Written, ...]:
    given = (keys.as_number(key, each, chance=not counted) for each in keys.values(key, True))
    numbers = tuple({each.value: each for each in given if each}.values())
    for each in numbers:
        value, text = each.value, each.text
        if counted and (value % 1 or not 0 <= value <= MOST_COUNTED):
            keys.fault(
                key,
                tr(
                    "has {text}, but a count is a whole number from 0 to {most:,}.",
                    text=text,
                    most=MOST_COUNTED,
                ),
            )
        elif not counted and not 0 < value < 1:
            keys.fault(
                key,
                tr(
                    "has {text}, but a branch needs a chance between 0 and 1, such as 30%.",
                    text=text,
                ),
            )
    return numbers


def _printed(keys: Keys) -> frozenset[str]:
    names = [fold(each) for each in keys.texts("given")] if "given" in keys else NUMBERS["table"]
    for unknown in (each for each in names if each not in BOXES):
        keys.fault(
            "given",
            tr("has “{given}”. Choose from: {known}.", given=unknown[:40], known=", ".join(BOXES)),
        )
    if {*names} >= {*BOXES}:
        keys.fault("given", tr("has every box, which leaves none to fill in."))
    return frozenset(BOXES[each] for each in names if each in BOXES)


def _check_gaps(
    keys: Keys,
    kind: str,
    shown: str,
    lists: Mapping[str, tuple[Written, ...]],
    printed: frozenset[str],
) -> None:
    known = [*BOXES] if kind == "table" else [*NUMBERS[kind], "not_a"]
    gaps = set(GAP.findall(shown))
    for unknown in sorted(gaps - {*known}):
        keys.fault(
            "question",
            tr("has {gap}. Choose from: {known}.", gap=f"{{{unknown}}}", known=", ".join(known)),
        )
    # Other counts can tell the pupil a count, as {only_a} does that of both.
    told = gaps | {name for name, box in BOXES.items() if box in printed}
    others = bool(told - {*NUMBERS[kind]}) and kind == "table"
    for name, values in lists.items():
        if len(values) > 1 and name not in told and not others and shown.strip():
            keys.fault(
                name, tr("is a list, so the question must quote it as {gap}.", gap=f"{{{name}}}")
            )
