"""The progress of a pupil who has done everything, over some weeks, with many slips."""

from dataclasses import replace
from functools import cache
from random import Random

from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.checks.sittings import Sitting
from nase_edu.teaching.learners.attempts import Attempt
from nase_edu.teaching.learners.casebook import BEST, Bet, Result
from nase_edu.teaching.learners.ladder import lesson_cases, opponents
from nase_edu.teaching.learners.progress import Progress, Work
from tests.lessons.first_cases import WAY
from tests.ours import COURSE

START, DAY = 1_800_000_000, 86_400


def some_attempts(rng, ids, count):
    times = sorted(rng.sample(range(START, START + 40 * DAY), count))
    attempts = (
        Attempt(rng.choice(ids), rng.randrange(10**6), rng.random() < 0.8, rng.random() < 0.7, at)
        for at in times
    )
    return {each.id: replace(each, help=rng.choice(["", "frame", "bare"])) for each in attempts}


@cache
def whole_course():
    rng, work = Random(0), {}
    for recipe in (each for each in COURSE.recipes.values() if not each.in_check):
        item, tries = recipe.exercise(rng.randrange(4)), rng.randint(1, 5)
        right = next(option for option in item.options if option.right)
        option = right.id * (item.kind == "choice")
        seen = tries > 1 and rng.random() < 0.4
        work[item.id] = Work(tries, tries == 1, True, seen, right.label, item.draw, option)
    calls = [call for page in COURSE.taught for cell in page.cells for call in cell.calls]
    picks = {key: rng.randrange(2) for name, key in calls if name == "predict"}
    taps = {f"taps/{key}": "\n".join(WAY.get(key, "abc")) for name, key in calls if name == "tap"}
    practised = [id for skill in COURSE.skills for id in skill.exercises]
    progress = Progress(
        work,
        predictions=dict.fromkeys(picks, "Some words that have changed since"),
        picks=picks,
        places={page.name: page.steps[-1].id for page in COURSE.taught} | taps,
        attempts=some_attempts(rng, practised, 600),
        bets={str(number): Bet(str(number), rng.randrange(100)) for number in range(100)},
    )
    for (form, items), check in zip(FORMS.items(), ("before", "after"), strict=True):
        answers = {part.id: rng.choice(part.options).id for item in items for part in item.parts}
        progress = progress.noted(
            Sitting(rng.randbytes(8).hex(), check, form, "", START, answers, 20, True)
        )
    deals = [deal for case in opponents() for deal in (*case.deals[:2], case.trophy.id)]
    for id in [BEST, *deals, *(case.deals[0] for case in lesson_cases().values())]:
        progress = progress.noted(Result(id, rng.randrange(5)))
    return progress
