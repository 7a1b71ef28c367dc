"""The opening and the main road: the same lessons in every language, with no English left in."""

import re
from html import unescape

import pytest

from nase_edu.deck import built_in_deck
from nase_edu.hosts.player.player import Failure, Player
from nase_edu.panels.lesson.beat import Beat
from nase_edu.panels.lesson.explorer import Explorer
from nase_edu.panels.sharing.challenge import Challenge
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import ENGLISH, speaking, spoken
from nase_edu.support.storage import MemoryStorage
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.learners.learner import Learner
from tests.languages.made_up import left_out

from nase_course.recipes import (
    clue_after_clue,
    everyday,
    hundred_cases,
    inspector,
    no_sums,
    unchosen_die,
)

GERMAN, DECK = load_language("de"), built_in_deck()
ROAD = ["first_cases", "02_inspector", "03_hundred_cases", "04_unchosen_die", "05_clue_after_clue"]
MODULES = (inspector, hundred_cases, unchosen_die, clue_after_clue, no_sums, everyday)
RECIPES = [it for module in MODULES for it in vars(module).values() if isinstance(it, Recipe)]


def panels(name, kind, learner=None):
    course = our_course()
    lesson = course.pages[name]
    player = Player(course, lesson, learner or Learner(MemoryStorage()), lambda _: None)
    blocks = [block for step in lesson.steps for block in player.blocks(step)]
    assert not [each for each in blocks if isinstance(each, Failure)]
    return [each for each in blocks if isinstance(each, kind) and not isinstance(each, Challenge)]


def texts(html):
    html = re.sub(r"(?s)<(style|pre|code)\b.*?</\1>", "", str(html))
    found = re.split(r"<[^>]*>", html) + re.findall(r'(?:alt|aria-label)="([^"]*)"', html)
    return [unescape(each) for each in found if each.strip()]


def said(moment):
    view = moment.view()
    dice = view["roll"]["dice"] if view["roll"] else []
    on_the_table = [
        it.get(key) for it in view["cards"] + dice for key in ("label", "stamp", "note")
    ]
    told = [moment.says, moment.ask, *moment.buttons, *on_the_table, *texts(view["picture"])]
    return [*filter(None, told), *texts(moment.below or "")]


def numbers(told):
    grouped = rf"(?<=\d){re.escape(spoken().thousands)}(?=\d{{3}})"
    return set(re.findall(r"\d+", re.sub(grouped, "", " ".join(told))))


def ways(beat):
    """Each way to a new speech, as the places of its taps among the choices."""
    found, seen = [((), [])], set()
    for places, taps in found:  # which grows as we go
        moment = beat.moment_after(taps)
        key = (moment.says, moment.ask, *moment.buttons, *moment.marks, *moment.stamps)
        if key not in seen and len(taps) < 12:
            seen.add(key)
            few = [it for it in enumerate(moment.choices) if it[0] < 10 or " " not in it[1]]
            few += [(moment.choices.index(label), label) for label in moment.buttons]
            found += [((*places, at), [*taps, tap]) for at, tap in dict(few).items()]
            yield places


def moments(beat, every_way):
    taps = {(): []}
    for way in every_way:
        if way:
            before = taps[way[:-1]]
            taps[way] = [*before, beat.moment_after(before).choices[way[-1]]]
        yield beat.moment_after(taps[way])


@pytest.mark.parametrize("name", ROAD)
def test_every_moment_has_the_same_numbers_in_german_and_no_english(name, made_up_language):
    every_way = [list(ways(beat)) for beat in panels(name, Beat)]

    def heard(language, read):
        with speaking(language):
            played = map(moments, panels(name, Beat), every_way)
            return [read(moment) for beat in played for moment in beat]

    def facts(moment):
        assert len(set(moment.choices)) == len(moment.choices)
        return numbers(said(moment)), len(moment.choices), moment.marks, moment.done

    assert sum(map(len, every_way)) > 25
    assert heard(GERMAN, facts) == heard(ENGLISH, facts)
    assert left_out(text for each in heard(made_up_language, said) for text in each) == []


def explored(name):
    """What each prediction and picture shows, at every stop of each control."""
    for panel in panels(name, Explorer):
        if asked := panel.shown["view"]["prediction"]:
            replies = [reply for reply, _ in panel._prediction.answers.values()]
            yield [*texts(asked["question"]), *asked["options"], *replies]
            panel.act("predict", {"value": 0})
        yield texts(panel.shown["view"]["html"])
        for key, control in panel.shown["view"]["controls"].items():
            for stop, words in enumerate(control["names"]):
                panel.act("set", {"stops": {key: stop}})
                yield [control["label"], words, *texts(panel.shown["view"]["html"])]


@pytest.mark.parametrize("name", ROAD[1:])
def test_every_prediction_has_the_same_numbers_in_german_and_no_english(name, made_up_language):
    english = list(map(numbers, explored(name)))
    with speaking(GERMAN):
        assert list(map(numbers, explored(name))) == english
    with speaking(made_up_language):
        assert left_out(text for each in explored(name) for text in each) == []


def written(item):
    cells = [each for each in item.table.texts if each not in DECK.art] if item.table else []
    replies = [each.reply for each in item.mistakes] + [each.label for each in item.options]
    return [item.question, item.hint, item.praise, *item.solution, *replies, *cells]


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.id)
def test_an_exercise_is_the_same_in_german_and_has_no_english(recipe, made_up_language):
    def facts(draw):
        item = recipe.exercise(draw)
        marks = [item.mark(option.label).mistake for option in item.options]
        return numbers(written(item)), [each and each.slip.id for each in marks]

    for draw in range(6 if recipe.outside else 2):
        english = facts(draw)
        with speaking(GERMAN):
            assert facts(draw) == english
        with speaking(made_up_language):
            assert left_out(written(recipe.exercise(draw))) == []


def the_squeak(learner):
    return next(it for it in panels(ROAD[2], Beat, learner) if it.place == "taps/the-squeak")


def tap(beat, *names):
    for name in names:
        beat.act("button", {"value": name, "step": beat.shown["view"]["step"]})


def test_a_beat_stays_as_it_was_when_the_language_changes():
    learner = Learner(MemoryStorage())
    tap(the_squeak(learner), "Madame Hush", "Show me the 100 bumps", "30")
    with speaking(GERMAN):
        beat = the_squeak(learner)
        assert beat.summary().startswith("Ganz recht!")
        tap(beat, "10", "30 von 40", "Chiffre verhören")
        assert beat.summary().startswith("Zählen schlägt Raten.")
    assert the_squeak(learner).summary().startswith("Your count beat your hunch.")


def test_english_taps_of_an_earlier_release_replay_in_german(german):
    learner, kept = Learner(MemoryStorage()), "Agent Cipher\nShow me the 100 bumps\nGone\n30\n10"
    learner.progress(our_course()).update(lambda it: it.turned_to("taps/the-squeak", kept))
    beat = the_squeak(learner)
    tap(beat, "30 von 40", "Chiffre verhören")
    assert beat.summary().startswith("Dein Verdacht war korrekt.")
