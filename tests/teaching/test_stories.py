"""The stories from outside the game, with every set of numbers that each can draw."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from math import prod

import pytest

from nase_edu.teaching.exercises.exercise import Exercise
from tests.ours import COURSE, exercise
from tests.teaching.story_routes import STORIES, as_read, laid_out, stories_in

SAY_NOTHING = {"phone-in-a-locker", "quiet-coach", "lucky-charm", "picked-by-dice"}
SAY_NOTHING |= {"names-from-a-hat"}


class Odometer:
    """In place of a draw, it turns through every choice from every list."""

    def __init__(self, number):
        self.number, self.sizes = number, []

    def pick(self, _, others):
        self.number, place = divmod(self.number, len(others))
        self.sizes.append(len(others))
        return others[place]

    def any_of(self, *choices):
        return self.pick(None, choices)


@cache
def versions(id):
    write, first = COURSE.recipe(id).write, Odometer(0)
    write(first)
    problems = (write(Odometer(number)) for number in range(prod(first.sizes)))
    return [Exercise(id=id, title=id, **vars(problem)) for problem in problems]


def test_there_are_over_forty_and_each_serves_a_skill():
    practised = {id for skill in COURSE.skills for id in skill.exercises}
    assert len(STORIES) > 40 and set(STORIES) <= practised
    assert all(COURSE.recipe(id).authored == "bayes" and exercise(id).outside for id in STORIES)


def form_of(item):
    shown = item.table.form if item.table else ""
    if item.kind == "choice":
        return "no sum"
    return shown or ("counts" if item.cases.tallied else "prose")


def test_most_are_told_in_another_way_and_each_skill_begins_with_several_ways():
    every = [each for each in map(exercise, COURSE.recipes) if each.outside and not each.in_check]
    forms = {e.id: form_of(e) for e in every if e.fresh and (e.cases or e.kind == "choice")}
    tally = Counter(forms.values())
    assert 3 * tally.pop("prose") < len(forms)
    assert len(tally) == 5 and min(tally.values()) >= 5
    for skill in COURSE.skills:
        if set(skill.exercises) & set(STORIES):
            told = [forms[id] for id in skill.exercises if id in forms]
            assert len(set(told[:4]) - {"prose"}) >= 3, skill.id


@pytest.mark.parametrize("id", STORIES)
def test_the_answer_by_laying_out_whole_cases(id):
    assert len({e.answer for e in versions(id)}) >= 5
    for e in versions(id):
        assert e.answer == laid_out(*stories_in(e)), e.question
        assert not re.search(r"[{}]", " ".join([as_read(e), e.hint, *e.solution]))


@pytest.mark.parametrize("id", STORIES)
def test_no_short_cut_gives_the_answer(id):
    for e in versions(id):
        stories = stories_in(e)
        start = laid_out(*((start,) for start, *_ in stories))
        chances = [prod(Fraction(clue, 100) for clue in clues) for _, *clues in stories]
        cuts = {chances[0], Fraction(1, 2)}
        assert (e.answer == start) == (id in SAY_NOTHING)
        if id not in SAY_NOTHING:
            cuts |= {Fraction(int(each), 100) for each in re.findall(r"(\d+)%", as_read(e))}
            cuts |= {start, start * chances[0]}
        if id != "left-or-right":  # which starts even
            cuts.add(chances[0] / sum(chances))
        assert not [cut for cut in cuts if e.mark(str(cut)).right], e.question


@pytest.mark.parametrize("id", STORIES)
def test_the_first_numbers_can_be_put_to_a_vote(id):
    first = exercise(id)
    assert first.fair and len({option.label for option in first.options}) >= 3
