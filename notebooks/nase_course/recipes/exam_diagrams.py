"""An exam's diagrams of two events, A and B, with the usual ways of getting each box wrong."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction

from nase_edu.teaching.exercises.diagrams import Box, Diagram
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import measured
from nase_edu.teaching.marking.slips import Mistake, Slip

Words = tuple[str, str, str, str]  # for A, A′, B and B′
ROWS, COLUMNS = ("A", "A′", ""), ("B", "B′", "")
MEANINGS = {
    "P(A)": (slips.NO_UPDATE, "P(A) is all of A, out of the whole total."),
    "P(A∩B)": (slips.ALL_CASES, "P(A∩B) is out of the whole total. Look at the bottom number."),
    "P(A|B)": (slips.REVERSED, "In P(A|B), B follows the bar. So the bottom number must count B."),
    "P(B|A)": (slips.REVERSED, "In P(B|A), A follows the bar. So the bottom number must count A."),
}


def _slip(slip: Slip, value: Fraction | int, reply: str) -> Mistake:
    return Mistake(slip, Fraction(value), reply)


def _event(row: str, column: str) -> str:
    return "∩".join(filter(None, [row, column])) or "all"


@dataclass(frozen=True)
class Crowd:
    """How many there are in all, in A, in B, and in both."""

    words: Words
    total: int
    a: int
    b: int
    both: int

    @property
    def counts(self) -> dict[str, int]:
        only_a, only_b = self.a - self.both, self.b - self.both
        rows = (
            (self.both, only_a, self.a),
            (only_b, self.total - self.a - only_b, self.total - self.a),
            (self.b, self.total - self.b, self.total),
        )
        return {
            _event(row, column): count
            for row, counts in zip(ROWS, rows, strict=True)
            for column, count in zip(COLUMNS, counts, strict=True)
        }

    def _box(self, name: str, nudge: str = "", *mistakes: Mistake) -> Box:
        words = dict(zip(("A", "A′", "B", "B′"), self.words, strict=True)) | {"all": "Everyone"}
        label = " and ".join(words[part] for part in name.split("∩")).capitalize()
        label += ", in total" * ("∩" not in name)
        return Box(name, label, str(self.counts[name]), nudge, mistakes)

    def table(self, task: str, given: Collection[str] | None = None) -> Diagram:
        """With nothing to fill, unless only some counts are `given`."""
        counts, boxes = self.counts, []
        for row in ROWS:
            for column in COLUMNS:
                name = _event(row, column)
                if given is None or name in given:
                    boxes.append(self._box(name))
                    continue
                total = f"Its row and its column each add up to their total. All make {self.total}."
                mistakes = [
                    _slip(slips.PART_FOR_WHOLE, counts[whole], f"That is all of {whole}. {total}")
                    for whole in (row, column)
                    if row and column
                ]
                flipped = _event(row, _not(column)) if column else _not(row)
                turned = f"That number belongs to {flipped}. Check the headings."
                mistakes.append(_slip(slips.OPPOSITE, counts[flipped], turned))
                boxes.append(self._box(name, total, *mistakes))
        return Diagram("table", task, tuple(boxes), self.words)

    def venn(self) -> Diagram:
        total, a, b, neither = self.total, self.a, self.b, self.counts["A′∩B′"]

        def only(name: str, circle: str, size: int) -> Box:
            nudge = f"This part and the overlap make up the {size} in circle {circle}."
            whole = _slip(slips.OVERLAP, size, f"That is the whole circle. {nudge}")
            return self._box(name, nudge, whole)

        inside = f"The circles hold {total} − {neither} between them. How far over is {a} + {b}?"
        boxes = (
            only("A∩B′", "A", a),
            self._box(
                "A∩B",
                inside,
                _slip(slips.EXCLUSIVE, 0, f"Some are in both. {inside}"),
                _slip(slips.AND_FOR_OR, total - neither, f"That is A or B or both. {inside}"),
            ),
            only("A′∩B", "B", b),
            self._box(
                "A′∩B′",
                "Outside both circles go those with neither.",
                _slip(slips.PART_FOR_WHOLE, total, "That is everyone. Only “neither” goes here."),
                _slip(slips.OVERLAP, total - a - b, "You took away those in both circles twice."),
            ),
        )
        return Diagram("venn", f"Put each of the {total} in one part.", boxes, self.words)

    def named(self) -> Diagram:
        """Three fractions from the count, each to be given its symbol."""

        def line(symbol: str, bottom: int, nudge: str) -> Box:
            meanings = dict(MEANINGS)
            if symbol == "P(A∩B)":
                meanings |= {
                    each: (slips.GIVEN_FOR_AND, meanings[each][1]) for each in ("P(A|B)", "P(B|A)")
                }
            mistakes = tuple(
                Mistake(slip, each, reply)
                for each, (slip, reply) in meanings.items()
                if each != symbol
            )
            label = f"{self.both}/{bottom}"
            return Box(symbol[2:-1], label, symbol, nudge, mistakes, tuple(MEANINGS))

        lines = (
            line("P(A∩B)", self.total, "It is those in both, out of the whole total."),
            line("P(A|B)", self.b, "It is out of those in B."),
            line("P(B|A)", self.a, "It is out of those in A."),
        )
        task = (
            "Here is your count. In an exam, P means “the chance of”, ∩ means “and”, and | means "
            "“given”, or “out of those in”. Name each fraction."
        )
        return replace(self.table(task), lines=lines)

    def compared(self) -> Diagram:
        """The two sides of the test for independence."""
        plain, given = Fraction(self.a, self.total), Fraction(self.both, self.b)
        joint = Fraction(self.both, self.total)
        everyone, kept = f"How many of all {self.total} are in A?", "Keep only those in B."
        lines = (
            Box(
                "A",
                "P(A)",
                str(plain),
                everyone,
                (_slip(slips.MISSED_CASES, joint, f"That is only those in B too. {everyone}"),),
            ),
            Box(
                "A|B",
                "P(A|B)",
                str(given),
                f"{kept} What share of those are in A?",
                (
                    _slip(slips.REVERSED, Fraction(self.both, self.a), f"That is P(B|A). {kept}"),
                    _slip(slips.ALL_CASES, joint, f"That is P(A∩B). {kept}"),
                ),
            ),
        )
        return Diagram("", "Find P(A) and P(A|B).", (), lines=lines)


def _not(event: str) -> str:
    return event[0] if event.endswith("′") else f"{event}′"


def tree(words: Words, a: Fraction, b: tuple[Fraction, Fraction], bag: int = 0) -> Diagram:
    """`b` is the chance of B after A, and after A′. A `bag` of so many loses the first pick."""
    said = dict(zip(("A", "A′", "B", "B′"), words, strict=True))
    first = {"A": a, "A′": 1 - a}

    def written(chance: Fraction, out_of: int) -> str:
        return f"{chance * out_of}/{out_of}" if bag else measured(chance)

    def branch(start: str, end: str, chance: Fraction, other: Fraction) -> Box:
        known = f"This branch starts from “{said[start]}”."
        mistakes = [
            _slip(slips.OPPOSITE, 1 - chance, f"That belongs to “{said[_not(end)]}”."),
            _slip(slips.WRONG_STORY, other, f"That belongs to the other fork. {known}"),
            _slip(
                slips.AND_FOR_GIVEN,
                first[start] * chance,
                f"That is the whole path. A branch holds just its own step, P({end}|{start}).",
            ),
        ]
        nudge = f"{known} The two branches of a fork add up to 1."
        if bag:
            nudge = f"{known} What is left to pick from?"
            mistakes[:0] = [
                _slip(slips.PUT_BACK, first[end.replace("B", "A")], f"One has gone. {nudge}"),
                _slip(slips.PUT_BACK, chance * (bag - 1) / bag, f"Only {bag - 1} are left."),
                _slip(
                    slips.PUT_BACK,
                    first[end.replace("B", "A")] * bag / (bag - 1),
                    f"There is one fewer of the kind that was taken. {known}",
                ),
            ]
        label = f"{said[start]}, then {said[end].lower()}"
        return Box(f"{end}|{start}", label, written(chance, bag - 1), nudge, tuple(mistakes))

    rest = "The two branches of a fork add up to 1."
    same = _slip(slips.OPPOSITE, a, f"That belongs to “{said['A']}”. {rest}")
    boxes = (
        Box("A", said["A"], written(a, bag)),
        Box("A′", said["A′"], written(1 - a, bag), rest, (same,)),
        branch("A", "B", b[0], b[1]),
        branch("A", "B′", 1 - b[0], 1 - b[1]),
        branch("A′", "B", b[1], b[0]),
        branch("A′", "B′", 1 - b[1], 1 - b[0]),
    )
    along = "Multiply along the top path."
    path = Box(
        "A∩B",
        "P(A∩B)",
        written(a * b[0], bag * (bag - 1)),
        along,
        (
            _slip(slips.ADDED, a + b[0], f"You added. {along}"),
            _slip(slips.GIVEN_FOR_AND, b[0], f"That is P(B|A), one branch alone. {along}"),
        ),
    )
    task = "Put a probability on each branch, and find P(A∩B)."
    return Diagram("tree", task, boxes, words, (path,), marks=3)
