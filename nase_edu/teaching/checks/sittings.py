"""One person's go at one form of the check."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.teaching.checks.form_item import FormItem
from nase_edu.teaching.checks.forms import FORMS, OTHER_FORM
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.marking.slips import Slip

END_OF_TIME = 10**10  # in seconds: every system can still write it as a date


@dataclass(frozen=True)
class Sitting:
    id: str = ""
    check: str = ""
    form: str = ""  # one that this release lacks is kept, and not shown
    person: str = ""  # whom it is kept for, if it is not the learner's own
    begun: int = 0  # in seconds since 1970
    answers: dict[str, str] = field(default_factory=dict)  # an option's id, by its part's
    changes: int = 0
    handed_in: bool = False
    unknown: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if (self.check or self.form) and self.check not in CHECKS:
            raise BadInput(
                tr('"check" must be “before” or “after”, not “{check}”.', check=self.check[:40])
            )
        if self.begun > END_OF_TIME:
            raise BadInput(tr('"begun" must be a time in seconds since 1970.'))
        for part, option in self.answers.items():
            if not isinstance(option, str):
                raise BadInput(tr("the answer to “{part}” must be text in quotes.", part=part[:40]))

    @property
    def items(self) -> tuple[FormItem, ...]:
        return FORMS[self.form]

    @property
    def answered(self) -> int:
        return sum(not item.waiting(self.answers) for item in self.items)

    @property
    def score(self) -> int:
        return sum(item.is_right(self.answers) for item in self.items)

    @property
    def mistakes(self) -> list[tuple[Slip, int]]:
        """The commonest first, then by name: the order does not tell where each was made."""
        made = Counter(slip for item in self.items for slip in item.slips(self.answers))
        return sorted(made.items(), key=lambda each: (-each[1], each[0].name))

    def with_answers(self, given: Mapping[str, str]) -> "Sitting":
        answers = {**self.answers, **given}
        if self.handed_in or answers == self.answers:
            return self
        return replace(self, answers=answers, changes=self.changes + 1)

    def merged(self, other: "Sitting") -> "Sitting":
        """What was handed in stands. Otherwise the copy worked on longer, with its gaps filled."""
        older, newer = sorted(
            (self, other), key=lambda it: (it.handed_in, it.changes, sorted(it.answers.items()))
        )
        answers = newer.answers if newer.handed_in else older.answers | newer.answers
        return replace(newer, answers=answers, unknown={**older.unknown, **newer.unknown})


def in_order(sittings: Mapping[str, Sitting]) -> list[Sitting]:
    """The learner's own, the earliest first."""
    found = [
        replace(each, id=id)
        for id, each in sittings.items()
        if each.form in FORMS and not each.person
    ]
    return sorted(found, key=lambda each: (each.begun, each.id))


def next_form(check: str, earlier: Sequence[tuple[str, str]], lot: str) -> str:
    """Given each earlier check and its form. The forms take turns, but a second go at the check
    before repeats its form, so that the other stays unseen until the course is over."""
    if not earlier:
        return lot
    last_check, last_form = earlier[-1]
    if check == last_check == "before":
        return last_form
    return "".join(OTHER_FORM[form] for form in last_form)  # a class's halves have one each


def begin(check: str, earlier: Sequence[Sitting], now: float) -> Sitting:
    """After this person's `earlier` sittings, even if the clock has been put back."""
    form = next_form(check, [(it.check, it.form) for it in earlier], secrets.choice(list(FORMS)))
    begun = min(max([int(now), *(each.begun + 1 for each in earlier)]), END_OF_TIME)
    return Sitting(secrets.token_hex(8), check, form, begun=begun)
