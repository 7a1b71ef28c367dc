"""One item of a check: a question with options, and perhaps a second that asks for the reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from nase_edu.support.language import english, tr
from nase_edu.teaching.marking.slips import Slip

RIGHT = "answer"  # the id of the right option
PASS = Slip("pass", english("You did not know"))


@dataclass(frozen=True)
class Facts:
    """What a question tells, as numbers. The story that it asks about comes first."""

    priors: tuple[Fraction, ...]
    clues: tuple[tuple[Fraction, ...], ...]  # of each, its chance under each story
    absent: bool = False  # the clue is that something did not happen
    stake: int = 0  # in pounds, if the question is what the first story costs on average

    @property
    def likelihoods(self) -> list[Fraction]:
        return [Fraction(prod(chances)) for chances in zip(*self.clues, strict=True)]

    @property
    def joints(self) -> list[Fraction]:
        return [prior * each for prior, each in zip(self.priors, self.likelihoods, strict=True)]

    @property
    def posterior(self) -> Fraction:
        return self.joints[0] / sum(self.joints)


@dataclass(frozen=True)
class Pick:
    label: str
    slip: Slip | None = None

    @property
    def id(self) -> str:
        return self.slip.id if self.slip else RIGHT


def dont_know() -> Pick:
    return Pick(tr("I don’t know"), PASS)


@dataclass(frozen=True)
class Part:
    id: str  # such as "3" or "3-reason", the same on both forms
    question: str
    options: tuple[Pick, ...]

    @property
    def offered(self) -> tuple[Pick, ...]:
        return (*self.options, dont_know())

    @property
    def right(self) -> Pick:
        return next(option for option in self.options if not option.slip)

    def picked(self, answers: Mapping[str, str]) -> Pick | None:
        return next((each for each in self.offered if each.id == answers.get(self.id)), None)


@dataclass(frozen=True)
class FormItem:
    number: int
    skill: str
    title: str
    facts: Facts
    parts: tuple[Part, ...]  # the answer, and perhaps the reason
    solution: tuple[str, ...]

    def waiting(self, answers: Mapping[str, str]) -> list[Part]:
        """Nobody is asked the reason for not knowing."""
        if self.parts[0].picked(answers) == dont_know():
            return []
        return [part for part in self.parts if not part.picked(answers)]

    def is_right(self, answers: Mapping[str, str]) -> bool:
        return all(part.picked(answers) == part.right for part in self.parts)

    def slips(self, answers: Mapping[str, str]) -> list[Slip]:
        """One that shows in both the answer and the reason was made once."""
        if self.parts[0].picked(answers) == dont_know():
            return []
        picks = filter(None, (part.picked(answers) for part in self.parts))
        return list(dict.fromkeys(pick.slip for pick in picks if pick.slip and pick.slip != PASS))
