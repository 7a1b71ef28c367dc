"""The result of a check. Only the check after shows which answers were right."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from nase_edu.figures.lesson.exercise import question, solution
from nase_edu.figures.pieces import join, note, tag, text
from nase_edu.support.language import tr, tr_n
from nase_edu.teaching.checks.form_item import FormItem, Part
from nase_edu.teaching.checks.forms import check_items
from nase_edu.teaching.checks.sittings import Sitting
from nase_edu.teaching.courses.course_file import our_course
from nase_edu.teaching.learners.progress import Progress
from nase_edu.upgrades.first_checks import Score


def asked(part: Part) -> Markup:
    *story, ask = map(text, part.question.split("\n\n"))
    return join([*(tag("p", paragraph) for paragraph in story), tag("p", tag("strong", ask))])


def result(sitting: Sitting, earlier: Sequence[Sitting]) -> Markup:
    """`earlier` are those that the same person had handed in before."""
    parts = [tag("p", _got(sitting.score, len(sitting.items)), class_="nase-score")]
    before = [each for each in earlier if each.check == "before"]
    if sitting.check == "before":
        parts.append(
            tag("p", tr("That only shows where you are starting from. The course comes next."))
        )
    elif before:
        parts.append(tag("p", _got_before(before[0].score)))
    if any(each.form == sitting.form for each in earlier):
        parts.append(
            note(tr("You had seen these questions before, so this score may flatter you."))
        )
    if mistakes := sitting.mistakes:
        made = (
            tag(
                "li",
                tr("{mistake} ({times} times)", mistake=slip.name, times=n) if n > 1 else slip.name,
            )
            for slip, n in mistakes
        )
        parts += [tag("h4", tr("Your answers suggest these mistakes")), tag("ul", *made)]
    if blank := sum(
        not i.is_right(sitting.answers) and not i.slips(sitting.answers) for i in sitting.items
    ):
        left = tr_n(
            "You left {n} question unanswered, or said that you did not know.",
            "You left {n} questions unanswered, or said that you did not know.",
            blank,
        )
        parts.append(tag("p", left))
    if sitting.check == "before":
        parts.append(
            note(
                tr("The right answers stay hidden, because the last check asks similar questions.")
            )
        )
    else:
        parts += [
            tag("h4", tr("Question by question")),
            *(_marked(it, sitting) for it in sitting.items),
        ]
    if goes := [each for each in earlier if each.check == sitting.check]:
        lines = (tag("li", _dated(it)) for it in goes)
        parts.append(tag("details", tag("summary", tr("Your earlier results")), tag("ul", *lines)))
    return join(parts)


def _got(score: int, total: int) -> str:
    return tr("You got {score} of {total}.", score=score, total=total)


def _got_before(score: int) -> str:
    return tr("Before the course you got {score}.", score=score)


def _dated(sitting: Sitting) -> str:
    day = date.fromtimestamp(sitting.begun)
    when = tr("{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)
    return f"{when}: {tr('{score} of {total}', score=sitting.score, total=len(sitting.items))}"


def _marked(item: FormItem, sitting: Sitting) -> Markup:
    def told(part: Part, headings: tuple[str, str]) -> Markup:
        pick = part.picked(sitting.answers)
        slip = pick and pick.slip in item.slips(sitting.answers) and pick.slip
        right = pick != part.right and tag("p", tag("strong", headings[1], " "), part.right.label)
        yours = (
            tag("strong", headings[0], " "),
            pick.label if pick else tr("none", context="answer"),
        )
        return join([tag("p", *yours, f" ({slip.name})" if slip else None), right])

    headings = [(tr("Your answer:"), tr("The answer:")), (tr("Your reason:"), tr("The reason:"))]
    course = our_course()
    lessons = (course.pages.get(each.lesson) for each in course.skills if each.id == item.skill)
    return tag(
        "details",
        tag("summary", f"{'✓' if item.is_right(sitting.answers) else '✗'} {item.title}"),
        asked(item.parts[0]),
        *map(told, item.parts, headings),
        tag("ol", *(tag("li", text(step)) for step in item.solution)),
        *(
            note(tr("To practise, open “{lesson}”.", lesson=lesson.title))
            for lesson in lessons
            if lesson
        ),
    )


def retired_result(progress: Progress, check: str) -> Markup:
    """What was answered in the seven questions that the forms replaced."""
    score, before = (Score.of(progress.checks, check_items(it)) for it in (check, "before"))
    if not score.answered:
        return Markup()
    told = _got(score.right, score.total if score.finished else score.answered)
    if check == "after" and score.finished and before.finished:
        told += f" {_got_before(before.right)}"
    reviews = [
        tag(
            "details",
            tag(
                "summary", f"{'✓' if progress.checks[item.id].is_right(item) else '✗'} {item.title}"
            ),
            question(item),
            tag(
                "p",
                tr(
                    "Your answer: {typed}.",
                    typed=progress.checks[item.id].typed or tr("none", context="answer"),
                ),
            ),
            solution(item),
        )
        for item in check_items(check)
        if check == "after" and item.id in progress.checks
    ]
    return tag(
        "details",
        tag("summary", tr("Your result in the older, shorter check")),
        tag("p", told),
        note(tr("It had other questions, so it cannot be compared with this one.")),
        *reviews,
    )
