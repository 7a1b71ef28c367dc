"""A lesson's exercises as multiple choice. The wrong options are its named mistakes."""

from markupsafe import Markup

from nase_edu.figures.exercise import question, solution
from nase_edu.figures.pieces import join, tag
from nase_edu.hosts.post.assets import Assets
from nase_edu.hosts.post.interactives import Figure
from nase_edu.support import Json
from nase_edu.teaching.course_file import our_course
from nase_edu.teaching.exercise import Exercise

CORE_VERSIONS, EXTRA_VERSIONS, DRAWS = 4, 2, 20


def quiz_figure(lesson: int, assets: Assets) -> Figure:
    course = our_course()

    def versions(first: Exercise) -> list[Json]:
        """Two draws can come out alike, and “new numbers” must be new."""
        different = {question(first): first}
        for draw in range(1, DRAWS if first.fresh else 1):
            if len(different) < (CORE_VERSIONS if first.core else EXTRA_VERSIONS):
                new = course.recipe(first.id).exercise(draw)
                different.setdefault(question(new), new)
        return [_asked(each, assets) for each in different.values()]

    curated = course.exercises(course.lessons[lesson - 1])
    data = {
        "core": [versions(each) for each in curated if each.core],
        "more": [versions(each) for each in curated if not each.core],
    }
    return Figure("quiz", data, join(_on_paper(each) for each in curated if each.core))


def _asked(exercise: Exercise, assets: Assets) -> Json:
    return {
        "id": exercise.id,
        "draw": exercise.draw,
        "title": exercise.title,
        "question": assets.linked(question(exercise)),
        "options": [
            {"label": each.label, "right": each.right, "reply": exercise.mark(each.label).reply}
            for each in exercise.options
        ],
        "hint": exercise.hint,
        "solution": solution(exercise),
    }


def _on_paper(exercise: Exercise) -> Markup:
    answer = tag("summary", "The answer"), tag("p", exercise.answer_text), solution(exercise)
    return join(
        [
            tag("h3", exercise.title),
            question(exercise),
            tag("ul", *(tag("li", option.label) for option in exercise.options)),
            tag("details", *answer),
        ]
    )
