"""An exercise, and how an answer to it is marked."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from string import ascii_lowercase
from typing import Literal

from nase_edu.support.files import fold
from nase_edu.support.language import ENGLISH, english, speaking, spoken, tr
from nase_edu.teaching.exercises.cases import Cases
from nase_edu.teaching.exercises.diagrams import Diagram
from nase_edu.teaching.exercises.givens import Givens
from nase_edu.teaching.marking import rounding
from nase_edu.teaching.marking.rounding import Number, apart, fixed, roughly, stands_for
from nase_edu.teaching.marking.slips import Mistake, Value
from nase_edu.teaching.marking.typed import LENGTH_LIMIT, Comma, TypedNumber, Unclear, read
from nase_edu.teaching.marking.vocabulary import any_of, vocabulary
from nase_edu.teaching.marking.words import understood
from nase_edu.upgrades.draws import former_words, option_order

Kind = Literal["probability", "percentage", "number", "bits", "choice"]
Pictures = tuple[tuple[str, str], ...]  # the name of each that a question shows, and its data URI
CHECKS = ("before", "after")  # these are asked for by id too, so no exercise may take one


class TooCoarse(Unclear):
    def __init__(self) -> None:
        super().__init__(
            english("That is rounded too much to tell. Could you give one more digit?")
        )


@dataclass(frozen=True)
class Option:
    label: str
    mistake: Mistake | None = None

    @property
    def right(self) -> bool:
        return self.mistake is None

    @property
    def id(self) -> str:
        return self.mistake.slip.id if self.mistake else "answer"


@dataclass(frozen=True)
class Verdict:
    status: Literal["right", "wrong", "unclear"]
    reply: str
    mistake: Mistake | None = None
    too_coarse: bool = field(default=False, repr=False)  # it may be the answer, rounded hard

    @property
    def right(self) -> bool:
        return self.status == "right"

    @property
    def counts(self) -> bool:
        """An answer we could not read is not a try."""
        return self.status != "unclear"


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A question with its numbers filled in.

    All text is plain but for $mathematics$, and a blank line ends a paragraph. The question may
    also have the tables, lists and pictures of `blocks.py`.
    """

    question: str
    table: Givens | None = None
    kind: Kind = "probability"
    answer: Value
    out_of: int | None = None  # for a count that may be typed as "16 out of 100"
    hint: str
    solution: tuple[str, ...]  # steps
    mistakes: tuple[Mistake, ...]
    praise: str = ""  # the reply to a right answer, if not the usual one
    tolerance: Fraction | None = None  # in place of the usual allowance for rounding
    unit: str = "{}"  # such as "£{}"
    written: tuple[str, ...] = ()  # the answer and the mistakes, as their author writes numbers
    answer_place: int | None = None  # among options that keep their order
    cases: Cases | None = field(default=None, compare=False)  # if it is solved by counting them
    diagram: Diagram | None = field(default=None, compare=False)  # to fill in; after any count
    marks: int = 0  # for the answer and its working, on a worksheet in an exam's style

    @property
    def answer_text(self) -> str:
        """The answer as a key would print it."""
        if isinstance(self.answer, str):
            return self.answer
        if self.kind == "probability":
            return rounding.both_ways(Fraction(self.answer))
        if self.kind == "percentage":  # outside 0 to 100%, so no chance
            return rounding.with_percent_sign(rounding.about(self.answer * 100))
        if self.unit != "{}" or self.written:
            return self.unit.format(rounding.measured(self.answer, money=self.money))
        return rounding.bits(self.answer) if self.kind == "bits" else rounding.about(self.answer)

    @property
    def money(self) -> bool:
        return rounding.is_money(self.unit)

    @property
    def fair(self) -> bool:
        """The answer and the mistakes can all be told apart, even when rounded."""
        values = [self.answer, *(mistake.value for mistake in self.mistakes)]
        numbers = [value for value in values if not isinstance(value, str)]
        if self.kind == "probability" and not all(0 <= number <= 1 for number in numbers):
            return False
        distinct = len(set(values)) == len(values)
        return distinct and all(apart(*pair) for pair in combinations(numbers, 2))


@dataclass(frozen=True, kw_only=True)
class Exercise(Problem):
    id: str
    title: str
    draw: int = 0
    core: bool = False  # part of the short version of its lesson
    outside: bool = False  # from outside the game
    fresh: bool = False  # other draws have other numbers
    in_check: bool = False  # it measures, so no reply may tell how near an answer is
    taught_in: int = 0  # for an item of a check, the lesson that teaches its skill
    pictures: Pictures = field(default=(), repr=False)

    def mark(self, typed: str, any_words: bool = False) -> Verdict:
        """Judge what was typed, or the label of the option that was picked.

        With `any_words`, it was understood once, beside a question whose words may now differ.
        """
        try:
            if isinstance(self.answer, str):
                verdict = self._verdict(self.chosen(typed).mistake)
            else:
                verdict = self._mark_number(
                    self._reading(typed, self.answer, any_words), self.answer
                )
        except Unclear as question:
            return Verdict("unclear", str(question), too_coarse=isinstance(question, TooCoarse))
        return replace(verdict, reply=tr("Your answer is noted.")) if self.in_check else verdict

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The answer and the mistakes, written alike and shuffled the same way every time."""
        options = list(map(Option, self.written or self._labels(), [None, *self.mistakes]))
        if self.answer_place is not None:
            options.insert(self.answer_place, options.pop(0))
            return tuple(options)
        if len(order := option_order(self.id, self.draw)) == len(options):
            return tuple(options[number] for number in order)

        with speaking(ENGLISH):
            plain = self._labels()

        def place(option: Option) -> bytes:  # never by an author's words, or a language's
            fixed = option.id if self.kind == "choice" else plain[options.index(option)]
            return sha256(f"{self.id}/{self.draw}/{fixed}".encode()).digest()

        return tuple(sorted(options, key=place))

    def _labels(self) -> list[str]:
        values = [self.answer, *(mistake.value for mistake in self.mistakes)]
        numbers = [value for value in values if not isinstance(value, str)]
        if not numbers:
            return list(map(str, values))
        whole = self._in_percent or all(number % 1 == 0 for number in numbers)
        for places in range(0 if whole else 2, 8):
            labels = [self._label(number, places) for number in numbers]
            verdicts = [self.mark(label) for label in labels]
            if verdicts[0].right and tuple(v.mistake for v in verdicts[1:]) == self.mistakes:
                break
        return labels

    @property
    def _in_percent(self) -> bool:
        return self.kind in ("probability", "percentage")

    def _label(self, number: Number, places: int) -> str:
        if self._in_percent:
            return rounding.with_percent_sign(fixed(number * 100, places))
        if self.kind == "bits":  # one form for them all, so that none stands out
            return tr("{number} bits", context="option", number=fixed(number, places))
        return self.unit.format(fixed(number, places))

    def chosen(self, typed: str) -> Option:
        """By its words, or else by its letter."""

        def loose(text: str) -> str:
            words = fold(text[: 4 * LENGTH_LIMIT])
            return re.sub(f"^{any_of(vocabulary().articles)} ", "", words).strip(".() ")

        known = dict(zip(ascii_lowercase, self.options, strict=False))
        known |= {loose(option.label): option for option in self.options}
        exact = {option.label: option for option in self.options}
        if not (option := exact.get(typed) or (loose(typed) and known.get(loose(typed)))):
            raise Unclear(english("Which of the options do you choose?"))
        return option

    def _reading(self, typed: str, answer: Number, any_words: bool) -> TypedNumber:
        # Where a point marks thousands, 123.456 may still be copied from a calculator.
        large = answer > 99 and (spoken().decimal == "." or not answer % 1)
        comma: Comma = "decimal" if self.kind == "bits" else "thousands" if large else "ask"
        reading = read(typed.strip().removesuffix(self.unit.partition("}")[2]), comma)
        counted = self.kind in ("number", "bits")
        measure = self.unit.format(1) if self.unit != "{}" else self.question * counted
        if self.cases and reading.share:  # “8 out of 28 rounds”
            measure += "".join(f" 1 {word}" for word in self.cases.noun.split())
        rows = (self.table.header, *self.table.rows) if self.table else ()
        asked = " ".join([self.question, *map(" ".join, rows), former_words(self.id)])
        if not understood(reading.beside, asked, " ".join([measure, *self.written]), any_words):
            raise Unclear(
                english("I did not understand all of that. Could you type just the number?")
            )
        value, step, whole = reading.value, reading.step, reading.whole
        if counted and whole and whole == self.out_of:
            return TypedNumber(value * whole, step and step * whole)
        if counted and (reading.share or (self.out_of and whole and value < 1)):
            raise Unclear(english("That looks like a share. Could you give a plain number?"))
        if self._named(reading):
            return reading  # a named mistake need not be a chance at all
        if value == 100 * answer != 0 and (self.kind == "percentage" or self.money):
            example = self._label(Fraction(6, 5), 2 if self.money else 0)
            raise Unclear(english("Could you write it like {example}?"), example=example)
        if self.kind == "probability" and step and not whole and 1 < value <= 100:
            number = rounding.decimal(value, 6)
            raise Unclear(
                english("A chance runs from 0 to 1. Do you mean {number}%? Add the % sign."),
                number=number,
            )
        if self.kind == "probability" and not 0 <= value <= 1:
            raise Unclear(
                english("A chance runs from 0 to 1, or 0% to 100%. Could you look again?")
            )
        return reading

    def _named(self, reading: TypedNumber) -> Mistake | None:
        """The mistake that it is exactly."""
        return next((each for each in self.mistakes if each.value == reading.value), None)

    def _mark_number(self, reading: TypedNumber, answer: Number) -> Verdict:
        named = self._named(reading)
        if self.tolerance is None and stands_for(reading, answer):
            if named:
                raise TooCoarse
            return self._verdict(None)
        if self.tolerance is not None and reading.off(answer) <= self.tolerance:
            return self._verdict(None)
        if named and (self.tolerance is not None or not reading.step):
            return self._verdict(named)
        slips = [(each, each.value) for each in self.mistakes if not isinstance(each.value, str)]
        coarse = roughly(reading, answer)
        for mistake, value in slips:
            # 0.2 may be a slip worth 1/5, or the answer 2/11 rounded hard.
            if stands_for(reading, value) and (apart(answer, value) or not coarse):
                return self._verdict(mistake)
        if coarse and not self.in_check:
            raise TooCoarse
        # In a check, to ask would be a hint, so it has the benefit of the doubt. "50%" is a shrug.
        if coarse and not (reading.whole and reading.value == Fraction(1, 2)):
            return self._verdict(None)
        near = [mistake for mistake, value in slips if roughly(reading, value)]
        if len(near) == 1:
            return self._verdict(near[0])
        if reading.off(answer) <= abs(Fraction(answer)) / 30:
            return Verdict(
                "wrong", tr("Close, but not quite. Check each step, and round only once.")
            )
        if self.hint:
            return Verdict("wrong", tr("Not this time. Have another go, or look at the hint."))
        return Verdict("wrong", tr("Not this time. Have another go."))

    def _verdict(self, mistake: Mistake | None) -> Verdict:
        if mistake:
            return Verdict("wrong", mistake.reply, mistake)
        if self.praise or self.kind == "choice":
            return Verdict("right", self.praise or tr("That’s right!"))
        return Verdict("right", tr("That’s right! It is {answer}.", answer=self.answer_text))
