"""The table and the tree of two events, A and B, with the usual ways of getting each box wrong."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction

from nase_edu.support.language import ENGLISH, speaking, tr
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.diagrams import EVENTS, Box, Diagram
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.rounding import measured
from nase_edu.teaching.marking.slips import Mistake, Slip

Writer = Callable[[Fraction], str]  # as a decimal, or as a fraction
Words = tuple[str, str, str, str]  # for A, A′, B and B′
ROWS, COLUMNS = ("A", "A′", ""), ("B", "B′", "")


def slip(kind: Slip, value: Fraction | int, reply: str) -> Mistake:
    return Mistake(kind, Fraction(value), reply)


def event(row: str, column: str = "") -> str:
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
            event(row, column): count
            for row, counts in zip(ROWS, rows, strict=True)
            for column, count in zip(COLUMNS, counts, strict=True)
        }

    def box(self, name: str, nudge: str = "", *mistakes: Mistake) -> Box:
        words = dict(zip(EVENTS, self.words, strict=True))
        row, _, column = name.partition("∩")
        if column:
            label = tr("{row} and {column}", row=words[row], column=words[column])
        elif row in words:
            label = tr("{event}, in total", event=words[row])
        else:
            label = tr("Everyone, in total")
        return Box(name, label, str(self.counts[name]), nudge, mistakes)

    def table(self, task: str, given: Collection[str] | None = None) -> Diagram:
        """With nothing to fill, unless only some counts are `given`."""
        counts, boxes = self.counts, []
        for row in ROWS:
            for column in COLUMNS:
                name = event(row, column)
                if given is None or name in given:
                    boxes.append(self.box(name))
                    continue
                total = tr(
                    "Its row and its column each add up to their total. All make {total}.",
                    total=self.total,
                )
                mistakes = [
                    slip(
                        slips.PART_FOR_WHOLE,
                        counts[whole],
                        tr("That is all of {event}.", event=notation(whole)) + f" {total}",
                    )
                    for whole in (row, column)
                    if row and column
                ]
                flipped = event(row, opposite(column)) if column else opposite(row)
                turned = tr(
                    "That number belongs to {event}. Check the headings.", event=notation(flipped)
                )
                mistakes.append(slip(slips.OPPOSITE, counts[flipped], turned))
                boxes.append(self.box(name, total, *mistakes))
        return Diagram("table", task, tuple(boxes), self.words)


def opposite(name: str) -> str:
    return name[0] if name.endswith("′") else f"{name}′"


def tree(
    words: Words, a: Fraction, b: tuple[Fraction, Fraction], bag: int = 0, write: Writer = measured
) -> Diagram:
    """`b` is the chance of B after A, and after A′. A `bag` of so many loses the first pick."""
    said = dict(zip(EVENTS, words, strict=True))
    first = {"A": a, "A′": 1 - a}

    def written(chance: Fraction, out_of: int) -> str:
        with speaking(ENGLISH):
            return f"{chance * out_of}/{out_of}" if bag else write(chance)

    def belongs(name: str) -> str:
        return tr("That belongs to “{event}”.", event=said[name])

    rest = tr("The two branches of a fork add up to 1.")

    def branch(start: str, end: str, chance: Fraction, other: Fraction) -> Box:
        known = tr("This branch starts from “{event}”.", event=said[start])
        elsewhere = tr("That belongs to the other fork.")
        whole = tr(
            "That is the whole path. A branch holds just its own step, {chance}.",
            chance=notation(f"P({end}|{start})"),
        )
        mistakes = [
            slip(slips.OPPOSITE, 1 - chance, belongs(opposite(end))),
            slip(slips.WRONG_STORY, other, f"{elsewhere} {known}"),
            slip(slips.AND_FOR_GIVEN, first[start] * chance, whole),
        ]
        nudge = f"{known} {rest}"
        if bag:
            nudge = f"{known} " + tr("What is left to pick from?")
            gone, fewer = tr("One has gone."), tr("There is one fewer of the kind that was taken.")
            mistakes[:0] = [
                slip(slips.PUT_BACK, first[end.replace("B", "A")], f"{gone} {nudge}"),
                slip(
                    slips.PUT_BACK,
                    chance * (bag - 1) / bag,
                    tr("Only {left} are left.", left=bag - 1),
                ),
                slip(
                    slips.PUT_BACK,
                    first[end.replace("B", "A")] * bag / (bag - 1),
                    f"{fewer} {known}",
                ),
            ]
        label = tr(
            "{first}, then {second}",
            context="a path in a tree",
            first=said[start],
            second=said[end],
        )
        return Box(f"{end}|{start}", label, written(chance, bag - 1), nudge, tuple(mistakes))

    same = slip(slips.OPPOSITE, a, f"{belongs('A')} {rest}")
    boxes = (
        Box("A", said["A"], written(a, bag)),
        Box("A′", said["A′"], written(1 - a, bag), rest, (same,)),
        branch("A", "B", b[0], b[1]),
        branch("A", "B′", 1 - b[0], 1 - b[1]),
        branch("A′", "B", b[1], b[0]),
        branch("A′", "B′", 1 - b[1], 1 - b[0]),
    )
    along = tr("Multiply along the top path.")
    path = Box(
        "A∩B",
        notation("P(A∩B)"),
        written(a * b[0], bag * (bag - 1)),
        along,
        (
            slip(slips.ADDED, a + b[0], tr("You added.") + f" {along}"),
            slip(slips.GIVEN_FOR_AND, b[0], tr("That is P(B|A), one branch alone.") + f" {along}"),
        ),
    )
    task = tr("Put a probability on each branch, and find P(A∩B).")
    return Diagram("tree", task, boxes, words, (path,), marks=3)
