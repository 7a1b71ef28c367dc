"""The forms of the check. Every course has ours, so that any two results can be compared."""

from collections.abc import Iterator, Mapping

from nase_edu.teaching.checks.form_item import FormItem
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.exercises.exercise import Exercise


class _Forms(Mapping[str, tuple[FormItem, ...]]):
    """By name, in the language that is spoken when one is looked up."""

    def __getitem__(self, name: str) -> tuple[FormItem, ...]:
        return tuple(our_module("checks.forms").forms()[name])

    def __iter__(self) -> Iterator[str]:
        return iter(OTHER_FORM)

    def __len__(self) -> int:
        return len(OTHER_FORM)


FORMS = _Forms()
OTHER_FORM = {"A": "B", "B": "A"}


def check_items(check: str) -> tuple[Exercise, ...]:
    """Those of the first release, which had no forms."""
    return tuple(our_module("checks.first_release").check_items(check))
