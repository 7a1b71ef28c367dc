"""One answer of a hand-in, marked again against the question that the pupil saw.

While the key is the same, marking again decides, whatever the file claims. After an edit, an answer
that was accepted keeps its point, and the teacher is told.

An answer is read in the language that it was typed in. No translation has a say in its mark.
"""

from dataclasses import dataclass, replace
from enum import Enum

from nase_edu.support.language import ENGLISH, Language, by_language, english, speaking
from nase_edu.support.noted_language import language_to_note
from nase_edu.teaching.courses.course_file import load_course
from nase_edu.teaching.courses.courses import OWN
from nase_edu.teaching.exercises.exercise import Exercise, Option
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework.hand_in import Answer, key_in, numbers_in, place_of, question_in
from nase_edu.teaching.marking.slips import Slip
from nase_edu.teaching.marking.typed import LENGTH_LIMIT
from nase_edu.upgrades.hand_ins import Page

DRAWS_SEARCHED = 300


class Doubt(Enum):
    """What the teacher is told."""

    GONE = english(
        "“{title}” is no longer in the course, so it keeps the mark that it got on the pupil’s "
        "page."
    )
    NO_COPY = english(
        "“{title}” is your own question, but your copy of it is not here. So it could not be "
        "marked again, and keeps the mark that it got on the pupil’s page. Add your course.toml "
        "to the files."
    )
    NO_LANGUAGE = english(
        "“{title}” was answered in a language that this course does not have ({language}). So it "
        "could not be marked again, and keeps the mark that it got on the pupil’s page."
    )
    CHANGED = english(
        "“{title}” has been changed, so it keeps the mark that it got on the pupil’s page."
    )
    BENEFIT = english(
        "“{title}” cannot be marked again, and an older file does not say whether it was right. "
        "The last answer gets the point."
    )
    OLD_KEY = english(
        "“{title}” was right on the pupil’s page, but is not by today’s key. The point stands."
    )
    NEW_KEY = english(
        "“{title}” was wrong on the pupil’s page, but is right by today’s key. It gets the point."
    )
    CLAIM = english(
        "“{title}” is called right in the file, but is not right when marked again. It gets no "
        "point."
    )
    UNREAD = english(
        "“{title}” has an answer with words that the marker does not know. It gets no point, so "
        "read it in the sheet Answers."
    )
    UNSURE = english(
        "“{title}” is wrong by today’s key, but an older file does not say what was asked. "
        "If you have edited the question since, mark with the course as it was."
    )
    LATER_PICK = english(
        "“{title}” was right only at a later pick, which an older page allowed. It gets no point."
    )
    REPICKED = english(
        "“{title}” has different first picks in two files. The one that was saved first counts."
    )


@dataclass(frozen=True)
class Ruling:
    right: bool
    slip: Slip | None = None
    doubt: Doubt | None = None


def ruling(answer: Answer, page: Page, recipe: Recipe | None, typed_in: Language | None) -> Ruling:
    """`typed_in` is None if we do not have that language. A pick needs none."""
    if not (typed_in or answer.option):
        return Ruling(bool(page.accepted), doubt=Doubt.NO_LANGUAGE)
    if recipe and language_to_note() and not (answer.language or recipe.id.startswith(OWN)):
        return _in_english(answer, page, recipe)
    items = _as_seen(answer, page, recipe) if recipe else []
    if not (recipe and items):
        if page.accepted is None:
            return Ruling(True, doubt=Doubt.BENEFIT)
        return Ruling(page.accepted, doubt=Doubt.CHANGED if recipe else Doubt.GONE)
    rulings = (_again(answer, page, item, typed_in or ENGLISH) for item in items)
    return max(rulings, key=lambda each: each.right)


def _in_english(answer: Answer, page: Page, recipe: Recipe) -> Ruling:
    """Against the English question, whose words it may use. Only its mistake is named in ours."""
    with speaking(ENGLISH):
        judged = ruling(answer, page, load_course(None).recipes.get(recipe.id), ENGLISH)
    named = {each.slip.id: each.slip for each in recipe.exercise(answer.draw).mistakes}
    return replace(judged, slip=judged.slip and named.get(judged.slip.id, judged.slip))


def _as_seen(answer: Answer, page: Page, recipe: Recipe) -> list[Exercise]:
    """Those that it may have been. A longer list of numbers moves a question to another draw."""

    def fits(item: Exercise) -> bool:
        today = {"question": question_in(item), "numbers": numbers_in(item)}
        return page.asked.items() <= today.items()

    item = recipe.exercise(answer.draw)
    if fits(item) or answer.key == key_in(item):
        return [item]
    return list(filter(fits, _versions(recipe))) if recipe.authored and recipe.fresh else []


@by_language
def _versions(recipe: Recipe) -> list[Exercise]:
    return list(
        {question_in(it): it for it in map(recipe.exercise, range(DRAWS_SEARCHED))}.values()
    )


def _again(answer: Answer, page: Page, item: Exercise, typed_in: Language) -> Ruling:
    accepted, same_key = page.accepted, page.key in (None, key_in(item))
    if item.kind == "choice":
        picked = _picked(answer, item)
        if not picked and not same_key:
            return Ruling(bool(accepted), doubt=Doubt.CHANGED)
        right, mistake = bool(picked and picked.right), picked.mistake if picked else None
    else:
        with speaking(typed_in):  # its page knew the words of a translation, which we need not
            verdict = item.mark(answer.typed, any_words=bool(answer.language))
        if not verdict.counts and accepted is not False and (same_key or not accepted):
            return Ruling(False, doubt=Doubt.UNREAD)
        right, mistake = verdict.right, verdict.mistake
    slip = mistake.slip if mistake else None
    if right:
        return Ruling(True, doubt=Doubt.NEW_KEY if accepted is False and not same_key else None)
    if accepted:
        return Ruling(False, slip, Doubt.CLAIM) if same_key else Ruling(True, doubt=Doubt.OLD_KEY)
    return Ruling(False, slip, Doubt.UNSURE if accepted is None and not same_key else None)


def _picked(answer: Answer, item: Exercise) -> Option | None:
    """By its words, or by its place if it has been reworded. In a translation, by its id."""
    if answer.language and not item.id.startswith(OWN):
        return next((each for each in item.options if each.id == answer.option), None)
    placed = [it for it in item.options if place_of(it, item) == (answer.place or answer.option)]
    worded = [it for it in (*placed, *item.options) if it.label[:LENGTH_LIMIT] == answer.typed]
    if answer.key == key_in(item):  # the right one has its old words, so it has only moved up
        placed = [each for each in placed if not each.right]
    return next(iter(worded or placed), None)
