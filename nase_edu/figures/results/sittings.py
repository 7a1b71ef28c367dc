"""The result of a check. Only the check after shows which answers were right."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from nase_edu.figures.lesson.exercise import question, solution
from nase_edu.figures.pieces import join, note, tag
from nase_edu.support.words import plural
from nase_edu.teaching.checks.form_item import FormItem, Part
from nase_edu.teaching.checks.forms import check_items
from nase_edu.teaching.checks.sittings import Sitting
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.learners.progress import Progress
from nase_edu.upgrades.first_checks import Score


def asked(part: Part) -> Markup:
    *story, ask = part.question.split("\n\n")
    return join([*(tag("p", paragraph) for paragraph in story), tag("p", tag("strong", ask))])


def result(sitting: Sitting, earlier: Sequence[Sitting]) -> Markup:
    """`earlier` are those that the same person had handed in before."""
    parts = [tag("p", f"You got {_score(sitting)}.", class_="nase-score")]
    before = [each for each in earlier if each.check == "before"]
    if sitting.check == "before":
        parts.append(
            tag("p", "That only shows where you are starting from. The course comes next.")
        )
    elif before:
        parts.append(tag("p", f"Before the course you got {before[0].score}."))
    if any(each.form == sitting.form for each in earlier):
        parts.append(note("You had seen these questions before, so this score may flatter you."))
    if mistakes := sitting.mistakes:
        made = (tag("li", slip.name, f" ({times} times)" * (times > 1)) for slip, times in mistakes)
        parts += [tag("h4", "Your answers suggest these mistakes"), tag("ul", *made)]
    if blank := sum(
        not i.is_right(sitting.answers) and not i.slips(sitting.answers) for i in sitting.items
    ):
        parts.append(
            tag(
                "p",
                f"You left {plural(blank, 'question')} unanswered, or said that you did not know.",
            )
        )
    if sitting.check == "before":
        parts.append(
            note("The right answers stay hidden, because the last check asks similar questions.")
        )
    else:
        parts += [
            tag("h4", "Question by question"),
            *(_marked(it, sitting) for it in sitting.items),
        ]
    if goes := [each for each in earlier if each.check == sitting.check]:
        lines = (tag("li", f"{date.fromtimestamp(it.begun)}: {_score(it)}") for it in goes)
        parts.append(tag("details", tag("summary", "Your earlier results"), tag("ul", *lines)))
    return join(parts)


def _score(sitting: Sitting) -> str:
    return f"{sitting.score} of {len(sitting.items)}"


def _marked(item: FormItem, sitting: Sitting) -> Markup:
    def told(part: Part, what: str) -> Markup:
        pick = part.picked(sitting.answers)
        slip = pick and pick.slip in item.slips(sitting.answers) and pick.slip
        right = pick != part.right and tag("p", tag("strong", f"The {what}: "), part.right.label)
        yours = tag("strong", f"Your {what}: "), pick.label if pick else "none"
        return join([tag("p", *yours, f" ({slip.name})" if slip else None), right])

    course = our_course()
    lessons = (course.pages.get(each.lesson) for each in course.skills if each.id == item.skill)
    return tag(
        "details",
        tag("summary", f"{'✓' if item.is_right(sitting.answers) else '✗'} {item.title}"),
        asked(item.parts[0]),
        *map(told, item.parts, ("answer", "reason")),
        tag("ol", *(tag("li", step) for step in item.solution)),
        *(note(f"To practise, open “{lesson.title}”.") for lesson in lessons if lesson),
    )


def retired_result(progress: Progress, check: str) -> Markup:
    """What was answered in the seven questions that the forms replaced."""
    score, before = (Score.of(progress.checks, check_items(it)) for it in (check, "before"))
    if not score.answered:
        return Markup()
    told = f"You got {score.right} of {score.total if score.finished else score.answered}."
    if check == "after" and score.finished and before.finished:
        told += f" Before the course you got {before.right}."
    reviews = [
        tag(
            "details",
            tag(
                "summary", f"{'✓' if progress.checks[item.id].is_right(item) else '✗'} {item.title}"
            ),
            question(item),
            tag("p", f"Your answer: {progress.checks[item.id].typed or 'none'}."),
            solution(item),
        )
        for item in check_items(check)
        if check == "after" and item.id in progress.checks
    ]
    return tag(
        "details",
        tag("summary", "Your result in the older, shorter check"),
        tag("p", told),
        note("It had other questions, so it cannot be compared with this one."),
        *reviews,
    )
