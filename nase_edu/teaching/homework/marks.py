"""A hand-in, marked again from what was typed."""

from dataclasses import dataclass, replace

from nase_edu.deck import built_in_deck
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr
from nase_edu.support.noted_language import language_at_hand
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.courses.courses import OWN, Course
from nase_edu.teaching.homework.hand_in import Answer, HandIn
from nase_edu.teaching.homework.rulings import Doubt, ruling
from nase_edu.teaching.homework.tasks import Cases, Solution, digest, workbooks
from nase_edu.teaching.marking.slips import Slip
from nase_edu.upgrades.hand_ins import pages_of


@dataclass(frozen=True)
class Mark:
    """For one question: a point if any try was right, or for a choice, the first."""

    title: str
    skills: tuple[str, ...]
    typed: tuple[str, ...]
    right: bool
    at_once: bool  # right at the first try, with no help
    slips: tuple[Slip, ...]
    doubt: Doubt | None = None
    choice: bool = False
    language: str = ""  # one in which it was answered, and which we do not have

    @property
    def note(self) -> str:
        return tr(self.doubt.value, title=self.title, language=self.language) if self.doubt else ""


def marked(hand_in: HandIn, course: Course) -> list[Mark]:
    """One for each of the homework's questions, even if the course no longer has it."""
    if hand_in.homework.check:
        return _check_marks(hand_in)
    if hand_in.homework.inspector:
        return _clue_marks(hand_in)
    if hand_in.homework.workbook:
        tasks = workbooks()[hand_in.homework.workbook].items()
        return [_task_mark(name, hand_in.solutions.get(name), cases) for name, cases in tasks]
    marks = {id: mark_of(id, hand_in.answers_to(id), course) for id in hand_in.homework.exercises}
    lacking = {id for id, mark in marks.items() if mark.doubt is Doubt.GONE and id.startswith(OWN)}
    return [
        replace(mark, doubt=Doubt.NO_COPY) if hand_in.homework.carries and id in lacking else mark
        for id, mark in marks.items()
    ]


def mark_of(id: str, answers: list[Answer], course: Course) -> Mark:
    recipe = course.recipes.get(id)
    languages = {it.language: language_at_hand(it.language, course.folder) for it in answers}
    pages = pages_of(list(map(vars, answers)), own=id.startswith(OWN))
    rulings = [
        ruling(each, page, recipe, languages[each.language])
        for each, page in zip(answers, pages, strict=True)
    ]
    choice = bool(answers and answers[0].option)
    counted = rulings[:1] if choice else rulings
    earning = [each for each in counted if each.right]
    doubts = [each.doubt for each in earning or counted]
    later = (each.right for each, page in zip(rulings, pages, strict=True) if page.took_later_picks)
    if not earning and any(later):
        doubts.append(Doubt.LATER_PICK)
    return Mark(
        recipe.title if recipe else id.rpartition("/")[2],
        tuple(skill.id for skill in course.skills if id in skill.exercises),
        tuple(each.typed for each in answers),
        right=bool(earning),
        at_once=bool(answers) and rulings[0].right and not answers[0].helped,
        slips=tuple(each.slip for each in rulings if each.slip),
        doubt=doubts[-1] if doubts else None,
        choice=choice,
        language=next((code[:20] for code, found in languages.items() if not found), ""),
    )


def _clue_marks(hand_in: HandIn) -> list[Mark]:
    """No clue is wrong, so each earns its point."""
    given = [(built_in_deck().label(each.clue),) for each in hand_in.clues]
    typed = [*given, *[()] * (hand_in.homework.total - len(given))]
    return [
        Mark(tr("Position {number}", number=number), (), each, bool(each), bool(each), slips=())
        for number, each in enumerate(typed, 1)
    ]


def _task_mark(name: str, solution: Solution | None, cases: Cases) -> Mark:
    if not (solution and solution.results):
        return Mark(name, (), (), right=False, at_once=False, slips=())
    right, doubt = solution.passes(cases), None
    if solution.cases != digest(cases):
        right, doubt = solution.right, Doubt.CHANGED
    elif solution.right and not right:
        doubt = Doubt.CLAIM
    typed = solution.source or tr("The file does not have the code.")
    return Mark(name, (), (typed,), right=right, at_once=right, slips=(), doubt=doubt)


def check_form(hand_in: HandIn) -> None:
    if hand_in.homework.check and hand_in.form not in FORMS:
        raise BadInput(
            tr("there is no form “{form}” of the check. Update nase-edu.", form=hand_in.form[:40])
        )


def _check_marks(hand_in: HandIn) -> list[Mark]:
    check_form(hand_in)
    picks = hand_in.picks
    return [
        Mark(
            tr("Question {number}", number=item.number),  # the forms tell other stories
            (item.skill,),
            tuple(pick.label for part in item.parts if (pick := part.picked(picks))),
            right=item.is_right(picks),
            at_once=item.is_right(picks),
            slips=tuple(item.slips(picks)),
        )
        for item in FORMS[hand_in.form]
    ]
