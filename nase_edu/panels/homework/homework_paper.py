"""One pupil's way through one homework: the question in hand, and the answers to note."""

from collections.abc import Container
from dataclasses import replace

from nase_edu.panels.checks.checks import CheckPaper
from nase_edu.panels.exercises.questions import Question, as_homework
from nase_edu.support import Json
from nase_edu.support.language import english, tr, tr_n
from nase_edu.teaching.courses.courses import OWN, Course
from nase_edu.teaching.exercises.exercise import Exercise
from nase_edu.teaching.exercises.recipe import Recipe
from nase_edu.teaching.homework.hand_in import Answer, answer_to, key_in, numbers_in, question_in
from nase_edu.teaching.homework.homework import Homework
from nase_edu.teaching.homework.homework_store import HomeworkStore
from nase_edu.teaching.homework.marks import Mark, mark_of
from nase_edu.teaching.learners import copying
from nase_edu.teaching.learners.fading import Aid
from nase_edu.teaching.learners.learner import Learner
from nase_edu.teaching.learners.progress import Progress

PLACE = "homework"
RIGHT, NOT_YET, MISSED, TO_DO = "right", "not right yet", "missed", "to do"
FIRST_PICK = {
    TO_DO: english("Only your first pick can earn the point."),
    MISSED: english("Your first pick was not right, so there is no point for this one."),
}


class HomeworkPaper:
    """The place after the last question is where they hand in."""

    def __init__(
        self, pupil: Learner, course: Course, homework: Homework, teachers: Container[str] = ()
    ) -> None:
        """`teachers` has the ids of the questions that came with the link."""
        self._teachers = teachers
        self._course, self.recipes = course, homework.recipes(course)
        self.kept, self.at = HomeworkStore(pupil, course, homework), 0
        self._question: Question | None = None
        self._check: CheckPaper | None = None
        self._marked: dict[str, tuple[list[Answer], Mark]] = {}  # by the exercise's id
        if homework.check:
            self._check = CheckPaper(self.kept.progress, homework.check, self.kept.id)
        else:
            ids = [*(each.id for each in self.recipes), ""]
            place = self.kept.work.read().places.get(PLACE)
            self._turn_to(ids.index(place) if place in ids else 0)
            self._count_towards_skills()

    @property
    def finished(self) -> bool:
        return self.kept.sitting.handed_in if self._check else self.at == len(self.recipes)

    @property
    def view(self) -> Json:
        if self._check:
            return {"check": self._check.view | {"foot": ""}}
        if not self._question:
            return {}
        view, recipe = self._question.shown["view"], self.recipes[self.at]
        buttons = {it: label for it, label in view["buttons"].items() if self._offers(it, recipe)}
        kicker = tr("Question {number} of {total}", number=self.at + 1, total=len(self.recipes))
        kicker += f" · {tr('Written by your teacher')}" * (recipe.id in self._teachers)
        return {
            "question": view | {"kicker": kicker, "buttons": buttons, "warning": "", "face": ""}
        }

    @property
    def standing(self) -> Json:
        marks = self._marks()
        states = [_state(marks[each.id], each) for each in self.recipes]
        right = sum(each.right for each in marks.values())
        score = tr("You have {right} of {total} right.", right=right, total=len(marks))
        gone, note = len(marks) - len(self.recipes), ""
        if self.finished and gone:
            note = tr_n(
                "Your teacher has taken {n} question out since this was set.",
                "Your teacher has taken {n} questions out since this was set.",
                gone,
            )
        elif not self.finished and _is_choice(self.recipes[self.at]):
            note = tr(FIRST_PICK[states[self.at]]) if states[self.at] in FIRST_PICK else ""
        return {"states": states, "score": score, "note": note}

    def act(self, kind: str, move: Json) -> None:
        if self._check:
            self._check.act(kind, move)
        elif kind == "turn" and move.get("to") in range(len(self.recipes) + 1):
            if not move.get("value") or self._stands(move):
                self._turn_to(int(move["to"]))
        elif self._question and self._offers(kind, self.recipes[self.at]):
            self._pass_on(self._question, kind, move)

    def _stands(self, move: Json) -> bool:
        """An answer that was entered but not checked is checked now. A slip keeps them here."""
        if not self._question:
            return True
        self._pass_on(self._question, "answer", move)
        verdict = self._question.shown["view"]["verdict"]
        return not verdict or verdict["status"] == "right"

    def _offers(self, kind: str, recipe: Recipe) -> bool:
        """A solution needs another answer to follow it, or it would cost the point for good."""
        if kind == "solution" and self._question:
            missed = _state(self._marks()[recipe.id], recipe) == MISSED
            return missed or self._question.has_other_answer
        return kind != "download"

    def _marks(self) -> dict[str, Mark]:
        """A question is marked again only when its answers have changed."""
        hand_in = self.kept.hand_in
        for id in hand_in.homework.exercises:
            answers = hand_in.answers_to(id)
            if id not in self._marked or self._marked[id][0] != answers:
                self._marked[id] = answers, mark_of(id, answers, self._course)
        return {id: mark for id, (_, mark) in self._marked.items()}

    def _turn_to(self, at: int) -> None:
        recipe = self.recipes[at] if at < len(self.recipes) else None
        self.kept.work.update(lambda now: now.turned_to(PLACE, recipe.id if recipe else ""))
        self._question = None
        if recipe:
            self._clear_if_edited(recipe)
            self._mind_lessons(recipe)
            self._question = as_homework(self.kept.work, recipe)
        self.at = at

    def _clear_if_edited(self, recipe: Recipe) -> None:
        """An answer must not stand, and be marked, under another question than it was given to."""
        item = recipe.exercise(self.kept.work.read().work(recipe.id).draw)
        for last in self.kept.hand_in.answers_to(recipe.id)[-1:]:
            if last.draw == item.draw and _edited(item, last):
                self.kept.work.update(lambda now: now.redrawn(item.id, item.draw))

    def _mind_lessons(self, recipe: Recipe) -> None:
        """A solution seen in a lesson cannot be copied either, while another answer is left."""
        if not (seen := copying.solutions_seen(self.kept.progress.read(), recipe.id)):
            return

        def minded(now: Progress) -> Progress:
            work = now.work(recipe.id)
            aid = Aid.of(now, item := recipe.exercise(work.draw))
            after = replace(aid, solutions=sorted({*aid.solutions, *seen})).kept(now, recipe.id)
            if work.solved or not copying.has_other_answer(after, recipe):
                return now
            unseen = not (self._question or work.typed)  # numbers on the page stay, for practice
            renew = unseen and copying.can_be_copied(after, recipe, item)
            return copying.with_other_answer(after, recipe) if renew else after

        self.kept.work.update(minded)

    def _pass_on(self, question: Question, kind: str, move: Json) -> None:
        """Make the move, and note its answer, unless the point is theirs already."""
        recipe = self.recipes[self.at]
        self._mind_lessons(recipe)
        was = self.kept.work.read().work(recipe.id)
        question.act(kind, move)
        after = self.kept.work.read()
        work = after.work(recipe.id)
        if work.tries == was.tries or self._marks()[recipe.id].right:
            return
        item = recipe.exercise(work.draw)
        if work.solved or not item.mark(after.last_answer(item)).right:  # else it was copied
            seen = work.solution_seen or self.kept.progress.read().work(recipe.id).solution_seen
            helped = Aid.of(after, item).helped or seen
            self.kept.note(answer_to(item, work.typed, work.option, helped))
        self._count_towards_skills()

    def _count_towards_skills(self) -> None:
        attempts = self.kept.work.read().attempts
        if attempts.keys() - self.kept.progress.read().attempts.keys():
            self.kept.progress.update(lambda now: now.merged(Progress(attempts=attempts)))


def _edited(item: Exercise, answer: Answer) -> bool:
    """Whatever was noted of the question must still hold. Ours change only in their words."""
    if not item.id.startswith(OWN):
        return False
    digests = (answer.question, question_in(item)), (answer.key, key_in(item))
    return answer.numbers != numbers_in(item) or any(was not in ("", now) for was, now in digests)


def _is_choice(recipe: Recipe) -> bool:
    return recipe.exercise(0).kind == "choice"


def _state(mark: Mark, recipe: Recipe) -> str:
    if mark.right or not mark.typed:
        return RIGHT if mark.right else TO_DO
    return MISSED if _is_choice(recipe) else NOT_YET
