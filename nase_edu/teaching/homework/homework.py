"""A homework: some exercises, one check, “Be the Inspector” or a workbook's tasks.

Its link holds all of it, so no server need know it.
"""

import json
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode

from nase_edu.analysis.telling import POSITIONS
from nase_edu.support.errors import BadInput, check_choice
from nase_edu.support.files import tidy
from nase_edu.support.language import english, tr
from nase_edu.teaching.checks.forms import FORMS
from nase_edu.teaching.courses.courses import Course, Skill
from nase_edu.teaching.courses.lesson import Lesson
from nase_edu.teaching.exercises.exercise import CHECKS
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework.carried import SIZE_LIMIT, digest
from nase_edu.teaching.homework.tasks import workbooks

QUESTION_LIMIT = 30  # with more, the QR code is too fine to scan from a desk
TITLE_LIMIT = 60
PER_SKILL = 2
CUT_SHORT = english(
    "This link is cut short or changed. Copy the whole of it, or ask your teacher again."
)


@dataclass(frozen=True)
class Homework:
    """It names exercises, not lessons, so it stays the same when a lesson is rewritten."""

    title: str = ""
    exercises: tuple[str, ...] = ()
    check: str = ""
    asks_login: bool = False
    inspector: bool = False  # each pupil chooses a clue in the same positions
    workbook: str = ""
    carries: str = ""  # a digest of the teacher's own questions, which come with the link

    def __post_init__(self) -> None:
        if not 0 < len(self.title) <= TITLE_LIMIT:
            raise BadInput(
                tr("A homework needs a title of at most {most} letters.", most=TITLE_LIMIT)
            )
        if sum(map(bool, [self.exercises, self.check, self.inspector, self.workbook])) != 1:
            raise BadInput(tr("A homework is either some exercises or one check or activity."))
        if len(self.exercises) > QUESTION_LIMIT:
            raise BadInput(
                tr(
                    "That is {count} questions. A homework has at most {most}.",
                    count=len(self.exercises),
                    most=QUESTION_LIMIT,
                )
            )
        if len(set(self.exercises)) < len(self.exercises):
            raise BadInput(tr("A homework asks each exercise once."))
        if self.check:
            check_choice("check", self.check[:40], CHECKS)
        if self.workbook:
            check_choice("workbook", self.workbook[:40], workbooks())

    @property
    def code(self) -> str:
        """It names the homework, and shows that a link or a file has the whole of it."""
        facts = [self.title, self.exercises, self.check, self.asks_login, *self._further.values()]
        return sha256(json.dumps(facts).encode()).hexdigest()[:8]

    @property
    def _further(self) -> dict[str, object]:
        """The keys that most homeworks do without."""
        keys = {"inspector": self.inspector, "workbook": self.workbook, "carries": self.carries}
        return {key: value for key, value in keys.items() if value}

    @property
    def total(self) -> int:
        if self.inspector or self.workbook:
            return POSITIONS if self.inspector else len(workbooks()[self.workbook])
        return len(self.exercises or next(iter(FORMS.values())))

    @property
    def fragment(self) -> str:
        """What follows the # of its link. A browser sends that to no server."""
        parts = {"title": self.title, "ask": ",".join(self.exercises), "check": self.check}
        parts |= {"inspector": "yes" * self.inspector, "login": "yes" * self.asks_login}
        parts |= {"carries": self.carries, "code": self.code}
        return urlencode({key: part for key, part in parts.items() if part}, safe=",/")

    def fragment_with(self, questions: str) -> str:
        """They come first, so that a link which is cut short loses its code."""
        return f"questions={questions}&" * bool(questions) + self.fragment

    def recipes(self, course: Course) -> list[Recipe]:
        """Those that the course still has."""
        found = (course.recipes.get(id) for id in self.exercises)
        return [each for each in found if each and not each.in_check]


def linked_homework(link: str) -> Homework:
    """From a link, or the part after its #."""
    parts = _parts(link)
    exercises = tuple(filter(None, parts.get("ask", "").split(",")))
    try:
        title, check = tidy(parts.get("title", "")), parts.get("check", "")
        more = "login" in parts, "inspector" in parts
        homework = Homework(title, exercises, check, *more, carries=parts.get("carries", ""))
    except BadInput:
        raise BadInput(tr(CUT_SHORT)) from None
    if not parts.get("code", "").startswith(homework.code):  # a full stop may come with it
        raise BadInput(tr(CUT_SHORT))
    return homework


def linked_questions(link: str, homework: Homework) -> str:
    """As `carried.packed` gives them. There are none if they come in a file."""
    questions = _parts(link).get("questions", "")
    if questions and digest(questions) != homework.carries:
        raise BadInput(tr(CUT_SHORT))
    return questions


def _parts(link: str) -> dict[str, str]:
    fragment = link.strip().rpartition("#")[2][:SIZE_LIMIT].replace("&amp;", "&")
    return dict(parse_qsl(fragment))


def on_offer(course: Course, topic: Lesson | Skill) -> dict[str, bool]:
    """The exercises of a lesson or a skill, and whether each is set unless the teacher says no."""
    if isinstance(topic, Lesson):
        recipes = [each for each in course.set_from(topic) if not each.in_check]
        usual = [each for each in recipes if each.core] or recipes
    else:
        recipes = [course.recipes[id] for id in topic.exercises]
        met = {each.id for lesson in course.taught for each in course.asked_in(lesson)}
        stories = (each for each in recipes if each.fresh and each.outside)
        usual = sorted(stories, key=lambda each: each.id in met)[:PER_SKILL]
    return {each.id: each in usual for each in recipes}


def teacher_of(course: Course, exercise: str) -> Lesson | None:
    """The lesson to go back to."""
    named = [skill.lesson for skill in course.skills if exercise in skill.exercises]
    asking = (at for at in course.lessons if exercise in [it.id for it in course.asked_in(at)])
    return course.pages[named[0]] if named else next(asking, None)
