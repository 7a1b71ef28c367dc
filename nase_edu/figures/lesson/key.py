"""What a teacher needs to know of an exercise: its answer, its working and its named mistakes."""

from dataclasses import replace

from markupsafe import Markup

from nase_edu.figures.counting.diagrams import complete
from nase_edu.figures.lesson.exercise import solution
from nase_edu.figures.pieces import join, tag, text
from nase_edu.support.language import tr
from nase_edu.teaching.exercises.exercise import Exercise
from nase_edu.teaching.marking.slips import Mistake


def answer_key(item: Exercise) -> Markup:
    def slip(mistake: Mistake) -> Markup:
        wrong = text(replace(item, answer=mistake.value).answer_text)
        return tag("li", tag("b", wrong), " → ", text(mistake.name), ". ", text(mistake.reply))

    return join(
        [
            tag("p", tr("The answer: {answer}", answer=tag("strong", text(item.answer_text)))),
            complete(item.diagram) if item.diagram else None,
            tag("h3", tr("The working")),
            solution(item),
            tag("h3", tr("The mistakes that are named")) if item.mistakes else None,
            tag("ul", *map(slip, item.mistakes)),
        ]
    )
