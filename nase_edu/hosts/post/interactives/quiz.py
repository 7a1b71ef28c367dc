"""The practice page's exercises as multiple choice. The wrong options are their named mistakes."""

from markupsafe import Markup

from nase_edu.figures.lesson.exercise import question, solution
from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.interactives import Figure
from nase_edu.support import Json
from nase_edu.support.language import ENGLISH, speaking, tr
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.courses.package import our_module
from nase_edu.teaching.exercises.exercise import Exercise

CORE_VERSIONS, EXTRA_VERSIONS, DRAWS = 4, 2, 20


def quiz_figure(lesson: int, assets: Assets) -> Figure:
    course = our_course()

    def versions(id: str, most: int) -> list[Json]:
        recipe = course.recipe(id)
        return [_asked(recipe.exercise(draw), keys, assets) for draw, keys in _draws(id, most)]

    core, more = (ids.split() for ids in our_module("chosen").IN_THE_POST[lesson])
    data = {
        "core": [versions(id, CORE_VERSIONS) for id in core],
        "more": [versions(id, EXTRA_VERSIONS) for id in more],
    }
    return Figure("quiz", data, join(_on_paper(course.recipe(id).exercise()) for id in core))


def _draws(id: str, most: int) -> list[tuple[int, list[str]]]:
    """Each with its options in English, by which a browser keeps them whatever the language.

    Two draws can come out alike, and “new numbers” must be new.
    """
    with speaking(ENGLISH):
        recipe = our_course().recipe(id)
        first = recipe.exercise()
        different = {question(first): first}
        for draw in range(1, DRAWS if first.fresh else 1):
            if len(different) < most:
                new = recipe.exercise(draw)
                different.setdefault(question(new), new)
        return [(it.draw, [option.label for option in it.options]) for it in different.values()]


def _asked(exercise: Exercise, keys: list[str], assets: Assets) -> Json:
    return {
        "id": exercise.id,
        "draw": exercise.draw,
        "title": exercise.title,
        "question": assets.linked(question(exercise)),
        "options": [
            {"label": each.label, "right": each.right, "reply": exercise.mark(each.label).reply}
            | ({} if key == each.label else {"key": key})
            for each, key in zip(exercise.options, keys, strict=True)
        ],
        "hint": exercise.hint,
        "solution": solution(exercise),
    }


def _on_paper(exercise: Exercise) -> Markup:
    answer = tag("summary", tr("The answer")), tag("p", exercise.answer_text), solution(exercise)
    return join(
        [
            tag("h3", exercise.title),
            question(exercise),
            tag("ul", *(tag("li", option.label) for option in exercise.options)),
            tag("details", *answer),
        ]
    )
