import json
import re
from collections import Counter
from dataclasses import FrozenInstanceError
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import accumulate, pairwise
from random import Random

import pytest

from nase_edu.rules import Game
from nase_edu.support.errors import BadInput
from nase_edu.teaching.exercises import recipe
from nase_edu.teaching.exercises.recipe import Draw, Unsuitable
from nase_edu.teaching.exercises.worked import WorkedTurn
from nase_edu.teaching.marking import slips
from nase_edu.teaching.published import published_counts
from tests.ours import CHECKS, COURSE, LESSONS, exercise, exercises
from tests.support import ROOT
from tests.teaching import second_route
from tests.teaching.second_route import FITS
from tests.teaching.story_routes import EVERYDAY_ROUTES, STORIES

from nase_course.recipes.scenes import next_turn, scene

DRAWS = 20
ROUTES = second_route.ROUTES | second_route.LATER_ROUTES | EVERYDAY_ROUTES
NAMES = {slip.name for key, slip in vars(slips).items() if key.isupper()}


@cache
def versions(id):
    draws = range(DRAWS if exercise(id).fresh else 1)
    if id in EVERYDAY_ROUTES:  # as “New numbers” goes, since two draws of a short list can be alike
        draws = accumulate(draws, lambda draw, _: COURSE.recipe(id).draw_after(draw))
    return [exercise(id, draw) for draw in draws]


def texts(e):
    return [e.title, e.question, e.hint, *e.solution, *(mistake.reply for mistake in e.mistakes)]


def test_every_exercise_has_a_second_route():
    asked = [e.id for check in CHECKS for e in exercises(check)]
    assert set(asked) <= {*ROUTES, *STORIES, "only-nice"} == set(COURSE.recipes)


def test_the_last_of_the_first_cases_by_a_second_route():
    """Its even start is on purpose, so the practice stories' rules are not for it."""
    for e in versions("only-nice"):
        loved, other = map(int, re.findall(r"(\d+)%", e.question))
        assert e.answer == Fraction(loved, loved + other)


def test_a_released_id_keeps_its_route_though_no_lesson_asks_it():
    lessons = json.loads((ROOT / "tests/released/c755d1f/exercise-ids.json").read_bytes())
    released = {id for lesson in lessons.values() for part in lesson.values() for id in part}
    assert len(released) == 62
    assert released <= set(second_route.ROUTES) & set(COURSE.recipes)


@pytest.mark.parametrize("id", ROUTES)
def test_the_answer_by_a_second_route(id):
    for e in versions(id):
        wanted = ROUTES[id](e)
        assert e.answer == (pytest.approx(wanted) if isinstance(wanted, float) else wanted), e


@pytest.mark.parametrize("id", ROUTES)
def test_options_and_roundings_are_marked_as_what_they_are(id):
    for e in versions(id):
        assert 3 <= len({option.label for option in e.options}) == len(e.options) <= 5
        assert sum(option.right for option in e.options) == 1
        assert len({mistake.name for mistake in e.mistakes}) == len(e.mistakes)
        for option in e.options:
            verdict = e.mark(option.label)
            assert (verdict.right, verdict.mistake) == (option.right, option.mistake)
        if e.kind == "choice":
            assert e.fair
            continue
        assert len({re.sub(r"^−?\d+|\d", "0", option.label) for option in e.options}) == 1
        for mistake in [None, *e.mistakes]:
            value = mistake.value if mistake else e.answer
            for typed in [str(value), f"{float(value):.6f}"]:
                verdict = e.mark(typed)
                assert (verdict.right, verdict.mistake) == (not mistake, mistake), (e, typed)
            for typed in [f"{float(value):.2f}", f"{float(value):.3f}"]:
                verdict = e.mark(typed)
                assert not verdict.right if mistake else verdict.status != "wrong", (e, typed)
        assert e.fair


@pytest.mark.parametrize("id", ROUTES)
def test_text_is_plain_and_its_sums_are_true(id):
    number = r"−?\d+(?:[./]\d+)?%?"

    def worth(text):
        return Fraction(text.replace("−", "-").rstrip("%"))

    for e in versions(id):
        for text in texts(e):
            assert text == text.strip() != ""
            assert not re.search(r"[*_$\\{}`#]|  |Fraction|np\.|\d\.\d{5}|\.\.", text), text
            for left, right in re.findall(rf"({number}(?: [+×−÷] {number})+) = ({number})", text):
                total, *rest = left.split()
                total = worth(total)
                for sign, term in zip(rest[::2], map(worth, rest[1::2]), strict=True):
                    total = {
                        "+": total + term,
                        "−": total - term,
                        "×": total * term,
                        "÷": term and total / term,
                    }[sign]
                assert total == worth(right), text
        if e.table and e.table.form == "table":
            assert {len(row) for row in e.table.rows} == {len(e.table.header)}
        assert {mistake.name for mistake in e.mistakes} <= NAMES


@pytest.mark.parametrize("id", ROUTES)
def test_a_new_draw_is_new(id):
    shown = [(e.question, e.table) for e in versions(id)]
    assert all(a != b for a, b in pairwise(shown))
    assert shown[0] not in shown[1:]
    assert (exercise(id, 10**30) == exercise(id)) != exercise(id).fresh


def test_the_cases_to_imagine_are_few_or_round():
    solutions = " ".join(" ".join(e.solution) for id in ROUTES for e in versions(id))
    totals = {
        int(total.replace(",", "")) for total in re.findall(r"Imagine (?:it )?([\d,]+)", solutions)
    }
    assert len(totals) > 20
    assert {total for total in totals if total > 300} <= {400, 500, 1000, 2000}


def test_draws_never_change():
    """Progress files, hand-ins, classes and printed keys name a draw by its number."""

    def facts(e):
        ids = [option.id for option in e.options]
        if e.kind == "choice":
            return [ids, [option.label for option in e.options] * (e.id != "which-way-round")]
        values = [e.answer, *(mistake.value for mistake in e.mistakes)]
        ids = (
            sorted(ids) if e.id == "count-the-doublings" else ids
        )  # shuffled by labels with a unit
        return [ids, [f"{float(value):.6g}" for value in values]]

    for id, digest in json.loads((ROOT / "tests/examples/draws.json").read_bytes()).items():
        drawn = [facts(exercise(id, draw)) for draw in range(3)]
        assert sha256(repr(drawn).encode()).hexdigest()[:8] == digest, id


def test_the_right_option_does_not_stand_out():
    every = [e for id in ROUTES for e in versions(id)]
    by_chance = sum(1 / len(e.options) for e in every)
    places = Counter(next(n for n, o in enumerate(e.options) if o.right) for e in every)
    assert all(0.8 * by_chance < places[place] < 1.2 * by_chance for place in range(3))
    for extreme in (min, max):
        picks = [extreme(e.options, key=lambda option: len(option.label)) for e in every]
        assert sum(option.right for option in picks) < 1.2 * by_chance


def test_the_lessons_are_numbered_as_their_files_are():
    assert [int(lesson.name[:2]) for lesson in LESSONS] == [lesson.number for lesson in LESSONS]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_core_is_short_and_played_and_the_essentials_leave_the_game(lesson):
    assert len(lesson.core) <= 12 and lesson.core != lesson.steps
    assert len(set(lesson.asked)) == len(lesson.asked) == len(COURSE.asked_in(lesson))
    assert any(each.core and each.outside for each in COURSE.set_from(lesson))
    calls = {name for step in lesson.core for cell in step.cells for name, _ in cell.calls}
    assert calls & {"case", "tap"} and "check_code" not in calls


@pytest.mark.parametrize("skill", COURSE.skills, ids=lambda skill: skill.id)
def test_a_skill_can_be_earned_by_the_essentials_of_its_lesson(skill):
    """That takes a problem from outside the game, which has new numbers to give."""
    asked = COURSE.set_from(COURSE.pages[skill.lesson])
    assert any(e.core and e.outside and e.fresh and e.id in skill.exercises for e in asked)


def test_the_first_checks_are_matched_item_by_item():
    for before, after in zip(exercises("before"), exercises("after"), strict=True):
        assert before.outside and after.outside and before.question != after.question
        assert (before.taught_in, before.kind) == (after.taught_in, after.kind)
        assert [m.name for m in before.mistakes] == [m.name for m in after.mistakes]


def test_the_worked_example():
    e = exercise("paw-passed-over")
    assert e.answer == Fraction(2, 7)
    assert e.mark("4/25").mistake.name == "You turned the question round"
    assert e.mark("1/2").mistake.name == "You forgot what did not happen"
    with pytest.raises(FrozenInstanceError):
        e.answer = 1


def legal(deck, turn):
    """Play a scene through the rules, with other cards to fill the row."""
    used = {deck.box.card_of[card] for card in turn.cards}
    row = [*turn.cards, *(card[0] for card in deck.box.cards if card not in used)][:5]
    return Game(deck.box).deal(row, row[0]).roll(turn.roll).place(turn.clue)


def test_scenes_are_legal_and_use_the_real_fits(deck, monkeypatch):
    made, build = [], WorkedTurn.__init__

    def spy(self, *arguments, **options):
        build(self, *arguments, **options)
        made.append(self)

    monkeypatch.setattr(WorkedTurn, "__init__", spy)
    monkeypatch.setattr(recipe, "_remembered", recipe.Recipe._drawn)  # so that each is made now
    for id in ROUTES:
        exercise(id, 1)
    assert len(made) > 100
    for turn in made:
        legal(deck, turn)
        if (turn.inspector.rule, turn.inspector.sharpness) == ("tickets", 2):
            for card, hat in turn.hats.items():
                assert hat == {symbol: 2 ** FITS.get((symbol, card), 0) for symbol in turn.roll}


def test_a_second_turn_follows_the_rules(deck):
    played = 0
    for draw in [Draw(), *(Draw(Random(seed)) for seed in range(50))]:
        try:
            first = scene(draw, "sandwich, worm, cheese", "apple, shirt, light, wind, crown")
        except Unsuitable:
            continue
        second = next_turn(draw, first, "tooth, mountain, candy, milk, fish")
        legal(deck, first).eliminate(first.cards[-1]).roll(second.roll).place(second.clue)
        played += 1
    assert played > 20


@pytest.mark.parametrize(
    "call",
    [
        lambda: exercise("nose"),
        lambda: exercise("head-start", -1),
        lambda: exercise("head-start", "1"),
        lambda: exercise([2]),
    ],
)
def test_bad_requests_are_refused(call):
    with pytest.raises(BadInput):
        call()


def test_published_counts():
    assert published_counts("stiller-2015", "age 4") == {"glasses alone": 81, "another face": 19}
    assert list(published_counts("qing-2015", "square").values()) == [0, 117, 62]
    with pytest.raises(BadInput, match="age 4"):
        published_counts("stiller-2015", "age 5")
