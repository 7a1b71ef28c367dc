"""More of an exam's diagrams, with the usual ways of getting each box wrong."""

from dataclasses import replace
from fractions import Fraction

from nase_edu.support.language import english, tr
from nase_edu.support.notation import notation
from nase_edu.teaching.exercises.diagrams import Box, Diagram
from nase_edu.teaching.exercises.exam_diagrams import Crowd, slip
from nase_edu.teaching.marking import slips
from nase_edu.teaching.marking.slips import Mistake

MEANINGS = {
    "P(A)": (slips.NO_UPDATE, english("P(A) is all of A, out of the whole total.")),
    "P(A∩B)": (
        slips.ALL_CASES,
        english("P(A∩B) is out of the whole total. Look at the bottom number."),
    ),
    "P(A|B)": (
        slips.REVERSED,
        english("In P(A|B), B follows the bar. So the bottom number must count B."),
    ),
    "P(B|A)": (
        slips.REVERSED,
        english("In P(B|A), A follows the bar. So the bottom number must count A."),
    ),
}


class ExamCrowd(Crowd):
    def venn(self) -> Diagram:
        total, a, b, neither = self.total, self.a, self.b, self.counts["A′∩B′"]

        def only(name: str, circle: str, size: int) -> Box:
            nudge = tr(
                "This part and the overlap make up the {size} in circle {circle}.",
                size=size,
                circle=circle,
            )
            whole = slip(slips.OVERLAP, size, tr("That is the whole circle.") + f" {nudge}")
            return self.box(name, nudge, whole)

        inside = tr(
            "The circles hold {total} − {neither} between them. How far over is {a} + {b}?",
            total=total,
            neither=neither,
            a=a,
            b=b,
        )
        boxes = (
            only("A∩B′", "A", a),
            self.box(
                "A∩B",
                inside,
                slip(slips.EXCLUSIVE, 0, tr("Some are in both.") + f" {inside}"),
                slip(
                    slips.AND_FOR_OR, total - neither, tr("That is A or B or both.") + f" {inside}"
                ),
            ),
            only("A′∩B", "B", b),
            self.box(
                "A′∩B′",
                tr("Outside both circles go those with neither."),
                slip(
                    slips.PART_FOR_WHOLE, total, tr("That is everyone. Only “neither” goes here.")
                ),
                slip(
                    slips.OVERLAP, total - a - b, tr("You took away those in both circles twice.")
                ),
            ),
        )
        return Diagram(
            "venn", tr("Put each of the {total} in one part.", total=total), boxes, self.words
        )

    def named(self) -> Diagram:
        """Three fractions from the count, each to be given its symbol."""

        def line(symbol: str, bottom: int, nudge: str) -> Box:
            meanings = dict(MEANINGS)
            if symbol == "P(A∩B)":
                meanings |= {
                    each: (slips.GIVEN_FOR_AND, meanings[each][1]) for each in ("P(A|B)", "P(B|A)")
                }
            mistakes = tuple(
                Mistake(kind, each, tr(reply))
                for each, (kind, reply) in meanings.items()
                if each != symbol
            )
            label = f"{self.both}/{bottom}"
            return Box(symbol[2:-1], label, symbol, nudge, mistakes, tuple(MEANINGS))

        lines = (
            line("P(A∩B)", self.total, tr("It is those in both, out of the whole total.")),
            line("P(A|B)", self.b, tr("It is out of those in B.")),
            line("P(B|A)", self.a, tr("It is out of those in A.")),
        )
        task = tr(
            "Here is your count. In an exam, P means “the chance of”, ∩ means “and”, and | "
            "means “given”, or “out of those in”. Name each fraction."
        )
        return replace(self.table(task), lines=lines)

    def compared(self) -> Diagram:
        """The two sides of the test for independence."""
        plain, given = Fraction(self.a, self.total), Fraction(self.both, self.b)
        joint = Fraction(self.both, self.total)
        everyone, kept = (
            tr("How many of all {total} are in A?", total=self.total),
            tr("Keep only those in B."),
        )
        lines = (
            Box(
                "A",
                "P(A)",
                str(plain),
                everyone,
                (
                    slip(
                        slips.MISSED_CASES,
                        joint,
                        tr("That is only those in {event} too.", event="B") + f" {everyone}",
                    ),
                ),
            ),
            Box(
                "A|B",
                notation("P(A|B)"),
                str(given),
                f"{kept} " + tr("What share of those are in A?"),
                (
                    slip(
                        slips.REVERSED,
                        Fraction(self.both, self.a),
                        tr("That is P(B|A).") + f" {kept}",
                    ),
                    slip(slips.ALL_CASES, joint, tr("That is P(A∩B).") + f" {kept}"),
                ),
            ),
        )
        return Diagram("", tr("Find P(A) and P(A|B)."), (), lines=lines)
