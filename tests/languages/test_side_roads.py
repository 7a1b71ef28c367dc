"""Lessons 1, 6, 7 and 8, the laboratory and a class's results, in other languages."""

import html
import json
import re
from collections import Counter
from unicodedata import normalize

import pytest

from nase_edu import course
from nase_edu.deck import built_in_deck
from nase_edu.figures.results.choices import class_choices
from nase_edu.panels.lesson.beat import Beat
from nase_edu.panels.lesson.explorer import Explorer
from nase_edu.support.catalogues import load_language
from nase_edu.support.language import ENGLISH, speaking, spoken, tr
from nase_edu.teaching.choices.estimating import estimate
from nase_edu.teaching.exercises.recipe import Recipe
from tests.languages.made_up import left_out
from tests.lessons.reading import Lesson, Panel, run_notebook
from tests.support import ROOT

from nase_course.recipes import bits, doublings, other_inspectors, par, play, skill_or_luck
from nase_course.recipes.code import TASKS, code_task

LESSONS = ("01_play", "06_bits", "07_skill_or_luck", "08_other_inspectors")
RECIPES = [
    each
    for module in (play, bits, doublings, skill_or_luck, par, other_inspectors)
    for each in vars(module).values()
    if isinstance(each, Recipe)
]
DRAWS = range(4)
IN_CHARTS = {"text", "title", "subtitle", "description", "label", "name"}


def texts(markup):
    """All that is written or spoken, in charts too."""
    for spec in re.findall(r'data-chart="([^"]*)"', markup):
        yield from chart_texts(json.loads(html.unescape(spec)))
    markup = re.sub(r'<g [^>]*role="graphics-[^>]*>', "", markup)  # a chart is read out as a whole
    yield from map(html.unescape, re.findall(r'(?:aria-label|alt)="([^"]*)"', markup))
    words = re.split(r"<[^>]*>", re.sub(r"(?s)<(code|pre)\b.*?</\1>", "", markup))
    yield from filter(str.strip, map(html.unescape, words))


def chart_texts(part, key=""):
    if isinstance(part, dict):
        for name, each in part.items():
            if name != "name" or key == "values":  # elsewhere it is a parameter's, or a dataset's
                yield from chart_texts(each, name)
    elif isinstance(part, list):
        for each in part:
            yield from chart_texts(each, key)
    elif isinstance(part, str) and key in IN_CHARTS:
        yield part


def numbers(words):
    """As English writes them, whatever the language."""
    signs = {ord(spoken().thousands): None, ord(spoken().decimal): "."}
    return {each.translate(signs) for each in re.findall(r"\d+(?:[.,]\d+)*", " ".join(words))}


def told_by(exercise):
    deck, table = built_in_deck(), exercise.table
    cells = [table.caption, *table.header, *sum(table.rows, ())] if table else []
    cases = [*exercise.cases.stories, exercise.cases.seen] if exercise.cases else []
    return [
        *(exercise.question, exercise.hint, *exercise.solution, *cases),
        *map(deck.label, cells),
        *(option.label for option in exercise.options),
        *(mistake.reply for mistake in exercise.mistakes),
    ]


def moments(beat, taps=()):
    """Up to three taps deep."""
    moment = beat.moment_after(list(taps))
    view = beat.parts_for(moment, len(taps))["view"]
    yield [moment.says, *moment.labels, *moment.notes.values(), *texts(view["html"])]
    for tap in sorted(moment.choices, key=lambda it: it if it not in moment.labels else ""):
        if len(taps) < 3 and not moment.done:
            yield from moments(beat, (*taps, tap))


def settings(widget):
    """The prediction with all its replies, and then each stop of each control."""
    panel = Panel(widget)
    if asked := widget.panel._prediction:
        replies = [said for said, _ in asked.answers.values()]
        yield [*texts(widget.view["prediction"]["question"]), *asked.replies, *replies]
        panel.predict()
    yield list(texts(widget.view["html"]))
    start = widget.view["stops"]
    for name, stops in panel.stops().items():
        control = widget.view["controls"][name]
        for stop in stops if control["kind"] != "upload" else ():
            panel.set(**{name: stop})
            yield [control["label"], str(stop), *texts(widget.view["html"])]
        widget.move = {"kind": "set", "stops": start}


def screens(name):
    outputs, _ = run_notebook(ROOT / "notebooks" / f"{name}.py")
    for each in outputs:
        panel = getattr(each, "panel", None)
        if isinstance(panel, Beat):
            yield from moments(panel)
        elif isinstance(panel, Explorer):
            yield from settings(each)
        elif type(each).__name__ == "_md":
            yield list(texts(each.text))


def test_no_draw_has_english(made_up):
    assert len(RECIPES) > 25
    told = (told_by(recipe.exercise(draw)) for recipe in RECIPES for draw in DRAWS)
    assert left_out(words for each in told for words in each) == []


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.id)
def test_a_draw_has_the_same_numbers_and_marks_in_german(recipe):
    def facts(draw):
        exercise = recipe.exercise(draw)
        marks = [(option.id, exercise.mark(option.label).status) for option in exercise.options]
        return marks, numbers(told_by(exercise)), exercise.kind == "choice" or exercise.answer

    english = list(map(facts, DRAWS))
    with speaking(load_language("de")):
        assert list(map(facts, DRAWS)) == english


@pytest.mark.parametrize("draw", range(12))
def test_the_code_is_cracked_by_the_german_names_and_means_the_same_card(german, draw):
    deck, exercise = built_in_deck(), other_inspectors.code_inspector.exercise(draw)
    roll, clue = re.search(r"wurde: (.*)\. Er wählt \w+ (.*)\. ", exercise.question).groups()
    names = sorted(roll.split(", "), key=lambda name: normalize("NFD", name).casefold())
    (place,) = (at for at, name in enumerate(names) if clue in (name, f"{name}n", f"{name}en"))
    card = exercise.table.rows[place][1]
    assert exercise.answer.endswith(f" {deck.label(card)}")
    options = [deck.spell_picture(each.label.partition(" ")[2]) for each in exercise.options]
    with speaking(ENGLISH):
        in_english = other_inspectors.code_inspector.exercise(draw)
        assert [f"The {each}" for each in options] == [it.label for it in in_english.options]


def test_the_fish_still_means_the_train_in_german(german):
    lesson = Lesson(8)
    shown = lesson.panel("show_readings").set(clue="Fisch")
    assert "Anker, Baum, Fisch, Haus, Zahn" in shown and "für Karte 3" in shown
    assert lesson.names["cards"][2] == "train"
    assert lesson.names["reading"]("fish", "code").argmax() == 2


def test_a_python_task_is_told_in_the_language_but_its_code_is_not(made_up):
    for lesson, english in enumerate(TASKS, 1):
        task = code_task(lesson)
        told = [task.title, task.task, task.hint, *(each.reply for each in task.mistakes)]
        assert left_out(re.sub("`[^`]*`", "", each) for each in told) == []
        assert (task.name, task.solution) == (english.name, english.solution)


@pytest.mark.parametrize("name", LESSONS)
def test_no_moment_or_setting_has_english(made_up, name):
    shown = list(screens(name))
    assert len(shown) > 30
    assert left_out(words for screen in shown for words in screen) == []


@pytest.mark.matrix
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_the_same_numbers_in_german(name):
    def seen():  # in any order, since lesson 8 lines its cards up by the language
        unlike = "A (to|bis) Z|OpenMoji"  # a card's place in that row, and a licence's version
        shown = [each for each in screens(name) if not re.search(unlike, " ".join(each))]
        return Counter(frozenset(numbers(screen)) for screen in shown)

    english = seen()
    with speaking(load_language("de")):
        assert seen() == english


def test_a_prediction_keeps_its_option_in_another_language():
    def predicting():
        replies = {tr("Lower"): "a", tr("The same"): "b", tr("Higher"): "c"}
        return course.predict("which", "Which?", replies)

    Panel(predicting()).predict(2)
    with speaking(load_language("de")):
        assert predicting().view["prediction"]["chosen"] == "Mehr"


def test_a_choice_shows_labels_and_gives_ids(german):
    clue = course.choice("", ["star", "fish"], "fish", built_in_deck().label)
    panel = Explorer(lambda **_: "", {"clue": clue, "share": course.slider("", [0.5, 1.25])})
    shown = panel.shown["view"]["controls"]
    assert (shown["clue"]["names"], shown["clue"]["ids"]) == (("Stern", "Fisch"), ["star", "fish"])
    assert shown["share"]["names"] == ("0,5", "1,25")
    assert panel.values == {"clue": "fish", "share": 0.5}


@pytest.mark.matrix
def test_the_laboratory_has_no_english(made_up):
    assert left_out(words for screen in screens("lab") for words in screen) == []


@pytest.mark.matrix
def test_the_results_of_a_class_have_no_english(made_up):
    shown = list(screens("class_results"))
    assert len(shown) > 6
    assert left_out(words for screen in shown for words in screen) == []


def test_the_choices_of_a_class_have_no_english(made_up):
    assert left_out(texts(class_choices(estimate(course.sample_class())))) == []
