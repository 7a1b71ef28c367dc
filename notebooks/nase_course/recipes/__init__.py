"""Every exercise in this folder, by its id. Add a new file of them to the lists here."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from nase_edu.support.language import by_language, tr
from nase_edu.teaching.courses.course_file import exercises_in
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.exercises.recipe import Recipe

from ..checks.first_release import check_recipes
from . import (
    bits,
    clue_after_clue,
    doublings,
    everyday,
    exam,
    hundred_cases,
    independence,
    inspector,
    no_sums,
    other_inspectors,
    par,
    play,
    skill_or_luck,
    unchosen_die,
)

_TOPICS = (
    play,
    inspector,
    hundred_cases,
    unchosen_die,
    clue_after_clue,
    bits,
    doublings,
    skill_or_luck,
    par,
    other_inspectors,
    exam,
    independence,
    everyday,
    no_sums,
)


@by_language
def recipes() -> Mapping[str, Recipe]:
    found = [each for topic in _TOPICS for each in vars(topic).values() if isinstance(each, Recipe)]
    found = [replace(each, title=tr(each.title)) for each in found]
    found += [each for check in CHECKS for each in check_recipes(check)]
    for name in ("in_lessons.toml", "stories.toml"):
        found += exercises_in(Path(__file__).with_name(name))
    return MappingProxyType({each.id: each for each in found})
