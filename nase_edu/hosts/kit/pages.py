"""Fills in the templates in `sheets`."""

import unicodedata
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
from markupsafe import Markup

from nase_edu import rules
from nase_edu.deck import TOP_FIT, Deck, built_in_deck, title_of
from nase_edu.figures.art import data_uri
from nase_edu.figures.cast import portrait
from nase_edu.figures.counting import diagrams
from nase_edu.figures.lesson.exercise import givens, in_parts
from nase_edu.figures.pieces import MARKDOWN, tag, text
from nase_edu.figures.table.sentences import model_story
from nase_edu.hosts.kit.cards import ACROSS, leaves
from nase_edu.hosts.kit.mats import choose_mats
from nase_edu.hosts.kit.worksheets import on_paper, worksheets, written
from nase_edu.hosts.templates import templates_in
from nase_edu.model.inspectors import Inspector
from nase_edu.support.words import count, either, listed, numeral, percent, translation_note
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.exercises.workbench import count_of

SHEETS = Path(__file__).with_name("sheets")
VERSIONS = 3  # of each worksheet, unless the teacher says otherwise
SMALLEST = 2.0  # mm: about 6 points


def kit_pages(
    course: Course, deck: Deck, sharpness: float, versions: int, seed: int
) -> dict[str, str]:
    """Each file's name and content. No file needs another, or the internet."""
    inspector = Inspector(sharpness=sharpness)
    templates = _templates(deck, inspector)

    def page(template: str, **facts: Any) -> str:
        return templates.get_template(template).render(facts)

    mats, cards = choose_mats(deck, inspector, seed), leaves(deck.box.cards)
    pages = {
        "index.html": page(
            "index.html", course=course, lessons=on_paper(course), versions=versions, leaves=cards
        ),
        "rules.html": page("rules.html", portrait=portrait()),
        "dice.html": page("dice.html"),
        "workbench.html": page("workbench.html"),
        "mats.html": page("mats.html", mats=mats),
        "mats-key.html": page("mats-key.html", mats=mats),
        "cards.html": page("cards.html", leaves=cards, across=ACROSS),
    }
    for lesson in on_paper(course):
        facts = {"label": lesson.label, "sheets": worksheets(course.set_from(lesson), versions)}
        pages[f"lesson-{lesson.number}.html"] = page("lesson.html", **facts)
        pages[f"lesson-{lesson.number}-key.html"] = page("lesson-key.html", **facts)
    return pages


def loose_sheet(title: str, recipes: Sequence[Recipe], key: bool) -> str:
    """A worksheet of these exercises, or its key. It has versions if they have new numbers."""
    sheets = worksheets(recipes, VERSIONS if any(each.fresh for each in recipes) else 1)
    templates = _templates(built_in_deck(), Inspector())
    template = templates.get_template("lesson-key.html" if key else "lesson.html")
    return template.render(label=title, sheets=sheets, alone=True)


def type_size(name: str, width: float, height: float, largest: float) -> float:
    """The size of letters, in mm, at which a name fits a box, if possible with whole words."""

    def ems(text: str) -> float:
        return sum(
            1.1 if unicodedata.east_asian_width(letter) in "WF" else 0.66 + 0.2 * letter.isupper()
            for letter in text
        )

    whole_words = max(width / max(map(ems, name.split())), 0.6 * largest)
    by_area = sqrt(width * height / (1.5 * ems(name)))
    return round(max(min(largest, whole_words, by_area), SMALLEST), 1)


def styled(sentence: str) -> Markup:
    """One of ours, with its **bold** words. It must hold none of a teacher's."""
    return Markup(MARKDOWN.renderInline(sentence))


def _templates(deck: Deck, inspector: Inspector) -> jinja2.Environment:
    def tickets(number: float) -> str:
        """Too many digits for a cell are written as a power."""
        if len(count(number)) <= 4:
            return count(number)
        return numeral(float(inspector.sharpness), ".3g") + "⁰¹²³⁴"[powers.index(number)]

    powers = inspector.power(np.arange(TOP_FIT + 1)).tolist()
    templates = templates_in(SHEETS)
    templates.globals |= {"deck": deck, "inspector": inspector, "powers": powers}
    templates.globals |= {"rules": rules, "diagrams": diagrams, "tag": tag}
    templates.globals["translation_note"] = translation_note
    helpers = (
        count,
        count_of,
        data_uri,
        either,
        givens,
        in_parts,
        listed,
        model_story,
        percent,
        styled,
        text,
        tickets,
        title_of,
        type_size,
        written,
    )
    templates.filters |= {helper.__name__: helper for helper in helpers}
    return templates
